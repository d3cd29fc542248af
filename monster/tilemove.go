package monster

import "github.com/skirmish/skirmish/monster/internal/grid"

// addTileStops is step 3 for a move by tiles. It adds the stops on each tile that is
// MoveTiles joins along a shortest way to the target's tile, or else is that tile.
func (t *turn) addTileStops() {
	from, to := t.dungeon.tile(t.actor.at), t.dungeon.tile(t.target.at)
	joins := t.searches.tileJoins(from, to, grid.Any) // floor leads to the target, so joins do
	gone := min(grid.Cost(t.tactic.MoveTiles), joins)
	left := joins - gone
	for tile := range grid.Around(from, int(gone)).Overlap(grid.Around(to, int(left))).Overlap(t.dungeon.tiles().Box).All {
		if t.searches.tileJoins(tile, to, left) == left && t.searches.tileJoins(tile, from, gone) == gone {
			if !t.addStopsOn(tile, true) {
				t.addStopsOn(tile, false)
			}
		}
	}
}

// addStopsOn adds a tile's free squares, or only its landings, to which the actor has
// a route. It reports whether there were any.
func (t *turn) addStopsOn(tile grid.Point, onlyLandings bool) bool {
	before := len(t.stops)
	for p := range grid.TileBox(tile, t.dungeon.cfg.TileSize).Overlap(t.squares.Box).All {
		if (!onlyLandings || t.dungeon.legend.terrains[t.squares.Symbol(p)].Landing) && t.isFree(p) && t.routes.To(p, grid.Any) < grid.Never {
			t.stops = append(t.stops, p)
		}
	}
	return len(t.stops) > before
}
