// Package monster decides what a monster does on a map of squares or hexes: whom
// it hunts, where it goes and what it rolls. Where the rules give no single answer,
// it asks a player.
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
// A call that returns an error has changed nothing and rolled nothing.
//
// # Monsters
//
// A [Kind] of monster is data: a list of [Tactic] values, of which it follows
// the first that has prey in range. [DefaultBestiary] holds six kinds. Make your own
// with [NewBestiary] or [ParseBestiary]: archers, flankers, breath weapons, cowards
// and warring factions each take a field or two.
//
// # Maps
//
// A [DungeonConfig] picks a [Grid], a rule for [Sight], and a legend of [Terrain] such
// as water, traps, pits and doors. A dungeon is immutable: [Dungeon.WithTerrain] and
// [Dungeon.WithThinWalls] return a changed copy for you to put in the world.
// [Dungeon.XY] and [Dungeon.Visible] help you draw it.
//
// # Heroes
//
// What heroes do is up to you. To move one by the monsters' rules, pick a square from
// [World.Routes], set the hero's Position, and pass the route's damage to [World.Damage].
// To attack, roll with [ResolveAttack] and pass its damage on likewise.
// [PlanMonsterTurn],
// [World.Threats] and [Attack.Odds] show a player what is coming.
package monster
