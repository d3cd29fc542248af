package monster_test

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// An aimer lists a figure's aims as the rules word them, by trying every square.
type aimer struct {
	d      *monster.Dungeon
	o      obviousMap
	me     fighter
	others []fighter
	t      monster.Tactic
	reach  monster.Range
	aims   map[string]bool
}

func aimLine(a monster.Aim) string {
	return fmt.Sprint(a.At, " over ", a.Squares, " hits ", a.TargetIDs)
}

func aimsByTheBook(w *monster.World, me fighter, t monster.Tactic) []string {
	a := aimer{d: w.Dungeon, o: obviousMap{DungeonConfig: w.Dungeon.Config()}, me: me, t: t, reach: t.Within, aims: map[string]bool{}}
	a.others = keep(fightersOf(w), func(f fighter) bool { return f.id != me.id && f.stands() })
	if t.Move+t.MoveTiles > 0 {
		a.reach = monster.Squares(cmp.Or(t.Reach, t.Keep, 1))
	}
	var form string
	var length int
	fmt.Sscan(strings.Join(t.Shape, ""), &form, &length)
	switch {
	case !me.canAct():
	case t.Area:
		a.add(me.at, nil, func(f fighter) bool { return a.canAttack(f.at, f.body) })
	case t.Shape == nil:
		for _, f := range keep(a.others, func(f fighter) bool { return a.isPrey(f) && a.canAttack(f.at, f.body) }) {
			a.add(f.at, nil, func(g fighter) bool { return g.id == f.id })
		}
	case form == "burst":
		for _, aim := range keep(a.d.Floor(), func(p position) bool { return a.canAttack(p, []position{p}) }) {
			a.addOver(aim, keep(a.d.Floor(), func(p position) bool { return a.isWithin(length, aim, p) }))
		}
	case length > 0:
		a.point(form, length)
	default:
		a.lay()
	}
	return slices.Sorted(maps.Keys(a.aims))
}

func (a *aimer) isTarget(f fighter) bool {
	usual := monster.TargetHeroes
	if a.me.faction == monster.FactionHeroes {
		usual = monster.TargetFoes
	}
	return map[monster.Targets]bool{
		monster.TargetHeroes: f.faction == monster.FactionHeroes, monster.TargetParty: f.isHero, monster.TargetMonsters: !f.isHero,
		monster.TargetFoes: f.faction != a.me.faction, monster.TargetAllies: f.faction == a.me.faction,
	}[cmp.Or(a.t.Targets, usual)]
}

func (a *aimer) isPrey(f fighter) bool {
	return a.isTarget(f) && (!f.effect.Hidden || f.faction == a.me.faction)
}

func (a *aimer) isWithin(steps int, p, q position) bool {
	n, ok := a.d.Distance(p, q)
	return ok && n <= steps
}

// reaches reports whether one of its squares has in reach a square of a figure, whose Position
// is what tiles go by.
func (a *aimer) reaches(from, figure, square position) bool {
	if a.reach.Unit == monster.UnitSquares {
		return a.isWithin(a.reach.N, from, square)
	}
	tiles, _ := a.d.TileDistance(a.me.at, figure)
	return a.isWithin(far, from, square) && tiles <= a.reach.N ||
		a.reach.N >= 1 && slices.ContainsFunc(a.me.body, func(p position) bool { return a.d.Adjacent(p, square) })
}

func (a *aimer) sees(from, square position) bool { return !a.t.Sight || a.d.Sees(from, square) }

func (a *aimer) canAttack(figure position, body []position) bool {
	var reached, seen, both bool
	for _, p := range a.me.body {
		for _, q := range body {
			r, s := a.reaches(p, figure, q), a.sees(p, q)
			reached, seen, both = reached || r, seen || s, both || r && s
		}
	}
	return both || a.reach.Unit == monster.UnitTiles && reached && seen
}

func (a *aimer) add(aim position, squares []position, isUnder func(fighter) bool) {
	hit := keep(a.others, func(f fighter) bool { return isUnder(f) && (a.isTarget(f) || a.t.FriendlyFire) })
	a.aims[aimLine(monster.Aim{At: aim, Squares: squares, TargetIDs: each(hit, fighterID)})] = true
}

