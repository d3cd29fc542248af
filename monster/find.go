package monster

import "github.com/skirmish/skirmish/monster/internal/grid"

// FindClosestHeroes returns the standing heroes that tie for the smallest distance
// from a monster, in the world's order. With no floor that leads to any, it returns
// none and a distance of 0.
func FindClosestHeroes(w *World, monsterID string) (heroIDs []string, distance int, err error) {
	return findHeroes(w, monsterID, Range{})
}

// FindAdjacentHeroes returns the standing heroes that are adjacent to a monster,
// in the world's order.
func FindAdjacentHeroes(w *World, monsterID string) (heroIDs []string, err error) {
	heroIDs, _, err = findHeroes(w, monsterID, Squares(1))
	return heroIDs, err
}

// anyHero is a tactic whose prey are all the heroes to which floor leads.
var anyHero = Tactic{Targets: heroesAlone}

func findHeroes(w *World, monsterID string, r Range) (heroIDs []string, distance int, err error) {
	p, err := borrowPlanner(w)
	if err != nil {
		return nil, 0, err
	}
	defer p.release()
	actor, err := p.findMonster(monsterID)
	if err != nil {
		return nil, 0, err
	}
	t := p.begin(actor)
	t.follow(&anyHero)
	for _, f := range t.bestPrey(r, PreferClosest) {
		heroIDs, distance = append(heroIDs, f.id), int(t.rank(PreferClosest, f, grid.Any))
	}
	return heroIDs, distance, nil
}
