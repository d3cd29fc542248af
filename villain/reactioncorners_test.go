package villain_test

import (
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

func TestWhomAReactionAnswers(t *testing.T) {
	stab, shot := surely(`"damage": 1`), follows(`"within": "5 squares", `+hitsFor(1))
	onHit := func(keys string) string { return reacts(`"on": "hit", ` + keys) }
	const heals = adjacent + `"area": true, "aid": {"heal": "3"}`
	felledFirst := func(on, want string) story {
		return story{rows: "a...B/#A###", script: "hp B 5; phase", want: want, cards: cardsOf{
			"a": goesForTheWeakest, "A": reacts(`"on": "`+on+`", `+hitsFor(10), `"on": "`+on+`", "event": "jeers"`)}}
	}
	tellWithEffects(t, map[string]story{
		"no aid for a hidden foe in range": {rows: "aA", cards: cardsOf{"a": stab, "A": onHit(heals)}, script: "give a unseen; phase", want: "a hits A 1"},
		"nor for one that has fallen": {rows: "aA", cards: cardsOf{"a": stab, "A": reacts(`"on": "hit", `+hitsFor(10), `"on": "hit", `+adjacent+`"event": "groans"`)},
			want: "a hits A 1; hit: A hits a 10"},
		"nor for a downed hero": {rows: "aA", cards: cardsOf{"A": stab, "a": reacts(`"on": "hit", `+hitsFor(10), `"on": "hit", `+heals)},
			script: "use A 0,0", want: "A hits a 1; hit: a hits A 10"},
		"any foe sets off an aid": {rows: "aAB", cards: cardsOf{"a": stab, "A": onHit(heals)},
			script: "hp B 5; phase", want: "a hits A 1; hit: A aids A -1; hit: A aids B -3"},
		"but not one that would change nobody": {rows: "aA", cards: cardsOf{"a": stab, "A": onHit(`"targets": "self", "event": "prays", "aid": {"cure": ["dazed"]}`)}, want: "a hits A 1"},
		"no event for a leaver who has fallen": felledFirst("leave", "a to (2,0); leave: A hits a 10"),
		"nor for a mover":                      felledFirst("move", "a to (1,0); move: A hits a 10"),
		"a lay needs its foe in range":         {rows: "a..A", cards: cardsOf{"a": shot, "A": onHit(`"area": true, "lay": "~"`)}, want: "a hits A 1"},
		"a summons at its limit is not played": {rows: "aAb", cards: cardsOf{"a": stab, "b": `"faction": "heroes"`, "A": onHit(`"summon": "b", "atMost": 1, "event": "calls"`)}, want: "a hits A 1"},
		"the world's order, not that of the rolls": {rows: "BaA", cards: cardsOf{"a": follows(adjacent + `"prefer": ["weakest"], "extraTargets": 1, ` + hitsFor(1)), "A": hasThorns, "B": hasThorns},
			script: "hp B 5; phase", want: "a hits B 1; a hits A 1; hit: A hits a 2; hit: B hits a 2"},
		"a move within its range": {rows: "a..B/.A##", cards: cardsOf{"a": goesForTheWeakest, "A": reacts(`"on": "move", ` + hitsFor(2))},
			script: "hp B 5; phase", want: "a to (1,0); move: A hits a 2; a to (2,0); a hits B 1"},
		"the far side of a big mover": {rows: "a........B/........./........./........./#####A###", cards: cardsOf{"a": both(`"size": 4`, follows(`"move": 1, "prefer": ["weakest"]`)), "A": reacts(`"on": "move", ` + hitsFor(2))},
			script: "hp B 5; phase", want: "a to (1,0); move: A hits a 2"},
	})
}

func TestWhatAFallMayDo(t *testing.T) {
	const revives, everyAlly = `"aid": {"heal": "1", "revive": true}`, `"on": "fall", "area": true, "targets": "allies", ` + adjacent
	tellWithEffects(t, map[string]story{
		"rise and fall again, but react once": {rows: "Aa", script: "hp A 1; damage A 1; run; show A", want: "fall: A aids A -1; fall: A hits a 1; fall: a hits A 2; A has 0 at (0,0)", cards: cardsOf{
			"A": reacts(`"on": "fall", "targets": "self", `+revives, `"on": "fall", "area": true, `+adjacent+hitsFor(1)), "a": explodes}},
		"react afresh later in the turn": {rows: "Aa", script: "hp A 1; phase", want: "a hits A 1; fall: A aids A -1; a hits A 1; fall: A aids A -1", cards: cardsOf{
			"A": reacts(`"on": "fall", "targets": "self", ` + revives), "a": follows(adjacent + hitsFor(1) + `, "then": [{` + hitsFor(1) + `}]`)}},
		"an area with no targets revives itself": {rows: "A", cards: cardsOf{"A": reacts(`"on": "fall", "area": true, ` + adjacent + revives)}, script: "damage A 10; run", want: "fall: A aids A -1"},
		"an aid goes off though it helps nobody": {rows: "A", cards: cardsOf{"A": reacts(everyAlly + `"event": "prays", "aid": {"heal": "1"}`)}, script: "damage A 10; run", want: "fall: A prays"},
		"its gain comes though it hits nobody": {rows: "A", cards: cardsOf{"A": reacts(everyAlly + `"gain": "spent", ` + hitsFor(1))},
			script: "damage A 10; run; show A", want: "A has 0 at (0,0) [spent]"},
		"what it summons has its controller": {rows: "AB#a", cards: cardsOf{"a": reacts(`"on": "fall", "summon": "b"`), "b": follows(`"event": "acts"`)},
			script: "control a B; damage a 10; run; phase; phase", want: "b-1 on (3,0) | b-1 acts"},
		"an absent hero has none": {rows: "A", cards: cardsOf{"A": reacts(`"on": "fall", "event": "cries"`)}, script: "leave A; damage A 10; run", want: "-"},
		"its condition is there for the start of a turn": {rows: "Aa#B", effects: reactionEffects, script: "phase; active A; damage a 1; run", want: "- | fall: a hits A +reacted; A starts -reacted", cards: cardsOf{
			"a": both(`"hp": 1`, reacts(`"on": "fall", "area": true, `+adjacent+hitsWith(`"condition": "reacted"`)))}},
	})
}

func TestWhatIsLeftOfACutMove(t *testing.T) {
	const alcove = "a.....B/##A####"
	pricks, shouts := reacts(`"on": "move", `+hitsFor(1)), reacts(`"on": "move", "event": "shouts"`)
	tellWithEffects(t, map[string]story{
		"the moves spent before both cuts": {rows: alcove, script: "hp B 5; phase", want: "a to (1,0); move: A hits a 1; a to (3,0); leave: A hits a +slowed", cards: cardsOf{
			"a": goesForTheWeakest, "A": reacts(`"on": "move", `+hitsFor(1), `"on": "leave", `+hitsWith(`"condition": "slowed"`))}},
		"a move by tiles is rooted too": {rows: "a.........B/##A########", script: "hp B 5; phase", want: "a to (1,0); move: A hits a +rooted", cards: cardsOf{
			"a": follows(`"moveTiles": 1, "prefer": ["weakest"]`), "A": reacts(`"on": "move", ` + hitsWith(`"condition": "rooted"`))}},
		"a jumper is not cut over a pit": {rows: "a0....B/##A####", cards: cardsOf{"a": both(`"movement": "jump"`, goesForTheWeakest), "A": pricks},
			script: "hp B 5; phase", want: "move: A hits a 1; a to (5,0); a hits B 1"},
		"a pit that has opened ends it": {rows: "a.....B/####A##", script: "hp B 5; phase", want: "a to (3,0); move: [(4,0) (5,0)] become 0", cards: cardsOf{
			"a": goesForTheWeakest, "A": reacts(`"on": "move", "area": true, "lay": "0"`)}},
		"or a foe who has come into the way": {rows: "a.....B/###A###", script: "hp B 5; phase", want: "a to (2,0); b-1 on (3,0)", cards: cardsOf{
			"a": goesForTheWeakest, "A": reacts(`"on": "move", "summon": "b"`), "b": `"faction": "heroes"`}},
		"its lay": {rows: alcove, cards: cardsOf{"a": follows(`"move": 5, "prefer": ["weakest"], "shape": ["@x"], "lay": "~"`), "A": shouts},
			script: "hp B 5; phase", want: "a to (1,0); move: A shouts; a to (5,0); [(6,0)] become ~"},
		"its door": {rows: "a....+B/##A####", cards: cardsOf{"a": follows(`"opens": true, "move": 5, "prefer": ["weakest"]`), "A": shouts},
			script: "hp B 5; phase", want: "a to (1,0); move: A shouts; a to (4,0); [(5,0)] become '"},
		"its aid for a downed hero": {rows: "A.....B/##a####", cards: cardsOf{"A": follows(`"move": 5, "aid": {"heal": "2", "revive": true}`), "a": shouts},
			script: "hp B 0; auto A", want: "A to (1,0); move: a shouts; A to (5,0); A aids B -2"},
		"and for itself": {rows: "A.....B/##a####", cards: cardsOf{"A": follows(`"move": 5, "extraTargets": 1, "aid": {"heal": "2"}`), "a": shouts},
			script: "hp B 1; hp A 5; auto A", want: "A to (1,0); move: a shouts; A to (5,0); A aids B -2; A aids A -2"},
		"no gain once its target has fallen": {rows: "a....AB", script: "hp A 1; phase; show a", want: "a to (4,0); move: B hits A 1; move: B hits a 1 | a has 9 at (4,0)", cards: cardsOf{
			"a": follows(`"move": 5, "gain": "spent", ` + hitsFor(1)), "B": reacts(`"on": "move", "within": "2 squares", "area": true, "friendlyFire": true, ` + hitsFor(1))}},
	})
}

func TestAPieceResolvedWithoutMoreEndsTheTurnAfterItsPart(t *testing.T) {
	p := story{rows: "a...B/##A##", script: "hp B 5", cards: cardsOf{
		"a": follows(`"move": 5, "prefer": ["weakest"], "then": [{"event": "howls"}]`), "A": reacts(`"on": "move", "event": "shouts"`),
	}}.begin(t, villain.HoldAll)
	first := true
	p.edit = func(a *monster.Action) { a.More, first = a.More && !first, false }
	Equal(t, p.do("phase").told(), "a to (1,0); move: A shouts; a to (3,0)")
}

func TestAnEditedActionSetsOffEachReactionOnce(t *testing.T) {
	p := story{rows: "aA", cards: cardsOf{"a": surely(`"damage": 1`), "A": hasThorns}}.begin(t, villain.HoldAll)
	p.edit = func(a *monster.Action) {
		if a.On == "" {
			a.Attacks = append(a.Attacks, a.Attacks...)
		}
	}
	Equal(t, p.do("phase").told(), "a hits A 1; a hits A 1; hit: A hits a 2")
}

func TestAHouseRuleSeesNoPathInAReaction(t *testing.T) {
	tellStories(t, map[string]story{"a charge": {
		rows: "A..a", rule: func(s situation, a *monster.Attack) { a.Damage += len(s.Path) },
		cards:  cardsOf{"A": both(surely(`"damage": 1`), reacts(`"on": "fall", "area": true, `+adjacent+hitsFor(1))), "a": `"ac": 1`},
		script: "move A 2,0; use A 3,0; damage A 10; run", want: "A to (2,0); A hits a 3; fall: A hits a 1",
	}})
}

func TestAReactionHasNoNextPart(t *testing.T) {
	p := story{rows: "aA", cards: cardsOf{"a": surely(`"damage": 1`), "A": both(hasThorns, follows(`"event": "roars", "then": [{"event": "howls"}]`))}}.begin(t, villain.HoldAttacks)
	p.edit = func(a *monster.Action) { a.More = a.On != "" }
	Equal(t, p.do("phase").told(), "a hits A 1; hit: A hits a 2")
}
