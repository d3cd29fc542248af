package release_test

import (
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

func (s second) villainGame() { s.play(s.randomGame(s.randomWorld()), 50) }

func (s second) randomGame(w *monster.World) *villain.Game {
	return Must(villain.NewGame(w, villain.Config{
		ActivateSameKind: s.oneIn(3), Hold: pick(s, "", villain.HoldEvents, villain.HoldAttacks, villain.HoldAll),
	}))
}

func (s second) play(g *villain.Game, calls int) {
	for range calls {
		s.sayGame(g)
		g = s.call(g)
	}
	s.sayGame(g)
	s.sayFigures(g.World())
	s.sayDice()
}

func (s second) sayGame(g *villain.Game) {
	s.say("turn", g.Turn(), g.ActiveHeroID(), g.Phase(), g.Paused(), g.Order())
	if d, asked := g.PendingDecision(); asked {
		s.sayDecision(d)
	}
	if id, a, held := g.HeldAction(); held {
		s.say("held", id)
		s.sayAction(a, nil)
	}
}

// call does one thing that a host might, and returns the game to go on with.
func (s second) call(g *villain.Game) *villain.Game {
	w := g.World()
	d, asked := g.PendingDecision()
	id, a, held := g.HeldAction()
	switch n := s.between(1, 50); {
	case n == 1:
		return Reload(g)
	case n == 2:
		return g.Clone()
	case n <= 5:
		s.edit(w)
	case n <= 8:
		kind, near, controller := pick(s, s.kindIDs(w)...), s.anySquare(w.Dungeon), pick(s, "", pick(s, w.Heroes...).ID)
		s.say("spawn", kind, near, controller, cause(g.Spawn(kind, near, controller)))
	case n <= 10:
		var order []string
		for range min(len(w.Monsters), s.between(0, 5)) {
			order = append(order, pick(s, w.Monsters...).ID)
		}
		s.say("set order", order, cause(g.SetOrder(order)))
	case n == 11:
		s.say("cancel", cause(g.CancelMonsterDecision()))
	case n == 12:
		s.say("explore", cause(g.StartExplorationPhase()))
	case n <= 44 && held:
		s.saySteps(g.Resolve(pick(s, id, id, id, id, id, "stale"), s.react(a)))
	case n <= 38 && asked:
		s.say("select", cause(g.Select(d.ID, pick(s, d.Options...))))
	case n <= 44 && !asked && g.Phase() != villain.PhaseVillain:
		s.say("start", cause(g.StartVillainPhase()))
	case n%3 == 0:
		s.saySteps(g.Next(s.dice))
	case n%3 == 1:
		s.saySteps(g.Run(s.dice))
	default:
		s.saySteps(g.RunWith(s.dice, g.Straightest))
	}
	return g
}

// react edits a held action as a host's house rule might.
func (s second) react(a monster.Action) monster.Action {
	switch n := s.between(1, 10); {
	case n == 1:
		return monster.Action{}
	case n == 2 && len(a.Attacks) > 0:
		r := &a.Attacks[0]
		r.IsHit, r.Damage, r.Condition = false, 0, ""
	case n == 3 && len(a.Attacks) > 0:
		a.Attacks[0].TargetID = "hero0"
	case n == 4 && len(a.Path) > 0:
		a.Path, a.Attacks = a.Path[:len(a.Path)-1], nil
	case n == 5:
		a.Tactic, a.Event = -1, "taunt"
	}
	return a
}
