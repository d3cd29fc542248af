package villain_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

func TestWhoIsSeen(t *testing.T) {
	for name, s := range map[string]story{
		"within the radius":  {rows: "A..ab", want: "a"},
		"not behind a wall":  {rows: "aA#b", want: "a"},
		"not one who hides":  {rows: "aAb", script: "give b unseen", want: "a"},
		"a friend always is": {rows: "A#ab", cards: cardsOf{"a": `"faction": "heroes"`}, script: "give a unseen", want: "a"},
		"by any square":      {rows: "a...A#b/.....##", cards: cardsOf{"a": `"size": 2`}, want: "a"},
		"by any hero":        {rows: "aA#Bb", want: "ab"},
		"who stands":         {rows: "aA#Bb#Cc", script: "hp B 0; leave C", want: "a"},
	} {
		t.Run(name, func(t *testing.T) {
			s.effects = reactionEffects
			p := s.begin(t, "")
			saved, ids := JSON(p.Game), ""
			for _, m := range p.AsSeen(3).World().Monsters {
				ids += m.ID
			}
			Equal(t, ids, s.want)
			Equal(t, JSON(p.Game), saved)
		})
	}
	Equal(t, (*villain.Game)(nil).AsSeen(1), nil)
}

// Each script is played in a world with the unseen foes d and e, and its twin in one without them.
func TestAsSeenBetraysNobody(t *testing.T) {
	stab := surely(`"damage": 1`)
	for name, c := range map[string]struct {
		hold          villain.Hold
		cards         cardsOf
		with, without string
	}{
		"at the start":      {"", nil, "", ""},
		"after a round":     {"", nil, "phase; phase", "phase; phase"},
		"in mid-round":      {"", nil, "phase", "phase"},
		"in the order":      {"", nil, "start", "start"},
		"in a round":        {"", nil, "round d A e B a", "round A B a"},
		"later in it":       {"", nil, "round A d a e B; phase", "round A a B; phase"},
		"in the next round": {"", nil, "phase; round B d a", "phase; round B a"},
		"among the spawns":  {"", nil, "spawn d 9,0; spawn a 0,0", "spawn a 0,0"},
		"by an ID":          {"", nil, "spawn a 9,0; run", ""},
		"at a question":     {"", nil, "start; next", "start; next"},
		"after their own":   {"", cardsOf{"d": follows(`"summon": "e"`)}, "put d 8,0; put e 11,0; phase", "phase"},
		"at a hold":         {villain.HoldAll, nil, "hp B 0; start; next", "hp B 0; start; next"},
		"by their fall":     {"", cardsOf{"d": explodes}, "damage d 1", ""},
		"by a held burst":   {villain.HoldAttacks, cardsOf{"a": follows(`"within": "9 squares", "area": true, "targets": "foes", ` + hitsFor(1)), "e": `"faction": "rats"`}, "put e 0,0; give e unseen; start; next", "start; next"},
		"by their steps":    {"", cardsOf{"d": follows(`"move": 1, "targets": "allies", "prefer": ["farthest"]`)}, "put e 11,0; phase", "phase"},
	} {
		t.Run(name, func(t *testing.T) {
			cards := cardsOf{"a": stab, "d": `"ac": 1`, "e": `"ac": 1`}
			for id, card := range c.cards {
				cards[id] = card
			}
			seen := func(rows, script string) string {
				g := story{rows: rows, cards: cards, script: script, effects: reactionEffects}.begin(t, c.hold).AsSeen(5)
				dangers, _ := g.Danger("A", 2)
				text := fmt.Sprintln(JSON(g), Must(g.Odds()), dangers, g.Order())
				return text + playOn(Reload(g), rng.New(1), 2)
			}
			Equal(t, seen(".AaB.#de....", c.with), seen(".AaB.#......", c.without))
		})
	}
}

