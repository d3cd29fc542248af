package monster_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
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

// parts are what a world is saved from.
type parts struct {
	World         monster.World
	DungeonConfig monster.DungeonConfig
	Terrain       monster.Terrain
	Hero          monster.Hero
	Monster       monster.Monster
	Kind          monster.Kind
	Tactic        monster.Tactic
	Attack        monster.Attack
}

// plainParts returns a world that version 1 holds. Its tactic stays valid with any one
// field added.
func plainParts() *parts {
	return &parts{
		Hero:    monster.Hero{ID: "ash", HP: 1, MaxHP: 1},
		Monster: monster.Monster{ID: "orc-1", Kind: "orc", HP: 1, Position: at(1, 0)},
		Kind:    monster.Kind{ID: "orc", HP: 1},
		Tactic:  monster.Tactic{Within: monster.Squares(1)},
	}
}

func (p *parts) world() *monster.World {
	if p.Tactic.Flee == 0 && p.Tactic.Targets != monster.TargetGoal {
		p.Tactic.Attack = &p.Attack
	}
	p.Kind.Tactics = []monster.Tactic{p.Tactic}
	if JSON(p.Terrain) != "{}" {
		p.DungeonConfig.Terrain = map[string]monster.Terrain{"~": p.Terrain}
	}
	p.World.Dungeon, p.World.Bestiary = dungeon("..", p.DungeonConfig), Must(monster.NewBestiary(p.Kind))
	p.World.Heroes, p.World.Monsters = []*monster.Hero{&p.Hero}, []*monster.Monster{&p.Monster}
	return &p.World
}

// Every field that version 1 lacks is found by reflection, so none can be forgotten. One that
// is not listed here must need version 3.
func TestEachLaterFieldIsSavedAsItsVersion(t *testing.T) {
	inVersion := map[int]map[string]string{1: {
		"World":         "Dungeon Bestiary Heroes Monsters",
		"DungeonConfig": "TileSize Diagonals",
		"Hero":          "ID Name HP MaxHP AC Position Conditions",
		"Monster":       "ID Kind HP Position ControllerID Inactive Conditions",
		"Kind":          "ID Name AC HP Count Tactics",
		"Tactic":        "Targets Within Move Reach Attack Area",
		"Attack":        "Name Bonus Damage MissDamage Condition",
	}, 2: {
		"DungeonConfig": "Grid Sight Terrain",
		"Terrain":       "Name Cost Damage Obstacle Opaque Wall Landing",
		"Hero":          "Movement Initiative",
		"Kind":          "Movement Faction",
		"Tactic":        "If HPAtMost Sight Prefer MoveTiles Flank Keep ExtraTargets Shape Event",
		"Attack":        "Dice NoRoll",
	}}
	samples := map[reflect.Type]any{}
	for _, v := range []any{
		1, true, "x", []string{"x"}, formula("d6"), map[string]monster.Terrain{"~": {Cost: 2}},
		monster.GridOddR, monster.SightAnyPoint, monster.Jump, []monster.Preference{monster.PreferClosest},
		map[string]int{"x": 1}, map[string]monster.Effect{"x": {}}, []monster.Tactic{{}}, &position{},
	} {
		samples[reflect.TypeOf(v)] = v
	}
	// These set a field that is not valid alone.
	withOthers := map[string]func(*parts){
		"Tactic.Flee":  func(p *parts) { p.Tactic.Move, p.Tactic.Flee = 1, 1 },
		"Attack.Save":  func(p *parts) { p.Attack.Save, p.Attack.DC = "x", 1 },
		"Attack.DC":    func(p *parts) { p.Attack.Save, p.Attack.DC = "x", 1 },
		"Tactic.IfHit": func(p *parts) { p.Tactic.Then = []monster.Tactic{{IfHit: true, Attack: &p.Attack}} },
	}
	Equal(t, version(plainParts().world()), 1)
	for i := range reflect.TypeFor[parts]().NumField() {
		part := reflect.TypeFor[parts]().Field(i)
		for _, field := range reflect.VisibleFields(part.Type) {
			isIn := func(version int) bool {
				return slices.Contains(strings.Fields(inVersion[version][part.Name]), field.Name)
			}
			if !field.IsExported() || isIn(1) {
				continue
			}
			name := part.Name + "." + field.Name
			t.Run(name, func(t *testing.T) {
				p := plainParts()
				switch {
				case withOthers[name] != nil:
					withOthers[name](p)
				case samples[field.Type] != nil:
					reflect.ValueOf(p).Elem().Field(i).FieldByIndex(field.Index).Set(reflect.ValueOf(samples[field.Type]))
				default:
					t.Fatalf("add a sample of type %v", field.Type)
				}
				w := p.world()
				Equal(t, version(w), map[bool]int{true: 2, false: 3}[isIn(2)])
				key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				if key == "" {
					key = strings.ToLower(field.Name)
				}
				Mentions(t, JSON(Reload(w)), `"`+key+`":`)
				checkSameWorld(t, w, Reload(w))
			})
		}
	}
}

