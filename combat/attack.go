package combat

import (
	"cmp"
	"fmt"
	"slices"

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

// RollAttack rolls a d6 against the hit threshold of the fight's rules, with no
// weapon or bonus. It changes no state: use it for rolls of your own.
func (e *CombatEngine) RollAttack(dice rng.Source) (roll int, isHit bool) {
	if !e.built() {
		return 0, false
	}
	roll = rng.Roll(dice, dieSides)
	return roll, roll >= e.fight.HitThreshold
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
	if !e.isArmed(Player) {
		return e.strike(Player, 0, 0), nil
	}
	return e.strike(Player, i, rng.Roll(dice, dieSides)), nil
}

// ExecuteEnemyAttack draws a target among the player's working components, in
// ship order, and then rolls at it. An enemy with no working weapon misses
// without touching the dice. It returns [ErrWrongTurn] on the player's turn and
// [ErrCombatOver] after the end.
func (e *CombatEngine) ExecuteEnemyAttack(dice rng.Source) (AttackResult, error) {
	if err := e.checkTurn(Enemy); err != nil {
		return AttackResult{}, err
	}
	if !e.isArmed(Enemy) {
		return e.strike(Enemy, 0, 0), nil
	}
	targets := e.fight.Player.Working
	for range rng.Roll(dice, targets.Count()) - 1 {
		targets = targets.Rest()
	}
	return e.strike(Enemy, targets.First(), rng.Roll(dice, dieSides)), nil
}

func (e *CombatEngine) checkTurn(a Attacker) error {
	if err := e.checkLive(); err != nil {
		return err
	}
	if e.IsPlayerTurn() != (a == Player) {
		return fmt.Errorf("%w: it is not the %s's attack", ErrWrongTurn, a)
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

func (e *CombatEngine) isArmed(a Attacker) bool {
	own, _ := e.sides(a)
	return e.fight.GunOf(own, own.Working) != duel.Gun{}
}

// strike plays and logs a roll at a component of the other ship. A roll of 0 is an
// automatic miss.
func (e *CombatEngine) strike(a Attacker, target, roll int) AttackResult {
	own, other := e.sides(a)
	gun := e.fight.GunOf(own, own.Working)
	slot := e.fight.Slot(len(e.log))
	r := AttackResult{Turn: slot.Turn, Attacker: a, Roll: roll, Bonus: slot.Bonus, AutoMiss: roll == 0}
	if !r.AutoMiss {
		r.TargetComponent = other.Parts[target].Name
		r.IsHit = roll >= gun.Needs
	}
	if r.IsHit {
		r.Result = Result(e.fight.Hit(other, target, gun.Power))
		r.Destroyed = !other.Working.Has(target)
	}
	if len(e.log)+1 == e.fight.Length() {
		r.Result = cmp.Or(r.Result, PlayerLose)
	}
	r.CombatOver = r.Result != ""
	if e.log == nil {
		e.log = make([]AttackResult, 0, min(e.fight.Length(), 64))
	}
	e.log = append(e.log, r)
	return r
}

// TurnLog returns every attack so far, in order.
func (e *CombatEngine) TurnLog() []AttackResult { return slices.Clone(e.orZero().log) }
