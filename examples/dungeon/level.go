package main

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

//go:embed levels
var levels embed.FS

const (
	sightRange  = 6 // squares
	maxHeroes   = 9
	summonLimit = 100 // monsters in the world, at which no more come
)

// readLevel starts the built-in level with a name, or else the one in that file.
func (d *delve) readLevel(name string) (*delve, error) {
	if data, err := levels.ReadFile("levels/" + strings.ToLower(name) + ".json"); err == nil {
		return d.startLevel(data)
	}
	d, err := console.Read(name, d.startLevel)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("-level is not crypt, caverns, lair or a file: %w", err)
	}
	return d, err
}

func (d *delve) startLevel(data []byte) (*delve, error) {
	w, err := monster.ParseWorld(data)
	if err != nil {
		return nil, err
	}
	renumber(w)
	switch p, isShutOff := shutOff(w, nil); {
	case !slices.ContainsFunc(w.Heroes, isStanding):
		return nil, errors.New(`the level has no hero with any HP: add one to "heroes"`)
	case len(w.Heroes) > maxHeroes:
		return nil, fmt.Errorf("the level has %d heroes, and may have %d", len(w.Heroes), maxHeroes)
	case len(foes(w)) == 0:
		return nil, errors.New(`the level has no foe: add one to "monsters"`)
	case isShutOff:
		return nil, fmt.Errorf(`walls shut off the monster on %v; to open, a wall needs the word "door" in its name`, p)
	}
	for _, h := range w.Heroes {
		h.Name = nameOf(w, h.ID)
	}
	for _, m := range w.Monsters { // so that each acts once a turn, by default after all the heroes
		m.ControllerID = cmp.Or(w.Hero(m.ControllerID), w.Heroes[len(w.Heroes)-1]).ID
		if m.Goal != nil {
			d.Level.Homes[m.ID] = m.Position
		}
	}
	d.Game, err = villain.NewGame(w, villain.Config{Hold: villain.HoldAttacks})
	return d, cmp.Or(err, checkEvents(w.Bestiary))
}

// shutOff returns a foe or a lair that walls shut off from all the heroes, if there is one.
func shutOff(w *monster.World, lairs []monster.Position) (at monster.Position, found bool) {
	open, joined := withDoorsOpen(w.Dungeon), map[monster.Position]bool{}
	for _, h := range w.Heroes {
		if isStanding(h) && !joined[h.Position] {
			scout := &monster.Hero{ID: h.ID, HP: 1, MaxHP: 1, Position: h.Position, Movement: monster.Fly}
			squares, _ := (&monster.World{Dungeon: open, Heroes: []*monster.Hero{scout}}).Reachable(h.ID, monster.MaxSteps)
			for _, p := range squares {
				joined[p] = true
			}
		}
	}
	goals := slices.DeleteFunc(append(foes(w), lairs...), func(p monster.Position) bool { return joined[p] })
	return append(goals, at)[0], len(goals) > 0
}

// wake wakes the monsters that a hero sees nearby.
func (d *delve) wake(hero *monster.Hero) {
	w, woken := d.world(), []string(nil)
	for _, m := range w.Monsters {
		if m.Inactive && isStanding(hero) && isOnAny(w, m.ID, w.Dungeon.Visible(hero.Position, sightRange)) {
			m.Inactive, woken = false, append(woken, nameOf(w, m.ID))
		}
	}
	if len(woken) > 0 {
		d.say(console.Magenta, "%s wakes %s", hero.Name, strings.Join(woken, ", "))
	}
}

// follow carries out a level's rules for what a figure has done.
func (d *delve) follow(s villain.Step) (err error) {
	g, w := d.Game, d.world()
	switch m := w.Monster(s.MonsterID); {
	case d.Level == nil:
	case s.Type == villain.MonsterMove:
		if home, patrols := d.Level.Homes[s.MonsterID]; patrols && m != nil && m.Goal != nil && w.FigureAt(*m.Goal) == m.ID {
			m.Goal, d.Level.Homes[m.ID] = &home, *m.Goal
		}
		springTraps(w, s.MonsterID, s.Path, false)
	case s.Type == villain.FigurePushed:
		springTraps(w, s.TargetID, s.Path, true)
	case s.Type == villain.MonsterAttack && w.Monster(s.TargetID) != nil:
		w.Monster(s.TargetID).Inactive = false
	case s.Type == villain.MonsterSpawn: // it waits a turn, so that the heroes see what it intends
		return g.SetOrder(slices.DeleteFunc(g.Order(), func(id string) bool { return id == s.MonsterID }))
	case s.Type == villain.MonsterEvent && m != nil:
		for _, e := range commands(s.Event) {
			if e.verb == "summon" && len(w.Monsters) < summonLimit {
				err = cmp.Or(err, g.Spawn(e.object, m.Position, m.ControllerID))
			} else if e.verb == "lose" {
				m.Conditions = slices.DeleteFunc(m.Conditions, func(had string) bool { return had == e.object })
			} else if e.verb == "gain" && !slices.Contains(m.Conditions, e.object) {
				m.Conditions = append(m.Conditions, e.object)
			}
		}
	}
	return err
}

// A command is a part of a tactic's event, such as "summon skeleton, lose bones".
type command struct{ verb, object string }

func commands(event string) (all []command) {
	for part := range strings.SplitSeq(event, ",") {
		if verb, object, _ := strings.Cut(strings.TrimSpace(part), " "); verb != "" {
			all = append(all, command{strings.ToLower(verb), strings.TrimSpace(object)})
		}
	}
	return all
}

// checkEvents refuses an event that follow does not know.
func checkEvents(b *monster.Bestiary) error {
	for _, kind := range b.Kinds() {
		for _, tactic := range partsOf(kind) {
			for _, e := range commands(tactic.Event) {
				switch _, isKind := b.Kind(e.object); {
				case e.object == "" || !slices.Contains([]string{"summon", "gain", "lose"}, e.verb):
					return fmt.Errorf(`the event %s of %s is not "summon KIND", "gain CONDITION" or "lose CONDITION"`,
						strict.Quote(tactic.Event), strict.Cut(kind.ID))
				case e.verb == "summon" && !isKind:
					return fmt.Errorf("%s summons %s, which is no ID in the bestiary", strict.Cut(kind.ID), strict.Quote(e.object))
				}
			}
		}
	}
	return nil
}
