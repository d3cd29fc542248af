package release_test

import (
	"fmt"
	"slices"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// randomWorld makes up a valid world with at least one hero, and prints it in the
// form that ParseWorld reads.
func (s *session) randomWorld() *monster.World {
	w := &monster.World{Dungeon: s.randomDungeon()}
	if !s.oneIn(3) {
		var kinds []monster.Kind
		for i := range s.between(1, 4) {
			kinds = append(kinds, s.randomKind(fmt.Sprintf("beast%d", i)))
		}
		w.Bestiary = Must(monster.NewBestiary(kinds...))
	}
	free := w.Dungeon.Floor()
	take := func() monster.Position {
		i := s.host.IntN(len(free))
		at := free[i]
		free = slices.Delete(free, i, i+1)
		return at
	}
	for i := range min(pick(s, 1, 2, 2, 3, 3, 4, 5, 10), len(free)-1) {
		h := &monster.Hero{ID: fmt.Sprintf("hero%d", i), Name: pick(s, "", "Ash", "Zoë"), MaxHP: 12, AC: s.between(8, 18), Position: take()}
		if !s.oneIn(5) {
			h.HP = s.between(1, 12)
		}
		if s.oneIn(6) {
			h.Conditions = []string{"dazed"}
		}
		w.Heroes = append(w.Heroes, h)
	}
	kinds := s.kindIDs(w)
	for i := range min(pick(s, 1, 2, 3, 4, 5, 6, 8, 12, 30), len(free)) {
		kind := pick(s, kinds...)
		m := Must(w.Bestiary.NewMonster(kind, fmt.Sprintf("%s-%d", kind, i+1), take()))
		m.ControllerID = pick(s, "", "gone", pick(s, w.Heroes...).ID, pick(s, w.Heroes...).ID)
		m.Inactive = s.oneIn(10)
		w.Monsters = append(w.Monsters, m)
	}
	s.say(JSON(w))
	return w
}

func (s *session) kindIDs(w *monster.World) []string {
	if w.Bestiary == nil {
		return []string{"kobold", "snake", "cultist", "cave-bear", "gibbering-mouther", "legion-devil"}
	}
	var ids []string
	for _, k := range w.Bestiary.Kinds() {
		ids = append(ids, k.ID)
	}
	return ids
}

// randomDungeon has at least two floor squares, which need not be joined.
func (s *session) randomDungeon() *monster.Dungeon {
	width, height := s.between(2, 13), s.between(1, 10)
	switch s.between(1, 40) {
	case 1:
		width, height = s.between(20, 40), s.between(15, 30)
	case 2:
		width, height = s.between(60, 135), s.between(1, 4)
	case 3:
		width, height = s.between(2, 4), s.between(60, 135)
	}
	var origin monster.Position
	if s.oneIn(2) {
		origin = monster.Position{X: s.between(-20, 9), Y: s.between(-20, 9)}
	}
	walls, split := pick(s, 0, 10, 20, 30, 45), -1
	if s.oneIn(6) {
		split = s.host.IntN(width)
	}
	var floor []monster.Position
	for y := range height {
		for x := range width {
			if len(floor) < 2 || x != split && s.host.IntN(100) >= walls {
				floor = append(floor, monster.Position{X: origin.X + x, Y: origin.Y + y})
			}
		}
	}
	return Must(monster.NewDungeon(floor, monster.DungeonConfig{
		TileSize:  pick(s, 0, 1, 2, 3, 4, 5, 8),
		Diagonals: pick(s, "", monster.DiagonalsNoSqueeze, monster.DiagonalsNoCorners, monster.DiagonalsNone),
	}))
}

func (s *session) randomKind(id string) monster.Kind {
	k := monster.Kind{ID: id, Name: pick(s, "", "Grey "+id), AC: s.between(8, 18), HP: s.between(1, 4), Count: pick(s, 0, 0, 1, 2, 4)}
	for range pick(s, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4) {
		k.Tactics = append(k.Tactics, s.randomTactic())
	}
	return k
}

func (s *session) randomTactic() monster.Tactic {
	t := monster.Tactic{
		Targets: pick(s, "", "", monster.TargetHeroes, monster.TargetMonsters),
		Within:  pick(s, monster.Squares(s.between(0, 7)), monster.Tiles(s.between(0, 3))),
		Move:    pick(s, 0, 0, 0, 1, 2, 3, 4, 8, 50),
		Reach:   pick(s, 0, 0, 1, 2, 3, 6),
	}
	if !s.oneIn(4) {
		t.Attack = &monster.Attack{
			Name: pick(s, "", "Bite"), Bonus: s.between(-2, 11), Damage: s.between(0, 3),
			MissDamage: pick(s, 0, 0, 1), Condition: pick(s, "", "", "dazed", "slowed"),
		}
		t.Area = t.Move == 0 && s.oneIn(2)
	}
	if (t.Move > 0 || t.Attack == nil) && s.oneIn(2) {
		t.Within = monster.Range{}
	}
	return t
}

// anySquare is floor, wall or just outside the dungeon.
func (s *session) anySquare(d *monster.Dungeon) monster.Position {
	if !s.oneIn(5) {
		return pick(s, d.Floor()...)
	}
	low, high := d.Bounds()
	return monster.Position{X: s.between(low.X-1, high.X+1), Y: s.between(low.Y-1, high.Y+1)}
}

func figures(w *monster.World) (ids []string, squares []monster.Position) {
	for _, h := range w.Heroes {
		ids, squares = append(ids, h.ID), append(squares, h.Position)
	}
	for _, m := range w.Monsters {
		ids, squares = append(ids, m.ID), append(squares, m.Position)
	}
	return ids, squares
}

// edit changes a world as a host does between calls, and leaves it valid.
func (s *session) edit(w *monster.World) {
	ids, taken := figures(w)
	id, hero, at := pick(s, ids...), pick(s, w.Heroes...), s.anySquare(w.Dungeon)
	free := !slices.Contains(taken, at)
	switch m := w.Monster(id); s.between(1, 8) {
	case 1, 2:
		if free && w.Dungeon.IsFloor(at) {
			hero.Position = at
		}
	case 3:
		s.say("damage", id, cause(w.Damage(id, s.between(-1, 12))))
	case 4:
		hero.HP = hero.MaxHP
	case 5:
		if m != nil {
			m.Inactive = !m.Inactive
		}
	case 6:
		if m != nil && free && w.Dungeon.IsFloor(at) {
			m.Position = at
		}
	case 7:
		floor := w.Dungeon.Floor()
		if i := slices.Index(floor, at); i < 0 {
			floor = append(floor, at)
		} else if free {
			floor = slices.Delete(floor, i, i+1)
		}
		w.Dungeon = Must(monster.NewDungeon(floor, w.Dungeon.Config()))
		s.say("square", at, w.Dungeon.IsFloor(at))
	case 8:
		if len(w.Heroes) > 1 {
			w.Heroes = slices.DeleteFunc(slices.Clone(w.Heroes), func(h *monster.Hero) bool { return h == hero })
		}
	}
	s.say("edited")
	s.sayFigures(w)
}
