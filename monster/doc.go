// Package monster decides what a monster does on a square grid: whom it hunts,
// where it walks and what it rolls. Where the rules give no single answer, it
// asks a player.
//
// A [World] is plain data that you own: a [Dungeon], heroes and monsters. Draw a
// dungeon as text with [ParseDungeon], or read a whole level with [ParseWorld].
//
// [ExecuteMonsterTurn] returns an [Action] and changes nothing, so you can show
// it, or alter it, before [World.Apply] carries it out. When two heroes are
// equally close, or two squares equally good, the action holds a [Decision]
// instead. Call again with the answers so far:
//
//	var answers []monster.Choice
//	for {
//		action, _ := monster.ExecuteMonsterTurn(dice, world, "kobold-1", answers...)
//		if action.Type != monster.ActionNeedsChoice {
//			world.Apply(action)
//			break
//		}
//		answers = append(answers, ask(action.Decision))
//	}
//
// Package villain runs this loop for every monster in turn, and keeps its place
// across saves. For a loop of your own over many monsters, use a [Planner].
//
// A [Kind] of monster is data: a list of [Tactic] values, of which it follows
// the first that has prey in range. [DefaultBestiary] holds six kinds, and
// [ParseBestiary] reads your own.
//
// What heroes do is up to you. [World.Reachable], [World.Path], [ResolveAttack]
// and [World.Damage] let them move and fight by the monsters' rules.
//
// A call that returns an error has changed nothing and rolled nothing.
package monster
