package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
)

func number(text string) int { return Must(strconv.Atoi(text)) }

// A turn is a screen that asks for a direction, and the log's line for the answer.
type turn struct {
	roll         int
	screen, told string
}

// botTurns returns the turns of some games on a 5×4 board.
func botTurns(t *testing.T, args ...string) (turns []turn) {
	asked := regexp.MustCompile(`(?s)^(.*)Direction for a roll of (\d)> \d\n([^\n]*)`)
	for seed := range 12 {
		game := app.Play(t, "", append(args, "-auto", "-cols", "5", "-rows", "4", "-difficulty", "10", "-seed", fmt.Sprint(seed))...)
		for screen := range strings.SplitSeq(game, "\n\n") {
			if m := asked.FindStringSubmatch(screen); m != nil {
				turns = append(turns, turn{number(m[2]), m[1], m[3]})
			}
		}
	}
	Equal(t, len(turns) > 40, true)
	return turns
}

func TestAShortMoveSaysWhy(t *testing.T) {
	move, reasons := regexp.MustCompile(`(\d) steps? to -?\d+,-?\d+(.*)`), ""
	for _, turn := range append(botTurns(t), botTurns(t, "-harsh")...) {
		for _, m := range move.FindAllStringSubmatch(turn.screen+turn.told, -1) {
			isShort := number(m[1]) < turn.roll
			if isShort && m[2] == "" || !isShort && strings.Contains(m[2], "stopped") {
				t.Fatalf("with a roll of %d: %s", turn.roll, m[0])
			}
			reasons += m[2] + "\n"
		}
	}
	Mentions(t, reasons, "stopped by the edge", "stopped by an obstacle", "meeting", "black hole", "the target")
	unwatched := consoletest.Write(t, Replace(File("testdata/lane.json"), `"range": 1`, `"range": 0`))
	Mentions(t, app.Play(t, "e", "-seed", "3", "-level", unwatched), "You fly east, 1 step to 1,0, stopped by G")
}

// cellAt reads a screen as a player would: it finds the label of Q, and follows the
// diagonal up to the row that has the label of R.
func cellAt(t *testing.T, screen string, q, r int) string {
	rows, row := strings.Split(screen, "\n"), -1
	for y, line := range rows {
		if strings.HasPrefix(line, fmt.Sprintf("%2d ", r)) {
			row = y
		}
		if before, _, found := strings.Cut(line+" ", fmt.Sprintf(`\%d `, q)); found && row >= 0 && len([]rune(before)) < 41 {
			return string([]rune(rows[row] + " ")[len([]rune(before))-2*(y-row):][:2])
		}
	}
	t.Fatalf("the axes do not lead to %d,%d in\n%s", q, r, screen)
	return ""
}

func TestTheMapShowsWhereAMoveEndsAndWhoseLineItMeets(t *testing.T) {
	option, lines := regexp.MustCompile(`(\d)\) \S+ +\d steps? to (-?\d+),(-?\d+)(?:, meeting (\w) (in its line)?)?`), 0
	for _, turn := range botTurns(t, "-harsh") {
		for _, m := range option.FindAllStringSubmatch(turn.screen, -1) {
			got, want := cellAt(t, turn.screen, number(m[2]), number(m[3])), ".O"
			if m[5] != "" {
				want, lines = strings.ToLower(m[4]), lines+1
			} else if m[4] != "" {
				want = "!"
			}
			if !strings.Contains(want+"T", got[:1]) || got[1:] != m[1] {
				t.Fatalf("%q ends on %q in\n%s", m[0], got, turn.screen)
			}
		}
	}
	Equal(t, lines > 10, true)
}

func TestALineIsDrawnWhereItsEnemyEngages(t *testing.T) {
	level := consoletest.Write(t, `{"vertices": ["0,0", "1,0", "2,0", "3,0", "4,0", "5,0"], "start": "0,0", "target": "5,0", "movementPool": 9, "enemies": [
		{"id": "near", "vertex": "3,0", "facing": "north-west", "radius": 1}, {"id": "far", "vertex": "4,0", "facing": "west", "range": 3}]}`)
	Mentions(t, app.Play(t, "", "-level", level), "@   f1  !   N↖  F←")
	Mentions(t, app.Play(t, "", "-level", level, "-harsh"), "@   f1  f   N↖  F←")
}

func TestTheDefaultBoardIsNeverCut(t *testing.T) {
	all := ""
	for seed := range 4 {
		for _, screen := range app.Screens(t, 80, 24, "", "-auto", "-harsh", "-difficulty", "7", "-seed", fmt.Sprint(seed)) {
			if all += screen; strings.Contains(screen, "Direction for") {
				Mentions(t, screen, "-1   T", `\-6 \-5`, "Pool: ", "A's line of fire")
			}
		}
	}
	Equal(t, regexp.MustCompile(`(  \d\) .*\n){6}`).MatchString(all), true)
}
