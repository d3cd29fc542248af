package bench_test

import (
	"slices"
	"strings"
	"testing"
	"time"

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

// A cardDealer draws cards from every field, with numbers of every size up to the limits.
type cardDealer struct{ *rng.Rand }

func pick[V any](d cardDealer, all ...V) V { return all[d.IntN(len(all))] }

func (d cardDealer) maybe(n int, length int) int {
	if d.IntN(n) > 0 {
		return 0
	}
	return length
}

func (d cardDealer) length() int { return pick(d, 1, 3, 6, 12, 30, 99, 999, monster.MaxSteps) }

func (d cardDealer) shape() (rows []string) {
	if d.IntN(2) == 0 {
		return []string{pick(d, "line ", "cone ", "burst ") + pick(d, "1", "4", "18", "99", "1000")}
	}
	width := pick(d, 2, 5, 9, 16, 64)
	for range pick(d, 1, min(width, 4), min(width, monster.MaxShapeSquares/width)) {
		row := make([]byte, width)
		for i := range row {
			row[i] = pick[byte](d, 'x', 'x', '.')
		}
		rows = append(rows, "x"+string(row[1:]))
	}
	rows[0] = pick(d, "@x", "xx") + rows[0][2:]
	return rows
}

func (d cardDealer) tactic() monster.Tactic {
	t := monster.Tactic{
		Targets: pick[monster.Targets](d, "", "", "foes", "monsters", "allies"), Sight: d.IntN(2) == 0, Move: d.length(),
		Within: pick(d, monster.Range{}, monster.Range{}, monster.Squares(d.length()), monster.Tiles(d.length())),
	}
	switch d.IntN(10) {
	case 0:
		t.Flee = d.length()
		return t
	case 1:
		return monster.Tactic{Targets: monster.TargetGoal, Move: t.Move, Flank: t.Sight}
	case 2:
		t.Move, t.MoveTiles = 0, d.length()
	case 3:
		t.Move, t.Within = 0, monster.Squares(d.length())
	default:
		t.Flank, t.Keep = d.IntN(3) == 0, d.maybe(3, d.length())
	}
	t.Attack, t.Reach, t.ExtraTargets = &monster.Attack{Damage: 1, Push: d.maybe(4, 99)}, d.maybe(2, d.length()), d.maybe(4, pick(d, 1, 3, 999))
	if d.IntN(2) == 0 {
		t.Prefer = []monster.Preference{pick[monster.Preference](d, "closest", "farthest", "easiest", "weakest")}
	}
	if d.IntN(2) == 0 {
		t.Shape, t.FriendlyFire = d.shape(), d.IntN(2) == 0
	}
	return t
}

// game returns one in which a monster with a random card acts, among five heroes and ten others.
func (d cardDealer) game(floors [][]square) *villain.Game {
	floor, cfg := pick(d, floors...), wilds
	cfg.Grid, cfg.Sight = pick(d, monster.GridSquare, monster.GridSquare, monster.GridOddR), pick(d, monster.SightCenters, monster.SightCenters, monster.SightAnyPoint)
	w := &monster.World{Dungeon: Must(monster.NewDungeon(floor, cfg))}
	if d.IntN(3) == 0 {
		w.Dungeon = scatter(w.Dungeon, floor)
	}
	w.Bestiary = Must(monster.NewBestiary(
		monster.Kind{ID: "card", HP: 999, Size: d.maybe(3, pick(d, 2, 3, 8)), Movement: pick(d, monster.Walk, monster.Walk, monster.Fly, monster.Jump), Tactics: []monster.Tactic{d.tactic()}},
		monster.Kind{ID: "other", HP: 9, Size: d.maybe(4, pick(d, 2, 8))}))
	near := floor[d.IntN(len(floor)/2)]
	for i := range 16 {
		kind, goal := "other", floor[d.IntN(len(floor)/2)]
		if i == 0 {
			kind = "card"
		}
		p := Must(monster.NewPlanner(w))
		room, _ := p.SpawnPositionsFor(kind, pick(d, near, floor[d.IntN(len(floor)/2)]))
		switch id := string(rune('a' + i)); {
		case len(room) == 0 && i == 0:
			return d.game(floors)
		case len(room) == 0:
		case i <= 10:
			w.Monsters = append(w.Monsters, &monster.Monster{ID: id, Kind: kind, HP: 999, Position: room[0], Goal: &goal, Inactive: i > 0})
		default:
			w.Heroes = append(w.Heroes, &monster.Hero{ID: id, HP: 9, MaxHP: 9, Position: room[0]})
		}
	}
	return Must(villain.NewGame(w, villain.Config{}))
}

// BenchmarkRandomCards plays one turn each of as many cards as -benchtime says, such as 2000x. It
// reports the slowest, and with -v logs each that takes over a second.
func BenchmarkRandomCards(b *testing.B) {
	floors := [][]square{openFloor(256), wideMaze(rng.New(1)), cave(rng.New(1), 256), openFloor(64)}
	for _, floor := range floors {
		shuffle(rng.New(1), floor)
	}
	var slowest, total time.Duration
	cards, slow := 0, 0
	for ; b.Loop(); cards++ {
		g := cardDealer{rng.New(uint64(cards))}.game(floors)
		start := time.Now()
		wholeTurn(g)
		took := time.Since(start)
		if slowest, total = max(slowest, took), total+took; took > time.Second {
			slow++
			b.Logf("card %d takes %v: %s", cards, took, JSON(g.World().Bestiary))
		}
	}
	b.ReportMetric(float64(total)/float64(cards), "ns/op")
	b.ReportMetric(slowest.Seconds(), "slowest-s")
	b.ReportMetric(float64(slow), "over-1s")
}
