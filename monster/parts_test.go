package monster_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// inParts makes a tactic of the keys of each of its parts. HIT stands for an attack that
// deals 1 with no roll, and ROLL for one that needs a 10.
func inParts(first string, then ...string) string {
	return strings.NewReplacer("HIT", `"attack": {"noRoll": true, "damage": 1}`, "ROLL", `"attack": {"damage": 1}`).
		Replace(`{` + first + `, "then": [{` + strings.Join(then, "}, {") + `}]}`)
}

func TestTheTurnsOfATacticWithParts(t *testing.T) {
	const bite, ifHit, shove = `"move": 2, HIT`, `"ifHit": true, HIT`, `"move": 2, "attack": {"noRoll": true, "push": 2}`
	for name, c := range map[string]stagedTurn{
		"a bite and two claws":         {"X.Q", inParts(`"move": 2, ROLL`, `ROLL`, `ROLL`), "", []int{10, 9, 10}, "0 (1,0) quinn; 1 stays quinn; 2 stays quinn", "quinn (2,0) 7, X (1,0) 3"},
		"claws out of reach":           {"X...Q", inParts(bite, `HIT`), "", nil, "0 (2,0); none", "X (2,0) 3"},
		"no part without its tactic":   {"X.Q", inParts(`"within": "1 square", HIT`, `"event": "howl"`), "", nil, "none", ""},
		"the parts of a later tactic":  {"XQ", inParts(`"if": "wet", "event": "a"`, `"event": "b"`) + "," + inParts(`"event": "c"`, `"event": "d"`), "", nil, "0 stays c; 1 stays d", ""},
		"parts are skipped":            {"XQ", inParts(bite, `"if": "wet", HIT`, `"hpAtMost": 2, HIT`, `"unless": "prone", HIT`, `"event": "howl"`), "X prone", nil, "0 stays quinn; 4 stays howl", "quinn (1,0) 8"},
		"each sees the last's world":   {"X^.Q", inParts(bite+`, "gain": "wet"`, `"if": "wet", "hpAtMost": 1, HIT`), "", nil, "0 (2,0) quinn +wet; 1 stays quinn", "quinn (3,0) 7, X (2,0) 1 wet"},
		"and its terrain":              {"X.?Q", inParts(bite, `"if": "wet", "event": "splash"`), "", nil, "0 (2,0) quinn; 1 stays splash", "quinn (3,0) 8, X (2,0) 3"},
		"a bite exposes to the claw":   {"XQ", inParts(`"move": 1, "attack": {"noRoll": true, "condition": "prone"}`, `ROLL`), "", []int{1, 10}, "0 stays quinn; 1 stays quinn", "quinn (1,0) 8 prone"},
		"a shove puts it out of reach": {"XQ..", inParts(shove, `HIT`), "", nil, "0 stays quinn; none", "quinn (3,0) 9"},
		"a part moves after it":        {"XQ..", inParts(shove, bite), "", nil, "0 stays quinn; 1 (2,0) quinn", "quinn (3,0) 8, X (2,0) 3"},
		"each move is slowed":          {"X.....Q", inParts(`"move": 3`, `"move": 4`), "X slowed", nil, "0 (1,0); 1 (3,0)", "X (3,0) 3 slowed"},
		"a square for both parts":      {"X...Q", inParts(`"move": 9, "reach": 3, HIT`, `"within": "1 square", HIT`), "", nil, "0 (3,0) quinn; 1 stays quinn", "quinn (4,0) 7, X (3,0) 3"},

		"it has its tactic's targets": {"QXK", inParts(`"targets": "allies", `+bite, `HIT`), "K 5", nil, "0 stays K; 1 stays K", "K (2,0) 3"},
		"unless it has its own":       {"QXK", inParts(`"targets": "allies", `+bite, `"targets": "heroes", HIT`), "K 5", nil, "0 stays K; 1 stays quinn", "quinn (0,0) 8, K (2,0) 4"},
		"it has its tactic's reach":   {"X..Q", inParts(`"within": "9 squares", "reach": 3, `+bite, `HIT`), "", nil, "0 stays quinn; 1 stays quinn", "quinn (3,0) 7"},
		"and not a mover's within":    {"X...Q", inParts(`"within": "9 squares", `+bite, `HIT`), "", nil, "0 (2,0); none", "X (2,0) 3"},
		"but a stander's":             {"X..Q", inParts(`"within": "1 tile", HIT`, `HIT`), "", nil, "0 stays quinn; 1 stays quinn", "quinn (3,0) 7"},
		"it has its tactic's sight":   {"X.Q/.##/V##", inParts(`"within": "9 squares", "sight": true, "prefer": ["weakest"], HIT`, `HIT`), "quinn 1", nil, "0 stays quinn; 1 stays vistra", "quinn (2,0) 0, vistra (0,2) 8"},
		"and so not round a corner":   {"X.Q/.##/..V", inParts(`"within": "9 squares", "sight": true, HIT`, `HIT`), "quinn 1", nil, "0 stays quinn; none", "quinn (2,0) 0"},
		"but not with its own range":  {"X.Q/.##/..V", inParts(`"within": "9 squares", "sight": true, HIT`, `"within": "9 squares", HIT`), "quinn 1", nil, "0 stays quinn; 1 stays vistra", "quinn (2,0) 0, vistra (2,2) 8"},
		"nor the reach, with a move":  {"X..Q", inParts(`"reach": 3, `+bite, `"move": 1, HIT`), "", nil, "0 stays quinn; 1 (1,0)", "quinn (3,0) 8, X (1,0) 3"},
		"nor with a shape":            {"X.Q", inParts(`"reach": 3, `+bite, `"shape": ["@x"], HIT`), "", nil, "0 stays quinn; none", "quinn (2,0) 8"},

		"it keeps the last target":      {"QXV", inParts(bite, `HIT`, `HIT`), "", nil, "0 [quinn vistra] stays vistra; 1 stays vistra; 2 stays vistra", "vistra (2,0) 6"},
		"only among those that tie":     {"QXV", inParts(bite, `"prefer": ["strongest"], HIT`), "", nil, "0 [quinn vistra] stays vistra; 1 stays quinn", "quinn (0,0) 8, vistra (2,0) 8"},
		"it asks once that has fallen":  {"HQ/XV", inParts(bite, `HIT`), "vistra 1", nil, "0 [haskan quinn vistra] stays vistra; 1 [haskan quinn] stays quinn", "quinn (1,0) 8, vistra (1,1) 0"},
		"or the last action had none":   {"QXV", inParts(bite, `"event": "howl"`, `HIT`), "", nil, "0 [quinn vistra] stays vistra; 1 stays howl; 2 [quinn vistra] stays vistra", "vistra (2,0) 7"},
		"an area still hits them all":   {"QXV", inParts(bite, `"within": "1 square", "area": true, HIT`), "", nil, "0 [quinn vistra] stays vistra; 1 stays quinn vistra", "quinn (0,0) 8, vistra (2,0) 7"},
		"if hit":                        {"XQ", inParts(`"move": 1, ROLL`, ifHit), "", []int{10}, "0 stays quinn; 1 stays quinn", "quinn (1,0) 7"},
		"not after a miss":              {"XQ", inParts(`"move": 1, "attack": {"missDamage": 1}`, ifHit, `HIT`), "", []int{9}, "0 stays quinn; 2 stays quinn", "quinn (1,0) 7"},
		"not after a skipped part":      {"XQ", inParts(bite, `"if": "wet", HIT`, ifHit), "", nil, "0 stays quinn; none", "quinn (1,0) 8"},
		"not after a skipped if hit":    {"XQ", inParts(bite, `"if": "wet", `+ifHit, ifHit), "", nil, "0 stays quinn; none", "quinn (1,0) 8"},
		"not on the fallen":             {"XQ", inParts(bite, ifHit), "quinn 1", nil, "0 stays quinn; none", "quinn (1,0) 0"},
		"a chain of them":               {"XQ", inParts(bite, `"ifHit": true, ROLL`, `"ifHit": true, ROLL`, ifHit), "", []int{10, 9}, "0 stays quinn; 1 stays quinn; 2 stays quinn; none", "quinn (1,0) 7"},
		"wherever it is, hidden or not": {"XQ.*", inParts(shove, ifHit), "", nil, "0 stays quinn; 1 stays quinn", "quinn (3,0) 8"},
		"each that was hit": {
			"HQ/XV", inParts(`"within": "1 square", "area": true, ROLL`, ifHit+`, "gain": "wet", "event": "howl"`), "", []int{10, 9, 10},
			"0 stays haskan quinn vistra; 1 stays haskan vistra howl +wet", "haskan (0,0) 7, vistra (1,1) 7, X (0,1) 3 wet",
		},
		"it keeps the target, though missed": {
			"QXV", inParts(`"move": 1, "extraTargets": 1, ROLL`, ifHit, `HIT`), "", []int{9, 10},
			"0 [quinn vistra] stays vistra quinn; 1 stays quinn; 2 stays vistra", "quinn (0,0) 7, vistra (2,0) 8",
		},

		"it does not walk to its death": {"X^.Q", inParts(bite, `"event": "howl"`), "X 2", nil, "none", ""},
		"it stops when it is stunned":   {"XQ", inParts(bite+`, "gain": "stunned"`, ifHit, `"event": "howl"`), "", nil, "0 stays quinn +stunned; none", "quinn (1,0) 8, X (0,0) 3 stunned"},
	} {
		t.Run(name, func(t *testing.T) { c.check(t) })
	}
}

