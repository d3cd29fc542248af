package board_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

// advance makes one call of a game played at random, and tells what came of it.
func advance(g *board.Game, dice rng.Source) string {
	switch e := engine(g); {
	case g.Phase() == board.PhaseRolling:
		Must(g.RollDice(dice))
	case g.Phase() == board.PhaseSelectingDirection:
		open := g.Directions()
		Must(g.ExecuteMove(open[dice.IntN(len(open))]))
	case e.CombatOver():
		Must(g, g.ResolveCombat(e.Result()))
	case e.IsPlayerTurn():
		return JSON(Must(e.ExecutePlayerAttack(dice, combat.Bridge)))
	default:
		return JSON(Must(e.ExecuteEnemyAttack(dice)))
	}
	return status(g)
}

func isOver(g *board.Game) bool { return g.Phase() == board.PhaseWon || g.Phase() == board.PhaseLost }

// playOn returns the rest of a game, or its next 300 calls.
func playOn(g *board.Game, dice rng.Source) string {
	var log strings.Builder
	for n := 0; n < 300 && !isOver(g); n++ {
		log.WriteString(advance(g, dice) + "\n")
	}
	return log.String()
}

type session struct {
	Dice rng.Rand   `json:"dice"`
	Game board.Game `json:"game"`
}

// The golden files are a promise to every saved game. They are never rewritten.
func TestGoldenSave(t *testing.T) {
	for _, name := range []string{"testdata/save-v1", "testdata/save-v2"} {
		saved := File(name + ".json")
		s := Load[session](saved)
		s = Reload(s)
		NoDiff(t, cmp.Diff(File(name+".txt"), playOn(&s.Game, &s.Dice)))
	}
}

func TestEveryRuleIsSavedInTheNewestVersion(t *testing.T) {
	guard := picket("guard", 3, combat.West, 1)
	refitted := guard
	refitted.Ship = combat.NewEnemyShip(combat.Component{Name: "bridge", MaxHP: 1, Role: combat.Bridge})
	game := func(cfg board.Config, e board.Enemy, play ...func(*board.Game) error) *board.Game {
		g := Must(board.NewGame(lane("S....T", e), cfg))
		for _, call := range play {
			OK(t, call(g))
		}
		return g
	}
	set := func(e board.Enemy) func(*board.Game) error { return func(g *board.Game) error { return g.SetEnemy(e) } }
	attack := func(a combat.Advantage) func(*board.Game) error {
		return func(g *board.Game) error { return g.StartCombat("guard", a, nil, 0) }
	}
	die := func(g *board.Game) error { return g.ResolveCombat(combat.PlayerDestroyed) }
	blocker, moved := picket("guard", 1, combat.West, 1), picket("guard", 4, combat.West, 1)

	for _, g := range []*board.Game{
		game(board.Config{}, guard),
		game(board.Config{LineOfFire: true}, guard),
		game(board.Config{Advance: true}, guard),
		game(board.Config{Rules: combat.Rules{Vulnerable: true}}, guard),
		game(board.Config{PlayerShip: refitted.Ship}, guard),
		game(board.Config{}, refitted),
		game(board.Config{}, guard, set(refitted)),
		game(board.Config{}, guard, set(moved)),
		game(board.Config{}, guard, set(picket("second", 4, 0, 0))),
		game(board.Config{}, guard, attack(combat.Advantage{RollBonus: 1})),
		game(board.Config{}, guard, set(blocker), set(guard)),                      // trapped, with an open step
		game(board.Config{}, guard, attack(combat.Advantage{}), die, set(blocker)), // destroyed, with none
	} {
		saved := JSON(g)
		Equal(t, JSON(Reload(g)), saved)
		Equal(t, JSON(Reload(g).Board()), JSON(g.Board()))
		Mentions(t, saved, `{"version":2,"config"`)
	}
}

