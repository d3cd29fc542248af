package villain

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
)

// A Hold says which actions are held: rolled, but not carried out until you
// [Game.Resolve] them. That is the moment to let a player decline a reaction, or to carry out an event.
type Hold string

// The holds. Each includes those before it, and the default, "", holds nothing.
const (
	HoldEvents  Hold = "events"  // actions with an event
	HoldAttacks Hold = "attacks" // and those with an attack
	HoldAll     Hold = "all"     // every action, even one that does nothing
)

var holds = strict.NewKeywords("hold", HoldEvents, HoldAttacks, HoldAll)

// UnmarshalText reads a hold, whatever its letter case and outer spaces.
func (h *Hold) UnmarshalText(text []byte) error { return holds.Read(ErrInvalidConfig, h, text) }

func (h Hold) holds(a *rules.Action) bool {
	return h == HoldAll || h != "" && a.Event != "" || h == HoldAttacks && len(a.Attacks) > 0
}

func heldID(n uint64) string { return "action-" + strconv.FormatUint(n, 10) }

// isStillHeld reports whether the figure whose action is held is there to carry it out.
func (g *Game) isStillHeld() bool { return g.play.ActorOf(&g.play.Tasks[0]).IsIn() }

// isNothing reports whether an action names no monster and does nothing, as the zero
// one does, also after a trip through JSON that has given it empty lists.
func isNothing(a *monster.Action) bool {
	return a.MonsterID == "" && len(a.Path) == 0 && len(a.Attacks) == 0 && len(a.Aids) == 0 && a.Event+a.Gain+a.Lay+a.Summon == "" && a.Opens == nil
}

// HeldAction returns a copy of the action that is held, its ID, and whether there is
// one. The game is then [Game.Paused], with no pending decision. You may edit the
// world, [Game.Spawn] and [Game.SetOrder] before you resolve it.
func (g *Game) HeldAction() (id string, a monster.Action, ok bool) {
	if g == nil || g.held == nil {
		return "", a, false
	}
	return heldID(g.decisions), mirror.To[monster.Action](*g.held), true
}

// Resolve ends a hold: it carries out an action at once, and returns the steps. The
// action may be the held one as it is, edited, or any other that [monster.World.Apply]
// takes for that monster. The zero Action does nothing, and always fits. The turn goes on
// to its next part only if the action has More. That part, and the end of the turn, are
// played by the next [Game.Run] or [Game.Next], as they need dice.
//
// The zero Action declines a reaction, which is then not spent. A piece of a move that reactions cut
// sets those off only if it keeps its path.
//
// The action is taken as given: an attack deals its Damage and Condition whatever IsHit says, and
// is not judged again for a higher AC or another target's resistances. But one that a shorter path has
// left out of reach does not fit. The steps take an attack's name from the action's Tactic, so set
// that to -1 in an action of your own. To turn a hit into a miss that does nothing, write:
//
//	r := &action.Attacks[0]
//	r.IsHit, r.Damage, r.Condition = false, 0, ""
//
// An action that does not fit is [monster.ErrStaleAction], and the hold stays. Any
// other ID than the held one is [ErrStaleDecision], so a repeated click does no harm.
func (g *Game) Resolve(id string, a monster.Action) ([]Step, error) {
	if err := g.checkHeld(id); err != nil {
		return nil, err
	}
	if err := g.refresh(); err != nil {
		return nil, err
	}
	if err := g.play.Host().CheckHouseRule(); err != nil {
		return nil, err
	}
	var action *rules.Action
	switch actor := g.held.MonsterID; {
	case isNothing(&a):
	case a.MonsterID != actor:
		return nil, fmt.Errorf("%w: it is for %s, but the turn is that of %s", monster.ErrStaleAction, strict.Quote(a.MonsterID), strict.Quote(actor))
	case g.play.ActorOf(&g.play.Tasks[0]) == nil:
		return nil, fmt.Errorf("%w: %w: %s has left the world", monster.ErrStaleAction, monster.ErrUnknownFigure, strict.Cut(actor))
	default:
		action = mirror.To[*rules.Action](&a)
		action.On = rules.Trigger(g.held.On)
		if err := g.checkResolved(action); err != nil {
			return nil, err
		}
	}
	g.noteIDs(g.currentSerials())
	r := g.newRun()
	return r.do(func() {
		g.held = nil
		g.play.Apply(action)
	})
}

func (g *Game) checkResolved(a *rules.Action) error {
	if err := g.play.Check(a); err != nil {
		return err
	}
	held := mirror.To[*rules.Action](g.held)
	if len(held.Attacks) > 0 && held.Attacks[0].Roll == 0 { // with its hit cancelled, this could look like a plan
		return g.play.CheckReach(a, held)
	}
	return cmp.Or(rules.CheckRolled(a), g.play.CheckReach(a, held))
}

func (g *Game) checkHeld(id string) error {
	switch {
	case !g.built():
		return errNotBuilt
	case g.held == nil:
		return fmt.Errorf("%w: cannot resolve %s: no action is held", ErrStaleDecision, strict.Quote(id))
	case id != heldID(g.decisions):
		return fmt.Errorf("%w: cannot resolve %s: the held action is %q", ErrStaleDecision, strict.Quote(id), heldID(g.decisions))
	}
	return nil
}
