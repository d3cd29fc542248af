package villain

import "github.com/skirmish/skirmish/monster"

// ownKinds are the kinds that the active hero controls, for [Config.ActivateSameKind].
// Without that rule they are empty.
type ownKinds struct {
	placed map[string]bool
	queued map[string][]monster.Position // near which the hero's spawns are to appear
}

func (g *Game) ownKinds() *ownKinds {
	if !g.cfg.ActivateSameKind || g.cache.planner.Hero(g.active) == nil {
		return new(ownKinds)
	}
	kinds := &ownKinds{map[string]bool{}, map[string][]monster.Position{}}
	for _, m := range g.world.Monsters {
		if m.ControllerID == g.active {
			kinds.placed[m.Kind] = true
		}
	}
	for _, s := range g.spawns {
		if s.controller == g.active {
			kinds.queued[s.kind] = append(kinds.queued[s.kind], s.near)
		}
	}
	return kinds
}

// isComing reports whether one of the hero's spawns of a kind has room to appear. It
// forgets those that have none.
func (k *ownKinds) isComing(p *monster.Planner, kind string) bool {
	for ; len(k.queued[kind]) > 0; k.queued[kind] = k.queued[kind][1:] {
		if room, _ := p.SpawnPositionsFor(kind, k.queued[kind][0]); len(room) > 0 {
			return true
		}
	}
	return false
}

func (g *Game) acts(m *monster.Monster, kinds *ownKinds) bool {
	return m.ControllerID == g.active || g.cache.planner.Hero(m.ControllerID) == nil || kinds.placed[m.Kind]
}

// firstOrder returns the monsters that act in a villain phase that starts now.
func (g *Game) firstOrder() []string {
	kinds := g.ownKinds()
	for kind := range kinds.queued {
		kinds.placed[kind] = kinds.placed[kind] || kinds.isComing(g.cache.planner, kind)
	}
	order := make([]string, 0, len(g.world.Monsters))
	for _, m := range g.world.Monsters {
		if g.acts(m, kinds) {
			order = append(order, m.ID)
		}
	}
	return order
}

// joinsPhase reports whether a monster that has just been placed acts in this phase.
func (r *run) joinsPhase(m *monster.Monster) bool {
	if r.kinds == nil { // once a run is enough, as it places all its spawns in a row
		r.kinds = r.ownKinds()
	}
	if m.ControllerID == r.active && r.kinds.placed != nil {
		r.kinds.placed[m.Kind] = true
	}
	return r.acts(m, r.kinds) || r.kinds.isComing(r.cache.planner, m.Kind)
}
