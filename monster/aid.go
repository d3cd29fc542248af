package monster

import (
	"cmp"
	"fmt"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/rng"
)

// An Aid is what a [Tactic] does for a friend, in place of an attack. It rolls no d20. It cures,
// then gives, then heals.
type Aid struct {
	Heal      rng.Formula `json:"heal,omitzero"`       // rolled for each target, and never past its full HP
	Condition string      `json:"condition,omitempty"` // that it gives
	Cure      []string    `json:"cure,omitempty"`      // conditions that it ends
	Revive    bool        `json:"revive,omitempty"`    // it may heal a downed hero
}

func (a *Aid) check(sentinel error, owner string) error {
	fault := textFault("condition", a.Condition)
	switch {
	case a.Revive && a.Heal.IsZero():
		fault = `has "revive", so its aid needs a "heal"`
	case a.Heal.IsZero() && a.Condition == "" && len(a.Cure) == 0:
		fault = `has an "aid" that does nothing; give it a "heal", a "condition" or a "cure"`
	case !a.Heal.IsZero() && !canReach(a.Heal, 1):
		fault = fmt.Sprintf(`has "heal" %s, which is never above 0`, strict.Quote(a.Heal.String()))
	}
	return cmp.Or(refuse(sentinel, owner, fault), checkConditions(sentinel, owner, "cure", a.Cure))
}

// An AidResult is an [Aid] as it has been rolled for one figure.
type AidResult struct {
	TargetID  string   `json:"targetId"`
	Heal      int      `json:"heal,omitempty"` // however few HP it has lost; -1 in a plan, if there are dice to roll
	Condition string   `json:"condition,omitempty"`
	Cure      []string `json:"cure,omitempty"`
	Revive    bool     `json:"revive,omitempty"`
}
