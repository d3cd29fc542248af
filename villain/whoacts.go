package villain

import "github.com/skirmish/skirmish/internal/rules"

// ownKinds are the kinds that the active hero controls, for [Config.ActivateSameKind].
// Without that rule they are empty.
type ownKinds struct {
	placed map[string]bool
	queued map[string][]rules.Spawn // the hero's spawns
}

func (g *Game) ownKinds() ownKinds {
	if !g.cfg.ActivateSameKind || g.hero(g.active) == nil {
		return ownKinds{}
	}
	kinds := ownKinds{map[string]bool{}, map[string][]rules.Spawn{}}
	for m := range g.play.Figures {
		if m.Controller == g.active {
			kinds.placed[m.Kind.ID] = true
		}
	}
	for _, s := range g.allSpawns() {
		if s.Controller == g.active {
			kinds.queued[s.Kind] = append(kinds.queued[s.Kind], s)
		}
	}
	return kinds
}

// isComing reports whether one of the hero's spawns of a kind has room to appear. It
// forgets those that have none.
func (k *ownKinds) isComing(w *rules.World, kind string) bool {
	for ; len(k.queued[kind]) > 0; k.queued[kind] = k.queued[kind][1:] {
		if len(w.RoomFor(&k.queued[kind][0])) > 0 {
			return true
		}
	}
	return false
}

func (g *Game) acts(m *rules.Figure, kinds *ownKinds, hasActed bool) bool {
	if g.hero(m.Controller) == nil && !hasActed {
		return true
	}
	return m.Controller == g.active && g.hero(g.active) != nil || kinds.placed[m.Kind.ID]
}

// firstOrder returns the monsters that act in a villain phase that starts now.
func (g *Game) firstOrder() []string {
	if g.seats != nil {
		return g.seatedOrder()
	}
	kinds, acted := g.ownKinds(), setOf(g.acted)
	for kind := range kinds.queued {
		kinds.placed[kind] = kinds.placed[kind] || kinds.isComing(g.play.World, kind)
	}
	order := make([]string, 0, len(g.world.Monsters))
	for m := range g.play.Figures {
		if !m.InParty && g.acts(m, &kinds, acted[m.ID]) {
			order = append(order, m.ID)
		}
	}
	return order
}

// joinsPhase reports whether a monster that has just been placed acts in this phase.
func (r *run) joinsPhase(m *rules.Figure) bool {
	if r.closing {
		return false
	}
	if r.seats != nil {
		return r.next == len(r.seats)
	}
	if r.kinds == nil { // once a run is enough, as it places all its spawns in a row
		kinds := r.ownKinds()
		r.kinds = &kinds
	}
	if m.Controller == r.active && r.kinds.placed != nil {
		r.kinds.placed[m.Kind.ID] = true
	}
	return r.acts(m, r.kinds, false) || r.kinds.isComing(r.play.World, m.Kind.ID)
}

func setOf(ids []string) map[string]bool {
	if len(ids) == 0 {
		return nil
	}
	set := make(map[string]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return set
}
