package console

import (
	"runtime"
	"strings"
	"unicode"
)

// quoteInQuotes is how a Unix shell spells ' between single quotes.
const quoteInQuotes = `'\''`

// quote returns a file's name as one word of a command line.
func quote(name string) string {
	special := func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune("-_./", c)
	}
	switch {
	case !strings.ContainsFunc(name, special):
		return name
	case runtime.GOOS == "windows": // where no name holds a "
		return `"` + name + `"`
	}
	return "'" + strings.ReplaceAll(name, "'", quoteInQuotes) + "'"
}

// unquote returns a typed name without the quotes round it, if it has any.
func unquote(typed string) string {
	for _, pair := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}} {
		name, opened := strings.CutPrefix(typed, pair[0])
		if name, closed := strings.CutSuffix(name, pair[1]); opened && closed {
			return strings.ReplaceAll(name, quoteInQuotes, "'")
		}
	}
	return typed
}
