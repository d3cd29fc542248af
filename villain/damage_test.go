package villain_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

const wards = `"warded": {"takes": {"fire": 50}}, "shielded": {"takes": {"any": 25}}, "oiled": {"takes": {"fire": 200}},
	"brittle": {"takes": {"any": 150}}, "plated": {"soak": 2}, "frail": {"soak": -2}, "mighty": {"damage": 3}, "feeble": {"damage": -9}`

func TestPortionsOfDamage(t *testing.T) {
	const fire, fireAndCold = `"type": "fire", "damage": 7`, `"type": "fire", "damage": 5, "plus": [{"dice": "3", "type": "cold"}]`
	stories := map[string]story{}
	for name, c := range map[string]struct {
		attack, conditions string
		rolls              []int
		want               string
	}{
		"half, rounded down":             {fire, "A warded", []int{11}, "hits A 3"},
		"another type":                   {`"type": "cold", "damage": 7`, "A warded", []int{11}, "hits A 7"},
		"any, of a type":                 {fire, "A shielded", []int{11}, "hits A 1"},
		"any, of none":                   {`"damage": 8`, "A shielded", []int{11}, "hits A 2"},
		"two resistances are the least":  {`"type": "fire", "damage": 8`, "A warded, A shielded", []int{11}, "hits A 2"},
		"two weaknesses are the most":    {`"type": "fire", "damage": 3`, "A oiled, A brittle", []int{11}, "hits A 6"},
		"the resistance comes first":     {fire, "A oiled, A warded", []int{11}, "hits A 6"},
		"the attacker's own are nothing": {fire, "a warded", []int{11}, "hits A 7"},
		"each portion by itself":         {fireAndCold, "A warded", []int{11}, "hits A 5"},
		"each is rounded":                {fireAndCold, "A brittle", []int{11}, "hits A 11"},
		"soak comes off once, last":      {fireAndCold, "A warded, A plated", []int{11}, "hits A 3"},
		"no soak is added to nothing":    {`"damage": 3`, "A shielded, A frail", []int{11}, "hits A"},
		"an effect adds to the first":    {fireAndCold, "A warded, a mighty", []int{11}, "hits A 7"},
		"and takes only from that":       {fireAndCold, "a feeble", []int{11}, "hits A 3"},
		"a portion is never below 0":     {`"damage": 5, "plus": [{"dice": "d4-3"}]`, "", []int{11, 1}, "hits A 5"},
		"critical dice of a portion":     {`"damage": 1, "plus": [{"dice": "1", "critDice": "d4"}]`, "", []int{20, 4}, "hits A 6"},
		"are not rolled below 20":        {`"damage": 1, "plus": [{"dice": "1", "critDice": "d4"}]`, "", []int{19}, "hits A 2"},
		"a miss is of the first type":    {fireAndCold + `, "missDamage": 4`, "A warded", []int{2}, "misses A 2"},
		"half of each portion":           {fireAndCold + `, "half": true`, "", []int{2}, "misses A 3"},
		"halved and then scaled":         {fireAndCold + `, "half": true`, "A oiled", []int{2}, "misses A 5"},
	} {
		script := ""
		if c.conditions != "" {
			script = "give " + strings.ReplaceAll(c.conditions, ",", "; give")
		}
		stories[name] = story{rows: "aA", cards: cardsOf{"a": rollsFor(c.attack)}, effects: wards, script: script + "; phase", rolls: c.rolls, want: "a " + c.want}
	}
	tellStories(t, stories)
}

