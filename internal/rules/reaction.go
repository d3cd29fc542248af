package rules

import (
	"cmp"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/tactics"
)

// A Trigger mirrors monster.Trigger.
type Trigger string

// The triggers.
const (
	OnAttacked Trigger = "attacked"
	OnHit      Trigger = "hit"
	OnMiss     Trigger = "miss"
	OnLeave    Trigger = "leave"
	OnMove     Trigger = "move"
	OnFall     Trigger = "fall"
)

// Fallen is a figure as it fell, for its reactions to that. A monster has left the world by then.
type Fallen struct {
	Kind, Controller string // a hero has no kind
	At               grid.Point
	Conditions       []string
}

// noteReactions takes in those of a figure that may act in the world.
func (w *World) noteReactions(k *Kind) {
	for i := range k.Reactions {
		w.reacts = true
		if t := &k.Reactions[i]; t.On == OnLeave || t.On == OnMove {
			_, radius := t.plan.Extent(w.squares, &tactics.Figure{Body: grid.One(grid.Point{})})
			w.watchRadius = max(w.watchRadius, radius+1)
		}
	}
}

// Reacts reports whether any figure may have reactions.
func (w *World) Reacts() bool { return w.reacts }

// ActorOf returns the figure that a task is for, or nil if it has gone. For a fall it is a
// stand-in, which is not on the map.
func (w *World) ActorOf(t *Task) *Figure {
	fallen := t.Fallen
	if fallen == nil {
		return w.Figure(t.ID)
	}
	f := &Figure{ID: t.ID, Controller: fallen.Controller, Kind: w.host.Kind(fallen.Kind), now: &Status{At: fallen.At, Conditions: fallen.Conditions}}
	if hero := w.Figure(t.ID); fallen.Kind == "" && hero != nil && hero.InParty {
		f.Kind, f.InParty = hero.Kind, true
	}
	if f.Kind == nil || !w.squares.Fits(grid.Body{At: fallen.At, Size: max(f.Kind.Size, 1)}) {
		return nil
	}
	f.Size, f.Side, f.Gait = max(f.Kind.Size, 1), f.Kind.side, Gait(f.Kind.Movement)
	w.roster.AddSide(f.Side)
	w.derive(f)
	w.roster.SetDown(&f.Figure, false)
	f.stunned = false
	return f
}

// isReady reports whether a figure is in a state to play one of its reactions.
func (p *Play) isReady(f *Figure, t *Tactic) bool {
	if t.On == OnFall {
		return p.meets(f, t)
	}
	return f.CanAct() && p.allows(f, t)
}

// takes reports whether a foe is one that a figure's reaction answers, its range aside.
func (t *Tactic) takes(f, foe *Figure) bool {
	return foe != nil && foe.Stands() && !foe.Hidden && (t.Aid != nil || t.plan.Takes(&f.Figure, &foe.Figure))
}

// answers reports whether a figure's reaction could be played now on the foe that set it off.
func (p *Play) answers(f *Figure, task *Task) bool {
	t := &f.Kind.Reactions[task.Tactic]
	foe := p.Figure(task.TargetID)
	if t.On != task.On || !p.isReady(f, t) {
		return false
	}
	return !t.needsTarget || t.takes(f, foe) && (task.IsCut || tactics.Covers(p.Search(), &t.plan, f.Body, foe.Body))
}

// noteAttack notes the reactions that an attack may set off. They are tested once the action is over.
func (p *Play) noteAttack(target, attacker *Figure, isHit bool) {
	for i := range target.Kind.Reactions {
		if on := target.Kind.Reactions[i].On; on == OnAttacked || on == OnHit && isHit || on == OnMiss && !isHit {
			p.doing.setOff = append(slices.Clip(p.doing.setOff), Task{Do: React, ID: target.ID, Tactic: i, On: on, TargetID: attacker.ID})
		}
	}
}

// setOff puts at the end of the line the reactions to all that has just happened.
func (p *Play) setOff() {
	d := &p.doing
	if d.setOff == nil && d.fell == nil {
		return
	}
	line := slices.DeleteFunc(slices.Clone(d.setOff), func(t Task) bool { return !t.IsCut && !p.answers(p.byID.get(t.ID), &t) })
	for _, f := range d.fell {
		if slices.Contains(p.Fell, f.ID) {
			continue
		}
		fallen := &Fallen{f.Kind.ID, f.Controller, f.At, f.now.Conditions}
		before := len(line)
		for i := range f.Kind.Reactions {
			if t := &f.Kind.Reactions[i]; t.On == OnFall && p.isReady(f, t) {
				line = append(line, Task{Do: React, ID: f.ID, Tactic: i, On: OnFall, Fallen: fallen})
			}
		}
		if f.InParty && len(line) > before { // only a hero can rise again
			p.Fell = append(slices.Clip(p.Fell), f.ID)
		}
	}
	slices.SortFunc(line, func(a, b Task) int { return cmp.Or(inOrder(p.byID.get(a.ID), p.byID.get(b.ID)), a.Tactic-b.Tactic) })
	p.Join(slices.CompactFunc(line, func(a, b Task) bool { return a.ID == b.ID && a.Tactic == b.Tactic })...)
	d.setOff, d.fell = nil, nil
}

// planReaction returns the action of a reaction whose turn has come, or nil if it can no longer be played.
func (q *planner) planReaction(task *Task) *Action {
	f := q.actor
	if task.Tactic >= len(f.Kind.Reactions) || !q.answers(f, task) || !q.canSummon(f, &f.Kind.Reactions[task.Tactic]) {
		return nil
	}
	t := &f.Kind.Reactions[task.Tactic]
	q.following = t
	var plan tactics.Plan
	switch foe, self := q.standing(task.TargetID), q.Figure(f.ID); { // for a fall, f only stands in for that
	case t.Targets == "self" && t.Aid != nil:
		if self != nil && !self.Absent && (self.Stands() || t.Aid.Revive) {
			plan = tactics.Plan{Target: self.piece(), Victims: []*tactics.Figure{self.piece()}, Acts: true}
		}
	case t.plan.Attacks:
		plan = q.begin().PlanOn(&t.plan, foe.piece(), q)
		if t.Aid == nil || t.Targets != "" {
			plan.Victims = slices.DeleteFunc(plan.Victims, func(v *tactics.Figure) bool { return v == self.piece() })
		}
	default:
		plan.Target = foe.piece()
	}
	if t.Aid != nil && t.On != OnFall && !slices.ContainsFunc(plan.Victims, q.Wants) {
		return nil
	}
	a := q.actionOf(t, &plan)
	a.Tactic, a.On = task.Tactic, t.On
	return a
}
