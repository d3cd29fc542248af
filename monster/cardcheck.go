package monster

import (
	"cmp"
	"fmt"
	"iter"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
)

// A card is what heroes and kinds both have that must be checked and compiled before play.
type card struct {
	Tactics, Reactions []Tactic
	Traits             Effect
}

func (h *Hero) card() card { return card{h.Tactics, h.Reactions, h.Traits} }
func (k *Kind) card() card { return card{k.Tactics, k.Reactions, k.Traits} }

// parts yields each tactic and reaction, and each part of those.
func (c card) parts() iter.Seq[*Tactic] {
	return func(yield func(*Tactic) bool) {
		for _, list := range [...][]Tactic{c.Tactics, c.Reactions} {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
				for j := range list[i].Then {
					if !yield(&list[i].Then[j]) {
						return
					}
				}
			}
		}
	}
}

// A checker checks cards and tactics against what is known of where they will be played.
type checker struct {
	sentinel error
	bestiary *Bestiary // nil if any kind may be summoned
	dungeon  *Dungeon  // nil if any key may be laid
	ofKind   bool      // whether the figure leaves the world as it falls
	unplaced bool      // whether the tactic may yet become a part, which can take its range from another
}

// errInWorld is for a card that does not fit its world. It reads as ErrInvalidWorld, and matches
// ErrInvalidKind too, as any bad tactic does.
var errInWorld = fmt.Errorf("%w%.0w", ErrInvalidWorld, ErrInvalidKind)

func (w *World) checker(sentinel error) checker {
	return checker{sentinel: sentinel, bestiary: w.Bestiary.orDefault(), dungeon: w.Dungeon}
}

func (c checker) card(owner string, card card) error {
	err := checkBounds(c.sentinel, owner,
		bound{"a number of tactics of", len(card.Tactics), 0, MaxTactics},
		bound{"a number of reactions of", len(card.Reactions), 0, MaxTactics})
	if err == nil {
		err = card.Traits.checkAsTraits(c.sentinel, `"traits" of `+owner)
	}
	for i := 0; err == nil && i < len(card.Tactics); i++ {
		err = c.tactic(fmt.Sprintf("tactic %d of %s", i+1, owner), &card.Tactics[i])
	}
	for i := 0; err == nil && i < len(card.Reactions); i++ {
		err = c.reaction(fmt.Sprintf("reaction %d of %s", i+1, owner), &card.Reactions[i])
	}
	return err
}

const misplacedOn = `has "on", which is only for one of a figure's "reactions"`

// tactic checks a tactic that is played in a figure's own turn, with its parts.
func (c checker) tactic(owner string, t *Tactic) error {
	switch {
	case t.On != "":
		return refuse(c.sentinel, owner, misplacedOn)
	case t.IfHit && !c.unplaced:
		return refuse(c.sentinel, owner, `has "ifHit", which is only for a part in "then"`)
	}
	err := cmp.Or(checkBounds(c.sentinel, owner, bound{"a number of parts of", len(t.Then), 0, MaxParts}), c.part(owner, t))
	for i, last := 0, t; err == nil && i < len(t.Then); i++ {
		owner := fmt.Sprintf("part %d of %s", i+1, owner)
		part := &t.Then[i]
		switch {
		case len(part.Then) > 0:
			return refuse(c.sentinel, owner, `has a "then" of its own; put all the parts in one list`)
		case part.On != "":
			return refuse(c.sentinel, owner, misplacedOn)
		case part.IfHit && last.Attack == nil && (last.affects() || last.Summon != "" || last.Opens):
			return refuse(c.sentinel, owner, `has "ifHit", but what comes just before it has no "attack"`)
		}
		whole := *t
		whole.Then, last = t.Then[i:i+1], part
		filled := mirror.To[Tactic](mirror.To[*rules.Tactic](&whole).Part(0))
		err = c.part(owner, &filled)
	}
	return err
}

func (c checker) reaction(owner string, t *Tactic) error {
	return cmp.Or(refuse(c.sentinel, owner, t.reactionFault(c.ofKind)), c.part(owner, t))
}

// part checks all of a tactic, a part or a reaction but its Then.
func (c checker) part(owner string, t *Tactic) error {
	if err := t.check(c.sentinel, owner); err != nil {
		return err
	}
	switch {
	case !c.unplaced && t.lacksRange():
		verb := "acts"
		if t.Attack != nil {
			verb = "attacks"
		}
		return refuse(c.sentinel, owner, verb+` without moving, so it needs a "within", such as "1 square", or a "reach"`)
	case t.Summon != "" && c.bestiary != nil && !c.bestiary.has(t.Summon):
		return fmt.Errorf(`%w: %s has "summon" %s, which is not a kind of the bestiary%.0w`, c.sentinel, owner, strict.Quote(t.Summon), ErrUnknownKind)
	case t.Lay != "" && c.dungeon != nil && !c.dungeon.cfg.hasKey(t.Lay):
		return refuse(c.sentinel, owner, fmt.Sprintf(`has "lay" %s, %s`, strict.Quote(t.Lay), noSuchKey))
	}
	return nil
}

// checkLays checks that the dungeon has all that the bestiary lays. It looks at the kinds only
// to name one that is at fault.
func (w *World) checkLays() error {
	c := w.checker(errInWorld)
	for _, lay := range c.bestiary.lays {
		if !w.Dungeon.cfg.hasKey(lay.key) {
			return c.bestiary.kinds[lay.kind].check(c)
		}
	}
	return nil
}

// CheckTactic checks a tactic that is no card's against the world as it is now.
func (h *host) CheckTactic(t *rules.Tactic) error {
	return h.world.checker(errInWorld).tactic("the tactic in use", mirror.To[*Tactic](t))
}
