package release_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

func (s second) everyMeasure() { s.measure(s.randomDungeon(s.between(2, 24), s.between(1, 18))) }

func (s second) measure(d *monster.Dungeon) {
	s.session.measure(d)
	cfg := d.Config()
	s.say("rules", cfg.Grid, cfg.Sight, slices.Sorted(maps.Keys(cfg.Terrain)), "thin walls", d.ThinWalls())
	for range 8 {
		a, b, radius := s.anySquare(d), s.anySquare(d), pick(s, 0, 1, 2, 4, 7, 30)
		symbol, t := d.TerrainAt(a)
		x, y := d.XY(a)
		s.say("square", a, symbol, t.Name, t.Cost, t.Damage, t.Obstacle, t.Opaque, t.Wall, t.Landing, fmt.Sprintf("%.6f %.6f", x, y))
		s.say("  next to", d.Neighbors(a), "sees", b, d.Sees(a, b), "within", radius, d.Visible(a, radius))
	}
}

// everyTurn gives the first monsters of a world every sequence of answers, up to a limit.
func (s second) everyTurn() {
	w := s.randomWorld()
	for _, m := range w.Monsters[:min(len(w.Monsters), 6)] {
		queue := [][]monster.Choice{nil}
		for i := 0; i < min(len(queue), 24); i++ {
			answers := queue[i]
			s.say("turn", m.ID, answers)
			a, err := monster.PlanMonsterTurn(w, m.ID, answers...)
			s.sayAction(a, err)
			if a.Decision != nil {
				for _, c := range a.Decision.Options {
					queue = append(queue, append(slices.Clip(answers), c))
				}
				continue
			}
			a, err = monster.ExecuteMonsterTurn(s.dice, w, m.ID, answers...)
			s.sayAction(a, err)
			if i == len(queue)-1 {
				after := w.Clone()
				s.say("apply", cause(after.Apply(a)))
				s.sayFigures(after)
			}
		}
	}
	s.sayFigures(w)
	s.sayDice()
}

func (s second) everyQuery() { s.query(s.randomWorld()) }

func (s second) query(w *monster.World) {
	s.session.query(w)
	ids, taken := figures(w)
	for range 3 {
		id, moves := pick(s, ids...), pick(s, 0, 1, 2, 3, 5, 20)
		routes, err := w.Routes(id, moves)
		s.say("routes", id, moves, cause(err))
		for _, r := range routes {
			s.say("  route", r.To, r.Moves, r.Damage)
		}
		if len(routes) > 0 {
			path, err := w.Path(id, pick(s, routes...).To)
			s.say("path", path, cause(err), w.Dungeon.PathDamage(s.randomMovement(), path))
		}
	}
	floor, squares := w.Dungeon.Floor(), []monster.Position{pick(s, taken...)}
	for range min(len(floor), 30) {
		squares = append(squares, pick(s, floor...))
	}
	threats, err := w.Threats(pick(s, w.Heroes...).ID, squares)
	s.say("threats", cause(err))
	for _, t := range threats {
		s.say("  threat", t.Position, t.MonsterIDs, t.Damage)
	}
}

func (s second) plannerRounds() { s.playRounds(s.randomWorld()) }

func (s second) largeRounds() {
	w := s.largeWorld()
	s.playRounds(w)
	s.query(w)
	s.measure(w.Dungeon)
}

// crowdRounds has so many prey that a monster does not look at them all.
func (s second) crowdRounds() { s.playRounds(s.populate(s.randomDungeon(30, 24), 80, pick(s, 10, 80))) }

// archerRounds has many squares within reach of a hero, few of which see the hero.
func (s second) archerRounds() {
	w := s.populate(s.randomDungeon(60, 50), 2, 6)
	bow := s.randomAttack()
	w.Bestiary = Must(monster.NewBestiary(monster.Kind{ID: "archer", AC: 10, HP: 9, Tactics: []monster.Tactic{
		{Move: s.between(2, 6), Reach: s.between(12, 50), Keep: seldom(s, 2, 4, 10), Flank: s.oneIn(3), Sight: true, Attack: &bow},
	}}))
	for _, m := range w.Monsters {
		m.Kind = "archer"
	}
	s.playRounds(w)
}

// playRounds keeps one Planner through moves, deaths, spawns and edits. It refreshes
// the planner after every edit: without that, the release missed a new dungeon.
func (s second) playRounds(w *monster.World) {
	p := Must(monster.NewPlanner(w))
	for round := range 3 {
		for _, m := range slices.Clone(w.Monsters) {
			var answers []monster.Choice
			a, err := p.PlanMonsterTurn(m.ID)
			for s.sayAction(a, err); a.Decision != nil; s.sayAction(a, err) {
				answers = append(answers, pick(s, a.Decision.Options...))
				a, err = p.PlanMonsterTurn(m.ID, answers...)
			}
			a, err = p.ExecuteMonsterTurn(s.dice, m.ID, answers...)
			if s.sayAction(a, err); err == nil {
				s.say("apply", cause(p.Apply(a)), p.Monster(m.ID) != nil)
			}
			if s.oneIn(2 + len(w.Monsters)) {
				s.edit(w)
				changed, err := p.Refresh()
				s.say("refresh", changed, cause(err))
			}
		}
		kind, near := pick(s, s.kindIDs(w)...), s.anySquare(w.Dungeon)
		squares, err := p.SpawnPositionsFor(kind, near)
		s.say("spawn positions", kind, near, squares, cause(err))
		if len(squares) > 0 {
			s.say("add", cause(p.Add(Must(w.Bestiary.NewMonster(kind, fmt.Sprint("added", round), pick(s, squares...))))))
		}
	}
	s.sayFigures(w)
	s.sayDice()
}

func (s second) everyRoll() {
	var text strings.Builder
	for i := range s.between(1, 4) {
		if i > 0 || s.oneIn(5) {
			text.WriteString(pick(s, "+", "-", " + ", " - "))
		}
		sides := pick(s, 1, 2, 4, 6, 20, 100)
		text.WriteString(pick(s, fmt.Sprint(s.between(0, 9)), fmt.Sprint("D", sides), fmt.Sprintf("%dd%d", s.between(1, 8), sides)))
	}
	f := Must(rng.ParseFormula(text.String()))
	s.roll(f)
	for range 4 {
		a, ac := s.randomAttack(), s.between(0, 32)
		a.Dice = pick(s, a.Dice, f)
		hit, mean := a.Odds(ac)
		s.say("odds", ac, hit, mean)
		s.sayRoll(monster.ResolveAttack(s.dice, a, ac))
	}
	s.sayDice()
}

func (s second) roll(f rng.Formula) {
	lowest, chances := f.Chances()
	s.say("formula", f.String(), f.IsZero(), f.Mean(), lowest, chances, "rolls", f.Roll(s.dice), f.Roll(s.dice))
}
