package docs_test

import (
	"slices"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// swamp draws a room with patches of pits and water, some as large as a tile.
func swamp(dice rng.Source) *monster.Dungeon {
	const side = 16
	var floor []monster.Position
	for i := range side * side {
		floor = append(floor, monster.Position{X: i % side, Y: i / side})
	}
	terrain := map[string]monster.Terrain{"%": {Obstacle: true}, "~": {Cost: 2}, "=": {Cost: 7}}
	d := Must(monster.NewDungeon(floor, monster.DungeonConfig{Terrain: terrain}))
	for range 30 {
		size := 1 << dice.IntN(3)
		x, y := dice.IntN(side/size), dice.IntN(side/size)
		patch := slices.DeleteFunc(slices.Clone(floor), func(p monster.Position) bool { return p.X/size != x || p.Y/size != y })
		d = Must(d.WithTerrain([]string{"%", "%", "~", "="}[dice.IntN(4)], patch...))
	}
	return d
}

// couldReach reports whether M could walk to a square beside a hero, over ground of at most some cost.
func couldReach(w *monster.World, mostCost int) bool {
	w = w.Clone()
	dear := slices.DeleteFunc(w.Dungeon.Floor(), func(p monster.Position) bool {
		_, terrain := w.Dungeon.TerrainAt(p)
		return terrain.Cost <= mostCost
	})
	w.Dungeon = Must(w.Dungeon.WithTerrain("%", dear...))
	return slices.ContainsFunc(append(Must(w.Reachable("M", 9999)), w.Monster("M").Position), func(p monster.Position) bool {
		return slices.ContainsFunc(w.Heroes, func(h *monster.Hero) bool {
			return max(p.X-h.Position.X, h.Position.X-p.X, p.Y-h.Position.Y, h.Position.Y-p.Y) == 1
		})
	})
}

func TestTheBruteAndTheWolfNeverStandIdle(t *testing.T) {
	cards := Must(monster.NewBestiary(cardsOn("monsters.md")...))
	for kind, mostCost := range map[string]int{"brute": 99, "wolf": 6} {
		for seed := range uint64(40) {
			dice := rng.New(seed)
			w := &monster.World{Dungeon: swamp(dice), Bestiary: cards}
			free := slices.DeleteFunc(w.Dungeon.Floor(), func(p monster.Position) bool {
				symbol, _ := w.Dungeon.TerrainAt(p)
				return symbol != "."
			})
			w.Monsters = append(w.Monsters, Must(cards.NewMonster(kind, "M", free[dice.IntN(9)])))
			w.Heroes = append(w.Heroes, Must(monster.NewHero("quinn", free[len(free)-1])), Must(monster.NewHero("vistra", free[len(free)/2])))
			for round := range 50 {
				var answers []monster.Choice
				a := Must(monster.PlanMonsterTurn(w, "M"))
				for ; a.Decision != nil; a = Must(monster.PlanMonsterTurn(w, "M", answers...)) {
					answers = append(answers, a.Decision.Options[dice.IntN(len(a.Decision.Options))])
				}
				if len(a.Path)+len(a.Attacks) == 0 && couldReach(w, mostCost) {
					t.Fatalf("the %s stands idle in round %d of %s", kind, round, JSON(w))
				}
				if len(a.Path) > 0 {
					w.Monster("M").Position = a.Path[len(a.Path)-1]
				}
				hero := w.Heroes[round%2]
				if squares := Must(w.Reachable(hero.ID, 10)); len(squares) > 0 && round%5 == 0 {
					hero.Position = squares[dice.IntN(len(squares))]
				}
			}
		}
	}
}
