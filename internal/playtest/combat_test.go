package playtest_test

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

type fightCall = call[combat.CombatEngine, combat.AttackResult]

var targets = []string{combat.Bridge, combat.Weapons, combat.Engines, "Hull", ""}

func drawShip(t *rapid.T) (s combat.Ship) {
	for _, name := range rapid.Permutation(targets[:4]).Draw(t, "order") {
		c := combat.Component{Name: name, MaxHP: rapid.IntRange(1, 3).Draw(t, "maxHP")}
		if name != combat.Bridge {
			c.Damage = rapid.IntRange(0, c.MaxHP+1).Draw(t, "damage")
			c.Role = oneOf(t, "role", "", "", combat.Weapons, combat.Engines)
		}
		if c.Role == combat.Weapons {
			c.HitThreshold, c.Power = rapid.IntRange(0, 6).Draw(t, "threshold"), rapid.IntRange(0, 3).Draw(t, "power")
		}
		if c.Damage <= c.MaxHP {
			s.Components = append(s.Components, c)
		}
	}
	return s
}

func drawRules(t *rapid.T) combat.Rules {
	return combat.Rules{
		MaxTurns:     rapid.IntRange(0, 12).Draw(t, "maxTurns"),
		HitThreshold: rapid.IntRange(0, 6).Draw(t, "threshold"),
		Flee:         oneOf(t, "flee", combat.FleeCrippled, combat.FleeDisarmed, combat.FleeNever),
		Vulnerable:   rapid.Bool().Draw(t, "vulnerable"),
	}
}

func drawAdvantage(t *rapid.T) combat.Advantage {
	return combat.Advantage{
		Approach:     oneOf(t, "approach", combat.Front, combat.Side, combat.Rear),
		BonusAttacks: rapid.IntRange(0, 2).Draw(t, "bonus"),
		RollBonus:    rapid.IntRange(-1, 1).Draw(t, "rollBonus"),
	}
}

func attack(e *combat.CombatEngine, dice rng.Source) (combat.AttackResult, error) {
	if e.IsPlayerTurn() {
		return e.ExecutePlayerAttack(dice, pickWith(dice, e.EnemyShip().ActiveComponents()).Name)
	}
	return e.ExecuteEnemyAttack(dice)
}

func drawFightCall(t *rapid.T, _ *combat.CombatEngine) fightCall {
	target, first := oneOf(t, "target", targets...), oneOf(t, "first", combat.Player, combat.Enemy, "nobody")
	return oneOf(t, "call",
		fightCall(func(e *combat.CombatEngine, dice rng.Source) (combat.AttackResult, error) {
			return e.ExecutePlayerAttack(dice, target)
		}),
		(*combat.CombatEngine).ExecuteEnemyAttack,
		func(e *combat.CombatEngine, _ rng.Source) (r combat.AttackResult, err error) {
			return r, e.SetFirstAttacker(first)
		},
		func(e *combat.CombatEngine, _ rng.Source) (r combat.AttackResult, err error) {
			return r, Err(e.OddsFor(target))
		})
}

// totalHP also checks that each component is in range.
func totalHP(t T, ships ...combat.Ship) (total int) {
	for _, s := range ships {
		for _, c := range s.Components {
			holds(t, c.Damage >= 0 && c.Damage <= c.MaxHP, "%+v is out of range", c)
			total += c.HP()
		}
	}
	return total
}

// damageOf works out the HP that an attack should take, from the fight before it.
func damageOf(e *combat.CombatEngine, r combat.AttackResult) int {
	attacker, defender, roll := e.EnemyShip(), e.PlayerShip(), r.Roll
	if r.Attacker == combat.Player {
		attacker, defender, roll = defender, attacker, roll+e.Advantage().RollBonus
	}
	var weapon combat.Component
	for _, c := range slices.Backward(attacker.ActiveComponents()) {
		if cmp.Or(c.Role, c.Name) == combat.Weapons {
			weapon = c
		}
	}
	if weapon.Name == "" && (r.Attacker == combat.Enemy || e.Rules().Vulnerable) || roll < cmp.Or(weapon.HitThreshold, e.Rules().HitThreshold) {
		return 0
	}
	target, _ := defender.Component(r.TargetComponent)
	return min(cmp.Or(weapon.Power, 1), target.HP())
}

func checkFight(t *rapid.T, before, e *combat.CombatEngine, r combat.AttackResult) {
	lost := totalHP(t, before.PlayerShip(), before.EnemyShip()) - totalHP(t, e.PlayerShip(), e.EnemyShip())
	Equal(t, lost, damageOf(before, r))
	Equal(t, r.IsHit, lost > 0)
	holds(t, before.CurrentTurn() <= e.CurrentTurn() && e.CurrentTurn() <= e.Rules().MaxTurns, "it is turn %d", e.CurrentTurn())
	Equal(t, e.Result() == combat.PlayerWin, e.EnemyShip().IsBridgeDestroyed())
	Equal(t, e.Result() == combat.PlayerDestroyed, e.PlayerShip().IsDestroyed() || e.Rules().Vulnerable && e.PlayerShip().IsBridgeDestroyed())
	holds(t, !e.CombatOver() || !e.IsPlayerTurn(), "it is the player's turn after the end")
	if r.Attacker != "" {
		holds(t, slices.Equal(e.TurnLog(), append(before.TurnLog(), r)), "the log is %+v after %+v", e.TurnLog(), r)
	}
}

var fightSentinels = []error{combat.ErrInvalidConfig, combat.ErrInvalidTarget, combat.ErrWrongTurn, combat.ErrCombatOver}

func TestFights(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cfg := combat.Config{PlayerShip: drawShip(t), EnemyShip: drawShip(t), Rules: drawRules(t), Advantage: drawAdvantage(t)}
		subject[combat.CombatEngine, combat.AttackResult]{
			start:     func() *combat.CombatEngine { return Must(combat.NewCombatEngine(cfg)) },
			clone:     (*combat.CombatEngine).Clone,
			advance:   attack,
			isOver:    func(e *combat.CombatEngine, _ combat.AttackResult) bool { return e.CombatOver() },
			drawCall:  drawFightCall,
			check:     checkFight,
			sentinels: fightSentinels,
		}.play(t)
	})
}
