package main

import (
	"cmp"
	"math"
	"runtime"
	"sync"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/pilot"
	"github.com/skirmish/skirmish/rng"
)

const difficulties = 10

var approaches = [...]combat.Approach{combat.Front, combat.Side, combat.Rear}

type report struct {
	fight   *combat.CombatEngine // for its ships and rules
	odds    [len(approaches)]combat.Odds
	games   int     // at each difficulty
	tallies []tally // from difficulty 1
}

// A tally counts games by why they were lost.
type tally map[board.LoseReason]int

const won board.LoseReason = ""

func (d design) measure(progress func(done, all int)) (r report, err error) {
	for i, approach := range approaches {
		r.fight, err = combat.NewCombatEngine(combat.Config{
			PlayerShip: d.PlayerShip, EnemyShip: d.enemy, Rules: d.Rules, Advantage: combat.Advantage{Approach: approach},
		})
		if err != nil {
			return r, err
		}
		if r.odds[i], err = r.fight.Odds(); err != nil {
			return r, err
		}
	}
	r.games = d.games
	for n := 0; n < difficulties && d.games > 0 && err == nil; n++ {
		d.size.Difficulty = n + 1
		var t tally
		t, err = d.playAll(func(done int) { progress(n*d.games+done, difficulties*d.games) })
		r.tallies = append(r.tallies, t)
	}
	return r, err
}

// playAll plays the games of one difficulty on every core. A game depends on its
// number alone, and a tally not at all on their order.
func (d design) playAll(progress func(done int)) (t tally, failure error) {
	var mu sync.Mutex
	var wg sync.WaitGroup
	t = tally{}
	done, workers := 0, runtime.GOMAXPROCS(0)
	for first := range workers {
		wg.Add(1)
		go func() {
			defer wg.Done()
			for n, goOn := first, true; n < d.games && goOn; n += workers {
				end, err := d.play(rng.New(d.seed + uint64(n)))
				mu.Lock()
				t[end]++
				done++
				progress(done)
				failure = cmp.Or(failure, err)
				goOn = failure == nil
				mu.Unlock()
			}
		}()
	}
	wg.Wait()
	return t, failure
}

func (d design) play(dice rng.Source) (board.LoseReason, error) {
	b, err := board.Generate(dice, d.size)
	if err != nil {
		return "", err
	}
	l := b.Layout()
	for i := range l.Enemies {
		l.Enemies[i].Ship = d.enemy
	}
	if b, err = board.New(l); err != nil {
		return "", err
	}
	g, err := board.NewGame(b, d.Config)
	if err == nil {
		err = pilot.Fly(dice, g)
	}
	return g.LoseReason(), err
}

// wilson returns the 95% Wilson score interval of a share, which unlike the normal
// approximation holds up near 0 and 1.
func wilson(count, of int) (low, high float64) {
	const z = 1.959964
	k, n := float64(count), float64(of)
	centre := (k + z*z/2) / (n + z*z)
	spread := z * math.Sqrt(k*(n-k)/n+z*z/4) / (n + z*z)
	return max(centre-spread, 0), min(centre+spread, 1)
}
