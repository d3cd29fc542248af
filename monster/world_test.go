package monster_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

func TestEveryCallRefusesAnInvalidWorld(t *testing.T) {
	many := make([]string, 40)
	for i := range many {
		many[i] = fmt.Sprint(i % 39)
	}
	for detail, spoil := range map[string]func(*monster.World){
		"no dungeon":                            func(w *monster.World) { w.Dungeon = nil },
		"there is no dungeon":                   func(w *monster.World) { w.Dungeon = new(monster.Dungeon) },
		"K is on (3,0), which is a wall":        func(w *monster.World) { w.Dungeon = dungeon("..", monster.DungeonConfig{}) },
		`unknown kind: "kobold"`:                func(w *monster.World) { w.Bestiary = new(monster.Bestiary) },
		"Heroes[0] is nil":                      func(w *monster.World) { w.Heroes[0] = nil },
		"Monsters[0] is nil":                    func(w *monster.World) { w.Monsters[0] = nil },
		`hero on (0,0) has the ID ""`:           func(w *monster.World) { w.Heroes[0].ID = "" },
		`monster on (3,0) has the ID "\x`:       func(w *monster.World) { w.Monsters[0].ID = "\xff" },
		`both have the ID "quinn"`:              func(w *monster.World) { w.Monsters[0].ID = "quinn" },
		`both have the ID "K"`:                  func(w *monster.World) { w.Monsters = append(w.Monsters, w.Monsters[0]) },
		"quinn and K are both on (0,0)":         func(w *monster.World) { w.Monsters[0].Position = at(0, 0) },
		"quinn is on (2,0), which is a w":       func(w *monster.World) { w.Heroes[0].Position = at(2, 0) },
		"quinn has HP -1":                       func(w *monster.World) { w.Heroes[0].HP = -1 },
		"quinn has HP 9":                        func(w *monster.World) { w.Heroes[0].HP = 9 },
		"quinn has MaxHP 0":                     func(w *monster.World) { w.Heroes[0].HP, w.Heroes[0].MaxHP = 0, 0 },
		"too large: quinn has AC -":             func(w *monster.World) { w.Heroes[0].AC = math.MinInt },
		`movement "swim"`:                       func(w *monster.World) { w.Heroes[0].Movement = "swim" },
		"quinn has initiative":                  func(w *monster.World) { w.Heroes[0].Initiative = math.MinInt },
		"K has HP 0":                            func(w *monster.World) { w.Monsters[0].HP = 0 },
		"too large: K has HP":                   func(w *monster.World) { w.Monsters[0].HP = math.MaxInt },
		`unknown kind: "dragon"`:                func(w *monster.World) { w.Monsters[0].Kind = "dragon" },
		`quinn carries the text "\xff"`:         func(w *monster.World) { w.Heroes[0].Name = "\xff" },
		`K carries the text "\xff"`:             func(w *monster.World) { w.Monsters[0].ControllerID = "\xff" },
		`K has the condition ""`:                func(w *monster.World) { w.Monsters[0].Conditions = []string{""} },
		`condition "\xff"`:                      func(w *monster.World) { w.Monsters[0].Conditions = []string{"\xff"} },
		`condition "dazed"`:                     func(w *monster.World) { w.Heroes[0].Conditions = []string{"dazed", "slow", "dazed"} },
		`condition "0"`:                         func(w *monster.World) { w.Heroes[0].Conditions = many },
		`the effect "slow" has turns -1`:        func(w *monster.World) { w.Effects = map[string]monster.Effect{"slow": {Turns: -1}} },
		`effects of the world, the name "\xff"`: func(w *monster.World) { w.Effects = map[string]monster.Effect{"\xff": {}} },
		`saves of quinn, the name ""`:           func(w *monster.World) { w.Heroes[0].Saves = map[string]int{"": 1} },
		`quinn has for "slow" an elapsed`:       func(w *monster.World) { w.Heroes[0].Elapsed = map[string]int{"slow": math.MaxInt} },
		`K has for "slow" an elapsed`:           func(w *monster.World) { w.Monsters[0].Elapsed = map[string]int{"slow": -1} },
		"100001":                                func(w *monster.World) { w.Monsters = make([]*monster.Monster, monster.MaxFigures) },
	} {
		w := world("Q.#K")
		good, p := w.Clone(), Must(monster.NewPlanner(w))
		spoil(w)
		for _, err := range append(everyCall(w.Clone()), Err(p.Refresh()), Err(w.MarshalJSON())) {
			Refused(t, err, monster.ErrInvalidWorld, detail)
		}
		Refused(t, Err(p.ExecuteMonsterTurn(nil, "K")), monster.ErrInvalidWorld, detail)
		*w = *good
		Equal(t, Must(p.Refresh()), true)
		OK(t, Err(p.ExecuteMonsterTurn(nil, "K")))
	}

	var none *monster.World
	for _, err := range everyCall(none.Clone()) {
		Refused(t, err, monster.ErrInvalidWorld)
	}
	Equal(t, none.Hero("quinn") == nil && none.Monster("K") == nil, true)
}

