package monster_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// retype returns a file as Windows and a hurried typist would leave it.
func retype(file string, oldNew ...string) string {
	return "\ufeff" + strings.NewReplacer(append(oldNew, "\n", "\r\n", "  ", "\t", `"hp"`, `"HP"`)...).Replace(file)
}

func TestRangeAsText(t *testing.T) {
	for text, r := range map[string]monster.Range{"any": {}, "1 square": monster.Squares(1), "12 squares": monster.Squares(12), "0 tiles": monster.Tiles(0), "1 tile": monster.Tiles(1)} {
		Equal(t, JSON(r), `"`+text+`"`)
		Equal(t, *Load[monster.Range](`" ` + strings.ToUpper(text) + ` "`), r)
	}
	Equal(t, *Load[monster.Range](`"2tile"`), monster.Tiles(2))
	for _, text := range []string{"", "2", "tiles", "-1 tiles", "1.5 tiles", "2 miles", "2 tiles away", "99999999999999999999 tiles"} {
		Refused(t, new(monster.Range).UnmarshalText([]byte(text)), monster.ErrInvalidKind, `"`+text+`"`)
	}
	Refused(t, Err(monster.Tiles(-1).MarshalText()), monster.ErrInvalidKind)
}

func TestParseBestiary(t *testing.T) {
	clean := File("testdata/bestiary.json")
	want := []monster.Kind{{ID: "archer", Name: "Bone Archer", AC: 13, HP: 2, Count: 2, Tactics: []monster.Tactic{
		{Within: monster.Tiles(2), Attack: &monster.Attack{Name: "Arrow", Bonus: 6, Damage: 2, MissDamage: 1}},
		{Targets: monster.TargetMonsters, Move: 2, Reach: 3},
		{Within: monster.Squares(1), Area: true, Attack: &monster.Attack{Condition: "chilled"}},
	}}}
	for _, file := range []string{clean, retype(clean, "2 tiles", " 2 Tiles", "monsters", "Monsters ")} {
		b := Must(monster.ParseBestiary([]byte(file)))
		NoDiff(t, cmp.Diff(want, b.Kinds()))
		NoDiff(t, cmp.Diff(want, Reload(b).Kinds()))
		Refused(t, b.UnmarshalJSON([]byte(clean)), monster.ErrInvalidKind, "immutable")
	}

	for _, c := range []struct {
		old, new, detail string
		line             int
	}{
		{`"damage"`, `"dmg"`, `["archer"].tactics[0].attack: unknown key "dmg"`, 9},
		{`"hp": 2,`, ``, `["archer"]: missing "hp"`, 2},
		{`"count": 2,`, `"count": 2`, "invalid character", 8},
		{`"count"`, `"AC"`, "twice", 7},
		{`"monsters"`, `"monster"`, `"monster"`, 10},
		{`"1 square"`, `1`, "want text", 11},
		{"\n]", "\n]]", "trailing data", 14},
	} {
		err := new(monster.Bestiary).UnmarshalJSON([]byte(retype(Replace(clean, c.old, c.new))))
		Refused(t, err, monster.ErrInvalidKind, c.detail)
		var placed *monster.ParseError
		Equal(t, errors.As(err, &placed), true)
		Equal(t, placed.Line, c.line)
	}
}

func TestParseWorld(t *testing.T) {
	clean := File("testdata/world.json")
	want := &monster.World{
		Dungeon:  dungeon("....\n.##.", monster.DungeonConfig{Diagonals: monster.DiagonalsNoCorners}),
		Heroes:   []*monster.Hero{{ID: "ash", Name: "Ash", HP: 7, MaxHP: 8, AC: 15, Position: at(0, 1)}},
		Monsters: []*monster.Monster{{ID: "guard", Kind: "kobold", HP: 1, Position: at(3, 1), ControllerID: "ash"}},
	}
	for _, file := range []string{clean, retype(clean, "no-corners", "No-Corners", "kobold", " Kobold", `"ash"}`, `"Ash"}`), JSON(want)} {
		Equal(t, JSON(Must(monster.ParseWorld([]byte(file)))), JSON(want))
	}

	for detail, bad := range map[string]string{
		`unknown key "monster"`:                        Replace(clean, `"monsters"`, `"monster"`),
		`heroes["ash"]: missing "hp" (line 10`:         Replace(clean, `"hp": 7, `, ``),
		`monsters["guard"]: missing "position"`:        Replace(clean, `, "position": {"x": 3, "y": 1}`, ``),
		`heroes["ash"].position: missing "y"`:          Replace(clean, `, "y": 1`, ``),
		"heroes[0]: want an object":                    Replace(clean, `"heroes": [`, `"heroes": [null, `),
		"guard is on (2,1), which is a wall":           Replace(clean, `"x": 3`, `"x": 2`),
		`guard, on (3,1): monster: unknown kind: "kob`: Replace(clean, "kobold", "kobolt"),
		`"ahs" is not one of the heroes`:               Replace(clean, `"ash"}`, `"ahs"}`),
		`stray character '?'`:                          Replace(clean, ".##.", ".#?."),
		`kind "k" has HP 0`:                            Replace(clean, `{`, `{"bestiary": [{"id": "k", "ac": 1, "hp": 0}],`),
		`unknown kind: "kobold"`:                       Replace(clean, `{`, `{"bestiary": [],`),
		"version 5":                                    Replace(clean, `{`, `{"version": 5,`),
		"trailing data":                                clean + "}",
	} {
		w := want.Clone()
		Refused(t, w.UnmarshalJSON([]byte(bad)), monster.ErrInvalidWorld, detail)
		Equal(t, JSON(w), JSON(want))
	}
	Refused(t, (*monster.World)(nil).UnmarshalJSON([]byte(clean)), monster.ErrInvalidWorld)
}

