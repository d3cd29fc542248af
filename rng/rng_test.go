package rng_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

func rolls(dice rng.Source, sides, n int) []int {
	faces := make([]int, n)
	for i := range faces {
		faces[i] = rng.Roll(dice, sides)
	}
	return faces
}

// The golden file is a promise to every saved game and shared seed. It is never
// rewritten.
func TestGoldenRolls(t *testing.T) {
	var got strings.Builder
	for _, seed := range []uint64{0, 1, 2, 42, math.MaxUint64} {
		dice := rng.New(seed)
		for _, sides := range []int{1, 2, 6, 20, 1000, math.MaxInt32} {
			fmt.Fprintf(&got, "seed %d d%d %v\n", seed, sides, rolls(dice, sides, 8))
		}
		fmt.Fprintf(&got, "seed %d saved %s\n", seed, JSON(dice))
	}
	fmt.Fprintf(&got, "zero d6 %v\n", rolls(new(rng.Rand), 6, 8))
	NoDiff(t, cmp.Diff(File("testdata/rolls.txt"), got.String()))
}

// wantEven fails if a chi-squared test rejects equal counts at about p = 0.0001.
func wantEven(t *testing.T, counts []int) {
	t.Helper()
	total := 0
	for _, n := range counts {
		total += n
	}
	mean, freedom, chi := float64(total)/float64(len(counts)), float64(len(counts)-1), 0.0
	for _, n := range counts {
		chi += (float64(n) - mean) * (float64(n) - mean) / mean
	}
	if chi > freedom+4*math.Sqrt(2*freedom)+8 {
		t.Errorf("uneven counts %v: chi-squared is %.1f", counts, chi)
	}
}

func TestRandIsUnbiased(t *testing.T) {
	dice := rng.New(1)
	faces, remainders := make([]int, 20), make([]int, 3)
	for range 60_000 {
		faces[dice.IntN(20)]++
		// Without rejection, one remainder of this bound is a third rarer on 64 bits.
		remainders[dice.IntN((math.MaxInt/4+1)*3)%3]++
	}
	wantEven(t, faces)
	wantEven(t, remainders)
}

func TestNeighbouringSeedsAreUnrelated(t *testing.T) {
	pairs := make([]int, 36)
	for seed := range uint64(36_000) {
		pairs[rng.New(seed).IntN(6)*6+rng.New(seed+1).IntN(6)]++
	}
	wantEven(t, pairs)
}

func TestSavedAndClonedDiceContinue(t *testing.T) {
	dice := rng.New(7)
	rolls(dice, 6, 5)
	clone, loaded := dice.Clone(), rng.New(99)
	OK(t, loaded.UnmarshalText(Must(dice.MarshalText())))
	byValue := Load[struct{ Dice rng.Rand }](JSON(struct{ Dice rng.Rand }{*dice}))
	want := rolls(dice, 20, 20)
	for _, copied := range []*rng.Rand{clone, loaded, &byValue.Dice} {
		NoDiff(t, cmp.Diff(want, rolls(copied, 20, 20)))
	}
}

func TestBadSavesAreRefused(t *testing.T) {
	dice := rng.New(7)
	good := string(Must(dice.MarshalText()))
	for _, text := range []string{"", "pcg:", good[4:], good[:len(good)-2], good + "00", good + "z", "xyz:" + good[4:]} {
		Refused(t, dice.UnmarshalText([]byte(text)), rng.ErrInvalidSave, text)
		Equal(t, *dice, *rng.New(7))
	}
	Refused(t, (*rng.Rand)(nil).UnmarshalText([]byte(good)), rng.ErrInvalidSave, "nil")
}

func FuzzUnmarshalText(f *testing.F) {
	f.Add(Must(rng.New(1).MarshalText()))
	f.Fuzz(func(t *testing.T, text []byte) {
		var dice rng.Rand
		if dice.UnmarshalText(text) == nil {
			NoDiff(t, cmp.Diff(rolls(Reload(&dice), 6, 3), rolls(&dice, 6, 3)))
		}
	})
}

func TestFuncScalesItsNumber(t *testing.T) {
	for x, want := range map[float64]int{0: 1, 0.166: 1, 0.167: 2, 0.5: 4, math.Nextafter(1, 0): 6} {
		Equal(t, rng.Roll(rng.Func(func() float64 { return x }), 6), want)
	}
	Equal(t, rng.Func(func() float64 { return math.Nextafter(1, 0) }).IntN(math.MaxInt) > 0, true)
}

func TestScriptPlaysItsOwnCopyInOrder(t *testing.T) {
	faces := []int{6, 1, 3}
	script := rng.NewScript(faces...)
	faces[0] = 2
	NoDiff(t, cmp.Diff([]int{6, 1}, rolls(script, 6, 2)))
	Equal(t, script.Remaining(), 1)
}

func TestOtherSourcesShowEveryFace(t *testing.T) {
	for _, dice := range []rng.Source{nil, (*rng.Rand)(nil).Clone(), rng.Func(nil), rand.New(rand.NewPCG(1, 2))} {
		seen := map[int]bool{}
		for _, face := range rolls(dice, 3, 300) {
			seen[face] = true
		}
		NoDiff(t, cmp.Diff(map[int]bool{1: true, 2: true, 3: true}, seen))
	}
}

type stuck int

func (s stuck) IntN(int) int { return int(s) }

func TestMistakesPanicClearly(t *testing.T) {
	constant := func(x float64) rng.Func { return func() float64 { return x } }
	for want, mistake := range map[string]func(){
		"run out, and a d6":       func() { rolls(rng.NewScript(1), 6, 2) },
		"run out, and a d4":       func() { (*rng.Script)(nil).IntN(4) },
		"face 2 of the script is": func() { rolls(rng.NewScript(1, 7), 6, 2) },
		"is 0, which does not":    func() { rng.NewScript(0).IntN(6) },
		"returned 1, outside":     func() { constant(1).IntN(6) },
		"returned -0.1, outside":  func() { constant(-0.1).IntN(6) },
		"returned NaN":            func() { constant(math.NaN()).IntN(6) },
		"one side, not 0":         func() { rng.Roll(nil, 0) },
		"one side, not -1":        func() { rng.New(1).IntN(-1) },
		"one side, not -2":        func() { constant(0).IntN(-2) },
		"one side, not -3":        func() { rng.NewScript(1).IntN(-3) },
		"IntN(6) returned 6":      func() { rng.Roll(stuck(6), 6) },
		"IntN(6) returned -1":     func() { rng.Roll(stuck(-1), 6) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() { Mentions(t, fmt.Sprint(recover()), "rng: ", want) }()
			mistake()
		})
	}
}
