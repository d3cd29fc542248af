package monster_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// obvious is the monster's turn as the rules tell it, with maps and whole floods.
// Of the library it uses only the data types and Dungeon.IsFloor.
type obvious struct{ *monster.World }

type position = monster.Position

func (o obvious) neighbours(p position) (next []position) {
	d := o.Dungeon
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			ok := (dx != 0 || dy != 0) && d.IsFloor(at(p.X+dx, p.Y+dy))
			if dx != 0 && dy != 0 {
				a, b := d.IsFloor(at(p.X+dx, p.Y)), d.IsFloor(at(p.X, p.Y+dy))
				rule := d.Config().Diagonals
				ok = ok && (rule == monster.DiagonalsNoSqueeze && (a || b) || rule == monster.DiagonalsNoCorners && a && b)
			}
			if ok {
				next = append(next, at(p.X+dx, p.Y+dy))
			}
		}
	}
	return next
}

func flood(from position, neighbours func(position) []position) map[position]int {
	steps := map[position]int{from: 0}
	for queue := []position{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range neighbours(queue[0]) {
			if _, seen := steps[next]; !seen {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

func (o obvious) tile(p position) position {
	size := float64(o.Dungeon.Config().TileSize)
	return at(int(math.Floor(float64(p.X)/size)), int(math.Floor(float64(p.Y)/size)))
}

func (o obvious) tileFlood(from position) map[position]int {
	joins := map[position][]position{}
	for _, p := range o.Dungeon.Floor() {
		for _, next := range o.neighbours(p) {
			if next.X == p.X || next.Y == p.Y {
				joins[o.tile(p)] = append(joins[o.tile(p)], o.tile(next))
			}
		}
	}
	return flood(o.tile(from), func(tile position) []position { return joins[tile] })
}

// figures returns the heroes or the monsters, as options.
func (o obvious) figures(targets monster.Targets, downedToo bool) (all []monster.Choice) {
	for _, h := range o.Heroes {
		if targets != monster.TargetMonsters && (h.HP > 0 || downedToo) {
			all = append(all, monster.Choice{TargetID: h.ID, Position: h.Position})
		}
	}
	for _, m := range o.Monsters {
		if targets == monster.TargetMonsters {
			all = append(all, monster.Choice{TargetID: m.ID, Position: m.Position})
		}
	}
	return all
}

func holds(figures []monster.Choice, p position) bool {
	return slices.ContainsFunc(figures, func(c monster.Choice) bool { return c.Position == p })
}

// walks returns the free squares within some steps, and the steps to each.
func (o obvious) walks(from position, most int, barriers []monster.Choice) (free []monster.Choice, steps map[position]int) {
	steps = flood(from, func(p position) []position {
		return slices.DeleteFunc(o.neighbours(p), func(next position) bool { return holds(barriers, next) })
	})
	taken := append(o.figures(monster.TargetHeroes, true), o.figures(monster.TargetMonsters, true)...)
	for _, p := range o.Dungeon.Floor() {
		if n, ok := steps[p]; ok && n <= most && !holds(taken, p) {
			free = append(free, monster.Choice{Position: p})
		}
	}
	return free, steps
}

func keep(all []monster.Choice, wanted func(monster.Choice) bool) []monster.Choice {
	return slices.DeleteFunc(slices.Clone(all), func(c monster.Choice) bool { return !wanted(c) })
}

func least(all []monster.Choice, cost func(position) int) []monster.Choice {
	return keep(all, func(c monster.Choice) bool {
		return !slices.ContainsFunc(all, func(other monster.Choice) bool { return cost(other.Position) < cost(c.Position) })
	})
}

// An outcome is what the two implementations must agree on.
type outcome struct {
	Tactic   int
	Asked    []string
	TargetID string
	Steps    int
	End      position
	Victims  []monster.Choice
}

func (o obvious) turn(m *monster.Monster, pick func(n int) int) outcome {
	out := outcome{Tactic: -1, End: m.Position}
	choose := func(sort, context string, options []monster.Choice) monster.Choice {
		if len(options) == 1 {
			return options[0]
		}
		out.Asked = append(out.Asked, fmt.Sprint(sort, " ", context, " ", options))
		return options[pick(len(options))]
	}
	kind, _ := o.Bestiary.Kind(m.Kind)
	steps, tiles := flood(m.Position, o.neighbours), o.tileFlood(m.Position)
	for i, t := range kind.Tactics {
		prey := keep(o.figures(t.Targets, false), func(c monster.Choice) bool { return steps[c.Position] > 0 })
		inside := keep(prey, func(c monster.Choice) bool {
			if t.Within.Unit == monster.UnitTiles {
				return tiles[o.tile(c.Position)] <= t.Within.N || t.Within.N >= 1 && steps[c.Position] == 1
			}
			return t.Within.Unit == "" || steps[c.Position] <= t.Within.N
		})
		if len(inside) == 0 || m.Inactive {
			continue
		}
		out.Tactic = i
		if t.Area {
			out.Victims = inside
			return out
		}
		if t.Move == 0 {
			prey = inside
		}
		tied, reach := least(prey, func(p position) int { return steps[p] }), max(t.Reach, 1)
		distance := steps[tied[0].Position]
		if t.Attack == nil && (t.Move == 0 || distance <= reach) {
			return out
		}
		sort, context := "choose-hero-target", "attack"
		if t.Targets == monster.TargetMonsters {
			sort = "choose-monster-target"
		} else if distance == 1 {
			sort = "choose-adjacent-target"
		}
		if t.Move > 0 && distance > reach {
			context = "movement"
		}
		victim := choose(sort, context, tied)
		out.TargetID = victim.TargetID

		left := flood(victim.Position, o.neighbours)
		if context == "movement" {
			free, walked := o.walks(m.Position, t.Move, append(o.figures(monster.TargetHeroes, false), victim))
			nearer := keep(free, func(c monster.Choice) bool { return left[c.Position] < distance })
			nearest := least(nearer, func(p position) int { return max(left[p], reach) })
			if best := least(nearest, func(p position) int { return walked[p] }); len(best) > 0 {
				out.End = choose("choose-move-destination", context, best).Position
				out.Steps = walked[out.End]
			}
		}
		if t.Attack != nil && (t.Move == 0 || left[out.End] <= reach) {
			out.Victims = []monster.Choice{victim}
		}
		return out
	}
	return out
}

// play takes the library through a turn, without applying it.
func play(w *monster.World, m *monster.Monster, pick func(n int) int, execute func(...monster.Choice) (monster.Action, error)) (outcome, monster.Action) {
	out := outcome{End: m.Position}
	var answers []monster.Choice
	a := Must(execute())
	for ; a.Type == monster.ActionNeedsChoice; a = Must(execute(answers...)) {
		for _, option := range a.Decision.Options {
			Must(execute(append(answers, option)...))
		}
		out.Asked = append(out.Asked, summary(a))
		answers = append(answers, a.Decision.Options[pick(len(a.Decision.Options))])
	}
	out.Tactic, out.TargetID, out.Steps = a.Tactic, a.TargetID, len(a.Path)
	if len(a.Path) > 0 {
		out.End = a.Path[len(a.Path)-1]
	}
	all := append(obvious{w}.figures(monster.TargetHeroes, true), obvious{w}.figures(monster.TargetMonsters, true)...)
	for _, r := range a.Attacks {
		out.Victims = append(out.Victims, keep(all, func(c monster.Choice) bool { return c.TargetID == r.TargetID })...)
	}
	return out, a
}

func drawTactic(t *rapid.T) monster.Tactic {
	tactic := monster.Tactic{
		Targets: rapid.SampledFrom([]monster.Targets{"", monster.TargetHeroes, monster.TargetMonsters}).Draw(t, "targets"),
		Within:  monster.Range{N: rapid.IntRange(0, 4).Draw(t, "within"), Unit: rapid.SampledFrom([]monster.Unit{"", monster.UnitSquares, monster.UnitTiles}).Draw(t, "unit")},
		Move:    rapid.SampledFrom([]int{2, 0, 1, 4, 30}).Draw(t, "move"),
		Reach:   rapid.IntRange(0, 4).Draw(t, "reach"),
	}
	if tactic.Within.Unit == "" {
		tactic.Within.N = 0
	}
	if (tactic.Move > 0 || tactic.Within.Unit != "") && rapid.IntRange(0, 3).Draw(t, "attacks") < 3 {
		tactic.Attack = &monster.Attack{Bonus: 8, Damage: 2}
		tactic.Area = tactic.Move == 0 && rapid.Bool().Draw(t, "area")
	}
	return tactic
}

// drawWorld lays out walls and figures with dice, which spread them more evenly
// than rapid's own draws would.
func drawWorld(t *rapid.T) (*monster.World, *rng.Rand) {
	dice := rng.New(rapid.Uint64().Draw(t, "seed"))
	width, height, walls := 2+dice.IntN(14), 1+dice.IntN(12), dice.IntN(45)
	origin := at(dice.IntN(20)-15, dice.IntN(20)-15)
	var floor []position
	for i := range width * height {
		if i < 2 || dice.IntN(100) >= walls {
			floor = slices.Insert(floor, dice.IntN(len(floor)+1), at(origin.X+i%width, origin.Y+i/width))
		}
	}
	kinds := monster.DefaultBestiary().Kinds()
	for i := range 6 {
		kinds = append(kinds, monster.Kind{ID: fmt.Sprint("kind-", i), AC: 10, HP: 3, Tactics: rapid.SliceOfN(rapid.Custom(drawTactic), 1, 3).Draw(t, "tactics")})
	}
	w := &monster.World{Bestiary: Must(monster.NewBestiary(kinds...)), Dungeon: Must(monster.NewDungeon(floor, monster.DungeonConfig{
		TileSize:  1 + dice.IntN(5),
		Diagonals: []monster.Diagonals{monster.DiagonalsNoSqueeze, monster.DiagonalsNoCorners, monster.DiagonalsNone}[dice.IntN(3)],
	}))}
	for i, p := range floor[:min(len(floor), 2+dice.IntN(14))] {
		if i == 0 || i > 1 && dice.IntN(3) == 0 {
			w.Heroes = append(w.Heroes, &monster.Hero{ID: fmt.Sprint("hero-", i), HP: dice.IntN(7), MaxHP: 6, AC: 15, Position: p})
		} else {
			m := Must(w.Bestiary.NewMonster(kinds[dice.IntN(len(kinds))].ID, fmt.Sprint("monster-", i), p))
			m.Inactive = dice.IntN(12) == 0
			w.Monsters = append(w.Monsters, m)
		}
	}
	return w, dice
}

// agree plays one monster with the obvious rules, a one-off call and a planner.
func agree(t T, w *monster.World, p *monster.Planner, m *monster.Monster, dice *rng.Rand) {
	t.Helper()
	want := obvious{w}.turn(m, dice.Clone().IntN)
	once, onceAction := play(w, m, dice.Clone().IntN, func(answers ...monster.Choice) (monster.Action, error) {
		return monster.ExecuteMonsterTurn(dice.Clone(), w, m.ID, answers...)
	})
	_, action := play(w, m, dice.Clone().IntN, func(answers ...monster.Choice) (monster.Action, error) {
		return p.ExecuteMonsterTurn(dice.Clone(), m.ID, answers...)
	})
	NoDiff(t, cmp.Diff(want, once))
	NoDiff(t, cmp.Diff(onceAction, action))
	OK(t, p.Apply(action))
	OK(t, w.Validate())
	dice.IntN(2)
}

func TestTurnsMatchTheObviousRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, dice := drawWorld(t)
		p := Must(monster.NewPlanner(w))
		for range 3 {
			for _, m := range w.Monsters {
				if m.HP > 0 {
					agree(t, w, p, m, dice)
				}
			}
			hero := w.Heroes[dice.IntN(len(w.Heroes))]
			if squares := Must(w.Reachable(hero.ID, 3)); len(squares) > 0 {
				hero.Position = squares[dice.IntN(len(squares))]
			}
			if dice.IntN(3) == 0 {
				least, _ := w.Dungeon.Bounds()
				w.Dungeon = Must(monster.NewDungeon(append(w.Dungeon.Floor(), at(least.X-1, least.Y), least), w.Dungeon.Config()))
			}
			Must(p.Refresh())
		}
	})
}

func TestDistancesAndWalksMatchTheObviousRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, dice := drawWorld(t)
		o, hero, most := obvious{w}, w.Heroes[0], dice.IntN(9)
		steps, tiles := flood(hero.Position, o.neighbours), o.tileFlood(hero.Position)
		for _, p := range w.Dungeon.Floor() {
			n, ok := steps[p]
			Equal(t, orNone(w.Dungeon.Distance(hero.Position, p)), orNone(n, ok))
			Equal(t, w.Dungeon.Adjacent(hero.Position, p), n == 1)
			n, ok = tiles[o.tile(p)]
			Equal(t, orNone(w.Dungeon.TileDistance(hero.Position, p)), orNone(n, ok))
		}
		free, walked := o.walks(hero.Position, most, o.figures(monster.TargetMonsters, false))
		Equal(t, fmt.Sprint(Must(w.Reachable(hero.ID, most))), fmt.Sprint(free))
		for _, c := range free {
			Equal(t, len(Must(w.Path(hero.ID, c.Position))), walked[c.Position])
		}
		free, _ = o.walks(hero.Position, math.MaxInt, nil)
		Equal(t, fmt.Sprint(Must(w.SpawnPositions(hero.Position))), fmt.Sprint(least(free, func(p position) int { return steps[p] })))
	})
}

func TestAMonsterWithARouteReachesAHeroWhoStandsStill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, dice := drawWorld(t)
		hero, m := w.Heroes[0], w.Monsters[0]
		hero.HP, m.Kind, m.Inactive = 1, "kobold", false
		w.Heroes, w.Monsters = w.Heroes[:1], w.Monsters[:1]
		distance, hasRoute := w.Dungeon.Distance(m.Position, hero.Position)
		for range max((distance+2)/4, 1) { // four steps a turn, and none wasted
			Equal(t, hero.HP, 1)
			_, a := play(w, m, dice.IntN, func(answers ...monster.Choice) (monster.Action, error) {
				return monster.ExecuteMonsterTurn(always(20), w, m.ID, answers...)
			})
			OK(t, w.Apply(a))
		}
		Equal(t, hero.HP == 0, hasRoute)
	})
}
