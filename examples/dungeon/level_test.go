package main

import (
	"flag"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

var (
	builtIn = []string{"crypt", "caverns", "lair", "keep"}
	seeds   = flag.Int("seeds", 5, "games of each level in TestWinRates")
)

func TestWinRates(t *testing.T) {
	withOddsTime(t, 0)
	for _, name := range builtIn {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wins := 0
			for seed := range *seeds {
				out := app.Play(t, "", "-level", name, "-auto", "-seed", fmt.Sprint(seed))
				if strings.HasSuffix(out, "You win: the dungeon is clear.\n") {
					wins++
				} else if !strings.HasSuffix(out, "You lose: every hero is down.\n") {
					t.Errorf("the bot is stuck with seed %d", seed)
				}
			}
			t.Logf("%d of %d won", wins, *seeds)
			if percent := 100 * wins / *seeds; percent < 20 || name == "lair" && percent > 90 {
				t.Errorf("it is won in %d%% of games", percent)
			}
		})
	}
}

func TestTheFirstScreens(t *testing.T) {
	for _, name := range builtIn {
		consoletest.Transcript(t, name, app.Play(t, "", "-level", name, "-seed", "1"))
	}
}

func TestEveryScreenOfALevelIsWhole(t *testing.T) {
	for _, name := range builtIn {
		withOddsTime(t, 0)
		answers := answersIn(app.Play(t, "", "-level", name, "-seed", "1", "-auto"))
		withOddsTime(t, time.Hour)
		for _, screen := range app.Screens(t, 80, 24, strings.Join(answers, "\n"), "-level", name, "-seed", "1") {
			Mentions(t, screen, "\n0", "\n7", "Tarak HP")
			if strings.Contains(screen, "look ") {
				t.Errorf("the map is cut:\n%s", screen)
			}
		}
	}
	app.Screens(t, 40, 12, "", "-level", "lair", "-seed", "1", "-auto", "-turns", "2")
}

func TestALevelIsSavedAtEveryPrompt(t *testing.T) {
	withOddsTime(t, 0)
	app.ResumesAtEveryPrompt(t, "-level", "crypt", "-seed", "1", "-turns", "3")
	app.ResumesAtEveryPrompt(t, "-level", "caverns", "-seed", "1", "-ask-squares", "-turns", "2")
	app.ResumesAtEveryPrompt(t, "-level", "lair", "-seed", "1", "-turns", "5")
}

// The save is never regenerated.
func TestGoldenSaveOfALevel(t *testing.T) {
	Mentions(t, app.Play(t, "", "-load", "testdata/save-v2.json"), "is about to hit", "React>")
	app.KeepsSave(t, "testdata/save-v2.json")
}

// levelText returns a level in which Q, V and T are heroes with 9 HP and AC 10, and each
// m is a monster with 3 HP, AC 0 and the tactics. A z is one that sleeps, and an f a friend.
func levelText(picture, tactics string) string {
	var heroes, monsters []string
	rows := strings.Split(picture, "\n")
	for _, c := range "QVTmzf" {
		for y, row := range rows {
			for x := range row {
				at := fmt.Sprintf(`"position": {"x": %d, "y": %d}}`, x, y)
				switch {
				case rune(row[x]) != c:
				case c < 'a':
					heroes = append(heroes, fmt.Sprintf(`{"id": "%c", "hp": 9, "maxHp": 9, "ac": 10, %s`, c, at))
				default:
					kind := map[bool]string{false: "imp", true: "dog"}[c == 'f']
					monsters = append(monsters, fmt.Sprintf(`{"id": "%d,%d", "kind": %q, "hp": 3, "inactive": %t, %s`, x, y, kind, c == 'z', at))
				}
			}
		}
	}
	return fmt.Sprintf(`{"dungeon": {"rows": %s, "terrain": {
		"+": {"name": "Oak Door", "wall": true}, "^": {"name": "trap", "damage": 2}, "&": {"name": "lava", "damage": 9},
		"~": {"cost": 6}, ":": {"obstacle": true}}},
		"heroes": [%s], "monsters": [%s], "bestiary": [
		{"id": "imp", "name": "Imp", "ac": 0, "hp": 3, "tactics": [%s]},
		{"id": "dog", "name": "Dog", "faction": "heroes", "ac": 0, "hp": 3, "tactics": [{"move": 3, "attack": {"damage": 3, "noRoll": true}}]}]}`,
		JSON(strings.Split(strings.NewReplacer("Q", ".", "V", ".", "T", ".", "m", ".", "z", ".", "f", ".").Replace(picture), "\n")),
		strings.Join(heroes, ","), strings.Join(monsters, ","), tactics)
}

const biter = `{"move": 2, "attack": {"name": "Bite", "bonus": 20, "damage": 1}}`

// A scene is a level, what is typed in it, and the texts that it must and must not show.
type scene struct{ name, picture, tactics, input, shows, lacks string }

