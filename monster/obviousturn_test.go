package monster_test

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/monster"
)

// A figure is a hero or a monster.
type figure struct {
	id, side       string
	square         int
	hp, initiative int
	movement       monster.Movement
	isHero         bool
}

// An obviousWorld is a world as it stands. Of the library's rules it uses only
// Dungeon.Sees, which sight_test.go checks.
type obviousWorld struct {
	*obviousMap
	world   *monster.World
	figures []*figure
	taken   map[int]bool
}

func (o *obviousMap) with(w *monster.World) *obviousWorld {
	ow := &obviousWorld{obviousMap: o, world: w, taken: map[int]bool{}}
	for _, h := range w.Heroes {
		ow.figures = append(ow.figures, &figure{h.ID, "heroes", o.number[h.Position], h.HP, h.Initiative, h.Movement, true})
	}
	for _, m := range w.Monsters {
		kind, _ := w.Bestiary.Kind(m.Kind)
		ow.figures = append(ow.figures, &figure{m.ID, kind.Faction, o.number[m.Position], m.HP, 0, kind.Movement, false})
	}
	for _, f := range ow.figures {
		ow.taken[f.square] = true
	}
	return ow
}

func (o *obviousWorld) figure(id string) *figure {
	return keep(o.figures, func(f *figure) bool { return f.id == id })[0]
}

// roundFigures is how a figure moves when its standing foes bar its way.
func (o *obviousWorld) roundFigures(me *figure) mover {
	m := mover{obviousMap: o.obviousMap, movement: me.movement, barred: map[int]bool{}}
	for _, f := range o.figures {
		m.barred[f.square] = f.side != me.side && f.hp > 0
	}
	return m
}

// An obviousTactic is one tactic of one monster.
type obviousTactic struct {
	*obviousWorld
	monster.Tactic
	me *figure

	shape    [][]position
	anchored bool
	prey     []*figure

	// What has been worked out so far.
	over     map[*figure][]laying
	postsOf  map[*figure][]int
	routesTo map[*figure][]cost
	stopsFor map[*figure][]int
}

func (o *obviousWorld) tactic(me *figure, tactic monster.Tactic) *obviousTactic {
	t := &obviousTactic{
		obviousWorld: o, Tactic: tactic, me: me,
		over: map[*figure][]laying{}, postsOf: map[*figure][]int{}, routesTo: map[*figure][]cost{}, stopsFor: map[*figure][]int{},
	}
	if t.Shape != nil {
		t.shape, t.anchored = o.turned(t.Shape)
	}
	t.prey = keep(o.figures, t.isPrey)
	return t
}

func (t *obviousTactic) stands() bool { return t.Move == 0 && t.MoveTiles == 0 }

func (t *obviousTactic) reach() monster.Range {
	if t.stands() {
		return t.Within
	}
	return monster.Squares(cmp.Or(t.Reach, max(t.Keep, 1)))
}

func (t *obviousTactic) sees(from int, f *figure) bool {
	return !t.Tactic.Sight || t.world.Dungeon.Sees(t.floor[from], t.floor[f.square])
}

func (t *obviousTactic) isFree(square int) bool { return square == t.me.square || !t.taken[square] }

// A laying is the shape, laid somewhere.
type laying struct {
	origin position // of its '@', if it has one
	floor  []int    // the squares under it
}

// layings returns each way to lay the shape over a figure from a square.
func (t *obviousTactic) layings(from int, f *figure) []laying {
	if t.over[f] == nil {
		for _, way := range t.shape {
			for _, onFigure := range way {
				origin := minus(axial(t.Grid, t.floor[f.square]), onFigure)
				laid := each(way, func(p position) position { return staggered(t.Grid, plus(origin, p)) })
				t.over[f] = append(t.over[f], laying{staggered(t.Grid, origin), each(keep(laid, t.isFloor), func(p position) int { return t.number[p] })})
			}
		}
	}
	reach := t.reach()
	if !t.stands() && t.openSteps(t.floor[from], t.floor[f.square]) > reach.N+2*widestShape {
		return nil
	}
	return keep(t.over[f], func(l laying) bool {
		if t.anchored {
			return l.origin == t.floor[from]
		}
		return slices.ContainsFunc(l.floor, func(square int) bool { return t.within(reach, square, from) })
	})
}

