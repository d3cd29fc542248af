package main

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

var (
	builtIn = []string{"crypt", "caverns", "lair", "keep"}
	seeds   = flag.Int("seeds", 10, "games of each level in TestWinRates")
)

func TestWinRates(t *testing.T) {
	withoutDanger(t)
	for _, name := range builtIn {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wins, mayBeStuck := 0, 0
			if name == "lair" { // where a foe who has fled may never be found in the fog
				mayBeStuck = 1 + *seeds/100
			}
			for seed := range *seeds {
				out := app.Play(t, "", "-level", name, "-auto", "-seed", fmt.Sprint(seed))
				if strings.HasSuffix(out, "You win: the dungeon is clear.\n") {
					wins++
				} else if !strings.HasSuffix(out, "You lose: every hero is down.\n") {
					if mayBeStuck--; mayBeStuck < 0 {
						t.Errorf("the bot is stuck with seed %d", seed)
					}
				}
			}
			t.Logf("%d of %d won", wins, *seeds)
			if percent := 100 * wins / *seeds; percent < 20 || percent > 90 {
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
		answers := answersIn(app.Play(t, "", "-level", name, "-seed", "1", "-auto"))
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
	withoutDanger(t)
	app.ResumesAtEveryPrompt(t, "-level", "crypt", "-seed", "1", "-turns", "3")
	app.ResumesAtEveryPrompt(t, "-level", "caverns", "-seed", "1", "-ask-squares", "-turns", "2")
	app.ResumesAtEveryPrompt(t, "-level", "lair", "-seed", "1", "-turns", "5")
	app.ResumesAtEveryPrompt(t, "-level", "keep", "-seed", "1", "-turns", "5")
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
					heroes = append(heroes, fmt.Sprintf(`{"id": "%c", "hp": 9, "maxHp": 9, "ac": 10, "tactics": [%s], %s`, c, card, at))
				default:
					kind := map[bool]string{false: "imp", true: "dog"}[c == 'f']
					monsters = append(monsters, fmt.Sprintf(`{"id": "%d,%d", "kind": %q, "hp": 3, "inactive": %t, %s`, x, y, kind, c == 'z', at))
				}
			}
		}
	}
	return fmt.Sprintf(`{"dungeon": {"rows": %s, "terrain": {
		"+": {"name": "Oak Door", "wall": true, "becomes": "."}, "^": {"name": "trap", "damage": 2, "becomes": "."}, "&": {"name": "lava", "damage": 9},
		"~": {"cost": 6}, ":": {"obstacle": true}}},
		"heroes": [%s], "monsters": [%s], "bestiary": [
		{"id": "imp", "name": "Imp", "ac": 0, "hp": 3, "tactics": [%s]},
		{"id": "dog", "name": "Dog", "faction": "heroes", "ac": 0, "hp": 3, "tactics": [{"move": 3, "attack": {"damage": 3, "noRoll": true}}]}]}`,
		JSON(strings.Split(strings.NewReplacer("Q", ".", "V", ".", "T", ".", "m", ".", "z", ".", "f", ".").Replace(picture), "\n")),
		strings.Join(heroes, ","), strings.Join(monsters, ","), tactics)
}

