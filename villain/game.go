package villain

import (
	"slices"

	"github.com/skirmish/skirmish/monster"
)

// Config holds a game's rules. The zero Config is the default.
type Config struct {
	_ [0]func()

	// ActivateSameKind makes all the monsters of a kind act when the active hero
	// controls any one of them.
	ActivateSameKind bool `json:"activateSameKind"`
}

// A Game is a world and the state of play in it. Make one with [NewGame] or load
// one with encoding/json; any other refuses to play. It is not safe for
// concurrent use: give each goroutine a [Game.Clone].
type Game struct {
	world   *monster.World
	planner *monster.Planner // a cache, made when first needed
	cfg     Config

	turn   int
	phase  Phase
	active string
	played []string // the heroes ahead of the active one when its turn began

	acting  string   // the monster that has been activated and has not finished
	queue   []string // the monsters after it
	spawns  []spawn
	serials serials

	answers   []answer          // for the acting monster, or else for the next figure to spawn
	pending   *monster.Decision // replaced and never changed, so clones share it
	decisions uint64            // raised so far
}

// NewGame starts a game, in the first hero's hero phase, on a copy of a valid
// world with at least one hero. From here on, edit [Game.World] and not w.
func NewGame(w *monster.World, cfg Config) (*Game, error) {
	if err := checkWorld(w); err != nil {
		return nil, err
	}
	g := &Game{world: w.Clone(), cfg: cfg, turn: 1}
	g.serials = g.serials.seeing(g.world)
	g.beginTurn(0)
	return g, nil
}

func checkWorld(w *monster.World) error {
	if err := w.Validate(); err != nil {
		return err
	}
	if len(w.Heroes) == 0 {
		return errNoHeroes
	}
	return nil
}

// Clone returns a copy of the game and its world that can be played without
// touching g.
func (g *Game) Clone() *Game {
	if g == nil {
		return nil
	}
	clone := *g
	clone.world, clone.planner = g.world.Clone(), nil
	clone.queue, clone.spawns, clone.answers = slices.Clone(g.queue), slices.Clone(g.spawns), slices.Clone(g.answers)
	return &clone
}

// look takes in the host's edits to the world. It notes new IDs, which shows in a
// save, so a call must not be refused after it has looked.
func (g *Game) look() (err error) {
	if !g.built() {
		return errNotBuilt
	}
	if len(g.world.Heroes) == 0 {
		return errNoHeroes
	}
	changed := true
	if g.planner == nil {
		g.planner, err = monster.NewPlanner(g.world)
	} else {
		changed, err = g.planner.Refresh()
	}
	if changed && err == nil {
		g.serials = g.serials.seeing(g.world)
	}
	return err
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
