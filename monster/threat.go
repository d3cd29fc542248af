package monster

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster/internal/grid"
)

// A Threat is the danger to a hero on one square.
type Threat struct {
	Position   Position `json:"position"`
	MonsterIDs []string `json:"monsterIds,omitempty"` // in the world's order
	Damage     float64  `json:"damage,omitempty"`     // the sum of their mean damage
}

// Threats returns a threat for each of some floor squares, for a danger map. A monster
// threatens a square if, with the hero there and all else as it stands, some way of
// breaking its ties attacks that hero. Each monster is judged alone, whoever controls
// it. A square that another figure has taken has no threat. A wall is [ErrNoPath].
func (w *World) Threats(heroID string, squares []Position) ([]Threat, error) {
	p, err := borrowPlanner(w)
	if err != nil {
		return nil, err
	}
	defer p.release()
	hero := p.lookUp(heroID)
	if hero.hero == nil {
		return nil, fmt.Errorf("%w: there is no hero %s", ErrUnknownFigure, strict.Quote(heroID))
	}
	threats := make([]Threat, len(squares))
	for i, at := range squares {
		if err := p.checkFloor(at); err != nil {
			return nil, err
		}
		threats[i].Position = at
	}
	means := map[*Attack]float64{}
	for _, m := range p.roster.monsters {
		danger := grid.Around(m.at, p.begin(m).attackRadius(hero))
		for i, at := range squares {
			if !danger.Contains(at.point()) || !p.roster.isFreeFor(hero, at.point()) {
				continue
			}
			p.roster.move(hero, at.point()) // in the roster alone, which is this call's own
			if t := p.begin(m); t.mayAttack(hero) {
				attack := t.tactic.Attack
				if _, known := means[attack]; !known {
					_, means[attack] = attack.Odds(hero.ac())
				}
				threats[i].MonsterIDs = append(threats[i].MonsterIDs, m.id)
				threats[i].Damage += means[attack]
			}
		}
	}
	return threats, nil
}

// attackRadius returns the most columns or rows away that the actor could attack a
// figure this turn, or -1.
func (t *turn) attackRadius(f *figure) int {
	radius := -1
	for i := range t.actor.kind.Tactics {
		if tactic := &t.actor.kind.Tactics[i]; tactic.Attack != nil && tactic.Targets.takes(t.actor, f) {
			t.follow(tactic)
			move := tactic.Move
			if tactic.MoveTiles > 0 {
				move = Tiles(tactic.MoveTiles).radius(t.dungeon)
			}
			radius = max(radius, move+t.aim.radius())
		}
	}
	return radius
}

// mayAttack reports whether some way of breaking the actor's ties attacks a figure.
func (t *turn) mayAttack(f *figure) bool {
	_, tied := t.pickTactic()
	switch {
	case t.tactic == nil || t.tactic.Attack == nil:
		return false
	case t.tactic.Area:
		return slices.Contains(tied, f)
	}
	holds := func(v volley) bool { return slices.Contains(v.sure, f) || slices.Contains(v.open, f) }
	for _, target := range tied {
		if target != f && !t.tactic.hitsMany() {
			continue
		}
		t.setTarget(target)
		for _, stop := range t.destinations() {
			if t.attacksFrom(stop) && (target == f || slices.ContainsFunc(t.bestVolleys(stop), holds)) {
				return true
			}
		}
	}
	return false
}
