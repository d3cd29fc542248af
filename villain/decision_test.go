package villain_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// In twoTies, K has two heroes to choose from, and then two squares. L is walled off.
const twoTies = `
	.........#.
	Q...K...V#L`

const (
	whichHero   = "? choose-hero-target [quinn vistra]"
	whichSquare = "? choose-move-destination [(7,0) (7,1)]"
)

func pick(t *testing.T, g *villain.Game, targetID string) {
	t.Helper()
	OK(t, g.SelectMonsterTarget(pending(g).ID, targetID))
}

func place(t *testing.T, g *villain.Game, x, y int) {
	t.Helper()
	OK(t, g.SelectMonsterPosition(pending(g).ID, at(x, y)))
}

// atFirstTie and atSecondTie are games on twoTies, paused.
func atFirstTie(t *testing.T) *villain.Game {
	g := started(twoTies)
	Equal(t, run(t, g), "K "+whichHero)
	return g
}

func atSecondTie(t *testing.T) *villain.Game {
	g := atFirstTie(t)
	pick(t, g, "vistra")
	Equal(t, run(t, g), whichSquare)
	return g
}

func TestEachTiePausesAndResumes(t *testing.T) {
	hunter := monster.Tactic{Targets: monster.TargetMonsters, Move: 2}
	for _, c := range []struct {
		text, asks string
		answer     monster.Choice
		then       string
	}{
		{"Q....K....V", "K " + whichHero, monster.Choice{TargetID: "vistra"}, "to (9,0); vistra+5=10; end"},
		{"QKV", "K ? choose-adjacent-target [quinn vistra]", monster.Choice{TargetID: "quinn"}, "quinn+5=8; end"},
		{".......\nK.....Q\n.......", "K ? choose-move-destination [(4,0) (4,1) (4,2)]", monster.Choice{Position: at(4, 2)}, "to (4,2); end"},
		{"K.X.L#Q", "K; L; X ? choose-monster-target [K L]", monster.Choice{TargetID: "L"}, "to (3,0); end"},
	} {
		g := started(c.text, hunter)
		before := JSON(g.World())
		Equal(t, run(t, g), c.asks)
		OK(t, g.Select(pending(g).ID, c.answer))
		Equal(t, g.Paused(), false)
		Equal(t, JSON(g.World()), before)
		Equal(t, run(t, g), c.then)
	}
}

func TestAHeroIsChosenAndThenTheSquareTies(t *testing.T) {
	g := atSecondTie(t)
	want := monster.Decision{
		ID: "decision-2", Type: monster.ChooseMoveDestination, Context: monster.ContextMovement,
		MonsterID: "K", ControllerID: "quinn", TargetID: "vistra",
		Options: []monster.Choice{{Position: at(7, 0)}, {Position: at(7, 1)}},
	}
	pending(g).Options[0].Position.X = 99
	NoDiff(t, cmp.Diff(want, pending(g)))
	place(t, g, 7, 0)
	Equal(t, run(t, g, 13), "to (7,0); vistra+5=9; L; end")
}

func TestBadAnswersChangeNothing(t *testing.T) {
	g := started(".QKV")
	g.World().Monster("K").ControllerID = "vistra"
	OK(t, g.SetOrder([]string{"K"}))
	run(t, g)
	old := pending(g).ID
	pick(t, g, "quinn")
	Refused(t, g.SelectMonsterTarget(old, "vistra"), villain.ErrStaleDecision, "no decision is pending")
	run(t, g)
	OK(t, g.StartVillainPhase())
	run(t, g)
	id, before := pending(g).ID, JSON(g)
	Refused(t, g.SelectMonsterTarget(old, "quinn"), villain.ErrStaleDecision, old, id)
	Refused(t, g.SelectMonsterTarget(id, "haskan"), monster.ErrInvalidChoice, "haskan")
	Refused(t, g.SelectMonsterPosition(id, at(1, 0)), monster.ErrInvalidChoice, "(1,0)")
	Refused(t, g.StartVillainPhase(), villain.ErrPaused, id)
	Refused(t, g.StartExplorationPhase(), villain.ErrPaused)
	Refused(t, g.Spawn("kobold", at(0, 0), ""), villain.ErrPaused)
	Equal(t, JSON(g), before)

	g = started("..K\nQ..")
	g.World().Hero("quinn").Position, g.World().Monster("K").Position = at(1, 1), at(2, 0)
	OK(t, g.Spawn("snake", at(1, 1), ""))
	Equal(t, run(t, g), "? choose-spawn-position [(0,0) (1,0) (0,1) (2,1)]")
	Refused(t, g.SelectMonsterTarget(pending(g).ID, ""), monster.ErrInvalidChoice, "empty")

	g = atSecondTie(t)
	before = JSON(g)
	Refused(t, g.SelectMonsterPosition(pending(g).ID, at(8, 1)), monster.ErrInvalidChoice, "(8,1)")
	Refused(t, g.SelectMonsterTarget(pending(g).ID, "vistra"), monster.ErrInvalidChoice, "vistra")
	Equal(t, JSON(g), before)
}

