package villain_test

import (
	"fmt"
	"runtime/debug"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

const reactionEffects = `"reacted": {"turns": 1, "atStart": true}, "dazed": {"stunned": true}, "unseen": {"hidden": true}, "slowed": {"move": -2}, "rooted": {"move": -9}, "mighty": {"damage": 3}`

func tellWithEffects(t *testing.T, stories map[string]story) {
	for name, s := range stories {
		s.effects = reactionEffects
		stories[name] = s
	}
	tellStories(t, stories)
}

var (
	hasThorns = reacts(`"on": "hit", ` + hitsFor(2))
	explodes  = both(`"hp": 1`, reacts(`"on": "fall", "area": true, "friendlyFire": true, `+adjacent+hitsFor(2)))
)

func TestReactionsToAttacks(t *testing.T) {
	all := reacts(`"on": "miss", "event": "jeers"`, `"on": "hit", "event": "groans"`, `"on": "attacked", "event": "shouts"`)
	stab, shot := surely(`"damage": 1`), follows(`"within": "5 squares", `+hitsFor(1))
	onHit := func(keys string) string { return reacts(`"on": "hit", ` + keys) }
	tellWithEffects(t, map[string]story{
		"in the card's order": {rows: "aA", cards: cardsOf{"a": rollsFor(`"damage": 1`), "A": all}, script: "phase; phase", rolls: []int{11, 10},
			want: "a hits A 1; hit: A groans; attacked: A shouts | a misses A; miss: A jeers; attacked: A shouts"},
		"after the action, in the world's order": {rows: "BaA", cards: cardsOf{"a": follows(adjacent + `"area": true, "event": "roars", ` + hitsFor(1)), "A": hasThorns, "B": hasThorns},
			want: "a hits A 1; a hits B 1; a roars; hit: A hits a 2; hit: B hits a 2"},
		"before the next part, and again for that": {rows: "aA", cards: cardsOf{"a": follows(adjacent + hitsFor(1) + `, "then": [{` + hitsFor(3) + `}]`), "A": hasThorns},
			want: "a hits A 1; hit: A hits a 2; a hits A 3; hit: A hits a 2"},
		"which one that it fells never plays": {rows: "aA", cards: cardsOf{"a": follows(adjacent + hitsFor(1) + `, "then": [{` + hitsFor(3) + `}]`), "A": hasThorns},
			script: "hp a 2; phase", want: "a hits A 1; hit: A hits a 2"},
		"nor is a fallen target attacked": {rows: "BaA", cards: cardsOf{"a": follows(adjacent + `"area": true, ` + hitsFor(1)), "A": hasThorns, "B": hasThorns},
			script: "hp a 2; phase", want: "a hits A 1; a hits B 1; hit: A hits a 2"},
		"once a round": {rows: "aAb", cards: cardsOf{"a": stab, "b": stab, "A": onHit(`"unless": "reacted", "gain": "reacted", ` + hitsFor(2))}, script: "phase; phase",
			want: "a hits A 1; hit: A hits a 2; b hits A 1; A starts -reacted | a hits A 1; hit: A hits a 2; b hits A 1; A starts -reacted"},
		"no reaction to a reaction": {rows: "aA", cards: cardsOf{"a": both(stab, hasThorns), "A": hasThorns}, want: "a hits A 1; hit: A hits a 2"},
		"nor to a friend":           {rows: "ab#A", cards: cardsOf{"a": follows(adjacent + `"targets": "allies", ` + hitsFor(1)), "b": all}, want: "a hits b 1"},
		"a monster's to a hero":     {rows: "aA", cards: cardsOf{"A": stab, "a": hasThorns}, script: "use A 0,0", want: "A hits a 1; hit: a hits A 2"},

		"one square by default":    {rows: "a.A", cards: cardsOf{"a": shot, "A": hasThorns}, want: "a hits A 1"},
		"or its reach":             {rows: "a.A", cards: cardsOf{"a": shot, "A": onHit(`"reach": 2, ` + hitsFor(2))}, want: "a hits A 1; hit: A hits a 2"},
		"a shape at the attacker":  {rows: "ab.A.c", cards: cardsOf{"a": shot, "A": onHit(`"shape": ["line 3"], ` + hitsFor(2))}, want: "a hits A 1; hit: A hits a 2; hit: A hits b 2"},
		"an area":                  {rows: "aAb", cards: cardsOf{"a": stab, "A": onHit(adjacent + `"area": true, ` + hitsFor(2))}, want: "a hits A 1; hit: A hits a 2; hit: A hits b 2"},
		"an event needs no range":  {rows: "a..A", cards: cardsOf{"a": shot, "A": onHit(`"event": "groans"`)}, want: "a hits A 1; hit: A groans"},
		"unless it gives one":      {rows: "a..A", cards: cardsOf{"a": shot, "A": onHit(`"within": "2 squares", "event": "groans"`)}, want: "a hits A 1"},
		"an aid for itself":        {rows: "a..A", cards: cardsOf{"a": shot, "A": onHit(`"targets": "self", "aid": {"heal": "3"}`)}, want: "a hits A 1; hit: A aids A -1"},
		"a summons":                {rows: ".aA", cards: cardsOf{"A": stab, "a": onHit(`"summon": "b"`), "b": `"ac": 1`}, script: "use A 1,0", want: "A hits a 1; b-1 on (0,0)"},
		"only one of its targets":  {rows: "aA", cards: cardsOf{"A": stab, "a": onHit(`"targets": "monsters", ` + hitsFor(2))}, script: "use A 0,0", want: "A hits a 1"},
		"not one who is hidden":    {rows: "aA", cards: cardsOf{"a": stab, "A": hasThorns}, script: "give a unseen; phase", want: "a hits A 1"},
		"not once pushed away":     {rows: "aA.", cards: cardsOf{"a": surely(`"push": 1`), "A": hasThorns}, want: "a hits A; A pushed to (2,0)"},
		"range is tested again":    {rows: "Aa./.B.", cards: cardsOf{"a": follows(adjacent + `"area": true, ` + hitsFor(1)), "A": reacts(`"on": "hit", `+hitsWith(`"push": 1`), `"on": "hit", `+hitsFor(2)), "B": hasThorns}, want: "a hits A 1; a hits B 1; hit: A hits a; hit: a pushed to (2,0); hit: B hits a 2"},
		"not when felled":          {rows: "aA", cards: cardsOf{"a": stab, "A": all}, script: "hp A 1; phase", want: "a hits A 1"},
		"not when stunned by it":   {rows: "aA", cards: cardsOf{"a": surely(`"condition": "dazed"`), "A": all}, want: "a hits A +dazed"},
		"not asleep":               {rows: "aA", cards: cardsOf{"A": stab, "a": all}, script: "sleep a; use A 0,0", want: "A hits a 1"},
		"hpAtMost, after the blow": {rows: "aA", cards: cardsOf{"a": stab, "A": onHit(`"hpAtMost": 8, "event": "groans"`)}, script: "phase; phase", want: "a hits A 1 | a hits A 1; hit: A groans"},
		"its terms are tested twice": {rows: "aA", cards: cardsOf{"a": stab, "A": reacts(`"on": "hit", "gain": "reacted"`, `"on": "hit", "unless": "reacted", "event": "groans"`, `"on": "hit", "if": "reacted", "event": "sighs"`)},
			want: "a hits A 1; A starts -reacted"},
		"friendly fire binds none": {rows: "aAB/.C.", cards: cardsOf{"a": follows(adjacent + `"prefer": ["weakest"], ` + hitsFor(1)), "A": onHit(adjacent + `"area": true, "friendlyFire": true, ` + hitsFor(2))},
			script: "hp A 5; phase", want: "a hits A 1; hit: A hits B 2; hit: A hits C 2; hit: A hits a 2"},
	})
}

func TestReactionsToAFall(t *testing.T) {
	stab, cries := surely(`"damage": 1`), reacts(`"on": "fall", "event": "cries"`)
	onFall := func(keys string) string { return both(`"hp": 1`, reacts(`"on": "fall", `+keys)) }
	tellWithEffects(t, map[string]story{
		"a row of barrels": {rows: "AaaaB", cards: cardsOf{"A": stab, "a": explodes}, script: "use A 1,0",
			want: "A hits a 1; fall: a hits A 2; fall: a hits a2 2; fall: a2 hits a3 2; fall: a3 hits B 2"},
		"only its targets": {rows: "Aab", cards: cardsOf{"A": stab, "a": onFall(adjacent + `"area": true, ` + hitsFor(2))}, script: "use A 1,0", want: "A hits a 1; fall: a hits A 2"},
		"though it hits nobody": {rows: "A..a", cards: cardsOf{"a": onFall(adjacent + `"area": true, "event": "bursts", "lay": "~", ` + hitsFor(2))}, script: "damage a 1; run",
			want: "fall: [(2,0) (3,0)] become ~; fall: a bursts"},
		"from where it was pushed":       {rows: "Aa.^B", cards: cardsOf{"A": surely(`"push": 2`), "a": explodes}, script: "use A 1,0", want: "A hits a; a pushed to (3,0) 2; fall: a hits B 2"},
		"with the last blow's condition": {rows: "Aa", cards: cardsOf{"A": surely(`"damage": 1, "condition": "mighty"`), "a": explodes}, script: "use A 1,0", want: "A hits a 1 +mighty; fall: a hits A 5"},
		"which may stop it":              {rows: "Aa", cards: cardsOf{"A": surely(`"damage": 1, "condition": "frozen"`), "a": onFall(`"unless": "frozen", "event": "cries"`)}, script: "use A 1,0", want: "A hits a 1 +frozen"},
		"stunned and asleep":             {rows: "Aa", cards: cardsOf{"a": explodes}, script: "give a dazed; sleep a; damage a 1; run", want: "fall: a hits A 2"},
		"a hero's":                       {rows: "aA", cards: cardsOf{"a": stab, "A": cries}, script: "hp A 1; phase; damage A 1; run", want: "a hits A 1; fall: A cries"},
		"a second wind, once": {rows: "aAb", script: "hp A 1; phase", want: "a hits A 1; fall: A aids A -1; b hits A 1", cards: cardsOf{"a": stab, "b": stab,
			"A": reacts(`"on": "fall", "unless": "spent", "gain": "spent", "targets": "self", "aid": {"heal": "1", "revive": true}`)}},
		"and again in another line":     {rows: "aA", cards: cardsOf{"A": explodes}, script: "damage A 1; run; hp A 1; damage A 1; run", want: "fall: A hits a 2; fall: A hits a 2"},
		"with its body and traits":      {rows: "a.A/...", cards: cardsOf{"a": both(explodes, `"size": 2`, traitsOf(`"damage": 1`))}, script: "damage a 1; run", want: "fall: a hits A 3"},
		"it pushes from there":          {rows: "aA.", cards: cardsOf{"a": onFall(adjacent + `"area": true, ` + hitsWith(`"push": 1`))}, script: "damage a 1; run", want: "fall: a hits A; fall: A pushed to (2,0)"},
		"two summons share a limit":     {rows: "A#aa", cards: cardsOf{"a": onFall(`"summon": "b", "atMost": 1`), "b": `"ac": 1`}, script: "damage a 1; damage a2 1; run", want: "b-1 on (2,0)"},
		"which the fallen is not under": {rows: "A#a", cards: cardsOf{"a": onFall(`"summon": "a", "atMost": 1`)}, script: "damage a 1; run", want: "a-1 on (2,0)"},
		"by a hazard":                   {rows: "A^.", cards: cardsOf{"A": cries}, script: "hp A 1; move A 2,0", want: "A to (2,0); A hurt 2; fall: A cries"},
		"by a collision":                {rows: "aAB", cards: cardsOf{"a": surely(`"push": 1, "collide": 1`), "B": cries}, script: "hp B 1; phase", want: "a hits A; A collides 1; B collides 1; fall: B cries"},
		"at the end of a turn":          {rows: "ab#A", cards: cardsOf{"a": both(explodes, traitsOf(`"hurt": 1`)), "b": follows(`"event": "acts"`)}, want: "a ends 1; fall: a hits b 2; b acts"},
		"at the start of one":           {rows: "AB", cards: cardsOf{"B": both(cries, traitsOf(`"hurt": 10, "atStart": true`))}, want: "B starts 10; fall: B cries"},
		"at the end of the line": {rows: "AaB", cards: cardsOf{"a": both(explodes, follows(adjacent+`"area": true, `+hitsFor(1))), "A": hasThorns, "B": reacts(`"on": "hit", "event": "groans"`)},
			want: "a hits A 1; a hits B 1; hit: A hits a 2; hit: B groans; fall: a hits A 2; fall: a hits B 2"},
		"an ooze splits where it fell": {rows: "Aa.", cards: cardsOf{"A": stab, "a": onFall(`"summon": "b"`), "b": `"count": 2`}, script: "use A 1,0", want: "A hits a 1; b-1 on (1,0); b-2 on (2,0)"},
		"once the line is empty":       {rows: "Aab", cards: cardsOf{"a": onFall(`"summon": "c"`), "b": explodes, "c": `"hp": 1`}, script: "damage a 1; damage b 1; run", want: "c-1 on (1,0)"},
		"not twice in one line": {rows: "AB", script: "hp A 1; hp B 1; damage A 1; run; show A", want: "fall: A hits B 1; fall: B aids A -1; fall: B hits A 1; A has 0 at (0,0)", cards: cardsOf{
			"A": reacts(`"on": "fall", "area": true, "targets": "allies", ` + adjacent + hitsFor(1)),
			"B": reacts(`"on": "fall", "area": true, "targets": "allies", `+adjacent+`"aid": {"heal": "1", "revive": true}`, `"on": "fall", "area": true, "targets": "allies", `+adjacent+hitsFor(1))}},
	})
}

func TestAChainOfTenThousandBarrels(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	memory := func(barrels int) uint64 {
		g := story{rows: "A." + strings.Repeat("a", barrels) + "B", cards: cardsOf{"a": explodes}, script: "damage a 1"}.begin(t, "")
		return BytesAllocated(func() {
			Equal(t, len(Must(g.Run(nil))), barrels)
			Equal(t, fmt.Sprint(len(g.World().Monsters), g.World().Hero("B").HP), "0 8")
		})
	}
	if few, many := memory(1000), memory(10_000); many > 20*few {
		t.Fatalf("ten times the barrels took %d bytes, against %d", many, few)
	}
}

func TestAPlayerMayDeclineAReaction(t *testing.T) {
	stab := surely(`"damage": 1`)
	p := story{rows: "aAb", effects: reactionEffects, cards: cardsOf{"a": stab, "b": stab,
		"A": reacts(`"on": "miss", "event": "jeers"`, `"on": "hit", "unless": "reacted", "gain": "reacted", `+hitsFor(2))}}.begin(t, villain.HoldAttacks)
	var offered []string
	p.reloads, p.edit = true, func(a *monster.Action) {
		if a.On != "" {
			if offered = append(offered, fmt.Sprint(a.MonsterID, " ", a.On, " ", a.Tactic, " ", a.TargetID)); a.TargetID == "a" {
				*a = monster.Action{}
			}
		}
	}
	Equal(t, p.do("phase").told(), "a hits A 1; b hits A 1; hit: A hits b 2; A starts -reacted")
	Equal(t, fmt.Sprint(offered), "[A hit 1 a A hit 1 b]")
}

func TestAnEditedAttackSetsOffWhatItNowIs(t *testing.T) {
	p := story{rows: "aA", cards: cardsOf{"a": surely(`"damage": 1`), "A": reacts(`"on": "hit", "event": "groans"`, `"on": "miss", "event": "jeers"`)}}.begin(t, villain.HoldAttacks)
	p.edit = func(a *monster.Action) {
		if a.On == "" {
			a.Attacks[0].IsHit, a.Attacks[0].Damage = false, 0
		}
	}
	Equal(t, p.do("phase").told(), "a misses A; miss: A jeers")
}

func TestDamageInEveryPhaseAndPause(t *testing.T) {
	stab := surely(`"damage": 1`)
	s := story{rows: "AbB#aC", cards: cardsOf{"a": explodes, "b": stab}}
	for name, c := range map[string]struct {
		hold   villain.Hold
		before func(*teller)
		want   string
	}{
		"the hero phase":          {"", func(*teller) {}, "fall: a hits C 2"},
		"the exploration phase":   {"", func(p *teller) { OK(t, p.StartExplorationPhase()) }, "fall: a hits C 2"},
		"the villain phase":       {"", func(p *teller) { p.do("start") }, "fall: a hits C 2; b hits A 1"},
		"before a deed":           {"", func(p *teller) { OK(t, p.Auto("A")) }, "fall: a hits C 2"},
		"an open question":        {"", func(p *teller) { p.do("start; next") }, "fall: a hits C 2; b hits A 1"},
		"an answered one":         {"", func(p *teller) { pick(t, p.do("start; next").Game, "B") }, "fall: a hits C 2; b hits B 1"},
		"a spawn's open question": {"", func(p *teller) { p.do("leave A; leave B; spawn b 1,0; next") }, "fall: a hits C 2; b-1 on (0,0)"},
		"a hold":                  {villain.HoldAttacks, func(p *teller) { p.do("hp B 0; start; next") }, "b hits A 1; fall: a hits C 2"},
	} {
		t.Run(name, func(t *testing.T) {
			for _, reloads := range []bool{false, true} {
				p := s.begin(t, c.hold)
				c.before(p)
				p.reloads = reloads
				p.do("damage a 1")
				Equal(t, p.World().Monster("a") == nil && p.World().Hero("C").HP == 10, true)
				Equal(t, Must(p.Odds()).Heroes[2].MeanDamage, 2)
				Equal(t, p.do("run").told(), c.want)
			}
		})
	}

	p := s.begin(t, "")
	saved := JSON(p.Game)
	Refused(t, p.Damage("a", -1), monster.ErrStaleAction, "below 0")
	Refused(t, p.Damage("a", monster.MaxStat+1), monster.ErrTooLarge)
	Refused(t, p.Damage("z", 1), monster.ErrUnknownFigure, `"z"`)
	Refused(t, new(villain.Game).Damage("a", 1), monster.ErrInvalidWorld)
	Equal(t, JSON(p.Game), saved)
}

func TestDamageToTheFigureWhoseActionIsHeld(t *testing.T) {
	p := story{rows: "aA", cards: cardsOf{"a": both(explodes, surely(`"damage": 1`))}, script: "start; next; damage a 1"}.begin(t, villain.HoldAttacks)
	p.reloads = true
	Equal(t, p.do("run").told(), "fall: a hits A 2")
}

func TestAWorldRefusesWhatNeedsAGame(t *testing.T) {
	stab := surely(`"damage": 1`)
	playsA := func(w *monster.World) error { return w.Apply(Must(monster.ExecuteMonsterTurn(nil, w, "a"))) }
	for name, c := range map[string]struct {
		cards cardsOf
		call  func(*monster.World) error
	}{
		"a riposte":          {cardsOf{"a": stab, "A": hasThorns}, playsA},
		"a step away":        {cardsOf{"a": follows(`"move": 1, "flee": 3`), "A": reacts(`"on": "leave", ` + hitsFor(1))}, playsA},
		"a fall by a blow":   {cardsOf{"a": stab, "A": explodes}, playsA},
		"a fall by a hazard": {cardsOf{"a": surely(`"push": 1`), "A": explodes}, playsA},
		"a summons":          {cardsOf{"a": follows(`"summon": "a", "gain": "spent"`)}, playsA},
		"terrain with turns": {cardsOf{"a": laysOnce("*")}, playsA},
		"by a planner": {cardsOf{"a": stab, "A": hasThorns}, func(w *monster.World) error {
			p := Must(monster.NewPlanner(w))
			err := p.Apply(Must(p.ExecuteMonsterTurn(nil, "a")))
			OK(t, p.Apply(monster.Action{MonsterID: "a"}))
			return err
		}},
		"damage":       {cardsOf{"a": explodes}, func(w *monster.World) error { return w.Damage("a", 1) }},
		"a turn's end": {cardsOf{"a": both(explodes, traitsOf(`"hurt": 1`))}, func(w *monster.World) error { return Err(w.EndTurn(nil, "a")) }},
		"or its start": {cardsOf{"a": both(explodes, traitsOf(`"hurt": 1, "atStart": true`))}, func(w *monster.World) error { return Err(w.StartTurn(nil, "a")) }},
	} {
		t.Run(name, func(t *testing.T) {
			w := story{rows: ".aA!", cards: c.cards}.world()
			saved := JSON(w)
			Refused(t, c.call(w), monster.ErrStaleAction, "villain.Game")
			Equal(t, JSON(w), saved)
		})
	}

	// What sets nothing off needs none.
	w := story{rows: "a.A", cards: cardsOf{"a": follows(`"shape": ["line 2"], "lay": "~", ` + hitsFor(1)), "A": both(`"hp": 3`, reacts(`"on": "hit", `+hitsFor(1), `"on": "fall", "event": "cries"`))}}.world()
	OK(t, playsA(w))
	OK(t, w.Damage("A", 1))
	Equal(t, w.Hero("A").HP, 1)
}

func TestEndTurnIsRefusedForATurnThatTheGameEnds(t *testing.T) {
	p := story{rows: "AaB#b", cards: cardsOf{"a": surely(`"damage": 1`)}}.begin(t, "")
	refused := func() (ids string) {
		for _, id := range []string{"A", "B", "a", "b"} {
			OK(t, Err(p.World().Clone().EndTurn(nil, id)))
			if _, err := p.World().EndTurn(nil, id); err != nil {
				Refused(t, err, monster.ErrStaleAction, id)
				ids += id
			}
		}
		return ids
	}
	Equal(t, refused(), "A")
	p.do("start; next")
	Equal(t, refused(), "Aa")
	p.Game = Reload(p.Game)
	Equal(t, refused(), "Aa")
	p.do("run")
	p.Game = p.Clone()
	Equal(t, refused(), "B")
	p.do("phase; round A B")
	Equal(t, refused(), "AB")
}
