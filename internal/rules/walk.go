package rules

import (
	"math"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/tactics"
)

// A Walk is what is left of a move that is played in pieces, because reactions may cut it.
type Walk struct {
	From  grid.Point // where the figure must still stand
	Path  []grid.Point
	Spent int    // moves of this part so far
	Used  []Used // the reactions that this part has set off
	More  bool   // whether the turn goes on after this part

	IsDeed bool // whether it is a hero's move of some Speed, and no tactic's
	Speed  int

	// What the part does at the end of its path.
	Acts    bool
	Victims []Choice // with the squares where they stood
	Squares []grid.Point
	Opens   *grid.Point
}

// Used is one reaction of one figure.
type Used struct {
	ID       string
	Reaction int
}

// watchOver returns the reactions that a figure's steps could set off within some columns and rows,
// if they pass a test. It returns nil if there are none.
func (p *Play) watchOver(f *Figure, radius int, counts func(by *Figure, reaction int) bool) *tactics.Watch {
	if p.watchRadius == 0 {
		return nil
	}
	var watchers []tactics.Watcher
	for _, piece := range p.roster.FoesIn(grid.Around(f.At, f.Spread()+radius+p.watchRadius), &f.Figure) {
		foe := p.of(piece)
		for i := range foe.Kind.Reactions {
			t := &foe.Kind.Reactions[i]
			if (t.On == OnLeave || t.On == OnMove) && counts(foe, i) && t.takes(foe, f) && p.isReady(foe, t) {
				watchers = append(watchers, tactics.Watcher{Figure: piece, Reaction: &t.plan, Index: i, OnLeave: t.On == OnLeave})
			}
		}
	}
	if watchers == nil {
		return nil
	}
	return &tactics.Watch{Finder: p.Search(), Mover: f.Body, Watchers: watchers}
}

// FirstCut returns the reactions that the first step of a path to set off any does, and how many
// of its squares the figure has reached by then.
func (p *Play) FirstCut(f *Figure, path []grid.Point, used []Used) (setOff []Task, reached int) {
	watch := p.watchOver(f, len(path), func(by *Figure, i int) bool { return len(path) > 0 && !slices.Contains(used, Used{by.ID, i}) })
	for from := f.At; watch != nil && reached < len(path); from, reached = path[reached], reached+1 {
		for _, onLeave := range [...]bool{true, false} {
			for _, by := range watch.Watchers {
				if by.OnLeave == onLeave && watch.SetsOff(by, from, path[reached]) {
					reactor := p.of(by.Figure)
					setOff = append(setOff, Task{Do: React, ID: reactor.ID, Tactic: by.Index, On: reactor.Kind.Reactions[by.Index].On, TargetID: f.ID, IsCut: true})
				}
			}
			if setOff != nil && onLeave {
				return setOff, reached
			} else if setOff != nil {
				return setOff, reached + 1
			}
		}
	}
	return nil, len(path)
}

// cutIntoPieces puts a walk in place of the first task, if its action's move would set off a reaction.
func (p *Play) cutIntoPieces(a *Action) bool {
	if p.watchRadius == 0 || len(a.Path) == 0 {
		return false
	}
	f := p.Figure(a.MonsterID)
	if setOff, _ := p.FirstCut(f, a.Path, nil); setOff == nil {
		return false
	}
	w := &Walk{From: f.At, Path: slices.Clone(a.Path), More: a.More, Squares: a.Squares, Opens: a.Opens}
	for _, r := range a.Attacks {
		w.Victims = append(w.Victims, Choice{r.TargetID, p.byID.get(r.TargetID).At})
	}
	for _, r := range a.Aids {
		w.Victims = append(w.Victims, Choice{r.TargetID, p.byID.get(r.TargetID).At})
	}
	w.Acts = w.Victims != nil || a.Lay != "" || a.Opens != nil
	p.Tasks[0] = Task{Do: WalkOn, ID: f.ID, Tactic: a.Tactic, Part: a.Part, TargetID: a.TargetID, Walk: w}
	return true
}

