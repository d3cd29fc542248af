package monster

import "github.com/skirmish/skirmish/internal/rules"

// An Aim is one way to make an attack.
type Aim struct {
	At        Position   `json:"at"`                  // what a player would click
	Squares   []Position `json:"squares,omitempty"`   // the floor under the shape, by Y and then X
	TargetIDs []string   `json:"targetIds,omitempty"` // all that it would hit, in the world's order
}

// Aims lists each way for a hero or monster to make a tactic's attack from where it stands,
// by the Y and then X of At. Pass one to the Use of a villain.Game or, in a loop of your own, its
// TargetIDs to [World.RollAttack]. An aid or a Lay is aimed as an attack is.
//
//   - With no shape there is one for each prey that it can attack.
//   - For an Area there is one.
//   - For a line, a cone or a burst there is one for each square that it may be aimed at,
//     whether or not anyone is hit.
//   - For a drawn shape there is one for each laying that hits some prey. Its first square is At,
//     so two may share that.
//   - For a tactic that needs no target there is one, at the figure. For Opens there is one for each door beside it.
//
// A hero's Targets default to [TargetFoes]. The tactic's reach is its Within or, if it has a
// move, its Reach. There are no aims unless its If, Unless and HPAtMost are met, or for a figure
// that is downed, absent, stunned or inactive. A shape or an area lists the hidden figures that it
// would hit too; the AsSeen of a villain.Game has none. More than [MaxSquares] squares in all is [ErrTooLarge].
func (w *World) Aims(id string, t Tactic) ([]Aim, error) {
	return about(w, id, func(h *host, f *rules.Figure) ([]Aim, error) {
		compiled, err := t.compile(w)
		if err != nil {
			return nil, err
		}
		aims, err := h.play(nil).Aims(f, &compiled)
		var list []Aim
		for _, a := range aims {
			list = append(list, Aim{Position(a.At), positions(a.Squares), a.TargetIDs})
		}
		return list, err
	})
}

// PlanTactic is [PlanMonsterTurn] for a hero or monster under a tactic of your own: a bot's
// move, or a hint. It does not look at Then, and the action's Tactic is -1. To play the plan,
// apply its Path, and then roll for its targets with [World.RollAttack]. The Auto of a villain.Game
// plans and plays a hero's whole card.
//
// To let the figure move before it uses a weapon, give the tactic a Move, put the weapon's range
// in Reach, and clear Within: for a tactic that moves, that only says when it is followed.
func PlanTactic(w *World, id string, t Tactic, answers ...Choice) (Action, error) {
	return about(w, id, func(h *host, f *rules.Figure) (Action, error) {
		t.Then = nil
		compiled, err := t.compile(w)
		if err != nil {
			return Action{}, err
		}
		a, err := h.planned(f, []rules.Tactic{compiled}, answers)
		if err == nil {
			a.Tactic = -1
		}
		return a, err
	})
}
