package strict

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Format is what a sort of file allows beyond the shape of its Go type.
type Format struct {
	// Version is the newest "version" that the file may give, counting from 1. It is
	// 0 for a file that has no such key.
	Version int
	// Limits holds the most entries of each list or map, by its JSON key. The key ""
	// stands for a file that is itself a list.
	Limits map[string]int
	// TooLarge is wrapped by the error for passing a limit.
	TooLarge error
}

// Decode reads a JSON file into a T. Unlike json.Unmarshal it refuses an
// unknown, repeated or missing key, and says where each fault is. A key may be
// left out, or be null, only if its field is tagged omitempty or omitzero.
//
// It looks at the version first, so that a later format is refused as such and
// not for its new keys. Any other error wraps an *Error.
func Decode[T any](file []byte, f Format) (T, error) {
	var value T
	text, err := wellFormed(file)
	if err != nil {
		return value, err
	}
	var head struct{ Version *float64 }
	if f.Version > 0 && json.Unmarshal([]byte(text), &head) == nil && head.Version != nil {
		if v := *head.Version; v < 1 || v > float64(f.Version) || v != float64(int(v)) {
			return value, fmt.Errorf("format version %v is not one that this release reads; its newest is version %d", v, f.Version)
		}
	}
	err = decodeText(text, &value)
	return value, err
}

// wellFormed returns the text of a file that holds exactly one JSON value.
func wellFormed(file []byte) (string, error) {
	text, err := Text(string(file))
	if err != nil {
		return "", err
	}
	// The added space lets a fault in the last character be told from an early end.
	var syntax *json.SyntaxError
	if !errors.As(json.Unmarshal([]byte(text+" "), new(json.RawMessage)), &syntax) {
		return text, nil
	}
	at := int(syntax.Offset) - 1
	if at >= len(text) {
		return "", errorAfter(text, errors.New("the file ends before its JSON is complete"))
	}
	c, _ := utf8.DecodeRuneInString(text[at:])
	before := strings.TrimSpace(text[:at])
	switch {
	case json.Valid([]byte(before)):
		err = fmt.Errorf("trailing data after the JSON, starting with %q", c)
	case (c == ']' || c == '}') && strings.HasSuffix(before, ","):
		err = fmt.Errorf("JSON allows no comma before %q", c)
	case c >= utf8.RuneSelf: // encoding/json would name only its first byte
		err = fmt.Errorf("invalid character %q (%U)", c, c)
	default:
		err = syntax
	}
	return "", errorAfter(text[:at], err)
}

func decodeText[T any](text string, into *T) error {
	d := decoder{text: text, tokens: json.NewDecoder(strings.NewReader(text))}
	if f := d.value(reflect.ValueOf(into).Elem()); f != nil {
		if f.path != "" {
			f.err = fmt.Errorf("%s: %w", strings.TrimPrefix(f.path, "."), f.err)
		}
		if errors.As(f.err, new(*Error)) { // a nested value has placed it already
			return f.err
		}
		return errorAfter(text[:f.offset], f.err)
	}
	return nil
}

// A decoder walks well-formed JSON beside the Go value that it fills.
type decoder struct {
	text   string
	tokens *json.Decoder
}

// A fault gathers its path on the way out of the values that hold it.
type fault struct {
	offset int
	path   string
	err    error
}

// next returns the offset of the next key or value.
func (d *decoder) next() int {
	rest := strings.TrimLeft(d.text[d.tokens.InputOffset():], " \t\n,:")
	return len(d.text) - len(rest)
}

// token consumes a key or a bracket. It cannot fail, as the JSON is well formed.
func (d *decoder) token() json.Token {
	token, _ := d.tokens.Token()
	return token
}

func (d *decoder) value(v reflect.Value) *fault {
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	at := d.next()
	switch target := v.Addr().Interface().(type) {
	case json.Unmarshaler:
		return d.nested(target)
	case encoding.TextUnmarshaler:
		return d.leaf(v)
	}
	switch {
	case v.Kind() == reflect.Struct && d.text[at] == '{':
		return d.object(v)
	case v.Kind() == reflect.Slice && d.text[at] == '[':
		return d.list(v)
	}
	return d.leaf(v)
}

