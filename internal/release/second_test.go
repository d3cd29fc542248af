package release_test

import (
	"testing"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

func TestSecondMaps(t *testing.T)         { checkSecond(t, "maps", 400, second.everyMeasure) }
func TestSecondTurns(t *testing.T)        { checkSecond(t, "turns", 2000, second.everyTurn) }
func TestSecondQueries(t *testing.T)      { checkSecond(t, "queries", 600, second.everyQuery) }
func TestSecondPlanner(t *testing.T)      { checkSecond(t, "planner", 600, second.plannerRounds) }
func TestSecondLargeWorlds(t *testing.T)  { checkSecond(t, "large", 40, second.largeRounds) }
func TestSecondCrowds(t *testing.T)       { checkSecond(t, "crowds", 20, second.crowdRounds) }
func TestSecondArchers(t *testing.T)      { checkSecond(t, "archers", 20, second.archerRounds) }
func TestSecondVillainGames(t *testing.T) { checkSecond(t, "villain", 600, second.villainGame) }
func TestSecondDice(t *testing.T)         { checkSecond(t, "dice", 200, second.everyRoll) }
func TestSecondFights(t *testing.T)       { checkSecond(t, "fights", 300, second.wholeFight) }
func TestSecondFlights(t *testing.T)      { checkSecond(t, "flights", 100, second.wholeFlight) }
func TestSecondBoardsWithOdds(t *testing.T) {
	checkSecond(t, "boards-with-odds", 20, second.boardWithOdds)
}

// These are beside the first release's.
func TestSecondComparableStructsStayComparable(t *testing.T) {
	checkComparable(t, rng.Formula{}, board.Odds{}, board.Solver{}, monster.Edge{}, monster.Route{})
}

func checkSecond(t *testing.T, name string, seeds int, play func(second)) {
	checkDigests(t, "second/"+name, seeds, func(s *session) { play(second{s}) })
}

// A second is a session with all that the second release has. Its transcripts hold
// no JSON: a save that is made in play is checked by playing on from it.
type second struct{ *session }

func (s second) sayFigures(w *monster.World) {
	s.session.sayFigures(w)
	for _, h := range w.Heroes {
		s.say("  moves", h.ID, h.Movement, h.Initiative)
	}
}

func (s second) sayAction(a monster.Action, err error) {
	s.session.sayAction(a, err)
	if a.Event != "" {
		s.say("  event", a.Event)
	}
}

func (s second) saySteps(steps []villain.Step, err error) {
	s.session.saySteps(steps, err)
	for _, step := range steps {
		s.say("  of", step.Type, step.AttackName, step.Event, step.Damage, step.Away)
	}
}