func TestWhatElseIsScaled(t *testing.T) {
	walker, half := follows(`"move": 4, `+hitsFor(1)), traitsOf(`"takes": {"any": 50}`)
	tellStories(t, map[string]story{
		"traits":                       {rows: "aA", cards: cardsOf{"a": surely(`"damage": 5`), "A": half}, want: "a hits A 2"},
		"each hazard":                  {rows: "a&^.A", cards: cardsOf{"a": both(walker, traitsOf(`"takes": {"fire": 25}`))}, want: "a to (3,0); a hurt 3; a hits A 1"},
		"a push over a hazard":         {rows: "aA&.", cards: cardsOf{"a": surely(`"push": 2`), "A": half}, want: "a hits A; A pushed to (3,0) 2"},
		"a collision":                  {rows: "aA", cards: cardsOf{"a": surely(`"push": 2, "collide": 5`), "A": half}, want: "a hits A; A collides 2"},
		"by the condition of the blow": {rows: "aA&", cards: cardsOf{"a": surely(`"condition": "oiled", "push": 1`)}, effects: wards, want: "a hits A +oiled; A pushed to (2,0) 8"},
		"by the terrain that it is on": {rows: "aA?", cards: cardsOf{"a": surely(`"push": 2, "collide": 4`)}, effects: `"marked": {"takes": {"any": 50}}`, want: "a hits A; A pushed to (2,0); A collides 2"},
		"each hurt by itself": {rows: "A", cards: cardsOf{"A": half}, effects: `"burning": {"hurt": 3}, "bleeding": {"hurt": 3}`,
			script: "give A burning; give A bleeding; phase", want: "A ends 2"},
		"a hurt by its type": {rows: "A", cards: cardsOf{"A": traitsOf(`"takes": {"fire": 200}`)}, effects: `"burning": {"hurt": 3, "type": "fire"}, "bleeding": {"hurt": 1}`,
			script: "give A burning; give A bleeding; phase", want: "A ends 7"},
		"not healing": {rows: "A", cards: cardsOf{"A": traitsOf(`"hurt": -4, "takes": {"any": 50}`)}, script: "hp A 1; phase", want: "A ends -4"},
		"nor an aid":  {rows: "a#A", cards: cardsOf{"a": both(half, follows(`"targets": "self", "aid": {"heal": "4"}`))}, script: "hp a 1; phase", want: "a aids a -4"},
		"a salamander crosses the lava that others go round": {rows: "a&&.A/.###./...../#####/b&&.B/.###./.....",
			cards: cardsOf{"a": both(follows(`"move": 3`), traitsOf(`"takes": {"fire": 0}`)), "b": follows(`"move": 3`)}, want: "a to (3,0); a hurt; b to (2,6)"},
		"a weakness makes a route deadly": {rows: "a&.A", cards: cardsOf{"a": both(walker, traitsOf(`"takes": {"fire": 250}`))}, want: "-"},
	})
}

func TestImmunity(t *testing.T) {
	const effects = `"poisoned": {}, "purified": {"immune": ["poisoned"]}, "marked": {"hurt": 2}`
	poisons, immune := surely(`"damage": 1, "condition": "poisoned"`), traitsOf(`"immune": ["poisoned", "marked"]`)
	stories := map[string]story{
		"by traits":          {rows: "aA", cards: cardsOf{"a": poisons, "A": immune}, script: "phase; show A", want: "a hits A 1 | A has 9 at (1,0)"},
		"by a condition":     {rows: "aA", cards: cardsOf{"a": poisons}, script: "give A purified; phase", want: "a hits A 1"},
		"one it has stays":   {rows: "aA", cards: cardsOf{"A": immune}, script: "give A poisoned; phase; show A", want: "- | A has 10 at (1,0) [poisoned]"},
		"to a gain":          {rows: "a#A", cards: cardsOf{"a": both(immune, follows(`"gain": "poisoned"`))}, script: "phase; show a", want: "- | a has 10 at (0,0)"},
		"to terrain":         {rows: "A?B?", cards: cardsOf{"A": immune}, script: "put A 1,0; put B 3,0; phase; phase", want: "- | B ends 2"},
		"to an aid":          {rows: "ab#A", cards: cardsOf{"a": follows(adjacent + `"aid": {"heal": "1", "condition": "poisoned"}`), "b": immune}, script: "give a poisoned; hp b 5; phase", want: "a aids b -1"},
		"with no such thing": {rows: "aA", cards: cardsOf{"a": poisons}, want: "a hits A 1 +poisoned"},
	}
	for name, s := range stories {
		s.effects = effects
		stories[name] = s
	}
	tellStories(t, stories)
	tellStories(t, map[string]story{"terrain gives none": {rows: "aA?", cards: cardsOf{"a": follows(`"within": "2 squares", ` + hitsWith(`"condition": "poisoned"`))},
		effects: `"marked": {"immune": ["poisoned"]}`, script: "put A 2,0; phase", want: "a hits A +poisoned"}})
}

