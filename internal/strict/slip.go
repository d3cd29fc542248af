package strict

import "slices"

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
