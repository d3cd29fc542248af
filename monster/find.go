package monster

import (
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/tactics"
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
	p, err := NewPlanner(w)
	if err != nil {
		return nil, 0, err
	}
	defer p.release()
	actor, err := p.findMonster(monsterID)
	if err != nil {
		return nil, 0, err
	}
	for _, f := range p.begin(actor).Closest(tactics.Party, r.compile()) {
		heroIDs, distance = append(heroIDs, p.roster.of(f).id), int(p.finder.Distance(route.Squares, actor.Body, f.Body, route.Any))
	}
	return heroIDs, distance, nil
}