func TestBadSavesOfVersion2AreRefused(t *testing.T) {
	g := Must(board.NewGame(lane("S....T", picket("guard", 4, combat.West, 1)), harsh))
	OK(t, g.SetEnemy(picket("guard", 3, combat.West, 1)))
	resting := JSON(g)
	fly(g, 4, combat.East)
	good := JSON(g)
	const ship = `"playerShip":{"name":"Player","components":[{"name":"Weapons","maxHp":2},{"name":"Engines","maxHp":2},{"name":"Bridge","maxHp":2}]},"enemiesNow"`
	for detail, bad := range map[string]string{
		"not both":               Replace(good, `"enemiesNow"`, `"enemiesLeft":[{"id":"guard"}],"enemiesNow"`),
		"off the board":          Replace(good, `"vertex":"3,0"`, `"vertex":"3,9"`),
		"no move of the roll":    Replace(good, `"roll":4`, `"roll":1`),
		"flies the fight's path": Replace(good, `"path":["1,0","2,0"]`, `"path":["1,0","5,0"]`),
		`path to enemy "guard"`:  Replace(good, `"triggerIndex":1`, `"triggerIndex":0`),
		"under the Advance rule": Replace(good, `,"advance":true`, ``),
		"other ships or rules":   Replace(good, `,"vulnerable":true`, ``),
		"a roll of 4":            Replace(good, ship, Replace(ship, `"Engines","maxHp":2`, `"Engines","maxHp":2,"damage":2`)),
		"ship is destroyed":      Replace(resting, ship, Replace(ship, `"Bridge","maxHp":2`, `"Bridge","maxHp":2,"damage":2`)),
		"another ship":           Replace(resting, ship, Replace(ship, `"Weapons","maxHp":2`, `"Weapons","maxHp":2,"power":9`)),
	} {
		Refused(t, g.UnmarshalJSON([]byte(bad)), board.ErrInvalidSave, detail)
		Equal(t, JSON(g), good)
	}
}

func TestLongListsAreRefusedBeforeTheyAreBuilt(t *testing.T) {
	g := ambush(board.Config{})
	const enemy, component = `{"id":"a","vertex":"0,0","facing":"east"},`, `{"name":"a","maxHp":1},`
	parse := func(data []byte) error { return Err(board.Parse(data)) }
	for _, c := range []struct {
		load              func([]byte) error
		file, list, entry string
		limit             int
	}{
		{parse, File("testdata/level.json"), "enemies", enemy, board.MaxEnemies},
		{parse, File("testdata/level.json"), "components", component, 1000 * combat.MaxComponents},
		{parse, File("testdata/level.json"), "obstacles", `"0,0",`, board.MaxVertices},
		{parse, File("testdata/level.json"), "blackholes", `"0,0",`, board.MaxVertices},
		{g.UnmarshalJSON, Replace(JSON(g), "enemiesNow", "enemiesLeft"), "enemiesLeft", `{"id":"a"},`, board.MaxEnemies},
		{g.UnmarshalJSON, JSON(g), "enemiesNow", enemy, board.MaxEnemies},
	} {
		open := `"` + c.list + `":[`
		data := []byte(Replace(Compact(c.file), open, open+strings.Repeat(c.entry, c.limit+1)))
		var err error
		used := BytesAllocated(func() { err = c.load(data) })
		Refused(t, err, board.ErrTooLarge, c.list)
		if used > 10*uint64(len(data)) {
			t.Errorf("%d bytes of %s took %d", len(data), c.list, used)
		}
	}
}

