package bench_test

import (
	"math"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// The baseline is a clone and a call of Odds for each square.
func BenchmarkDanger(b *testing.B) {
	games := skirmishes(twoAttacks, 20, 40, 0, "orc", "wolf", "archer")
	versus(b, len(games), func(i int) { Must(games[i%len(games)].Danger("hero0", 5)) }, func(i int) {
		g := games[i%len(games)]
		for _, at := range Must(g.World().Reachable("hero0", 5)) {
			trial := g.Clone()
			trial.World().Heroes[0].Position = at
			Must(trial.Odds())
		}
	})
}

// mages returns games of four heroes and eight monsters whose blasts hurt each other too.
func mages() (games []*villain.Game) {
	blast := monster.Tactic{
		Move: 4, Reach: 10, Sight: true, Shape: []string{"burst 2"}, FriendlyFire: true,
		Attack: &monster.Attack{Save: "dex", DC: 13, Dice: Must(rng.ParseFormula("4d6")), Half: true},
	}
	for side := 6; side <= 16; side++ {
		w := battle{monsters: 8, heroes: 4, side: side, hp: 20, tactic: blast}.world()
		for _, h := range w.Heroes {
			h.HP = 30
		}
		games = append(games, Must(villain.NewGame(w, villain.Config{})))
	}
	return games
}

func TestOddsAnswerEightMagesWithFriendlyFire(t *testing.T) {
	for i, g := range mages() {
		if odds, err := g.Odds(); err != nil || i == 0 && odds.AnyDowned == 0 {
			t.Errorf("game %d has the odds %v and the error %v", i, odds, err)
		}
	}
}

// The baseline is one sampled phase.
func BenchmarkOddsOfEightMages(b *testing.B) {
	dice, games := rng.New(1), mages()
	versus(b, len(games), func(i int) { Must(games[i%len(games)].Odds()) }, func(i int) { Must(games[i%len(games)].Sample(dice, 1)) })
}

// sampleErrors returns how far each sampled square of a danger map is from the exact odds, in the chance
// of being downed and in mean damage. It looks at one square in so many.
func sampleErrors(g *villain.Game, dangers []villain.Danger, oneIn int) (downed, damage []float64) {
	for i, d := range dangers {
		if !d.Sampled || i%oneIn > 0 {
			continue
		}
		moved := g.Clone()
		moved.World().Heroes[0].Position = d.Position
		if odds, err := moved.Odds(); err == nil {
			downed = append(downed, d.Downed-odds.Heroes[0].Downed)
			damage = append(damage, d.MeanDamage-odds.Heroes[0].MeanDamage)
		}
	}
	return downed, damage
}

func rootMeanSquare(values []float64) (sum float64) {
	for _, x := range values {
		sum += x * x
	}
	return math.Sqrt(sum / float64(len(values)))
}

func TestSampledSquaresAreNearTheirOddsAndAlwaysTheSame(t *testing.T) {
	var downed, damage []float64
	for seed := range 12 {
		g := attackerGame("2d6")(seed)
		dangers := Must(g.Danger("hero0", 5))
		Equal(t, JSON(Must(Reload(g).Danger("hero0", 5))), JSON(dangers)) // on a map of which nothing is known
		a, b := sampleErrors(g, dangers, 8)
		downed, damage = append(downed, a...), append(damage, b...)
	}
	if len(downed) < 8 || rootMeanSquare(downed) > 0.1 || rootMeanSquare(damage) > 1 {
		t.Fatalf("the errors are %.2f in falls and %.2f in damage", downed, damage)
	}
}

func BenchmarkErrorOfSampledSquares(b *testing.B) {
	var downed, damage []float64
	for seed := 0; b.Loop(); seed++ {
		g := attackerGame("2d6")(seed)
		falls, loss := sampleErrors(g, Must(g.Danger("hero0", 5)), 8)
		downed, damage = append(downed, falls...), append(damage, loss...)
	}
	b.ReportMetric(float64(len(downed)), "squares")
	b.ReportMetric(rootMeanSquare(downed), "downed-rms")
	b.ReportMetric(rootMeanSquare(damage), "HP-rms")
}
