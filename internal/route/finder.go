package route

import (
	"sync"

	"github.com/skirmish/skirmish/internal/grid"
)

// A Finder answers questions about one map, and keeps what it learns, so that the next
// figure need not find it out again.
type Finder struct {
	*Map

	steps, joins stepCounter
	ways         recent[wayKey, search]  // that ignore figures
	views        recent[int, sightCache] // by a body's square and size

	waysRound           recent[wayKey, search] // to a square; they hold while the same squares are barred
	waysToFree          recent[wayKey, search] // these and the next hold for one turn
	lastCost            lastCost
	routes, spareRoutes Routes

	flood           flood
	nearness        Nearness
	view, spareView grid.View
	astar           astar // for all but the step counters, which a goal's rule consults in mid-search
}

// The most bytes that a finder holds.
const (
	mostKept   = 128 << 20 // from one turn to the next
	mostPooled = 8 << 20   // once it is released
)

var finders = sync.Pool{New: func() any { return new(Finder) }}

// smallMap is the most squares of a map that is too small for its searches to need counting.
const smallMap = 1 << 12

// NewFinder returns a finder for a map. It may have the memory of one that was released and, if
// that had the same small map, what it learnt.
func NewFinder(m *Map) *Finder {
	f := finders.Get().(*Finder)
	if f.Map != m {
		f.forget()
	}
	f.Map = m
	return f
}

// Release lets the finder serve another. Nothing may point to it afterwards.
func (f *Finder) Release() {
	f.dropRoutes(false)
	f.flood.drop()
	f.nearness.flood.drop()
	if len(f.Exits) > smallMap {
		f.forget()
		if f.size() > mostPooled {
			return
		}
	}
	finders.Put(f)
}

func (f *Finder) forget() {
	f.Map = nil
	f.steps.reset()
	f.joins.reset()
	f.ways.reset((*search).drop)
	f.views.reset(func(*sightCache) {})
}

// NewTurn forgets what depends on where figures stand, and all else too if more is kept than is
// allowed. It is told whether each crowd bars just the squares that it did in the last turn.
func (f *Finder) NewTurn(sameBars bool) {
	f.dropRoutes(sameBars)
	if len(f.Exits) > 16*smallMap && f.size() > mostKept {
		*f = Finder{Map: f.Map}
	}
}

func (f *Finder) dropRoutes(sameBars bool) {
	if !sameBars && f.waysRound.count > 0 {
		f.waysRound.reset((*search).drop)
	}
	if f.waysToFree.count > 0 {
		f.waysToFree.reset((*search).drop)
	}
	f.lastCost.key.goal.Rule = nil
	f.lastCost.key.mover.Crowd = nil
	f.routes.drop()
	f.spareRoutes.drop()
}

func (f *Finder) size() int {
	return f.steps.size() + f.joins.size() + f.ways.size((*search).size) + f.waysRound.size((*search).size) +
		f.waysToFree.size((*search).size) +
		f.views.size((*sightCache).size) + f.routes.back.size() + f.spareRoutes.back.size() +
		f.flood.size() + f.nearness.flood.size() + f.view.Size() + f.spareView.Size() + f.astar.size()
}

// KnowsCrowd reports whether a search from an earlier turn may answer without asking a crowd.
func (f *Finder) KnowsCrowd() bool { return f.waysRound.count > 0 }
