package grid

import "math/bits"

// A visit is a square, as a cell of the map and as a bit of a view.
type visit struct {
	cell Cell
	bit  int32
}

// FillWithin makes a view of the floor within some steps of a floor square. It is a
// breadth-first search, which takes the three steps into each row together.
func (m *Map) FillWithin(v *View, from Point, steps int) {
	v.Reset(m, from, steps)
	v.seen = append(v.seen, 0) // so that three bits can always be read from two words
	queue, width := append(v.queue[:0], visit{m.Cell(from), int32(v.bit(from))}), int32(v.width)
	for start := 0; steps > 0 && start < len(queue); steps-- {
		ring := queue[start:]
		start = len(queue)
		for _, at := range ring {
			for row, open := range &exitsByRow[m.Exits[at.cell]] {
				first := visit{at.cell + Cell((row-1)*m.width) - 1, at.bit + int32(row-1)*width - 1}
				word, shift := uint32(first.bit)/64, uint32(first.bit)%64
				for fresh := uint64(open) &^ (v.seen[word]>>shift | v.seen[word+1]<<(64-shift)); fresh != 0; fresh &= fresh - 1 {
					i := bits.TrailingZeros64(fresh)
					next := visit{first.cell + Cell(i), first.bit + int32(i)}
					v.seen[uint32(next.bit)/64] |= 1 << (uint32(next.bit) % 64)
					queue = append(queue, next)
				}
			}
		}
	}
	v.queue, v.count = queue, len(queue)
}

// exitsByRow holds each mask of exits as three bits, from left to right, for each of three rows.
var exitsByRow = func() (rows [256][3]uint8) {
	for exits := range rows {
		for i, step := range Steps {
			rows[exits][step.Y+1] |= uint8(exits) >> i & 1 << (step.X + 1)
		}
	}
	return rows
}()
