package villain_test

import (
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// goesForTheWeakest has five moves.
var goesForTheWeakest = follows(`"move": 5, "prefer": ["weakest"], ` + hitsFor(1))

func onLeave(keys string) string { return reacts(`"on": "leave", ` + hitsWith(keys)) }

func TestAMoveIsCutByReactions(t *testing.T) {
	// In these a passes A, who is in an alcove, on its way to B.
	const alcove, weak = "a.....B/##A####", "hp B 5; "
	passing := func(reaction, script, want string) story {
		return story{rows: alcove, cards: cardsOf{"a": goesForTheWeakest, "A": reaction}, script: weak + script + "; phase", want: want}
	}
	tellWithEffects(t, map[string]story{
		"leave, before the step": passing(onLeave(`"damage": 2`), "", "a to (3,0); leave: A hits a 2; a to (5,0); a hits B 1"),
		"move, after it, once":   passing(reacts(`"on": "move", `+hitsFor(2)), "", "a to (1,0); move: A hits a 2; a to (5,0); a hits B 1"),
		"cut twice": passing(reacts(`"on": "leave", `+hitsFor(2), `"on": "move", `+hitsFor(3)), "",
			"a to (1,0); move: A hits a 3; a to (3,0); leave: A hits a 2; a to (5,0); a hits B 1"),
		"with a longer reach":            passing(reacts(`"on": "leave", "reach": 2, `+hitsFor(2)), "", "a to (4,0); leave: A hits a 2; a to (5,0); a hits B 1"),
		"an event needs range":           passing(reacts(`"on": "leave", "event": "shouts"`), "", "a to (3,0); leave: A shouts; a to (5,0); a hits B 1"),
		"felled":                         passing(onLeave(`"damage": 10`), "", "a to (3,0); leave: A hits a 10"),
		"stunned":                        passing(onLeave(`"condition": "dazed"`), "", "a to (3,0); leave: A hits a +dazed"),
		"pushed off its square":          {rows: "###.###/a.....B/###A###", cards: cardsOf{"a": goesForTheWeakest, "A": reacts(`"on": "move", "shape": ["@x"], ` + hitsWith(`"push": 1`))}, script: weak + "phase", want: "a to (3,1); move: A hits a; move: a pushed to (3,0)"},
		"slowed, it stops short":         passing(reacts(`"on": "move", `+hitsWith(`"condition": "slowed"`)), "", "a to (1,0); move: A hits a +slowed; a to (3,0)"),
		"a zone of control":              passing(reacts(`"on": "move", `+hitsWith(`"condition": "rooted"`)), "", "a to (1,0); move: A hits a +rooted"),
		"a hidden mover":                 passing(onLeave(`"damage": 2`), "give a unseen", "a to (5,0); a hits B 1"),
		"a stunned guard":                passing(onLeave(`"damage": 2`), "give A dazed", "a to (5,0); a hits B 1"),
		"a downed one":                   passing(onLeave(`"damage": 2`), "hp A 0", "a to (5,0); a hits B 1"),
		"a friend":                       {rows: "a.....B/##b####", cards: cardsOf{"a": goesForTheWeakest, "b": onLeave(`"damage": 2`)}, want: "a to (5,0); a hits B 1"},
		"at the first step":              {rows: "Aa....B", cards: cardsOf{"a": goesForTheWeakest, "A": onLeave(`"damage": 2`)}, script: weak + "phase", want: "leave: A hits a 2; a to (5,0); a hits B 1"},
		"at the last, before the attack": {rows: "a..A", cards: cardsOf{"a": goesForTheWeakest, "A": reacts(`"on": "move", ` + hitsFor(2))}, want: "a to (2,0); move: A hits a 2; a hits A 1"},
		"on the last free square, whatever the range": {rows: "a.....B/##A####", cards: cardsOf{"a": goesForTheWeakest, "A": reacts(`"on": "move", ` + hitsFor(2)), "b": `"ac": 1`},
			script: weak + "spawn b 1,0; run; phase", want: "b-1 on (1,0); move: A hits a 2; a to (5,0); a hits B 1"},
		"hazards would now fell it": {rows: "Aa.^..B", cards: cardsOf{"a": goesForTheWeakest, "A": onLeave(`"damage": 8`)}, script: weak + "phase", want: "leave: A hits a 8"},
		"or not quite":              {rows: "Aa.^..B", cards: cardsOf{"a": goesForTheWeakest, "A": onLeave(`"damage": 7`)}, script: weak + "phase", want: "leave: A hits a 7; a to (5,0); a hurt 2; a hits B 1"},
		"a trap springs in the first piece": {rows: "a!....B/##A####", cards: cardsOf{"a": goesForTheWeakest, "A": onLeave(`"damage": 1`)}, script: weak + "phase",
			want: "a to (3,0); a hurt 3; [(1,0)] become .; leave: A hits a 1; a to (5,0); a hits B 1"},
		"a flyer overhead is in range": {rows: "aA...B", cards: cardsOf{"a": both(`"movement": "fly"`, goesForTheWeakest), "A": onLeave(`"damage": 1`)}, script: weak + "phase",
			want: "a to (2,0); leave: A hits a 1; a to (4,0); a hits B 1"},
		"overwatch waits for sight": {rows: "a...../####.#/####.#/####A#", cards: cardsOf{"a": goesForTheWeakest, "A": reacts(`"on": "move", "within": "9 squares", "sight": true, ` + hitsFor(1))},
			want: "a to (4,1); move: A hits a 1; a to (4,2); a hits A 1"},
		"a summons takes its square": {rows: "a....A", cards: cardsOf{"a": goesForTheWeakest, "A": reacts(`"on": "move", "within": "4 squares", "summon": "b"`), "b": `"faction": "heroes"`},
			want: "a to (1,0); b-1 on (4,0); a to (3,0)"},
		"a player's move goes on": {rows: "aA.^.", cards: cardsOf{"a": onLeave(`"damage": 8`)}, script: "move A 4,0", want: "leave: a hits A 8; A to (4,0); A hurt 2"},
		"a target that has fallen is spared": {rows: "a....AB", script: "hp A 1; phase", want: "a to (4,0); move: B hits A 1; move: B hits a 1",
			cards: cardsOf{"a": goesForTheWeakest, "B": reacts(`"on": "move", "within": "2 squares", "area": true, "friendlyFire": true, ` + hitsFor(1))}},
		"the next part is still played": {rows: alcove, script: weak + "phase", want: "a to (1,0); move: A hits a +rooted; a howls", cards: cardsOf{
			"a": follows(`"move": 5, "prefer": ["weakest"], "event": "roars", ` + hitsFor(1) + `, "then": [{"event": "howls"}]`), "A": reacts(`"on": "move", ` + hitsWith(`"condition": "rooted"`))}},
		"a push sets none off": {rows: "aB...C/#A####", cards: cardsOf{"a": follows(adjacent + `"prefer": ["weakest"], ` + hitsWith(`"push": 3`)), "b": reacts(`"on": "leave", "event": "shouts"`, `"on": "move", "event": "shouts"`)},
			script: weak + "leave A; spawn b 1,1; run; phase", want: "b-1 on (1,1); a hits B; B pushed to (4,0)"},
	})
}

func TestMonstersMindOpportunityAttacks(t *testing.T) {
	guard, archer := onLeave(`"damage": 2`), follows(`"move": 3, "reach": 4, "keep": 3, `+hitsFor(1))
	tellWithEffects(t, map[string]story{
		"an archer shoots from where it is": {rows: "...aA", cards: cardsOf{"a": archer, "A": guard}, want: "a hits A 1"},
		"unless the guard is spent":         {rows: "...aA", cards: cardsOf{"a": archer, "A": reacts(`"on": "leave", "unless": "spent", ` + hitsFor(2))}, script: "give A spent; phase", want: "a to (1,0); a hits A 1"},
		"or only shouts":                    {rows: "...aA", cards: cardsOf{"a": archer, "A": reacts(`"on": "leave", "event": "shouts"`)}, want: "leave: A shouts; a to (1,0); a hits A 1"},
		"or is hidden":                      {rows: "...aAB", cards: cardsOf{"a": archer, "A": guard}, script: "give A unseen; phase", want: "leave: A hits a 2; a to (2,0); a hits B 1"},
		"it takes a longer way round": {rows: ".....#/.###.#/a....B/##A###", cards: cardsOf{"a": follows(`"move": 6, "prefer": ["weakest"], ` + hitsFor(1)), "A": guard},
			script: "hp B 5; phase", want: "a to (4,1); a hits B 1"},
		"but not over a hazard": {rows: "..^..#/.###.#/a....B/##A###", cards: cardsOf{"a": follows(`"move": 6, "prefer": ["weakest"], ` + hitsFor(1)), "A": guard},
			script: "hp B 5; phase", want: "a to (3,2); leave: A hits a 2; a to (4,2); a hits B 1"},
		"of equal routes, the quiet one": {rows: "##A#####/a.......B/........#", cards: cardsOf{"a": goesForTheWeakest, "A": reacts(`"on": "leave", ` + hitsFor(2))},
			script: "hp B 5; put a 0,2; phase", want: "a to (5,1)"},
	})
}

func TestEachWayToResolveAPieceOfACutMove(t *testing.T) {
	const first, second = "a to (3,0); leave: A hits a 2", "; a to (5,0); a hits B 1"
	for name, c := range map[string]struct {
		piece int
		edit  func(*teller, *monster.Action)
		want  string
	}{
		"as it is":               {1, func(*teller, *monster.Action) {}, first + second + "; a howls"},
		"the first, empty":       {1, func(_ *teller, a *monster.Action) { *a = monster.Action{} }, "-"},
		"the first, shorter":     {1, func(_ *teller, a *monster.Action) { a.Path = a.Path[:1] }, "a to (1,0); a howls"},
		"the first, longer":      {1, func(_ *teller, a *monster.Action) { a.Path = append(a.Path, at(4, 0)) }, "a to (4,0); a howls"},
		"the reaction, declined": {2, func(_ *teller, a *monster.Action) { *a = monster.Action{} }, "a to (3,0)" + second + "; a howls"},
		"the way is walled up": {2, func(p *teller, _ *monster.Action) {
			p.World().Dungeon = Must(p.World().Dungeon.WithTerrain("#", at(5, 0)))
		}, first + "; a to (4,0); a howls"},
		"the mover is moved":       {2, func(p *teller, _ *monster.Action) { p.do("put a 0,0") }, first + "; a howls"},
		"the target is moved":      {2, func(p *teller, _ *monster.Action) { p.do("put B 0,0") }, first + "; a to (5,0); a howls"},
		"the last, empty":          {3, func(_ *teller, a *monster.Action) { *a = monster.Action{} }, first},
		"the last, with no attack": {3, func(_ *teller, a *monster.Action) { a.Path, a.Attacks = a.Path[:1], nil }, first + "; a to (4,0); a howls"},
	} {
		t.Run(name, func(t *testing.T) {
			p := story{rows: "a.....B/##A####", script: "hp B 5", cards: cardsOf{
				"a": follows(`"move": 5, "prefer": ["weakest"], ` + hitsFor(1) + `, "then": [{"event": "howls"}]`), "A": onLeave(`"damage": 2`),
			}}.begin(t, villain.HoldAll)
			piece := 0
			p.reloads, p.edit = true, func(a *monster.Action) {
				if piece++; piece == c.piece {
					p.reloads = false
					c.edit(p, a)
				}
			}
			Equal(t, p.do("phase").told(), c.want)
		})
	}
}
