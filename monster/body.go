package monster

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
)

// FigureAt returns the ID of the hero or monster that covers a square, or "". A downed hero
// counts, and an absent one does not.
func (w *World) FigureAt(p Position) (id string) {
	for id, body := range w.bodies {
		if w.layout().Overlap(body, grid.One(p.point())) {
			return id
		}
	}
	return ""
}

// Body returns the squares that a hero or monster covers, by Y and then X. It returns none
// for an absent hero or an unknown ID.
func (w *World) Body(id string) (squares []Position) {
	for other, body := range w.bodies {
		if other == id {
			w.layout().Each(body, func(p grid.Point) { squares = append(squares, Position(p)) })
			break
		}
	}
	slices.SortFunc(squares, comparePositions)
	return squares
}

// bodies yields the figures that are on the map. The world need not be valid.
func (w *World) bodies(yield func(id string, body grid.Body) bool) {
	if w == nil {
		return
	}
	for _, h := range w.Heroes {
		if h != nil && !h.Absent && !yield(h.ID, grid.One(h.Position.point())) {
			return
		}
	}
	for _, m := range w.Monsters {
		if m != nil && !yield(m.ID, bodyOn(w.Bestiary.find(m.Kind), m.Position)) {
			return
		}
	}
}

func (w *World) layout() grid.Layout {
	if !w.Dungeon.built() {
		return grid.NoSqueeze
	}
	return w.Dungeon.squares.Layout
}
