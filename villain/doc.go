// Package villain plays a dungeon fight, both sides of it: it says who acts when, rolls the dice,
// and tells you what happened.
//
// # Playing
//
// A [Game] holds a world from package [monster]: a map with figures, which are heroes and monsters.
// In the hero phase you give a hero deeds, with [Game.Move], [Game.Use] or [Game.Auto]. In the villain
// phase the monsters act. Nothing happens until you run the game, which returns each [Step] that it
// has played. With errors left out, a turn is:
//
//	g.Move("ash", square, 5)
//	show(g.RunWith(dice, g.Straightest))
//
//	aims, _ := g.World().Aims("ash", sword) // the ways to point a power
//	g.Use("ash", sword, aims[0])
//	show(g.RunWith(dice, g.Straightest))
//
//	g.StartVillainPhase() // ends the hero's turn
//	show(g.RunWith(dice, g.Straightest))
//
// The game plays reactions, summons, traps and the start and end of every turn by itself. How many
// deeds make a turn, and who has won, are your rules. Heroes take turns, each followed by its
// monsters, unless [Game.SetRound] gives a party's turn or initiative.
//
// # Pauses
//
// When a figure's choices tie, [Game.RunWith] asks a function such as [Game.Straightest]. To ask a
// player, call [Game.Run], which pauses on a decision. With a [Hold] in its [Config], the game also
// pauses between rolling an action and carrying it out, so that you can alter it or carry out its
// event. One loop serves both, in every phase:
//
//	show(g.Run(dice))
//	if tie, ok := g.PendingDecision(); ok {
//		g.Select(tie.ID, ask(tie))
//	} else if id, action, ok := g.HeldAction(); ok {
//		show(g.Resolve(id, action))
//	}
//
// A pause is a state, not a callback: a paused game can be cloned, or saved with encoding/json and
// answered by another process.
//
// # Previews
//
// A preview counts every rule that play does, and changes nothing. [Game.UseOdds] gives the odds of
// a power, [Game.Danger] those of each square that a hero could move to, and [Game.Odds] those of a
// villain phase, which [Game.Sample] estimates when it is too large. In a fog of war, ask them of
// [Game.AsSeen].
//
// # Editing the world
//
// You may edit [Game.World] between any two calls, even in a pause. Each call that plays or saves
// checks it first, and returns [monster.ErrInvalidWorld] until you mend it. Those that only read,
// such as [Game.Order], do not.
//
// A call that returns an error has changed nothing and rolled nothing, except that the steps which
// Run and RunWith return beside an error stand.
package villain