func TestPartAndMore(t *testing.T) {
	w := stage("XQ", `{"if": "wet"},`+inParts(`"move": 1, HIT`, `"if": "wet", HIT`, `HIT`, `HIT`), "")
	p := Must(monster.NewPlanner(w))
	a := Must(p.ExecuteMonsterTurn(nil, "X"))
	Equal(t, Must(monster.PlanMonsterTurn(w, "X")).More, true)
	for _, want := range []string{"attack 1 0 true", "attack 1 2 true", "attack 1 3 false", "none -1 0 false"} {
		Equal(t, fmt.Sprintf("%s %d %d %v", a.Type, a.Tactic, a.Part, a.More), want)
		OK(t, p.Apply(a))
		next := Must(p.ContinueMonsterTurn(nil, a))
		Equal(t, JSON(nextPart(nil, w, Reload(&a))), JSON(next))
		a = next
	}
}

func TestAnIfHitPartDropsAFallenTarget(t *testing.T) {
	w := stage("QX.V", inParts(`"within": "2 squares", "extraTargets": 1, HIT`, `"ifHit": true, HIT`), "quinn 1")
	first := nextPart(nil, w, nil)
	OK(t, w.Apply(first))
	second := nextPart(nil, w, &first)
	Equal(t, fmt.Sprintf("%q %q %s", first.TargetID, second.TargetID, ending(second)), `"quinn" "" stays vistra`)
}