func TestALevelGivesRolesAndWeapons(t *testing.T) {
	level := Replace(File("testdata/level.json"), `"name": "Weapons"`, `"name": "engines", "role": " weapons", "hitThreshold": 3, "power": 2`)
	e, _ := Must(board.Parse([]byte(level))).Enemy("picket")
	Equal(t, e.Ship.Components[0], combat.Component{Name: "engines", MaxHP: 1, Role: combat.Weapons, HitThreshold: 3, Power: 2})
	for detail, bad := range map[string]string{
		`has Role "guns"`:    Replace(level, " weapons", "guns"),
		"has HitThreshold 7": Replace(level, `"hitThreshold": 3`, `"hitThreshold": 7`),
		"is a second bridge": Replace(level, `" weapons", "hitThreshold": 3, "power": 2`, `"bridge"`),
	} {
		Refused(t, Err(board.Parse([]byte(bad))), board.ErrInvalidLayout, `enemy "picket"`, `"engines"`, detail)
	}
}

func TestALargeGameSavesSmall(t *testing.T) {
	dice := rng.New(1)
	g := start(Must(board.Generate(dice, board.GenerateConfig{Cols: 9, Rows: 8, Difficulty: 10})))
	for !isOver(g) {
		if advance(g, dice); len(JSON(g)) >= 16_000 {
			t.Fatalf("the save takes %d bytes", len(JSON(g)))
		}
	}
}

func TestUndoAndRedoGiveTheSameRolls(t *testing.T) {
	g, dice := ambush(board.Config{}), rng.New(5)
	undo, undoDice := g.Clone(), dice.Clone()
	Equal(t, playOn(g, dice), playOn(undo, undoDice))
	Equal(t, JSON(g), JSON(undo))
}

func TestLoadIntoAGameInUse(t *testing.T) {
	used, fresh := ambush(board.Config{PersistentDamage: true}), start(lane("S#T"))
	trade(used, combat.Engines)
	OK(t, json.Unmarshal([]byte(JSON(fresh)), used))
	Equal(t, JSON(used), JSON(fresh))
	used.Reset()
	Equal(t, JSON(used), JSON(fresh))
}

func TestASaveCannotBeBothTrappedAndRolling(t *testing.T) {
	b := Must(board.Parse([]byte(`{"vertices": ["0,0", "5,0", "6,0"], "start": "0,0", "target": "6,0", "movementPool": 3}`)))
	g := Must(board.NewGame(b, board.Config{}))
	Equal(t, Reload(g).LoseReason(), board.LostTrapped)
	freed := Replace(Replace(JSON(g), `"position":"0,0"`, `"position":"5,0"`), `"phase":"lost"`, `"phase":"rolling"`)
	Refused(t, g.UnmarshalJSON([]byte(freed)), board.ErrInvalidSave, `"trapped"`)
}

