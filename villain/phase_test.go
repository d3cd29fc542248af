package villain_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

func at(x, y int) monster.Position { return monster.Position{X: x, Y: y} }

// world draws a world. H, Q and V are Haskan, Quinn and Vistra. A monster's ID is
// its letter: K, L and N are kobolds, S a snake, B a cave bear, M a mouther, and X
// has the given tactics.
func world(text string, tactics ...monster.Tactic) *monster.World {
	return worldWith(monster.DungeonConfig{}, text, tactics...)
}

func worldWith(cfg monster.DungeonConfig, text string, tactics ...monster.Tactic) *monster.World {
	d, marks, err := monster.ParseDungeon(text, cfg)
	w := &monster.World{Dungeon: Must(d, err)}
	if len(tactics) > 0 {
		w.Bestiary = Must(monster.NewBestiary(append(monster.DefaultBestiary().Kinds(), monster.Kind{ID: "own", AC: 10, HP: 3, Tactics: tactics})...))
	}
	heroes := map[string]string{"H": "haskan", "Q": "quinn", "V": "vistra"}
	kinds := map[string]string{"K": "kobold", "L": "kobold", "N": "kobold", "S": "snake", "B": "cave-bear", "M": "gibbering-mouther", "X": "own"}
	for _, mark := range slices.Sorted(maps.Keys(marks)) {
		if id, ok := heroes[mark]; ok {
			w.Heroes = append(w.Heroes, Must(monster.NewHero(id, marks[mark][0])))
		} else if kinds[mark] != "" {
			w.Monsters = append(w.Monsters, Must(w.Bestiary.NewMonster(kinds[mark], mark, marks[mark][0])))
		}
	}
	return w
}

func game(text string, tactics ...monster.Tactic) *villain.Game {
	return Must(villain.NewGame(world(text, tactics...), villain.Config{}))
}

// started is a game at the start of its first villain phase.
func started(text string, tactics ...monster.Tactic) *villain.Game {
	g := game(text, tactics...)
	return Must(g, g.StartVillainPhase())
}

// misses are dice that always show 1.
var misses = rng.Func(func() float64 { return 0 })

// brief puts steps in one line.
func brief(steps []villain.Step) string {
	var parts []string
	for _, s := range steps {
		switch s.Type {
		case villain.MonsterActivation:
			parts = append(parts, s.MonsterID)
		case villain.MonsterMove:
			parts = append(parts, fmt.Sprint("to ", s.Destination))
		case villain.MonsterAttack:
			parts = append(parts, fmt.Sprintf("%s%+d=%d", s.TargetID, s.Result.AttackBonus, s.TargetHP))
		case villain.MonsterHurt:
			parts = append(parts, fmt.Sprintf("hurt %d=%d", s.Damage, s.TargetHP))
		case villain.MonsterEvent:
			parts = append(parts, s.Event)
		case villain.FigurePushed:
			parts = append(parts, fmt.Sprintf("%s along %v %d=%d", s.TargetID, s.Path, s.Damage, s.TargetHP))
		case villain.TurnEnded:
			parts = append(parts, fmt.Sprintf("%s ends %d=%d %v", s.TargetID, s.Damage, s.TargetHP, s.Ended))
		case villain.MonsterSpawn:
			parts = append(parts, fmt.Sprint(s.MonsterID, " on ", s.Destination))
		case villain.MonsterSpawnFailed:
			parts = append(parts, "no "+s.MonsterName)
		case villain.PhaseComplete:
			parts = append(parts, "end")
		}
	}
	return strings.Join(parts, "; ")
}

func pending(g *villain.Game) monster.Decision {
	d, _ := g.PendingDecision()
	return d
}

// run plays all that is due with exactly the given rolls, or else with misses. It
// returns the steps, and the question that follows them.
func run(t *testing.T, g *villain.Game, faces ...int) string {
	t.Helper()
	script := rng.NewScript(faces...)
	var dice rng.Source = script
	if len(faces) == 0 {
		dice = misses
	}
	told := brief(Must(g.Run(dice)))
	Equal(t, script.Remaining(), 0)
	if d, paused := g.PendingDecision(); paused {
		told += fmt.Sprint(" ? ", d.Type, " ", d.Options)
	}
	return strings.TrimSpace(told)
}

