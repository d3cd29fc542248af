package monster_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// A referee plays a world with the obvious rules, one-off calls and one planner.
type referee struct {
	T
	dealer
	*monster.World
	planner *monster.Planner
	maps    map[*monster.Dungeon]*obviousMap
}

func newReferee(t T, d dealer, w *monster.World) referee {
	return referee{t, d, w, Must(monster.NewPlanner(w)), map[*monster.Dungeon]*obviousMap{}}
}

func (r referee) obvious() *obviousWorld {
	if r.maps[r.Dungeon] == nil {
		r.maps[r.Dungeon] = newObviousMap(r.Dungeon)
	}
	return r.maps[r.Dungeon].with(r.World)
}

// outcomeOf sums up an action, with the cost of its path by the obvious rules.
func (t obviousTurn) outcomeOf(a monster.Action) outcome {
	if d := a.Decision; d != nil {
		return outcome{Asks: d.Type, Context: d.Context, Options: d.Options, Tactic: a.Tactic, TargetID: d.TargetID}
	}
	out := outcome{Tactic: a.Tactic, TargetID: a.TargetID, Event: a.Event, End: t.floor[t.me.square]}
	if len(a.Path) > 0 {
		_, out.Cost = t.mover(t.figure(a.TargetID)).follow(t.me.square, a.Path)
		out.End = a.Path[len(a.Path)-1]
	}
	out.Victims = each(a.Attacks, func(r monster.AttackResult) string { return r.TargetID })
	return out
}

// play checks every sequence of answers for a monster until it has seen so many
// endings, and one from then on. It applies one of the endings.
func (r referee) play(m *monster.Monster, most int) {
	turn := r.obvious().turn(m)
	var endings []monster.Action
	var try func(picks []int, answers []monster.Choice)
	try = func(picks []int, answers []monster.Choice) {
		a := Must(r.planner.ExecuteMonsterTurn(r.Rand.Clone(), m.ID, answers...))
		once := Must(monster.ExecuteMonsterTurn(r.Rand.Clone(), r.World, m.ID, answers...))
		if want, got := turn.after(picks), turn.outcomeOf(a); fmt.Sprint(want) != fmt.Sprint(got) || JSON(once) != JSON(a) {
			r.Fatalf("%s on %v, moving by %q, after %v\ntactic %s\nwant %+v\ngot  %+v\nwithout a planner: %s\nworld: %s",
				m.ID, m.Position, turn.me.movement, answers, JSON(turn.Tactic), want, got, cmp.Diff(a, once), JSON(r.World))
		}
		r.checkPlan(a, Must(r.planner.PlanMonsterTurn(m.ID, answers...)))
		if a.Decision == nil {
			r.checkApply(a, turn.outcomeOf(a))
			endings = append(endings, a)
			return
		}
		options, first := a.Decision.Options, r.IntN(len(a.Decision.Options))
		for n := 0; n == 0 || n < len(options) && len(endings) < most; n++ {
			i := (first + n) % len(options)
			try(append(picks, i), append(answers, options[i]))
		}
	}
	try(nil, nil)
	OK(r, r.planner.Apply(oneOf(r.dealer, endings...)))
}

// checkPlan checks that a plan is the action without its rolls.
func (r referee) checkPlan(a, plan monster.Action) {
	a.Attacks = each(a.Attacks, func(r monster.AttackResult) monster.AttackResult { return monster.AttackResult{TargetID: r.TargetID} })
	Equal(r, JSON(plan), JSON(a))
}

// checkApply checks that an action moves its monster and deals it the hazards.
func (r referee) checkApply(a monster.Action, out outcome) {
	w := r.World.Clone()
	m := w.Monster(a.MonsterID)
	hp := max(m.HP-out.Cost.Damage, 0)
	OK(r, w.Apply(a))
	OK(r, w.Validate())
	Equal(r, fmt.Sprint(m.Position, m.HP, w.Monster(m.ID) != nil), fmt.Sprint(out.End, hp, hp > 0))
}

