package monster

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/internal/tactics"
)

// A Threat is the danger to a hero on one square.
type Threat struct {
	Position   Position `json:"position"`
	MonsterIDs []string `json:"monsterIds,omitempty"` // in the world's order
	Damage     float64  `json:"damage,omitempty"`     // the sum of their mean damage
}

// Threats returns a threat for each of some floor squares, for a danger map. A monster
// threatens a square if, with the hero there and all else as it stands, some way of
// breaking its ties attacks that hero. Its damage is that of the way with the most. It counts
// effects and all the parts of a turn, as if nobody fell, was pushed or gained a condition.
//
// Each monster is judged alone, whoever controls it. So it tells who could reach a square; for
// what will happen, one monster after another, use the Odds of a villain.Game. A square that
// another figure has taken has no threat, nor has an absent hero. A wall is [ErrNoPath].
func (w *World) Threats(heroID string, squares []Position) ([]Threat, error) {
	p, err := NewPlanner(w)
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
	if hero.absent {
		return threats, nil
	}
	j := judge{Planner: p, hero: hero, odds: map[blow][2]float64{}}
	defer p.roster.move(hero, hero.At)
	near := j.monstersNear(squares)
	for i, at := range squares {
		if other := p.roster.at(at); other != nil && other != hero {
			continue
		}
		p.roster.move(hero, at.point()) // in the roster alone, which is this call's own
		for _, m := range near {
			if j.monster = m.figure; !m.reaches.Contains(at.point()) {
				continue
			}
			if d := j.wholeTurn(); d.attacked {
				threats[i].MonsterIDs = append(threats[i].MonsterIDs, m.id)
				threats[i].Damage += d.mean
			}
		}
	}
	return threats, nil
}

// A judge finds the worst that one monster's turn can do to a hero.
type judge struct {
	*Planner
	hero, monster *figure

	odds    map[blow][2]float64 // the chance to hit, and the mean damage
	known   map[afterPart]danger
	endings []tactics.Ending
}

type danger struct {
	attacked bool
	mean     float64
}

// afterPart is all that the rest of a turn depends on.
type afterPart struct {
	part, hp int
	at       grid.Point
	target   *tactics.Figure
	hit      float64 // the chance that the part hit the hero
}

// A menace is a monster, with a box that holds all the squares on which it could attack the hero.
type menace struct {
	*figure
	reaches grid.Box
}

// monstersNear returns those that could attack the hero on any of some squares, and perhaps others.
func (j *judge) monstersNear(squares []Position) (near []menace) {
	all := grid.Around(grid.Point{}, -2*MaxCoordinate) // inside out, so the first square sets it
	for _, at := range squares {
		all = all.With(at.point())
	}
	for _, m := range j.roster.monsters {
		j.monster = m
		if reaches := grid.Around(m.At, j.radius()); len(squares) > 0 && reaches.Overlap(all).Area() > 0 {
			near = append(near, menace{m, reaches})
		}
	}
	return near
}

// radius returns the most columns or rows away that the monster could attack the hero, or -1.
func (j *judge) radius() int {
	radius, m := -1, &j.monster.Figure
	for i := range j.monster.kind.tactics {
		t, moved := &j.monster.kind.tactics[i], 0
		for n := range len(t.parts) + 1 {
			rules := &t.part(n).rules
			move, attack := rules.Extent(j.dungeon.squares, m)
			if moved += move; !t.part(n).IfHit && rules.MayHit(m, &j.hero.Figure) {
				radius = max(radius, moved+attack)
			}
		}
	}
	return radius
}

func (j *judge) wholeTurn() danger {
	list := j.monster.kind.tactics
	n := j.followFirst(j.monster, list)
	if n < 0 {
		return danger{}
	}
	clear(j.known)
	return j.part(&list[n], 0)
}

// part judges a turn from a part that has just been followed.
func (j *judge) part(t *compiledTactic, n int) (worst danger) {
	m, start := j.monster, len(j.endings)
	isLast := n == len(t.parts)
	j.endings = j.turn.AppendEndings(j.endings, &j.hero.Figure, isLast && !j.dungeon.legend.hasConditions)
	for i, end := start, len(j.endings); i < end; i++ {
		e := j.endings[i]
		d, hit := danger{attacked: e.Hits}, 0.0
		if e.Hits {
			hit, d.mean = j.oddsFrom(e.Stop, t.part(n).Attack)
		}
		if !isLast && m.Survives(e.Damage) {
			rest := j.rest(t, afterPart{n, m.HP - int(e.Damage), e.Stop, e.Target, hit})
			d = danger{d.attacked || rest.attacked, d.mean + rest.mean}
		}
		worst = danger{worst.attacked || d.attacked, max(worst.mean, d.mean)}
	}
	j.endings = j.endings[:start]
	return worst
}

// rest judges the parts that follow one.
func (j *judge) rest(t *compiledTactic, last afterPart) (d danger) {
	if d, known := j.known[last]; known {
		return d
	}
	m := j.monster
	hp, at := m.HP, m.At
	m.HP = last.hp
	j.roster.move(m, last.at)
	switch n := j.followNext(m, t, last.part, last.target, last.hit > 0); {
	case n < 0:
	case t.part(n).IfHit:
		hit, mean := j.oddsFrom(m.At, t.part(n).Attack)
		d = j.rest(t, afterPart{n, last.hp, last.at, last.target, float64(last.hit * hit)})
		d.mean += float64(last.hit * mean)
	default:
		d = j.part(t, n)
	}
	m.HP = hp
	j.roster.move(m, at)
	if j.known == nil {
		j.known = map[afterPart]danger{}
	}
	j.known[last] = d
	return d
}

func (j *judge) oddsFrom(from grid.Point, a *Attack) (hit, meanDamage float64) {
	b := j.roster.blow(a, j.monster, from, j.hero)
	odds, known := j.odds[b]
	if !known {
		odds[0], odds[1] = b.odds()
		j.odds[b] = odds
	}
	return odds[0], odds[1]
}
