package monster_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

func TestDiceInAnAttack(t *testing.T) {
	for _, c := range []struct {
		attack monster.Attack
		faces  []int
		want   string // the roll, whether it hits, and the damage
	}{
		{monster.Attack{Dice: formula("1d8+-2")}, []int{10, 5}, "10 true 3"},
		{monster.Attack{Dice: formula("2d6-d4+1"), Damage: 10}, []int{20, 5, 4, 3}, "20 true 17"},
		{monster.Attack{Dice: formula("2d6-d4+1")}, []int{10, 1, 1, 4}, "10 true 0"},
		{monster.Attack{Dice: formula("2d6"), MissDamage: 1}, []int{9}, "9 false 1"},
		{monster.Attack{Dice: formula("d6"), NoRoll: true, Bonus: -99}, []int{6}, "0 true 6"},
		{monster.Attack{Damage: 2, NoRoll: true}, nil, "0 true 2"},
		{monster.Attack{Damage: -2}, []int{10}, "10 true 0"},
		{monster.Attack{MissDamage: -2}, []int{1}, "1 false 0"},
		{monster.Attack{Damage: math.MaxInt, Dice: formula("d6")}, []int{10, 6}, "10 true 1000000"},
		{monster.Attack{Damage: monster.MaxStat + 1}, []int{10}, "10 true 1000001"}, // only a sum with dice is capped
	} {
		dice := rng.NewScript(c.faces...)
		r := monster.ResolveAttack(dice, c.attack, 10)
		Equal(t, fmt.Sprint(r.Roll, r.IsHit, r.Damage), c.want)
		Equal(t, dice.Remaining(), 0)
	}
}

func TestOddsMatchCountingEveryFace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		a := monster.Attack{Bonus: d.IntN(20) - 5, Damage: d.IntN(4), MissDamage: d.IntN(4) - 1, NoRoll: d.oneIn(4)}
		sides, ac := []int{20}, d.IntN(40)
		if a.NoRoll {
			sides = nil
		}
		if d.IntN(4) > 0 {
			x, y := 2+d.IntN(5), 2+d.IntN(7)
			a.Dice, sides = formula(fmt.Sprintf("2d%d-d%d+%d", x, y, d.IntN(7)-3)), append(sides, x, x, y)
		}
		throws := [][]int{nil}
		for _, n := range sides {
			var longer [][]int
			for face := range n {
				longer = append(longer, each(throws, func(faces []int) []int { return append(slices.Clip(faces), face+1) })...)
			}
			throws = longer
		}
		hits, damage := 0.0, 0.0
		for _, faces := range throws {
			r := monster.ResolveAttack(rng.NewScript(faces...), a, ac)
			if damage += float64(r.Damage); r.IsHit {
				hits++
			}
		}
		hit, mean := a.Odds(ac)
		if n := float64(len(throws)); math.Abs(hit-hits/n) > 1e-12 || math.Abs(mean-damage/n) > 1e-12 {
			t.Fatalf("%s against AC %d: got %v and %v, want %v and %v", JSON(a), ac, hit, mean, hits/n, damage/n)
		}
	})
}
