package rng

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/skirmish/skirmish/internal/strict"
)

// ErrInvalidFormula reports text that is not a [Formula], or is past a limit.
var ErrInvalidFormula = errors.New("rng: invalid formula")

// The limits of a [Formula].
const (
	MaxDice          = 100       // dice in all
	MaxSides         = 1_000     // sides of a die
	MaxTotal         = 1_000_000 // any number or total, either side of 0
	MaxFormulaLength = 1_000     // bytes of text
)

// ParseFormula reads dice and whole numbers that are joined by + and -, such as
// "2d6+1", "D20", "2d6 - d4" or "3". Each may have a sign of its own, as in
// "1d8+-2". Spaces are allowed round a sign and at either end. The error wraps
// [ErrInvalidFormula].
func ParseFormula(text string) (Formula, error) {
	f, err := parseFormula(text)
	if err != nil {
		return Formula{}, fmt.Errorf("%w: %s: %v", ErrInvalidFormula, strict.Quote(text), err)
	}
	return f, nil
}

// minusSigns mends text that was pasted from a rulebook.
var minusSigns = strings.NewReplacer("−", "-", "–", "-")

func parseFormula(text string) (Formula, error) {
	if len(text) > MaxFormulaLength {
		return Formula{}, fmt.Errorf("it is longer than %d bytes", MaxFormulaLength)
	}
	var written []byte
	dice, number := 0, 0
	for rest := "+" + minusSigns.Replace(text); rest != ""; {
		if rest[0] != '+' && rest[0] != '-' {
			return Formula{}, fmt.Errorf("want + or - before %s", strict.Quote(rest))
		}
		t, after, err := cutTerm(strings.TrimSpace(rest[1:]))
		if err != nil {
			return Formula{}, err
		}
		if rest[0] == '-' {
			t.count = -t.count
		}
		if t.sides == 0 {
			number += t.count
		} else {
			dice += max(t.count, -t.count)
			written = fmt.Appendf(written, "%+dd%d", t.count, t.sides)
		}
		rest = strings.TrimSpace(after)
	}
	if dice > MaxDice {
		return Formula{}, fmt.Errorf("it has more than %d dice", MaxDice)
	}
	if number != 0 {
		written = fmt.Appendf(written, "%+d", number)
	}
	f := Formula{strings.TrimPrefix(string(written), "+")}
	if lowest, highest := f.bounds(); lowest < -MaxTotal || highest > MaxTotal {
		return Formula{}, fmt.Errorf("its total can be more than %d from 0", MaxTotal)
	}
	return f, nil
}

// cutTerm reads the dice or the number that text starts with, and its sign if any.
func cutTerm(text string) (t term, rest string, err error) {
	sign := 1
	if text != "" && (text[0] == '+' || text[0] == '-') {
		if text[0] == '-' {
			sign = -1
		}
		text = strings.TrimSpace(text[1:])
	}
	count, rest, counted := cutNumber(text)
	if rest == "" || rest[0] != 'd' && rest[0] != 'D' {
		switch {
		case text == "":
			err = errors.New("want dice such as 2d6, or a number, at the end")
		case !counted:
			err = fmt.Errorf("want dice such as 2d6, or a number, at %s", strict.Quote(text))
		case count > MaxTotal:
			err = fmt.Errorf("a number is more than %d", MaxTotal)
		}
		return term{count: sign * count}, rest, err
	}
	sides, rest, _ := cutNumber(rest[1:])
	switch {
	case sides < 1 || sides > MaxSides:
		err = fmt.Errorf("want 1 to %d sides straight after the d", MaxSides)
	case counted && count == 0:
		err = errors.New("want at least 1 die before the d")
	}
	return term{sign * max(count, 1), sides}, rest, err
}

// cutNumber reads the digits that text starts with. So that nothing overflows, a
// number past MaxTotal is read as MaxTotal+1.
func cutNumber(text string) (n int, rest string, found bool) {
	i := 0
	for ; i < len(text) && '0' <= text[i] && text[i] <= '9'; i++ {
		n = min(n*10+int(text[i]-'0'), MaxTotal+1)
	}
	return n, text[i:], i > 0
}

// String returns the dice in their order and then the sum of the numbers, as in
// "2d6-1d4+1", or "0" for the zero value. [ParseFormula] reads it back as f.
func (f Formula) String() string { return cmp.Or(f.text, "0") }

// MarshalText returns [Formula.String].
func (f Formula) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads what [ParseFormula] does, and empty text as the zero value.
// After an error f is unchanged.
func (f *Formula) UnmarshalText(text []byte) error {
	if f == nil {
		return fmt.Errorf("%w: cannot load into a nil *Formula", ErrInvalidFormula)
	}
	text = text[:min(len(text), MaxFormulaLength+1)] // enough to be refused
	parsed, err := ParseFormula(cmp.Or(string(text), "0"))
	if err == nil {
		*f = parsed
	}
	return err
}
