package strict

import (
	"bytes"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// maxKeys is the most JSON keys that a struct may have.
const maxKeys = 64

// A key is the JSON key of a struct's field.
type key struct {
	name     string
	field    int
	typ      reflect.Type
	required bool
}

var keyCache sync.Map // of reflect.Type to []key

func keysOf(t reflect.Type) []key {
	if cached, ok := keyCache.Load(t); ok {
		return cached.([]key)
	}
	var keys []key
	for i := range t.NumField() {
		if name, options, _ := strings.Cut(t.Field(i).Tag.Get("json"), ","); name != "" && name != "-" {
			keys = append(keys, key{name, i, t.Field(i).Type, !strings.Contains(options, "omit")})
		}
	}
	keyCache.Store(t, keys)
	return keys
}

// findKey returns the index of a key in any letter case, or -1.
func findKey(keys []key, typed []byte) int {
	return slices.IndexFunc(keys, func(k key) bool { return bytes.EqualFold([]byte(k.name), typed) })
}

// keyNames lists keys for a message.
func keyNames(keys []key) string {
	names := make([]string, len(keys))
	for i, k := range keys {
		names[i] = strconv.Quote(k.name)
	}
	return strings.Join(names, ", ")
}