func TestCancellingAsksAfresh(t *testing.T) {
	g := atSecondTie(t)
	OK(t, g.CancelMonsterDecision())
	Refused(t, g.CancelMonsterDecision(), villain.ErrStaleDecision, "none to cancel")
	Equal(t, run(t, g), whichHero)
	Equal(t, pending(g).ID, "decision-3")
}

func TestWhoDecides(t *testing.T) {
	w := world("H#QKV#L")
	w.Monster("K").ControllerID, w.Monster("L").ControllerID = "vistra", "haskan"
	g := Must(villain.NewGame(w, villain.Config{ActivateSameKind: true}))
	OK(t, g.StartVillainPhase())
	for _, c := range []struct {
		edit func()
		want string
	}{
		{func() {}, "vistra"},
		{func() { g.World().Monster("K").ControllerID = "gone" }, "haskan"},
		{func() { dismiss(g, "haskan") }, "quinn"},
	} {
		c.edit()
		run(t, g)
		Equal(t, pending(g).ID+" "+pending(g).ControllerID, "decision-1 "+c.want)
	}
}

func TestEditsDuringAPause(t *testing.T) {
	for name, c := range map[string]struct {
		edit func(*monster.World)
		want string
		id   string
	}{
		"nothing that matters":  {func(w *monster.World) { w.Hero("vistra").HP = 1 }, whichSquare, "decision-2"},
		"the monster is killed": {func(w *monster.World) { w.Monsters = w.Monsters[1:] }, "L; end", ""},
		"it is stunned":         {func(w *monster.World) { w.Monster("K").Inactive = true }, "L; end", ""},
		"its target leaves":     {func(w *monster.World) { w.Heroes = w.Heroes[:1] }, "? choose-move-destination [(1,0) (1,1)]", "decision-3"},
		"the other hero leaves": {func(w *monster.World) { w.Heroes = w.Heroes[1:] }, whichSquare, "decision-2"},
		"all heroes are downed": {func(w *monster.World) { w.Heroes[0].HP, w.Heroes[1].HP = 0, 0 }, "L; end", ""},
		"the first tie changes": {func(w *monster.World) { w.Hero("quinn").Position = at(0, 0) }, whichHero, "decision-3"},
		"a square is taken":     {func(w *monster.World) { w.Monster("L").Position = at(7, 0) }, "to (7,1); vistra+5=10; L; vistra+5=10; end", ""},
		"another hero has the same squares": {func(w *monster.World) {
			w.Heroes[0].HP, w.Heroes[1].ID = 0, "twin"
		}, whichSquare, "decision-3"},
	} {
		t.Run(name, func(t *testing.T) {
			g := atSecondTie(t)
			c.edit(g.World())
			for _, g := range []*villain.Game{Reload(g), g.Clone(), g} {
				Equal(t, run(t, g), c.want)
				Equal(t, pending(g).ID, c.id)
			}
		})
	}
}

func TestAnAnswerStandsWhileItsQuestionDoes(t *testing.T) {
	g := atSecondTie(t)
	place(t, g, 7, 0)
	dismiss(g, "quinn")
	Equal(t, run(t, g), "to (7,0); vistra+5=10; L; end")

	g = started("Q.K.V#L")
	run(t, g)
	pick(t, g, "vistra")
	dismiss(g, "vistra")
	Equal(t, run(t, g), "to (1,0); quinn+5=8; L; end")
}

