package main

import (
	"io"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/chart"
	"github.com/skirmish/skirmish/examples/internal/pilot"
	"github.com/skirmish/skirmish/rng"
)

const difficulties = 10

var approaches = [...]combat.Approach{combat.Front, combat.Side, combat.Rear}

type report struct {
	fight         *combat.CombatEngine // for its ships and rules
	odds          [len(approaches)]combat.Odds
	boards, games int // at each difficulty
	pools         []int
	chances       [difficulties][]float64 // by pool, as far as they could be solved
	tallies       [difficulties]tally
}

// A tally counts games by why they were lost.
type tally map[board.LoseReason]int

const won board.LoseReason = ""

func (d design) measure(progress io.Writer) (r report, err error) {
	for i, approach := range approaches {
		a := combat.Advantage{Approach: approach}
		if d.LineOfFire && approach == combat.Rear { // in the radius; the front row stands for the line
			a.FirstAttacker, a.RollBonus = combat.Player, 1
		}
		r.fight, err = combat.NewCombatEngine(combat.Config{PlayerShip: d.PlayerShip, EnemyShip: d.enemy, Rules: d.Rules, Advantage: a})
		if err != nil {
			return r, err
		}
		r.odds[i], err = r.fight.Odds()
		if err != nil {
			return r, err
		}
	}
	r.boards, r.games = d.boards, d.games
	if d.boards == 0 && d.games == 0 {
		return r, nil
	}
	r.pools, err = d.pools()
	if err != nil {
		return r, err
	}

	// The difficulties share out the cores. Each depends on the seed alone.
	err = chart.Each(0, difficulties, progress, "Measured %d of %d difficulties", func(n int) (err error) {
		d := d
		d.size.Difficulty = n + 1
		r.chances[n], err = d.solveAll(r.pools)
		if err == nil {
			r.tallies[n], err = d.playAll()
		}
		return err
	})
	return r, err
}

// layout returns a generated board with the design's enemies.
func (d design) layout(dice rng.Source) (board.Layout, error) {
	b, err := board.Generate(dice, d.size)
	l := b.Layout()
	for i := range l.Enemies {
		l.Enemies[i].Ship = d.enemy
	}
	return l, err
}

func (d design) start(l board.Layout) (*board.Game, error) {
	b, err := board.New(l)
	if err != nil {
		return nil, err
	}
	return board.NewGame(b, d.Config)
}

// playAll plays the games of one difficulty, each on a board of its own.
func (d design) playAll() (tally, error) {
	t := tally{}
	for n := range d.games {
		end, err := d.play(rng.New(d.seed + uint64(n)))
		if err != nil {
			return nil, err
		}
		t[end]++
	}
	return t, nil
}

func (d design) play(dice rng.Source) (board.LoseReason, error) {
	l, err := d.layout(dice)
	if err != nil {
		return "", err
	}
	g, err := d.start(l)
	for steps := pilot.New(l); err == nil && g.Phase() != board.PhaseWon && g.Phase() != board.PhaseLost; {
		switch state, inCombat := g.CombatState(); {
		case g.Phase() == board.PhaseRolling:
			_, err = g.RollDice(dice)
		case !inCombat:
			_, err = g.ExecuteMove(steps.Steer(g))
		case state.Engine.CombatOver():
			err = g.ResolveCombat(state.Engine.Result())
		case state.Engine.IsPlayerTurn():
			_, err = state.Engine.ExecutePlayerAttack(dice, pilot.Aim(state.Engine))
		default:
			_, err = state.Engine.ExecuteEnemyAttack(dice)
		}
	}
	return g.LoseReason(), err
}
