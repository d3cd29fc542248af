package villain_test

import (
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
)

func TestAFlankerThatIsShutOut(t *testing.T) {
	// The only post is taken by b, who does nothing.
	const rows, flanks = "a..bA", `"move": 1, "flank": true, `
	tellStories(t, map[string]story{
		"comes on as if it did not flank": {rows: rows, cards: cardsOf{"a": follows(flanks + hitsFor(1))}, want: "a to (1,0)"},
		"in a part too":                   {rows: rows, cards: cardsOf{"a": follows(`"event": "roars", "then": [{` + flanks + hitsFor(1) + `}]`)}, want: "a roars; a to (1,0)"},
		"unless it is patient":            {rows: rows, cards: cardsOf{"a": follows(flanks + `"patient": true, ` + hitsFor(1))}, want: "-"},
		"costly terrain shuts it out":     {rows: "a.~.A", cards: cardsOf{"a": follows(flanks+hitsFor(1), `"event": "idles"`)}, want: "a idles"},
		"but not a patient one":           {rows: "a.~.A", cards: cardsOf{"a": follows(flanks+`"patient": true, `+hitsFor(1), `"event": "idles"`)}, want: "a to (1,0)"},
	})
}

func TestWhichPartsAMonsterLooksAheadTo(t *testing.T) {
	// It can shoot from where it stands, and comes near only for a part that counts.
	then := func(parts, want string) story {
		return story{rows: "a..A", cards: cardsOf{"a": follows(`"move": 2, "reach": 3, ` + hitsFor(1) + `, "then": [` + parts + `]`)}, want: want}
	}
	bite := `"reach": 1, ` + hitsFor(2)
	tellStories(t, map[string]story{
		"an attack with its own reach": then(`{`+bite+`}`, "a to (2,0); a hits A 1; a hits A 2"),
		"not one whose terms fail":     then(`{"hpAtMost": 5, `+bite+`}`, "a hits A 1"),
		"not an aid":                   then(`{"reach": 1, "targets": "heroes", "aid": {"condition": "blessed"}}`, "a hits A 1"),
		"not one for other targets":    then(`{"targets": "allies", `+bite+`}`, "a hits A 1"),
		"not an area":                  then(`{"area": true, `+adjacent+hitsFor(2)+`}`, "a hits A 1"),
		"not a shape":                  then(`{"shape": ["x"], "extraTargets": 1, `+adjacent+hitsFor(2)+`}`, "a hits A 1"),
		"not one after the next move":  then(`{"move": 1, "hpAtMost": 5}, {`+bite+`}`, "a hits A 1"),
	})
}

func TestOneThatStandsStillKeepsToBothItsRanges(t *testing.T) {
	shoots := func(ranges string) cardsOf { return cardsOf{"a": follows(ranges + hitsFor(1))} }
	tellStories(t, map[string]story{
		"the lesser is its reach":    {rows: "a..A", cards: shoots(`"within": "3 squares", "reach": 2, `), want: "-"},
		"or its within":              {rows: "a..A", cards: shoots(`"within": "2 squares", "reach": 3, `), want: "-"},
		"which may count in tiles":   {rows: "a........A", cards: shoots(`"within": "1 tile", "reach": 9, `), want: "-"},
		"a part keeps its own reach": {rows: "a...A", cards: cardsOf{"a": follows(`"move": 1, "then": [{"reach": 3, ` + hitsFor(1) + `}]`)}, want: "a to (1,0); a hits A 1"},
		"inside both":                {rows: "a......A", cards: shoots(`"within": "1 tile", "reach": 9, `), want: "a hits A 1"},
	})
}

