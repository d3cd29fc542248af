package strict

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// keys are the JSON keys of a struct type, which has at most 64.
type keys struct {
	list     []key
	required keySet
}

type key struct {
	name  string
	field int
}

// A keySet holds indexes into keys.list.
type keySet uint64

func (s keySet) has(i int) bool { return s&(1<<i) != 0 }
func (s *keySet) add(i int)     { *s |= 1 << i }

var keyCache sync.Map // of reflect.Type to keys

func keysOf(t reflect.Type) keys {
	if cached, ok := keyCache.Load(t); ok {
		return cached.(keys)
	}
	var k keys
	for i := range t.NumField() {
		name, options, _ := strings.Cut(t.Field(i).Tag.Get("json"), ",")
		if name == "" {
			continue
		}
		if !strings.Contains(options, "omit") {
			k.required.add(len(k.list))
		}
		k.list = append(k.list, key{name, i})
	}
	keyCache.Store(t, k)
	return k
}

// index finds a key in any letter case, or returns -1.
func (k keys) index(typed string) int {
	return slices.IndexFunc(k.list, func(key key) bool { return strings.EqualFold(key.name, typed) })
}

// names lists some of the keys for a message.
func (k keys) names(some keySet) string {
	var names []string
	for i, key := range k.list {
		if some.has(i) {
			names = append(names, strconv.Quote(key.name))
		}
	}
	return strings.Join(names, ", ")
}
