package grid

// Markers holds a number for some squares of a map; the others have 0.
type Markers struct {
	m     *Map
	table Table[int32]
	Sieve // as most squares have none
}

// A Sieve counts some squares by column and row modulo 32.
type Sieve [32][32]int32

// Count adds to the count of a square.
func (s *Sieve) Count(p Point, n int32) { s[p.Y&31][p.X&31] += n }

// MayHave is a quick test that is true for each square that is counted, and for few others.
func (s *Sieve) MayHave(p Point) bool { return s[p.Y&31][p.X&31] != 0 }

// Reset removes all the markers, and sets the map.
func (k *Markers) Reset(m *Map) {
	k.m, k.Sieve = m, Sieve{}
	k.table.Reset()
}

// Get returns the number on a square of the map's box.
func (k *Markers) Get(p Point) int32 {
	if !k.MayHave(p) {
		return 0
	}
	return k.table.Get(k.m.Cell(p))
}

// Set puts a number on a square of the map's box.
func (k *Markers) Set(p Point, n int32) {
	marker := k.table.At(k.m.Cell(p))
	if *marker == 0 && n != 0 {
		k.Count(p, 1)
	} else if *marker != 0 && n == 0 {
		k.Count(p, -1)
	}
	*marker = n
}

// Append appends the numbers above 0 that are in a part of the map's box.
func (k *Markers) Append(found []int32, box Box) []int32 {
	for y := box.Min.Y; y <= box.Max.Y; y++ {
		for c, last := k.m.Cell(Point{box.Min.X, y}), k.m.Cell(Point{box.Max.X, y}); c <= last; {
			next := min(c-c%pageSize+pageSize, last+1)
			if start := Cell(k.table.find(c).start); start != 0 {
				for _, n := range k.table.values[start+c%pageSize:][:next-c] {
					if n > 0 {
						found = append(found, n)
					}
				}
			}
			c = next
		}
	}
	return found
}
