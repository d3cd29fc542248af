// Package board plays a ship game on a hex board: roll a die, fly straight, and
// reach the target before the movement pool runs out. Flying into an enemy's
// engagement zone starts a fight from package [combat].
//
// Play is on the corners and centres of flat-topped hexes, where every [Vertex]
// has six neighbours. A [Board] is an immutable level. Get one from [Generate],
// from a file with [Parse], or from a [Layout] with [New]; [Grid] gives an empty
// layout to fill.
//
// A [Game] is one flight across a board. Its [Phase] says what it waits for:
//
//	PhaseRolling             Game.RollDice
//	PhaseSelectingDirection  Game.ExecuteMove, in one of Game.Directions
//	PhaseCombat              play the engine in Game.CombatState, then Game.ResolveCombat
//	PhaseWon, PhaseLost      nothing, or Game.Reset
//
// With every default a sensible player nearly always wins. [GenerateWithOdds]
// makes a board that best play wins as often as you ask, and [Config] has harsher
// rules. [Game.Odds] gives the exact chance to win and the best direction; keep a
// [Solver] to ask at every turn. [Game.SetEnemy] moves an enemy between turns.
//
// A game with turns of its own can leave Game out, and ask [ComputePath] where
// each move stops and whom it meets.
//
// A game can be cloned, or saved with encoding/json, at any moment, even in
// mid-fight. A call that returns an error has changed nothing and, unless it
// generates a board, rolled nothing.
package board
