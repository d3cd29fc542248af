package tactics

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
)

// A Roster is who stands where.
type Roster struct {
	layout    grid.Layout
	box       grid.Box
	numbers   grid.Markers // by square; negated on all of a body but At
	partySide grid.Sieve   // the squares of its figures
	byNumber  []*Figure    // nil for 0, and for those who have left
	sides     [][]*Figure  // each in the world's order
	count     int
	spread    int // of the largest body

	// How often figures have moved, come or fallen: in all, and by side.
	changes   uint64
	changesOf []uint64

	footprint Footprint // of the turn that is being planned

	found  []int32
	drifts drifts
}

// Reset empties the roster, and sets its map.
func (r *Roster) Reset(m *grid.Map) {
	r.box = m.Box
	r.byNumber = append(r.byNumber[:0], nil)
	r.count = 0
	r.layout, r.spread = m.Layout, 0
	r.changes++
	r.numbers.Reset(m)
	r.partySide = grid.Sieve{}
	for i := range r.sides {
		r.sides[i] = r.sides[i][:0]
	}
}

// AddSide lets a figure of some side plan, though the roster may have none of that side.
func (r *Roster) AddSide(side int32) {
	for int(side) >= len(r.sides) {
		r.sides = append(r.sides, nil)
		r.changesOf = append(r.changesOf, 0)
	}
}

// Add puts a figure last in the order. It has no squares until it is dropped.
func (r *Roster) Add(f *Figure) {
	r.AddSide(f.Side)
	f.Number, r.count = int32(len(r.byNumber)), r.count+1
	r.byNumber = append(r.byNumber, f)
	r.sides[f.Side] = append(r.sides[f.Side], f)
	r.spread = max(r.spread, f.Spread())
}

// SetDown sets whether a figure has fallen or is off the map.
func (r *Roster) SetDown(f *Figure, down bool) {
	if down != f.down {
		f.down = down
		r.changes++
	}
}

// bars stand for the squares that a side's foes bar. Two are equal only if those are.
type bars struct {
	side    int32
	changes uint64
}

func (r *Roster) barsFor(f *Figure) bars { return bars{f.Side, r.changes - r.changesOf[f.Side]} }

func (r *Roster) mark(f *Figure, number int32) {
	b := f.Body
	r.changes++
	r.changesOf[f.Side]++
	if b.Size > 1 {
		r.layout.Each(b, func(p grid.Point) { r.numbers.Set(p, -number) })
	}
	r.numbers.Set(b.At, number)
}

// At returns the figure on a floor square, or nil.
func (r *Roster) At(p grid.Point) *Figure {
	n := r.numbers.Get(p)
	return r.byNumber[max(n, -n)]
}

// Drop puts back a figure that has been lifted, on the squares that it now has.
func (r *Roster) Drop(f *Figure) {
	r.mark(f, f.Number)
	r.sift(f, 1)
}

// Lift frees the squares of a figure, until it is dropped or removed.
func (r *Roster) Lift(f *Figure) {
	r.mark(f, 0)
	r.sift(f, -1)
}

func (r *Roster) sift(f *Figure, n int32) {
	if f.Side == 0 {
		for _, part := range r.layout.Parts(f.Size) {
			r.partySide.Count(r.layout.Shift(f.At, part), n)
		}
	}
}

// Remove takes out some figures that have been lifted. They must be in the world's order.
func (r *Roster) Remove(gone []*Figure) {
	r.count -= len(gone)
	for _, f := range gone {
		r.byNumber[f.Number] = nil
		// Remove all of a side's fallen at once.
		if _, listed := slices.BinarySearchFunc(r.sides[f.Side], f, InOrder); listed {
			r.sides[f.Side] = without(r.sides[f.Side], gone)
		}
	}
}

// without removes some figures from a list. Both are in the world's order.
func without(list, gone []*Figure) []*Figure {
	kept, rest := list[:0], list
	for _, f := range gone {
		if i, found := slices.BinarySearchFunc(rest, f, InOrder); found {
			kept, rest = append(kept, rest[:i]...), rest[i+1:]
		}
	}
	return append(kept, rest...)
}

// sidesOf returns the sides that hold a sort of prey, and how many figures are in them. For Foes,
// the hunter's own is among them, though it is not counted.
func (r *Roster) sidesOf(hunter *Figure, sort Targets) (sides [][]*Figure, count int) {
	own := hunter.Side
	switch sort.of(hunter) {
	case PartySide, Party:
		return r.sides[:1], len(r.sides[0])
	case Allies, OwnSide, Self:
		return r.sides[own : own+1], len(r.sides[own])
	case Foes:
		return r.sides, r.count - len(r.sides[own])
	}
	return r.sides, r.count
}

// appendIn appends the figures of a sort that may be partly in a box, in no order. It looks
// through the squares or through the figures, whichever is quicker, and reports
// whether there are sure to be no more outside the box.
func (r *Roster) appendIn(list []*Figure, box grid.Box, hunter *Figure, sort Targets) (_ []*Figure, all bool) {
	sides, count := r.sidesOf(hunter, sort)
	box = box.Grown(r.spread).Overlap(r.box)
	r.footprint.addBox(box)
	if count > 8+box.Area()/8 {
		r.found = r.numbers.Append(r.found[:0], box)
		for _, n := range r.found {
			if f := r.byNumber[n]; sort.takes(hunter, f) {
				list = append(list, f)
			}
		}
		return list, box == r.box
	}
	all = true
	for side, members := range sides {
		if sort.of(hunter) == Foes && int32(side) == hunter.Side {
			continue
		}
		for _, f := range members {
			if !box.Contains(f.At) {
				all = false
			} else if sort.takes(hunter, f) {
				list = append(list, f)
			}
		}
	}
	return list, all
}

// FoesIn returns the standing foes of a figure that may be partly in a box, in the world's order.
func (r *Roster) FoesIn(box grid.Box, f *Figure) []*Figure {
	foes, _ := r.appendIn(nil, box, f, Foes)
	slices.SortFunc(foes, InOrder)
	return foes
}