// round plays a villain phase and returns who was activated.
func round(g *villain.Game) (ids string) {
	for _, s := range Must(Must(g, g.StartVillainPhase()).RunWith(misses, villain.FirstOption)) {
		if s.Type == villain.MonsterActivation {
			ids += s.MonsterID
		}
	}
	return ids
}

func status(g *villain.Game) string {
	return fmt.Sprint(g.Turn(), " ", g.ActiveHeroID(), " ", g.Phase())
}

func dismiss(g *villain.Game, heroIDs ...string) {
	w := g.World()
	w.Heroes = slices.DeleteFunc(w.Heroes, func(h *monster.Hero) bool { return slices.Contains(heroIDs, h.ID) })
}

func TestThePhaseCycle(t *testing.T) {
	g := game("HQV")
	g.World().Hero("quinn").HP = 0
	Equal(t, run(t, g), "")
	OK(t, g.StartExplorationPhase())
	Equal(t, status(g), "1 haskan exploration")
	Equal(t, run(t, g), "")
	Refused(t, g.StartExplorationPhase(), villain.ErrWrongPhase, "in the exploration phase")
	OK(t, g.StartVillainPhase())
	Equal(t, status(g), "1 haskan villain")
	Refused(t, g.StartVillainPhase(), villain.ErrWrongPhase, "in the villain phase")
	Refused(t, g.StartExplorationPhase(), villain.ErrWrongPhase)
	Equal(t, run(t, g), "end")
	for _, want := range []string{"1 quinn hero", "1 vistra hero", "2 haskan hero", "2 quinn hero"} {
		Equal(t, status(g), want)
		round(g)
	}
}

func TestNoHeroLosesATurnWhenAnotherLeaves(t *testing.T) {
	for _, c := range []struct {
		rounds int
		leave  []string
		want   string
	}{
		{0, []string{"haskan"}, "1 quinn hero"},
		{1, []string{"quinn"}, "1 vistra hero"},
		{1, []string{"haskan"}, "1 vistra hero"},
		{1, []string{"haskan", "quinn"}, "1 vistra hero"},
		{1, []string{"vistra"}, "2 haskan hero"},
		{2, []string{"vistra"}, "2 haskan hero"},
		{2, []string{"quinn", "vistra"}, "2 haskan hero"},
	} {
		g := game("HQV")
		for range c.rounds {
			round(g)
		}
		dismiss(g, c.leave...)
		loaded := Reload(g)
		round(g)
		round(loaded)
		Equal(t, status(g), c.want)
		Equal(t, status(loaded), c.want)
	}
}

func TestWhichMonstersAct(t *testing.T) {
	for sameKind, want := range map[bool][]string{false: {"KN", "LS", "LS"}, true: {"KLN", "KLNS", "KLNS"}} {
		w := world("Q.V#KLNS")
		w.Monster("K").ControllerID, w.Monster("L").ControllerID, w.Monster("S").ControllerID = "quinn", "vistra", "vistra"
		g := Must(villain.NewGame(w, villain.Config{ActivateSameKind: sameKind}))
		got := []string{round(g), round(Reload(g))}
		dismiss(g, "quinn")
		NoDiff(t, cmp.Diff(want, append(got, round(g))))
	}
}

func TestAHeroWhoHasLeftControlsNoKind(t *testing.T) {
	w := world("Q.V#KL")
	w.Monster("K").ControllerID, w.Monster("L").ControllerID = "quinn", "vistra"
	g := Must(villain.NewGame(w, villain.Config{ActivateSameKind: true}))
	dismiss(g, "quinn")
	Equal(t, round(g), "K")
}

func TestWhoActsIsFixedWhenThePhaseStarts(t *testing.T) {
	g := game("Q#KLNS.")
	w := g.World()
	w.Monster("S").Inactive = true
	OK(t, g.StartVillainPhase())
	OK(t, w.Damage("K", 1))
	w.Monster("L").Inactive, w.Monster("S").Inactive = true, false
	w.Monsters = append(w.Monsters, Must(w.Bestiary.NewMonster("kobold", "late", at(6, 0))))
	Equal(t, run(t, g), "N; S; end")
}