func everyCall(w *monster.World) []error {
	return []error{
		w.Validate(), w.Damage("K", 1), Err(w.Reachable("K", 1)), Err(w.Path("K", at(1, 0))), Err(w.SpawnPositions(at(0, 0))),
		w.Apply(monster.Action{MonsterID: "K"}), Err(monster.ExecuteMonsterTurn(nil, w, "K")),
		Err(monster.FindAdjacentHeroes(w, "K")), Err(monster.NewPlanner(w)),
		Err(w.Routes("K", 1)), Err(monster.PlanMonsterTurn(w, "K")), Err(w.Threats("quinn", nil)),
		Err(w.EffectOn("K")), Err(w.EndTurn(nil, "K")), Err(monster.ContinueMonsterTurn(nil, w, monster.Action{MonsterID: "K"})),
	}
}

func TestAnUnbuiltPlannerRefusesEverything(t *testing.T) {
	for _, p := range []*monster.Planner{nil, {}} {
		for _, err := range []error{
			Err(p.Refresh()), Err(p.ExecuteMonsterTurn(nil, "K")), p.Apply(monster.Action{}), p.Add(new(monster.Monster)), Err(p.SpawnPositions(at(0, 0))),
			Err(p.PlanMonsterTurn("K")), Err(p.SpawnPositionsFor("kobold", at(0, 0))),
			Err(p.EndTurn(nil, "K")), Err(p.ContinueMonsterTurn(nil, monster.Action{MonsterID: "K"})),
		} {
			Refused(t, err, monster.ErrInvalidWorld)
		}
		Equal(t, p.Hero("quinn") == nil && p.Monster("K") == nil, true)
	}
}

func TestPlannerKeepsUpWithTheWorld(t *testing.T) {
	w := world("Q..K")
	p := Must(monster.NewPlanner(w))
	Refused(t, p.Add(nil), monster.ErrInvalidWorld, "nil")
	Refused(t, p.Add(Must(w.Bestiary.NewMonster("snake", "S", at(3, 0)))), monster.ErrInvalidWorld, "both on")
	snake := Must(w.Bestiary.NewMonster("snake", "S", at(1, 0)))
	OK(t, p.Add(snake))
	Equal(t, p.Monster("S") == snake && w.Monster("S") == snake && p.Hero("quinn") == w.Heroes[0], true)
	OK(t, p.Apply(Must(p.ExecuteMonsterTurn(nil, "K"))))
	w.Heroes[0].HP--
	Equal(t, Must(p.Refresh()), false)

	twin := *snake
	w.Monsters[1] = &twin
	Equal(t, Must(p.Refresh()), true)
	Equal(t, p.Monster("S"), &twin)
}

func TestDamage(t *testing.T) {
	w := world("QBKL")
	Refused(t, w.Damage("quinn", -3), monster.ErrStaleAction, "below 0")
	Equal(t, w.Hero("quinn").HP, 8)
	Refused(t, w.Damage("quinn", math.MaxInt), monster.ErrTooLarge, "quinn")
	Refused(t, w.Damage("nobody", 1), monster.ErrUnknownFigure, "nobody")
	OK(t, w.Damage("quinn", monster.MaxStat))
	Equal(t, w.Hero("quinn").HP, 0)

	old, held := w.Monsters, w.Monster("K")
	var hit []string
	for _, m := range old {
		hit = append(hit, m.ID)
		OK(t, w.Damage(m.ID, 1))
	}
	Equal(t, fmt.Sprintln(hit, len(w.Monsters), w.Monster("B").HP, old[2].ID, held.ID, held.HP), "[B K L] 1 1 L K 0\n")
}

func TestCloneSharesNoFigures(t *testing.T) {
	w := world("QVKL")
	w.Heroes[0].Conditions, w.Heroes[1].Conditions, w.Monsters[0].Conditions = []string{"a"}, []string{"b"}, []string{"c"}
	before, clone := JSON(w), w.Clone()
	Equal(t, JSON(clone), before)
	clone.Heroes[0].Conditions = append(clone.Heroes[0].Conditions, "x")
	Equal(t, clone.Heroes[1].Conditions[0], "b")
	clone.Heroes[1].Conditions[0], clone.Monsters[0].Conditions[0], clone.Heroes[0].HP, clone.Monsters[1] = "y", "z", 1, nil
	Equal(t, JSON(w), before)
}

