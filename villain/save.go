package villain

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
)

// saveVersion is the newest format of this save.
const saveVersion = 1

type savedGame struct {
	Version   int               `json:"version"`
	Config    Config            `json:"config"`
	Turn      int               `json:"turn"`
	Phase     Phase             `json:"phase"`
	Active    string            `json:"activeHero"`
	Played    []string          `json:"heroesPlayed,omitempty"`
	Acting    string            `json:"actingMonster,omitempty"`
	Queue     []string          `json:"monstersToAct,omitempty"`
	Spawns    []savedSpawn      `json:"spawns,omitempty"`
	Answers   []savedAnswer     `json:"answers,omitempty"`
	Pending   *monster.Decision `json:"pendingDecision,omitempty"`
	Decisions uint64            `json:"decisionsRaised"`
	Serials   []savedSerial     `json:"lastIds,omitempty"`
	World     *monster.World    `json:"world"`
}

type savedSpawn struct {
	Kind       string           `json:"kind"`
	Controller string           `json:"controllerId,omitempty"`
	Near       monster.Position `json:"near"`
	Left       int              `json:"figuresLeft"`
	Begun      bool             `json:"begun,omitempty"`
}

type savedAnswer struct {
	Question *monster.Decision `json:"question"`
	Choice   monster.Choice    `json:"choice"`
}

type savedSerial struct {
	Kind   string `json:"kind"`
	Number uint64 `json:"number"`
}

// MarshalJSON saves the game, at any moment, with its world and its rules. The
// dice are not part of it: save them beside it. An invalid world is an error.
func (g Game) MarshalJSON() ([]byte, error) {
	if !g.built() {
		return nil, errNotBuilt
	}
	if err := checkWorld(g.world); err != nil {
		return nil, err
	}
	s := savedGame{
		Version: saveVersion, Config: g.cfg, Turn: g.turn, Phase: g.phase, Active: g.active, Played: g.played,
		Acting: g.acting, Queue: g.queue, Pending: g.pending, Decisions: g.decisions, World: g.world,
	}
	for _, sp := range g.spawns {
		s.Spawns = append(s.Spawns, savedSpawn{sp.kind, sp.controller, sp.near, sp.left, sp.begun})
	}
	for _, a := range g.answers {
		s.Answers = append(s.Answers, savedAnswer{a.question, a.choice})
	}
	for _, kind := range slices.Sorted(maps.Keys(g.serials)) {
		s.Serials = append(s.Serials, savedSerial{kind, g.serials[kind]})
	}
	return json.Marshal(s)
}

// UnmarshalJSON replaces g with a saved game, which has a world of its own: call
// [Game.World] again. A save of a later version, or one that breaks the rules, is
// [ErrInvalidSave] and leaves g as it was.
func (g *Game) UnmarshalJSON(data []byte) error {
	if g == nil {
		return fmt.Errorf("%w: cannot load into a nil *Game", ErrInvalidSave)
	}
	s, err := strict.Decode[savedGame](data, strict.Format{Version: saveVersion})
	if err == nil {
		err = cmp.Or(s.checkTurn(), s.checkMonsters(), s.checkDecisions())
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrInvalidSave, err)
	}
	*g = Game{
		world: s.World, cfg: s.Config, turn: s.Turn, phase: s.Phase, active: s.Active, played: s.Played,
		acting: s.Acting, queue: s.Queue, pending: s.Pending, decisions: s.Decisions, serials: serials{},
	}
	for _, sp := range s.Spawns {
		g.spawns = append(g.spawns, spawn{sp.Kind, sp.Controller, sp.Near, sp.Left, sp.Begun})
	}
	for _, a := range s.Answers {
		g.answers = append(g.answers, answer{a.Question, a.Choice})
	}
	for _, n := range s.Serials {
		g.serials[n.Kind] = n.Number
	}
	return nil
}

// The checks below leave out whether an ID or a square is still in the world: the
// host may have edited that just before saving, and Run copes with it.

