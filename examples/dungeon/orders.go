package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/monster"
)

const (
	movesShown = 3
	goalsTried = 30
)

// An order is an entry in a hero's menu: an attack, a door to open, or a move.
type order struct {
	victim *monster.Monster
	door   *monster.Position
	stop   stop
	why    string // of a move
}

func isDazed(condition string) bool { return strings.EqualFold(strings.TrimSpace(condition), "dazed") }

// orders returns the hero's menu, with the best first.
func (d *delve) orders(hero *monster.Hero, stops []stop) (orders []order) {
	w := d.Game.World()
	open := withDoorsOpen(w.Dungeon)
	if !d.Moved || !slices.ContainsFunc(hero.Conditions, isDazed) {
		inRange := d.roleOf(hero).inRange(w.Dungeon, hero.Position)
		for _, m := range foes(w) {
			if slices.Contains(inRange, m.Position) {
				orders = append(orders, order{victim: m})
			}
		}
	}
	if d.Level != nil {
		slices.SortStableFunc(orders, func(a, b order) int { return a.victim.HP - b.victim.HP })
	}
	for _, p := range open.Neighbors(hero.Position) {
		if !w.Dungeon.IsFloor(p) {
			orders = append(orders, order{door: &p})
		}
	}
	if len(stops) == 1 {
		return orders
	}
	orders = append(orders, d.advances(hero, open, stops[1:])...)
	if safest := slices.MinFunc(stops, safer); len(safest.attackers) < len(stops[0].attackers) && !leadsTo(orders, safest) {
		orders = append(orders, order{stop: safest, why: "for safety"})
	}
	return orders
}

func leadsTo(orders []order, s stop) bool {
	return slices.ContainsFunc(orders, func(o order) bool { return o.why != "" && o.stop.To == s.To })
}

func safer(a, b stop) int { return cmp.Or(a.Damage-b.Damage, len(a.attackers)-len(b.attackers)) }

// A goal is something for a hero to walk toward.
type goal struct {
	name string
	at   monster.Position
	rank int // foes come before lairs
}

func goals(w *monster.World, lairs []monster.Position) (all []goal) {
	for _, m := range foes(w) {
		all = append(all, goal{name: nameOf(w, m.ID), at: m.Position})
	}
	for _, lair := range lairs {
		all = append(all, goal{name: "the lair at " + lair.String(), at: lair, rank: 1})
	}
	return all
}

// movesFrom returns the moves to each square within a limit, were no figure in the way.
// It is one search, where Dungeon.Distance would be one for each square.
func movesFrom(d *monster.Dungeon, from monster.Position, m monster.Movement, limit int) map[monster.Position]int {
	alone := monster.World{Dungeon: d, Heroes: []*monster.Hero{{ID: "scout", HP: 1, MaxHP: 1, Position: from, Movement: m}}}
	routes, _ := alone.Routes("scout", min(limit, monster.MaxSteps))
	moves := make(map[monster.Position]int, len(routes)+1)
	for _, r := range append(routes, monster.Route{To: from}) {
		moves[r.To] = r.Moves
	}
	return moves
}

// advances returns a move toward each of the first few goals that the hero can near.
// The way is planned in the dungeon with its doors open.
func (d *delve) advances(hero *monster.Hero, open *monster.Dungeon, stops []stop) (orders []order) {
	w := d.Game.World()
	all, steps := goals(w, d.Lairs), movesFrom(open, hero.Position, monster.Fly, monster.MaxSteps)
	all = slices.DeleteFunc(all, func(g goal) bool { _, joined := steps[g.at]; return !joined })
	slices.SortStableFunc(all, func(a, b goal) int { return cmp.Or(a.rank-b.rank, steps[a.at]-steps[b.at]) })
	if d.Level != nil { // where the shortest of equal moves is taken, and not the first
		stops = slices.SortedStableFunc(slices.Values(stops), func(a, b stop) int { return a.Moves - b.Moves })
	}
	passable := replaced(open, func(t monster.Terrain) bool { return t.Cost > heroSpeed }, "#")

	for _, g := range all[:min(len(all), goalsTried)] {
		left := movesFrom(passable, g.at, hero.Movement, steps[g.at])
		if _, ok := left[hero.Position]; !ok { // terrain makes the way longer
			left = movesFrom(passable, g.at, hero.Movement, monster.MaxSteps)
		}
		if _, ok := left[hero.Position]; !ok { // or bars it, so get as near as may be
			left = movesFrom(open, g.at, monster.Fly, steps[g.at])
		}
		for _, p := range d.roleOf(hero).inRange(w.Dungeon, g.at) {
			left[p] = 1
		}
		nearer := slices.DeleteFunc(slices.Clone(stops), func(s stop) bool {
			moves, ok := left[s.To]
			return !ok || moves >= left[hero.Position]
		})
		if len(nearer) == 0 {
			continue
		}
		best := slices.MinFunc(nearer, func(a, b stop) int {
			return cmp.Or(a.Damage-b.Damage, left[a.To]-left[b.To], safer(a, b))
		})
		if d.Level != nil && leadsTo(orders, best) {
			continue
		}
		if orders = append(orders, order{stop: best, why: "toward " + g.name}); len(orders) == movesShown {
			break
		}
	}
	return orders
}
