package route

import "github.com/skirmish/skirmish/internal/grid"

// landmarks holds, by cell, the steps from each of a few far-flung squares. If one
// square is n steps farther from a landmark than another is, they are at least n
// apart. On a winding map that is a far better guess than the straight line. The first
// few numbers are coordinates, which give the straight line by the same rule.
type landmarks []landmarkDistances

// landmarkDistances are small numbers, packed four to a word so that four are handled at once.
type landmarkDistances [4]uint64

const (
	mostDistance = 1<<14 - 1
	ones         = 0x0001_0001_0001_0001 // a 1 for each number of a word
	tops         = ones << 15
)

func (b *landmarkDistances) set(i, n int) { b[i/4] |= uint64(min(n, mostDistance)) << (i % 4 * 16) }

// placeLandmarks puts the first landmark on a cell that searches were slow to find, and each other
// as far as it can from those before it.
func (m *Map) placeLandmarks(near grid.Cell) *landmarks {
	marks, next := make(landmarks, len(m.Exits)), 0
	width, height := m.Box.Size()
	for p := range m.Box.All {
		d := m.Offset(m.Box.Min, p)
		coordinates := []int{d.X, d.Y, d.X + d.Y}[:2]
		if m.IsHex() {
			coordinates = coordinates[:3]
		} else if m.Layout == grid.Straight {
			coordinates[0], coordinates[1] = d.X+d.Y, d.X-d.Y
		}
		for i, n := range coordinates {
			marks[m.Cell(p)].set(i, n+width+height) // which is never negative
		}
		next = len(coordinates)
	}

	steps := make([]int32, len(m.Exits))
	nearest := make([]int32, len(m.Exits))
	var r bfs
	for i, at := next, near; i < 4*len(landmarkDistances{}); i++ {
		clear(steps)
		r.start(m, []grid.Cell{at}, steps, 2, 1) // more than a step from 0, which stands for no route
		r.finish()
		farthest := int32(0)
		for c, n := range steps {
			if n == 0 {
				continue
			}
			marks[c].set(i, int(n))
			if i == next || n < nearest[c] {
				nearest[c] = n
			}
			if nearest[c] > farthest {
				at, farthest = grid.Cell(c), nearest[c]
			}
		}
	}
	return &marks
}

// hasShortCut reports whether a step near a square joins two that some landmarks put farther apart.
func (m *Map) hasShortCut(marks landmarks, near grid.Point) bool {
	for p := range grid.Around(near, 1).Overlap(m.Box).All {
		c := m.Cell(p)
		for exits := m.Exits[c]; exits != 0; exits &= exits - 1 {
			if next := &marks[c+m.Offsets[grid.FirstExit(exits)]]; !marks[c].within(next, next, 1) {
				return true
			}
		}
	}
	return false
}

// apart returns a lower bound on the steps from a square to any of some others in its region,
// given the least and the most of their distances: the farthest that one of its own lies outside.
func (a *landmarkDistances) apart(lo, hi *landmarkDistances) int {
	var most uint64
	for i := range a {
		most = largest(most, largest(a[i], lo[i])+largest(a[i], hi[i])-a[i]-hi[i])
	}
	most = largest(most, most>>32)
	return int(max(uint16(most), uint16(most>>16)))
}

// within reports whether apart is at most some steps, and is much quicker.
func (a *landmarkDistances) within(lo, hi *landmarkDistances, steps int) bool {
	slack := tops + uint64(min(steps, mostDistance))*ones
	return fit(a[0], lo[0], hi[0], slack)&fit(a[1], lo[1], hi[1], slack)&fit(a[2], lo[2], hi[2], slack)&fit(a[3], lo[3], hi[3], slack)&tops == tops
}

// fit keeps the top bit of each of four slacks, if its number is at most that far outside its bounds.
func fit(n, lo, hi, slack uint64) uint64 { return (slack + n - lo) & (slack + hi - n) }

// largest returns the larger of each of four pairs of numbers.
func largest(a, b uint64) uint64 {
	difference := (a | tops) - b
	ahead := difference & tops // where a is at least b
	return b + difference&(ahead-ahead>>15)
}