func TestApply(t *testing.T) {
	play := func(w *monster.World, id string, roll int) {
		OK(t, w.Apply(Must(monster.ExecuteMonsterTurn(always(roll), w, id))))
	}
	state := func(h *monster.Hero) string { return fmt.Sprint(h.HP, h.Conditions) }

	w := world("B......Q")
	play(w, "B", 9)
	Equal(t, state(w.Hero("quinn")), "6 [dazed]")

	w = world("MQ")
	shared := make([]string, 0, 4)
	w.Hero("quinn").Conditions = shared
	play(w, "M", 20)
	play(w, "M", 20)
	Equal(t, state(w.Hero("quinn")), "6 [dazed]")
	Equal(t, shared[:1][0], "")

	w = world("X.......Q", monster.Tactic{Within: monster.Tiles(2), Attack: &monster.Attack{Damage: 3, MissDamage: 1, Condition: "burning"}})
	play(w, "X", 1)
	Equal(t, state(w.Hero("quinn")), "7 []")

	w = world("KXLB", monster.Tactic{Targets: monster.TargetMonsters, Within: monster.Squares(2), Area: true, Attack: &monster.Attack{Damage: 1, Condition: "wet"}})
	play(w, "X", 20)
	Equal(t, JSON(w.Monsters), `[{"id":"B","kind":"cave-bear","hp":1,"position":{"x":3,"y":0},"conditions":["wet"]},{"id":"X","kind":"own","hp":3,"position":{"x":1,"y":0}}]`)

	// The host may change the results, and make the path as long as it likes.
	w = world("K.L....Q")
	OK(t, w.Apply(monster.Action{
		MonsterID: "K", Path: []monster.Position{at(1, 0), at(0, 0), at(1, 0), at(2, 0), at(3, 0), at(4, 0)},
		Attacks: []monster.AttackResult{{TargetID: "quinn", Damage: 3, Condition: "parried"}, {TargetID: "L", Damage: 5}, {TargetID: "L", Damage: 5}},
	}))
	Equal(t, fmt.Sprint(state(w.Hero("quinn")), w.Monster("K").Position, len(w.Monsters)), "5 [parried](4,0) 1")
}

func TestApplyRefusesAStaleAction(t *testing.T) {
	path := func(xs ...int) (path []monster.Position) {
		for _, x := range xs {
			path = append(path, at(x, 0))
		}
		return path
	}
	hits := func(r monster.AttackResult) []monster.AttackResult {
		return []monster.AttackResult{{TargetID: "vistra", Damage: 1}, r}
	}
	w := world(".VK.L.q#.")
	before := JSON(w)
	for detail, a := range map[string]monster.Action{
		`unknown figure: "Z"`: {MonsterID: "Z"},
		"needs a choice":      {Type: monster.ActionNeedsChoice},
		"(2,0) to (5,0)":      {Path: path(5)},
		"(6,0) to (7,0)":      {Path: path(3, 4, 5, 6, 7, 8)},
		"vistra is in the wa": {Path: path(1, 0)},
		"L is in the way":     {Path: path(3, 4)},
		"way of K, on (4,0)":  {Path: path(3, 4, 5), TargetID: "L"},
		"quinn is in the way": {Path: path(3, 4, 5, 6)},
		`no target "Z"`:       {Path: path(3), TargetID: "Z"},
		"quinn is down":       {Path: path(3), Attacks: hits(monster.AttackResult{TargetID: "quinn"})},
		"too large":           {Attacks: hits(monster.AttackResult{TargetID: "L", Damage: math.MaxInt})},
		"UTF-8":               {Attacks: hits(monster.AttackResult{TargetID: "L", Condition: "\xff"})},
	} {
		if a.MonsterID == "" {
			a.MonsterID = "K"
		}
		Refused(t, w.Apply(a), monster.ErrStaleAction, detail)
		Equal(t, JSON(w), before)
	}
}

