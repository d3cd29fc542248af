package villain_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

func TestAChargeAcrossAHall(t *testing.T) {
	rows := strings.Repeat(strings.Repeat(".", 20)+"\n", 7)
	hall := rows + "K" + strings.Repeat(".", 18) + "Q\n" + rows
	charge := func(chooser func(*villain.Game) villain.Chooser) (ys string) {
		for g := game(hall); g.Turn() <= 5; g = Reload(g) {
			OK(t, g.StartVillainPhase())
			for _, p := range Must(g.RunWith(misses, chooser(g)))[1].Path {
				ys += fmt.Sprint(p.Y)
			}
		}
		return ys
	}
	Equal(t, charge(func(*villain.Game) villain.Chooser { return villain.FirstOption }), "654321000000123456")
	Equal(t, charge(func(g *villain.Game) villain.Chooser { return g.Straightest }), "777777777777777777")
}

func TestStraightest(t *testing.T) {
	g := game(".....\n.....\nK...Q")
	picks := func(sort monster.DecisionType, target string, squares ...monster.Position) monster.Position {
		d := monster.Decision{Type: sort, TargetID: target}
		for _, p := range squares {
			d.Options = append(d.Options, monster.Choice{Position: p})
		}
		c, ok := g.Straightest(d)
		Equal(t, ok, len(squares) > 0)
		return c.Position
	}
	const move = monster.ChooseMoveDestination
	Equal(t, picks(move, "quinn", at(1, 2), at(3, 0), at(3, 1), at(2, 2)), at(3, 1))
	Equal(t, picks(move, "K", at(3, 1), at(1, 2)), at(1, 2))
	Equal(t, picks(move, "quinn", at(4, 1), at(3, 2)), at(4, 1)) // a tie
	Equal(t, picks(move, "tarak", at(3, 0), at(1, 0)), at(3, 0))
	Equal(t, picks(monster.ChooseExtraTarget, "quinn", at(0, 0), at(3, 2)), at(0, 0))
	picks(move, "quinn")

	// All of a hex's neighbours tie, though their centres are not exact as floats.
	for _, grid := range []monster.Grid{monster.GridOddQ, monster.GridEvenQ, monster.GridOddR, monster.GridEvenR} {
		g.World().Dungeon = Must(monster.NewDungeon(world(strings.Repeat(".......\n", 7)).Dungeon.Floor(), monster.DungeonConfig{Grid: grid}))
		g.World().Hero("quinn").Position = at(4, 4)
		around := g.World().Dungeon.Neighbors(at(4, 4))
		for i := range around {
			Equal(t, picks(move, "quinn", around[i:]...), around[i])
		}
	}
}

func TestStraightestSeesEditsMadeAfterARun(t *testing.T) {
	g := started(".......\nK.....Q\n.......")
	run(t, g)
	moved := *g.World().Heroes[0]
	moved.Position, g.World().Heroes[0] = at(6, 2), &moved
	c, _ := g.Straightest(pending(g))
	Equal(t, c.Position, at(4, 2))
}
