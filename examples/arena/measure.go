package main

import (
	"cmp"
	"fmt"
	"maps"
	"runtime"
	"sync"
	"time"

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

func (e *encounter) measure(fights int, progress func(done, all int)) (*report, error) {
	r := &report{encounter: e, wins: map[string]int{}, lengths: histogram{}, survivors: map[string]histogram{}, attackers: map[string]bool{}}
	for _, side := range e.sides {
		r.survivors[side] = histogram{}
	}
	var shown time.Time
	show := func() {
		if time.Since(shown) > time.Second/10 {
			shown = time.Now()
			progress(r.fights, fights)
		}
	}
	show()
	defer progress(fights, fights)

	if err := r.playUpTo(min(trialFights, fights), show); err != nil {
		return nil, err
	}
	if len(r.attackers) == 0 {
		return nil, fmt.Errorf(`no monster attacked a foe in %s of %s: a tactic hunts only heroes unless it has "targets": "foes", and its prey must be in range`,
			count(r.fights, "fight"), count(e.rounds, "round"))
	}
	return r, r.playUpTo(fights, show)
}

// playUpTo plays on every core until the report has so many fights. Each fight has
// dice of its own, and shares none with those of a neighbouring seed.
func (r *report) playUpTo(fights int, show func()) (failure error) {
	var cores sync.WaitGroup
	var mu sync.Mutex // held at all times but in a fight
	next := r.fights
	for range runtime.GOMAXPROCS(0) {
		cores.Add(1)
		go func() {
			defer cores.Done()
			mu.Lock()
			defer mu.Unlock()
			for next < fights && failure == nil {
				dice := rng.New(r.seed*maxFights + uint64(next))
				next++
				mu.Unlock()
				o, err := r.fight(dice)
				mu.Lock()
				failure = cmp.Or(failure, err)
				r.add(o)
				show()
			}
		}()
	}
	cores.Wait()
	return failure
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
	winner := r.sideOf[o.survivors[0].ID]
	r.wins[winner]++
	r.survivors[winner][len(o.survivors)]++
}
