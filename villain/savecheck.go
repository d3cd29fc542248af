package villain

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
)

// check refuses a save that the rules could not have led to. It leaves out whether an
// ID or a square is still in the world: the host may have edited that just before
// saving, and Run copes with it.
func (s *savedGame) check() error {
	return cmp.Or(s.checkTurn(), s.checkMonsters(), s.checkTasks(), s.checkDecisions(), s.checkHeld())
}

// acting returns the figure whose action is next to be planned, or "".
func (s *savedGame) acting() string {
	if len(s.Tasks) == 0 || !s.Tasks[0].Do.Plans() {
		return ""
	}
	return s.Tasks[0].ID
}

// mayAsk reports whether a task or a spawn could ask a question. For one that has been answered that
// need not be the first, as a fall or the end of a turn may have come in between.
func (s *savedGame) mayAsk(d *monster.Decision) bool {
	tasks, spawning := s.Tasks, len(s.Spawns) > 0
	if d == s.Pending && len(tasks) > 0 {
		tasks, spawning = tasks[:1], false
	}
	if d.Type == monster.ChooseSpawnPosition {
		return spawning || slices.ContainsFunc(tasks, func(t savedTask) bool { return t.Do == rules.Summon })
	}
	return slices.ContainsFunc(tasks, func(t savedTask) bool { return t.Do.Plans() && t.ID == d.MonsterID })
}

func (s *savedGame) questions() (questions []*monster.Decision) {
	for _, a := range s.Answers {
		questions = append(questions, a.Question)
	}
	if s.Pending != nil {
		questions = append(questions, s.Pending)
	}
	return questions
}

func (s *savedGame) checkTurn() error {
	switch {
	case len(s.World.Heroes) == 0 && s.Active != "":
		return errNoHeroes
	case s.Phase != PhaseHero && s.Phase != PhaseExploration && s.Phase != PhaseVillain:
		return fmt.Errorf("phase %s is not %q, %q or %q", strict.Quote(s.Phase), PhaseHero, PhaseExploration, PhaseVillain)
	case s.Turn < 1:
		return fmt.Errorf("turn %d is less than 1", s.Turn)
	case s.Turn > MaxTurns || s.Turn == MaxTurns && s.Phase == PhaseVillain && !s.Closing:
		return fmt.Errorf("%w: turn %d is past the limit of %d", monster.ErrTooLarge, s.Turn, MaxTurns)
	case s.First < 0 || s.Next < s.First || s.Next > len(valueOf(s.Seats)) || s.Seats == nil && s.Party != nil:
		return fmt.Errorf("the round is at %d and goes on at %d, but has %d places", s.First, s.Next, len(valueOf(s.Seats)))
	case s.Closing && s.Phase != PhaseVillain:
		return fmt.Errorf("the villain phase is closing in the %s phase", s.Phase)
	case s.Active == "" && len(s.Played) == 0: // a game of monsters alone
		return nil
	}
	return checkIDs("heroes of this round", append(slices.Clip(s.Played), s.Active))
}

func (s *savedGame) checkMonsters() error {
	switch due := s.Queue; {
	case len(due) > 0 && s.Phase != PhaseVillain:
		return fmt.Errorf("monster %s is to act in the %s phase", strict.Quote(due[0]), strict.Cut(s.Phase))
	case slices.Contains(due, ""):
		return errors.New(`among the monsters to act, the ID "" is empty`)
	}
	for _, sp := range s.Spawns {
		if err := sp.check(); err != nil {
			return fmt.Errorf("a spawn %w", err)
		}
	}
	kinds := make([]string, len(s.Serials))
	for i, n := range s.Serials {
		kinds[i] = n.Kind
	}
	return checkIDs("kinds in lastIds", kinds)
}

func checkIDs(list string, ids []string) error {
	seen := map[string]bool{"": true}
	for _, id := range ids {
		if seen[id] {
			return fmt.Errorf("among the %s, the ID %s is empty or repeated", list, strict.Quote(id))
		}
		seen[id] = true
	}
	return nil
}

