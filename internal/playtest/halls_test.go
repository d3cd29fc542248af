package playtest_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// hall returns a game of plain cards with room to move. Most of its plans have nothing to do with most
// of its figures, so squares and branches share them.
func (d *dealer) hall() *villain.Game {
	side, symbols := 7+d.IntN(7), anyOf(d, "...........#", "...........#", ".........#~,", "........#~,^")
	var rows strings.Builder
	for range side {
		for range side {
			rows.WriteByte(pickWith(d, []byte(symbols)))
		}
		rows.WriteString(".\n")
	}
	terrain := map[string]monster.Terrain{}
	for symbol, t := range d.terrain() {
		if strings.Contains(symbols, symbol) {
			terrain[symbol] = t
		}
	}
	dungeon, _, err := monster.ParseDungeon(rows.String(), monster.DungeonConfig{Grid: seldom(d, 4, monster.GridOddQ), Terrain: terrain})
	w := &monster.World{Dungeon: Must(dungeon, err), Effects: map[string]monster.Effect{}}
	kinds, hasEffects := []monster.Kind{{ID: "hag", HP: 1}}, d.oneIn(2)
	for _, c := range dealtConditions {
		if hasEffects {
			w.Effects[c] = d.effect()
		}
		kinds[0].Tactics = append(kinds[0].Tactics, monster.Tactic{Gain: c})
	}
	for _, id := range dealtKinds {
		k := d.kind(id)
		k.Traits = monster.Effect{}
		if d.oneIn(2) {
			k.Tactics = []monster.Tactic{{
				Move: 1 + d.IntN(4), Reach: seldom(d, 2, 3, 5), Sight: d.oneIn(3), Flank: d.oneIn(4), Keep: seldom(d, 4, 2),
				Shape: seldom(d, 3, []string{"burst 1"}, []string{"xx"}), Attack: d.attack(), Then: seldom(d, 4, []monster.Tactic{{Attack: d.attack()}}),
			}}
		}
		kinds = append(kinds, k)
	}
	w.Bestiary = Must(monster.NewBestiary(kinds...))
	for _, id := range heroIDs[:3] {
		if at := d.square(w); w.FigureAt(at) == "" {
			w.Heroes = append(w.Heroes, &monster.Hero{ID: id, HP: anyOf(d, 1, 3, 6, 6), MaxHP: 6, AC: 11, Position: at})
		}
	}
	for i := range 6 {
		goal := d.square(w)
		m := Must(w.Bestiary.NewMonster(pickWith(d, dealtKinds), fmt.Sprint("m", i), d.square(w)))
		m.Goal = &goal
		w.Monsters = append(w.Monsters, m)
		if w.Validate() != nil { // it has no room
			w.Monsters = w.Monsters[:len(w.Monsters)-1]
		}
	}
	return Must(villain.NewGame(w, villain.Config{}))
}

// A house rule turns off the plans that previews share, and the turns and paths that they leave out.
func TestSharingChangesNoPreview(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		for i := range uint64(2) {
			quick := (&dealer{Rand: rng.New(seed + i<<32), plain: true}).hall()
			full, id := quick.Clone(), quick.World().Heroes[0].ID
			full.World().HouseRule = func(monster.Situation, *monster.Attack) {}
			squares := quick.World().Dungeon.Floor()
			agree(t, Must(full.World().Threats(id, squares)), Must(quick.World().Threats(id, squares)), quick)
			agree(t, Must(full.Sample(rng.New(1), 8)), Must(quick.Sample(rng.New(1), 8)), quick)
			want, got := Must(full.Danger(id, 2)), Must(quick.Danger(id, 2))
			for n := range want {
				if !want[n].Sampled && !got[n].Sampled {
					agree(t, want[n], got[n], quick)
				}
			}
			if want, err := full.Odds(); err == nil {
				agree(t, want, Must(quick.Odds()), quick)
			}
		}
	})
}
