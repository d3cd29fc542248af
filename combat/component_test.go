package combat_test

import (
	"math"
	"testing"

	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

// weapon has 1 HP.
func weapon(name string, threshold, power int) combat.Component {
	return combat.Component{Name: name, MaxHP: 1, Role: combat.Weapons, HitThreshold: threshold, Power: power}
}

func part(name, role string, hp int) combat.Component {
	return combat.Component{Name: name, Role: role, MaxHP: hp}
}

// duel uses roles, thresholds, power, a roll bonus and the Vulnerable rule.
func duel() combat.Config {
	return combat.Config{
		PlayerShip: combat.NewPlayerShip(weapon("Lance", 5, 2), weapon("Laser", 0, 0), part("Sail", combat.Engines, 2), part("Helm", combat.Bridge, 4)),
		EnemyShip:  combat.NewEnemyShip(weapon("Turret", 3, 0), weapon("Torpedo", 5, 3), part("Armour", "", 2), part(combat.Bridge, "", 5)),
		Rules:      combat.Rules{MaxTurns: 9, Vulnerable: true},
		Advantage:  combat.Advantage{RollBonus: 1},
	}
}

func hp(s combat.Ship, name string) int {
	c, _ := s.Component(name)
	return c.HP()
}

func TestAShipFiresItsFirstWorkingWeapon(t *testing.T) {
	armed := combat.NewPlayerShip(weapon("Lance", 6, 3), weapon("Laser", 0, 0), part(combat.Bridge, "", 9))
	e := fight(combat.Config{PlayerShip: armed, EnemyShip: armed, Rules: combat.Rules{HitThreshold: 2, MaxTurns: 9}})
	both := func(roll int) [2]int {
		attack(e, rng.NewScript(roll), combat.Bridge)
		attack(e, rng.NewScript(len(e.PlayerShip().ActiveComponents()), roll), "")
		return [2]int{hp(e.PlayerShip(), combat.Bridge), hp(e.EnemyShip(), combat.Bridge)}
	}
	Equal(t, both(5), [2]int{9, 9})
	Equal(t, both(6), [2]int{6, 6})
	Equal(t, hit(e, "Lance").Destroyed, true)
	Equal(t, hit(e, "").TargetComponent, "Lance")
	Equal(t, both(1), [2]int{6, 6})
	Equal(t, both(2), [2]int{5, 5})
}

func TestPowerDoesNotSpillOver(t *testing.T) {
	e := fight(combat.Config{PlayerShip: combat.NewPlayerShip(weapon("Lance", 0, combat.MaxComponentHP)), EnemyShip: ship(1, 2, 1)})
	hit(e, combat.Engines)
	for _, e := range []*combat.CombatEngine{e, Reload(e)} {
		Equal(t, JSON(e.EnemyShip().Components), `[{"name":"Weapons","maxHp":1},{"name":"Engines","maxHp":2,"damage":2},{"name":"Bridge","maxHp":1}]`)
	}
}

func TestARoleOverridesTheName(t *testing.T) {
	enemy := combat.NewEnemyShip(part(combat.Bridge, combat.Engines, 1), part("weapons", combat.Bridge, 1))
	Equal(t, [3]bool{enemy.CanAttack(), enemy.CanFlee(), enemy.IsBridgeDestroyed()}, [3]bool{false, true, false})
	e := fight(combat.Config{EnemyShip: enemy, Rules: combat.Rules{Flee: combat.FleeNever}})
	Equal(t, hit(e, combat.Bridge).Result, "")
	Equal(t, miss(e).AutoMiss, true)
	Equal(t, hit(e, "weapons").Result, combat.PlayerWin)
}

func TestAnEnemyFleesOnlyWhenAllOfARoleAreGone(t *testing.T) {
	enemy := combat.NewEnemyShip(weapon("a", 0, 0), weapon("b", 0, 0), part("c", combat.Engines, 1), part("d", combat.Engines, 1), part(combat.Bridge, "", 1))
	for flee, targets := range map[combat.FleeRule]string{combat.FleeCrippled: "abcd", combat.FleeDisarmed: "cab"} {
		e := fight(combat.Config{EnemyShip: enemy, Rules: combat.Rules{Flee: flee}, Advantage: combat.Advantage{BonusAttacks: 3}})
		for _, target := range targets {
			hit(e, string(target))
		}
		Equal(t, e.Result(), combat.EnemyFled)
	}
}

func TestRollBonus(t *testing.T) {
	for bonus, hits := range map[int]string{1: "--xxxx", -1: "----xx", 3: "xxxxxx", -3: "------", math.MaxInt: "xxxxxx", math.MinInt: "------"} {
		for i, mark := range hits {
			roll := i + 1
			e := fight(combat.Config{EnemyShip: ship(1, 1, 9), Advantage: combat.Advantage{Approach: combat.Rear, RollBonus: bonus}})
			for range 2 { // the bonus attack too
				shot := attack(e, rng.NewScript(roll), combat.Bridge)
				Equal(t, shot.Roll, roll)
				Equal(t, shot.IsHit, mark == 'x')
			}
			Equal(t, attack(e, rng.NewScript(1, roll), "").IsHit, roll >= 4)
			Equal(t, Reload(e).TurnLog()[0], e.TurnLog()[0])
		}
	}
}

func TestAPlayerWhoLosesEveryWeapon(t *testing.T) {
	disarmed := func(vulnerable bool) *combat.CombatEngine {
		e := fight(combat.Config{
			PlayerShip: combat.NewPlayerShip(weapon("Lance", 6, 3), part(combat.Bridge, "", 9)), EnemyShip: ship(1, 1, 9),
			Rules: combat.Rules{Vulnerable: vulnerable}, Advantage: from(combat.Front),
		})
		hit(e, "")
		return e
	}
	e := disarmed(false)
	attack(e, rng.NewScript(4), combat.Bridge)
	Equal(t, hp(e.EnemyShip(), combat.Bridge), 8)

	e = disarmed(true)
	Refused(t, Err(e.ExecutePlayerAttack(nil, "Galley")), combat.ErrInvalidTarget)
	Equal(t, Must(e.Odds()), combat.Odds{PlayerLose: 1, Target: combat.Bridge})
	Equal(t, attack(e, nil, combat.Bridge), combat.AttackResult{Turn: 1, Attacker: combat.Player, AutoMiss: true})
	Equal(t, Reload(e).TurnLog()[1], e.TurnLog()[1])
}

func TestOnlyAVulnerablePlayerDiesWithTheBridge(t *testing.T) {
	for vulnerable, want := range map[bool]combat.Result{false: "", true: combat.PlayerDestroyed} {
		e := fight(combat.Config{
			PlayerShip: combat.NewPlayerShip(part("Helm", combat.Bridge, 1), part("Hull", "", 9)),
			Rules:      combat.Rules{Vulnerable: vulnerable}, Advantage: from(combat.Front),
		})
		Equal(t, hit(e, "").Result, want)
	}
}

func TestBadComponentsAreRefusedByName(t *testing.T) {
	for detail, c := range map[string]combat.Component{
		`"Helm", is a second bridge, after "Bridge"`: part("Helm", combat.Bridge, 1),
		`"Dish", has Role "Sensors"`:                 part("Dish", "Sensors", 1),
		`"Gun", has Role "weapons"`:                  part("Gun", "weapons", 1),
		`"Gun", has HitThreshold 7`:                  weapon("Gun", 7, 0),
		`"Gun", has HitThreshold -1`:                 weapon("Gun", -1, 0),
		`"Gun", has Power -1`:                        weapon("Gun", 0, -1),
		`"Gun", has a HitThreshold or Power`:         {Name: "Gun", MaxHP: 1, Power: 2},
		`"Engines", has a HitThreshold or Power`:     {Name: combat.Engines, MaxHP: 1, HitThreshold: 2},
	} {
		bad := combat.NewPlayerShip(part(combat.Bridge, "", 1), c)
		Refused(t, Err(combat.NewCombatEngine(combat.Config{PlayerShip: bad})), combat.ErrInvalidConfig, "player ship", detail)
		Refused(t, Err(combat.NewCombatEngine(combat.Config{EnemyShip: bad})), combat.ErrInvalidConfig, "enemy ship", detail)
	}
	wrecked := ship(1, 1, 1)
	wrecked.Components[2].Damage = 1
	for _, s := range []combat.Ship{ship(1, 1, 0), wrecked} {
		Refused(t, Err(combat.NewCombatEngine(combat.Config{PlayerShip: s, Rules: combat.Rules{Vulnerable: true}})), combat.ErrInvalidConfig, "no working Bridge", "Vulnerable")
	}
}
