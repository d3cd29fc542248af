package combat_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

func fight(cfg combat.Config) *combat.CombatEngine { return Must(combat.NewCombatEngine(cfg)) }

func from(a combat.Approach) combat.Advantage { return combat.Advantage{Approach: a} }

// attack plays whoever is next; the player aims at target.
func attack(e *combat.CombatEngine, dice rng.Source, target string) combat.AttackResult {
	if e.IsPlayerTurn() {
		return Must(e.ExecutePlayerAttack(dice, target))
	}
	return Must(e.ExecuteEnemyAttack(dice))
}

// The enemy always draws the first working component.
func hit(e *combat.CombatEngine, target string) combat.AttackResult {
	if e.IsPlayerTurn() {
		return attack(e, rng.NewScript(6), target)
	}
	return attack(e, rng.NewScript(1, 6), "")
}

func miss(e *combat.CombatEngine) combat.AttackResult {
	return attack(e, rng.NewScript(1, 1), combat.Bridge)
}

func TestEveryRollAgainstEveryThreshold(t *testing.T) {
	for threshold, hits := range []string{"---xxx", "xxxxxx", "-xxxxx", "--xxxx", "---xxx", "----xx", "-----x"} {
		for i, mark := range hits {
			roll, want := i+1, mark == 'x'
			e := fight(combat.Config{EnemyShip: ship(1, 1, 2), Rules: combat.Rules{HitThreshold: threshold}})
			dice := rng.NewScript(roll, roll, 3, roll)
			rolled, isHit := e.RollAttack(dice)
			Equal(t, rolled, roll)
			Equal(t, isHit, want)
			for _, defender := range []func() combat.Ship{e.EnemyShip, e.PlayerShip} {
				Equal(t, attack(e, dice, combat.Bridge).IsHit, want)
				Equal(t, defender().Components[2].Damage, strings.Count(string(mark), "x"))
			}
		}
	}
}

func TestOrderOfAttacks(t *testing.T) {
	// A letter for who attacks (B is a bonus attack), and the turn.
	for want, cfg := range map[string]combat.Config{
		"P1 E1 P2 E2 P3 E3 P4 E4 P5 E5":    {},
		"E1 P1 E2 P2 E3 P3 E4 P4 E5 P5":    {Advantage: from(combat.Front)},
		"P1 B1 E1 P2 E2 P3 E3 P4 E4 P5 E5": {Advantage: from(combat.Rear)},
		"P1 B1 B1 E1":                      {Advantage: combat.Advantage{Approach: combat.Rear, BonusAttacks: 2}, Rules: combat.Rules{MaxTurns: 1}},
		"P1 E1":                            {Advantage: combat.Advantage{Approach: combat.Rear, FirstAttacker: combat.Player}, Rules: combat.Rules{MaxTurns: 1}},
		"E1 P1 B1":                         {Advantage: combat.Advantage{FirstAttacker: combat.Enemy, BonusAttacks: 1}, Rules: combat.Rules{MaxTurns: 1}},
		"E1 P1 B1 B1 E2 P2":                {Advantage: combat.Advantage{Approach: combat.Front, BonusAttacks: 2}, Rules: combat.Rules{MaxTurns: 2}},
	} {
		e := fight(cfg)
		var order []string
		var log []combat.AttackResult
		for !e.CombatOver() {
			turn, isPlayer, isBonus := e.CurrentTurn(), e.IsPlayerTurn(), e.IsBonusAttack()
			r := miss(e)
			Equal(t, fmt.Sprint(r.Turn, r.Attacker == combat.Player, r.Bonus, r.CombatOver), fmt.Sprint(turn, isPlayer, isBonus, e.CombatOver()))
			who := strings.ToUpper(string(r.Attacker[:1]))
			if isBonus {
				who = "B"
			}
			order, log = append(order, fmt.Sprint(who, turn)), append(log, r)
		}
		Equal(t, strings.Join(order, " "), want)
		Equal(t, e.Result(), combat.PlayerLose)
		Equal(t, e.CurrentTurn(), e.Rules().MaxTurns)
		Equal(t, e.IsPlayerTurn() || e.IsBonusAttack(), false)
		NoDiff(t, cmp.Diff(log, e.TurnLog()))
	}
}

