package grid

import "math"

// A Sweep is a wedge that holds all that a line or a cone can take, from any square of one body
// and aimed at any of another. It holds a little more, so rounding changes no result.
type Sweep struct {
	layout       Layout
	start        disc
	dx, dy       float64 // along its middle
	sin, cos     float64 // of half its angle
	isEverywhere bool
}

// A disc holds the centers of a body's squares, as the map is drawn.
type disc struct{ x, y, radius float64 }

func (l Layout) discOf(b Body) disc {
	x, y := l.Center(b.At)
	if l.IsHex() {
		return disc{x, y, float64(b.Size / 2)}
	}
	half := float64(b.Spread()) / 2
	return disc{x + half, y + half, half * math.Sqrt2}
}

// Sweep returns the sweep of a line or a cone.
func (s *Shape) Sweep(l Layout, from, aim Body) Sweep {
	const margin = 1e-3
	start, end := l.discOf(from), l.discOf(aim)
	dx, dy := end.x-start.x, end.y-start.y
	length := math.Sqrt(dx*dx + dy*dy)
	wobble := start.radius + end.radius + margin
	if length <= wobble {
		return Sweep{isEverywhere: true}
	}
	sin := wobble / length
	cos := math.Sqrt(1 - sin*sin)
	if s.Form == Line {
		start.radius += 0.5
	} else { // 30° more
		sin, cos = (math.Sqrt(3)*sin+cos)/2, (math.Sqrt(3)*cos-sin)/2
	}
	start.radius += margin
	return Sweep{l, start, dx / length, dy / length, sin, cos, cos <= 0}
}

// MayHold reports whether a sweep could hold some square of a body.
func (s *Sweep) MayHold(b Body) bool { return s.mayMeet(s.layout.discOf(b)) }

func (s *Sweep) mayMeet(d disc) bool {
	if s.isEverywhere {
		return true
	}
	x := d.x - s.start.x
	y := d.y - s.start.y
	slack := d.radius + s.start.radius
	along, across := x*s.dx+y*s.dy, math.Abs(x*s.dy-y*s.dx)
	return along >= -slack && across*s.cos-along*s.sin <= slack
}