func (a *aimer) addOver(aim position, squares []position) {
	a.add(aim, squares, func(f fighter) bool { return f.isOnAny(squares) })
}

func (f fighter) isOnAny(squares []position) bool {
	return slices.ContainsFunc(f.body, func(p position) bool { return slices.Contains(squares, p) })
}

// point aims a line or a cone from each of its squares, at each that it sees.
func (a *aimer) point(form string, length int) {
	const hair = 1e-9
	for _, from := range a.me.body {
		polar := func(p position) (distance, angle float64) {
			x0, y0 := a.d.XY(from)
			x, y := a.d.XY(p)
			return math.Hypot(x-x0, y-y0), math.Atan2(y-y0, x-x0)
		}
		seen := keep(a.d.Visible(from, length), func(p position) bool { return p != from })
		for _, aim := range keep(seen, func(p position) bool { return !slices.Contains(a.me.body, p) }) {
			_, ray := polar(aim)
			a.addOver(aim, keep(seen, func(p position) bool {
				distance, angle := polar(p)
				sin, cos := math.Sincos(angle - ray)
				if form == "cone" {
					return cos >= math.Cos(math.Pi/6)-hair
				}
				return cos > hair && distance*math.Abs(sin) <= 0.5+hair
			}))
		}
	}
}

// lay lays a drawn shape in every way, from each of its squares.
func (a *aimer) lay() {
	ways, anchored := a.o.turned(a.t.Shape)
	for _, from := range a.me.body {
		bases := []position{from}
		if !anchored {
			bases = box(from, 12)
		}
		for _, base := range bases {
			for _, way := range ways {
				squares := each(way, func(p position) position { return staggered(a.o.Grid, plus(p, axial(a.o.Grid, base))) })
				if !slices.ContainsFunc(a.others, func(f fighter) bool { return f.isOnAny(squares) }) {
					continue
				}
				squares = slices.SortedFunc(slices.Values(keep(squares, a.d.IsFloor)), inReadingOrder)
				seen := keep(squares, func(p position) bool { return a.sees(from, p) })
				if slices.ContainsFunc(a.others, func(f fighter) bool { return a.isPrey(f) && f.isOnAny(seen) }) &&
					(anchored || slices.ContainsFunc(squares, func(p position) bool { return a.reaches(from, p, p) })) {
					a.add(squares[0], squares, func(f fighter) bool { return f.isOnAny(seen) })
				}
			}
		}
	}
}

func TestAimsMatchTheRules(t *testing.T) {
	inEveryMelee(t, func(t *rapid.T, d dealer, w *monster.World) {
		me, tactic, before := oneOf(d, fightersOf(w)...), d.meleeTactic(), JSON(w)
		aims := Must(w.Aims(me.id, tactic))
		got, want := slices.Sorted(slices.Values(each(aims, aimLine))), aimsByTheBook(w, me, tactic)
		if !slices.Equal(got, want) {
			t.Fatalf("%s with %s has the aims\n%s\nwant\n%s\nin %s", me.id, JSON(tactic), strings.Join(got, "\n"), strings.Join(want, "\n"), before)
		}
		Equal(t, slices.IsSortedFunc(aims, func(a, b monster.Aim) int { return inReadingOrder(a.At, b.At) }), true)
		Equal(t, JSON(w), before)
	})
}

func TestTheHostOwnsWhatAimsReturns(t *testing.T) {
	w, cone := world("K.Q.L/....."), monster.Tactic{Shape: []string{"cone 2"}, Attack: strike(0)}
	aims := Must(w.Aims("quinn", cone))
	want := JSON(aims)
	for _, a := range Must(w.Aims("quinn", cone)) {
		clear(a.Squares[:cap(a.Squares)])
		clear(a.TargetIDs[:cap(a.TargetIDs)])
	}
	Equal(t, JSON(aims), want)
	Equal(t, JSON(Must(w.Aims("quinn", cone))), want)
}
