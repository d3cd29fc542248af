package monster_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// world draws a world. H, Q and V are Haskan, Quinn and Vistra, and q is Quinn
// downed. A monster's ID is its letter: K and L are kobolds, B a cave bear, M a
// mouther, D a legion devil, and X has the given tactics.
func world(text string, tactics ...monster.Tactic) *monster.World {
	w := worldWith(monster.DungeonConfig{}, text, monster.Kind{Tactics: tactics})
	if len(tactics) == 0 {
		w.Bestiary = nil
	}
	return w
}

// worldWith is world with any rules, and with X of any kind. A '/' also ends a row.
func worldWith(cfg monster.DungeonConfig, text string, own monster.Kind) *monster.World {
	d, marks, err := monster.ParseDungeon(strings.ReplaceAll(text, "/", "\n"), cfg)
	own.ID, own.AC, own.HP = "own", 10, 3
	w := &monster.World{Dungeon: Must(d, err), Bestiary: Must(monster.NewBestiary(append(monster.DefaultBestiary().Kinds(), own)...))}
	heroes := map[string]string{"H": "haskan", "Q": "quinn", "q": "quinn", "V": "vistra"}
	kinds := map[string]string{"K": "kobold", "L": "kobold", "B": "cave-bear", "M": "gibbering-mouther", "D": "legion-devil", "X": "own"}
	for _, mark := range slices.Sorted(maps.Keys(marks)) {
		if id, ok := heroes[mark]; ok {
			w.Heroes = append(w.Heroes, Must(monster.NewHero(id, marks[mark][0])))
		} else if _, isTerrain := cfg.Terrain[mark]; !isTerrain {
			w.Monsters = append(w.Monsters, Must(w.Bestiary.NewMonster(kinds[mark], mark, marks[mark][0])))
		}
	}
	if marks["q"] != nil {
		w.Hero("quinn").HP = 0
	}
	return w
}

func target(id string) monster.Choice { return monster.Choice{TargetID: id} }
func square(x, y int) monster.Choice  { return monster.Choice{Position: at(x, y)} }
func always(face int) rng.Source {
	return rng.Func(func() float64 { return (float64(face) - 0.5) / 20 })
}
func strike(bonus int) *monster.Attack { return &monster.Attack{Bonus: bonus, Damage: 1} }

// summary is an action in one line.
func summary(a monster.Action) string {
	if d := a.Decision; d != nil {
		return fmt.Sprint(d.Type, " ", d.Context, " ", d.Options)
	}
	words := []string{string(a.Type)}
	if len(a.Path) > 0 {
		words = append(words, fmt.Sprintf("%d to %v", len(a.Path), a.Path[len(a.Path)-1]))
	}
	for _, r := range a.Attacks {
		words = append(words, fmt.Sprintf("%s%+d", r.TargetID, r.AttackBonus))
	}
	return strings.Join(words, " ")
}

