package grid

import "math"

// farthest is beyond every map, and sums of a few such coordinates fit in 32 bits.
const farthest = 1 << 28

// SquareAt undoes Center: it returns the square whose center is nearest to a place.
// A number beyond farthest counts as that, and so does NaN.
func (l Layout) SquareAt(x, y float64) Point {
	x, y = bounded(x), bounded(y)
	switch l {
	case OddR, EvenR:
		p := (l - OddR + OddQ).SquareAt(y, x)
		return Point{p.Y, p.X}
	case OddQ, EvenQ:
		pitch, _ := l.Center(Point{1, 0})
		column := int(math.Floor(x / pitch))
		left, toLeft := l.nearestInColumn(column, x, y)
		right, toRight := l.nearestInColumn(column+1, x, y)
		if toLeft < toRight {
			return left
		}
		return right
	}
	return Point{round(x), round(y)}
}

// nearestInColumn returns the flat-topped hex of a column that is nearest to a place, and
// the square of its distance.
func (l Layout) nearestInColumn(column int, x, y float64) (Point, float64) {
	centerX, top := l.Center(Point{column, 0})
	row := round(y - top)
	// The conversions keep a processor from fusing two operations, which rounds otherwise.
	dx, dy := x-float64(centerX), y-top-float64(row)
	return Point{column, row}, float64(dx*dx) + float64(dy*dy)
}

func bounded(x float64) float64 {
	if math.IsNaN(x) {
		return farthest
	}
	return min(max(x, -farthest), farthest)
}

// round takes a half upward on both sides of 0, so that all squares have the same edges.
func round(x float64) int { return int(math.Floor(x + 0.5)) }
