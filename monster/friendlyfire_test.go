package monster_test

import (
	"fmt"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

func TestFriendlyFireTakesAnAllyOnlyForMorePrey(t *testing.T) {
	blast := monster.Tactic{Within: monster.Squares(4), Shape: []string{"xxxx"}, FriendlyFire: true, Attack: strike(0)}
	for text, want := range map[string]string{
		".VKQ...X": "[stays quinn]",
		"HVKQ...X": "[stays quinn haskan vistra K]",
	} {
		Equal(t, fmt.Sprint(each(endings(world(text, blast), "X"), ending)), want)
	}
	blast.Shape = []string{"line 4"}
	Equal(t, fmt.Sprint(each(endings(world("XKLQ", blast), "X"), ending)), "[stays]")
}
