package monster_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// A choice is a map on which X has 3 HP and some keys of a kind, and each way for its first
// action to end. HIT stands for an attack.
type choice struct{ text, kind, want string }

func (c choice) world() *monster.World {
	kind := `[{"id": "own", "ac": 1, "hp": 3, ` + strings.ReplaceAll(c.kind, "HIT", `"attack": {"noRoll": true, "damage": 1}`) + `}]`
	w := worldWith(monster.DungeonConfig{Terrain: legend}, c.text, Must(monster.ParseBestiary([]byte(kind))).Kinds()[0])
	_, corner := w.Dungeon.Bounds()
	w.Monster("X").Goal = &corner
	return w
}

func checkChoices(t *testing.T, cases map[string]choice) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) { Equal(t, strings.Join(each(endings(c.world(), "X"), ending), "; "), c.want) })
	}
}

func TestNoMonsterWalksToItsDeath(t *testing.T) {
	checkChoices(t, map[string]choice{
		"it crosses if it will live": {"X^^.Q", `"tactics": [{"move": 6, HIT}]`, "(3,0) quinn"},
		"it does not even set out":   {"X..^^^.Q", `"tactics": [{"move": 2, HIT}]`, "stays"},
		"it takes its next tactic":   {"X!.Q", `"tactics": [{"move": 6, HIT}, {"event": "howl"}]`, "stays howl"},
		"or other prey":              {"V^.X!.H", `"tactics": [{"move": 6, "prefer": ["weakest"], HIT}]`, "(1,0) vistra"},
		"a flanker":                  {"X!.Q", `"tactics": [{"move": 6, "flank": true, HIT}]`, "stays"},
		"a jumper":                   {"X.!Q", `"movement": "jump", "tactics": [{"move": 6, HIT}]`, "stays"},
		"a flyer is safe":            {"X.!Q", `"movement": "fly", "tactics": [{"move": 6, HIT}]`, "(2,0) quinn"},
		"a goal":                     {"QX!..", `"tactics": [{"targets": "goal", "move": 6}]`, "stays"},
		"a landing":                  {"X....!_.Q", `"tactics": [{"moveTiles": 1, "reach": 4}]`, "(4,0)"},
	})
}

func TestWithinAndReachBoundTheTarget(t *testing.T) {
	checkChoices(t, map[string]choice{
		"the worse route is within": {"Q^^X.....V", `"tactics": [{"within": "3 squares", "move": 8, HIT}]`, "(1,0) quinn"},
		"a reach alone":             {"X.Q", `"tactics": [{"reach": 2, HIT}]`, "stays quinn"},
		"a shorter reach":           {"X.Q", `"tactics": [{"within": "3 squares", "reach": 1, HIT}]`, "stays"},
		"a shorter within":          {"X.Q", `"tactics": [{"within": "1 square", "reach": 3, HIT}]`, "stays"},
		"an area":                   {"V..X.Q", `"tactics": [{"reach": 2, "area": true, HIT}]`, "stays quinn"},
		"a line":                    {"X..Q", `"tactics": [{"reach": 2, "shape": ["line 6"], HIT}]`, "stays"},
		"an event":                  {"X..Q", `"tactics": [{"reach": 2, "event": "wake"}]`, "stays"},
		"tiles and squares":         {"H.QXV", `"tactics": [{"within": "0 tiles", "reach": 2, "extraTargets": 2, HIT}]`, "stays quinn"},
	})
	stagedTurn{"X..Q", inParts(`"move": 1, "reach": 3, "keep": 3, HIT`, `"reach": 1, HIT`, `"reach": 4, HIT`), "", nil, "0 stays quinn; 2 stays quinn", "quinn (3,0) 7"}.check(t)
}

func TestAFlankerDoesNotIdle(t *testing.T) {
	const mire = "X.m.Q/.###./.###./.###./.###./.###./....."
	const flank, patient = `"tactics": [{"move": 4, "flank": true, HIT}`, `"tactics": [{"move": 4, "flank": true, "patient": true, HIT}`
	checkChoices(t, map[string]choice{
		"it closes in":               {"X.......KQ", flank + `]`, "(4,0)"},
		"unless it is patient":       {"X.......KQ", patient + `]`, "stays"},
		"or has another tactic":      {"X.......KQ", flank + `, {"event": "howl"}]`, "stays howl"},
		"it goes round a mire":       {mire, flank + `]`, "(0,4)"},
		"the patient wait before it": {mire, patient + `]`, "(1,0)"},
		"a goal that is taken":       {"QX..K", `"tactics": [{"targets": "goal", "move": 4, "flank": true}]`, "(3,0)"},
	})
	stagedTurn{"X...KQ", inParts(`"event": "howl"`, `"move": 2, "flank": true, HIT`), "", nil, "0 stays howl; 1 (2,0)", "X (2,0) 3"}.check(t)
}

func TestAMoveByTilesFindsItsWay(t *testing.T) {
	const brute = `"tactics": [{"moveTiles": 1}]`
	checkChoices(t, map[string]choice{
		"prey that is cut off":  {"Q%%X...._...V", brute, "(4,0); (5,0); (6,0); (7,0)"},
		"round a tile of pits":  {"X...%%%%Q/###.%%%%./###.%%%%./###.%%%%./###.####./###......", brute, "(3,4)"},
		"over a tile of pits":   {"X...%%%%...Q", `"movement": "jump", ` + brute, "(8,0)"},
		"past a full tile":      {"...XKLBM...Q", brute, "(8,0)"},
		"no ground is too dear": {"X..m_...Q", brute, "(4,0)"},
	})
}

