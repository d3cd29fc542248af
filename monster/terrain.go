package monster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
)

// A Terrain is what a square is made of. The zero Terrain is plain floor.
type Terrain struct {
	Name string `json:"name,omitempty"` // for your display
	// Cost is the moves that it takes a walker to enter. The default is 1.
	Cost int `json:"cost,omitempty"`
	// Damage makes it a hazard, and is dealt at each entry. With Becomes it is a trap that works once.
	Damage int `json:"damage,omitempty"`
	// An Obstacle stops feet, but not range or sight.
	Obstacle bool `json:"obstacle,omitempty"`
	// Opaque stops sight through it, but not to or from it.
	Opaque bool `json:"opaque,omitempty"`
	// A Wall is a wall with a name, such as a shut door.
	Wall bool `json:"wall,omitempty"`
	// A Landing is where a move by tiles ends; see [Tactic].
	Landing bool `json:"landing,omitempty"`
	// Condition is one that a figure has while it stands here, unless it flies, such as
	// "cover". Routes take no account of it. Its effect gives no Move or Stunned here, so [ParseWorld]
	// refuses those unless something else gives the condition too; slow a figure with Cost.
	Condition string `json:"condition,omitempty"`
	// Type is that of its Damage; see Effect.Takes.
	Type string `json:"type,omitempty"`
	// Becomes is a key of the legend, or ".". It makes a hazard a trap, which turns into that once a
	// figure has taken it, and a wall a door, which a tactic with Opens turns into that.
	Becomes string `json:"becomes,omitempty"`
	// Turns is how long it lasts where a tactic has laid it, in turns of a villain.Game; 0 is for good.
	Turns int `json:"turns,omitempty"`

	_ [0]func()
}

func (t Terrain) withDefaults() Terrain {
	if !t.Wall {
		t.Cost = cmp.Or(t.Cost, 1)
	}
	return t
}

func (t Terrain) check(symbol string, cfg DungeonConfig) error {
	owner := "terrain " + strict.Quote(symbol)
	switch c, size := utf8.DecodeRuneInString(symbol); {
	case size == 0 || size < len(symbol) || !utf8.ValidString(symbol):
		return fmt.Errorf("%w: the key of %s must be one character", ErrInvalidMap, owner)
	case c == '.' || c == '#' || unicode.IsSpace(c) || unicode.In(c, unicode.Cc, unicode.Cf):
		return fmt.Errorf("%w: the key of %s cannot be '.', '#', a space or a character that is not seen", ErrInvalidMap, owner)
	}
	return cmp.Or(
		checkBounds(ErrInvalidMap, owner, bound{"cost", cmp.Or(t.Cost, 1), 1, MaxCost}, bound{"damage", t.Damage, 0, MaxStat}, bound{"turns", t.Turns, 0, MaxStat}),
		refuse(ErrInvalidMap, owner, t.fault(cfg)))
}

const noSuchKey = `which is not "." or a key of the dungeon's terrain`

func (t Terrain) fault(cfg DungeonConfig) string {
	switch {
	case t.Type != "" && t.Damage == 0:
		return `has a "type" but no "damage" to be of that type`
	case t.Becomes == "":
	case t.Damage == 0 && !t.Wall:
		return `has "becomes", which is only for a trap, with "damage", or a door, with "wall"`
	case t.Becomes == "#" || cfg.Terrain[t.Becomes].Wall:
		return fmt.Sprintf(`has "becomes" %s, which is a wall`, strict.Quote(t.Becomes))
	case !cfg.hasKey(t.Becomes):
		return fmt.Sprintf(`has "becomes" %s, %s`, strict.Quote(t.Becomes), noSuchKey)
	}
	next := t.Becomes
	for i := 0; next != "" && i < len(cfg.Terrain); i++ {
		next = cfg.Terrain[next].Becomes
	}
	if next != "" {
		return fmt.Sprintf(`has "becomes" %s, which leads round in a loop; for a hazard that stays, leave it out`, strict.Quote(t.Becomes))
	}
	return textFault("name", t.Name, "condition", t.Condition, "type", t.Type)
}

// hasKey reports whether terrain may be laid as a key, or become it.
func (c DungeonConfig) hasKey(key string) bool {
	_, listed := c.Terrain[key]
	return listed || key == "."
}

// A legend numbers the characters of a map: '#', '.', and then its terrain.
type legend struct {
	*rules.Legend
	terrains []Terrain
	symbols  map[rune]grid.Symbol
}

const plainFloor grid.Symbol = 1

func newLegend(cfg DungeonConfig) (legend, error) {
	terrain := cfg.Terrain
	l := legend{&rules.Legend{Characters: []string{"#", "."}}, []Terrain{{Wall: true}, {Cost: 1}}, map[rune]grid.Symbol{'#': grid.Rock, '.': plainFloor}}
	for _, key := range slices.Sorted(maps.Keys(terrain)) {
		if err := terrain[key].check(key, cfg); err != nil {
			return l, err
		}
		l.symbols[[]rune(key)[0]] = grid.Symbol(len(l.Characters))
		l.Characters = append(l.Characters, key)
		l.terrains = append(l.terrains, terrain[key])
		l.HasConditions = l.HasConditions || terrain[key].Condition != ""
	}
	l.Terrains = mirror.To[[]rules.Terrain](l.terrains)
	return l, nil
}

func (l *legend) grounds() []grid.Ground {
	grounds := make([]grid.Ground, len(l.terrains))
	for i, t := range l.terrains {
		grounds[i] = grid.Ground{Cost: t.Cost, Damage: t.Damage, Wall: t.Wall, Obstacle: t.Obstacle, Opaque: t.Opaque, Landing: t.Landing}
	}
	return grounds
}

// TerrainAt returns the character that draws a square, and its terrain. Plain floor
// is ".", with a Cost of 1. A plain wall, and all beyond the map, is "#", a Wall.
func (d *Dungeon) TerrainAt(p Position) (symbol string, t Terrain) {
	if !d.built() {
		return "#", Terrain{Wall: true}
	}
	s := d.squares.Symbol(p.point())
	return d.legend.Characters[s], d.legend.terrains[s]
}

// WithTerrain returns a dungeon in which some squares are ".", "#" or one of the
// legend's terrains. The squares may lie beyond the map, which then grows. Use it
// to lay a tile, or for any other change that no Becomes or Lay makes, and put the result in the world:
//
//	opened, err := world.Dungeon.WithTerrain(".", door)
//	world.Dungeon = opened
//
// It costs a copy of two bytes a square, and keeps most of what searches have learnt
// about the map. The old dungeon stays as it was.
func (d *Dungeon) WithTerrain(symbol string, at ...Position) (*Dungeon, error) {
	if !d.built() {
		return nil, errNoDungeon
	}
	s := slices.Index(d.legend.Characters, symbol)
	if s < 0 {
		return nil, fmt.Errorf(`%w: %s is not ".", "#" or a key of the dungeon's terrain`, ErrInvalidMap, strict.Quote(symbol))
	}
	box, points := d.squares.Box, make([]grid.Point, len(at))
	for i, p := range at {
		if err := p.check(); err != nil {
			return nil, err
		}
		points[i] = p.point()
		if grid.Symbol(s) != grid.Rock {
			box = box.With(points[i])
		}
	}
	if err := checkSize(box); err != nil {
		return nil, err
	}
	return d.with(d.squares.Edited(d.squares.With(grid.Symbol(s), points), points))
}
