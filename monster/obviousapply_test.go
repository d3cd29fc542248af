package monster_test

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/skirmish/skirmish/monster"
)

// hair is less than any true difference between the lengths or angles on a test's map.
const hair = 1e-9

// middle returns the mean of some squares' centers, as X + Yi.
func (o *obviousWorld) middle(squares ...position) (mean complex128) {
	for _, p := range squares {
		mean += complex(o.world.Dungeon.XY(p)) / complex(float64(len(squares)), 0)
	}
	return mean
}

// angle returns how far one direction is from another, in radians.
func angle(a, b complex128) float64 { return math.Abs(cmplx.Phase(a / b)) }

// push returns where a push leaves a figure, and the damage that it takes on the way.
func (o *obviousWorld) push(pusher, f *figure, length int) (square, damage int) {
	from := o.middle(o.positions(pusher.body())...)
	away := func(square int) complex128 { return o.middle(o.positions(f.on.under[square])...) - from }
	line, start := away(f.square)*complex(float64(length), 0), o.floor[f.square]
	step, off := position{}, math.Inf(1)
	for _, p := range keep(box(start, 1), func(p position) bool { return o.openSteps(start, p) == 1 }) {
		if a := angle(o.middle(p)-o.middle(start), line); a < off-hair {
			step, off = minus(axial(o.Grid, p), axial(o.Grid, start)), a
		}
	}
	square, flies := f.square, f.movement == monster.Fly
	for range abs(length) {
		next, isFloor := o.number[o.shifted(o.floor[square], step)]
		if !isFloor || !slices.Contains(f.on.next[square], next) || !o.isFreeFor(f, next) || !flies && f.on.terrain[next].Obstacle ||
			length < 0 && cmplx.Abs(away(next)) > cmplx.Abs(away(square))-hair || damage >= f.hp {
			break
		}
		if !flies {
			damage += f.on.hazard(square, next)
		}
		square = next
	}
	return square, damage
}

// applied returns a copy of the world in which an action has been carried out. Its path deals
// the given damage.
func (o *obviousWorld) applied(a monster.Action, hazards int) *monster.World {
	w := o.world.Clone()
	alter := func(id string, damage int, condition string, path ...position) {
		var hp *int
		var at *position
		var conditions *[]string
		if h := w.Hero(id); h != nil {
			hp, at, conditions = &h.HP, &h.Position, &h.Conditions
		} else if m := w.Monster(id); m != nil {
			hp, at, conditions = &m.HP, &m.Position, &m.Conditions
		} else {
			return
		}
		if *hp = max(*hp-damage, 0); len(path) > 0 {
			*at = path[len(path)-1]
		}
		if condition != "" && !slices.Contains(*conditions, condition) {
			*conditions = append(*conditions, condition)
		}
		w.Monsters = keep(w.Monsters, func(m *monster.Monster) bool { return m.HP > 0 })
	}
	alter(a.MonsterID, hazards, a.Gain, a.Path...)
	for _, r := range a.Attacks {
		if alter(r.TargetID, r.Damage, r.Condition); r.IsHit && r.Push != 0 {
			now := o.with(w)
			if f := now.figure(r.TargetID); f != nil && f.hp > 0 {
				square, damage := now.push(now.figure(a.MonsterID), f, r.Push)
				alter(f.id, damage, "", o.floor[square])
			}
		}
	}
	return w
}
