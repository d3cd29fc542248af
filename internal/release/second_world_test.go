package release_test

import (
	"fmt"
	"slices"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

var legend = map[string]monster.Terrain{
	"~": {Name: "water", Cost: 2},
	"%": {Name: "bog", Cost: 5},
	"^": {Name: "trap", Damage: 1},
	"!": {Name: "lava", Cost: 2, Damage: 4},
	"o": {Name: "pit", Obstacle: true},
	"I": {Name: "pillar", Obstacle: true, Opaque: true},
	"*": {Name: "fog", Opaque: true},
	"+": {Name: "door", Wall: true},
	"L": {Landing: true},
}

var symbols = []string{"~", "%", "^", "!", "o", "I", "*", "+", "L"}

func (s second) randomWorld() *monster.World {
	width, height := s.between(3, 13), s.between(1, 10)
	return s.populate(s.randomDungeon(width, height), pick(s, 1, 2, 2, 3, 3, 4, 6), pick(s, 1, 2, 3, 4, 5, 6, 8, 14))
}

// largeWorld is of a size at which the quicker searches come into play.
func (s second) largeWorld() *monster.World {
	width, height := s.between(40, 140), s.between(30, 70)
	return s.populate(s.randomDungeon(width, height), pick(s, 1, 4, 12), pick(s, 5, 20, 40))
}

// randomDungeon has at least two floor squares, which need not be joined.
func (s second) randomDungeon(width, height int) *monster.Dungeon {
	var origin monster.Position
	if s.oneIn(2) {
		origin = monster.Position{X: s.between(-20, 9), Y: s.between(-20, 9)}
	}
	cfg := monster.DungeonConfig{
		TileSize:  pick(s, 0, 2, 3, 4, 5),
		Diagonals: pick(s, "", "", monster.DiagonalsNoCorners, monster.DiagonalsNone),
		Grid:      pick(s, "", "", "", monster.GridSquare, monster.GridOddQ, monster.GridEvenQ, monster.GridOddR, monster.GridEvenR),
		Sight:     pick(s, "", monster.SightCenters, monster.SightAnyPoint, monster.SightAnyPoint),
		Terrain:   map[string]monster.Terrain{},
	}
	var used []string
	for range pick(s, 0, 1, 2, 4, 9) {
		symbol := pick(s, symbols...)
		used, cfg.Terrain[symbol] = append(used, symbol), legend[symbol]
	}
	walls, rough := pick(s, 0, 5, 10, 20, 30), pick(s, 10, 25, 50)
	var floor []monster.Position
	laid := map[string][]monster.Position{}
	for i := range width * height {
		at := monster.Position{X: origin.X + i%width, Y: origin.Y + i/width}
		if i >= 2 && s.between(1, 100) <= walls {
			continue
		}
		floor = append(floor, at)
		if i >= 2 && len(used) > 0 && s.between(1, 100) <= rough {
			symbol := pick(s, used...)
			laid[symbol] = append(laid[symbol], at)
		}
	}
	d := Must(monster.NewDungeon(floor, cfg))
	for _, symbol := range used {
		d = Must(d.WithTerrain(symbol, laid[symbol]...))
	}
	var edges []monster.Edge
	for range len(floor) * pick(s, 0, 0, 1, 3) / 10 {
		edges = append(edges, s.edgeOf(pick(s, floor...)))
	}
	return Must(d.WithThinWalls(edges...))
}

// edgeOf returns a side that a square has on every grid.
func (s second) edgeOf(p monster.Position) monster.Edge {
	return monster.Edge{p, pick(s, monster.Position{X: p.X + 1, Y: p.Y}, monster.Position{X: p.X, Y: p.Y + 1})}
}

// populate makes up a valid world with at least one hero and one monster.
func (s second) populate(d *monster.Dungeon, heroes, monsters int) *monster.World {
	w := &monster.World{Dungeon: d}
	if !s.oneIn(10) {
		var kinds []monster.Kind
		for i := range s.between(1, 4) {
			kinds = append(kinds, s.randomKind(fmt.Sprintf("beast%d", i)))
		}
		w.Bestiary = Must(monster.NewBestiary(kinds...))
	}
	free := d.Floor()
	take := func() monster.Position {
		i := s.host.IntN(len(free))
		at := free[i]
		free = slices.Delete(free, i, i+1)
		return at
	}
	for i := range min(heroes, len(free)-1) {
		w.Heroes = append(w.Heroes, &monster.Hero{
			ID: fmt.Sprintf("hero%d", i), Name: pick(s, "", "Ash", "Zoë"), HP: pick(s, 0, 1, 3, 8, 8, 20, 20), MaxHP: 20,
			AC: s.between(8, 18), Position: take(), Movement: s.randomMovement(), Initiative: s.between(-1, 2),
		})
	}
	kinds := s.kindIDs(w)
	for i := range min(monsters, len(free)) {
		kind := pick(s, kinds...)
		m := Must(w.Bestiary.NewMonster(kind, fmt.Sprintf("%s-%d", kind, i+1), take()))
		m.HP, m.Inactive = s.between(1, m.HP), s.oneIn(15)
		m.ControllerID = pick(s, "", "", "gone", pick(s, w.Heroes...).ID)
		if s.oneIn(3) {
			m.Conditions = []string{pick(s, "dazed", "angry")}
		}
		w.Monsters = append(w.Monsters, m)
	}
	if *show >= 0 {
		s.say(JSON(w)) // for ParseWorld, and in no digest
	}
	return w
}

func (s second) randomMovement() monster.Movement {
	return pick(s, "", "", "", monster.Walk, monster.Fly, monster.Jump)
}

func (s second) randomKind(id string) monster.Kind {
	k := monster.Kind{
		ID: id, Name: pick(s, "", "Grey "+id), AC: s.between(8, 18), HP: s.between(1, 9), Count: pick(s, 0, 0, 2, 3),
		Movement: s.randomMovement(), Faction: pick(s, "", "", "", "wolves", monster.FactionHeroes),
	}
	for range pick(s, 1, 1, 2, 2, 3) {
		k.Tactics = append(k.Tactics, s.randomTactic())
	}
	return k
}

// seldom returns the zero value, or one time in n one of some others.
func seldom[V any](s second, n int, from ...V) (v V) {
	if s.oneIn(n) {
		return pick(s, from...)
	}
	return v
}

func (s second) randomTactic() monster.Tactic {
	within := pick(s, monster.Squares(s.between(1, 8)), monster.Squares(s.between(0, 30)), monster.Tiles(s.between(0, 2)))
	t := monster.Tactic{
		If: seldom(s, 8, "dazed", "angry"), HPAtMost: seldom(s, 8, 1, 2, 5),
		Targets: seldom(s, 3, monster.TargetHeroes, monster.TargetMonsters, monster.TargetFoes, monster.TargetAllies),
		Within:  seldom(s, 3, within), Sight: s.oneIn(3), Reach: seldom(s, 2, 1, 2, 3, 6), Event: seldom(s, 6, "heal", "summon"),
	}
	if !s.oneIn(6) {
		attack := s.randomAttack()
		t.Attack = &attack
	}
	switch s.between(1, 12) {
	case 1:
		t.Within, t.Area = within, t.Attack != nil
		return t
	case 2:
		return monster.Tactic{If: t.If, HPAtMost: t.HPAtMost, Event: "howl"}
	case 3, 4:
		t.Within, t.Keep = within, seldom(s, 6, 2, 3)
	case 5, 6:
		t.MoveTiles = s.between(1, 3)
	default:
		t.Move, t.Flank, t.Keep = pick(s, 1, 2, 3, 4, 4, 6, 8, 50), s.oneIn(3), seldom(s, 3, 1, 2, 3, 4, 99)
	}
	for range pick(s, 0, 0, 0, 1, 1, 2) {
		t.Prefer = append(t.Prefer, pick(s, monster.PreferClosest, monster.PreferFarthest, monster.PreferEasiest,
			monster.PreferWeakest, monster.PreferStrongest, monster.PreferInitiative))
	}
	t.ExtraTargets = seldom(s, 4, 1, 1, 2, 99)
	t.Shape = seldom(s, 4, [][]string{{"@xx"}, {"@x", ".x"}, {"..x", "@xx", "..x"}, {"x@x"}, {"@.x"}, {"xx"}, {"xx", "xx"}, {"x.x", ".x"}}...)
	if len(t.Shape) > 0 && t.Shape[0][0] == '@' && t.ExtraTargets == 0 && s.oneIn(2) {
		t.Within = monster.Range{} // the shape is its reach
	}
	return t
}

func (s second) randomAttack() monster.Attack {
	a := monster.Attack{
		Name: pick(s, "", "Bite", "Bow"), Bonus: s.between(-2, 11), Damage: s.between(0, 3),
		MissDamage: seldom(s, 4, 1, 2), Condition: seldom(s, 3, "dazed", "angry"), NoRoll: s.oneIn(6),
	}
	if s.oneIn(2) {
		a.Dice = Must(rng.ParseFormula(pick(s, "d4", "2d6+1", "d6-3", "d8-d4", "2", "3d3")))
	}
	return a
}

// edit changes a world as a host does between calls, and leaves it valid.
func (s second) edit(w *monster.World) {
	ids, taken := figures(w)
	id, hero, at := pick(s, ids...), pick(s, w.Heroes...), s.anySquare(w.Dungeon)
	d, m, free := w.Dungeon, w.Monster(id), !slices.Contains(taken, at)
	switch n := s.between(1, 10); {
	case n <= 2 && free && d.IsFloor(at):
		hero.Position = at
	case n == 3:
		s.say("damage", id, cause(w.Damage(id, s.between(0, 9))))
	case n == 4:
		hero.HP, hero.Movement, hero.Initiative = hero.MaxHP, s.randomMovement(), s.between(-1, 2)
	case n == 5 && m != nil:
		m.Inactive, m.Conditions = s.oneIn(3), seldom(s, 2, []string{"angry"}, []string{"angry", "dazed"})
	case n == 6 && m != nil && free && d.IsFloor(at):
		m.Position = at
	case n == 7 && free:
		w.Dungeon = Must(d.WithTerrain(pick(s, ".", "#"), at))
	case n == 8 && free:
		symbol := pick(s, symbols...)
		if _, known := d.Config().Terrain[symbol]; known {
			w.Dungeon = Must(d.WithTerrain(symbol, at))
		}
	case n == 9:
		w.Dungeon = Must(d.WithThinWalls(s.edgeOf(pick(s, taken...))))
	case n == 10 && len(d.ThinWalls()) > 0:
		w.Dungeon = Must(d.WithoutThinWalls(pick(s, d.ThinWalls()...)))
	}
	s.say("edited")
	s.sayFigures(w)
}
