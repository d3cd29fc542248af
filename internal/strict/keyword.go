package strict

import (
	"fmt"
	"slices"
	"strings"
)

// Keywords are the values that a type of keyword may have, besides "" for its default.
type Keywords[K ~string] struct {
	what   string
	values []K
}

// NewKeywords returns a list of two or more keywords, and what errors call one.
func NewKeywords[K ~string](what string, values ...K) Keywords[K] { return Keywords[K]{what, values} }

// Has reports whether a value is among them.
func (k Keywords[K]) Has(value K) bool { return value == "" || slices.Contains(k.values, value) }

// Fault says what is wrong with a value that is not among them.
func (k Keywords[K]) Fault(value K) string {
	quoted := make([]string, len(k.values))
	for i, v := range k.values {
		quoted[i] = Quote(v)
	}
	last := len(quoted) - 1
	return fmt.Sprintf("%s %s is not %s or %s", k.what, Quote(value), strings.Join(quoted[:last], ", "), quoted[last])
}

// Check returns an error that wraps a sentinel, unless a value is among them.
func (k Keywords[K]) Check(sentinel error, value K) error {
	if !k.Has(value) {
		return fmt.Errorf("%w: %s", sentinel, k.Fault(value))
	}
	return nil
}

// Read is UnmarshalText for a keyword. It ignores letter case and outer spaces.
func (k Keywords[K]) Read(sentinel error, into *K, text []byte) error {
	value := K(Fold(string(text)))
	if into == nil || !k.Has(value) {
		return fmt.Errorf("%w: %s", sentinel, k.Fault(K(text)))
	}
	*into = value
	return nil
}

// Spellings find an ID from how it was typed.
type Spellings struct {
	exact  map[string]bool
	folded map[string][]string
}

// NewSpellings returns spellings with no ID yet.
func NewSpellings() Spellings { return Spellings{map[string]bool{}, map[string][]string{}} }

// Add adds an ID.
func (s Spellings) Add(id string) {
	s.exact[id] = true
	s.folded[Fold(id)] = append(s.folded[Fold(id)], id)
}

// Meant returns the one ID that fits, or else what was typed, and whether that is an ID.
func (s Spellings) Meant(typed string) (id string, ok bool) {
	if ids := s.folded[Fold(typed)]; len(ids) == 1 {
		return ids[0], true
	}
	return typed, s.exact[typed]
}
