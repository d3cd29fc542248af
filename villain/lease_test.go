package villain_test

import (
	"slices"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

func TestKillsLeaveASliceThatTheHostHoldsAlone(t *testing.T) {
	d, marks, err := monster.ParseDungeon("Q#MM#MM#MM#MM", monster.DungeonConfig{})
	w := &monster.World{Dungeon: Must(d, err), Heroes: []*monster.Hero{Must(monster.NewHero("quinn", marks["Q"][0]))}}
	w.Bestiary = Must(monster.NewBestiary(monster.Kind{ID: "rat", HP: 1, Tactics: []monster.Tactic{
		{Targets: monster.TargetMonsters, Within: monster.Squares(1), Attack: &monster.Attack{NoRoll: true, Damage: 1}},
	}}))
	for i, p := range marks["M"] {
		w.Monsters = append(w.Monsters, Must(w.Bestiary.NewMonster("rat", "abcdefgh"[i:i+1], p)))
	}
	g := Must(villain.NewGame(w, villain.Config{}))
	ids := func() (ids string) {
		for _, m := range g.World().Monsters {
			ids += m.ID
		}
		return ids
	}
	for _, phase := range []struct {
		order []string
		left  string
	}{{[]string{"a", "d"}, "adefgh"}, {[]string{"e", "g"}, "adeg"}} {
		held, copied := g.World().Monsters, slices.Clone(g.World().Monsters)
		OK(t, g.StartVillainPhase())
		OK(t, g.SetOrder(phase.order))
		Must(g.Run(nil))
		Equal(t, ids(), phase.left)
		Equal(t, slices.Equal(held, copied), true)
	}
}
