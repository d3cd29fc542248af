package monster_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// threatByTrial puts a hero on a square, and tries every answer for every monster.
func threatByTrial(w *monster.World, heroID string, square position) monster.Threat {
	w, threat := w.Clone(), monster.Threat{Position: square}
	hero := w.Hero(heroID)
	if hero.Position = square; w.Validate() != nil {
		return threat // the square is taken
	}
	for _, m := range w.Monsters {
		if attacked, mean := worstByTrial(w, hero.ID, endings(w, m.ID)); attacked {
			threat.MonsterIDs, threat.Damage = append(threat.MonsterIDs, m.ID), threat.Damage+mean
		}
	}
	return threat
}

// worstByTrial returns the worst for a hero of a turn that goes on with any of some actions.
// It carries out only their moves, and tries the rest after both a hit on the hero and a miss.
func worstByTrial(before *monster.World, heroID string, actions []monster.Action) (attacked bool, worst float64) {
	tried := map[string]bool{}
	for _, a := range actions {
		a.Attacks = keep(a.Attacks, func(r monster.AttackResult) bool { return r.TargetID == heroID })
		key := ending(a) + " " + a.TargetID
		if tried[key] {
			continue
		}
		tried[key] = true
		w, odds := before.Clone(), monster.AttackOdds{}
		Must(w, w.Apply(monster.Action{MonsterID: a.MonsterID, Path: a.Path}))
		if a.Attacks != nil {
			kind, _ := w.Bestiary.Kind(w.Monster(a.MonsterID).Kind)
			tactic := kind.Tactics[a.Tactic]
			attack := *append([]monster.Tactic{tactic}, tactic.Then...)[a.Part].Attack
			attack.Push = 0
			attacked, odds = true, Must(w.AttackOdds(a.MonsterID, attack, heroID))
		}
		mean := odds.MeanDamage
		for isHit, chance := range map[bool]float64{true: odds.Hit, false: 1 - odds.Hit} {
			if a.More && chance > 0 && w.Monster(a.MonsterID) != nil {
				a.Attacks = []monster.AttackResult{{TargetID: heroID, IsHit: isHit}}
				again, rest := worstByTrial(w, heroID, continuations(w, a))
				attacked, mean = attacked || again, mean+chance*rest
			}
		}
		worst = max(worst, mean)
	}
	return attacked, worst
}

// continuations is endings for the part after an action.
func continuations(w *monster.World, last monster.Action, answers ...monster.Choice) (all []monster.Action) {
	a := Must(monster.ContinueMonsterTurn(always(20), w, last, answers...))
	if a.Decision == nil {
		return []monster.Action{a}
	}
	for _, option := range a.Decision.Options {
		all = append(all, continuations(w, last, append(answers, option)...)...)
	}
	return all
}

func TestThreatsMatchTryingEveryAnswer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		for _, w := range []*monster.World{d.scene(d.dungeon(12), 1, 2+d.IntN(9)), d.crush()} {
			hero, floor, before := oneOf(d, w.Heroes...), w.Dungeon.Floor(), JSON(w)
			squares := append(each(make([]int, 25), func(int) position { return oneOf(d, floor...) }), hero.Position)
			want := each(squares, func(p position) monster.Threat { return threatByTrial(w, hero.ID, p) })
			if diff := cmp.Diff(want, Must(w.Threats(hero.ID, squares)), cmpopts.EquateApprox(0, 1e-9)); diff != "" {
				t.Fatalf("to %s\n%s\nworld: %s", hero.ID, diff, before)
			}
			Equal(t, JSON(w), before)
		}
	})
}

func TestThreats(t *testing.T) {
	w := world("KL.....Q#")
	Equal(t, fmt.Sprint(Must(w.Threats("quinn", []position{at(7, 0), at(6, 0), at(5, 0), at(1, 0)}))), "[{(7,0) [] 0} {(6,0) [L] 0.45} {(5,0) [K L] 0.9} {(1,0) [] 0}]")
	Equal(t, len(Must(w.Threats("quinn", nil))), 0)
	Refused(t, Err(w.Threats("quinn", []position{at(2, 0), at(8, 0)})), monster.ErrNoPath, "(8,0)")
	Refused(t, Err(w.Threats("K", nil)), monster.ErrUnknownFigure, `"K"`)
}

func TestAMoveByTilesThreatensFromTheFarSideOfATile(t *testing.T) {
	w := world("X.........Q", monster.Tactic{MoveTiles: 1, Attack: strike(0)})
	Equal(t, fmt.Sprint(Must(w.Threats("quinn", []position{at(8, 0), at(9, 0)}))), "[{(8,0) [X] 0.2} {(9,0) [] 0}]")
}
