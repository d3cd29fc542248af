package rng_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

func formula(text string) rng.Formula { return Must(rng.ParseFormula(text)) }

// goodFormulas gives the String of each text.
var goodFormulas = map[string]string{
	"2d6+1":          "2d6+1",
	"D20":            "1d20",
	"2d6 - d4":       "2d6-1d4",
	"1d8+-2":         "1d8-2",
	"1d8 - - 2":      "1d8+2",
	"3":              "3",
	"-3":             "-3",
	"+3":             "3",
	"1-d6":           "-1d6+1",
	"1+d4+2+d4":      "1d4+1d4+3",
	" 02d06\t+ 0\n":  "2d6",
	"2d6\u00a0− 1–1": "2d6-2",
	"0":              "0",
	"1-1":            "0",
	"100d1000":       "100d1000",
	"d2+999998":      "1d2+999998",
	"-1000000":       "-1000000",

	"2d20kh1":               "2d20kh1",
	"2D20KL":                "2d20kl1",
	"2d20k+5":               "2d20kh1+5",
	"2d20kh -1":             "2d20kh1-1",
	"4d6k03":                "4d6kh3",
	"4d6d1":                 "4d6kh3",
	"4D6D2+1":               "4d6kh2+1",
	" (2d6+1)":              "2d6+1",
	"4d6dl1":                "4d6kh3",
	"4d6 Dh":                "4d6kl3",
	"4d6\u00a0kh 3 − 2d4dh": "4d6kh3-2d4kl1",
	"1 - -3d8dl2":           "3d8kh1+1",
	"3d1k2":                 "3d1kh2",
	"2d6kh2":                "2d6",
	"2d6kl2":                "2d6",
	"2d6dl0":                "2d6",
	"d20k":                  "1d20",
	"100d1000k100":          "100d1000",
	"100d100dl":             "100d100kh99",
	"90d1000+10d1000k":      "90d1000+10d1000kh1",
	"9d2k+999998":           "9d2kh1+999998",
	"d%":                    "1d100",
	"2D%kl-d%":              "2d100kl1-1d100",

	"7 (2d6)":               "2d6",
	"8(2d6 + 1)":            "2d6+1",
	"(2d6+1)":               "2d6+1",
	" 1\u00a0( 1D4 – 1 )\n": "1d4-1",
	"−2 (d4−4)":             "1d4-4",
	"12 (4d6dl)":            "4d6kh3",
	"1 (100d2kh1)":          "100d2kh1",
	"0 (2d6kh-2d6kh)":       "2d6kh1-2d6kh1",

	strings.Repeat(" ", rng.MaxFormulaLength-1) + "1": "1",
	strings.Repeat("-d1000", rng.MaxDice) + "-900000": strings.Repeat("-1d1000", rng.MaxDice) + "-900000",
}

// badFormulas gives a part of the error for each text.
var badFormulas = map[string]string{
	"":                       "a number, at the end",
	" ":                      "a number, at the end",
	"2d6+":                   "a number, at the end",
	"--1":                    `a number, at "-1"`,
	"1+-+1":                  `a number, at "+1"`,
	"d6+STR":                 `a number, at "STR"`,
	"\xff":                   `a number, at "\xff"`,
	"2 d6":                   `+ or - before "d6"`,
	"1 2":                    `+ or - before "2"`,
	"2d6d6":                  "drops more dice",
	"8d6 d4":                 `+ or - before "d4"`,
	"4d6d":                   `+ or - before "d"`,
	"1.5":                    `+ or - before ".5"`,
	"2d6*2":                  `+ or - before "*2"`,
	"2d":                     "1 to 1000 sides",
	"2d 6":                   "1 to 1000 sides",
	"2d-6":                   "1 to 1000 sides",
	"d0":                     "1 to 1000 sides",
	"d1001":                  "1 to 1000 sides",
	"d18446744073709551622":  "1 to 1000 sides",
	"0d6":                    "at least 1 die",
	"101d6":                  "more than 100 dice",
	"50d6-51d6":              "more than 100 dice",
	"18446744073709551617d6": "more than 100 dice",
	"1000001-5":              "a number is more than 1000000",
	"4294967297":             "a number is more than 1000000",
	"d2+999999":              "total can be more than 1000000",
	"-d2-999999":             "total can be more than 1000000",

	"2d6kh3":          "keeps more dice than the 2 rolled",
	"-2d6k4294967297": "keeps more dice than the 2 rolled",
	"2d6dl3":          "drops more dice than the 2 rolled",
	"2d6kl0":          "leaves no dice",
	"2d6dh2":          "leaves no dice",
	"d20dl":           "leaves no dice",
	"3k1":             `+ or - before "k1"`,
	"4d6kh3dl1":       `+ or - before "dl1"`,
	"2d6 kobolds":     `+ or - before "kobolds"`,
	"d6%":             `+ or - before "%"`,
	"d%0":             `+ or - before "0"`,
	"101d6k1":         "more than 100 dice",
	"11d1000k1":       "11000 sides in all, more than 10000",
	"9d1000k-7d143dl": "10001 sides in all, more than 10000",
	"9d2k2+999997":    "total can be more than 1000000",

	"9 (2d6)":      "mean of 2d6, rounded down, is 7, not 9",
	"7 (2d6 + 1)":  "is 8, not 7",
	"4 (d6)":       "is 3, not 4",
	"-1 (d4-4)":    "is -2, not -1",
	"2 (100d2kh1)": "is 1, not 2",
	"3.5 (d6)":     "only the mean before the (",
	"d4+(2d6)":     "only the mean before the (",
	"7d1 (2d6)":    "only the mean before the (",
	"7 (2d6":       "a ) at the end",
	"7 ()":         "a number, at the end",
	"7 (7 (2d6))":  `+ or - before "(2d6"`,
	"7 (2d6) fire": `nothing after the ), not "fire"`,
	"7 (2d6)+1":    `nothing after the ), not "+1"`,

	strings.Repeat(" ", rng.MaxFormulaLength) + "1": "longer than 1000 bytes",
}

