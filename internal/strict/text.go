// Package strict reads files that people write by hand, and saves. It forgives
// how a file was typed and stored, and refuses whatever it would have to guess.
package strict

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const byteOrderMark = "\ufeff"

// Text returns a file as UTF-8, with no byte-order mark and with "\n" ending
// each line. A file in UTF-16 must start with its mark. The error is an *Error.
func Text(file string) (string, error) {
	switch {
	case strings.HasPrefix(file, "\xff\xfe"):
		file = fromUTF16([]byte(file), binary.LittleEndian)
	case strings.HasPrefix(file, "\xfe\xff"):
		file = fromUTF16([]byte(file), binary.BigEndian)
	}
	file = strings.TrimLeft(file, byteOrderMark)
	file = strings.ReplaceAll(strings.ReplaceAll(file, "\r\n", "\n"), "\r", "\n")
	for i, c := range file {
		if c == 0 || c == utf8.RuneError && !strings.HasPrefix(file[i:], "\ufffd") {
			return "", errorAfter([]byte(file[:i]), errors.New("this is not UTF-8 text; save the file as UTF-8"))
		}
	}
	return file, nil
}

// textBytes is Text, without a copy of a file that needs no change.
func textBytes(file []byte) ([]byte, error) {
	if utf8.Valid(file) && !bytes.ContainsAny(file, "\x00\r") && !bytes.HasPrefix(file, []byte(byteOrderMark)) {
		return file, nil
	}
	text, err := Text(string(file))
	return []byte(text), err
}

// fromUTF16 converts data to UTF-8, with a NUL for Text to refuse in place of
// whatever is not UTF-16. utf16.Decode would hide that, and allocate ten times data.
func fromUTF16(data []byte, order binary.ByteOrder) string {
	var text strings.Builder
	text.Grow(len(data)/2 + len(byteOrderMark))
	for ; len(data) >= 2; data = data[2:] {
		c := rune(order.Uint16(data))
		if utf16.IsSurrogate(c) && len(data) >= 4 {
			if pair := utf16.DecodeRune(c, rune(order.Uint16(data[2:]))); pair != utf8.RuneError {
				c, data = pair, data[2:]
			}
		}
		if utf16.IsSurrogate(c) {
			c = 0
		}
		text.WriteRune(c)
	}
	text.Write(make([]byte, len(data)))
	return text.String()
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