func TestNoMonsterAttacksInVain(t *testing.T) {
	proof := traitsOf(`"takes": {"fire": 0}, "immune": ["burning"]`)
	const fire, far = `"type": "fire", "damage": 2`, `"within": "3 squares", `
	stories := map[string]story{}
	for name, c := range map[string][2]string{
		"its only type":          {far + hitsWith(fire), "a hits B 2"},
		"its only condition":     {far + hitsWith(`"condition": "burning"`), "a hits B +burning"},
		"both":                   {far + hitsWith(fire+`, "condition": "burning"`), "a hits B 2 +burning"},
		"another condition":      {far + hitsWith(fire+`, "condition": "prone"`), "a hits A +prone"},
		"another portion":        {far + hitsWith(fire+`, "plus": [{"dice": "1"}]`), "a hits A 1"},
		"a push":                 {far + hitsWith(fire+`, "push": -1`), "a hits A"},
		"neither type nor state": {far + `"attack": {"noRoll": true}`, "a hits A"},
		"a part that can hurt":   {far + hitsWith(fire) + `, "then": [{"ifHit": true, ` + hitsFor(1) + `}]`, "a hits A; a hits A 1"},
		"a part's own prey":      {far + hitsFor(1) + `, "then": [{"prefer": ["closest"], ` + far + hitsWith(fire) + `}]`, "a hits A 1; a hits B 2"},
		"what it lays":           {far + `"shape": ["x"], "lay": "%", ` + hitsWith(fire), "a hits A; [(1,0)] become %"},
	} {
		stories[name] = story{rows: "aA.B", cards: cardsOf{"a": follows(c[0]), "A": proof}, want: c[1]}
	}
	stories["with no other prey"] = story{rows: "aA", cards: cardsOf{"a": follows(far+hitsWith(fire), `"event": "sulks"`), "A": proof}, want: "a sulks"}
	stories["a player may"] = story{rows: "aA", cards: cardsOf{"A": surely(fire), "a": proof}, script: "auto A; turn; use A 0,0", want: "turn 1 [A]; A hits a"}
	stories["and so may a reaction"] = story{rows: "aA", cards: cardsOf{"A": reacts(`"on": "hit", ` + hitsWith(fire)), "a": both(proof, surely(`"damage": 1`))}, want: "a hits A 1; hit: A hits a"}
	tellStories(t, stories)
}

func TestSavesAndSharedRolls(t *testing.T) {
	const save, burst = `"save": "dex", "dc": 11, "damage": 1`, adjacent + `"area": true, `
	const effects = `"blessed": {"saveBonus": 2}, "prone": {"exposed": 1}, "keen": {"advantage": 1}, "mighty": {"damage": 3}`
	tellStories(t, map[string]story{
		"advantage takes the worse":     {rows: "aA", cards: cardsOf{"a": rollsFor(save + `, "advantage": 1`)}, rolls: []int{15, 5}, want: "a hits A 1"},
		"disadvantage takes the better": {rows: "aA", cards: cardsOf{"a": rollsFor(save + `, "advantage": -1`)}, rolls: []int{5, 15}, want: "a misses A"},
		"effects give none":             {rows: "aA", cards: cardsOf{"a": rollsFor(save)}, effects: effects, script: "give a keen; give A prone; phase", rolls: []int{15}, want: "a misses A"},
		"and cancel none":               {rows: "aA", cards: cardsOf{"a": rollsFor(save + `, "advantage": -1`)}, effects: effects, script: "give a keen; phase", rolls: []int{5, 15}, want: "a misses A"},
		"bonuses add up": {rows: "aA", cards: cardsOf{"a": rollsFor(save), "A": both(`"saves": {"dex": 3}`, traitsOf(`"saveBonus": 1`))}, effects: effects,
			script: "give A blessed; phase; phase", rolls: []int{5, 4}, want: "a misses A | a hits A 1"},
		"one roll for all": {rows: "AaB", cards: cardsOf{"a": follows(burst + hitsWith(`"dice": "d6", "plus": [{"dice": "d4"}], "rollOnce": true`)), "B": traitsOf(`"takes": {"any": 50}`)},
			rolls: []int{5, 3}, want: "a hits A 8; a hits B 3"},
		"and another for the next action": {rows: "AaB", cards: cardsOf{"a": follows(burst + hitsWith(`"dice": "d6", "rollOnce": true`))},
			script: "order a a", rolls: []int{5, 3}, want: "a hits A 5; a hits B 5; a hits A 3; a hits B 3"},
		"a critical hit adds its own": {rows: "AaB", cards: cardsOf{"a": follows(burst + `"attack": {"dice": "d2", "critDice": "d3", "rollOnce": true}`)},
			rolls: []int{20, 2, 3, 11}, want: "a hits A 5; a hits B 2"},
		"other dice are rolled apart": {rows: "AaB/.C.", cards: cardsOf{"a": follows(burst + hitsWith(`"dice": "d6", "rollOnce": true`))},
			rule: func(s monster.Situation, a *monster.Attack) {
				if s.Target.ID == "B" {
					a.Dice = diceOf("d4")
				}
			}, rolls: []int{5, 3}, want: "a hits A 5; a hits B 3; a hits C 5"},
		"an effect's damage is not added to an ifHit part": {rows: "aA", effects: effects, script: "give a mighty; phase",
			cards: cardsOf{"a": follows(adjacent + hitsFor(1) + `, "then": [{"ifHit": true, ` + hitsFor(1) + `}, {` + hitsFor(1) + `}]`)}, want: "a hits A 4; a hits A 1; a hits A 4"},
	})
}

