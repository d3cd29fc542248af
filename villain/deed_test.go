package villain_test

import (
	"fmt"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

func TestAHerosMove(t *testing.T) {
	// The way over the top takes one more move than that along the middle.
	loop := func(top, middle string) string { return "." + top + "./.###./A" + middle + "./##a##" }
	guard := cardsOf{"a": onLeave(`"damage": 2`)}
	tellWithEffects(t, map[string]story{
		"speed is for the whole turn": {rows: "A.~...", script: "moves A; move A 2,0; moves A; move A 1,0; moves A; phase; moves A", want: "5 moves; A to (2,0); 2 moves; A to (1,0); 1 moves | 5 moves"},
		"effects count":               {rows: "A....", script: "give A slowed; moves A; move A 2,0; give A rooted; moves A", want: "3 moves; A to (2,0); 0 moves"},
		"a push costs nothing":        {rows: "aB..#A", cards: cardsOf{"a": surely(`"push": 2`)}, script: "phase; moves B", want: "a hits B; B pushed to (3,0) | 5 moves"},
		"out of turn, it is spent":    {rows: "AB..", script: "move B 3,0; phase; moves B; phase; moves B", want: "B to (3,0) | 3 moves | 5 moves"},
		"a power's steps are too":     {rows: "A..a", cards: cardsOf{"A": goesForTheWeakest}, script: "auto A; moves A", want: "A to (2,0); A hits a 1; 3 moves"},
		"only those that were taken":  {rows: "A...../##a###", cards: cardsOf{"a": onLeave(`"condition": "slowed"`)}, script: "move A 5,0; moves A", want: "A to (3,0); leave: a hits A +slowed; 0 moves"},
		"the fewest moves":            {rows: loop("...", "..."), script: "move A 4,1; moves A", want: "A to (4,1); 1 moves"},
		"fewer reactions come first":  {rows: loop("...", "..."), cards: guard, script: "move A 4,1; moves A", want: "A to (4,1); 0 moves"},
		"but less damage before that": {rows: loop(".^.", "..."), cards: guard, script: "move A 4,1", want: "A to (3,2); leave: a hits A 2; A to (4,1)"},
		"a hidden foe is not avoided": {rows: loop("...", "..."), cards: guard, script: "give a unseen; move A 4,1", want: "A to (3,2); leave: a hits A 2; A to (4,1)"},
		"only within its moves":       {rows: loop(".~.", ".^."), script: "move A 4,1", want: "A to (4,1); A hurt 2"},
	})
}

func TestAHerosPowers(t *testing.T) {
	tellWithEffects(t, map[string]story{
		"all of the tactic": {rows: "aAb", script: "use A 0,0; show A", want: "A hits a 1; A hits b 1; A shouts; A hits a 2; A hits b 2; A has 10 at (1,0) [spent]",
			cards: cardsOf{"A": follows(adjacent + `"extraTargets": 1, "gain": "spent", "event": "shouts", ` + hitsFor(1) + `, "then": [{"ifHit": true, ` + hitsFor(2) + `}]`)}},
		"the aim, whatever it prefers": {rows: "aAb", cards: cardsOf{"A": goesForTheWeakest}, script: "hp a 1; use A 2,0", want: "A hits b 1"},
		"a later part may move":        {rows: "aA...", cards: cardsOf{"A": follows(adjacent + hitsFor(1) + `, "then": [{"move": 2, "flee": 9}]`)}, script: "use A 0,0", want: "A hits a 1; A to (3,0)"},
		"through its friends":          {rows: "ABCa", cards: cardsOf{"A": follows(`"shape": ["line 3"], "friendlyFire": true, ` + hitsFor(1))}, script: "auto A; turn; use A 1,0", want: "turn 1 [A]; A hits B 1; A hits C 1; A hits a 1"},
		"one with no target":           {rows: "A", cards: cardsOf{"A": follows(`"gain": "mighty"`)}, script: "use A 0,0; show A", want: "A has 10 at (0,0) [mighty]"},
		"the first that it can follow": {rows: "A.a", cards: cardsOf{"A": follows(adjacent+hitsFor(3), `"move": 1, `+hitsFor(1))}, script: "auto A; auto A", want: "A to (1,0); A hits a 1; A hits a 3"},
		"it ends no turn":              {rows: "A", cards: cardsOf{"A": both(follows(`"event": "waves"`), traitsOf(`"hurt": 1`))}, script: "auto A; turn; phase", want: "A waves; turn 1 [A]; A ends 1"},
		"rolled, with a riposte": {rows: "Aa^", cards: cardsOf{"A": rollsFor(`"dice": "d4", "push": 1`), "a": both(`"hp": 5`, reacts(`"on": "miss", "attack": {"damage": 3}`))},
			script: "use A 1,0; use A 1,0", rolls: []int{2, 11, 11, 3}, want: "A misses a; miss: a hits A 3; A hits a 3; a pushed to (2,0) 2"},
	})
}

func TestAimsHonourATacticsTerms(t *testing.T) {
	w := story{rows: "aAB"}.world()
	w.Hero("A").HP, w.Hero("A").Conditions, w.Hero("B").HP = 5, []string{"spent"}, 1
	for keys, want := range map[string]string{
		adjacent + `"if": "spent", ` + hitsFor(1):     "[{(0,0) [] [a]}]",
		adjacent + `"if": "angry", ` + hitsFor(1):     "[]",
		adjacent + `"unless": "spent", ` + hitsFor(1): "[]",
		adjacent + `"hpAtMost": 5, ` + hitsFor(1):     "[{(0,0) [] [a]}]",
		adjacent + `"hpAtMost": 4, ` + hitsFor(1):     "[]",
		adjacent + `"aid": {"heal": "1"}`:             "[{(1,0) [] [A]} {(2,0) [] [B]}]",
		`"summon": "a", "unless": "spent"`:            "[]",
		`"event": "waves"`:                            "[{(1,0) [] []}]",
	} {
		if got := fmt.Sprint(Must(w.Aims("A", *Load[monster.Tactic]("{" + keys + "}")))); got != want {
			t.Errorf("%s: got %s, want %s", keys, got, want)
		}
	}
}

func TestARefusedDeedChangesNothing(t *testing.T) {
	s := story{rows: "aA......#./BC########", cards: cardsOf{"A": surely(`"damage": 1`)}, effects: reactionEffects}
	power, aim := s.begin(t, "").aim("A", "0,0")
	for name, c := range map[string]struct {
		script, id string
		want       error
	}{
		"unknown":       {"", "Z", monster.ErrUnknownFigure},
		"a monster":     {"", "a", monster.ErrUnknownFigure},
		"stunned":       {"give A dazed", "A", monster.ErrStaleAction},
		"downed":        {"hp A 0", "A", monster.ErrStaleAction},
		"absent":        {"leave A", "A", monster.ErrStaleAction},
		"too late":      {"start", "A", villain.ErrWrongPhase},
		"in a question": {"put C 4,0; spawn a 4,0; next", "A", villain.ErrPaused},
	} {
		t.Run(name, func(t *testing.T) {
			g := s.begin(t, "").do(c.script).Game
			saved := JSON(g)
			for _, err := range []error{g.Move(c.id, at(2, 0), 5), g.Use(c.id, power, aim), g.Auto(c.id), Err(g.UseOdds(c.id, power, aim))} {
				Refused(t, err, c.want)
			}
			Equal(t, JSON(g), saved)
		})
	}

	g := s.begin(t, "").Game
	saved := JSON(g)
	for _, to := range []monster.Position{at(7, 0), at(8, 0), at(9, 0), at(0, 0), at(0, 1), at(-1<<31, 1<<31-1)} {
		Refused(t, g.Move("A", to, 5), monster.ErrNoPath)
	}
	Refused(t, g.Move("A", at(2, 0), -1), monster.ErrNoPath, "-1")
	Refused(t, g.Move("A", at(2, 0), monster.MaxSteps+1), monster.ErrTooLarge)
	Refused(t, g.Use("A", power, monster.Aim{At: at(2, 0), TargetIDs: []string{"a"}}), monster.ErrInvalidChoice, "(2,0)")
	Refused(t, g.Use("A", monster.Tactic{Move: -1}, aim), monster.ErrInvalidKind)
	Refused(t, g.Use("A", monster.Tactic{Summon: "z"}, monster.Aim{At: at(1, 0)}), monster.ErrInvalidKind, `"z"`)
	ahead := []monster.Position{at(0, 0)}
	Refused(t, g.Use("A", monster.Tactic{Shape: []string{"line 1"}, Lay: "z"}, monster.Aim{Squares: ahead}), monster.ErrInvalidKind, `"z"`)
	Equal(t, g.MovesLeft("Z", 5)+g.MovesLeft("a", 5)+g.MovesLeft("A", -3)+new(villain.Game).MovesLeft("A", 5), 0)
	Equal(t, JSON(g), saved)
}

func TestOneDeedWaitsForRun(t *testing.T) {
	p := story{rows: "aA..B", cards: cardsOf{"A": surely(`"damage": 1`)}}.begin(t, "")
	OK(t, p.StartExplorationPhase())
	power, aim := p.aim("A", "0,0")
	world := JSON(p.World())
	aim.TargetIDs = []string{"B"} // an aim is known by its squares
	OK(t, p.Use("A", power, aim))
	Equal(t, JSON(p.World()), world)
	power.Attack.Damage = 7 // the game has a copy

	for _, p.Game = range []*villain.Game{Reload(p.Game), p.Clone(), p.Game} {
		for _, err := range []error{p.Move("B", at(3, 0), 5), p.Auto("A"), p.Use("A", power, aim), p.StartVillainPhase()} {
			Refused(t, err, villain.ErrPaused, "deed")
		}
		Equal(t, p.do("run; move B 3,0").told(), "A hits a 1; B to (3,0)")
	}
}

func TestADeedThatAnEditHasOvertakenLocksNothing(t *testing.T) {
	for edit, want := range map[string]string{"hp A 0": "-", "leave A": "-", "give A dazed": "-", "put A 4,0": "-", "put a 3,0": "A to (2,0)"} {
		p := story{rows: "aA...", effects: reactionEffects}.begin(t, "")
		OK(t, p.Move("A", at(3, 0), 5))
		Equal(t, edit+": "+p.do(edit+"; run; phase").told(), edit+": "+want)
	}
}

func TestATieOfAPowerMayBeUndone(t *testing.T) {
	p := story{rows: "aAb/.c.", cards: cardsOf{"A": follows(adjacent + `"extraTargets": 1, ` + hitsFor(1))}}.begin(t, "")
	power, aim := p.aim("A", "2,0")
	OK(t, p.Use("A", power, aim))
	for range 2 {
		d := pending(p.do("next").Game)
		Equal(t, fmt.Sprint(d.Type, " ", d.Options), "choose-extra-target [a c]")
		OK(t, p.CancelMonsterDecision())
	}
	pick(t, p.do("next").Game, "c")
	Equal(t, p.do("run").told(), "A hits b 1; A hits c 1")
}

func TestAHerosDeedHasTiesAndHolds(t *testing.T) {
	p := story{rows: "aBb#A", cards: cardsOf{"B": surely(`"damage": 1`)}}.begin(t, villain.HoldAttacks)
	OK(t, p.Auto("B"))
	d := pending(p.do("next").Game)
	Equal(t, fmt.Sprintln(d.MonsterID, d.ControllerID, d.Options), "B B [a b]\n")
	pick(t, p.Game, "b")
	id, a := held(p.do("next").Game)
	Refused(t, p.StartVillainPhase(), villain.ErrPaused)
	a.Attacks[0].Damage = 4
	p.note(Must(p.Resolve(id, a)))
	Equal(t, p.do("run; phase").told(), "B hits b 4")
}
