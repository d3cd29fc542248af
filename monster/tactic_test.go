package monster_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// endings returns the action that each sequence of answers leads to, unrolled.
func endings(w *monster.World, id string, answers ...monster.Choice) (all []monster.Action) {
	a := Must(monster.PlanMonsterTurn(w, id, answers...))
	if a.Decision == nil {
		return []monster.Action{a}
	}
	for _, option := range a.Decision.Options {
		all = append(all, endings(w, id, append(answers, option)...)...)
	}
	return all
}

// ending is where an action ends, whom it attacks, and its event.
func ending(a monster.Action) string {
	words := []string{"stays"}
	if len(a.Path) > 0 {
		words[0] = a.Path[len(a.Path)-1].String()
	}
	words = append(words, each(a.Attacks, func(r monster.AttackResult) string { return r.TargetID })...)
	return strings.TrimSpace(strings.Join(append(words, a.Event), " "))
}

func TestCards(t *testing.T) {
	hit, easiest := strike(0), []monster.Preference{monster.PreferEasiest}
	one := func(t monster.Tactic) monster.Kind { return monster.Kind{Tactics: []monster.Tactic{t}} }
	moving := func(m monster.Movement, move int) monster.Kind {
		return monster.Kind{Movement: m, Tactics: []monster.Tactic{{Move: move, Attack: hit}}}
	}
	archer := func(n int) monster.Kind {
		return one(monster.Tactic{Within: monster.Squares(n), Sight: true, Attack: hit})
	}
	for name, c := range map[string]struct {
		text string
		kind monster.Kind
		want string
	}{
		"no shot round a corner":     {".../X#Q/.#.", archer(2), "stays"},
		"no shot along a wall":       {"#####Q#/X......", archer(9), "stays"},
		"nor the other way":          {"#####X#/Q......", archer(9), "stays"},
		"a shot over an obstacle":    {"X.%Q", archer(4), "stays quinn"},
		"prey that it can get to":    {"V....X.%Q", moving("", 4), "(1,0) vistra"},
		"round a trap":               {"X.^.Q/#...#", moving("", 6), "(3,0) quinn; (3,1) quinn"},
		"over a trap":                {"X.^.Q", moving("", 6), "(3,0) quinn"},
		"lava would kill it":         {"X.!.Q", moving("", 6), "stays"},
		"a mire too deep":            {"Xm.Q", moving("", 4), "stays"},
		"the patient wait before it": {"X.m.Q", one(monster.Tactic{Move: 4, Flank: true, Patient: true, Attack: hit}), "(1,0)"},
		"a flyer over a chasm":       {"XV%%Q", monster.Kind{Movement: monster.Fly, Tactics: []monster.Tactic{{Move: 3, Attack: hit, Prefer: []monster.Preference{"weakest"}}}}, "(3,0) quinn"},
		"a jump":                     {"X%!.Q", moving(monster.Jump, 3), "(3,0) quinn"},
		"a gap too wide":             {"X.%%%.Q", moving(monster.Jump, 3), "(1,0)"},

		"past a friend":             {"QKX...V", one(monster.Tactic{Move: 4, Flank: true, Prefer: easiest, Attack: hit}), "(5,0) vistra"},
		"past a downed hero":        {"HqX...V", one(monster.Tactic{Move: 4, Flank: true, Prefer: easiest, Attack: hit}), "(5,0) vistra"},
		"or it waits":               {"QKX...V", moving("", 4), "stays"},
		"keeps away":                {"....XQ", one(monster.Tactic{Move: 4, Keep: 3, Attack: hit}), "(2,0) quinn"},
		"flees from all":            {"Q.X.....V", one(monster.Tactic{Move: 4, Keep: 99, ExtraTargets: 99}), "stays"},
		"flees":                     {"QV.X.....", one(monster.Tactic{Move: 4, Keep: 99, ExtraTargets: 99}), "(7,0)"},
		"two of three":              {"HXQ/.V.", one(monster.Tactic{Within: monster.Squares(1), Prefer: []monster.Preference{"weakest"}, ExtraTargets: 1, Attack: hit}), "stays haskan quinn; stays haskan vistra"},
		"a breath":                  {"X..QV.H", one(monster.Tactic{Move: 4, Shape: []string{"@xxx"}, Attack: hit}), "(1,0) quinn vistra"},
		"a standing breath":         {"V/Q/X/H", one(monster.Tactic{Shape: []string{"@xx"}, Attack: hit}), "stays haskan; stays quinn vistra"},
		"a blast":                   {"X.Q.V", one(monster.Tactic{Within: monster.Squares(2), Shape: []string{"x.x"}, Attack: hit}), "stays quinn vistra"},
		"a tile's landing":          {"X....._..Q", one(monster.Tactic{MoveTiles: 1, Attack: hit}), "(6,0)"},
		"or any of its floor":       {"X....Q.", one(monster.Tactic{MoveTiles: 5, Attack: hit}), "(4,0) quinn"},
		"a sealed room's hero":      {"X.Q#V", one(monster.Tactic{MoveTiles: 1, Shape: []string{"@.x.x"}, Attack: hit}), "stays quinn vistra"},
		"an ally that it must pass": {"XBM.K", one(monster.Tactic{Targets: monster.TargetAllies, Move: 3, Flank: true, Prefer: []monster.Preference{"farthest"}, ExtraTargets: 1, Attack: hit}), "(3,0) K"},
		"unhurt":                    {"X.Q", monster.Kind{Tactics: []monster.Tactic{{HPAtMost: 2, Event: "flee"}, {If: "angry", Event: "roar"}, {HPAtMost: 3, Event: "nap"}}}, "stays nap"},
		"a healer":                  {"QX..K", one(monster.Tactic{Targets: monster.TargetAllies, Move: 3, Event: "heal"}), "(3,0) heal"},
		"an ally of heroes":         {"XQ.K", monster.Kind{Faction: "heroes", Tactics: moving("", 4).Tactics}, "(2,0) K"},
		"a third side":              {"KXQ", monster.Kind{Faction: "orcs", Tactics: []monster.Tactic{{Targets: monster.TargetFoes, Move: 1, Attack: hit}}}, "stays quinn; stays K"},

		"no jump onto its prey":     {"V....X.%Q", moving(monster.Jump, 4), "(1,0) vistra"},
		"a foe bars a tile move":    {"XV...._..Q", one(monster.Tactic{MoveTiles: 1, Prefer: []monster.Preference{"farthest"}, Attack: hit}), "stays"},
		"the long way to keep away": {".X.K..Q.../.########./..........", one(monster.Tactic{Move: 1, Flank: true, Keep: 3, Attack: hit}), "(0,1)"},
		"closer but not within":     {"V..XQ", one(monster.Tactic{Within: monster.Tiles(0), Shape: []string{"@x.x"}, Attack: hit}), "stays vistra"},
		"no blast out of reach":     {"X%Q/%%V", one(monster.Tactic{Move: 1, Shape: []string{"xx"}, Attack: hit}), "stays quinn; stays vistra"},
		"a mirrored shape":          {"X../..Q", one(monster.Tactic{Shape: []string{"..x", "@.."}, Attack: hit}), "stays quinn"},
		"a breath through a wall":   {"X..#Q", one(monster.Tactic{Move: 3, Shape: []string{"@.x"}, Attack: hit}), "(2,0) quinn"},
		"a guard wakes":             {"X.Q", one(monster.Tactic{Within: monster.Squares(2), Event: "wake"}), "stays wake"},
		"or sleeps on":              {"X..Q", one(monster.Tactic{Within: monster.Squares(2), Event: "wake"}), "stays"},
	} {
		t.Run(name, func(t *testing.T) {
			w := worldWith(monster.DungeonConfig{Terrain: legend}, c.text, c.kind)
			Equal(t, strings.Join(each(endings(w, "X"), ending), "; "), c.want)
		})
	}
}