// round plays up to so many monsters, with an edit now and then.
func (r referee) round(monsters, endings, editOneIn int) {
	for _, m := range slices.Clone(r.Monsters[:min(monsters, len(r.Monsters))]) {
		if m.HP > 0 {
			r.play(m, endings)
		}
		if r.oneIn(editOneIn) {
			r.edit(r.World)
			Must(r.planner.Refresh())
		}
		if r.oneIn(2 * editOneIn) {
			r.spawn()
		}
	}
}

// spawn adds a monster through the planner, if there is room.
func (r referee) spawn() {
	kind, near := oneOf(r.dealer, r.Bestiary.Kinds()...), oneOf(r.dealer, r.Heroes...).Position
	o, squares := r.obvious(), Must(r.planner.SpawnPositionsFor(kind.ID, near))
	Equal(r, fmt.Sprint(squares), fmt.Sprint(o.spawns(o.number[near], kind.Movement)))
	if len(squares) > 0 {
		OK(r, r.planner.Add(Must(r.Bestiary.NewMonster(kind.ID, fmt.Sprint("spawn-", r.IntN(far)), oneOf(r.dealer, squares...)))))
	}
}

// checkRarely is rapid.Check for a slow property, which gets one in n of the runs.
func checkRarely(t *testing.T, n int, property func(*rapid.T, dealer)) {
	rapid.Check(t, func(t *rapid.T) {
		if d := drawDealer(t); d.oneIn(n) {
			property(t, d)
		}
	})
}

func TestTurnsMatchTheObviousRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		for range 3 {
			r := newReferee(t, d, d.smallWorld())
			for range 3 {
				r.round(far, 30, 3)
			}
		}
	})
}

// Only large worlds reach the long searches, and fill the planner's caches.
func TestTurnsInLargeWorldsMatchTheObviousRules(t *testing.T) {
	checkRarely(t, 5, func(t *rapid.T, d dealer) {
		dungeon := oneOf(d, d.cave, d.maze)(40 + d.IntN(30))
		r := newReferee(t, d, d.world(dungeon, d.bestiary(6), oneOf(d, 5, 12, 30)))
		for range 3 {
			r.round(10, 3, 10)
		}
	})
}

// A crowd has more prey than a turn lists, and more than a planner keeps searches for.
func TestTurnsInACrowdMatchTheObviousRules(t *testing.T) {
	checkRarely(t, 10, func(t *rapid.T, d dealer) {
		kinds := d.bestiary(1).Kinds()
		for _, k := range kinds {
			for i := range k.Tactics {
				k.Tactics[i].ExtraTargets = min(k.Tactics[i].ExtraTargets, 1) // or the sets are too many to list
			}
		}
		dungeon := oneOf(d, d.cave, d.maze)(24 + d.IntN(20))
		newReferee(t, d, d.world(dungeon, Must(monster.NewBestiary(kinds...)), 180)).round(15, 3, 10)
	})
}

// checkDistances compares some of the distances from one square.
func checkDistances(t T, d *monster.Dungeon, o *obviousMap, from int, to []int) {
	known := func(n int) int { return orNone(n, n < far) }
	Equal(t, fmt.Sprint(d.Neighbors(o.floor[from])), fmt.Sprint(each(o.next[from], func(s int) position { return o.floor[s] })))
	for _, square := range to {
		a, b := o.floor[from], o.floor[square]
		Equal(t, orNone(d.Distance(a, b)), known(o.steps(from)[square]))
		Equal(t, orNone(d.TileDistance(a, b)), known(o.joins(from, square)))
		Equal(t, d.Adjacent(a, b), o.steps(from)[square] == 1)
	}
}