func TestAFaultInAWorldHasAPlace(t *testing.T) {
	var placed *monster.ParseError
	Equal(t, errors.As(Err(monster.ParseWorld([]byte("{\n  \"dungoen\": 1}"))), &placed), true)
	Equal(t, [2]int{placed.Line, placed.Column}, [2]int{2, 3})
}

func TestASavedWorldIsReadExactly(t *testing.T) {
	w := world("QKL")
	w.Bestiary = Must(monster.NewBestiary(monster.Kind{ID: "kobold", HP: 1}, monster.Kind{ID: "Kobold", HP: 2}))
	w.Monsters[1].Kind, w.Monsters[1].ControllerID = "Kobold", "Quinn" // a hero who has left
	used := world("V.B.M")
	OK(t, json.Unmarshal([]byte(JSON(*w)), used))
	Equal(t, JSON(used), JSON(w))
}

func TestDataTypesRoundTrip(t *testing.T) {
	type all struct {
		Actions []monster.Action
		Kinds   []monster.Kind
		Configs []monster.DungeonConfig
	}
	want := all{
		Actions: []monster.Action{{}, Must(monster.ExecuteMonsterTurn(nil, world("QKV"), "K")), Must(monster.ExecuteMonsterTurn(always(20), world("B...Q"), "B"))},
		Kinds:   append(monster.DefaultBestiary().Kinds(), monster.Kind{Tactics: []monster.Tactic{{}}}),
		Configs: []monster.DungeonConfig{{}, {TileSize: 2, Diagonals: monster.DiagonalsNone}},
	}
	NoDiff(t, cmp.Diff(&want, Reload(&want)))
}

// playsAndSaves checks a world that came from a fuzzed file.
func playsAndSaves(t *testing.T, w *monster.World) {
	if least, most := w.Dungeon.Bounds(); (most.X-least.X+1)*(most.Y-least.Y+1) > 10_000 {
		return // too slow to fuzz
	}
	Equal(t, JSON(Reload(w)), JSON(w))
	dice := rng.New(1)
	for _, m := range w.Monsters {
		plan := func(answers ...monster.Choice) (monster.Action, error) {
			return monster.ExecuteMonsterTurn(dice, w, m.ID, answers...)
		}
		for more := true; more && m.HP > 0; {
			a := Must(plan())
			for answers := []monster.Choice(nil); a.Decision != nil; a = Must(plan(answers...)) {
				answers = append(answers, a.Decision.Options[1])
			}
			OK(t, w.Apply(a))
			more, plan = a.More, func(answers ...monster.Choice) (monster.Action, error) {
				return monster.ContinueMonsterTurn(dice, w, a, answers...)
			}
		}
		if m.HP > 0 {
			Must(w.EndTurn(dice, m.ID))
		}
	}
	for _, h := range w.Heroes {
		Must(w.EndTurn(dice, h.ID))
	}
	Equal(t, JSON(Reload(w)), JSON(w))
}

func populated(d *monster.Dungeon) *monster.World {
	w, floor := &monster.World{Dungeon: d}, d.Floor()
	w.Heroes = append(w.Heroes, Must(monster.NewHero("quinn", floor[0])))
	if len(floor) > 1 {
		w.Monsters = append(w.Monsters, Must(w.Bestiary.NewMonster("cave-bear", "B", floor[len(floor)-1])))
	}
	return w
}

// addSeeds adds files that must load, or fuzzing would try nothing but errors.
func addSeeds[V any](f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		OK(f, json.Unmarshal([]byte(seed), new(V)))
		f.Add([]byte(seed))
	}
}

func FuzzParseDungeon(f *testing.F) {
	cfg := monster.DungeonConfig{TileSize: 2, Terrain: legend}
	for _, seed := range []string{"\ufeff\r\n\t.#K\r\n\t .é\n", "\xff\xfe.\x00\n\x00.\x00", File("testdata/map.txt")} {
		_, _, err := monster.ParseDungeon(seed, cfg)
		OK(f, err)
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, marks, err := monster.ParseDungeon(text, cfg)
		if err != nil {
			Refused(t, err, monster.ErrInvalidMap)
			return
		}
		for mark, squares := range marks {
			Equal(t, d.IsFloor(squares[0]), !legend[mark].Wall)
		}
		playsAndSaves(t, populated(d))
	})
}

