//go:build !race

// The race detector allocates, and makes sync.Pool drop things at random.

package bench_test

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// allocates fails if f makes too many allocations. It keeps what f returns, so
// that none is optimised away.
func allocates[V any](t *testing.T, most float64, f func() V) {
	t.Helper()
	kept := new(V)
	if n := testing.AllocsPerRun(20, func() { *kept = f() }); n > most {
		t.Fatalf("%v allocations, want at most %v", n, most)
	}
}

func TestAllocationsOfAMonsterTurn(t *testing.T) {
	turns := newTurns()
	for i, w := range turns.worlds {
		for n := range len(turns.answers[i]) + 1 { // each tie, and the finished turn
			allocates(t, 16, func() monster.Action {
				return Must(monster.ExecuteMonsterTurn(turns.dice, w, "kobold-1", turns.answers[i][:n]...))
			})
		}
	}
}

func TestAllocationsOfAnAreaAttack(t *testing.T) {
	w := populate(rng.New(1), tiled(rng.New(1), 1), 1)
	w.Monsters[0].Kind = "gibbering-mouther"
	allocates(t, 6, func() monster.AttackResult { return Must(monster.ExecuteMonsterTurn(nil, w, "kobold-1")).Attacks[4] })
}

func TestAllocationsOfAFight(t *testing.T) {
	for _, d := range []duel{shortDuel, longDuel, {900, 900, 1000}} {
		cfg, dice := d.config(), pcg()
		allocates(t, 16, func() *combat.CombatEngine {
			e := Must(combat.NewCombatEngine(cfg))
			finish(dice, e)
			return e
		})
		allocates(t, 4, Must(combat.NewCombatEngine(cfg)).Clone)
	}
}

func TestAllocationsOnABoard(t *testing.T) {
	for _, side := range []int{5, 100} {
		l := Must(board.Grid(side, side))
		l.Enemies = []board.Enemy{{ID: "e", Vertex: board.Vertex{Q: side, R: 0}, Radius: 1}}
		b := Must(board.New(l))
		allocates(t, 2, func() *board.Engagement {
			return Must(board.ComputePath(b, board.Vertex{}, combat.East, 1000)).EngageEnemy
		})
		g := Must(board.NewGame(b, board.Config{}))
		OK(t, g.StartCombat("e", combat.Advantage{}, nil, 0))
		state, _ := g.CombatState()
		Must(state.Engine.ExecutePlayerAttack(nil, combat.Weapons))
		allocates(t, 5, g.Clone)
	}
}

func TestAllocationsOfADungeonClone(t *testing.T) {
	for _, kobolds := range []int{100, 10_000} {
		h := newHorde(kobolds)
		w := h.game.World()
		w.Heroes[0].Conditions = []string{"dazed"}
		for _, m := range w.Monsters {
			m.Conditions = []string{"slowed"}
		}
		h.start()
		OK(t, h.game.Spawn("legion-devil", w.Heroes[0].Position, ""))
		Must(h.game.Run(h.dice))
		d, _ := h.game.PendingDecision()
		OK(t, h.game.Select(d.ID, d.Options[0]))
		allocates(t, 11, h.game.Clone)
	}
}

func TestOddsAtTheLimitKeepOnlyTwoAttacksInMemory(t *testing.T) {
	const turns, states = 4096, 16 * 16 * 32
	Equal(t, 2*turns*states, combat.MaxOddsStates)
	cfg := duel{10_000, 15, turns}.config()
	cfg.EnemyShip.Components[2].MaxHP = 32
	e := Must(combat.NewCombatEngine(cfg))
	if used := BytesAllocated(func() { Must(e.Odds()) }); used > 1<<20 {
		t.Fatalf("the odds allocated %d bytes", used)
	}
}

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestALongGameKeepsNoMoreMemory(t *testing.T) {
	dice := rng.New(1)
	g := Must(villain.NewGame(populate(dice, tiled(dice, 10), 5), villain.Config{}))
	play := func(phases int) int64 {
		for range phases {
			w := g.World()
			OK(t, g.Spawn("kobold", w.Heroes[0].Position, ""))
			OK(t, g.StartVillainPhase())
			Must(g.RunWith(dice, villain.FirstOption))
			OK(t, w.Damage(w.Monsters[0].ID, 1))
		}
		return liveBytes()
	}
	early := play(100)
	if grown := play(10_000) - early; grown > 32<<10 {
		t.Fatalf("10,000 more phases kept %d more bytes", grown)
	}
	runtime.KeepAlive(g)
}

func TestAPlannerKeepsNoFloodsForManyHeroes(t *testing.T) {
	dice := rng.New(1)
	floor := cave(dice, 256)
	w := populate(dice, floor, 5000)
	for i, p := range floor[5000:5100] {
		w.Heroes = append(w.Heroes, &monster.Hero{ID: fmt.Sprint(i), HP: 1, MaxHP: 1, Position: p})
	}
	p := Must(monster.NewPlanner(w))
	before := liveBytes()
	keeps := func(most int64, monsters []*monster.Monster) {
		t.Helper()
		for _, m := range monsters {
			Must(p.ExecuteMonsterTurn(dice, m.ID))
		}
		if kept := liveBytes() - before; kept > most {
			t.Errorf("the planner keeps %d bytes, want at most %d", kept, most)
		}
	}
	keeps(1<<20, w.Monsters[:2500])
	// Now come landmarks, of 2 MiB, and tables for the last 24 targets. One for each hero would take over 26.
	keeps(10<<20, w.Monsters[2500:])
	runtime.KeepAlive(p)
}

func TestAShortTurnAllocatesNothingTheSizeOfTheMap(t *testing.T) {
	w := populate(rng.New(1), cave(rng.New(1), 512), 1)
	w.Monsters[0].Position = Must(w.SpawnPositions(w.Heroes[0].Position))[0]
	turn := func() {
		g := Must(villain.NewGame(w, villain.Config{}))
		OK(t, g.StartVillainPhase())
		Must(g.RunWith(nil, villain.FirstOption))
	}
	least := BytesAllocated(turn)
	for range 5 { // a collection may empty the pool
		least = min(least, BytesAllocated(turn))
	}
	if least > 16<<10 {
		t.Fatalf("a phase with one adjacent monster allocated %d bytes", least)
	}
}

// A pool that is in use is never emptied, so whatever it points to stays for good.
func TestOneHugeCallLeavesNothingBehind(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // each processor has a pool of its own
	small := battle{monsters: 1, heroes: 1}.world()
	for name, call := range map[string]func(){
		"searching": func() { Must(small.Reachable("m0", 2)) },
		"checking":  func() { OK(t, small.Validate()) },
		"sight":     func() { small.Dungeon.Visible(square{}, 2) },
	} {
		before := liveBytes()
		Must(battle{monsters: 30_000, heroes: 1, side: 1100}.world().Reachable("m0", monster.MaxSteps))
		var stats runtime.MemStats
		for range 4 {
			call()
			runtime.GC()
		}
		runtime.ReadMemStats(&stats)
		if kept := int64(stats.HeapAlloc) - before; kept > 1<<20 {
			t.Errorf("%d bytes stay live while the host makes %s calls", kept, name)
		}
	}
}
