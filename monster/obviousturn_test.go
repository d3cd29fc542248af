package monster_test

import (
	"cmp"
	"slices"

	"github.com/skirmish/skirmish/monster"
)

// An outcome is what some answers lead to: a question, or the end of a part of the turn.
type outcome struct {
	Asks    monster.DecisionType
	Context monster.DecisionContext
	Options []monster.Choice

	Tactic, Part          int
	More                  bool
	TargetID, Event, Gain string
	End                   position
	Cost                  cost
	Victims               []string
	Squares               []position
}

// An obviousTurn is the tactic, or the part of one, that a monster follows, if any.
type obviousTurn struct {
	*obviousTactic
	index, part int
	more        bool
	last        monster.Action // the part before
}

// turn is step 1.
func (o *obviousWorld) turn(m *monster.Monster) obviousTurn {
	kind, _ := o.world.Bestiary.Kind(m.Kind)
	for _, noFlank := range []bool{false, true} {
		for i, whole := range kind.Tactics {
			if t := (obviousTurn{obviousTactic: o.part(m, whole, 0, noFlank), index: i, more: whole.Then != nil}); !m.Inactive && t.isFollowed() {
				return t
			}
		}
	}
	return o.noTurn(m)
}

// partsOf returns a tactic and then its parts, each with what it takes from the tactic.
func partsOf(whole monster.Tactic) []monster.Tactic {
	return append([]monster.Tactic{whole}, each(whole.Then, func(part monster.Tactic) monster.Tactic {
		if whole.Targets != monster.TargetGoal {
			part.Targets = cmp.Or(part.Targets, whole.Targets)
		}
		if part.Attack == nil || part.Move+part.MoveTiles > 0 || part.Within.Unit != "" || part.Area || part.Shape != nil {
			return part
		}
		switch part.Sight = part.Sight || whole.Sight; {
		case part.Reach > 0:
		case whole.Move+whole.MoveTiles > 0:
			part.Within = reachOf(whole)
		default:
			part.Within, part.Reach = whole.Within, whole.Reach
		}
		return part
	})...)
}

// part returns one of partsOf, as a monster would follow it now.
func (o *obviousWorld) part(m *monster.Monster, whole monster.Tactic, n int, noFlank bool) *obviousTactic {
	parts := partsOf(whole)[n:]
	parts[0].Flank = parts[0].Flank && (parts[0].Patient || !noFlank)
	t := o.tactic(o.figure(m.ID), parts[0])
	for _, part := range parts[1:] {
		if part.Move+part.MoveTiles > 0 {
			break
		}
		if later := o.tactic(t.me, part); part.Attack != nil && !part.IfHit && part.Shape == nil && !part.Area && later.isMet() {
			t.later = append(t.later, later)
		}
	}
	return t
}

func (o *obviousWorld) noTurn(m *monster.Monster) obviousTurn {
	return obviousTurn{obviousTactic: &obviousTactic{obviousWorld: o, me: o.figure(m.ID)}, index: -1}
}

// nextPart is step 1 for the part that comes after an action.
func (o *obviousWorld) nextPart(m *monster.Monster, last monster.Action) obviousTurn {
	kind, _ := o.world.Bestiary.Kind(m.Kind)
	whole := kind.Tactics[last.Tactic]
	for _, noFlank := range []bool{false, true} {
		for n := last.Part + 1; n <= len(whole.Then); n++ {
			if t := (obviousTurn{o.part(m, whole, n, noFlank), last.Tactic, n, n < len(whole.Then), last}); t.isFollowed() {
				return t
			}
		}
	}
	return o.noTurn(m)
}

func (t *obviousTactic) isMet() bool {
	has := func(condition string) bool { return slices.Contains(t.me.conditions, condition) }
	return (t.If == "" || has(t.If)) && (t.Unless == "" || !has(t.Unless)) && (t.HPAtMost == 0 || t.me.hp <= t.HPAtMost)
}

func (t obviousTurn) isFollowed() bool {
	switch {
	case t.me.stunned || !t.isMet():
		return false
	case t.IfHit:
		return t.last.Part == t.part-1 && t.justHit() != nil
	case t.Targets == monster.TargetGoal:
		return !t.isPost(t.me.square, nobody) && t.route(nobody, t.Flank)[1] < far
	}
	return t.needsNoPrey() || t.inside() != nil
}

// justHit returns the standing figures that the part before hit.
func (t obviousTurn) justHit() []*figure {
	return keep(t.figures, func(f *figure) bool {
		return f.hp > 0 && slices.ContainsFunc(t.last.Attacks, func(r monster.AttackResult) bool { return r.IsHit && r.TargetID == f.id })
	})
}

func (t *obviousTactic) needsNoPrey() bool {
	return t.Event+t.Gain != "" && t.Attack == nil && t.reach.Unit == ""
}

