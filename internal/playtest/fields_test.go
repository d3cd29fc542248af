package playtest_test

import (
	"reflect"
	"testing"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/monster"
)

// TestEveryFieldIsVaried keeps a new rule from slipping past the tests that hold the previews to play.
func TestEveryFieldIsVaried(t *testing.T) {
	type field struct {
		of     reflect.Type
		name   string
		isZero bool
	}
	seen := map[field]bool{}
	var look func(v reflect.Value)
	look = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer:
			look(v.Elem())
		case reflect.Slice, reflect.Map:
			for _, item := range v.Seq2() {
				look(item)
			}
		case reflect.Struct:
			for i := range v.NumField() {
				seen[field{v.Type(), v.Type().Field(i).Name, v.Field(i).IsZero()}] = true
				look(v.Field(i))
			}
		}
	}
	for seed := range uint64(200) {
		w := newDealer(seed).world()
		look(reflect.ValueOf(w.Bestiary.Kinds()))
		look(reflect.ValueOf(w.Effects))
		look(reflect.ValueOf(w.Dungeon.Config()))
	}
	seen[field{reflect.TypeFor[monster.Damage](), "Dice", true}] = true // a portion must have some
	for _, rule := range []any{monster.Attack{}, monster.Damage{}, monster.Aid{}, monster.Effect{}, monster.Tactic{}, monster.Terrain{}} {
		of := reflect.TypeOf(rule)
		for _, f := range reflect.VisibleFields(of) {
			if f.IsExported() && !(seen[field{of, f.Name, true}] && seen[field{of, f.Name, false}]) {
				t.Errorf("the dealer never varies %v.%s", of, f.Name)
			}
		}
	}
}

// A pooled copy of a world tells by this test that a hero still has no traits.
func TestAnEffectWithAnyFieldIsNotZero(t *testing.T) {
	full := rules.Effect{Takes: map[string]int{}, EndRoll: d2}
	holds(t, new(rules.Effect).IsZero(), "an empty effect is not zero")
	for i := range reflect.TypeOf(full).NumField() {
		var e rules.Effect
		switch field := reflect.ValueOf(&e).Elem().Field(i); field.Kind() {
		case reflect.Int:
			field.SetInt(1)
		case reflect.Bool:
			field.SetBool(true)
		case reflect.String:
			field.SetString("fire")
		case reflect.Slice:
			field.Grow(1)
		default:
			field.Set(reflect.ValueOf(full).Field(i))
		}
		holds(t, !e.IsZero(), "IsZero misses %s", reflect.TypeOf(e).Field(i).Name)
	}
}
