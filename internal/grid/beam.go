package grid

// A rule keeps the lines that pass to one side of a spot, or of a direction. The
// line across = start + slope*along obeys it if
//
//	rule.across - rule.along*slope - rule.start*start > 0.
type rule struct{ across, along, start int64 }

func passLeft(s spot) rule  { return rule{s.across, s.along, 1} }
func passRight(s spot) rule { return rule{-s.across, -s.along, -1} }

// A line is across = (start + slope*along) / scale, in which scale is above 0.
type line struct{ scale, slope, start int64 }

// meet returns the line at which two neighbouring rules of a beam both give 0.
func meet(a, b rule) line {
	return line{a.along*b.start - a.start*b.along, a.across*b.start - a.start*b.across, a.along*b.across - a.across*b.along}
}

// margin returns a number with the sign of r's left side for a line.
func (r rule) margin(l line) int64 { return r.across*l.scale - r.along*l.slope - r.start*l.start }

func (l line) mirrored() line { return line{l.scale, -l.slope, -l.start} }

// A beam is the lines that obey some rules. Plotted by slope and start they fill a
// convex polygon, and the rules are its sides, in order. An empty beam has no lines.
type beam []rule

// allLines returns the beam of all the lines that leave the origin in a sector.
func (o *outline) allLines() [4]rule {
	return [...]rule{{1, 1, 0}, passLeft(spot{o.half, 0}), {1, -1, 0}, passRight(spot{-o.half, 0})}
}

// edges returns the lines that bound a beam beyond all the spots of its rules. They are the
// corners of its polygon at which the sides turn between the top and the bottom.
func (b beam) edges() (leftmost, rightmost line) {
	isTop := func(r rule) bool { return r.start > 0 || r.start == 0 && r.along < 0 }
	before := b[len(b)-1]
	for _, side := range b {
		switch {
		case isTop(before) && !isTop(side):
			leftmost = meet(before, side)
		case isTop(side) && !isTop(before):
			rightmost = meet(before, side)
		}
		before = side
	}
	return leftmost, rightmost
}

// compare reports whether some of a beam's lines obey a rule, and whether some break it.
func (b beam) compare(r rule) (obey, disobey bool) {
	before := b[len(b)-1]
	for _, side := range b {
		margin := r.margin(meet(before, side))
		obey = obey || margin > 0
		disobey = disobey || margin < 0
		before = side
	}
	return obey, disobey
}

// narrow returns the lines of b that obey one more rule. It writes them to space.
func (b beam) narrow(r rule, space beam) beam {
	if len(b) == 0 {
		return nil
	}
	before := r.margin(meet(b[len(b)-1], b[0]))
	cuts := false
	for i, side := range b {
		after := r.margin(meet(side, b[(i+1)%len(b)]))
		if before > 0 || after > 0 {
			space = append(space, side)
		}
		if before > 0 && after <= 0 {
			space = append(space, r)
		}
		before, cuts = after, cuts || after < 0
	}
	if !cuts {
		return append(space[:0], b...)
	}
	return space
}
