package monster

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/internal/tactics"
)

// An Aim is one way to make an attack.
type Aim struct {
	At        Position   `json:"at"`                  // what a player would click
	Squares   []Position `json:"squares,omitempty"`   // the floor under the shape, by Y and then X
	TargetIDs []string   `json:"targetIds,omitempty"` // all that it would hit, in the world's order
}

// Aims lists each way for a hero or monster to make a tactic's attack from where it stands,
// by the Y and then X of At. Pass the TargetIDs of one to [World.RollAttack].
//
//   - With no shape there is one for each prey that it can attack.
//   - For an Area there is one.
//   - For a line, a cone or a burst there is one for each square that it may be aimed at,
//     whether or not anyone is hit.
//   - For a drawn shape there is one for each laying that hits some prey. Its first square is At,
//     so two may share that.
//
// A hero's Targets default to [TargetFoes]. The tactic's reach is its Within or, if it has a
// move, its Reach. Its If, Unless, HPAtMost, ExtraTargets and Then are left to you. A figure
// that is downed, absent, stunned or inactive has no aims. A shape or an area lists the hidden
// figures that it would hit too, so do not show those to a player. More than [MaxSquares] squares in
// all is [ErrTooLarge].
func (w *World) Aims(id string, t Tactic) ([]Aim, error) {
	p, f, err := borrowPlannerFor(w, id)
	if err != nil {
		return nil, err
	}
	defer p.release()
	compiled, err := t.compileOwn()
	if err != nil || !f.canAct() {
		return nil, err
	}
	var aims []Aim
	squares := 0
	p.begin(f).Shots(&compiled.rules, func(s tactics.Shot) bool {
		aim := Aim{At: Position(s.At), Squares: positions(s.Squares)}
		for _, hit := range s.Hit {
			aim.TargetIDs = append(aim.TargetIDs, p.roster.of(hit).id)
		}
		aims, squares = append(aims, aim), squares+len(s.Squares)
		return squares <= MaxSquares
	})
	if squares > MaxSquares {
		return nil, fmt.Errorf("%w: the aims of %s have more than %d squares in all", ErrTooLarge, strict.Cut(id), MaxSquares)
	}
	slices.SortFunc(aims, compareAims)
	return slices.CompactFunc(aims, func(a, b Aim) bool { return compareAims(a, b) == 0 }), nil
}

func compareAims(a, b Aim) int {
	if order := comparePositions(a.At, b.At); order != 0 {
		return order
	}
	return cmp.Or(slices.CompareFunc(a.Squares, b.Squares, comparePositions), slices.Compare(a.TargetIDs, b.TargetIDs))
}

// PlanTactic is [PlanMonsterTurn] for a hero or monster under a tactic of your own: a bot's
// move, or a hint. It does not look at Then, and the action's Tactic is -1. To play the plan,
// apply its Path, and then roll for its targets with [World.RollAttack].
//
// To let the figure move before it uses a weapon, give the tactic a Move, put the weapon's range
// in Reach, and clear Within: for a tactic that moves, that only says when it is followed.
func PlanTactic(w *World, id string, t Tactic, answers ...Choice) (Action, error) {
	p, f, err := borrowPlannerFor(w, id)
	if err != nil {
		return Action{}, err
	}
	defer p.release()
	compiled, err := t.compileOwn()
	if err != nil {
		return Action{}, err
	}
	a, err := p.planFirst(p.ask(f, answers, nil), []compiledTactic{compiled})
	if err == nil {
		a.Tactic = -1
	}
	return a, err
}

// compileOwn checks and compiles a tactic that is no kind's. It is done afresh for each call,
// so the host may edit the tactic in between.
func (t *Tactic) compileOwn() (compiledTactic, error) {
	if err := t.checkAlone("the tactic"); err != nil {
		return compiledTactic{}, err
	}
	return t.compile(), nil
}
