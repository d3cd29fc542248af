package monster

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/rng"
)

// A Planner plays many turns in one world. It checks the world once, finds
// figures quickly, and lets the monsters share what their searches find.
// Its results are those of the functions and [World] methods of the same names.
//
// It notices a new dungeon or bestiary. After any other change that you make to the
// world, its effects included, call [Planner.Refresh]. It is not safe for concurrent use.
type Planner rules.World

// NewPlanner checks a world and returns a planner for it. The world is not
// copied: the planner changes it.
func NewPlanner(w *World) (*Planner, error) {
	h, err := borrow(w)
	if err != nil {
		return nil, err
	}
	return (*Planner)(&h.World), nil
}

var errNoPlanner = fmt.Errorf("%w: the planner was not made by NewPlanner", ErrInvalidWorld)

func (p *Planner) host() *host {
	if p == nil {
		return nil
	}
	h, _ := (*rules.World)(p).Host().(*host)
	return h
}

// Refresh checks the world again after you have edited it, and keeps the searches that
// still hold. It reports whether a figure has come, gone or moved, or the dungeon or
// bestiary is another. If figures have only moved or changed, it costs one quick look at
// each. After an error the planner refuses every call until it has read a valid world.
func (p *Planner) Refresh() (changed bool, err error) {
	h := p.host()
	if h == nil {
		return false, errNoPlanner
	}
	changed, err = h.sync(h.world)
	changed, h.reread = changed || h.reread, false
	return changed, err
}

// check begins every call. It takes in a new dungeon or bestiary.
func (p *Planner) check() (*host, error) {
	h := p.host()
	if h == nil {
		return nil, errNoPlanner
	}
	if h.edition != h.world.edition() || h.err == nil && h.isSparse() {
		h.reread, h.err = true, h.read()
	}
	return h, h.err
}

// find is check for a call about a hero or monster.
func (p *Planner) find(id string) (h *host, f *rules.Figure, err error) {
	h, err = p.check()
	if err == nil {
		f, err = h.Find(id)
	}
	return h, f, err
}

func (p *Planner) findMonster(id string) (*host, *rules.Figure, error) {
	h, err := p.check()
	if err != nil {
		return nil, nil, err
	}
	if f := h.Figure(id); f != nil && !f.InParty {
		return h, f, nil
	}
	return nil, nil, fmt.Errorf("%w: there is no monster %s", ErrUnknownFigure, strict.Quote(id))
}

// play returns a play of the world by some dice, which holds until the next call.
func (h *host) play(dice rng.Source) *rules.Play {
	h.dice.Source, h.ownsList = dice, false
	h.playing = rules.Play{World: &h.World, Chance: &h.dice, Agenda: rules.Agenda{Tasks: h.playing.Tasks[:0]}}
	return &h.playing
}

// Hero is [World.Hero], without a search through the list.
func (p *Planner) Hero(id string) *Hero {
	h, f, _ := p.find(id)
	return h.hero(f)
}

// Monster is [World.Monster], without a search through the list.
func (p *Planner) Monster(id string) *Monster {
	h, f, err := p.findMonster(id)
	if err != nil {
		return nil
	}
	i, _ := h.indexOf(f)
	return h.monsters[i].monster
}

// Add appends m itself to the world's monsters, unless that would make the world
// invalid.
func (p *Planner) Add(m *Monster) error {
	h, err := p.check()
	switch {
	case err != nil:
		return err
	case m == nil:
		return fmt.Errorf("%w: the monster to add is nil", ErrInvalidWorld)
	}
	if err := checkFigureCount(len(h.heroes) + len(h.monsters) + 1); err != nil {
		return err
	}
	if err := h.enterMonster(new(rules.Figure), m); err != nil {
		return err
	}
	h.world.Monsters = append(h.world.Monsters, m)
	return nil
}
