package monster_test

import (
	"fmt"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// The first free square past its friends is a refuge only if Vistra is not beside it.
func TestACowardMindsPreyBeyondALineOfAllies(t *testing.T) {
	for text, want := range map[string]string{"QX.KLB.../#.#######": "[(2,0)]", "QX.KLB..V/#.#######": "[(2,0) (1,1)]"} {
		w := worldWith(monster.DungeonConfig{Diagonals: monster.DiagonalsNone}, text, monster.Kind{Tactics: []monster.Tactic{{Move: 3, Flee: 3}}})
		Equal(t, fmt.Sprint(each(endings(w, "X"), ending)), want)
	}
}
