package monster

import (
	"fmt"
	"iter"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
)

// A Situation is what a World.HouseRule knows of an attack. It holds only during that call.
type Situation struct {
	Attacker, Target Figure     // where they stand as the attack is made, after any move
	Path             []Position // the attacker's own steps in this turn; empty for a reaction and in AttackOdds
	Dungeon          *Dungeon
}

// Figures yields all who stand, in the world's order.
func (s Situation) Figures() iter.Seq[Figure] {
	return func(yield func(Figure) bool) {
		if call := s.Target.call; call.isOpen() {
			for f := range call.play.Figures {
				if f.Stands() && !yield(call.figure(f)) {
					return
				}
			}
		}
	}
}

// A Figure is a hero or a monster, as a house rule sees it. A hero has no Kind, and the Faction "heroes".
type Figure struct {
	ID, Kind, Faction string
	Position          Position
	Size, MaxHP       int

	call *ruleCall
	of   *rules.Figure
}

// Has reports whether the figure has a condition, of its own or from terrain.
func (f Figure) Has(condition string) bool {
	return f.call.isOpen() && f.call.play.Has(f.of, condition)
}

// HPAtMost reports whether the figure has no more than n HP left. The odds count both answers.
func (f Figure) HPAtMost(n int) bool { return f.call.isOpen() && f.call.play.HasAtMost(f.of, n) }

// Distance returns the fewest steps over the floor between the nearest squares of two figures, or
// [MaxSteps] if no floor joins them.
func (f Figure) Distance(to Figure) int {
	if !f.call.isOpen() || to.call != f.call {
		return MaxSteps
	}
	return f.call.play.Distance(f.of, to.of)
}

// A ruleCall is one call of a house rule.
type ruleCall struct{ play *rules.Play }

func (c *ruleCall) isOpen() bool { return c != nil && c.play != nil }

func (c *ruleCall) figure(f *rules.Figure) Figure {
	return Figure{f.ID, f.Kind.ID, f.Kind.Faction, Position(f.At), f.Size, f.Kind.HP, c, f}
}

func (h *host) HasHouseRule() bool { return h.world.HouseRule != nil }

func (h *host) CheckHouseRule() error {
	if h.world.needsRule && h.world.HouseRule == nil {
		return fmt.Errorf("%w: it was saved with a house rule, so set its HouseRule again", ErrInvalidWorld)
	}
	return nil
}

func (h *host) HouseRule(p *rules.Play, attack *rules.Attack, attacker, target *rules.Figure, path []grid.Point) (*rules.Attack, error) {
	call, a := &ruleCall{p}, mirror.To[*Attack](attack)
	defer func() { call.play = nil }()
	before := *a
	before.Plus = slices.Clone(a.Plus)
	h.world.HouseRule(Situation{call.figure(attacker), call.figure(target), positions(path), h.dungeonOf(p.Squares())}, a)
	if mirror.Equal(a, &before) {
		return attack, nil
	}
	if a.Save != "" || a.NoRoll {
		a.Bonus = 0
	}
	checked := *a
	checked.Damage = max(a.Damage, -a.Damage)     // it may be below 0
	if checked.check(ErrInvalidKind, "") != nil { // which is seldom, so only then name the figures
		return nil, checked.check(ErrInvalidKind, fmt.Sprintf("the attack of %s on %s, as the house rule has left it,", strict.Cut(attacker.ID), strict.Cut(target.ID)))
	}
	return mirror.To[*rules.Attack](a), nil
}
