package monster

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/skirmish/skirmish/internal/strict"
)

// A Tactic is one line of a monster's card: "if prey is this near, move so far
// and attack". Most need only a few fields:
//
//	{Move: 4, Attack: bite}                                   // charge the closest hero
//	{Within: Squares(6), Sight: true, Attack: bow}            // shoot from where it stands
//	{Move: 3, Reach: 6, Keep: 4, Sight: true, Attack: bow}    // shoot, and keep away
//	{HPAtMost: 1, Move: 4, Keep: 99, ExtraTargets: 99}        // flee from all
//
// A post is a square from which the tactic can attack a figure. A tactic that moves
// heads for a post, as if it had an attack even when it has none, and its prey are the
// Targets with a post to which it has a route. One that stands still takes Within as
// its reach, and its prey are those that it can attack. One that does nothing waits.
// [ExecuteMonsterTurn] gives the steps of a turn.
type Tactic struct {
	_ [0]func()

	// If is a condition that the monster must have for the tactic to be followed.
	If string `json:"if,omitempty"`
	// HPAtMost, unless it is 0, is the most HP that the monster may have left.
	HPAtMost int `json:"hpAtMost,omitempty"`
	// Targets defaults to TargetHeroes or, for the faction "heroes", to TargetFoes.
	Targets Targets `json:"targets,omitempty"`
	// Within is how near some prey must be for the tactic to be followed.
	Within Range `json:"within,omitzero"`
	// Sight makes it attack only what it sees, and count only that as inside Within.
	// Without Sight, range follows the floor, and so goes round corners.
	Sight bool `json:"sight,omitempty"`
	// Prefer narrows the prey inside Within, by each preference in turn. With none,
	// the target is whichever of all the prey has the best route, and then is closest.
	Prefer []Preference `json:"prefer,omitempty"`

	// Move is the most moves that the monster spends. A step on plain floor takes one,
	// and a walker never enters terrain that costs more than Move.
	Move int `json:"move,omitempty"`
	// MoveTiles, in place of Move, is how many tiles it goes toward its target's tile.
	// It ends on a free Landing of the tile or, if there is none, on any free square.
	MoveTiles int `json:"moveTiles,omitempty"`
	// Flank makes it plan its way round figures to a free post. Without Flank it gets as
	// near as it can, and waits behind whoever is in the way.
	Flank bool `json:"flank,omitempty"`
	// Reach is the distance, in squares, from which a monster that moves attacks. The
	// default is 1, or Keep if that is more. One that does not move needs a Within
	// instead, which is its reach.
	Reach int `json:"reach,omitempty"`
	// Keep is the distance that it would rather keep from those it attacks.
	Keep int `json:"keep,omitempty"`

	// Attack is nil for a tactic that makes none.
	Attack *Attack `json:"attack,omitempty"`
	// Area makes the attack once against each prey inside Within, and asks
	// nothing. An area tactic does not move.
	Area bool `json:"area,omitempty"`
	// ExtraTargets is how many more prey within reach it attacks, if it can.
	ExtraTargets int `json:"extraTargets,omitempty"`
	// Shape is an area to attack, drawn as rows of a map on the dungeon's grid: 'x' is
	// hit, '.' is a gap, and '@' is the monster. With no '@' it may be laid wherever one
	// of its squares is within reach. It may be turned and mirrored.
	Shape []string `json:"shape,omitempty"`

	// Event is something for you to carry out, such as "heal" or "summon". It comes
	// with the [Action]. With no move, attack or Within, the tactic needs no prey, and so
	// is followed every turn unless it has an If or HPAtMost.
	Event string `json:"event,omitempty"`
}

// hitsMany reports whether the tactic may attack others besides its target.
func (t *Tactic) hitsMany() bool { return t.ExtraTargets > 0 || len(t.Shape) > 0 }

func (t Tactic) clone() Tactic {
	if t.Attack != nil {
		attack := *t.Attack
		t.Attack = &attack
	}
	t.Prefer, t.Shape = slices.Clone(t.Prefer), slices.Clone(t.Shape)
	return t
}

func (t *Tactic) check(owner string) error {
	err := checkBounds(ErrInvalidKind, owner,
		bound{"a number of preferences of", len(t.Prefer), 0, MaxPreferences},
		bound{"a shape of size", shapeSize(t.Shape), 0, MaxShapeSquares})
	if err != nil {
		return err
	}
	if fault := t.fault(); fault != "" {
		return fmt.Errorf("%w: %s %s", ErrInvalidKind, owner, fault)
	}
	if t.Attack != nil {
		if err := t.Attack.check(owner); err != nil {
			return err
		}
	}
	return checkBounds(ErrInvalidKind, owner,
		bound{"range", t.Within.N, 0, MaxSteps},
		bound{"move", t.Move, 0, MaxSteps},
		bound{"moveTiles", t.MoveTiles, 0, MaxSteps},
		bound{"reach", t.Reach, 0, MaxSteps},
		bound{"keep", t.Keep, 0, MaxSteps},
		bound{"hpAtMost", t.HPAtMost, 0, MaxStat},
		bound{"extraTargets", t.ExtraTargets, 0, MaxFigures})
}

// fault returns why a tactic makes no sense, or "".
func (t *Tactic) fault() string {
	for _, p := range t.Prefer {
		if p == "" || !preferences.Has(p) {
			return "is not valid: " + preferences.Fault(p)
		}
	}
	shape, fault := readShape(t.Shape)
	switch {
	case !sortsOfPrey.Has(t.Targets):
		return "is not valid: " + sortsOfPrey.Fault(t.Targets)
	case !t.Within.wellFormed():
		return fmt.Sprintf("has range %s, which is neither any nor a number of squares or tiles", strict.Quote(t.Within.String()))
	case !utf8.ValidString(t.If) || !utf8.ValidString(t.Event):
		return fmt.Sprintf(`has "if" %s and "event" %s; both must be UTF-8`, strict.Quote(t.If), strict.Quote(t.Event))
	case fault != "":
		return fault
	case t.Area && t.Attack == nil:
		return "is an area tactic with no attack"
	case t.Area && (t.Move != 0 || t.MoveTiles != 0):
		return `is an area tactic, so it cannot move: it takes no "move" or "moveTiles"`
	case t.Area && (len(t.Prefer) > 0 || t.Keep != 0 || t.hitsMany()):
		return `is an area tactic, which hits all in range, so it takes no "prefer", "keep", "extraTargets" or "shape"`
	case t.MoveTiles != 0 && (t.Move != 0 || t.Flank || t.Keep != 0):
		return `has "moveTiles", so it takes no "move", "flank" or "keep"`
	case t.Attack != nil && t.Move == 0 && t.MoveTiles == 0 && t.Within.isAny() && (shape == nil || !shape.Anchored || t.ExtraTargets > 0):
		return `attacks without moving, so it needs a "within", such as "1 square"`
	}
	return ""
}
