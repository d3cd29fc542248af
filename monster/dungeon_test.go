package monster_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

func at(x, y int) monster.Position { return monster.Position{X: x, Y: y} }

func dungeon(text string, cfg monster.DungeonConfig) *monster.Dungeon {
	d, _, err := monster.ParseDungeon(text, cfg)
	return Must(d, err)
}

// orNone turns a distance that is not ok into -1.
func orNone(n int, ok bool) int {
	if !ok {
		return -1
	}
	return n
}

func TestDiagonalRules(t *testing.T) {
	// The distance from (0,0) to (1,1): in the open, past one wall, between two.
	for rule, want := range map[monster.Diagonals][3]int{
		"":                         {1, 1, -1},
		monster.DiagonalsNoSqueeze: {1, 1, -1},
		monster.DiagonalsNoCorners: {1, 2, -1},
		monster.DiagonalsNone:      {2, 2, -1},
	} {
		for i, text := range []string{"..\n..", ".#\n..", ".#\n#."} {
			d := dungeon(text, monster.DungeonConfig{Diagonals: rule})
			Equal(t, orNone(d.Distance(at(0, 0), at(1, 1))), want[i])
			Equal(t, d.Adjacent(at(1, 1), at(0, 0)), want[i] == 1)
		}
	}
	d := dungeon("...#", monster.DungeonConfig{})
	for _, b := range []monster.Position{at(2, 0), at(0, 0), at(3, 0), at(math.MinInt, 0)} {
		Equal(t, d.Adjacent(at(2, 0), b), false)
	}
	Equal(t, orNone(d.Distance(at(1, 0), at(1, 0))), 0)
	Equal(t, orNone(d.Distance(at(3, 0), at(3, 0))), -1)
}

func TestNeighboursAcrossATileEdgeAreAdjacent(t *testing.T) {
	d := dungeon("........", monster.DungeonConfig{})
	Equal(t, d.Adjacent(at(3, 0), at(4, 0)), true)
	Equal(t, orNone(d.TileDistance(at(3, 0), at(4, 0))), 1)
}

func TestTiles(t *testing.T) {
	d := dungeon(`
		.#..
		.#..
		....
		####
		#..#`, monster.DungeonConfig{TileSize: 2})
	for to, want := range map[monster.Position]int{at(0, 1): 0, at(1, 2): 1, at(2, 2): 2, at(2, 0): 3, at(1, 4): -1, at(1, 0): -1} {
		Equal(t, orNone(d.TileDistance(at(0, 0), to)), want)
	}
	for x, want := range map[int]int{-3: -2, -2: -1, -1: -1, 0: 0, 1: 0, 2: 1} {
		col, row := d.TileOf(at(x, x))
		Equal(t, at(col, row), at(want, want))
	}
}

func TestNewDungeon(t *testing.T) {
	floor := []monster.Position{at(2, -1), at(-3, 4), at(-1, -1), at(2, -1)}
	d := Must(monster.NewDungeon(floor, monster.DungeonConfig{}))
	floor[0], d.Floor()[0] = at(0, 0), at(0, 0)
	for _, d := range []*monster.Dungeon{d, Reload(d)} {
		NoDiff(t, cmp.Diff([]monster.Position{at(-1, -1), at(2, -1), at(-3, 4)}, d.Floor()))
		NoDiff(t, cmp.Diff(monster.DungeonConfig{TileSize: 4, Diagonals: monster.DiagonalsNoSqueeze}, d.Config()))
		Equal(t, fmt.Sprint(d.Bounds()), "(-3,-1) (2,4)")
	}
	Refused(t, Err(monster.NewDungeon(nil, monster.DungeonConfig{})), monster.ErrInvalidMap, "no floor")
	Refused(t, Err(monster.NewDungeon(floor, monster.DungeonConfig{TileSize: -1})), monster.ErrInvalidMap, "tile size -1")
	Refused(t, Err(monster.NewDungeon(floor, monster.DungeonConfig{Diagonals: "some"})), monster.ErrInvalidMap, `"some"`)
}

func TestDungeonLimits(t *testing.T) {
	for detail, floor := range map[string][]monster.Position{
		"1000001×1000001": {at(0, 0), at(1e6, 1e6)},
		"1000001×1 ":      {at(0, 0), at(1e6, 0)},
		"65536×65536":     {at(0, 0), at(65535, 65535)},
		"2049×2048":       {at(0, 0), at(2048, 2047)},
		"(0,-1000001)":    {at(0, -monster.MaxCoordinate-1)},
		"beyond":          {at(math.MaxInt, 0), at(math.MinInt, 0)},
	} {
		RefusedAtOnce(t, func() error { return Err(monster.NewDungeon(floor, monster.DungeonConfig{})) }, monster.ErrTooLarge, detail)
	}
	tall := strings.Repeat(".", 3000) + strings.Repeat("\n.", 3000)
	RefusedAtOnce(t, func() error { _, _, err := monster.ParseDungeon(tall, monster.DungeonConfig{}); return err }, monster.ErrTooLarge, "3000×3001")
	Refused(t, new(monster.Dungeon).UnmarshalJSON(fmt.Appendf(nil, `{"origin": {"x": %d, "y": 0}, "rows": ["#.."]}`, math.MaxInt)), monster.ErrTooLarge)
	OK(t, Err(monster.NewDungeon([]monster.Position{at(1e6, -1e6), at(1e6-2047, 2047-1e6)}, monster.DungeonConfig{})))
}