func TestTheEdgesOfFriendlyFire(t *testing.T) {
	const burns = `"friendlyFire": true, `
	tellStories(t, map[string]story{
		"one ally for one prey":              {rows: "abA", cards: cardsOf{"a": follows(burns + `"shape": ["line 2"], ` + hitsFor(1))}, want: "a hits A 1; a hits b 1"},
		"one in reach now, over a safer one": {rows: "B....a^A", cards: cardsOf{"a": follows(burns + `"move": 1, "shape": ["@x"], ` + hitsFor(1))}, want: "a to (6,0); a hurt 2; a hits A 1"},
		"in an area":                         {rows: "baA", cards: cardsOf{"a": follows(burns + adjacent + `"area": true, ` + hitsFor(1))}, want: "a hits A 1; a hits b 1"},
		"a power's part is free":             {rows: "BAa/.C.", script: "use A 1,0", want: "A roars; A hits B 1; A hits C 1; A hits a 1", cards: cardsOf{"A": follows(`"event": "roars", "then": [{` + burns + adjacent + `"area": true, ` + hitsFor(1) + `}]`)}},
	})
}

func TestWhatIsNotInVain(t *testing.T) {
	const noFire = `"takes": {"fire": 0}`
	against := func(attack, want string) story {
		return story{rows: "aA", cards: cardsOf{"a": follows(adjacent+`"attack": {"save": "dex", "dc": 99, `+attack+`}`, `"event": "idles"`), "A": traitsOf(noFire + `, "immune": ["dazed"]`)}, want: want}
	}
	rolled := func(s story) story { s.rolls = []int{1}; return s }
	tellStories(t, map[string]story{
		"damage on a miss alone": rolled(against(`"missDamage": 1, "condition": "dazed"`, "a hits A")),
		"further fire alone is":  against(`"plus": [{"dice": "1", "type": "fire"}]`, "a idles"),
		"dice for a critical hit alone": {rows: "aA", cards: cardsOf{"a": rollsFor(`"critDice": "2", "condition": "dazed"`), "A": traitsOf(`"immune": ["dazed"]`)},
			rolls: []int{20}, want: "a hits A 2"},
		"flight": {rows: "..aA", cards: cardsOf{"a": follows(`"move": 2, "flee": 3, "then": [{"within": "9 squares", ` + hitsWith(`"damage": 1, "type": "fire"`) + `}]`), "A": traitsOf(noFire)},
			want: "a to (0,0)"},
	})
}

func TestTheEdgesOfABlow(t *testing.T) {
	tellStories(t, map[string]story{
		"the least percentage, whichever comes last": {rows: "aA", cards: cardsOf{"a": surely(`"damage": 8, "type": "fire"`), "A": traitsOf(`"takes": {"fire": 25, "any": 50}`)}, want: "a hits A 2"},
		"alike dice of two portions are two rolls": {rows: "AaB", rolls: []int{1, 3}, want: "a hits A 4; a hits B 4", cards: cardsOf{
			"a": follows(adjacent + `"area": true, ` + hitsWith(`"dice": "d4", "plus": [{"dice": "d4"}], "rollOnce": true`))}},
		"a big body collides with each once, in the world's order": {rows: "Aa.c/...b", script: "use A 1,0", want: "A hits a; a collides 1; b collides 1; c collides 1", cards: cardsOf{
			"A": surely(`"push": 1, "collide": 1`), "a": `"size": 2`}},
		"and once with another big one": {rows: "Aa.b./.....", script: "use A 1,0", want: "A hits a; a collides 1; b collides 1", cards: cardsOf{
			"A": surely(`"push": 1, "collide": 1`), "a": `"size": 2`, "b": `"size": 2`}},
		"a big jumper is spared the hazard that it covers already": {rows: "a^..A/.....", cards: cardsOf{"a": both(`"size": 2, "movement": "jump", "hp": 2`, follows(`"move": 1, "reach": 2, `+hitsFor(1)))},
			want: "a to (1,0); a hits A 1"},
	})
}

func TestAMoveByTilesLandsWhereItProvokesNobody(t *testing.T) {
	p := story{rows: ".....B/..a.../...A..", script: "hp B 5; start; next", cards: cardsOf{
		"a": follows(`"moveTiles": 1, "prefer": ["weakest"], ` + hitsFor(1)), "A": onLeave(`"damage": 2`)}}.begin(t, "")
	Equal(t, p.told(), "a to (4,1); a hits B 1")
}
