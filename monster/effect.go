package monster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/rng"
)

// An Effect is what a condition does, as a [Terrain] is what a character of a map does.
// Put it in World.Effects, under the condition's name, in the same letter case:
//
//	"cover":    {AC: 2}
//	"slowed":   {Move: -2, Turns: 2}
//	"poisoned": {Hurt: 1, EndRoll: d20, EndsOn: 10}
//
// A figure has its own conditions and, unless it flies, those of the terrain under any of it, each
// once. Their effects add up. Any number but Turns and those in Takes may be negative.
type Effect struct {
	AC      int `json:"ac,omitempty"`      // added to the figure's
	Soak    int `json:"soak,omitempty"`    // taken off the damage of each attack on it
	Exposed int `json:"exposed,omitempty"` // added to the Advantage of each attack on it

	Bonus     int `json:"bonus,omitempty"`     // added to that of each of its own attacks
	Damage    int `json:"damage,omitempty"`    // likewise, for those that have Damage or Dice and are no IfHit part
	Advantage int `json:"advantage,omitempty"` // likewise

	// Move is added to each Move and MoveTiles of its tactics, and to a hero's speed, down to 0.
	Move int `json:"move,omitempty"`
	// A Hidden figure is no prey to any other side. It still bars their way, and is hit by
	// a shape or an area that is aimed at others.
	Hidden bool `json:"hidden,omitempty"`
	// A Stunned figure follows no tactic, but its turn ends as any other does.
	Stunned bool `json:"stunned,omitempty"`

	// Hurt is dealt as each of its turns ends. A negative number heals, up to its full HP.
	Hurt int `json:"hurt,omitempty"`
	// Turns, unless it is 0, ends the condition once so many of the figure's turns have
	// ended, that in which it was gained among them. Gaining it again starts the count afresh.
	// For one that a figure gives itself until its next turn, use 1 with AtStart.
	Turns int `json:"turns,omitempty"`
	// EndRoll is rolled as each of its turns ends, and ends the condition on EndsOn or more.
	EndRoll rng.Formula `json:"endRoll,omitzero"`
	EndsOn  int         `json:"endsOn,omitempty"`
	// EndSave adds the figure's bonus for this save, and its SaveBonus, to EndRoll.
	EndSave string `json:"endSave,omitempty"`
	// AtStart makes Hurt, Turns and EndRoll come at the start of its turn, and not at the end. So
	// with 1 for Turns, a condition lasts until the figure's next turn.
	AtStart bool `json:"atStart,omitempty"`
	// Type is that of its Hurt.
	Type string `json:"type,omitempty"`

	// Takes holds the percentage that the figure takes of each type of damage: 0 is immune, 50
	// resists, and 200 is weak to it. The type "any" is all damage. Of several, the least below 100
	// applies, and then the greatest above it, each rounded down.
	Takes map[string]int `json:"takes,omitempty"`
	// Immune lists conditions that it cannot gain, or have from terrain.
	Immune []string `json:"immune,omitempty"`
	// SaveBonus is added to each of its saves.
	SaveBonus int `json:"saveBonus,omitempty"`
}

func checkEffects(effects map[string]Effect) error {
	if len(effects) == 0 {
		return nil
	}
	return checkNamed(ErrInvalidWorld, "the world", "effects", effects, MaxEffects, checkEffect)
}

// checkEffect names the effect only once it has failed, as every call checks a world's effects.
func checkEffect(name string, e Effect) error {
	if e.check(ErrInvalidWorld, "") == nil {
		return nil
	}
	return e.check(ErrInvalidWorld, "the effect "+strict.Quote(name))
}

func (e *Effect) checkAsTraits(sentinel error, owner string) error {
	if e.Turns != 0 || !e.EndRoll.IsZero() || e.EndsOn != 0 || e.EndSave != "" {
		return refuse(sentinel, owner, `never end, so they take no "turns", "endRoll", "endsOn" or "endSave"`)
	}
	return e.check(sentinel, owner)
}

func (e *Effect) check(sentinel error, owner string) error {
	err := checkBounds(sentinel, owner,
		stat("AC", e.AC), stat("soak", e.Soak), stat("exposed", e.Exposed), stat("bonus", e.Bonus), stat("damage", e.Damage),
		stat("advantage", e.Advantage), stat("move", e.Move), stat("hurt", e.Hurt), stat("endsOn", e.EndsOn), stat("saveBonus", e.SaveBonus),
		bound{"turns", e.Turns, 0, MaxStat})
	if err == nil && len(e.Takes) > 0 {
		err = checkNamed(sentinel, owner, `types in "takes"`, e.Takes, MaxTypes, func(name string, percent int) error {
			if b := (bound{"", percent, 0, MaxStat}); !b.holds() {
				b.name = "for " + strict.Quote(name) + ` in "takes" a percentage of`
				return b.refuse(sentinel, owner)
			}
			return nil
		})
	}
	return cmp.Or(err, checkConditions(sentinel, owner, "immune", e.Immune), refuse(sentinel, owner, e.fault()))
}

func (e *Effect) fault() string {
	switch rolls := !e.EndRoll.IsZero(); {
	case e.EndsOn != 0 && !rolls:
		return `has "endsOn" but no "endRoll", such as "d20"`
	case e.EndSave != "" && !rolls:
		return `has "endSave" but no "endRoll", such as "d20", to add it to`
	case e.EndsOn == 0 && rolls:
		return `has "endRoll" but no "endsOn", the least roll that ends it`
	case e.rollsInVain():
		return fmt.Sprintf(`has "endsOn" %d, which its "endRoll" of %s never reaches`, e.EndsOn, strict.Cut(e.EndRoll.String()))
	case e.AtStart && e.Hurt == 0 && e.Turns == 0 && !rolls:
		return `has "atStart", which does nothing without "hurt", "turns" or "endRoll"`
	case e.Type != "" && e.Hurt == 0:
		return `has a "type" but no "hurt" to be of that type`
	}
	return textFault("endSave", e.EndSave, "type", e.Type)
}

func (e *Effect) rollsInVain() bool {
	return !e.EndRoll.IsZero() && e.EndSave == "" && !canReach(e.EndRoll, e.EndsOn)
}

// canReach reports whether a formula can total n or more. It is far quicker than Formula.Chances.
func canReach(f rng.Formula, n int) bool {
	if f.Roll(highestFaces{}) >= n {
		return true
	}
	for text := range strings.SplitSeq(strings.ReplaceAll(f.String(), "-", "+-"), "+") { // some dice may be taken away
		term, _ := rng.ParseFormula(text)
		n -= max(term.Roll(highestFaces{}), term.Roll(lowestFaces{}))
	}
	return n <= 0
}

type (
	highestFaces struct{}
	lowestFaces  struct{}
)

func (highestFaces) IntN(n int) int { return n - 1 }
func (lowestFaces) IntN(int) int    { return 0 }

// EffectOn returns the sum of the traits and effects of a hero or monster, without when they
// end. Its Takes holds what the figure takes of each type that they name.
// The MovesLeft of a villain.Game counts Move and Stunned for a hero. In a loop of your own, give
// [World.Routes] max(speed+Move, 0), or 0 if it is Stunned.
func (w *World) EffectOn(id string) (Effect, error) {
	return about(w, id, func(h *host, f *rules.Figure) (Effect, error) {
		sum := h.EffectOn(f)
		sum.Takes, sum.Immune = h.Defenses(f)
		return Effect(sum), nil
	})
}

func (e Effect) clone() Effect {
	e.Takes = maps.Clone(e.Takes)
	e.Immune = slices.Clone(e.Immune)
	return e
}
