package bench_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// A dealer draws cards from every key, with numbers from its lists.
type dealer struct {
	*rng.Rand
	lengths, shapeLengths, widths, sizes, extras []int
}

// anyCards deals numbers of every size up to the limits.
func anyCards(seed int) dealer {
	return dealer{
		Rand: rng.New(uint64(seed)), lengths: []int{1, 3, 6, 12, 30, 99, 999, monster.MaxSteps},
		shapeLengths: []int{1, 4, 18, 99, monster.MaxShapeLength}, widths: []int{2, 5, 9, 16, 64},
		sizes: []int{1, 1, 1, 1, 1, 1, 2, 3, monster.MaxSize}, extras: []int{1, 3, 999},
	}
}

// bossCards deals the largest numbers that a game is likely to use.
func bossCards(seed int) dealer {
	lengths := []int{1, 2, 3, 4, 6, 8, 10, 12}
	return dealer{rng.New(uint64(seed)), lengths, lengths, []int{2, 3, 4, 6, 12}, []int{1, 2, 3, 4}, []int{1, 2, 3}}
}

func pick[V any](d dealer, all ...V) V { return all[d.IntN(len(all))] }

func (d dealer) oneIn(n int) bool { return d.IntN(n) == 0 }

// maybe returns one of some numbers once in n times, and otherwise 0.
func (d dealer) maybe(n int, numbers []int) int {
	if d.oneIn(n) {
		return pick(d, numbers...)
	}
	return 0
}

func (d dealer) length() int { return pick(d, d.lengths...) }

