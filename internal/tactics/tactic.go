package tactics

import "github.com/skirmish/skirmish/internal/route"

// A Tactic is one line of a card, with its defaults filled in.
type Tactic struct {
	Targets Targets
	Within  route.Range
	Prefer  []Preference

	Move, MoveTiles int
	Flank, Patient  bool
	Keep, Flee      int

	Attacks            bool
	Aim                *Aim
	Area, FriendlyFire bool
	ExtraTargets       int

	Lays  bool // whether the caller does something with the squares that it attacks
	Event bool // whether the caller does something with the target, attack or not
	Gain  bool // whether it does something that needs no target

	Then []*Tactic // the parts of the turn that come after this one; see Turn.LookAhead
}

// hastened returns what a tactic's Move or MoveTiles is for a figure.
func (f *Figure) hastened(move int) int {
	if move == 0 {
		return 0
	}
	return min(max(move+f.ExtraMove, 0), route.Farthest)
}

// NeedsPrey reports whether a tactic is followed only if it has some.
func (t *Tactic) NeedsPrey() bool {
	return !t.Event && !t.Gain || t.moves() || t.Attacks || t.Within != anywhere
}

var anywhere route.Range

func (t *Tactic) moves() bool { return t.Move > 0 || t.MoveTiles > 0 }

// hitsMany reports whether the tactic may attack others besides its target.
func (t *Tactic) hitsMany() bool { return t.ExtraTargets > 0 || t.Aim.Shape != nil }

// slots returns how many figures the tactic may attack without its shape.
func (t *Tactic) slots() int {
	if t.Aim.Shape == nil {
		return 1 + t.ExtraTargets
	}
	return t.ExtraTargets
}

// hittable returns the sort of figure that the tactic's shape or area hits.
func (t *Tactic) hittable() Targets {
	if t.FriendlyFire {
		return anyone | t.Targets&AndDowned
	}
	return t.Targets
}

// ranksPosts reports whether one post may be better than a nearer one.
func (t *Tactic) ranksPosts() bool { return t.hitsMany() || t.Keep > 1 }

// Targets says whom a tactic hunts.
type Targets uint8

// The sorts of prey.
const (
	Usual     Targets = iota // PartySide or, for one who is on it, Foes
	PartySide                // the party, and those on its side
	Party                    // the party alone
	NotParty
	Foes
	Allies
	Goal // no figure, but the square that it is bound for
	Self
	OwnSide // its allies and itself

	anyone

	// AndDowned is added to any of those, to take downed heroes too.
	AndDowned Targets = 1 << 7
)

// A Preference is a way to pick among prey.
type Preference uint8

// The preferences.
const (
	Closest Preference = iota
	Farthest
	Easiest
	Weakest
	Strongest
	Wounded
	Initiative

	BestRoute // to a post; round figures only with Flank
)