// walkable returns as much of the rest of a walk as a figure could still take, up to a free square.
func (p *Play) walkable(f *Figure, task *Task) []grid.Point {
	w := task.Walk
	t := p.PartOf(f, task.Tactic, task.Part)
	moves := 0
	switch {
	case w.IsDeed:
		moves = p.MovesLeft(f, w.Speed)
	case t == nil:
	case t.MoveTiles == 0:
		moves = t.Move + f.ExtraMove - w.Spent
	case t.MoveTiles+f.ExtraMove > 0:
		moves = math.MaxInt32
	}
	m := p.squares.For(f.Size)
	mover := route.Mover{Gait: f.Gait, Size: f.Size, Crowd: p.crowd(f)}
	from := f.At
	n := 0
	for ; n < len(w.Path) && m.Adjacent(from, w.Path[n]) && p.squares.CanEnter(mover, w.Path[n]); from, n = w.Path[n], n+1 {
		moves -= p.movesFor(f, w.Path[n:n+1])
		if moves < 0 {
			break
		}
	}
	path := p.toLastFree(f, w.Path[:n])
	if damage := p.squares.PathDamage(f.Hazards, f.Gait, f.Body, path); !w.IsDeed && damage > 0 && p.HasAtMost(f, damage) {
		return nil
	}
	return path
}

// toLastFree returns a path as far as the last square on which a figure could stop.
func (w *World) toLastFree(f *Figure, path []grid.Point) []grid.Point {
	for len(path) > 0 && !(w.crowd(f).IsFree(path[len(path)-1]) && w.squares.CanStop(route.Mover{Gait: f.Gait, Size: f.Size}, path[len(path)-1])) {
		path = path[:len(path)-1]
	}
	return path
}

// nextPiece returns the steps of a walk up to its next cut, and the reactions that make that. It is
// not ok if the figure cannot go on.
func (p *Play) nextPiece(f *Figure, task *Task) (path []grid.Point, setOff []Task, ok bool) {
	if !f.CanAct() || f.At != task.Walk.From {
		return nil, nil, false
	}
	path = p.walkable(f, task)
	setOff, reached := p.FirstCut(f, path, task.Walk.Used)
	return p.toLastFree(f, path[:reached]), setOff, true
}

// planPiece returns the action of a walk's next piece. Only the one that comes to the end of the
// path does what the part is for, and to those of its targets who stand where they stood.
func (q *planner) planPiece(task *Task) *Action {
	w, t := task.Walk, q.PartOf(q.actor, task.Tactic, task.Part)
	path, setOff, ok := q.nextPiece(q.actor, task)
	plan := tactics.Plan{Path: path}
	if t == nil || w.IsDeed || !ok || setOff != nil || len(path) < len(w.Path) {
		t = new(Tactic)
	} else {
		for _, v := range w.Victims {
			if f := q.Figure(v.TargetID); f == q.actor || f != nil && f.At == v.Position && (f.Stands() || !f.Absent && t.Aid != nil && t.Aid.Revive) {
				plan.Victims = append(plan.Victims, &f.Figure)
			}
		}
		plan.Acts = w.Acts && (plan.Victims != nil || t.Lay != "")
		plan.Squares = w.Squares
		q.door = w.Opens
	}
	if target := q.standing(task.TargetID); target != nil {
		plan.Target = &target.Figure
	}
	a := q.actionOf(t, &plan)
	a.Tactic, a.Part, a.More = task.Tactic, task.Part, w.More
	a.isSilent = len(a.Path)+len(a.Attacks)+len(a.Aids) == 0 && a.Event+a.Gain+a.Lay+a.Summon == "" && a.Opens == nil
	return a
}

// cut sets off the reactions that end a piece of a walk, and keeps the rest of that, unless the host
// has given the piece another path.
func (p *Play) cut(f *Figure, task *Task, a *Action) {
	path, setOff, _ := p.nextPiece(f, task)
	if setOff == nil || !slices.Equal(path, a.Path) {
		return
	}
	w := *task.Walk
	if len(path) > 0 {
		w.From = path[len(path)-1]
		w.Path = w.Path[len(path):]
		w.Spent += p.movesFor(f, path)
	}
	w.More, w.Used = a.More, slices.Clip(w.Used)
	for _, t := range setOff {
		w.Used = append(w.Used, Used{t.ID, t.Tactic})
	}
	rest := *task
	rest.Walk = &w
	p.doing.setOff, p.doing.walk = setOff, &rest
}