func (t *obviousTactic) isPost(square int, f *figure) bool {
	byReach := (t.Shape == nil || t.ExtraTargets > 0) && t.within(t.reach(), f.square, square)
	return square != f.square && (byReach || t.Shape != nil && t.layings(square, f) != nil) && t.sees(square, f)
}

func (t *obviousTactic) posts(f *figure) []int {
	if _, ok := t.postsOf[f]; !ok {
		t.postsOf[f] = t.squares(func(square int) bool { return (!t.stands() || square == t.me.square) && t.isPost(square, f) })
	}
	return t.postsOf[f]
}

// mover is how the monster goes round figures to a target or, with none, through them.
func (t *obviousTactic) mover(target *figure) mover {
	m := mover{obviousMap: t.obviousMap, movement: t.me.movement}
	if target != nil {
		m = t.roundFigures(t.me)
		m.barred[target.square] = true
	}
	if !t.Flank {
		m.dearest = t.Move
	}
	return m
}

func (t *obviousTactic) routes(target *figure) []cost {
	if t.routesTo[target] == nil {
		t.routesTo[target] = t.mover(target).from(t.me.square)
	}
	return t.routesTo[target]
}

// route returns the damage and moves of the best route to a post.
func (t *obviousTactic) route(f *figure, roundFigures bool) []int {
	posts, routes := t.posts(f), t.routes(nil)
	if roundFigures {
		posts, routes = keep(posts, t.isFree), t.routes(f)
	}
	best := noRoute
	for _, post := range posts {
		if (mover{}).better(routes[post], best) {
			best = routes[post]
		}
	}
	return []int{best.Damage, best.Moves}
}

func (t *obviousTactic) isPrey(f *figure) bool {
	targets := t.Targets
	if targets == "" && t.me.side == "heroes" {
		targets = "foes"
	}
	hunted := map[monster.Targets]bool{
		"": f.side == "heroes", "heroes": f.side == "heroes", "monsters": !f.isHero, "foes": f.side != t.me.side, "allies": f.side == t.me.side,
	}
	switch {
	case f == t.me || f.hp == 0 || !hunted[targets]:
		return false
	case t.MoveTiles > 0:
		return t.steps(t.me.square)[f.square] < far
	}
	return t.route(f, t.Flank)[1] < far
}

// inside returns the prey that are inside Within.
func (t *obviousTactic) inside() []*figure {
	return keep(t.prey, func(f *figure) bool {
		return t.Within.Unit == "" || t.within(t.Within, t.me.square, f.square) && t.sees(t.me.square, f)
	})
}

func (t *obviousTactic) distance(f *figure) int {
	if t.MoveTiles > 0 {
		return t.joins(t.me.square, f.square)
	}
	return t.steps(t.me.square)[f.square]
}

// targets is step 2.
func (t *obviousTactic) targets() []*figure {
	if len(t.Prefer) == 0 {
		return least(t.prey, func(f *figure) []int {
			if t.MoveTiles > 0 {
				return []int{t.distance(f)}
			}
			return append(t.route(f, t.Flank), t.distance(f))
		})
	}
	tied := t.inside()
	for _, p := range t.Prefer {
		tied = least(tied, func(f *figure) []int {
			if p == "easiest" {
				return t.route(f, true)
			}
			return []int{map[monster.Preference]int{
				"closest": t.distance(f), "farthest": -t.distance(f), "weakest": f.hp, "strongest": -f.hp, "initiative": f.initiative,
			}[p]}
		})
	}
	return tied
}

// short returns how far short of Keep a square is from some figures.
func (t *obviousTactic) short(square int, figures ...*figure) (sum int) {
	for _, f := range figures {
		sum += max(t.Keep-t.steps(f.square)[square], 0)
	}
	return sum
}

func subsets(all []*figure, size int) [][]*figure {
	if size == 0 {
		return [][]*figure{nil}
	}
	if size >= len(all) {
		return [][]*figure{all}
	}
	with := each(subsets(all[1:], size-1), func(rest []*figure) []*figure { return append([]*figure{all[0]}, rest...) })
	return append(with, subsets(all[1:], size)...)
}