func (d *decoder) leaf(v reflect.Value) *fault {
	at := d.next()
	err := d.tokens.Decode(v.Addr().Interface())
	got := d.text[at:d.tokens.InputOffset()]
	if whole, fraction, _ := strings.Cut(got, "."); err != nil && (v.CanInt() || v.CanUint()) && fraction != "" && strings.Trim(fraction, "0") == "" {
		err = json.Unmarshal([]byte(whole), v.Addr().Interface()) // some tools write 13 as 13.0
	}
	var mismatch *json.UnmarshalTypeError
	if errors.As(err, &mismatch) || got == "null" {
		got = strings.Join(strings.Fields(fmt.Sprintf("%.40s", got)), " ")
		err = fmt.Errorf("want %s, got %s", describe(v), got)
	}
	if err != nil {
		return &fault{offset: at, err: err}
	}
	return nil
}

// describe says what JSON would fit v.
func describe(v reflect.Value) string {
	_, isText := v.Addr().Interface().(encoding.TextUnmarshaler)
	switch {
	case isText || v.Kind() == reflect.String:
		return "text in quotes"
	case v.Kind() == reflect.Struct:
		return "an object in { }"
	case v.Kind() == reflect.Slice:
		return "a list in [ ]"
	case v.Kind() == reflect.Bool:
		return "true or false"
	}
	return "a whole number in range"
}

// nested lets a value decode itself. Blanks stand in for all that precedes it,
// so that the lines and columns in its errors are those of the whole file.
func (d *decoder) nested(target json.Unmarshaler) *fault {
	at := d.next()
	var raw json.RawMessage
	err := d.tokens.Decode(&raw)
	if err == nil {
		place := errorAfter(d.text[:at], nil)
		blanks := append(bytes.Repeat([]byte("\n"), place.Line-1), bytes.Repeat([]byte(" "), place.Column-1)...)
		err = target.UnmarshalJSON(append(blanks, raw...))
	}
	if err != nil {
		return &fault{offset: at, err: err}
	}
	return nil
}

func (d *decoder) list(v reflect.Value) *fault {
	d.token()
	v.Set(reflect.MakeSlice(v.Type(), 0, 0))
	for i := 0; d.tokens.More(); i++ {
		v.Grow(1)
		v.SetLen(i + 1)
		if f := d.value(v.Index(i)); f != nil {
			f.path = "[" + entryName(v.Index(i), i) + "]" + f.path
			return f
		}
	}
	d.token()
	return nil
}

// entryName is an entry's ID if that has been read, and otherwise its index.
func entryName(entry reflect.Value, index int) string {
	if entry = reflect.Indirect(entry); entry.Kind() == reflect.Struct {
		if id := entry.FieldByName("ID"); id.IsValid() && !id.IsZero() {
			return strconv.Quote(id.String())
		}
	}
	return strconv.Itoa(index)
}

func (d *decoder) object(v reflect.Value) *fault {
	start := d.next()
	keys := keysOf(v.Type())
	var seen, filled keySet
	d.token()
	for d.tokens.More() {
		at := d.next()
		typed, _ := d.token().(string)
		i := keys.index(typed)
		switch {
		case i < 0:
			return &fault{offset: at, err: fmt.Errorf("unknown key %.40q; the keys here are %s", typed, keys.names(^keySet(0)))}
		case seen.has(i):
			return &fault{offset: at, err: fmt.Errorf("key %q is given twice", typed)}
		}
		seen.add(i)
		if d.text[d.next()] == 'n' {
			d.token() // null is as good as absent
			continue
		}
		filled.add(i)
		if f := d.value(v.Field(keys.list[i].field)); f != nil {
			f.path = "." + keys.list[i].name + f.path
			return f
		}
	}
	d.token()
	if missing := keys.required &^ filled; missing != 0 {
		return &fault{offset: start, err: fmt.Errorf("missing %s", keys.names(missing))}
	}
	return nil
}
