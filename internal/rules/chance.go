package rules

import "github.com/skirmish/skirmish/rng"

// A Chance answers all that the rules ask about dice and HP. [Dice] roll and subtract. The
// odds keep tables instead, and play the rest once for each answer that they could give.
type Chance interface {
	Roll(dice rng.Formula) Number
	Add(a, b Number) Number
	// Settle returns what a number has come to.
	Settle(n Number) int
	// Hurt deals a figure damage, by [Figure.HPAfter]. It returns 0 if that leaves no HP.
	Hurt(f *Figure, damage Number) (hp int)
	// Compare returns the sign of a's HP less b's and less some more. A nil b has none.
	Compare(a, b *Figure, more int) int
	// Decide is [Play.Plan], which the odds need not repeat for each answer to a later question.
	Decide(p *Play, t *Task) *Action
}

// Dice are the chance of real play.
type Dice struct{ rng.Source }

func (d Dice) Roll(dice rng.Formula) Number    { return Sure(dice.Roll(d.Source)) }
func (Dice) Add(a, b Number) Number            { return Sure(a.sure + b.sure) }
func (Dice) Settle(n Number) int               { return n.sure }
func (Dice) Hurt(f *Figure, damage Number) int { return f.HPAfter(f.now.HP, damage.sure) }

// Decide is [Play.PlanInPlace], as real play never comes back to an action.
func (Dice) Decide(p *Play, t *Task) *Action { return p.PlanInPlace(t) }

func (Dice) Compare(a, b *Figure, more int) int {
	if b != nil {
		more += b.now.HP
	}
	return min(max(a.now.HP-more, -1), 1)
}