func TestADroppedAnswerDoesNotComeBack(t *testing.T) {
	g := started("H.K.Q\n##.##\n##V##")
	Must(g.Run(misses))
	asked, _ := g.PendingDecision()
	OK(t, g.SelectMonsterTarget(asked.ID, "quinn"))
	for _, hp := range []int{0, 1} { // Vistra falls, and gets up again
		g.World().Hero("vistra").HP = hp
		Equal(t, brief(Must(g.Run(misses))), "")
		d, _ := g.PendingDecision()
		Equal(t, len(d.Options), 2+hp)
	}
}

func TestAnAnswerIsNotCarriedToTheNextTurn(t *testing.T) {
	g := started("QKV")
	for range 2 {
		Equal(t, run(t, g), "K ? choose-adjacent-target [quinn vistra]")
		pick(t, g, "quinn")
		Equal(t, run(t, g), "quinn+5=8; end")
		Equal(t, round(g), "")
		OK(t, g.StartVillainPhase())
	}
}

func TestNextGoesOnWhenAResumedMonsterHasNothingToShow(t *testing.T) {
	g := atFirstTie(t)
	Equal(t, brief(Must(g.Next(misses))), "")
	g.World().Monster("K").Inactive = true
	Equal(t, brief(Must(g.Next(misses))), "L")
}

func TestAnInvalidWorldIsRefusedUntilMended(t *testing.T) {
	for detail, spoil := range map[string]func(*monster.World){
		"wall":              func(w *monster.World) { w.Monsters[1].Position = at(9, 0) },
		"HP 0":              func(w *monster.World) { w.Monsters[1].HP = 0 },
		"at least one hero": func(w *monster.World) { w.Heroes = nil },
		"no dungeon":        func(w *monster.World) { w.Dungeon = nil },
	} {
		paused, idle, none := atSecondTie(t), game(twoTies), rng.NewScript()
		before := JSON(paused) + JSON(idle)
		good := paused.World().Clone()
		spoil(paused.World())
		spoil(idle.World())
		for _, err := range []error{
			Err(paused.Run(none)), Err(paused.Next(none)), Err(paused.MarshalJSON()),
			paused.SelectMonsterPosition(pending(paused).ID, at(7, 0)), paused.CancelMonsterDecision(),
			idle.StartExplorationPhase(), idle.StartVillainPhase(), idle.Spawn("kobold", at(0, 0), ""),
		} {
			Refused(t, err, monster.ErrInvalidWorld, detail)
		}
		*paused.World(), *idle.World() = *good, *good
		Equal(t, JSON(paused)+JSON(idle), before)
		place(t, paused, 7, 1)
		Equal(t, run(t, paused), "to (7,1); vistra+5=10; L; end")
	}
}

func TestRunWith(t *testing.T) {
	Equal(t, brief(Must(started(twoTies).RunWith(misses, villain.FirstOption))), "K; to (1,0); quinn+5=8; L; end")

	g := started(twoTies)
	onlySquares := func(d monster.Decision) (monster.Choice, bool) {
		NoDiff(t, cmp.Diff(pending(g), d))
		last := d.Options[1]
		clear(d.Options)
		return last, d.Type == monster.ChooseMoveDestination
	}
	Equal(t, brief(Must(g.RunWith(misses, onlySquares))), "K")
	pick(t, g, "vistra")
	Equal(t, brief(Must(g.RunWith(misses, onlySquares))), "to (7,1); vistra+5=10; L; end")

	_, ok := villain.FirstOption(monster.Decision{})
	Equal(t, ok, false)
}

func TestAChooserMayLookAhead(t *testing.T) {
	g := started(twoTies)
	steps := Must(g.RunWith(misses, func(d monster.Decision) (monster.Choice, bool) {
		trial := g.Clone()
		OK(t, trial.Select(d.ID, d.Options[0]))
		Mentions(t, brief(Must(trial.RunWith(misses, villain.FirstOption))), "L; end")
		return d.Options[1], true
	}))
	Equal(t, brief(steps), "K; to (7,1); vistra+5=10; L; end")
}

func TestAWrongChooserLeavesTheGamePaused(t *testing.T) {
	g := started("Q.K#HLV")
	steps, err := g.RunWith(rng.NewScript(20), func(monster.Decision) (monster.Choice, bool) { return monster.Choice{TargetID: "nobody"}, true })
	Refused(t, err, monster.ErrInvalidChoice, "nobody")
	Equal(t, brief(steps), "K; to (1,0); quinn+5=7; L")
	pick(t, g, "haskan")
	Equal(t, run(t, g), "haskan+5=6; end")
}