func TestApplyDealsTheHazardsOnAPath(t *testing.T) {
	path, hit := []position{at(1, 0), at(2, 0), at(1, 0)}, []monster.AttackResult{{TargetID: "quinn", Damage: 1}}
	for movement, want := range map[monster.Movement]string{monster.Walk: "0 8 0", monster.Jump: "2 7 1", monster.Fly: "3 7 1"} {
		w := worldWith(monster.DungeonConfig{Terrain: legend}, "X^^Q", monster.Kind{Movement: movement})
		m := w.Monster("X")
		OK(t, w.Apply(monster.Action{MonsterID: "X", Path: path, Attacks: hit}))
		Equal(t, fmt.Sprint(m.HP, w.Hero("quinn").HP, len(w.Monsters)), want)
	}
}

func TestApplyKnowsEachMovement(t *testing.T) {
	path := []position{at(1, 0), at(2, 0), at(3, 0), at(4, 0)}
	for movement, want := range map[monster.Movement]string{monster.Walk: "[false false false false]", monster.Jump: "[false true false true]", monster.Fly: "[true true false true]"} {
		w := worldWith(monster.DungeonConfig{Terrain: legend}, "X%.Q.", monster.Kind{Movement: movement})
		Equal(t, fmt.Sprint(each([]int{1, 2, 3, 4}, func(n int) bool { return w.Clone().Apply(monster.Action{MonsterID: "X", Path: path[:n]}) == nil })), want)
		w.Dungeon = Must(w.Dungeon.WithThinWalls(monster.Edge{at(0, 0), at(1, 0)}))
		Refused(t, w.Apply(monster.Action{MonsterID: "X", Path: path[:2]}), monster.ErrStaleAction, "(0,0) to (1,0)")
	}
}

