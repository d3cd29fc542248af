package monster_test

import (
	"slices"

	"github.com/skirmish/skirmish/monster"
)

// A figure is a hero or a monster that is on the map.
type figure struct {
	id, side       string
	square         int
	hp, initiative int
	movement       monster.Movement
	isHero         bool
	on             *bodyMap
	goal           *position

	conditions      []string // its own, and those of its terrain
	extraMove       int
	hidden, stunned bool
}

func (f *figure) body() []int { return f.on.under[f.square] }

func ids(figures []*figure) []string { return each(figures, func(f *figure) string { return f.id }) }

// An obviousWorld is a world as it stands. Of the library's rules it uses only
// Dungeon.Sees and Dungeon.XY, which sight_test.go checks.
type obviousWorld struct {
	*obviousMap
	world   *monster.World
	figures []*figure
	taken   map[int]bool
}

func (o *obviousMap) with(w *monster.World) *obviousWorld {
	ow := &obviousWorld{obviousMap: o, world: w, taken: map[int]bool{}}
	for _, h := range w.Heroes {
		if !h.Absent {
			ow.add(&figure{id: h.ID, side: "heroes", square: o.number[h.Position], hp: h.HP, initiative: h.Initiative, movement: h.Movement, isHero: true, on: o.sized(1)}, h.Conditions)
		}
	}
	for _, m := range w.Monsters {
		kind, _ := w.Bestiary.Kind(m.Kind)
		ow.add(&figure{id: m.ID, side: kind.Faction, square: o.number[m.Position], hp: m.HP, movement: kind.Movement, on: o.sized(kind.Size), goal: m.Goal}, m.Conditions)
	}
	return ow
}

func (o *obviousWorld) add(f *figure, own []string) {
	o.figures, f.conditions = append(o.figures, f), slices.Clone(own)
	for _, c := range own {
		f.extraMove, f.stunned = f.extraMove+o.world.Effects[c].Move, f.stunned || o.world.Effects[c].Stunned
	}
	for _, square := range f.body() {
		if o.taken[square] = true; f.movement != monster.Fly {
			f.conditions = append(f.conditions, o.terrain[square].Condition)
		}
	}
	f.hidden = slices.ContainsFunc(f.conditions, func(c string) bool { return o.world.Effects[c].Hidden })
}

// figure returns the figure with an ID, or nil.
func (o *obviousWorld) figure(id string) *figure {
	if i := slices.IndexFunc(o.figures, func(f *figure) bool { return f.id == id }); i >= 0 {
		return o.figures[i]
	}
	return nil
}

// isFreeFor reports whether a figure fits on a square, and would cover no other.
func (o *obviousWorld) isFreeFor(f *figure, square int) bool {
	under := f.on.under[square]
	return under != nil && !slices.ContainsFunc(under, func(s int) bool { return o.taken[s] && !slices.Contains(f.body(), s) })
}

func (o *obviousWorld) spawns(near int, kind monster.Kind) []position {
	steps, on := o.steps(near), o.sized(kind.Size)
	open := o.squares(func(s int) bool {
		isFree := on.under[s] != nil && !slices.ContainsFunc(on.under[s], func(part int) bool { return o.taken[part] })
		return steps[s] < far && isFree && (kind.Movement == monster.Fly || !on.terrain[s].Obstacle)
	})
	return o.positions(least(open, func(s int) []int { return []int{steps[s], min(on.terrain[s].Damage, 1)} }))
}
