package villain

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
)

// saveVersion is the newest format of this save.
const saveVersion = 3

var saveFormat = strict.Format{Version: saveVersion, TooLarge: monster.ErrTooLarge, Limits: map[string]int{
	"heroesPlayed": monster.MaxFigures, "monstersToAct": MaxOrder, "spawns": MaxQueued, "answers": monster.MaxFigures,
	"options": monster.MaxSquares, "path": monster.MaxSquares, "squares": monster.MaxSquares,
	"attacks": monster.MaxFigures, "lastIds": monster.MaxFigures, "hit": monster.MaxFigures,
}}

type savedGame struct {
	Version    int               `json:"version"`
	Config     Config            `json:"config"`
	Turn       int               `json:"turn"`
	Phase      Phase             `json:"phase"`
	Active     string            `json:"activeHero"`
	Played     []string          `json:"heroesPlayed,omitempty"`
	HeroEnding bool              `json:"heroTurnEnding,omitempty"`
	Acting     string            `json:"actingMonster,omitempty"`
	LastPart   *savedPart        `json:"lastPart,omitempty"`
	Ending     bool              `json:"monsterTurnEnding,omitempty"`
	Queue      []string          `json:"monstersToAct,omitempty"`
	Spawns     []savedSpawn      `json:"spawns,omitempty"`
	Answers    []savedAnswer     `json:"answers,omitempty"`
	Pending    *monster.Decision `json:"pendingDecision,omitempty"`
	Held       *monster.Action   `json:"heldAction,omitempty"`
	Decisions  uint64            `json:"decisionsRaised"`
	Serials    []savedSerial     `json:"lastIds,omitempty"`
	World      *monster.World    `json:"world"`
}

// A savedPart is all of an action that the next part of the turn depends on.
type savedPart struct {
	Tactic   int      `json:"tactic"`
	Part     int      `json:"part,omitempty"`
	TargetID string   `json:"targetId,omitempty"`
	Hit      []string `json:"hit,omitempty"`
}

func partOf(a *monster.Action) *savedPart {
	if a == nil {
		return nil
	}
	p := &savedPart{Tactic: a.Tactic, Part: a.Part, TargetID: a.TargetID}
	for _, r := range a.Attacks {
		if r.IsHit && len(p.Hit) < monster.MaxFigures {
			p.Hit = append(p.Hit, r.TargetID)
		}
	}
	return p
}

func (p *savedPart) action() *monster.Action {
	if p == nil {
		return nil
	}
	a := &monster.Action{Tactic: p.Tactic, Part: p.Part, More: true, TargetID: p.TargetID}
	for _, id := range p.Hit {
		a.Attacks = append(a.Attacks, monster.AttackResult{TargetID: id, IsHit: true})
	}
	return a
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
// The save has the lowest version that holds the game.
func (g Game) MarshalJSON() ([]byte, error) {
	if !g.built() {
		return nil, errNotBuilt
	}
	_, planner, err := newPlanner(g.world)
	if err != nil {
		return nil, err
	}
	defer planner.Release()
	if g.hasLostItsHeroes() {
		return nil, errNoHeroes
	}
	s := savedGame{
		Config: g.cfg, Turn: g.turn, Phase: g.phase, Active: g.active, Played: g.played,
		Acting: g.current.monsterID, Queue: g.queue, Pending: g.current.pending, Held: g.current.held, Decisions: g.decisions, World: g.world,
		HeroEnding: g.heroEnding, LastPart: partOf(g.current.last), Ending: g.current.ending,
	}
	for _, sp := range g.spawns {
		s.Spawns = append(s.Spawns, savedSpawn{sp.kind, sp.controller, sp.near, sp.left, sp.begun})
	}
	for _, a := range g.current.answers {
		s.Answers = append(s.Answers, savedAnswer{a.question, a.choice})
	}
	for _, kind := range slices.Sorted(maps.Keys(g.serials.last)) {
		s.Serials = append(s.Serials, savedSerial{kind, g.serials.last[kind]})
	}
	s.setVersion(planner)
	return json.Marshal(s)
}

// setVersion gives a save the lowest version that holds it. Before version 3 a held action
// has no squares, so it must be one for which loading can work them out again.
func (s *savedGame) setVersion(planner privatePlanner) {
	held := s.Held
	if held != nil && slices.Equal(held.Squares, planner.Squares(*held)) {
		bare := *held
		bare.Squares, s.Held = nil, &bare
	}
	for s.Version = planner.SaveVersion(); s.checkVersion() != nil; {
		s.Version++
	}
	if s.Version >= 3 {
		s.Held = held
	}
}

// UnmarshalJSON replaces g with a saved game, which has a world of its own: call
// [Game.World] again. A save of a later version, or one that breaks the rules, is
// [ErrInvalidSave] and leaves g as it was. So is null. Through json.Unmarshal, text
// that is not whole JSON is that function's own syntax error.
func (g *Game) UnmarshalJSON(data []byte) error {
	if g == nil {
		return fmt.Errorf("%w: cannot load into a nil *Game", ErrInvalidSave)
	}
	s, err := strict.Decode[savedGame](data, saveFormat)
	if err == nil {
		err = s.check()
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrInvalidSave, err)
	}
	if s.Held != nil && s.Version < 3 {
		_, planner, _ := newPlanner(s.World) // check has made one
		s.Held.Squares = planner.Squares(*s.Held)
		planner.Release()
	}
	*g = Game{
		world: s.World, cfg: s.Config, turn: s.Turn, phase: s.Phase, active: s.Active, played: s.Played, heroEnding: s.HeroEnding,
		current: activation{monsterID: s.Acting, pending: s.Pending, held: s.Held, last: s.LastPart.action(), ending: s.Ending},
		queue:   s.Queue, decisions: s.Decisions, serials: new(serials),
	}
	for _, sp := range s.Spawns {
		g.spawns = append(g.spawns, spawn{sp.Kind, sp.Controller, sp.Near, sp.Left, sp.Begun})
	}
	for _, a := range s.Answers {
		g.current.answers = append(g.current.answers, answer{a.Question, a.Choice})
	}
	for _, n := range s.Serials {
		g.serials = g.serials.raised(n.Kind, n.Number)
	}
	return nil
}
