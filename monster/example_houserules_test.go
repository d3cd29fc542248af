package monster_test

import (
	"fmt"
	"strings"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// ruled returns a game under a house rule. On the map, Q is a hero with AC 11 and 4 HP, and P a
// prone one. An orc o has a sword, an archer a a bow and a witch w a spell that calls for a dex
// save; each deals 2 and hits half the time. A banner b does nothing. The terrain is a low wall
// '=' and a hedge '%', and A is an archer on a hill.
func ruled(text string, rule func(monster.Situation, *monster.Attack)) *villain.Game {
	dungeon, marks, err := monster.ParseDungeon(text, monster.DungeonConfig{Terrain: map[string]monster.Terrain{
		"=": {Name: "low wall"}, "%": {Name: "hedge"}, "A": {Name: "hill", Condition: "high"},
	}})
	world := &monster.World{Dungeon: must(dungeon, err), HouseRule: rule, Bestiary: must(monster.ParseBestiary([]byte(`[
		{"id": "orc", "ac": 10, "hp": 1, "tactics": [{"move": 4, "attack": {"damage": 2}}]},
		{"id": "archer", "ac": 10, "hp": 1, "tactics": [{"reach": 9, "attack": {"damage": 2}}]},
		{"id": "witch", "ac": 10, "hp": 1, "tactics": [{"reach": 9, "attack": {"save": "dex", "dc": 11, "damage": 2}}]},
		{"id": "banner", "ac": 10, "hp": 1}]`)))}
	for i, kind := range []string{"orc", "archer", "archer", "witch", "banner"} {
		for _, p := range marks["oaAwb"[i:i+1]] {
			world.Monsters = append(world.Monsters, must(world.Bestiary.NewMonster(kind, fmt.Sprint(kind, p), p)))
		}
	}
	hero := &monster.Hero{ID: "hero", HP: 4, MaxHP: 4, AC: 11, Position: append(marks["Q"], marks["P"]...)[0]}
	if strings.Contains(text, "P") {
		hero.Conditions = []string{"prone"}
	}
	world.Heroes = append(world.Heroes, hero)
	return must(villain.NewGame(world, villain.Config{}))
}

// weigh prints the HP that the hero can expect to lose on some maps, without a rule and with it.
var weigh = func(rule func(monster.Situation, *monster.Attack), maps ...string) {
	for _, text := range maps {
		plain, with := must(ruled(text, nil).Odds()), must(ruled(text, rule).Odds())
		fmt.Printf("%s %.2f → %.2f\n", text, plain.Heroes[0].MeanDamage, with.Heroes[0].MeanDamage)
	}
}

// Only what lies between the two gives cover, and only the best of it. It helps a dex save too.
func ExampleSituation_cover() {
	rule := func(s monster.Situation, a *monster.Attack) {
		line, cover := s.Dungeon.Line(s.Attacker.Position, s.Target.Position), 0
		for i := 1; i < len(line)-1; i++ {
			_, terrain := s.Dungeon.TerrainAt(line[i])
			cover = max(cover, map[string]int{"hedge": 2, "low wall": 5}[terrain.Name])
		}
		a.Bonus -= cover
		if a.Save == "dex" {
			a.DC = max(a.DC-cover, 1)
		}
	}
	weigh(rule, "a..Q=", "a.%Q.", "a=%Q.", "w=%Q.")
	// Output:
	// a..Q= 1.00 → 1.00
	// a.%Q. 1.00 → 0.80
	// a=%Q. 1.00 → 0.50
	// w=%Q. 1.00 → 0.50
}

// A hill is a terrain with the condition "high".
func ExampleSituation_highGround() {
	rule := func(s monster.Situation, a *monster.Attack) {
		if s.Attacker.Has("high") && !s.Target.Has("high") {
			a.Bonus += 2
		}
	}
	weigh(rule, "a..Q", "A..Q")
	// Output:
	// a..Q 1.00 → 1.00
	// A..Q 1.00 → 1.20
}

// An attacker beside its target gains 2 if an ally stands on the opposite side.
func ExampleSituation_flanking() {
	rule := func(s monster.Situation, a *monster.Attack) {
		from, to := s.Attacker.Position, s.Target.Position
		opposite := monster.Position{X: 2*to.X - from.X, Y: 2*to.Y - from.Y}
		for f := range s.Figures() {
			if f.Position == opposite && f.Faction == s.Attacker.Faction && s.Attacker.Distance(s.Target) == 1 {
				a.Bonus += 2
			}
		}
	}
	weigh(rule, "boQ.", "o.Qb")
	// Output:
	// boQ. 1.00 → 1.00
	// o.Qb 1.00 → 1.20
}

// An ally beside the target gives advantage to an attack roll, but leaves a save alone.
func ExampleSituation_packTactics() {
	rule := func(s monster.Situation, a *monster.Attack) {
		for f := range s.Figures() {
			if f.ID != s.Attacker.ID && f.Faction == s.Attacker.Faction && f.Distance(s.Target) == 1 && a.Save == "" {
				a.Advantage = 1
			}
		}
	}
	weigh(rule, "oQ.b", "a.Qb", "w.Qb")
	// Output:
	// oQ.b 1.00 → 1.00
	// a.Qb 1.00 → 1.50
	// w.Qb 1.00 → 1.00
}

// A banner adds 1 to the damage of its allies within 2 squares. Two banners are no better than one.
func ExampleSituation_aura() {
	rule := func(s monster.Situation, a *monster.Attack) {
		for f := range s.Figures() {
			if f.Kind == "banner" && f.Faction == s.Attacker.Faction && f.Distance(s.Attacker) <= 2 {
				a.Damage++
				return
			}
		}
	}
	weigh(rule, "b..a.Q", "bba..Q")
	// Output:
	// b..a.Q 1.00 → 1.00
	// bba..Q 1.00 → 1.50
}

// A run of three squares adds a d2 to the blow.
func ExampleSituation_charge() {
	d2 := must(rng.ParseFormula("d2"))
	rule := func(s monster.Situation, a *monster.Attack) {
		if len(s.Path) >= 3 {
			a.Plus = append(a.Plus, monster.Damage{Dice: d2, Type: a.Type})
		}
	}
	weigh(rule, ".o..Q", "o...Q")
	// Output:
	// .o..Q 1.00 → 1.00
	// o...Q 1.00 → 1.75
}

// A prone figure is easier to hit from beside it, and harder from afar.
func ExampleSituation_prone() {
	rule := func(s monster.Situation, a *monster.Attack) {
		if !s.Target.Has("prone") || a.Save != "" {
			return
		}
		if s.Attacker.Distance(s.Target) == 1 {
			a.Advantage++
		} else {
			a.Advantage--
		}
	}
	weigh(rule, "..aP", "a..P", "a..Q")
	// Output:
	// ..aP 1.00 → 1.50
	// a..P 1.00 → 0.50
	// a..Q 1.00 → 1.00
}

// Orcs gain 4 against a figure that is down to half its HP. The odds know that the first orc's
// blow may bring that about for the second.
func ExampleSituation_frenzy() {
	rule := func(s monster.Situation, a *monster.Attack) {
		if s.Attacker.Kind == "orc" && s.Target.HPAtMost(s.Target.MaxHP/2) {
			a.Bonus += 4
		}
	}
	weigh(rule, "oQ.", "oQo")
	// Output:
	// oQ. 1.00 → 1.00
	// oQo 2.00 → 2.20
}
