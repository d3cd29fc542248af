package board

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/internal/duel"
	"github.com/skirmish/skirmish/internal/strict"
)

// A layoutFile is a Layout with a shorthand for its vertices.
type layoutFile struct {
	Grid *struct {
		Cols int `json:"cols"`
		Rows int `json:"rows"`
	} `json:"grid,omitempty"`
	Vertices     []Vertex `json:"vertices,omitempty"`
	Start        *Vertex  `json:"start,omitempty"`
	Target       *Vertex  `json:"target,omitempty"`
	MovementPool *int     `json:"movementPool,omitempty"`
	Obstacles    []Vertex `json:"obstacles,omitempty"`
	Blackholes   []Vertex `json:"blackholes,omitempty"`
	Enemies      []Enemy  `json:"enemies,omitempty"`
}

// fileFormat returns the format of a save, or for version 0 that of a level.
// "vertices" and a fight's "path" have no limit, as both may repeat a vertex.
func fileFormat(version int) strict.Format {
	return strict.Format{Version: version, Limits: listLimits, TooLarge: listTooLong{}}
}

var listLimits = map[string]int{
	"obstacles": MaxVertices, "blackholes": MaxVertices,
	"enemies": MaxEnemies, "enemiesLeft": MaxEnemies, "enemiesNow": MaxEnemies,
	"components": combat.MaxComponents,
}

// listTooLong is the ErrTooLarge of both packages, since a file holds lists that
// each of them limits.
type listTooLong struct{}

func (listTooLong) Error() string   { return ErrTooLarge.Error() }
func (listTooLong) Unwrap() []error { return []error{ErrTooLarge, combat.ErrTooLarge} }

// Parse reads a level that was written by hand: a [Layout] in JSON.
//
//	{
//	  "grid": {"cols": 5, "rows": 4},
//	  "obstacles": ["2,3", "3,3"],
//	  "enemies": [{"id": "picket", "vertex": "1,2", "facing": "east", "range": 3}]
//	}
//
// In place of "vertices" it may give a "grid", which also supplies the start,
// target and pool of [Grid] where the file has none. An unknown, repeated or
// missing key is an error that gives its line. A byte-order mark, line endings
// and the letter case of keys, facings, and Weapons, Engines and Bridge make no
// difference.
func Parse(data []byte) (*Board, error) {
	var l Layout
	if err := l.UnmarshalJSON(data); err != nil {
		return nil, err
	}
	return build(l)
}

// UnmarshalJSON replaces l with a layout in the form that [Parse] reads. It
// checks only the form, which null does not have; [New] checks the rest.
func (l *Layout) UnmarshalJSON(data []byte) error {
	if l == nil {
		return fmt.Errorf("%w: cannot load into a nil *Layout", ErrInvalidLayout)
	}
	f, err := strict.Decode[layoutFile](data, fileFormat(0))
	if err != nil {
		return fmt.Errorf("%w: %w", ErrInvalidLayout, err)
	}
	base := Layout{Vertices: f.Vertices}
	if f.Grid != nil {
		if f.Vertices != nil {
			return fmt.Errorf(`%w: give "grid" or "vertices", not both`, ErrInvalidLayout)
		}
		base, err = Grid(f.Grid.Cols, f.Grid.Rows)
		if err != nil {
			return err
		}
	}
	for _, e := range f.Enemies {
		for i := range e.Ship.Components {
			if c := &e.Ship.Components[i]; c.Role == "" {
				c.Name = spellRole(c.Name)
			} else {
				c.Role = spellRole(c.Role, duel.None)
			}
		}
	}
	*l = Layout{
		Vertices:     base.Vertices,
		Start:        cmp.Or(f.Start, base.Start),
		Target:       cmp.Or(f.Target, base.Target),
		MovementPool: *cmp.Or(f.MovementPool, &base.MovementPool),
		Obstacles:    f.Obstacles,
		Blackholes:   f.Blackholes,
		Enemies:      f.Enemies,
	}
	return nil
}

// spellRole returns the role that was typed, or else the text as it is.
func spellRole(typed string, more ...string) string {
	role, _ := strict.Match(typed, append(more, combat.Weapons, combat.Engines, combat.Bridge)...)
	return cmp.Or(role, typed)
}

// MarshalJSON saves the board as its [Layout].
func (b Board) MarshalJSON() ([]byte, error) {
	if !b.built() {
		return nil, errNoBoard
	}
	return json.Marshal(b.layout)
}

// UnmarshalJSON loads a saved board into a zero Board. It reads what [Parse] does, but
// gives the Role "None" to a component whose name Parse would refuse as a slip. It
// refuses null, and a board that is already built, which others may be sharing.
func (b *Board) UnmarshalJSON(data []byte) error {
	if b == nil || b.built() {
		return fmt.Errorf("%w: a board is immutable, so load into a zero Board", ErrInvalidLayout)
	}
	var l Layout
	if err := l.UnmarshalJSON(data); err != nil {
		return err
	}
	for _, e := range l.Enemies {
		keepRoles(e.Ship)
	}
	loaded, err := build(l)
	if err != nil {
		return err
	}
	*b = *loaded
	return nil
}
