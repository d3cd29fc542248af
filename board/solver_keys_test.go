package board

import (
	"reflect"
	"slices"
	"testing"

	"github.com/skirmish/skirmish/combat"
)

func TestEveryFieldChangesItsKey(t *testing.T) {
	checkKey(t, Enemy{}.hasZoneOf, "ID", "Ship")
	checkKey(t, func(c combat.Component) string { return string(appendComponentKey(nil, c)) })
}

// checkKey sets each field of a zero T in turn, at any depth, and fails unless that
// changes the key.
func checkKey[T any, K comparable](t *testing.T, key func(T) K, leftOut ...string) {
	var value, zero T
	var try func(name string, v reflect.Value)
	try = func(name string, v reflect.Value) {
		switch v.Kind() {
		case reflect.Struct:
			for i := range v.NumField() {
				if field := v.Type().Field(i).Name; field != "_" && !slices.Contains(leftOut, field) {
					try(name+"."+field, v.Field(i))
				}
			}
			return
		case reflect.Bool:
			v.SetBool(true)
		case reflect.Int:
			v.SetInt(1)
		case reflect.String:
			v.SetString("x")
		default:
			t.Fatalf("this test cannot set %s, which is a %v", name, v.Kind())
		}
		if key(value) == key(zero) {
			t.Errorf("%s is not part of its key", name)
		}
		v.SetZero()
	}
	try(reflect.TypeFor[T]().String(), reflect.ValueOf(&value).Elem())
}