func TestBadSavesAreRefused(t *testing.T) {
	g := ambush(board.Config{PersistentDamage: true})
	trade(g, combat.Engines)
	OK(t, g.ResolveCombat(combat.PlayerLose))
	resting := JSON(g)
	fly(g, 3, combat.East)
	good := JSON(g)
	enemies := `"enemiesNow":` + JSON(g.Board().Layout().Enemies)
	old := Replace(good, enemies, `"enemiesLeft":[{"id":"guard","damagedShip":`+JSON(g.Board().Layout().Enemies[0].Ship)+`}]`)
	Equal(t, JSON(Load[board.Game](old)), good)
	const player = `"roll":0,"playerShip":{"name":"Player","components":[`
	for detail, bad := range map[string]string{
		"version 3":                  Replace(good, `"version":2`, `"version":3`),
		"to its default":             Replace(good, `"maxTurns":5`, `"maxTurns":0`),
		"leaves a rule":              Replace(good, `"hitThreshold":4`, `"hitThreshold":0`),
		"which no save does":         Replace(good, `"flee":"crippled"`, `"flee":""`),
		"or the ship to its":         Replace(good, JSON(combat.NewPlayerShip()), `{}`),
		"1000000000":                 Replace(good, `"maxTurns":5`, `"maxTurns":1000000000`),
		"other ships or rules":       Replace(good, `"maxTurns":5`, `"maxTurns":6`),
		"on 3,0, which is blocked":   Replace(good, `"position":"0,0"`, `"position":"3,0"`),
		"on 0,1, which is blocked":   Replace(good, `"position":"0,0"`, `"position":"0,1"`),
		`start a fight in phase "wo`: Replace(good, `"position":"0,0"`, `"position":"5,0"`),
		"pool is 11":                 Replace(good, `"movementPool":6`, `"movementPool":11`),
		"pool is -1":                 Replace(good, `"movementPool":6`, `"movementPool":-1`),
		"roll of 3":                  Replace(good, `"movementPool":6`, `"movementPool":2`),
		"roll of -1":                 Replace(good, `"roll":3`, `"roll":-1`),
		`"ghost" is unknown`:         Replace(old, `"id":"guard"`, `"id":"ghost"`),
		`"guard" is unknown, repeat`: Replace(old, `"enemiesLeft":[`, `"enemiesLeft":[{"id":"guard"},`),
		"than it started with":       Replace(old, `"Engines","maxHp":1`, `"Engines","maxHp":2`),
		`lists "enemiesLeft" or`:     Replace(good, enemies+",", ""),
		"no working Bridge":          Replace(good, `"Bridge","maxHp":1`, `"Bridge","maxHp":1,"damage":1`),
		`unknown enemy: "ghost"`:     Replace(good, `"enemyId":"guard"`, `"enemyId":"ghost"`),
		"index 7":                    Replace(good, `"triggerIndex":1`, `"triggerIndex":7`),
		"than the config allows":     Replace(good, `"persistentDamage":true`, `"persistentDamage":false`),
		"the player has another":     Replace(resting, player, player+`{"name":"Hull","maxHp":9},`),
		`phase "won"`:                Replace(resting, `"phase":"rolling"`, `"phase":"won"`),
		`phase "combat"`:             Replace(resting, `"phase":"rolling"`, `"phase":"combat"`),
		`reason "trapped"`:           Replace(Replace(resting, `"version":2`, `"version":1`), `"phase":"rolling"`, `"phase":"lost","loseReason":"trapped"`),
		"and roll 2":                 Replace(Replace(resting, `"phase":"rolling"`, `"phase":"lost","loseReason":"enemy"`), `"roll":0`, `"roll":2`),
		"ship is destroyed": Replace(resting, `"damage":1},{"name":"Engines","maxHp":2},{"name":"Bridge","maxHp":2}`,
			`"damage":2},{"name":"Engines","maxHp":2,"damage":2},{"name":"Bridge","maxHp":2,"damage":2}`),
	} {
		Refused(t, g.UnmarshalJSON([]byte(bad)), board.ErrInvalidSave, detail)
		Equal(t, JSON(g), good)
	}
	Refused(t, (*board.Game)(nil).UnmarshalJSON([]byte(good)), board.ErrInvalidSave)
}

func TestTruncatedJSONAndNull(t *testing.T) {
	g := ambush(board.Config{})
	truncated := []byte(JSON(g)[:50])
	Refused(t, g.UnmarshalJSON(truncated), board.ErrInvalidSave)
	Equal(t, errors.Is(json.Unmarshal(truncated, g), board.ErrInvalidSave), false)
	Refused(t, json.Unmarshal([]byte("null"), g), board.ErrInvalidSave)
	Refused(t, json.Unmarshal([]byte("null"), new(board.Board)), board.ErrInvalidLayout)
	Refused(t, json.Unmarshal([]byte("null"), new(board.Layout)), board.ErrInvalidLayout)
	OK(t, json.Unmarshal([]byte("null"), &g))
	Equal(t, g, nil)
}

