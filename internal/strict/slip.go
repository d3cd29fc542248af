package strict

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// OneEdit reports whether one edit turns a into b: adding, dropping or changing a
// letter, or swapping two that stand side by side. Letter case counts, and equal
// texts are no edit apart.
func OneEdit(a, b string) bool {
	long, short := []rune(a), []rune(b)
	if len(long) < len(short) {
		long, short = short, long
	}
	for len(short) > 0 && long[0] == short[0] {
		long, short = long[1:], short[1:]
	}
	switch {
	case len(long) != len(short):
		return slices.Equal(long[1:], short)
	case len(long) > 1 && long[0] == short[1] && long[1] == short[0]:
		return slices.Equal(long[2:], short[2:])
	}
	return len(long) > 0 && slices.Equal(long[1:], short[1:])
}

// FindSlip looks among some distinct, sorted words for a suspect that is one edit from another
// word, or starts with one, and differs in more than digits. It returns the indexes of the two.
//
// It does not compare each with each. Words that are one edit apart are equal once at most one
// letter is dropped from each, so it compares only those that share such a variant.
func FindSlip(words []string, isSuspect func(i int) bool) (slip, meant int, found bool) {
	type variant struct {
		hash uint64
		word int
	}
	var index []variant
	var suspects, others []int
	for i, word := range words {
		if !isSuspect(i) {
			others = append(others, i)
			continue
		}
		suspects = append(suspects, i)
		for hash := range variants(word) {
			index = append(index, variant{hash, i})
		}
	}
	if len(suspects) == 0 {
		return 0, 0, false
	}
	compare := func(a, b variant) int { return cmp.Or(cmp.Compare(a.hash, b.hash), a.word-b.word) }
	slices.SortFunc(index, compare)

	// Suspects go first. Unless two of them are one edit apart, few can share a variant.
	for _, i := range append(suspects, others...) {
		for hash := range variants(words[i]) {
			at, _ := slices.BinarySearchFunc(index, variant{hash, 0}, compare)
			for ; at < len(index) && index[at].hash == hash; at++ {
				if j := index[at].word; j != i && OneEdit(words[i], words[j]) && !areNumbered(words[i], words[j]) {
					return j, i, true
				}
			}
		}
	}
	stem := 0 // all words that start with another follow it in the order
	for i := 1; i < len(words); i++ {
		if words[stem] == "" || !strings.HasPrefix(words[i], words[stem]) {
			stem = i
		} else if isSuspect(i) && !areNumbered(words[i], words[stem]) {
			return i, stem, true
		}
	}
	return 0, 0, false
}

// areNumbered reports whether two words differ only in their digits, as "wave 1" and "wave 2" do.
func areNumbered(a, b string) bool {
	withoutDigits := func(word string) string { return strings.Join(strings.FieldsFunc(word, unicode.IsDigit), "") }
	return withoutDigits(a) == withoutDigits(b)
}

// variants yields a polynomial rolling hash of each text that is a word without one of its letters,
// and then of the word.
func variants(word string) iter.Seq[uint64] {
	const base = 1099511628211
	return func(yield func(uint64) bool) {
		letters := []rune(word + "\x00")
		hash, power := uint64(0), uint64(1)
		for _, c := range slices.Backward(letters[1:]) {
			hash = hash*base + uint64(c)
		}
		for i, c := range letters {
			if i > 0 { // put the last letter back, in place of this one
				hash, power = hash+uint64(letters[i-1]-c)*power, power*base
			}
			if (i == 0 || c != letters[i-1]) && !yield(hash) {
				return
			}
		}
	}
}
