package villain_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

func TestSpawnsTakeFreeFloorOnly(t *testing.T) {
	for _, c := range []struct{ text, kind, want string }{
		{"..Q", "kobold", "kobold-1 on (0,0)"},
		{"Q.\n#", "kobold", "kobold-1 on (1,0)"},
		{"QK.", "snake", "snake-1 on (2,0)"},
		{"QK#.", "kobold", "no Kobold"},
		{"Q.\n.#", "kobold", "? choose-spawn-position [(1,0) (0,1)]"},
		{".Q.#.", "legion-devil", "legion-devil-1 on (0,0); legion-devil-2 on (2,0); no Legion Devil"},
	} {
		g := game(c.text)
		OK(t, g.Spawn(c.kind, at(0, 0), ""))
		Equal(t, run(t, g), c.want)
		Equal(t, status(g), "1 quinn hero")
	}
}

func TestAGroupGathersRoundItsFirstFigure(t *testing.T) {
	g := game("V..Q......")
	OK(t, g.StartExplorationPhase())
	OK(t, g.Spawn("legion-devil", at(3, 0), "vistra"))
	OK(t, g.Spawn("cave-bear", at(9, 0), ""))
	Equal(t, run(t, g), "? choose-spawn-position [(2,0) (4,0)]")
	NoDiff(t, cmp.Diff(monster.Decision{
		ID: "decision-1", Type: monster.ChooseSpawnPosition, Context: monster.ContextSpawn, MonsterID: "legion-devil-1",
		ControllerID: "vistra", Options: []monster.Choice{{Position: at(2, 0)}, {Position: at(4, 0)}},
	}, pending(g)))
	Refused(t, g.StartVillainPhase(), villain.ErrPaused)
	place(t, g, 4, 0)
	Equal(t, brief(Must(g.Next(nil))), "legion-devil-1 on (4,0)")
	Equal(t, run(t, g), "legion-devil-2 on (5,0) ? choose-spawn-position [(2,0) (6,0)]")
	OK(t, g.CancelMonsterDecision())
	Equal(t, run(t, g), "? choose-spawn-position [(2,0) (6,0)]")
	place(t, g, 6, 0)
	Equal(t, run(t, g), "legion-devil-3 on (6,0); cave-bear-1 on (9,0)")
	NoDiff(t, cmp.Diff(&monster.Monster{ID: "legion-devil-3", Kind: "legion-devil", HP: 1, Position: at(6, 0), ControllerID: "vistra"}, g.World().Monsters[2]))
}

func TestASpawnInMidPhaseIsPlacedFirstAndActsLast(t *testing.T) {
	g := started("QV#KL...")
	Equal(t, brief(Must(g.Next(nil))), "K")
	OK(t, g.Spawn("snake", at(5, 0), "vistra"))
	OK(t, g.Spawn("snake", at(6, 0), ""))
	OK(t, g.Spawn("kobold", at(7, 0), "quinn"))
	Equal(t, run(t, g), "snake-1 on (5,0); snake-2 on (6,0); kobold-1 on (7,0); L; snake-2; kobold-1; end")
}

func TestASpawnActsWithTheRestOfItsKind(t *testing.T) {
	w := world("QV#K.")
	w.Monster("K").ControllerID = "quinn"
	g := Must(villain.NewGame(w, villain.Config{ActivateSameKind: true}))
	OK(t, g.Spawn("kobold", at(4, 0), "vistra"))
	Equal(t, round(g), "Kkobold-1")
}

