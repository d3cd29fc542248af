package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/internal/tactics"
)

// An Aim mirrors monster.Aim.
type Aim struct {
	At        grid.Point
	Squares   []grid.Point
	TargetIDs []string
}

// Aims lists each way for a figure to make a tactic's attack from where it stands.
func (p *Play) Aims(f *Figure, t *Tactic) (aims []Aim, err error) {
	switch {
	case !f.CanAct() || !p.allows(f, t) || !p.canSummon(f, t):
		return nil, nil
	case t.Opens:
		for at := range grid.Around(f.At, f.Size).Overlap(p.squares.Box).All {
			if p.isBefore(f.Body, at) {
				aims = append(aims, Aim{At: at})
			}
		}
		return aims, nil
	case !t.plan.NeedsPrey():
		return []Aim{{At: f.At}}, nil
	}
	q := p.plannerFor(f)
	q.following = t
	onlyLays := t.Lay != "" && t.Attack == nil && t.Aid == nil
	fit := q.begin().Shots(&t.plan, MaxSquares, func(s tactics.Shot) {
		aim := Aim{At: s.At, Squares: slices.Clone(s.Squares)}
		if !onlyLays {
			for _, hit := range s.Hit {
				aim.TargetIDs = append(aim.TargetIDs, p.of(hit).ID)
			}
		}
		aims = append(aims, aim)
	})
	if !fit {
		return nil, fmt.Errorf("%w: the aims of %s have more than %d squares in all", ErrTooLarge, strict.Cut(f.ID), MaxSquares)
	}
	slices.SortFunc(aims, compareAims)
	return slices.CompactFunc(aims, func(a, b Aim) bool { return compareAims(a, b) == 0 }), nil
}

func compareAims(a, b Aim) int {
	if order := a.At.Compare(b.At); order != 0 {
		return order
	}
	return cmp.Or(slices.CompareFunc(a.Squares, b.Squares, grid.Point.Compare), slices.Compare(a.TargetIDs, b.TargetIDs))
}
