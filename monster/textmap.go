package monster

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/skirmish/skirmish/internal/strict"
)

// ParseDungeon reads a map drawn as text. A '.' is floor, and '#' and space are
// wall. A letter or digit is floor too, and marks its square: marks["K"] lists
// the squares with a 'K', by Y and then X. Any other character is a [ParseError].
//
// The first column of the first row is (0,0), once the blank lines around the
// map and the indentation that its rows share are removed. A byte-order mark,
// line endings, trailing blanks and ragged rows make no difference.
func ParseDungeon(text string, cfg DungeonConfig) (d *Dungeon, marks map[string][]Position, err error) {
	if text, err = strict.Text(text); err != nil {
		return nil, nil, parseError(ErrInvalidMap, err)
	}
	m := textMap{lines: func(yield func(string) bool) { strings.Lines(text)(yield) }}
	m.findMargins()
	if d, err = m.build(cfg); err != nil {
		return nil, nil, err
	}
	marks = map[string][]Position{}
	for p, c := range m.characters {
		if isMark(c) {
			marks[string(c)] = append(marks[string(c)], p)
		}
	}
	return d, marks, nil
}

// A textMap reads its lines again for each pass, so that a map past the limits
// is refused before anything of its size is allocated.
type textMap struct {
	lines  iter.Seq[string]
	origin Position
	blank  int    // lines above the first row
	indent string // shared by the rows
}

func isMark(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }

func trimEnd(line string) string { return strings.TrimRightFunc(line, unicode.IsSpace) }

func (m *textMap) build(cfg DungeonConfig) (*Dungeon, error) {
	for p, c := range m.characters {
		if c != '.' && c != '#' && c != ' ' && !isMark(c) {
			err := fmt.Errorf("%w: stray character %q; want '.', '#', a space, a letter or a digit", ErrInvalidMap, c)
			return nil, &ParseError{p.Y - m.origin.Y + m.blank + 1, p.X - m.origin.X + len(m.indent) + 1, err}
		}
	}
	return newDungeon(m.floor, cfg)
}

func (m *textMap) findMargins() {
	started := false
	for line := range m.lines {
		switch line = trimEnd(line); {
		case line == "" && !started:
			m.blank++
		case line == "":
		case !started:
			started, m.indent = true, line[:len(line)-len(strings.TrimLeft(line, " \t"))]
		default:
			for !strings.HasPrefix(line, m.indent) {
				m.indent = m.indent[:len(m.indent)-1]
			}
		}
	}
}

func (m *textMap) characters(yield func(Position, rune) bool) {
	y := m.origin.Y - m.blank
	for line := range m.lines {
		x := m.origin.X
		for _, c := range strings.TrimPrefix(trimEnd(line), m.indent) {
			if !yield(Position{x, y}, c) {
				return
			}
			x++
		}
		y++
	}
}

func (m *textMap) floor(yield func(Position) bool) {
	for p, c := range m.characters {
		if c != '#' && c != ' ' && !yield(p) {
			return
		}
	}
}

// A dungeonFile is a dungeon in JSON. Its rows keep their margins, as figures
// beside it are placed by number.
type dungeonFile struct {
	TileSize  int       `json:"tileSize,omitempty"`
	Diagonals Diagonals `json:"diagonals,omitempty"`
	Origin    Position  `json:"origin,omitzero"` // of the first character of the first row
	Rows      []string  `json:"rows"`
}

func (d *Dungeon) file() dungeonFile {
	f := dungeonFile{TileSize: d.cfg.TileSize, Diagonals: d.cfg.Diagonals, Origin: d.squares.least}
	width := d.squares.width
	row := make([]byte, width)
	for start := 0; start < len(d.regions); start += width {
		for x := range row {
			row[x] = '#'
			if d.regions[start+x] != 0 {
				row[x] = '.'
			}
		}
		f.Rows = append(f.Rows, string(row))
	}
	return f
}

func (f dungeonFile) build() (*Dungeon, error) {
	m := textMap{lines: slices.Values(f.Rows), origin: f.Origin}
	d, err := m.build(DungeonConfig{TileSize: f.TileSize, Diagonals: f.Diagonals})
	var stray *ParseError
	if errors.As(err, &stray) { // its line is not the file's
		return nil, fmt.Errorf(`%w (row %d of "rows", column %d)`, stray.Err, stray.Line, stray.Column)
	}
	return d, err
}

// MarshalJSON saves the dungeon as its rules and rows of text.
func (d Dungeon) MarshalJSON() ([]byte, error) {
	if !d.built() {
		return nil, fmt.Errorf("%w: the dungeon was not made by NewDungeon or ParseDungeon", ErrInvalidMap)
	}
	return json.Marshal(d.file())
}

// UnmarshalJSON loads a dungeon into a zero Dungeon. It refuses one that is
// already built, which others may be sharing. Only "rows" is required:
//
//	{"tileSize": 4, "diagonals": "none", "origin": {"x": -4, "y": 0}, "rows": ["..#.", "...."]}
func (d *Dungeon) UnmarshalJSON(data []byte) error {
	if d == nil || d.built() {
		return fmt.Errorf("%w: a dungeon is immutable, so load into a zero Dungeon", ErrInvalidMap)
	}
	f, err := strict.Decode[dungeonFile](data, strict.Format{})
	if err != nil {
		return parseError(ErrInvalidMap, err)
	}
	loaded, err := f.build()
	if err != nil {
		return err
	}
	*d = *loaded
	return nil
}
