package monster

import (
	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
)

// FindClosestHeroes returns the standing heroes, absent and hidden ones aside, that tie for
// the smallest distance from a monster, in the world's order. With no floor that leads to any, it returns
// none and a distance of 0.
func FindClosestHeroes(w *World, monsterID string) (heroIDs []string, distance int, err error) {
	return findHeroes(w, monsterID, Range{})
}

// FindAdjacentHeroes returns the standing heroes, absent and hidden ones aside, that are
// adjacent to a monster, in the world's order.
func FindAdjacentHeroes(w *World, monsterID string) (heroIDs []string, err error) {
	heroIDs, _, err = findHeroes(w, monsterID, Squares(1))
	return heroIDs, err
}

func findHeroes(w *World, monsterID string, r Range) (heroIDs []string, distance int, err error) {
	heroIDs, err = planning(w, func(p *Planner) (ids []string, err error) {
		h, from, err := p.findMonster(monsterID)
		if err != nil {
			return nil, err
		}
		heroes, steps := h.play(nil).Closest(from, mirror.To[rules.Range](r))
		for _, f := range heroes {
			ids, distance = append(ids, f.ID), steps
		}
		return ids, nil
	})
	return heroIDs, distance, err
}
