package monster_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

func TestEffectOn(t *testing.T) {
	for setup, want := range map[string]string{
		"":                                  `{}`,
		"X wet, X ?":                        `{}`,
		"X elite, X weak, X keen":           `{"bonus":1,"damage":-2,"advantage":1}`,
		"X armored, X prone, X hidden":      `{"soak":2,"exposed":1,"hidden":true}`,
		"X slowed, X poisoned, X stunned":   `{"move":-2,"stunned":true,"hurt":1}`,
		"X cover, X =":                      `{"ac":2}`,
		"X cover, X !":                      `{"ac":2,"hurt":2}`,
		"X &":                               `{"ac":-2}`,
		"X &, X webbed":                     `{"ac":-2,"move":-9,"stunned":true}`,
		"X =, X fly":                        `{}`,
		"quinn =, quinn prone":              `{"ac":2,"exposed":1}`,
		"quinn =, quinn prone,quinn absent": `{"exposed":1}`,
	} {
		id := "X"
		if strings.HasPrefix(setup, "quinn") {
			id = "quinn"
		}
		Equal(t, setup+JSON(Must(stage("XQ", "", setup).EffectOn(id))), setup+want)
	}
	Refused(t, Err(stage("XQ", "", "").EffectOn("K")), monster.ErrUnknownFigure, `"K"`)
}

func TestEndTurn(t *testing.T) {
	for name, c := range map[string]struct {
		setup string // of the figure whose turns end
		faces []int
		want  []string // after each turn
	}{
		"nothing":                     {"quinn wet, quinn prone", nil, []string{"0 [] (1,0) 9 wet prone"}},
		"turns":                       {"quinn slowed", nil, []string{"0 [] (1,0) 9 slowed:1", "0 [slowed] (1,0) 9", "0 [] (1,0) 9"}},
		"it hurts on its last turn":   {"quinn burning", nil, []string{"2 [] (1,0) 7 burning:1", "2 [] (1,0) 5 burning:2", "2 [burning] (1,0) 3"}},
		"a roll":                      {"quinn poisoned", []int{9, 10}, []string{"1 [] (1,0) 8 poisoned", "1 [poisoned] (1,0) 7"}},
		"rolls in the figure's order": {"quinn spent, quinn wet, quinn poisoned", []int{4, 9, 5, 20}, []string{"1 [] (1,0) 8 spent wet poisoned", "1 [spent poisoned] (1,0) 7 wet"}},
		"no roll once turns are up":   {"quinn cursed", []int{3}, []string{"0 [] (1,0) 9 cursed:1", "0 [cursed] (1,0) 9"}},
		"a roll before they are":      {"quinn cursed", []int{4}, []string{"0 [cursed] (1,0) 9"}},
		"healing, up to full HP":      {"quinn 5, quinn mending", nil, []string{"-3 [] (1,0) 8 mending", "-1 [] (1,0) 9 mending", "0 [] (1,0) 9 mending"}},
		"a monster's is its kind's":   {"X 1, X mending", nil, []string{"-2 [] (0,0) 3 mending"}},
		"healing takes no HP away":    {"X 7, X mending", nil, []string{"0 [] (0,0) 7 mending"}},
		"only the sum is dealt":       {"X 1, X burning, X mending", nil, []string{"-1 [] (0,0) 2 burning:1 mending"}},
		"armor is no use":             {"quinn armored, quinn burning", nil, []string{"2 [] (1,0) 7 armored burning:1"}},
		"a hero falls":                {"quinn 1, quinn burning", nil, []string{"2 [] (1,0) 0 burning:1", "0 [] (1,0) 0 burning:2", "0 [burning] (1,0) 0"}},
		"a downed hero stays down":    {"quinn 0, quinn mending", nil, []string{"0 [] (1,0) 0 mending"}},
		"a monster dies":              {"X 1, X poisoned", nil, []string{"1 [] gone"}},
		"terrain hurts and stays":     {"quinn !", nil, []string{"2 [] (1,0) 7", "2 [] (1,0) 5", "2 [] (1,0) 3", "2 [] (1,0) 1"}},
		"and counts once":             {"quinn !, quinn burning", nil, []string{"2 [] (1,0) 7 burning:1"}},
		"but not for a flyer":         {"quinn !, quinn fly", nil, []string{"0 [] (1,0) 9"}},
		"nor for an absent hero":      {"quinn !, quinn absent, quinn poisoned", []int{1}, []string{"1 [] (1,0) 8 poisoned"}},
	} {
		t.Run(name, func(t *testing.T) {
			id := strings.Fields(c.setup)[0]
			for _, withAPlanner := range []bool{false, true} {
				w, dice := stage("XQ", "", c.setup), rng.NewScript(c.faces...)
				endTurn := w.EndTurn
				if withAPlanner {
					endTurn = Must(monster.NewPlanner(w)).EndTurn
				}
				NoDiff(t, cmp.Diff(c.want, each(c.want, func(string) string {
					end := Must(endTurn(dice, id))
					return fmt.Sprint(end.Damage, end.Ended, " ", stateOf(w, id))
				})))
				Equal(t, dice.Remaining(), 0)
			}
		})
	}
	Refused(t, Err(stage("XQ", "", "").EndTurn(nil, "K")), monster.ErrUnknownFigure, `"K"`)
}

