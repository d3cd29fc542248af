package monster_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

var (
	meleeLegend = map[string]monster.Terrain{
		"~": {Cost: 2}, "^": {Damage: 2}, "%": {Obstacle: true}, "*": {Opaque: true, Condition: "hidden"}, "=": {Condition: "cover"},
	}
	meleeEffects = map[string]monster.Effect{
		"hidden": {Hidden: true}, "stunned": {Stunned: true}, "slowed": {Move: -2}, "cover": {AC: 2, Soak: 1},
		"prone": {Exposed: 1, Advantage: -1}, "elite": {Bonus: 2, Damage: 1},
	}
)

// inEveryMelee checks a property of a crowded world on each grid, under each rule for diagonals.
func inEveryMelee(t *testing.T, property func(*rapid.T, dealer, *monster.World)) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		for _, cfg := range layouts {
			property(t, d, d.melee(cfg))
		}
	})
}

// melee returns a small world that is crowded with figures of every side and of sizes 1 to 4.
// It has at least one hero.
func (d dealer) melee(cfg monster.DungeonConfig) *monster.World {
	cfg.Terrain, cfg.TileSize, cfg.Sight = meleeLegend, 2+d.IntN(3), oneOf(d, monster.SightCenters, monster.SightAnyPoint)
	middle, walls := at(d.IntN(9)-6, d.IntN(9)-6), oneOf(d, 40, 10, 4)
	floor := keep(box(middle, 3+d.IntN(2)), func(p position) bool { return p == middle || !d.oneIn(walls) })
	dungeon := Must(monster.NewDungeon(floor, cfg))
	for _, symbol := range []string{"~", "^", "^", "%", "*", "="} {
		dungeon = Must(dungeon.WithTerrain(symbol, keep(floor, func(position) bool { return d.oneIn(18) })...))
	}
	var kinds []monster.Kind
	for i := range 5 {
		kinds = append(kinds, monster.Kind{
			ID: fmt.Sprint("kind-", i), AC: 8 + d.IntN(8), HP: 6, Size: sometimes(d, 2, 2, 2, 3, 4), Movement: d.movement(),
			Faction: sometimes(d, 2, "heroes", "orcs"), Saves: map[string]int{"dex": d.IntN(5)},
		})
	}
	w := &monster.World{
		Dungeon:  Must(dungeon.WithThinWalls(d.edges(dungeon, oneOf(d, 0, 0, 6))...)),
		Bestiary: Must(monster.NewBestiary(kinds...)), Effects: meleeEffects,
	}
	for i := range 4 + d.IntN(10) {
		before, square := *w, oneOf(d, floor...)
		conditions := keep([]string{"hidden", "slowed", "prone", "elite"}, func(string) bool { return d.oneIn(6) })
		if d.oneIn(20) {
			conditions = append(conditions, "stunned")
		}
		if i == 0 || d.oneIn(3) {
			w.Heroes = append(w.Heroes, &monster.Hero{
				ID: fmt.Sprint("hero-", i), HP: d.IntN(7), MaxHP: 6, AC: 12, Position: square, Conditions: conditions,
				Movement: d.movement(), Absent: d.oneIn(15), Saves: map[string]int{"dex": d.IntN(5)},
			})
		} else {
			w.Monsters = append(w.Monsters, &monster.Monster{
				ID: fmt.Sprint("monster-", i), Kind: oneOf(d, kinds...).ID, HP: 1 + d.IntN(6), Position: square, Conditions: conditions, Inactive: d.oneIn(20),
			})
		}
		if w.Validate() != nil { // it does not fit there
			*w = before
		}
	}
	return w
}

// meleeTactic returns a valid tactic that attacks.
func (d dealer) meleeTactic() monster.Tactic {
	t := monster.Tactic{
		Targets: sometimes[monster.Targets](d, 3, "heroes", "monsters", "foes", "allies", "party"),
		Sight:   d.oneIn(2), FriendlyFire: d.oneIn(2), Attack: &monster.Attack{Damage: 1},
	}
	switch d.IntN(6) {
	case 0:
		t.MoveTiles, t.Reach = 1, d.IntN(4)
	case 1, 2:
		t.Move, t.Reach, t.Keep, t.Flank = 1+d.IntN(4), d.IntN(4), sometimes(d, 4, 2, 3), d.oneIn(2)
	default:
		t.Within = oneOf(d, monster.Squares(d.IntN(5)), monster.Squares(2), monster.Tiles(d.IntN(2)))
		if t.Area = d.oneIn(5); t.Area {
			return t
		}
	}
	t.ExtraTargets = sometimes(d, 5, 1, 2)
	t.Shape = oneOf(d, nil, []string{fmt.Sprint(oneOf(d, "line ", "cone ", "burst "), 1+d.IntN(4))}, oneOf(d, meleeShapes...))
	t.FriendlyFire = t.FriendlyFire && t.Shape != nil
	return t
}

