package monster_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// safest returns the cost of the safest route to each square within some moves. It finds
// the least damage of the paths of each length in turn.
func (m mover) safest(start, moves int) []cost {
	best, byMoves := slices.Repeat([]cost{noRoute}, len(m.floor)), make([][]cost, moves+1)
	for i := range byMoves {
		byMoves[i] = slices.Clone(best)
	}
	byMoves[0][start] = cost{}
	for _, costs := range byMoves {
		for square, spent := range costs {
			if c := spent.plus(m.land(start, square)); m.better(c, best[square]) {
				best[square] = c
			}
			for _, next := range m.next[square] {
				if c := spent.plus(m.enter(square, next)); c.Moves <= moves && m.better(c, byMoves[c.Moves][next]) {
					byMoves[c.Moves][next] = c
				}
			}
		}
	}
	return best
}

func TestSafestPathIsTheBestOfAllPaths(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		dungeon := oneOf(d, d.dungeon, d.dungeon, d.cave, d.maze)(oneOf(d, 10, 24))
		for _, hazard := range []string{"^", "!"} {
			rarity := oneOf(d, 2, 4, 12)
			dungeon = Must(dungeon.WithTerrain(hazard, keep(dungeon.Floor(), func(position) bool { return d.oneIn(rarity) })...))
		}
		w := d.world(dungeon, d.bestiary(1), 2+d.IntN(6))
		o := newObviousMap(dungeon).with(w)
		for range 3 {
			f, moves := oneOf(d, o.figures...), d.IntN(oneOf(d, 10, 50))
			m := o.roundFigures(f)
			for square, want := range m.safest(f.square, moves) {
				to := o.floor[square]
				path, err := w.SafestPath(f.id, to, moves)
				switch {
				case square == f.square:
					Equal(t, JSON(Must(path, err)), "[]")
				case want == noRoute || o.taken[square]:
					Refused(t, err, monster.ErrNoPath, to.String())
				default:
					Equal(t, fmt.Sprint(m.follow(f.square, Must(path, err))), fmt.Sprint(square, want))
					if quickest := Must(w.Path(f.id, to)); dungeon.PathDamage(f.movement, quickest) == want.Damage {
						Equal(t, fmt.Sprint(path), fmt.Sprint(quickest))
					}
				}
			}
		}
	})
}

func TestSafestPathSpendsMovesToSaveDamage(t *testing.T) {
	w := worldWith(monster.DungeonConfig{Terrain: map[string]monster.Terrain{"^": {Damage: 3}}}, "Q^./.^./...", monster.Kind{})
	for moves, want := range map[int]string{2: "2 3", 3: "2 3", 4: "4 0", monster.MaxSteps: "4 0"} {
		path := Must(w.SafestPath("quinn", at(2, 0), moves))
		Equal(t, fmt.Sprint(len(path), w.Dungeon.PathDamage(monster.Walk, path)), want)
	}
}

func TestSafestPathNamesWhatIsWrong(t *testing.T) {
	w := worldWith(monster.DungeonConfig{Terrain: legend}, "%..QK.#.", monster.Kind{})
	for detail, err := range map[string]error{
		"(6,0) is a wall":                      Err(w.SafestPath("quinn", at(6, 0), 9)),
		"K is on (4,0)":                        Err(w.SafestPath("quinn", at(4, 0), 9)),
		"cannot stop on the obstacle at (0,0)": Err(w.SafestPath("quinn", at(0, 0), 9)),
		"takes quinn to (5,0)":                 Err(w.SafestPath("quinn", at(5, 0), 9)),
		"in 1 moves or fewer":                  Err(w.SafestPath("quinn", at(1, 0), 1)),
		"a length of -1":                       Err(w.SafestPath("quinn", at(1, 0), -1)),
	} {
		Refused(t, err, monster.ErrNoPath, detail)
	}
	Refused(t, Err(w.SafestPath("quinn", at(1, 0), monster.MaxSteps+1)), monster.ErrTooLarge, "4194305")
	Refused(t, Err(w.SafestPath("nobody", at(1, 0), 9)), monster.ErrUnknownFigure, `"nobody"`)
	Refused(t, Err((*monster.World)(nil).SafestPath("quinn", at(1, 0), 9)), monster.ErrInvalidWorld)
}

func TestAShortSafestPathStaysNearOnALargeMap(t *testing.T) {
	// The one way round the traps is at the far edge.
	traps := keep(box(at(0, 0), 200), func(p position) bool { return p.X == 0 && p.Y < 200 })
	w := &monster.World{
		Dungeon: Must(Must(monster.NewDungeon(box(at(0, 0), 200), monster.DungeonConfig{Terrain: legend})).WithTerrain("^", traps...)),
		Heroes:  []*monster.Hero{Must(monster.NewHero("quinn", at(-2, 0)))},
	}
	if bytes := BytesAllocated(func() { Equal(t, len(Must(w.SafestPath("quinn", at(2, 0), 8))), 4) }); bytes > 64<<10 {
		t.Errorf("a walk of 8 moves allocated %d bytes", bytes)
	}
	Equal(t, len(Must(w.SafestPath("quinn", at(2, 0), 400))), 400)
}
