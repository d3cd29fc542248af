package strict_test

import (
	"encoding/json"
	"errors"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

func load[V any, P interface {
	*V
	json.Unmarshaler
}](data []byte) error {
	return P(new(V)).UnmarshalJSON(data)
}

// formats holds the reader for each pattern of file among the release's saves.
var formats = map[string]func([]byte) error{
	"fight-*":   load[combat.CombatEngine],
	"board":     load[board.Board],
	"flight-*":  load[board.Game],
	"dungeon":   load[monster.Dungeon],
	"bestiary":  load[monster.Bestiary],
	"world-*":   load[monster.World],
	"villain-*": load[villain.Game],
}

// swapEach loads every format with each value in turn replaced by the JSON that
// swap gives for it, if any. Values with the same path are tried once.
func swapEach(t *testing.T, swap func(path string, value any) string, check func(t *testing.T, path string, data []byte, read func([]byte) error)) {
	for pattern, read := range formats {
		t.Run(pattern, func(t *testing.T) {
			tried := map[string]bool{}
			files := Must(filepath.Glob("../release/testdata/v*/" + pattern + ".json"))
			Equal(t, len(files) > 0, true)
			for _, file := range files {
				root := *Load[any](File(file))
				walk("", root, func(v any) { root = v }, func(path string, value any, set func(any)) {
					if tried[path] {
						return
					}
					if text := swap(path, value); text != "" {
						tried[path] = true
						set("HERE")
						check(t, path, []byte(Replace(JSON(root), `"HERE"`, text)), read)
						set(value)
					}
				})
			}
		})
	}
}

// walk visits a JSON value and all that it holds, each with a way to replace it.
func walk(path string, value any, set func(any), visit func(path string, value any, set func(any))) {
	visit(path, value, set)
	switch v := value.(type) {
	case []any:
		for i := range v {
			walk(path+"[]", v[i], func(entry any) { v[i] = entry }, visit)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			walk(path+"."+key, v[key], func(entry any) { v[key] = entry }, visit)
		}
	}
}

func TestNoErrorRepeatsALongText(t *testing.T) {
	long := `"` + strings.Repeat("x-", 5_000) + `"`
	swapEach(t, func(_ string, value any) string {
		switch v := value.(type) {
		case string:
			return long
		case map[string]any: // as the name of something that is wrong in another way
			broken := maps.Clone(v)
			for key, entry := range v {
				if _, isNumber := entry.(float64); isNumber {
					broken[key] = -2_000_000
				} else if key == "id" || key == "name" {
					broken[key] = json.RawMessage(long)
				}
			}
			return JSON(broken)
		}
		return ""
	}, func(t *testing.T, path string, data []byte, read func([]byte) error) {
		if err := read(data); err != nil && len(err.Error()) > 500 {
			t.Errorf("%s: an error of %d bytes: %.80v", path, len(err.Error()), err)
		}
	})
}

func TestALimitedListIsRefusedBeforeItIsBuilt(t *testing.T) {
	limited := regexp.MustCompile(`(^|\.(components|attacks|enemies|enemiesLeft|bestiary|tactics|heroes|monsters|spawns))$`)
	long := listOf(100_001, "{}") // past the limit of each
	swapEach(t, func(path string, value any) string {
		if _, isList := value.([]any); !isList || !limited.MatchString(path) {
			return ""
		}
		return long
	}, func(t *testing.T, path string, data []byte, read func([]byte) error) {
		var err error
		used := BytesAllocated(func() { err = read(data) })
		if !errors.Is(err, combat.ErrTooLarge) && !errors.Is(err, board.ErrTooLarge) && !errors.Is(err, monster.ErrTooLarge) {
			t.Errorf("%s: got error %v, want ErrTooLarge", path, err)
		}
		if used > 10*uint64(len(data)) {
			t.Errorf("%s: %d bytes allocated for a file of %d", path, used, len(data))
		}
	})
}
