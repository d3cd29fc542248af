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
		if attacked, mean := worstByTrial(w, hero.ID, firstParts(w, m.ID)); attacked {
			threat.MonsterIDs, threat.Damage = append(threat.MonsterIDs, m.ID), threat.Damage+mean
		}
	}
	return threat
}

// worstByTrial returns the worst for a hero of a turn that goes on with any of some actions, whose
// attacks always hit and deal the same.
func worstByTrial(before *monster.World, heroID string, actions []monster.Action) (attacked bool, worst float64) {
	for _, a := range actions {
		w, damage := before.Clone(), 0.0
		Must(w, w.Apply(a))
		for _, r := range a.Attacks {
			if r.TargetID == heroID {
				attacked, damage = true, float64(r.Damage)
			}
		}
		if a.More && w.Monster(a.MonsterID) != nil {
			again, rest := worstByTrial(w, heroID, continuations(w, a))
			attacked, damage = attacked || again, damage+rest
		}
		worst = max(worst, damage)
	}
	return attacked, worst
}

// withoutDice makes each attack of some tactics sure.
func withoutDice(tactics []monster.Tactic) {
	for i, t := range tactics {
		if a := t.Attack; a != nil {
			tactics[i].Attack = &monster.Attack{NoRoll: true, Damage: a.Damage, Condition: a.Condition, Push: a.Push}
		}
		withoutDice(t.Then)
	}
}

// firstParts returns each way for a monster's turn to start, rolled.
func firstParts(w *monster.World, id string, answers ...monster.Choice) (all []monster.Action) {
	a := Must(monster.ExecuteMonsterTurn(always(20), w, id, answers...))
	if a.Decision == nil {
		return []monster.Action{a}
	}
	for _, option := range a.Decision.Options {
		all = append(all, firstParts(w, id, append(answers, option)...)...)
	}
	return all
}

// continuations is firstParts for the part after an action.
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
			hero, kinds := oneOf(d, w.Heroes...), w.Bestiary.Kinds()
			for _, k := range kinds {
				withoutDice(k.Tactics)
			}
			w.Bestiary, hero.HP, hero.MaxHP = Must(monster.NewBestiary(kinds...)), min(hero.HP, 1)*1000, 1000
			floor, before := w.Dungeon.Floor(), JSON(w)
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
