package docs_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

var (
	manualCards   = cardsOn(slices.DeleteFunc(slices.Clone(pages), func(p string) bool { return p == "formats.md" || p == "levels.md" })...)
	manualEffects = merged[monster.Effect]("json effects")
	manualTerrain = merged[monster.Terrain]("json terrain")
)

// cardsOn returns the kinds in all the bestiaries on some pages.
func cardsOn(pages ...string) (kinds []monster.Kind) {
	for _, page := range pages {
		for _, block := range blocksOn(page, "json bestiary") {
			kinds = append(kinds, *Load[[]monster.Kind](block)...)
		}
	}
	return kinds
}

// merged returns the entries of all the manual's blocks of one sort.
func merged[V any](sort string) map[string]V {
	all := map[string]V{}
	for _, page := range pages {
		for _, block := range blocksOn(page, sort) {
			maps.Copy(all, *Load[map[string]V](block))
		}
	}
	return all
}

// legend returns the manual's terrain, with water, a pit, smoke and a landing.
func legend() map[string]monster.Terrain {
	all := map[string]monster.Terrain{"~": {Cost: 2}, "%": {Obstacle: true}, ":": {Opaque: true}, "L": {Landing: true}}
	maps.Copy(all, manualTerrain)
	return all
}

// All the manual's blocks go into one file, which is refused if two have the same ID or key.
func TestTheManualIsOneWorld(t *testing.T) {
	joined := func(sort string) string {
		var entries []string
		for _, page := range pages {
			for _, block := range blocksOn(page, sort) {
				block = strings.TrimSpace(block)
				entries = append(entries, block[1:len(block)-1])
			}
		}
		return strings.Join(entries, ",")
	}
	const file = `{"dungeon": {"rows": ["."], "terrain": {%s}}, "effects": {%s}, "bestiary": [%s]}`
	OK(t, Err(monster.ParseWorld(fmt.Appendf(nil, file, joined("json terrain"), joined("json effects"), joined("json bestiary")))))
}

// A fight is a game that holds every action, and resolves it as it is.
type fight struct {
	t       *testing.T
	game    *villain.Game
	dice    rng.Source
	reloads bool // whether it is saved and loaded at each hold
	steps   []villain.Step
	actions []monster.Action
}

// newFight returns a fight on a map whose rows are parted by slashes. A and B are heroes with AC 10
// and 99 HP, and m, n, o and p monsters of the given kinds. Each d20 shows 11, and each d4 3.
func newFight(t *testing.T, rows string, kinds ...string) *fight {
	d, marks, err := monster.ParseDungeon(strings.ReplaceAll(rows, "/", "\n"), monster.DungeonConfig{Terrain: legend()})
	w := &monster.World{Dungeon: Must(d, err), Bestiary: withDummy, Effects: manualEffects}
	for _, id := range []string{"A", "B"} {
		for _, p := range marks[id] {
			w.Heroes = append(w.Heroes, &monster.Hero{ID: id, HP: 99, MaxHP: 99, AC: 10, Position: p})
		}
	}
	for i, kind := range kinds {
		id := "mnop"[i : i+1]
		w.Monsters = append(w.Monsters, Must(w.Bestiary.NewMonster(kind, id, marks[id][0])))
	}
	game := Must(villain.NewGame(w, villain.Config{Hold: villain.HoldAll}))
	return &fight{t: t, game: game, dice: rng.Func(func() float64 { return 0.51 }), reloads: true}
}

func (f *fight) world() *monster.World { return f.game.World() }

// run plays all that a call has made due, and returns the steps.
func (f *fight) run(err error) []villain.Step {
	f.t.Helper()
	OK(f.t, err)
	start := len(f.steps)
	for {
		f.steps = append(f.steps, Must(f.game.RunWith(f.dice, f.game.Straightest))...)
		id, action, held := f.game.HeldAction()
		if !held {
			return f.steps[start:]
		}
		if f.reloads {
			f.game = Reload(f.game)
		}
		f.actions, f.steps = append(f.actions, action), append(f.steps, Must(f.game.Resolve(id, action))...)
	}
}

// round plays the rest of a round, in which the heroes do nothing.
func (f *fight) round() (steps []villain.Step) {
	for turn := f.game.Turn(); f.game.Turn() == turn; {
		steps = append(steps, f.run(f.game.StartVillainPhase())...)
	}
	return steps
}

// move walks A along the first row.
func (f *fight) move(x int) []villain.Step {
	return f.run(f.game.Move("A", monster.Position{X: x}, 20))
}

// strike has A attack the first foe within a reach.
func (f *fight) strike(reach int, a monster.Attack) []villain.Step {
	power := monster.Tactic{Reach: reach, Attack: &a}
	return f.run(f.game.Use("A", power, Must(f.world().Aims("A", power))[0]))
}

// want fails unless the steps, in short and parted by semicolons, are some text.
func (f *fight) want(steps []villain.Step, want string) {
	f.t.Helper()
	var told []string
	for _, s := range steps {
		switch s.Type {
		case villain.MonsterActivation, villain.PhaseComplete:
		case villain.MonsterMove:
			told = append(told, fmt.Sprint(s.MonsterID, " to ", s.Destination))
		case villain.MonsterAttack:
			verb := map[bool]string{true: "hits", false: "misses"}[s.Result.IsHit]
			told = append(told, fmt.Sprint(s.MonsterID, " ", verb, " ", s.TargetID, " for ", s.Result.Damage))
		case villain.TurnEnded, villain.TurnStarted:
			if s.Damage != 0 {
				told = append(told, s.String())
			}
		default:
			told = append(told, s.String())
		}
	}
	if got := strings.Join(told, "; "); got != want {
		f.t.Errorf("in turn %d:\n got %s\nwant %s", f.game.Turn(), got, want)
	}
}
