package docs_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// A scene is a map on which M is a card's monster, O is another, and the digits are
// heroes with that many HP.
type scene struct {
	kind, rows string
	other      string
	edit       func(*monster.Monster)
	want       string // each way for the turn to end: the square, the event, and who is attacked
}

func (s scene) endings(cards *monster.Bestiary) string {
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
		ending := slices.Concat(marks["M"], a.Path)[len(a.Path)].String() + a.Event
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

func TestEachCardDoesWhatItsSentenceSays(t *testing.T) {
	kinds := cardsOn("monsters.md")
	cards, played := Must(monster.NewBestiary(kinds...)), map[string]bool{}
	for _, s := range []scene{
		{kind: "sentry", rows: "M......9", want: "(6,0) 9"},
		{kind: "sentry", rows: "M.......9", want: "(0,0)"},
		{kind: "sentry", rows: nearerOutsideATile, want: "(6,3) 9"},
		{kind: "brute", rows: "M.......9", want: "(4,0); (5,0); (6,0); (7,0)"},
		{kind: "brute", rows: "M.9.", want: "(1,0) 9"},
		{kind: "brute", rows: "...M9...", want: "(3,0) 9"},
		{kind: "brute", rows: "9%%M........8", want: "(3,0)"},
		{kind: "archer", rows: "9.M....", want: "(4,0) 9"},
		{kind: "archer", rows: "M........9", want: "(3,0) 9"},
		{kind: "archer", rows: "M#9/.#./...", want: "(1,2)"},
		{kind: "archer", rows: "9.M..8", want: "(4,0) 9"},
		{kind: "wolf", rows: "MO9./....", other: "wolf", want: "(2,1) 9"},
		{kind: "wolf", rows: "9..M..2", want: "(5,0) 2"},
		{kind: "drake", rows: "....7/M...8/....9", want: "(2,1) 8 7 9"},
		{kind: "drake", rows: ".......8/7.M....9/.......6", want: "(2,1) 7"},
		{kind: "drake", rows: "M./.9", want: "(0,0) 9"},
		{kind: "coward", rows: "9.M.....", want: "(1,0) 9"},
		{kind: "coward", rows: "9.M.....", edit: func(m *monster.Monster) { m.HP = 1 }, want: "(6,0)"},
		{kind: "guard", rows: "M#9/...", want: "(0,0)"},
		{kind: "guard", rows: "M..9", want: "(0,0)wake"},
		{kind: "guard", rows: "M..9", edit: func(m *monster.Monster) { m.Conditions = []string{"awake"} }, want: "(2,0) 9"},
		{kind: "bat", rows: "M.%%9", want: "(3,0) 9"},
		{kind: "orc", rows: "9...M.O", other: "ghoul", want: "(5,0) O"},
		{kind: "ghoul", rows: "9...M.O", other: "ghoul", want: "(1,0) 9"},
		{kind: "hound", rows: "9M..O", other: "bat", want: "(3,0) O"},
		{kind: "bat", rows: "9...M.O", other: "hound", want: "(5,0) O"},
	} {
		if played[s.kind] = true; s.endings(cards) != s.want {
			t.Errorf("the %s on %s ends in %q, want %q", s.kind, s.rows, s.endings(cards), s.want)
		}
	}
	Equal(t, len(played), len(kinds))
}

func TestWhatMaySurpriseYouIsTrue(t *testing.T) {
	const corner, attack = "M.....9/.######/.8#####", `, "attack": {"damage": 1}`
	for _, c := range []struct{ tactic, rows, want string }{
		{`"within": "6 squares", "sight": true, "move": 6` + attack, corner, "(0,2) 8"},
		{`"within": "6 squares", "sight": true, "move": 6, "prefer": ["closest"]` + attack, corner, "(5,0) 9"},
		{`"within": "1 square", "reach": 6` + attack, "M..9", "(0,0)"},
		{`"within": "3 squares", "reach": 1` + attack, "M..9", "(0,0) 9"},
		{`"within": "3 squares", "keep": 3` + attack, "..M9", "(2,0) 9"},
		{`"within": "3 squares", "keep": 3, "extraTargets": 1` + attack, "7..M98", "(3,0) 9 7"},
		{`"within": "3 squares", "flank": true` + attack, "M..9", "(0,0) 9"},
		{`"within": "3 squares", "move": null` + attack, "M..9", "(0,0) 9"},
		{`"move": 4, "attack": null`, "M..9", "(2,0)"},
	} {
		cards := Must(monster.ParseBestiary([]byte(`[{"id": "x", "ac": 1, "hp": 1, "tactics": [{` + c.tactic + `}]}]`)))
		if got := (scene{kind: "x", rows: c.rows}).endings(cards); got != c.want {
			t.Errorf("{%s} on %s ends in %q, want %q", c.tactic, c.rows, got, c.want)
		}
	}
	for _, kind := range []string{"cave-bear", "legion-devil"} {
		Equal(t, scene{kind: kind, rows: nearerOutsideATile}.endings(monster.DefaultBestiary()), "(3,5) 8")
	}
}