func TestMonstersActInOrderOnTheWorldAsItIsLeft(t *testing.T) {
	g := started("Q..KL")
	Equal(t, run(t, g, 12), "K; to (1,0); quinn+5=7; L; to (2,0); end")
	Equal(t, g.World().Hero("quinn").HP, 7)

	g = started("KQL...V")
	g.World().Hero("quinn").HP = 1
	Equal(t, run(t, g, 20, 13), "K; quinn+5=0; L; to (5,0); vistra+5=9; end")
}

func TestNextPlaysOneFigure(t *testing.T) {
	g := started("Q..KL")
	for _, want := range []string{"K; to (1,0); quinn+5=8", "L; to (2,0)", "end", ""} {
		Equal(t, brief(Must(g.Next(misses))), want)
	}
	Equal(t, status(g), "2 quinn hero")
}

func TestAMonsterWithNoFreeSquareStays(t *testing.T) {
	Equal(t, run(t, started("QLK")), "K; L; quinn+5=8; end")
}

func TestAreaAttacksAndLeaps(t *testing.T) {
	g := started("QV...M......H")
	Equal(t, run(t, g, 9, 9), "M; quinn+8=7; vistra+8=10; end")
	NoDiff(t, cmp.Diff([]string{"dazed"}, g.World().Hero("quinn").Conditions))

	g = started("VQ....B")
	Equal(t, run(t, g, 9), "B; to (2,0); quinn+8=6; end")
	Equal(t, round(g), "")
	OK(t, g.StartVillainPhase())
	Equal(t, run(t, g, 10, 12), "B; quinn+6=6; vistra+6=8; end")
}

func TestAMonsterKilledByAnotherLosesOnlyItsOwnTurn(t *testing.T) {
	w := world("XKL#Q", monster.Tactic{Targets: monster.TargetMonsters, Move: 1, Attack: &monster.Attack{Damage: 5}})
	slices.Reverse(w.Monsters)
	w.Monsters[1], w.Monsters[2] = w.Monsters[2], w.Monsters[1]
	g := Must(villain.NewGame(w, villain.Config{}))
	OK(t, g.StartVillainPhase())
	steps := Must(g.Run(rng.NewScript(16)))
	Equal(t, brief(steps), "X; K+0=0; L; end")
	Equal(t, steps[1].String(), "own attacks Kobold! Roll: 16 + 0 = 16 vs AC 16. HIT! Kobold takes 5 damage")
}

func TestStepsInFull(t *testing.T) {
	g := started("K..Q")
	g.World().Hero("quinn").Name = ""
	kobold := func(s villain.Step) villain.Step {
		s.MonsterID, s.MonsterName = "K", "Kobold"
		return s
	}
	want := []villain.Step{
		kobold(villain.Step{Type: villain.MonsterActivation}),
		kobold(villain.Step{Type: villain.MonsterMove, TargetID: "quinn", TargetName: "quinn", Path: []monster.Position{at(1, 0), at(2, 0)}, Destination: &monster.Position{X: 2}}),
		kobold(villain.Step{Type: villain.MonsterAttack, TargetID: "quinn", TargetName: "quinn", TargetHP: 7, AttackName: "Spear", Result: &monster.AttackResult{
			TargetID: "quinn", Roll: 12, AttackBonus: 5, Total: 17, TargetAC: 17, IsHit: true, Damage: 1,
		}}),
		{Type: villain.PhaseComplete},
	}
	NoDiff(t, cmp.Diff(want, Must(g.Run(rng.NewScript(12)))))
	NoDiff(t, cmp.Diff(&want, Reload(&want)))
}