func TestTurns(t *testing.T) {
	type tactics = []monster.Tactic
	type answers = []monster.Choice
	shoots := tactics{{Within: monster.Tiles(2), Attack: strike(6)}, {Move: 1}}
	stepsOrStrikes := tactics{{Within: monster.Squares(1), Attack: strike(1)}, {Move: 1}}
	cannibal := tactics{{Targets: monster.TargetMonsters, Move: 3, Attack: strike(2)}}
	for name, c := range map[string]struct {
		id, text string
		tactics  tactics
		answers  answers
		want     string
	}{
		"heroes tie":                {"K", "Q....K....V", nil, nil, "choose-hero-target movement [quinn vistra]"},
		"heroes tie, answered":      {"K", "Q....K....V", nil, answers{target("vistra")}, "move-and-attack 4 to (9,0) vistra+5"},
		"adjacent heroes tie":       {"K", "VKQ", nil, nil, "choose-adjacent-target attack [quinn vistra]"},
		"adjacent tie, answered":    {"K", "QKV", nil, answers{{TargetID: "quinn", Position: at(7, 7)}}, "attack quinn+5"},
		"squares tie":               {"K", ".......\nK.....Q\n.......", nil, nil, "choose-move-destination movement [(4,0) (4,1) (4,2)]"},
		"squares tie, answered":     {"K", ".......\nK.....Q\n.......", nil, answers{square(4, 2)}, "move 4 to (4,2)"},
		"a hero, then a square":     {"K", "Q.K.V\n.....", nil, answers{target("quinn")}, "choose-move-destination movement [(1,0) (1,1)]"},
		"both answered":             {"K", "Q.K.V\n.....", nil, answers{target("quinn"), square(1, 1)}, "move-and-attack 1 to (1,1) quinn+5"},
		"round a wall":              {"K", ".....\n.###.\n.###.\nK###Q", nil, nil, "move 4 to (2,0)"},
		"round a wall, next time":   {"K", "..K..\n.###.\n.###.\n.###Q", nil, nil, "move-and-attack 3 to (4,2) quinn+5"},
		"no route":                  {"K", "K#\n#Q", nil, nil, "none"},
		"behind a taken square":     {"K", "K.LQ.", nil, nil, "move 1 to (1,0)"},
		"no free square":            {"K", ".KLQ.", nil, nil, "none"},
		"through a monster":         {"K", "KL.Q", nil, nil, "move-and-attack 2 to (2,0) quinn+5"},
		"through a downed hero":     {"K", "Kq.V", nil, nil, "move-and-attack 2 to (2,0) vistra+5"},
		"not onto a downed hero":    {"K", "K.qV", nil, nil, "move 1 to (1,0)"},
		"only a downed hero":        {"K", "Kq", nil, nil, "none"},
		"adjacent is within 1 tile": {"D", ".....\n.....\n.....\n...D.\n....Q", nil, nil, "attack quinn+11"},
		"two tiles off":             {"D", "...D....Q", nil, nil, "move 4 to (7,0)"},
		"a mouther":                 {"M", "QM.....VH", nil, nil, "area-attack quinn+8 vistra+8"},
		"a bear leaps":              {"B", "B......Q", nil, nil, "move-and-attack 6 to (6,0) quinn+8"},
		"a bear on the tile":        {"B", "Q.BVH", nil, nil, "area-attack quinn+6 vistra+6"},
		"a standing shot":           {"X", "X..........Q", shoots, nil, "attack quinn+6"},
		"out of range":              {"X", "X...........Q", shoots, nil, "move 1 to (1,0)"},
		"a standing shot's tie":     {"X", "Q..X..V", shoots, nil, "choose-hero-target attack [quinn vistra]"},
		"the closest inside":        {"X", "Q..XV", tactics{{Within: monster.Tiles(0), Attack: strike(0)}}, nil, "attack quinn+0"},
		"a mover's closest within":  {"X", "Q..XV", tactics{{Within: monster.Tiles(0), Move: 1, Attack: strike(0)}}, nil, "move 1 to (2,0)"},
		"reach":                     {"X", "X....Q", tactics{{Move: 2, Reach: 4, Attack: strike(3)}}, nil, "move-and-attack 1 to (1,0) quinn+3"},
		"a tie in reach":            {"X", "Q.X.V", tactics{{Move: 2, Reach: 2, Attack: strike(3)}}, nil, "choose-hero-target attack [quinn vistra]"},
		"steps":                     {"X", "X.Q", stepsOrStrikes, nil, "move 1 to (1,0)"},
		"or strikes":                {"X", "XQ", stepsOrStrikes, nil, "attack quinn+1"},
		"no attack, in reach":       {"X", "QXV", tactics{{Move: 4}}, nil, "none"},
		"waits":                     {"X", "Q.X.V", tactics{{Within: monster.Squares(2)}, {Move: 4}}, nil, "none"},
		"monsters tie":              {"X", "K.XQL", cannibal, nil, "choose-monster-target movement [K L]"},
		"so does the target":        {"X", "XqL.", cannibal, nil, "none"},
		"a hero bars the way":       {"X", "XQ.L", cannibal, nil, "none"},
		"its target bars the way":   {"X", "XKL.", cannibal, nil, "attack K+2"},
	} {
		t.Run(name, func(t *testing.T) {
			w := world(c.text, c.tactics...)
			before, dice := JSON(w), rng.NewScript(10, 10)
			a := Must(monster.ExecuteMonsterTurn(dice, w, c.id, c.answers...))
			Equal(t, summary(a), c.want)
			Equal(t, dice.Remaining(), 2-len(a.Attacks))
			Equal(t, JSON(w), before)
		})
	}
}