func TestAQueuedSpawnWakesItsKind(t *testing.T) {
	type order struct {
		kind, controller string
		x                int
	}
	// S is Vistra's snake. There is room on (2,0), on (4,0) and in the three last squares.
	const text = "Q#.#.#S#V#..."
	for _, c := range []struct {
		spawns        []order
		before, after string // who acts if they are made before, or after, the phase starts
	}{
		{[]order{{"snake", "quinn", 2}}, "S snake-1", "snake-1"},
		{[]order{{"snake", "vistra", 2}, {"snake", "quinn", 4}}, "S snake-1 snake-2", "snake-1 snake-2"},
		{[]order{{"snake", "quinn", 2}, {"snake", "vistra", 4}}, "S snake-1 snake-2", "snake-1 snake-2"},
		{[]order{{"kobold", "", 10}, {"snake", "quinn", 2}, {"snake", "vistra", 4}}, "S kobold-1 snake-1 snake-2", "kobold-1 snake-1 snake-2"},
		{[]order{{"kobold", "", 10}, {"snake", "quinn", 2}, {"snake", "vistra", 8}}, "S kobold-1 snake-1", "kobold-1 snake-1"},
		{[]order{{"snake", "quinn", 8}, {"snake", "quinn", 2}}, "S snake-1", "snake-1"},
		{[]order{{"snake", "quinn", 2}, {"snake", "quinn", 8}}, "S snake-1", "snake-1"},
		{[]order{{"snake", "", 2}}, "snake-1", "snake-1"},
		{[]order{{"snake", "vistra", 2}}, "", ""},
		{[]order{{"kobold", "quinn", 2}, {"snake", "vistra", 4}}, "kobold-1", "kobold-1"},
		{[]order{{"snake", "quinn", 8}}, "", ""}, // no room
	} {
		acted := func(calls string, play func(*villain.Game, rng.Source) ([]villain.Step, error)) string {
			w := world(text)
			w.Monster("S").ControllerID = "vistra"
			g := Must(villain.NewGame(w, villain.Config{ActivateSameKind: true}))
			for _, call := range strings.Fields(calls) {
				switch call {
				case "spawn":
					for _, s := range c.spawns {
						OK(t, g.Spawn(s.kind, at(s.x, 0), s.controller))
					}
				case "run":
					run(t, g)
				case "start":
					OK(t, g.StartVillainPhase())
				}
			}
			return whoActs(g, play)
		}
		for _, play := range []func(*villain.Game, rng.Source) ([]villain.Step, error){(*villain.Game).Run, (*villain.Game).Next} {
			Equal(t, acted("spawn run start", play), c.before)
			Equal(t, acted("spawn start", play), c.before)
			Equal(t, acted("start spawn", play), c.after)
		}
	}
}

// whoActs finishes a villain phase, with a save and load before each call.
func whoActs(g *villain.Game, play func(*villain.Game, rng.Source) ([]villain.Step, error)) string {
	var ids []string
	for g.Phase() == villain.PhaseVillain {
		g = Reload(g)
		for _, s := range Must(play(g, misses)) {
			if s.Type == villain.MonsterActivation {
				ids = append(ids, s.MonsterID)
			}
		}
	}
	return strings.Join(ids, " ")
}

func TestASpawnThatHasLostItsRoomWakesNoLaterOne(t *testing.T) {
	g := Must(villain.NewGame(world("Q#.#.#V"), villain.Config{ActivateSameKind: true}))
	OK(t, g.StartVillainPhase())
	OK(t, g.Spawn("kobold", at(2, 0), "vistra"))
	OK(t, g.Spawn("snake", at(4, 0), "vistra"))
	OK(t, g.Spawn("snake", at(4, 0), "quinn"))
	Equal(t, whoActs(g, (*villain.Game).Next), "")
	Equal(t, whoActs(g, (*villain.Game).Run), "")
}

func TestAnActivatedMonsterFinishesBeforeASpawn(t *testing.T) {
	g := started("QKV#L.")
	run(t, g)
	pick(t, g, "quinn")
	OK(t, g.Spawn("snake", at(5, 0), ""))
	Equal(t, run(t, g), "quinn+5=8; snake-1 on (5,0); L; snake-1; end")
}

func TestAnIDIsNeverUsedTwice(t *testing.T) {
	w := world("QK..")
	w.Monsters[0].ID = "kobold-1"
	g := Must(villain.NewGame(w, villain.Config{}))
	spawnAndKill := func(want string) {
		t.Helper()
		OK(t, g.Spawn("kobold", at(3, 0), ""))
		Equal(t, run(t, g), want+" on (3,0)")
		OK(t, g.World().Damage(want, 1))
	}
	OK(t, g.World().Damage("kobold-1", 1))
	spawnAndKill("kobold-2")
	g = Reload(g)
	spawnAndKill("kobold-3")

	g.World().Heroes[0].ID = "kobold-7"
	run(t, g)
	g.World().Heroes[0].ID = "kobold-2"
	spawnAndKill("kobold-8")

	g.World().Heroes[0].ID = "kobold-1000000000000000"
	g.World().Monsters = []*monster.Monster{{ID: "kobold-1000000000000001", Kind: "kobold", HP: 1, Position: at(1, 0)}}
	spawnAndKill("kobold-1000000000000002")
}

func TestASaveDoesNotGrowWithTheIDsSeen(t *testing.T) {
	g := game("QK")
	size := len(JSON(g))
	for i := range 100 {
		g.World().Monsters[0].ID = fmt.Sprintf("guard%d-1", i)
		run(t, g)
	}
	g.World().Monsters[0].ID = "K"
	Equal(t, len(JSON(g)), size)
}