// mayMoveFor reports whether another square could be better than the monster's own.
func (t *obviousTactic) mayMoveFor(f *figure) bool {
	if t.MoveTiles > 0 {
		return t.distance(f) > 0
	}
	return t.Move > 0 && (!t.isPost(t.me.square, f) || t.Keep > 1 || t.ExtraTargets > 0 || t.Shape != nil || t.partsOutOfReach(t.me.square, f) > 0)
}

func (t *obviousTactic) option(f *figure) monster.Choice {
	return monster.Choice{TargetID: f.id, Position: t.floor[f.square]}
}

// A sitting plays a turn as far as some answers go. Each is the index of an option.
type sitting struct {
	obviousTurn
	answers []int
	out     outcome
}

// choose returns the option that is taken, unless it has to ask.
func (s *sitting) choose(sort monster.DecisionType, context monster.DecisionContext, options []monster.Choice) (i int, ok bool) {
	switch {
	case len(options) == 1:
	case len(s.answers) == 0:
		s.out = outcome{Asks: sort, Context: context, Options: options, Tactic: s.index, Part: s.part, TargetID: s.out.TargetID}
		return 0, false
	default:
		i, s.answers = s.answers[0], s.answers[1:]
	}
	return i, true
}

func (t obviousTurn) after(answers []int) outcome {
	s := &sitting{t, answers, outcome{Tactic: t.index, Part: t.part, More: t.more, End: t.floor[t.me.square], Event: t.Event}}
	if t.Attack == nil {
		s.out.Gain = t.Gain
	}
	switch {
	case t.index < 0 || t.needsNoPrey():
	case t.IfHit:
		if f := t.figure(t.last.TargetID); f != nil && f.hp > 0 {
			s.out.TargetID = f.id
		}
		s.attack(t.justHit())
	case t.Area:
		s.attack(keep(t.figures, func(f *figure) bool { return (t.hunts(f) || t.isCaughtUp(f)) && t.canStrike(t.Within, t.me.square, f) }))
	case t.Flee > 0 || t.Targets == monster.TargetGoal:
		s.move(nobody)
	default:
		if target := s.chooseTarget(); target != nil {
			if end, ok := s.move(target); ok && t.Attack != nil && t.isPost(end, target) {
				s.chooseVolley(end, target)
			}
		}
	}
	return s.out
}

func (s *sitting) chooseTarget() *figure {
	tied := s.targets()
	if kept := s.figure(s.last.TargetID); slices.Contains(tied, kept) {
		tied = []*figure{kept}
	}
	sort, context := monster.ChooseAdjacentTarget, monster.ContextAttack
	for _, f := range tied {
		if !f.isHero {
			sort = monster.ChooseMonsterTarget
		} else if sort == monster.ChooseAdjacentTarget && s.gap(s.me.body(), f.body()) != 1 {
			sort = monster.ChooseHeroTarget
		}
		if s.mayMoveFor(f) {
			context = monster.ContextMovement
		}
	}
	if s.Attack == nil && s.Event == "" && context == monster.ContextAttack {
		return nil // whichever it picks, it does the same
	}
	i, ok := s.choose(sort, context, each(tied, s.option))
	if !ok {
		return nil
	}
	s.out.TargetID = tied[i].id
	return tied[i]
}

func (s *sitting) move(target *figure) (end int, ok bool) {
	stops := s.destinations(target)
	i, ok := s.choose(monster.ChooseMoveDestination, monster.ContextMovement, each(stops, func(stop int) monster.Choice { return monster.Choice{Position: s.floor[stop]} }))
	if ok {
		s.out.End, s.out.Cost = s.floor[stops[i]], s.routes(target)[stops[i]]
	}
	return stops[i], ok
}

func (s *sitting) chooseVolley(post int, target *figure) {
	volleys := s.bestVolleys(post, target)
	holding := func(f *figure) []volley {
		return keep(volleys, func(v volley) bool { return slices.Contains(v.prey, f) })
	}
	for {
		open := keep(s.figures, func(f *figure) bool { n := len(holding(f)); return n > 0 && n < len(volleys) })
		if open == nil {
			break
		}
		i, ok := s.choose(monster.ChooseExtraTarget, monster.ContextAttack, each(open, s.option))
		if !ok {
			return
		}
		volleys = holding(open[i])
	}
	first := volleys[0]
	for _, v := range volleys {
		if v.before(first.laying) {
			first = v
		}
	}
	s.out.Squares = s.positions(first.floor)
	s.attack(slices.Concat(first.prey, first.others))
}

// attack is step 5: the target comes first, and then the others in the world's order.
func (s *sitting) attack(victims []*figure) {
	isTarget := func(f *figure) bool { return f.id == s.out.TargetID }
	others := keep(s.figures, func(f *figure) bool { return !isTarget(f) && slices.Contains(victims, f) })
	s.out.Victims, s.out.Gain = ids(append(keep(victims, isTarget), others...)), s.Gain
}
