package bench_test

import (
	"slices"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// wideMaze returns a maze on 256×256, whose corridors are seven squares wide.
func wideMaze(dice rng.Source) (floor []square) {
	const rooms, pitch = 32, 8
	open := func(x, y, width, height int) {
		for i := range width * height {
			floor = append(floor, square{X: x + i%width, Y: y + i/width})
		}
	}
	dug := map[square]bool{}
	var dig func(square)
	dig = func(p square) {
		dug[p] = true
		open(pitch*p.X, pitch*p.Y, pitch-1, pitch-1)
		steps := []square{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}
		shuffle(dice, steps)
		for _, step := range steps {
			if q := (square{X: p.X + step.X, Y: p.Y + step.Y}); min(q.X, q.Y) >= 0 && max(q.X, q.Y) < rooms && !dug[q] {
				if step.Y == 0 {
					open(pitch*max(p.X, q.X)-1, pitch*p.Y, 1, pitch-1)
				} else {
					open(pitch*p.X, pitch*max(p.Y, q.Y)-1, pitch-1, 1)
				}
				dig(q)
			}
		}
	}
	dig(square{})
	return floor
}

// wholeTurn plays a clone's phase, with every tie answered.
func wholeTurn(g *villain.Game) {
	g = g.Clone()
	Must(g, g.StartVillainPhase())
	Must(g.RunWith(rng.New(1), villain.FirstOption))
}

// duels returns games of one monster with a card against five heroes, at random on some floor.
func duels(floor []square, card monster.Tactic) (games []*villain.Game) {
	d, dice := Must(monster.NewDungeon(floor, monster.DungeonConfig{})), rng.New(1)
	b := Must(monster.NewBestiary(monster.Kind{ID: "kobold", HP: 1, Tactics: []monster.Tactic{card}}))
	for range 20 {
		w := &monster.World{Dungeon: d, Bestiary: b}
		for _, id := range []string{"quinn", "tarak", "vistra", "keyleth", "haskan"} {
			w.Heroes = append(w.Heroes, Must(monster.NewHero(id, floor[dice.IntN(len(floor))])))
		}
		w.Monsters = []*monster.Monster{Must(b.NewMonster("kobold", "m", floor[dice.IntN(len(floor))]))}
		games = append(games, Must(villain.NewGame(w, villain.Config{})))
	}
	return games
}

// The baseline of each is the same card with no shape.
func BenchmarkShapesAtLongReach(b *testing.B) {
	block := func(side int) []string { return slices.Repeat([]string{strings.Repeat("x", side)}, side) }
	round := []string{"..xxxxx..", ".xxxxxxx.", "xxxxxxxxx", "xxxxxxxxx", "xxxxxxxxx", "xxxxxxxxx", "xxxxxxxxx", ".xxxxxxx.", "..xxxxx.."}
	for _, c := range []struct {
		name  string
		floor []square
		card  monster.Tactic
	}{
		{"5x5-in-a-maze", wideMaze(rng.New(1)), monster.Tactic{Move: 6, Reach: 30, Shape: block(5), Attack: spear}},
		{"round-9x9-in-a-maze", wideMaze(rng.New(1)), monster.Tactic{Move: 6, Reach: 30, Shape: round, Attack: spear}},
		{"3x3-at-999-in-a-cave", cave(rng.New(1), 256), monster.Tactic{Move: 999, Reach: 999, Shape: block(3), Attack: spear}},
	} {
		b.Run(c.name, func(b *testing.B) {
			plain := c.card
			plain.Shape = nil
			with, without := duels(c.floor, c.card), duels(c.floor, plain)
			versus(b, len(with), func(i int) { wholeTurn(with[i%len(with)]) }, func(i int) { wholeTurn(without[i%len(with)]) })
		})
	}
}
