package villain_test

import (
	"fmt"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

type situation = monster.Situation

func TestWhatAHouseRuleIsShown(t *testing.T) {
	var shown []string
	describe := func(f monster.Figure) string {
		return fmt.Sprintf("%s/%s/%s at %v size %d of %d", f.ID, f.Kind, f.Faction, f.Position, f.Size, f.MaxHP)
	}
	p := story{rows: "a...?A#BCb/.....#....", script: "put A 4,0; hp A 7; hp B 0; leave C; give a wet", cards: cardsOf{
		"a": both(`"size": 2, "faction": "orcs", "hp": 12`, follows(`"move": 1, "then": [{"move": 1, `+hitsFor(1)+`}]`)), "A": hasThorns, "b": `"faction": "rats"`,
	}, rule: func(s situation, _ *monster.Attack) {
		_, terrain := s.Dungeon.TerrainAt(at(4, 0))
		text := fmt.Sprintln(describe(s.Attacker), "on", describe(s.Target), s.Path, s.Attacker.Distance(s.Target), terrain.Name,
			s.Attacker.Has("wet"), s.Target.Has("marked"), s.Target.HPAtMost(6), s.Target.HPAtMost(7))
		for f := range s.Figures() {
			text += f.ID + f.Position.String()
		}
		shown = append(shown, text)
	}}.begin(t, "")
	const orc, hero = "a/a/orcs at (2,0) size 2 of 12", "A//heroes at (4,0) size 1 of 10"
	const figures = "\nA(4,0)a(2,0)b(9,0)"
	p.do("phase")
	Must(p.World().AttackOdds("a", monster.Attack{NoRoll: true}, "A"))
	Equal(t, fmt.Sprint(shown[:3]), fmt.Sprint([]string{
		orc + " on " + hero + " [(1,0) (2,0)] 1 shadow true true false true" + figures,
		hero + " on " + orc + " [] 1 shadow false false false false" + figures,
		orc + " on " + hero + " [] 1 shadow true true true true" + figures,
	}))
}

func TestHouseRules(t *testing.T) {
	stab, area := surely(`"damage": 1`), follows(adjacent+`"area": true, `+hitsFor(5))
	charge := func(s situation, a *monster.Attack) { a.Damage += len(s.Path) }
	bystanders := func(s situation, a *monster.Attack) {
		for range s.Figures() {
			a.Damage++
		}
	}
	tellWithEffects(t, map[string]story{
		"a charge":                 {rows: "a...A", cards: cardsOf{"a": goesForTheWeakest}, rule: charge, script: "phase; phase", want: "a to (3,0); a hits A 4 | a hits A 1"},
		"a hero's, over two deeds": {rows: "A...a", cards: cardsOf{"A": stab}, rule: charge, script: "move A 1,0; move A 3,0; use A 4,0; phase; use A 4,0", want: "A to (1,0); A to (3,0); A hits a 4 | A hits a 1"},
		"over the pieces of a move": {rows: "a.....B/##A####", cards: cardsOf{"a": goesForTheWeakest, "A": onLeave(`"damage": 1`)}, rule: charge, script: "hp B 9; phase",
			want: "a to (3,0); leave: A hits a 1; a to (5,0); a hits B 6"},
		"afresh in a second turn": {rows: "a...A", cards: cardsOf{"a": goesForTheWeakest}, rule: charge, script: "order a a", want: "a to (3,0); a hits A 4; a hits A 1"},
		"each target has a copy": {rows: "AaB", cards: cardsOf{"a": follows(adjacent + `"area": true, ` + hitsWith(`"plus": [{"dice": "1"}]`))}, script: "order a a",
			rule: func(s situation, a *monster.Attack) {
				if s.Target.ID == "A" {
					a.Plus[0].Dice = diceOf("3")
				}
			}, want: "a hits A 3; a hits B 1; a hits A 3; a hits B 1"},
		"all are seen before any is hurt": {rows: "AaB", cards: cardsOf{"a": area}, rule: bystanders, script: "hp A 1; phase", want: "a hits A 8; a hits B 8"},
		"a bystander who may have fallen": {rows: "ac#bA", rule: bystanders, rolls: []int{11}, want: "a hits c 5; b hits A 4",
			cards: cardsOf{"a": follows(adjacent + `"targets": "allies", "attack": {"damage": 1}`), "b": stab, "c": `"hp": 1`}},
		"a frenzy against the wounded": {rows: "aAb", cards: cardsOf{"a": surely(`"dice": "d6"`), "b": stab}, rolls: []int{4}, want: "a hits A 4; b hits A 3",
			rule: func(s situation, a *monster.Attack) {
				if s.Target.HPAtMost(6) {
					a.Damage += 2
				}
			}},
		"effects come afterwards": {rows: "aA", cards: cardsOf{"a": stab}, rule: func(_ situation, a *monster.Attack) { a.Damage *= 2 }, script: "give a mighty; phase", want: "a hits A 5"},
		"damage below 0":          {rows: "aA", cards: cardsOf{"a": surely(`"dice": "d6"`)}, rule: func(_ situation, a *monster.Attack) { a.Damage -= 3 }, script: "phase; phase", rolls: []int{5, 1}, want: "a hits A 2 | a hits A"},
		"a bonus with no d20":     {rows: "aA", cards: cardsOf{"a": rollsFor(`"save": "dex", "dc": 11, "damage": 1`)}, rule: func(_ situation, a *monster.Attack) { a.Bonus += 5 }, rolls: []int{11}, want: "a misses A"},
		"its advantage cancels too": {rows: "aA", cards: cardsOf{"a": both(rollsFor(`"damage": 1`), traitsOf(`"advantage": -1`))}, rule: func(_ situation, a *monster.Attack) { a.Advantage += 3 },
			rolls: []int{11}, want: "a hits A 1"},
		"it may add a push and a state": {rows: "aA.b", cards: cardsOf{"a": stab, "b": stab}, want: "a hits A 1 +prone; A pushed to (2,0); b hits A 1 +prone; A pushed to (1,0)",
			rule: func(_ situation, a *monster.Attack) { a.Push, a.Condition = 1, "prone" }},
		"the fallen as it was": {rows: "aA", cards: cardsOf{"a": explodes}, script: "give a wet; damage a 1; run", want: "fall: a hits A 3",
			rule: func(s situation, a *monster.Attack) {
				if s.Attacker.HPAtMost(0) && s.Attacker.Has("wet") && s.Attacker.Distance(s.Target) == 1 {
					a.Damage++
				}
			}},
		"monsters plan without it": {rows: "aA", cards: cardsOf{"a": surely(`"type": "fire", "damage": 1`), "A": traitsOf(`"takes": {"fire": 0}`)},
			rule: func(_ situation, a *monster.Attack) { a.Type = "" }, want: "-"},
	})
}

// ruledGame is one in which a moves, springs a trap and hits, and b then has a tie before it attacks.
func ruledGame(t *testing.T, hold villain.Hold, rule func(situation, *monster.Attack)) *teller {
	return story{rows: "a!.AbB", rule: rule, cards: cardsOf{
		"a": follows(`"move": 2, "gain": "spent", ` + hitsWith(`"dice": "d4"`)), "b": surely(`"dice": "d4"`), "A": surely(`"dice": "d4"`),
	}}.begin(t, hold)
}

// ruledCalls roll or predict an attack by b or on it. Those that play come after the villain phase has started.
var ruledCalls = map[string]func(*teller, *rng.Rand) error{
	"RunWith": func(p *teller, dice *rng.Rand) error { return Err(p.RunWith(dice, p.Straightest)) },
	"Odds":    func(p *teller, _ *rng.Rand) error { return Err(p.Odds()) },
	"Sample":  func(p *teller, _ *rng.Rand) error { return Err(p.Sample(rng.New(1), 3)) },
	"Danger":  func(p *teller, _ *rng.Rand) error { return Err(p.Danger("A", 0)) },
	"UseOdds": func(p *teller, _ *rng.Rand) error {
		return Err(p.UseOdds("A", p.World().Hero("A").Tactics[0], monster.Aim{At: at(4, 0)}))
	},
	"Threats":    func(p *teller, _ *rng.Rand) error { return Err(p.World().Threats("A", []monster.Position{at(3, 0)})) },
	"AttackOdds": func(p *teller, _ *rng.Rand) error { return Err(p.World().AttackOdds("b", monster.Attack{}, "A")) },
	"RollAttack": func(p *teller, dice *rng.Rand) error {
		return Err(p.World().RollAttack(dice, "A", monster.Attack{}, "a", "b"))
	},
	"ExecuteMonsterTurn": func(p *teller, dice *rng.Rand) error {
		return Err(monster.ExecuteMonsterTurn(dice, p.World(), "b", monster.Choice{TargetID: "A"}))
	},
	"Run": func(p *teller, dice *rng.Rand) error { return Err(p.Run(dice)) },
}

func readyFor(call string, p *teller) *teller {
	switch call {
	case "Run":
		p.do("hp B 0; start")
	case "RunWith":
		p.do("start")
	}
	return p
}

func TestABadHouseRuleChangesNothing(t *testing.T) {
	for fault, spoil := range map[string]func(*monster.Attack){
		"no sense": func(a *monster.Attack) { a.DC = 5 },
		"a panic":  func(*monster.Attack) { panic(monster.ErrInvalidKind) },
	} {
		for name, call := range ruledCalls {
			t.Run(fault+" in "+name, func(t *testing.T) {
				isBad := true
				rule := func(s situation, a *monster.Attack) {
					if isBad && (s.Attacker.ID == "b" || s.Target.ID == "b") {
						spoil(a)
					}
				}
				p, dice := readyFor(name, ruledGame(t, "", rule)), rng.New(1)
				saved, orc := JSON(p.Game)+JSON(dice), p.World().Monster("a")
				func() {
					defer func() { Equal(t, recover() != nil, fault == "a panic") }()
					Refused(t, call(p, dice), monster.ErrInvalidKind, "house rule", `"dc"`)
				}()
				Equal(t, JSON(p.Game)+JSON(dice), saved)
				Equal(t, p.World().Monster("a"), orc)

				isBad = false
				Equal(t, playOn(p.Game, dice, 3), playOn(readyFor(name, ruledGame(t, "", rule)).Game, rng.New(1), 3))
			})
		}
	}
}

func TestABadHouseRuleAfterAHold(t *testing.T) {
	p := ruledGame(t, villain.HoldAttacks, func(s situation, a *monster.Attack) {
		if s.Attacker.ID == "b" {
			a.Push = monster.MaxStat + 1
		}
	})
	dice := rng.New(1)
	Must(p.do("start").Run(dice))
	Must(p.Resolve(held(p.Game)))
	saved := JSON(p.Game) + JSON(dice)
	Refused(t, Err(p.RunWith(dice, p.Straightest)), monster.ErrInvalidKind, "push")
	Equal(t, JSON(p.Game)+JSON(dice), saved)
}

func TestALoadedGameWaitsForItsHouseRule(t *testing.T) {
	doubles := func(_ situation, a *monster.Attack) { a.Damage += 2 }
	for name, call := range ruledCalls {
		t.Run(name, func(t *testing.T) {
			p, dice := readyFor(name, ruledGame(t, "", doubles)), rng.New(1)
			saved := JSON(p.Game) + JSON(dice)
			p.Game = Reload(Reload(p.Game).Clone()).AsSeen(9)
			Refused(t, call(p, dice), monster.ErrInvalidWorld, "HouseRule")
			Equal(t, JSON(p.Game)+JSON(dice), saved)
			p.World().HouseRule = doubles
			p.Game = p.Clone()
			OK(t, call(p, dice))
		})
	}

	p := ruledGame(t, villain.HoldAttacks, doubles)
	Must(p.do("start").Run(rng.New(1)))
	g := Reload(p.Game)
	Refused(t, Err(g.Resolve(held(g))), monster.ErrInvalidWorld, "HouseRule")
	Equal(t, JSON(g), JSON(p.Game))
}
