// Package strict reads files that people write by hand, and saves. It forgives
// how a file was typed and stored, and refuses whatever it would have to guess.
package strict

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// An Error is a fault at a place in a file.
type Error struct {
	Line, Column int // from 1; a column is a character
	Err          error
}

func (e *Error) Error() string {
	return fmt.Sprintf("%v (line %d, column %d)", e.Err, e.Line, e.Column)
}

func (e *Error) Unwrap() error { return e.Err }

// errorAfter places err at the character that follows before.
func errorAfter(before string, err error) *Error {
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return &Error{strings.Count(before, "\n") + 1, utf8.RuneCountInString(line) + 1, err}
}

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Text returns a file as UTF-8, with no byte-order mark and with "\n" ending
// each line. A file in UTF-16 must start with its mark. The error is an *Error.
func Text(file string) (string, error) {
	switch {
	case strings.HasPrefix(file, "\xff\xfe"):
		file = fromUTF16([]byte(file), binary.LittleEndian)
	case strings.HasPrefix(file, "\xfe\xff"):
		file = fromUTF16([]byte(file), binary.BigEndian)
	}
	file = strings.TrimLeft(file, "\ufeff")
	if strings.Contains(file, "\r") {
		file = lineEndings.Replace(file)
	}
	for i, c := range file {
		if c == 0 || c == utf8.RuneError && !strings.HasPrefix(file[i:], "\ufffd") {
			return "", errorAfter(file[:i], errors.New("this is not UTF-8 text; save the file as UTF-8"))
		}
	}
	return file, nil
}

// fromUTF16 converts data to UTF-8. It ends the text with an invalid byte at
// the first thing that is not UTF-16, for Text to report.
func fromUTF16(data []byte, order binary.ByteOrder) string {
	var text []byte
	for len(data) >= 2 {
		c, size := rune(order.Uint16(data)), 2
		if utf16.IsSurrogate(c) {
			if len(data) < 4 {
				break
			}
			c, size = utf16.DecodeRune(c, rune(order.Uint16(data[2:]))), 4
			if c == utf8.RuneError {
				break
			}
		}
		text, data = utf8.AppendRune(text, c), data[size:]
	}
	if len(data) > 0 {
		text = append(text, 0xff)
	}
	return string(text)
}

// Fold returns s without what does not matter in a typed value: letter case and
// outer spaces.
func Fold(s string) string {
	return strings.ToLower(strings.TrimSpace(s))
}

// Match returns the one of names that was typed.
func Match[Name ~string](typed string, names ...Name) (Name, bool) {
	typed = strings.TrimSpace(typed)
	i := slices.IndexFunc(names, func(name Name) bool { return strings.EqualFold(typed, string(name)) })
	if i < 0 {
		return "", false
	}
	return names[i], true
}
