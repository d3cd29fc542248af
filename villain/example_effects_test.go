package villain_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// arena returns a game on a map, with some effects and a kind of monster, both in JSON. Each m
// is a monster of that kind, and A and B are the heroes Ash and Birch.
func arena(text, effects, kind string, hold villain.Hold) *villain.Game {
	dungeon, marks, err := monster.ParseDungeon(text, monster.DungeonConfig{Terrain: map[string]monster.Terrain{
		"^": {Name: "trap", Damage: 2},
		"+": {Name: "door", Wall: true, Becomes: "."},
		"*": {Name: "fire", Damage: 1, Turns: 2},
		"~": {Name: "water", Cost: 2},
		"=": {Name: "rubble", Condition: "cover"},
	}})
	world := &monster.World{Dungeon: must(dungeon, err), Bestiary: must(monster.ParseBestiary([]byte("[" + kind + "]")))}
	if err := json.Unmarshal([]byte(effects), &world.Effects); err != nil {
		log.Fatal(err)
	}
	for _, name := range []string{"Ash", "Birch"} {
		for _, square := range marks[name[:1]] {
			world.Heroes = append(world.Heroes, &monster.Hero{ID: name, HP: 20, MaxHP: 20, AC: 14, Position: square})
		}
	}
	for i, square := range marks["m"] {
		kind := world.Bestiary.Kinds()[0].ID
		world.Monsters = append(world.Monsters, must(world.Bestiary.NewMonster(kind, fmt.Sprint(kind, "-", i+1), square)))
	}
	return must(villain.NewGame(world, villain.Config{Hold: hold}))
}

// show prints what happened.
func show(steps []villain.Step, err error) {
	for _, step := range must(steps, err) {
		if step.Type != villain.MonsterActivation && step.Type != villain.PhaseComplete {
			fmt.Println(step)
		}
	}
}

func saveAndLoad(game *villain.Game) {
	if err := json.Unmarshal(must(json.Marshal(game)), game); err != nil {
		log.Fatal(err)
	}
}

// playPhase plays a villain phase with the given rolls. It saves and loads the game before each
// figure's turn.
func playPhase(game *villain.Game, rolls ...int) {
	fmt.Printf("-- turn %d of %s\n", game.Turn(), game.ActiveHeroID())
	game.StartVillainPhase()
	for dice := rng.NewScript(rolls...); game.Phase() == villain.PhaseVillain; {
		saveAndLoad(game)
		show(game.Next(dice))
	}
}

// The first wolf's bite knocks Ash prone, so the second takes the better of 3 and 15.
func Example_knockProne() {
	game := arena("mAm", `{"prone": {"exposed": 1, "turns": 1}}`, `
		{"id": "Wolf", "ac": 13, "hp": 11, "tactics": [
			{"move": 8, "attack": {"name": "Bite", "bonus": 4, "damage": 3}, "then": [
				{"ifHit": true, "attack": {"save": "str", "dc": 11, "condition": "prone"}}]}]}`, "")
	game.World().Hero("Ash").Saves = map[string]int{"str": 2}
	playPhase(game, 12, 6, 3, 15, 9)
	playPhase(game, 3, 4)
	// Output:
	// -- turn 1 of Ash
	// Wolf attacks Ash! Roll: 12 + 4 = 16 vs AC 14. HIT! Ash takes 3 damage
	// Wolf attacks Ash! Save (str): 6 + 2 = 8 vs DC 11. FAILED! Ash is prone
	// Wolf attacks Ash! Roll: 15 + 4 = 19 vs AC 14. HIT! Ash takes 3 damage
	// Wolf attacks Ash! Save (str): 9 + 2 = 11 vs DC 11. SAVED!
	// -- turn 2 of Ash
	// Ash ends the turn and is no longer prone
	// Wolf attacks Ash! Roll: 3 + 4 = 7 vs AC 14. MISS!
	// Wolf attacks Ash! Roll: 4 + 4 = 8 vs AC 14. MISS!
}

