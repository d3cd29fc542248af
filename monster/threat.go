package monster

import (
	"fmt"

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
		radius, turn := -1, p.begin(m)
		for i := range m.kind.tactics {
			radius = max(radius, turn.AttackRadius(&m.kind.tactics[i].rules, &hero.Figure))
		}
		for i, at := range squares {
			if other := p.roster.at(at); !grid.Around(m.At, radius).Contains(at.point()) || other != nil && other != hero {
				continue
			}
			p.roster.placed.Move(&hero.Figure, at.point()) // in the roster alone, which is this call's own
			if n := p.follow(m, m.kind.tactics); n >= 0 && turn.MayAttack(&hero.Figure) {
				attack := m.kind.Tactics[n].Attack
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
