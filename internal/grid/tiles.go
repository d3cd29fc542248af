package grid

// TileOf returns the tile that holds a square. Tiles are aligned blocks of squares.
func TileOf(p Point, size int) Point { return Point{floorDiv(p.X, size), floorDiv(p.Y, size)} }

// TileBox returns the squares of a tile.
func TileBox(tile Point, size int) Box {
	corner := tile.times(size)
	return Box{corner, corner.Add(Point{size - 1, size - 1})}
}

func floorDiv(n, size int) int {
	if n < 0 {
		return (n+1)/size - 1
	}
	return n / size
}

// Tiles returns a map whose squares are m's tiles, on which to count joins.
// Two tiles are joined if a step through a side leads from one into the other.
func (m *Map) Tiles(size int) *Map {
	tiles := &Map{Layout: Straight}
	if m.IsHex() {
		tiles.Layout = NoSqueeze
	}
	tiles.resize(Box{TileOf(m.Box.Min, size), TileOf(m.Box.Max, size)})
	for tile := range tiles.Box.All {
		tiles.Exits[tiles.Cell(tile)] = m.joins(tile, size)
	}
	return tiles
}

// joins returns the exits of a tile. Only the squares on its rim can lead out of it.
func (m *Map) joins(tile Point, size int) (joins uint8) {
	box, sides := TileBox(tile, size), uint8(0x0f)
	if m.IsHex() {
		sides = 0xff
	}
	drawn := box.Overlap(m.Box)
	for y := drawn.Min.Y; y <= drawn.Max.Y; y++ {
		stride := max(drawn.Max.X-drawn.Min.X, 1)
		if y == box.Min.Y || y == box.Max.Y {
			stride = 1
		}
		for p := (Point{drawn.Min.X, y}); p.X <= drawn.Max.X; p.X += stride {
			for exits := m.Exits[m.Cell(p)] & sides; exits != 0; exits &= exits - 1 {
				if to := p.Add(Steps[FirstExit(exits)]); !box.Contains(to) {
					joins |= ExitOf(Point{beyond(to.X, box.Min.X, box.Max.X), beyond(to.Y, box.Min.Y, box.Max.Y)})
				}
			}
		}
	}
	return joins
}

// beyond returns how far n lies outside a range, and to which side.
func beyond(n, least, most int) int { return n - min(max(n, least), most) }
