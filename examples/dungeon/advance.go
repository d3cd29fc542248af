package main

import (
	"cmp"
	"slices"

	"github.com/skirmish/skirmish/monster"
)

const movesShown, goalsTried = 3, 8

// advances returns a move toward each of the first few goals: the foes that are known, those
// behind doors, and the lairs. With none it heads into the fog or, if all is mapped, for a noise.
func (d *delve) advances(known *delve, stops []stop) (moves []stop) {
	w, hero, open := known.world().Clone(), known.hero(), withDoorsOpen(d.world().Dungeon)
	// A monster that has been planned for is hidden, so that the next plan is for another.
	const planned = "\x00planned"
	effects, tags, role := map[string]monster.Effect{planned: {Hidden: true}}, tagsOf(w), known.roleOf(hero)
	hunt := func(w *monster.World, reach int, goal string) {
		w.Effects = effects
		for i := 0; i < goalsTried && len(stops) > 1 && len(moves) < movesShown; i++ {
			s, prey := advance(w, hero.ID, monster.Tactic{Move: d.speed(), Reach: reach, Sight: reach > 1}, stops)
			if prey == nil {
				return
			}
			prey.Conditions = append(prey.Conditions, planned)
			s.why = cmp.Or(when(slices.Contains(s.targets, prey.ID), "to attack "), "toward ") + cmp.Or(goal, tags[prey.ID])
			if len(s.path) > 0 && !slices.ContainsFunc(moves, func(m stop) bool { return m.to == s.to }) {
				moves = append(moves, s)
			}
		}
	}
	// lures returns a world of the hero alone, with a monster to hunt on each of some squares.
	lures := func(squares []monster.Position) *monster.World {
		w, taken := &monster.World{Dungeon: open, Heroes: []*monster.Hero{hero}}, map[monster.Position]bool{hero.Position: true}
		for _, p := range squares {
			if !taken[p] && len(w.Monsters) < monster.MaxFigures-1 {
				w.Monsters, taken[p] = append(w.Monsters, &monster.Monster{ID: p.String(), Kind: "kobold", HP: 1, Position: p}), true
			}
		}
		return w
	}
	hunt(w, role.reach, "")
	w.Dungeon = open
	hunt(w, 1, "")
	hunt(lures(d.Lairs), 1, "a lair")
	if d.isFoggy() && len(moves)+len(stops[0].targets) == 0 {
		var edge []monster.Position
		for _, p := range d.Level.Mapped.Floor() {
			edge = append(edge, slices.DeleteFunc(open.Neighbors(p), d.isMapped)...)
		}
		if hunt(lures(edge), 1, "the fog"); len(moves) == 0 {
			hunt(lures(foes(d.world())), 1, "a noise")
		}
	}
	return moves
}

// advance plans the hero's move as a monster's would be, taking the least threatened of
// squares that tie. It returns the last stop on the way, as a door may be shut.
func advance(w *monster.World, heroID string, t monster.Tactic, stops []stop) (last stop, prey *monster.Monster) {
	stopOn := func(p monster.Position) int { return slices.IndexFunc(stops, func(s stop) bool { return s.to == p }) }
	threat := func(c monster.Choice) int {
		if i := stopOn(c.Position); i >= 0 {
			return len(stops[i].threat.MonsterIDs)
		}
		return monster.MaxFigures
	}
	var answers []monster.Choice
	plan, _ := monster.PlanTactic(w, heroID, t)
	for plan.Decision != nil {
		answers = append(answers, slices.MinFunc(plan.Decision.Options, func(a, b monster.Choice) int { return threat(a) - threat(b) }))
		plan, _ = monster.PlanTactic(w, heroID, t, answers...)
	}
	for _, p := range plan.Path {
		if i := stopOn(p); i >= 0 {
			last = stops[i]
		}
	}
	return last, w.Monster(plan.TargetID)
}
