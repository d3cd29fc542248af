package tactics

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
)

// A Turn works out what one figure does. Use one again and again, for its memory: all
// that it returns holds until the next call.
type Turn struct {
	roster *Roster
	finder *route.Finder
	actor  *Figure
	caller Caller

	tactic        Tactic      // step 1
	posts         route.Goal  // see postsOf
	alone, round  route.Mover // how it moves with figures ignored, and round its foes
	targets       []*Figure   // step 2: those that tie
	target        *Figure
	targetPosts   route.Goal
	routes        *route.Routes // step 3: the actor's, round figures
	hitsOthers    bool          // whether its attack on the target may; see mayHitOthers
	stopsArePosts bool          // whether those that it has found are known to be
	watch         *Watch        // see Mind
	post          grid.Point    // that is being weighed
	bar           route.Rank    // that its volleys must match
	later         []*Tactic     // the parts that it looks ahead to

	tolls        map[*Figure]toll // see friendlyfire.go
	fewestAllies int64
	holdsFire    bool

	foes        Crowd
	bars        bars                     // that those were in the last turn
	roundAllies map[*Figure]*route.Mover // for targets that are no foes

	near, tied, spare, others []*Figure
	stops, goals, path        []grid.Point
	pool                      pool
	volley                    volley
	foesBefore                int // see Footprint
	effort                    Effort
}

// Begin starts a figure's turn. The figures must stay as they are until it is planned.
func (t *Turn) Begin(r *Roster, f *route.Finder, actor *Figure, caller Caller) {
	t.roster, t.finder, t.actor, t.caller = r, f, actor, caller
	t.watch, t.foes = nil, Crowd{Roster: r, Mover: actor}
	t.foes.onlyPartyBars = actor.Size == 1 && actor.Side != 0 && len(r.sides[0])+len(r.sides[actor.Side]) == r.count
	r.footprint.reset()
	bars := r.barsFor(actor)
	f.NewTurn(bars == t.bars)
	t.bars = bars
}

// take makes a tactic the one that the actor follows.
func (t *Turn) take(tactic *Tactic) {
	t.tactic = *tactic
	t.targets = nil
	t.target = nil
	t.foesBefore = t.roster.footprint.foes
	t.hitsOthers = tactic.hitsMany()
	t.roundAllies = nil
	t.pool.isFilled = false
	t.later, t.fewestAllies = t.later[:0], anyToll
	if len(t.tolls) > 0 {
		clear(t.tolls)
	}
	t.tactic.Move = t.actor.hastened(tactic.Move)
	t.tactic.MoveTiles = t.actor.hastened(tactic.MoveTiles)
	tactic.Aim.setPosts(&t.posts, t.finder)
	t.alone = route.Mover{Gait: t.actor.Gait, Size: t.actor.Size, Hazards: t.actor.Hazards}
	if !tactic.Flank || !tactic.Patient {
		t.alone.MostCost = t.tactic.Move
	}
	t.round = t.alone
	t.round.Crowd = &t.foes
}

// End lets go of the finder, and of the memory that a huge shape has taken.
func (t *Turn) End() {
	t.finder, t.routes, t.caller, t.bars = nil, nil, nil, bars{}
	if cap(t.pool.groups.layings) > 1<<14 {
		t.pool = pool{}
	}
}

// A Plan is what a figure does under a tactic.
type Plan struct {
	Target  *Figure      // nil if it has none
	Path    []grid.Point // without the starting square
	Victims []*Figure    // in the order of the rolls
	Squares []grid.Point // under its shape
	Acts    bool         // whether it gets to where it can attack, or open its door
}

// An Asker breaks the ties of a plan so far. Each method is given two or more options, and
// returns the index of one. If it is not ok, the plan stops there.
type Asker interface {
	Target(tied []*Figure, mayMove bool) (index int, ok bool)
	Square(so Plan, tied []grid.Point) (index int, ok bool)
	ExtraTarget(so Plan, tied []*Figure) (index int, ok bool)
}

// Detail is how much of a plan is wanted.
type Detail uint8

// The levels of detail.
const (
	Full      Detail = iota
	NoSquares        // under its shape
	EndOnly          // nor any of its path but the last square
	AnyPost          // and that may be any from which it makes the same attack, or its own if it makes none
)

// Plan takes steps 2 to 4 of the tactic that [Turn.Follow] has accepted.
func (t *Turn) Plan(ask Asker, detail Detail) (p Plan) {
	if t.tactic.Area {
		return t.areaPlan()
	}
	targets := t.tiedTargets()
	i, ok := 0, len(targets) > 0
	if len(targets) > 1 {
		i, ok = ask.Target(targets, slices.ContainsFunc(targets, t.mayMoveFor))
	}
	if !ok {
		return p
	}
	p.Target = targets[i]

	var stops []grid.Point
	if detail == AnyPost {
		stops = t.anyDestination(p.Target)
	} else {
		stops = t.destinations(p.Target)
	}
	i = 0
	if len(stops) > 1 {
		i, ok = ask.Square(p, stops)
	}
	if !ok {
		return p
	}
	switch stop := stops[i]; {
	case stop == t.actor.At:
	case detail >= EndOnly:
		p.Path = stops[i : i+1]
	default:
		p.Path = t.pathTo(stop)
	}
	p.Acts = t.attacksFrom(stops[i])
	if p.Acts {
		t.attack(&p, stops[i], ask, detail)
	}
	return p
}

// tiedTargets returns the targets to choose among. There are none if it would make no
// difference whom the actor picked, and nil is the only one if it moves with no target.
func (t *Turn) tiedTargets() []*Figure {
	switch {
	case t.tactic.Flee > 0 || t.tactic.Targets == Goal:
		return noTarget
	case !t.tactic.Attacks && !t.tactic.Event && !slices.ContainsFunc(t.targets, t.mayMoveFor):
		return nil
	}
	return t.targets
}

var noTarget = []*Figure{nil}

// attacksFrom reports whether the actor attacks after moving to a stop.
func (t *Turn) attacksFrom(stop grid.Point) bool {
	return t.tactic.Attacks && (t.stopsArePosts || t.isPost(stop, t.target))
}
