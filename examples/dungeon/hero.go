package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

const (
	heroSpeed  = 5
	movesShown = 3
)

var heroAttack = monster.Attack{Bonus: 7, Damage: 1}

// An order is an entry in a hero's menu: an attack, or a move toward something.
type order struct {
	victim *monster.Monster
	goal   string
	to     monster.Position
}

// heroPhase asks the active hero for one thing to do.
func (d *delve) heroPhase(c *console.Console, dice rng.Source) error {
	w := d.Game.World()
	hero := w.Hero(d.Game.ActiveHeroID())
	if hero == nil || hero.HP == 0 {
		return d.Game.StartVillainPhase()
	}
	var reachable []monster.Position
	orders := d.attacks(hero)
	if !d.Moved {
		reachable, _ = w.Reachable(hero.ID, heroSpeed)
		orders = append(orders, d.moves(hero, reachable)...)
	}
	if d.Moved && len(orders) == 0 {
		return d.endHeroPhase(c, hero)
	}

	c.Show(d.draw(markReachable(reachable), ""), drawOrders(w, orders, reachable)...)
	return c.Ask(hero.Name, func() string { return botOrder(orders) }, func(answer string) error {
		n, _ := strconv.Atoi(answer)
		switch {
		case answer == "e" || answer == "end":
			return d.endHeroPhase(c, hero)
		case n >= 1 && n <= len(orders) && orders[n-1].victim != nil:
			return d.attack(c, dice, hero, orders[n-1].victim)
		case n >= 1 && n <= len(orders):
			return d.move(c, hero, orders[n-1].to)
		}
		to, ok := parseSquare(answer)
		switch {
		case !ok:
			return fmt.Errorf("%.20q is not in the menu", answer)
		case d.Moved:
			return errors.New("a hero moves once in a turn")
		case !slices.Contains(reachable, to):
			return fmt.Errorf("%v is not a free square within %d steps", to, heroSpeed)
		}
		return d.move(c, hero, to)
	})
}

// parseSquare reads "4,2", "4 2" or "(4, 2)".
func parseSquare(text string) (p monster.Position, ok bool) {
	numbers := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune("(, )", c) })
	if len(numbers) != 2 {
		return p, false
	}
	x, errX := strconv.Atoi(numbers[0])
	y, errY := strconv.Atoi(numbers[1])
	return monster.Position{X: x, Y: y}, errX == nil && errY == nil
}

func isDazed(condition string) bool { return strings.EqualFold(strings.TrimSpace(condition), "dazed") }

func (d *delve) attacks(hero *monster.Hero) (orders []order) {
	if d.Moved && slices.ContainsFunc(hero.Conditions, isDazed) {
		return nil
	}
	w := d.Game.World()
	for _, m := range w.Monsters {
		if w.Dungeon.Adjacent(hero.Position, m.Position) {
			orders = append(orders, order{victim: m})
		}
	}
	return orders
}

// A goal is something for a hero to walk toward.
type goal struct {
	name     string
	at       monster.Position
	distance int
}

// goals returns the monsters and then the lairs, each from the nearest.
func (d *delve) goals(hero *monster.Hero) []goal {
	w := d.Game.World()
	var monsters, lairs []goal
	add := func(goals *[]goal, name string, at monster.Position) {
		if distance, ok := w.Dungeon.Distance(hero.Position, at); ok {
			*goals = append(*goals, goal{name, at, distance})
		}
	}
	for _, m := range w.Monsters {
		add(&monsters, describeMonster(w, m), m.Position)
	}
	for _, lair := range d.Lairs {
		add(&lairs, "the lair at "+lair.String(), lair)
	}
	nearer := func(a, b goal) int { return a.distance - b.distance }
	slices.SortStableFunc(monsters, nearer)
	slices.SortStableFunc(lairs, nearer)
	return append(monsters, lairs...)
}

// moves returns a move toward each of the first few goals that the hero can near.
func (d *delve) moves(hero *monster.Hero, reachable []monster.Position) (orders []order) {
	for _, g := range d.goals(hero) {
		best, least := hero.Position, g.distance
		for _, p := range reachable {
			if left, _ := d.Game.World().Dungeon.Distance(p, g.at); left < least {
				best, least = p, left
			}
		}
		if least < g.distance {
			orders = append(orders, order{goal: g.name, to: best})
		}
		if len(orders) == movesShown {
			break
		}
	}
	return orders
}

func (d *delve) move(c *console.Console, hero *monster.Hero, to monster.Position) error {
	hero.Position, d.Moved = to, true
	c.Say(describeHeroMove(hero))
	return nil
}

func (d *delve) attack(c *console.Console, dice rng.Source, hero *monster.Hero, victim *monster.Monster) error {
	w := d.Game.World()
	kind, _ := w.Bestiary.Kind(victim.Kind)
	result := monster.ResolveAttack(dice, heroAttack, kind.AC)
	if err := w.Damage(victim.ID, result.Damage); err != nil {
		return err
	}
	c.Say(describeHeroAttack(w, hero, victim, result))
	return d.endHeroPhase(c, hero)
}

// endHeroPhase also ends the hero's conditions.
func (d *delve) endHeroPhase(c *console.Console, hero *monster.Hero) error {
	hero.Conditions, d.Moved = nil, false
	return d.explore(c, hero)
}