func TestFormulaText(t *testing.T) {
	for text, want := range goodFormulas {
		f := formula(text)
		Equal(t, f.String(), want)
		Equal(t, f.IsZero(), want == "0")
		Equal(t, f, formula(want))
	}
	Equal(t, formula("0") == rng.Formula{}, true)
	Equal(t, formula("d4+d6").Equal(formula("d6+d4")), false)
}

func TestABadFormulaIsExplainedAndChangesNothing(t *testing.T) {
	for text, detail := range badFormulas {
		_, err := rng.ParseFormula(text)
		Refused(t, err, rng.ErrInvalidFormula, detail)
		if f := formula("d6"); text != "" {
			Equal(t, fmt.Sprint(f.UnmarshalText([]byte(text))), fmt.Sprint(err))
			Equal(t, f, formula("d6"))
		}
	}
	long := []byte(strings.Repeat("1+", 1<<20))
	RefusedAtOnce(t, func() error { return new(rng.Formula).UnmarshalText(long) }, rng.ErrInvalidFormula, `1+…"`, "longer")
	Refused(t, (*rng.Formula)(nil).UnmarshalText([]byte("1")), rng.ErrInvalidFormula, "nil")
}

func TestFormulaInJSON(t *testing.T) {
	type attack struct {
		Dice rng.Formula `json:"dice,omitzero"`
	}
	Equal(t, string(Must(json.Marshal([]attack{{}, {formula("d8 + 1")}}))), `[{},{"dice":"1d8+1"}]`)
	a := attack{formula("d6")}
	OK(t, json.Unmarshal([]byte(`{"dice": ""}`), &a))
	Equal(t, a, attack{})
}

func TestFormulaRolls(t *testing.T) {
	Equal(t, formula("1d8+-2").Roll(rng.NewScript(5)), 3)
	Equal(t, formula("3").Roll(rng.NewScript()), 3)
	Equal(t, formula("2d1").Roll(nil), 2)

	f, dice := formula("2d6-d4+1"), rng.New(1)
	lowest, chances := f.Chances()
	Equal(t, [3]int{f.Roll(rng.NewScript(5, 4, 3)), lowest, lowest + len(chances) - 1}, [3]int{7, -1, 12})
	Equal(t, f.Mean(), 5.5)
	Equal(t, testing.AllocsPerRun(10, func() { f.Roll(dice) }), 0)

	var zero rng.Formula
	lowest, chances = zero.Chances()
	Equal(t, zero.Roll(rng.NewScript()), 0)
	Equal(t, fmt.Sprint(lowest, chances, zero.Mean()), "0 [1] 0")
}

func TestAFormulaAgreesWithEveryWayItsDiceCanFall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := rapid.IntRange(-20, 20).Draw(t, "number")
		text := fmt.Sprint(number)
		var dice []int // the sides of each, negative if it is subtracted
		for range rapid.IntRange(0, 3).Draw(t, "terms") {
			count := rapid.SampledFrom([]int{1, 2, -1, -2}).Draw(t, "count")
			sides := rapid.IntRange(1, 12>>(len(dice)/2)).Draw(t, "sides")
			text += fmt.Sprintf(rapid.SampledFrom([]string{"%+dd%d", " + %dD%d"}).Draw(t, "form"), count, sides)
			for range max(count, -count) {
				dice = append(dice, sides*count/max(count, -count))
			}
		}
		f, ways, all, sum := formula(text), map[int]float64{}, 0.0, 0
		var fall func(faces []int, total int)
		fall = func(faces []int, total int) {
			if len(faces) == len(dice) {
				script := rng.NewScript(faces...)
				if got := f.Roll(script); got != total || script.Remaining() > 0 {
					t.Fatalf("%s with %v is %d, want %d", text, faces, got, total)
				}
				ways[total]++
				all, sum = all+1, sum+total
				return
			}
			for face := range dice[len(faces)] {
				fall(append(faces, face+1), total+face+1)
			}
			for face := range -dice[len(faces)] {
				fall(append(faces, face+1), total-face-1)
			}
		}
		fall(nil, number)

		totals := slices.Sorted(maps.Keys(ways))
		var want []float64
		for _, total := range totals {
			want = append(want, ways[total]/all)
		}
		lowest, chances := f.Chances()
		if lowest != totals[0] || !slices.Equal(chances, want) || f.Mean() != float64(sum)/all {
			t.Fatalf("%s: got %v from %d with mean %v, want %v from %d", text, chances, lowest, f.Mean(), want, totals[0])
		}
	})
}