func TestDefaultsAreFilledIn(t *testing.T) {
	e := fight(combat.Config{EnemyShip: combat.Ship{Name: "Raider"}})
	NoDiff(t, cmp.Diff(combat.Rules{MaxTurns: 5, HitThreshold: 4, Flee: combat.FleeCrippled}, e.Rules()))
	Equal(t, e.Advantage(), combat.Advantage{Approach: combat.Side, FirstAttacker: combat.Player})
	NoDiff(t, cmp.Diff(combat.Ship{Name: "Raider", Components: ship(1, 1, 1).Components}, e.EnemyShip()))
}

func TestSetFirstAttacker(t *testing.T) {
	e := fight(combat.Config{})
	Refused(t, e.SetFirstAttacker("nobody"), combat.ErrInvalidConfig, "nobody")
	OK(t, e.SetFirstAttacker(combat.Enemy))
	Equal(t, miss(e).Attacker, combat.Enemy)
	Refused(t, e.SetFirstAttacker(combat.Player), combat.ErrWrongTurn)
}

func TestBridgeWinsWhateverElseStands(t *testing.T) {
	e := fight(combat.Config{EnemyShip: ship(9, 9, 1), Advantage: from(combat.Rear)})
	Equal(t, hit(e, combat.Bridge), combat.AttackResult{
		Turn: 1, Attacker: combat.Player, TargetComponent: combat.Bridge, Roll: 6,
		IsHit: true, Destroyed: true, CombatOver: true, Result: combat.PlayerWin,
	})
	Equal(t, e.IsBonusAttack(), false)
}

func TestTheLastAttackCanStillDecide(t *testing.T) {
	for want, cfg := range map[combat.Result]struct {
		combat.Config
		target string
	}{
		combat.PlayerWin:       {combat.Config{Advantage: from(combat.Front)}, combat.Bridge},
		combat.EnemyFled:       {combat.Config{Advantage: from(combat.Front), EnemyShip: ship(1, 0, 1)}, combat.Weapons},
		combat.PlayerDestroyed: {combat.Config{PlayerShip: ship(0, 1, 0)}, ""},
	} {
		cfg.Rules.MaxTurns = 1
		e := fight(cfg.Config)
		miss(e)
		Equal(t, hit(e, cfg.target).Result, want)
	}
}

func TestEnemyDrawsAmongWorkingComponents(t *testing.T) {
	e := fight(combat.Config{PlayerShip: ship(1, 1, 1), Advantage: from(combat.Front)})
	for _, want := range []struct {
		draw   int
		target string
	}{{2, combat.Engines}, {2, combat.Bridge}, {1, combat.Weapons}} {
		dice := rng.NewScript(want.draw, 4)
		Equal(t, attack(e, dice, "").TargetComponent, want.target)
		Equal(t, dice.Remaining(), 0)
		if !e.CombatOver() {
			miss(e)
		}
	}
	Equal(t, e.Result(), combat.PlayerDestroyed)
}

func TestPlayerFiresWithoutWeapons(t *testing.T) {
	e := fight(combat.Config{PlayerShip: ship(1, 1, 1), Advantage: from(combat.Front)})
	Equal(t, hit(e, "").Destroyed && !e.PlayerShip().CanAttack(), true)
	Equal(t, hit(e, combat.Bridge).Result, combat.PlayerWin)
}

func TestAWreckMetHeadOnMissesAndStays(t *testing.T) {
	wreck := ship(1, 1, 9)
	wreck.Components[0].Damage, wreck.Components[1].Damage = 1, 1
	for _, enemy := range []combat.Ship{wreck, ship(0, 0, 9)} {
		e := fight(combat.Config{EnemyShip: enemy, Advantage: from(combat.Front)})
		for turn := 1; turn <= 5; turn++ {
			Equal(t, attack(e, rng.NewScript(), ""), combat.AttackResult{Turn: turn, Attacker: combat.Enemy, AutoMiss: true})
			Equal(t, hit(e, combat.Bridge).Attacker, combat.Player)
		}
		Equal(t, e.Result(), combat.PlayerLose)
	}
}

