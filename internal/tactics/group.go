package tactics

import (
	"encoding/binary"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// A group is the layings of a loose shape that cover the same squares of the same figures.
// It does not matter from where they are laid, so each post has only to ask of each group
// whether it is within reach.
type group struct {
	layings []laying
	square  grid.Point  // one that they all cover
	place   route.Place // all their squares
}

// eachGroupLaying offers the groups over a figure that are within reach of the actor.
func (t *Turn) eachGroupLaying(actor grid.Body, over *Figure, offer func(laying)) {
	for _, g := range t.groupsOver(over) {
		t.finder.Each(actor, func(from grid.Point) {
			if t.finder.IsWithin(t.tactic.Aim.Reach, t.origin(actor, from), g.place) {
				offer(laying{isLaid: true, from: from, group: g})
			}
		})
	}
}

// groupsOver returns the groups that cover a figure.
func (t *Turn) groupsOver(over *Figure) []*group {
	if groups, known := t.groups[over]; known && over != t.actor {
		return groups
	}
	f, pattern := t.finder, t.tactic.Aim.Shape.On(t.finder.Layout)
	var taken []grid.Point
	near, _ := t.roster.appendIn(nil, grid.Around(t.bodyOf(over).At, over.Spread()+pattern.Span.Radius), t.actor, t.tactic.hittable())
	for _, figure := range near {
		f.Each(t.bodyOf(figure), func(p grid.Point) { taken = append(taken, p) })
	}

	var groups []*group
	var key []byte
	byKey := map[string]*group{}
	f.Each(t.bodyOf(over), func(square grid.Point) {
		for _, turn := range pattern.Turns {
			for _, offset := range turn.Offsets {
				l := laying{isLaid: true, at: f.Shift(square, grid.Point{}.Sub(offset)), turn: turn}
				key = key[:0]
				for i, p := range taken {
					if turn.Holds(f.Offset(l.at, p)) {
						key = binary.AppendUvarint(key, uint64(i))
					}
				}
				g := byKey[string(key)]
				if g == nil {
					g = &group{square: square, place: route.Place{Body: t.bodyOf(over), Patch: pattern.Span}}
					groups, byKey[string(key)] = append(groups, g), g
				}
				g.layings = append(g.layings, l)
			}
		}
	})
	for i := 0; i < len(groups) && len(groups) > 1; i++ { // a lone one has the whole span
		groups[i].place = groups[i].squaresFrom(f.Layout, groups[i].square)
	}
	if t.groups == nil {
		t.groups = map[*Figure][]*group{}
	}
	t.groups[over] = groups
	return groups
}

// squaresFrom returns all the squares of a group's layings, as offsets from one of the floor.
func (g *group) squaresFrom(l grid.Layout, base grid.Point) route.Place {
	return route.Place{Body: grid.One(base), Patch: l.NewPatch(func(yield func(grid.Point) bool) {
		for _, one := range g.layings {
			shift := l.Offset(base, one.at)
			for _, offset := range one.turn.Offsets {
				yield(shift.Add(offset))
			}
		}
	})}
}

// covers reports whether a group's layings lie over a figure, seen or not.
func (g *group) covers(l grid.Layout, f *Figure) bool {
	first := g.layings[0]
	return l.Any(f.Body, func(p grid.Point) bool { return first.turn.Holds(l.Offset(first.at, p)) })
}
