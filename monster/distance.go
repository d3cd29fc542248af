package monster

// A gauge measures from one monster to the other figures, for one turn.
type gauge struct {
	*Planner
	*scratch
	actor *figure
}

func (p *Planner) gauge(actor *figure) gauge {
	p.shareFloods()
	g := gauge{p, borrowScratch(), actor}
	g.fromActor.start(p.dungeon.squares, actor.cell)
	return g
}

func (g *gauge) release() { g.scratch.release() }

// What a planner keeps: a flood from each hero, if there are at most fewHeroes
// or the floods together have at most floodBudget cells. Otherwise each monster
// searches for itself, and among so many heroes it soon finds one.
const (
	fewHeroes   = 8
	floodBudget = 1 << 22
)

// shareFloods gives each hero a search of its own, which goes on from one
// monster's turn to the next. That takes memory the size of the map, so it waits
// until the monsters' own searches have cost about as much as clearing it would.
func (p *Planner) shareFloods() {
	heroes, cells := len(p.heroes), len(p.dungeon.regions)
	if heroes == 0 || p.heroes[0].flood != nil {
		return
	}
	if heroes > max(fewHeroes, floodBudget/cells) {
		p.floods = nil
		return
	}
	if len(p.floods) != heroes {
		if p.work <= heroes*cells/32 {
			return
		}
		p.floods = make([]search, heroes)
	}
	for i, h := range p.heroes {
		h.flood = &p.floods[i]
		h.flood.resume(p.dungeon.squares, h.cell)
	}
}

// distanceTo returns the steps from the actor to a figure, if at most limit.
func (g *gauge) distanceTo(f *figure, limit int) (steps int, ok bool) {
	switch {
	case crowFlies(g.actor.at, f.at) > limit:
		return 0, false
	case f.flood != nil:
		return f.flood.distance(g.actor.cell, limit)
	}
	reached := len(g.fromActor.queue)
	steps, ok = g.fromActor.distance(f.cell, limit)
	if f.hero != nil {
		g.work = min(g.work+len(g.fromActor.queue)-reached, 1<<30)
	}
	return steps, ok
}

// searchFrom returns a search that starts on a figure's square.
func (g *gauge) searchFrom(f *figure) *search {
	if f.flood != nil {
		return f.flood
	}
	g.fromTarget.start(g.dungeon.squares, f.cell)
	return &g.fromTarget
}

// findPrey returns the standing figures of a sort to which the actor has a route.
func (g *gauge) findPrey(targets Targets) []*figure {
	figures := g.heroes
	if targets == TargetMonsters {
		figures = g.monsters
	}
	prey := g.prey[:0]
	for _, f := range figures {
		if f != g.actor && f.standing() && g.dungeon.connects(g.actor.cell, f.cell) {
			prey = append(prey, f)
		}
	}
	g.prey = prey
	return prey
}

// within returns the prey that are inside a range.
func (g *gauge) within(r Range, prey []*figure) []*figure {
	if r.isAny() {
		return prey
	}
	inside := g.inside[:0]
	for _, f := range prey {
		if g.isWithin(r, f) {
			inside = append(inside, f)
		}
	}
	g.inside = inside
	return inside
}

func (g *gauge) isWithin(r Range, f *figure) bool {
	if r.Unit == UnitSquares {
		_, ok := g.distanceTo(f, r.N)
		return ok
	}
	d := g.dungeon
	from, to := d.tile(g.actor.at), d.tile(f.at)
	if crowFlies(from, to) > r.N {
		return false
	}
	g.overTiles.resume(d.tiles, d.tiles.cell(from))
	_, ok := g.overTiles.distance(d.tiles.cell(to), r.N)
	return ok || r.N >= 1 && d.Adjacent(g.actor.at, f.at)
}

// closest returns the prey that tie for the smallest distance. It widens its
// look little by little, so that no search runs far past the answer.
func (g *gauge) closest(prey []*figure) (tied []*figure, distance int) {
	limit := MaxSquares
	for _, f := range prey {
		limit = min(limit, crowFlies(g.actor.at, f.at))
	}
	for tied = g.tied[:0]; len(prey) > 0; limit += limit/8 + 1 {
		for _, f := range prey {
			if steps, ok := g.distanceTo(f, limit); ok {
				if steps < limit {
					limit, tied = steps, tied[:0]
				}
				tied = append(tied, f)
			}
		}
		if len(tied) > 0 {
			g.tied = tied
			return tied, limit
		}
	}
	return nil, 0
}

// FindClosestHeroes returns the standing heroes that tie for the fewest steps
// from a monster, in the world's order. With no route to any, it returns none
// and a distance of 0.
func FindClosestHeroes(w *World, monsterID string) (heroIDs []string, distance int, err error) {
	return findHeroes(w, monsterID, Range{})
}

// FindAdjacentHeroes returns the standing heroes that are adjacent to a monster,
// in the world's order.
func FindAdjacentHeroes(w *World, monsterID string) (heroIDs []string, err error) {
	heroIDs, _, err = findHeroes(w, monsterID, Squares(1))
	return heroIDs, err
}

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
	g := p.gauge(actor)
	defer g.release()
	tied, distance := g.closest(g.within(r, g.findPrey(TargetHeroes)))
	for _, f := range tied {
		heroIDs = append(heroIDs, f.id)
	}
	return heroIDs, distance, nil
}
