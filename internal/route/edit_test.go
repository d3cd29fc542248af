package route

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"weak"

	"github.com/skirmish/skirmish/internal/grid"
)

const floor grid.Symbol = 1

func (m *Map) with(s grid.Symbol, squares ...grid.Point) *Map {
	return m.Edited(m.With(s, squares), squares)
}

// search does to the index what a long search from a square does.
func (m *Map) search(squares int, from grid.Point) { m.noteWork(squares, m.Cell(from)) }

// checkIndex compares what a map has found out, or inherited, with what is so.
func checkIndex(t *testing.T, m *Map) {
	t.Helper()
	fresh := NewMap(&m.Map, m.TileSize)
	if tiles := m.index.tiles.Load(); tiles != nil {
		if tiles.Box != fresh.Tiles().Box || !slices.Equal(tiles.Exits, fresh.Tiles().Exits) {
			t.Fatalf("the tiles are %v, want %v", tiles.Exits, fresh.Tiles().Exits)
		}
		checkIndex(t, tiles)
	}
	if m.index.regions.Load() != nil {
		first, firstByLabel := map[int]grid.Point{}, map[int]grid.Point{}
		for p := range m.Box.All {
			if _, ok := first[fresh.Region(p)]; !ok {
				first[fresh.Region(p)] = p
			}
			if _, ok := firstByLabel[m.Region(p)]; !ok {
				firstByLabel[m.Region(p)] = p
			}
			if q := first[fresh.Region(p)]; q != firstByLabel[m.Region(p)] || m.knownApart(m.Cell(p), m.Cell(q)) {
				t.Fatalf("%v is in the region of %v, want that of %v", p, firstByLabel[m.Region(p)], q)
			}
		}
	}
	if marks := m.index.landmarks.Load(); marks != nil {
		for c, exits := range m.Exits {
			for i, offset := range m.Offsets {
				if exits&(1<<i) == 0 {
					continue
				}
				if a, b := (*marks)[c], (*marks)[c+int(offset)]; a.apart(&b, &b) > 1 || a.stepFrom(&b) {
					t.Fatalf("by the landmarks, %v is more than a step from a neighbour", m.Point(grid.Cell(c)))
				}
			}
		}
	}
}

func TestAnInheritedIndexHolds(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(70) {
		dice := rand.New(rand.NewPCG(seed, 1))
		side := 4 + dice.IntN(16)
		anywhere := func() grid.Point { return grid.Point{X: dice.IntN(side), Y: dice.IntN(side)} }
		m := openMap(side)
		m.Layout, m.TileSize = grid.Layout(seed%7), 1+dice.IntN(6)
		m = NewMap(m.With(floor, slices.Collect(m.Box.All)), m.TileSize)
		for range dice.IntN(side * side) {
			m = m.with(grid.Rock, anywhere()).with(floor, grid.Point{}, grid.Point{X: side - 1, Y: side - 1})
		}
		m.Prepare()
		for range 150 {
			old, p := m, anywhere()
			switch n := dice.IntN(20); {
			case n < 6 && p != grid.Point{}:
				m = m.with(grid.Rock, p)
			case n < 12:
				m = m.with(floor, p)
			case n < 14:
				m = m.with(floor, p, p.Add(grid.Steps[dice.IntN(8)]), anywhere()) // which may grow the map
			case n < 17:
				m = m.Edited(m.WithThinWalls(n == 14, [][2]grid.Point{{p, p.Add(grid.Point{X: 1})}}), []grid.Point{p})
			default:
				waiting := m.index.landmarks.Load() == nil && m.index.inherited.Load() != nil
				m.search(oneOf(dice, side*side/4, 2000), grid.Point{})
				m.Tiles().search(2000, grid.Point{})
				if waiting && m.index.landmarks.Load() != nil {
					seen["mended landmarks"]++
				}
			}
			if checkIndex(t, m); m == old {
				continue
			}
			checkIndex(t, old)
			if r := m.index.regions.Load(); r != nil && r != old.index.regions.Load() {
				seen["merged regions"]++
			}
			if m.index.landmarks.Load() != nil {
				seen["shared landmarks"]++
			}
			if m.Tiles() != old.Tiles() {
				seen["patched tiles"]++
			}
		}
	}
	if len(seen) != 4 {
		t.Errorf("the edits gave only %v", seen)
	}
}

func oneOf(dice *rand.Rand, all ...int) int { return all[dice.IntN(len(all))] }

// Inheriting changes no result, so only this test and the benchmarks would miss it.
func TestADoorKeepsTheIndex(t *testing.T) {
	door, corner := grid.Point{X: 20, Y: 9}, grid.Point{}
	m := openMap(40).with(grid.Rock, slices.Collect(grid.Box{Min: grid.Point{X: 20}, Max: grid.Point{X: 20, Y: 39}}.All)...)
	m.Prepare()
	m.search(1<<20, corner)
	placed, labels := m.index.landmarks.Load(), &m.index.regions.Load().labels[0]

	m = m.with(floor, door)
	if m.index.tiles.Load() == nil || &m.index.regions.Load().labels[0] != labels || m.index.landmarks.Load() != nil {
		t.Fatal("an opened door should keep the tiles and the labels, and leave the landmarks to be mended")
	}
	before := slices.Clone(*placed)
	if m.search(400, corner); !slices.Equal(*placed, before) {
		t.Fatal("mending has changed the old map's landmarks")
	}
	mended := m.index.landmarks.Load()
	if mended == nil || (*mended)[0] != (*placed)[0] {
		t.Fatal("a search should mend the landmarks where they are")
	}
	if m = m.with(grid.Rock, door).with(floor, door); m.index.landmarks.Load() != mended {
		t.Fatal("a door that shuts and opens again should keep the landmarks")
	}
	if m.search(1<<20, corner); m.index.landmarks.Load() == mended || m.index.inherited.Load() != nil {
		t.Fatal("long searches should replace inherited landmarks")
	}
}

func TestAnEditedMapKeepsNoOldOneAlive(t *testing.T) {
	m := openMap(40)
	m.Prepare()
	m.search(1<<20, grid.Point{})
	var maps []weak.Pointer[Map]
	var exits []weak.Pointer[uint8]
	for x := range 30 {
		maps, exits = append(maps, weak.Make(m)), append(exits, weak.Make(&m.Exits[0]))
		m = m.with(grid.Rock, grid.Point{X: x, Y: 7})
	}
	runtime.GC()
	for i := range maps {
		if maps[i].Value() != nil || exits[i].Value() != nil {
			t.Fatalf("map %d is alive", i)
		}
	}
	runtime.KeepAlive(m)
}
