// Package combat plays a dice fight between two ships, and works out its exact
// odds.
//
// A [Ship] is a list of components with hit points. The player picks an enemy
// component and rolls a d6; the enemy picks one of the player's at random and
// does the same. Destroying the enemy's [Bridge] wins. Destroying its [Weapons]
// makes it miss. After five turns the player must retreat.
//
// A [CombatEngine] holds one fight and waits to be told what to do:
//
//	for !fight.CombatOver() {
//		if fight.IsPlayerTurn() {
//			fight.ExecutePlayerAttack(dice, combat.Bridge)
//		} else {
//			fight.ExecuteEnemyAttack(dice)
//		}
//	}
//
// Who shoots first depends on how the player came at the enemy: see
// [GetApproachAdvantage]. [CombatEngine.Odds] gives the chance of each [Result]
// and the best target at any moment.
//
// With every default the player wins 31 fights in 32 and cannot be destroyed,
// having 6 HP against five shots. For danger, give a [Component] a role and a
// weapon its own threshold and power, or make the [Rules] Vulnerable.
//
// A fight can be cloned, or saved with encoding/json, between any two attacks.
// A call that returns an error has changed nothing and rolled nothing.
package combat
