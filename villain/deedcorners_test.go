package villain_test

import (
	"fmt"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

func TestOneWhoFallsOnTheWayDoesNoMore(t *testing.T) {
	for _, keys := range []string{`"shape": ["@x"], "lay": "~"`, `"opens": true`, `"summon": "b", ` + hitsFor(1)} {
		rows := map[bool]string{false: "a..A", true: "a..+A"}[keys == `"opens": true`]
		p := story{rows: rows, cards: cardsOf{"a": follows(`"move": 2, ` + keys), "b": `"ac": 1`}}.begin(t, villain.HoldAll)
		p.edit = func(*monster.Action) {
			p.do("hp a 2").World().Dungeon = Must(p.World().Dungeon.WithTerrain("^", at(1, 0)))
		}
		Equal(t, p.do("phase").told(), "a to (2,0); a hurt 2")
	}
}

func TestTheEdgesOfAids(t *testing.T) {
	const near = `"within": "3 squares", `
	tellStories(t, map[string]story{
		"a roll below 0 does no harm":                 {rows: "ab#A", cards: cardsOf{"a": follows(near + `"aid": {"heal": "d8-5"}`)}, script: "hp b 5; phase", rolls: []int{1}, want: "a aids b"},
		"more than full HP are kept":                  {rows: "ab#A", cards: cardsOf{"a": follows(near + `"targets": "allies", "aid": {"heal": "3", "condition": "blessed"}`)}, script: "hp b 15; phase; show b", want: "a aids b +blessed | b has 15 at (1,0) [blessed]"},
		"one that does not heal goes for the nearest": {rows: "ab.c#A", cards: cardsOf{"a": follows(near + `"targets": "allies", "aid": {"condition": "blessed"}`)}, script: "hp c 1; phase", want: "a aids b +blessed"},
		"of the equally wounded, the better route": {rows: "b~~a...c#A", cards: cardsOf{"a": follows(`"move": 5, "aid": {"heal": "3"}`)},
			script: "hp b 5; hp c 5; phase", want: "a to (6,0); a aids c -3"},
		"a healing part does not take its tactic's targets": {rows: "baA", cards: cardsOf{"a": follows(adjacent + `"targets": "heroes", ` + hitsFor(2) + `, "then": [{"aid": {"heal": "3"}}]`)},
			script: "hp b 5; phase", want: "a hits A 2; a aids b -3"},
	})
}

func TestACureForgetsTheTurnsThatHadPassed(t *testing.T) {
	p := story{rows: "A", cards: cardsOf{"A": follows(`"targets": "self", "aid": {"cure": ["cursed"]}`)}, effects: `"cursed": {"turns": 3}`, script: "give A cursed; phase"}.begin(t, "")
	Equal(t, len(p.World().Hero("A").Elapsed), 1)
	Equal(t, len(p.do("use A 0,0").World().Hero("A").Elapsed), 0)
}

func TestWhomAPowerHits(t *testing.T) {
	tellStories(t, map[string]story{
		"its target, and the others in the world's order": {rows: "aAcb", cards: cardsOf{"A": follows(`"reach": 2, "shape": ["@xx"], "extraTargets": 2, ` + hitsFor(1))},
			script: "use A 2,0", want: "A hits c 1; A hits a 1; A hits b 1"},
		"a part, though it is in vain": {rows: "Aa", script: "use A 0,0", want: "A roars; A hits a", cards: cardsOf{
			"A": follows(`"event": "roars", "then": [{` + adjacent + hitsFor(1) + `}]`), "a": traitsOf(`"takes": {"any": 0}`)}},
		"a jumper pays nothing for water": {rows: "A~~.", cards: cardsOf{"A": `"movement": "jump"`}, script: "move A 3,0; moves A", want: "A to (3,0); 2 moves"},
	})
}

func TestAPowerAsksForNoExtraTargetIfAllFit(t *testing.T) {
	p := story{rows: "aAb/.c.", cards: cardsOf{"A": follows(adjacent + `"extraTargets": 2, ` + hitsFor(1))}}.begin(t, "")
	power, aim := p.aim("A", "1,1")
	OK(t, p.Use("A", power, aim))
	Equal(t, p.do("next").told(), "A hits c 1; A hits a 1; A hits b 1")
}

func TestAnAimIsKnownByItsSquaresToo(t *testing.T) {
	p := story{rows: ".....A/......./..a..../......./.......", cards: cardsOf{"A": follows(`"within": "4 squares", "shape": ["xx"], "lay": "~"`)}}.begin(t, "")
	power := p.World().Hero("A").Tactics[0]
	aims, shared := Must(p.World().Aims("A", power)), 0
	for i, aim := range aims {
		Equal(t, len(aim.TargetIDs), 0) // as it only lays
		if i > 0 && aims[i-1].At == aim.At {
			shared++
			g := p.Clone()
			OK(t, g.Use("A", power, aim))
			Equal(t, fmt.Sprint(Must(g.Run(nil))[0].Squares), fmt.Sprint(aim.Squares))
		}
	}
	Equal(t, shared > 0, true)
	Refused(t, p.Use("A", power, monster.Aim{At: aims[0].At}), monster.ErrInvalidChoice)
}

func TestASummonsAtItsLimitHasNoAim(t *testing.T) {
	w := story{rows: "A.b", cards: cardsOf{"A": follows(`"summon": "b", "atMost": 1`)}}.world()
	Equal(t, len(Must(w.Aims("A", w.Heroes[0].Tactics[0]))), 0)
}

func TestTheEdgesOfTerrain(t *testing.T) {
	tellStories(t, map[string]story{
		"nothing is laid out of reach": {rows: "a...A", cards: cardsOf{"a": follows(`"move": 1, "shape": ["@x"], "lay": "~"`)}, want: "a to (1,0)"},
		"nor on a wall or a door":      {rows: "+aA#", cards: cardsOf{"a": follows(`"within": "2 squares", "area": true, "lay": "~"`)}, want: "[(1,0) (2,0)] become ~"},
		"a gain comes with a summons, though the attack does not": {rows: "a...A", cards: cardsOf{"a": follows(`"move": 1, "summon": "b", "gain": "spent", ` + hitsFor(1)), "b": `"ac": 1`},
			script: "phase; show a", want: "a to (1,0); b-1 on (0,0) | a has 10 at (1,0) [spent]"},
		"laid under a figure, it hides that one at once": {rows: "abA", cards: cardsOf{"a": follows(`"within": "2 squares", "shape": ["x"], "lay": "?"`), "b": surely(`"damage": 1`)},
			effects: `"marked": {"hidden": true}`, want: "[(2,0)] become ?"},
		"but only in the branch that laid it": {rows: "abcA", effects: `"marked": {"hidden": true}`, rolls: []int{1}, want: "a misses b; c hits A 1", cards: cardsOf{
			"a": follows(adjacent + `"targets": "allies", "attack": {"damage": 1}`), "b": follows(`"hpAtMost": 9, "within": "2 squares", "shape": ["x"], "lay": "?"`), "c": surely(`"damage": 1`)}},
		"a big walker takes a hazard once": {rows: "a....A/..^...", cards: cardsOf{"a": both(`"size": 2`, follows(`"move": 3`))}, want: "a to (3,0); a hurt 2"},
	})
}

func TestALaidTrapGivesWayThoughItHasSprung(t *testing.T) {
	p := story{rows: "A~", cards: cardsOf{"A": follows(`"shape": ["line 1"], "lay": "$"`)}, script: "use A 1,0; move A 1,0; phase"}.begin(t, "")
	Equal(t, p.told(), "[(1,0)] become $; A to (1,0); A hurt 1; [(1,0)] become ^; [(1,0)] become ~")
}

func TestAHeldActionSaysOnlyWhatWillHappen(t *testing.T) {
	heldBy := func(rows, card string) monster.Action {
		_, a := held(story{rows: rows, cards: cardsOf{"a": card, "A": traitsOf(`"immune": ["dazed"]`)}, script: "start; next"}.begin(t, villain.HoldAll).Game)
		return a
	}
	Equal(t, heldBy("a...A", follows(`"move": 1, "shape": ["@x"], "lay": "~"`)).Lay, "")
	r := heldBy("aA", surely(`"damage": 1, "condition": "dazed"`)).Attacks[0]
	Equal(t, r.Condition+"/"+r.Ignored, "/dazed")
}

func TestAnEditedActionKeepsToTheRules(t *testing.T) {
	for want, c := range map[string]struct {
		rows, card string
		edit       func(*teller, *monster.Action)
	}{
		"a hits A": {"a0A", follows(`"within": "2 squares", ` + hitsWith(`"push": 1, "collide": 2`)), func(_ *teller, a *monster.Action) { a.Attacks[0].Push = -1 }},
		"[(2,0)] become ~": {"a.A", laysOnce("~"), func(p *teller, _ *monster.Action) {
			p.World().Dungeon = Must(p.World().Dungeon.WithTerrain("+", at(1, 0)))
		}},
	} {
		p := story{rows: c.rows, cards: cardsOf{"a": c.card}}.begin(t, villain.HoldAll)
		p.edit = func(a *monster.Action) { c.edit(p, a) }
		Equal(t, p.do("phase").told(), want)
	}
}

func TestNoTieIsAskedIfNoTargetNeedsADoor(t *testing.T) {
	p := story{rows: "A.a.B+", cards: cardsOf{"a": follows(`"opens": true, "move": 4`, `"event": "idles"`)}, script: "start; next"}.begin(t, "")
	Equal(t, p.told(), "a idles")
}
