package monster

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
)

// A Tactic is one line of a monster's card: "if prey is this near, move so far
// and attack". Most need only a few fields:
//
//	{Move: 4, Attack: bite}                                   // charge the closest hero
//	{Within: Squares(6), Sight: true, Attack: bow}            // shoot from where it stands
//	{Move: 3, Reach: 6, Keep: 4, Sight: true, Attack: bow}    // shoot, and keep away
//	{Move: 4, Shape: []string{"cone 3"}, Attack: breath}      // breathe on as many as it can
//	{HPAtMost: 1, Move: 4, Flee: 10}                          // get away; list it before a charge
//	{Targets: TargetGoal, Move: 3}                            // head for a square
//
// A post is a square from which the tactic can attack a figure. A tactic that moves
// heads for a post, as if it had an attack even when it has none, and its prey are the
// Targets with a post to which it has a route. One that stands still attacks what is
// inside both its Within and its Reach, and needs only one. One that does nothing waits.
// [ExecuteMonsterTurn] gives the steps of a turn. A hero follows a tactic as a monster does.
type Tactic struct {
	// If is a condition that the monster must have for the tactic to be followed.
	If string `json:"if,omitempty"`
	// Unless is a condition that it must not have.
	Unless string `json:"unless,omitempty"`
	// HPAtMost, unless it is 0, is the most HP that the monster may have left.
	HPAtMost int `json:"hpAtMost,omitempty"`
	// Targets defaults to TargetHeroes or, for a hero and the faction "heroes", to TargetFoes.
	Targets Targets `json:"targets,omitempty"`
	// Within is how near its target must be, before any move. Reach is from where it then attacks.
	Within Range `json:"within,omitzero"`
	// Sight makes it attack only what it sees, and count only that as inside Within.
	// Without Sight, range follows the floor, and so goes round corners.
	Sight bool `json:"sight,omitempty"`
	// Prefer narrows the prey inside Within, by each preference in turn. With none,
	// the target is whichever of them has the best route, and then is closest.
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
	// Patient makes one with Flank wait for a free post, and before terrain that costs more than
	// Move. Otherwise it goes round such terrain, and closes in without Flank rather than do nothing.
	Patient bool `json:"patient,omitempty"`
	// Reach is the distance, in squares, from which it attacks. For one that moves, the
	// default is 1, or Keep if that is more.
	Reach int `json:"reach,omitempty"`
	// Keep is the distance that it would rather keep from those it attacks.
	Keep int `json:"keep,omitempty"`
	// Flee is the distance that it wants from all its prey. It spends its Move on getting
	// there, by a way that is no dead end if it can. Such a tactic has no target, Attack,
	// Prefer, Keep, Flank or Shape.
	Flee int `json:"flee,omitempty"`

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
	//
	// The one row "line 6", "cone 3" or "burst 2" is a shape that is aimed at the target, on any
	// grid. A line or a cone takes what the monster sees that way, up to that many steps, and
	// needs no reach. A burst takes the floor within that many steps of a square within reach.
	Shape []string `json:"shape,omitempty"`
	// FriendlyFire makes a Shape or an Area hit all others in it too. The monster then tries
	// to spare its allies, and holds its fire rather than hit more of them than of its prey.
	FriendlyFire bool `json:"friendlyFire,omitempty"`

	// Event is something for you to carry out, such as "explore". It comes
	// with the [Action]. With no move, attack or Within, the tactic needs no prey, and so
	// is followed every turn unless it has an If, Unless or HPAtMost.
	Event string `json:"event,omitempty"`
	// Gain is a condition that the monster gains when it attacks, aids, lays, summons or opens or,
	// if it has none of those, whenever it follows the tactic. Like an Event, it needs no prey by
	// itself. With Unless and an [Effect] that ends, it makes a breath that recharges.
	Gain string `json:"gain,omitempty"`

	// Then holds further parts of the same turn, such as two claws after a bite. Each is
	// followed or skipped as any tactic is, in the world as the last one left it, and keeps
	// the last one's target if that is among those that tie. A part has no Then. With no
	// Targets it has its tactic's, unless that is TargetGoal. If it attacks with no move, Within,
	// Area or Shape it has its tactic's Sight and, with no Reach of its own, its tactic's reach.
	// A monster favours the squares from which such parts can attack its target too.
	Then []Tactic `json:"then,omitempty"`
	// IfHit makes a part attack those that the part just before it hit, wherever they now
	// are. Such a part has only an Attack, and perhaps If, Unless, Gain, Event and Name.
	IfHit bool `json:"ifHit,omitempty"`

	// Aid, in place of Attack, helps its targets. With no Targets those are its own side, itself
	// included, and its prey are only those whom it would change.
	Aid *Aid `json:"aid,omitempty"`
	// Summon is a kind whose Count appear beside the figure after the action. It needs no prey.
	Summon string `json:"summon,omitempty"`
	// AtMost, unless it is 0, is the most of that kind that the summons lets the world have.
	AtMost int `json:"atMost,omitempty"`
	// Lay is a key of the legend, or ".". The floor under its Shape or Area becomes that terrain.
	Lay string `json:"lay,omitempty"`
	// Opens makes it go to a door and open it, if that is the best way to its target. It takes a Move
	// and no attack, so list it before the tactic that attacks. The Use of a villain.Game makes no
	// move, and opens a door beside the hero.
	Opens bool `json:"opens,omitempty"`

	// On makes it a reaction, which has no move, Prefer, ExtraTargets or Then. Its target is the figure
	// that set it off, which must be in range: 1 square, unless it has a Within, a Reach or a Shape.
	On Trigger `json:"on,omitempty"`
	// Name is for your display.
	Name string `json:"name,omitempty"`
}