// checkRoutes compares a figure's routes, and its paths to some squares.
func checkRoutes(t T, o *obviousWorld, f *figure, moves int, to []int) {
	m := o.roundFigures(f)
	m.movesFirst = true
	costs := m.from(f.square)
	want := each(o.squares(func(s int) bool { return costs[s].Moves <= moves && !o.taken[s] }), func(s int) monster.Route {
		return monster.Route{To: o.floor[s], Moves: costs[s].Moves, Damage: costs[s].Damage}
	})
	Equal(t, fmt.Sprint(Must(o.world.Routes(f.id, moves))), fmt.Sprint(want))
	Equal(t, fmt.Sprint(Must(o.world.Reachable(f.id, moves))), fmt.Sprint(each(want, func(r monster.Route) position { return r.To })))
	for _, square := range to {
		path, err := o.world.Path(f.id, o.floor[square])
		if costs[square] == noRoute || o.taken[square] && square != f.square {
			Refused(t, err, monster.ErrNoPath)
			continue
		}
		OK(t, err)
		end, total := m.follow(f.square, path)
		Equal(t, fmt.Sprint(end, total, o.world.Dungeon.PathDamage(f.movement, path)), fmt.Sprint(square, costs[square], total.Damage))
	}
}

func (o *obviousWorld) spawns(near int, movement monster.Movement) []position {
	steps := o.steps(near)
	open := o.squares(func(s int) bool {
		return steps[s] < far && !o.taken[s] && (movement == monster.Fly || !o.terrain[s].Obstacle)
	})
	return each(least(open, func(s int) []int { return []int{steps[s], min(o.terrain[s].Damage, 1)} }), func(s int) position { return o.floor[s] })
}

func TestDistancesRoutesAndSpawnsMatchTheObviousRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		w := d.smallWorld()
		o := newObviousMap(w.Dungeon).with(w)
		all := o.squares(func(int) bool { return true })
		for _, f := range o.figures[:min(len(o.figures), 3)] {
			checkDistances(t, w.Dungeon, o.obviousMap, f.square, all)
		}
		for range 3 {
			f, kind := oneOf(d, o.figures...), oneOf(d, w.Bestiary.Kinds()...)
			checkRoutes(t, o, f, d.IntN(12), all)
			near := oneOf(d, f.square, oneOf(d, all...))
			Equal(t, fmt.Sprint(Must(w.SpawnPositions(o.floor[near]))), fmt.Sprint(o.spawns(near, monster.Walk)))
			Equal(t, fmt.Sprint(Must(Must(monster.NewPlanner(w)).SpawnPositionsFor(kind.ID, o.floor[near]))), fmt.Sprint(o.spawns(near, kind.Movement)))
		}
	})
}

// A dungeon that has been searched a lot surveys itself, and searches differently.
func TestManyQueriesOfALargeDungeonMatchTheObviousRules(t *testing.T) {
	checkRarely(t, 5, func(t *rapid.T, d dealer) {
		w := d.world(oneOf(d, d.cave, d.maze)(50+d.IntN(30)), d.bestiary(6), 12)
		r := newReferee(t, d, w)
		o := r.obvious()
		for _, f := range o.figures {
			some := each(make([]int, 8), func(int) int { return d.IntN(len(o.floor)) })
			checkDistances(t, w.Dungeon, o.obviousMap, f.square, some)
			checkRoutes(t, o, f, d.IntN(oneOf(d, 10, 200)), some)
		}
		r.round(far, 2, far)
	})
}

// With no Prefer or Keep, each move leaves a monster better off, so it never returns
// to a square.
func TestAPlainTacticNeverPaces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		for range 10 {
			tactic := monster.Tactic{Move: 1 + d.IntN(5), Reach: sometimes(d, 2, 2, 4), Sight: d.oneIn(2), Flank: d.oneIn(2), Attack: strike(0)}
			kind := monster.Kind{ID: "hunter", HP: 9999, Movement: d.movement(), Tactics: []monster.Tactic{tactic}}
			w := d.world(d.dungeon(14), Must(monster.NewBestiary(kind)), 2+d.IntN(8))
			m := w.Monsters[0]
			for been := map[position]bool{}; ; {
				been[m.Position] = true
				a := decide(d, w, m.ID)
				if len(a.Path) == 0 {
					break
				}
				a.Attacks = nil
				OK(t, w.Apply(a))
				Equal(t, been[m.Position], false)
			}
		}
	})
}

