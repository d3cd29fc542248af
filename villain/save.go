package villain

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
)

// saveVersion is the newest format of this save.
const saveVersion = 4

var saveFormat = strict.Format{Version: saveVersion, TooLarge: monster.ErrTooLarge, Limits: map[string]int{
	"heroesPlayed": monster.MaxFigures, "monstersToAct": MaxOrder, "spawns": MaxQueued, "answers": monster.MaxFigures,
	"options": monster.MaxSquares, "path": monster.MaxSquares, "squares": monster.MaxSquares,
	"attacks": monster.MaxFigures, "lastIds": monster.MaxFigures, "hit": monster.MaxFigures, "tasks": MaxOrder,
}}

type savedGame struct {
	Version   int               `json:"version"`
	Config    Config            `json:"config"`
	Turn      int               `json:"turn"`
	Phase     Phase             `json:"phase"`
	Active    string            `json:"activeHero"`
	Played    []string          `json:"heroesPlayed,omitempty"`
	Tasks     []savedTask       `json:"tasks,omitempty"`
	Queue     []string          `json:"monstersToAct,omitempty"`
	Spawns    []savedSpawn      `json:"spawns,omitempty"`
	Answers   []savedAnswer     `json:"answers,omitempty"`
	Pending   *monster.Decision `json:"pendingDecision,omitempty"`
	Held      *monster.Action   `json:"heldAction,omitempty"`
	Decisions uint64            `json:"decisionsRaised"`
	Serials   []savedSerial     `json:"lastIds,omitempty"`
	World     *monster.World    `json:"world"`

	// Before version 4 these stood for the tasks.
	HeroEnding bool       `json:"heroTurnEnding,omitempty"`
	Acting     string     `json:"actingMonster,omitempty"`
	LastPart   *savedPart `json:"lastPart,omitempty"`
	Ending     bool       `json:"monsterTurnEnding,omitempty"`
}

// A savedTask mirrors rules.Task.
type savedTask struct {
	Do       rules.Verb `json:"do"`
	ID       string     `json:"id"`
	Tactic   int        `json:"tactic,omitempty"`
	Part     int        `json:"part,omitempty"`
	TargetID string     `json:"targetId,omitempty"`
	Hit      []string   `json:"hit,omitempty"`
}

// A savedSpawn mirrors rules.Spawn.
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
	if err := g.world.Validate(); err != nil {
		return nil, err
	}
	if g.hasLostItsHeroes() {
		return nil, errNoHeroes
	}
	s := savedGame{
		Version: saveVersion, Config: g.cfg, Turn: g.turn, Phase: g.phase, Active: g.active, Played: g.played,
		Tasks: mirror.To[[]savedTask](g.play.Tasks), Queue: g.queue, Spawns: mirror.To[[]savedSpawn](g.allSpawns()),
		Pending: g.pending, Held: g.held, Decisions: g.decisions, World: g.world,
	}
	for _, a := range g.answers {
		s.Answers = append(s.Answers, savedAnswer{a.question, a.choice})
	}
	for _, kind := range slices.Sorted(maps.Keys(g.serials.last)) {
		s.Serials = append(s.Serials, savedSerial{kind, g.serials.last[kind]})
	}
	return json.Marshal(s)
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
		err = cmp.Or(s.migrate(), s.check())
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrInvalidSave, err)
	}
	*g = Game{
		world: s.World, cfg: s.Config, serials: new(serials),
		schedule: schedule{turn: s.Turn, phase: s.Phase, active: s.Active, played: s.Played, queue: s.Queue, spawns: mirror.To[[]rules.Spawn](s.Spawns)},
		pause:    pause{pending: s.Pending, held: s.Held, decisions: s.Decisions},
	}
	g.play.Tasks = mirror.To[[]rules.Task](s.Tasks)
	for _, a := range s.Answers {
		g.answers = append(g.answers, answer{a.Question, a.Choice})
	}
	for _, n := range s.Serials {
		g.serials = g.serials.raised(n.Kind, n.Number)
	}
	return nil
}
