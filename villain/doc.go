// Package villain runs the monsters' part of a co-operative dungeon game. After
// each hero's turn the monsters act one by one, and every tie pauses the phase
// until a player breaks it.
//
// # Playing a phase
//
// A [Game] holds a world from package [monster] and goes round three phases. In
// the hero and exploration phases you do as you like with [Game.World], and may
// [Game.Spawn] monsters. If nobody is to be asked about ties, a whole villain
// phase, errors left out, is:
//
//	g.StartVillainPhase()
//	steps, _ := g.RunWith(dice, g.Straightest)
//	show(steps)
//
// To let the players break the ties, run until the game asks, answer, and run again:
//
//	g.StartVillainPhase()
//	for g.Phase() == villain.PhaseVillain {
//		steps, _ := g.Run(dice)
//		show(steps)
//		if d, ok := g.PendingDecision(); ok {
//			g.Select(d.ID, ask(d))
//		}
//	}
//
// Waiting for a player is a state, not a callback: a paused game can be cloned,
// or saved with encoding/json and answered by another process. [Game.Next] plays
// one figure at a time, and [Game.SetOrder] changes who is still to act.
//
// # Heroes, effects and odds
//
// Play the hero of [Game.ActiveHeroID] with [monster.World.Aims], [monster.World.RollAttack]
// and [monster.World.Apply]. The game plays every part of a monster's turn, and ends each
// figure's turn, when poison hurts and conditions wear off. It ends the active hero's too, as
// the villain phase begins, so do not call [monster.World.EndTurn] yourself.
//
// [Game.Odds] gives each hero's exact chance to be attacked and to fall in the villain phase.
// [Game.SetActiveHero] lets heroes play in an order of your own. In a game that is made with
// no heroes, factions of monsters fight each other.
//
// # Reactions and house rules
//
// With a [Hold] in its [Config], the game also pauses between rolling an action and
// carrying it out, once for each part of a turn. Add this to the loop:
//
//	if id, action, ok := g.HeldAction(); ok {
//		react(&action) // parry, take the hit for an ally, cut the path short
//		steps, _ := g.Resolve(id, action)
//		show(steps)
//	}
//
// A hold is also the moment to carry out an action's Event, such as "heal" or
// "summon": a tactic only names it, and what it does is your rule. To summon, call
// [Game.Spawn] before you resolve the action. To show what the
// monsters will do before they do it, see [monster.PlanMonsterTurn] and
// [monster.World.Threats].
//
// # Editing the world
//
// You may edit the world between any two calls, even while the game is paused.
// Each call that plays or saves checks it first, and returns [monster.ErrInvalidWorld]
// until you mend it. Those that only read, such as [Game.Order], do not.
//
// A call that returns an error has changed nothing and rolled nothing, except
// that the steps which Run and RunWith return beside an error stand.
package villain
