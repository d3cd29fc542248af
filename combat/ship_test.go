package combat_test

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
)

// ship has Weapons, Engines and Bridge with the given HP. A 0 leaves one out.
func ship(weapons, engines, bridge int) combat.Ship {
	var s combat.Ship
	for i, hp := range []int{weapons, engines, bridge} {
		if hp > 0 {
			name := []string{combat.Weapons, combat.Engines, combat.Bridge}[i]
			s.Components = append(s.Components, combat.Component{Name: name, MaxHP: hp})
		}
	}
	return s
}

func TestComponentDamage(t *testing.T) {
	c := combat.Component{Name: "Hull", MaxHP: 3}
	for _, hit := range []struct {
		amount, hp int
		destroys   bool
	}{{-1, 3, false}, {0, 3, false}, {2, 1, false}, {math.MinInt, 1, false}, {math.MaxInt, 0, true}, {1, 0, false}} {
		Equal(t, c.TakeDamage(hit.amount), hit.destroys)
		Equal(t, c, combat.Component{Name: "Hull", MaxHP: 3, Damage: 3 - hit.hp})
		Equal(t, c.HP(), hit.hp)
		Equal(t, c.Destroyed(), hit.hp == 0)
	}
	Equal(t, combat.Component{MaxHP: math.MinInt, Damage: 1}.HP(), 0)
	Equal(t, combat.Component{MaxHP: 2, Damage: math.MinInt}.HP(), 2)
	Equal(t, (*combat.Component)(nil).TakeDamage(1), false)
}

func TestDefaultShips(t *testing.T) {
	combat.NewPlayerShip().Components[0].Damage = 1
	combat.NewEnemyShip().Components[0].Damage = 1
	NoDiff(t, cmp.Diff(combat.Ship{Name: "Player", Components: ship(2, 2, 2).Components}, combat.NewPlayerShip()))
	NoDiff(t, cmp.Diff(combat.Ship{Name: "Enemy", Components: ship(1, 1, 1).Components}, combat.NewEnemyShip()))

	own := ship(0, 0, 9).Components
	built := combat.NewEnemyShip(own...)
	own[0].Damage = 1
	NoDiff(t, cmp.Diff(ship(0, 0, 9).Components, built.Components))
}

func TestShipAbilities(t *testing.T) {
	abilities := func(s combat.Ship) [4]bool {
		return [4]bool{s.CanAttack(), s.CanFlee(), s.IsBridgeDestroyed(), s.IsDestroyed()}
	}
	s := combat.NewEnemyShip()
	Equal(t, abilities(s), [4]bool{true, true, false, false})
	Equal(t, Must(s.TakeDamage(combat.Weapons, 1)), true)
	Equal(t, abilities(s), [4]bool{false, true, false, false})
	NoDiff(t, cmp.Diff(ship(0, 1, 1).Components, s.ActiveComponents()))
	Must(s.TakeDamage(combat.Bridge, 1))
	Equal(t, abilities(s), [4]bool{false, true, true, false})
	Must(s.TakeDamage(combat.Engines, 1))
	Equal(t, abilities(s), [4]bool{false, false, true, true})
	Equal(t, abilities(ship(0, 0, 1)), [4]bool{false, false, false, false})

	weapons, ok := s.Component(combat.Weapons)
	Equal(t, ok && weapons.Destroyed(), true)
	_, ok = s.Component("Galley")
	Equal(t, ok, false)
	Refused(t, Err(s.TakeDamage("Galley", 1)), combat.ErrInvalidTarget, "Galley")
	Refused(t, Err((*combat.Ship)(nil).TakeDamage("Galley", 1)), combat.ErrInvalidTarget)
}

func TestApproachForEveryDirectionAndFacing(t *testing.T) {
	advantages := map[rune]combat.Advantage{
		'F': {Approach: combat.Front, FirstAttacker: combat.Enemy},
		's': {Approach: combat.Side, FirstAttacker: combat.Player},
		'R': {Approach: combat.Rear, FirstAttacker: combat.Player, BonusAttacks: 1},
	}
	for d, byFacing := range []string{"RssFss", "sRssFs", "ssRssF", "FssRss", "sFssRs", "ssFssR"} {
		for facing, want := range byFacing {
			d, facing := combat.Direction(d), combat.Direction(facing)
			Equal(t, combat.GetApproachAdvantage(d, facing), advantages[want])
			Equal(t, combat.GetApproachAdvantage(d-12, facing+math.MaxInt/6*6-6), advantages[want])
		}
	}
}

func TestTextForms(t *testing.T) {
	Equal(t, JSON([]combat.Direction{0, 1, 2, 3, 4, 5}), `["east","south-east","south-west","west","north-west","north-east"]`)
	Equal(t, *Load[combat.Direction](`" North-West "`), combat.NorthWest)
	Equal(t, combat.Direction(6).String(), "Direction(6)")
	Refused(t, Err(combat.Direction(-1).MarshalText()), combat.ErrInvalidConfig, "-1")
	Refused(t, new(combat.Direction).UnmarshalText([]byte("north")), combat.ErrInvalidConfig, `"north"`, "north-east")

	Equal(t, *Load[combat.FleeRule](`" Never"`), combat.FleeNever)
	Refused(t, new(combat.FleeRule).UnmarshalText([]byte("always")), combat.ErrInvalidConfig, "always")

	for result, want := range map[combat.Result]string{
		"playerWin": "Victory!", "playerDestroyed": "Destroyed!", "enemyFled": "Retreat!", "playerLose": "Retreat!", "": "",
	} {
		Equal(t, result.Message(), want)
	}
}
