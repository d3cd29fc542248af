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
	Aids      []AidResult
	Lay       string
	Opens     *grid.Point
	Summon    string
	On        Trigger

	unrolled *Tactic // whose Attack or Aid is still to be rolled for each target
	isSilent bool    // whether it is an empty piece of a move, which nobody need see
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
	actor   *Figure
	begun   bool
	strikes []Strike // if the action is unrolled
	shared  []sharedRoll
	landed  int // of its attacks, and then of its aids

	hit    []string  // see Task.Hit
	setOff []Task    // reactions so far, falls aside
	fell   []*Figure // that have reactions
	walk   *Task     // what is left of a move that has been cut
}

// Start makes an action that has just been planned that of the first task. One whose move would
// set off a reaction is played in pieces instead.
func (p *Play) Start(a *Action) {
	if a == nil || p.Tasks[0].Do == WalkOn || !p.cutIntoPieces(a) {
		p.Begin(a)
	}
}

// Begin makes an action that of the first task, for the next steps to carry out. With nil, the
// task is passed over.
func (a *Agenda) Begin(action *Action) {
	a.doing = progress{action: action}
	if action == nil {
		a.pop()
		a.end()
	}
}

// end follows each action. Once the line of reactions is empty, a hero may fall afresh.
func (a *Agenda) end() {
	a.doing = progress{}
	if len(a.Tasks) == 0 || a.Tasks[0].rank() > 1 {
		a.Fell = nil
	}
}

// Acting reports whether an action has been begun, and is not yet over.
func (a *Agenda) Acting() bool { return a.doing.action != nil }

// Planned returns the action that the next step would start to carry out, or nil.
func (a *Agenda) Planned() *Action {
	if d := &a.doing; d.action != nil && !d.begun && !d.action.isSilent {
		return d.action
	}
	return nil
}

// Withdraw takes back the planned action, and leaves its task.
func (a *Agenda) Withdraw() { a.doing = progress{} }

// Apply carries out a checked action of the first task.
func (p *Play) Apply(a *Action) {
	for p.Begin(a); p.Acting(); {
		p.carryOn()
	}
}

// carryOn takes the next step of an action: its move, or one of its attacks or aids.
func (p *Play) carryOn() {
	d, a := &p.doing, p.doing.action
	switch {
	case !d.begun:
		task := &p.Tasks[0]
		d.begun, d.actor = true, p.ActorOf(task)
		if task.Do == WalkOn {
			p.cut(d.actor, task, a)
		}
		p.pop()
		p.move(d.actor, a)
		if !d.actor.Stands() {
			d.landed = len(a.Attacks) + len(a.Aids)
			break
		}
		d.strikes = p.strikes(d.actor, a)
	case d.landed < len(a.Attacks):
		p.land(d.actor, d.landed)
		d.landed++
	default:
		p.aid(d.actor, a.Aids[d.landed-len(a.Attacks)])
		d.landed++
	}
	if d.landed == len(a.Attacks)+len(a.Aids) || p.Err != nil {
		p.finish(d.actor, a)
	}
}

// land carries out one of an action's attacks, which it rolls if need be.
func (p *Play) land(attacker *Figure, i int) {
	d, a := &p.doing, p.doing.action
	r := &p.result
	*r = a.Attacks[i]
	target := p.byID.get(r.TargetID)
	damage := Sure(max(r.Damage, 0))
	next := p.PartOf(attacker, a.Tactic, a.Part+1)
	hasRider := a.On == "" && next != nil && next.IfHit
	switch {
	case d.strikes == nil:
	case p.Blend != nil && !hasRider && d.strikes[i].onlyHurts(target, len(d.strikes)):
		damage = p.Blend(&d.strikes[i])
	case len(d.strikes) == 1:
		damage = d.strikes[i].Roll(p.Chance, r, nil)
	default:
		damage = d.strikes[i].Roll(p.Chance, r, &d.shared)
	}
	p.hurt(target, damage)
	if r.Condition != "" {
		r.Condition, r.Ignored = p.gain(target, r.Condition)
	}
	if p.Struck != nil {
		p.Struck(attacker, target, damage)
	}
	if p.Tell != nil {
		p.tell(&Event{Type: Attacked, By: attacker, To: target, Action: a, Tactic: p.partOf(attacker, a), Result: r, Damage: damage})
	}
	if a.On == "" && target.Side != attacker.Side {
		p.noteAttack(target, attacker, r.IsHit)
	}
	if !r.IsHit {
		return
	}
	if hasRider {
		d.hit = append(slices.Clip(d.hit), target.ID)
	}
	if r.Push != 0 && target.Stands() && attacker.Stands() {
		p.Push(attacker, target, r.Push, r.Collide)
	}
}

// finish does all that follows an action's attacks.
func (p *Play) finish(actor *Figure, a *Action) {
	d := &p.doing
	if a.Lay != "" && actor.Stands() {
		if _, known := p.legend.symbol(a.Lay); known {
			p.lay(actor, a.Lay, a.Squares)
		}
	}
	if a.Opens != nil && actor.Stands() && p.terrainAt(*a.Opens).isDoor() && p.turnInto(*a.Opens) {
		p.tellOfTerrain(actor, []grid.Point{*a.Opens})
	}
	if a.Gain != "" {
		if f := p.byID.get(actor.ID); f != nil && (f == actor || f.InParty) { // a fallen hero acts through a stand-in
			p.gain(f, a.Gain)
		}
	}
	if a.Event != "" {
		p.tell(&Event{Type: UsedEvent, By: actor, To: p.byID.get(a.TargetID), Action: a})
	}
	if a.Summon != "" && actor.Stands() && p.host.Kind(a.Summon) != nil { // the host may edit the world in mid-move
		p.Join(p.summons(actor, a))
	}
	p.setOff()
	switch {
	case !actor.Stands() || a.On != "":
	case d.walk != nil:
		p.Join(*d.walk)
	case a.More && p.PartOf(actor, a.Tactic, a.Part) != nil && p.PartOf(actor, a.Tactic, a.Part+1) != nil:
		p.Join(Task{Do: GoOn, ID: actor.ID, Tactic: a.Tactic, Part: a.Part, TargetID: a.TargetID, Hit: d.hit})
	}
	p.end()
}

// Roll rolls all of a planned action, as it would be rolled after its move. It changes nothing else.
func (p *Play) Roll(actor *Figure, a *Action) {
	for i := range a.Aids {
		if a.Aids[i].Heal == unrolledHeal {
			a.Aids[i].Heal = a.unrolled.Aid.roll(p.Chance).Shown()
		}
	}
	if a.unrolled == nil || len(a.Attacks) == 0 {
		return
	}
	if len(a.Path) > 0 {
		before, tell := p.Snapshot(), p.Tell
		defer func() {
			p.Restore(&before)
			p.Tell = tell
		}()
		p.Tell = nil
		p.move(actor, a)
	}
	var shared []sharedRoll
	strikes := p.strikes(actor, a)
	for i := 0; i < len(strikes) && p.Err == nil; i++ {
		strikes[i].Roll(p.Chance, &a.Attacks[i], &shared)
	}
	a.unrolled = nil
}

// AttackOn returns the planned action of making an attack on some figures.
func AttackOn(attacker *Figure, attack *Attack, targetIDs ...string) *Action {
	a := &Action{MonsterID: attacker.ID, Tactic: -1, unrolled: &Tactic{Attack: attack}}
	for _, id := range targetIDs {
		a.TargetID, a.Attacks = targetIDs[0], append(a.Attacks, Result{TargetID: id})
	}
	a.Type = TypeOf(a, false)
	return a
}