// A breath recharges on a 5 or 6, rolled as each of the drake's turns ends.
func Example_recharge() {
	game := arena("mA", `{"spent": {"endRoll": "d6", "endsOn": 5}}`, `
		{"id": "Drake", "ac": 15, "hp": 30, "tactics": [
			{"unless": "spent", "gain": "spent", "within": "3 squares", "area": true,
			 "attack": {"name": "Breath", "save": "dex", "dc": 13, "dice": "2d6", "half": true}},
			{"move": 6, "attack": {"name": "Bite", "bonus": 5, "damage": 2}}]}`, "")
	playPhase(game, 7, 3, 4, 2) // the save, 2d6, and the d6
	playPhase(game, 10, 5)
	playPhase(game, 13, 3, 4, 1)
	// Output:
	// -- turn 1 of Ash
	// Drake attacks Ash! Save (dex): 7 + 0 = 7 vs DC 13. FAILED! Ash takes 7 damage
	// -- turn 2 of Ash
	// Drake attacks Ash! Roll: 10 + 5 = 15 vs AC 14. HIT! Ash takes 2 damage
	// Drake ends the turn and is no longer spent
	// -- turn 3 of Ash
	// Drake attacks Ash! Save (dex): 13 + 0 = 13 vs DC 13. SAVED! Ash takes 3 damage
}

// Poison hurts as each of Ash's turns ends, until a d20 shows 10 or more.
func Example_poison() {
	game := arena("mA", `{"poisoned": {"hurt": 1, "endRoll": "d20", "endsOn": 10}}`, `
		{"id": "Adder", "ac": 12, "hp": 2, "tactics": [
			{"move": 4, "attack": {"bonus": 4, "condition": "poisoned"}}]}`, "")
	playPhase(game, 16)
	game.World().Damage("Adder-1", 2)
	playPhase(game, 9)
	playPhase(game, 10)
	// Output:
	// -- turn 1 of Ash
	// Adder attacks Ash! Roll: 16 + 4 = 20 vs AC 14. HIT! Ash is poisoned
	// -- turn 2 of Ash
	// Ash ends the turn and takes 1 damage
	// -- turn 3 of Ash
	// Ash ends the turn, takes 1 damage and is no longer poisoned
}

// The terrain "=" has the condition "cover". The danger map knows of it too.
func Example_cover() {
	game := arena("m..A=", `{"cover": {"ac": 2}}`, `
		{"id": "Archer", "ac": 12, "hp": 5, "tactics": [
			{"within": "6 squares", "sight": true, "attack": {"bonus": 3, "damage": 4}}]}`, "")
	open, rubble := monster.Position{X: 3}, monster.Position{X: 4}
	fmt.Println(must(game.World().Threats("Ash", []monster.Position{open, rubble})))
	playPhase(game, 12)
	game.World().Hero("Ash").Position = rubble
	playPhase(game, 12)
	// Output:
	// [{(3,0) [Archer-1] 2} {(4,0) [Archer-1] 1.6}]
	// -- turn 1 of Ash
	// Archer attacks Ash! Roll: 12 + 3 = 15 vs AC 14. HIT! Ash takes 4 damage
	// -- turn 2 of Ash
	// Archer attacks Ash! Roll: 12 + 3 = 15 vs AC 16. MISS!
}

// An elite is a monster of the same kind, with a condition that never ends.
func Example_elite() {
	game := arena("mAm", `{"elite": {"bonus": 1, "damage": 1}}`, `
		{"id": "Bandit", "ac": 12, "hp": 5, "tactics": [{"move": 3, "attack": {"bonus": 3, "damage": 2}}]}`, "")
	elite := game.World().Monster("Bandit-2")
	elite.HP, elite.Conditions = 8, []string{"elite"}
	playPhase(game, 11, 11)
	// Output:
	// -- turn 1 of Ash
	// Bandit attacks Ash! Roll: 11 + 3 = 14 vs AC 14. HIT! Ash takes 2 damage
	// Bandit attacks Ash! Roll: 11 + 4 = 15 vs AC 14. HIT! Ash takes 3 damage
}

// A guard dozes until it sees a hero within 3 squares, and then gives chase for good.
func Example_guard() {
	game := arena("m......A", `{}`, `
		{"id": "Guard", "ac": 14, "hp": 9, "tactics": [
			{"if": "awake", "move": 4, "attack": {"bonus": 3, "damage": 2}},
			{"within": "3 squares", "sight": true, "gain": "awake", "event": "a horn"}]}`, "")
	for _, x := range []int{7, 3, 7} {
		game.World().Hero("Ash").Position.X = x
		playPhase(game)
	}
	// Output:
	// -- turn 1 of Ash
	// -- turn 2 of Ash
	// Guard uses a horn on Ash
	// -- turn 3 of Ash
	// Guard moves toward Ash
}

