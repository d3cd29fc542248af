package villain

import "github.com/skirmish/skirmish/monster"

// able returns a monster that is in the world and can act, or nil.
func (g *Game) able(id string) *monster.Monster {
	if m := g.cache.planner.Monster(id); m != nil && !m.Inactive {
		return m
	}
	return nil
}

func (r *run) activate() {
	m := r.able(r.queue[0])
	if r.queue = r.queue[1:]; m != nil {
		r.current.monsterID = m.ID
		r.steps = append(r.steps, r.stepBy(MonsterActivation, m))
	}
}

// playPart plays the next part of the current monster's turn, as far as its ties and the
// hold allow.
func (r *run) playPart() error {
	action, ok, err := r.planPart()
	if !ok {
		return err
	}
	if r.cache.private.Roll(r.dice, action); r.cfg.Hold.holds(&action) {
		r.hold(action)
		return nil
	}
	return r.carryOut(action)
}

// planPart returns the current monster's next action, unrolled. It is not ok if the game is
// paused, or the monster has no action left.
func (r *run) planPart() (a monster.Action, ok bool, err error) {
	switch {
	case r.able(r.current.monsterID) == nil:
	case r.current.held != nil:
		return a, false, nil
	default:
		if r.answered, r.err = 0, nil; r.asker == nil {
			r.asker = r.answer
		}
		a = r.cache.private.Plan(r.current.monsterID, r.current.last, r.asker)
		if a.Decision != nil || r.current.last == nil || a.Tactic >= 0 {
			return a, a.Decision == nil, r.err
		}
	}
	r.finishPart(monster.Action{})
	return a, false, nil
}

// answer breaks the next tie of the part that is being planned.
func (r *run) answer(so monster.Action) (option int, ok bool) {
	r.cache.planning = so
	option, ok, r.err = r.ask(so.Decision, r.answered)
	r.answered++
	return option, ok
}

// carryOut applies an action of the current monster.
func (r *run) carryOut(a monster.Action) error {
	err := r.apply(r.cache.planner.Monster(a.MonsterID), a)
	if err == nil {
		r.finishPart(a)
	}
	return err
}

// finishPart goes on from an action to whatever is left of the current monster's turn.
func (g *Game) finishPart(a monster.Action) {
	id := g.current.monsterID
	g.finishFigure()
	switch {
	case !a.More && len(g.world.Effects) == 0 || g.cache.planner.Monster(id) == nil:
	case a.More && g.cache.private.Part(id, a.Tactic, a.Part).HasMore:
		g.current.monsterID, g.current.last = id, partOf(&a).action()
	case len(g.world.Effects) > 0:
		g.current.monsterID, g.current.ending = id, true
	}
}

// takeEnding returns the figure whose turn is due to end, which it then no longer is.
func (g *Game) takeEnding() (id string, isThere bool) {
	if g.heroEnding {
		g.heroEnding = false
		return g.active, g.cache.planner.Hero(g.active) != nil
	}
	id = g.current.monsterID
	g.finishFigure()
	return id, g.cache.planner.Monster(id) != nil
}

func (g *Game) finishFigure() { g.current = activation{answers: g.current.answers[:0]} }
