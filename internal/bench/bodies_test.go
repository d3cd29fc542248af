package bench_test

import (
	"fmt"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// widened returns some floor with each square made 2×2, so that a 3×3 body passes a corridor.
func widened(floor []square) (wide []square) {
	for _, p := range floor {
		for _, part := range openFloor(2) {
			wide = append(wide, square{X: 2*p.X + part.X, Y: 2*p.Y + part.Y})
		}
	}
	return wide
}

// hunts returns a hundred valid worlds, in each of which a monster has some heroes at a distance
// from least to most, and follows its tactic.
func hunts(d *monster.Dungeon, kind monster.Kind, heroes, least, most int) (worlds []*monster.World) {
	dice, floor, bestiary := rng.New(1), d.Floor(), Must(monster.NewBestiary(kind))
	for len(worlds) < 100 {
		m := Must(bestiary.NewMonster(kind.ID, "m", floor[dice.IntN(len(floor))]))
		w := &monster.World{Dungeon: d, Bestiary: bestiary, Monsters: []*monster.Monster{m}}
		for tries := 0; len(w.Heroes) < heroes && tries < 1000; tries++ {
			p := square{X: m.Position.X - most + dice.IntN(2*most+1), Y: m.Position.Y - most + dice.IntN(2*most+1)}
			if steps, ok := d.Distance(m.Position, p); ok && least <= steps && steps <= most {
				w.Heroes = append(w.Heroes, &monster.Hero{ID: fmt.Sprint("hero-", len(w.Heroes)), HP: 9, MaxHP: 9, AC: 17, Position: p})
			}
		}
		if a, err := monster.PlanMonsterTurn(w, "m"); err == nil && a.Tactic == 0 && len(w.Heroes) == heroes {
			worlds = append(worlds, w)
		}
	}
	return worlds
}

// wholeTurns returns work that plays the turn in one world after another, in one call that has
// all its answers.
func wholeTurns(worlds []*monster.World) func(int) {
	dice, answers := rng.New(1), make([][]monster.Choice, len(worlds))
	play := func(i int) *monster.Decision {
		return Must(monster.ExecuteMonsterTurn(dice, worlds[i], "m", answers[i]...)).Decision
	}
	for i := range worlds {
		for d := play(i); d != nil; d = play(i) {
			answers[i] = append(answers[i], d.Options[0])
		}
	}
	return func(i int) { play(i % len(worlds)) }
}

// A 3×3 monster hunts one hero on 256×256 squares. The baseline is a small one in its place.
func BenchmarkBigMonster(b *testing.B) {
	open, winding := openFloor(256), widened(rooms(rng.New(1), 8))
	for _, c := range []struct {
		name        string
		floor       []square
		least, most int
	}{
		{"open-near", open, 4, 10}, {"open-far", open, 100, 250}, {"winding-near", winding, 4, 10}, {"winding-far", winding, 100, 250},
	} {
		b.Run(c.name, func(b *testing.B) {
			kind := monster.Kind{ID: "ogre", HP: 9, Size: 3, Tactics: []monster.Tactic{{Move: 6, Attack: spear}}}
			big := hunts(Must(monster.NewDungeon(c.floor, monster.DungeonConfig{})), kind, 1, c.least, c.most)
			kind.Size = 1
			bestiary, small := Must(monster.NewBestiary(kind)), make([]*monster.World, len(big))
			for i, w := range big {
				small[i] = w.Clone()
				small[i].Bestiary = bestiary
			}
			versus(b, 100, wholeTurns(big), wholeTurns(small))
		})
	}
}

func floodOf64() func(int) { return textbookFlood(battle{heroes: 1, side: 64}.world()) }

// A cone 18 with a move of 16, among five heroes on 64×64 squares. The baseline is a textbook
// flood of as many.
func BenchmarkCone18(b *testing.B) {
	pillars := openFloor(64)
	shuffle(rng.New(1), pillars)
	for _, c := range []struct {
		name  string
		floor []square
		size  int
	}{
		{"open", openFloor(64), 1}, {"pillars", pillars[len(pillars)/25:], 1}, {"open-3x3", openFloor(64), 3},
	} {
		b.Run(c.name, func(b *testing.B) {
			kind := monster.Kind{ID: "dragon", HP: 9, Size: c.size, Tactics: []monster.Tactic{{Move: 16, Shape: []string{"cone 18"}, Attack: spear}}}
			versus(b, 100, wholeTurns(hunts(Must(monster.NewDungeon(c.floor, monster.DungeonConfig{})), kind, 5, 4, 30)), floodOf64())
		})
	}
}

// A coward with a flee of 12 runs from five heroes on 512×512 squares. The baseline is a
// textbook flood of 64×64.
func BenchmarkCoward(b *testing.B) {
	for _, c := range []struct {
		name  string
		floor []square
	}{
		{"open", openFloor(512)}, {"cave", cave(rng.New(1), 512)}, {"winding", rooms(rng.New(1), 32)},
	} {
		b.Run(c.name, func(b *testing.B) {
			kind := monster.Kind{ID: "coward", HP: 9, Tactics: []monster.Tactic{{Move: 6, Flee: 12}}}
			versus(b, 100, wholeTurns(hunts(Must(monster.NewDungeon(c.floor, monster.DungeonConfig{})), kind, 5, 1, 10)), floodOf64())
		})
	}
}
