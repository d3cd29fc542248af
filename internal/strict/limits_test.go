package strict_test

import (
	"encoding/binary"
	"errors"
	"strings"
	"testing"
	"unsafe"

	"github.com/skirmish/skirmish/internal/strict"
	. "github.com/skirmish/skirmish/internal/testkit"
)

var errTooLarge = errors.New("too large")

// A card is far larger in memory than the {} that can stand for it.
type card struct {
	Text    string `json:"text,omitempty"`
	Padding [30]int64
}

type deck struct {
	ID    string `json:"id,omitempty"`
	Cards []card `json:"cards,omitempty"`
}

type shelf struct {
	Names []string         `json:"names,omitempty"`
	Decks []deck           `json:"decks,omitempty"`
	Tags  map[string][]int `json:"tags,omitempty"`
	Pairs [][3]int         `json:"pairs,omitempty"`
	Box   *box             `json:"box,omitempty"`
}

var shelfFormat = strict.Format{TooLarge: errTooLarge, Limits: map[string]int{"decks": 10_000, "cards": 64, "tags": 2, "pairs": 2}}

type box struct{ shelf }

func (b *box) UnmarshalJSON(data []byte) (err error) {
	b.shelf, err = strict.Decode[shelf](data, shelfFormat)
	return err
}

func listOf(n int, entry string) string { return "[" + strings.Repeat(entry+",", n-1) + entry + "]" }

func deckOf(n int) string { return `{"cards":` + listOf(n, "{}") + `}` }

func TestALimitIsExactAndPlaced(t *testing.T) {
	OK(t, Err(strict.Decode[shelf]([]byte(`{"decks": [`+deckOf(64)+`], "tags": {"a": [1, 2], "cards": []}, "pairs": [[1,2,3], [4,5,6]]}`), shelfFormat)))
	for file, want := range map[string]string{
		`{"decks": [{"id": "red", "CARDS": ` + listOf(65, "{}") + `}]}`: `decks["red"].CARDS: too large: "cards" has 65 entries, more than 64 (line 1, column 35)`,

		`{"tags": {"a": [], "b": [], "c": []}}`:   `tags: too large: "tags" has 3 entries, more than 2 (line 1, column 10)`,
		`{"tags": {"a": [1, 2, 3]}}`:              `tags.a: too large: "tags" has 3 entries, more than 2 (line 1, column 16)`,
		"{\n \"box\": {\"pairs\": [0, 0, 0, 0]}}": `box: pairs: too large: "pairs" has 4 entries, more than 2 (line 2, column 19)`,
	} {
		err := Err(strict.Decode[shelf]([]byte(file), shelfFormat))
		Refused(t, err, errTooLarge)
		Equal(t, errors.As(err, new(*strict.Error)), true)
		Equal(t, err.Error(), want)
	}
	root := strict.Format{TooLarge: errTooLarge, Limits: map[string]int{"": 1}}
	Refused(t, Err(strict.Decode[[]int]([]byte(`[1, 2]`), root)), errTooLarge, "the file has 2 entries, more than 1")
}

func TestARefusalAllocatesAtMostTenTimesTheFile(t *testing.T) {
	long := `{"decks":[` + deckOf(100_000) + `]}`
	last := `{"decks":[` + strings.Repeat(deckOf(64)+",", 2000) + deckOf(65) + `]}`
	for name, file := range map[string]string{
		"alone":                long,
		"after legal lists":    last,
		"after escaped keys":   strings.ReplaceAll(last, "{}", `{"\u0074ext":""}`),
		"nested":               `{"box":` + last + `}`,
		"nested three deep":    `{"box":{"box":{"box":` + long + `}}}`,
		"after a nested value": `{"box":{"decks":` + listOf(2000, deckOf(64)) + `},"pairs":[0,0,0]}`,
		"nested after a list":  `{"names":` + listOf(100_000, `""`) + `,"box":{"pairs":[0,0,0]}}`,
		"UTF-16 with CRLF":     inUTF16("{\r\n\"box\":"+last+"}", binary.LittleEndian),
	} {
		t.Run(name, func(t *testing.T) {
			data := []byte(file)
			var err error
			used := BytesAllocated(func() { _, err = strict.Decode[shelf](data, shelfFormat) })
			Refused(t, err, errTooLarge)
			if used > 10*uint64(len(data)) {
				t.Errorf("%d bytes allocated for a file of %d", used, len(data))
			}
		})
	}
}

func TestAListOfNonsenseIsNotBuilt(t *testing.T) {
	data := []byte(listOf(100_000, "0"))
	var err error
	used := BytesAllocated(func() { _, err = strict.Decode[[]card](data, strict.Format{}) })
	Mentions(t, err.Error(), "[0]: want an object")
	if used > 10*uint64(len(data)) {
		t.Errorf("%d bytes allocated for a file of %d", used, len(data))
	}
}

func TestALegalListAllocatesLittleMoreThanItHolds(t *testing.T) {
	const n = 20_000
	for _, entry := range []string{`{}`, `{"text": null}` + strings.Repeat(" ", 50)} {
		data := []byte(listOf(n, entry))
		var cards []card
		used := BytesAllocated(func() { cards = Must(strict.Decode[[]card](data, strict.Format{})) })
		Equal(t, len(cards), n)
		if needed := n * uint64(unsafe.Sizeof(card{})); used > needed*5/4 {
			t.Errorf("%d bytes allocated to hold %d", used, needed)
		}
	}
}