func TestCollisions(t *testing.T) {
	shove := surely(`"push": 2, "collide": 3`)
	tellStories(t, map[string]story{
		"with a wall":            {rows: "aA.", cards: cardsOf{"a": shove}, want: "a hits A; A pushed to (2,0); A collides 3"},
		"with a pit":             {rows: "aA0", cards: cardsOf{"a": shove}, want: "a hits A; A collides 3"},
		"with a friend":          {rows: "aA.B", cards: cardsOf{"a": shove}, want: "a hits A; A pushed to (2,0); A collides 3; B collides 3"},
		"with a downed one":      {rows: "aAB", cards: cardsOf{"a": shove}, script: "hp B 0; phase", want: "a hits A; A collides 3"},
		"not at its full length": {rows: "aA..B", cards: cardsOf{"a": shove}, want: "a hits A; A pushed to (3,0)"},
		"not when it falls":      {rows: "aA^B", cards: cardsOf{"a": shove}, script: "hp A 2; phase", want: "a hits A; A pushed to (2,0) 2"},
		"both, though it fells":  {rows: "aAB", cards: cardsOf{"a": shove}, script: "hp A 2; phase", want: "a hits A; A collides 3; B collides 3"},
		"not on a miss":          {rows: "aA", cards: cardsOf{"a": rollsFor(`"push": 1, "collide": 3`)}, rolls: []int{2}, want: "a misses A"},
		"no type and no soak": {rows: "aA", cards: cardsOf{"a": surely(`"type": "fire", "push": 1, "collide": 3`), "A": traitsOf(`"soak": 2, "takes": {"fire": 0}`)},
			want: "a hits A; A collides 3"},
		"it is no attack": {rows: "aAB", cards: cardsOf{"a": shove, "B": reacts(`"on": "attacked", "event": "shouts"`)}, want: "a hits A; A collides 3; B collides 3"},
		"a big figure meets two": {rows: "Aa.b/...c", cards: cardsOf{"A": shove, "a": `"size": 2`}, script: "use A 1,0",
			want: "A hits a; a collides 3; b collides 3; c collides 3"},
	})
}

func TestTheStartOfATurn(t *testing.T) {
	const effects = `"burning": {"hurt": 2, "atStart": true}, "dodging": {"ac": 2, "turns": 1, "atStart": true}, "dazed": {"stunned": true, "turns": 1, "atStart": true},
		"held": {"endRoll": "d20", "endsOn": 15, "endSave": "con"}, "blessed": {"saveBonus": 2}`
	acts := follows(`"event": "acts"`)
	stories := map[string]story{
		"a troll heals":           {rows: "a#A", cards: cardsOf{"a": both(acts, traitsOf(`"hurt": -3, "atStart": true`))}, script: "hp a 6; phase; phase; phase", want: "a starts -3; a acts | a starts -1; a acts | a acts"},
		"one that falls has none": {rows: "a#A", cards: cardsOf{"a": acts}, script: "hp a 2; give a burning; phase", want: "a starts 2"},
		"a stun ends in time":     {rows: "a#A", cards: cardsOf{"a": acts}, script: "give a dazed; phase", want: "a starts -dazed; a acts"},
		"a dodge lasts until then": {rows: "aA", cards: cardsOf{"a": rollsFor(`"damage": 1`)}, script: "give A dodging; phase; phase", rolls: []int{12, 12},
			want: "a misses A; A starts -dodging | a hits A 1"},
		"the first has started":  {rows: "AB", script: "give A burning; run; phase; phase; run", want: "- | A starts 2"},
		"for whoever is next":    {rows: "AB", script: "give B burning; phase; run; turn", want: "B starts 2 | turn 1 [B]"},
		"once it is made active": {rows: "AB", script: "give B burning; active B; turn; run; run", want: "turn 1 [B]; B starts 2"},
		"once between two ends":  {rows: "AB", script: "give A burning; give B burning; active B; run; active A; run; active B; run; phase; phase", want: "B starts 2 | B starts 2"},
		"before its end":         {rows: "AB", script: "give B burning; active B; phase", want: "B starts 2"},
		"before its deed":        {rows: "AB.", script: "give B burning; active B; move B 2,0", want: "B starts 2; B to (2,0)"},
		"and may fell it first":  {rows: "AB.", script: "hp B 2; give B burning; active B; move B 2,0; show B", want: "B starts 2; B has 0 at (1,0) [burning]"},
		"not if passed over":     {rows: "ABC", script: "give B burning; active B; active C; phase", want: "-"},
		"a second turn starts":   {rows: "AB", script: "give A burning; phase; active A; run", want: "- | A starts 2"},
		"a save helps an end roll": {rows: "A", cards: cardsOf{"A": `"saves": {"con": 3}`}, script: "give A held; give A blessed; phase; phase", rolls: []int{9, 10},
			want: "- | A ends -held"},
	}
	for name, s := range stories {
		s.effects = effects
		stories[name] = s
	}
	tellStories(t, stories)
}