const card = `{"move": 5, "opens": true}, {"move": 5, "attack": {"name": "Mace", "bonus": 7, "damage": 2}}`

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
		{"monsters act once a turn", "QV.......m", `{"move": 1}`, "e e", "Turn 2|Q  V  .  .  .  .  .  .  i  .", "i  .  .\n"},
		{"a door", "Q.+.z", biter, "1,0 o e", "Q moves to (1,0)|o) Open (2,0)|(2,0) becomes floor|Imp wakes|0  .  Q* i  .  .", ""},
		{"a sleeper is a danger, as it may wake", "Q.......z", `{"move": 4, "attack": {}}`, "", "asleep|0  Q' .' .' .! .!", ""},
		{"danger is marked", "Q....mm", biter, "", "0  Q' .' .! .! >! i1 i2|i1 Imp          3 HP hunts Q", ""},
		{"a trap springs once", "Q^.....m", "", "2,0", "^* .*|Q takes 2 damage on the way|0  .  .  Q'", ""},
		{"a monster springs a trap", "Q...^m", biter, "e", "Imp takes 2 damage on the way|0  Q! .! >! i  .  .", ""},
		{"so does one who is pushed", ".^Qm", `{"move": 1, "attack": {"noRoll": true, "push": 2}}`, "e", "Q is forced to (0,0) and takes 2 damage|0  Q* .  .  i", ""},
		{"lava stays, and fells a hero", "Q&.....m\nV#######", "", "2,0 e", "Q takes 9 damage on the way, and falls|0  .' &* q |V> e", ""},
		{"the card goes round a hazard", "Q^.....m\n.......#", "", "a", "Q moves toward Imp", "Q takes"},
		{"and opens a door", "Q.+.m", "", "a a", "(2,0) becomes floor|Q attacks Imp", ""},
		{"an attack wakes a sleeper", "Q.......mz", `{"targets": "monsters", "move": 1, "attack": {"noRoll": true}}`, "e e", "Imp 2 attacks Imp 1", ""},
		{"a long list is cut", "Qm" + strings.Repeat(".", 30), `{"name": "Call", "summon": "imp"}`, "e e e e", "HP Call|Imp 2 appears|Foes: 16|and 8 more", ""},
		{"a friend is no foe", "Qf..m", "", "e", "Foes: 1|Dog attacks Imp! HIT! Imp takes 3 damage, and falls|You win", "Mace d"},
		{"a tie between targets is asked", "Q.m.V", biter, "e e", "Bite → Q|which hero", ""},
		{"a tie between squares is not", "Q.....\n.....m\n......", biter, "e", "0  Q  .  .  i", "Choice>"},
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
	Mentions(t, app.Play(t, "e 3", "-ask-squares", "-level", path), "where the monster should move", "2  .  .  .  i")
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
			{"id": "ash", "hp": 1, "maxHp": 1, "ac": 1, "tactics": [{}], "position": {"x": -2, "y": -1}},
			{"id": "ann", "hp": 1, "maxHp": 1, "ac": 1, "tactics": [{}], "position": {"x": -1, "y": -1}},
			{"id": "rat-1", "name": "竜", "hp": 1, "maxHp": 1, "ac": 1, "tactics": [{}], "position": {"x": 0, "y": -1}}],
		"monsters": [
			{"id": "x", "kind": "rat", "hp": 1, "position": {"x": 1, "y": -1}},
			{"id": "y", "kind": "rat", "hp": 1, "position": {"x": 2, "y": -1}},
			{"id": "z", "kind": "rat-2", "hp": 1, "position": {"x": 3, "y": -1}}],
		"bestiary": [{"id": "rat", "ac": 1, "hp": 1}, {"id": "rat-2", "ac": 1, "hp": 1}]}`))
	Mentions(t, got, "   -2 -1  0  1  2  3", "-1  A' A2 @  r1 r2 a ")
}

func TestABadLevelIsRefused(t *testing.T) {
	refuses := func(detail, text string) { t.Helper(); app.Refuses(t, detail, "-level", consoletest.Write(t, text)) }
	var others string
	for x := 1; x < 10; x++ {
		others += fmt.Sprintf(`{"id": "h%d", "hp": 1, "maxHp": 1, "ac": 1, "tactics": [{}], "position": {"x": %[1]d, "y": 0}},`, x)
	}
	refuses("line 1, column 1", "Q..k")
	refuses("no hero", levelText("..m", ""))
	refuses("no hero", Replace(levelText("Q.m", ""), `"hp": 9`, `"hp": 0`))
	refuses("has 10 heroes", Replace(levelText("Q.........m", ""), `"heroes": [`, `"heroes": [`+others))
	refuses("no foe", levelText("Q.f", ""))
	refuses("walls shut off the monster on (2,0)", levelText("Q#m", ""))
	refuses(`for the event "summon imp" write "summon": KIND`, levelText("Q.m", `{"event": "summon imp"}`))
	refuses(`give the hero "Q" "tactics"`, Replace(levelText("Q.m", ""), card, ""))
	refuses(`give the terrain "Oak Door" "becomes"`, Replace(levelText("Q.m", ""), `true, "becomes": "."`, "true"))
	refuses(`give the terrain "trap" "becomes"`, Replace(levelText("Q.m", ""), `2, "becomes": "."`, "2"))
	refuses(`give the condition "dazed" an entry`, levelText("Q.m", `{"move": 1, "attack": {"condition": "dazed"}}`))
	app.Refuses(t, "not crypt, caverns, lair, keep or a file", "-level", "crpyt")
	app.Refuses(t, "takes no -map", "-level", "crypt", "-map", "crypt.txt")
}
