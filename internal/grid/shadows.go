package grid

// shine follows the light from the origin's center between two directions, outward from a
// layer, and adds each square that centersSee finds. It is shadowcasting, so it looks at each
// square about once. Where a shadow splits the light, the part to the left goes on by itself.
func (l *light) shine(layer int, left, right spot) {
	for ; layer <= l.lastLayer && left.leftOf(right); layer++ {
		n, last := l.inRadius(layer, l.firstBeyond(layer, left, -l.half), l.lastBefore(layer, right, l.half))
		lastLit := last // the last whose center is in the light
		if right.leftOf(l.center(layer, last)) {
			lastLit--
		}
		for p := l.square(layer, n); n <= last; p, n = l.next(p), n+1 {
			if !l.center(layer, n).leftOf(left) {
				p, n = l.addClear(p, n, lastLit)
				if n > last {
					break
				}
			}
			center, exits := l.center(layer, n), l.ExitsOf(p)
			for side := 0; side < len(l.strides); side++ {
				from := center.plus(l.corners[side])
				if exits == 0 {
					side = len(l.strides) - 1 // a wall casts one shadow with all its sides
				}
				from, to := clip(from, center.plus(l.corners[side+1]), left, right)
				if !from.leftOf(to) {
					continue
				}
				open := l.isOpenAt(p, exits, side)
				if open && !center.leftOf(from) && !to.leftOf(center) {
					l.view.Add(p)
				}
				switch {
				case open && !l.Ground(p).Opaque:
				case !to.leftOf(right):
					right = from
				case left.leftOf(from):
					l.shine(layer+1, left, from)
					fallthrough
				default:
					left = to
				}
			}
		}
	}
}

// clip returns the directions between from and to that are also between left and right.
func clip(from, to, left, right spot) (spot, spot) {
	if from.leftOf(left) {
		from = left
	}
	if right.leftOf(to) {
		to = right
	}
	return from, to
}