func (c scene) check(t *testing.T) {
	t.Run(c.name, func(t *testing.T) {
		checkText(t, app.Play(t, c.input, "-seed", "1", "-level", consoletest.Write(t, levelText(c.picture, c.tactics))), c.shows, c.lacks)
	})
}

// checkText takes lists of texts that are joined by "|".
func checkText(t *testing.T, got, shows, lacks string) {
	t.Helper()
	Mentions(t, got, strings.Split(shows, "|")...)
	for text := range strings.SplitSeq(lacks, "|") {
		if text != "" && strings.Contains(got, text) {
			t.Errorf("%q is in:\n%s", text, got)
		}
	}
}

func TestTheRulesOfALevel(t *testing.T) {
	for _, c := range []scene{
		{"shield", "QVm", biter, "e e 1 e 1", "Imp's Bite is about to hit V for 1|Q uses the shield|Q HP: 9/9  V HP: 9/9 +riposte", "hits V for 1 ("},
		{"shield only for a neighbour", "Q.Vm", biter, "e e", "1) V's riposte", "Q's shield"},
		{"no reaction", "Qm", biter, "e x n", `"x" is not in the menu|Imp's Bite hits Q for 1|Q HP: 8/9 +shield`, ""},
		{"a reaction stays spent in a fight", "Qm", biter, "e 1 1", "Q HP: 8/9\n", ""},
		{"a rest readies it", "Qm", biter, "e 1 e 1", "React> 1\nQ uses", "8/9"},
		{"riposte", "Q..Vm", biter, "e e 1", "V's Riposte hits Imp for 2\nImp's Bite hits V", ""},
		{"a riposte that kills comes first", "Q..Vm", biter, "e e 1 e e 1", "Imp falls|V HP: 8/9|You win", "7/9"},
		{"jinx", "QV...Tm", biter, "e e e 1", "T uses the jinx\nImp's Bite hits T", "(14+20"},
		{"no jinx", "QV...Tm", biter, "e e e n", "hits T for 1 (14+20", ""},
		{"no riposte at range", "Q...V.m", `{"within": "2 squares", "attack": {"noRoll": true}}`, "e e", "Imp hits V", "React>"},
		{"a bow needs sight", "QVT#m\n.....", "", "e e", "T>", "Bow Imp"},
		{"a bow shoots over an obstacle", "QVT:::m", "", "e e 1", "T's Bow hits Imp for 2", ""},
		{"monsters act once a turn", "QV.......m", `{"move": 1}`, "e e", "to (8,0)|Turn 2", "to (7,0)"},
		{"a door", "Q.+.z", biter, "m o e", "Q moves to (1,0)|o) Open the door at (2,0)|Q wakes Imp|0  .  Q* i  .  .", ""},
		{"a sleeper is a danger where it would wake", "Q...........z", `{"move": 20, "attack": {}}`, "5,0 e", "asleep|0  Q' .' .' .' .' .' .  |.' Q' .! .!", "Q!"},
		{"danger is marked", "Q....mm", biter, "", "0  Q' .' .! .! >! i1 i2|i1 Imp  3 HP hunts Q", ""},
		{"a trap springs once", "Q^.....m", "", "2,0", "^* .*|Q takes 2 damage on the way|0  .  .  Q'", ""},
		{"a monster springs a trap", "Q...^m", biter, "e", "Imp takes 2 damage on the way|0  Q! .! >! i  .  .", ""},
		{"so does one who is pushed", ".^Qm", `{"move": 1, "attack": {"noRoll": true, "push": 2}}`, "e n", "Q is forced to (0,0) and takes 2 damage|0  Q* .  .  i", ""},
		{"lava stays, and fells a hero", "Q&.....m\nV#######", "", "2,0 e", "Q takes 9 damage on the way, and falls|0  .' &* q |V> e", ""},
		{"the menu goes round a hazard", "Q^.....m\n.......#", "", "1", "Q moves to (5,", "Q takes"},
		{"and round a chasm", "Q:m\n.:.\n.:.\n.:.\n...", "", "1", "Q moves to (2,3)", ""},
		{"and round what takes more than a turn to enter", "Q~m\n" + strings.Repeat(".#.\n", 9) + "...", "", "1", "Q moves to (0,5)", ""},
		{"an attack wakes a sleeper", "Q.......mz", `{"targets": "monsters", "move": 1, "attack": {"noRoll": true}}`, "e e", "Imp 2 hits Imp 1", ""},
		{"summoning ends at a limit", "Qm" + strings.Repeat(".", 200), `{"event": "summon imp"}`, "e e e e e e e e", "Turn 9 - Hero Phase   Foes: 100|and 91 more", ""},
		{"a summoned monster waits a turn", "Q......m", `{"event": "Summon imp"}`, "e", "HP summons help|Imp summons help|Imp 1 appears at (6,0)|Turn 2", "Imp 1 summons"},
		{"conditions come and go", "Q...m", `{"if": "mad", "move": 1, "event": "lose mad"}, {"event": "gain mad"}`, "e e e", "HP gains mad|Imp gains mad|i mad: tactic is ready|to (3,0)|Turn 4", "Q, to (2,0)"},
		{"a friend is no foe", "Qf..m", "", "e", "Foes: 1|Dog hits Imp for 3. Imp falls|You win", "Mace Dog"},
		{"a tie between targets is shown and asked", "Q.m.V", biter, "e e", "Bite → Q/V|which hero", ""},
		{"a tie between squares is not", "Q.....\n.....m\n......", biter, "e", "to (3,0)", "Choice>"},
	} {
		c.check(t)
	}
}

