package release_test

import (
	"reflect"
	"testing"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// The rest of the API is checked by .ci/run, against testdata/api.export.
// In a checkout of the last release, this wrote that file:
//
//	GOFLAGS=-trimpath apidiff -m -w api.export $(go list -m)

func TestComparableStructsStayComparable(t *testing.T) {
	values := []any{
		rng.Rand{}, rng.Formula{},
		combat.Advantage{}, combat.AttackResult{}, combat.Component{}, combat.Odds{},
		board.Engagement{}, board.Odds{}, board.Solver{}, board.Vertex{},
		monster.AttackResult{}, monster.Choice{}, monster.ParseError{}, monster.Position{}, monster.Range{},
		monster.Edge{}, monster.Route{},
	}
	for _, v := range values {
		if !reflect.TypeOf(v).Comparable() {
			t.Errorf("%T can no longer be compared with == or key a map", v)
		}
	}
}

// Programs write these without field names, as in Position{3, 4}.
func TestSmallValuesGainNoField(t *testing.T) {
	for typ, released := range map[reflect.Type]any{
		reflect.TypeFor[monster.Position](): struct{ X, Y int }{},
		reflect.TypeFor[board.Vertex]():     struct{ Q, R int }{},
		reflect.TypeFor[monster.Range](): struct {
			N    int
			Unit monster.Unit
		}{},
	} {
		if !typ.ConvertibleTo(reflect.TypeOf(released)) {
			t.Errorf("%v is no longer %T", typ, released)
		}
	}
}
