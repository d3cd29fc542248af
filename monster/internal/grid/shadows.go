package grid

// centersVisible adds to a view each square within a radius of open steps that
// centersSee finds from a floor square. It is shadowcasting, so it looks at each square
// about once.
func (m *Map) centersVisible(from Point, radius int, v *View) {
	for n := range m.sides() {
		l := light{m.sector(from, n), radius, v}
		l.shine(1, 0, spot{-1, 1}, spot{1, 1})
	}
}

// A light fills one sector of a view.
type light struct {
	sector
	radius int
	view   *View
}

// shine follows the light between two directions outward from a layer, in which it
// falls on no square before the first. Where a shadow splits it, the part to the left
// goes on by itself.
func (l *light) shine(layer, first int, left, right spot) {
	lastLayer, sideways := 2*l.radius, l.forward[0].Sub(l.forward[len(l.strides)-1])
	if l.Layout == Straight {
		lastLayer = l.radius
	}
	for ; layer <= lastLayer && left.leftOf(right); layer++ {
		// A square in a sector is as many steps away as the larger of n and layer-n.
		first = max(first, layer-l.radius)
		for !left.leftOf(l.center(layer, first).plus(spot{l.half, 0})) {
			first++
		}
		p := l.square(layer, first)
		for n, start := first, first; n <= l.radius; n, p = n+1, l.Shift(p, sideways) {
			center := l.center(layer, n)
			if !center.plus(spot{-l.half, 0}).leftOf(right) {
				break
			}
			if l.isClear(p) {
				if !center.leftOf(left) && !right.leftOf(center) {
					l.view.Add(p)
				}
				continue
			}
			for side := 0; side < len(l.strides); side++ {
				from, open := center.plus(l.corners[side]), false
				if l.ExitsOf(p) == 0 {
					side = len(l.strides) - 1 // a wall casts one shadow with all its sides
				} else {
					open = l.isOpen(p, side)
				}
				to := center.plus(l.corners[side+1])
				if from.leftOf(left) {
					from = left
				}
				if right.leftOf(to) {
					to = right
				}
				if !from.leftOf(to) {
					continue
				}
				if open && !center.leftOf(from) && !to.leftOf(center) {
					l.view.Add(p)
				}
				if !open || l.Ground(p).Opaque {
					if left.leftOf(from) {
						l.shine(layer+1, start, left, from)
					}
					left, start = to, n
				}
			}
		}
	}
}
