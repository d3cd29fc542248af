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

// withEffects gives a world some effects, and its figures conditions, each as "quinn poisoned".
func withEffects(w *monster.World, conditions ...string) *monster.World {
	w.Effects = *Load[map[string]monster.Effect](`{
		"poisoned": {"hurt": 1, "endRoll": "d20", "endsOn": 10}, "bleeding": {"hurt": 1}, "mending": {"hurt": -2},
		"slowed": {"move": -2, "turns": 2}, "stunned": {"stunned": true, "turns": 1}, "webbed": {"stunned": true}
	}`)
	for _, has := range conditions {
		id, condition, _ := strings.Cut(has, " ")
		if h := w.Hero(id); h != nil {
			h.Conditions = append(h.Conditions, condition)
		} else {
			w.Monster(id).Conditions = append(w.Monster(id).Conditions, condition)
		}
	}
	return w
}

func beforeTheHerosEnd(*testing.T) *villain.Game {
	return holding(villain.HoldAttacks, withEffects(world("KQ#L"), "quinn bleeding", "K stunned"))
}

// beforeAMonstersEnd is a game in which K's attack has been resolved. L is still to act.
func beforeAMonstersEnd(t *testing.T) *villain.Game {
	g := holding(villain.HoldAttacks, withEffects(world("KQ#L"), "K bleeding"))
	Equal(t, run(t, g), "K")
	Equal(t, resolved(g), "quinn+5=8")
	return g
}

func TestTheEndsOfTurns(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		has  []string
		edit func(*villain.Game)
		want []string // each phase
	}{
		"only a change is told":  {"Q#K", []string{"quinn slowed", "K mending"}, nil, []string{"K; end", "quinn ends 0=8 [slowed]; K; end"}},
		"only the active hero's": {"QV", []string{"quinn bleeding", "vistra bleeding"}, nil, []string{"quinn ends 1=7 []; end", "vistra ends 1=9 []; end"}},
		"a stunned monster's":    {"QK", []string{"K stunned"}, nil, []string{"K; K ends 0=1 [stunned]; end", "K; quinn+5=8; end"}},
		"after its last action":  {"QK", []string{"K bleeding"}, nil, []string{"K; quinn+5=8; K ends 1=0 []; end", "end"}},
		"what is healed":         {"Q", []string{"quinn mending"}, func(g *villain.Game) { g.World().Heroes[0].HP = 5 }, []string{"quinn ends -2=7 []; end", "quinn ends -1=8 []; end", "end"}},
		"a hero falls first":     {"QK", []string{"quinn bleeding"}, func(g *villain.Game) { g.World().Heroes[0].HP = 1 }, []string{"quinn ends 1=0 []; K; end", "K; end"}},
		"an absent hero's":       {"QK", []string{"quinn bleeding"}, func(g *villain.Game) { g.World().Heroes[0].Absent = true }, []string{"quinn ends 1=7 []; K; end"}},
		"a hero who has left":    {"QV", []string{"quinn bleeding", "vistra bleeding"}, func(g *villain.Game) { dismiss(g, "quinn") }, []string{"end", "vistra ends 1=9 []; end"}},
		"an inactive monster":    {"Q#K", []string{"K bleeding"}, func(g *villain.Game) { g.World().Monsters[0].Inactive = true }, []string{"end"}},
		"each activation":        {"Q#B", []string{"B slowed"}, func(g *villain.Game) { Must(g, g.SetOrder([]string{"B", "B"})) }, []string{"B; B; B ends 0=2 [slowed]; end"}},
		"before any spawn":       {"Q#.", []string{"quinn bleeding"}, func(g *villain.Game) { Must(g, g.Spawn("snake", at(2, 0), "")) }, []string{"quinn ends 1=7 []; snake-1 on (2,0); snake-1; end"}},
	} {
		t.Run(name, func(t *testing.T) {
			g := holding("", withEffects(world(c.text), c.has...))
			if c.edit != nil {
				c.edit(g)
			}
			for _, want := range c.want {
				Equal(t, run(t, Reload(g)), want)
				Equal(t, run(t, g), want)
				Equal(t, run(t, g), "")
				OK(t, g.StartVillainPhase())
			}
		})
	}
}

func TestTheStepOfATurnsEnd(t *testing.T) {
	steps := Must(holding("", withEffects(world("Q#K"), "quinn poisoned", "K bleeding")).Run(rng.NewScript(10)))
	Equal(t, JSON(steps[0]), `{"type":"turn-ended","targetId":"quinn","targetName":"Quinn","targetHp":7,"damage":1,"ended":["poisoned"]}`)
	Equal(t, JSON(steps[2]), `{"type":"turn-ended","monsterId":"K","monsterName":"Kobold","targetId":"K","targetName":"Kobold","targetHp":0,"damage":1}`)
}

func TestAnEndIsDueUntilTheNextRun(t *testing.T) {
	g := beforeTheHerosEnd(t)
	Equal(t, g.World().Hero("quinn").HP, 8)
	Equal(t, run(t, Reload(g)), "quinn ends 1=7 []; K; K ends 0=1 [stunned]; L; end")

	g = beforeAMonstersEnd(t)
	Equal(t, fmt.Sprint(g.World().Monster("K").HP, g.Paused(), g.Order()), "1 false [L]")
	Equal(t, brief(Must(Reload(g).Next(nil))), "K ends 1=0 []")
	OK(t, g.World().Damage("K", 1))
	Equal(t, run(t, g), "L; end")
}

func TestATurnEndsOnceHoweverItIsPaused(t *testing.T) {
	g := holding(villain.HoldAll, withEffects(world("QXV", monster.Tactic{Move: 1, Attack: &monster.Attack{}}), "quinn bleeding", "X bleeding"))
	Equal(t, run(t, g), "quinn ends 1=7 []; X ? choose-adjacent-target [quinn vistra]")
	OK(t, g.CancelMonsterDecision())
	Equal(t, run(t, g), "? choose-adjacent-target [quinn vistra]")
	pick(t, g, "quinn")
	Equal(t, run(t, g)+run(t, g), "")
	Equal(t, resolved(g, func(a *monster.Action) { *a = monster.Action{} }), "")
	Equal(t, run(t, g), "X ends 1=2 []; end")
}

func TestATurnThatHasBegunEndsThoughTheMonsterSleeps(t *testing.T) {
	g := holding(villain.HoldAll, withEffects(world("QB"), "B bleeding"))
	run(t, g)
	g.World().Monster("B").Inactive = true
	Equal(t, run(t, g), "B ends 1=1 []; end")
}

func TestTheEndOfATurnDropsACountThatNoEffectNeeds(t *testing.T) {
	p := story{rows: "A", cards: cardsOf{"A": `"conditions": ["cursed"], "elapsed": {"cursed": 2}`}, script: "phase"}.begin(t, "")
	Equal(t, fmt.Sprint(p.World().Hero("A").Conditions, p.World().Hero("A").Elapsed), "[cursed] map[]")
}
