package villain_test

import (
	"fmt"
	"slices"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

func TestOrderListsThoseStillToAct(t *testing.T) {
	g := game("QKV#L#N#S")
	Equal(t, len(g.Order()), 0)
	OK(t, g.StartVillainPhase())
	g.Order()[0] = "N" // in a copy
	Equal(t, fmt.Sprint(g.Order()), "[K L N S]")
	run(t, g)
	OK(t, g.World().Damage("N", 1))
	g.World().Monster("S").Inactive = true // it may yet wake
	g.World().Monsters = append(g.World().Monsters, nil)
	Equal(t, fmt.Sprint(g.Order()), "[L S]")
}

func TestSetOrderTakesAnyMonsters(t *testing.T) {
	g := game("Q#K#L#V")
	g.World().Monster("L").ControllerID = "vistra"
	OK(t, g.StartVillainPhase())
	order := []string{"L", "K", "L"}
	OK(t, g.SetOrder(order))
	order[0] = "K" // the game has a copy
	Equal(t, run(t, g), "L; K; L; end")
	Equal(t, round(g), "L") // it was for that phase alone, and K has acted in this round

	OK(t, g.StartVillainPhase())
	OK(t, g.SetOrder(nil))
	Equal(t, run(t, g), "end")
}

func TestSetOrderLeavesTheMonsterInMidTurnAlone(t *testing.T) {
	g := started("QKV#L")
	run(t, g)
	OK(t, g.SetOrder([]string{"K"}))
	g = Reload(g)
	Equal(t, pending(g).ID, "decision-1")
	pick(t, g, "quinn")
	Equal(t, run(t, g), "quinn+5=8; K ? choose-adjacent-target [quinn vistra]")

	g = atAHold(t)
	OK(t, g.SetOrder(nil))
	Equal(t, brief(Must(g.Resolve(held(g))))+"; "+run(t, g), "to (2,0); quinn+5=7; end")
}

func TestBadOrdersAreRefused(t *testing.T) {
	g := game("Q#K.")
	Refused(t, g.SetOrder([]string{"K"}), villain.ErrWrongPhase, "hero phase")
	OK(t, g.StartVillainPhase())
	g.World().Monsters = append(g.World().Monsters, &monster.Monster{ID: "kobold-7", Kind: "kobold", HP: 1, Position: at(3, 0)})
	saved := JSON(g)
	Refused(t, g.SetOrder([]string{"K", "L"}), monster.ErrUnknownFigure, `"L"`)
	Refused(t, g.SetOrder([]string{"quinn"}), monster.ErrUnknownFigure, `"quinn"`)
	Refused(t, g.SetOrder(slices.Repeat([]string{"K"}, villain.MaxOrder+1)), monster.ErrTooLarge, "200001")
	Equal(t, JSON(g), saved)
}

func TestTheLongestOrderCanBeSaved(t *testing.T) {
	g := started("Q#K#.")
	OK(t, g.SetOrder(slices.Repeat([]string{"K"}, villain.MaxOrder)))
	OK(t, g.Spawn("snake", at(4, 0), ""))
	Equal(t, brief(Must(g.Next(nil))), "snake-1 on (4,0)")
	Equal(t, len(Reload(g).Order()), villain.MaxOrder)
}
