package combat

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/rng"
)

// An AttackResult tells of one attack.
type AttackResult struct {
	Turn            int      `json:"turn"`
	Attacker        Attacker `json:"attacker"`
	TargetComponent string   `json:"targetComponent,omitempty"` // "" for an automatic miss
	Roll            int      `json:"roll"`                      // 0 for an automatic miss
	IsHit           bool     `json:"isHit"`
	Destroyed       bool     `json:"destroyed,omitempty"`  // this attack destroyed its target
	Bonus           bool     `json:"bonus,omitempty"`      // it was a bonus attack
	AutoMiss        bool     `json:"autoMiss,omitempty"`   // the enemy had no working Weapons
	CombatOver      bool     `json:"combatOver,omitempty"` // it ended the fight
	Result          Result   `json:"result,omitempty"`     // how, if it did
}

// An attack is what the log keeps of an AttackResult; the rest follows from its
// place in the log. The zero attack is an automatic miss.
type attack struct {
	target, roll uint8
	destroyed    bool
}

// RollAttack rolls a d6 against the fight's hit threshold. It changes no state:
// use it for rolls of your own that should follow the same rule.
func (e *CombatEngine) RollAttack(dice rng.Source) (roll int, isHit bool) {
	if !e.built() {
		return 0, false
	}
	roll = rng.Roll(dice, dieSides)
	return roll, e.hits(roll)
}

func (e *CombatEngine) hits(roll int) bool { return roll >= e.rules.HitThreshold }

// ExecutePlayerAttack rolls once at the named enemy component; a hit deals 1
// damage. It returns [ErrInvalidTarget] for an unknown or destroyed component,
// [ErrWrongTurn] on the enemy's turn and [ErrCombatOver] after the end.
func (e *CombatEngine) ExecutePlayerAttack(dice rng.Source, target string) (AttackResult, error) {
	i, err := e.aim(Player, target)
	if err != nil {
		return AttackResult{}, err
	}
	e.strike(&e.enemy, i, rng.Roll(dice, dieSides))
	return e.report(len(e.log) - 1), nil
}

// ExecuteEnemyAttack draws a target among the player's working components, in
// ship order, and then rolls at it. An enemy with no working Weapons misses
// without touching the dice. It returns [ErrWrongTurn] on the player's turn and
// [ErrCombatOver] after the end.
func (e *CombatEngine) ExecuteEnemyAttack(dice rng.Source) (AttackResult, error) {
	if err := e.checkTurn(Enemy); err != nil {
		return AttackResult{}, err
	}
	if e.systems().weapons == 0 {
		e.record(attack{})
	} else {
		i := e.drawTarget(dice)
		e.strike(&e.player, i, rng.Roll(dice, dieSides))
	}
	return e.report(len(e.log) - 1), nil
}

func (e *CombatEngine) checkTurn(a Attacker) error {
	if err := e.checkLive(); err != nil {
		return err
	}
	if next := e.next(); next.player != (a == Player) {
		return fmt.Errorf("%w: it is the %s's attack", ErrWrongTurn, next.attacker())
	}
	return nil
}

// defender returns the ship that a shoots at.
func (e *CombatEngine) defender(a Attacker) *Ship {
	if a == Player {
		return &e.enemy
	}
	return &e.player
}

// aim returns the index of the named component, if a may attack it now.
func (e *CombatEngine) aim(a Attacker, target string) (int, error) {
	if err := e.checkTurn(a); err != nil {
		return 0, err
	}
	ship := e.defender(a)
	i := ship.index(target)
	switch {
	case i < 0:
		return 0, fmt.Errorf("%w: there is no component %s to attack", ErrInvalidTarget, strict.Quote(target))
	case ship.hpAt(i) == 0:
		return 0, fmt.Errorf("%w: %s is already destroyed", ErrInvalidTarget, strict.Quote(target))
	}
	return i, nil
}

func (e *CombatEngine) drawTarget(dice rng.Source) int {
	i := -1
	for n := rng.Roll(dice, e.player.working()); n > 0; {
		if i++; e.player.hpAt(i) > 0 {
			n--
		}
	}
	return i
}

func (e *CombatEngine) systems() systems {
	return systems{e.enemy.hpAt(e.weapons), e.enemy.hpAt(e.engines), e.enemy.hpAt(e.bridge)}
}

// strike plays a roll at a component of either ship.
func (e *CombatEngine) strike(ship *Ship, target, roll int) {
	a := attack{target: uint8(target), roll: uint8(roll)}
	if e.hits(roll) {
		before := e.systems()
		a.destroyed = ship.Components[target].TakeDamage(1)
		switch {
		case !a.destroyed:
		case ship == &e.enemy:
			e.result = e.rules.Flee.afterHit(before, e.systems())
		case ship.IsDestroyed():
			e.result = PlayerDestroyed
		}
	}
	e.record(a)
}

// record logs an attack, and ends an undecided fight if it was the last.
func (e *CombatEngine) record(a attack) {
	e.log = append(e.log, a)
	if e.result == "" && len(e.log) == e.length() {
		e.result = PlayerLose
	}
}

// report returns attack n of the log as an AttackResult.
func (e *CombatEngine) report(n int) (r AttackResult) {
	a, slot := e.log[n], e.advantage.slot(n)
	r.Turn, r.Attacker, r.Bonus = slot.turn, slot.attacker(), slot.bonus
	r.Roll, r.IsHit, r.Destroyed = int(a.roll), e.hits(int(a.roll)), a.destroyed
	if r.AutoMiss = a.roll == 0; !r.AutoMiss {
		r.TargetComponent = e.defender(r.Attacker).Components[a.target].Name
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