var meleeShapes = [][]string{{"x"}, {"xx"}, {"x.x"}, {"xx", "x."}, {"xxx", "..x"}, {"@x"}, {"@.x"}, {"@xx", "..x"}, {".x", "@x", ".x"}, {"x@x"}}

// A fighter is a hero or a monster, as the host can read it.
type fighter struct {
	id, faction              string
	at                       position
	body                     []position
	hp, size                 int
	isHero, absent, inactive bool
	effect                   monster.Effect
}

func (f fighter) stands() bool   { return f.hp > 0 && !f.absent }
func (f fighter) canAct() bool   { return f.stands() && !f.inactive && !f.effect.Stunned }
func fighterID(f fighter) string { return f.id }

// fightersOf returns the figures in the world's order.
func fightersOf(w *monster.World) (all []fighter) {
	for _, h := range w.Heroes {
		all = append(all, fighter{id: h.ID, faction: monster.FactionHeroes, at: h.Position, hp: h.HP, size: 1, isHero: true, absent: h.Absent})
	}
	for _, m := range w.Monsters {
		k, _ := w.Bestiary.Kind(m.Kind)
		all = append(all, fighter{id: m.ID, faction: k.Faction, at: m.Position, hp: m.HP, size: max(k.Size, 1), inactive: m.Inactive})
	}
	for i, f := range all {
		all[i].body, all[i].effect = w.Body(f.id), Must(w.EffectOn(f.id))
	}
	return all
}

func inReadingOrder(a, b position) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }

// bodyByTheBook returns the squares of a body, by Y and then X.
func bodyByTheBook(d *monster.Dungeon, p position, size int) []position {
	o, core := obviousMap{DungeonConfig: d.Config()}, []position{p}
	if !isHex(o.Grid) {
		return keep(box(p, size-1), func(q position) bool { return q.X >= p.X && q.Y >= p.Y })
	}
	if size%2 == 0 { // the neighbours to the lower right, and below or to the right
		x, y := d.XY(p)
		core = keep(box(p, 1), func(q position) bool {
			qx, qy := d.XY(q)
			return o.openSteps(p, q) <= 1 && qx > x-0.1 && qy > y-0.1
		})
	}
	return keep(box(p, size), func(q position) bool {
		return slices.ContainsFunc(core, func(c position) bool { return o.openSteps(c, q) <= (size-1)/2 })
	})
}

func TestBodyAndFigureAtMatchTheRules(t *testing.T) {
	inEveryMelee(t, func(t *rapid.T, _ dealer, w *monster.World) {
		covers := map[position]string{}
		for _, f := range fightersOf(w) {
			want := keep(bodyByTheBook(w.Dungeon, f.at, f.size), func(position) bool { return !f.absent })
			Equal(t, fmt.Sprint(f.body), fmt.Sprint(want))
			for _, p := range want {
				covers[p] = f.id
			}
		}
		for _, p := range box(w.Heroes[0].Position, 9) {
			Equal(t, w.FigureAt(p), covers[p])
		}
	})
}

func TestABodyOfEachSize(t *testing.T) {
	for _, cfg := range layouts {
		for i, hexes := range [monster.MaxSize]int{1, 3, 7, 12, 19, 27, 37, 48} {
			size := i + 1
			for _, p := range box(at(-1, 0), 1) {
				w := &monster.World{
					Dungeon: dungeon(".", cfg), Bestiary: Must(monster.NewBestiary(monster.Kind{ID: "giant", HP: 1, Size: size})),
					Monsters: []*monster.Monster{{ID: "G", Kind: "giant", HP: 1, Position: p}},
				}
				Equal(t, fmt.Sprint(w.Body("G")), fmt.Sprint(bodyByTheBook(w.Dungeon, p, size)))
				Equal(t, len(w.Body("G")), map[bool]int{true: hexes, false: size * size}[isHex(cfg.Grid)])
			}
		}
	}
}
