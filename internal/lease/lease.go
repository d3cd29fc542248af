// Package lease lets package villain tell a planner that it has the world to itself for
// a while, without a name for that in the API of package monster.
//
// A kill gives the world a new slice of monsters, as the host may be ranging over the
// old one. Under a lease the host has never seen that new slice, so later kills can use
// it again. A battle of thousands would otherwise spend most of its time copying.
package lease

// State is embedded in a planner.
type State struct{ held, copied bool }

func (s *State) state() *State { return s }

// A Holder is whatever embeds State.
type Holder interface{ state() *State }

// Begin starts a lease.
func Begin(h Holder) { *h.state() = State{held: true} }

// End ends it.
func End(h Holder) { *h.state() = State{} }

// MustCopy reports whether the slice must be copied before it is changed. If so, the
// caller is taken to copy it.
func MustCopy(h Holder) bool {
	s := h.state()
	must := !s.copied
	s.copied = s.held
	return must
}
