package combat

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/duel"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/rng"
)

// An AttackResult tells of one attack.
type AttackResult struct {
	Turn            int      `json:"turn"`
	Attacker        Attacker `json:"attacker"`
	TargetComponent string   `json:"targetComponent,omitempty"` // "" for an automatic miss
	Roll            int      `json:"roll"`                      // without any RollBonus; 0 for an automatic miss
	IsHit           bool     `json:"isHit"`
	Destroyed       bool     `json:"destroyed,omitempty"`  // this attack destroyed its target
	Bonus           bool     `json:"bonus,omitempty"`      // it was a bonus attack
	AutoMiss        bool     `json:"autoMiss,omitempty"`   // the attacker had no working weapon
	CombatOver      bool     `json:"combatOver,omitempty"` // it ended the fight
	Result          Result   `json:"result,omitempty"`     // how, if it did
}

// An attack is what the log keeps of an AttackResult; the rest follows from its
// place in the log. The zero attack is an automatic miss.
type attack struct {
	dealt        int32 // the HP that the target lost; 0 for a miss
	target, roll uint8
	destroyed    bool
}

// RollAttack rolls a d6 against the hit threshold of the fight's rules, with no
// weapon or bonus. It changes no state: use it for rolls of your own.
func (e *CombatEngine) RollAttack(dice rng.Source) (roll int, isHit bool) {
	if !e.built() {
		return 0, false
	}
	roll = rng.Roll(dice, dieSides)
	return roll, roll >= e.fight.Rules.HitThreshold
}

// ExecutePlayerAttack rolls once at the named enemy component. Under
// Rules.Vulnerable a player with no working weapon misses without touching the
// dice. It returns [ErrInvalidTarget] for an unknown or destroyed component,
// [ErrWrongTurn] on the enemy's turn and [ErrCombatOver] after the end.
func (e *CombatEngine) ExecutePlayerAttack(dice rng.Source, target string) (AttackResult, error) {
	i, err := e.findTarget(Player, target)
	if err != nil {
		return AttackResult{}, err
	}
	if g := e.fight.GunOf(&e.fight.Player, e.fight.Player.Working); g == (duel.Gun{}) {
		e.record(attack{})
	} else {
		e.strike(g, &e.fight.Enemy, i, rng.Roll(dice, dieSides))
	}
	return e.report(len(e.log) - 1), nil
}

// ExecuteEnemyAttack draws a target among the player's working components, in
// ship order, and then rolls at it. An enemy with no working weapon misses
// without touching the dice. It returns [ErrWrongTurn] on the player's turn and
// [ErrCombatOver] after the end.
func (e *CombatEngine) ExecuteEnemyAttack(dice rng.Source) (AttackResult, error) {
	if err := e.checkTurn(Enemy); err != nil {
		return AttackResult{}, err
	}
	if g := e.fight.GunOf(&e.fight.Enemy, e.fight.Enemy.Working); g == (duel.Gun{}) {
		e.record(attack{})
	} else {
		i := e.drawTarget(dice)
		e.strike(g, &e.fight.Player, i, rng.Roll(dice, dieSides))
	}
	return e.report(len(e.log) - 1), nil
}

func (e *CombatEngine) checkTurn(a Attacker) error {
	if err := e.checkLive(); err != nil {
		return err
	}
	if next := e.next(); next.Player != (a == Player) {
		return fmt.Errorf("%w: it is the %s's attack", ErrWrongTurn, attacker(next.Player))
	}
	return nil
}

// sides returns the ship of a, and the one that it shoots at.
func (e *CombatEngine) sides(a Attacker) (own, other *duel.Ship) {
	if a == Player {
		return &e.fight.Player, &e.fight.Enemy
	}
	return &e.fight.Enemy, &e.fight.Player
}

// findTarget returns the index of the named component, if a may attack it now.
func (e *CombatEngine) findTarget(a Attacker, target string) (int, error) {
	if err := e.checkTurn(a); err != nil {
		return 0, err
	}
	_, ship := e.sides(a)
	i := ship.Index(target)
	switch {
	case i < 0:
		return 0, fmt.Errorf("%w: there is no component %s to attack", ErrInvalidTarget, strict.Quote(target))
	case !ship.Working.Has(i):
		return 0, fmt.Errorf("%w: %s is already destroyed", ErrInvalidTarget, strict.Quote(target))
	}
	return i, nil
}

func (e *CombatEngine) drawTarget(dice rng.Source) int {
	targets := e.fight.Player.Working
	for range rng.Roll(dice, targets.Count()) - 1 {
		targets = targets.Rest()
	}
	return targets.First()
}

// strike plays a roll at a component of either ship.
func (e *CombatEngine) strike(g duel.Gun, ship *duel.Ship, target, roll int) {
	a := attack{target: uint8(target), roll: uint8(roll)}
	if roll >= g.Needs {
		dealt, result := e.fight.Hit(ship, target, g.Power)
		a.dealt, a.destroyed, e.result = dealt, !ship.Working.Has(target), Result(result)
	}
	e.record(a)
}

// record logs an attack, and ends an undecided fight if it was the last.
func (e *CombatEngine) record(a attack) {
	e.log = append(e.log, a)
	if e.result == "" && len(e.log) == e.fight.Length() {
		e.result = PlayerLose
	}
}

// report returns attack n of the log as an AttackResult.
func (e *CombatEngine) report(n int) (r AttackResult) {
	a, slot := e.log[n], e.fight.Slot(n)
	r.Turn, r.Attacker, r.Bonus = slot.Turn, attacker(slot.Player), slot.Bonus
	r.Roll, r.IsHit, r.Destroyed = int(a.roll), a.dealt > 0, a.destroyed
	if r.AutoMiss = a.roll == 0; !r.AutoMiss {
		_, defender := e.sides(r.Attacker)
		r.TargetComponent = defender.Parts[a.target].Name
	}
	if n == len(e.log)-1 {
		r.CombatOver, r.Result = e.result != "", e.result
	}
	return r
}

// TurnLog returns every attack so far, in order.
func (e *CombatEngine) TurnLog() []AttackResult {
	var log []AttackResult
	for n := range e.orZero().log {
		log = append(log, e.report(n))
	}
	return log
}
