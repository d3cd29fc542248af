package grid

// A light fills one sector of a view, a layer at a time and each from left to right.
type light struct {
	sector
	view              *View
	radius, lastLayer int
	byParity          [2]surroundings
}

// The surroundings of a square are what a light needs of them, worked out once.
type surroundings struct {
	sideways Point    // the step to the next square of the layer
	near     [3]uint8 // the exit through each near side
	allNear  uint8
}

// aim turns the light to a sector.
func (l *light) aim(s sector) {
	l.sector, l.lastLayer = s, 2*l.radius
	if l.Layout == Straight {
		l.lastLayer = l.radius
	}
	for parity := range l.byParity {
		p := Point{parity, parity}
		around := surroundings{sideways: l.Shift(p, l.forward[0].Sub(l.forward[len(l.strides)-1])).Sub(p)}
		for side := range l.strides {
			around.near[side] = ExitOf(l.Shift(p, l.forward[side].times(-1)).Sub(p))
			around.allNear |= around.near[side]
		}
		l.byParity[parity] = around
	}
}

// inRadius returns those of a layer's squares, from first to last, that are within the
// radius. A square in a sector is as many steps away as the larger of n and layer-n.
func (l *light) inRadius(layer, first, last int) (int, int) {
	return max(first, layer-l.radius), min(last, l.radius)
}

// next returns the square to the right of one in its layer.
func (l *light) next(p Point) Point { return p.Add(l.byParity[l.parity(p)].sideways) }

// isOpenAt is isOpen for a square with some exits.
func (l *light) isOpenAt(p Point, exits uint8, side int) bool {
	return exits&l.byParity[l.parity(p)].near[side] != 0
}

// addClear adds squares of a layer to the view, from p with the number n up to last, until one
// stops some of the light. It returns the first that it has not added.
func (l *light) addClear(p Point, n, last int) (Point, int) {
	for ; n <= last && l.Box.Contains(p); n++ {
		c, around := l.Cell(p), &l.byParity[l.parity(p)]
		if l.Exits[c]&around.allNear != around.allNear || l.opaque && l.GroundAt(c).Opaque {
			break
		}
		l.view.Add(p)
		p = p.Add(around.sideways)
	}
	return p, n
}
