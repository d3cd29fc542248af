// Package monster describes a dungeon fight as data: the map, the figures on it, and all that they
// can do. Package villain plays it, and is where most programs start:
//
//	world, _ := monster.ParseWorld(level)
//	game, _ := villain.NewGame(world, villain.Config{})
//
// A call that returns an error has changed nothing and rolled nothing.
//
// # Figures
//
// A [World] is plain data that you own: a [Dungeon] and its figures, each a [Hero] or a [Monster].
//
// A monster's [Kind] is its card: its stats and a list of tactics. A [Tactic] says how to move and
// what to do there: an [Attack], an [Aid], a summons or a change of the map. The figures that a
// tactic could go for are its prey, and a monster follows the first tactic that has some. A post is
// a square from which it can attack one. A tactic may have further parts, such as claws after a
// bite. One with a [Trigger] is a reaction, and is played out of turn. A hero's powers are tactics too.
//
// A condition is a name that a figure has, such as "poisoned", and an [Effect] says what it does.
// Traits are an effect that a figure always has, such as a resistance.
//
// A rule that no field gives, such as flanking or cover, is a house rule: one function of a
// [Situation], in World.HouseRule, which play and every preview call alike.
//
// # Maps
//
// [ParseDungeon] reads a map drawn as text. A [DungeonConfig] picks a [Grid] of squares or hexes, a
// rule for [Sight], and a legend of [Terrain] such as water, pits and doors. A hazard is terrain
// that hurts. A dungeon is immutable: [Dungeon.WithTerrain] returns a changed copy for you to put in
// the world.
//
// # A loop of your own
//
// Without a game, [ExecuteMonsterTurn] rolls an [Action] and changes nothing, and [World.Apply]
// carries it out. Where choices tie, the action holds a [Decision]. Call again with the answers so far:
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
// [ContinueMonsterTurn] gives each further part, and [World.StartTurn] and [World.EndTurn] frame the
// turn. A hero acts by [World.Path], [World.RollAttack] and Apply. A [Planner] is quicker for many
// monsters. Reactions, summons and terrain that expires need a game, and these calls refuse them.
//
// # Names by job
//
//   - Make a map: [ParseDungeon], [NewDungeon], [Dungeon.WithTerrain], [Dungeon.WithThinWalls].
//   - Fill it: [ParseWorld], [NewHero], [Bestiary.NewMonster], [World.SpawnPositions], [World.Validate].
//   - Write monsters: [ParseBestiary], [NewBestiary], [DefaultBestiary].
//   - Offer a hero's choices: [World.Routes], [World.SafestPath], [World.Aims], [World.EffectOn].
//   - Judge one figure alone: [World.AttackOdds], [World.PreviewPush], [PlanMonsterTurn], [PlanTactic], [World.Threats].
//   - Measure: [Dungeon.Distance], [Dungeon.Adjacent], [Dungeon.Neighbors], [Dungeon.Sees], [FindClosestHeroes].
//   - Draw: [Dungeon.XY], [Dungeon.SquareAt], [Dungeon.TerrainAt], [World.FigureAt], [World.Body], [Dungeon.Line].
//   - Hide the map: [Dungeon.Visible], [Dungeon.VisibleWalls].
package monster