func TestATurnGoesOnFromWhatTheHostHasChanged(t *testing.T) {
	for name, c := range map[string]struct {
		edit func(*monster.World, *monster.Action)
		want int // the next part, or 0 for none
	}{
		"nothing":       {func(*monster.World, *monster.Action) {}, 1},
		"a parry":       {func(_ *monster.World, a *monster.Action) { a.Attacks[0].IsHit = false }, 2},
		"no more":       {func(_ *monster.World, a *monster.Action) { a.More = false }, 0},
		"no tactic":     {func(_ *monster.World, a *monster.Action) { a.Tactic = -1 }, 0},
		"it sleeps":     {func(w *monster.World, _ *monster.Action) { w.Monsters[0].Inactive = true }, 0},
		"it is stunned": {func(w *monster.World, _ *monster.Action) { w.Monsters[0].Conditions = []string{"stunned"} }, 0},
		"it has gone":   {func(w *monster.World, _ *monster.Action) { w.Monsters = nil }, 0},
		"its prey went": {func(w *monster.World, _ *monster.Action) { w.Heroes = nil }, 2},
		"or is absent":  {func(w *monster.World, _ *monster.Action) { w.Heroes[0].Absent = true }, 2},
	} {
		w := stage("XQ", inParts(`"move": 1, HIT`, `"ifHit": true, HIT`, `"event": "howl"`), "")
		a := nextPart(nil, w, nil)
		OK(t, w.Apply(a))
		c.edit(w, &a)
		next := nextPart(nil, w, &a)
		Equal(t, fmt.Sprint(name, next.Part, next.Tactic < 0), fmt.Sprint(name, c.want, c.want == 0))
	}
}

func TestContinueMonsterTurnRefusesWhatDoesNotFit(t *testing.T) {
	w := stage("QXV", inParts(`"event": "howl"`, `"within": "1 square", ROLL`), "")
	first, noDice := nextPart(nil, w, nil), rng.NewScript()
	tie := nextPart(noDice, w, &first)
	Equal(t, fmt.Sprint(tie.Part, " ", summary(tie)), "1 choose-adjacent-target attack [quinn vistra]")
	Refused(t, Err(monster.ContinueMonsterTurn(noDice, w, tie)), monster.ErrStaleAction, "needs a choice")
	Refused(t, Err(monster.ContinueMonsterTurn(noDice, w, first, target("haskan"))), monster.ErrInvalidChoice, "haskan")
	Refused(t, Err(monster.ContinueMonsterTurn(noDice, w, first, target("quinn"), target("quinn"))), monster.ErrInvalidChoice, "no tie left")
	for _, last := range []monster.Action{{Tactic: 1}, {Tactic: -2}, {Part: 2}, {Part: -1}} {
		last.MonsterID, last.More = "X", true
		Refused(t, Err(monster.ContinueMonsterTurn(noDice, w, last)), monster.ErrStaleAction, fmt.Sprintf("part %d of a tactic %d", last.Part, last.Tactic))
	}
	Refused(t, Err(monster.ContinueMonsterTurn(noDice, w, monster.Action{MonsterID: "quinn", More: true})), monster.ErrStaleAction, "quinn")
}

func TestABestiaryKeepsItsOwnParts(t *testing.T) {
	kind := monster.Kind{ID: "k", HP: 1, Saves: map[string]int{"dex": 1}, Tactics: []monster.Tactic{
		{Move: 1, Then: []monster.Tactic{{Attack: strike(1), Prefer: []monster.Preference{monster.PreferWeakest}}}},
	}}
	b := Must(monster.NewBestiary(kind))
	saved := JSON(b)
	for _, k := range []monster.Kind{kind, b.Kinds()[0]} {
		part := &k.Tactics[0].Then[0]
		k.Saves["dex"], part.Move, part.Attack.Bonus, part.Prefer[0] = 9, 9, 9, monster.PreferClosest
	}
	Equal(t, JSON(b), saved)
	Equal(t, strings.Contains(saved, "within"), false) // what a part takes from its tactic is not written into it
}
