package strict

import (
	"bytes"
	"encoding/json"
	"strconv"
)

// A node is one value in well-formed JSON. Walking nodes allocates nothing, which
// json.Decoder cannot offer, so a file can be measured before any of it is built.
type node struct {
	at  int // offset in the file
	raw []byte
}

// nodeAt returns the first value in text at or after an offset. It is empty at a
// closing bracket.
func nodeAt(text []byte, at int) node {
	for at < len(text) && isFiller(text[at]) {
		at++
	}
	end, depth := at, 0
	for ; end < len(text); end++ {
		switch c := text[end]; {
		case c == '"':
			for end++; text[end] != '"'; end++ {
				if text[end] == '\\' {
					end++
				}
			}
		case c == '[' || c == '{':
			depth++
		case depth == 0 && (c == ']' || c == '}' || isFiller(c)):
			return node{at, text[at:end:end]}
		case c == ']' || c == '}':
			depth--
		}
	}
	return node{at, text[at:end:end]}
}

func isFiller(c byte) bool { return c <= ' ' || c == ',' || c == ':' }

func (n node) isObject() bool { return n.raw[0] == '{' }
func (n node) isList() bool   { return n.raw[0] == '[' }
func (n node) isText() bool   { return n.raw[0] == '"' }
func (n node) isNull() bool   { return n.raw[0] == 'n' }

// text returns what a string says.
func (n node) text() []byte {
	if bytes.IndexByte(n.raw, '\\') < 0 {
		return n.raw[1 : len(n.raw)-1 : len(n.raw)-1]
	}
	// Unquote knows all but two of JSON's escapes, and allocates far less.
	if s, err := strconv.Unquote(string(n.raw)); err == nil {
		return []byte(s)
	}
	var s string
	_ = json.Unmarshal(n.raw, &s) // well formed, so it cannot fail
	return []byte(s)
}

// A cursor steps through the entries of a list or an object.
type cursor struct {
	parent     node
	end        int // of the last node read, within parent
	index      int
	key, value node // a list has no keys
}

func (n node) entries() cursor { return cursor{parent: n, end: 1, index: -1} }

func (c *cursor) next() bool {
	if c.parent.isObject() {
		c.key = c.read()
	}
	c.value = c.read()
	c.index++
	return len(c.value.raw) > 0
}

func (c *cursor) read() node {
	n := nodeAt(c.parent.raw, c.end)
	c.end = n.at + len(n.raw)
	n.at += c.parent.at
	return n
}

// count returns the number of entries in a list or an object.
func (n node) count() int {
	c := n.entries()
	for c.next() {
	}
	return c.index
}

// member returns the value of an object's key, in any letter case.
func (n node) member(name string) (node, bool) {
	for c := n.entries(); n.isObject() && c.next(); {
		if bytes.EqualFold(c.key.text(), []byte(name)) {
			return c.value, true
		}
	}
	return node{}, false
}