func TestMapsAsPeopleSaveThem(t *testing.T) {
	const clean = "#.K\n\n é7K#\n."
	floor := []monster.Position{at(1, 0), at(2, 0), at(1, 2), at(2, 2), at(3, 2), at(0, 3)}
	marks := map[string][]monster.Position{"K": {at(2, 0), at(3, 2)}, "é": {at(1, 2)}, "7": {at(2, 2)}}
	for _, text := range []string{
		clean,
		"\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n") + "\r\n",
		strings.ReplaceAll(clean, "\n", "\r"),
		strings.ReplaceAll(clean, "\n", " \t\u00a0\n"),
		"\n \n\t  #.K\n\n\t   é7K#\n\t  .\n\t\n",
	} {
		d, gotMarks, err := monster.ParseDungeon(text, monster.DungeonConfig{})
		OK(t, err)
		NoDiff(t, cmp.Diff(floor, d.Floor()))
		NoDiff(t, cmp.Diff(marks, gotMarks))
	}
	NoDiff(t, cmp.Diff([]monster.Position{at(2, 0), at(0, 1)}, dungeon("   .\n .", monster.DungeonConfig{}).Floor()))
}

func TestStrayCharactersAreLocated(t *testing.T) {
	for text, want := range map[string]string{
		"..\n.?":            `'?'.*(line 2, column 2)`,
		"\r\n  é.\r\n  é.*": `'*'.*(line 3, column 5)`,
		".\t.":              `'\t'.*(line 1, column 2)`,
		"\t..\n    ..":      `'\t'.*(line 1, column 1)`,
		"..\n.\xe9":         `UTF-8.*(line 2, column 2)`,
	} {
		_, _, err := monster.ParseDungeon(text, monster.DungeonConfig{})
		what, where, _ := strings.Cut(want, ".*(")
		Refused(t, err, monster.ErrInvalidMap, what, where)
		var placed *monster.ParseError
		Equal(t, errors.As(err, &placed), true)
		Equal(t, fmt.Sprintf("line %d, column %d)", placed.Line, placed.Column), where)
	}
	_, _, err := monster.ParseDungeon("\n###\n", monster.DungeonConfig{})
	Refused(t, err, monster.ErrInvalidMap, "no floor")
}

func TestDungeonJSON(t *testing.T) {
	d := Load[monster.Dungeon](`{"Diagonals": " None", "tileSize": 3, "origin": {"x": -2, "y": 5}, "rows": ["#.", "", "#K ."]}`)
	Equal(t, JSON(d), `{"tileSize":3,"diagonals":"none","origin":{"x":-1,"y":5},"rows":[".##","###",".#."]}`)
	Refused(t, d.UnmarshalJSON([]byte(JSON(d))), monster.ErrInvalidMap, "immutable")
	for file, detail := range map[string]string{
		`{"rows": ["..", ".!"]}`:              `(row 2 of "rows", column 2)`,
		`{"rows": [".\n."]}`:                  `'\n'`,
		`{"diagonals": "all", "rows": ["."]}`: `"all"`,
		`{}`:                                  `missing "rows"`,
	} {
		Refused(t, new(monster.Dungeon).UnmarshalJSON([]byte(file)), monster.ErrInvalidMap, detail)
	}
}

func TestTheLongestDungeon(t *testing.T) {
	OK(t, Err(monster.NewDungeon([]monster.Position{at(0, 0), at(monster.MaxCoordinate-1, 0)}, monster.DungeonConfig{})))
}

func TestAWallHasNoDistance(t *testing.T) {
	d := dungeon(".#.", monster.DungeonConfig{})
	for _, wall := range []monster.Position{at(1, 0), at(3, -1), at(-9, 9)} {
		Equal(t, [3]int{orNone(d.Distance(wall, at(0, 0))), orNone(d.Distance(at(0, 0), wall)), orNone(d.Distance(wall, wall))}, [3]int{-1, -1, -1})
	}
}

func TestRowsInJSONKeepTheirMargins(t *testing.T) {
	d := Load[monster.Dungeon](`{"rows": ["", "  ", "  .."]}`)
	NoDiff(t, cmp.Diff([]monster.Position{at(2, 2), at(3, 2)}, d.Floor()))
}

func TestAnUnbuiltDungeonIsAllWall(t *testing.T) {
	for _, d := range []*monster.Dungeon{nil, {}} {
		a, b := d.Bounds()
		col, _ := d.TileOf(at(9, 0))
		Equal(t, d.IsFloor(a) || d.Adjacent(a, b), false)
		Equal(t, [4]int{len(d.Floor()), orNone(d.Distance(a, b)), orNone(d.TileDistance(a, b)), col}, [4]int{0, -1, -1, 2})
	}
	Refused(t, Err(monster.Dungeon{}.MarshalJSON()), monster.ErrInvalidMap)
}