func TestParse(t *testing.T) {
	clean := File("testdata/level.json")
	want := Must(board.Grid(3, 2))
	want.MovementPool, want.Obstacles, want.Blackholes = 12, []board.Vertex{v(1, 1), v(0, 3)}, []board.Vertex{v(3, 0)}
	want.Enemies = []board.Enemy{{ID: "picket", Vertex: v(0, 1), Facing: combat.NorthWest, Range: 2, Radius: 1, Ship: combat.Ship{
		Name: "Corvette", Components: []combat.Component{{Name: combat.Weapons, MaxHP: 1}, {Name: combat.Bridge, MaxHP: 2}},
	}}}
	typed := strings.NewReplacer("\n", "\r\n", "  ", "\t", "north-west", " North-West", "Weapons", "weapons ", "maxHp", "MaxHP", "1,1", "1, 1")
	for _, file := range []string{clean, "\ufeff" + typed.Replace(clean), JSON(want)} {
		NoDiff(t, cmp.Diff(want, Must(board.Parse([]byte(file))).Layout()))
	}
	own := Load[board.Layout](`{"grid": {"cols": 1, "rows": 1}, "start": "0,0", "target": "1,0"}`)
	Equal(t, [2]board.Vertex{*own.Start, *own.Target}, [2]board.Vertex{v(0, 0), v(1, 0)})

	for detail, bad := range map[string]string{
		`unknown key "obstacels"`:                 Replace(clean, "obstacles", "obstacels"),
		`enemies["picket"]: missing "vertex"`:     Replace(clean, `"vertex": "0,1",`, ""),
		`components[1]: missing "maxHp" (line 13`: Replace(clean, `, "maxHp": 2`, ""),
		`"north"`:               Replace(clean, "north-west", "north"),
		`obstacles[1]: `:        Replace(clean, `"0,3"`, `"0;3"`),
		"trailing data":         clean + clean,
		"not both":              Replace(clean, `"movementPool"`, `"vertices": [], "movementPool"`),
		"0×2":                   Replace(clean, `"cols": 3`, `"cols": 0`),
		"an obstacle is on 9,9": Replace(clean, "1,1", "9,9"),
	} {
		Refused(t, Err(board.Parse([]byte(bad))), board.ErrInvalidLayout, detail)
	}
}

func TestLoadingLayoutsAndBoards(t *testing.T) {
	b := Must(board.Parse([]byte(File("testdata/level.json"))))
	NoDiff(t, cmp.Diff(b.EnemyZoneMap(), Reload(b).EnemyZoneMap()))
	Refused(t, b.UnmarshalJSON([]byte(JSON(b))), board.ErrInvalidLayout, "immutable")
	Refused(t, new(board.Board).UnmarshalJSON([]byte("{}")), board.ErrInvalidLayout, "no vertices")
	Refused(t, (*board.Layout)(nil).UnmarshalJSON([]byte("{}")), board.ErrInvalidLayout)

	l := b.Layout()
	Refused(t, json.Unmarshal([]byte(`{"movementPool": 1, "pool": 1}`), &l), board.ErrInvalidLayout)
	NoDiff(t, cmp.Diff(b.Layout(), l))
	OK(t, json.Unmarshal([]byte("{}"), &l))
	NoDiff(t, cmp.Diff(board.Layout{}, l))
}

func TestDataTypesRoundTrip(t *testing.T) {
	type all struct {
		Configs  []board.Config
		Generate board.GenerateConfig
		Paths    []board.PathResult
		Enemy    board.Enemy
	}
	want := all{
		Configs:  []board.Config{{}, {PlayerShip: combat.NewPlayerShip(), PersistentDamage: true}, harsh},
		Generate: board.GenerateConfig{Cols: 1, Rows: 2, Difficulty: 3},
		Paths:    []board.PathResult{{}, {Path: east(1, 2), StoppedByObstacle: true, ReachedTarget: true, HitBlackhole: true, EngageEnemy: &board.Engagement{VertexIndex: 1, EnemyID: "e"}}},
	}
	NoDiff(t, cmp.Diff(&want, Reload(&want)))
	state, _ := ambush(board.Config{}).CombatState()
	Equal(t, JSON(Reload(&state)), JSON(state))
}