func TestClonesQueueTheirOwnSpawns(t *testing.T) {
	g := game("QV#K...")
	g.World().Monster("K").ControllerID = "vistra" // leaves room in the queue
	OK(t, g.StartVillainPhase())
	clone := g.Clone()
	OK(t, g.Spawn("snake", at(5, 0), ""))
	OK(t, clone.Spawn("cultist", at(5, 0), ""))
	Must(g.Next(misses))
	Must(clone.Next(misses))
	Equal(t, brief(Must(g.Run(misses))), "snake-1; end")
}

func TestARefusedCallSeesNoIDs(t *testing.T) {
	g := started("QK")
	before, w := JSON(g), g.World()
	w.Monsters = append(w.Monsters, &monster.Monster{ID: "kobold-9", Kind: "kobold", HP: 1, Position: at(9, 9)})
	Refused(t, Err(g.Run(misses)), monster.ErrInvalidWorld, "kobold-9")
	w.Monsters = w.Monsters[:1]
	Equal(t, JSON(g), before)
}

func TestTheLargestSpawnCanBeSaved(t *testing.T) {
	g := game("Q.")
	g.World().Bestiary = Must(monster.NewBestiary(monster.Kind{ID: "rat", HP: 1, Count: monster.MaxCount}))
	OK(t, g.Spawn("rat", at(1, 0), ""))
	Equal(t, len(Must(Reload(g).Run(misses))), monster.MaxCount)
}

func TestBadSpawnsAreRefused(t *testing.T) {
	g := game("QK#.")
	before := JSON(g)
	Refused(t, g.Spawn("dragon", at(3, 0), ""), monster.ErrUnknownKind, "dragon")
	Refused(t, g.Spawn("kobold", at(3, 0), "K"), monster.ErrUnknownFigure, `"K"`)
	Refused(t, g.Spawn("kobold", at(2, 0), ""), monster.ErrNoPath, "(2,0)")
	Equal(t, JSON(g), before)

	for range villain.MaxQueued {
		OK(t, g.Spawn("kobold", at(3, 0), ""))
	}
	Refused(t, g.Spawn("kobold", at(3, 0), ""), monster.ErrTooLarge, "100000")
	OK(t, g.UnmarshalJSON([]byte(JSON(g))))
	const spawn = `{"kind":"kobold","near":{"x":3,"y":0},"figuresLeft":1},`
	Refused(t, g.UnmarshalJSON([]byte(Replace(JSON(g), spawn, spawn+spawn))), monster.ErrTooLarge, "100001")
}

func TestASpawnThatTheHostHasSpoiltFails(t *testing.T) {
	for want, edit := range map[string]func(*monster.World){
		"no Snake": func(w *monster.World) { w.Dungeon = world("..").Dungeon },
		"no snake": func(w *monster.World) { w.Bestiary = Must(monster.NewBestiary()) },
	} {
		g := game("Q..")
		OK(t, g.Spawn("snake", at(2, 0), ""))
		edit(g.World())
		Equal(t, run(t, g), want)
	}
}

func TestASpawnFailsInAFullWorld(t *testing.T) {
	g := game("Q" + strings.Repeat(".", monster.MaxFigures))
	w := g.World()
	for x := 3; x <= monster.MaxFigures; x++ {
		w.Monsters = append(w.Monsters, &monster.Monster{ID: fmt.Sprint(x), Kind: "snake", HP: 1, Position: at(x, 0)})
	}
	OK(t, g.Spawn("kobold", at(1, 0), ""))
	OK(t, g.Spawn("kobold", at(2, 0), ""))
	Equal(t, run(t, g), "kobold-1 on (1,0); no Kobold")
}

func TestASpawnWithNoRoomLeavesItsKindAwake(t *testing.T) {
	w := world("Q#K#L#V")
	w.Monster("K").ControllerID, w.Monster("L").ControllerID = "quinn", "vistra"
	g := Must(villain.NewGame(w, villain.Config{ActivateSameKind: true}))
	OK(t, g.Spawn("kobold", at(0, 0), "quinn"))
	Equal(t, round(g), "KL")
}

func TestASpawnDoesNotTakeTheTurnOfAMonsterThatHasGone(t *testing.T) {
	w := world("Q#K#L")
	w.Monsters[0].ID, w.Monsters[1].ID = "kobold-1000000000000000", "kobold-1000000000000001" // too high to be noted
	g := holding("", w)
	g.World().Monsters = nil
	OK(t, g.Spawn("kobold", at(2, 0), ""))
	Equal(t, run(t, g), "kobold-1000000000000002 on (2,0); kobold-1000000000000002; end")
}
