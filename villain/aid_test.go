package villain_test

import "testing"

func TestAids(t *testing.T) {
	const heals, near = `"aid": {"heal": "3"}`, `"within": "3 squares", `
	healer := follows(near+heals, `"event": "idles"`)
	tellStories(t, map[string]story{
		"the most HP lost, not the fewest left": {rows: "abc#A", cards: cardsOf{"a": healer, "c": `"hp": 20`}, script: "hp b 5; hp c 12; phase", want: "a aids c -3"},
		"then the nearer":                       {rows: "cab.#A", cards: cardsOf{"a": healer}, script: "put b 3,0; hp b 5; hp c 5; phase", want: "a aids c -3"},
		"unless it prefers":                     {rows: "abc#A", cards: cardsOf{"a": follows(near + `"prefer": ["weakest"], ` + heals), "c": `"hp": 20`}, script: "hp b 5; hp c 12; phase", want: "a aids b -3"},
		"never past full HP":                    {rows: "ab#A", cards: cardsOf{"a": healer}, script: "hp b 9; phase; phase; show b", want: "a aids b -1 | a idles | b has 10 at (1,0)"},
		"itself":                                {rows: "ab#A", cards: cardsOf{"a": healer}, script: "hp a 2; hp b 5; phase", want: "a aids a -3"},
		"but not as an ally":                    {rows: "ab#A", cards: cardsOf{"a": follows(near + `"targets": "allies", ` + heals)}, script: "hp a 2; hp b 5; phase", want: "a aids b -3"},
		"only itself":                           {rows: "ab#A", cards: cardsOf{"a": follows(`"targets": "self", ` + heals)}, script: "hp b 2; phase; hp a 5; phase", want: "- | a aids a -3"},
		"no foe":                                {rows: "Aab", cards: cardsOf{"a": healer, "b": `"faction": "orcs"`}, script: "hp A 1; hp b 1; phase", want: "a idles"},
		"it moves and reaches":                  {rows: "a....b#A", cards: cardsOf{"a": follows(`"move": 5, "reach": 2, ` + heals)}, script: "hp b 1; phase", want: "a to (3,0); a aids b -3"},
		"it need not move for itself":           {rows: "a..#A", cards: cardsOf{"a": follows(`"move": 5, ` + heals)}, script: "hp a 1; phase", want: "a aids a -3"},
		"rolled for each": {rows: "bac#A", cards: cardsOf{"a": follows(adjacent + `"area": true, "targets": "allies", "aid": {"heal": "d4"}`)}, script: "hp b 1; hp c 1; phase", rolls: []int{4, 1},
			want: "a aids b -4; a aids c -1"},
		"a bard blesses those who lack it": {rows: "abc#A", cards: cardsOf{"a": follows(near+`"targets": "allies", "aid": {"condition": "blessed"}`, `"event": "idles"`), "b": traitsOf(`"immune": ["blessed"]`)},
			script: "phase; phase", want: "a aids c +blessed | a idles"},
		"a cure": {rows: "abc#A", cards: cardsOf{"a": follows(near+`"aid": {"cure": ["poisoned", "prone"]}`, `"event": "idles"`)},
			script: "give b wet; give c prone; phase; phase", want: "a aids c -prone | a idles"},
		"it cures before it gives": {rows: "ab#A", cards: cardsOf{"a": follows(near + `"targets": "allies", "aid": {"cure": ["cursed"], "condition": "blessed"}`)},
			effects: `"cursed": {"immune": ["blessed"]}`, script: "give b cursed; phase", want: "a aids b -cursed +blessed"},
		"a gain comes with it": {rows: "ab#A", cards: cardsOf{"a": follows(near+`"unless": "spent", "gain": "spent", `+heals, `"event": "idles"`)},
			script: "hp b 1; phase; phase", want: "a aids b -3 | a idles"},
		"but not with a walk": {rows: "a....b#A", cards: cardsOf{"a": follows(`"move": 2, "unless": "spent", "gain": "spent", ` + heals)},
			script: "hp b 1; phase; phase; phase", want: "a to (2,0) | a to (4,0); a aids b -3 | -"},
		"a friend who hides":       {rows: "ab#A", cards: cardsOf{"a": healer}, effects: reactionEffects, script: "hp b 1; give b unseen; phase", want: "a aids b -3"},
		"extra targets":            {rows: "bac#A", cards: cardsOf{"a": follows(adjacent + `"extraTargets": 2, ` + heals)}, script: "hp b 1; hp c 5; phase", want: "a aids b -3; a aids c -3"},
		"a shape passes over foes": {rows: "abcA", cards: cardsOf{"a": follows(`"shape": ["line 3"], ` + heals)}, script: "hp b 1; hp c 5; hp A 1; phase", want: "a aids b -3; a aids c -3"},
		"a friend comes to revive": {rows: "a.A", cards: cardsOf{"a": both(`"faction": "heroes"`, follows(`"move": 4, "aid": {"heal": "d2", "revive": true}`))},
			script: "hp A 0; phase", rolls: []int{2}, want: "a to (1,0); a aids A -2"},
		"the downed stay down": {rows: "AB", cards: cardsOf{"A": healer}, script: "hp B 0; auto A", want: "A idles"},
		"unless it revives":    {rows: "AB", cards: cardsOf{"A": follows(near + `"aid": {"heal": "3", "revive": true}`)}, script: "hp B 0; use A 1,0; show B", want: "A aids B -3; B has 3 at (1,0)"},
		"it is no attack, and sets nothing off": {rows: "aA", cards: cardsOf{"a": follows(near + `"targets": "heroes", ` + heals), "A": reacts(`"on": "attacked", "event": "shouts"`)},
			script: "hp A 1; phase", want: "a aids A -3"},
		"a part heals the attacker": {rows: "aA", cards: cardsOf{"a": follows(adjacent + hitsFor(2) + `, "then": [{"targets": "self", ` + heals + `}]`)},
			script: "hp a 1; phase", want: "a hits A 2; a aids a -3"},
		"an attack may prefer the wounded": {rows: "AaB", cards: cardsOf{"a": follows(adjacent + `"prefer": ["wounded"], ` + hitsFor(1)), "B": `"maxHp": 30`},
			script: "hp A 2; phase", want: "a hits B 1"},
	})
}
