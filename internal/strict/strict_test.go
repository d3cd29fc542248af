package strict_test

import (
	"encoding/binary"
	"errors"
	"net/netip"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/skirmish/skirmish/internal/strict"
	. "github.com/skirmish/skirmish/internal/testkit"
)

type level struct {
	Version int         `json:"version,omitempty"`
	Name    string      `json:"name"`
	Dark    bool        `json:"dark,omitempty"`
	Rooms   []*room     `json:"rooms,omitempty"`
	Cellar  *cellar     `json:"cellar,omitempty"`
	Text    *netip.Addr `json:"text,omitempty"`
}

type room struct {
	ID   string `json:"id,omitempty"`
	Size int    `json:"size"`
}

type cellar struct{ Room room }

func (c *cellar) UnmarshalJSON(data []byte) (err error) {
	c.Room, err = strict.Decode[room](data, strict.Format{})
	return err
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestDecodeForgivesHowAFileWasSaved(t *testing.T) {
	const clean = `{"name": "é🐉", "rooms": [{"size": 2}], "cellar": {"size": 3}}`
	want := level{Name: "é🐉", Rooms: []*room{{Size: 2}}, Cellar: &cellar{room{Size: 3}}}
	for name, file := range map[string]string{
		"clean":        clean,
		"mark":         "\ufeff" + clean,
		"line endings": "\r\n\t" + Replace(clean, ", ", ",\r") + "\r\n\r\n",
		"key case":     Replace(clean, "name", "NAME"),
		"null":         Replace(clean, "{", `{"dark": null, `),
		"a point":      Replace(clean, "2", "2.00"),
		"UTF-16LE":     inUTF16(clean, binary.LittleEndian),
		"UTF-16BE":     inUTF16(clean, binary.BigEndian),
	} {
		t.Run(name, func(t *testing.T) { NoDiff(t, cmp.Diff(want, Must(strict.Decode[level]([]byte(file), strict.Format{})))) })
	}
}

func TestDecodeSaysWhatAndWhere(t *testing.T) {
	for file, want := range map[string]string{
		"{\r\n \"nmae\": \"a\"}":     `unknown key "nmae"; the keys here are "version", "name", "dark", "rooms", "cellar", "text" (line 2, column 2)`,
		`{"name": "é", "Name": "b"}`: `key "Name" is given twice (line 1, column 15)`,
		`{}`:                         `missing "name" (line 1, column 1)`,
		`{"name": null}`:             `missing "name" (line 1, column 1)`,
		`{"name": 3}`:                `name: want text in quotes, got 3 (line 1, column 10)`,
		`{"text": 3}`:                `text: want text in quotes, got 3 (line 1, column 10)`,
		`{"dark": "yes"}`:            `dark: want true or false, got "yes" (line 1, column 10)`,
		"{\"rooms\": {\n}}":          `rooms: want a list in [ ], got { } (line 1, column 11)`,
		`{"rooms": [null]}`:          `rooms[0]: want an object in { }, got null (line 1, column 12)`,
		`{"rooms": [{"size": 1}, {"size": 1.05}]}`: `rooms[1].size: want a whole number in range, got 1.05 (line 1, column 34)`,
		`{"rooms": [{"id": "hall"}]}`:              `rooms["hall"]: missing "size" (line 1, column 12)`,
		"{\n\"cellar\": {\"sise\": 1}}":            `cellar: unknown key "sise"; the keys here are "id", "size" (line 2, column 12)`,
		`null`:                                     `want an object in { }, got null (line 1, column 1)`,
		``:                                         `the file ends before its JSON is complete (line 1, column 1)`,
		"{\n\"name\": \"a\"":                       `the file ends before its JSON is complete (line 2, column 12)`,
		"{\"name\": \"a\"}\nx":                     `trailing data after the JSON, starting with 'x' (line 2, column 1)`,
		"{\"name\": \"a\",\n}":                     `JSON allows no comma before '}' (line 2, column 1)`,
		`{“name”: 1}`:                              `invalid character '“' (U+201C) (line 1, column 2)`,
		`{name: 1}`:                                `invalid character 'n' looking for beginning of object key string (line 1, column 2)`,
		"{\"name\": \"caf\xe9\"}":                  `this is not UTF-8 text; save the file as UTF-8 (line 1, column 14)`,
		"{\x00}\x00":                               `this is not UTF-8 text; save the file as UTF-8 (line 1, column 2)`,
		inUTF16("{", binary.BigEndian) + "\xd8\x00":      `this is not UTF-8 text; save the file as UTF-8 (line 1, column 2)`,
		inUTF16("{", binary.BigEndian) + "\xd8\x00\x00}": `this is not UTF-8 text; save the file as UTF-8 (line 1, column 2)`,
	} {
		var placed *strict.Error
		if err := Err(strict.Decode[level]([]byte(file), strict.Format{})); !errors.As(err, &placed) || err.Error() != want {
			t.Errorf("%q:\n got %v\nwant %s", file, err, want)
		}
	}
}

func TestDecodeSaveLooksAtTheVersionFirst(t *testing.T) {
	Mentions(t, Err(strict.Decode[level]([]byte(`{"novelty": 1, "version": 2}`), strict.Format{Version: 1})).Error(), "version 2")
	Mentions(t, Err(strict.Decode[level]([]byte(`{"name": "", "version": 2.0}`), strict.Format{Version: 1})).Error(), "version 2")
	Mentions(t, Err(strict.Decode[level]([]byte(`{"version": 1`), strict.Format{Version: 1})).Error(), "ends before")
	Equal(t, Must(strict.Decode[level]([]byte(`{"version": 1, "name": "\ufffd"}`), strict.Format{Version: 1})).Name, "\ufffd")
}

func TestMatch(t *testing.T) {
	name, ok := strict.Match(" bRIDGE\t", "Engines", "Bridge")
	Equal(t, name, "Bridge")
	Equal(t, ok, true)
	_, ok = strict.Match("bridges", "Bridge")
	Equal(t, ok, false)
	Equal(t, strict.Fold(" 2 Tiles "), "2 tiles")
}