func TestAMonsterThatTargetsItselfIsNotInItsOwnWay(t *testing.T) {
	w := world(".K.Q")
	OK(t, w.Apply(monster.Action{MonsterID: "K", TargetID: "K", Path: []position{at(2, 0), at(1, 0), at(0, 0)}}))
	Equal(t, w.Monster("K").Position, at(0, 0))
}

// With so many allies, a turn looks through the squares near it and not through them.
func TestAHeroIsNoAllyInACrowd(t *testing.T) {
	w := world("QXK"+strings.Repeat(".", 20), monster.Tactic{Targets: monster.TargetAllies, Within: monster.Squares(1), Area: true, Attack: strike(0)})
	for x := range 20 {
		w.Monsters = append(w.Monsters, Must(w.Bestiary.NewMonster("kobold", fmt.Sprint(x), at(x+3, 0))))
	}
	Equal(t, ending(Must(monster.PlanMonsterTurn(w, "X"))), "stays K")
}

// With so many heroes, a turn looks at the nearest first.
func TestATieHoldsInACrowd(t *testing.T) {
	for _, tactic := range []monster.Tactic{
		{MoveTiles: 1, Attack: strike(0)},
		{Move: 1, Reach: 7, Prefer: []monster.Preference{monster.PreferEasiest}, Attack: strike(0)},
	} {
		w := world("V......X.Q"+strings.Repeat(".", 90), tactic)
		for x := range 70 {
			w.Heroes = append(w.Heroes, &monster.Hero{ID: fmt.Sprint(x), HP: 1, MaxHP: 1, Position: at(x+30, 0)})
		}
		Equal(t, fmt.Sprint(slices.Compact(each(endings(w, "X"), func(a monster.Action) string { return a.TargetID }))), "[quinn vistra]")
	}
}

// The search tries a whole hall that sees nothing, and the one post is at full reach.
func TestAnArcherFindsTheOnePostBeyondAHall(t *testing.T) {
	text := "Q%%%%%%%%%%%%%%%%%%%./####################./" + strings.Repeat("...................../", 18) + "X"
	w := worldWith(monster.DungeonConfig{Terrain: legend}, text, monster.Kind{Tactics: []monster.Tactic{{Move: 99, Reach: 20, Sight: true, Attack: strike(0)}}})
	Equal(t, ending(Must(monster.PlanMonsterTurn(w, "X"))), "(20,0) quinn")
}

// There are 68,923,264,410 sets, so this ends only if they are not listed.
func TestTwentyExtraTargetsOfForty(t *testing.T) {
	w := world("X"+strings.Repeat(".", 40), monster.Tactic{Within: monster.Squares(40), ExtraTargets: 20, Attack: strike(0)})
	for x := range 40 {
		w.Heroes = append(w.Heroes, &monster.Hero{ID: fmt.Sprint(x), HP: 1, MaxHP: 1, Position: at(x+1, 0)})
	}
	var answers []monster.Choice
	asked := map[string]bool{}
	for range 20 {
		d := Must(monster.ExecuteMonsterTurn(nil, w, "X", answers...)).Decision
		Equal(t, fmt.Sprintln(d.Prompt() != "", d.Type, len(d.Options), asked[d.ID]), fmt.Sprintln(true, "choose-extra-target", 39-len(answers), false))
		answers, asked[d.ID] = append(answers, d.Options[len(d.Options)-1]), true
	}
	a := Must(monster.ExecuteMonsterTurn(always(9), w, "X", answers...))
	Equal(t, ending(a), "stays 0 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39")
}

func TestEachTargetIsRolledForInTurn(t *testing.T) {
	w := world("Q.XV", monster.Tactic{Within: monster.Squares(2), ExtraTargets: 1, Attack: &monster.Attack{Damage: 1, Dice: formula("d6")}})
	dice := rng.NewScript(18, 4, 17, 2)
	got := each(Must(monster.ExecuteMonsterTurn(dice, w, "X")).Attacks, func(r monster.AttackResult) string { return fmt.Sprintln(r.TargetID, r.Roll, r.TargetAC, r.Damage) })
	Equal(t, strings.Join(got, ""), "vistra 18 18 5\nquinn 17 17 3\n")
}

