package docs_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

func Example_fight() {
	dice := rng.New(3)
	fight, _ := combat.NewCombatEngine(combat.Config{
		Advantage: combat.GetApproachAdvantage(combat.East, combat.East), // from the rear
	})
	odds, _ := fight.Odds()
	fmt.Printf("%.1f%% to win, by shooting the %s\n", 100*odds.PlayerWin, odds.Target)

	for !fight.CombatOver() {
		if fight.IsPlayerTurn() {
			fight.ExecutePlayerAttack(dice, combat.Bridge)
		} else {
			fight.ExecuteEnemyAttack(dice)
		}
	}
	fmt.Println(fight.Result().Message())
	// Output:
	// 98.4% to win, by shooting the Bridge
	// Victory!
}

func Example_villainPhase() {
	dungeon, marks, _ := monster.ParseDungeon("Q....K....V", monster.DungeonConfig{})
	quinn, _ := monster.NewHero("quinn", marks["Q"][0])
	vistra, _ := monster.NewHero("vistra", marks["V"][0])
	game, _ := villain.NewGame(&monster.World{Dungeon: dungeon, Heroes: []*monster.Hero{quinn, vistra}}, villain.Config{})
	game.Spawn("kobold", marks["K"][0], "")

	dice := rng.New(1)
	game.StartVillainPhase()
	for {
		steps, _ := game.Run(dice)
		for _, step := range steps {
			fmt.Println(step)
		}
		tie, paused := game.PendingDecision()
		if !paused {
			break
		}
		fmt.Println(tie.Prompt(), tie.Options)
		game.Select(tie.ID, tie.Options[0]) // or save, and let a player answer tomorrow
	}
	// Output:
	// Kobold appears at (5,0)
	// Kobold activates
	// Select which hero the monster should target [quinn vistra]
	// Kobold moves toward Quinn
	// Kobold attacks Quinn! Roll: 14 + 5 = 19 vs AC 17. HIT! Quinn takes 1 damage
	// Villain phase complete
}

