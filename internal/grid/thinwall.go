package grid

import "slices"

// A wall is a thin wall, packed so that walls sort by their squares: the first
// square's Y and X, and then the step to the second.
type wall uint64

const wallBias = 1 << 24 // more than any coordinate

func wallBetween(a, b Point) wall {
	if a.Compare(b) > 0 {
		a, b = b, a
	}
	return wall(a.Y+wallBias)<<32 | wall(a.X+wallBias)<<4 | wall(3*(b.Y-a.Y)+b.X-a.X+1)
}

func (w wall) squares() [2]Point {
	a := Point{int(uint32(w)>>4) - wallBias, int(w>>32) - wallBias}
	step := int(w & 15)
	return [2]Point{a, a.Add(Point{step%3 - 1, step / 3})}
}

func (m *Map) hasThinWall(a, b Point) bool {
	if len(m.thinWalls) == 0 {
		return false
	}
	_, found := slices.BinarySearch(m.thinWalls, wallBetween(a, b))
	return found
}

// CountThinWalls returns the number of thin walls.
func (m *Map) CountThinWalls() int { return len(m.thinWalls) }

// ThinWalls yields the two squares of each thin wall, all by Y and then X.
func (m *Map) ThinWalls(yield func([2]Point) bool) {
	for _, w := range m.thinWalls {
		if !yield(w.squares()) {
			return
		}
	}
}

// WithThinWalls returns a copy of the map in which thin walls stand, or do not,
// between pairs of squares that share a side.
func (m *Map) WithThinWalls(stand bool, pairs [][2]Point) *Map {
	changed := make([]wall, len(pairs))
	for i, pair := range pairs {
		changed[i] = wallBetween(pair[0], pair[1])
	}
	slices.Sort(changed)

	edited, rest := *m, m.thinWalls
	edited.Exits = slices.Clone(m.Exits)
	edited.thinWalls = make([]wall, 0, len(rest)+len(changed))
	for _, w := range slices.Compact(changed) {
		i, found := slices.BinarySearch(rest, w)
		edited.thinWalls = append(edited.thinWalls, rest[:i]...)
		rest = rest[i:]
		if found {
			rest = rest[1:]
		}
		if stand {
			edited.thinWalls = append(edited.thinWalls, w)
		}
	}
	edited.thinWalls = append(edited.thinWalls, rest...)
	for _, pair := range pairs {
		edited.openExits(Around(pair[0], 1))
	}
	return &edited
}
