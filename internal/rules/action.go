package rules

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
)

// An Action mirrors monster.Action.
type Action struct {
	Type      string
	MonsterID string
	Tactic    int
	TargetID  string
	Path      []grid.Point
	Attacks   []Result
	Decision  *Decision
	Event     string
	Gain      string
	Part      int
	More      bool
	Squares   []grid.Point

	unrolled *Attack // that each of Attacks is still to be rolled with
}

// TypeOf returns the monster.ActionType that sums up an action.
func TypeOf(a *Action, area bool) string {
	switch moves, attacks := len(a.Path) > 0, len(a.Attacks) > 0; {
	case a.Decision != nil:
		return "needs-choice"
	case moves && attacks:
		return "move-and-attack"
	case moves:
		return "move"
	case attacks && area:
		return "area-attack"
	case attacks:
		return "attack"
	}
	return "none"
}

// progress is how far an action has been carried out. Its lists are replaced and never edited.
type progress struct {
	action  *Action
	begun   bool
	strikes []Strike // if the action is unrolled
	landed  int      // of its attacks
	hit     []string // see Task.Hit
}

// Begin makes an action that of the first task, for the next steps to carry out. With nil, the
// task is passed over.
func (a *Agenda) Begin(action *Action) {
	if a.doing = (progress{action: action}); action == nil {
		a.pop()
	}
}

// Acting reports whether an action has been begun, and is not yet over.
func (a *Agenda) Acting() bool { return a.doing.action != nil }

// Planned returns the action that the next step would start to carry out, or nil.
func (a *Agenda) Planned() *Action {
	if a.doing.begun {
		return nil
	}
	return a.doing.action
}

// Withdraw takes back the planned action, and leaves its task.
func (a *Agenda) Withdraw() { a.doing = progress{} }

// Apply carries out a checked action of the first task.
func (p *Play) Apply(a *Action) {
	for p.Begin(a); p.Acting(); {
		p.carryOn()
	}
}

// carryOn takes the next step of an action: its move, or one of its attacks.
func (p *Play) carryOn() {
	d := &p.doing
	a, actor := d.action, p.byID[d.action.MonsterID]
	if d.begun {
		p.land(actor, d.landed)
		d.landed++
	} else {
		p.pop()
		p.move(actor, a)
		d.begun, d.strikes = true, p.strikes(actor, a)
		if !actor.Stands() {
			d.landed = len(a.Attacks)
		}
	}
	if d.landed == len(a.Attacks) {
		p.finish(actor, a)
	}
}

// land carries out one of an action's attacks, which it rolls if need be.
func (p *Play) land(attacker *Figure, i int) {
	d := &p.doing
	r := d.action.Attacks[i]
	target, damage := p.byID[r.TargetID], Sure(max(r.Damage, 0))
	if d.strikes != nil {
		r, damage = d.strikes[i].Roll(p.Chance)
	}
	p.hurt(target, damage)
	p.gain(target, r.Condition)
	p.tell(Event{Type: Attacked, By: attacker, To: target, Action: d.action, Result: r, Damage: damage})
	if !r.IsHit {
		return
	}
	if next := attacker.PartOf(d.action.Tactic, d.action.Part+1); next != nil && next.IfHit {
		d.hit = append(slices.Clip(d.hit), target.ID)
	}
	if r.Push != 0 && target.Stands() && attacker.Stands() {
		p.Push(attacker, target, r.Push)
	}
}

// finish does all that follows an action's attacks.
func (p *Play) finish(actor *Figure, a *Action) {
	p.gain(actor, a.Gain)
	if a.Event != "" {
		p.tell(Event{Type: UsedEvent, By: actor, To: p.byID[a.TargetID], Action: a})
	}
	if a.More && actor.Stands() && actor.PartOf(a.Tactic, a.Part) != nil && actor.PartOf(a.Tactic, a.Part+1) != nil {
		p.Tasks = slices.Insert(p.Tasks, 0, Task{Do: GoOn, ID: actor.ID, Tactic: a.Tactic, Part: a.Part, TargetID: a.TargetID, Hit: p.doing.hit})
	}
	p.doing = progress{}
}

// Roll rolls all the attacks of a planned action, as they would be rolled after its move. It
// changes nothing else.
func (p *Play) Roll(a *Action) {
	if a.unrolled == nil || len(a.Attacks) == 0 {
		return
	}
	actor := p.byID[a.MonsterID]
	if len(a.Path) > 0 {
		before, tell := p.Snapshot(), p.Tell
		defer func() {
			p.Restore(&before)
			p.Tell = tell
		}()
		p.Tell = nil
		p.move(actor, a)
	}
	for i, s := range p.strikes(actor, a) {
		a.Attacks[i], _ = s.Roll(p.Chance)
	}
	a.unrolled = nil
}

// AttackOn returns the planned action of making an attack on some figures.
func AttackOn(attacker *Figure, attack *Attack, targetIDs ...string) *Action {
	a := &Action{MonsterID: attacker.ID, Tactic: -1, unrolled: attack}
	for _, id := range targetIDs {
		a.TargetID, a.Attacks = targetIDs[0], append(a.Attacks, Result{TargetID: id})
	}
	a.Type = TypeOf(a, false)
	return a
}
