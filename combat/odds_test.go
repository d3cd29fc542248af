package combat_test

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

func TestDefaultOdds(t *testing.T) {
	for approach, want := range map[combat.Approach]combat.Odds{
		combat.Front: {PlayerWin: 31. / 32, PlayerLose: 1. / 32},
		combat.Side:  {PlayerWin: 31. / 32, PlayerLose: 1. / 32, Target: combat.Bridge},
		combat.Rear:  {PlayerWin: 63. / 64, PlayerLose: 1. / 64, Target: combat.Bridge},
	} {
		Equal(t, Must(fight(combat.Config{Advantage: from(approach)}).Odds()), want)
	}
	Equal(t, Must(fight(combat.Config{}).OddsFor(combat.Engines)), combat.Odds{PlayerWin: 15. / 16, PlayerLose: 1. / 16, Target: combat.Engines})
}

func TestBestTargetBreaksTies(t *testing.T) {
	// The Bridge is out of reach, so all that matters is staying alive.
	hopeless := combat.Config{PlayerShip: ship(0, 0, 1), EnemyShip: ship(1, 1, 9), Rules: combat.Rules{MaxTurns: 2}}
	Equal(t, Must(fight(hopeless).Odds()).Target, combat.Weapons)
	hopeless.PlayerShip = ship(0, 0, 9)
	Equal(t, Must(fight(hopeless).Odds()).Target, combat.Bridge)
}

func TestOddsForRefusesWhatAnAttackWould(t *testing.T) {
	e := fight(combat.Config{})
	Refused(t, Err(e.OddsFor("Galley")), combat.ErrInvalidTarget, "Galley")
	miss(e)
	Refused(t, Err(e.OddsFor(combat.Bridge)), combat.ErrWrongTurn)
}

func TestBestTargetMaySpareAWeakWeapon(t *testing.T) {
	// Destroying the Popgun would bring the Cannon to bear.
	enemy := combat.NewEnemyShip(weapon("Popgun", 6, 1), weapon("Cannon", 1, 9), combat.Component{Name: combat.Bridge, MaxHP: 9})
	e := fight(combat.Config{PlayerShip: ship(0, 0, 2), EnemyShip: enemy, Rules: combat.Rules{MaxTurns: 1, HitThreshold: 1}})
	Equal(t, Must(e.OddsFor("Popgun")).PlayerDestroyed, 1)
	Equal(t, Must(e.Odds()), combat.Odds{PlayerLose: 1, Target: combat.Bridge})
}

func TestOddsLimit(t *testing.T) {
	for _, player := range []combat.Ship{ship(20, 20, 20), ship(0, 20, 20)} {
		odds := Must(fight(combat.Config{PlayerShip: player, EnemyShip: ship(20, 20, 20), Rules: combat.Rules{MaxTurns: 50}}).Odds())
		// At least 20 heads in 50 tosses; the smaller ship can also be shot down.
		if math.Abs(odds.PlayerWin-0.940539773) > 1e-4 {
			t.Errorf("got %+v", odds)
		}
	}
	safe := fight(combat.Config{PlayerShip: ship(99, 99, 99), EnemyShip: ship(999, 999, 999), Rules: combat.Rules{MaxTurns: 99}})
	Refused(t, Err(safe.Odds()), combat.ErrTooLarge, "need 1000000 states for each of 198 attacks") // 0 to 99 hits on each component
	unarmed := fight(combat.Config{PlayerShip: ship(1, 1, 1), EnemyShip: ship(0, 999, 1000), Rules: combat.Rules{MaxTurns: 999}})
	Refused(t, Err(unarmed.Odds()), combat.ErrTooLarge, "need 1000000 states") // the player's HP do not count
	sturdy := combat.Config{PlayerShip: ship(20, 20, 20), EnemyShip: ship(20, 20, 20), Rules: combat.Rules{MaxTurns: 50, Vulnerable: true}}
	RefusedAtOnce(t, func() error { return Err(fight(sturdy).Odds()) }, combat.ErrTooLarge, "need 77792400 states") // (21·21·20)²
	for _, hp := range []int{100, combat.MaxComponentHP} {
		e := fight(combat.Config{PlayerShip: ship(99, 0, 0), EnemyShip: ship(hp, hp, hp), Rules: combat.Rules{MaxTurns: combat.MaxTurns}})
		RefusedAtOnce(t, func() error { return Err(e.Odds()) }, combat.ErrTooLarge, "states")
		RefusedAtOnce(t, func() error { return Err(e.OddsFor(combat.Bridge)) }, combat.ErrTooLarge)
	}
}

// These digits differ wherever a multiply and an add are fused.
func TestOddsHaveTheSameDigitsEverywhere(t *testing.T) {
	e := fight(combat.Config{PlayerShip: ship(1, 1, 1), EnemyShip: ship(2, 1, 4), Rules: combat.Rules{MaxTurns: 12, HitThreshold: 3}})
	Equal(t, JSON(Must(e.Odds())), `{"playerWin":0.8411601808509215,"playerLose":0.03769048409607864,"playerDestroyed":0.12114933505299941,"enemyFled":0,"target":"Weapons"}`)
	Equal(t, JSON(Must(fight(duel()).Odds())), `{"playerWin":0.5584446992429687,"playerLose":0.2944215340076428,"playerDestroyed":0.13927936074319583,"enemyFled":0.0078544060061923,"target":"Bridge"}`)
}

// A tree finds the odds the obvious way: it plays every roll and every draw on
// clones of the engine, and remembers the positions that it has seen.
type tree map[string]combat.Odds

