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

// maxTasks is more than a line of every reaction of every figure.
const maxTasks = (monster.MaxTactics + 2) * monster.MaxFigures

var saveFormat = strict.Format{Version: saveVersion, TooLarge: monster.ErrTooLarge, Limits: map[string]int{
	"heroesPlayed": monster.MaxFigures, "monstersToAct": MaxOrder, "spawns": MaxQueued, "answers": monster.MaxFigures,
	"options": monster.MaxSquares, "path": monster.MaxSquares, "squares": monster.MaxSquares,
	"attacks": monster.MaxFigures, "lastIds": monster.MaxFigures, "hit": monster.MaxFigures,
	"tasks": maxTasks, "falls": maxTasks, "nextRound": MaxOrder, "round": MaxOrder, "monstersActed": MaxOrder, "laid": monster.MaxSquares,
	"activeHeroes": monster.MaxFigures, "turnsStarted": monster.MaxFigures, "turnsEnded": MaxOrder, "heroesFell": monster.MaxFigures,
	"stepsTaken": monster.MaxFigures, "victims": monster.MaxFigures, "aids": monster.MaxFigures, "used": maxTasks,
}}

type savedGame struct {
	Version   int               `json:"version"`
	Config    Config            `json:"config"`
	Turn      int               `json:"turn"`
	Phase     Phase             `json:"phase"`
	Active    string            `json:"activeHero"`
	Played    []string          `json:"heroesPlayed,omitempty"`
	List      *[]seat           `json:"nextRound,omitempty"`
	Seats     *[]seat           `json:"round,omitempty"`
	First     int               `json:"roundAt,omitempty"`
	Next      int               `json:"roundNext,omitempty"`
	Party     []string          `json:"activeHeroes,omitempty"`
	Started   []string          `json:"turnsStarted,omitempty"`
	Ended     []string          `json:"turnsEnded,omitempty"`
	Acted     []string          `json:"monstersActed,omitempty"`
	Closing   bool              `json:"phaseClosing,omitempty"`
	Falls     []savedTask       `json:"falls,omitempty"`
	Deed      *savedDeed        `json:"deed,omitempty"`
	Steps     []savedSteps      `json:"stepsTaken,omitempty"`
	Laid      []savedLaid       `json:"laid,omitempty"`
	Fell      []string          `json:"heroesFell,omitempty"`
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
		First: g.first, Next: g.next, Party: g.current, Started: g.started, Ended: g.ended, Acted: g.acted, Closing: g.closing,
		Falls: mirror.To[[]savedTask](g.falls), Deed: mirror.To[*savedDeed](g.play.Deed),
		Steps: mirror.To[[]savedSteps](g.play.Steps), Laid: mirror.To[[]savedLaid](g.play.Laid), Fell: g.play.Fell,
	}
	if g.list != nil {
		s.List = &g.list
	}
	if g.seats != nil {
		s.Seats = &g.seats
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
//
// A function cannot be saved, so set the world's HouseRule again. A level is not a save: read it
// with [monster.ParseWorld], and call [NewGame].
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
	g.started = s.Started
	g.ended = s.Ended
	g.acted = s.Acted
	g.closing = s.Closing
	g.falls = mirror.To[[]rules.Task](s.Falls)
	g.round = round{list: valueOf(s.List), seats: valueOf(s.Seats), first: s.First, next: s.Next, current: s.Party}
	g.play.Tasks = mirror.To[[]rules.Task](s.Tasks)
	g.play.Deed = mirror.To[*rules.Deed](s.Deed)
	g.play.Fell = s.Fell
	g.play.Steps = mirror.To[[]rules.Steps](s.Steps)
	g.play.Laid = mirror.To[[]rules.Laid](s.Laid)
	if d := g.play.Deed; d != nil && d.Tactic != nil {
		d.Tactic.Compile()
	}
	for _, a := range s.Answers {
		g.answers = append(g.answers, answer{a.Question, a.Choice})
	}
	for _, n := range s.Serials {
		g.serials = g.serials.raised(n.Kind, n.Number)
	}
	return nil
}

func valueOf(list *[]seat) []seat {
	if list == nil {
		return nil
	}
	return *list
}
