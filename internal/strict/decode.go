package strict

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// A Format is what a sort of file allows beyond the shape of its Go type.
type Format struct {
	// Version is the newest "version" that the file may give, counting from 1. It is
	// 0 for a file that has no such key.
	Version int
	// Limits holds the most entries of each list or map, by its JSON key. The key ""
	// stands for a file that is itself a list. A list in a list or a map has the limit
	// of the one that holds it. What a json.Unmarshaler reads is left to its own Format.
	Limits map[string]int
	// TooLarge is wrapped by the error for passing a limit.
	TooLarge error
	// Hints holds what to add to the error for a value of the wrong sort, by the last
	// keys of its path in lower case, such as ".attack.damage". None may end another.
	Hints map[string]string
	// Typos holds a further check of the text under a JSON key, for a file that has no
	// "version" and so was written by hand.
	Typos map[string]func(text string) error
	// Plain is a struct that is read by its fields, although it is a json.Unmarshaler.
	Plain reflect.Type
}

// Decode reads a JSON file into a T. Unlike json.Unmarshal it refuses an
// unknown, repeated or missing key, and says where each fault is. A key may be
// left out, or be null, only if its field is tagged omitempty or omitzero. The
// keys of a map are kept as typed, and an array takes just its number of entries.
//
// It looks at the version first, so that a later format is refused as such and
// not for its new keys, and then at the limits, before it builds anything. Any
// error but that of the version wraps an *Error.
func Decode[T any](file []byte, f Format) (T, error) {
	var value T
	err := decode(file, f, reflect.ValueOf(&value).Elem())
	return value, err
}

func decode(file []byte, f Format, into reflect.Value) error {
	text, err := textBytes(file)
	if err != nil {
		return err
	}
	if !json.Valid(text) {
		return syntaxError(text)
	}
	d, root := decoder{text, f}, nodeAt(text, 0)
	if err := d.checkVersion(root); err != nil {
		return err
	}
	if n, saved := root.member("version"); saved && !n.isNull() {
		d.format.Typos = nil
	}
	if err := d.checkLimits(root, into.Type(), "", 0); err != nil {
		return err
	}
	return d.value(root, into)
}

// A decoder walks well-formed JSON beside the Go value that it fills.
type decoder struct {
	text   []byte
	format Format
}

func (d *decoder) checkVersion(root node) error {
	if d.format.Version == 0 {
		return nil
	}
	n, _ := root.member("version")
	v, err := strconv.ParseFloat(string(n.raw), 64)
	if err == nil && (v < 1 || v > float64(d.format.Version) || v != float64(int(v))) {
		return fmt.Errorf("format version %v is not one that this release reads; its newest is version %d", v, d.format.Version)
	}
	return nil
}

func (d *decoder) value(n node, v reflect.Value) error {
	for v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	switch target := v.Addr().Interface().(type) {
	case json.Unmarshaler:
		if v.Type() != d.format.Plain {
			return d.nested(n, target)
		}
	case encoding.TextUnmarshaler:
		if !n.isText() {
			return d.mismatch(n, reflect.String)
		}
		if err := target.UnmarshalText(n.text()); err != nil {
			return d.fault(n, err)
		}
		return nil
	}
	switch kind := v.Kind(); {
	case kind == reflect.Struct && n.isObject():
		return d.object(n, v)
	case kind == reflect.Map && n.isObject():
		return d.mapping(n, v)
	case (kind == reflect.Slice || kind == reflect.Array) && n.isList():
		return d.list(n, v)
	case !setScalar(n, v):
		return d.mismatch(n, kind)
	}
	return nil
}

// setScalar sets a string, a bool or a whole number, and reports whether n fits it.
func setScalar(n node, v reflect.Value) bool {
	whole, fraction, _ := bytes.Cut(n.raw, []byte("."))
	if len(bytes.TrimLeft(fraction, "0")) > 0 { // some tools write 13 as 13.0
		whole = nil
	}
	switch {
	case n.isList() || n.isObject() || n.isText() != (v.Kind() == reflect.String):
		return false
	case n.isText():
		v.SetString(string(n.text()))
		return true
	case v.Kind() == reflect.Bool:
		v.SetBool(n.raw[0] == 't')
		return n.raw[0] == 't' || n.raw[0] == 'f'
	case v.CanInt():
		x, err := strconv.ParseInt(string(whole), 10, v.Type().Bits())
		v.SetInt(x)
		return err == nil
	case v.CanUint():
		x, err := strconv.ParseUint(string(whole), 10, v.Type().Bits())
		v.SetUint(x)
		return err == nil
	}
	return false
}

