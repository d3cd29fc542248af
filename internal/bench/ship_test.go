package bench_test

import (
	"math/rand/v2"
	"testing"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

// A duel is a fight between ships whose components have the given HP.
type duel struct{ player, enemy, turns int }

func (d duel) config() combat.Config {
	ship := func(hp int) combat.Ship {
		return combat.Ship{Components: []combat.Component{{Name: combat.Weapons, MaxHP: hp}, {Name: combat.Engines, MaxHP: hp}, {Name: combat.Bridge, MaxHP: hp}}}
	}
	return combat.Config{PlayerShip: ship(d.player), EnemyShip: ship(d.enemy), Rules: combat.Rules{MaxTurns: d.turns}}
}

func (d duel) bare(dice rng.Source) int {
	return bareFight(dice, [3]int{d.player, d.player, d.player}, d.enemy, d.turns)
}

func fight(dice rng.Source, cfg *combat.Config) int {
	e, err := combat.NewCombatEngine(*cfg)
	if err != nil {
		panic(err)
	}
	return finish(dice, e)
}

func finish(dice rng.Source, e *combat.CombatEngine) (attacks int) {
	for ; !e.CombatOver(); attacks++ {
		var err error
		if e.IsPlayerTurn() {
			_, err = e.ExecutePlayerAttack(dice, combat.Bridge)
		} else {
			_, err = e.ExecuteEnemyAttack(dice)
		}
		if err != nil {
			panic(err)
		}
	}
	return attacks
}

func pcg() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

var shortDuel, longDuel = duel{2, 1, 5}, duel{4, 6, 20}

func TestTheBareLoopMakesTheSameRolls(t *testing.T) {
	for _, d := range []duel{shortDuel, longDuel} {
		cfg, ours, theirs := d.config(), pcg(), pcg()
		for range 500 {
			Equal(t, fight(ours, &cfg), d.bare(theirs))
		}
		Equal(t, ours.Uint64(), theirs.Uint64())
	}
}

func BenchmarkFight(b *testing.B) {
	run := func(d duel) func(*testing.B) {
		return func(b *testing.B) {
			cfg, ours, theirs := d.config(), pcg(), pcg()
			versus(b, 1000, func(int) { fight(ours, &cfg) }, func(int) { d.bare(theirs) })
		}
	}
	b.Run("short", run(shortDuel))
	b.Run("long", run(longDuel))
}

func BenchmarkOdds(b *testing.B) {
	run := func(d duel) func(*testing.B) {
		return func(b *testing.B) {
			for e := Must(combat.NewCombatEngine(d.config())); b.Loop(); {
				Must(e.Odds())
			}
		}
	}
	b.Run("default", run(shortDuel))
	b.Run("20HP-50turns", run(duel{20, 20, 50}))
	b.Run("20HP-50turns-mortal", run(duel{16, 20, 50}))
}

func flyAtRandom(dice rng.Source, g *board.Game) {
	for g.Phase() == board.PhaseRolling {
		Must(g.RollDice(dice))
		open := g.Directions()
		Must(g.ExecuteMove(open[dice.IntN(len(open))]))
		if state, inCombat := g.CombatState(); inCombat {
			finish(dice, state.Engine)
			Must(g, g.ResolveCombat(state.Engine.Result()))
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for dice := rng.New(1); b.Loop(); {
		Must(board.Generate(dice, board.GenerateConfig{}))
	}
}

func BenchmarkGenerateAndFlyAtRandom(b *testing.B) {
	for dice := rng.New(1); b.Loop(); {
		flyAtRandom(dice, Must(board.NewGame(Must(board.Generate(dice, board.GenerateConfig{})), board.Config{})))
	}
}