func TestAsSeenInTheTurnOfAnUnseenFoe(t *testing.T) {
	for name, hold := range map[string]villain.Hold{"its question": "", "its held action": villain.HoldAll} {
		t.Run(name, func(t *testing.T) {
			s := story{rows: "AdB#e", cards: cardsOf{"d": follows(adjacent + hitsFor(1) + `, "then": [{"event": "laughs"}]`)}, effects: reactionEffects, script: "give d unseen; start"}
			p := s.begin(t, hold)
			if hold != "" {
				Must(p.RunWith(nil, p.Straightest))
			}
			Equal(t, p.do("next").Paused(), true)
			g := Reload(p.AsSeen(5))
			Equal(t, fmt.Sprint(g.Paused(), g.Order(), Must(g.Odds())), "false [] {[{A 0 0 0} {B 0 0 0}] 0}")
			Equal(t, run(t, g), "end")
		})
	}
}

// The hidden d reacts, is hit, summons and falls in the midst of what the others do.
func TestAsSeenNamesNobodyAtAnyPause(t *testing.T) {
	p := story{rows: "A.....a/#d####./#...B..", effects: reactionEffects, script: "give d unseen; round A d B a", cards: cardsOf{
		"A": both(follows(`"shape": ["burst 1"], "within": "9 squares", `+hitsFor(2)+`, "then": [{"ifHit": true, `+hitsFor(1)+`}]`), reacts(`"on": "attacked", "event": "shouts"`)),
		"a": both(goesForTheWeakest, hasThorns),
		"d": both(follows(`"move": 3, `+hitsFor(1)), reacts(`"on": "move", `+hitsFor(1), `"on": "leave", `+hitsFor(1), `"on": "hit", "event": "groans"`,
			`"on": "fall", "summon": "e"`, `"on": "fall", "area": true, "within": "9 squares", `+hitsFor(1))),
		"e": traitsOf(`"hidden": true`),
	}}.begin(t, villain.HoldAll)
	pauses := 0
	check := func() {
		pauses++
		seen := p.AsSeen(9)
		saved := *Load[map[string]any](JSON(seen))
		delete(saved["world"].(map[string]any), "bestiary")
		for _, name := range []string{`"d"`, `"e"`, `"e-1"`} {
			if strings.Contains(JSON(saved), name) {
				t.Fatalf("%s is in %s", name, JSON(saved))
			}
		}
		Must(seen.Odds())
		loaded := Reload(seen)
		Equal(t, run(t, seen), run(t, loaded))
		Equal(t, JSON(seen), JSON(loaded))
	}
	playOut := func() {
		for check(); len(Must(p.Run(nil))) > 0 || p.Paused(); check() {
			if check(); pending(p.Game).ID != "" {
				OK(t, p.Select(pending(p.Game).ID, pending(p.Game).Options[0]))
			} else if p.Paused() {
				Must(p.Resolve(held(p.Game)))
			}
		}
	}
	OK(t, p.Move("A", at(4, 0), storySpeed))
	playOut()
	power, aim := p.aim("A", "1,0")
	OK(t, p.Use("A", power, aim))
	playOut()
	for _, script := range []string{"start", "start; damage d 10"} {
		p.do(script)
		playOut()
	}
	Equal(t, pauses > 30 && p.World().Monster("e-1") != nil, true)
}

func TestAMovePlannedWithoutAnUnseenFoe(t *testing.T) {
	p := story{rows: "Aa./...", effects: reactionEffects, script: "give a unseen"}.begin(t, "")
	saved := JSON(p.Game)
	OK(t, p.AsSeen(5).Move("A", at(1, 0), 5))
	err := p.Move("A", at(1, 0), 5)
	Refused(t, err, monster.ErrNoPath)
	p.World().Monster("a").ID = "another"
	Equal(t, p.Move("A", at(1, 0), 5).Error(), err.Error())
	p.World().Monster("another").ID = "a"
	Equal(t, JSON(p.Game), saved)
	Equal(t, fmt.Sprint(p.do("move A 2,0").steps[len(p.steps)-1].Path), "[(1,1) (2,0)]")
}