func TestAMonsterLooksAheadToItsParts(t *testing.T) {
	bowThen := func(parts string) string { return `"tactics": [{"move": 4, "reach": 4, HIT, "then": [` + parts + `]}]` }
	const closes, stays = "(3,0) quinn", "stays quinn"
	checkChoices(t, map[string]choice{
		"a claw":                 {"X...Q", bowThen(`{"reach": 1, HIT}`), closes},
		"no nearer than it must": {"X...Q", bowThen(`{"within": "3 squares", HIT}`), "(1,0) quinn"},
		"the most parts":         {"X...Q", bowThen(`{"reach": 3, HIT}, {"ifHit": true, HIT}, {"reach": 1, HIT}`), closes},
		"whose conditions hold":  {"X...Q", bowThen(`{"hpAtMost": 3, "unless": "wet", "reach": 1, HIT}`), closes},
		"but no others":          {"X...Q", bowThen(`{"hpAtMost": 2, "reach": 1, HIT}, {"if": "wet", "reach": 1, HIT}`), stays},
		"none after a move":      {"X...Q", bowThen(`{"move": 1}, {"reach": 1, HIT}`), stays},
		"no area or shape":       {"X...Q", bowThen(`{"reach": 1, "area": true, HIT}, {"shape": ["line 1"], HIT}`), stays},
		"none for other prey":    {"X...Q", bowThen(`{"targets": "allies", "reach": 1, HIT}`), stays},
		"keep comes first":       {"X...Q", `"tactics": [{"move": 4, "reach": 4, "keep": 2, HIT, "then": [{"reach": 1, HIT}, {"reach": 2, HIT}]}]`, "(2,0) quinn"},
	})
}

func TestFriendlyFireCountsInChoosingATarget(t *testing.T) {
	const blast = `"tactics": [{"within": "8 squares", "shape": ["burst 1"], "friendlyFire": true, HIT`
	const roar = `"tactics": [{"within": "2 squares", "area": true, "friendlyFire": true, HIT}, {"event": "howl"}]`
	checkChoices(t, map[string]choice{
		"a clean shot":           {"V....X.KQ", blast + `}]`, "stays vistra"},
		"unless it prefers":      {"V....X.KQ", blast + `, "prefer": ["closest"]}]`, "stays quinn K"},
		"but never two for one":  {"V....X.KQL", blast + `, "prefer": ["closest"]}]`, "stays vistra"},
		"it holds its fire":      {"X.KQL", blast + `}, {"event": "howl"}]`, "stays howl"},
		"it goes for other prey": {"V........X.KQL", `"tactics": [{"move": 1, "reach": 3, "shape": ["burst 1"], "friendlyFire": true, HIT}]`, "(8,0)"},
		"an area, one for one":   {"KXQ", roar, "stays quinn K"},
		"an area, two for one":   {"LKXQ", roar, "stays howl"},
	})
	w := choice{text: "X.KQL", kind: blast + `}]`}.world()
	kind, _ := w.Bestiary.Kind("own")
	Equal(t, fmt.Sprint(Must(w.Aims("X", kind.Tactics[0]))[3].TargetIDs), "[quinn K L]") // a player may still
}

func TestAHazardHurtsABigFigureAsItComesOntoIt(t *testing.T) {
	for name, c := range map[string]struct {
		text, movement string
		to             position
		want           int
	}{
		"once across a trap":      {"X.^..Q/......", "walk", at(3, 0), 1},
		"the worst of a step":     {"X.^..Q/..!...", "walk", at(3, 0), 3},
		"each step's own":         {"X.^^.Q/......", "walk", at(3, 0), 2},
		"not what it stood on":    {"X^...Q/......", "walk", at(1, 0), 0},
		"a jump onto a trap":      {"X.^^.Q/......", "jump", at(2, 0), 1},
		"a jump that stays on it": {"X!^..Q/......", "jump", at(1, 0), 1},
	} {
		t.Run(name, func(t *testing.T) {
			w := choice{text: c.text, kind: `"size": 2, "movement": "` + c.movement + `"`}.world()
			w.Monster("X").HP = 9
			routes := keep(Must(w.Routes("X", 9)), func(r monster.Route) bool { return r.To == c.to })
			Equal(t, routes[0].Damage, c.want)
			OK(t, w.Apply(monster.Action{MonsterID: "X", Path: Must(w.SafestPath("X", c.to, 9))}))
			Equal(t, w.Monster("X").HP, 9-c.want)
		})
	}
	w := choice{text: "QX.^.../.......", kind: `"size": 2`}.world()
	Equal(t, Must(w.PreviewPush("quinn", "X", 4)).Damage, 1)
}

func TestTheAimsOfAHugeLineAreRefusedBeforeAnyIsListed(t *testing.T) {
	w := world("KQ" + strings.Repeat("/"+strings.Repeat(".", 500), 500))
	for _, shape := range []string{"line 1000", "cone 1000"} {
		tactic := monster.Tactic{Shape: []string{shape}, Attack: strike(0)}
		var err error
		if used := BytesAllocated(func() { _, err = w.Aims("quinn", tactic) }); used > 1<<20 {
			t.Errorf("a %s allocated %d bytes", shape, used)
		}
		Refused(t, err, monster.ErrTooLarge, "the aims of quinn")
	}
}
