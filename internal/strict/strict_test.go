package strict_test

import (
	"encoding/binary"
	"errors"
	"net/netip"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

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
		t.Run(name, func(t *testing.T) {
			NoDiff(t, cmp.Diff(want, Must(strict.Decode[level]([]byte(file), strict.Format{}))))
		})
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

type legend struct {
	Rooms map[string]room `json:"rooms,omitempty"`
	Edge  [2]int8         `json:"edge,omitzero"`
	Count uint            `json:"count,omitempty"`
}

func TestDecodeReadsMapsAndArrays(t *testing.T) {
	const file = `{"rooms": {"a": {"id": "\"]\\", "size": 1}, "A": {"size": 2}, " \/\ud83d\udc09": {"size": 3}}, "edge": [-1, 2.0]}`
	want := legend{Rooms: map[string]room{"a": {`"]\`, 1}, "A": {"", 2}, " /🐉": {"", 3}}, Edge: [2]int8{-1, 2}}
	NoDiff(t, cmp.Diff(want, Must(strict.Decode[legend]([]byte(file), strict.Format{}))))

	for file, want := range map[string]string{
		`{"rooms": {"~": {"size": 1}, "\u007e": {}}}`: `rooms: key "~" is given twice (line 1, column 30)`,
		`{"rooms": {"~": {"sise": 1}}}`:               `rooms["~"]: unknown key "sise"; the keys here are "id", "size" (line 1, column 18)`,
		`{"rooms": {"~": {}}}`:                        `rooms["~"]: missing "size" (line 1, column 17)`,
		`{"rooms": {"~": null}}`:                      `rooms["~"]: want an object in { }, got null (line 1, column 17)`,
		`{"rooms": []}`:                               `rooms: want an object in { }, got [] (line 1, column 11)`,
		`{"edge": [1]}`:                               `edge: want a list of 2, got one of 1 (line 1, column 10)`,
		`{"edge": [1, 2, 3]}`:                         `edge: want a list of 2, got one of 3 (line 1, column 10)`,
		`{"edge": [1, null]}`:                         `edge[1]: want a whole number in range, got null (line 1, column 14)`,
		`{"edge": [1, 128]}`:                          `edge[1]: want a whole number in range, got 128 (line 1, column 14)`,
		`{"edge": 1}`:                                 `edge: want a list in [ ], got 1 (line 1, column 10)`,
		`{"count": -1}`:                               `count: want a whole number in range, got -1 (line 1, column 11)`,
		`{"count": 1.0e1}`:                            `count: want a whole number in range, got 1.0e1 (line 1, column 11)`,
	} {
		if err := Err(strict.Decode[legend]([]byte(file), strict.Format{})); err == nil || err.Error() != want {
			t.Errorf("%q:\n got %v\nwant %s", file, err, want)
		}
	}
}

// CI runs this on each engine of encoding/json. A ¦ marks the fault.
func TestASyntaxErrorIsPlacedAtItsCharacter(t *testing.T) {
	for _, marked := range []string{
		`¦x`, `¦Q..K`, `¦# level`, `¦“`, `¦]`, `[¦}`, `[1¦}`, `[1 ¦2]`, `[1,¦,]`, `[1,  ¦]`, `{"a"¦}`, `{"a" ¦1}`, `{"a":¦}`, `{¦1:1}`,
		`{"é": ¦“a”}`, `{"a":1 ¦🐉}`, `[tr¦x]`, `[tru¦é]`, `[nul¦]`, `[-¦x]`, `[0¦1]`, `[1.¦]`, `[1e¦]`, `["a\¦x"]`, `["\¦é"]`,
		`["\u12¦x4"]`, `["\u¦é"]`, `["\ud83d\u¦x"]`, "[\"a¦\tb\"]", `{} ¦{}`, `1¦x`, `"a"¦é`, `{¦// note`, `[tr¦`, `["a¦`, `-¦`, `  ¦`,
	} {
		before, after, _ := strings.Cut(marked, "¦")
		var placed *strict.Error
		err := Err(strict.Decode[level]([]byte(before+after), strict.Format{}))
		if !errors.As(err, &placed) || placed.Column != utf8.RuneCountInString(before)+1 || strings.Contains(err.Error(), "\ufffd") {
			t.Errorf("%s: %v", marked, err)
		}
	}
}

func TestAnErrorCutsWhatItQuotes(t *testing.T) {
	for _, file := range []string{
		`{"@": 1}`, `{"rooms": {"@": 1}}`, `{"rooms": {"-@": {"size": "@"}}}`, `{"rooms": {"@": {"size": 1}, "@": 1}}`,
		`{"edge": [{"id": "@"}, 1]}`, `{"count": ["@"]}`, `{"@": {"@": "@\x"}}`, `{"@": 1} @`, `{"count": 1` + strings.Repeat("0", 10_000) + `}`,
	} {
		err := Err(strict.Decode[legend]([]byte(strings.ReplaceAll(file, "@", strings.Repeat("é", 10_000))), strict.Format{}))
		if err == nil || len(err.Error()) > 300 {
			t.Errorf("%.40s: %.400v", file, err)
		}
	}
	Equal(t, strict.Cut(strings.Repeat("🐉", 40)), strings.Repeat("🐉", 40))
	Equal(t, strict.Quote([]byte(strings.Repeat("🐉", 41))), `"`+strings.Repeat("🐉", 40)+`…"`)
}