// playsAndSaves checks a game that came from a fuzzed file.
func playsAndSaves(t *testing.T, g *board.Game) {
	Equal(t, playOn(Reload(g), rng.New(1)), playOn(g, rng.New(1)))
	Equal(t, JSON(Reload(g)), JSON(g))
}

// tooSlowToFuzz skips the few bytes that describe a board of millions of cells.
func tooSlowToFuzz(l board.Layout) bool {
	for _, at := range l.Vertices {
		if at.Distance(l.Vertices[0]) > 60 {
			return true
		}
	}
	return false
}

func FuzzGameUnmarshalJSON(f *testing.F) {
	for _, seed := range []string{
		JSON(Load[session](File("testdata/save-v1.json")).Game),
		JSON(Load[session](File("testdata/save-v2.json")).Game),
		JSON(ambush(board.Config{})),
		JSON(start(lane("OS.T"))),
	} {
		OK(f, new(board.Game).UnmarshalJSON([]byte(seed)))
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var g board.Game
		if err := g.UnmarshalJSON(data); err != nil {
			Refused(t, err, board.ErrInvalidSave)
		} else if !tooSlowToFuzz(g.Board().Layout()) {
			playsAndSaves(t, &g)
		}
	})
}

func FuzzLayoutAndBoardUnmarshalJSON(f *testing.F) {
	for _, seed := range []string{File("testdata/level.json"), JSON(lane("S#O.T", picket("e", 3, 0, 1)))} {
		OK(f, Err(board.NewGame(Must(board.Parse([]byte(seed))), board.Config{})))
		f.Add([]byte(seed))
	}
	isRefusal := func(t *testing.T, err error) bool {
		if err != nil && !errors.Is(err, board.ErrTooLarge) {
			Refused(t, err, board.ErrInvalidLayout)
		}
		return err != nil
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var l board.Layout
		var b board.Board
		if isRefusal(t, l.UnmarshalJSON(data)) || tooSlowToFuzz(l) {
			return
		}
		Equal(t, JSON(Reload(&l)), JSON(l))
		if isRefusal(t, b.UnmarshalJSON(data)) {
			return
		}
		Equal(t, JSON(b), JSON(l))
		if g, err := board.NewGame(&b, board.Config{}); !isRefusal(t, err) {
			playsAndSaves(t, g)
		}
	})
}

func TestAMisspeltRoleIsRefusedButInASave(t *testing.T) {
	Refused(t, Err(board.Parse([]byte(Replace(File("testdata/level.json"), `"Weapons"`, `"Weapon"`)))), board.ErrInvalidLayout, `spelt "Weapons"`)
	Must(board.Parse([]byte(Replace(File("testdata/level.json"), `"Weapons"`, `"Fridge", "role": "none"`))))

	guard := picket("guard", 3, combat.West, 1)
	guard.Ship = combat.NewEnemyShip()
	g := Must(board.NewGame(lane("S....T", guard), board.Config{}))
	fly(g, 4, combat.East)
	misspell := strings.NewReplacer(`"Engines"`, `"Engine"`).Replace
	for _, saved := range []string{JSON(g), JSON(Load[session](File("testdata/save-v1.json")).Game)} {
		loaded := Load[board.Game](misspell(saved))
		Equal(t, loaded.PlayerShip().CanFlee(), false)
		Must(loaded.Odds())
		playOn(loaded, rng.New(1))
		Equal(t, isOver(Reload(loaded)), true)
	}
	wreck := `"enemiesLeft":[{"id":"guard","damagedShip":` + JSON(guard.Ship) + `}]`
	Load[board.Game](misspell(Replace(JSON(g), `"enemiesNow":`+JSON(g.Board().Layout().Enemies), wreck)))
	Must(board.New(Load[board.Board](misspell(JSON(g.Board()))).Layout()))
}
