package odds

import (
	"math"

	"github.com/skirmish/skirmish/rng"
)

// A Series asks many questions about one world. It counts exactly until one is past a limit. From
// then on it gives each a share of some work, and samples as far as that makes it.
type Series struct {
	memory  *Memory
	counter *Counter
	limit   int64
	share   int64
	width   int // of the next sample; 0 while it counts exactly
}

// seriesWork is what the questions of a series share: about a twentieth of a second.
const seriesWork = 1 << 23

// NewSeries returns a series of some questions. One is past the limit if it takes more work than that, or
// if its volleys alone take more than its share.
func (m *Memory) NewSeries(questions int, limit int64) *Series {
	return &Series{memory: m, counter: m.NewCounter(limit), limit: limit, share: seriesWork/int64(questions) + 1}
}

// Ask calls count, which is not ok past the limit, until it has an answer. It reports whether
// that is an estimate.
func (s *Series) Ask(count func(*Counter) (ok bool)) (sampled bool) {
	if len(s.counter.byHash) > 1<<14 { // tables serve the next question too, unless they are many
		s.counter = s.memory.NewCounter(s.limit)
	}
	if s.width == 0 {
		s.counter.work = 0
		s.counter.volleyWork = max(s.limit/s.share, 1)
		if count(s.counter) {
			return false
		}
		s.counter = s.memory.NewCounter(s.limit) // the limit may have left tables unfinished
		s.width = 2 * leastWidth
	}
	for c := s.counter; ; {
		width := s.width
		c.work, c.limit = 0, math.MaxInt64
		c.sampling = sampling{random: rng.New(1), width: width, allowed: 2 * s.share, isCoarse: c.isCoarse}
		count(c)
		affordable := int64(width) * s.share / max(c.work, 1)
		s.width = int(min(max(affordable, leastWidth), int64(8*width), mostWidth))
		if !c.isThinned || s.width < 4*width { // or else a far better sample is worth the time
			return c.isThinned || c.isCoarse
		}
	}
}
