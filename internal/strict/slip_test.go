package strict_test

import (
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
