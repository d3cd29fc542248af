package mirror_test

import (
	"testing"

	"github.com/skirmish/skirmish/internal/mirror"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

type (
	word   string
	public struct {
		Name  word
		Dice  rng.Formula
		Takes map[string]int
		Then  []public
		Next  *public
		Area  bool
	}
	inner struct {
		Name  string
		Dice  rng.Formula
		Takes map[string]int
		Then  []inner
		Next  *inner
		Area  bool
		Extra int `json:"-"`
	}
)

func sample() public {
	return public{"bite", Must(rng.ParseFormula("2d6+1")), map[string]int{"fire": 50}, []public{{Name: "claw"}}, &public{Area: true}, true}
}

func TestACopyHasEveryField(t *testing.T) {
	there := mirror.To[inner](sample())
	Equal(t, JSON(there), JSON(sample()))
	there.Extra = 1
	Equal(t, JSON(mirror.To[public](there)), JSON(sample()))
}

func TestACopySharesNothing(t *testing.T) {
	original := sample()
	c := mirror.To[*public](&original)
	c.Takes["fire"], c.Then[0].Name, c.Next.Area = 0, "", false
	Equal(t, JSON(original), JSON(sample()))
}

func TestWhatIsNilStaysNil(t *testing.T) {
	c := mirror.To[inner](public{})
	Equal(t, c.Takes == nil && c.Then == nil && c.Next == nil, true)
	Equal(t, mirror.To[*inner]((*public)(nil)), nil)
	Equal(t, mirror.To[[]inner]([]public(nil)) == nil, true)
}
