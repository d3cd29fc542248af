// Package release_test holds today's code to what each release saved and played.
// The first, commit 4840165, wrote testdata. The second, commit e9a16d4, wrote
// testdata/second, for the files and tests that are named after it. So a failure
// here is a broken promise and never a reason to record again.
//
// To see what differs, copy this directory into a checkout of that release, run
// the command that the failure gives in both trees, and compare the output. To
// pin more, add a test here and run this in that checkout:
//
//	go test ./internal/release -run TestName -record
//
// For that to work, a release's files use only what it exports. In a checkout of
// the first, leave out second_*_test.go.
package release_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
)

var (
	record = flag.Bool("record", false, "write testdata; only for a checkout of a release")
	show   = flag.Int("show", -1, "print the transcript of this `seed` and check nothing")
)

func TestTurns(t *testing.T)        { checkDigests(t, "turns", 3000, everyTurn) }
func TestQueries(t *testing.T)      { checkDigests(t, "queries", 1500, everyQuery) }
func TestPlanner(t *testing.T)      { checkDigests(t, "planner", 1500, plannerRounds) }
func TestVillainGames(t *testing.T) { checkDigests(t, "villain", 1000, villainGame) }
func TestFights(t *testing.T)       { checkDigests(t, "fights", 500, wholeFight) }
func TestFlights(t *testing.T)      { checkDigests(t, "flights", 200, wholeFlight) }

// checkDigests plays each seed and compares a digest of its transcript with the
// release's. The file has one digest a seed, ten to a line.
func checkDigests(t *testing.T, name string, seeds int, play func(*session)) {
	t.Parallel()
	transcript := func(seed int) string {
		s := newSession(seed)
		play(s)
		return s.text.String()
	}
	digest := func(seed int) string {
		sum := sha256.Sum256([]byte(transcript(seed)))
		return fmt.Sprintf("%x", sum[:4])
	}
	path := "testdata/" + name + ".txt"
	switch {
	case *show >= 0:
		fmt.Print(transcript(*show))
	case *record:
		var file strings.Builder
		for seed := range seeds {
			file.WriteString(digest(seed))
			file.WriteByte("         \n"[seed%10])
		}
		OK(t, os.WriteFile(path, []byte(file.String()), 0o644))
	default:
		want := strings.Fields(File(path))
		Equal(t, len(want), seeds)
		var differ []int
		for seed := range seeds {
			if digest(seed) != want[seed] {
				differ = append(differ, seed)
			}
		}
		if len(differ) > 0 {
			t.Fatalf("%d of %d seeds differ from the release, first %v. To print one:\n\tgo test ./internal/release -v -run '^%s$' -show %d",
				len(differ), seeds, differ[:min(len(differ), 10)], t.Name(), differ[0])
		}
	}
}