// decide plays a turn with random answers, and rolls of 20.
func decide(d dealer, w *monster.World, id string) monster.Action {
	var answers []monster.Choice
	for {
		a := Must(monster.ExecuteMonsterTurn(always(20), w, id, answers...))
		if a.Decision == nil {
			return a
		}
		answers = append(answers, oneOf(d, a.Decision.Options...))
	}
}

func TestAMonsterWithARouteReachesAHeroWhoStandsStill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		rough := d.dungeon(14)
		w := d.world(Must(rough.WithTerrain(".", rough.Floor()...)), monster.DefaultBestiary(), 2)
		hero, m := w.Heroes[0], w.Monsters[0]
		hero.HP, m.Kind, m.Inactive = 1, "kobold", false
		distance, hasRoute := w.Dungeon.Distance(m.Position, hero.Position)
		for range max((distance+2)/4, 1) { // four steps a turn, and none wasted
			Equal(t, hero.HP, 1)
			OK(t, w.Apply(decide(d, w, m.ID)))
		}
		Equal(t, hero.HP == 0, hasRoute)
	})
}

// Monsters come and go, until the planner has seen many more than are left.
func TestAPlannerOutlivesItsMonsters(t *testing.T) {
	checkRarely(t, 5, func(t *rapid.T, d dealer) {
		r := newReferee(t, d, d.smallWorld())
		for range 40 {
			if r.spawn(); len(r.Monsters) > 1 {
				killer, victim := oneOf(d, r.Monsters...), oneOf(d, r.Monsters...)
				r.play(killer, 1)
				if killer != victim && killer.HP > 0 && victim.HP > 0 {
					OK(t, r.planner.Apply(monster.Action{MonsterID: killer.ID, Attacks: []monster.AttackResult{{TargetID: victim.ID, Damage: 99}}}))
				}
			}
		}
	})
}

// A host may leave a question open, do anything else, and answer it later or wrongly.
func TestAPlannerTakesCallsInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		r := newReferee(t, d, d.smallWorld())
		id, answers := r.Monsters[0].ID, map[string][]monster.Choice{}
		for range 100 {
			switch n := d.IntN(16); {
			case n < 2:
				d.edit(r.World)
				Must(r.planner.Refresh())
			case n == 2:
				r.spawn()
			case n == 3:
				OK(t, Err(r.planner.SpawnPositions(r.Heroes[0].Position)))
			case n < 7 && len(r.Monsters) > 0:
				id = oneOf(d, r.Monsters...).ID
			case n == 7 && len(answers[id]) > 0:
				answers[id][0] = monster.Choice{TargetID: oneOf(d, r.Heroes...).ID} // in place
			case n == 8 && len(r.Monsters) > 0:
				OK(t, r.planner.Apply(decide(d, r.World, oneOf(d, r.Monsters...).ID)))
			}
			got, err := r.planner.ExecuteMonsterTurn(d.Clone(), id, answers[id]...)
			want, wantErr := monster.ExecuteMonsterTurn(d.Clone(), r.World, id, answers[id]...)
			Equal(t, fmt.Sprint(JSON(got), err), fmt.Sprint(JSON(want), wantErr))
			if got.Decision == nil {
				answers[id] = answers[id][:d.IntN(max(len(answers[id]), 1))]
			} else {
				answers[id] = append(answers[id], oneOf(d, got.Decision.Options...))
				clear(got.Decision.Options) // an action is the host's to change
			}
			clear(got.Path)
		}
	})
}
