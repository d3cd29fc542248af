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
	"github.com/skirmish/skirmish/villain"
)

const heroSpeed = 5

// A role is how a hero fights.
type role struct {
	attack   monster.Attack
	shoots   int // how far; 0 for a hero who strikes only a neighbour
	reaction reaction
}

// The heroes of a level take the roles in turn.
var (
	plainRole = role{attack: monster.Attack{Bonus: 7, Damage: 1}}
	roles     = []role{
		{attack: monster.Attack{Name: "Mace", Bonus: 7, Damage: 2}, reaction: shield},
		{attack: monster.Attack{Name: "Axe", Bonus: 6, Damage: 3}, reaction: riposte},
		{attack: monster.Attack{Name: "Bow", Bonus: 6, Damage: 2}, shoots: 5, reaction: jinx},
	}
)

func (d *delve) roleOf(hero *monster.Hero) role {
	if d.Level == nil {
		return plainRole
	}
	return roles[slices.Index(d.Game.World().Heroes, hero)%len(roles)]
}

// inRange returns the squares that can be attacked from one, or that can attack it.
func (r role) inRange(d *monster.Dungeon, p monster.Position) []monster.Position {
	if r.shoots > 0 {
		return d.Visible(p, r.shoots)
	}
	return d.Neighbors(p)
}

// heroPhase asks the active hero for one thing to do.
func (d *delve) heroPhase(c *console.Console, dice rng.Source) error {
	w := d.Game.World()
	hero := w.Hero(d.Game.ActiveHeroID())
	if hero == nil || hero.HP == 0 {
		d.Moved = false
		return d.Game.StartVillainPhase()
	}
	if d.Level != nil {
		wake(c, w, hero)
	}
	stops, err := d.stops(hero)
	if err != nil {
		return err
	}
	orders := d.orders(hero, stops)
	if d.Moved && len(orders) == 0 {
		return d.rest(c, hero)
	}

	c.Show(d.draw(markStops(w.Dungeon, stops), ""), d.drawOrders(hero, orders, stops)...)
	return c.Ask(hero.Name, func() string { return botOrder(orders) }, func(answer string) error {
		if answer == "e" || answer == "end" {
			return d.rest(c, hero)
		}
		if n, _ := strconv.Atoi(answer); n >= 1 && n <= len(orders) {
			return d.obey(c, dice, hero, orders[n-1])
		}
		to, ok := parseSquare(answer)
		switch {
		case !ok:
			return fmt.Errorf("%.20q is not in the menu", answer)
		case d.Moved:
			return errors.New("a hero moves once in a turn")
		case !slices.ContainsFunc(stops[1:], func(s stop) bool { return s.To == to }):
			return fmt.Errorf("%v is not a free square within %d moves", to, heroSpeed)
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

func (d *delve) obey(c *console.Console, dice rng.Source, hero *monster.Hero, o order) (err error) {
	w := d.Game.World()
	switch {
	case o.victim != nil:
		if err := d.strike(c, dice, hero, d.roleOf(hero).attack, o.victim); err != nil {
			return err
		}
		return d.endHeroPhase(c, hero)
	case o.door != nil:
		c.Say(console.Green.Span("%s opens the door at %v", hero.Name, *o.door))
		w.Dungeon, err = w.Dungeon.WithTerrain(".", *o.door)
		return err
	}
	return d.move(c, hero, o.stop.To)
}

func (d *delve) move(c *console.Console, hero *monster.Hero, to monster.Position) error {
	w := d.Game.World()
	path, err := w.Path(hero.ID, to)
	if err != nil {
		return err
	}
	damage := w.Dungeon.PathDamage(hero.Movement, path)
	hero.Position, hero.HP, d.Moved = to, max(hero.HP-damage, 0), true
	c.Say(console.Green.Span("%s moves to %v", hero.Name, to))
	if damage > 0 {
		c.Say(describeStep(w, villain.Step{Type: villain.MonsterHurt, MonsterID: hero.ID, Damage: damage, TargetHP: hero.HP}))
	}
	return springTraps(w, hero.Movement, path)
}

func (d *delve) strike(c *console.Console, dice rng.Source, hero *monster.Hero, attack monster.Attack, victim *monster.Monster) error {
	w := d.Game.World()
	result := monster.ResolveAttack(dice, attack, kindOf(w, victim).AC)
	result.TargetID, victim.Inactive = victim.ID, false
	c.Say(console.Green.Span("%s", describeAttack(w, hero.ID, attack.Name, result, victim.HP-result.Damage)))
	return w.Damage(victim.ID, result.Damage)
}

// rest ends a turn that had no attack, which readies the hero's reaction.
func (d *delve) rest(c *console.Console, hero *monster.Hero) error {
	if d.Level != nil {
		d.Level.Spent = slices.DeleteFunc(d.Level.Spent, func(id string) bool { return id == hero.ID })
	}
	return d.endHeroPhase(c, hero)
}

// endHeroPhase also ends the hero's conditions.
func (d *delve) endHeroPhase(c *console.Console, hero *monster.Hero) error {
	hero.Conditions, d.Moved = nil, false
	return d.explore(c, hero)
}
