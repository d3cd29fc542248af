package monster

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
)

// A dungeonFile is a dungeon in JSON. Its rows keep their margins, as figures
// beside it are placed by number.
type dungeonFile struct {
	TileSize  int                `json:"tileSize,omitempty"`
	Diagonals Diagonals          `json:"diagonals,omitempty"`
	Grid      Grid               `json:"grid,omitempty"`
	Sight     Sight              `json:"sight,omitempty"`
	Terrain   map[string]Terrain `json:"terrain,omitempty"`
	Origin    Position           `json:"origin,omitzero"` // of the first character of the first row
	Rows      []string           `json:"rows"`
	ThinWalls []Edge             `json:"thinWalls,omitempty"`
}

func (d *Dungeon) file() dungeonFile {
	cfg, box := d.cfg, d.squares.Box
	f := dungeonFile{cfg.TileSize, cfg.Diagonals, cfg.Grid, cfg.Sight, cfg.Terrain, Position(box.Min), nil, d.ThinWalls()}
	var row []byte
	for p := range box.All {
		row = append(row, d.legend.Characters[d.squares.Symbol(p)]...)
		if p.X == box.Max.X {
			f.Rows, row = append(f.Rows, string(row)), row[:0]
		}
	}
	return f
}

func (f dungeonFile) build() (*Dungeon, error) {
	m := textMap{lines: slices.Values(f.Rows), origin: f.Origin}
	d, err := m.build(DungeonConfig{TileSize: f.TileSize, Diagonals: f.Diagonals, Grid: f.Grid, Sight: f.Sight, Terrain: f.Terrain})
	var placed *ParseError
	switch {
	case errors.As(err, &placed): // its line is not the file's
		return nil, fmt.Errorf(`%w (row %d of "rows", column %d)`, placed.Err, placed.Line, placed.Column)
	case err != nil || len(f.ThinWalls) == 0:
		return d, err
	}
	return d.WithThinWalls(f.ThinWalls...)
}

// MarshalJSON saves the dungeon as its rules, its rows of text and its thin walls.
func (d Dungeon) MarshalJSON() ([]byte, error) {
	if !d.built() {
		return nil, errNoDungeon
	}
	return json.Marshal(d.file())
}

// UnmarshalJSON loads a dungeon into a zero Dungeon. It refuses one that is
// already built, which others may be sharing. The keys are those of a
// [DungeonConfig] and three more, and only "rows" is required:
//
//	{
//	  "terrain": {"~": {"name": "water", "cost": 2}},
//	  "origin": {"x": -4, "y": 0},
//	  "rows": ["..#.", ".~~."],
//	  "thinWalls": [[{"x": -4, "y": 0}, {"x": -4, "y": 1}]]
//	}
func (d *Dungeon) UnmarshalJSON(data []byte) error {
	if d == nil || d.built() {
		return fmt.Errorf("%w: a dungeon is immutable, so load into a zero Dungeon", ErrInvalidMap)
	}
	f, err := strict.Decode[dungeonFile](data, fileFormat(0, nil))
	if err != nil {
		return parseError(ErrInvalidMap, err)
	}
	loaded, err := f.build()
	if err != nil {
		return err
	}
	*d = *loaded
	return nil
}