func TestFleeRules(t *testing.T) {
	const weapons, engines = combat.Weapons, combat.Engines
	for _, c := range []struct {
		rule    combat.FleeRule
		enemy   combat.Ship
		targets []string // hit in turn; only the last may end the fight
		want    combat.Result
	}{
		{"", ship(1, 1, 1), []string{weapons, engines}, combat.EnemyFled},
		{combat.FleeCrippled, ship(2, 1, 1), []string{engines, weapons, weapons}, combat.EnemyFled},
		{combat.FleeCrippled, ship(0, 1, 1), []string{engines}, combat.EnemyFled},
		{combat.FleeDisarmed, ship(1, 1, 1), []string{weapons}, combat.EnemyFled},
		{combat.FleeDisarmed, ship(1, 1, 1), []string{engines, weapons}, ""},
		{combat.FleeDisarmed, ship(0, 2, 1), []string{engines, engines}, ""},
		{combat.FleeNever, ship(1, 1, 1), []string{weapons, engines}, ""},
		{combat.FleeCrippled, combat.NewEnemyShip(append(ship(0, 0, 1).Components, combat.Component{Name: "Hull", MaxHP: 1})...), []string{"Hull"}, ""},
	} {
		e := fight(combat.Config{EnemyShip: c.enemy, Rules: combat.Rules{Flee: c.rule}, Advantage: combat.Advantage{BonusAttacks: 5}})
		for _, target := range c.targets {
			hit(e, target)
		}
		if e.Result() != c.want {
			t.Errorf("%q after %v: got %q, want %q", c.rule, c.targets, e.Result(), c.want)
		}
	}
}

func TestRefusedAttacksRollNothing(t *testing.T) {
	e, none := fight(combat.Config{Advantage: from(combat.Rear)}), rng.NewScript()
	hit(e, combat.Engines)
	Refused(t, Err(e.ExecutePlayerAttack(none, "Galley")), combat.ErrInvalidTarget, "Galley")
	Refused(t, Err(e.ExecutePlayerAttack(none, combat.Engines)), combat.ErrInvalidTarget, "Engines", "destroyed")
	Refused(t, Err(e.ExecuteEnemyAttack(none)), combat.ErrWrongTurn, "not the enemy's")
	miss(e)
	Refused(t, Err(e.ExecutePlayerAttack(none, combat.Bridge)), combat.ErrWrongTurn, "not the player's")
	miss(e)
	hit(e, combat.Bridge)
	Refused(t, Err(e.ExecutePlayerAttack(none, combat.Weapons)), combat.ErrCombatOver, "playerWin")
	Refused(t, Err(e.ExecuteEnemyAttack(none)), combat.ErrCombatOver)
	Refused(t, e.SetFirstAttacker(combat.Enemy), combat.ErrCombatOver)
	Equal(t, len(e.TurnLog()), 4)
}

func TestBadConfigsAreRefused(t *testing.T) {
	with := func(components ...combat.Component) combat.Config {
		return combat.Config{PlayerShip: combat.Ship{Components: components}}
	}
	hull := combat.Component{Name: "Hull", MaxHP: 1}
	for detail, cfg := range map[string]combat.Config{
		"has no name":            with(combat.Component{MaxHP: 1}),
		"name that is not UTF-8": with(combat.Component{Name: "\xff", MaxHP: 1}),
		`spelt "Weapons"`:        with(combat.Component{Name: "weapons ", MaxHP: 1}),
		`"Hull", is listed`:      with(hull, hull),
		"MaxHP 0":                with(combat.Component{Name: "Hull"}),
		"Damage -1":              with(combat.Component{Name: "Hull", MaxHP: 1, Damage: -1}),
		"Damage 2":               with(combat.Component{Name: "Hull", MaxHP: 1, Damage: 2}),
		"already destroyed":      with(combat.Component{Name: "Hull", MaxHP: 1, Damage: 1}),
		"no working Bridge":      {EnemyShip: ship(1, 1, 0)},
		"enemy ship's name":      {EnemyShip: combat.Ship{Name: "\xff"}},
		"MaxTurns is -1":         {Rules: combat.Rules{MaxTurns: -1}},
		"HitThreshold is 7":      {Rules: combat.Rules{HitThreshold: 7}},
		"HitThreshold is -1":     {Rules: combat.Rules{HitThreshold: -1}},
		`"often"`:                {Rules: combat.Rules{Flee: "often"}},
		`"above"`:                {Advantage: from("above")},
		`"both"`:                 {Advantage: combat.Advantage{FirstAttacker: "both"}},
		"BonusAttacks is -1":     {Advantage: combat.Advantage{BonusAttacks: -1}},
	} {
		Refused(t, Err(combat.NewCombatEngine(cfg)), combat.ErrInvalidConfig, detail)
	}
}

