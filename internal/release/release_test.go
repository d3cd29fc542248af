// Package release_test holds today's code to what earlier releases saved, and to
// their dice and their ship game.
//
// Releases wrote the saves and the digests in testdata, so a failure there is a broken
// promise and never a reason to record again. To see what differs, copy this directory
// into a checkout of the last release, run the command that the failure gives in both
// trees, and compare the output. To pin more, add a test here and run it there with -record.
//
// The dungeon's rules may be corrected, so -update rewrites how its saves play on.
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
	record = flag.Bool("record", false, "write the digests; only for a checkout of a release")
	update = flag.Bool("update", false, "rewrite how the dungeon's saves play on")
	show   = flag.Int("show", -1, "print the transcript of this `seed` and check nothing")
)

func TestDice(t *testing.T)    { checkDigests(t, "dice", 200, (*session).everyRoll) }
func TestFights(t *testing.T)  { checkDigests(t, "fights", 300, (*session).wholeFight) }
func TestFlights(t *testing.T) { checkDigests(t, "flights", 100, (*session).wholeFlight) }
func TestBoardsWithOdds(t *testing.T) {
	checkDigests(t, "boards-with-odds", 20, (*session).boardWithOdds)
}

// checkDigests plays each seed and compares a digest of its transcript with the
// release's. The file has one digest a seed, ten to a line.
func checkDigests(t *testing.T, name string, seeds int, play func(*session)) {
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