func TestLaterKeywordsNeedVersion3(t *testing.T) {
	for _, tactic := range []monster.Tactic{{Move: 1, Targets: monster.TargetParty}, {Move: 1, Targets: monster.TargetGoal}, {Shape: []string{" Cone  3"}}} {
		p := plainParts()
		p.Tactic = tactic
		Equal(t, version(p.world()), 3)
	}
}

func TestOnlyDiceThatKeepOrDropNeedVersion3(t *testing.T) {
	for dice, want := range map[string]int{"2d20kh1": 3, "2d20kl1": 3, "4d6k3": 3, "4d6dl1": 3, "1+d4-4d6dh1": 3, "d%": 2, "7 (2d6)": 2} {
		p := plainParts()
		p.Attack.Dice = formula(dice)
		Equal(t, fmt.Sprint(dice, version(p.world())), fmt.Sprint(dice, want))
		Equal(t, strings.ContainsAny(JSON(p.world()), "%("), false)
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

func TestNewValuesOfOldFieldsAreSavedAsVersion2(t *testing.T) {
	for targets, want := range map[monster.Targets]int{"heroes": 1, "monsters": 1, "foes": 2, "allies": 2} {
		p := plainParts()
		p.Tactic.Targets = targets
		Equal(t, version(p.world()), want)
	}
	w, edge := plainParts().world(), monster.Edge{at(0, 0), at(1, 0)}
	before := JSON(w)
	w.Dungeon = Must(w.Dungeon.WithThinWalls(edge))
	Equal(t, version(w), 2)
	w.Dungeon = Must(w.Dungeon.WithoutThinWalls(edge))
	Equal(t, JSON(w), before)
}

func TestDefaultsThatAreSpeltOutAreSavedAsVersion1(t *testing.T) {
	p := plainParts()
	p.DungeonConfig = monster.DungeonConfig{Grid: monster.GridSquare, Sight: monster.SightCenters, Terrain: map[string]monster.Terrain{}}
	p.Hero.Movement, p.Kind.Movement, p.Tactic.Prefer, p.Tactic.Shape = monster.Walk, monster.Walk, []monster.Preference{}, []string{}
	p.Hero.Saves, p.Hero.Elapsed, p.Monster.Elapsed, p.Kind.Saves = map[string]int{}, map[string]int{}, map[string]int{}, map[string]int{}
	p.World.Effects, p.Tactic.Then = map[string]monster.Effect{}, []monster.Tactic{}
	w := p.world()
	Equal(t, JSON(w), JSON(plainParts().world()))
	Equal(t, w.Heroes[0].Movement, monster.Walk)
	Equal(t, w.Bestiary.Kinds()[0].Movement, monster.Walk)
}

func TestRandomWorldsAreSavedWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawDealer(t).smallWorld()
		checkSameWorld(t, w, Reload(w))
	})
}

// The save stays as it is for good: later releases must read it and play it alike.
func TestAVersion2Save(t *testing.T) {
	saved := File("testdata/save-v2.json")
	Equal(t, JSON(typedWorld()), Compact(saved))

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
