package monster

import "github.com/skirmish/skirmish/monster/internal/grid"

// Targets says whom a [Tactic] hunts. No monster hunts itself or a downed hero.
type Targets string

// The sorts of prey.
const (
	TargetHeroes   Targets = "heroes"   // the heroes, and the monsters of their faction
	TargetMonsters Targets = "monsters" // any monster
	TargetFoes     Targets = "foes"     // any figure of another side
	TargetAllies   Targets = "allies"   // any figure of its own side
)

// FactionHeroes is the [Kind.Faction] of monsters that are on the heroes' side.
const FactionHeroes = "heroes"

var sortsOfPrey = keywords[Targets]{"targets", []Targets{TargetHeroes, TargetMonsters, TargetFoes, TargetAllies}}

// UnmarshalText reads a sort of prey, whatever its letter case and outer spaces.
// Empty text stands for the default.
func (t *Targets) UnmarshalText(text []byte) error { return sortsOfPrey.read(ErrInvalidKind, t, text) }

// A side is a faction's number in its bestiary.
type side int32

const heroSide side = 0

// heroesAlone is a sort of prey that leaves out the monsters on the heroes' side.
const heroesAlone Targets = "heroes alone"

// of returns what a tactic's Targets mean for a hunter: never the default.
func (t Targets) of(hunter *figure) Targets {
	switch {
	case t != "":
		return t
	case hunter.side == heroSide:
		return TargetFoes
	}
	return TargetHeroes
}

// takes reports whether a figure is of the sort that a hunter hunts.
func (t Targets) takes(hunter, f *figure) bool {
	if f == hunter || !f.standing() {
		return false
	}
	switch t.of(hunter) {
	case TargetMonsters:
		return f.monster != nil
	case TargetAllies:
		return f.side == hunter.side
	case TargetFoes:
		return f.side != hunter.side
	case heroesAlone:
		return f.hero != nil
	}
	return f.side == heroSide
}

// preyLists returns the sides that hold a hunter's prey, in two runs, and how many figures
// are in them.
func (r *roster) preyLists(hunter *figure, sort Targets) (runs [2][][]*figure, count int) {
	own := hunter.side
	switch sort.of(hunter) {
	case TargetMonsters:
		return [2][][]*figure{r.sides}, len(r.byID)
	case TargetAllies:
		return [2][][]*figure{r.sides[own : own+1]}, len(r.sides[own])
	case TargetFoes:
		return [2][][]*figure{r.sides[:own], r.sides[own+1:]}, len(r.byID) - len(r.sides[own])
	}
	return [2][][]*figure{r.sides[:heroSide+1]}, len(r.sides[heroSide])
}

// appendPrey appends the figures of a sort that are in a box, in no order. It looks
// through the squares or through the figures, whichever is quicker, and reports
// whether there are sure to be no more outside the box.
func (r *roster) appendPrey(prey []*figure, hunter *figure, sort Targets, box grid.Box) (_ []*figure, all bool) {
	runs, count := r.preyLists(hunter, sort)
	if box = box.Overlap(r.squares.Box); count > 8+box.Area()/8 {
		r.found = r.numbers.Append(r.found[:0], box)
		for _, n := range r.found {
			if f := r.byNumber[n]; sort.takes(hunter, f) {
				prey = append(prey, f)
			}
		}
		return prey, box == r.squares.Box
	}
	all = true
	for _, sides := range runs {
		for _, members := range sides {
			for _, f := range members {
				if !box.Contains(f.at) {
					all = false
				} else if sort.takes(hunter, f) {
					prey = append(prey, f)
				}
			}
		}
	}
	return prey, all
}
