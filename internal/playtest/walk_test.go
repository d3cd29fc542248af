package playtest_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// An odometer is dice that fall another way each time round.
type odometer struct {
	shown  []struct{ face, faces int }
	next   int
	chance float64
}

// In a dealer's worlds, the faces of a d20 from 2 to 10 are alike, as are those from 11 to 19.
var d20Faces = []struct{ face, ways int }{{1, 1}, {2, 9}, {11, 9}, {20, 1}}

func (o *odometer) IntN(n int) int {
	if o.next == len(o.shown) {
		o.shown = append(o.shown, struct{ face, faces int }{0, n})
	}
	die := &o.shown[o.next]
	if o.next++; n != 20 {
		o.chance /= float64(n)
		return die.face
	}
	die.faces = len(d20Faces)
	o.chance *= float64(d20Faces[die.face].ways) / 20
	return d20Faces[die.face].face - 1
}

// everyRoll yields dice once for each way that they can fall. Their chance is known once they have been used.
func everyRoll(yield func(*odometer) bool) {
	for o := (&odometer{chance: 1}); yield(o); o.next, o.chance = 0, 1 {
		for len(o.shown) > 0 && o.shown[len(o.shown)-1].face+1 == o.shown[len(o.shown)-1].faces {
			o.shown = o.shown[:len(o.shown)-1]
		}
		if len(o.shown) == 0 {
			return
		}
		o.shown[len(o.shown)-1].face++
	}
}

// A way is a game as some falls of the dice have left it.
type way struct {
	*villain.Game
	chance   float64
	attacked map[string]bool
	phases   int  // that have been completed
	isBusy   bool // whether it needs another Run before the next phase
}

func newWay(g *villain.Game) *way {
	return &way{Game: g.Clone(), chance: 1, attacked: map[string]bool{}, isBusy: strings.Contains(JSON(g), `"tasks"`)}
}

// step plays up to the next held action, and that too.
func (w *way) step(dice rng.Source) {
	if w.Phase() != villain.PhaseVillain && !w.isBusy {
		if tie, asking := w.PendingDecision(); asking {
			choice, _ := w.Straightest(tie)
			Must(w, w.Select(tie.ID, choice))
		}
		Must(w, w.StartVillainPhase())
	}
	told := Must(w.RunWith(dice, w.Straightest))
	id, a, held := w.HeldAction()
	if w.isBusy = held; held {
		told = append(told, Must(w.Resolve(id, a))...)
	}
	for _, s := range told {
		switch s.Type {
		case villain.MonsterAttack:
			w.attacked[s.TargetID] = true
		case villain.PhaseComplete:
			w.phases++
		}
	}
}

// The ends of a walk.
func afterThePhase(w *way) bool { return w.phases > 0 }
func afterTheDeed(w *way) bool  { return !w.isBusy }
func atNextTurnOf(id string) func(*way) bool {
	return func(w *way) bool {
		return w.phases > 0 && w.Phase() == villain.PhaseHero && slices.Contains(w.ActiveHeroIDs(), id)
	}
}

// mostSteps is how many a walk may take.
const mostSteps = 400

// walk plays a game through every fall of every die, unless that takes too many steps.
func walk(g *villain.Game, isOver func(*way) bool) (ends []*way, ok bool) {
	steps := 0
	for open := []*way{newWay(g)}; len(open) > 0; {
		var next []*way
		byState := map[string]*way{}
		for _, w := range open {
			for dice := range everyRoll {
				if steps++; steps > mostSteps {
					return nil, false
				}
				then := &way{w.Clone(), 0, maps.Clone(w.attacked), w.phases, w.isBusy}
				then.step(dice)
				if then.chance = w.chance * dice.chance; isOver(then) {
					ends = append(ends, then)
				} else if state := fmt.Sprint(then.attacked, then.phases, then.isBusy) + JSON(then.Game); byState[state] != nil {
					byState[state].chance += then.chance
				} else {
					byState[state], next = then, append(next, then)
				}
			}
		}
		open = next
	}
	return ends, true
}

func hpOf(w *monster.World, id string) int {
	if w.Hero(id) == nil && w.Monster(id) == nil {
		return 0
	}
	_, hp := placeOf(w, id)
	return *hp
}

// oddsOf returns a figure's odds from the start of a walk to its ends, and whether any end has touched it.
func oddsOf(id string, g *villain.Game, ends []*way) (odds villain.HeroOdds, touched bool) {
	odds.ID = id
	for _, w := range ends {
		before, hp := hpOf(g.World(), id), hpOf(w.World(), id)
		if odds.MeanDamage += w.chance * float64(before-hp); hp == 0 {
			odds.Downed += w.chance
		}
		if touched = touched || hp != before || w.attacked[id]; w.attacked[id] {
			odds.Attacked += w.chance
		}
	}
	return odds, touched
}
