package testkit

import "reflect"

// Filled returns a value in which no exported field is zero, and no two numbers or strings are
// the same. Its type must not hold itself.
func Filled[V any]() (v V) {
	n := 0
	var fill func(reflect.Value)
	fill = func(v reflect.Value) {
		n++
		switch v.Kind() {
		case reflect.Bool:
			v.SetBool(true)
		case reflect.Int:
			v.SetInt(int64(n))
		case reflect.String:
			v.SetString(string(rune('A' + n)))
		case reflect.Pointer:
			v.Set(reflect.New(v.Type().Elem()))
			fill(v.Elem())
		case reflect.Slice:
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
			fill(v.Index(0))
		case reflect.Struct:
			for i := range v.NumField() {
				if v.Field(i).CanSet() {
					fill(v.Field(i))
				}
			}
		default:
			panic("cannot fill a " + v.Type().String())
		}
	}
	fill(reflect.ValueOf(&v).Elem())
	return v
}
