package private

// Odds is what a planner tells of chances, for the odds of a phase. The Action of each method
// is the one that Plan has just given.
type Odds[Action any] interface {
	// Outcomes returns those of one of an action's attacks. It is the same pointer for the same.
	Outcomes(a Action, attack int) *Outcomes
	// HPAfter returns the rule for a figure's HP after damage or, if that is negative, healing.
	HPAfter(id string) func(hp, damage int) int
	// Ending returns what the end of a figure's turn deals it, and its rolls to end conditions.
	Ending(id string) (damage int, rolls []EndRoll)
	// EndTurnAs ends a figure's turn as if its rolls ended just some conditions.
	EndTurnAs(id string, ended []string)

	// Doubt tells whether the last plan holds for any HP that each figure may have, given that
	// the world has the least. If it might not, it says that a figure must be told apart by whether
	// it has more than some HP. Watch must be on while the plan is made.
	Doubt(monsterID string, a Action, hpRange func(id string) (least, most int)) (id string, hp int, doubts bool)
	Watch(on bool)
	// Effort returns about how many squares a monster's plan looks at.
	Effort(monsterID string) int64
	// Matters returns, of some turns, those that could change what happens to a hero, and a test
	// for the monsters that could. The world may do without the others.
	Matters(order []string) (turns []string, matters func(monsterID string) bool)
}

// Outcomes are all the ways in which one attack on one figure can go.
type Outcomes struct {
	Miss, Hit, Either Losses

	// What a hit does besides.
	Condition string
	Push      int
}

// Losses are amounts of damage, each with its chance.
type Losses []Loss

// A Loss is one of [Losses].
type Loss struct {
	Damage int
	Chance float64
}

// An EndRoll is the chance that a roll ends a condition, and that it does not.
type EndRoll struct {
	Condition   string
	Ends, Stays float64
}
