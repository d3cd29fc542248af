package monster

import "github.com/skirmish/skirmish/monster/internal/grid"

// A way tells what it costs the actor to go from any square to some goal.
type way struct {
	goal  grid.Goal
	field *grid.Field
	ruler *grid.Ruler // in place of a field, where the cost is just the steps
}

func (w *way) cost(from grid.Point, limit grid.Cost) grid.Cost {
	if w.field != nil {
		return w.field.Cost(from, limit)
	}
	radius := grid.Cost(w.goal.Radius)
	steps := w.ruler.Steps(from, w.goal.Center, min(limit+radius, grid.Any))
	if steps == grid.Never {
		return steps
	}
	return max(steps-radius, 0)
}

// mayBeWithin reports, without a search, whether a square's cost could be within a limit.
func (w *way) mayBeWithin(from grid.Point, limit grid.Cost) bool {
	if w.field != nil {
		return w.field.Cost(from, -1) <= limit
	}
	return w.ruler.MayBeWithin(from, w.goal.Center, limit.Moves()+w.goal.Radius)
}

// A postsField is a field whose goal is the posts of one target.
type postsField struct {
	grid.Field
	aim    aim
	target grid.Point
	bars   bars // zero if figures are ignored

	// With Sight and a long reach, a search may try many squares that see nothing. Once
	// patience runs out, those that do see the target are found all at once.
	patience int
	seen     grid.View
}

type postsKey struct {
	tactic *Tactic // and so its kind's movement
	target grid.Point
}

func (f *postsField) Has(p grid.Point) bool {
	if f.aim.tactic.Sight {
		if f.patience--; f.patience == 0 {
			f.aim.searches.dungeon.look(f.target, f.aim.radius(), &f.seen)
		}
		if f.patience <= 0 && !f.seen.Has(p) {
			return false
		}
	}
	return (f.bars.roster == nil || f.bars.roster.isFreeFor(f.bars.mover, p)) && f.aim.isPost(p, f.target)
}

// mover returns how the actor moves under its tactic, figures aside.
func (t *turn) mover() grid.Mover {
	mover := grid.Mover{Gait: t.actor.movement().gait()}
	if !t.tactic.Flank {
		mover.MostCost = t.tactic.Move
	}
	return mover
}

// moverRound returns how the actor moves round some figures.
func (t *turn) moverRound(b *bars) grid.Mover {
	mover := t.mover()
	mover.Bars = b
	return mover
}

// routeIsDistance reports whether, figures ignored, the best route to a post is just
// the distance less the reach.
func (t *turn) routeIsDistance() bool {
	return !t.tactic.Sight && t.aim.shape == nil && (!t.squares.Rough() || t.actor.movement() == Fly)
}

// wayToPosts returns the way to a figure's posts: round figures to a free one, or
// else to any with figures ignored.
func (t *turn) wayToPosts(target *figure, roundFigures bool) way {
	goal := grid.Goal{Center: target.at, Radius: t.aim.radius(), ThroughWalls: t.aim.shape != nil}
	if !roundFigures && t.routeIsDistance() {
		return way{goal: goal, ruler: &t.searches.steps}
	}
	fields := &t.searches.toPosts
	if roundFigures {
		fields = &t.searches.roundFigures
	}
	f, isNew := fields.Get(postsKey{t.tactic, target.at})
	if isNew {
		f.aim, f.target, f.bars, goal.Squares = t.aim, target.at, bars{}, f
		f.patience = 256 + grid.Around(target.at, goal.Radius).Overlap(t.squares.Box).Area()/64
		mover := t.mover()
		if roundFigures {
			f.bars = bars{t.roster, t.actor, target}
			mover = t.moverRound(&f.bars)
		}
		f.Start(t.squares, mover, goal, &t.searches.search)
	}
	return way{goal: goal, field: &f.Field}
}

// routeToPost returns the cost of the actor's best route to a post of a figure.
func (t *turn) routeToPost(target *figure, roundFigures bool, limit grid.Cost) grid.Cost {
	if (t.actor.movement() == Jump || !t.tactic.moves()) && t.aim.isPost(t.actor.at, target.at) {
		return 0 // it need not jump, so it does not land on whatever it stands on
	}
	if !t.tactic.moves() {
		return grid.Never
	}
	w := t.wayToPosts(target, roundFigures)
	return w.cost(t.actor.at, limit)
}

// wayToSquare returns the way round figures to one square.
func (t *turn) wayToSquare(p grid.Point) way {
	goal := grid.Goal{Center: p}
	t.searches.toSquare.Start(t.squares, t.moverRound(&t.bars), goal, &t.searches.search)
	return way{goal: goal, field: &t.searches.toSquare}
}