// waysToRoll counts, by inclusion and exclusion, the ways in which dice can total
// over more than their lowest.
func waysToRoll(dice, sides, over int64) *big.Int {
	ways := new(big.Int)
	for k := int64(0); k*sides <= over; k++ {
		n := new(big.Int).Binomial(over-k*sides+dice-1, dice-1)
		if n.Mul(n, new(big.Int).Binomial(dice, k)); k%2 == 1 {
			n.Neg(n)
		}
		ways.Add(ways, n)
	}
	return ways
}

func TestTheChancesOfManyDiceAreRightInBothTails(t *testing.T) {
	for _, c := range []struct {
		dice, sides int64
		tolerance   float64
	}{{20, 6, 0}, {rng.MaxDice, 6, 1e-12}, {rng.MaxDice, rng.MaxSides, 1e-12}} {
		_, chances := formula(fmt.Sprintf("%dd%d", c.dice, c.sides)).Chances()
		all := new(big.Int).Exp(big.NewInt(c.sides), big.NewInt(c.dice), nil)
		for step := range 21 {
			i := (len(chances) - 1) * step / 20
			want, _ := new(big.Rat).SetFrac(waysToRoll(c.dice, c.sides, int64(i)), all).Float64()
			if !(math.Abs(chances[i]/want-1) <= c.tolerance) {
				t.Errorf("%dd%d: chance %d is %v, want %v", c.dice, c.sides, i, chances[i], want)
			}
		}
	}
}

func TestChancesAreTheSameOnEveryPlatform(t *testing.T) {
	_, chances := formula("40d20-30d7+9d100").Chances()
	hash := fnv.New64()
	fmt.Fprint(hash, chances)
	Equal(t, fmt.Sprintf("%x", hash.Sum64()), "ad72e23b9a802af9")

	_, chances = formula("30d20kh11+9d100-25d7kl20").Chances()
	hash.Reset()
	fmt.Fprint(hash, chances)
	Equal(t, fmt.Sprintf("%x", hash.Sum64()), "e3afca45b5428471")
}

// canonical matches what String may return.
var canonical = regexp.MustCompile(`^([+-]?\d+d\d+(k[hl]\d+)?)*([+-]?\d+)?$`)

func FuzzParseFormula(f *testing.F) {
	for _, seeds := range []map[string]string{goodFormulas, badFormulas} {
		for text := range seeds {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := rng.ParseFormula(text)
		if err != nil {
			if goodFormulas[text] != "" || !errors.Is(err, rng.ErrInvalidFormula) || !parsed.IsZero() {
				t.Fatalf("got %v and %v", parsed, err)
			}
			return
		}
		Equal(t, badFormulas[text], "")
		var loaded rng.Formula
		OK(t, loaded.UnmarshalText(Must(parsed.MarshalText())))
		Equal(t, loaded, parsed)
		Equal(t, canonical.MatchString(parsed.String()), true)

		lowest, chances := parsed.Chances()
		highest, roll, sum := lowest+len(chances)-1, parsed.Roll(rng.New(1)), 0.0
		if !slices.IsSorted([]int{-rng.MaxTotal, lowest, roll, highest, rng.MaxTotal}) {
			t.Fatalf("rolled %d, from %d to %d", roll, lowest, highest)
		}
		mean := float64(lowest)
		for i, chance := range chances {
			sum += chance
			mean += chance * float64(i)
		}
		if !(math.Abs(mean-parsed.Mean()) < 1e-6) {
			t.Fatalf("the mean is %v, but that of the chances is %v", parsed.Mean(), mean)
		}
		if !(slices.Min(chances) > 0 && math.Abs(sum-1) < 1e-9) {
			t.Fatalf("the least chance is %v, and their sum is %v", slices.Min(chances), sum)
		}
	})
}

func BenchmarkFormulaRoll(b *testing.B) {
	f, dice := formula("2d6+1"), rng.New(1)
	for b.Loop() {
		f.Roll(dice)
	}
}

func BenchmarkChancesAtTheLimits(b *testing.B) {
	f := formula(fmt.Sprintf("%dd%d", rng.MaxDice, rng.MaxSides))
	for b.Loop() {
		f.Chances()
	}
}
