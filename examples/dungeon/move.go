package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

const speed = 5 // of every hero

// dangerLimit is the most monsters for which a prompt waits to map the danger.
var dangerLimit = crowd

// A stop is a square on which a hero may end the turn.
type stop struct {
	villain.Danger
	hurts, provokes bool // on the way there
	canAttack       bool // after moving there
}

// stops returns the hero's own square, and then any that are a move away.
func (d *delve) stops(hero *monster.Hero) (stops []stop, err error) {
	known := d.known()
	w := known.World()
	isCrowd := len(w.Monsters) > dangerLimit
	for _, m := range w.Monsters {
		m.Inactive = isCrowd // a move may wake a sleeper, and a crowd is left out
	}
	dangers, err := known.Danger(hero.ID, speed)
	for _, danger := range dangers {
		s := stop{Danger: danger}
		s.Sampled = s.Sampled || isCrowd
		if s.Position == hero.Position {
			stops = slices.Insert(stops, 0, s)
		} else if trial := known.Clone(); !d.Moved && d.isMapped(s.Position) && trial.Move(hero.ID, s.Position, speed) == nil {
			steps, _ := trial.RunWith(rng.New(0), trial.Straightest)
			for _, step := range steps {
				s.hurts = s.hurts || step.Type == villain.MonsterHurt
				s.provokes = s.provokes || step.On != ""
			}
			s.canAttack = slices.ContainsFunc(shotsOf(trial, hero), func(s shot) bool {
				return s.key() == "f" && isFoe(w, w.Monster(w.FigureAt(s.At)))
			})
			stops = append(stops, s)
		}
	}
	return stops, err
}

// moveOrders offers the safest square to attack from, or else the nearest to a goal, and the safest of all.
func (d *delve) moveOrders(hero *monster.Hero, stops []stop) (orders []order) {
	offer := func(key, why string, worth float64, s stop) {
		if s.Position != hero.Position {
			orders = append(orders, order{key, s.Position.String() + why + s.risk(), worth, func() error { return d.move(hero, s.Position) }})
		}
	}
	posts := slices.DeleteFunc(slices.Clone(stops), func(s stop) bool { return !s.canAttack })
	if len(posts) > 0 {
		offer("m", " to attack", wasted/2, slices.MinFunc(posts, safer))
	} else if why, goals := d.goals(); len(goals) > 0 {
		dungeon := withDoorsOpen(d.world().Dungeon)
		goal := nearest(dungeon, hero.Position, goals)
		offer("m", why, 0, slices.MinFunc(stops, func(a, b stop) int {
			return cmp.Or(distance(dungeon, goal, a.Position)-distance(dungeon, goal, b.Position), safer(a, b))
		}))
	}
	safest := slices.MinFunc(stops, safer)
	offer("s", cmp.Or(when(safest.Attacked+safest.MeanDamage > 0, " for less risk"), " for safety"), -1, safest)
	return orders
}

// goals returns the lairs or, in fog, the foes in sight or else the squares that are yet to be seen.
// Once all have been, it picks a square by lot every third turn.
func (d *delve) goals() (why string, squares []monster.Position) {
	if !d.hasRule(fog) {
		return " toward a lair", d.Lairs
	}
	if seen := foes(d.known().World()); seen != nil {
		return " toward a foe", seen
	}
	squares = d.unmapped()
	if len(squares) > 0 {
		return " to explore", squares
	}
	floor := d.world().Dungeon.Floor()
	return " to search", floor[rng.New(uint64(d.Game.Turn()/3)).IntN(len(floor)):][:1]
}

func (d *delve) move(hero *monster.Hero, to monster.Position) error {
	d.allowUndo()
	err := d.Game.Move(hero.ID, to, speed) // which fails only for what is in the fog
	d.Moved = err == nil
	return err
}

func safer(a, b stop) int {
	return cmp.Or(cmp.Compare(a.Downed, b.Downed), cmp.Compare(a.MeanDamage, b.MeanDamage), cmp.Compare(a.Attacked, b.Attacked))
}

// mark is two characters if the hero can move there and attack.
func (s stop) mark() console.Span {
	canAttack := when(s.canAttack, ">")
	switch {
	case s.provokes:
		return console.Magenta.Span("%s×", canAttack)
	case s.hurts:
		return console.Marked.Span("%s*", canAttack)
	case s.Downed > 0:
		return console.Red.Span("%s†", canAttack)
	case s.Attacked > 0 || s.MeanDamage > 0:
		return console.Yellow.Span("%s!", canAttack)
	case s.Sampled:
		return console.Plain.Span("%s?", canAttack)
	}
	return console.Cyan.Span("%s'", canAttack)
}

func (s stop) risk() string {
	return " " + strings.TrimPrefix(s.mark().Text, ">") + describeOdds(s.MeanDamage, s.Downed)
}