// The orc goes for Birch while Ash, who is nearer, is hidden.
func Example_hidden() {
	game := arena("Am.B", `{"hidden": {"hidden": true, "turns": 2}}`, `
		{"id": "Orc", "ac": 13, "hp": 9, "tactics": [
			{"move": 2, "prefer": ["weakest"], "attack": {"bonus": 5, "damage": 2}}]}`, "")
	ash := game.World().Hero("Ash")
	ash.HP, ash.Conditions = 5, []string{"hidden"}
	for range 3 {
		playPhase(game, 10)
	}
	// Output:
	// -- turn 1 of Ash
	// Orc moves toward Birch
	// Orc attacks Birch! Roll: 10 + 5 = 15 vs AC 14. HIT! Birch takes 2 damage
	// -- turn 1 of Birch
	// -- turn 2 of Ash
	// Ash ends the turn and is no longer hidden
	// Orc moves toward Ash
	// Orc attacks Ash! Roll: 10 + 5 = 15 vs AC 14. HIT! Ash takes 2 damage
}

// Birch is off the map for a turn. She keeps that turn, and her orc acts on it alone.
func Example_absent() {
	game := arena("A.mB", `{}`, `
		{"id": "Orc", "ac": 13, "hp": 9, "tactics": [
			{"move": 1, "prefer": ["weakest"], "attack": {"bonus": 5, "damage": 2}}]}`, "")
	game.World().Monster("Orc-1").ControllerID = "Birch"
	game.World().Hero("Birch").HP = 5
	for _, absent := range []bool{true, true, false, false} {
		game.World().Hero("Birch").Absent = absent
		playPhase(game, 10)
	}
	// Output:
	// -- turn 1 of Ash
	// -- turn 1 of Birch
	// Orc moves toward Ash
	// Orc attacks Ash! Roll: 10 + 5 = 15 vs AC 14. HIT! Ash takes 2 damage
	// -- turn 2 of Ash
	// -- turn 2 of Birch
	// Orc moves toward Birch
	// Orc attacks Birch! Roll: 10 + 5 = 15 vs AC 14. HIT! Birch takes 2 damage
}

// A push pays no costs, but a trap hurts.
func Example_shove() {
	for _, text := range []string{"mA^", "mA~"} {
		playPhase(arena(text, `{}`, `
			{"id": "Ogre", "ac": 11, "hp": 30, "tactics": [
				{"move": 3, "attack": {"name": "Shove", "bonus": 6, "damage": 1, "push": 1}}]}`, ""), 10)
	}
	// Output:
	// -- turn 1 of Ash
	// Ogre attacks Ash! Roll: 10 + 6 = 16 vs AC 14. HIT! Ash takes 1 damage
	// Ash is forced to (2,0) and takes 2 damage
	// -- turn 1 of Ash
	// Ogre attacks Ash! Roll: 10 + 6 = 16 vs AC 14. HIT! Ash takes 1 damage
	// Ash is forced to (2,0)
}

// The witch calls up her twin, who sits out that phase. With two in the world, neither summons.
func Example_summon() {
	game := arena("m.#A", `{}`, `{"id": "Witch", "ac": 11, "hp": 9, "tactics": [{"summon": "Witch", "atMost": 2}]}`, "")
	playPhase(game)
	playPhase(game)
	// Output:
	// -- turn 1 of Ash
	// Witch appears at (1,0)
	// -- turn 2 of Ash
}

// The terrain "+" is a wall that becomes floor, and "*" a fire that lasts two turns.
func Example_changingTheMap() {
	game := arena("m.+.A", `{}`, `
		{"id": "Imp", "ac": 11, "hp": 9, "tactics": [
			{"move": 3, "opens": true}, {"unless": "spent", "gain": "spent", "shape": ["line 3"], "lay": "*"}]}`, "")
	for range 3 {
		playPhase(game)
	}
	// Output:
	// -- turn 1 of Ash
	// Imp moves to (1,0)
	// (2,0) becomes floor
	// -- turn 2 of Ash
	// 3 squares become fire
	// -- turn 3 of Ash
	// 3 squares become floor
}
