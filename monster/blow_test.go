package monster_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// standsAndAttacks is a tactic whose attack has some keys.
func standsAndAttacks(keys string) string { return `{"within": "9 squares", "attack": {` + keys + `}}` }

func TestTheAttackRule(t *testing.T) {
	const dex = `"save": "dex", "dc": 12, `
	for name, c := range map[string]struct {
		attack, setup string
		faces         []int
		want          string
	}{
		"advantage":                     {`"advantage": 1, "damage": 1`, "", []int{3, 12}, "12+0=12 vs 10: hit 1"},
		"advantage, the first":          {`"advantage": 5, "damage": 1`, "", []int{12, 3}, "12+0=12 vs 10: hit 1"},
		"disadvantage":                  {`"advantage": -1, "damage": 1`, "", []int{20, 3}, "3+0=3 vs 10: miss 0"},
		"the attacker's advantage":      {`"damage": 1`, "X keen", []int{3, 12}, "12+0=12 vs 10: hit 1"},
		"an exposed target":             {`"damage": 1`, "quinn prone", []int{3, 12}, "12+0=12 vs 10: hit 1"},
		"advantages cancel":             {`"damage": 1`, "X blind, quinn prone", []int{3}, "3+0=3 vs 10: miss 0"},
		"one advantage cancels two":     {`"advantage": 1, "damage": 1`, "X blind, quinn dodging", []int{12}, "12+0=12 vs 10: hit 1"},
		"one disadvantage cancels many": {`"advantage": 5, "damage": 1`, "X blind, quinn prone", []int{3}, "3+0=3 vs 10: miss 0"},
		"and in one figure's effects":   {`"advantage": 1, "damage": 1`, "X blind, X keen", []int{3}, "3+0=3 vs 10: miss 0"},
		"effects of the wrong figure":   {`"damage": 3`, "X prone, X cover, X armored, quinn keen, quinn elite", []int{10}, "10+0=10 vs 10: hit 3"},
		"bonus and AC from effects":     {`"bonus": 2, "damage": 1`, "X elite, quinn cover", []int{9}, "9+3=12 vs 12: hit 2"},
		"one short of cover":            {`"bonus": 2, "damage": 1`, "quinn cover", []int{9}, "9+2=11 vs 12: miss 0"},
		"a 1 may hit":                   {`"bonus": 9, "damage": 1`, "", []int{1}, "1+9=10 vs 10: hit 1"},
		"a fumble":                      {`"bonus": 9, "fumble": true, "damage": 1`, "", []int{1}, "1+9=10 vs 10: miss 0"},
		"a 1 that does not count":       {`"bonus": 9, "fumble": true, "advantage": 1, "damage": 1`, "", []int{1, 2}, "2+9=11 vs 10: hit 1"},
		"a 20 always hits":              {`"bonus": -99, "damage": 1`, "quinn cover", []int{20}, "20-99=-79 vs 12: critical 1"},
		"no roll, whatever the effects": {`"noRoll": true, "dice": "d4", "critDice": "d6"`, "quinn prone", []int{4}, "0+0=0 vs 10: hit 4"},

		"d20s, dice, critical dice":    {`"advantage": 1, "damage": 1, "dice": "d4", "critDice": "d12"`, "", []int{19, 20, 4, 12}, "20+0=20 vs 10: critical 17"},
		"no critical dice below 20":    {`"dice": "d4", "critDice": "d12"`, "", []int{19, 4}, "19+0=19 vs 10: hit 4"},
		"critical dice alone":          {`"critDice": "d12"`, "X elite", []int{20, 7}, "20+1=21 vs 10: critical 7"},
		"a miss rolls no dice":         {`"dice": "d4", "missDamage": 1`, "X elite", []int{2}, "2+1=3 vs 10: miss 1"},
		"a hit is never below 0":       {`"damage": 2`, "X weak, quinn frail", []int{10}, "10+0=10 vs 10: hit 0"},
		"only the sum is kept above 0": {`"dice": "d4-3", "critDice": "d4"`, "X elite", []int{20, 1, 4}, "20+1=21 vs 10: critical 3"},
		"no damage gains none":         {`"condition": "wet"`, "X elite, quinn frail", []int{10}, "10+1=11 vs 10: hit 0 wet"},
		"half, rounded down":           {`"damage": 1, "dice": "d6", "half": true, "condition": "wet"`, "X elite", []int{2, 5}, "2+1=3 vs 10: miss 3"},
		"soak":                         {`"damage": 5`, "quinn armored", []int{10}, "10+0=10 vs 10: hit 3"},
		"soak stops at 0":              {`"damage": 1, "condition": "wet"`, "quinn armored", []int{10}, "10+0=10 vs 10: hit 0 wet"},
		"soak after halving":           {`"damage": 8, "half": true`, "quinn armored", []int{2}, "2+0=2 vs 10: miss 2"},
		"soak on a miss":               {`"damage": 8, "missDamage": 3`, "quinn armored", []int{2}, "2+0=2 vs 10: miss 1"},
		"negative soak":                {`"damage": 1`, "quinn frail", []int{10}, "10+0=10 vs 10: hit 3"},

		"a save that fails":        {dex + `"damage": 4, "condition": "wet"`, "", []int{8}, "dex 8+3=11 vs 12: hit 4 wet"},
		"a save that meets the DC": {dex + `"damage": 4, "condition": "wet"`, "", []int{9}, "dex 9+3=12 vs 12: miss 0"},
		"a save for half":          {dex + `"dice": "2d6", "half": true`, "", []int{9, 6, 1}, "dex 9+3=12 vs 12: miss 3"},
		"a save that it lacks":     {`"save": "wit", "dc": 12, "damage": 1`, "", []int{11}, "wit 11+0=11 vs 12: hit 1"},
		"a save in another case":   {`"save": "DEX", "dc": 12, "damage": 1`, "", []int{11}, "DEX 11+3=14 vs 12: miss 0"},
		"no effect alters a save":  {dex + `"damage": 4`, "X keen, X elite, quinn prone, quinn cover, quinn armored", []int{8}, "dex 8+3=11 vs 12: hit 3"},
		"a 20 may fail a save":     {`"save": "dex", "dc": 24, "damage": 1`, "", []int{20}, "dex 20+3=23 vs 24: hit 1"},
		"a 1 may save":             {`"save": "dex", "dc": 4, "damage": 1`, "", []int{1}, "dex 1+3=4 vs 4: miss 0"},

		"cover from terrain":         {`"damage": 1`, "quinn =", []int{11}, "11+0=11 vs 12: miss 0"},
		"a condition counts once":    {`"damage": 1`, "quinn =, quinn cover", []int{12}, "12+0=12 vs 12: hit 1"},
		"a flyer has no cover":       {`"damage": 1`, "quinn =, quinn fly", []int{10}, "10+0=10 vs 10: hit 1"},
		"a jumper has":               {`"damage": 1`, "quinn =, quinn jump", []int{10}, "10+0=10 vs 12: miss 0"},
		"the attacker's terrain":     {`"damage": 1`, "X _", []int{9}, "9+1=10 vs 10: hit 2"},
		"a condition with no effect": {`"damage": 1`, "X ?, quinn wet", []int{10}, "10+0=10 vs 10: hit 1"},
	} {
		t.Run(name, func(t *testing.T) {
			dice := rng.NewScript(c.faces...)
			Equal(t, rollLine(nextPart(dice, stage("XQ", standsAndAttacks(c.attack), c.setup), nil).Attacks[0]), c.want)
			Equal(t, dice.Remaining(), 0)
		})
	}
}