func TestTacticsThatMakeNoSense(t *testing.T) {
	for tactic, detail := range map[string]string{
		`"moveTiles": 1, "move": 1`:                         `"moveTiles", so it takes no "move"`,
		`"moveTiles": 1, "flank": true`:                     `"flank"`,
		`"moveTiles": 1, "keep": 2`:                         `"keep"`,
		`"area": true, "attack": {}, "moveTiles": 1`:        `"moveTiles"`,
		`"area": true, "attack": {}, "keep": 1`:             `"keep"`,
		`"area": true, "attack": {}, "extraTargets": 1`:     `"extraTargets"`,
		`"area": true, "attack": {}, "shape": ["x"]`:        `"shape"`,
		`"area": true, "attack": {}, "prefer": ["weakest"]`: `"prefer"`,
		`"move": 1, "shape": ["@x@"]`:                       "a second '@'",
		`"move": 1, "shape": ["@.."]`:                       "no 'x'",
		`"move": 1, "shape": [""]`:                          "no 'x'",
		`"move": 1, "shape": ["@x", ".o"]`:                  "'o' in row 2, column 2",
		`"attack": {}, "shape": ["xx"]`:                     `needs a "within"`,
		`"attack": {}, "shape": ["@x"], "extraTargets": 1`:  `needs a "within"`,
		`"prefer": [""]`:                                    `preference ""`,
		`"moveTiles": -1`:                                   "moveTiles -1",
		`"keep": -1`:                                        "keep -1",
		`"hpAtMost": -1`:                                    "hpAtMost -1",
		`"extraTargets": -1`:                                "extraTargets -1",
	} {
		Refused(t, Err(monster.ParseBestiary(ogre(tactic))), monster.ErrInvalidKind, `tactic 2 of kind "ogre"`, detail)
	}
	for tactic, detail := range map[string]string{
		`"prefer": ["nearest"]`:         `"nearest" is not "closest", "farthest"`,
		`"prefer": "weakest"`:           "want a list",
		`"shape": "@xx"`:                "want a list",
		`"attack": {"dice": "2d"}`:      `"2d"`,
		`"attack": {"dice": 6}`:         "want text",
		`"attack": {"damage": "2d6"}`:   `belongs in "dice"`,
		`"Attack": {"DAMAGE": "d4 +1"}`: `belongs in "dice"`,
	} {
		Refused(t, Err(monster.ParseBestiary(ogre(tactic))), monster.ErrInvalidKind, `["ogre"].tactics[1].`, detail, "line 2")
	}
	for detail, k := range map[string]monster.Kind{
		`movement "swim"`:      {Movement: "swim"},
		`"\xff"`:               {Faction: "\xff"},
		`"if" "\xff"`:          {Tactics: []monster.Tactic{{If: "\xff"}}},
		`"event" "\xff"`:       {Tactics: []monster.Tactic{{Event: "\xff"}}},
		`preference "nearest"`: {Tactics: []monster.Tactic{{Prefer: []monster.Preference{"nearest"}}}},
	} {
		k.ID, k.HP = "ogre", 1
		Refused(t, Err(monster.NewBestiary(k)), monster.ErrInvalidKind, `"ogre"`, detail)
	}
}

// ogre returns a bestiary whose second tactic has some keys.
func ogre(keys string) []byte {
	return []byte(`[{"id": "ogre", "ac": 9, "hp": 9, "tactics": [{"move": 1},` + "\n{" + keys + "}]}]")
}

func TestTheLimitsOfATactic(t *testing.T) {
	for most, set := range map[int]func(*monster.Tactic, int){
		monster.MaxPreferences:  func(t *monster.Tactic, n int) { t.Prefer = slices.Repeat([]monster.Preference{"easiest"}, n) },
		monster.MaxShapeSquares: func(t *monster.Tactic, n int) { t.Shape = []string{strings.Repeat("x", n)} },
		monster.MaxFigures:      func(t *monster.Tactic, n int) { t.ExtraTargets = n },
		monster.MaxStat:         func(t *monster.Tactic, n int) { t.HPAtMost = n },
		monster.MaxSteps:        func(t *monster.Tactic, n int) { t.Keep = n },
	} {
		for _, tactic := range []monster.Tactic{{Move: monster.MaxSteps, Attack: strike(0)}, {Move: 1, Flank: true, Sight: true, Reach: monster.MaxSteps, Attack: strike(0)}} {
			set(&tactic, most)
			Equal(t, ending(endings(Reload(world("X.Q", tactic)), "X")[0]) != "stays", true)
			set(&tactic, most+1)
			RefusedAtOnce(t, func() error {
				return Err(monster.NewBestiary(monster.Kind{ID: "k", HP: 1, Tactics: []monster.Tactic{tactic}}))
			}, monster.ErrTooLarge, fmt.Sprint(most+1))
		}
	}
	Equal(t, ending(endings(world("X...Q", monster.Tactic{MoveTiles: monster.MaxSteps}), "X")[0]), "(3,0)")
	Refused(t, Err(monster.NewBestiary(monster.Kind{ID: "k", HP: 1, Tactics: []monster.Tactic{{MoveTiles: math.MaxInt}}})), monster.ErrTooLarge, "moveTiles")
}
