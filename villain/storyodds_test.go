package villain_test

import (
	"slices"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// everyFace are dice that fall another way each time round.
type everyFace struct {
	faces, sides []int
	shown        int
}

func (d *everyFace) IntN(sides int) int {
	if d.shown == len(d.faces) {
		d.faces, d.sides = append(d.faces, 0), append(d.sides, sides)
	}
	d.shown++
	return d.faces[d.shown-1]
}

func (d *everyFace) turn() (more bool) {
	for n := len(d.faces); n > 0; n-- {
		if d.faces[n-1]++; d.faces[n-1] < d.sides[n-1] {
			d.faces, d.sides, d.shown = d.faces[:n], d.sides[:n], 0
			return true
		}
	}
	return false
}

// oddsOfEveryRoll plays clones of a game in every way, and returns the odds of all its figures.
func oddsOfEveryRoll(g *villain.Game, play func(*villain.Game, rng.Source) []villain.Step) (all []villain.HeroOdds) {
	for _, h := range g.World().Heroes {
		all = append(all, villain.HeroOdds{ID: h.ID})
	}
	for _, m := range g.World().Monsters {
		all = append(all, villain.HeroOdds{ID: m.ID})
	}
	for dice, more := new(everyFace), true; more; more = dice.turn() {
		clone, chance := g.Clone(), 1.0
		steps := play(clone, dice)
		for _, sides := range dice.sides {
			chance /= float64(sides)
		}
		for i, f := range all {
			before, _, _ := stateOf(g.World(), f.ID)
			after, _, _ := stateOf(clone.World(), f.ID)
			if all[i].MeanDamage += chance * float64(*before-*after); *after == 0 {
				all[i].Downed += chance
			}
			if slices.ContainsFunc(steps, func(s villain.Step) bool { return s.Type == villain.MonsterAttack && s.TargetID == f.ID }) {
				all[i].Attacked += chance
			}
		}
	}
	return all
}

func playsOut(g *villain.Game, dice rng.Source) []villain.Step {
	return Must(g.RunWith(dice, g.Straightest))
}

func playsAPhase(g *villain.Game, dice rng.Source) []villain.Step {
	return playsOut(Must(g, g.StartVillainPhase()), dice)
}

func sameOdds(t *testing.T, got, want []villain.HeroOdds) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b villain.HeroOdds) bool {
		return a.ID == b.ID && nearly(a.Attacked, b.Attacked) && nearly(a.Downed, b.Downed) && nearly(a.MeanDamage, b.MeanDamage)
	}) {
		t.Fatalf("the odds are %v, want %v", got, want)
	}
}

func checkPhaseOdds(t *testing.T, g *villain.Game) {
	t.Helper()
	want := oddsOfEveryRoll(g, playsAPhase)
	sameOdds(t, Must(g.Odds()).Heroes, want[:len(g.World().Heroes)])
}

func checkUseOdds(t *testing.T, g *villain.Game, id string, power monster.Tactic, aim monster.Aim) {
	t.Helper()
	want := oddsOfEveryRoll(g, func(g *villain.Game, dice rng.Source) []villain.Step {
		return playsOut(Must(g, g.Use(id, power, aim)), dice)
	})
	want = slices.DeleteFunc(want, func(f villain.HeroOdds) bool { return f.Attacked == 0 && f.MeanDamage == 0 })
	sameOdds(t, Must(g.UseOdds(id, power, aim)), want)
}
