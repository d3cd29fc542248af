package docs_test

import (
	"cmp"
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

// A scene is a map on which M is a card's monster, O is another, and the digits are
// heroes with that many HP.
type scene struct {
	kind, rows string
	other      string
	edit       func(*monster.Monster)
	want       string // each way for the turn to end: the square, the gain, and who is attacked
}

func (s scene) world(cards *monster.Bestiary) *monster.World {
	pits := monster.DungeonConfig{Diagonals: monster.DiagonalsNone, Terrain: map[string]monster.Terrain{"%": {Obstacle: true}}}
	d, marks, err := monster.ParseDungeon(strings.ReplaceAll(s.rows, "/", "\n"), pits)
	w := &monster.World{Dungeon: Must(d, err), Bestiary: cards, Monsters: []*monster.Monster{Must(cards.NewMonster(s.kind, "M", marks["M"][0]))}}
	for hp := range 10 {
		for _, p := range marks[fmt.Sprint(hp)] {
			w.Heroes = append(w.Heroes, &monster.Hero{ID: fmt.Sprint(hp), HP: hp, MaxHP: 9, Position: p})
		}
	}
	for _, p := range marks["O"] {
		w.Monsters = append(w.Monsters, Must(cards.NewMonster(s.other, "O", p)))
	}
	if s.edit != nil {
		s.edit(w.Monsters[0])
	}
	return w
}

func (s scene) endings(cards *monster.Bestiary) string {
	w := s.world(cards)
	var endings []string
	var try func(answers ...monster.Choice)
	try = func(answers ...monster.Choice) {
		a := Must(monster.PlanMonsterTurn(w, "M", answers...))
		if a.Decision != nil {
			for _, c := range a.Decision.Options {
				try(append(slices.Clip(answers), c)...)
			}
			return
		}
		ending := slices.Insert(a.Path, 0, w.Monsters[0].Position)[len(a.Path)].String() + a.Gain
		for _, r := range a.Attacks {
			ending += " " + r.TargetID
		}
		endings = append(endings, ending)
	}
	try()
	return strings.Join(endings, "; ")
}

// On this map 9 is within a tile of M, and 8 is two tiles off but fewer steps.
const nearerOutsideATile = "####/####/####/...M...9/###./###.8"

func headsFor(x int) func(*monster.Monster) {
	return func(m *monster.Monster) { m.Goal = &monster.Position{X: x} }
}

func TestEachCardDoesWhatItsSentenceSays(t *testing.T) {
	kinds := cardsOn("monsters.md")
	cards, played := Must(monster.NewBestiary(kinds...)), map[string]bool{}
	for _, s := range []scene{
		{kind: "brute", rows: "M.......9", want: "(4,0); (5,0); (6,0); (7,0)"},
		{kind: "brute", rows: nearerOutsideATile, want: "(6,3) 9"},
		{kind: "brute", rows: "M.9.", want: "(1,0) 9"},
		{kind: "brute", rows: "...M9...", want: "(3,0) 9"},
		{kind: "brute", rows: "9%%M........8", want: "(4,0); (5,0); (6,0); (7,0)"},
		{kind: "archer", rows: "9.M....", want: "(4,0) 9"},
		{kind: "archer", rows: "M........9", want: "(3,0) 9"},
		{kind: "archer", rows: "M#9/.#./...", want: "(1,2)"},
		{kind: "archer", rows: "9.M..8", want: "(4,0) 9"},
		{kind: "wolf", rows: "MO9./....", other: "wolf", want: "(2,1) 9"},
		{kind: "wolf", rows: "9..M..2", want: "(5,0) 2"},
		{kind: "coward", rows: "9.M.....", want: "(1,0) 9"},
		{kind: "coward", rows: "9.M.....", edit: func(m *monster.Monster) { m.HP = 1 }, want: "(6,0)"},
		{kind: "guard", rows: "M#9/...", want: "(0,0)"},
		{kind: "guard", rows: "M..9", want: "(0,0)awake"},
		{kind: "guard", rows: "M..9", edit: func(m *monster.Monster) { m.Conditions = []string{"awake"} }, want: "(2,0) 9"},
		{kind: "ogre", rows: "M..#../.....9/...#..", want: "(0,0)"},
		{kind: "eel", rows: "M.9.8.7.6", want: "(0,0) 9 7 8"},
		{kind: "mage", rows: "M...9#7/####8##", want: "(0,0) 9 8"},
		{kind: "hellhound", rows: "MO9", other: "wolf", want: "(0,0) 9 O"},
		{kind: "patrol", rows: "9.M....", want: "(2,0)"},
		{kind: "patrol", rows: "9.M....", edit: headsFor(6), want: "(5,0)"},
		{kind: "patrol", rows: ".9M....", edit: headsFor(6), want: "(2,0) 9"},
		{kind: "hound", rows: "9M..O", other: "wolf", want: "(3,0) O"},
		{kind: "wolf", rows: "9...M.O", other: "hound", want: "(5,0) O"},
	} {
		if played[s.kind] = true; s.endings(cards) != s.want {
			t.Errorf("the %s on %s ends in %q, want %q", s.kind, s.rows, s.endings(cards), s.want)
		}
	}
	Equal(t, len(played), len(kinds))
}

// drawTurns returns a picture: the map in its first column, and what each turn of M then makes
// of it. Every d20 shows 10, and M has the HP that its first tactic asks for.
func drawTurns(card monster.Kind, picture string) string {
	rows, turns := strings.Split(strings.TrimSuffix(picture, "\n"), "\n"), strings.Count(picture, "→")
	var text string
	for y := range rows {
		rows[y] = strings.Fields(rows[y])[0]
		text += rows[y] + "\n"
	}
	d, marks, err := monster.ParseDungeon(text, monster.DungeonConfig{})
	cards := Must(monster.NewBestiary(card, monster.Kind{ID: "K", HP: 99}))
	m := &monster.Monster{ID: "M", Kind: card.ID, HP: cmp.Or(card.Tactics[0].HPAtMost, card.HP), Position: marks["M"][0]}
	w := &monster.World{Dungeon: Must(d, err), Bestiary: cards, Monsters: []*monster.Monster{m}}
	for _, id := range []string{"A", "B", "C", "K"} {
		for _, p := range marks[id] {
			if id == "K" {
				w.Monsters = append(w.Monsters, &monster.Monster{ID: id, Kind: id, HP: 99, Position: p})
			} else {
				w.Heroes = append(w.Heroes, &monster.Hero{ID: id, HP: 99, MaxHP: 99, Position: p})
			}
		}
	}
	game, width := Must(villain.NewGame(w, villain.Config{Hold: villain.HoldAll})), len(rows[0])
	for range turns {
		a := playPhase(game, rng.Func(func() float64 { return 0.49 }), nil)[0]
		for y := range rows {
			rows[y] += map[bool]string{true: "  →  ", false: "     "}[y == (len(rows)-1)/2]
			for x := range width {
				p := monster.Position{X: x, Y: y}
				symbol, _ := d.TerrainAt(p)
				switch id := game.World().FigureAt(p); {
				case slices.ContainsFunc(a.Attacks, func(r monster.AttackResult) bool { return r.TargetID == id }):
					symbol = strings.ToLower(id)
				case id != "":
					symbol = id
				case slices.Contains(a.Squares, p):
					symbol = "*"
				}
				rows[y] += symbol
			}
		}
	}
	return strings.Join(rows, "\n") + "\n"
}

func TestEachPictureIsTheTurnsOfTheCardAboveIt(t *testing.T) {
	pictures := 0
	for _, page := range pages {
		var card monster.Kind
		for _, block := range fenced.FindAllStringSubmatch(File(page), -1) {
			switch sort, text := block[1], block[2]; sort {
			case "json bestiary":
				card = Must(monster.ParseBestiary([]byte(text))).Kinds()[0]
			case "text picture":
				if pictures++; drawTurns(card, text) != text {
					t.Errorf("the picture of the %s in %s should be\n%s", card.ID, page, drawTurns(card, text))
				}
			}
		}
	}
	Equal(t, pictures, 3)
}

// fightLog returns the log of some villain phases with the manual's effects, which must use up the dice.
func (s scene) fightLog(t *testing.T, cards *monster.Bestiary, phases int, faces ...int) string {
	w, dice := s.world(cards), rng.NewScript(faces...)
	w.Effects = maps.Clone(manualEffects)
	for _, h := range w.Heroes {
		h.AC = 15
	}
	game := Must(villain.NewGame(w, villain.Config{Hold: villain.HoldAll}))
	var steps []villain.Step
	for range phases {
		playPhase(game, dice, &steps)
	}
	Equal(t, dice.Remaining(), 0)
	var log strings.Builder
	for _, step := range steps {
		if step.Type != villain.MonsterActivation && step.Type != villain.PhaseComplete {
			fmt.Fprint(&log, "\n", strings.TrimSpace(step.AttackName+" "+step.String()))
		}
	}
	return log.String()
}

func TestEachFightGoesAsItsSentenceSays(t *testing.T) {
	const bow, bite = `"reach": 4, "attack": {"name": "Bow", "noRoll": true}`, `"attack": {"name": "Bite", "noRoll": true}`
	orders := Must(monster.ParseBestiary([]byte(`[
		{"id": "bow-first", "ac": 1, "hp": 1, "tactics": [{"move": 4, ` + bow + `, "then": [{"within": "1 square", ` + bite + `}]}]},
		{"id": "bite-first", "ac": 1, "hp": 1, "tactics": [{"move": 4, ` + bite + `, "then": [{"within": "4 squares", ` + bow + `}]}]},
		{"id": "bite-moves", "ac": 1, "hp": 1, "tactics": [{"move": 4, ` + bow + `, "then": [{"move": 4, ` + bite + `}]}]}]`)))
	cards := Must(monster.NewBestiary(slices.Concat(cardsOn("monsters.md"), cardsOn("attacks.md"), orders.Kinds())...))
	for _, c := range []struct {
		scene
		phases int
		faces  []int
	}{
		{scene{kind: "guard", rows: "M..9", want: `
			guard moves toward 9
			guard attacks 9! Roll: 10 + 5 = 15 vs AC 15. HIT! 9 takes 2 damage`}, 2, []int{10}},
		{scene{kind: "coward", rows: "9M", edit: func(m *monster.Monster) { m.HP = 1 }, want: `
			coward attacks 9! Roll: 12 + 3 = 15 vs AC 15. HIT! 9 takes 1 damage`}, 1, []int{12}},
		{scene{kind: "coward", rows: "9M..", edit: func(m *monster.Monster) { m.HP = 1 }, want: `
			coward flees to (3,0)`}, 1, nil},
		{scene{kind: "ram", rows: "M9...", want: `
			ram attacks 9! Roll: 11 + 4 = 15 vs AC 15. HIT! 9 takes 1 damage
			9 is forced to (3,0)`}, 1, []int{11}},
		{scene{kind: "bear", rows: "4M9", want: `
			Bite bear attacks 4! Roll: 10 + 5 = 15 vs AC 15. HIT! 4 takes 3 damage
			Claw bear attacks 4! Roll: 10 + 5 = 15 vs AC 15. HIT! 4 takes 1 damage`}, 1, []int{10, 1, 10, 1}},
		{scene{kind: "bear", rows: "3M9", want: `
			Bite bear attacks 3! Roll: 10 + 5 = 15 vs AC 15. HIT! 3 takes 3 damage
			Claw bear attacks 9! Roll: 10 + 5 = 15 vs AC 15. HIT! 9 takes 1 damage`}, 1, []int{10, 1, 10, 1}},
		{scene{kind: "dire-wolf", rows: "M9O", other: "dire-wolf", want: `
			Bite dire-wolf attacks 9! Roll: 11 + 4 = 15 vs AC 15. HIT! 9 takes 1 damage
			Trip dire-wolf attacks 9! Save (str): 10 + 0 = 10 vs DC 11. FAILED! 9 is prone
			Bite dire-wolf attacks 9! Roll: 3 + 4 = 7 vs AC 15. MISS!
			9 ends the turn and is no longer prone
			Bite dire-wolf attacks 9! Roll: 4 + 4 = 8 vs AC 15. MISS!
			Bite dire-wolf attacks 9! Roll: 5 + 4 = 9 vs AC 15. MISS!`}, 2, []int{11, 1, 10, 2, 3, 4, 5}},
		{scene{kind: "wyrm", rows: "M9", want: `
			Breath wyrm attacks 9! Save (dex): 13 + 0 = 13 vs DC 13. SAVED! 9 takes 2 damage
			Bite wyrm attacks 9! Roll: 1 + 6 = 7 vs AC 15. MISS!
			wyrm ends the turn and is no longer spent
			Breath wyrm attacks 9! Save (dex): 12 + 0 = 12 vs DC 13. FAILED! 9 takes 2 damage
			wyrm ends the turn and is no longer spent
			Breath wyrm attacks 9! Save (dex): 20 + 0 = 20 vs DC 13. SAVED! 9 takes 1 damage`}, 4, []int{13, 2, 3, 4, 1, 5, 12, 1, 1, 6, 20, 1, 1, 1}},
		{scene{kind: "bow-first", rows: "M...9", want: `
			bow-first moves toward 9
			Bow bow-first attacks 9! HIT!
			Bite bow-first attacks 9! HIT!`}, 1, nil},
		{scene{kind: "bite-first", rows: "M...9", want: `
			bite-first moves toward 9
			Bite bite-first attacks 9! HIT!
			Bow bite-first attacks 9! HIT!`}, 1, nil},
		{scene{kind: "bite-moves", rows: "M...9", want: `
			Bow bite-moves attacks 9! HIT!
			bite-moves moves toward 9
			Bite bite-moves attacks 9! HIT!`}, 1, nil},
	} {
		if got := c.fightLog(t, cards, c.phases, c.faces...); got != strings.ReplaceAll(c.want, "\t", "") {
			t.Errorf("the %s on %s gives%s\nwant%s", c.kind, c.rows, got, c.want)
		}
	}
}