func (seen tree) odds(e *combat.CombatEngine) (best combat.Odds) {
	if e.CombatOver() {
		return map[combat.Result]combat.Odds{
			combat.PlayerWin: {PlayerWin: 1}, combat.PlayerLose: {PlayerLose: 1},
			combat.PlayerDestroyed: {PlayerDestroyed: 1}, combat.EnemyFled: {EnemyFled: 1},
		}[e.Result()]
	}
	key := []byte{byte(len(e.TurnLog()))}
	for _, c := range append(e.PlayerShip().Components, e.EnemyShip().Components...) {
		key = append(key, byte(c.Damage))
	}
	if odds, ok := seen[string(key)]; ok {
		return odds
	}
	defer func() { seen[string(key)] = best }()
	if !e.IsPlayerTurn() {
		return seen.after(e, "")
	}
	best = seen.after(e, combat.Bridge)
	for _, c := range e.EnemyShip().ActiveComponents() {
		o := seen.after(e, c.Name)
		if gain := o.PlayerWin - best.PlayerWin; gain > 1e-12 || gain >= -1e-12 && o.PlayerDestroyed < best.PlayerDestroyed-1e-12 {
			best = o
		}
	}
	return best
}

func (seen tree) after(e *combat.CombatEngine, target string) combat.Odds {
	var scripts [][]int
	for roll := 1; roll <= 6; roll++ {
		if e.IsPlayerTurn() {
			scripts = append(scripts, []int{roll})
			continue
		}
		for i := range e.PlayerShip().ActiveComponents() {
			scripts = append(scripts, []int{i + 1, roll})
		}
	}
	mean, n := combat.Odds{Target: target}, float64(len(scripts))
	for _, faces := range scripts {
		next := e.Clone()
		attack(next, rng.NewScript(faces...), target)
		o := seen.odds(next)
		mean.PlayerWin += o.PlayerWin / n
		mean.PlayerLose += o.PlayerLose / n
		mean.PlayerDestroyed += o.PlayerDestroyed / n
		mean.EnemyFled += o.EnemyFled / n
	}
	return mean
}

// drawShip draws a ship with a Bridge. With refits, it may have second weapons and
// engines, and weapons of their own threshold and power.
func drawShip(t *rapid.T, most int, refits bool) combat.Ship {
	var components []combat.Component
	for _, name := range []string{combat.Bridge, combat.Weapons, combat.Engines, "Hull"} {
		c := combat.Component{Name: name, MaxHP: rapid.IntRange(1, most).Draw(t, name)}
		if refits && name != combat.Bridge {
			c.Role = rapid.SampledFrom([]string{"", combat.Weapons, combat.Engines}).Draw(t, "role")
			if c.Role == combat.Weapons {
				c.HitThreshold, c.Power = rapid.IntRange(0, 6).Draw(t, "threshold"), rapid.IntRange(0, 3).Draw(t, "power")
			}
		}
		switch fate := rapid.IntRange(0, 5).Draw(t, "fate"); {
		case name == combat.Bridge || fate < 4:
		case fate == 4:
			c.Damage = c.MaxHP
		default:
			continue
		}
		components = append(components, c)
	}
	return combat.Ship{Components: rapid.Permutation(components).Draw(t, "order")}
}

func drawFight(t *rapid.T, refits bool) *combat.CombatEngine {
	cfg := combat.Config{
		PlayerShip: drawShip(t, rapid.IntRange(1, 3).Draw(t, "sturdiness"), refits),
		EnemyShip:  drawShip(t, 3, refits),
		Rules: combat.Rules{
			MaxTurns:     rapid.IntRange(1, 3).Draw(t, "turns"),
			HitThreshold: rapid.IntRange(1, 6).Draw(t, "threshold"),
			Flee:         rapid.SampledFrom([]combat.FleeRule{combat.FleeCrippled, combat.FleeDisarmed, combat.FleeNever}).Draw(t, "flee"),
		},
		Advantage: combat.Advantage{
			FirstAttacker: rapid.SampledFrom([]combat.Attacker{combat.Player, combat.Enemy}).Draw(t, "first"),
			BonusAttacks:  rapid.IntRange(0, 2).Draw(t, "bonus"),
		},
	}
	if refits {
		cfg.Rules.Vulnerable, cfg.Advantage.RollBonus = rapid.Bool().Draw(t, "vulnerable"), rapid.IntRange(-2, 2).Draw(t, "rollBonus")
	} else {
		cfg.Rules.MaxTurns += rapid.IntRange(0, 1).Draw(t, "longer")
	}
	return fight(cfg)
}

func TestOddsMatchTheGameTree(t *testing.T) {
	for name, refits := range map[string]bool{"plain": false, "refitted": true} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			e := drawFight(t, refits)
			seen, dice, near := tree{}, rng.New(rapid.Uint64().Draw(t, "seed")), cmpopts.EquateApprox(0, 1e-11)
			for {
				NoDiff(t, cmp.Diff(seen.odds(e), Must(e.Odds()), near))
				if e.CombatOver() {
					return
				}
				targets := e.EnemyShip().ActiveComponents()
				for _, c := range targets {
					if e.IsPlayerTurn() {
						NoDiff(t, cmp.Diff(seen.after(e, c.Name), Must(e.OddsFor(c.Name)), near))
					}
				}
				attack(e, dice, rapid.SampledFrom(targets).Draw(t, "target").Name)
			}
		}))
	}
}
