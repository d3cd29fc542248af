package main

import (
	"fmt"
	"io"
	"maps"
	"sync"

	"github.com/skirmish/skirmish/examples/internal/chart"
	"github.com/skirmish/skirmish/rng"
)

// trialFights are played first. If no foe is attacked in them, the rest are not played.
const trialFights = 100

// A histogram counts fights by some number.
type histogram map[int]int

// A report holds only sums, so the order in which fights finish makes no difference.
type report struct {
	*encounter
	fights, outOfRounds, allFell int
	wins                         map[string]int
	lengths                      histogram            // in rounds, of the fights that ended
	survivors                    map[string]histogram // of each side's wins
	attackers                    map[string]bool
}

func (e *encounter) measure(fights int, progress io.Writer) (*report, error) {
	r := &report{encounter: e, wins: map[string]int{}, lengths: histogram{}, survivors: map[string]histogram{}, attackers: map[string]bool{}}
	for _, side := range e.sides {
		r.survivors[side] = histogram{}
	}
	if err := r.playUpTo(min(trialFights, fights), progress); err != nil {
		return nil, err
	}
	if len(r.attackers) == 0 {
		return nil, fmt.Errorf(`no monster attacked a foe in %s of %s: a tactic hunts only heroes unless it has "targets": "foes", and its prey must be in range`,
			count(r.fights, "fight"), count(e.rounds, "round"))
	}
	return r, r.playUpTo(fights, progress)
}

// playUpTo plays on every core until the report has so many fights. Each fight has
// dice of its own, and shares none with those of a neighbouring seed.
func (r *report) playUpTo(fights int, progress io.Writer) error {
	var adding sync.Mutex
	return chart.Each(r.fights, fights, progress, "Played %d of %d fights", func(n int) error {
		o, err := r.fight(rng.New(r.seed*maxFights + uint64(n)))
		adding.Lock()
		defer adding.Unlock()
		r.add(o)
		return err
	})
}

func (r *report) add(o outcome) {
	r.fights++
	maps.Copy(r.attackers, o.attackers)
	if !o.ended {
		r.outOfRounds++
		return
	}
	r.lengths[o.rounds]++
	if len(o.survivors) == 0 {
		r.allFell++
		return
	}
	winner := o.survivors[0]
	r.wins[winner]++
	r.survivors[winner][len(o.survivors)]++
}
