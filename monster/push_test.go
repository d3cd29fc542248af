package monster_test

import (
	"fmt"
	"math"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// shoveBy is an action in which X hits some figures for no damage, and pushes them.
func shoveBy(squares int, targets ...string) monster.Action {
	return monster.Action{MonsterID: "X", Attacks: each(targets, func(id string) monster.AttackResult {
		return monster.AttackResult{TargetID: id, IsHit: true, Push: squares}
	})}
}

func TestPushesAndPulls(t *testing.T) {
	for name, c := range map[string]struct {
		text, setup string
		squares     int
		want        string
	}{
		"in the open":                   {"XQ...", "", 2, "(3,0) 9"},
		"straight on, in a room":        {"..../XQ../....", "", 1, "(2,1) 9"},
		"on a diagonal":                 {"X.../.Q../..../....", "", 2, "(3,3) 9"},
		"by the nearest direction":      {"X..../..Q../.....", "", 1, "(3,2) 9"},
		"by a nearer one":               {"X..../...Q./.....", "", 1, "(4,1) 9"},
		"the first step is repeated":    {"X......./...Q..../........", "", 4, "(7,1) 9"},
		"a shut direction is not left":  {"..../XQ#./....", "", 2, "(1,1) 9"},
		"to a wall":                     {"XQ.#.", "", 3, "(2,0) 9"},
		"to the edge":                   {"XQ.", "", monster.MaxStat, "(2,0) 9"},
		"to a foe":                      {"XQ.K.", "", 3, "(2,0) 9"},
		"to a friend":                   {"XQ.V.", "", 3, "(2,0) 9"},
		"to a downed hero":              {"XQ.V.", "vistra 0", 3, "(2,0) 9"},
		"to a hidden one":               {"XQ.V.", "vistra hidden", 3, "(2,0) 9"},
		"through an absent one":         {"XQ.V.", "vistra absent", 3, "(4,0) 9"},
		"to an obstacle":                {"XQ.%.", "", 3, "(2,0) 9"},
		"a jumper, to an obstacle":      {"XQ.%.", "quinn jump", 3, "(2,0) 9"},
		"a flyer, onto one":             {"XQ.%.", "quinn fly", 2, "(3,0) 9"},
		"a flyer, to a figure":          {"XQ.K.", "quinn fly", 3, "(2,0) 9"},
		"into water":                    {"XQ~", "", 1, "(2,0) 9"},
		"through water":                 {"XQ~~.", "", 3, "(4,0) 9"},
		"onto a trap":                   {"XQ^", "", 1, "(2,0) 7"},
		"off a trap":                    {"XQ.", "quinn ^", 1, "(2,0) 9"},
		"over two traps":                {"XQ^^.", "", 3, "(4,0) 5"},
		"a jumper, over two traps":      {"XQ^^.", "quinn jump", 3, "(4,0) 5"},
		"a flyer, over two traps":       {"XQ^^.", "quinn fly", 3, "(4,0) 9"},
		"until it falls":                {"XQ^^^.", "quinn 3", 4, "(3,0) 0"},
		"past a corner":                 {"X../.Q#/...", "", 1, "(2,2) 9"},
		"not past one, with no-corners": {"X../.Q#/...", "map no-corners", 1, "(1,1) 9"},
		"not between two walls":         {"X../.Q#/.#.", "", 1, "(1,1) 9"},

		"four directions":              {"X..../..Q../.....", "map none", 2, "(4,1) 9"},
		"a tie goes to the first by Y": {"X../.Q./...", "map none", 1, "(2,1) 9"},
		"a tie, upward":                {".../.Q./..X", "map none", 1, "(1,0) 9"},
		"a tie, shut":                  {"X../.Q#/...", "map none", 1, "(1,1) 9"},

		"odd-q":             {"XQ../..../....", "map odd-q", 2, "(3,1) 9"},
		"even-q":            {"..../XQ../....", "map even-q", 2, "(3,0) 9"},
		"odd-r":             {"X../Q../.../...", "map odd-r", 2, "(1,3) 9"},
		"even-r":            {"X../.Q./.../...", "map even-r", 2, "(2,3) 9"},
		"a tie on q hexes":  {"..../X.Q./....", "map odd-q", 1, "(3,0) 9"},
		"a tie on r hexes":  {".X./.../.Q./...", "map odd-r", 1, "(0,3) 9"},
		"a pull on hexes":   {"X.../...Q/....", "map odd-q", -2, "(1,0) 9"},
		"a pull":            {"X...Q", "", -2, "(2,0) 9"},
		"to the puller":     {".X..Q", "", -9, "(2,0) 9"},
		"a pull over traps": {"X.^^Q", "", -3, "(1,0) 5"},
		"no step past it":   {"...X..../.......Q", "", -9, "(3,1) 9"},
		"no step as far":    {"....../.X..../....../....Q.", "", -9, "(2,1) 9"},
	} {
		t.Run(name, func(t *testing.T) {
			w := stage(c.text, "", c.setup)
			OK(t, w.Apply(shoveBy(c.squares, "quinn")))
			Equal(t, stateOf(w, "quinn"), c.want)
		})
	}
}

func TestAThinWallStopsAPush(t *testing.T) {
	w := stage("XQ...", "", "quinn fly")
	w.Dungeon = Must(w.Dungeon.WithThinWalls(monster.Edge{at(2, 0), at(3, 0)}))
	OK(t, w.Apply(shoveBy(3, "quinn")))
	Equal(t, stateOf(w, "quinn"), "(2,0) 9")
}

// The angles come from the centers of XY, in floats.
func TestAPushTakesTheNearestDirectionOnEveryGrid(t *testing.T) {
	row := ".............../"
	for _, setup := range []string{"", "map none", "map no-corners", "map odd-q", "map even-q", "map odd-r", "map even-r"} {
		open := stage("XQ............./"+row+row+row+row+row+row+row+row+row+row+row+row+row, "", setup)
		d := open.Dungeon
		angle := func(from, to monster.Position) float64 {
			x1, y1 := d.XY(from)
			x2, y2 := d.XY(to)
			return math.Atan2(y2-y1, x2-x1)
		}
		for _, from := range []monster.Position{at(6, 6), at(7, 7)} {
			for _, start := range d.Floor() {
				if steps, _ := d.Distance(from, start); steps < 2 || steps > 5 {
					continue
				}
				for squares, line := range map[int]float64{1: angle(from, start), -1: angle(start, from)} {
					want, best := start, -2.0
					for _, to := range d.Floor() { // by Y and then X
						if max(to.X-start.X, start.X-to.X, to.Y-start.Y, start.Y-to.Y) != 1 {
							continue
						}
						if steps, _ := d.Distance(start, to); steps == 1 && math.Cos(angle(start, to)-line) > best+1e-9 {
							want, best = to, math.Cos(angle(start, to)-line)
						}
					}
					w := open.Clone()
					w.Monster("X").Position, w.Hero("quinn").Position = from, start
					OK(t, w.Apply(shoveBy(squares, "quinn")))
					Equal(t, fmt.Sprint(setup, from, start, w.Hero("quinn").Position), fmt.Sprint(setup, from, start, want))
				}
			}
		}
	}
}

func TestPushesInATurn(t *testing.T) {
	shove := func(keys string) string { return `{` + keys + `, "attack": {"damage": 1, "push": 2}}` }
	area := shove(`"within": "3 squares", "area": true`)
	for name, c := range map[string]stagedTurn{
		"a hit pushes":               {"X.Q...", shove(`"move": 1`), "", []int{10}, "0 (1,0) quinn", "quinn (4,0) 8, X (1,0) 3"},
		"a miss does not":            {"XQ...", shove(`"move": 1`), "", []int{9}, "0 stays quinn", ""},
		"nor a hit that downs":       {"XQ...", shove(`"move": 1`), "quinn 1", []int{10}, "0 stays quinn", "quinn (1,0) 0"},
		"from the end of the move":   {"X.#/#.#/.Q./...", shove(`"move": 1`), "", []int{10}, "0 (1,1) quinn", "quinn (1,3) 8, X (1,1) 3"},
		"a save against it":          {"XQ..", standsAndAttacks(`"save": "dex", "dc": 9, "damage": 2, "half": true, "push": 1`), "", []int{6}, "0 stays quinn", "quinn (1,0) 8"},
		"a trap kills a monster":     {"XK^.", `{"targets": "allies", "move": 1, "attack": {"noRoll": true, "push": 2}}`, "", nil, "0 stays K", "K gone"},
		"armor is no use on a trap":  {"XQ^", shove(`"move": 1`), "quinn armored", []int{10}, "0 stays quinn", "quinn (2,0) 7 armored"},
		"the first meets the second": {"XQV...", area, "", []int{10, 10}, "0 stays quinn vistra", "quinn (1,0) 8, vistra (4,0) 8"},
		"the first makes room":       {"XVQ...", area, "", []int{10, 10}, "0 stays quinn vistra", "quinn (4,0) 8, vistra (3,0) 8"},
		"the dead make room": {
			"XLK..", `{"targets": "allies", "within": "2 squares", "area": true, "attack": {"noRoll": true, "damage": 1, "push": 2}}`, "L 2", nil,
			"0 stays K L", "K gone, L (3,0) 1",
		},
	} {
		t.Run(name, func(t *testing.T) { c.check(t) })
	}
}

func TestAResultPushesOnlyIfItIsAHit(t *testing.T) {
	w, parried := stage("XQ.", "", ""), shoveBy(1, "quinn")
	parried.Attacks[0].IsHit = false
	OK(t, w.Apply(parried))
	Equal(t, stateOf(w, "quinn"), "(1,0) 9")

	OK(t, w.Apply(shoveBy(1, "X")))
	Equal(t, stateOf(w, "X"), "(0,0) 3")
}
