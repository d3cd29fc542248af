package monster_test

import (
	"fmt"
	"maps"
	"strings"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

var (
	stageTerrain = *Load[map[string]monster.Terrain](`{
		"~": {"cost": 3}, "^": {"damage": 2}, "%": {"obstacle": true},
		"=": {"condition": "cover"}, "*": {"condition": "hidden"}, "&": {"condition": "webbed"},
		"!": {"condition": "burning"}, "_": {"condition": "elite"}, "?": {"condition": "wet"}
	}`)
	stageEffects = *Load[map[string]monster.Effect](`{
		"cover": {"ac": 2}, "armored": {"soak": 2}, "frail": {"soak": -2}, "prone": {"exposed": 1}, "dodging": {"exposed": -1},
		"elite": {"bonus": 1, "damage": 1}, "weak": {"damage": -3}, "keen": {"advantage": 1}, "blind": {"advantage": -1},
		"slowed": {"move": -2, "turns": 2}, "hasted": {"move": 2}, "webbed": {"ac": -2, "move": -9, "stunned": true},
		"hidden": {"hidden": true}, "stunned": {"stunned": true, "turns": 1},
		"burning": {"hurt": 2, "turns": 3}, "mending": {"hurt": -3}, "poisoned": {"hurt": 1, "endRoll": "d20", "endsOn": 10},
		"spent": {"endRoll": "d6", "endsOn": 5}, "cursed": {"turns": 2, "endRoll": "d4", "endsOn": 4}
	}`)
)

// stage is a world with the terrain and effects above, in which X has some tactics, in JSON.
// Each hero has 9 HP unless it is down, AC 10, and +3 for the save "dex"; X has -1 for it.
//
// The setup is a list such as "quinn prone, X =, vistra absent, X fly, map odd-q". It gives a
// figure a condition, the terrain under it, a state or a movement, and the map a grid or diagonals.
func stage(text, tactics, setup string) *monster.World {
	cfg := monster.DungeonConfig{Terrain: stageTerrain}
	kind := monster.Kind{Tactics: *Load[[]monster.Tactic]("[" + tactics + "]"), Saves: map[string]int{"dex": -1}}
	var rest [][]string
	for item := range strings.SplitSeq(setup, ",") {
		switch words := strings.Fields(item); {
		case len(words) == 0:
		case words[0] == "map" && strings.HasPrefix(words[1], "no"):
			cfg.Diagonals = monster.Diagonals(words[1])
		case words[0] == "map":
			cfg.Grid = monster.Grid(words[1])
		case words[0] == "X" && words[1] == "fly":
			kind.Movement = monster.Fly
		case words[0] == "X" && words[1] == "friend":
			kind.Faction = monster.FactionHeroes
		default:
			rest = append(rest, words)
		}
	}
	w := worldWith(cfg, text, kind)
	w.Effects = maps.Clone(stageEffects)
	for _, h := range w.Heroes {
		h.HP, h.MaxHP, h.AC, h.Saves = min(h.HP, 1)*9, 9, 10, map[string]int{"dex": 3}
	}
	for _, words := range rest {
		id, what := words[0], words[1]
		f := sheetOf(w, id)
		switch _, isTerrain := stageTerrain[what]; {
		case isTerrain:
			w.Dungeon = Must(w.Dungeon.WithTerrain(what, *f.at))
		case what == "absent":
			w.Hero(id).Absent = true
		case what == "fly" || what == "jump":
			w.Hero(id).Movement = monster.Movement(what)
		case what == "inactive":
			w.Monster(id).Inactive = true
		case '0' <= what[0] && what[0] <= '9':
			*f.hp = *Load[int](what)
		default:
			*f.conditions = append(*f.conditions, what)
		}
	}
	return w
}

// A sheet holds the fields that heroes and monsters have in common.
type sheet struct {
	at         *monster.Position
	hp         *int
	conditions *[]string
	elapsed    *map[string]int
}

func sheetOf(w *monster.World, id string) sheet {
	if h := w.Hero(id); h != nil {
		return sheet{&h.Position, &h.HP, &h.Conditions, &h.Elapsed}
	}
	m := w.Monster(id)
	return sheet{&m.Position, &m.HP, &m.Conditions, &m.Elapsed}
}

// stateOf gives a figure's square, HP, conditions and elapsed counts, as "(1,0) 9 slowed:1 prone".
func stateOf(w *monster.World, id string) string {
	if w.Hero(id) == nil && w.Monster(id) == nil {
		return "gone"
	}
	f := sheetOf(w, id)
	text := fmt.Sprint(*f.at, *f.hp)
	for _, c := range *f.conditions {
		if text += " " + c; (*f.elapsed)[c] > 0 {
			text += fmt.Sprint(":", (*f.elapsed)[c])
		}
	}
	return text
}

// changesFrom lists the figures whose state differs between two worlds.
func changesFrom(before, after *monster.World) string {
	var changed []string
	for _, id := range append(each(before.Heroes, func(h *monster.Hero) string { return h.ID }), each(before.Monsters, func(m *monster.Monster) string { return m.ID })...) {
		if now := stateOf(after, id); now != stateOf(before, id) {
			changed = append(changed, id+" "+now)
		}
	}
	return strings.Join(changed, ", ")
}

// nextPart gives the first action of X's turn or, if there is a last one, the next.
func nextPart(dice rng.Source, w *monster.World, last *monster.Action, answers ...monster.Choice) monster.Action {
	if last == nil {
		return Must(monster.ExecuteMonsterTurn(dice, w, "X", answers...))
	}
	return Must(monster.ContinueMonsterTurn(dice, w, *last, answers...))
}

// playParts plays X's turn with exactly the given rolls, and takes the last option of each
// tie. It tells each part's number, ties, ending and gain, as "0 [quinn vistra] stays vistra +spent".
func playParts(t T, w *monster.World, faces ...int) string {
	t.Helper()
	var told []string
	dice := rng.NewScript(faces...)
	for last := (*monster.Action)(nil); last == nil || last.More; {
		var answers []monster.Choice
		ties, before := "", JSON(w)
		a := nextPart(dice, w, last)
		for ; a.Decision != nil; a = nextPart(dice, w, last, answers...) {
			options := a.Decision.Options
			ties, answers = ties+fmt.Sprint(options, " "), append(answers, options[len(options)-1])
		}
		Equal(t, JSON(w), before)
		if last = &a; a.Tactic < 0 {
			Equal(t, JSON(a), JSON(monster.Action{Type: monster.ActionNone, MonsterID: "X", Tactic: -1}))
			told = append(told, "none")
			break
		}
		OK(t, w.Apply(a))
		told = append(told, strings.TrimSuffix(fmt.Sprint(a.Part, " ", ties, ending(a), " +", a.Gain), " +"))
	}
	Equal(t, dice.Remaining(), 0)
	return strings.Join(told, "; ")
}

// A stagedTurn is one of X's, with what it does and what that changes.
type stagedTurn struct {
	text, tactics, setup string
	faces                []int
	does, changes        string
}

func (c stagedTurn) check(t T) {
	t.Helper()
	w := stage(c.text, c.tactics, c.setup)
	before := w.Clone()
	Equal(t, playParts(t, w, c.faces...), c.does)
	Equal(t, changesFrom(before, w), c.changes)
}