func (s *savedGame) checkTurn() error {
	switch {
	case len(s.World.Heroes) == 0:
		return errNoHeroes
	case s.Phase != PhaseHero && s.Phase != PhaseExploration && s.Phase != PhaseVillain:
		return fmt.Errorf("phase %q is not %q, %q or %q", s.Phase, PhaseHero, PhaseExploration, PhaseVillain)
	case s.Turn < 1:
		return fmt.Errorf("turn %d is less than 1", s.Turn)
	case s.Turn > MaxTurns || s.Turn == MaxTurns && s.Phase == PhaseVillain:
		return fmt.Errorf("%w: turn %d is past the limit of %d", monster.ErrTooLarge, s.Turn, MaxTurns)
	}
	return checkIDs("heroes of this round", append(slices.Clip(s.Played), s.Active))
}

func (s *savedGame) checkMonsters() error {
	due := s.Queue
	if s.Acting != "" {
		due = append(slices.Clip(due), s.Acting)
	}
	if len(due) > 0 && s.Phase != PhaseVillain {
		return fmt.Errorf("monster %q is to act in the %s phase", due[0], s.Phase)
	}
	if len(s.Spawns) > MaxQueued {
		return fmt.Errorf("%w: %d spawns are queued, more than %d", monster.ErrTooLarge, len(s.Spawns), MaxQueued)
	}
	for _, sp := range s.Spawns {
		if sp.Kind == "" || sp.Left < 1 || sp.Left > monster.MaxCount {
			return fmt.Errorf("a spawn has %d figures of kind %q left; want a kind and 1 to %d", sp.Left, sp.Kind, monster.MaxCount)
		}
	}
	kinds := make([]string, len(s.Serials))
	for i, n := range s.Serials {
		kinds[i] = n.Kind
	}
	return cmp.Or(checkIDs("monsters to act", due), checkIDs("kinds in lastIds", kinds))
}

func checkIDs(list string, ids []string) error {
	seen := map[string]bool{"": true}
	for _, id := range ids {
		if seen[id] {
			return fmt.Errorf("among the %s, the ID %q is empty or repeated", list, id)
		}
		seen[id] = true
	}
	return nil
}

func (s *savedGame) checkDecisions() error {
	var questions []*monster.Decision
	for _, a := range s.Answers {
		if _, err := a.Question.Index(a.Choice); err != nil {
			return err
		}
		questions = append(questions, a.Question)
	}
	if s.Pending != nil {
		if s.Pending.ID != decisionID(s.Decisions) {
			return fmt.Errorf("%q is pending, but the last one raised is %q", s.Pending.ID, decisionID(s.Decisions))
		}
		questions = append(questions, s.Pending)
	}
	if len(questions) > maxAnswers {
		return errors.New("one figure has more than two questions")
	}
	for _, d := range questions {
		if err := s.checkQuestion(d); err != nil {
			return fmt.Errorf("decision %q %w", d.ID, err)
		}
	}
	return nil
}

func (s *savedGame) checkQuestion(d *monster.Decision) error {
	isSpawn := d.Type == monster.ChooseSpawnPosition
	isSquare := isSpawn || d.Type == monster.ChooseMoveDestination
	switch {
	case d.Prompt() == "":
		return fmt.Errorf("has the unknown type %q", d.Type)
	case isSpawn != (d.Context == monster.ContextSpawn), !isSpawn && d.Context != monster.ContextAttack && d.Context != monster.ContextMovement:
		return fmt.Errorf("of type %q has the context %q", d.Type, d.Context)
	case len(d.Options) < 2:
		return errors.New("has fewer than two options")
	case slices.ContainsFunc(d.Options, func(c monster.Choice) bool { return isSquare != (c.TargetID == "") }):
		return fmt.Errorf("has an option of the wrong sort for %q", d.Type)
	case isSpawn && (s.Acting != "" || len(s.Spawns) == 0), !isSpawn && (s.Acting == "" || d.MonsterID != s.Acting):
		return fmt.Errorf("is about %q, whose turn it is not", d.MonsterID)
	}
	return nil
}
