// Package testkit holds the assertions that this module's tests share.
package testkit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
)

// T is the part of *testing.T and *rapid.T that the assertions need.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Must returns a value that a test needs in order to go on.
func Must[V any](v V, err error) V {
	if err != nil {
		panic(err)
	}
	return v
}

// Err returns the error of a call with two results.
func Err[V any](_ V, err error) error { return err }

// OK fails on an error.
func OK(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("unexpected error: %v", err)
	}
}

// Equal fails unless two plain values are equal.
func Equal[V comparable](t T, got, want V) {
	t.Helper()
	if got != want {
		t.Fatalf("got %+v, want %+v", got, want)
	}
}

// NoDiff fails on the output of cmp.Diff(want, got), unless it is empty.
func NoDiff(t T, diff string) {
	t.Helper()
	if diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}

// Refused fails unless err wraps the sentinel and mentions each of the details.
func Refused(t T, err, sentinel error, details ...string) {
	t.Helper()
	if !errors.Is(err, sentinel) {
		t.Fatalf("got error %v, want %v", err, sentinel)
	}
	Mentions(t, err.Error(), details...)
}

// Mentions fails unless the text holds each of the details.
func Mentions(t T, text string, details ...string) {
	t.Helper()
	for _, detail := range details {
		if !strings.Contains(text, detail) {
			t.Fatalf("%q is missing from:\n%s", detail, text)
		}
	}
}

// JSON returns the saved form of v.
func JSON[V any](v V) string { return string(Must(json.Marshal(v))) }

// Load reads a new V from its saved form.
func Load[V any](saved string) *V {
	v := new(V)
	return Must(v, json.Unmarshal([]byte(saved), v))
}

// Reload saves v and loads it into a new value.
func Reload[V any](v *V) *V { return Load[V](JSON(v)) }

// Replace changes the first old in text, which must have one.
func Replace(text, old, replacement string) string {
	if !strings.Contains(text, old) {
		panic(fmt.Sprintf("%q is not in %s", old, text))
	}
	return strings.Replace(text, old, replacement, 1)
}

// File returns the text of a file.
func File(path string) string { return string(Must(os.ReadFile(path))) }

// Compact removes the spacing from JSON.
func Compact(text string) string {
	var out bytes.Buffer
	return Must(&out, json.Compact(&out, []byte(text))).String()
}

// BytesAllocated returns how much memory f asks for.
func BytesAllocated(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// RefusedAtOnce is Refused for a call that may use no more than 64 KiB.
func RefusedAtOnce(t T, call func() error, sentinel error, details ...string) {
	t.Helper()
	var err error
	if used := BytesAllocated(func() { err = call() }); used > 64<<10 {
		t.Fatalf("%d bytes were allocated before the error %v", used, err)
	}
	Refused(t, err, sentinel, details...)
}
