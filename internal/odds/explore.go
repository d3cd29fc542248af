package odds

import (
	"reflect"
	"slices"

	"github.com/skirmish/skirmish/internal/rules"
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
}

// Progress is some numbers that are compared in order.
type Progress [6]int

// A branch is some ways for a game to have gone, which differ only in HP.
type branch[State any] struct {
	moment   rules.Snapshot
	state    State
	mix      Mix
	progress Progress
	hash     uint64
	over     bool
}

// The work of a step, and of each square that it looks at and each figure that it has changed.
const (
	stepWork   = 60
	squareWork = 8
	figureWork = 4
)

// Explore plays a game every way, from the way that is being played. It then calls done with the
// game and the counter at each of its ends. It reports whether the work was within the limit.
func Explore[State any](c *Counter, g Game[State], done func()) (ok bool) {
	mix := c.mix
	defer func() { c.mix = mix }()
	e := explorer[State]{c, g, nil}
	e.leave()
	for len(e.open) > 0 && g.Play.Err == nil && c.Spend(int64(len(e.open))) {
		for _, b := range e.takeEarliest() {
			c.mix = c.merge(b.mix)
			if b.over {
				e.enter(b)
				done()
				continue
			}
			c.Ways(func() {
				e.enter(b)
				e.advance()
				e.leave()
			})
		}
	}
	return c.Spend(0)
}

type explorer[State any] struct {
	*Counter
	Game[State]
	open []*branch[State]
}

func (e *explorer[State]) enter(b *branch[State]) {
	e.Play.Restore(&b.moment)
	*e.State = b.state
}

// advance plays until a step has asked something, so that branches may be joined, or has made a
// plan, which is too much work to do again for each answer.
func (e *explorer[State]) advance() {
	e.Spend(stepWork + int64(figureWork*(e.Play.Changed()+len(e.Play.Tasks))))
	for more := true; more; {
		effort := e.Play.Effort()
		e.Step()
		more = e.Spend(stepWork/4+squareWork*effort) && e.asked == 0 && effort == 0 && !e.Over()
	}
}

// leave makes a branch of the game as it is, or joins it to one that is the same in all but HP.
func (e *explorer[State]) leave() {
	progress, hash := e.Progress(), e.Play.Hash()
	e.Spend(int64(len(e.open) / 16))
	for _, b := range e.open {
		if b.hash == hash && b.progress == progress && e.Spend(stepWork/4) && e.Play.IsAt(&b.moment) && reflect.DeepEqual(&b.state, e.State) {
			b.mix = append(b.mix, e.mix...)
			return
		}
	}
	b := &branch[State]{e.Play.Snapshot(), *e.State, slices.Clip(e.mix), progress, hash, e.Over()}
	e.open = append(e.open, b)
}

func (e *explorer[State]) takeEarliest() (earliest []*branch[State]) {
	first := slices.MinFunc(e.open, func(a, b *branch[State]) int { return slices.Compare(a.progress[:], b.progress[:]) }).progress
	e.open = slices.DeleteFunc(e.open, func(b *branch[State]) bool {
		if b.progress != first {
			return false
		}
		earliest = append(earliest, b)
		return true
	})
	return earliest
}
