package grid

import (
	"iter"
	"math/bits"
	"slices"
)

// A Ground is what a square is made of.
type Ground struct {
	Cost, Damage                    int
	Wall, Obstacle, Opaque, Landing bool
}

// A Symbol is a place in a map's list of grounds.
type Symbol uint8

// Rock is the symbol of all that has not been drawn. Its ground must be a wall.
const Rock Symbol = 0

// A Cell is a square of a map's box, numbered by Y and then X.
type Cell int32

// A Map is a box of squares and the steps allowed between them. Its answers never
// change, and goroutines may share it.
type Map struct {
	Layout
	Box   Box // the smallest that holds all but Rock
	Floor Box // the smallest that holds the floor; empty if there is none

	Exits   []uint8 // by cell; bit i allows Steps[i]
	Offsets [8]Cell // what each of Steps adds to a cell

	AnyPoint         bool // whether sight is from any point of a square, and not its center
	Rough, Hazardous bool // whether any ground slows or stops feet, or hurts

	grounds   []Ground
	symbols   []Symbol // by cell
	harshest  []Symbol // by cell, on a map for a body; see ForBody
	thinWalls []wall   // sorted
	width     int
	opaque    bool // whether any ground is
}

// New returns a map of some squares, which must fill the box to its edges.
func New(l Layout, anyPoint bool, grounds []Ground, box Box, squares iter.Seq2[Point, Symbol]) *Map {
	m := &Map{Layout: l, AnyPoint: anyPoint, grounds: grounds}
	for _, g := range grounds {
		m.opaque = m.opaque || g.Opaque
		m.Hazardous = m.Hazardous || !g.Wall && g.Damage > 0
		m.Rough = m.Rough || m.Hazardous || !g.Wall && (g.Cost > 1 || g.Obstacle)
	}
	m.resize(box)
	for p, s := range squares {
		m.symbols[m.Cell(p)] = s
	}
	m.Floor = box.trim(m.IsFloor)
	m.openExits(box)
	return m
}

// resize gives the map arrays of its own for a box, and keeps what lies in it.
func (m *Map) resize(box Box) {
	old := *m
	if box == old.Box && old.Exits != nil {
		m.symbols = slices.Clone(old.symbols)
		m.Exits = slices.Clone(old.Exits)
		return
	}
	m.Box, m.symbols, m.Exits = box, make([]Symbol, box.Area()), make([]uint8, box.Area())
	m.width, _ = box.Size()
	for i, step := range Steps {
		m.Offsets[i] = Cell(step.Y*m.width + step.X)
	}
	kept := box.Overlap(old.Box)
	if old.Exits == nil || kept.IsEmpty() {
		return
	}
	for y := kept.Min.Y; y <= kept.Max.Y; y++ {
		to := m.Cell(Point{kept.Min.X, y})
		from := old.Cell(Point{kept.Min.X, y})
		end := old.Cell(Point{kept.Max.X, y}) + 1
		copy(m.symbols[to:], old.symbols[from:end])
		copy(m.Exits[to:], old.Exits[from:end])
	}
}

// With returns a copy of the map in which some squares have another symbol. Its
// box grows or shrinks to fit.
func (m *Map) With(s Symbol, squares []Point) *Map {
	edited, box := *m, m.Box
	if !m.grounds[s].Wall && !slices.ContainsFunc(squares, func(p Point) bool { return !m.IsFloor(p) }) {
		edited.symbols = slices.Clone(m.symbols) // the floor is the same, and so are its exits
		for _, p := range squares {
			edited.symbols[m.Cell(p)] = s
		}
		return &edited
	}
	for _, p := range squares {
		if s != Rock {
			box = box.With(p)
		}
	}
	edited.resize(box)
	for _, p := range squares {
		if box.Contains(p) {
			edited.symbols[edited.Cell(p)] = s
		}
	}
	for _, p := range squares {
		edited.openExits(Around(p, 1))
	}
	if !slices.ContainsFunc(squares, func(p Point) bool { return Around(p, 1).Overlap(m.Floor) != Around(p, 1) }) {
		return &edited // no edge has moved
	}
	if drawn := box.trim(func(p Point) bool { return edited.Symbol(p) != Rock }); drawn != box {
		edited.resize(drawn)
	}
	edited.Floor = edited.Box.trim(edited.IsFloor)
	return &edited
}

// Cell returns the number of a square that is in the box.
func (m *Map) Cell(p Point) Cell { return Cell((p.Y-m.Box.Min.Y)*m.width + p.X - m.Box.Min.X) }

// Point returns the square of a cell.
func (m *Map) Point(c Cell) Point {
	width := uint32(m.width)
	return Point{m.Box.Min.X + int(uint32(c)%width), m.Box.Min.Y + int(uint32(c)/width)}
}

// Symbol returns the symbol of any square.
func (m *Map) Symbol(p Point) Symbol {
	if !m.Box.Contains(p) {
		return Rock
	}
	return m.symbols[m.Cell(p)]
}

// Ground returns the ground of any square.
func (m *Map) Ground(p Point) *Ground { return &m.grounds[m.Symbol(p)] }

// SymbolAt returns the symbol of a cell.
func (m *Map) SymbolAt(c Cell) Symbol { return m.symbols[c] }

// GroundAt returns the ground of a cell.
func (m *Map) GroundAt(c Cell) *Ground { return &m.grounds[m.symbols[c]] }

// IsFloor reports whether p is not a wall.
func (m *Map) IsFloor(p Point) bool { return !m.Ground(p).Wall }

// ExitsOf returns the exits of any square.
func (m *Map) ExitsOf(p Point) uint8 {
	if !m.Box.Contains(p) {
		return 0
	}
	return m.Exits[m.Cell(p)]
}

// Adjacent reports whether one step leads from a to b.
func (m *Map) Adjacent(a, b Point) bool {
	return m.Box.Contains(a) && Around(a, 1).Contains(b) && m.Exits[m.Cell(a)]&ExitOf(b.Sub(a)) != 0
}

// FirstExit returns the index in Steps of the lowest exit in a mask.
func FirstExit(exits uint8) int { return bits.TrailingZeros8(exits) & 7 }
