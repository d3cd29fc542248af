package villain_test

import (
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

func TestTheEdgesOfARound(t *testing.T) {
	tellStories(t, roundStories("AB#a.", map[string][2]string{
		"a hero twice in one group has one turn": {"round A A B; turn; phase", "turn 1 [A B]; A ends 1; B ends 1; a acts"},
		"after a phase with no hero it waits":    {"round a A B; phase; round B a A; turn", "a acts | turn 1 [A B]"},
		"and in a villain phase with none":       {"round a A B; start; round B a A; run; turn", "a acts | turn 1 [A B]"},
	}))
}

// closing returns a game that is held between the last monster of a phase and the next hero phase.
func closing(t *testing.T) *teller {
	p := story{rows: "AB#.a", script: "start", cards: cardsOf{
		"B": both(traitsOf(`"hurt": 10, "atStart": true`), reacts(`"on": "fall", "event": "cries"`)), "b": follows(`"event": "acts"`),
	}}.begin(t, villain.HoldEvents)
	Equal(t, p.do("next").told(), "B starts 10")
	return p
}

func TestASaveKeepsThatAPhaseIsAllButOver(t *testing.T) {
	p := closing(t)
	p.reloads = true
	Equal(t, p.do("run; turn").told(), "fall: B cries | turn 1 [B]")
}

func TestASpawnIsTooLateOnceTheNextTurnHasStarted(t *testing.T) {
	Equal(t, closing(t).do("spawn b 3,0; run").told(), "fall: B cries; b-1 on (3,0)")
}

func TestTheHostSetsOffNoFallTwiceInOneLine(t *testing.T) {
	p := story{rows: "A", cards: cardsOf{"A": reacts(`"on": "fall", "event": "cries"`)}}.teller(t, "")
	p.reloads = true
	Equal(t, p.do("damage A 10; hp A 1; damage A 1; run").told(), "fall: A cries")
}

func TestAResolvedReactionIsOneWhateverItsOnSays(t *testing.T) {
	p := story{rows: "aA", cards: cardsOf{"a": both(surely(`"damage": 1`), hasThorns), "A": hasThorns}}.begin(t, villain.HoldAttacks)
	p.edit = func(a *monster.Action) { a.On = "" }
	Equal(t, p.do("phase").told(), "a hits A 1; hit: A hits a 2")
}

func TestAStunnedHeroHasNoMovesLeft(t *testing.T) {
	Equal(t, story{rows: "A.", effects: reactionEffects, script: "give A dazed; moves A"}.begin(t, "").told(), "0 moves")
}

func TestWhatAsSeenKeepsOfTheSchedule(t *testing.T) {
	p := story{rows: "AaB#.", cards: cardsOf{"b": `"faction": "heroes"`}, script: "round A a B; damage a 10; spawn b 4,0"}.begin(t, "")
	p.Game = p.AsSeen(5)
	Equal(t, p.do("turn; run").told(), "turn 1 [A]; b-1 on (4,0)")
}

// Each is held as d, who is hidden by then, is about to be named.
func TestAsSeenNamesNobodyWhoHasJustHidden(t *testing.T) {
	shouts := reacts(`"on": "move", "event": "shouts"`)
	for name, s := range map[string]story{
		"whom an aid is for":           {rows: "Aad", cards: cardsOf{"a": follows(adjacent + `"aid": {"heal": "1"}`)}, script: "hp d 5; start; next"},
		"who has set off a reaction":   {rows: "Ad", cards: cardsOf{"d": surely(`"damage": 1`), "A": reacts(`"on": "hit", "event": "groans"`)}, script: "start; next; resolve"},
		"at the end of a cut move":     {rows: "a....d/..A.##", cards: cardsOf{"a": follows(`"move": 5, "aid": {"heal": "1"}`), "A": shouts}, script: "hp d 5; start; next"},
		"who has summoned":             {rows: "A.d.", cards: cardsOf{"d": follows(`"summon": "b"`), "b": `"ac": 1`}, script: "start; next; resolve"},
		"whose steps a house rule has": {rows: "A..d", cards: cardsOf{"d": follows(`"move": 1, "then": [{"event": "laughs"}]`)}, rule: func(situation, *monster.Attack) {}, script: "start; next; resolve"},
	} {
		t.Run(name, func(t *testing.T) {
			s.effects = reactionEffects
			script, resolves := strings.CutSuffix(s.script, "; resolve")
			p := s.teller(t, villain.HoldAll).do(script)
			if resolves {
				Must(p.Resolve(held(p.Game)))
			}
			seen := p.do("give d unseen").AsSeen(9)
			saved := *Load[map[string]any](JSON(seen))
			if delete(saved, "world"); strings.Contains(JSON(saved), `"d"`) {
				t.Fatalf("d is in %s", JSON(saved))
			}
			Equal(t, strings.Contains(JSON(saved), `"on":"hit"`), false)
		})
	}
}
