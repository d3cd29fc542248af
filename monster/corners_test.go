package monster_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// Allies stand on the nearest refuges. The square beyond K is 3 moves off, and only 2 from Vistra.
func TestOneWhoFleesPastAlliesMindsPreyFarOff(t *testing.T) {
	w := world("V..K.X.L./#####Q###", monster.Tactic{Move: 1, Flee: 2})
	Equal(t, strings.Join(each(endings(w, "X"), ending), "; "), "(6,0)")
}

// Quinn alone, and both heroes with K between them, each come to one prey more than allies.
func TestFriendlyFireSparesAlliesWhereThatCostsNothing(t *testing.T) {
	w := world("VKQ../##X##", monster.Tactic{Within: monster.Squares(1), Shape: []string{"xxx"}, FriendlyFire: true, Attack: strike(0)})
	Equal(t, summary(Must(monster.PlanMonsterTurn(w, "X"))), "attack quinn+0")
}

// X hits K and either B or L, and Quinn only with L.
func TestAThreatOfFriendlyFireNeedsALaterExtraTarget(t *testing.T) {
	w := world("B.KQL/##X##", monster.Tactic{
		Targets: monster.TargetMonsters, Within: monster.Squares(1), Shape: []string{"xxx"}, FriendlyFire: true, Attack: strike(0),
	})
	threat := Must(w.Threats("quinn", []monster.Position{at(3, 0)}))[0]
	Equal(t, slices.Contains(threat.MonsterIDs, "X"), true)
}

// X lies across the first two tiles, and Quinn is on the third.
func TestABigMonstersReachInTilesGoesByItsPosition(t *testing.T) {
	w := worldWith(monster.DungeonConfig{}, "...X....Q./..........", monster.Kind{Size: 2})
	aims := Must(w.Aims("X", monster.Tactic{Within: monster.Tiles(1), Shape: []string{"xx"}, Attack: strike(0)}))
	Equal(t, fmt.Sprint(aims), "[{(7,0) [(7,0) (8,0)] [quinn]}]")
}
