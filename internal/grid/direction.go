package grid

// A Vector is the way from one place to another, in axial coordinates. Its unit is the same
// for all the vectors that are compared, and may be less than a square.
type Vector struct{ X, Y int64 }

// Times returns v scaled.
func (v Vector) Times(n int64) Vector { return Vector{v.X * n, v.Y * n} }

func vectorOf(offset Point) Vector { return Vector{int64(offset.X), int64(offset.Y)} }

// Between returns the vector from the middle of one body to that of another, in sixths.
func (l Layout) Between(a, b Body) Vector {
	v := vectorOf(l.Offset(a.At, b.At)).Times(6)
	shift := l.middle(b.Size) - l.middle(a.Size)
	return Vector{v.X + shift, v.Y + shift}
}

// middle returns how far a body's middle is from At along each of the two axes, in sixths.
func (l Layout) middle(size int) int64 {
	if l.IsHex() {
		return int64(2 * (1 - size%2))
	}
	return int64(3 * (size - 1))
}

// dot returns twice the dot product of two vectors as they are drawn, which is a whole number.
func (l Layout) dot(a, b Vector) int64 {
	n := 2 * (a.X*b.X + a.Y*b.Y)
	if l.IsHex() {
		n += a.X*b.Y + a.Y*b.X
	}
	return n
}

// SquaredLength returns twice the square of a vector's length.
func (l Layout) SquaredLength(v Vector) int64 { return l.dot(v, v) }

// NearestStep returns the axial step, open or not, that is nearest in direction to a vector.
// Of two, it takes the one that leads from a square to the first by Y and then X.
func (l Layout) NearestStep(from Point, v Vector) (best Point) {
	most := int64(0)
	for to := range Around(from, 1).All {
		step := l.Offset(from, to)
		if along := l.dot(vectorOf(step), v); l.OpenSteps(from, to) == 1 && along > 0 {
			// The square of the cosine, but for a common factor. A step's length is 2 or 4.
			if nearness := along * along * (4 / l.SquaredLength(vectorOf(step))); nearness > most {
				best, most = step, nearness
			}
		}
	}
	return best
}
