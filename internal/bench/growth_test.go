package bench_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

var spear = &monster.Attack{Bonus: 5, Damage: 1}

// A battle is a villain phase to be timed. Its figures stand at random on open floor.
type battle struct {
	monsters, heroes int
	side             int // of the map; the default gives each monster 64 squares
	hp               int // of each monster; the default is that none falls
	tactic           monster.Tactic
	factions         int
	terrain          bool
	conditions       int
	place            func(floor []square) // may sort the squares: heroes take the first, then monsters
}

func openFloor(side int) []square {
	floor := make([]square, side*side)
	for i := range floor {
		floor[i] = square{X: i % side, Y: i / side}
	}
	return floor
}

var wilds = monster.DungeonConfig{Terrain: map[string]monster.Terrain{
	"~": {Cost: 2}, "^": {Damage: 1}, "%": {Obstacle: true}, "&": {Opaque: true}, "+": {Wall: true},
}}

// scatter gives each terrain of the wilds a twenty-fifth of a dungeon's squares. It
// takes them from the end of the floor.
func scatter(d *monster.Dungeon, floor []square) *monster.Dungeon {
	n := len(floor) / 25
	for i, symbol := range []string{"~", "^", "%", "&", "+"} {
		d = Must(d.WithTerrain(symbol, floor[len(floor)-(i+1)*n:][:n]...))
	}
	return d
}

func (c battle) world() *monster.World {
	if c.side == 0 {
		c.side = int(8 * math.Sqrt(float64(c.monsters)))
	}
	if c.hp == 0 {
		c.hp = monster.MaxStat
	}
	floor := openFloor(c.side)
	w := &monster.World{Dungeon: Must(monster.NewDungeon(floor, monster.DungeonConfig{}))}
	shuffle(rng.New(1), floor)
	if c.terrain {
		w.Dungeon = scatter(Must(monster.NewDungeon(floor, wilds)), floor)
	}
	if c.place != nil {
		c.place(floor)
	}
	kinds := make([]monster.Kind, max(c.factions, 1))
	for i := range kinds {
		kinds[i] = monster.Kind{ID: fmt.Sprint("kind", i), AC: 12, HP: c.hp, Faction: fmt.Sprint(i), Tactics: []monster.Tactic{c.tactic}}
	}
	w.Bestiary = Must(monster.NewBestiary(kinds...))
	for i, p := range floor[:c.heroes] {
		w.Heroes = append(w.Heroes, &monster.Hero{ID: fmt.Sprint("hero-", i), HP: monster.MaxStat, MaxHP: monster.MaxStat, AC: 17, Position: p})
	}
	for i, p := range floor[c.heroes:][:c.monsters] {
		m := Must(w.Bestiary.NewMonster(kinds[i%len(kinds)].ID, fmt.Sprint("m", i), p))
		for n := range c.conditions {
			m.Conditions = append(m.Conditions, fmt.Sprint("condition ", n))
		}
		w.Monsters = append(w.Monsters, m)
	}
	return w
}

// phase returns work that plays a battle's phase on a new game, so with no searches kept.
func (c battle) phase(cfg villain.Config, play func(*villain.Game, rng.Source)) func(int) {
	start := Must(villain.NewGame(c.world(), cfg))
	return func(int) {
		g := start.Clone()
		Must(g, g.StartVillainPhase())
		play(g, rng.New(1))
	}
}

func byRunWith(g *villain.Game, dice rng.Source) { Must(g.RunWith(dice, villain.FirstOption)) }

// byCalls plays a phase through Run or Next, and resolves each held action as it is.
func byCalls(call func(*villain.Game, rng.Source) ([]villain.Step, error)) func(*villain.Game, rng.Source) {
	return func(g *villain.Game, dice rng.Source) {
		for g.Phase() == villain.PhaseVillain {
			Must(call(g, dice))
			if d, asked := g.PendingDecision(); asked {
				Must(g, g.Select(d.ID, d.Options[0]))
			} else if id, action, held := g.HeldAction(); held {
				Must(g.Resolve(id, action))
			}
		}
	}
}

func compare(b *testing.B, work, baseline battle) {
	versus(b, 1, work.phase(villain.Config{}, byRunWith), baseline.phase(villain.Config{}, byRunWith))
}

// nearestFirst returns a placing that gives the first n figures the squares nearest to one.
func nearestFirst(to square, n int) func([]square) {
	return func(floor []square) {
		distance := func(p square) int { return max(p.X-to.X, to.X-p.X, p.Y-to.Y, to.Y-p.Y) }
		nearest := slices.SortedStableFunc(slices.Values(floor), func(a, b square) int { return distance(a) - distance(b) })[:n]
		rest := slices.DeleteFunc(slices.Clone(floor), func(p square) bool { return distance(p) <= distance(nearest[n-1]) })
		copy(floor[copy(floor, nearest):], rest)
	}
}

