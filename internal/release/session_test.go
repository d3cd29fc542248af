package release_test

import (
	"errors"
	"fmt"
	"strings"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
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

func pick[V any](s interface{ between(low, high int) int }, from ...V) V {
	return from[s.between(0, len(from)-1)]
}

// sayDice pins how many draws have been made.
func (s *session) sayDice() { s.say(string(Must(s.dice.MarshalText()))) }

var sentinels = []struct {
	name string
	err  error
}{
	{"invalid map", monster.ErrInvalidMap},
	{"invalid kind", monster.ErrInvalidKind},
	{"invalid world", monster.ErrInvalidWorld},
	{"unknown kind", monster.ErrUnknownKind},
	{"unknown figure", monster.ErrUnknownFigure},
	{"no path", monster.ErrNoPath},
	{"invalid choice", monster.ErrInvalidChoice},
	{"stale action", monster.ErrStaleAction},
	{"wrong phase", villain.ErrWrongPhase},
	{"paused", villain.ErrPaused},
	{"stale decision", villain.ErrStaleDecision},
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

func (s *session) sayFigures(w *monster.World) {
	for _, h := range w.Heroes {
		s.say("  hero", h.ID, h.Name, h.HP, h.MaxHP, h.AC, h.Position, h.Conditions)
	}
	for _, m := range w.Monsters {
		s.say("  monster", m.ID, m.Kind, m.HP, m.Position, m.ControllerID, m.Inactive, m.Conditions)
	}
}

func (s *session) sayAction(a monster.Action, err error) {
	if err != nil {
		s.say("action", cause(err))
		return
	}
	s.say("action", a.Type, a.MonsterID, a.Tactic, a.TargetID, a.Path)
	for _, r := range a.Attacks {
		s.sayRoll(r)
	}
	if a.Decision != nil {
		s.sayDecision(*a.Decision)
	}
}

func (s *session) sayRoll(r monster.AttackResult) {
	s.say("  roll", r.TargetID, r.Roll, r.AttackBonus, r.Total, r.TargetAC, r.IsHit, r.IsCritical, r.Damage, r.Condition)
}

func (s *session) sayDecision(d monster.Decision) {
	s.say("  decision", d.ID, d.Type, d.MonsterID, d.ControllerID, d.TargetID, d.Context, d.Prompt())
	for _, c := range d.Options {
		s.say("    option", c.String(), c.TargetID, c.Position)
	}
}

func (s *session) saySteps(steps []villain.Step, err error) {
	for _, step := range steps {
		s.say("step", step.Type, step.MonsterID, step.MonsterName, step.TargetID, step.TargetName, step.Path, step.Destination, step.TargetHP)
		if step.Result != nil {
			s.sayRoll(*step.Result)
		}
		s.say(" ", step.String())
	}
	s.say("played", cause(err))
}
