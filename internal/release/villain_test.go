package release_test

import (
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// A table is a villain game with the one rule that its host needs to know.
type table struct {
	*session
	game     *villain.Game
	sameKind bool
}

func villainGame(s *session) { s.randomTable().play(40) }

func (s *session) randomTable() *table {
	w, sameKind := s.randomWorld(), s.oneIn(3)
	s.say("same kind", sameKind)
	return &table{s, Must(villain.NewGame(w, villain.Config{ActivateSameKind: sameKind})), sameKind}
}

func (t *table) play(calls int) {
	for range calls {
		t.call()
	}
	t.say(JSON(t.game))
	t.sayDice()
}

// call does one thing that a host might, and prints where that leaves the game.
func (t *table) call() {
	g := t.game
	d, paused := g.PendingDecision()
	switch n := t.between(1, 40); {
	case n == 1:
		t.say(JSON(g))
		t.game = Reload(g)
	case n == 2:
		t.game = g.Clone()
	case n <= 5:
		t.edit(g.World())
	case n <= 9:
		t.spawn()
	case n == 10:
		t.say("cancel", cause(g.CancelMonsterDecision()))
	case n == 11:
		t.say("explore", cause(g.StartExplorationPhase()))
	case n == 12:
		t.say("guess", cause(g.SelectMonsterPosition(pick(t, d.ID, "stale"), t.anySquare(g.World().Dungeon))))
	case n <= 32 && paused:
		t.say("select", cause(g.Select(d.ID, pick(t, d.Options...))))
	case n <= 32 && g.Phase() != villain.PhaseVillain:
		t.say("start", cause(g.StartVillainPhase()))
	case n%3 == 0:
		t.saySteps(g.Next(t.dice))
	case n%3 == 1:
		t.saySteps(g.Run(t.dice))
	default:
		t.saySteps(g.RunWith(t.dice, func(d monster.Decision) (monster.Choice, bool) {
			t.sayDecision(d)
			return pick(t, d.Options...), !t.oneIn(8)
		}))
	}
	g = t.game
	t.say("turn", g.Turn(), g.ActiveHeroID(), g.Phase(), g.Paused())
	if d, paused := g.PendingDecision(); paused {
		t.sayDecision(d)
	}
}

func (t *table) spawn() {
	g, w := t.game, t.game.World()
	kind, near := pick(t, t.kindIDs(w)...), t.anySquare(w.Dungeon)
	controller := pick(t, "", g.ActiveHeroID(), pick(t, w.Heroes...).ID)
	// Under ActivateSameKind, the release wrongly left the rest of a kind idle when
	// the active hero's figure was placed in the villain phase. That is not pinned.
	wakesKind := t.sameKind && controller == g.ActiveHeroID()
	if wakesKind && g.Phase() == villain.PhaseVillain {
		return
	}
	t.say("spawn", kind, near, controller, cause(g.Spawn(kind, near, controller)))
	if wakesKind {
		t.saySteps(g.RunWith(t.dice, villain.FirstOption))
	}
}
