package board

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
)

// A Board is a checked [Layout]. It is immutable, so any number of games and
// goroutines may share one.
type Board struct {
	layout Layout
	box    box
	cells  []cell // by box.index
	// The lists that the cells point into. Entry 0 is unused, and ends a list.
	zones  []zoneEntry
	status []enemyStatus // by index in layout.Enemies
}

type cell struct {
	holds    content
	occupant int32 // the index of the enemy, if it holds one
	zones    int32 // the first of the zones that cover it, which are in the enemies' order
}

type content uint8

const (
	offBoard content = iota
	empty
	start
	target
	blackhole
	obstacle
	enemy
)

func (c content) blocks() bool { return c == obstacle || c == enemy }
func (c content) isOpen() bool { return c != offBoard && !c.blocks() }

func (c content) String() string {
	return [...]string{start: "the start", target: "the target", blackhole: "a black hole", obstacle: "an obstacle", enemy: "an enemy"}[c]
}

// New checks a layout and returns a board made from a copy of it.
func New(l Layout) (*Board, error) {
	b, err := build(l)
	if err != nil {
		return nil, err
	}
	b.layout = l.clone()
	return b, nil
}

// build is New for a layout that nobody will change.
func build(l Layout) (*Board, error) {
	box, err := l.check()
	if err != nil {
		return nil, err
	}
	b := &Board{layout: l, box: box, cells: make([]cell, box.width*box.height)}
	for _, v := range l.Vertices {
		b.cells[box.index(v)].holds = empty
	}
	if err := b.placeAll(); err != nil {
		return nil, err
	}
	b.markZones()
	return b, nil
}

// placeAll puts everything that the layout lists on its vertex.
func (b *Board) placeAll() error {
	l := b.layout
	for _, group := range []struct {
		holds    content
		vertices []Vertex
	}{{start, listOf(l.Start)}, {target, listOf(l.Target)}, {obstacle, l.Obstacles}, {blackhole, l.Blackholes}} {
		for _, v := range group.vertices {
			if fault := b.place(group.holds, v); fault != "" {
				return fmt.Errorf("%w: %v %s", ErrInvalidLayout, group.holds, fault)
			}
		}
	}
	ids := make(map[string]bool, len(l.Enemies))
	b.status = make([]enemyStatus, len(l.Enemies))
	for i, e := range l.Enemies {
		if ids[e.ID] {
			return fmt.Errorf("%w: two enemies have the ID %s", ErrInvalidLayout, strict.Quote(e.ID))
		}
		ids[e.ID] = true
		if fault := b.place(enemy, e.Vertex); fault != "" {
			return fmt.Errorf("%w: enemy %s %s", ErrInvalidLayout, strict.Quote(e.ID), fault)
		}
		b.cells[b.box.index(e.Vertex)].occupant, b.status[i] = int32(i), statusOf(e.Ship)
	}
	return nil
}

func listOf(v *Vertex) []Vertex {
	if v == nil {
		return nil
	}
	return []Vertex{*v}
}

// place fills an empty vertex, or says why it cannot.
func (b *Board) place(c content, v Vertex) (fault string) {
	switch holds := b.at(v).holds; holds {
	case empty:
		b.cells[b.box.index(v)].holds = c
		return ""
	case offBoard:
		return fmt.Sprintf("is on %v, which is off the board", v)
	default:
		return fmt.Sprintf("is on %v, and so is %v", v, holds)
	}
}

func (b *Board) built() bool { return b != nil && b.cells != nil }

func (b *Board) at(v Vertex) cell {
	if b != nil {
		if i := b.box.index(v); i >= 0 {
			return b.cells[i]
		}
	}
	return cell{}
}

// Layout returns a copy of the board as plain data, to draw or to edit.
func (b *Board) Layout() Layout {
	if b == nil {
		return Layout{}
	}
	return b.layout.clone()
}

// Contains reports whether v is on the board.
func (b *Board) Contains(v Vertex) bool { return b.at(v).holds != offBoard }

// IsBlocked reports whether an obstacle or an enemy is on v.
func (b *Board) IsBlocked(v Vertex) bool { return b.at(v).holds.blocks() }

// Enemy returns a copy of the enemy with an ID, and whether there is one.
func (b *Board) Enemy(id string) (Enemy, bool) {
	i, err := b.findEnemy(id)
	if err != nil {
		return Enemy{}, false
	}
	return b.layout.Enemies[i].clone(), true
}

func (b *Board) findEnemy(id string) (int, error) {
	if !b.built() {
		return 0, errNoBoard
	}
	i := slices.IndexFunc(b.layout.Enemies, func(e Enemy) bool { return e.ID == id })
	if i < 0 {
		return 0, fmt.Errorf("%w: %s", ErrUnknownEnemy, strict.Quote(id))
	}
	return i, nil
}

// WithEnemy returns a board on which e replaces the enemy with its ID or, if
// there is none, is added last.
//
// Each call takes about as long as [New]. To move many enemies, edit them all in
// the [Board.Layout] and call New once.
func (b *Board) WithEnemy(e Enemy) (*Board, error) {
	if !b.built() {
		return nil, errNoBoard
	}
	enemies := slices.Clone(b.layout.Enemies)
	if i, err := b.findEnemy(e.ID); err == nil {
		enemies[i] = e.clone()
	} else {
		enemies = append(enemies, e.clone())
	}
	return b.withEnemies(enemies)
}

// WithoutEnemy returns a board without an enemy and its zone. The zones of the
// others stay whole.
func (b *Board) WithoutEnemy(id string) (*Board, error) {
	i, err := b.findEnemy(id)
	if err != nil {
		return nil, err
	}
	return b.withEnemies(slices.Concat(b.layout.Enemies[:i], b.layout.Enemies[i+1:]))
}

func (b *Board) withEnemies(enemies []Enemy) (*Board, error) {
	l := b.layout
	l.Enemies = enemies
	return build(l)
}
