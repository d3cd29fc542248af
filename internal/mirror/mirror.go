// Package mirror copies values between types that have the same fields in the same order.
//
// The public types are declared in package monster, so that they read well, and package rules
// cannot import that. So it has a mirror of each one that it needs.
package mirror

import "reflect"

// To returns a deep copy of a value, as a type that mirrors its own or is the same. Either
// struct may end with fields that the other lacks.
func To[T, From any](from From) (to T) {
	fill(reflect.ValueOf(&to).Elem(), reflect.ValueOf(&from).Elem())
	return to
}

func fill(to, from reflect.Value) {
	switch from.Kind() {
	case reflect.String:
		to.SetString(from.String())
	case reflect.Int:
		to.SetInt(from.Int())
	case reflect.Struct:
		if !to.Field(0).CanSet() { // it is opaque, and so the same on both sides
			to.Set(from)
			return
		}
		for i := range min(to.NumField(), from.NumField()) {
			if value := from.Field(i); !value.IsZero() && to.Field(i).CanSet() {
				fill(to.Field(i), value)
			}
		}
	case reflect.Pointer:
		if !from.IsNil() {
			to.Set(reflect.New(to.Type().Elem()))
			fill(to.Elem(), from.Elem())
		}
	case reflect.Slice:
		to.Grow(from.Len())
		to.SetLen(from.Len())
		for i := range from.Len() {
			fill(to.Index(i), from.Index(i))
		}
	case reflect.Map:
		to.Set(reflect.MakeMap(to.Type()))
		for key, value := range from.Seq2() {
			to.SetMapIndex(key, value)
		}
	default:
		to.Set(from)
	}
}
