package villain

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
)

// Move tells a hero to go to a square. Like [Game.Use] and [Game.Auto], it only checks the deed and
// rolls nothing: the next [Game.Run] plays it, with the steps, ties, holds and reactions that a
// monster's would have. Any hero may be told, in the hero or exploration phase, and how many deeds a
// turn has is your rule. Until one has been played, another or a change of phase is [ErrPaused]. A
// hero who is stunned, downed or absent is [monster.ErrStaleAction].
//
// The hero may spend its [Game.MovesLeft]. Of the ways within that, it takes the least damage from
// hazards, then the fewest steps that set off a reaction of a foe who is not hidden, and then the
// fewest moves. With no way the error is [monster.ErrNoPath], which names no other figure.
func (g *Game) Move(id string, to monster.Position, speed int) error {
	hero, err := g.checkDeed(id)
	err = cmp.Or(err, checkSpeed(speed))
	if err != nil {
		return err
	}
	task, err := g.looking().MoveTask(hero, grid.Point(to), speed)
	if err == nil {
		g.addDeed(&rules.Deed{ID: id}, task)
	}
	return err
}

func checkSpeed(speed int) error {
	switch {
	case speed < 0:
		return fmt.Errorf("%w: a speed of %d is less than 0", monster.ErrNoPath, speed)
	case speed > monster.MaxSteps:
		return fmt.Errorf("%w: a speed of %d is more than %d", monster.ErrTooLarge, speed, monster.MaxSteps)
	}
	return nil
}

// MovesLeft returns the moves that a hero may still spend: a speed, which is for the whole turn, plus
// its effects, less the cost of its own steps since its last turn ended. It is 0 for one who cannot move,
// and for an ID that is no hero's.
func (g *Game) MovesLeft(id string, speed int) int {
	if !g.built() || g.running == nil && g.refresh() != nil || !g.hero(id).CanAct() {
		return 0
	}
	return g.play.MovesLeft(g.hero(id), min(max(speed, 0), monster.MaxSteps))
}

// Use tells a hero to play a whole tactic from where it stands, with its Gain, Event, extra targets
// and parts; see [Game.Move] for when. The aim is one of [monster.World.Aims], and is known by its At
// and Squares. Any other is [monster.ErrInvalidChoice].
func (g *Game) Use(id string, t monster.Tactic, aim monster.Aim) error {
	hero, err := g.checkDeed(id)
	if err != nil {
		return err
	}
	aims, err := g.world.Aims(id, t) // which checks the tactic
	if err != nil {
		return err
	}
	if len(aims) == 0 {
		return fmt.Errorf(`%w: %s has no aim for that tactic: no target is in range, or its "if", "unless" or "hpAtMost" is not met`, monster.ErrInvalidChoice, strict.Cut(hero.ID))
	}
	if !slices.ContainsFunc(aims, func(a monster.Aim) bool { return a.At == aim.At && slices.Equal(a.Squares, aim.Squares) }) {
		return fmt.Errorf("%w: %v, with %d squares, is not among the %d aims that %s has for that tactic; pass one from World.Aims", monster.ErrInvalidChoice, aim.At, len(aim.Squares), len(aims), strict.Cut(hero.ID))
	}
	deed := mirror.To[*rules.Deed](&savedDeed{id, &t, aim.At, aim.Squares})
	deed.Tactic.Compile()
	g.addDeed(deed, rules.Task{Do: rules.Act})
	return nil
}

// Auto tells a hero to play its Tactics, as a monster plays its card; see [Game.Move] for when.
// Like a monster, one who can follow none does nothing. It knows of every foe who is not hidden,
// seen or not, so for a hint in a fog of war play it on [Game.AsSeen].
func (g *Game) Auto(id string) error {
	_, err := g.checkDeed(id)
	if err == nil {
		g.addDeed(&rules.Deed{ID: id}, rules.Task{Do: rules.Act})
	}
	return err
}

// checkDeed returns a hero who may be given a deed.
func (g *Game) checkDeed(id string) (*rules.Figure, error) {
	hero, err := g.idleHero(id)
	if err != nil {
		return nil, err
	}
	return hero, hero.CheckAble()
}

func (g *Game) idleHero(id string) (*rules.Figure, error) {
	if err := g.checkIdle("no deed can be given or previewed", PhaseHero, PhaseExploration); err != nil {
		return nil, err
	}
	if hero := g.hero(id); hero != nil {
		return hero, nil
	}
	return nil, fmt.Errorf("%w: no hero has the ID %s", monster.ErrUnknownFigure, strict.Quote(id))
}

func (g *Game) addDeed(d *rules.Deed, first rules.Task) {
	g.noteIDs(g.currentSerials())
	g.catchUp()
	g.play.AddDeed(d, first)
}

// looking returns a play of the game as it is, for what rolls no dice and tells nothing.
func (g *Game) looking() *rules.Play {
	return &rules.Play{World: g.play.World, Chance: rules.Dice{}, Agenda: rules.Agenda{Steps: g.play.Steps, Fell: g.play.Fell}}
}

// Damage lowers a figure's HP as [monster.World.Damage] does, in any phase or pause. If the figure
// falls, the next [Game.Run] plays its reactions to that.
func (g *Game) Damage(id string, amount int) error {
	if err := g.refresh(); err != nil {
		return err
	}
	f, err := g.play.Find(id)
	err = cmp.Or(err, rules.CheckAmount(id, amount))
	if err != nil {
		return err
	}
	g.noteIDs(g.currentSerials())
	p := g.looking()
	p.Damage(f, amount)
	p.Commit()
	g.falls = append(slices.Clip(g.falls), p.Tasks...)
	g.play.Fell = p.Fell
	return nil
}
