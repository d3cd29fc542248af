package monster

import (
	"testing"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/testkit"
)

func TestAPublicActionDropsNoField(t *testing.T) {
	a := testkit.Filled[*rules.Action]()
	testkit.Equal(t, testkit.JSON(publicAction(a)), testkit.JSON(mirror.To[*Action](a)))
}
