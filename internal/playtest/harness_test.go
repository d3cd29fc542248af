// Package playtest_test plays all three engines at random, and holds them to
// the promises that they share.
package playtest_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

// A call is something that a host does to a game G, with a result R. It is fully
// drawn, so it can be made on any number of games.
type call[G, R any] func(g *G, dice rng.Source) (R, error)

// A subject tells the harness about one engine.
type subject[G, R any] struct {
	start func() *G
	clone func(*G) *G
	// restore, unless it is nil, gives a loaded game what a save cannot hold.
	restore func(*G)
	// advance is a legal call that makes progress in any game that is not over.
	advance call[G, R]
	// isOver is asked after each advance, with its result.
	isOver func(*G, R) bool
	// drawCall draws any call, legal or not.
	drawCall func(t *rapid.T, g *G) call[G, R]
	// check holds the engine's own invariants, after a call that was accepted.
	check     func(t *rapid.T, before, after *G, result R)
	sentinels []error
}

// mostCalls is far more than any drawn game needs.
const mostCalls = 20_000

// finish plays a game to its end, and returns all that happened.
func (s subject[G, R]) finish(g *G, dice rng.Source) string {
	var log strings.Builder
	var result R
	for n := 0; !s.isOver(g, result); n++ {
		if n == mostCalls {
			panic("the game does not end: " + JSON(g))
		}
		result = Must(s.advance(g, dice))
		log.WriteString(JSON(result))
	}
	return log.String() + JSON(g)
}

func (s subject[G, R]) play(t *rapid.T) {
	seed := rapid.Uint64().Draw(t, "dice")
	g, dice := s.start(), rng.New(seed)
	var made []call[G, R]
	try := func(t *rapid.T, c call[G, R]) {
		s.try(t, g, dice, c)
		made = append(made, c)
	}
	t.Repeat(map[string]func(*rapid.T){
		"advance": func(t *rapid.T) {
			for range rapid.IntRange(1, 3).Draw(t, "calls") {
				try(t, s.advance)
			}
		},
		"anything": func(t *rapid.T) { try(t, s.drawCall(t, g)) },
	})

	again, sameDice := s.start(), rng.New(seed)
	for _, c := range made {
		_, _ = c(again, sameDice) // refused as before
	}
	Equal(t, JSON(again)+JSON(sameDice), JSON(g)+JSON(dice))
}

// try makes one call, and checks all that must hold afterwards.
func (s subject[G, R]) try(t *rapid.T, g *G, dice *rng.Rand, c call[G, R]) {
	saved, savedDice, before := JSON(g), JSON(dice), s.clone(g)
	loaded, loadedDice := Load[G](saved), Load[rng.Rand](savedDice)
	if s.restore != nil {
		s.restore(loaded)
	}

	result, err := c(g, dice)
	loadedResult, loadedErr := c(loaded, loadedDice)
	now := JSON(*g)
	same(t, fmt.Sprint(JSON(loadedResult), loadedErr, JSON(loadedDice), JSON(loaded)), fmt.Sprint(JSON(result), err, JSON(dice), now))
	Equal(t, JSON(before), saved)

	if err == nil {
		s.check(t, before, g, result)
	} else {
		same(t, now+JSON(dice), saved+savedDice)
		if !slices.ContainsFunc(s.sentinels, func(sentinel error) bool { return errors.Is(err, sentinel) }) {
			t.Fatalf("the error %q wraps no sentinel", err)
		}
	}
	same(t, s.finish(s.clone(g), dice.Clone()), s.finish(loaded, loadedDice))
	Equal(t, JSON(g), now)
}

func oneOf[V any](t *rapid.T, label string, values ...V) V {
	return rapid.SampledFrom(values).Draw(t, label)
}

func pickWith[V any](dice rng.Source, values []V) V { return values[dice.IntN(len(values))] }

func holds(t T, ok bool, format string, args ...any) {
	t.Helper()
	if !ok {
		t.Fatalf(format, args...)
	}
}

// same is Equal for long texts. It shows where they part.
func same(t T, got, want string) {
	t.Helper()
	if got != want {
		n := 0
		for n < min(len(got), len(want)) && got[n] == want[n] {
			n++
		}
		t.Fatalf("after\n%s\ngot  %.400s\nwant %.400s", got[max(n-800, 0):n], got[n:], want[n:])
	}
}
