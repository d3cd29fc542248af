package villain

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
)

// An answer keeps its question, and stands only while that does.
type answer struct {
	question *monster.Decision
	choice   monster.Choice
}

func sameQuestion(a, b *monster.Decision) bool {
	return a.Type == b.Type && a.MonsterID == b.MonsterID && a.TargetID == b.TargetID && slices.Equal(a.Options, b.Options)
}

func decisionID(n uint64) string { return "decision-" + strconv.FormatUint(n, 10) }

// ask breaks the next tie of a plan. It takes an answer that was given before, or else the
// chooser's. Without one it is not ok, and the game is paused.
func (r *run) ask(tie *rules.Decision) (option int, ok bool) {
	d := publicDecision(tie)
	option, ok = r.recall(d)
	if ok {
		return option, true
	}
	r.answers = slices.Clip(r.answers[:r.answered])
	r.raise(d)
	if r.choose == nil {
		return 0, false
	}
	r.showWorld()
	r.asked = tie
	shown, _ := r.PendingDecision()
	c, ok := r.choose(shown)
	if !ok {
		return 0, false
	}
	option, r.err = d.Index(c)
	if r.err != nil {
		return 0, false
	}
	r.accept(option)
	r.answered++
	return option, true
}

// recall returns the answer that a question has been given, and drops any that it has passed over.
func (r *run) recall(d *monster.Decision) (option int, ok bool) {
	for i := r.answered; i < len(r.answers); i++ {
		if a := r.answers[i]; sameQuestion(a.question, d) {
			if i > r.answered {
				r.answers = slices.Concat(r.answers[:r.answered], r.answers[i:])
			}
			r.answered++
			option, err := d.Index(a.choice)
			return option, err == nil
		}
	}
	return 0, false
}

func publicDecision(d *rules.Decision) *monster.Decision {
	options := make([]monster.Choice, len(d.Options))
	for i, c := range d.Options {
		options[i] = monster.Choice{TargetID: c.TargetID, Position: monster.Position(c.Position)}
	}
	return &monster.Decision{
		ID: d.ID, Type: monster.DecisionType(d.Type), Context: monster.DecisionContext(d.Context), Options: options,
		MonsterID: d.MonsterID, ControllerID: d.ControllerID, TargetID: d.TargetID,
	}
}

// raise pauses the game on a question. If that was pending, it keeps its ID.
func (g *Game) raise(d *monster.Decision) {
	if g.pending == nil || !sameQuestion(g.pending, d) {
		g.decisions++
	}
	d.ID, d.ControllerID = decisionID(g.decisions), g.decider(d.ControllerID)
	g.pending = d
}

// accept answers the pending decision with one of its options.
func (g *Game) accept(option int) {
	g.answers = append(slices.Clip(g.answers), answer{g.pending, g.pending.Options[option]})
	g.pending = nil
}

// Paused reports whether a decision waits for an answer, or an action is held.
func (g *Game) Paused() bool { return g.asking() || g != nil && g.held != nil }

func (g *Game) asking() bool { return g != nil && g.pending != nil }

func (g *Game) checkNotPaused() error {
	if g.built() && g.held != nil {
		return fmt.Errorf("%w: %s waits to be resolved", ErrPaused, heldID(g.decisions))
	}
	return g.checkNotAsking()
}

func (g *Game) checkNotAsking() error {
	switch {
	case !g.built():
		return errNotBuilt
	case g.asking():
		return fmt.Errorf("%w: %s waits for an answer", ErrPaused, g.pending.ID)
	}
	return nil
}

// PendingDecision returns a copy of the decision that waits, and whether one
// does. No other decision in the game's past has its ID. If you edit the world during a
// pause, call [Game.Run] or [Game.Next] to bring the decision up to date.
//
// Its ControllerID is the hero who decides: the monster's controller, or else the
// active hero, or if both have left, the hero who plays next. For a spawn, its
// MonsterID is the one that the figure will have.
func (g *Game) PendingDecision() (monster.Decision, bool) {
	if !g.asking() {
		return monster.Decision{}, false
	}
	d := *g.pending
	d.Options = slices.Clone(d.Options)
	return d, true
}

// Select answers the pending decision. Nothing moves until the next [Game.Run] or
// [Game.Next], which may pause again for the same monster.
//
// Any other ID than the pending one is [ErrStaleDecision], so a late or repeated
// click does no harm. An answer that is no option is [monster.ErrInvalidChoice].
func (g *Game) Select(decisionID string, c monster.Choice) error {
	if err := g.checkPending(decisionID); err != nil {
		return err
	}
	i, err := g.pending.Index(c)
	if err != nil {
		return err
	}
	if err := g.syncWorld(); err != nil {
		return err
	}
	g.accept(i)
	return nil
}

func (g *Game) checkPending(id string) error {
	switch {
	case !g.built():
		return errNotBuilt
	case !g.asking():
		return fmt.Errorf("%w: %s was answered, but no decision is pending", ErrStaleDecision, strict.Quote(id))
	case id != g.pending.ID:
		return fmt.Errorf("%w: %s was answered, but %q is pending", ErrStaleDecision, strict.Quote(id), g.pending.ID)
	}
	return nil
}

// SelectMonsterTarget is [Game.Select] for a hero or monster.
func (g *Game) SelectMonsterTarget(decisionID, targetID string) error {
	if targetID == "" && g.checkPending(decisionID) == nil { // as a Choice it would mean (0,0)
		return fmt.Errorf("%w: the target's ID is empty", monster.ErrInvalidChoice)
	}
	return g.Select(decisionID, monster.Choice{TargetID: targetID})
}

// SelectMonsterPosition is [Game.Select] for a square.
func (g *Game) SelectMonsterPosition(decisionID string, p monster.Position) error {
	return g.Select(decisionID, monster.Choice{Position: p})
}

// CancelMonsterDecision goes back: it drops the pending decision and that
// monster's earlier answers. The next [Game.Run] asks afresh, under a new ID, and
// does not repeat the activation step. With nothing pending it is
// [ErrStaleDecision].
func (g *Game) CancelMonsterDecision() error {
	if g.built() && !g.asking() {
		return fmt.Errorf("%w: there is none to cancel", ErrStaleDecision)
	}
	if err := g.syncWorld(); err != nil {
		return err
	}
	g.pending, g.answers = nil, nil
	return nil
}
