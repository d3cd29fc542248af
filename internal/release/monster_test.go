package release_test

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/monster"
)

// everyTurn gives the first monsters of a world every sequence of answers.
func everyTurn(s *session) {
	w := s.randomWorld()
	for _, m := range w.Monsters[:min(len(w.Monsters), 8)] {
		s.everyAnswer(w, m.ID, nil)
	}
	s.sayFigures(w)
	s.sayDice()
}

func (s *session) everyAnswer(w *monster.World, id string, answers []monster.Choice) {
	s.say("turn", id, answers)
	a, err := monster.ExecuteMonsterTurn(s.dice, w, id, answers...)
	s.sayAction(a, err)
	if a.Decision != nil {
		for _, c := range a.Decision.Options {
			s.everyAnswer(w, id, append(slices.Clip(answers), c))
		}
	}
	if s.oneIn(4) {
		guess := monster.Choice{TargetID: pick(s, "", "", "hero0", "nobody"), Position: s.anySquare(w.Dungeon)}
		s.say("guess", guess)
		s.sayAction(monster.ExecuteMonsterTurn(s.dice, w, id, append(slices.Clip(answers), guess)...))
	}
}

func everyQuery(s *session) { s.query(s.randomWorld()) }

func (s *session) query(w *monster.World) {
	s.measure(w.Dungeon)
	ids, taken := figures(w)
	for range 4 {
		id, steps, to := pick(s, append(ids, "nobody")...), pick(s, 0, 1, 2, 3, 5, 20), s.anySquare(w.Dungeon)
		squares, err := w.Reachable(id, steps)
		s.say("reachable", id, steps, squares, cause(err))
		path, err := w.Path(id, to)
		s.say("path", id, to, path, cause(err))

		near := pick(s, to, pick(s, taken...))
		squares, err = w.SpawnPositions(near)
		s.say("spawn positions", near, squares, cause(err))

		closest, distance, err := monster.FindClosestHeroes(w, id)
		s.say("closest", id, closest, distance, cause(err))
		adjacent, err := monster.FindAdjacentHeroes(w, id)
		s.say("adjacent heroes", id, adjacent, cause(err))
	}
	s.sayRoll(monster.ResolveAttack(s.dice, monster.Attack{Bonus: s.between(-5, 9), Damage: 2, MissDamage: 1, Condition: "dazed"}, s.between(5, 25)))

	// A host may hand Apply any path, so these stagger into walls and figures too.
	for _, m := range w.Monsters[:min(len(w.Monsters), 4)] {
		a, at := monster.Action{Type: monster.ActionMove, MonsterID: m.ID}, m.Position
		for range s.between(1, 3) {
			at = monster.Position{X: at.X + s.between(-1, 1), Y: at.Y + s.between(-1, 1)}
			a.Path = append(a.Path, at)
		}
		s.say("apply", m.ID, a.Path, cause(w.Apply(a)))
	}
	s.sayFigures(w)
}

func (s *session) measure(d *monster.Dungeon) {
	low, high := d.Bounds()
	s.say("dungeon", low, high, d.Config().TileSize, d.Config().Diagonals, d.Floor())
	for range 8 {
		a, b := s.anySquare(d), s.anySquare(d)
		steps, walks := d.Distance(a, b)
		tiles, joined := d.TileDistance(a, b)
		col, row := d.TileOf(a)
		var adjacent []monster.Position
		for i := range 9 {
			if p := (monster.Position{X: a.X + i%3 - 1, Y: a.Y + i/3 - 1}); d.Adjacent(a, p) {
				adjacent = append(adjacent, p)
			}
		}
		s.say("from", a, d.IsFloor(a), "tile", col, row, "next to", adjacent, "to", b, d.Adjacent(a, b), "steps", steps, walks, "tiles", tiles, joined)
	}
}

// plannerRounds keeps one Planner through moves, deaths, spawns and edits, any of
// which can outdate the searches that it holds.
func plannerRounds(s *session) { s.playRounds(s.randomWorld()) }

func (s *session) playRounds(w *monster.World) {
	p, err := monster.NewPlanner(w)
	s.say("planner", cause(err))
	for round := range 3 {
		for _, m := range slices.Clone(w.Monsters) {
			a, err := p.ExecuteMonsterTurn(s.dice, m.ID)
			for answers := []monster.Choice(nil); a.Decision != nil; {
				s.sayAction(a, err)
				answers = append(answers, pick(s, a.Decision.Options...))
				a, err = p.ExecuteMonsterTurn(s.dice, m.ID, answers...)
			}
			if s.sayAction(a, err); err == nil {
				s.say("apply", cause(p.Apply(a)), p.Monster(a.TargetID) != nil, p.Hero(a.TargetID) != nil)
			}
			if s.oneIn(8) {
				s.edit(w)
				changed, err := p.Refresh()
				s.say("refresh", changed, cause(err))
			}
		}
		near := s.anySquare(w.Dungeon)
		squares, err := p.SpawnPositions(near)
		s.say("spawn positions", near, squares, cause(err))
		added := &monster.Monster{ID: fmt.Sprint("added", round), Kind: pick(s, s.kindIDs(w)...), HP: 1, Position: pick(s, append(squares, near)...)}
		s.say("add", cause(p.Add(added)))
	}
	s.sayFigures(w)
	s.sayDice()
}