func TestWalking(t *testing.T) {
	w := world(".K.VH.q.#.")
	for id, want := range map[string]string{"haskan": "[(2,0) (5,0) (7,0)]", "K": "[(0,0) (2,0)]"} {
		Equal(t, fmt.Sprint(Must(w.Reachable(id, 9))), want)
	}
	Equal(t, fmt.Sprint(Must(w.Reachable("haskan", 2)), Must(w.Reachable("haskan", 0))), "[(2,0) (5,0)] []")
	Refused(t, Err(w.Reachable("K", -1)), monster.ErrNoPath, "-1")
	RefusedAtOnce(t, func() error { return Err(w.Reachable("K", math.MaxInt)) }, monster.ErrTooLarge)
	Refused(t, Err(w.Reachable("Z", 1)), monster.ErrUnknownFigure)

	Equal(t, fmt.Sprint(Must(w.Path("vistra", at(7, 0))), Must(w.Path("vistra", at(3, 0)))), "[(4,0) (5,0) (6,0) (7,0)] []")
	for x, detail := range map[int]string{0: "cut vistra off", 9: "cut vistra off", 6: "quinn is on (6,0)", 8: "wall"} {
		Refused(t, Err(w.Path("vistra", at(x, 0))), monster.ErrNoPath, detail)
	}
	Equal(t, fmt.Sprint(Must(world("....\nQ...\n....").Path("quinn", at(3, 1)))), "[(1,1) (2,1) (3,1)]")
}

func TestSpawnPositions(t *testing.T) {
	for text, want := range map[string]string{
		"..\n..":      "[(0,0)]",
		"Q.\n#.":      "[(1,0) (1,1)]",
		"qK.\nL#.":    "[(2,0) (2,1)]",
		"QK#.":        "[]",
		"Q#.\nK#.\n.": "[(0,2)]",
	} {
		Equal(t, fmt.Sprint(Must(world(text).SpawnPositions(at(0, 0)))), want)
	}
	Refused(t, Err(world("#.").SpawnPositions(at(0, 0))), monster.ErrNoPath, "(0,0)")
}

func TestBuiltIns(t *testing.T) {
	var got []string
	for _, id := range []string{"quinn", "tarak", "vistra", "keyleth", "haskan"} {
		h := Must(monster.NewHero(id, at(1, 2)))
		got = append(got, fmt.Sprintf("%s %d/%d AC %d %v", h.Name, h.HP, h.MaxHP, h.AC, h.Position))
	}
	for _, k := range Must(monster.NewBestiary(monster.DefaultBestiary().Kinds()...)).Kinds() {
		line := fmt.Sprintf("%s AC %d HP %d ×%d", k.ID, k.AC, k.HP, max(k.Count, 1))
		for _, tactic := range k.Tactics {
			line += fmt.Sprintf("; %v move %d", tactic.Within, tactic.Move)
			if a := tactic.Attack; a != nil {
				line += fmt.Sprintf(" area=%t +%d/%d/%d%s", tactic.Area, a.Bonus, a.Damage, a.MissDamage, a.Condition)
			}
		}
		got = append(got, line)
	}
	NoDiff(t, cmp.Diff([]string{
		"Quinn 8/8 AC 17 (1,2)", "Tarak 8/8 AC 17 (1,2)", "Vistra 10/10 AC 18 (1,2)", "Keyleth 10/10 AC 18 (1,2)", "Haskan 6/6 AC 14 (1,2)",
		"kobold AC 16 HP 1 ×1; any move 4 area=false +5/1/0",
		"snake AC 13 HP 1 ×1; any move 4 area=false +4/1/0",
		"cultist AC 14 HP 1 ×1; any move 4 area=false +5/1/0",
		"cave-bear AC 14 HP 2 ×1; 0 tiles move 0 area=true +6/2/0; 1 tile move 8 area=false +8/2/0dazed; any move 4",
		"gibbering-mouther AC 14 HP 2 ×1; 1 tile move 0 area=true +8/1/0dazed; any move 4",
		"legion-devil AC 16 HP 1 ×3; 1 tile move 8 area=false +11/1/0; any move 4",
	}, got))
	Refused(t, Err(monster.NewHero("Bob", at(0, 0))), monster.ErrUnknownFigure, "Bob")

	var b *monster.Bestiary
	Refused(t, Err(b.NewMonster("dragon", "d", at(0, 0))), monster.ErrUnknownKind, "dragon")
	Refused(t, Err(b.NewMonster("kobold", "", at(0, 0))), monster.ErrInvalidWorld, "ID")
	_, found := b.Kind("dragon")
	Equal(t, fmt.Sprintln(found, b.KindName("cave-bear"), b.KindName("dragon")), "false Cave Bear dragon\n")
}

func TestABestiarySharesNothing(t *testing.T) {
	given := monster.DefaultBestiary().Kinds()
	b := Must(monster.NewBestiary(given...))
	before := JSON(b)
	kobold, _ := b.Kind("kobold")
	for _, k := range []monster.Kind{given[0], b.Kinds()[0], kobold} {
		k.Tactics[0].Move, k.Tactics[0].Attack.Bonus = 9, 9
	}
	Equal(t, JSON(b), before)
	Equal(t, JSON(monster.DefaultBestiary()), before)
}

