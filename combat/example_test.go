package combat_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/rng"
)

// A whole fight between the default ships.
func Example() {
	dice := rng.New(3)
	fight, err := combat.NewCombatEngine(combat.Config{})
	if err != nil {
		log.Fatal(err)
	}
	for !fight.CombatOver() {
		var shot combat.AttackResult
		if fight.IsPlayerTurn() {
			shot, err = fight.ExecutePlayerAttack(dice, combat.Bridge)
		} else {
			shot, err = fight.ExecuteEnemyAttack(dice)
		}
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("turn %d: %s rolls %d at %s\n", shot.Turn, shot.Attacker, shot.Roll, shot.TargetComponent)
	}
	fmt.Println(fight.Result().Message())
	// Output:
	// turn 1: player rolls 2 at Bridge
	// turn 1: enemy rolls 6 at Weapons
	// turn 2: player rolls 3 at Bridge
	// turn 2: enemy rolls 2 at Engines
	// turn 3: player rolls 1 at Bridge
	// turn 3: enemy rolls 2 at Engines
	// turn 4: player rolls 3 at Bridge
	// turn 4: enemy rolls 2 at Engines
	// turn 5: player rolls 4 at Bridge
	// Victory!
}

func ExampleNewCombatEngine() {
	fight, err := combat.NewCombatEngine(combat.Config{
		EnemyShip: combat.NewEnemyShip(
			combat.Component{Name: combat.Weapons, MaxHP: 2},
			combat.Component{Name: combat.Bridge, MaxHP: 3},
		),
		Rules:     combat.Rules{MaxTurns: 8},
		Advantage: combat.Advantage{Approach: combat.Front},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the player opens:", fight.IsPlayerTurn())
	fmt.Println("hits on", fight.Rules().HitThreshold)
	// Output:
	// the player opens: false
	// hits on 4
}

// A ship fires the first of its weapons that works.
func ExampleComponent() {
	fight, err := combat.NewCombatEngine(combat.Config{
		EnemyShip: combat.NewEnemyShip(
			combat.Component{Name: "Torpedo", Role: combat.Weapons, MaxHP: 1, HitThreshold: 3, Power: 2},
			combat.Component{Name: "Turret", Role: combat.Weapons, MaxHP: 1, HitThreshold: 6},
			combat.Component{Name: combat.Bridge, MaxHP: 3},
		),
		Rules: combat.Rules{MaxTurns: 10, Vulnerable: true},
	})
	if err != nil {
		log.Fatal(err)
	}
	odds, _ := fight.Odds()
	fmt.Printf("shoot the %s: %.0f%% to win, %.0f%% to be destroyed\n", odds.Target, 100*odds.PlayerWin, 100*odds.PlayerDestroyed)
	// Output: shoot the Torpedo: 56% to win, 35% to be destroyed
}

func ExampleNewPlayerShip() {
	ship := combat.NewPlayerShip()
	destroyed, err := ship.TakeDamage(combat.Engines, 2)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(destroyed, ship.CanFlee())
	for _, c := range ship.Components {
		fmt.Printf("%s %d/%d\n", c.Name, c.HP(), c.MaxHP)
	}
	// Output:
	// true false
	// Weapons 2/2
	// Engines 0/2
	// Bridge 2/2
}

func ExampleNewEnemyShip() {
	hulk := combat.NewEnemyShip(combat.Component{Name: combat.Bridge, MaxHP: 4})
	fmt.Println(hulk.Name, "can attack:", hulk.CanAttack())
	// Output: Enemy can attack: false
}

func ExampleGetApproachAdvantage() {
	for _, facing := range []combat.Direction{combat.West, combat.NorthEast, combat.East} {
		fmt.Printf("%+v\n", combat.GetApproachAdvantage(combat.East, facing))
	}
	// Output:
	// {Approach:front FirstAttacker:enemy BonusAttacks:0 RollBonus:0}
	// {Approach:side FirstAttacker:player BonusAttacks:0 RollBonus:0}
	// {Approach:rear FirstAttacker:player BonusAttacks:1 RollBonus:0}
}

func ExampleCombatEngine_ExecutePlayerAttack() {
	fight, _ := combat.NewCombatEngine(combat.Config{Advantage: combat.Advantage{Approach: combat.Rear}})
	dice := rng.NewScript(5)

	shot, _ := fight.ExecutePlayerAttack(dice, combat.Weapons)
	fmt.Println("destroyed:", shot.Destroyed, "bonus attack next:", fight.IsBonusAttack())

	_, err := fight.ExecutePlayerAttack(dice, combat.Weapons)
	fmt.Println(errors.Is(err, combat.ErrInvalidTarget), err)
	// Output:
	// destroyed: true bonus attack next: true
	// true combat: invalid target: "Weapons" is already destroyed
}

func ExampleCombatEngine_ExecuteEnemyAttack() {
	fight, _ := combat.NewCombatEngine(combat.Config{Advantage: combat.Advantage{Approach: combat.Front}})
	shot, _ := fight.ExecuteEnemyAttack(rng.NewScript(2, 4)) // the second component, then a 4
	fmt.Println(shot.TargetComponent, shot.Roll, shot.IsHit)
	// Output: Engines 4 true
}

func ExampleCombatEngine_Odds() {
	for _, approach := range []combat.Approach{combat.Side, combat.Rear} {
		fight, _ := combat.NewCombatEngine(combat.Config{Advantage: combat.Advantage{Approach: approach}})
		odds, _ := fight.Odds()
		fmt.Println(approach, odds.PlayerWin, odds.Target)
	}
	// Output:
	// side 0.96875 Bridge
	// rear 0.984375 Bridge
}

func ExampleCombatEngine_OddsFor() {
	fight, _ := combat.NewCombatEngine(combat.Config{})
	for _, c := range fight.EnemyShip().ActiveComponents() {
		odds, _ := fight.OddsFor(c.Name)
		fmt.Printf("%s: %.1f%% to win\n", c.Name, 100*odds.PlayerWin)
	}
	// Output:
	// Weapons: 93.8% to win
	// Engines: 93.8% to win
	// Bridge: 96.9% to win
}

// Save the dice beside the fight, and both go on as if nothing had happened.
func ExampleCombatEngine_MarshalJSON() {
	type session struct {
		Dice  *rng.Rand
		Fight *combat.CombatEngine
	}
	fight, _ := combat.NewCombatEngine(combat.Config{})
	playing := session{rng.New(1), fight}
	playing.Fight.ExecutePlayerAttack(playing.Dice, combat.Engines)

	saved, err := json.Marshal(playing)
	if err != nil {
		log.Fatal(err)
	}
	var loaded session
	if err := json.Unmarshal(saved, &loaded); err != nil {
		log.Fatal(err)
	}
	for _, s := range []session{playing, loaded} {
		shot, _ := s.Fight.ExecuteEnemyAttack(s.Dice)
		fmt.Println(shot.TargetComponent, shot.Roll)
	}
	// Output:
	// Bridge 1
	// Bridge 1
}
