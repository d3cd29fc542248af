package tactics

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
)

// A volley stands for sets of prey that could be attacked together: all that are sure, and
// any so many of the open ones. 20 of 40 are too many sets to list.
type volley struct {
	sure, open []*Figure
	slots      int // fewer than the open ones, and 0 only if there are none

	cover      cover
	bystanders []*Figure    // whom else the cover hits
	squares    []grid.Point // see byLaying
}

func (v volley) clone() volley {
	v.sure = slices.Clone(v.sure)
	v.open = slices.Clone(v.open)
	v.bystanders = slices.Clone(v.bystanders)
	v.cover.layings = slices.Clone(v.cover.layings)
	return v.settled()
}

func (v volley) settled() volley {
	switch {
	case v.slots == 0:
		v.open = nil
	case v.slots >= len(v.open):
		v.sure = slices.Concat(v.sure, v.open)
		v.open = nil
		v.slots = 0
	}
	return v
}

// mayHold reports whether a figure is in some of a volley's sets.
func (v volley) mayHold(f *Figure) bool {
	return slices.Contains(v.sure, f) || slices.Contains(v.open, f)
}

// undecided returns the figures that are in some of the volleys' sets but not in all,
// in the world's order.
func undecided(volleys []volley) (figures []*Figure) {
	var sure []*Figure
	for _, v := range volleys {
		figures = append(figures, v.open...)
		sure = append(sure, v.sure...)
	}
	slices.SortFunc(sure, InOrder)
	for i := 0; i < len(sure); {
		if last := i + len(volleys) - 1; last < len(sure) && sure[last] == sure[i] {
			i = last + 1 // it is sure in every volley
			continue
		}
		figures, i = append(figures, sure[i]), i+1
	}
	slices.SortFunc(figures, InOrder)
	return slices.Compact(figures)
}

// holding returns the sets that hold a figure.
func holding(volleys []volley, f *Figure) (kept []volley) {
	for _, v := range volleys {
		if i := slices.Index(v.open, f); i >= 0 {
			v.sure = append(slices.Clip(v.sure), f)
			v.open = slices.Concat(v.open[:i], v.open[i+1:])
			v.slots = v.slots - 1
		}
		if slices.Contains(v.sure, f) {
			kept = append(kept, v.settled())
		}
	}
	return kept
}

// lacking returns the sets that do not.
func lacking(volleys []volley, f *Figure) (kept []volley) {
	for _, v := range volleys {
		if i := slices.Index(v.open, f); i >= 0 {
			v.open = slices.Concat(v.open[:i], v.open[i+1:])
		}
		if !slices.Contains(v.sure, f) {
			kept = append(kept, v.settled())
		}
	}
	return kept
}

// mayCatch reports whether, for some set, the first of some volleys to have it hits a bystander.
func mayCatch(volleys []volley, bystander *Figure) bool {
	hasAChance := false
	for i, v := range volleys {
		hasAChance = hasAChance || slices.Contains(v.bystanders, bystander) && !slices.ContainsFunc(volleys[:i], v.isWithin)
	}
	if !hasAChance || slices.Contains(volleys[0].bystanders, bystander) {
		return hasAChance
	}
	f := undecided(volleys)[0]
	return mayCatch(holding(volleys, f), bystander) || mayCatch(lacking(volleys, f), bystander)
}

// isWithin reports whether each of a volley's sets is one of another's, whose sets are as large.
func (v volley) isWithin(other volley) bool {
	return !slices.ContainsFunc(other.sure, func(f *Figure) bool { return !slices.Contains(v.sure, f) }) &&
		!slices.ContainsFunc(slices.Concat(v.sure, v.open), func(f *Figure) bool { return !other.mayHold(f) })
}