func TestAnActionInFull(t *testing.T) {
	w := world("Q.K.V\n.....")
	w.Monster("K").ControllerID = "vistra"
	NoDiff(t, cmp.Diff(monster.Action{Type: "needs-choice", MonsterID: "K", Decision: &monster.Decision{
		ID: "monster-K-target", Type: "choose-hero-target", MonsterID: "K", ControllerID: "vistra", Context: "movement",
		Options: []monster.Choice{{TargetID: "quinn", Position: at(0, 0)}, {TargetID: "vistra", Position: at(4, 0)}},
	}}, Must(monster.ExecuteMonsterTurn(nil, w, "K"))))
	NoDiff(t, cmp.Diff(&monster.Decision{
		ID: "monster-K-move", Type: "choose-move-destination", MonsterID: "K", ControllerID: "vistra", TargetID: "quinn", Context: "movement",
		Options: []monster.Choice{square(1, 0), square(1, 1)},
	}, Must(monster.ExecuteMonsterTurn(nil, w, "K", target("quinn"))).Decision))

	a := Must(monster.ExecuteMonsterTurn(always(12), w, "K", target("quinn"), square(1, 1)))
	NoDiff(t, cmp.Diff(monster.Action{
		Type: "move-and-attack", MonsterID: "K", TargetID: "quinn", Path: []monster.Position{at(1, 1)},
		Attacks: []monster.AttackResult{{TargetID: "quinn", Roll: 12, AttackBonus: 5, Total: 17, TargetAC: 17, IsHit: true, Damage: 1}},
	}, a))
	OK(t, w.Apply(a))
	Equal(t, w.Hero("quinn").HP, 7)
	Equal(t, w.Monster("K").Position, at(1, 1))

	w.Monster("K").Inactive = true
	NoDiff(t, cmp.Diff(monster.Action{Type: "none", MonsterID: "K", Tactic: -1}, Must(monster.ExecuteMonsterTurn(nil, w, "K"))))
}

func TestBadAnswersRollNothing(t *testing.T) {
	w, none := world("Q.K.V\n....."), rng.NewScript()
	for detail, answers := range map[string][]monster.Choice{
		"haskan is not among [quinn vistra]": {target("haskan")},
		"(0,0) is not among [quinn vistra]":  {square(0, 0)},
		"(0,0) is not among [(1,0) (1,1)]":   {target("quinn"), square(0, 0)},
		"quinn is not among [(1,0) (1,1)]":   {target("quinn"), {TargetID: "quinn", Position: at(1, 0)}},
		"no tie left":                        {target("quinn"), square(1, 0), square(1, 0)},
	} {
		Refused(t, Err(monster.ExecuteMonsterTurn(none, w, "K", answers...)), monster.ErrInvalidChoice, detail)
	}
	Refused(t, Err(monster.ExecuteMonsterTurn(none, world("KQ"), "K", target("quinn"))), monster.ErrInvalidChoice)
	Refused(t, Err(monster.ExecuteMonsterTurn(none, w, "quinn")), monster.ErrUnknownFigure, "quinn")
}

func TestPrompts(t *testing.T) {
	for sort, want := range map[monster.DecisionType]string{
		"choose-hero-target":      "Select which hero the monster should target",
		"choose-adjacent-target":  "Select which hero the monster should attack",
		"choose-monster-target":   "Select which monster the monster should target",
		"choose-move-destination": "Select where the monster should move",
		"choose-spawn-position":   "Select where the monster should appear",
		"choose-extra-target":     "Select another figure for the monster to attack",
		"":                        "",
	} {
		Equal(t, monster.Decision{Type: sort}.Prompt(), want)
	}
}

func TestEveryAttackRoll(t *testing.T) {
	a := monster.Attack{Bonus: 5, Damage: 3, MissDamage: 1, Condition: "dazed"}
	for ac, lowestHit := range map[int]int{2: 1, 17: 12, 99: 20} {
		for roll := 1; roll <= 20; roll++ {
			want := monster.AttackResult{Roll: roll, AttackBonus: 5, Total: roll + 5, TargetAC: ac, IsCritical: roll == 20, Damage: 1}
			if roll >= lowestHit {
				want.IsHit, want.Damage, want.Condition = true, 3, "dazed"
			}
			Equal(t, monster.ResolveAttack(rng.NewScript(roll), a, ac), want)
		}
	}
	Equal(t, monster.ResolveAttack(always(2), monster.Attack{Bonus: math.MaxInt}, 10).Total, math.MaxInt)
}

func TestFinders(t *testing.T) {
	for text, want := range map[string]string{
		"V.K.Q.H": "[quinn vistra] 2 []",
		"VKQH":    "[quinn vistra] 1 [quinn vistra]",
		"qK..V":   "[vistra] 3 []",
		"K#\n#Q":  "[] 0 []",
	} {
		closest, distance, err := monster.FindClosestHeroes(world(text), "K")
		OK(t, err)
		Equal(t, fmt.Sprint(closest, distance, Must(monster.FindAdjacentHeroes(world(text), "K"))), want)
	}
	Refused(t, Err(monster.FindAdjacentHeroes(world("KQ"), "L")), monster.ErrUnknownFigure, `"L"`)
}

func TestAnAllyOfHeroesIsNoHero(t *testing.T) {
	closest, distance, err := monster.FindClosestHeroes(worldWith(monster.DungeonConfig{}, "KX.Q", monster.Kind{Faction: monster.FactionHeroes}), "K")
	Equal(t, fmt.Sprint(closest, distance, err), "[quinn] 3 <nil>")
}
