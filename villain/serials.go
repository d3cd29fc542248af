package villain

import (
	"maps"
	"strconv"
	"strings"

	"github.com/skirmish/skirmish/monster"
)

// serials hold, for each kind, the highest n of any ID "<kind>-<n>" that the game
// has seen. That keeps spawned IDs fresh without a list that grows with play.
// Clones share the map, so it is copied and never changed.
type serials map[string]uint64

// maxSerial is the highest number taken from a host's ID. It leaves room to
// count on, also for a reader that keeps JSON numbers as floats.
const maxSerial = 1e15

func (s serials) with(higher serials) serials {
	if len(higher) == 0 {
		return s
	}
	next := serials{}
	maps.Copy(next, s)
	maps.Copy(next, higher)
	return next
}

// seeing returns the serials once the IDs in a valid world have been seen.
func (s serials) seeing(w *monster.World) serials {
	higher := serials{}
	see := func(id string) {
		dash := strings.LastIndexByte(id, '-')
		if dash < 0 {
			return
		}
		kind := id[:dash]
		if n, err := strconv.ParseUint(id[dash+1:], 10, 64); err == nil && n <= maxSerial && n > s[kind] && n > higher[kind] {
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
	return s.with(higher)
}