func TestElapsedCountsOnlyConditionsWithTurns(t *testing.T) {
	w := stage("XQ", "", "quinn slowed, quinn prone, quinn wet, quinn !")
	quinn := w.Hero("quinn")
	quinn.Elapsed = map[string]int{"prone": 4, "cursed": 1}
	Must(w.EndTurn(nil, "quinn"))
	NoDiff(t, cmp.Diff(map[string]int{"slowed": 1}, quinn.Elapsed))
	Must(w.EndTurn(nil, "quinn"))
	Equal(t, len(quinn.Elapsed), 0)

	quinn.Conditions, quinn.Elapsed = []string{"slowed"}, map[string]int{"slowed": monster.MaxStat}
	Equal(t, fmt.Sprint(Must(w.EndTurn(nil, "quinn")).Ended), "[slowed]")
}

func TestGainingAConditionAgainStartsItsCountAfresh(t *testing.T) {
	w := stage("XQ", `{"move": 1, "gain": "burning", "attack": {"noRoll": true, "condition": "slowed"}}`, "X 9, quinn burning")
	for range 2 {
		playParts(t, w)
		Must(w.EndTurn(nil, "X"))
		Must(w.EndTurn(nil, "quinn"))
	}
	Equal(t, stateOf(w, "X")+", "+stateOf(w, "quinn"), "(0,0) 5 burning:1, (1,0) 5 burning:2 slowed:1")
}

