package odds

import (
	"slices"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/tactics"
)

// A Game is a play, and whatever else goes with it, such as who is still to act. That is its
// State, which must be a value whose lists are never edited.
type Game[State any] struct {
	Play  *rules.Play
	State *State

	// Over reports whether a branch has been played as far as is wanted.
	Over func() bool
	// Step plays a little further.
	Step func()
	// Progress rises as play goes on. Playing first the branches that are least far along gives
	// those that they lead to the best chance of being joined.
	Progress func() Progress

	spare []*branch[State] // for their memory
	most  int              // branches that there have been at once
}

// Reset makes a game one of another play. It keeps only the memory of its branches.
func (g *Game[State]) Reset(play *rules.Play, state *State) {
	*g = Game[State]{Play: play, State: state, spare: g.spare}
}

// Progress is some numbers that are compared in order.
type Progress [6]int

// A branch is some ways for a game to have gone, which differ only in HP.
type branch[State any] struct {
	moment   rules.Snapshot
	state    State
	mix      Mix
	progress Progress
	over     bool
	plans    bool // whether its next step does
}

// The work of a step, and of each square that it looks at and each figure that it has changed.
const (
	stepWork   = 60
	squareWork = 4
	figureWork = 4
	branchWork = 1024 // for the memory of a new one
)

func (c *Counter) spendOn(e tactics.Effort) {
	c.Spend(squareWork*e.Moves + c.volleyWork*e.Volleys)
}

// Explore plays a game every way, from the way that is being played. It then calls done with the
// game and the counter at each of its ends. It reports whether the work was within the limit.
func Explore[State any](c *Counter, g *Game[State], done func()) (ok bool) {
	mix := c.mix
	defer func() { c.mix = mix }()
	e := explorer[State]{Counter: c, Game: g, done: done}
	e.leave()
	for len(e.open) > 0 && g.Play.Err == nil && c.Spend(int64(len(e.open))) {
		e.takeEarliest()
		e.thinBranches()
		for _, b := range e.taken {
			e.play(b)
		}
	}
	return c.Spend(0)
}

type explorer[State any] struct {
	*Counter
	*Game[State]
	done  func()
	open  []hashed[State]
	taken []*branch[State]
	at    *branch[State] // that the game is as, or nil
}

// A hashed branch is quick to tell from most others.
type hashed[State any] struct {
	hash uint64
	*branch[State]
}

func (e *explorer[State]) play(b *branch[State]) {
	b.mix = e.thinTerms(e.merge(b.mix))
	e.mix = b.mix
	if b.over {
		e.enter(b)
		e.done()
	} else {
		e.Ways(func() {
			e.enter(b)
			e.mix = b.mix
			e.advance()
			for e.mayGoStraightOn() {
				e.keep(b)
				e.startAfresh()
				e.advance()
			}
			e.leave()
		})
	}
	e.spare = append(e.spare, b)
}

func (e *explorer[State]) enter(b *branch[State]) {
	if b != e.at {
		e.Play.Restore(&b.moment)
		*e.State = b.state
	}
	e.at = nil
}

// advance plays up to where there may be branches to join: the next plan, or a split that others
// may follow.
func (e *explorer[State]) advance() {
	e.Spend(stepWork + int64(figureWork*(e.Play.Changed()+len(e.Play.Tasks))))
	for more := true; more; {
		splits := e.splits
		e.Step()
		mayJoin := e.splits > splits && (splits > 0 || e.Play.IsLanding())
		more = e.Spend(stepWork/4) && !mayJoin && (e.Play.Acting() || !e.Play.IsPlanning() && !e.Over())
	}
}

// leave makes a branch of the game as it is, or joins it to one that is the same in all but HP.
func (e *explorer[State]) leave() {
	over := e.Over()
	if over && !e.Play.Busy() { // a join would save nothing
		e.done()
		return
	}
	var progress Progress
	var hash uint64
	if !e.isAlone() {
		progress, hash = e.Progress(), e.Play.Hash()
	}
	e.Spend(int64(len(e.open) / 32))
	for _, b := range e.open {
		if b.hash == hash && b.progress == progress && e.Spend(stepWork/4) && e.Play.IsAt(&b.moment) && mirror.Equal(&b.state, e.State) {
			b.mix = append(b.mix, e.mix...)
			return
		}
	}
	if len(e.spare) == 0 {
		e.spare = append(e.spare, new(branch[State]))
	}
	b := e.spare[len(e.spare)-1]
	e.keep(b)
	b.progress = progress
	b.over = over
	b.plans = e.Play.IsPlanning()
	e.open = append(e.open, hashed[State]{hash, b})
	if len(e.open)+len(e.taken) > e.most {
		e.most++
		e.Spend(branchWork)
	}
	e.spare = e.spare[:len(e.spare)-1]
	e.at = b
}

// mayGoStraightOn reports whether the next plan can be played at once, as no other branch could join it.
func (e *explorer[State]) mayGoStraightOn() bool {
	return e.isAlone() && e.Play.IsPlanning() && !e.Over() && e.Play.Err == nil && e.Spend(1)
}

// isAlone reports whether the way that is being played is the only one that is open.
func (e *explorer[State]) isAlone() bool {
	return len(e.open) == 0 && len(e.taken) <= 1 && e.splits == 0
}

func (e *explorer[State]) keep(b *branch[State]) {
	b.state = *e.State
	b.mix = slices.Clip(e.mix)
	e.Play.Keep(&b.moment)
}

// takeEarliest takes out the branches that are least far along.
func (e *explorer[State]) takeEarliest() {
	first := e.open[0].branch
	for _, b := range e.open[1:] {
		if slices.Compare(b.progress[:], first.progress[:]) < 0 {
			first = b.branch
		}
	}
	left := e.open[:0]
	e.taken = e.taken[:0]
	for _, b := range e.open {
		if b.branch == first || b.progress == first.progress {
			e.taken = append(e.taken, b.branch)
		} else {
			left = append(left, b)
		}
	}
	e.open = left
}
