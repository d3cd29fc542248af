package monster_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// typedWorld uses every key that version 2 adds.
func typedWorld() *monster.World { return Load[monster.World](File("testdata/cavern.json")) }

func version(w *monster.World) int { return Load[struct{ Version int }](JSON(w)).Version }

func TestRandomWorldsAreSavedWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawDealer(t).smallWorld()
		checkSameWorld(t, w, Reload(w))
	})
}

// The save stays as it is for good: later releases must read it and play it alike.
func TestAVersion2Save(t *testing.T) {
	saved := File("testdata/save-v2.json")
	Equal(t, JSON(typedWorld()), Replace(Compact(saved), `"version":2`, `"version":4`))

	w, dice := Load[monster.World](saved), rng.New(1)
	var got []string
	for range 2 {
		for _, m := range w.Monsters {
			if m.HP == 0 {
				continue
			}
			var answers []monster.Choice
			a := Must(monster.ExecuteMonsterTurn(dice, w, m.ID))
			for ; a.Decision != nil; a = Must(monster.ExecuteMonsterTurn(dice, w, m.ID, answers...)) {
				answers = append(answers, a.Decision.Options[0])
			}
			OK(t, w.Apply(a))
			got = append(got, fmt.Sprint(m.ID, " ", ending(a), " ", each(a.Attacks, func(r monster.AttackResult) int { return r.Damage })))
		}
	}
	NoDiff(t, cmp.Diff([]string{
		"archer-1 (4,1) wren ash [6 0]", "drake-1 stays archer-1 [2]", "brute-1 (3,-1) []", "hound-1 (3,0) archer-1 [2]",
		"drake-1 (4,1) hound-1 brute-1 [2 2]", "brute-1 (2,0) []",
	}, got))
}

func TestNewKeywordsAsPeopleTypeThem(t *testing.T) {
	typed := retype(File("testdata/cavern.json"),
		"odd-q", "Odd-Q", "any-point", " ANY-POINT", `"fly"`, `"Fly "`, "jump", "JUMP", "easiest", "Easiest", "foes", "Foes",
		"thinWalls", "thinwalls", "1d6+1", "D6 + 1", `"cost": 2`, `"Cost": 2.0`)
	checkSameWorld(t, typedWorld(), Must(monster.ParseWorld([]byte(typed))))
}

func TestBadNewKeysAreLocated(t *testing.T) {
	for _, c := range [][4]string{
		{"odd-q", "hex", `dungeon.grid: `, "line 3"},
		{"any-point", "corners", `"corners" is not "centers" or "any-point"`, "line 4"},
		{`"cost": 2`, `"cost": 101`, `terrain "~"`, "cost 101"},
		{`"cost": 2`, `"cots": 2`, `dungeon.terrain["~"]: unknown key "cots"`, "line 7"},
		{`"damage": 1}`, `"damage": "d6"}`, `got "d6" (line 8`, `["^"].damage`},
		{`"f":`, `"fog":`, `"fog"`, "one character"},
		{`"_":`, `"+":`, `"+" is given twice`, "line 12"},
		{`..~~`, `..≈~`, `"terrain": {"≈"`, `row 1 of "rows", column 3`},
		{`{"x": 4, "y": 0}]`, `{"x": 3, "y": 0}]`, "thin wall 2", "(5,0) and (3,0)"},
		{`, {"x": 4, "y": 0}]`, `]`, "thinWalls[1]: want a list of 2", "line 21"},
		{`"movement": "fly"`, `"movement": "swim"`, `heroes["wren"].movement`, `"walk", "fly" or "jump"`},
		{`{"x": 6, "y": 1}`, `{"x": 4, "y": 0}`, "drake-1 is on (4,0)", "wall"},
		{`"dice": "1d6+1"`, `"damage": "1d6+1"`, `belongs in "dice"`, "line 36"},
	} {
		Refused(t, Err(monster.ParseWorld([]byte(Replace(File("testdata/cavern.json"), c[0], c[1])))), monster.ErrInvalidWorld, c[2], c[3])
	}
}

func TestTheHeroesFactionIsAKeyword(t *testing.T) {
	w := worldWith(monster.DungeonConfig{}, "QXK", monster.Kind{Faction: " Heroes", Tactics: []monster.Tactic{{Move: 1, Attack: strike(0)}}})
	typed := Load[monster.World](Replace(JSON(w), `"faction":"`, `"faction":" `))
	for _, w := range []*monster.World{w, Reload(w), typed} {
		Equal(t, ending(endings(w, "X")[0]), "stays K")
	}
}

func checkSameWorld(t T, want, got *monster.World) {
	t.Helper()
	NoDiff(t, cmp.Diff(want.Heroes, got.Heroes))
	NoDiff(t, cmp.Diff(want.Monsters, got.Monsters))
	NoDiff(t, cmp.Diff(want.Effects, got.Effects, cmpopts.EquateEmpty()))
	NoDiff(t, cmp.Diff(want.Bestiary.Kinds(), got.Bestiary.Kinds()))
	NoDiff(t, cmp.Diff(want.Dungeon.Config(), got.Dungeon.Config()))
	Equal(t, JSON(got), JSON(want))
}
