package villain

import (
	"cmp"
	"slices"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/monster"
)

// Config holds a game's rules. The zero Config is the default.
type Config struct {
	_ [0]func()

	// ActivateSameKind makes all the monsters of a kind act when the active hero
	// controls any one of them, or a spawn of it that is queued when the phase starts.
	ActivateSameKind bool `json:"activateSameKind"`
	// Hold says which actions wait for [Game.Resolve]. By default none does.
	Hold Hold `json:"hold,omitempty"`
}

// A Game is a world and the state of play in it. Make one with [NewGame] or load
// one with encoding/json; any other refuses to play. It is not safe for
// concurrent use: give each goroutine a [Game.Clone].
type Game struct {
	world *monster.World
	cfg   Config

	schedule
	play rules.Play // its World is nil until a call needs it, and only its Agenda is saved
	pause
	serials *serials

	newIDs  bool // whether the world may have IDs that the serials have not seen
	running *run // the call that is under way, or nil
}

// A schedule is who is still to act or appear. Its lists are never edited, so copies share them.
type schedule struct {
	turn   int
	phase  Phase
	active string
	played []string // the heroes ahead of the active one when its turn began

	queue   []string    // the monsters after the one in mid-turn
	placing rules.Spawn // has none Left unless it is under way
	spawns  []rules.Spawn

	trimmed, allPlain bool // see forecast.stepToward
}

// A pause is what a game waits for, and the answers that it has for the first task or spawn. What
// its pointers and lists lead to is never edited, so copies share that.
type pause struct {
	answers   []answer
	pending   *monster.Decision
	held      *monster.Action
	decisions uint64 // raised so far, held actions among them
}

// NewGame starts a game, in the first hero's hero phase, on a copy of a valid
// world. From here on, edit [Game.World] and not w.
//
// A world with no heroes makes a game of monsters alone: its active hero is "", all act in each
// villain phase, and each is a turn. A game that loses its last hero is [monster.ErrInvalidWorld].
func NewGame(w *monster.World, cfg Config) (*Game, error) {
	if err := cmp.Or(w.Validate(), holds.Check(ErrInvalidConfig, cfg.Hold)); err != nil {
		return nil, err
	}
	g := &Game{world: w.Clone(), cfg: cfg, schedule: schedule{turn: 1}, serials: new(serials).withIDsFrom(w)}
	g.beginTurn(0)
	return g, nil
}

// Clone returns a copy of the game and its world that can be played without
// touching g. Each goes on numbering decisions by itself, so if you return to a clone,
// an ID that g has used since will be used again.
func (g *Game) Clone() *Game {
	if g == nil {
		return nil
	}
	clone := g.copy()
	clone.world = g.world.Clone()
	return clone
}

// copy is Clone, but for the world, which the two share.
func (g *Game) copy() *Game {
	c := *g
	c.play, c.running, c.serials = rules.Play{Agenda: g.play.Agenda.Clone()}, nil, g.serials.share()
	c.queue, c.spawns = slices.Clip(g.queue), slices.Clip(g.spawns)
	return &c
}

func (g *Game) built() bool { return g != nil && g.world != nil }

// orZero lets a nil game be read like a zero one.
func (g *Game) orZero() *Game {
	if g == nil {
		return new(Game)
	}
	return g
}

// World returns the game's own world, for you to read and edit between calls.
// Loading a save into the game gives it another.
func (g *Game) World() *monster.World { return g.orZero().world }

// Turn returns the round, which starts at 1 and rises when play returns to the
// first hero.
func (g *Game) Turn() int { return g.orZero().turn }

// Phase returns the part of the active hero's turn that is being played.
func (g *Game) Phase() Phase { return g.orZero().phase }

// ActiveHeroID returns the hero whose turn it is. Heroes take turns in the
// world's order, downed ones too. If the active hero leaves the world, the turn
// is still theirs until its villain phase is complete.
func (g *Game) ActiveHeroID() string { return g.orZero().active }