func (s *savedGame) checkDecisions() error {
	for _, a := range s.Answers {
		if _, err := a.Question.Index(a.Choice); err != nil {
			return err
		}
	}
	if s.Pending != nil && s.Pending.ID != decisionID(s.Decisions) {
		return fmt.Errorf("%s is pending, but the last one raised is %q", strict.Quote(s.Pending.ID), decisionID(s.Decisions))
	}
	for _, d := range s.questions() {
		if err := s.checkQuestion(d); err != nil {
			return fmt.Errorf("decision %s %w", strict.Quote(d.ID), err)
		}
	}
	return nil
}

// asksForSquare tells, for each type of decision, whether its options are squares.
var asksForSquare = map[monster.DecisionType]bool{
	monster.ChooseHeroTarget: false, monster.ChooseAdjacentTarget: false, monster.ChooseMonsterTarget: false, monster.ChooseExtraTarget: false,
	monster.ChooseMoveDestination: true, monster.ChooseSpawnPosition: true,
}

func (s *savedGame) checkQuestion(d *monster.Decision) error {
	isSpawn := d.Type == monster.ChooseSpawnPosition
	isSquare, known := asksForSquare[d.Type]
	switch {
	case !known:
		return fmt.Errorf("has the unknown type %s", strict.Quote(d.Type))
	case isSpawn != (d.Context == monster.ContextSpawn), !isSpawn && d.Context != monster.ContextAttack && d.Context != monster.ContextMovement:
		return fmt.Errorf("of type %q has the context %s", d.Type, strict.Quote(d.Context))
	case len(d.Options) < 2:
		return errors.New("has fewer than two options")
	case slices.ContainsFunc(d.Options, func(c monster.Choice) bool { return isSquare != (c.TargetID == "") }):
		return fmt.Errorf("has an option of the wrong sort for %q", d.Type)
	case !s.mayAsk(d):
		return fmt.Errorf("is about %s, whose turn it is not", strict.Quote(d.MonsterID))
	}
	return nil
}

func (s *savedGame) checkHeld() error {
	a := s.Held
	if a == nil {
		return nil
	}
	action := mirror.To[*rules.Action](a)
	switch {
	case s.acting() == "" || a.MonsterID != s.acting():
		return fmt.Errorf("the held action is for %s, whose turn it is not", strict.Quote(a.MonsterID))
	case !s.Config.Hold.holds(action):
		return fmt.Errorf("the held action is not one that the hold %q holds", s.Config.Hold)
	case a.Decision != nil || len(s.questions()) > 0:
		return errors.New("an action is held while a question is open")
	case action.Type != rules.TypeOf(action, a.Type == monster.ActionAreaAttack):
		return fmt.Errorf("the held action of type %s has %d squares in its path and %d attacks", strict.Quote(a.Type), len(a.Path), len(a.Attacks))
	case a.Tactic < -1 || a.Tactic >= monster.MaxTactics:
		return fmt.Errorf("the held action follows tactic %d, which no kind has", a.Tactic)
	case a.Part < 0 || a.Part > monster.MaxParts:
		return fmt.Errorf("the held action is part %d, which no tactic has", a.Part)
	}
	for _, r := range a.Attacks {
		if r.TargetID == "" || r.Roll < 0 || r.Roll > 20 || r.Damage < 0 || r.Damage > monster.MaxStat {
			return fmt.Errorf("a held attack on %s has roll %d and damage %d; want a target, 0 to 20, and 0 to %d", strict.Quote(r.TargetID), r.Roll, r.Damage, monster.MaxStat)
		}
		if r.Push < -monster.MaxStat || r.Push > monster.MaxStat {
			return fmt.Errorf("a held attack on %s pushes %d squares, more than %d", strict.Quote(r.TargetID), r.Push, monster.MaxStat)
		}
	}
	return nil
}
