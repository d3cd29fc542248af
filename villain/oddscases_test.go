package villain_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// An oddsCase is a phase that turns on one rule. Digits are heroes with that many HP, and the
// letters from a to d are monsters with 4 HP, which act in that order. A plain attack hits half the time.
type oddsCase struct {
	rows    string            // a '/' ends one
	tactics []string          // of a, b and so on; the rest have none
	kinds   map[string]string // further keys, by letter
	effects string
	edit    func(*villain.Game)
	want    string
}

const (
	bite = `{"within": "1 square", "attack": {"noRoll": true, "damage": 2}}`
	// These lack their last brace.
	strikesHero    = `{"within": "1 square", "attack": `
	strikesMonster = `{"targets": "monsters", "within": "1 square", "attack": `
)

func (c oddsCase) game() *villain.Game {
	terrain := map[string]monster.Terrain{"^": {Damage: 1}, "!": {Condition: "angry"}}
	d, marks, err := monster.ParseDungeon(strings.ReplaceAll(c.rows, "/", "\n"), monster.DungeonConfig{Terrain: terrain})
	w := &monster.World{Dungeon: Must(d, err), Effects: *Load[map[string]monster.Effect]("{" + c.effects + "}")}
	for hp := range 10 {
		for _, p := range marks[fmt.Sprint(hp)] {
			w.Heroes = append(w.Heroes, &monster.Hero{ID: fmt.Sprint("hero", len(w.Heroes)), HP: hp, MaxHP: 9, AC: 11, Position: p})
		}
	}
	var kinds []string
	tactics := append(c.tactics, "", "", "")
	for i, letter := range []string{"a", "b", "c", "d"} {
		kinds = append(kinds, fmt.Sprintf(`{"id": %q, "ac": 11, "hp": 4, "tactics": [%s] %s}`, letter, tactics[i], c.kinds[letter]))
		for n, p := range marks[letter] { // the second of a kind is a1
			w.Monsters = append(w.Monsters, &monster.Monster{ID: strings.Replace(fmt.Sprint(letter, n), letter+"0", letter, 1), Kind: letter, HP: 4, Position: p})
		}
	}
	w.Bestiary = Must(monster.ParseBestiary([]byte("[" + strings.Join(kinds, ",") + "]")))
	g := Must(villain.NewGame(w, villain.Config{Hold: villain.HoldAll}))
	if c.edit != nil {
		c.edit(g)
	}
	return g
}

func checkOdds(t *testing.T, cases map[string]oddsCase) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			Equal(t, fmt.Sprintf("%.9v", Must(c.game().Odds())), c.want)
		})
	}
}

func inOrder(ids ...string) func(*villain.Game) {
	return func(g *villain.Game) { Must(g, Must(g, g.StartVillainPhase()).SetOrder(ids)) }
}

func TestOddsKeepApartBranchesThatDiffer(t *testing.T) {
	const one, nothing = `{"noRoll": true, "damage": 1}`, `{"noRoll": true}`
	checkOdds(t, map[string]oddsCase{
		"in the part": {
			rows:    "a9",
			tactics: []string{strikesHero + `{"damage": 1}, "then": [{"ifHit": true, "attack": ` + one + `}, {"attack": ` + one + `}, {"attack": ` + one + `}]}`},
			want:    "{[{hero0 1 0 3}] 0}",
		},
		"in the tactic": {
			rows: "ab9",
			tactics: []string{
				strikesMonster + `{"damage": 2}}`,
				strikesHero + nothing + `, "hpAtMost": 2, "then": [` + bite + `]}, ` + strikesHero + nothing + `, "then": [{"attack": ` + one + `}]}`,
			},
			want: "{[{hero0 1 0 1.5}] 0}",
		},
		"in the count of a condition": {
			rows: "ab9", tactics: []string{strikesMonster + `{"condition": "dazed"}}`, bite}, effects: `"dazed": {"stunned": true, "turns": 2}`,
			edit: func(g *villain.Game) {
				b := g.World().Monster("b")
				b.Conditions, b.Elapsed = []string{"dazed"}, map[string]int{"dazed": 1}
				inOrder("a", "b", "b")(g)
			},
			want: "{[{hero0 0.5 0 1}] 0}",
		},
		"in a row": {rows: "a./9./../.b", tactics: []string{strikesHero + `{"push": 1}}`, bite}, want: "{[{hero0 1 0 1}] 0}"},
		"in who is on a square": {
			rows: "d9.bca",
			tactics: []string{
				`{"targets": "monsters", "within": "2 squares", "area": true, "attack": {"damage": 4}}`,
				`{"move": 2, "attack": ` + one + `}`, `{"move": 2, "attack": {"noRoll": true, "damage": 2}}`, strikesHero + nothing + `}`,
			},
			edit: inOrder("a", "b", "c", "d", "b", "c"),
			want: "{[{hero0 1 0 2}] 0}",
		},
		"in soak": {rows: "a9b", tactics: []string{strikesHero + `{"condition": "x"}}`, bite}, effects: `"x": {"soak": 1}`, want: "{[{hero0 1 0 1.5}] 0}"},
		"in a condition of the one who is acting": {
			rows: "ab9", tactics: []string{strikesMonster + `{"condition": "x"}}`, strikesHero + nothing + `, "then": [` + bite + `]}`}, effects: `"x": {"damage": -1}`,
			want: "{[{hero0 1 0 1.5}] 0}",
		},
	})
}

