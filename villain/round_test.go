package villain_test

import (
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// roundStories are scripts and their outcomes for heroes whose turns' ends show, and monsters
// whose turns do. A c summons one d.
func roundStories(rows string, scripts map[string][2]string) map[string]story {
	acts, ticks := follows(`"event": "acts"`), both(`"hp": 99, "maxHp": 99`, traitsOf(`"hurt": 1`))
	cards := cardsOf{"a": acts, "b": acts, "c": follows(`"summon": "d", "atMost": 1`), "d": acts, "A": ticks, "B": ticks, "C": ticks}
	effects := `"dazed": {"stunned": true, "turns": 1}, "slowed": {"turns": 2}, "dodging": {"turns": 1, "atStart": true}`
	stories := map[string]story{}
	for name, c := range scripts {
		stories[name] = story{rows: rows, cards: cards, effects: effects, script: c[0], want: c[1]}
	}
	return stories
}

func TestAMonsterWithNoControllerActsOnceARound(t *testing.T) {
	tellStories(t, roundStories("AB#a.", map[string][2]string{
		"in the first phase":           {"phase; phase; phase", "A ends 1; a acts | B ends 1 | A ends 1; a acts"},
		"that finds it awake":          {"sleep a; phase; wake a; phase; phase", "A ends 1 | B ends 1; a acts | A ends 1; a acts"},
		"and there":                    {"phase; spawn b 4,0; phase", "A ends 1; a acts | B ends 1; b-1 on (4,0); b-1 acts"},
		"a stunned turn is a turn":     {"give a dazed; phase; phase", "A ends 1; a ends -dazed | B ends 1"},
		"a second turn is a new round": {"phase; active A; phase; turn; phase", "A ends 1; a acts | A ends 1; a acts | turn 1 [B]; B ends 1"},
		"so is a new turn number":      {"active B; phase; phase", "B ends 1; a acts | A ends 1; a acts"},
		"one in the order has acted":   {"order a a; phase", "A ends 1; a acts; a acts | B ends 1"},
		"one left out of it has not":   {"order; phase", "A ends 1 | B ends 1; a acts"},
		"the order may repeat it":      {"phase; order a", "A ends 1; a acts | B ends 1; a acts"},
		"a controller who is not here": {"control a C; phase; phase", "A ends 1; a acts | B ends 1"},
		"a controller who is":          {"control a B; phase; phase", "A ends 1 | B ends 1; a acts"},
	}))
}

func TestSetRound(t *testing.T) {
	tellStories(t, roundStories("ABC#ab.", map[string][2]string{
		"a party's turn":     {"round A B C; turn; phase; turn", "turn 1 [A B C]; A ends 1; B ends 1; C ends 1; a acts; b acts | turn 2 [A B C]"},
		"an empty round":     {"round b; turn; phase; turn; phase; turn", "turn 1 []; b acts | turn 1 [A B C]; A ends 1; B ends 1; C ends 1; a acts | turn 2 []"},
		"initiative":         {"round B a C A b; turn; phase; turn; phase; turn", "turn 1 [B]; B ends 1; a acts | turn 1 [C A]; C ends 1; A ends 1; b acts | turn 2 [B]"},
		"the rest come last": {"round C b; phase; phase", "C ends 1; b acts | A ends 1; B ends 1; a acts"},
		"a boss twice":       {"round A a B C a; phase; phase", "A ends 1; a acts | B ends 1; C ends 1; a acts; b acts"},
		"a hero twice":       {"round A a B C A; phase; phase; turn", "A ends 1; a acts | B ends 1; C ends 1; A ends 1; b acts | turn 2 [A]"},
		"controllers":        {"control a C; control b A; round A a B C; phase; phase", "A ends 1; a acts | B ends 1; C ends 1; b acts"},
		"one that has fallen keeps its place": {"round A a B C b; damage a 10; phase; turn; phase; turn",
			"A ends 1 | turn 1 [B C]; B ends 1; C ends 1; b acts | turn 2 [A]"},
		"so does a hero who is down":  {"round A a B b C; hp B 0; phase; turn; phase; turn", "A ends 1; a acts | turn 1 [B]; b acts | turn 1 [C]"},
		"or absent":                   {"round A a B b C; leave B; phase; turn; order b; turn", "A ends 1; a acts | turn 1 [B]; B ends 1; b acts | turn 1 [C]"},
		"one asleep misses its place": {"round A a B C b; sleep a; phase; wake a; phase", "A ends 1 | B ends 1; C ends 1; b acts"},
		"a spawn comes last": {"round A a B C b; spawn d 6,0; phase; phase",
			"A ends 1; d-1 on (6,0); a acts | B ends 1; C ends 1; b acts; d-1 acts"},
		"set in mid-round":           {"phase; round C B A; turn; phase; phase; turn", "A ends 1; a acts; b acts | turn 1 [B]; B ends 1 | C ends 1 | turn 2 [C B A]"},
		"changed in mid-round":       {"round A a B C; phase; round C b; phase; turn", "A ends 1; a acts | B ends 1; C ends 1; b acts | turn 2 [C]"},
		"set in a villain phase":     {"start; round C B A; run; turn", "A ends 1; a acts; b acts | turn 1 [B]"},
		"set in a later first phase": {"round A B C; phase; round B a; turn", "A ends 1; B ends 1; C ends 1; a acts; b acts | turn 2 [B]"},
		"nil at once":                {"round C B; round; turn; phase; turn", "turn 1 [A]; A ends 1; a acts; b acts | turn 1 [B]"},
		"nil in mid-round":           {"round B a; phase; round; phase; turn", "B ends 1; a acts | A ends 1; C ends 1; b acts | turn 2 [A]"},
		"an effect counts its figure's turns": {"round A a B C a; give a slowed; give B slowed; phase; phase; phase; phase",
			"A ends 1; a acts | B ends 1; C ends 1; a acts; a ends -slowed; b acts | A ends 1; a acts | B ends 1 -slowed; C ends 1; a acts; b acts"},
		"a turn that has started is not started again": {"give A dodging; give B dodging; round B a A C; run; phase", "B starts -dodging; B ends 1; a acts"},
		"the order may change one phase":               {"round A a B C; order b; phase", "A ends 1; b acts | B ends 1; C ends 1"},
		"each of a party starts":                       {"round A a B C; give B dodging; give C dodging; phase", "A ends 1; a acts; B starts -dodging; C starts -dodging"},
	}))
	tellStories(t, roundStories("AB#c.", map[string][2]string{
		"summoned early in a round": {"round A c B; phase; phase", "A ends 1; d-1 on (4,0) | B ends 1; d-1 acts"},
		"summoned at its end":       {"round A B c; phase; phase", "A ends 1; B ends 1; d-1 on (4,0) | A ends 1; B ends 1; d-1 acts"},
	}))
}

func TestBadRoundsAreRefused(t *testing.T) {
	g := story{rows: "AB#a", script: "round a B"}.begin(t, "")
	Equal(t, g.ActiveHeroID(), "")
	saved := JSON(g.Game)
	Refused(t, g.SetRound([]string{"A", "z"}), monster.ErrUnknownFigure, `"z"`)
	Refused(t, g.SetRound(make([]string, villain.MaxOrder+1)), monster.ErrTooLarge)
	Refused(t, g.SetActiveHero("A"), villain.ErrWrongPhase, "SetRound")
	Equal(t, JSON(g.Game), saved)

	g.do("phase").ActiveHeroIDs()[0] = "A" // in a copy
	Equal(t, g.ActiveHeroID(), "B")
	Refused(t, new(villain.Game).SetRound(nil), monster.ErrInvalidWorld)
}

func TestAHeroWhoHasLeftKeepsItsPlaceInARound(t *testing.T) {
	p := roundStories("ABC#ab", map[string][2]string{"": {"round A a B b C"}})[""].begin(t, "")
	dismiss(p.Game, "B")
	Equal(t, p.do("phase; turn; phase; turn").told(), "A ends 1; a acts | turn 1 []; b acts | turn 1 [C]")
}
