// Package villain runs the monsters' part of a co-operative dungeon game. After
// each hero's turn the monsters act one by one, and every tie pauses the phase
// until a player breaks it.
//
// A [Game] holds a world from package [monster] and goes round three phases. In
// the hero and exploration phases you do as you like with [Game.World], and may
// [Game.Spawn] monsters. A whole villain phase, errors left out, is:
//
//	g.StartVillainPhase()
//	for {
//		steps, _ := g.Run(dice)
//		show(steps)
//		d, paused := g.PendingDecision()
//		if !paused {
//			break
//		}
//		g.Select(d.ID, ask(d))
//	}
//
// Waiting for a player is a state, not a callback: a paused game can be cloned,
// or saved with encoding/json and answered by another process. [Game.Next] plays
// one figure at a time, for a frame loop, and [Game.RunWith] lets a bot answer.
//
// You may edit the world between any two calls, even while the game is paused.
// Each call checks it first, and returns [monster.ErrInvalidWorld] until you mend
// it. A call that returns an error has changed nothing and rolled nothing, except
// that the steps which Run and RunWith return beside an error stand.
package villain
