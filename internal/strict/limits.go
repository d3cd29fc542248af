package strict

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
)

// maxDepth bounds a type that can hold itself, as each level reads all that it holds again.
const maxDepth = 16

// checkLimits looks for an over-long list or map in n, which is to become a t and
// lies under a key. It builds nothing, and leaves every other fault for later.
func (d *decoder) checkLimits(n node, t reflect.Type, under string, depth int) error {
	if !n.isList() && !n.isObject() {
		return nil
	}
	if depth > maxDepth {
		return d.fault(n, fmt.Errorf("%w: %q is nested more than %d deep", d.format.TooLarge, under, maxDepth))
	}
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch kind := t.Kind(); {
	case t != d.format.Plain && reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]()):
		// It has limits of its own.
	case kind == reflect.Struct && n.isObject():
		keys := keysOf(t)
		for c := n.entries(); c.next(); {
			if i := findKey(keys, c.key.text()); i >= 0 {
				if err := d.checkLimits(c.value, keys[i].typ, keys[i].name, depth+1); err != nil {
					return err
				}
			}
		}
	case (kind == reflect.Slice || kind == reflect.Array) && n.isList(), kind == reflect.Map && n.isObject():
		limit, limited := d.format.Limits[under]
		for c := n.entries(); c.next(); {
			if limited && c.index == limit && kind != reflect.Array {
				return d.tooLarge(n, under, limit)
			}
			if err := d.checkLimits(c.value, t.Elem(), under, depth+1); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *decoder) tooLarge(n node, key string, limit int) error {
	name := "the file"
	if key != "" {
		name = strconv.Quote(key)
	}
	return d.fault(n, fmt.Errorf("%w: %s has %d entries, more than %d", d.format.TooLarge, name, n.count(), limit))
}
