package main

import (
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

var app = consoletest.App{Name: "arena", Program: run}

// Tactics for monsters that have 1 HP.
const (
	slay    = `{"targets": "foes", "move": 1, "attack": {"noRoll": true, "damage": 1}}`
	explode = `{"targets": "foes", "move": 1, "gain": "doomed", "attack": {"noRoll": true, "damage": 1}}`
	tickle  = `{"targets": "foes", "move": 1, "attack": {"noRoll": true}}`
)

// world returns a world file. Each a, b or c on the map is a monster of that faction,
// and they take the tactics in that order. To end a turn on a ~ is deadly.
func world(rows string, tactics ...string) string {
	_, marks, _ := monster.ParseDungeon(strings.ReplaceAll(rows, "~", "."), monster.DungeonConfig{})
	var kinds, monsters []string
	for i, tactic := range tactics {
		side := "abc"[i : i+1]
		kinds = append(kinds, fmt.Sprintf(`{"id": %q, "faction": %[1]q, "ac": 11, "hp": 1, "tactics": [%s]}`, side, tactic))
		for n, at := range marks[side] {
			monsters = append(monsters, fmt.Sprintf(`{"id": "%s%d", "kind": %[1]q, "hp": 1, "position": %[3]s}`, side, n, JSON(at)))
		}
	}
	return fmt.Sprintf(`{"dungeon": {"terrain": {"~": {"condition": "doomed"}}, "rows": %s},
		"effects": {"doomed": {"hurt": 1}}, "bestiary": [%s], "monsters": [%s]}`,
		JSON(strings.Split(rows, "\n")), strings.Join(kinds, ","), strings.Join(monsters, ","))
}

// counts returns the CSV's counts, under keys such as "won,a," and "rounds,,3".
func counts(t *testing.T, file string, args ...string) map[string]int {
	t.Helper()
	out, found := app.Play(t, "", append(args, "-csv", "-world", consoletest.Write(t, file))...), map[string]int{}
	for _, row := range Must(csv.NewReader(strings.NewReader(out)).ReadAll())[1:] {
		found[strings.Join(row[:3], ",")] = Must(strconv.Atoi(row[6]))
	}
	return found
}

// near fails if a count is more than 3.5 standard deviations from its mean.
func near(t *testing.T, got, of int, chance float64) {
	t.Helper()
	if mean := float64(of) * chance; math.Abs(float64(got)-mean) > 3.5*math.Sqrt(mean*(1-chance)) {
		t.Errorf("got %d of %d, want about %.0f", got, of, mean)
	}
}

func fitsTheScreen(t *testing.T, charts string) {
	t.Helper()
	Equal(t, strings.Count(charts, "\n") < console.Rows, true)
	for line := range strings.Lines(charts) {
		Equal(t, console.Width(strings.TrimSuffix(line, "\n")) <= console.Columns, true)
	}
}

func TestChartsAndCSV(t *testing.T) {
	charts := app.Play(t, "", "-fights", "150")
	consoletest.Transcript(t, "charts", charts)
	consoletest.Transcript(t, "csv", app.Play(t, "", "-fights", "150", "-csv"))
	fitsTheScreen(t, charts)
}

func TestTheHelpFits(t *testing.T) { fitsTheScreen(t, help) }

func TestTheBuiltInEncounterIsCloseToFair(t *testing.T) {
	near(t, counts(t, string(bridge), "-fights", "500")["won,raiders,"], 500, 0.5)
}

func TestAMirroredEncounterIsEven(t *testing.T) {
	charge := `{"targets": "foes", "move": 2, "attack": {"damage": 1}}`
	taunt := `{"targets": "foes", "move": 1, "then": [{"within": "9 squares", "attack": {"noRoll": true}}]}`
	for why, file := range map[string]string{
		"whoever goes first wins": world("ab", slay, slay),
		"ties of targets":         world("aa\nbb", charge, charge),
		"ties of squares":         world(".~...\na###b\n...~.", taunt, taunt),
	} {
		t.Run(why, func(t *testing.T) { near(t, counts(t, file, "-fights", "2000")["won,a,"], 2000, 0.5) })
	}
}

// Only b can kill, and it dies of that, so the side that it spares wins.
func TestTiesFavourNeitherEndOfTheMap(t *testing.T) {
	r := measured(world("abc", tickle, explode, tickle), 2000)
	near(t, r.wins["a"], 2000, 0.5)
	Equal(t, r.wins["a"]+r.wins["c"], 2000)
}

func measured(file string, fights int) *report {
	e := Must(parseEncounter([]byte(file)))
	e.rounds = 100
	return Must(e.measure(fights, io.Discard))
}

// Each hits half the time, so a round ends the duel 3 times in 4.
func TestADuelMatchesItsExactOdds(t *testing.T) {
	swing := `{"targets": "foes", "move": 1, "attack": {"damage": 1}}`
	got := counts(t, world("ab", swing, swing), "-fights", "2000", "-rounds", "2")
	near(t, got["rounds,,1"], 2000, 3./4)
	near(t, got["rounds,,2"], 2000, 3./16)
	near(t, got["drawn,,outOfRounds"], 2000, 1./16)
	Equal(t, got["rounds,,1"]+got["rounds,,2"]+got["drawn,,outOfRounds"], 2000)
	Equal(t, got["survivors,a,1"]+got["survivors,b,1"]+got["drawn,,outOfRounds"], 2000)
}

func TestDraws(t *testing.T) {
	endless := consoletest.Write(t, world("ab", tickle, tickle))
	Mentions(t, app.Play(t, "", "-world", endless, "-fights", "10", "-rounds", "7"), "100.0% ± 27.8  drawn: no end after 7 rounds", "No side ever won", "(none)")
	Equal(t, counts(t, world("ab", explode, explode), "-fights", "10")["drawn,,allFell"], 10)
}

// b dies of dooming a, which would die in turn if the round went on.
func TestAFightStopsOnceItIsWon(t *testing.T) {
	curse := `{"targets": "foes", "move": 1, "gain": "doomed", "attack": {"noRoll": true, "condition": "doomed"}}`
	Equal(t, measured(world("ab", tickle, curse), 20).wins["a"], 20)
}

func TestVerdict(t *testing.T) {
	verdict := func(a, b, c int) string {
		r := report{encounter: &encounter{sides: []string{"a", "b", "c"}}, fights: a + b + c, wins: map[string]int{"a": a, "b": b, "c": c}}
		return r.verdict()
	}
	Equal(t, verdict(41, 0, 59), "Too close to call: a lead of 18.0 points may be luck.")
	Equal(t, verdict(0, 40, 60), `It favours "c", by 20.0 points over "b".`)
}

func TestFiguresAreTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	args := []string{"-csv", "-fights", "130"}
	onOne := app.Play(t, "", args...)
	runtime.GOMAXPROCS(7)
	Equal(t, app.Play(t, "", args...), onOne)
	Equal(t, app.Play(t, "", append(args, "-seed", "2")...) == onOne, false)
}

