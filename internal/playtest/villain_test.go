package playtest_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

type (
	steps       = []villain.Step
	dungeonCall = call[villain.Game, steps]
)

var (
	heroIDs = []string{"quinn", "vistra", "haskan", "tarak"}
	kinds   = append(slices.Delete(monster.DefaultBestiary().Kinds(), 1, 3), monster.Kind{ID: "cannibal", AC: 10, HP: 2, Tactics: []monster.Tactic{
		{Within: monster.Squares(3), Targets: monster.TargetMonsters, Move: 2, Attack: &monster.Attack{Bonus: 9, Damage: 1}},
		{Within: monster.Tiles(1), Attack: &monster.Attack{Damage: 2, MissDamage: 1}},
	}})
	bestiary = Must(monster.NewBestiary(kinds...))
)

func randomWorld(dice rng.Source) *monster.World {
	var floor []monster.Position
	width, walls := 3+dice.IntN(6), dice.IntN(30)
	for i := range width * (1 + dice.IntN(5)) {
		if i < 3 || dice.IntN(100) >= walls {
			floor = slices.Insert(floor, dice.IntN(len(floor)+1), monster.Position{X: i%width - 2, Y: i/width - 1})
		}
	}
	w := &monster.World{Dungeon: Must(monster.NewDungeon(floor, monster.DungeonConfig{TileSize: 2 + dice.IntN(3)})), Bestiary: bestiary}
	heroes := 1 + dice.IntN(3)
	for i, p := range floor[:min(len(floor), heroes+dice.IntN(6))] {
		if i < heroes {
			w.Heroes = append(w.Heroes, Must(monster.NewHero(heroIDs[i], p)))
			continue
		}
		kind := pickWith(dice, kinds).ID
		m := Must(bestiary.NewMonster(kind, fmt.Sprint(kind, "-", i), p))
		m.ControllerID = pickWith(dice, []string{"", "", "quinn", "vistra"})
		w.Monsters = append(w.Monsters, m)
	}
	return w
}

func advanceVillains(g *villain.Game, dice rng.Source) (steps, error) {
	if d, paused := g.PendingDecision(); paused {
		return nil, g.Select(d.ID, pickWith(dice, d.Options))
	}
	if g.Phase() != villain.PhaseVillain {
		return nil, g.StartVillainPhase()
	}
	return g.Next(dice)
}

// edit changes a world as a host might, and leaves it valid.
func edit(w *monster.World, dice rng.Source) {
	h := pickWith(dice, w.Heroes)
	free := Must(w.SpawnPositions(pickWith(dice, w.Dungeon.Floor())))
	switch n := dice.IntN(9); {
	case n == 0:
		h.HP = dice.IntN(2) * h.MaxHP
	case n == 1 && len(free) > 0:
		h.Position = free[0]
	case n == 2 && len(w.Heroes) > 1:
		w.Heroes = slices.DeleteFunc(w.Heroes, func(other *monster.Hero) bool { return other == h })
	case n == 3 && len(free) > 0 && w.Hero("tarak") == nil:
		w.Heroes = slices.Insert(w.Heroes, dice.IntN(len(w.Heroes)+1), Must(monster.NewHero("tarak", free[0])))
	case n == 4:
		floor := append(w.Dungeon.Floor(), monster.Position{X: h.Position.X - 1, Y: h.Position.Y - 1})
		floor = slices.DeleteFunc(floor, func(p monster.Position) bool { return len(free) > 0 && p == free[0] })
		w.Dungeon = Must(monster.NewDungeon(floor, w.Dungeon.Config()))
	case len(w.Monsters) == 0:
	case n == 5:
		Must(w, w.Damage(pickWith(dice, w.Monsters).ID, 2))
	case n == 6:
		m := pickWith(dice, w.Monsters)
		m.Inactive = !m.Inactive
	case n == 7 && len(free) > 0:
		pickWith(dice, w.Monsters).Position = free[0]
	default:
		slices.Reverse(w.Monsters)
	}
}

