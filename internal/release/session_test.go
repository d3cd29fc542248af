package release_test

import (
	"errors"
	"fmt"
	"strings"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

// A session is a seeded host: it makes up games, plays them and writes down what
// it sees. It prints fields by name, because structs may gain more.
type session struct {
	host *rng.Rand // for what the host makes up and chooses
	dice *rng.Rand // for the game
	text strings.Builder
}

func newSession(seed int) *session {
	return &session{host: rng.New(uint64(seed)), dice: rng.New(uint64(seed) + 1<<32)}
}

func (s *session) say(values ...any)         { fmt.Fprintln(&s.text, values...) }
func (s *session) between(low, high int) int { return low + s.host.IntN(high-low+1) }
func (s *session) oneIn(n int) bool          { return s.host.IntN(n) == 0 }

func pick[V any](s *session, from ...V) V {
	return from[s.between(0, len(from)-1)]
}

// sayDice pins how many draws have been made.
func (s *session) sayDice() { s.say(string(Must(s.dice.MarshalText()))) }

var sentinels = []struct {
	name string
	err  error
}{
	{"invalid target", combat.ErrInvalidTarget},
	{"fight over", combat.ErrCombatOver},
	{"no board", board.ErrNoBoard},
	{"invalid layout", board.ErrInvalidLayout},
	{"wrong phase of a flight", board.ErrWrongPhase},
}

// cause names what an error wraps, since its wording may change.
func cause(err error) string {
	if err == nil {
		return "ok"
	}
	for _, s := range sentinels {
		if errors.Is(err, s.err) {
			return s.name
		}
	}
	return "another error"
}