func TestAJumperSpringsOnlyTheTrapThatItLandsOn(t *testing.T) {
	jumping := Replace(levelText("Q^^..m", ""), `"ac": 10,`, `"ac": 10, "movement": "jump",`)
	Mentions(t, app.Play(t, "2,0", "-level", consoletest.Write(t, jumping)), "Q takes 2 damage", "0  .  ^  Q'")
}

func TestAFlagAsksForSquares(t *testing.T) {
	path := consoletest.Write(t, levelText("Q.....\n.....m\n......", biter))
	Mentions(t, app.Play(t, "e 3", "-ask-squares", "-level", path), "where the monster should move", "to (3,2)")
}

func TestEveryGridIsDrawnWithItsThinWalls(t *testing.T) {
	var all string
	for _, grid := range []monster.Grid{monster.GridSquare, monster.GridOddQ, monster.GridEvenQ, monster.GridOddR, monster.GridEvenR} {
		w := Must(monster.ParseWorld([]byte(Replace(levelText("Q...#\n.....\n.....\n#...m", ""), `{"rows"`, `{"grid": "`+string(grid)+`", "rows"`))))
		cell := monster.Position{X: 2, Y: 1}
		for _, p := range w.Dungeon.Neighbors(cell) {
			if grid != monster.GridSquare || p.X == cell.X || p.Y == cell.Y {
				w.Dungeon = Must(w.Dungeon.WithThinWalls(monster.Edge{cell, p}))
			}
		}
		all += string(grid) + "\n" + app.Play(t, "", "-seed", "1", "-level", consoletest.Write(t, JSON(w))) + "\n"
	}
	consoletest.Transcript(t, "grids", all)
}

func TestEveryFigureHasANameOfItsOwn(t *testing.T) {
	got := app.Play(t, "", "-level", consoletest.Write(t, `{"dungeon": {"origin": {"x": -2, "y": -1}, "rows": ["......"]},
		"heroes": [
			{"id": "ash", "hp": 1, "maxHp": 1, "ac": 1, "position": {"x": -2, "y": -1}},
			{"id": "ann", "hp": 1, "maxHp": 1, "ac": 1, "position": {"x": -1, "y": -1}},
			{"id": "rat-1", "name": "竜", "hp": 1, "maxHp": 1, "ac": 1, "position": {"x": 0, "y": -1}}],
		"monsters": [
			{"id": "x", "kind": "rat", "hp": 1, "position": {"x": 1, "y": -1}},
			{"id": "y", "kind": "rat", "hp": 1, "position": {"x": 2, "y": -1}},
			{"id": "z", "kind": "rat-2", "hp": 1, "position": {"x": 3, "y": -1}}],
		"bestiary": [{"id": "rat", "ac": 1, "hp": 1}, {"id": "rat-2", "ac": 1, "hp": 1}]}`))
	Mentions(t, got, "   -2 -1  0  1  2  3", "-1  A' A2 @3 r3 r4 a ")
}

func TestABadLevelIsRefused(t *testing.T) {
	refuses := func(detail, text string) { t.Helper(); app.Refuses(t, detail, "-level", consoletest.Write(t, text)) }
	var others string
	for x := 1; x < 10; x++ {
		others += fmt.Sprintf(`{"id": "h%d", "hp": 1, "maxHp": 1, "ac": 1, "position": {"x": %[1]d, "y": 0}},`, x)
	}
	refuses("line 1, column 1", "Q..k")
	refuses("no hero", levelText("..m", ""))
	refuses("no hero", Replace(levelText("Q.m", ""), `"hp": 9`, `"hp": 0`))
	refuses("has 10 heroes", Replace(levelText("Q.........m", ""), `"heroes": [`, `"heroes": [`+others))
	refuses("no foe", levelText("Q.f", ""))
	refuses("walls shut off the monster on (2,0)", levelText("Q#m", ""))
	refuses(`the event "dance" of imp is not "summon KIND"`, levelText("Q.m", `{"event": "dance"}`))
	refuses(`imp summons "rat"`, levelText("Q.m", `{"event": "gain x, summon rat"}`))
	app.Refuses(t, "not crypt, caverns, lair or a file", "-level", "crpyt")
	app.Refuses(t, "takes no -map", "-level", "crypt", "-map", "crypt.txt")
}