func drawDungeonCall(t *rapid.T, g *villain.Game) dungeonCall {
	seed := rapid.Uint64().Draw(t, "edit")
	p := monster.Position{X: rapid.IntRange(-2, 4).Draw(t, "x"), Y: rapid.IntRange(-1, 2).Draw(t, "y")}
	kind, hero := oneOf(t, "kind", "legion-devil", "kobold", "cannibal", "dragon"), oneOf(t, "hero", "", "quinn", "vistra")
	d, _ := g.PendingDecision()
	id := oneOf(t, "id", d.ID, d.ID, "decision-1")
	simple := func(f func(g *villain.Game) error) dungeonCall {
		return func(g *villain.Game, _ rng.Source) (steps, error) { return nil, f(g) }
	}
	hostEdits := simple(func(g *villain.Game) error {
		edit(g.World(), rng.New(seed))
		return nil
	})
	c := oneOf(t, "call",
		simple(func(g *villain.Game) error { return g.Spawn(kind, p, hero) }),
		(*villain.Game).Run,
		simple((*villain.Game).CancelMonsterDecision),
		simple((*villain.Game).StartExplorationPhase),
		simple((*villain.Game).StartVillainPhase),
		simple(func(g *villain.Game) error { return g.SelectMonsterTarget(id, hero) }),
		simple(func(g *villain.Game) error { return g.SelectMonsterPosition(id, p) }),
		func(g *villain.Game, dice rng.Source) (steps, error) { return g.RunWith(dice, villain.FirstOption) })
	inABrokenWorld := func(g *villain.Game, dice rng.Source) (steps, error) {
		h := g.World().Heroes[0]
		defer func(was monster.Position) { h.Position = was }(h.Position)
		h.Position.X = 500
		told, err := c(g, dice)
		holds(t, err != nil, "a call was accepted while %s stood in a wall", h.ID)
		return told, err
	}
	return oneOf(t, "how", c, hostEdits, c, hostEdits, inABrokenWorld)
}

// A history is what the invariants of a dungeon game need to remember.
type history struct {
	figures, decisions, activated map[string]bool
	last                          villain.Step
}

func (h *history) check(t *rapid.T, before, g *villain.Game, told steps) {
	for _, m := range before.World().Monsters {
		h.figures[m.ID] = true
	}
	for _, s := range told {
		h.checkStep(t, s)
	}
	checkFigures(t, g.World())

	d, paused := g.PendingDecision()
	if was, _ := before.PendingDecision(); paused && d.ID != was.ID {
		holds(t, !h.decisions[d.ID], "%s is raised again", d.ID)
		holds(t, len(d.Options) >= 2 && g.World().Hero(d.ControllerID) != nil, "the decision is %+v", d)
		h.decisions[d.ID] = true
		for _, option := range d.Options {
			trial := g.Clone()
			OK(t, trial.Select(d.ID, option))
			Must(trial.Next(rng.New(1)))
			next, _ := trial.PendingDecision()
			holds(t, next.MonsterID != d.MonsterID || next.Type != d.Type, "%+v is asked again", d)
		}
	}
}

func (h *history) checkStep(t *rapid.T, s villain.Step) {
	switch s.Type {
	case villain.MonsterActivation:
		holds(t, !h.activated[s.MonsterID], "%s acts twice", s.MonsterID)
		h.activated[s.MonsterID] = true
	case villain.MonsterMove:
		holds(t, h.last.MonsterID == s.MonsterID && h.last.Type == villain.MonsterActivation, "%v follows %v", s, h.last)
	case villain.MonsterAttack:
		holds(t, h.last.MonsterID == s.MonsterID && h.activated[s.MonsterID], "%v follows %v", s, h.last)
	case villain.MonsterSpawn:
		holds(t, !h.figures[s.MonsterID], "the ID %s is used again", s.MonsterID)
		h.figures[s.MonsterID] = true
	case villain.PhaseComplete:
		clear(h.activated)
	}
	h.last = s
}

func checkFigures(t T, w *monster.World) {
	taken := map[monster.Position]bool{}
	stand := func(id string, p monster.Position, inRange bool) {
		holds(t, w.Dungeon.IsFloor(p) && !taken[p], "%s is on %v", id, p)
		holds(t, inRange, "the HP of %s is out of range", id)
		taken[p] = true
	}
	for _, h := range w.Heroes {
		stand(h.ID, h.Position, h.HP >= 0 && h.HP <= h.MaxHP)
	}
	for _, m := range w.Monsters {
		stand(m.ID, m.Position, m.HP > 0 && m.HP <= 2)
	}
}

// A dungeon game has no end, so it counts as over when a villain phase is.
func dungeonGames(w *monster.World, cfg villain.Config) subject[villain.Game, steps] {
	h := history{figures: map[string]bool{}, decisions: map[string]bool{}, activated: map[string]bool{}}
	return subject[villain.Game, steps]{
		start:    func() *villain.Game { return Must(villain.NewGame(w, cfg)) },
		clone:    (*villain.Game).Clone,
		advance:  advanceVillains,
		isOver:   func(_ *villain.Game, told steps) bool { return len(told) == 1 && told[0].Type == villain.PhaseComplete },
		drawCall: drawDungeonCall,
		check:    h.check,
		sentinels: []error{
			villain.ErrWrongPhase, villain.ErrPaused, villain.ErrStaleDecision, monster.ErrInvalidChoice,
			monster.ErrInvalidWorld, monster.ErrUnknownKind, monster.ErrUnknownFigure, monster.ErrNoPath,
		},
	}
}

func TestDungeonGames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := randomWorld(rng.New(rapid.Uint64().Draw(t, "world")))
		dungeonGames(w, villain.Config{ActivateSameKind: rapid.Bool().Draw(t, "sameKind")}).play(t)
	})
}
