package villain

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/monster"
)

// serials hold, for each kind, the highest n of any ID "<kind>-<n>" that the game
// has seen. That keeps spawned IDs fresh without a list that grows with play.
type serials struct {
	last   map[string]uint64
	shared atomic.Bool // with a clone, and so never to be changed
}

// maxSerial is the highest number taken from a host's ID. It leaves room to
// count on, also for a reader that keeps JSON numbers as floats.
const maxSerial = 1e15

func (s *serials) share() *serials {
	if s != nil {
		s.shared.Store(true)
	}
	return s
}

func (s *serials) copy() *serials {
	last := make(map[string]uint64, len(s.last))
	maps.Copy(last, s.last)
	return &serials{last: last}
}

// raised returns the serials with a new number for a kind. They may be s itself.
func (s *serials) raised(kind string, n uint64) *serials {
	if s.shared.Load() || s.last == nil {
		s = s.copy()
	}
	s.last[kind] = n
	return s
}

// withIDsFrom returns the serials once the IDs in a valid world have been seen. It
// does not change s.
func (s *serials) withIDsFrom(w *monster.World) *serials {
	higher := map[string]uint64{}
	see := func(id string) {
		dash := strings.LastIndexByte(id, '-')
		if dash < 0 {
			return
		}
		kind := id[:dash]
		if n, err := strconv.ParseUint(id[dash+1:], 10, 64); err == nil && n <= maxSerial && n > s.last[kind] && n > higher[kind] {
			higher[kind] = n
		}
	}
	for _, h := range w.Heroes {
		see(h.ID)
	}
	for _, m := range w.Monsters {
		see(m.ID)
	}
	maps.DeleteFunc(higher, func(kind string, _ uint64) bool {
		_, known := w.Bestiary.Kind(kind)
		return !known
	})
	if len(higher) > 0 {
		s = s.copy()
		maps.Copy(s.last, higher)
	}
	return s
}

// lastSerial returns the number that the next figure of a kind must be above.
func (g *Game) lastSerial(kind string) uint64 {
	last := g.serials.last[kind]
	for last >= maxSerial && slices.Contains(g.queue, kind+"-"+strconv.FormatUint(last+1, 10)) { // the host has used one as high
		last++
	}
	return last
}

// noteSerial notes that of a figure that has appeared.
func (g *Game) noteSerial(m *rules.Figure) {
	n, _ := strconv.ParseUint(m.ID[len(m.Kind.ID)+1:], 10, 64)
	g.serials = g.serials.raised(m.Kind.ID, n)
}