func (d dealer) shape() (rows []string) {
	if d.oneIn(2) {
		return []string{fmt.Sprint(pick(d, "line ", "cone ", "burst "), pick(d, d.shapeLengths...))}
	}
	width := pick(d, d.widths...)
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

func (d dealer) tactic() monster.Tactic {
	t := monster.Tactic{
		Targets: pick[monster.Targets](d, "", "", "foes", "monsters", "allies"), Sight: d.oneIn(2), Move: d.length(),
		Within: pick(d, monster.Range{}, monster.Range{}, monster.Squares(d.length()), monster.Tiles(d.length())),
	}
	switch d.IntN(16) {
	case 0:
		t.Flee = d.length()
		return t
	case 1:
		return monster.Tactic{Targets: monster.TargetGoal, Move: t.Move, Flank: t.Sight}
	case 2:
		t.Opens, t.Flank = true, d.oneIn(3)
		return t
	case 3:
		t.Move, t.MoveTiles = 0, d.length()
	case 4, 5:
		t.Move, t.Within, t.Area = 0, monster.Squares(d.length()), d.oneIn(3)
	default:
		t.Flank, t.Keep = d.oneIn(3), d.maybe(3, d.lengths)
	}
	if d.oneIn(6) {
		t.Aid = &monster.Aid{Heal: Must(rng.ParseFormula("2"))}
	} else {
		t.Attack = &monster.Attack{Bonus: 5, Damage: 1, Push: d.maybe(4, d.lengths[:6])}
	}
	if d.oneIn(8) {
		t.Summon = "other"
	}
	if !t.Area {
		t.Reach, t.ExtraTargets = d.maybe(2, d.lengths), d.maybe(3, d.extras)
		if d.oneIn(2) {
			t.Prefer = []monster.Preference{pick[monster.Preference](d, "closest", "farthest", "easiest", "weakest")}
		}
		if d.oneIn(2) {
			t.Shape = d.shape()
		}
	}
	if t.Area || t.Shape != nil {
		t.FriendlyFire, t.Lay = d.oneIn(2), pick(d, "", "", "", "~", "^")
	}
	return t
}

// bestiary returns one whose kind "card" has a random tactic of up to three parts.
func (d dealer) bestiary() *monster.Bestiary {
	t := d.tactic()
	for range pick(d, 0, 0, 1, 2) {
		part := d.tactic()
		if d.oneIn(2) { // one that the first part looks ahead to
			part = monster.Tactic{Within: monster.Squares(d.length()), Sight: d.oneIn(2), Attack: spear}
		}
		t.Then = append(t.Then, part)
	}
	return Must(monster.NewBestiary(
		monster.Kind{ID: "card", HP: 999, Size: pick(d, d.sizes...), Movement: pick(d, monster.Walk, monster.Walk, monster.Fly, monster.Jump), Tactics: []monster.Tactic{t}},
		monster.Kind{ID: "other", HP: 9, Size: pick(d, d.sizes...)}))
}

// game returns one with figures of some kinds, where "" is a hero. Only the first few monsters act.
// They stand in the first half of a shuffled floor.
func (d dealer) game(floor []square, acting int, kinds []string) *villain.Game {
	cfg := wilds
	cfg.Grid, cfg.Sight = pick(d, monster.GridSquare, monster.GridSquare, monster.GridOddR), pick(d, monster.SightCenters, monster.SightCenters, monster.SightAnyPoint)
	cfg.Terrain = map[string]monster.Terrain{"+": {Wall: true, Becomes: "."}}
	for _, symbol := range []string{"~", "^", "%", "&"} {
		cfg.Terrain[symbol] = wilds.Terrain[symbol]
	}
	w := &monster.World{Dungeon: Must(monster.NewDungeon(floor, cfg)), Bestiary: d.bestiary()}
	if d.oneIn(3) {
		w.Dungeon = scatter(w.Dungeon, floor)
	}
	var reactions []monster.Tactic // that make the card wary
	if d.oneIn(4) {
		reactions = []monster.Tactic{{On: monster.OnLeave, Attack: spear}}
	}
	near := pick(d, floor[:len(floor)/2]...)
	for i, kind := range kinds {
		goal, id := pick(d, floor[:len(floor)/2]...), string(rune('a'+i))
		p := Must(monster.NewPlanner(w))
		at := pick(d, near, pick(d, floor[:len(floor)/2]...))
		room, _ := p.SpawnPositions(at)
		if kind != "" {
			room, _ = p.SpawnPositionsFor(kind, at)
		}
		switch {
		case len(room) == 0 && i < acting:
			return d.game(floor, acting, kinds)
		case len(room) == 0:
		case kind == "":
			w.Heroes = append(w.Heroes, &monster.Hero{ID: id, HP: 30, MaxHP: 40, AC: 15, Position: room[0], Reactions: reactions})
		default:
			w.Monsters = append(w.Monsters, &monster.Monster{ID: id, Kind: kind, HP: 5, Position: room[0], Goal: &goal, Inactive: i >= acting})
		}
	}
	return Must(villain.NewGame(w, villain.Config{}))
}

func shuffled(floor []square) []square {
	shuffle(rng.New(1), floor)
	return floor
}

// anyGames deals games in which one monster acts, among ten others and five heroes, on up to 256×256.
func anyGames() func(seed int) *villain.Game {
	floors := [][]square{shuffled(openFloor(256)), shuffled(wideMaze(rng.New(1))), shuffled(cave(rng.New(1), 256)), shuffled(openFloor(64))}
	return func(seed int) *villain.Game {
		d := anyCards(seed)
		return d.game(pick(d, floors...), 1, strings.Split("card"+strings.Repeat(",other", 10)+",,,,,", ","))
	}
}

const bosses = 6

// bossGame deals a game of six bosses with the same card against four heroes, on 24×24.
func bossGame(seed int) *villain.Game {
	return bossCards(seed).game(shuffled(openFloor(24)), bosses, strings.Split(strings.Repeat("card,", bosses)+",,,", ","))
}

// attackerGame is bossGame for cards that only move and attack, with some dice or else for 1 damage.
func attackerGame(dice string) func(seed int) *villain.Game {
	attack := spear
	if dice != "" {
		attack = &monster.Attack{Bonus: 5, Dice: Must(rng.ParseFormula(dice))}
	}
	return func(seed int) *villain.Game {
		d := bossCards(seed)
		parts := make([]monster.Tactic, 1+d.IntN(3))
		for i := range parts {
			t := &parts[i]
			*t = monster.Tactic{Move: d.length(), Reach: d.maybe(2, d.lengths), Keep: d.maybe(3, d.lengths), ExtraTargets: d.maybe(2, d.extras), Attack: attack}
			t.Sight, t.Flank = d.oneIn(3), d.oneIn(5)
			if !d.oneIn(4) {
				t.Shape, t.FriendlyFire = d.shape(), d.oneIn(2)
			}
		}
		parts[0].Then = parts[1:]
		floor := shuffled(openFloor(24))[pick(d, 0, 20):]
		w := &monster.World{
			Dungeon:  Must(monster.NewDungeon(floor, monster.DungeonConfig{})),
			Bestiary: Must(monster.NewBestiary(monster.Kind{ID: "card", AC: 14, HP: 60, Size: pick(d, d.sizes...), Tactics: parts[:1]})),
		}
		for i := range bosses {
			room := Must(Must(monster.NewPlanner(w)).SpawnPositionsFor("card", pick(d, floor...)))
			w.Monsters = append(w.Monsters, Must(w.Bestiary.NewMonster("card", fmt.Sprint("boss", i), room[0])))
		}
		for i := range 4 {
			room := Must(w.SpawnPositions(pick(d, floor...)))
			w.Heroes = append(w.Heroes, &monster.Hero{ID: fmt.Sprint("hero", i), HP: 30, MaxHP: 30, AC: 15, Position: room[0]})
		}
		return Must(villain.NewGame(w, villain.Config{}))
	}
}

// eachCard times some work on as many games as -benchtime says, such as 2000x. The work takes some
// turns. It reports the mean, the 99th percentile and the worst, and with -v logs the worst card.
func eachCard(b *testing.B, deal func(seed int) *villain.Game, turns int, work func(*villain.Game)) {
	var times []float64
	total, worst := 0.0, 0
	for seed := 0; b.Loop(); seed++ {
		g := deal(seed)
		start := time.Now()
		work(g)
		times = append(times, float64(time.Since(start))/float64(turns))
		if total += times[seed]; times[seed] > times[worst] {
			worst = seed
		}
	}
	b.Logf("the worst is card %d: %s", worst, JSON(deal(worst).World().Bestiary))
	slices.Sort(times)
	b.ReportMetric(total/float64(len(times)), "ns/op")
	quick, _ := slices.BinarySearch(times, float64(time.Second/10))
	b.ReportMetric(float64(100*quick)/float64(len(times)), "%-in-0.1s")
	b.ReportMetric(times[len(times)*99/100]/1e6, "p99-ms")
	b.ReportMetric(times[len(times)-1]/1e6, "worst-ms")
}

func BenchmarkRandomCards(b *testing.B) { eachCard(b, anyGames(), 1, wholeTurn) }

func BenchmarkBosses(b *testing.B) {
	b.Run("turn", func(b *testing.B) { eachCard(b, bossGame, bosses, wholeTurn) })
	danger := func(g *villain.Game) { Must(g.Danger(g.World().Heroes[0].ID, 5)) }
	b.Run("danger", func(b *testing.B) { eachCard(b, bossGame, 1, danger) })
	b.Run("danger-of-attackers", func(b *testing.B) { eachCard(b, attackerGame(""), 1, danger) })
	b.Run("danger-of-attackers-with-dice", func(b *testing.B) { eachCard(b, attackerGame("2d6"), 1, danger) })
}
