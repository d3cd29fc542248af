package monster

import (
	"math"
	"slices"
	"strings"
	"unicode"
)

// A piece is a part of a line of a map between spaces.
type piece struct {
	start      Position
	length     int
	hasWord    bool // two letters in a row, not both of them terrain
	isAllMarks bool // its line has no '.' or '#'
	isDrawn    bool // it looks like a part of a map, and not like text
}

// checkNoTitle refuses a title or a note that would be read as floor: a piece that has a
// word, lies above, below or to one side of all that is drawn, and has no route to it.
func (m *textMap) checkNoTitle(d *Dungeon) error {
	least := Position{math.MaxInt, math.MaxInt}
	most := Position{math.MinInt, math.MinInt}
	drawn := map[int]bool{} // by region
	join := func(p piece) {
		for _, region := range p.regions(d) {
			drawn[region] = true
		}
	}
	var words []piece
	for p := range m.pieces {
		if p.isDrawn {
			least = Position{min(least.X, p.start.X), min(least.Y, p.start.Y)}
			most = Position{max(most.X, p.start.X+p.length-1), p.start.Y}
			join(p)
		} else if p.hasWord {
			words = append(words, p)
		}
	}
	if len(drawn) == 0 { // the map is all marks
		for _, p := range words {
			if p.isAllMarks {
				join(p)
			}
		}
	}
	for _, p := range words {
		isOnlyRow := least.Y == p.start.Y && most.Y == p.start.Y
		isInside := least.Y < p.start.Y && p.start.Y < most.Y && least.X < p.start.X+p.length && p.start.X <= most.X
		isJoined := slices.ContainsFunc(p.regions(d), func(region int) bool { return drawn[region] })
		if len(drawn) > 0 && !isOnlyRow && !isInside && !isJoined {
			return m.fault(p.start, "this word is not joined to the map; remove it if it is a title or a note")
		}
	}
	return nil
}

func (m *textMap) pieces(yield func(piece) bool) {
	y := m.origin.Y - m.blank
	for line := range m.lines {
		x := m.origin.X
		afterWord := false
		isAllMarks := !strings.ContainsAny(line, ".#")
		for text := range strings.SplitSeq(strings.TrimPrefix(trimEnd(line), m.indent), " ") {
			p := m.pieceOf(text, Position{x, y}, afterWord)
			p.isAllMarks = isAllMarks
			afterWord = afterWord || p.hasWord && !p.isDrawn
			if !yield(p) {
				return
			}
			x += p.length + 1
		}
		y++
	}
}

// pieceOf takes text for drawn if it has a '.' or a '#', unless it has or follows a word,
// is not walled in, and is at least half marks.
func (m *textMap) pieceOf(text string, start Position, afterWord bool) piece {
	p, marks := piece{start: start}, 0
	afterLetter, afterMark := false, false
	for _, c := range text {
		_, isMark := m.symbol(c)
		isLetter := unicode.IsLetter(c)
		p.hasWord = p.hasWord || isLetter && afterLetter && (isMark || afterMark)
		afterLetter, afterMark = isLetter, isMark
		p.length++
		if isMark {
			marks++
		}
	}
	isWalledIn := strings.HasPrefix(text, "#") && strings.HasSuffix(text, "#")
	p.isDrawn = strings.ContainsAny(text, ".#") && (!p.hasWord && !afterWord || isWalledIn || 2*marks < p.length)
	return p
}

// regions returns the region of each of the piece's squares of floor.
func (p piece) regions(d *Dungeon) (regions []int) {
	for i := range p.length {
		if square := (Position{p.start.X + i, p.start.Y}).point(); d.squares.IsFloor(square) {
			regions = append(regions, d.squares.Region(square))
		}
	}
	return regions
}
