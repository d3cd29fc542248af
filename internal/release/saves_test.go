package release_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/board"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// versions lists the folders of saves, each named for the newest version that it holds.
var versions = []struct {
	folder, release string
	saves           int
}{
	{"v1", "4840165", 30},
	{"v2", "e9a16d4", 43},
	{"v3", "ca124f4", 35},
	{"v4", "that follows ca124f4", 17},
}

// checks has the test of each sort of save, by the first word of its file's name.
var checks = map[string]func(t *testing.T, name string){
	"dice": pinned(func(s *session, dice *rng.Rand) {
		for _, sides := range []int{1, 2, 6, 20, 100, 1 << 30} {
			s.say(sides, rng.Roll(dice, sides), rng.Roll(dice, sides), rng.Roll(dice, sides))
		}
	}),
	"formula": pinned(func(s *session, f *rng.Formula) { s.roll(*f) }),
	"fight":   pinned((*session).finishFight),
	"board": pinned(func(s *session, b *board.Board) {
		s.sayBoard(b)
		for g := Must(board.NewGame(b, s.randomFlightConfig())); s.fly(g); {
		}
	}),
	"flight": pinned(func(s *session, g *board.Game) {
		s.sayBoard(g.Board())
		for s.fly(g) {
		}
		s.sayShip(g.PlayerShip())
		g.Reset()
		s.fly(g)
		s.sayBoard(g.Board())
	}),
	"world":    checkWorld,
	"villain":  checkGame,
	"dungeon":  opens[monster.Dungeon],
	"bestiary": opens[monster.Bestiary],
	"action":   opens[monster.Action],
	"actions":  opens[[]monster.Action],
	"steps":    opens[[]villain.Step],
	"route":    opens[monster.Route],
	"threat":   opens[monster.Threat],
	"danger":   opens[[]villain.Danger],
	"odds":     opens[villain.Odds],
}

func TestSavesOfEveryVersion(t *testing.T) {
	for _, v := range versions {
		paths := Must(filepath.Glob("testdata/" + v.folder + "/*.json"))
		if len(paths) != v.saves {
			t.Errorf("%s has %d saves, but release %s wrote %d", v.folder, len(paths), v.release, v.saves)
		}
		for _, path := range paths {
			file := strings.TrimSuffix(filepath.Base(path), ".json")
			sort, _, _ := strings.Cut(file, "-")
			name := v.folder + "/" + file
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				checks[sort](t, name)
			})
		}
	}
}

func saved(name string) string { return File("testdata/" + name + ".json") }

// pinned checks that a save opens whole, and plays on as it did in the last release.
func pinned[V any](playOn func(*session, *V)) func(*testing.T, string) {
	return func(t *testing.T, name string) {
		opens[V](t, name)
		checkDigests(t, name, 10, func(s *session) { playOn(s, Load[V](saved(name))) })
	}
}

// opens checks that saving again keeps all that a save held, and is stable from then on.
func opens[V any](t *testing.T, name string) {
	v := Load[V](saved(name))
	checkKept(t, name, *Load[any](saved(name)), v)
	Equal(t, JSON(Reload(v)), JSON(v))
}

// checkKept fails unless the JSON of now holds all of old, which is decoded JSON.
func checkKept(t *testing.T, path string, old, now any) {
	t.Helper()
	for _, line := range lost(path, old, *Load[any](JSON(now))) {
		t.Error(line)
	}
}

// lost lists what one JSON value has and another lacks. Objects may gain keys.
func lost(path string, old, now any) (lines []string) {
	switch old := old.(type) {
	case map[string]any:
		object, _ := now.(map[string]any)
		for key, value := range old {
			// A flight's enemies are now saved in full. Its digests hold them.
			if key != "version" && key != "enemiesLeft" && (object[key] != nil || !didNothing(old, key)) {
				lines = append(lines, lost(path+"."+key, value, object[key])...)
			}
		}
		return lines
	case []any:
		if list, _ := now.([]any); len(list) == len(old) {
			for i := range old {
				lines = append(lines, lost(fmt.Sprintf("%s[%d]", path, i), old[i], list[i])...)
			}
			return lines
		}
	default:
		if old == now {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s was %v, and is %v", path, old, now)}
}

// didNothing reports whether a key had no effect on play, so that loading may drop it.
func didNothing(object map[string]any, key string) bool {
	lacks := func(keys ...string) bool {
		return !slices.ContainsFunc(keys, func(k string) bool { return object[k] != nil })
	}
	switch key {
	case "flank":
		return lacks("move")
	case "keep":
		return lacks("move", "shape", "extraTargets")
	case "friendlyFire":
		return lacks("shape", "area")
	case "endRoll", "endsOn":
		lowest, chances := Must(rng.ParseFormula(object["endRoll"].(string))).Chances()
		return object["endsOn"].(float64) >= float64(lowest+len(chances))
	}
	return false
}
