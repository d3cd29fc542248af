package villain

import (
	"reflect"
	"slices"
	"testing"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

func TestMirrorsHaveTheSameFields(t *testing.T) {
	seen := map[[2]reflect.Type]bool{}
	var compare func(a, b reflect.Type)
	compare = func(a, b reflect.Type) {
		if a == b || seen[[2]reflect.Type{a, b}] {
			return
		}
		seen[[2]reflect.Type{a, b}] = true
		switch kind := a.Kind(); {
		case kind != b.Kind():
			t.Errorf("%v cannot mirror %v", a, b)
		case kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map:
			compare(a.Elem(), b.Elem())
		case kind == reflect.Struct:
			names := mirroredFields(a)
			if !slices.Equal(names, mirroredFields(b)) {
				t.Fatalf("%v has %v, but %v has %v", a, names, b, mirroredFields(b))
			}
			for i, name := range names {
				testkit.Equal(t, a.Field(i).Name+b.Field(i).Name, name+name) // any others must come last
				compare(a.Field(i).Type, b.Field(i).Type)
			}
		}
	}
	for _, pair := range [][2]any{
		{monster.Kind{}, rules.Kind{}}, {monster.Terrain{}, rules.Terrain{}}, {monster.Action{}, rules.Action{}},
		{monster.Aim{}, rules.Aim{}}, {monster.PushResult{}, rules.Push{}},
		{savedTask{}, rules.Task{}}, {savedDeed{}, rules.Deed{}}, {savedSteps{}, rules.Steps{}}, {savedLaid{}, rules.Laid{}},
	} {
		compare(reflect.TypeOf(pair[0]), reflect.TypeOf(pair[1]))
	}
}

// mirroredFields returns the names of a struct's exported fields, but for one that only the rules need.
func mirroredFields(of reflect.Type) (names []string) {
	for _, f := range reflect.VisibleFields(of) {
		if f.IsExported() && !(of == reflect.TypeFor[rules.Decision]() && f.Name == "Toward") {
			names = append(names, f.Name)
		}
	}
	return names
}

func TestAPublicDecisionDropsNoField(t *testing.T) {
	d := testkit.Filled[*rules.Decision]()
	testkit.Equal(t, testkit.JSON(publicDecision(d)), testkit.JSON(mirror.To[*monster.Decision](d)))
}
