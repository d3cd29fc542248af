package monster

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/internal/strict"
)

// keywords are the values that a type of keyword may have, besides "" for its default.
type keywords[K ~string] struct {
	what   string
	values []K
}

func (k keywords[K]) has(value K) bool { return value == "" || slices.Contains(k.values, value) }

// fault says what is wrong with a value that is not among them.
func (k keywords[K]) fault(value K) string {
	quoted := make([]string, len(k.values))
	for i, v := range k.values {
		quoted[i] = strict.Quote(v)
	}
	last := len(quoted) - 1
	return fmt.Sprintf("%s %s is not %s or %s", k.what, strict.Quote(value), strings.Join(quoted[:last], ", "), quoted[last])
}

func (k keywords[K]) check(sentinel error, value K) error {
	if !k.has(value) {
		return fmt.Errorf("%w: %s", sentinel, k.fault(value))
	}
	return nil
}

// read is UnmarshalText for a keyword. It ignores letter case and outer spaces.
func (k keywords[K]) read(sentinel error, into *K, text []byte) error {
	value := K(strict.Fold(string(text)))
	if into == nil || !k.has(value) {
		return fmt.Errorf("%w: %s", sentinel, k.fault(K(text)))
	}
	*into = value
	return nil
}
