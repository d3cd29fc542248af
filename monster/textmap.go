package monster

import (
	"fmt"
	"iter"
	"strings"
	"unicode"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/strict"
)

// ParseDungeon reads a map drawn as text. A '.' is floor, '#' and space are wall,
// and a key of cfg.Terrain is that terrain. Any other letter or digit is floor.
// Letters, digits and terrain mark their squares: marks["K"] lists the squares with
// a 'K', by Y and then X.
//
// Any other character is a [ParseError]. So is a title or a note: a word above, below
// or to one side of the map that is not joined to it. A map's only row is never one.
//
// The first column of the first row is (0,0), once the blank lines around the
// map and the indentation that its rows share are removed. A byte-order mark,
// line endings, trailing blanks and ragged rows make no difference.
func ParseDungeon(text string, cfg DungeonConfig) (d *Dungeon, marks map[string][]Position, err error) {
	text, err = strict.Text(text)
	if err != nil {
		return nil, nil, parseError(ErrInvalidMap, err)
	}
	m := textMap{lines: func(yield func(string) bool) { strings.Lines(text)(yield) }}
	m.findMargins()
	d, err = m.build(cfg)
	if err != nil {
		return nil, nil, err
	}
	marks = map[string][]Position{}
	for p, c := range m.characters {
		if c != '.' && c != '#' && c != ' ' {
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
	legend *legend
}

func trimEnd(line string) string { return strings.TrimRightFunc(line, unicode.IsSpace) }

func (m *textMap) build(cfg DungeonConfig) (*Dungeon, error) {
	d, err := emptyDungeon(cfg)
	if err != nil {
		return nil, err
	}
	m.legend = &d.legend
	hasMarks := false
	for p, c := range m.characters {
		_, isMark := m.symbol(c)
		if isMark && !unicode.IsLetter(c) && !unicode.IsDigit(c) {
			return nil, m.fault(p, strayCharacter(c))
		}
		hasMarks = hasMarks || isMark
	}
	d, err = d.draw(m.squares)
	if err == nil && hasMarks {
		err = m.checkNoTitle(d)
	}
	if err != nil {
		return nil, err
	}
	return d, nil
}

func strayCharacter(c rune) string {
	fault := fmt.Sprintf("stray character %q; want '.', '#', a space, a letter or a digit", c)
	if (Terrain{}).check(string(c), DungeonConfig{}) == nil {
		fault += fmt.Sprintf(`, or add it to the legend, as in "terrain": {%q: {"cost": 2}}`, string(c))
	}
	return fault
}

func (m *textMap) fault(p Position, fault string) error {
	return &ParseError{p.Y - m.origin.Y + m.blank + 1, p.X - m.origin.X + len(m.indent) + 1, fmt.Errorf("%w: %s", ErrInvalidMap, fault)}
}

// symbol returns what a character draws, and whether it is plain floor only for
// want of a place in the legend.
func (m *textMap) symbol(c rune) (s grid.Symbol, isMark bool) {
	switch c {
	case '#', ' ':
		return grid.Rock, false
	case '.':
		return plainFloor, false
	}
	if s, ok := m.legend.symbols[c]; ok {
		return s, false
	}
	return plainFloor, true
}

func (m *textMap) findMargins() {
	started := false
	for line := range m.lines {
		line = trimEnd(line)
		switch {
		case line == "" && !started:
			m.blank++
		case line == "":
		case !started:
			started = true
			m.indent = line[:len(line)-len(strings.TrimLeft(line, " \t"))]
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

func (m *textMap) squares(yield func(grid.Point, grid.Symbol) bool) {
	for p, c := range m.characters {
		if s, _ := m.symbol(c); s != grid.Rock && !yield(p.point(), s) {
			return
		}
	}
}