func TestABestiarySharesNoListOfATactic(t *testing.T) {
	given := monster.Kind{ID: "k", HP: 1, Tactics: []monster.Tactic{{Prefer: []monster.Preference{"weakest"}, Shape: []string{"@x"}}}}
	b := Must(monster.NewBestiary(given))
	before := JSON(b)
	for _, k := range []monster.Kind{given, b.Kinds()[0]} {
		k.Tactics[0].Prefer[0], k.Tactics[0].Shape[0] = "closest", "x"
	}
	Equal(t, JSON(b), before)
}

func TestTheLargestBestiary(t *testing.T) {
	kinds := make([]monster.Kind, monster.MaxKinds)
	for i := range kinds {
		kinds[i] = monster.Kind{ID: fmt.Sprint(i), HP: 1}
	}
	OK(t, Err(monster.NewBestiary(kinds...)))
}

func TestANegativeMoveIsInvalidAndNotTooLarge(t *testing.T) {
	err := Err(monster.NewBestiary(monster.Kind{ID: "k", HP: 1, Tactics: []monster.Tactic{{Move: -1}}}))
	Refused(t, err, monster.ErrInvalidKind, "move -1, less than 0")
	Equal(t, errors.Is(err, monster.ErrTooLarge), false)
}

func TestBadKindsAreRefused(t *testing.T) {
	for detail, spoil := range map[string]func(*monster.Kind, *monster.Tactic){
		"kind 2 of 2 has no ID":   func(k *monster.Kind, _ *monster.Tactic) { k.ID = "" },
		`the ID "kobold"`:         func(k *monster.Kind, _ *monster.Tactic) { k.ID = "kobold" },
		`"name" "\xff"`:           func(k *monster.Kind, _ *monster.Tactic) { k.Name = "\xff" },
		`"snake" has HP 0`:        func(k *monster.Kind, _ *monster.Tactic) { k.HP = 0 },
		"count -1":                func(k *monster.Kind, _ *monster.Tactic) { k.Count = -1 },
		`targets "walls"`:         func(_ *monster.Kind, t *monster.Tactic) { t.Targets = "walls" },
		`range "-1 tiles"`:        func(_ *monster.Kind, t *monster.Tactic) { t.Within = monster.Tiles(-1) },
		"3 with no Unit":          func(_ *monster.Kind, t *monster.Tactic) { t.Within.N = 3 },
		"with no attack":          func(_ *monster.Kind, t *monster.Tactic) { t.Area, t.Attack = true, nil },
		"cannot move":             func(_ *monster.Kind, t *monster.Tactic) { t.Area = true },
		`needs a "within"`:        func(_ *monster.Kind, t *monster.Tactic) { t.Move = 0 },
		`1 of kind "snake" has m`: func(_ *monster.Kind, t *monster.Tactic) { t.Move = -1 },
		"reach -1":                func(_ *monster.Kind, t *monster.Tactic) { t.Reach = -1 },
		"has damage -1":           func(_ *monster.Kind, t *monster.Tactic) { t.Attack.Damage = -1 },
		"miss damage -1":          func(_ *monster.Kind, t *monster.Tactic) { t.Attack.MissDamage = -1 },
		`"condition" "\xff"`:      func(_ *monster.Kind, t *monster.Tactic) { t.Attack.Condition = "\xff" },
	} {
		kinds := monster.DefaultBestiary().Kinds()[:2]
		spoil(&kinds[1], &kinds[1].Tactics[0])
		Refused(t, Err(monster.NewBestiary(kinds...)), monster.ErrInvalidKind, detail)
	}

	k := monster.DefaultBestiary().Kinds()[0]
	tactic := &k.Tactics[0]
	tactic.Within = monster.Tiles(1)
	for _, n := range []*int{&k.AC, &k.HP, &k.Count, &tactic.Within.N, &tactic.Move, &tactic.Reach, &tactic.Attack.Bonus, &tactic.Attack.Damage, &tactic.Attack.MissDamage} {
		*n = math.MaxInt
		RefusedAtOnce(t, func() error { return Err(monster.NewBestiary(k)) }, monster.ErrTooLarge, fmt.Sprint(math.MaxInt))
		*n = 1
	}
	Refused(t, Err(monster.NewBestiary(slices.Repeat([]monster.Kind{k}, monster.MaxKinds+1)...)), monster.ErrTooLarge, "10001")
	k.Tactics = slices.Repeat(k.Tactics, monster.MaxTactics+1)
	Refused(t, Err(monster.NewBestiary(k)), monster.ErrTooLarge, "65")
}
