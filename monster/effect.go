package monster

import (
	"fmt"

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
// once. Their effects add up. Any number but Turns may be negative.
type Effect struct {
	AC      int `json:"ac,omitempty"`      // added to the figure's
	Soak    int `json:"soak,omitempty"`    // taken off the damage of each attack on it
	Exposed int `json:"exposed,omitempty"` // added to the Advantage of each attack on it

	Bonus     int `json:"bonus,omitempty"`     // added to that of each of its own attacks
	Damage    int `json:"damage,omitempty"`    // likewise, for those that have Damage or Dice
	Advantage int `json:"advantage,omitempty"` // likewise

	// Move is added to each Move and MoveTiles of its tactics, down to 0.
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
	// So one that a figure gives itself needs 2 to last through its foes' turns.
	Turns int `json:"turns,omitempty"`
	// EndRoll is rolled as each of its turns ends, and ends the condition on EndsOn or more.
	EndRoll rng.Formula `json:"endRoll,omitzero"`
	EndsOn  int         `json:"endsOn,omitempty"`
}

func checkEffects(effects map[string]Effect) error {
	if len(effects) == 0 {
		return nil
	}
	return checkNamed(ErrInvalidWorld, "the world", "effects", effects, MaxEffects, checkEffect)
}

func checkEffect(name string, e Effect) error {
	for _, b := range [...]bound{
		stat("AC", e.AC), stat("soak", e.Soak), stat("exposed", e.Exposed), stat("bonus", e.Bonus), stat("damage", e.Damage),
		stat("advantage", e.Advantage), stat("move", e.Move), stat("hurt", e.Hurt), stat("endsOn", e.EndsOn), {"turns", e.Turns, 0, MaxStat},
	} {
		if !b.holds() {
			return b.refuse(ErrInvalidWorld, "the effect "+strict.Quote(name))
		}
	}
	switch {
	case e.EndsOn != 0 && e.EndRoll.IsZero():
		return fmt.Errorf(`%w: the effect %s has "endsOn" but no "endRoll", such as "d20"`, ErrInvalidWorld, strict.Quote(name))
	case e.EndsOn == 0 && !e.EndRoll.IsZero():
		return fmt.Errorf(`%w: the effect %s has "endRoll" but no "endsOn", the least roll that ends it`, ErrInvalidWorld, strict.Quote(name))
	}
	return nil
}

// EffectOn returns the sum of the effects on a hero or monster, with no Turns, EndRoll or
// EndsOn. For a figure that you move, give [World.Routes] max(speed+Move, 0), or 0 if it is Stunned.
func (w *World) EffectOn(id string) (Effect, error) {
	return about(w, id, func(h *host, f *rules.Figure) (Effect, error) { return Effect(h.EffectOn(f)), nil })
}
