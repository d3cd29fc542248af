package strict

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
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
func errorAfter(before []byte, err error) *Error {
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return &Error{bytes.Count(before, []byte("\n")) + 1, utf8.RuneCount(line) + 1, err}
}

// fault gives err the path and the place of a node.
func (d *decoder) fault(n node, err error) error {
	if path := pathTo(nodeAt(d.text, 0), n.at); path != "" {
		err = fmt.Errorf("%s: %w", strings.TrimPrefix(path, "."), err)
	}
	if errors.As(err, new(*Error)) { // a nested value has placed it already
		return err
	}
	return errorAfter(d.text[:n.at], err)
}

// pathTo names the values that lead from n to an offset, as in .rooms["hall"].size.
func pathTo(n node, at int) string {
	for c := n.entries(); n.at < at && c.next() && c.value.at <= at; {
		if at < c.value.at+len(c.value.raw) {
			return c.name() + pathTo(c.value, at)
		}
	}
	return ""
}

// name is an entry's key, or else its ID, or else its index.
func (c *cursor) name() string {
	if c.parent.isObject() {
		key := c.key.text()
		if len(key) > 0 && len(bytes.TrimFunc(key, unicode.IsLetter)) == 0 {
			return "." + Cut(key)
		}
		return "[" + Quote(key) + "]"
	}
	if id, ok := c.value.member("id"); ok && id.isText() && len(id.text()) > 0 {
		return "[" + Quote(id.text()) + "]"
	}
	return "[" + strconv.Itoa(c.index) + "]"
}
