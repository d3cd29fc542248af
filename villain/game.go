package villain

import (
	"cmp"
	"slices"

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
	cache cache

	turn   int
	phase  Phase
	active string
	played []string // the heroes ahead of the active one when its turn began

	heroEnding bool // whether the end of the active hero's turn is due
	current    activation
	queue      []string // the monsters after the current one
	spawns     []spawn
	serials    *serials

	decisions uint64 // raised so far, held actions among them
}

// An activation is the state of the figure that play has come to: a monster that has
// been activated and has not finished, or else the next figure to spawn. What its
// pointers lead to is replaced and never changed, so clones share it.
type activation struct {
	monsterID string          // "" for a spawn
	last      *monster.Action // the part of its turn that was carried out last, if more follow
	ending    bool            // whether only the end of its turn is left
	answers   []answer
	pending   *monster.Decision
	held      *monster.Action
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
	g := &Game{world: w.Clone(), cfg: cfg, turn: 1, serials: new(serials).withIDsFrom(w)}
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
	clone := *g
	clone.world, clone.cache, clone.serials = g.world.Clone(), cache{}, g.serials.share()
	clone.queue, clone.spawns, clone.current.answers = slices.Clone(g.queue), slices.Clone(g.spawns), slices.Clone(g.current.answers)
	return &clone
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
