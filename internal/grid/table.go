package grid

import (
	"math/bits"
	"slices"
)

// A Table holds a value for each cell of a map, in pages that are made when first
// written. So its memory, and the time to empty it, depend on the cells that were
// used and not on the size of the map. It must be reset before use.
type Table[T any] struct {
	pageIndex
	values []T // the first page stays zero, and stands for every page not yet made
}

const pageSize = 16

// Reset empties the table.
func (t *Table[T]) Reset() {
	t.pages = t.pages[:0]
	t.rehash(32)
	t.values = t.values[:0]
	t.addPage()
}

func (t *Table[T]) addPage() {
	n := len(t.values)
	if n+pageSize > cap(t.values) {
		t.values = slices.Grow(t.values, max(n, 4*pageSize))
	}
	t.values = t.values[:n+pageSize]
	clear(t.values[n:])
}

// Size returns the bytes that the table holds, given those of a value.
func (t *Table[T]) Size(each int) int { return each*cap(t.values) + 8*cap(t.slots) }

// Get returns a cell's value.
func (t *Table[T]) Get(c Cell) T { return t.values[t.find(c).start+uint32(c)%pageSize] }

// At returns the place of a cell's value, which holds until the next call.
func (t *Table[T]) At(c Cell) *T {
	start := t.find(c).start
	if start == 0 {
		start = t.add(c)
		t.addPage()
	}
	return &t.values[start+uint32(c)%pageSize]
}

// A pageIndex is a hash table from a page's number to where its values start. A Go
// map in its place would make a search several times slower.
type pageIndex struct {
	slots []pageSlot
	shift uint32
	pages []Cell // a cell of each, in the order they were made
}

type pageSlot struct{ page, start uint32 }

func (x *pageIndex) find(c Cell) *pageSlot {
	page := uint32(c) / pageSize
	for i := page * 0x9e3779b1 >> (x.shift & 31); ; i++ {
		if s := &x.slots[int(i)&(len(x.slots)-1)]; s.page == page || s.start == 0 {
			return s
		}
	}
}

func (x *pageIndex) add(c Cell) (start uint32) {
	if 3*len(x.pages) > len(x.slots) {
		x.rehash(4 * len(x.slots))
	}
	x.pages = append(x.pages, c)
	start = uint32(len(x.pages) * pageSize)
	*x.find(c) = pageSlot{uint32(c) / pageSize, start}
	return start
}

func (x *pageIndex) rehash(size int) {
	x.slots, x.shift = slices.Grow(x.slots[:0], size)[:size], uint32(33-bits.Len(uint(size)))
	clear(x.slots)
	for i, c := range x.pages {
		*x.find(c) = pageSlot{uint32(c) / pageSize, uint32((i + 1) * pageSize)}
	}
}
