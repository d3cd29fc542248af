package grid

import (
	"iter"
	"math/bits"
	"slices"
)

// A Ground is what a square is made of.
type Ground struct {
	Cost, Damage           int
	Wall, Obstacle, Opaque bool
}

// A Symbol is a place in a map's list of grounds.
type Symbol uint8

// Rock is the symbol of all that has not been drawn. Its ground must be a wall.
const Rock Symbol = 0

// A cell is a square of a map's box, numbered by Y and then X.
type cell int32

// A Map is a box of squares and the steps allowed between them. Its answers never
// change, and goroutines may share it.
type Map struct {
	Layout
	Box   Box // the smallest that holds all but Rock
	Floor Box // the smallest that holds the floor; empty if there is none

	grounds   []Ground
	symbols   []Symbol // by cell
	exits     []uint8  // by cell
	thinWalls []wall   // sorted

	width   int
	offsets [8]cell // what each of steps adds to a cell

	rough, hazardous bool // whether any ground slows or stops feet, or hurts

	survey *survey
}

// New returns a map of some squares, which must fill the box to its edges.
func New(l Layout, grounds []Ground, box Box, squares iter.Seq2[Point, Symbol]) *Map {
	m := &Map{Layout: l, grounds: grounds, survey: new(survey)}
	for _, g := range grounds {
		m.hazardous = m.hazardous || !g.Wall && g.Damage > 0
		m.rough = m.rough || m.hazardous || !g.Wall && (g.Cost > 1 || g.Obstacle)
	}
	m.resize(box)
	for p, s := range squares {
		m.symbols[m.cell(p)] = s
	}
	m.Floor = box.trim(m.IsFloor)
	m.openExits(box)
	m.labelRegions()
	return m
}

// resize gives the map arrays of its own for a box, and keeps what lies in it.
func (m *Map) resize(box Box) {
	old := *m
	if box == old.Box && old.exits != nil {
		m.symbols, m.exits = slices.Clone(old.symbols), slices.Clone(old.exits)
		return
	}
	m.Box, m.symbols, m.exits = box, make([]Symbol, box.Area()), make([]uint8, box.Area())
	m.width, _ = box.Size()
	for i, step := range steps {
		m.offsets[i] = cell(step.Y*m.width + step.X)
	}
	kept := box.Overlap(old.Box)
	if old.exits == nil || kept.Area() == 0 {
		return
	}
	for y := kept.Min.Y; y <= kept.Max.Y; y++ {
		to, from, end := m.cell(Point{kept.Min.X, y}), old.cell(Point{kept.Min.X, y}), old.cell(Point{kept.Max.X, y})+1
		copy(m.symbols[to:], old.symbols[from:end])
		copy(m.exits[to:], old.exits[from:end])
	}
}

// With returns a copy of the map in which some squares have another symbol. Its
// box grows or shrinks to fit.
func (m *Map) With(s Symbol, squares []Point) *Map {
	edited, box := *m, m.Box
	edited.survey = new(survey)
	for _, p := range squares {
		if s != Rock {
			box = box.With(p)
		}
	}
	edited.resize(box)
	for _, p := range squares {
		if box.Contains(p) {
			edited.symbols[edited.cell(p)] = s
		}
	}
	for _, p := range squares {
		edited.openExits(Around(p, 1))
	}
	if drawn := box.trim(func(p Point) bool { return edited.Symbol(p) != Rock }); drawn != box {
		edited.resize(drawn)
	}
	edited.Floor = edited.Box.trim(edited.IsFloor)
	return &edited
}

// cell returns the number of a square that is in the box.
func (m *Map) cell(p Point) cell { return cell((p.Y-m.Box.Min.Y)*m.width + p.X - m.Box.Min.X) }

func (m *Map) point(c cell) Point {
	width := uint32(m.width)
	return Point{m.Box.Min.X + int(uint32(c)%width), m.Box.Min.Y + int(uint32(c)/width)}
}

// Symbol returns the symbol of any square.
func (m *Map) Symbol(p Point) Symbol {
	if !m.Box.Contains(p) {
		return Rock
	}
	return m.symbols[m.cell(p)]
}

// Ground returns the ground of any square.
func (m *Map) Ground(p Point) *Ground { return &m.grounds[m.Symbol(p)] }

// IsFloor reports whether p is not a wall.
func (m *Map) IsFloor(p Point) bool { return !m.Ground(p).Wall }

// Rough reports whether a route may cost more than its steps.
func (m *Map) Rough() bool { return m.rough }

func (m *Map) exitsOf(p Point) uint8 {
	if !m.Box.Contains(p) {
		return 0
	}
	return m.exits[m.cell(p)]
}

// Adjacent reports whether one step leads from a to b.
func (m *Map) Adjacent(a, b Point) bool {
	return m.Box.Contains(a) && Around(a, 1).Contains(b) && m.exits[m.cell(a)]&exitOf(b.Sub(a)) != 0
}

// firstExit returns the index in steps of the lowest exit in a mask.
func firstExit(exits uint8) int { return bits.TrailingZeros8(exits) & 7 }