// onMap returns a game at the start of a villain phase. Q and V are Quinn and Vistra, K is
// a kobold, B a cave bear with 1 HP left, X a shaman with the given tactics, and ^ a trap.
func onMap(text string, hold villain.Hold, tactics ...monster.Tactic) *villain.Game {
	dungeon, marks, err := monster.ParseDungeon(text, monster.DungeonConfig{Terrain: map[string]monster.Terrain{"^": {Damage: 1}}})
	check(err)
	bestiary, err := monster.NewBestiary(append(monster.DefaultBestiary().Kinds(), monster.Kind{ID: "shaman", Name: "Shaman", HP: 1, Tactics: tactics})...)
	check(err)
	world := &monster.World{Dungeon: dungeon, Bestiary: bestiary}
	for i, id := range []string{"quinn", "vistra"} {
		for _, square := range marks["QV"[i:i+1]] {
			hero, _ := monster.NewHero(id, square)
			world.Heroes = append(world.Heroes, hero)
		}
	}
	for i, kind := range []string{"kobold", "cave-bear", "shaman"} {
		for n, square := range marks["KBX"[i:i+1]] {
			world.Monsters = append(world.Monsters, &monster.Monster{ID: fmt.Sprint(kind, "-", n+1), Kind: kind, HP: 1, Position: square})
		}
	}
	game, err := villain.NewGame(world, villain.Config{Hold: hold})
	check(err)
	check(game.StartVillainPhase())
	return game
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// A screen has a player who always clicks on the first option, and always parries.
type screen struct{}

func (screen) Busy() bool                                        { return false }
func (screen) Animate(steps []villain.Step)                      { fmt.Println(steps) }
func (screen) Clicked(d monster.Decision) (monster.Choice, bool) { return d.Options[0], true }
func (screen) Reacted(a *monster.Action) bool {
	parry(&a.Attacks[0])
	return true
}

func update(game *villain.Game, dice rng.Source, ui screen) error {
	if ui.Busy() {
		return nil
	}
	steps, err := game.Run(dice) // in a pause, this takes in your edits to the world
	if err != nil || len(steps) > 0 {
		ui.Animate(steps) // over as many frames as it likes
		return err
	}
	if tie, asking := game.PendingDecision(); asking {
		if choice, ok := ui.Clicked(tie); ok {
			return game.Select(tie.ID, choice)
		}
	}
	if id, action, held := game.HeldAction(); held && ui.Reacted(&action) {
		steps, err = game.Resolve(id, action)
		ui.Animate(steps)
	}
	return err
}

func parry(attack *monster.AttackResult) {
	if attack.Save != "" || attack.Roll == 0 { // no d20 was rolled against the AC
		return
	}
	attack.TargetAC += 4
	if attack.IsHit && !attack.IsCritical && attack.Total < attack.TargetAC {
		attack.IsHit, attack.Damage, attack.Condition = false, 0, ""
	}
}

func Example_frameLoop() {
	for game := onMap("QKV", villain.HoldAttacks); game.Phase() == villain.PhaseVillain; {
		check(update(game, rng.New(1), screen{}))
	}
	// Output:
	// [Kobold activates]
	// [Kobold attacks Quinn! Roll: 14 + 5 = 19 vs AC 21. MISS!]
	// [Villain phase complete]
}

type session struct {
	Game *villain.Game `json:"game"`
	Dice *rng.Rand     `json:"dice"`
}

type request struct {
	ID     string // of the decision or the held action
	Option int
	Parry  bool
}

func serve(stored []byte, r request) (updated []byte, steps []villain.Step, err error) {
	var s session
	if err := json.Unmarshal(stored, &s); err != nil {
		return nil, nil, err
	}
	tie, asking := s.Game.PendingDecision()
	_, action, held := s.Game.HeldAction()
	switch {
	case held:
		if r.Parry && len(action.Attacks) > 0 {
			parry(&action.Attacks[0])
		}
		steps, err = s.Game.Resolve(r.ID, action)
	case !asking || r.ID != tie.ID: // before the option, which may be an older question's
		err = villain.ErrStaleDecision
	case r.Option < 0 || r.Option >= len(tie.Options):
		err = monster.ErrInvalidChoice
	default:
		err = s.Game.Select(r.ID, tie.Options[r.Option])
	}
	if err != nil {
		return nil, nil, err
	}
	more, err := s.Game.Run(s.Dice)
	if err != nil {
		return nil, nil, err
	}
	updated, err = json.Marshal(s)
	return updated, append(steps, more...), err
}

func Example_server() {
	game := onMap("QKV", villain.HoldAttacks)
	game.Run(nil)
	stored, err := json.Marshal(session{game, rng.New(1)})
	check(err)
	tie, hold := request{ID: "decision-1", Option: 1}, request{ID: "action-2", Parry: true}
	for _, r := range []request{{ID: "decision-0", Option: 5}, {ID: "decision-1", Option: 2}, tie, tie, hold, hold, tie} {
		updated, steps, err := serve(stored, r)
		if fmt.Println(steps, err); err == nil {
			stored = updated
		}
	}
	// Output:
	// [] villain: stale decision
	// [] monster: invalid choice
	// [] <nil>
	// [] villain: stale decision: cannot resolve "decision-1": the held action is "action-2"
	// [Kobold attacks Vistra! Roll: 14 + 5 = 19 vs AC 22. MISS! Villain phase complete] <nil>
	// [] villain: stale decision
	// [] villain: stale decision
}

func Example_idsAfterAnUndo() {
	game := onMap("QKV", "")
	undo := game.Clone()
	for _, g := range []*villain.Game{game, undo} {
		g.Run(nil)
		tie, _ := g.PendingDecision()
		fmt.Println(tie.ID)
	}
	// Output:
	// decision-1
	// decision-1
}

func Example_bot() {
	game, dice := onMap("......#...\nK....Q#VK.\n......#...", ""), rng.New(1)
	tarak, _ := monster.NewHero("tarak", monster.Position{X: 9, Y: 1})
	game.World().Heroes = append(game.World().Heroes, tarak)
	steps, err := game.RunWith(dice, func(tie monster.Decision) (monster.Choice, bool) {
		if isAboutSquares := tie.Options[0].TargetID == ""; isAboutSquares {
			return game.Straightest(tie)
		}
		return monster.Choice{}, false
	})
	tie, _ := game.PendingDecision()
	fmt.Println(steps[1].Path, err, tie.Options)
	// Output: [(1,1) (2,1) (3,1) (4,1)] <nil> [vistra tarak]
}

func Example_shield() {
	world, dice := onMap("QK", "").World(), rng.New(1)

	action, err := monster.ExecuteMonsterTurn(dice, world, "kobold-1")
	check(err)
	for i, attack := range action.Attacks {
		if attack.TargetID == "quinn" { // a shield takes 1 damage
			action.Attacks[i].Damage = max(attack.Damage-1, 0)
		}
	}
	check(world.Apply(action))

	fmt.Println(action.Attacks[0].IsHit, world.Hero("quinn").HP)
	// Output: true 8
}

func drawRoomBeside(p monster.Position) []monster.Position {
	return []monster.Position{{X: p.X + 1, Y: p.Y}, {X: p.X + 2, Y: p.Y}}
}

func carryOut(game *villain.Game, action monster.Action) {
	world := game.World()
	switch actor := world.Monster(action.MonsterID); action.Event {
	case "summon":
		check(game.Spawn("snake", actor.Position, actor.ControllerID))
	case "heal":
		if patient := world.Monster(action.TargetID); patient != nil {
			kind, _ := world.Bestiary.Kind(patient.Kind)
			patient.HP = min(patient.HP+1, kind.HP)
		}
	case "explore":
		room := drawRoomBeside(actor.Position)
		grown, err := world.Dungeon.WithTerrain(".", room...)
		check(err)
		world.Dungeon = grown
		check(game.Spawn("kobold", room[len(room)-1], actor.ControllerID))
	}
}

// recipes returns the world in embedding.md, with the built-in kinds and all of that page's.
func recipes() (world *monster.World) {
	kinds := monster.DefaultBestiary().Kinds()
	for _, block := range fenced.FindAllStringSubmatch(File("embedding.md"), -1) {
		switch block[1] {
		case "json world":
			world = Load[monster.World](block[2])
			kinds = append(kinds, world.Bestiary.Kinds()...)
		case "json bestiary":
			kinds = append(kinds, Load[monster.Bestiary](block[2]).Kinds()...)
		}
	}
	world.Bestiary = Must(monster.NewBestiary(kinds...))
	return world
}

func Example_events() {
	for _, c := range [][2]string{{"healer", "Q#B.X"}, {"shaman", "Q.....X"}, {"scout", "Q#..X"}} {
		kind, _ := recipes().Bestiary.Kind(c[0])
		game := onMap(c[1], villain.HoldEvents, kind.Tactics...)
		game.Run(nil)
		id, action, _ := game.HeldAction()
		carryOut(game, action)
		steps, more := Must(game.Resolve(id, action)), Must(game.RunWith(rng.New(1), villain.FirstOption))
		fmt.Println(steps, more[:1], game.World().Monsters[0].HP)
	}
	// Output:
	// [Shaman uses heal on Cave Bear] [Villain phase complete] 2
	// [Shaman uses summon] [Snake appears at (2,0)] 1
	// [Shaman uses explore] [Kobold appears at (6,0)] 1
}

func give(m *monster.Monster, condition string) {
	if !slices.Contains(m.Conditions, condition) {
		m.Conditions = append(m.Conditions, condition)
	}
	delete(m.Elapsed, condition) // its turns count afresh
}

func squaresFor(world *monster.World, hero *monster.Hero) []monster.Position {
	effect, err := world.EffectOn(hero.ID)
	check(err)
	moves := max(5+effect.Move, 0)
	if effect.Stunned {
		moves = 0
	}
	squares, err := world.Reachable(hero.ID, moves)
	check(err)
	return squares
}

func Example_conditions() {
	game := onMap("KQ.....", "")
	world, quinn := game.World(), game.World().Hero("quinn")
	world.Effects = recipes().Effects
	give(world.Monster("kobold-1"), "stunned")
	fmt.Println(game.Run(nil))
	for _, quinn.Conditions = range [][]string{nil, {"slowed"}, {"stunned"}} {
		fmt.Println(len(squaresFor(world, quinn)))
	}
	// Output:
	// [Kobold activates Kobold ends the turn and is no longer stunned Villain phase complete] <nil>
	// 5
	// 3
	// 0
}

func springTraps(world *monster.World, steps []villain.Step) {
	for i, step := range steps {
		var path []monster.Position
		if step.Type == villain.MonsterHurt {
			path = steps[i-1].Path // the move comes just before
		} else if step.Type == villain.FigurePushed && step.Damage > 0 {
			path = step.Path
		}
		for _, square := range path {
			if symbol, _ := world.Dungeon.TerrainAt(square); symbol == "^" {
				world.Dungeon, _ = world.Dungeon.WithTerrain(".", square)
			}
		}
	}
}

func Example_trap() {
	game := onMap("KK^.Q", "")
	game.World().Monsters[0].HP = 2 // the trap would kill the other
	for world := game.World(); game.Phase() == villain.PhaseVillain; {
		steps, _ := game.Next(rng.NewScript(1))
		springTraps(world, steps)
		fmt.Println(steps)
	}
	// Output:
	// [Kobold activates Kobold moves toward Quinn Kobold takes 1 damage on the way Kobold attacks Quinn! Roll: 1 + 5 = 6 vs AC 17. MISS!]
	// [Kobold activates Kobold moves toward Quinn]
	// [Villain phase complete]
}

// recipesOnTerrain is a game of two heroes against each of the page's kinds, in a random room.
func recipesOnTerrain(dice rng.Source) *villain.Game {
	world, room := recipes(), []byte("QV123456~~~====%%###"+strings.Repeat("^.", 14))
	for i := range room {
		j := dice.IntN(i + 1)
		room[i], room[j] = room[j], room[i]
	}
	cfg := world.Dungeon.Config()
	cfg.Terrain["^"], cfg.Terrain["~"], cfg.Terrain["%"] = monster.Terrain{Damage: 2}, monster.Terrain{Cost: 2}, monster.Terrain{Obstacle: true}
	dungeon, marks, err := monster.ParseDungeon(string(bytes.Join(slices.Collect(slices.Chunk(room, 12)), []byte("\n"))), cfg)
	world.Dungeon = Must(dungeon, err)
	for _, id := range []string{"Q", "V"} {
		world.Heroes = append(world.Heroes, &monster.Hero{ID: id, HP: 99, MaxHP: 99, AC: 13, Position: marks[id][0]})
	}
	for i, kind := range world.Bestiary.Kinds()[len(monster.DefaultBestiary().Kinds()):] {
		world.Monsters = append(world.Monsters, Must(world.Bestiary.NewMonster(kind.ID, kind.ID, marks[fmt.Sprint(i+1)][0])))
	}
	return Must(villain.NewGame(world, villain.Config{Hold: villain.HoldAll}))
}

func TestTheRecipesOnTerrainForManyTurns(t *testing.T) {
	var all strings.Builder
	for seed := range uint64(12) {
		dice := rng.New(seed)
		game := recipesOnTerrain(dice)
		for range 20 {
			game = Reload(game)
			world := game.World()
			hero, stunned := world.Hero(game.ActiveHeroID()), world.Monsters[dice.IntN(len(world.Monsters))]
			if squares := squaresFor(world, hero); len(squares) > 0 {
				hero.Position = squares[dice.IntN(len(squares))]
			}
			give(stunned, "stunned")
			give(stunned, "stunned")

			OK(t, game.StartVillainPhase())
			var summoner *monster.Monster
			for game.Phase() == villain.PhaseVillain {
				steps := Must(game.RunWith(dice, game.Straightest))
				for _, step := range steps {
					if step.Type == villain.MonsterSpawn && step.MonsterName == "Snake" {
						without := world.Clone()
						OK(t, without.Damage(step.MonsterID, monster.MaxStat))
						Equal(t, slices.Contains(Must(without.SpawnPositions(summoner.Position)), *step.Destination), true)
					}
				}
				if id, action, held := game.HeldAction(); held {
					Equal(t, action.MonsterID == stunned.ID && action.Tactic >= 0, false)
					if action.Event == "summon" {
						summoner = world.Monster(action.MonsterID)
					}
					steps = append(steps, reactAndResolve(t, game, id, action)...)
				}
				fmt.Fprintln(&all, steps)
			}
			Equal(t, stunned.HP > 0 && slices.Contains(stunned.Conditions, "stunned"), false)
		}
	}
	Mentions(t, all.String(), "Snake appears", "uses heal", "uses explore", "is forced", ") and takes 2 damage", "on the way", "FAILED!", "SAVED!",
		"vs AC 17", "vs AC 19", "no longer slowed", "no longer poisoned", "no longer spent")
}

// reactAndResolve parries every attack, carries out the event and springs the traps.
func reactAndResolve(t *testing.T, game *villain.Game, id string, action monster.Action) []villain.Step {
	for i, rolled := range action.Attacks {
		parry(&action.Attacks[i])
		if r := action.Attacks[i]; rolled.Save != "" {
			Equal(t, r, rolled)
		} else {
			Equal(t, r.IsHit, r.Roll == 20 || r.Total >= rolled.TargetAC+4)
		}
	}
	carryOut(game, action)
	steps, world := Must(game.Resolve(id, action)), game.World()
	countTraps := func() int { return strings.Count(JSON(world.Dungeon), "^") }
	traps := countTraps()
	springTraps(world, steps)
	for _, step := range steps {
		traps -= step.Damage / 2
	}
	Equal(t, countTraps(), traps)
	return steps
}

func Example_previews() {
	world := onMap("K....Q.", "").World()

	intent, err := monster.PlanMonsterTurn(world, "kobold-1")
	check(err)
	squares, err := world.Reachable("quinn", 2)
	check(err)
	threats, err := world.Threats("quinn", append(squares, world.Hero("quinn").Position))
	check(err)

	fmt.Println(intent.Type, intent.Attacks[0].TargetID)
	for _, threat := range threats {
		fmt.Printf("%v %v %.2f\n", threat.Position, threat.MonsterIDs, threat.Damage)
	}
	// Output:
	// move-and-attack quinn
	// (3,0) [kobold-1] 0.45
	// (4,0) [kobold-1] 0.45
	// (6,0) [] 0.00
	// (5,0) [kobold-1] 0.45
}
