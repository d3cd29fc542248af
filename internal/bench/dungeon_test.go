package bench_test

import (
	"fmt"
	"slices"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

type square = monster.Position

// tiled returns the floor of a dungeon that has grown one 4×4 tile at a time, as
// in play. A tile's corners and middle may be wall, but its sides always join.
func tiled(dice rng.Source, tiles int) (floor []square) {
	for laid := []square{{}}; ; {
		tile := laid[len(laid)-1]
		for i := range 16 {
			if x, y := i%4, i/4; x == 1 || y == 1 || dice.IntN(3) > 0 {
				floor = append(floor, square{X: 4*tile.X + x, Y: 4*tile.Y + y})
			}
		}
		if len(laid) == tiles {
			return floor
		}
		for slices.Contains(laid, tile) {
			from, side := laid[dice.IntN(len(laid))], []square{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}[dice.IntN(4)]
			tile = square{X: from.X + side.X, Y: from.Y + side.Y}
		}
		laid = append(laid, tile)
	}
}

// cave returns a square of floor in which a quarter is wall.
func cave(dice rng.Source, side int) (floor []square) {
	for i := range side * side {
		if dice.IntN(4) > 0 {
			floor = append(floor, square{X: i % side, Y: i / side})
		}
	}
	return floor
}

func shuffle(dice rng.Source, squares []square) {
	for i := range squares {
		j := dice.IntN(i + 1)
		squares[i], squares[j] = squares[j], squares[i]
	}
}

// populate shuffles a floor, and stands kobolds on its first squares and five
// heroes, who never fall, on its last.
func populate(dice rng.Source, floor []square, kobolds int) *monster.World {
	shuffle(dice, floor)
	w := &monster.World{Dungeon: Must(monster.NewDungeon(floor, monster.DungeonConfig{}))}
	for i := range 5 {
		w.Heroes = append(w.Heroes, &monster.Hero{ID: fmt.Sprint("hero-", i), HP: monster.MaxStat, MaxHP: monster.MaxStat, AC: 17, Position: floor[len(floor)-1-i]})
	}
	for i, p := range floor[:kobolds] {
		w.Monsters = append(w.Monsters, Must(w.Bestiary.NewMonster("kobold", fmt.Sprint("kobold-", i+1), p)))
	}
	return w
}

// turns are a hundred dungeons, each with the answers that finish its kobold's turn.
type turns struct {
	worlds  [100]*monster.World
	answers [100][]monster.Choice
	dice    rng.Source
}

func newTurns() *turns {
	t := &turns{dice: rng.New(1)}
	for i := range t.worlds {
		t.worlds[i] = populate(t.dice, tiled(t.dice, 40), 1)
		for d := t.play(i).Decision; d != nil; d = t.play(i).Decision {
			t.answers[i] = append(t.answers[i], d.Options[0])
		}
	}
	return t
}

func (t *turns) play(i int) monster.Action {
	return Must(monster.ExecuteMonsterTurn(t.dice, t.worlds[i%100], "kobold-1", t.answers[i%100]...))
}

func TestTheTextbookSearchFindsTheSameHero(t *testing.T) {
	for _, w := range newTurns().worlds {
		_, distance, err := monster.FindClosestHeroes(w, "kobold-1")
		OK(t, err)
		if distance > 0 {
			Equal(t, closestHero(w), distance)
		}
	}
}

func BenchmarkMonsterTurn(b *testing.B) {
	t := newTurns()
	versus(b, 100, func(i int) { t.play(i) }, func(i int) { closestHero(t.worlds[i%100]) })
}

// The baseline is the same turn on a map of 32×32 squares, not 2048×2048.
func BenchmarkShortTurnOnAHugeMap(b *testing.B) {
	on := func(side int) func(int) {
		var floor []square
		for i := range side * side {
			floor = append(floor, square{X: i % side, Y: i / side})
		}
		w := &monster.World{
			Dungeon:  Must(monster.NewDungeon(floor, monster.DungeonConfig{})),
			Heroes:   []*monster.Hero{Must(monster.NewHero("quinn", square{X: 14, Y: 14}))},
			Monsters: []*monster.Monster{{ID: "k", Kind: "kobold", HP: 1, Position: square{X: 18, Y: 18}}},
		}
		return func(int) { Must(monster.ExecuteMonsterTurn(nil, w, "k")) }
	}
	versus(b, 100, on(2048), on(32))
}

// A horde is a game on a cave of 256×256 squares.
type horde struct {
	game  *villain.Game
	floor []square
	dice  rng.Source
}

func newHorde(kobolds int) horde {
	dice := rng.New(1)
	floor := cave(dice, 256)
	return horde{Must(villain.NewGame(populate(dice, floor, kobolds), villain.Config{})), floor, dice}
}

// start puts the kobolds back and the heroes somewhere new, so that no phase can
// use the searches of the last.
func (h horde) start() {
	w := h.game.World()
	for i, m := range w.Monsters {
		m.Position = h.floor[i]
	}
	free := h.floor[len(w.Monsters):]
	first := h.dice.IntN(len(free) - len(w.Heroes))
	for i, hero := range w.Heroes {
		hero.Position, hero.HP = free[first+i], hero.MaxHP
	}
	Must(h, h.game.StartVillainPhase())
}

func (h horde) runWith(int) {
	h.start()
	Must(h.game.RunWith(h.dice, villain.FirstOption))
}

func (h horde) frameLoop(int) {
	for h.start(); h.game.Phase() == villain.PhaseVillain; {
		Must(h.game.Next(h.dice))
		if d, paused := h.game.PendingDecision(); paused {
			Must(h, h.game.Select(d.ID, d.Options[0]))
		}
	}
}

func BenchmarkPhaseOf1000(b *testing.B) {
	h := newHorde(1000)
	versus(b, 1, h.runWith, func(int) {
		textbook(h.game.World().Dungeon, h.floor[0], func(square) bool { return false })
	})
}

func BenchmarkPhaseOf10000(b *testing.B) {
	versus(b, 1, newHorde(10_000).runWith, newHorde(1000).runWith)
}

func BenchmarkPhaseOf1000InAFrameLoop(b *testing.B) {
	versus(b, 1, newHorde(1000).frameLoop, newHorde(1000).runWith)
}