func rollLine(r monster.AttackResult) string {
	verdict := map[[2]bool]string{{false, false}: "miss", {true, false}: "hit", {true, true}: "critical"}[[2]bool{r.IsHit, r.IsCritical}]
	line := fmt.Sprintf("%d%+d=%d vs %d: %s %d", r.Roll, r.AttackBonus, r.Total, r.TargetAC, verdict, r.Damage)
	if r.Save != "" {
		line = r.Save + " " + line
	}
	if r.Condition != "" {
		line += " " + r.Condition
	}
	return line
}

func TestDiceFallAfreshForEachTarget(t *testing.T) {
	w := stage("QXV", `{"within": "1 square", "area": true, "attack": {"dice": "d4", "critDice": "d12"}}`, "quinn prone, vistra armored")
	got := nextPart(rng.NewScript(5, 20, 1, 12, 15, 4), w, nil).Attacks
	NoDiff(t, cmp.Diff([]string{"20+0=20 vs 10: critical 13", "15+0=15 vs 10: hit 2"}, each(got, rollLine)))
}

func TestAMonsterSavesWithItsKindsBonus(t *testing.T) {
	w := stage("XK", `{"targets": "allies", "within": "1 square", "attack": {"save": "dex", "dc": 10, "damage": 1}}`, "")
	Equal(t, rollLine(nextPart(rng.NewScript(10), w, nil).Attacks[0]), "dex 10+0=10 vs 10: miss 0")
	w.Monster("K").Kind = "own"
	Equal(t, rollLine(nextPart(rng.NewScript(10), w, nil).Attacks[0]), "dex 10-1=9 vs 10: hit 1")
}

func TestAnAttackIsMadeWithTheTerrainAtTheEndOfTheMove(t *testing.T) {
	const charge = `{"move": 3, "attack": {"damage": 1}}`
	Equal(t, rollLine(nextPart(rng.NewScript(9), stage("X._Q", charge, ""), nil).Attacks[0]), "9+1=10 vs 10: hit 2")
	Equal(t, rollLine(nextPart(rng.NewScript(9), stage("X_.Q", charge, "X _"), nil).Attacks[0]), "9+0=9 vs 10: miss 0")
}

func TestABareSaveTakesTheACAsItsBonus(t *testing.T) {
	a := monster.Attack{Save: "con", DC: 15, Damage: 5, Half: true, Push: 2}
	want := monster.AttackResult{Save: "con", Roll: 10, AttackBonus: 4, Total: 14, TargetAC: 15, IsHit: true, Damage: 5, Push: 2}
	Equal(t, monster.ResolveAttack(rng.NewScript(10), a, 4), want)
	Equal(t, fmt.Sprint(a.Odds(4)), "0.5 3.5")
}
