package strict_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/internal/strict"
)

func TestOneEditAgreesWithEveryEdit(t *testing.T) {
	letters := []string{"a", "b", "é"}
	words := []string{""}
	for i := 0; len([]rune(words[i])) < 4; i++ {
		for _, c := range letters {
			words = append(words, words[i]+c)
		}
	}
	for _, a := range words {
		edits, w := map[string]bool{}, []rune(a)
		for i := range len(w) + 1 {
			before := string(w[:i])
			for _, c := range append(letters, "") {
				edits[before+c+string(w[i:])] = true
				edits[before+c+string(w[min(i+1, len(w)):])] = true
			}
			if i+1 < len(w) {
				edits[before+string(w[i+1])+string(w[i])+string(w[i+2:])] = true
			}
		}
		for _, b := range words {
			if want := edits[b] && a != b; strict.OneEdit(a, b) != want {
				t.Errorf("OneEdit(%q, %q) should be %v", a, b, want)
			}
		}
	}
}

func TestFindSlipAgreesWithComparingEveryPair(t *testing.T) {
	dice, finds := rand.New(rand.NewPCG(1, 2)), 0
	for range 5000 {
		var words []string
		for range 1 + dice.IntN(5) {
			word := ""
			for range 1 + dice.IntN(6) {
				word += []string{"a", "b", "é"}[dice.IntN(3)]
			}
			words = append(words, word)
		}
		words = slices.Compact(slices.Sorted(slices.Values(words)))
		suspects, want := dice.Uint(), false
		isSuspect := func(i int) bool { return suspects>>i&1 == 1 }
		isSlip := func(i, j int) bool {
			return i != j && isSuspect(i) && (strict.OneEdit(words[i], words[j]) || strings.HasPrefix(words[i], words[j]))
		}
		for n := range len(words) * len(words) {
			want = want || isSlip(n/len(words), n%len(words))
		}
		i, j, found := strict.FindSlip(words, isSuspect)
		if found != want || found && !isSlip(i, j) {
			t.Fatalf("%q with the suspects %b: got %d, %d, %v; want %v", words, suspects&31, i, j, found, want)
		}
		if found {
			finds++
		}
	}
	if finds < 1000 || finds > 4000 {
		t.Errorf("%d of the lists have a slip, so one of the answers is hardly tested", finds)
	}
}

func TestNumberedWordsAreNoSlip(t *testing.T) {
	for words, want := range map[string]bool{"wave1 wave10 wave2": false, "wave wave2": false, "wave1 wove1": true, "wave1 wave1b": true} {
		if _, _, found := strict.FindSlip(strings.Fields(words), func(int) bool { return true }); found != want {
			t.Errorf("among %s a slip is found: %v", words, found)
		}
	}
}