// These products pass 32 bits.
func TestTheGreatestDamageDoesNotOverflow(t *testing.T) {
	const most = monster.MaxStat
	portions := strings.Repeat(fmt.Sprintf(`,{"dice": "%d"}`, most), monster.MaxPlus)[1:]
	for _, c := range []struct{ percent, plus, want int }{{99, 0, 990_000}, {1, 1, 90_000}, {100, 1, most}, {most, 0, most}, {most, 1, most}} {
		attack := fmt.Sprintf(`"damage": %d, "plus": [%s]`, most, strings.Repeat(portions, c.plus))
		tough := fmt.Sprintf(`"hp": %d, "maxHp": %[1]d, "traits": {"takes": {"any": %d}}`, most, c.percent)
		p := story{rows: "aA", cards: cardsOf{"a": surely(attack), "A": tough}}.begin(t, "")
		w := p.World()
		kind, _ := w.Bestiary.Kind("a")
		Equal(t, Must(w.RollAttack(nil, "a", *kind.Tactics[0].Attack, "A")).Attacks[0].Damage, c.want)
		Equal(t, Must(w.AttackOdds("a", *kind.Tactics[0].Attack, "A")).MeanDamage, float64(c.want))
		Equal(t, Must(p.Odds()).Heroes[0].MeanDamage, float64(c.want))
		Equal(t, Must(p.Sample(rng.New(1), 3000)).Heroes[0].MeanDamage, float64(c.want))
		Equal(t, p.do("phase").World().Hero("A").HP, most-c.want)
	}

	// Each step deals 40,000, and all of them more than 32 bits hold.
	w := story{rows: "A" + strings.Repeat("&", 60_000), cards: cardsOf{"A": traitsOf(fmt.Sprintf(`"takes": {"fire": %d}`, most))}}.world()
	routes := Must(w.Routes("A", 60_000))
	for i := range routes[1:] {
		if routes[i+1].Damage < routes[i].Damage {
			t.Fatalf("the longer route %v deals less than %v", routes[i+1], routes[i])
		}
	}
	OK(t, w.Apply(monster.Action{MonsterID: "A", Path: Must(w.Path("A", at(60_000, 0)))}))
	Equal(t, w.Hero("A").HP, 0)

	frail := fmt.Sprintf(`"takes": {"any": %d}`, most)
	for name, s := range map[string]story{
		"a hurt":      {rows: "A", cards: cardsOf{"A": traitsOf(frail + `, "hurt": 429497`)}, script: "phase"},
		"a collision": {rows: "aA", cards: cardsOf{"A": traitsOf(frail), "a": surely(`"push": 1, "collide": 300000`)}, script: "phase"},
		"a hazard":    {rows: "A&&&.", cards: cardsOf{"A": traitsOf(frail)}, script: "move A 4,0"},
		"a long push": {rows: "aA" + strings.Repeat("&", 3), cards: cardsOf{"A": traitsOf(frail), "a": surely(`"push": 1000000`)}, script: "phase"},
	} {
		t.Run(name, func(t *testing.T) { Equal(t, s.begin(t, "").World().Hero("A").HP, 0) })
	}
}
