package tactics

import (
	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// A Figure is what the rules need to know of one piece.
type Figure struct {
	grid.Body                     // once in a roster, change it only while it is lifted
	Goal              *grid.Point // may be nil
	Hazards           *route.Hazards
	MaxHP, Initiative int
	ExtraMove         int   // added to each move of its tactics
	Number            int32 // given by the roster; it rises in the world's order
	Side              int32 // the party's is 0
	Gait              route.Gait
	InParty, Hidden   bool
	Absent            bool // from the map
	down              bool // see Roster.SetDown
}

// InOrder compares figures by the world's order.
func InOrder(a, b *Figure) int { return int(a.Number - b.Number) }

// Stands reports whether a figure is on the map, and has any HP.
func (f *Figure) Stands() bool { return !f.down }

// A Caller answers what a plan needs to know of figures beyond their fields. The odds play a plan
// again for each answer that they could give, so ask only where it matters.
type Caller interface {
	// CompareHP returns the sign of a's HP less b's and less some more. A nil b has none.
	CompareHP(a, b *Figure, more int) int
	// Wants reports whether the tactic that is being tried would do anything to a figure.
	Wants(f *Figure) bool
}

// of returns what some Targets mean for a hunter: never Usual.
func (t Targets) of(hunter *Figure) Targets {
	t &^= AndDowned
	switch {
	case t != Usual:
		return t
	case hunter.Side == 0:
		return Foes
	}
	return PartySide
}

func (t Targets) areFoesOf(hunter *Figure) bool {
	t = t.of(hunter)
	return t == Foes || (t == PartySide || t == Party) && hunter.Side != 0
}

// takes reports whether a figure is of the sort that a hunter hunts.
func (t Targets) takes(hunter, f *Figure) bool {
	if !f.Stands() && (t&AndDowned == 0 || !f.InParty || f.Absent) {
		return false
	}
	t = t.of(hunter)
	if f == hunter {
		return t == Self || t == OwnSide
	}
	switch t {
	case PartySide:
		return f.Side == 0
	case Party:
		return f.InParty
	case NotParty:
		return !f.InParty
	case Foes:
		return f.Side != hunter.Side
	case Allies, OwnSide:
		return f.Side == hunter.Side
	}
	return t == anyone
}

// hiddenFrom reports whether a figure is no prey to a hunter, whatever its sort.
func (f *Figure) hiddenFrom(hunter *Figure) bool { return f.Hidden && f.Side != hunter.Side }

// Takes reports whether a figure is of the sort that a tactic hunts, and is not hidden from the hunter.
func (t *Tactic) Takes(hunter, f *Figure) bool {
	return t.Targets.takes(hunter, f) && !f.hiddenFrom(hunter)
}

// A Crowd is the other figures, as one that moves meets them.
type Crowd struct {
	Roster        *Roster
	Mover, Target *Figure // Target may be nil

	onlyPartyBars bool // whether the mover is small, and has no target or foe but on the party's side
}

// Bars reports whether the mover, if it walks, may not pass a square where it fits: one of
// its standing foes or its target would be under it.
func (c *Crowd) Bars(p grid.Point) bool {
	c.Roster.footprint.addSquare(p)
	if c.onlyPartyBars {
		return c.Roster.partySide.MayHave(p) && c.blockerOn(p, true) != nil
	}
	return !c.isKnownFree(p) && c.Blocker(p, true) != nil
}

// IsFree reports whether no other figure would be under the mover, on a square where it fits.
func (c *Crowd) IsFree(p grid.Point) bool {
	c.Roster.footprint.addSquare(p)
	return c.isKnownFree(p) || c.Blocker(p, false) == nil
}

// isKnownFree is a quick test that most free squares pass.
func (c *Crowd) isKnownFree(p grid.Point) bool {
	return c.Mover.Size == 1 && !c.Roster.numbers.MayHave(p)
}

// Blocker returns a figure that stops the mover passing a square, or else stopping on it.
func (c *Crowd) Blocker(p grid.Point, passing bool) *Figure {
	if c.Mover.Size == 1 {
		return c.blockerOn(p, passing)
	}
	if c.isClearOfAll(p, passing) {
		return nil
	}
	r := c.Roster
	for _, part := range r.layout.Parts(c.Mover.Size) {
		if q := r.layout.Shift(p, part); r.numbers.MayHave(q) {
			if blocker := c.blockerOn(q, passing); blocker != nil {
				return blocker
			}
		}
	}
	return nil
}

// isClearOfAll spares a big mover a look at each of its squares, if the figures are few.
func (c *Crowd) isClearOfAll(p grid.Point, passing bool) bool {
	r := c.Roster
	if len(r.byNumber) > 8*c.Mover.Size {
		return false
	}
	near := grid.Around(p, c.Mover.Spread()+r.spread)
	for _, f := range r.byNumber {
		if f != nil && near.Contains(f.At) && c.blocks(f, passing) && r.layout.StepsBetween(c.Mover.On(p), f.Body) == 0 {
			return false
		}
	}
	return true
}

func (c *Crowd) blockerOn(p grid.Point, passing bool) *Figure {
	if other := c.Roster.At(p); other != nil && c.blocks(other, passing) {
		return other
	}
	return nil
}

func (c *Crowd) blocks(other *Figure, passing bool) bool {
	return other != c.Mover && (!passing || other == c.Target || other.Side != c.Mover.Side && other.Stands())
}
