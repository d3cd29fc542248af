package monster_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// checkBodies checks that each figure fits where it is, and has its squares to itself.
func (r referee) checkBodies() {
	o, holder := r.obvious(), map[position]string{}
	for _, f := range o.figures {
		Equal(r, f.body() != nil, true)
		Equal(r, fmt.Sprint(r.Body(f.id)), fmt.Sprint(o.positions(slices.Sorted(slices.Values(f.body())))))
		for _, p := range r.Body(f.id) {
			Equal(r, holder[p], "")
			holder[p] = f.id
		}
	}
	for _, p := range box(oneOf(r.dealer, o.floor...), 1) {
		Equal(r, r.FigureAt(p), holder[p])
	}
}

// playAtRandom plays a whole turn with random answers, and checks each step and push of it.
func (r referee) playAtRandom(m *monster.Monster) {
	next := func(answers []monster.Choice) (monster.Action, error) {
		return r.planner.ExecuteMonsterTurn(r.Rand, m.ID, answers...)
	}
	for more := true; more && m.HP > 0; {
		a := Must(next(nil))
		for answers := []monster.Choice(nil); a.Decision != nil; a = Must(next(answers)) {
			answers = append(answers, oneOf(r.dealer, a.Decision.Options...))
		}
		turn := r.obvious().noTurn(m)
		Equal(r, turn.outcomeOf(a).Cost != noRoute, true)
		r.checkApply(turn, a, r.World)
		r.checkBodies()
		more, next = a.More, func(answers []monster.Choice) (monster.Action, error) {
			return r.planner.ContinueMonsterTurn(r.Rand, a, answers...)
		}
	}
}

func TestBodiesNeverOverlapOrCrossAWall(t *testing.T) {
	checkRarely(t, 10, func(t *rapid.T, d dealer) {
		r := newReferee(t, d, d.world(d.cave(10+d.IntN(10)), d.richBestiary(1), 12))
		r.Effects = richEffects
		for range 30 {
			for _, h := range r.Heroes {
				h.HP, h.Conditions = h.MaxHP, nil
			}
			for _, m := range r.Monsters {
				m.Goal, m.Conditions = d.goal(r.World), nil
			}
			d.richEdit(r.World)
			if Must(r.planner.Refresh()); len(r.Monsters) < 8 {
				r.spawn()
			}
			for _, m := range slices.Clone(r.Monsters) {
				r.playAtRandom(m)
			}
		}
	})
}

func TestAMonsterThatFleesOrFollowsAGoalNeverPaces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		for range 10 {
			tactic := oneOf(d,
				monster.Tactic{Targets: monster.TargetGoal, Flank: d.oneIn(2)},
				monster.Tactic{Flee: oneOf(d, 1+d.IntN(12), 999), Within: sometimes(d, 3, monster.Squares(5)), Sight: d.oneIn(2)})
			tactic.Move = 1 + d.IntN(5)
			small := monster.Kind{ID: "small", HP: 9999, Movement: d.movement(), Tactics: []monster.Tactic{tactic}}
			big := small
			big.ID, big.Size = "big", 2+d.IntN(2)
			w := d.world(oneOf(d, d.dungeon, d.cave, d.maze)(16), Must(monster.NewBestiary(small, big)), 2+d.IntN(12))
			if len(w.Monsters) > 0 {
				w.Monsters[0].Goal = d.goal(w)
				checkNeverPaces(t, d, w)
			}
		}
	})
}

// A host may shut a door or raise a wall anywhere, even across a body.
func TestWallsRoundABigMonsterGiveAnErrorOrASaneTurn(t *testing.T) {
	checkRarely(t, 3, func(t *rapid.T, d dealer) {
		r := newReferee(t, d, d.world(d.cave(12), d.richBestiary(1), 6))
		for range 8 {
			if len(r.Monsters) == 0 {
				return
			}
			m, open := oneOf(d, r.Monsters...), r.Dungeon
			Must(r.planner.PlanMonsterTurn(m.ID)) // so that it has searches to forget
			body := r.Body(m.ID)
			round := slices.Concat(each(body, open.Neighbors)...)
			switch d.IntN(3) {
			case 0:
				r.Dungeon = Must(open.WithTerrain("#", keep(round, func(p position) bool { return r.FigureAt(p) == "" })...))
			case 1:
				r.Dungeon = Must(open.WithTerrain("+", keep(round, func(p position) bool { return d.oneIn(20) && r.Hero(r.FigureAt(p)) == nil })...))
			default:
				r.Dungeon = Must(open.WithThinWalls(d.edges(open, 20)...))
			}
			o := newObviousMap(r.Dungeon)
			misfits := keep(r.Monsters, func(m *monster.Monster) bool {
				kind, _ := r.Bestiary.Kind(m.Kind)
				return !o.fits(o.cover(m.Position, max(kind.Size, 1)))
			})
			if misfits == nil {
				r.play(m, 3)
				continue
			}
			for _, err := range []error{
				r.Validate(), Err(r.planner.PlanMonsterTurn(m.ID)), Err(r.planner.Refresh()), Err(r.Routes(m.ID, 3)),
				Err(r.Threats(r.Heroes[0].ID, nil)), r.planner.Apply(monster.Action{MonsterID: m.ID}),
			} {
				Refused(t, err, monster.ErrInvalidWorld, misfits[0].ID)
			}
			r.Dungeon = open
			r.play(m, 3)
		}
	})
}