func TestStepsReadAsALog(t *testing.T) {
	attack := func(face int, a monster.Attack) villain.Step {
		r := monster.ResolveAttack(rng.NewScript(face), a, 17)
		return villain.Step{Type: villain.MonsterAttack, MonsterName: "Kobold", TargetName: "Quinn", Result: &r}
	}
	const rolls = "Kobold attacks Quinn! Roll: "
	for want, step := range map[string]villain.Step{
		"Kobold activates":             {Type: villain.MonsterActivation, MonsterID: "K", MonsterName: "Kobold"},
		"Kobold moves toward Quinn":    {Type: villain.MonsterMove, MonsterName: "Kobold", TargetID: "quinn", TargetName: "Quinn"},
		"K attacks quinn!":             {Type: villain.MonsterAttack, MonsterID: "K", TargetID: "quinn"},
		"K moves toward ":              {Type: villain.MonsterMove, MonsterID: "K"},
		"K appears":                    {Type: villain.MonsterSpawn, MonsterID: "K"},
		"K appears at (2,0)":           {Type: villain.MonsterSpawn, MonsterID: "K", Destination: &monster.Position{X: 2}},
		"Kobold has no room to appear": {Type: villain.MonsterSpawnFailed, MonsterName: "Kobold"},
		"Villain phase complete":       {Type: villain.PhaseComplete},
		"other":                        {Type: "other"},

		rolls + "12 + 5 = 17 vs AC 17. HIT! Quinn takes 1 damage":                       attack(12, monster.Attack{Bonus: 5, Damage: 1}),
		rolls + "11 + 5 = 16 vs AC 17. MISS!":                                           attack(11, monster.Attack{Bonus: 5, Damage: 1}),
		rolls + "11 - 1 = 10 vs AC 17. MISS! Quinn takes 1 damage":                      attack(11, monster.Attack{Bonus: -1, MissDamage: 1}),
		rolls + "17 + 0 = 17 vs AC 17. HIT! Quinn is dazed":                             attack(17, monster.Attack{Condition: "dazed"}),
		rolls + "20 + 0 = 20 vs AC 17. CRITICAL HIT! Quinn takes 2 damage and is dazed": attack(20, monster.Attack{Damage: 2, Condition: "dazed"}),
	} {
		Equal(t, step.String(), want)
	}
}

func TestTheDungeonMayGrowInMidPhase(t *testing.T) {
	g := started("K#Q#L")
	Equal(t, brief(Must(g.Next(misses))), "K")
	w := g.World()
	w.Dungeon = Must(monster.NewDungeon(append(w.Dungeon.Floor(), at(3, -1), at(3, 0), at(-5, -5)), monster.DungeonConfig{Diagonals: monster.DiagonalsNone}))
	Equal(t, run(t, g), "L; to (3,0); quinn+5=8; end")
}

func TestNewGame(t *testing.T) {
	w := world("KQ")
	g := Must(villain.NewGame(w, villain.Config{}))
	OK(t, g.StartVillainPhase())
	Equal(t, run(t, g, 20), "K; quinn+5=7; end")
	Equal(t, w.Hero("quinn").HP, 8)

	Refused(t, Err(villain.NewGame(nil, villain.Config{})), monster.ErrInvalidWorld)
	w.Monster("K").Position = at(1, 0)
	Refused(t, Err(villain.NewGame(w, villain.Config{})), monster.ErrInvalidWorld, "quinn and K are both on (1,0)")
}

func TestAnUnbuiltGameRefusesToPlay(t *testing.T) {
	for _, g := range []*villain.Game{nil, {}} {
		for _, err := range []error{
			g.StartExplorationPhase(), g.StartVillainPhase(), g.Spawn("kobold", at(0, 0), ""),
			Err(g.Run(nil)), Err(g.Next(nil)), Err(g.Clone().RunWith(nil, villain.FirstOption)),
			g.SelectMonsterTarget("", ""), g.SelectMonsterPosition("", at(0, 0)), g.CancelMonsterDecision(),
		} {
			Refused(t, err, monster.ErrInvalidWorld, "NewGame")
		}
		Equal(t, fmt.Sprint(status(g), g.World(), g.Paused(), pending(g).Options), "0  <nil> false []")
	}
	Refused(t, Err(villain.Game{}.MarshalJSON()), monster.ErrInvalidWorld, "NewGame")
}