func TestEffectsOnATurn(t *testing.T) {
	const (
		hit    = `"attack": {"noRoll": true, "damage": 1}`
		charge = `{"move": 2, ` + hit + `}`
		area   = `{"within": "2 squares", "area": true, ` + hit + `}`
		breath = `{"unless": "spent", "gain": "spent", "move": 1, ` + hit + `}, {"event": "pant"}`
		ifWet  = `{"if": "wet", "event": "splash"}, {"unless": "wet", "event": "dry"}`
	)
	for name, c := range map[string]stagedTurn{
		"hasted":                      {"X....Q", charge, "X hasted", nil, "0 (4,0) quinn", "quinn (5,0) 8, X (4,0) 3 hasted"},
		"slowed":                      {"X....Q", `{"move": 3}`, "X slowed", nil, "0 (1,0)", "X (1,0) 3 slowed"},
		"haste gives no move":         {"X.Q", `{"within": "1 square", ` + hit + `}`, "X hasted", nil, "none", ""},
		"tiles are slowed":            {"X...##/#....#/####.#/####.#/####.#/####Q#", `{"moveTiles": 2}`, "X slowed", nil, "none", ""},
		"slowed, it cannot wade":      {"X~.Q", `{"move": 4, ` + hit + `}`, "X slowed", nil, "none", ""},
		"a move of 0 keeps its reach": {"X..Q", `{"move": 1, "reach": 3, ` + hit + `}`, "X slowed", nil, "0 stays quinn", "quinn (3,0) 8"},
		"and the reach of its keep":   {"X.Q", `{"move": 1, "keep": 3, ` + hit + `}`, "X slowed", nil, "0 stays quinn", "quinn (2,0) 8"},
		"and has no prey beyond":      {"X.Q", `{"within": "5 squares", "move": 2, ` + hit + `}, {"event": "howl"}`, "X slowed", nil, "0 stays howl", ""},
		"whatever it prefers":         {"QX.V", `{"move": 2, "prefer": ["weakest"], ` + hit + `}`, "X slowed, vistra 1", nil, "0 stays quinn", "quinn (0,0) 8"},
		"nor for an event":            {"X.Q", `{"move": 2, "event": "howl"}`, "X slowed", nil, "none", ""},
		"terrain holds nobody":        {"X..Q", charge, "X &", nil, "0 (2,0) quinn", "quinn (3,0) 8, X (2,0) 3"},
		"routes ignore conditions":    {".!./X#Q/...", `{"move": 1}`, "", nil, "0 [(1,0) (1,2)] (1,2)", "X (1,2) 3"},
		"stunned":                     {"XQ", charge + `, {"event": "howl"}`, "X stunned", nil, "none", ""},

		"hidden is no prey":          {"XQ", charge, "quinn hidden", nil, "none", ""},
		"hidden by terrain":          {"QX.V", charge, "quinn *", nil, "0 (2,0) vistra", "vistra (3,0) 8, X (2,0) 3"},
		"a flyer is not":             {"QX.V", charge, "quinn *, quinn fly", nil, "0 stays quinn", "quinn (0,0) 8"},
		"hidden is not within":       {"QX..V", `{"within": "1 square", "move": 2, ` + hit + `}`, "quinn hidden", nil, "none", ""},
		"hidden bars the way":        {"X.Q.V", `{"move": 9, ` + hit + `}`, "quinn hidden", nil, "0 (1,0)", "X (1,0) 3"},
		"hidden is no extra target":  {"QXV", `{"move": 1, "extraTargets": 1, ` + hit + `}`, "quinn hidden", nil, "0 stays vistra", "vistra (2,0) 8"},
		"an area hits the hidden":    {"QXV", area, "quinn hidden", nil, "0 stays quinn vistra", "quinn (0,0) 8 hidden, vistra (2,0) 8"},
		"but is not aimed at them":   {"QX..V", area, "quinn hidden", nil, "none", ""},
		"nor hits beyond its sort":   {"KXV", area, "K hidden", nil, "0 stays vistra", "vistra (2,0) 8"},
		"its own side sees it":       {"XK", `{"targets": "allies", "move": 1, ` + hit + `}`, "K hidden", nil, "0 stays K", "K gone"},
		"a friend sees a hero":       {"XQ", `{"targets": "allies", "move": 1, ` + hit + `}`, "X friend, quinn hidden", nil, "0 stays quinn", "quinn (1,0) 8 hidden"},
		"but not a monster":          {"XK", charge, "X friend, K hidden", nil, "none", ""},
		"absent is no prey":          {"XQ", charge, "quinn absent", nil, "none", ""},
		"absent takes no square":     {"X.QV", charge, "quinn absent", nil, "0 (2,0) vistra", "vistra (3,0) 8, X (2,0) 3"},
		"an area misses the absent":  {"QXV", area, "quinn absent", nil, "0 stays vistra", "vistra (2,0) 8"},
		"a shape misses them too":    {"XQV", `{"shape": ["@xx"], ` + hit + `}`, "quinn absent", nil, "0 stays vistra", "vistra (2,0) 8"},
		"if reads terrain":           {"X", ifWet, "X ?", nil, "0 stays splash", ""},
		"unless":                     {"X", ifWet, "", nil, "0 stays dry", ""},
		"a flyer stays dry":          {"X", ifWet, "X ?, X fly", nil, "0 stays dry", ""},
		"unless reads terrain":       {"X", `{"unless": "wet", "event": "dry"}`, "X ?", nil, "none", ""},
		"a ! is part of a name":      {"X", `{"if": "!asleep", "event": "wake"}`, "", nil, "none", ""},
		"of a condition":             {"X", `{"if": "!asleep", "event": "wake"}`, "X asleep, X !asleep", nil, "0 stays wake", ""},
		"gain, with the attack":      {"XQ", breath, "", nil, "0 stays quinn +spent", "quinn (1,0) 8, X (0,0) 3 spent"},
		"even if it misses":          {"XQ", `{"move": 1, "gain": "spent", "attack": {}}`, "", []int{1}, "0 stays quinn +spent", "X (0,0) 3 spent"},
		"no gain without the attack": {"X..Q", breath, "", nil, "0 (1,0)", "X (1,0) 3"},
		"spent":                      {"XQ", breath, "X spent", nil, "0 stays pant", ""},
		"gain alone needs no prey":   {"X", `{"gain": "wet"}`, "", nil, "0 stays +wet", "X (0,0) 3 wet"},
		"but with a range it does":   {"X..Q", `{"within": "2 squares", "gain": "wet"}`, "", nil, "none", ""},
		"and asks nothing":           {"QXV", `{"within": "2 squares", "gain": "wet"}`, "", nil, "0 stays +wet", "X (1,0) 3 wet"},
		"gain, with a move":          {"X..Q", `{"move": 1, "gain": "wet"}`, "", nil, "0 (1,0) +wet", "X (1,0) 3 wet"},
	} {
		t.Run(name, func(t *testing.T) { c.check(t) })
	}
}

func TestApplyGivesTheGainWhateverBecameOfTheAttacks(t *testing.T) {
	w := stage("XQ", `{"move": 1, "gain": "spent", "attack": {"noRoll": true, "damage": 1}}`, "")
	a := nextPart(nil, w, nil)
	a.Attacks = nil
	OK(t, w.Apply(a))
	Equal(t, stateOf(w, "X"), "(0,0) 3 spent")
}