// The baseline of each has a tenth of the figures and, unless its side is given, a tenth of the floor. With
// a move that crosses the map, ten times the monsters then walk 32 times as many squares.
func BenchmarkTenTimesTheFigures(b *testing.B) {
	const asMany = -1
	charge := monster.Tactic{Move: 4, Attack: spear}
	war := monster.Tactic{Targets: monster.TargetFoes, Move: 4, Attack: spear}
	archer := monster.Tactic{Move: 4, Reach: 6, Sight: true, Attack: spear}
	for _, c := range []struct {
		name string
		battle
	}{
		{"five-heroes", battle{heroes: 5, tactic: charge}},
		{"as-many-heroes", battle{heroes: asMany, tactic: charge}},
		{"as-many-heroes-area", battle{heroes: asMany, tactic: monster.Tactic{Within: monster.Tiles(1), Area: true, Attack: spear}}},
		{"hunting-monsters", battle{heroes: 1, tactic: monster.Tactic{Targets: monster.TargetMonsters, Move: 4, Attack: spear}}},
		{"hunting-monsters-area", battle{heroes: 1, tactic: monster.Tactic{Targets: monster.TargetMonsters, Within: monster.Squares(2), Area: true, Attack: spear}}},
		{"war", battle{heroes: 1, factions: 2, tactic: war}},
		{"war-to-the-death", battle{heroes: 1, factions: 2, hp: 1, tactic: war}},
		{"archers", battle{heroes: 5, terrain: true, tactic: archer}},
		{"archers-as-many-heroes", battle{heroes: asMany, terrain: true, tactic: archer}},
		{"flankers", battle{heroes: 5, tactic: monster.Tactic{Move: 4, Flank: true, Attack: spear}}},
		{"within-1000-tiles", battle{heroes: 5, tactic: monster.Tactic{Within: monster.Tiles(1000), Move: 4, Attack: spear}}},
		{"move-1000", battle{monsters: 100, heroes: 5, tactic: monster.Tactic{Move: 1000, Attack: spear}}},
		{"move-1000-on-the-same-floor", battle{monsters: 100, heroes: 5, side: 256, tactic: monster.Tactic{Move: 1000, Attack: spear}}},
	} {
		b.Run(c.name, func(b *testing.B) {
			times := func(n int) battle {
				scaled := c.battle
				if scaled.monsters *= n; scaled.monsters == 0 {
					scaled.monsters = 1000 * n
				}
				if scaled.heroes == asMany {
					scaled.heroes = scaled.monsters
				}
				return scaled
			}
			compare(b, times(10), times(1))
		})
	}
}

func BenchmarkNinthHero(b *testing.B) {
	party := func(n int) battle {
		return battle{monsters: 1000, heroes: n, side: 700, tactic: monster.Tactic{Move: 4, Attack: spear}, place: nearestFirst(square{}, n)}
	}
	compare(b, party(9), party(8))
}

func BenchmarkMove1000InACrowd(b *testing.B) {
	moving := func(n int) battle {
		return battle{monsters: 120, heroes: 1, side: 512, tactic: monster.Tactic{Move: n, Attack: spear}, place: nearestFirst(square{X: 256, Y: 256}, 121)}
	}
	compare(b, moving(1000), moving(10))
}

func BenchmarkTenTimesTheSpawns(b *testing.B) {
	spawning := func(n, kinds int, cfg villain.Config) func(int) {
		w := battle{monsters: n, heroes: 5, factions: kinds, tactic: monster.Tactic{Move: 4, Attack: spear}}.world()
		spawns := w.Monsters
		w.Monsters = nil
		start := Must(villain.NewGame(w, cfg))
		return func(int) {
			g := start.Clone()
			Must(g, g.StartVillainPhase())
			for _, m := range spawns {
				Must(g, g.Spawn(m.Kind, m.Position, "hero-0"))
			}
			byRunWith(g, rng.New(1))
		}
	}
	plain, sameKind := villain.Config{}, villain.Config{ActivateSameKind: true}
	b.Run("one-kind", func(b *testing.B) { versus(b, 1, spawning(10_000, 1, plain), spawning(1000, 1, plain)) })
	b.Run("same-kind", func(b *testing.B) { versus(b, 1, spawning(10_000, 1, sameKind), spawning(1000, 1, sameKind)) })
	b.Run("many-kinds", func(b *testing.B) { versus(b, 1, spawning(10_000, 10_000, plain), spawning(1000, 1000, plain)) })
}

func BenchmarkThroughNext(b *testing.B) {
	byNext := byCalls((*villain.Game).Next)
	horde := func(monsters, conditions int) func(int) {
		return battle{monsters: monsters, heroes: 5, conditions: conditions, tactic: monster.Tactic{Move: 4, Attack: spear}}.phase(villain.Config{}, byNext)
	}
	b.Run("17-conditions", func(b *testing.B) { versus(b, 1, horde(1000, 17), horde(1000, 0)) })
	b.Run("ten-times-the-monsters", func(b *testing.B) { versus(b, 1, horde(10_000, 0), horde(1000, 0)) })
	b.Run("ten-times-the-monsters-of-a-shared-world", func(b *testing.B) {
		shared := func(monsters int) func(int) {
			return battle{monsters: monsters, heroes: 5, tactic: monster.Tactic{Move: 4, Attack: spear}}.phase(villain.Config{}, func(g *villain.Game, dice rng.Source) {
				g.World()
				byNext(g, dice)
			})
		}
		versus(b, 1, shared(10_000), shared(1000))
	})
	b.Run("every-attack-held", func(b *testing.B) {
		shooters := battle{monsters: 1000, heroes: 1, tactic: monster.Tactic{Within: monster.Squares(1000), Attack: spear}}
		versus(b, 1, shooters.phase(villain.Config{Hold: villain.HoldAttacks}, byCalls((*villain.Game).Run)), shooters.phase(villain.Config{}, byNext))
	})
}
