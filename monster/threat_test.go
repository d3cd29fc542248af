package monster_test

import (
	"fmt"
	"slices"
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
		hits := keep(endings(w, m.ID), func(a monster.Action) bool {
			return slices.Contains(a.Attacks, monster.AttackResult{TargetID: heroID})
		})
		if hits != nil {
			kind, _ := w.Bestiary.Kind(m.Kind)
			_, mean := kind.Tactics[hits[0].Tactic].Attack.Odds(hero.AC)
			threat.MonsterIDs, threat.Damage = append(threat.MonsterIDs, m.ID), threat.Damage+mean
		}
	}
	return threat
}

func TestThreatsMatchTryingEveryAnswer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		w := d.world(d.dungeon(12), d.bestiary(1), 2+d.IntN(9))
		hero, floor, before := oneOf(d, w.Heroes...), w.Dungeon.Floor(), JSON(w)
		squares := append(each(make([]int, 25), func(int) position { return oneOf(d, floor...) }), hero.Position)
		want := each(squares, func(p position) monster.Threat { return threatByTrial(w, hero.ID, p) })
		NoDiff(t, cmp.Diff(want, Must(w.Threats(hero.ID, squares)), cmpopts.EquateApprox(0, 1e-9)))
		Equal(t, JSON(w), before)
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