func TestAnAbsentHeroIsNotOnTheMap(t *testing.T) {
	for _, p := range []monster.Position{at(0, 0), at(1, 0), at(3, 0), at(math.MaxInt32, math.MinInt32)} {
		w := stage("KQV#", "", "quinn absent")
		w.Hero("quinn").Position = p
		w = Reload(w)
		saved := JSON(w)
		Equal(t, fmt.Sprint(Must(w.SpawnPositions(at(1, 0))), Must(w.Reachable("K", 1)), Must(w.Reachable("quinn", 9))), "[(1,0)] [(1,0)] []")
		Equal(t, len(Must(monster.FindAdjacentHeroes(w, "K"))), 0)
		closest, _, err := monster.FindClosestHeroes(w, "K")
		Equal(t, JSON(Must(closest, err)), `["vistra"]`)
		Equal(t, fmt.Sprint(Must(w.Threats("quinn", []monster.Position{at(1, 0)}))), "[{(1,0) [] 0}]")
		Refused(t, Err(w.Path("quinn", at(1, 0))), monster.ErrNoPath, "absent")
		Refused(t, w.Apply(monster.Action{MonsterID: "K", Attacks: []monster.AttackResult{{TargetID: "quinn", Damage: 1}}}), monster.ErrStaleAction, "absent")
		Equal(t, JSON(w), saved)

		w.Hero("quinn").Absent = false
		Equal(t, w.Validate() == nil, p == at(1, 0))
	}
}

func TestAPlannerTakesInEditsToEffects(t *testing.T) {
	w := stage("X..Q", `{"move": 1}`, "X wet")
	p := Must(monster.NewPlanner(w))
	for _, c := range []struct {
		edit func()
		want string
	}{
		{func() { w.Effects["wet"] = monster.Effect{Move: 1} }, "(2,0)"},
		{func() { w.Monsters[0].Conditions[0] = "stunned" }, "stays"},
		{func() { w.Effects = nil }, "(1,0)"},
		{func() { w.Heroes[0].Absent = true }, "stays"},
		{func() { w.Heroes[0].Absent, w.Effects, w.Monsters[0].Conditions = false, stageEffects, nil }, "(1,0)"},
		{func() { w.Dungeon = Must(w.Dungeon.WithTerrain("*", at(3, 0))) }, "stays"},
		{func() { w.Heroes[0].Movement = monster.Fly }, "(1,0)"},
	} {
		c.edit()
		Must(p.Refresh())
		Equal(t, ending(Must(p.PlanMonsterTurn("X"))), c.want)
	}
}

func TestAPlannerSeesWhatItChanges(t *testing.T) {
	w := stage("XQ*.", `{"within": "3 squares", "attack": {"noRoll": true, "push": 1}}`, "X stunned")
	p := Must(monster.NewPlanner(w))
	for _, want := range []string{"stays", "stays quinn", "stays"} { // stunned, and then Quinn is pushed into hiding
		a := Must(p.ExecuteMonsterTurn(nil, "X"))
		Equal(t, ending(a), want)
		OK(t, p.Apply(a))
		Must(p.EndTurn(nil, "X"))
	}
}

func TestACloneSharesNoMaps(t *testing.T) {
	w := stage("XQ", "", "X slowed, quinn slowed")
	Must(w.EndTurn(nil, "X"))
	Must(w.EndTurn(nil, "quinn"))
	saved, clone := JSON(w), w.Clone()
	Equal(t, JSON(clone), saved)
	kind, _ := w.Bestiary.Kind("own")
	for _, m := range []map[string]int{clone.Heroes[0].Saves, clone.Heroes[0].Elapsed, clone.Monsters[0].Elapsed, kind.Saves} {
		clear(m)
	}
	clear(clone.Effects)
	Equal(t, JSON(w), saved)
}

func TestFiguresMayShareTheirConditionsAndCounts(t *testing.T) {
	w := stage("XQV", `{"move": 1, "attack": {"noRoll": true, "condition": "burning"}}`, "")
	conditions, elapsed := append(make([]string, 0, 4), "slowed", "burning"), map[string]int{"slowed": 1, "burning": 1}
	for _, h := range w.Heroes {
		h.Conditions, h.Elapsed = conditions, elapsed
	}
	playParts(t, w)
	Must(w.EndTurn(nil, "quinn"))
	Equal(t, stateOf(w, "quinn")+", "+stateOf(w, "vistra"), "(1,0) 7 burning:1, (2,0) 9 slowed:1 burning:1")
}
