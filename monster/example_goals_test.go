package monster_test

import (
	"fmt"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// alone returns the world in a map on which Q is Quinn and M is a monster of the given kind.
func alone(text string, kind monster.Kind) (*monster.World, *monster.Monster, map[string][]monster.Position) {
	dungeon, marks := mapped(text, monster.DungeonConfig{})
	world := &monster.World{Dungeon: dungeon, Bestiary: must(monster.NewBestiary(kind))}
	for _, p := range marks["Q"] {
		world.Heroes = append(world.Heroes, must(monster.NewHero("quinn", p)))
	}
	world.Monsters = append(world.Monsters, must(world.Bestiary.NewMonster(kind.ID, kind.ID, marks["M"][0])))
	return world, world.Monsters[0], marks
}

// takeTurn plays a monster's turn, and takes the first option of each tie.
func takeTurn(world *monster.World, m *monster.Monster) monster.Action {
	for answers := []monster.Choice(nil); ; {
		action := must(monster.ExecuteMonsterTurn(rng.New(1), world, m.ID, answers...))
		if action.Decision == nil {
			return must(action, world.Apply(action))
		}
		answers = append(answers, action.Decision.Options[0])
	}
}

// A guard walks its beat. When it arrives, the game gives it the next goal.
func ExampleMonster_patrol() {
	world, guard, marks := alone("B.M...B", monster.Kind{ID: "guard", HP: 3, Tactics: []monster.Tactic{
		{Targets: monster.TargetGoal, Move: 3},
	}})
	beat, next := marks["B"], 0
	for range 5 {
		if guard.Position == beat[next] {
			next = (next + 1) % len(beat)
		}
		guard.Goal = &beat[next]
		takeTurn(world, guard)
		fmt.Println(guard.Position)
	}
	// Output:
	// (0,0)
	// (3,0)
	// (6,0)
	// (3,0)
	// (0,0)
}

// A stalker hunts only what it sees. Quinn slips away, so it goes to where it last saw
// her, and from there it sees her again.
func ExampleMonster_lastSeen() {
	world, stalker, marks := alone(`
		M.......Q
		########.
		########.
		########H`,
		monster.Kind{ID: "stalker", HP: 3, Tactics: []monster.Tactic{
			{Within: monster.Squares(9), Sight: true, Move: 3, Attack: &monster.Attack{Damage: 1}},
			{Targets: monster.TargetGoal, Move: 3},
		}})
	quinn := world.Heroes[0]
	for range 4 {
		if seen := quinn.Position; world.Dungeon.Sees(stalker.Position, seen) {
			stalker.Goal = &seen
		}
		action := takeTurn(world, stalker)
		fmt.Println(action.Type, stalker.Position, "with the goal", stalker.Goal)
		quinn.Position = marks["H"][0]
	}
	// Output:
	// move (3,0) with the goal (8,0)
	// move (6,0) with the goal (8,0)
	// move (8,0) with the goal (8,0)
	// move-and-attack (8,2) with the goal (8,3)
}
