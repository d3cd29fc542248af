package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
)

// An order is an entry in a hero's menu.
type order struct {
	key   string  // a letter for its sort, and a number if it is not the first of them
	worth float64 // to the bot, which takes the first that has the most
	obey  func() error
}

// heroPhase asks the active hero for one thing to do.
func (d *delve) heroPhase() error {
	hero := d.hero()
	if hero == nil || !isStanding(hero) {
		d.Moved, d.Undo = false, nil
		return d.Game.StartVillainPhase()
	}
	d.wake(hero)
	known := d.known()
	stops, shots := known.stops(), known.shots()
	orders, menu := d.orders(known, stops, shots)
	marked := marks{}
	for _, s := range stops {
		marked[s.to] = s.mark()
	}
	d.screen.Show(d.draw(marked, ""), append(menu, d.drawMarks(stops))...)

	best := slices.MaxFunc(orders, func(a, b order) int { return cmp.Compare(a.worth, b.worth) })
	return d.screen.Ask(hero.Name, func() string { return best.key }, func(answer string) error {
		key := cmp.Or(map[string]string{"end": "e", "undo": "u"}[answer], answer)
		for i, o := range orders {
			if key == o.key || key == o.key+"1" && len(o.key) == 1 || key == strconv.Itoa(i+1) && !strings.ContainsAny(o.key, "oue") {
				return o.obey()
			}
		}
		square, isAim := strings.CutPrefix(answer, "p")
		to, ok := parseSquare(square)
		stop := slices.IndexFunc(stops, func(s stop) bool { return s.to == to })
		shot := slices.IndexFunc(shots, func(s shot) bool { return s.power > 0 && s.At == to })
		switch {
		case !ok:
			return fmt.Errorf("%.20q is not in the menu", answer)
		case isAim && shot < 0:
			return fmt.Errorf("%s has no power to aim at %v", hero.Name, to)
		case isAim:
			return d.attack(shots[shot])
		case d.Moved:
			return errors.New("a hero moves once in a turn")
		case stop < 1:
			return fmt.Errorf("%v is not a free square within %d moves", to, d.speed())
		}
		return d.undoably(func() { d.walk(stops[stop].path) })
	})
}

func (d *delve) orders(known *delve, stops []stop, shots []shot) (orders []order, menu []console.Line) {
	w, hero, count := d.world(), d.hero(), map[string]int{}
	add := func(key string, worth float64, text string, obey func() error) {
		if count[key]++; count[key] > 1 {
			key += strconv.Itoa(count[key])
		}
		orders, menu = append(orders, order{key, worth, obey}), append(menu, console.Plain.Line("%s) %s", key, text))
	}
	for _, s := range known.bestShots(shots) {
		add([]string{"f", "p"}[min(s.power, 1)], s.worth, s.text, func() error { return d.attack(s) })
	}
	for _, p := range slices.DeleteFunc(withDoorsOpen(w.Dungeon).Neighbors(hero.Position), w.Dungeon.IsFloor) {
		add("o", 0, "Open the door at "+p.String(), func() error {
			d.say(console.Green, "%s opens the door at %v", hero.Name, p)
			return d.undoably(func() { w.Dungeon = withFloor(w.Dungeon, p) })
		})
	}
	moves := d.advances(known, stops)
	for _, s := range moves {
		add("m", 0, s.to.String()+" "+s.why+s.risk(), func() error { return d.undoably(func() { d.walk(s.path) }) })
	}
	if s := slices.MinFunc(stops, safer); s.to != hero.Position && !slices.ContainsFunc(moves, func(m stop) bool { return m.to == s.to }) {
		add("s", -1, s.to.String()+" for safety"+s.risk(), func() error { return d.undoably(func() { d.walk(s.path) }) })
	}
	if d.Undo != nil {
		add("u", -1, "Undo", func() error {
			d.say(console.Green, "%s starts the turn again", hero.Name)
			*w, d.Moved, d.Undo = *d.Undo, false, nil
			return nil
		})
	}
	add("e", 0, "End the turn"+stops[0].risk(), func() error {
		if d.Level != nil { // a turn with no attack readies the hero's reaction
			d.Level.Spent = slices.DeleteFunc(d.Level.Spent, func(id string) bool { return id == hero.ID })
		}
		return d.endTurn()
	})
	return orders, console.Pack(menu)
}

// parseSquare reads "4,2", "4 2" or "(4, 2)".
func parseSquare(text string) (p monster.Position, ok bool) {
	numbers := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune("(, )", c) })
	_, err := fmt.Sscanf(strings.Join(numbers, " ")+"\n", "%d %d\n", &p.X, &p.Y)
	return p, err == nil
}

// endTurn also ends the hero's conditions, but for those with an effect, which the library ends.
func (d *delve) endTurn() error {
	hero := d.hero()
	hero.Conditions = slices.DeleteFunc(hero.Conditions, func(name string) bool { _, kept := d.world().Effects[name]; return !kept })
	d.Moved, d.Undo = false, nil
	return d.explore(hero)
}