// bestSets is step 4: the best sets of figures to hit from a post.
func (t *obviousTactic) bestSets(post int, target *figure) (sets [][]*figure) {
	seen := keep(t.prey, func(f *figure) bool { return t.sees(post, f) })
	layings, more := []laying{{}}, t.ExtraTargets
	for _, f := range seen {
		layings = append(layings, t.layings(post, f)...)
	}
	if t.Shape == nil {
		more++
	}
	tried := map[string]bool{}
	for _, laid := range layings {
		under := keep(seen, func(f *figure) bool { return slices.Contains(laid.floor, f.square) })
		if key := fmt.Sprint(ids(under)); !tried[key] {
			tried[key] = true
			rest := keep(seen, func(f *figure) bool { return !slices.Contains(under, f) && t.within(t.reach(), f.square, post) })
			for _, extra := range subsets(rest, more) {
				sets = append(sets, slices.Concat(under, extra))
			}
		}
	}
	sets = keep(sets, func(set []*figure) bool { return slices.Contains(set, target) })
	return least(sets, func(set []*figure) []int { return []int{-len(set), t.short(post, set...)} })
}

func ids(figures []*figure) []string { return each(figures, func(f *figure) string { return f.id }) }

func (t *obviousTactic) bestPosts(posts []int, target *figure) []int {
	return least(posts, func(post int) []int {
		set := t.bestSets(post, target)[0]
		return []int{-len(set), t.short(post, set...), t.routes(target)[post].Moves}
	})
}

// destinations is step 3.
func (t *obviousTactic) destinations(target *figure) []int {
	if t.stopsFor[target] == nil {
		switch {
		case t.MoveTiles > 0:
			t.stopsFor[target] = t.byTiles(target)
		case t.Flank:
			t.stopsFor[target] = t.flanking(target)
		default:
			t.stopsFor[target] = t.charging(target)
		}
	}
	return t.stopsFor[target]
}

func (t *obviousTactic) stops(target *figure) []int {
	routes := t.routes(target)
	return t.squares(func(square int) bool { return routes[square].Moves <= t.Move && t.isFree(square) })
}

func (t *obviousTactic) charging(target *figure) []int {
	routes, onward := t.routes(target), t.mover(nil).toward(t.posts(target))
	best := least(t.stops(target), func(s int) []int { return []int{routes[s].Damage + onward[s].Damage, onward[s].Moves} })
	if t.isPost(best[0], target) {
		return t.bestPosts(best, target)
	}
	return least(best, func(s int) []int { return []int{routes[s].Moves} })
}

func (t *obviousTactic) flanking(target *figure) (tied []int) {
	routes, stops := t.routes(target), t.stops(target)
	posts := least(keep(t.posts(target), t.isFree), func(s int) []int { return []int{routes[s].Damage} })
	if near := keep(posts, func(s int) bool { return slices.Contains(stops, s) }); near != nil {
		return t.bestPosts(near, target)
	}
	for _, goal := range least(posts, func(s int) []int { return []int{t.short(s, target), routes[s].Moves} }) {
		onward := t.mover(target).toward([]int{goal})
		tied = append(tied, least(stops, func(s int) []int {
			return []int{routes[s].Damage + onward[s].Damage, onward[s].Moves, routes[s].Moves}
		})...)
	}
	slices.Sort(tied)
	return slices.Compact(tied)
}

func (t *obviousTactic) byTiles(target *figure) []int {
	routes, whole := t.routes(target), t.distance(target)
	gone := min(t.MoveTiles, whole)
	open := t.squares(func(s int) bool {
		return !t.taken[s] && routes[s] != noRoute && t.joins(t.me.square, s) == gone && t.joins(target.square, s) == whole-gone
	})
	if whole == 0 || open == nil {
		return []int{t.me.square}
	}
	return keep(open, func(s int) bool {
		return t.terrain[s].Landing || !slices.ContainsFunc(open, func(l int) bool { return t.terrain[l].Landing && t.tile(l) == t.tile(s) })
	})
}

// An outcome is what some answers lead to: a question, or the end of the turn.
type outcome struct {
	Asks    monster.DecisionType
	Context monster.DecisionContext
	Options []monster.Choice

	Tactic          int
	TargetID, Event string
	End             position
	Cost            cost
	Victims         []string
}

