package rules

import "github.com/skirmish/skirmish/internal/grid"

// A Terrain mirrors monster.Terrain.
type Terrain struct {
	Name                            string
	Cost, Damage                    int
	Obstacle, Opaque, Wall, Landing bool
	Condition                       string
}

// A Legend is the terrains of a map, by symbol.
type Legend struct {
	Characters    []string
	Terrains      []Terrain
	HasConditions bool
}

func (w *World) terrainAt(p grid.Point) *Terrain { return &w.legend.Terrains[w.squares.Symbol(p)] }
