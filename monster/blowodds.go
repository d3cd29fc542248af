package monster

import (
	"slices"

	"github.com/skirmish/skirmish/rng"
)

// In this file each product is rounded by itself, with float64, so that the digits are the
// same on every platform.

// A verdict stands for the falls of the d20s that have the same result, but for the roll.
type verdict struct {
	hit            bool
	dice, critDice rng.Formula

	d20, ways int // one of them, and how many there are
}

// verdicts sorts all the falls of the d20s.
func (b blow) verdicts() (list []verdict, all int) {
	for d20 := 1; d20 <= dieSides; d20++ {
		ways := 1
		if b.d20s() > 1 {
			ways = -1 // or the double would count twice
			for other := 1; other <= dieSides; other++ {
				if b.keep(d20, other) == d20 {
					ways += 2
				}
			}
		}
		r := b.result(d20, 0)
		dice, critDice := b.diceFor(r)
		i := slices.IndexFunc(list, func(v verdict) bool { return v.hit == r.IsHit && v.critDice == critDice })
		if i < 0 {
			i, list = len(list), append(list, verdict{r.IsHit, dice, critDice, d20, 0})
		}
		list[i].ways, all = list[i].ways+ways, all+ways
	}
	return list, all
}

// chances is [rng.Formula.Chances] for both of a verdict's dice together.
func (v verdict) chances() (lowest int, chances []float64) {
	if v.critDice.IsZero() {
		return v.dice.Chances()
	}
	if both, err := rng.ParseFormula(v.dice.String() + "+" + v.critDice.String()); err == nil {
		return both.Chances() // far quicker, but it has the limits of one formula
	}
	lowest, first := v.dice.Chances()
	lowestCrit, second := v.critDice.Chances()
	chances = make([]float64, len(first)+len(second)-1)
	for i, a := range first {
		for j, b := range second {
			chances[i+j] += float64(a * b)
		}
	}
	return lowest + lowestCrit, chances
}

// odds returns the chance of a hit, and the mean damage.
func (b blow) odds() (hit, meanDamage float64) {
	odds := b.oddsOf(func(AttackResult) bool { return false })
	return odds.Hit, odds.MeanDamage
}

// oddsOf takes a function that tells whether a result fells the target.
func (b blow) oddsOf(fells func(AttackResult) bool) (odds AttackOdds) {
	verdicts, all := b.verdicts()
	for _, v := range verdicts {
		var mean, fall, whole float64
		lowest, chances := v.chances()
		for i, chance := range chances {
			r := b.result(v.d20, lowest+i)
			if mean, whole = mean+float64(chance*float64(r.Damage)), whole+chance; fells(r) {
				fall += chance
			}
		}
		ways := float64(v.ways)
		odds.MeanDamage += float64(ways * mean)
		odds.Fall += float64(ways * (fall / whole)) // so that what is sure comes to just 1
		if v.hit {
			odds.Hit += ways
		}
	}
	return AttackOdds{odds.Hit / float64(all), odds.Fall / float64(all), odds.MeanDamage / float64(all)}
}