func FuzzDungeonUnmarshalJSON(f *testing.F) {
	addSeeds[monster.Dungeon](f, `{"tileSize":3,"diagonals":"none","origin":{"x":-1,"y":5},"rows":["..#"," .."]}`, JSON(typedWorld().Dungeon), JSON(Load[monster.World](File(lair)).Dungeon))
	f.Fuzz(func(t *testing.T, data []byte) {
		d := new(monster.Dungeon)
		if err := d.UnmarshalJSON(data); err != nil {
			Refused(t, err, monster.ErrInvalidMap)
			return
		}
		playsAndSaves(t, populated(d))
	})
}

// Bestiary.UnmarshalJSON is ParseBestiary, so this covers both.
func FuzzBestiaryUnmarshalJSON(f *testing.F) {
	addSeeds[monster.Bestiary](f, File("testdata/bestiary.json"), JSON(monster.DefaultBestiary()), JSON(typedWorld().Bestiary), JSON(Load[monster.World](File(lair)).Bestiary))
	f.Fuzz(func(t *testing.T, data []byte) {
		w := world("Q.K..V\n.L.#..\nB..M.D")
		w.Bestiary, w.Effects = new(monster.Bestiary), stageEffects
		if err := w.Bestiary.UnmarshalJSON(data); err != nil {
			Refused(t, err, monster.ErrInvalidKind)
			return
		}
		kinds := w.Bestiary.Kinds()
		if len(kinds) == 0 {
			w.Monsters = nil
		}
		for i, m := range w.Monsters {
			m.Kind = kinds[i%len(kinds)].ID
		}
		playsAndSaves(t, w)
	})
}

func FuzzWorldUnmarshalJSON(f *testing.F) {
	addSeeds[monster.World](f, File("testdata/world.json"), JSON(world("Q.K.V\n.B.M.")), File("testdata/cavern.json"), File("testdata/save-v2.json"), File(lair))
	f.Fuzz(func(t *testing.T, data []byte) {
		var w monster.World
		if err := w.UnmarshalJSON(data); err != nil {
			Refused(t, err, monster.ErrInvalidWorld)
			return
		}
		playsAndSaves(t, &w)
	})
}

func TestASpanIsNoDice(t *testing.T) {
	kinds := func(dice string) string {
		return `[{"id": "x", "ac": 1, "hp": 1, "tactics": [{"move": 1, "attack": {"dice": "` + dice + `"}}]}]`
	}
	level := func(version, dice string) []byte {
		return []byte(`{` + version + `"dungeon": {"rows": ["."]}, "bestiary": ` + kinds(dice) + `}`)
	}
	for _, dice := range []string{"1-6", "2 – 12", "-5"} {
		Refused(t, Err(monster.ParseBestiary([]byte(kinds(dice)))), monster.ErrInvalidKind, dice, `"1d6"`, "line 1, column 75")
		Refused(t, Err(monster.ParseWorld(level("", dice))), monster.ErrInvalidWorld, dice, `"1d6"`)
		OK(t, Err(monster.ParseWorld(level(`"version": 2, `, dice))))
	}
	for _, dice := range []string{"3", "6-1", "1-1d6", ""} {
		OK(t, Err(monster.ParseBestiary([]byte(kinds(dice)))))
	}
	OK(t, new(monster.Bestiary).UnmarshalJSON([]byte(kinds("-5")))) // as one is saved
	Refused(t, new(monster.Bestiary).UnmarshalJSON([]byte(kinds("1-6"))), monster.ErrInvalidKind, `"1d6"`)
}

func TestABadKeywordIsNamedOnce(t *testing.T) {
	for _, keys := range []string{`"tactics": [{"targets": "all"}]`, `"tactics": [{"within": "adjacent"}]`, `"tactics": [{"prefer": ["best"]}]`, `"movement": "swim"`} {
		kinds := `[{"id": "x", "ac": 1, "hp": 1, ` + keys + `}]`
		for _, err := range []error{
			Err(monster.ParseBestiary([]byte(kinds))),
			Err(monster.ParseWorld([]byte(`{"dungeon": {"rows": ["."]}, "bestiary": ` + kinds + `}`))),
		} {
			Refused(t, err, monster.ErrInvalidKind)
			Equal(t, strings.Count(err.Error(), "monster: "), 1)
		}
	}
	err := new(monster.Dungeon).UnmarshalJSON([]byte(`{"rows": ["."], "grid": "hex"}`))
	Equal(t, strings.Count(err.Error(), "monster: "), 1)
}
