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

	newIDs   bool // whether the world may have IDs that the serials have not seen
	isShared bool // whether World has been called, so that anyone else could edit it
	claimed  bool // whether the world knows of this game
	running  *run // the call that is under way, or nil
}

// A schedule is who is still to act or appear. Its lists are never edited, so copies share them.
type schedule struct {
	turn   int
	phase  Phase
	active string   // the hero whose turn it is, unless there is a round
	played []string // the heroes ahead of that one when its turn began
	round

	started []string // heroes whose turns have started, and not ended
	ended   []string // heroes who have ended a turn in this round
	acted   []string // monsters that have acted in it
	closing bool     // whether all that is left of the villain phase is to start the next turn

	queue   []string    // the monsters after the one in mid-turn
	placing rules.Spawn // has none Left unless it is under way
	spawns  []rules.Spawn
	falls   []rules.Task // that Game.Damage has set off
	answers []answer     // for the next task or spawn that asks

	counted counted // only in a forecast
}

// clip makes the lists that grow safe to share.
func (s *schedule) clip() {
	s.queue = slices.Clip(s.queue)
	s.spawns = slices.Clip(s.spawns)
	s.acted = slices.Clip(s.acted)
}

// A pause is what a game waits for. What its pointers lead to is never edited, so copies share that.
type pause struct {
	pending   *monster.Decision
	held      *monster.Action
	decisions uint64 // raised so far, held actions among them
}

// NewGame starts a game, in the first hero's hero phase, on a copy of a valid
// world. From here on, edit [Game.World] and not w. A likely slip in a name is refused as
// [monster.ParseWorld] refuses it, unless the world was loaded from a save that had one.
//
// A world with no heroes makes a game of monsters alone: its active hero is "", all act in each
// villain phase, and each is a turn. A game that loses its last hero is [monster.ErrInvalidWorld].
func NewGame(w *monster.World, cfg Config) (*Game, error) {
	if err := cmp.Or(checkWorld(w), holds.Check(ErrInvalidConfig, cfg.Hold)); err != nil {
		return nil, err
	}
	g := &Game{world: w.Clone(), cfg: cfg, schedule: schedule{turn: 1}, serials: new(serials).withIDsFrom(w)}
	g.phase = PhaseHero
	g.setActive(0)
	g.started = g.party()
	return g, nil
}

// checkWorld validates a world, and looks for slips in its names.
func checkWorld(w *monster.World) error {
	planner, err := monster.NewPlanner(w)
	if err != nil {
		return err
	}
	host := (*rules.World)(planner).Host()
	defer host.Release()
	return host.CheckNames()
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
	c.play = rules.Play{Agenda: g.play.Agenda.Clone()}
	c.running = nil
	c.serials = g.serials.share()
	c.isShared, c.claimed = false, false
	c.clip()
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
func (g *Game) World() *monster.World {
	if !g.built() {
		return nil
	}
	if !g.claimed && (g.running != nil || g.refresh() == nil) {
		g.claim()
		if g.running == nil && g.phase != PhaseVillain {
			g.release()
		}
	}
	g.isShared = true
	return g.world
}

// Turn returns the round, which starts at 1 and rises when play returns to the
// first hero or, after [Game.SetRound], to the start of that list.
func (g *Game) Turn() int { return g.orZero().turn }

// Phase returns the part of the active hero's turn that is being played.
func (g *Game) Phase() Phase { return g.orZero().phase }

// ActiveHeroID returns the first of [Game.ActiveHeroIDs], or "".
func (g *Game) ActiveHeroID() string {
	if ids := g.ActiveHeroIDs(); len(ids) > 0 {
		return ids[0]
	}
	return ""
}

// ActiveHeroIDs returns the heroes whose turn it is. By default that is one: they take turns in the
// world's order, downed ones too, and if the active hero leaves the world, the turn is still theirs
// until its villain phase is complete. After [Game.SetRound] it may be several, or none.
func (g *Game) ActiveHeroIDs() []string {
	if !g.built() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(g.party()), func(id string) bool { return g.seats != nil && g.world.Hero(id) == nil })
}
