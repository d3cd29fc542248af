package monster

import (
	"maps"
	"slices"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
)

// A World is plain data that you own and edit. The order of its heroes and
// monsters is the order in which they act, and in which options are listed.
//
// Each method that returns an error first checks the world as [World.Validate]
// does, in a time that grows with the figures and not with the map. A [Planner]
// checks once for many calls.
type World struct {
	Dungeon  *Dungeon
	Bestiary *Bestiary // nil: the default
	Heroes   []*Hero
	Monsters []*Monster
	// Effects says what each condition does. One that has no effect does nothing.
	Effects map[string]Effect
	// HouseRule, unless it is nil, may edit each attack on each target before it is rolled, in play
	// and in every preview alike. It must depend only on its arguments. A save notes that there was
	// one, and after loading, whatever would roll or predict is an error until you have set it again.
	// An attack with a Save has no use for a Bonus: change its DC.
	HouseRule func(Situation, *Attack)

	needsRule     bool // whether it was saved with a HouseRule
	savedWithSlip bool // whether it was loaded with a slip in a name, which must not keep it from play
	game          inGame
}

// Validate returns [ErrInvalidWorld] unless the world has a dungeon and:
//
//   - every figure has an ID of its own and, unless it is absent, floor of its own for all its body;
//   - every hero has from 0 to MaxHP hit points, and a MaxHP of at least 1;
//   - every monster has at least 1 HP and a kind that the bestiary knows;
//   - every effect and every hero's card makes sense, and every number is within its limit;
//   - the bestiary has each kind that is summoned, and the dungeon each terrain that is laid;
//   - no figure has a condition twice, and all text is UTF-8.
func (w *World) Validate() error {
	h, err := borrow(w)
	if err == nil {
		h.Release()
	}
	return err
}

// Clone returns a copy that shares only the dungeon and the bestiary, which are
// immutable.
func (w *World) Clone() *World {
	if w == nil {
		return nil
	}
	clone := *w
	clone.Heroes = cloneFigures(w.Heroes, func(h *Hero) *[]string { return &h.Conditions })
	clone.Monsters = cloneFigures(w.Monsters, func(m *Monster) *[]string { return &m.Conditions })
	clone.Effects, clone.game = maps.Clone(w.Effects), inGame{}
	for name, e := range w.Effects {
		if e.Takes != nil || e.Immune != nil {
			clone.Effects[name] = e.clone()
		}
	}
	for _, h := range clone.Heroes {
		if h != nil {
			h.Saves = maps.Clone(h.Saves)
			h.Elapsed = maps.Clone(h.Elapsed)
			h.Traits = h.Traits.clone()
			if h.Tactics != nil || h.Reactions != nil {
				h.Tactics, h.Reactions = mirror.To[[]Tactic](h.Tactics), mirror.To[[]Tactic](h.Reactions)
			}
		}
	}
	for _, m := range clone.Monsters {
		if m != nil {
			m.Elapsed = maps.Clone(m.Elapsed)
			if m.Goal != nil {
				goal := *m.Goal
				m.Goal = &goal
			}
		}
	}
	return &clone
}

// cloneFigures makes at most three allocations, however many figures there are.
func cloneFigures[F Hero | Monster](figures []*F, conditionsOf func(*F) *[]string) []*F {
	clones := slices.Clone(figures)
	values := make([]F, len(figures))
	total := 0
	for i, f := range figures {
		if f != nil {
			values[i], clones[i] = *f, &values[i]
			total += len(*conditionsOf(f))
		}
	}
	all := make([]string, 0, total)
	for i := range values {
		if conditions := conditionsOf(&values[i]); *conditions != nil {
			all = append(all, *conditions...)
			*conditions = slices.Clip(all[len(all)-len(*conditions):])
		}
	}
	return clones
}

// Hero returns the world's own hero with an ID, for you to read or edit, or nil.
func (w *World) Hero(id string) *Hero {
	if w != nil {
		for _, h := range w.Heroes {
			if h != nil && h.ID == id {
				return h
			}
		}
	}
	return nil
}

// Monster returns the world's own monster with an ID, for you to read or edit,
// or nil.
func (w *World) Monster(id string) *Monster {
	if w != nil {
		for _, m := range w.Monsters {
			if m != nil && m.ID == id {
				return m
			}
		}
	}
	return nil
}

// Damage lowers a figure's HP, no further than 0. An amount below 0 is [ErrStaleAction], as is
// a fall that would set off a reaction: use the Damage of a villain.Game for that.
// A monster at 0 HP is removed by giving the world a new Monsters slice, so it is
// safe to call this while ranging over the old one.
func (w *World) Damage(id string, amount int) error {
	_, err := about(w, id, func(h *host, f *rules.Figure) (struct{}, error) {
		err := rules.CheckAmount(id, amount)
		if err != nil {
			return struct{}{}, err
		}
		play := h.play(nil)
		play.Damage(f, amount)
		return struct{}{}, h.commit(play)
	})
	return err
}
