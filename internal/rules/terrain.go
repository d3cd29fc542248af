package rules

import (
	"cmp"
	"maps"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
)

// A Terrain mirrors monster.Terrain.
type Terrain struct {
	Name                            string
	Cost, Damage                    int
	Obstacle, Opaque, Wall, Landing bool
	Condition, Type, Becomes        string
	Turns                           int
}

// A Legend is the terrains of a map, by symbol.
type Legend struct {
	Characters    []string
	Terrains      []Terrain
	HasConditions bool
}

func (w *World) terrainAt(p grid.Point) *Terrain { return &w.legend.Terrains[w.squares.Symbol(p)] }

// An edit is a square whose symbol is not the one that the host has.
type edit struct {
	at     grid.Point
	symbol grid.Symbol
}

// Laid is terrain that has been laid for a time. A square may have several layers, and each ends
// sooner than those before it in the list.
type Laid struct {
	At      grid.Point
	Is, Was string
	Until   int // the turn
}

func (w *World) characterAt(p grid.Point) string { return w.legend.Characters[w.squares.Symbol(p)] }

func (l *Legend) symbol(character string) (s grid.Symbol, known bool) {
	i := slices.Index(l.Characters, character)
	return grid.Symbol(i), i > int(grid.Rock)
}

// edit turns some squares into a terrain of the legend, and returns those that it has changed. No
// wall appears under a figure, or in place of the last floor.
func (w *World) edit(character string, squares ...grid.Point) []grid.Point {
	s, known := w.legend.symbol(character)
	squares = slices.DeleteFunc(slices.Clone(squares), func(p grid.Point) bool {
		return !known || w.squares.Symbol(p) == s || w.legend.Terrains[s].Wall && w.roster.At(p) != nil
	})
	if len(squares) == 0 {
		return nil
	}
	edited := w.squares.With(s, squares)
	if edited.Floor.IsEmpty() {
		return nil
	}
	w.squares = w.squares.Edited(edited, squares)
	edits := slices.Grow(slices.Clone(w.edits), len(squares))
	for _, p := range squares {
		edits = append(edits, edit{at: p})
		w.deriveOn(p)
	}
	for i := range edits {
		edits[i].symbol = w.squares.Symbol(edits[i].at)
	}
	slices.SortFunc(edits, func(a, b edit) int { return a.at.Compare(b.at) })
	w.edits = slices.DeleteFunc(slices.Compact(edits), func(e edit) bool { return e.symbol == w.keptMap.Symbol(e.at) })
	return squares
}

// deriveOn brings up to date whoever stands on a square whose terrain has changed.
func (w *World) deriveOn(p grid.Point) {
	if f := w.of(w.roster.At(p)); f != nil {
		w.derive(f)
	}
}

// lay turns the floor among some squares into a terrain. No wall or obstacle appears under a figure.
func (p *Play) lay(by *Figure, character string, squares []grid.Point) {
	s, _ := p.legend.symbol(character)
	t := &p.legend.Terrains[s]
	squares = slices.DeleteFunc(slices.Clone(squares), func(at grid.Point) bool {
		return !p.squares.IsFloor(at) || (t.Wall || t.Obstacle) && p.roster.At(at) != nil
	})
	was := make(map[grid.Point]string, len(squares))
	for _, at := range squares {
		was[at] = p.characterAt(at)
	}
	var laid []Laid
	for _, layer := range slices.Backward(p.Laid) { // one that would end under the new one is forgotten
		if _, covered := was[layer.At]; !covered || t.Turns > 0 && layer.Until > p.Turn+t.Turns {
			laid = append(laid, layer)
		} else if was[layer.At] == layer.Is {
			was[layer.At] = layer.Was
		}
	}
	slices.Reverse(laid)
	for _, at := range squares {
		if before, isFirst := was[at]; isFirst && t.Turns > 0 && before != character {
			laid = append(laid, Laid{at, character, before, p.Turn + t.Turns})
		}
		delete(was, at)
	}
	p.Laid = laid
	p.tellOfTerrain(by, p.edit(character, squares...))
}

// turnInto springs a trap or opens a door, and reports whether that has changed it.
func (p *Play) turnInto(at grid.Point) bool {
	was := p.characterAt(at)
	if p.edit(p.terrainAt(at).Becomes, at) == nil {
		return false
	}
	for i, layer := range slices.Backward(p.Laid) {
		if layer.At == at && layer.Is == was { // it still gives way in the end
			p.Laid = slices.Clone(p.Laid)
			p.Laid[i].Is = p.characterAt(at)
			break
		}
	}
	return true
}

// Expire takes up the laid terrain whose time has come, unless the host has changed that square.
func (p *Play) Expire() {
	now := map[grid.Point]string{}
	var left []Laid
	for _, layer := range slices.Backward(p.Laid) {
		if layer.Until > p.Turn {
			left = append(left, layer)
		} else if cmp.Or(now[layer.At], p.characterAt(layer.At)) == layer.Is && p.squares.Symbol(layer.At) != grid.Rock {
			now[layer.At] = layer.Was
		}
	}
	slices.Reverse(left)
	p.Laid = left
	squares := slices.SortedFunc(maps.Keys(now), grid.Point.Compare)
	for _, character := range slices.Compact(slices.Sorted(maps.Values(now))) {
		p.tellOfTerrain(nil, p.edit(character, slices.DeleteFunc(slices.Clone(squares), func(at grid.Point) bool { return now[at] != character })...))
	}
}

// tellOfTerrain tells what some squares have become, with an event for each run that is alike.
func (p *Play) tellOfTerrain(by *Figure, squares []grid.Point) {
	for len(squares) > 0 {
		n, character := 1, p.characterAt(squares[0])
		for n < len(squares) && p.characterAt(squares[n]) == character {
			n++
		}
		p.tell(&Event{Type: TerrainChanged, By: by, Squares: squares[:n], Terrain: character})
		squares = squares[n:]
	}
}

// TerrainName returns the name of a terrain of the legend.
func (w *World) TerrainName(character string) string {
	s, _ := w.legend.symbol(character)
	return w.legend.Terrains[s].Name
}
