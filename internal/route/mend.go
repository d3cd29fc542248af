package route

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
)

// oldLandmarks were placed before an edit.
//
// They give a lower bound, exact or not, so long as no step changes a distance by more than 1.
// Shutting a way cannot spoil that, and nor can opening it again. Any other new step may.
type oldLandmarks struct {
	marks  *landmarks
	broken []grid.Cell // those with a step that does; the landmarks are unfit for use until mended
}

func (m *Map) inheritLandmarks(old *Map, changed []grid.Cell) {
	m.index.landmarkWork.Store(old.index.landmarkWork.Load())
	before := old.index.inherited.Load()
	marks, suspects := old.index.landmarks.Load(), changed
	if marks == nil && before != nil {
		marks, suspects = before.marks, slices.Concat(before.broken, changed)
		slices.Sort(suspects)
	}
	if marks == nil || len(suspects) > mostChanged {
		return
	}
	h := &oldLandmarks{marks: marks}
	for _, c := range slices.Compact(suspects) {
		for exits := m.Exits[c]; exits != 0; exits &= exits - 1 {
			if next := &(*marks)[c+m.Offsets[grid.FirstExit(exits)]]; !(*marks)[c].within(next, next, 1) {
				h.broken = append(h.broken, c)
				break
			}
		}
	}
	if len(h.broken) == 0 {
		m.index.landmarks.Store(marks)
	}
	if before != nil || len(changed) > 0 {
		m.index.inherited.Store(h)
	}
}

// payForLandmarks counts a long search toward landmarks. It mends or places them once searches
// have cost about as much. Inherited ones may guide badly, so in the end it replaces those too.
func (m *Map) payForLandmarks(squares int, near grid.Cell) {
	x, size := &m.index, int64(len(m.Exits))
	if size > mostLandmarkSquares || x.inherited.Load() == nil && x.landmarks.Load() != nil {
		return
	}
	work := x.landmarkWork.Add(int64(squares))
	if !x.placing.TryLock() {
		return // another goroutine is at it, and this one need not wait
	}
	defer x.placing.Unlock()
	switch h, inUse := x.inherited.Load(), x.landmarks.Load() != nil; {
	case h == nil && !inUse && work > size/4+leastLandmarkWork, h != nil && inUse && work > 2*size:
		x.landmarks.Store(m.placeLandmarks(near))
		x.inherited.Store(nil)
		x.landmarkWork.Store(0)
	case h != nil && !inUse && work > size/8:
		if h = m.mend(h); h != nil {
			x.landmarks.Store(h.marks)
		}
		x.inherited.Store(h)
		x.landmarkWork.Store(0)
	}
}

// mend returns a copy of some landmarks that is fit for use, or nil if it would be quicker to
// place them afresh. It spreads the shorter distances outward from the broken cells.
func (m *Map) mend(h *oldLandmarks) *oldLandmarks {
	marks, budget := slices.Clone(*h.marks), 4*len(m.Exits)
	for open := slices.Clone(h.broken); len(open) > 0; open = open[1:] {
		if budget--; budget < 0 {
			return nil
		}
		c := open[0]
		for exits := m.Exits[c]; exits != 0; exits &= exits - 1 {
			if to := c + m.Offsets[grid.FirstExit(exits)]; !marks[to].within(&marks[c], &marks[c], 1) && marks[to].stepFrom(&marks[c]) {
				open = append(open, to)
			}
		}
	}
	return &oldLandmarks{marks: &marks}
}

// stepFrom lowers each distance to 1 more than a neighbour's, and reports whether any has
// changed. A distance of 0 stands for no route.
func (b *landmarkDistances) stepFrom(neighbour *landmarkDistances) (changed bool) {
	for i := range b {
		for shift := 0; shift < 64; shift += 16 {
			own, near := uint16(b[i]>>shift), uint16(neighbour[i]>>shift)
			if near != 0 && (own == 0 || own > near+1) {
				b[i], changed = b[i]^uint64(own^min(near+1, mostDistance))<<shift, true
			}
		}
	}
	return changed
}
