package monster

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/odds"
	"github.com/skirmish/skirmish/internal/strict"
)

// A Threat is the danger to a hero on one square.
type Threat struct {
	Position   Position `json:"position"`
	MonsterIDs []string `json:"monsterIds,omitempty"` // in the world's order
	Damage     float64  `json:"damage,omitempty"`     // the sum of their mean damage
}

// Threats returns a threat for each of some floor squares, for a danger map. A monster
// threatens a square if, with the hero there and all else as it stands, some way of
// breaking its ties attacks that hero. Its damage is that of the way with the most. It plays
// the whole turn, pushes and conditions included, and counts all of it however few HP the hero has left.
//
// Each monster is judged alone, whoever controls it. So it tells who could reach a square; for
// what will happen, one monster after another, use the Danger of a villain.Game. A square that
// another figure has taken has no threat, nor has an absent hero. A wall is [ErrNoPath], and a
// turn that can go too many ways to count within a second is [ErrTooLarge].
func (w *World) Threats(heroID string, squares []Position) ([]Threat, error) {
	return planning(w, func(p *Planner) ([]Threat, error) {
		h := p.host()
		hero := h.Figure(heroID)
		if h.hero(hero) == nil {
			return nil, fmt.Errorf("%w: no hero has the ID %s", ErrUnknownFigure, strict.Quote(heroID))
		}
		if err := h.CheckHouseRule(); err != nil {
			return nil, err
		}
		points := make([]grid.Point, len(squares))
		for i, at := range squares {
			points[i] = at.point()
			if err := h.CheckFloor(points[i]); err != nil {
				return nil, err
			}
		}
		all, err := odds.Threats(&h.World, hero, points)
		if err != nil {
			return nil, err
		}
		threats := make([]Threat, len(all))
		for i, t := range all {
			threats[i] = Threat{squares[i], t.MonsterIDs, t.Damage}
		}
		return threats, nil
	})
}
