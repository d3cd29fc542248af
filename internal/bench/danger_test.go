package bench_test

import (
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
