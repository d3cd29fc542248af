package monster

import (
	"math"
	"unicode"
)

// checkNoTitle refuses a line of words that would be read as floor. The body of a
// map runs from the first line with a '.' or '#' to the last. A title is a line
// outside it that has a word, and no route to the body's floor. A word is two letters
// in a row, not both of them terrain.
func (m *textMap) checkNoTitle(d *Dungeon) error {
	top, bottom := math.MaxInt, math.MinInt
	var words []Position // where the first of each line starts
	afterLetter, afterMark := false, false
	for p, c := range m.characters {
		if c == '.' || c == '#' {
			top, bottom = min(top, p.Y), p.Y
		}
		_, isMark := m.symbol(c)
		isLetter := unicode.IsLetter(c)
		if isLetter && afterLetter && (isMark || afterMark) && p.X > m.origin.X && (words == nil || words[len(words)-1].Y != p.Y) {
			words = append(words, Position{p.X - 1, p.Y})
		}
		afterLetter, afterMark = isLetter, isMark
	}
	var body map[int]bool // its regions
	for _, word := range words {
		if top <= word.Y && word.Y <= bottom {
			continue
		}
		if body == nil {
			body = d.regionsOfRows(top, bottom)
		}
		joined := len(body) == 0
		for region := range d.regionsOfRows(word.Y, word.Y) {
			joined = joined || body[region]
		}
		if !joined {
			return m.fault(word, "this line has a word and is not joined to the map; remove it if it is a title or a note")
		}
	}
	return nil
}

// regionsOfRows returns the regions that have floor in some rows.
func (d *Dungeon) regionsOfRows(top, bottom int) map[int]bool {
	regions, rows := map[int]bool{}, d.squares.Box
	rows.Min.Y, rows.Max.Y = max(top, rows.Min.Y), min(bottom, rows.Max.Y)
	for p := range rows.All {
		if d.squares.IsFloor(p) {
			regions[d.squares.Region(p)] = true
		}
	}
	return regions
}