// mismatch is the error for a value of the wrong sort.
func (d *decoder) mismatch(n node, kind reflect.Kind) error {
	want := "a whole number in range"
	switch kind {
	case reflect.String:
		want = "text in quotes"
	case reflect.Struct, reflect.Map:
		want = "an object in { }"
	case reflect.Slice, reflect.Array:
		want = "a list in [ ]"
	case reflect.Bool:
		want = "true or false"
	}
	fault := fmt.Sprintf("want %s, got %s", want, strings.Join(strings.Fields(Cut(n.raw)), " "))
	for keys, hint := range d.format.Hints {
		if strings.HasSuffix(strings.ToLower(pathTo(nodeAt(d.text, 0), n.at)), keys) {
			fault += "; " + hint
		}
	}
	return d.fault(n, errors.New(fault))
}

// nested lets a value decode itself. Blanks stand in for all that precedes it,
// so that the lines and columns in its errors are those of the whole file.
func (d *decoder) nested(n node, target json.Unmarshaler) error {
	place := errorAfter(d.text[:n.at], nil)
	file := slices.Concat(bytes.Repeat([]byte("\n"), place.Line-1), bytes.Repeat([]byte(" "), place.Column-1), n.raw)
	if err := target.UnmarshalJSON(file); err != nil {
		return d.fault(n, err)
	}
	return nil
}

func (d *decoder) list(n node, v reflect.Value) error {
	count := n.count()
	switch {
	case v.Kind() == reflect.Array && count != v.Len():
		return d.fault(n, fmt.Errorf("want a list of %d, got one of %d", v.Len(), count))
	case v.Kind() == reflect.Slice:
		// Entries as short as "0," could claim many times the file, only to be refused.
		// So a list gets more than six times its text only once it has filled that.
		size := min(count, len(n.raw)/max(int(v.Type().Elem().Size())/6, 1))
		v.Set(reflect.MakeSlice(v.Type(), size, size))
	}
	for c := n.entries(); c.next(); {
		if c.index == v.Len() {
			v.Grow(count - v.Len())
			v.SetLen(count)
		}
		if err := d.value(c.value, v.Index(c.index)); err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) mapping(n node, v reflect.Value) error {
	v.Set(reflect.MakeMap(v.Type()))
	key := reflect.New(v.Type().Key()).Elem()
	entry := reflect.New(v.Type().Elem()).Elem()
	for c := n.entries(); c.next(); {
		key.SetString(string(c.key.text()))
		if v.MapIndex(key).IsValid() {
			return d.repeated(c.key)
		}
		entry.SetZero()
		if err := d.value(c.value, entry); err != nil {
			return err
		}
		v.SetMapIndex(key, entry)
	}
	return nil
}

func (d *decoder) repeated(key node) error {
	return d.fault(key, fmt.Errorf("key %s is given twice", Quote(key.text())))
}

func (d *decoder) object(n node, v reflect.Value) error {
	keys := keysOf(v.Type())
	var seen, filled [maxKeys]bool
	for c := n.entries(); c.next(); {
		i := findKey(keys, c.key.text())
		switch {
		case i < 0:
			return d.fault(c.key, fmt.Errorf("unknown key %s; the keys here are %s", Quote(c.key.text()), keyNames(keys)))
		case seen[i]:
			return d.repeated(c.key)
		}
		seen[i], filled[i] = true, !c.value.isNull() // null is as good as absent
		if filled[i] {
			if err := d.value(c.value, v.Field(keys[i].field)); err != nil {
				return err
			}
			if check := d.format.Typos[keys[i].name]; check != nil {
				if err := check(string(c.value.text())); err != nil {
					return d.fault(c.value, err)
				}
			}
		}
	}
	var missing []key
	for i, k := range keys {
		if k.required && !filled[i] {
			missing = append(missing, k)
		}
	}
	if missing != nil {
		return d.fault(n, fmt.Errorf("missing %s", keyNames(missing)))
	}
	return nil
}