func TestOddsOfAPlanThatTurnsOnHP(t *testing.T) {
	wounds, charges := strikesMonster+`{"damage": 3}}`, `{"move": 4, "attack": {"noRoll": true, "damage": 2}}`
	checkOdds(t, map[string]oddsCase{
		"a hazard on the way": {rows: "ab^.9", tactics: []string{wounds, charges}, want: "{[{hero0 0.5 0 1}] 0}"},
		"a hazard under a big body": {
			rows: "ab....9/...^...", tactics: []string{wounds, charges}, kinds: map[string]string{"b": `, "size": 2`},
			want: "{[{hero0 0.5 0 1}] 0}",
		},
	})
}

func TestOddsLeaveOutNobodyWhoMatters(t *testing.T) {
	const (
		bitten  = "{[{hero0 1 0 2}] 0}"
		shove   = `{"noRoll": true, "push": 1}`
		flanker = `{"targets": "party", "move": 1, "flank": true, "prefer": ["weakest"], "attack": {"noRoll": true, "damage": 2}}`
		coward  = `{"move": 1, "flee": 4, "then": [{"if": "angry", "within": "2 squares", "attack": {"noRoll": true, "damage": 2}}]}`
	)
	checkOdds(t, map[string]oddsCase{
		"one who is hasted": {
			rows: "9...a", tactics: []string{`{"move": 1, "attack": {"noRoll": true, "damage": 2}}`}, effects: `"hasted": {"move": 2}`,
			edit: func(g *villain.Game) { g.World().Monster("a").Conditions = []string{"hasted"} },
			want: bitten,
		},
		"one who moves twice": {rows: "9...a", tactics: []string{`{"move": 2, "then": [{"move": 1, "attack": {"noRoll": true, "damage": 2}}]}`}, want: bitten},
		"one who is pulled": {
			rows: "a..b/9...", tactics: []string{`{"targets": "monsters", "within": "3 squares", "attack": {"noRoll": true, "push": -2}}`, bite},
			want: bitten,
		},
		"one who is pushed twice": {rows: "ab..9", tactics: []string{strikesMonster + shove + `, "then": [{"ifHit": true, "attack": ` + shove + `}]}`, bite}, want: bitten},
		"one who aims at others":  {rows: "9ab", tactics: []string{strikesMonster + `{"noRoll": true, "damage": 2}, "area": true, "friendlyFire": true}`}, want: bitten},
		"one who stops a push":    {rows: "a9b^", tactics: []string{strikesHero + `{"noRoll": true, "damage": 2, "push": 2}}`}, want: bitten},
		"one who stops the push of a big body": {
			rows:    "#ad.c/#b.../9.###",
			tactics: []string{strikesHero + shove + `}`, strikesHero + `{"noRoll": true, "damage": 2}, "prefer": ["weakest"]}`},
			kinds:   map[string]string{"d": `, "size": 2, "faction": "heroes"`},
			want:    "{[{hero0 0 0 0}] 0}",
		},
		"one on a refuge":                  {rows: "b...a!.../####9####", tactics: []string{coward}, want: bitten},
		"the last of a queue for a refuge": {rows: "bbbbb...a!..bbbbb./########9#########", tactics: []string{coward}, want: bitten},
		"a foe in a flanker's way": {
			rows: "9a.....b....1", tactics: []string{flanker}, kinds: map[string]string{"b": `, "faction": "heroes"`},
			want: "{[{hero0 0 0 0} {hero1 1 0 2}] 0}",
		},
		"one on a flanker's post": {rows: "9a.....b1", tactics: []string{flanker}, want: "{[{hero0 0 0 0} {hero1 1 0 2}] 0}"},
		"one on a flanker's goal": {
			rows: "9a.....b", tactics: []string{`{"targets": "goal", "move": 1, "flank": true}, ` + bite},
			edit: func(g *villain.Game) { g.World().Monster("a").Goal = &monster.Position{X: 7} },
			want: bitten,
		},
		"one who steps onto that": {
			rows: "9b......a", tactics: []string{`{"move": 1}`, `{"targets": "goal", "move": 1, "flank": true}, ` + bite},
			edit: func(g *villain.Game) { g.World().Monster("b").Goal = &monster.Position{X: 7} },
			want: bitten,
		},
		"one on the easiest post": {
			rows: "9b...a......9/#######1#####", tactics: []string{`{"move": 1, "prefer": ["strongest", "easiest"], "then": [` + bite + `]}`},
			want: "{[{hero0 1 1 1} {hero1 0 0 0} {hero2 0 0 0}] 1}",
		},
		"one who acts before a hunter of hundreds": {
			rows: "a9b#" + strings.Repeat("c", 260), tactics: []string{bite, strikesMonster + `{"noRoll": true}, "area": true, "friendlyFire": true}`},
			want: bitten,
		},
		"one where a spawn would be": {
			rows: "9.b", tactics: []string{bite}, effects: `"x": {"ac": 1}`,
			edit: func(g *villain.Game) { Must(g, g.Spawn("a", at(2, 0), "")) },
			want: bitten,
		},
	})
}

func TestOddsDropTheHoldOfAMonsterThatIsInactive(t *testing.T) {
	checkOdds(t, map[string]oddsCase{"a bite": {
		rows: "a9", tactics: []string{bite},
		edit: func(g *villain.Game) {
			Must(Must(g, g.StartVillainPhase()).Run(nil))
			g.World().Monster("a").Inactive = true
		},
		want: "{[{hero0 0 0 0}] 0}",
	}})
}
