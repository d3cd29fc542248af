package monster_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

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
			r := newReferee(t, d, d.smallScene())
			for range 3 {
				r.round(far, 30, 3)
			}
		}
	})
}

// In a crush, layings tie and differ in whom else they hit. In a rout, refuges are hard to find.
func TestTurnsAtCloseQuartersMatchTheObviousRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		newReferee(t, d, oneOf(d, d.crush, d.rout)()).round(far, 10, far)
	})
}

// Only large worlds reach the long searches, and fill the planner's caches.
func TestTurnsInLargeWorldsMatchTheObviousRules(t *testing.T) {
	checkRarely(t, 5, func(t *rapid.T, d dealer) {
		dungeon := oneOf(d, d.cave, d.maze)(40 + d.IntN(30))
		r := newReferee(t, d, d.scene(dungeon, 6, oneOf(d, 5, 12, 30)))
		for range 3 {
			r.round(10, 3, 10)
		}
	})
}

// A crowd has more prey than a turn lists, and more than a planner keeps searches for.
func TestTurnsInACrowdMatchTheObviousRules(t *testing.T) {
	checkRarely(t, 10, func(t *rapid.T, d dealer) {
		w := d.scene(oneOf(d, d.cave, d.maze)(24+d.IntN(20)), 1, 180)
		kinds := w.Bestiary.Kinds()
		for _, k := range kinds {
			limitExtraTargets(k.Tactics)
		}
		w.Bestiary = Must(monster.NewBestiary(kinds...))
		newReferee(t, d, w).round(15, 3, 10)
	})
}

// limitExtraTargets keeps the sets of targets few enough to list.
func limitExtraTargets(tactics []monster.Tactic) {
	for i := range tactics {
		tactics[i].ExtraTargets = min(tactics[i].ExtraTargets, 1)
		limitExtraTargets(tactics[i].Then)
	}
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
	want := each(o.squares(func(s int) bool { return costs[s].Moves <= moves && s != f.square && o.isFreeFor(f, s) }), func(s int) monster.Route {
		return monster.Route{To: o.floor[s], Moves: costs[s].Moves, Damage: costs[s].Damage}
	})
	Equal(t, fmt.Sprint(Must(o.world.Routes(f.id, moves))), fmt.Sprint(want))
	Equal(t, fmt.Sprint(Must(o.world.Reachable(f.id, moves))), fmt.Sprint(each(want, func(r monster.Route) position { return r.To })))
	for _, square := range to {
		path, err := o.world.Path(f.id, o.floor[square])
		if costs[square] == noRoute || !o.isFreeFor(f, square) {
			Refused(t, err, monster.ErrNoPath)
			continue
		}
		OK(t, err)
		end, total := m.follow(f.square, path)
		Equal(t, fmt.Sprint(end, total), fmt.Sprint(square, costs[square]))
		if len(f.body()) == 1 {
			Equal(t, o.world.Dungeon.PathDamage(f.movement, path), total.Damage)
		}
	}
}

// checkSafestPaths compares a figure's safest paths to each square.
func checkSafestPaths(t T, o *obviousWorld, f *figure, moves int) {
	m := o.roundFigures(f)
	for square, want := range m.safest(f.square, moves) {
		if path, err := o.world.SafestPath(f.id, o.floor[square], moves); square != f.square && (want == noRoute || !o.isFreeFor(f, square)) {
			Refused(t, err, monster.ErrNoPath)
		} else if square != f.square {
			Equal(t, fmt.Sprint(m.follow(f.square, Must(path, err))), fmt.Sprint(square, want))
		}
	}
}

func TestDistancesRoutesAndSpawnsMatchTheObviousRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		w := d.smallScene()
		o := newObviousMap(w.Dungeon).with(w)
		all := o.squares(func(int) bool { return true })
		for _, f := range o.figures[:min(len(o.figures), 3)] {
			checkDistances(t, w.Dungeon, o.obviousMap, f.square, all)
		}
		for range 3 {
			f, kind := oneOf(d, o.figures...), oneOf(d, w.Bestiary.Kinds()...)
			checkRoutes(t, o, f, d.IntN(12), all)
			checkSafestPaths(t, o, f, d.IntN(20))
			near := oneOf(d, f.square, oneOf(d, all...))
			Equal(t, fmt.Sprint(Must(w.SpawnPositions(o.floor[near]))), fmt.Sprint(o.spawns(near, monster.Kind{})))
			Equal(t, fmt.Sprint(Must(Must(monster.NewPlanner(w)).SpawnPositionsFor(kind.ID, o.floor[near]))), fmt.Sprint(o.spawns(near, kind)))
		}
	})
}

// A dungeon that has been searched a lot surveys itself, and searches differently.
func TestManyQueriesOfALargeDungeonMatchTheObviousRules(t *testing.T) {
	checkRarely(t, 5, func(t *rapid.T, d dealer) {
		w := d.scene(oneOf(d, d.cave, d.maze)(50+d.IntN(30)), 6, 12)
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
			checkNeverPaces(t, d, d.world(d.dungeon(14), Must(monster.NewBestiary(kind)), 2+d.IntN(8)))
		}
	})
}

// checkNeverPaces moves the first monster until it stays, while the others stand still.
func checkNeverPaces(t T, d dealer, w *monster.World) {
	m := w.Monsters[0]
	for been := []position{m.Position}; ; been = append(been, m.Position) {
		a := decide(d, w, m.ID)
		if len(a.Path) == 0 {
			return
		}
		a.Attacks = nil
		if OK(t, w.Apply(a)); slices.Contains(been, m.Position) {
			t.Fatalf("%s came back to %v after %v\nworld: %s", m.ID, m.Position, been, JSON(w))
		}
	}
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
		r := newReferee(t, d, d.smallScene())
		for range 40 {
			if r.spawn(); len(r.Monsters) > 1 {
				killer, victim := oneOf(d, r.Monsters...), oneOf(d, r.Monsters...)
				r.play(killer, 1)
				if killer != victim && killer.HP > 0 && victim.HP > 0 && !Must(r.EffectOn(killer.ID)).Stunned {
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
		r := newReferee(t, d, d.smallScene())
		id, answers := r.Monsters[0].ID, map[string][]monster.Choice{}
		for range 100 {
			switch n := d.IntN(16); {
			case n < 2:
				d.richEdit(r.World)
				Must(r.planner.Refresh())
			case n == 2:
				r.spawn()
			case n == 3 && !r.Heroes[0].Absent:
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
