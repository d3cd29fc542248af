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
// with [NewBestiary] or [ParseBestiary]: archers, flankers, breath weapons, cowards,
// patrols, giants and warring factions each take a field or two.
//
// An [Attack] may call for a save, push, or give a condition, and an [Effect] says what
// that condition does. If a tactic has further parts, play them with [ContinueMonsterTurn],
// and if the world has effects, finish each turn with [World.EndTurn]. Package villain
// does both for you.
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
// You decide how much a hero may do, and it does that by the monsters' rules. A weapon
// is a Tactic too. With errors left out, a hero's turn is:
//
//	routes, _ := world.Routes("quinn", 5)
//	path, _ := world.Path("quinn", pickRoute(routes).To)
//	world.Apply(monster.Action{MonsterID: "quinn", Path: path})
//
//	bow := monster.Tactic{Within: monster.Squares(6), Sight: true, Attack: &monster.Attack{Bonus: 5, Damage: 1}}
//	aims, _ := world.Aims("quinn", bow)
//	action, _ := world.RollAttack(dice, "quinn", *bow.Attack, pickAim(aims).TargetIDs...)
//	world.Apply(action)
//
// # Names by job
//
//   - Make a map: [ParseDungeon], [NewDungeon], [Dungeon.WithTerrain], [Dungeon.WithThinWalls].
//   - Fill it: [ParseWorld], [NewHero], [Bestiary.NewMonster], [World.SpawnPositions], [World.Validate].
//   - Write monsters: [ParseBestiary], [NewBestiary], [Kind], [Tactic], [Attack], [Effect].
//   - Play a monster: [ExecuteMonsterTurn], [Decision], [World.Apply], [ContinueMonsterTurn], [World.EndTurn].
//   - Move a hero: [World.Routes], [World.Reachable], [World.Path], [World.SafestPath], [World.EffectOn].
//   - Attack with one: [World.Aims], [World.RollAttack], [World.Damage]; for a bot, [PlanTactic].
//   - Show what may happen: [World.AttackOdds], [World.PreviewPush], [PlanMonsterTurn], [World.Threats].
//   - Measure: [Dungeon.Distance], [Dungeon.Adjacent], [Dungeon.Neighbors], [Dungeon.Sees], [FindClosestHeroes].
//   - Draw: [Dungeon.XY], [Dungeon.SquareAt], [Dungeon.TerrainAt], [World.FigureAt], [World.Body], [Dungeon.Line].
//   - Keep a fog of war: [Dungeon.Visible], [Dungeon.VisibleWalls].
package monster
