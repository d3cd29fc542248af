package villain_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
)

// These hold the keys of version 3 that save-v3.json lacks. Like it, they are never rewritten.
func TestGoldenSavesOfShapesAndOfNoHeroes(t *testing.T) {
	for _, name := range []string{"testdata/save-v3-shapes", "testdata/save-v3-no-heroes"} {
		saved := File(name + ".json")
		s := Load[session](saved)
		Equal(t, JSON(s), Compact(saved))
		NoDiff(t, cmp.Diff(File(name+".txt"), playOn(&s.Game, &s.Dice, 4)))
	}
}
