package monster_test

import (
	"math"
	"testing"

	"github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// An everyRoll is a source of dice that goes through every sequence of rolls.
type everyRoll struct {
	faces, sides []int
	rolled       int
}

func (o *everyRoll) IntN(n int) int {
	if o.rolled == len(o.faces) {
		o.faces, o.sides = append(o.faces, 0), append(o.sides, n)
	}
	o.rolled++
	return o.faces[o.rolled-1]
}

func (o *everyRoll) chance() float64 {
	chance := 1.0
	for _, n := range o.sides {
		chance /= float64(n)
	}
	return chance
}

// advance goes on to the next sequence, and reports whether there is one.
func (o *everyRoll) advance() bool {
	for last := len(o.faces) - 1; last >= 0; last-- {
		o.faces[last]++
		if o.faces[last] < o.sides[last] {
			o.faces, o.sides, o.rolled = o.faces[:last+1], o.sides[:last+1], 0
			return true
		}
	}
	return false
}

// playEveryRoll returns the only hero's odds, from playing the rest of a phase with every roll. No
// attack here changes anything but that hero's HP, so the rolls that leave the same HP go on as one.
func playEveryRoll(game *villain.Game) (downed, meanHP float64) {
	if hp := game.World().Heroes[0].HP; hp == 0 {
		return 1, 0
	} else if game.Phase() != villain.PhaseVillain {
		return 0, float64(hp)
	}
	games, chances := map[int]*villain.Game{}, map[int]float64{}
	for dice, more := new(everyRoll), true; more; more = dice.advance() {
		next := game.Clone()
		must(next.Next(dice))
		for tie, ok := next.PendingDecision(); ok; tie, ok = next.PendingDecision() {
			choice, _ := next.Straightest(tie)
			must(0, next.Select(tie.ID, choice))
			must(next.Next(dice))
		}
		hp := next.World().Heroes[0].HP
		games[hp], chances[hp] = next, chances[hp]+dice.chance()
	}
	for hp, next := range games {
		d, m := playEveryRoll(next)
		downed, meanHP = downed+chances[hp]*d, meanHP+chances[hp]*m
	}
	return downed, meanHP
}

func TestOddsMatchPlayUnderTheExampleHouseRules(t *testing.T) {
	type houseRule = func(monster.Situation, *monster.Attack)
	var rules []houseRule
	maps := []string{"A.=...w\no...Pb.\n..%...o", "b.......\n.o...Q%a\n......o."}
	printing := weigh
	defer func() { weigh = printing }()
	weigh = func(rule houseRule, own ...string) { rules, maps = append(rules, rule), append(maps, own...) }
	for _, example := range []func(){
		ExampleSituation_cover, ExampleSituation_highGround, ExampleSituation_flanking, ExampleSituation_packTactics,
		ExampleSituation_aura, ExampleSituation_charge, ExampleSituation_prone, ExampleSituation_frenzy,
	} {
		example()
	}
	together := func(s monster.Situation, a *monster.Attack) {
		for _, rule := range rules {
			rule(s, a)
		}
	}
	for i, rule := range append(rules, together) {
		for _, text := range maps {
			game := ruled(text, rule)
			odds := must(game.Odds()).Heroes[0]
			testkit.OK(t, game.StartVillainPhase())
			if downed, meanHP := playEveryRoll(game); math.Abs(odds.Downed-downed)+math.Abs(odds.MeanDamage-(4-meanHP)) > 1e-9 {
				t.Errorf("rule %d on\n%s\nhas the odds %+v, but play downs %v and deals %v", i, text, odds, downed, 4-meanHP)
			}
		}
	}
}
