package bench_test

import (
	"fmt"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

var twoAttacks = Must(monster.ParseBestiary([]byte(`[
	{"id": "orc", "ac": 13, "hp": 15, "tactics": [{"move": 5, "attack": {"bonus": 5, "dice": "1d12+3"}, "then": [{"attack": {"bonus": 5, "dice": "1d6+3"}}]}]},
	{"id": "wolf", "ac": 13, "hp": 11, "tactics": [{"move": 6, "flank": true, "attack": {"bonus": 4, "dice": "2d4+2"}, "then": [{"attack": {"bonus": 4, "dice": "1d6"}}]}]},
	{"id": "archer", "ac": 13, "hp": 9, "tactics": [{"move": 4, "reach": 6, "keep": 3, "sight": true, "attack": {"bonus": 4, "dice": "1d8+2"}, "then": [{"attack": {"bonus": 4, "dice": "1d8+2"}}]}]},
	{"id": "bully", "ac": 13, "hp": 15, "tactics": [{"move": 5, "prefer": ["weakest"], "attack": {"bonus": 5, "dice": "1d8+3"}, "then": [{"prefer": ["weakest"], "attack": {"bonus": 5, "dice": "1d6"}}]}]}]`)))

// skirmishes returns games of four heroes and six monsters, at random on 10×10. Beyond that
// the floor goes on to the right, where some more monsters stand far off.
func skirmishes(b *monster.Bestiary, leastHP, mostHP, far int, kinds ...string) (games []*villain.Game) {
	dice, floor := rng.New(1), openFloor(10)
	var beyond []square
	for i := range 10 * (40 + far/5) * min(far, 1) {
		beyond = append(beyond, square{X: 10 + i/10, Y: i % 10})
	}
	d := Must(monster.NewDungeon(append(beyond, floor...), monster.DungeonConfig{}))
	for range 40 {
		shuffle(dice, floor)
		w := &monster.World{Dungeon: d, Bestiary: b}
		for i, p := range floor[:4] {
			hp := leastHP + dice.IntN(mostHP-leastHP+1)
			w.Heroes = append(w.Heroes, &monster.Hero{ID: fmt.Sprint("hero", i), HP: hp, MaxHP: hp, AC: 15, Position: p})
		}
		for i, p := range append(floor[4:10:10], beyond[len(beyond)-far:]...) {
			w.Monsters = append(w.Monsters, Must(b.NewMonster(kinds[i%len(kinds)], fmt.Sprint("m", i), p)))
		}
		games = append(games, Must(villain.NewGame(w, villain.Config{})))
	}
	return games
}

// The baseline is one sampled phase: a clone and a RunWith.
func BenchmarkPhaseOdds(b *testing.B) {
	for _, c := range []struct {
		name  string
		games []*villain.Game
	}{
		{"dice", skirmishes(twoAttacks, 20, 40, 0, "orc", "wolf", "archer")},
		{"dice-weakest", skirmishes(twoAttacks, 20, 40, 0, "orc", "bully", "archer")},
		{"fixed", skirmishes(monster.DefaultBestiary(), 2, 10, 0, "kobold", "cave-bear", "gibbering-mouther", "legion-devil")},
	} {
		b.Run(c.name, func(b *testing.B) {
			dice, games := rng.New(1), c.games
			versus(b, len(games), func(i int) { Must(games[i%len(games)].Odds()) }, func(i int) {
				g := games[i%len(games)].Clone()
				Must(g, g.StartVillainPhase())
				Must(g.RunWith(dice, g.Straightest))
			})
		})
	}
}

func BenchmarkPhaseOddsWith200FarMonsters(b *testing.B) {
	with, without := skirmishes(twoAttacks, 20, 40, 200, "orc", "wolf", "archer"), skirmishes(twoAttacks, 20, 40, 1, "orc", "wolf", "archer")
	versus(b, len(with), func(i int) { Must(with[i%len(with)].Odds()) }, func(i int) { Must(without[i%len(with)].Odds()) })
}

func BenchmarkPhaseOddsRefused(b *testing.B) {
	w := battle{monsters: 30, heroes: 30, side: 12, tactic: monster.Tactic{Move: 4, Attack: spear}}.world()
	for _, h := range w.Heroes {
		h.HP = 1
	}
	g := Must(villain.NewGame(w, villain.Config{}))
	b.ReportAllocs()
	for b.Loop() {
		Refused(b, Err(g.Odds()), monster.ErrTooLarge)
	}
}
