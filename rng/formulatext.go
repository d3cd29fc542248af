package rng

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"unicode"

	"github.com/skirmish/skirmish/internal/strict"
)

// ErrInvalidFormula reports text that is not a [Formula], or is past a limit.
var ErrInvalidFormula = errors.New("rng: invalid formula")

// The limits of a [Formula].
const (
	MaxDice          = 100       // dice in all
	MaxSides         = 1_000     // sides of a die
	MaxKeepSides     = 10_000    // dice times sides, over all the terms that keep or drop: 4d6kh3 has 24
	MaxTotal         = 1_000_000 // any number or total, either side of 0
	MaxFormulaLength = 1_000     // bytes of text
)

// ParseFormula reads dice and whole numbers that are joined by + and -, such as
// "2d6+1", "D20", "2d6 - d4" or "3". Each may have a sign of its own, as in
// "1d8+-2". "d%" is "d100".
//
// Dice may be followed by which of them to keep or drop:
//
//	4d6kh3  keep the highest 3; so does 4d6k3
//	2d20kl1 keep the lowest 1
//	4d6dl1  drop the lowest 1; so does 4d6d1
//	4d6dh1  drop the highest 1
//
// The count is 1 if it is left out, as in "2d20kh". At least one die must be kept,
// and no more than are rolled. Keeping all, or dropping none, leaves plain dice.
//
// The whole text may be a stat block's "8 (2d6 + 1)". That is the formula in the
// parentheses, and the number before it, if there is one, must be its mean, rounded down.
//
// Letters may be in either case. Spaces are allowed at either end, and round a sign,
// a parenthesis, or the letters that keep or drop. The error wraps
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
	text = minusSigns.Replace(text)
	if mean, rest, found := strings.Cut(text, "("); found {
		return parseStatBlock(strings.TrimSpace(mean), rest)
	}
	return parseSum(text)
}

// parseStatBlock reads "7 (2d6)" or "(2d6)", from the text either side of the "(".
func parseStatBlock(mean, rest string) (Formula, error) {
	stated, after, err := cutTerm(mean)
	if mean != "" && (err != nil || stated.sides != 0 || after != "") {
		return Formula{}, errors.New("want only the mean before the (, as in 7 (2d6)")
	}
	sum, after, closed := strings.Cut(rest, ")")
	if !closed {
		return Formula{}, errors.New("want a ) at the end")
	}
	f, err := parseSum(sum)
	if err != nil {
		return Formula{}, err
	}
	after = strings.TrimSpace(after)
	if after != "" {
		return Formula{}, fmt.Errorf("want nothing after the ), not %s", strict.Quote(after))
	}
	if mean == "" {
		return f, nil
	}
	exact := f.exactMean() // as a float, that of 100d2kh1 would round up to 2
	if floor := new(big.Int).Div(exact.Num(), exact.Denom()).Int64(); floor != int64(stated.count) {
		return Formula{}, fmt.Errorf("the mean of %v, rounded down, is %d, not %d", f, floor, stated.count)
	}
	return f, nil
}

// parseSum reads terms that are joined by + and -.
func parseSum(text string) (Formula, error) {
	var written []byte
	dice, keepSides, number := 0, 0, 0
	for rest := "+" + text; rest != ""; {
		if rest[0] != '+' && rest[0] != '-' {
			return Formula{}, fmt.Errorf("want + or - before %s", strict.Quote(rest))
		}
		t, after, err := cutTerm(strings.TrimSpace(rest[1:]))
		if err == nil && t.sides > 0 {
			t, after, err = cutKeep(t, after)
		}
		if err != nil {
			return Formula{}, err
		}
		if rest[0] == '-' {
			t.count = -t.count
		}
		if t.sides == 0 {
			number += t.count
		} else {
			dice += t.dice()
			written = appendDice(written, t)
		}
		if t.keep > 0 {
			keepSides += t.dice() * t.sides // it can overflow only if there are too many dice
		}
		rest = strings.TrimSpace(after)
	}
	if dice > MaxDice {
		return Formula{}, fmt.Errorf("it has more than %d dice", MaxDice)
	}
	if keepSides > MaxKeepSides {
		return Formula{}, fmt.Errorf("the dice that it keeps or drops have %d sides in all, more than %d", keepSides, MaxKeepSides)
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

// appendDice writes a term of dice with its sign, as [Formula.String] has it.
func appendDice(text []byte, t term) []byte {
	text = fmt.Appendf(text, "%+dd%d", t.count, t.sides)
	switch {
	case t.keep == 0:
		return text
	case t.low:
		return fmt.Appendf(text, "kl%d", t.keep)
	}
	return fmt.Appendf(text, "kh%d", t.keep)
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
	sides, rest, sided := cutNumber(rest[1:])
	if !sided && strings.HasPrefix(rest, "%") {
		sides, rest = 100, rest[1:]
	}
	switch {
	case sides < 1 || sides > MaxSides:
		err = fmt.Errorf("want 1 to %d sides straight after the d", MaxSides)
	case counted && count == 0:
		err = errors.New("want at least 1 die before the d")
	}
	return term{count: sign * max(count, 1), sides: sides}, rest, err
}

// cutKeep reads which of the dice of t to keep or drop, if text starts by saying so.
func cutKeep(t term, text string) (_ term, rest string, err error) {
	if len(text) > 1 && unicode.ToLower(rune(text[0])) == 'd' && unicode.IsDigit(rune(text[1])) {
		text = "dl" + text[1:] // but not after a space, where "8d6 d4" has lost its +
	}
	text = strings.TrimSpace(text)
	rest = strings.TrimLeftFunc(text, unicode.IsLetter)
	var drop, low bool
	switch strings.ToLower(text[:len(text)-len(rest)]) {
	case "k", "kh":
	case "kl":
		low = true
	case "dl":
		drop = true
	case "dh":
		drop, low = true, true
	default:
		return t, text, nil
	}
	keep, rest, counted := cutNumber(strings.TrimSpace(rest))
	if !counted {
		keep = 1
	}
	if drop {
		keep = t.dice() - keep
	}
	switch {
	case keep < 0:
		err = fmt.Errorf("it drops more dice than the %d rolled", t.dice())
	case keep > t.dice():
		err = fmt.Errorf("it keeps more dice than the %d rolled", t.dice())
	case keep == 0:
		err = errors.New("it leaves no dice to add up: want at least 1 kept")
	case keep < t.dice():
		t.keep, t.low = keep, low
	}
	return t, rest, err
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
//
// Dice of which some are dropped are written by those kept, with kh or kl: "4d6dl1"
// gives "4d6kh3". No other formula has a k in its text: "2d6kh2" and "7 (2d6)" give
// "2d6", and "d%" gives "1d100".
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
