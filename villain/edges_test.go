package villain_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

func TestAGameSeesEditsAfterItsDiceHavePanicked(t *testing.T) {
	g := started("KQ.\n...\n...")
	func() {
		defer func() { Equal(t, fmt.Sprint(recover()), "no dice") }()
		Must(g.Run(rng.Func(func() float64 { panic("no dice") })))
	}()
	g.World().Hero("quinn").Position = at(1, 2)
	got, _ := g.Straightest(monster.Decision{
		Type: monster.ChooseMoveDestination, MonsterID: "K", TargetID: "quinn",
		Options: []monster.Choice{{Position: at(2, 0)}, {Position: at(2, 2)}},
	})
	Equal(t, got.Position, at(2, 2))
}

func TestSetActiveHeroNotesIDs(t *testing.T) {
	g := game("QV..")
	w := g.World()
	w.Monsters = append(w.Monsters, Must(w.Bestiary.NewMonster("kobold", "kobold-7", at(3, 0))))
	OK(t, g.SetActiveHero("vistra"))
	w.Monsters = nil
	OK(t, g.Spawn("kobold", at(3, 0), ""))
	Equal(t, run(t, g), "kobold-8 on (3,0)")
}

func TestSetActiveHeroWaitsForAnAnswer(t *testing.T) {
	g := game(".Q.V")
	OK(t, g.Spawn("kobold", at(1, 0), ""))
	Mentions(t, run(t, g), "choose-spawn-position")
	Refused(t, g.SetActiveHero("vistra"), villain.ErrPaused)
	Equal(t, g.ActiveHeroID(), "quinn")
}

func TestWithNoHeroesNoHerosTurnIsDueToEnd(t *testing.T) {
	Equal(t, strings.Contains(JSON(holding("", withEffects(world("QK")))), "end-turn"), true)
	Equal(t, strings.Contains(JSON(holding("", withEffects(world("K")))), "end-turn"), false)
}

func TestASaveKeepsTheSquaresOfAHeldAction(t *testing.T) {
	for name, c := range map[string]struct {
		shape string
		edit  func(*monster.World)
	}{
		"a named shape":              {"line 2", func(*monster.World) {}},
		"one whose target has moved": {"@xx", func(w *monster.World) { w.Hero("quinn").Position = at(4, 0) }},
	} {
		t.Run(name, func(t *testing.T) {
			g := holding(villain.HoldAttacks, world("XQ...", monster.Tactic{Shape: []string{c.shape}, Attack: &monster.Attack{Damage: 1}}))
			Must(g.Run(misses))
			c.edit(g.World())
			_, a := held(Reload(g))
			Equal(t, fmt.Sprint(a.Squares), "[(1,0) (2,0)]")
			Mentions(t, JSON(g), `{"version":4,"config"`)
		})
	}
}

func TestASaveWithNoActiveHeroHasNoneWhoPlayed(t *testing.T) {
	bad := Replace(JSON(game("K")), `"activeHero":""`, `"activeHero":"","heroesPlayed":["quinn"]`)
	Refused(t, new(villain.Game).UnmarshalJSON([]byte(bad)), villain.ErrInvalidSave, `round, the ID ""`)
}