// An obviousTurn is the tactic that a monster follows, if any.
type obviousTurn struct {
	*obviousTactic
	index int
}

// turn is step 1.
func (o *obviousWorld) turn(m *monster.Monster) obviousTurn {
	kind, _ := o.world.Bestiary.Kind(m.Kind)
	for i, tactic := range kind.Tactics {
		if m.Inactive || tactic.If != "" && !slices.Contains(m.Conditions, tactic.If) || tactic.HPAtMost != 0 && m.HP > tactic.HPAtMost {
			continue
		}
		if t := o.tactic(o.figure(m.ID), tactic); t.isOnlyAnEvent() || t.inside() != nil {
			return obviousTurn{t, i}
		}
	}
	return obviousTurn{&obviousTactic{obviousWorld: o, me: o.figure(m.ID)}, -1}
}

func (t *obviousTactic) isOnlyAnEvent() bool {
	return t.Event != "" && t.stands() && t.Attack == nil && t.Within.Unit == ""
}

// mayMoveFor reports whether another square could be better than the monster's own.
func (t *obviousTactic) mayMoveFor(f *figure) bool {
	if t.MoveTiles > 0 {
		return t.distance(f) > 0
	}
	return t.Move > 0 && (!t.isPost(t.me.square, f) || t.Keep > 1 || t.ExtraTargets > 0 || t.Shape != nil)
}

func (t *obviousTactic) option(f *figure) monster.Choice {
	return monster.Choice{TargetID: f.id, Position: t.floor[f.square]}
}

// after plays the turn as far as some answers go. Each is the index of an option.
func (t obviousTurn) after(answers []int) outcome {
	out := outcome{Tactic: t.index, End: t.floor[t.me.square], Event: t.Event}
	choose := func(sort monster.DecisionType, context monster.DecisionContext, options []monster.Choice) (i int, ok bool) {
		switch {
		case len(options) == 1:
		case len(answers) == 0:
			out = outcome{Asks: sort, Context: context, Options: options, Tactic: t.index, TargetID: out.TargetID}
			return 0, false
		default:
			i, answers = answers[0], answers[1:]
		}
		return i, true
	}
	if t.index < 0 || t.isOnlyAnEvent() {
		return out
	}
	if t.Area {
		out.Victims = ids(t.inside())
		return out
	}

	tied := t.targets()
	sort, context := monster.ChooseAdjacentTarget, monster.ContextAttack
	for _, f := range tied {
		if !f.isHero {
			sort = monster.ChooseMonsterTarget
		} else if sort == monster.ChooseAdjacentTarget && t.steps(t.me.square)[f.square] != 1 {
			sort = monster.ChooseHeroTarget
		}
		if t.mayMoveFor(f) {
			context = monster.ContextMovement
		}
	}
	if t.Attack == nil && t.Event == "" && context == monster.ContextAttack {
		return out // whichever it picks, it does nothing
	}
	i, ok := choose(sort, context, each(tied, t.option))
	if !ok {
		return out
	}
	target := tied[i]
	out.TargetID = target.id

	stops := t.destinations(target)
	if i, ok = choose(monster.ChooseMoveDestination, monster.ContextMovement, each(stops, func(s int) monster.Choice { return monster.Choice{Position: t.floor[s]} })); !ok {
		return out
	}
	end := stops[i]
	out.End, out.Cost = t.floor[end], t.routes(target)[end]
	if t.Attack == nil || !t.isPost(end, target) || out.Cost.Damage >= t.me.hp {
		return out
	}

	for sets := t.bestSets(end, target); ; {
		holding := func(f *figure) [][]*figure {
			return keep(sets, func(set []*figure) bool { return slices.Contains(set, f) })
		}
		open := keep(t.figures, func(f *figure) bool { n := len(holding(f)); return n > 0 && n < len(sets) })
		if open == nil {
			out.Victims = append([]string{target.id}, ids(keep(t.figures, func(f *figure) bool { return f != target && holding(f) != nil }))...)
			return out
		}
		if i, ok = choose(monster.ChooseExtraTarget, monster.ContextAttack, each(open, t.option)); !ok {
			return out
		}
		sets = holding(open[i])
	}
}