func TestAFactionStaysText(t *testing.T) {
	file := world("a.b.c", slay, slay, slay)
	for side, text := range map[string]string{"a": "=1+1,\"\x1b[2J\n", "b": "", "c": strings.Repeat("竜", 12)} {
		file = Replace(file, `"faction": "`+side+`"`, `"faction": `+JSON(text))
	}
	charts := app.Play(t, "", "-fights", "200", "-world", consoletest.Write(t, file))
	Mentions(t, charts, `won by "=1+1,"?[2J?"`, `won by ""`, `of a win by "竜竜竜竜竜…`)
	Equal(t, strings.Contains(charts, "\x1b"), false)
	fitsTheScreen(t, charts)
	Equal(t, counts(t, file, "-fights", "200")[`won,'=1+1,"?[2J?,`] > 0, true)
}

type terminal struct{ strings.Builder }

func (*terminal) Size() (columns, rows int) { return console.Columns, console.Rows }

func TestProgressAndNotesStayOutOfTheCSV(t *testing.T) {
	var out strings.Builder
	var screen terminal
	path := consoletest.Write(t, world("ab", slay, Replace(slay, `"targets": "foes", `, "")))
	Equal(t, app.Program.Run(app.Name, []string{"-csv", "-fights", "9", "-world", path}, console.Streams{Out: &out, Err: &screen}), 0)
	Mentions(t, screen.String(), "\rPlayed 0 of 9 fights", "   \r"+`arena: note that "b" never attacked a foe`)
	Equal(t, len(Must(csv.NewReader(strings.NewReader(out.String())).ReadAll())), 7)
}

func TestBadInputIsRefused(t *testing.T) {
	refuses := func(detail, file string) {
		t.Helper()
		app.Refuses(t, detail, "-world", consoletest.Write(t, file), "-fights", fmt.Sprint(maxFights), "-rounds", "3")
	}
	duel := world("ab.", slay, slay)
	misspelt := Replace(duel, `"effects"`, `"efects"`)
	refuses(Err(monster.ParseWorld([]byte(misspelt))).Error(), misspelt)
	refuses(`hero "h" has no "tactics"`, Replace(duel, `"effects"`, `"heroes": [{"id": "h", "hp": 1, "maxHp": 1, "ac": 1, "position": {"x": 2, "y": 0}}], "effects"`))
	refuses("no monsters", world("..", slay))
	refuses(`one faction, "a"`, world("aa", slay, slay))

	const peace = "no monster attacked a foe in 100 fights of 3 rounds"
	refuses(peace, strings.ReplaceAll(duel, `"targets": "foes", `, ""))
	refuses(peace, world("a#b", slay, slay))
	refuses(peace, world("aa#b", Replace(slay, "foes", "allies"), slay))

	app.Refuses(t, "-fights 0", "-fights", "0")
	app.Refuses(t, "-rounds 0", "-rounds", "0")
	app.Refuses(t, "open", "-world", "")
}

func TestHeroesFightByTheirTactics(t *testing.T) {
	hero := func(id string, x int) string {
		return fmt.Sprintf(`{"id": %q, "hp": 1, "maxHp": 1, "ac": 1, "position": {"x": %d, "y": 0}, "tactics": [%s]}`, id, x, slay)
	}
	duel := Replace(world("a.", slay), `"effects"`, `"heroes": [`+hero("h", 1)+`], "effects"`)
	near(t, measured(duel, 1000).wins["heroes"], 1000, 0.5)

	// Whichever of the two is felled, the other avenges it.
	pair := measured(Replace(world(".a.", slay), `"effects"`, `"heroes": [`+hero("h", 0)+","+hero("i", 2)+`], "effects"`), 900)
	Equal(t, pair.wins["heroes"], 900)
	near(t, pair.survivors["heroes"][1], 900, 1./3)
}

// Only what b summons can kill, and the first of those slays a.
func TestASummonedMonsterIsOnItsKindsSide(t *testing.T) {
	file := Replace(world("a.b", tickle, `{"summon": "c", "atMost": 1}`, slay), `"faction": "c"`, `"faction": "b"`)
	Equal(t, measured(file, 20).survivors["b"][2], 20)
}

func TestABarrelIsOnNoSide(t *testing.T) {
	r := measured(File("../dungeon/levels/keep.json"), 20)
	Equal(t, r.wins["heroes"]+r.wins[""], 20)
}
