package monster_test

import (
	"fmt"
	"slices"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// A dealer makes random dungeons and worlds. Its dice spread walls and figures more
// evenly than rapid's own draws would.
type dealer struct{ *rng.Rand }

func drawDealer(t *rapid.T) dealer { return dealer{rng.New(rapid.Uint64().Draw(t, "seed"))} }

func (d dealer) oneIn(n int) bool { return d.IntN(n) == 0 }

func oneOf[V any](d dealer, all ...V) V { return all[d.IntN(len(all))] }

// sometimes returns the zero value or, one time in n, one of some values.
func sometimes[V any](d dealer, n int, all ...V) (v V) {
	if d.oneIn(n) {
		v = oneOf(d, all...)
	}
	return v
}

var (
	grids  = []monster.Grid{monster.GridSquare, monster.GridOddQ, monster.GridEvenQ, monster.GridOddR, monster.GridEvenR}
	legend = map[string]monster.Terrain{
		"~": {Name: "water", Cost: 2},
		"m": {Name: "mire", Cost: 5},
		"^": {Name: "trap", Damage: 1},
		"!": {Name: "lava", Cost: 3, Damage: 3},
		"%": {Name: "chasm", Obstacle: true},
		"&": {Name: "pillar", Obstacle: true, Opaque: true, Damage: 2},
		"*": {Name: "fog", Opaque: true},
		"+": {Name: "door", Wall: true},
		"_": {Name: "scorch", Landing: true},
	}
	symbols = []string{"~", "m", "^", "!", "%", "&", "*", "+", "_"}
)

func (d dealer) config() monster.DungeonConfig {
	return monster.DungeonConfig{
		TileSize:  1 + d.IntN(5),
		Diagonals: oneOf(d, monster.DiagonalsNoSqueeze, monster.DiagonalsNoCorners, monster.DiagonalsNone),
		Grid:      oneOf(d, monster.GridSquare, oneOf(d, grids...), oneOf(d, grids...)),
		Sight:     oneOf(d, monster.SightCenters, monster.SightAnyPoint),
		Terrain:   legend,
	}
}

// dungeon returns scattered floor, at most so many squares a side.
func (d dealer) dungeon(side int) *monster.Dungeon {
	width, height, walls := 2+d.IntN(side-1), 1+d.IntN(side), d.IntN(oneOf(d, 10, 45))
	return d.furnish(width, height, func(p position) bool { return p.X < 2 && p.Y == 0 || d.IntN(100) >= walls })
}

// cave returns a large dungeon of open ground, crossed by long walls.
func (d dealer) cave(side int) *monster.Dungeon {
	walls := map[position]bool{}
	for range d.IntN(side) {
		p, step := at(d.IntN(side), d.IntN(side)), oneOf(d, at(1, 0), at(0, 1), at(-1, 0), at(0, -1))
		for range d.IntN(side) {
			walls[p], p = true, plus(p, step)
		}
	}
	return d.furnish(side, side, func(p position) bool { return !walls[p] && !d.oneIn(20) })
}

// maze returns a large dungeon of winding passages, with a few loops.
func (d dealer) maze(side int) *monster.Dungeon {
	wide := 1 + d.IntN(3)
	open := map[position]bool{}
	var dig func(position)
	dig = func(p position) {
		open[p] = true
		steps, first := []position{at(1, 0), at(0, 1), at(-1, 0), at(0, -1)}, d.IntN(4)
		for i := range steps {
			door := plus(p, steps[(first+i)%4])
			if room := plus(door, steps[(first+i)%4]); min(room.X, room.Y) >= 0 && max(room.X, room.Y) < side/wide && (!open[room] || d.oneIn(40)) {
				if open[door] = true; !open[room] {
					dig(room)
				}
			}
		}
	}
	dig(at(0, 0))
	return d.furnish(side, side, func(p position) bool { return open[at(p.X/wide, p.Y/wide)] })
}

// furnish makes a dungeon near the origin, often with terrain and thin walls. Its first
// two squares stay plain.
func (d dealer) furnish(width, height int, isFloor func(position) bool) *monster.Dungeon {
	origin := at(d.IntN(20)-15, d.IntN(20)-15)
	var floor []position
	for i := range width * height {
		if p := at(i%width, i/width); isFloor(p) {
			floor = append(floor, plus(origin, p))
		}
	}
	dungeon := Must(monster.NewDungeon(floor, d.config()))
	dungeon = Must(dungeon.WithThinWalls(d.edges(dungeon, len(floor)/oneOf(d, far, far, 40, 12, 3))...))
	for range oneOf(d, 0, 1, 2, 4, 8) {
		rarity := oneOf(d, 4, 10, 30) * (1 + len(floor)/1000)
		dungeon = Must(dungeon.WithTerrain(oneOf(d, symbols...), keep(floor[2:], func(position) bool { return d.oneIn(rarity) })...))
	}
	return dungeon
}

// edges returns up to n sides that floor squares share.
func (d dealer) edges(dungeon *monster.Dungeon, n int) (edges []monster.Edge) {
	floor, o := dungeon.Floor(), obviousMap{DungeonConfig: dungeon.Config()}
	for range n {
		a := oneOf(d, floor...)
		if b := oneOf(d, keep(box(a, 1), func(b position) bool { return o.shareASide(a, b) })...); dungeon.IsFloor(b) {
			edges = append(edges, monster.Edge{a, b})
		}
	}
	return edges
}

// widestShape is the most rows or columns of a shape that a dealer draws.
const widestShape = 4

func (d dealer) shape() []string {
	width, height := 2+d.IntN(widestShape-1), 1+d.IntN(widestShape-1)
	marks := slices.Repeat([]byte{'.'}, width*height)
	for range 1 + d.IntN(4) {
		marks[d.IntN(len(marks))] = 'x'
	}
	if i := d.IntN(len(marks)); marks[i] == '.' {
		marks[i] = '@'
	}
	return each(slices.Collect(slices.Chunk(marks, width)), func(row []byte) string { return string(row) })
}

// tactic returns a valid tactic. Its distances are multiplied by up to scale.
func (d dealer) tactic(scale int) monster.Tactic {
	length := func(most int) int { return (1 + d.IntN(most)) * oneOf(d, 1, scale) }
	t := monster.Tactic{
		If:       sometimes(d, 10, "angry"),
		HPAtMost: sometimes(d, 10, 2, 4),
		Targets:  sometimes[monster.Targets](d, 2, "heroes", "monsters", "foes", "allies"),
		Within:   sometimes(d, 3, monster.Squares(length(7)-1), monster.Tiles(length(3)-1)),
		Sight:    d.oneIn(3),
		Reach:    sometimes(d, 2, length(5)),
		Event:    sometimes(d, 8, "howl"),
	}
	if !d.oneIn(5) {
		t.Attack = &monster.Attack{Bonus: 8, Damage: 1, NoRoll: d.oneIn(5), Condition: sometimes(d, 4, "angry"), Dice: sometimes(d, 4, formula("d4-2"))}
	}
	switch d.IntN(10) {
	case 0:
		t.MoveTiles = length(3)
	case 1, 2:
		if t.Within.Unit == "" && t.Attack != nil {
			t.Within = monster.Squares(length(6))
		}
		if t.Area = t.Attack != nil && d.oneIn(3); t.Area {
			return t
		}
	default:
		t.Move = oneOf(d, 1, 2, length(4), length(6), 30)
	}
	if t.MoveTiles == 0 {
		t.Flank, t.Keep = d.oneIn(2), sometimes(d, 3, length(5), length(5), 99)
	}
	t.Flank = t.Flank && t.Move > 0
	t.Patient = t.Flank && d.oneIn(3)
	for range sometimes(d, 2, 1, 1, 2, 3) {
		t.Prefer = append(t.Prefer, oneOf[monster.Preference](d, "closest", "farthest", "easiest", "easiest", "weakest", "strongest", "initiative"))
	}
	if t.ExtraTargets = sometimes(d, 3, 1, 1, 2, 999); d.oneIn(4) {
		t.Shape = d.shape()
	}
	if t.Move+t.ExtraTargets+len(t.Shape) == 0 {
		t.Keep = 0
	}
	return t
}

func formula(text string) rng.Formula { return Must(rng.ParseFormula(text)) }

func (d dealer) movement() monster.Movement {
	return sometimes(d, 2, monster.Walk, monster.Fly, monster.Jump)
}

func (d dealer) bestiary(scale int) *monster.Bestiary {
	kinds := []monster.Kind{oneOf(d, monster.DefaultBestiary().Kinds()...)}
	for i := range 6 {
		k := monster.Kind{ID: fmt.Sprint("kind-", i), AC: 10, HP: 1 + d.IntN(6), Movement: d.movement(), Faction: sometimes(d, 3, "heroes", "orcs")}
		for range 1 + d.IntN(3) {
			k.Tactics = append(k.Tactics, d.tactic(scale))
		}
		kinds = append(kinds, k)
	}
	return Must(monster.NewBestiary(kinds...))
}

// world puts at least a hero and a monster in a dungeon.
func (d dealer) world(dungeon *monster.Dungeon, b *monster.Bestiary, figures int) *monster.World {
	w, floor, kinds := &monster.World{Dungeon: dungeon, Bestiary: b}, dungeon.Floor(), b.Kinds()
	for i := 0; i < figures && len(floor) > 0; i++ {
		n := d.IntN(len(floor))
		taken := []position{floor[n]}
		if i == 0 || i > 1 && d.oneIn(2) {
			w.Heroes = append(w.Heroes, &monster.Hero{
				ID: fmt.Sprint("hero-", i), HP: d.IntN(7), MaxHP: 6, AC: 15, Position: floor[n], Movement: d.movement(), Initiative: d.IntN(4) - 1,
			})
		} else {
			m := Must(b.NewMonster(oneOf(d, kinds...).ID, fmt.Sprint("monster-", i), floor[n]))
			m.Inactive, m.Conditions = d.oneIn(20), sometimes(d, 2, []string{"angry"})
			w.Monsters = append(w.Monsters, m)
			if kind, _ := b.Kind(m.Kind); kind.Size > 1 {
				d.findRoom(w, m, floor)
				taken = w.Body(m.ID)
			}
		}
		floor = slices.DeleteFunc(floor, func(p position) bool { return slices.Contains(taken, p) })
	}
	return w
}

// findRoom moves a big monster to where it fits or, failing that, makes it the first kind.
func (d dealer) findRoom(w *monster.World, m *monster.Monster, free []position) {
	for range 20 {
		if m.Position = oneOf(d, free...); w.Validate() == nil {
			return
		}
	}
	m.Kind = w.Bestiary.Kinds()[0].ID
}

func (d dealer) smallWorld() *monster.World {
	return d.world(d.dungeon(14), d.bestiary(1), 2+d.IntN(14))
}

// edit changes a world as a host might between two turns. It may leave no room for a body.
func (d dealer) edit(w *monster.World) {
	taken := slices.Concat(
		each(w.Heroes, func(h *monster.Hero) position { return h.Position }),
		each(w.Monsters, func(m *monster.Monster) position { return m.Position }))
	hero := oneOf(d, w.Heroes...)
	p := oneOf(d, box(oneOf(d, taken...), 3)...)
	isFree := !slices.Contains(taken, p)
	switch n := d.IntN(13); {
	case n < 4 && isFree && w.Dungeon.IsFloor(p):
		hero.Position = p
	case n < 6 && isFree:
		w.Dungeon = Must(w.Dungeon.WithTerrain(oneOf(d, ".", "#", oneOf(d, symbols...)), p))
	case n == 6:
		w.Dungeon = Must(w.Dungeon.WithThinWalls(d.edges(w.Dungeon, 3)...))
	case n == 7:
		w.Dungeon = Must(w.Dungeon.WithoutThinWalls(keep(w.Dungeon.ThinWalls(), func(monster.Edge) bool { return d.oneIn(2) })...))
	case n == 8 && len(w.Monsters) > 0:
		m := oneOf(d, w.Monsters...)
		m.Kind, m.HP, m.Inactive = oneOf(d, w.Bestiary.Kinds()...).ID, 1+d.IntN(6), false
	case n == 9:
		kinds := w.Bestiary.Kinds()
		k := &kinds[d.IntN(len(kinds))]
		k.Movement, k.Faction, k.Tactics[0] = d.movement(), sometimes(d, 2, "heroes", "orcs"), d.tactic(1)
		w.Bestiary = Must(monster.NewBestiary(kinds...))
	case n == 10:
		w.Dungeon = Must(monster.NewDungeon(w.Dungeon.Floor(), d.config())) // perhaps on another grid
	default:
		hero.HP, hero.Initiative = d.IntN(7), d.IntN(4)-1
	}
}