func TestLimits(t *testing.T) {
	hulls := func(n int) (s combat.Ship) {
		for i := range n {
			s.Components = append(s.Components, combat.Component{Name: fmt.Sprint(i), MaxHP: combat.MaxComponentHP})
		}
		return s
	}
	e := fight(combat.Config{
		PlayerShip: hulls(combat.MaxComponents), EnemyShip: ship(1, 1, combat.MaxComponentHP),
		Rules: combat.Rules{MaxTurns: combat.MaxTurns}, Advantage: combat.Advantage{BonusAttacks: combat.MaxBonusAttacks},
	})
	for dice := rng.New(1); !e.CombatOver(); {
		attack(e, dice, combat.Bridge)
	}
	Equal(t, len(Reload(e).TurnLog()), 2*combat.MaxTurns+combat.MaxBonusAttacks)

	for detail, cfg := range map[string]combat.Config{
		"65 components": {PlayerShip: hulls(combat.MaxComponents + 1)},
		"MaxHP":         {EnemyShip: ship(1, 1, combat.MaxComponentHP+1)},
		"MaxTurns":      {Rules: combat.Rules{MaxTurns: combat.MaxTurns + 1}},
		"BonusAttacks":  {Advantage: combat.Advantage{BonusAttacks: math.MaxInt}},
		"Power":         {PlayerShip: combat.NewPlayerShip(weapon("Lance", 0, combat.MaxComponentHP+1))},
	} {
		RefusedAtOnce(t, func() error { return Err(combat.NewCombatEngine(cfg)) }, combat.ErrTooLarge, detail)
	}
}

func TestAnEngineSharesNothing(t *testing.T) {
	player, enemy := ship(2, 2, 2), ship(2, 2, 2)
	e := fight(combat.Config{PlayerShip: player, EnemyShip: enemy})
	miss(e)
	before := JSON(e)
	for _, s := range []combat.Ship{player, enemy, e.PlayerShip(), e.EnemyShip()} {
		s.Components[0].Damage = 2
	}
	e.TurnLog()[0].Roll = 6
	clone := e.Clone()
	hit(clone, "")
	Equal(t, JSON(e), before)

	cloned := JSON(clone)
	miss(e)
	Equal(t, JSON(clone), cloned)
}

func TestAnUnbuiltEngineRefusesToPlay(t *testing.T) {
	for _, e := range []*combat.CombatEngine{nil, {}} {
		e, none := e.Clone(), rng.NewScript()
		for _, err := range []error{
			e.SetFirstAttacker(combat.Player), Err(e.ExecutePlayerAttack(none, combat.Bridge)),
			Err(e.ExecuteEnemyAttack(none)), Err(e.Odds()), Err(e.OddsFor(combat.Bridge)),
		} {
			Refused(t, err, combat.ErrInvalidConfig, "NewCombatEngine")
		}
		roll, isHit := e.RollAttack(none)
		Equal(t, isHit || e.IsPlayerTurn() || e.IsBonusAttack() || e.CombatOver(), false)
		Equal(t, roll+e.CurrentTurn()+e.Rules().MaxTurns+len(e.TurnLog())+len(e.PlayerShip().Components)+len(e.EnemyShip().Components), 0)
	}
	Refused(t, Err(combat.CombatEngine{}.MarshalJSON()), combat.ErrInvalidConfig)
	Refused(t, (*combat.CombatEngine)(nil).UnmarshalJSON([]byte(JSON(fight(combat.Config{})))), combat.ErrInvalidSave)
}
