package docs_test

import (
	"encoding/json"
	"fmt"
	"log"
	"slices"

	"github.com/skirmish/skirmish/combat"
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
	attack.TargetAC += 4
	if attack.Roll != 0 && !attack.IsCritical && attack.Total < attack.TargetAC {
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

func Example_events() {
	drawRoomBeside := func(p monster.Position) []monster.Position {
		return []monster.Position{{X: p.X + 1, Y: p.Y}, {X: p.X + 2, Y: p.Y}}
	}
	heal := monster.Tactic{Targets: monster.TargetAllies, Within: monster.Squares(3), Prefer: []monster.Preference{monster.PreferWeakest}, Event: "heal"}
	for _, tactic := range []monster.Tactic{heal, {Event: "summon"}, {Event: "explore"}} {
		game := onMap("Q#B.X", villain.HoldEvents, tactic)
		game.Run(nil)
		id, action, _ := game.HeldAction()
		world := game.World()

		switch actor := world.Monster(action.MonsterID); action.Event {
		case "heal": // {Targets: TargetAllies, Within: Squares(3), Prefer: {PreferWeakest}, Event: "heal"}
			if patient := world.Monster(action.TargetID); patient != nil {
				kind, _ := world.Bestiary.Kind(patient.Kind)
				patient.HP = min(patient.HP+1, kind.HP)
			}
		case "summon": // {Event: "summon"}
			check(game.Spawn("snake", actor.Position, actor.ControllerID))
		case "explore": // {Event: "explore"}, as the last tactic: no hero is near
			room := drawRoomBeside(actor.Position)
			grown, err := world.Dungeon.WithTerrain(".", room...)
			check(err)
			world.Dungeon = grown
			check(game.Spawn("kobold", room[len(room)-1], actor.ControllerID))
		}

		steps, err := game.Resolve(id, action)
		check(err)
		more, _ := game.Next(nil)
		fmt.Println(steps, more, world.Monster("cave-bear-1").HP)
	}
	// Output:
	// [Shaman uses heal on Cave Bear] [Villain phase complete] 2
	// [Shaman uses summon] [Snake appears at (3,0)] 1
	// [Shaman uses explore] [Kobold appears at (6,0)] 1
}

func Example_conditions() {
	game := onMap("KQV", "")
	world := game.World()
	world.Monster("kobold-1").Conditions = []string{"stunned"}
	for range 2 {
		for _, m := range world.Monsters {
			if game.ActiveHeroID() == "vistra" { // her spell lasts until her next turn starts
				m.Conditions = slices.DeleteFunc(m.Conditions, func(c string) bool { return c == "stunned" })
			}
			m.Inactive = slices.Contains(m.Conditions, "stunned")
		}
		game.StartVillainPhase()
		steps, _ := game.Run(rng.New(1))
		fmt.Println(steps[0])
	}
	// Output:
	// Villain phase complete
	// Kobold activates
}

func Example_push() {
	game := onMap("K..Q..", "")
	world := game.World()
	steps, _ := game.Next(rng.NewScript(20))
	for _, step := range steps {
		hero, pusher := world.Hero(step.TargetID), world.Monster(step.MonsterID)
		if step.AttackName == "Spear" && step.Result.IsHit && hero != nil {
			squares, _ := world.Reachable(hero.ID, 1)
			for _, square := range squares {
				now, _ := world.Dungeon.Distance(pusher.Position, hero.Position)
				if then, _ := world.Dungeon.Distance(pusher.Position, square); then > now {
					hero.Position = square
				}
			}
		}
	}
	fmt.Println(world.Hero("quinn").Position)
	// Output: (4,0)
}

func Example_trap() {
	game := onMap("KK^.Q", "")
	for world := game.World(); game.Phase() == villain.PhaseVillain; {
		steps, _ := game.Next(rng.NewScript(1))
		for i, step := range steps {
			if step.Type == villain.MonsterHurt {
				for _, square := range steps[i-1].Path { // the move comes just before
					if symbol, _ := world.Dungeon.TerrainAt(square); symbol == "^" {
						world.Dungeon, _ = world.Dungeon.WithTerrain(".", square)
					}
				}
			}
		}
		fmt.Println(steps)
	}
	// Output:
	// [Kobold activates Kobold moves toward Quinn Kobold takes 1 damage on the way]
	// [Kobold activates Kobold moves toward Quinn Kobold attacks Quinn! Roll: 1 + 5 = 6 vs AC 17. MISS!]
	// [Villain phase complete]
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