// hitsMany reports whether the tactic may attack others besides its target.
func (t *Tactic) hitsMany() bool { return t.ExtraTargets > 0 || len(t.Shape) > 0 }

func (t *Tactic) moves() bool { return t.Move != 0 || t.MoveTiles != 0 }

// affects reports whether the tactic does something to figures or squares in its range.
func (t *Tactic) affects() bool { return t.Attack != nil || t.Aid != nil || t.Lay != "" }

// covers reports whether the tactic is aimed at squares, and so at all who are on them.
func (t *Tactic) covers() bool { return t.Area || len(t.Shape) > 0 }

// respell makes the kind that a file's tactic summons the ID that was meant.
func (t *Tactic) respell(kinds strict.Spellings) {
	if t.Summon != "" {
		t.Summon, _ = kinds.Meant(t.Summon)
	}
}

// compile checks a tactic that is no kind's, and makes it ready for play in a world. It is done
// afresh for each call, so the user may edit the tactic in between.
func (t *Tactic) compile(w *World) (compiled rules.Tactic, err error) {
	err = w.checker(ErrInvalidKind).tactic("the tactic", t)
	if err == nil {
		compiled = mirror.To[rules.Tactic](*t)
		compiled.Compile()
	}
	return compiled, err
}

// UnmarshalJSON replaces t with a tactic or a reaction that is read as strictly as one in a
// bestiary; see [ParseBestiary]. What depends on where it is used is checked there: that it has a
// range, and that what it summons or lays exists. After an error t is as it was.
func (t *Tactic) UnmarshalJSON(data []byte) error {
	if t == nil {
		return fmt.Errorf("%w: cannot load into a nil *Tactic", ErrInvalidKind)
	}
	read, err := strict.Decode[Tactic](data, fileFormat(0, refuseTypedNegativeDice))
	switch c := (checker{sentinel: ErrInvalidKind, unplaced: true}); {
	case err != nil:
		err = parseError(ErrInvalidKind, err)
	case read.On != "":
		err = c.reaction("the reaction", &read)
	default:
		err = c.tactic("the tactic", &read)
	}
	if err == nil {
		*t = read
	}
	return err
}
