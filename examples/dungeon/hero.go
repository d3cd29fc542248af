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
	key, text string  // the key is a letter for its sort, to which all but the first add a number
	worth     float64 // to the bot, which takes the first that has the most
	obey      func() error
}

func better(a, b order) int { return cmp.Compare(b.worth, a.worth) }

// askHero asks for one deed, which the next Game.Next plays.
func (d *delve) askHero(hero *monster.Hero) error {
	stops, err := d.stops(hero)
	if err != nil {
		return err
	}
	shots := shotsOf(d.known(), hero)
	orders := slices.Concat(d.useOrders(hero, shots), d.moveOrders(hero, stops))
	if !d.Moved && !d.hasRule(fog) { // a card knows where every foe is
		orders = append(orders, order{"a", "Play the card", 0, func() error { return d.endTurn(hero, d.Game.Auto(hero.ID)) }})
	}
	if d.Undo != nil {
		orders = append(orders, order{"u", "Undo", -1, func() error {
			d.Game, d.Moved, d.Undo = d.Undo, false, nil
			return nil
		}})
	}
	orders = append(orders, order{"e", "End the turn" + stops[0].risk(), wasted, func() error { return d.endTurn(hero, nil) }})

	var menu []console.Line
	obey := map[string]func() error{}
	count := map[string]int{}
	marked := marks{}
	for _, o := range orders {
		if o.key != "p" || count[o.key] < powersShown {
			count[o.key]++
			o.key += when(count[o.key] > 1, strconv.Itoa(count[o.key]))
			menu = append(menu, console.Plain.Line("%s) %s", o.key, o.text))
			obey[o.key] = o.obey
		}
	}
	for _, s := range stops {
		marked[s.Position] = s.mark()
	}
	legend := console.Faint.Line("  x,y) Move  > attack  ' %s  ! danger  † may fall  * hazard  × provokes", cmp.Or(when(d.hasRule(fog), "none seen"), "safe"))
	d.screen.Show(d.draw(marked, hero.ID), append(console.Pack(menu), legend)...)

	best := slices.MinFunc(orders, better)
	return d.screen.Ask(hero.Name, func() string { return best.key }, func(answer string) error {
		if obey[answer] != nil {
			return obey[answer]()
		}
		square, isAim := strings.CutPrefix(answer, "p")
		to, ok := parseSquare(square)
		shot := slices.IndexFunc(shots, func(s shot) bool { return s.key() == "p" && s.At == to })
		switch {
		case !ok:
			return fmt.Errorf("%.20q is not in the menu", answer)
		case isAim && shot < 0:
			return fmt.Errorf("%s has no power to aim at %v", hero.Name, to)
		case isAim:
			return d.use(hero, shots[shot])
		case d.Moved:
			return errors.New("a hero moves once in a turn")
		case to == hero.Position || marked[to].Text == "":
			return fmt.Errorf("%v is not a free square within %d moves", to, d.Game.MovesLeft(hero.ID, speed))
		}
		return d.move(hero, to)
	})
}

// endTurn goes on to the next hero, unless the last deed was refused.
func (d *delve) endTurn(hero *monster.Hero, refusal error) error {
	if refusal == nil {
		d.Done = append(d.Done, hero.ID)
		d.Moved = false
		d.Undo = nil
	}
	return refusal
}

// allowUndo keeps the game as it is before a turn's first deed.
func (d *delve) allowUndo() {
	if d.Undo == nil && !d.Moved {
		d.Undo = d.Game.Clone()
	}
}

// parseSquare reads "4,2", "4 2" or "(4, 2)".
func parseSquare(text string) (p monster.Position, ok bool) {
	numbers := strings.NewReplacer("(", " ", ",", " ", ")", " ").Replace(text)
	_, err := fmt.Sscanf(numbers+"\n", "%d %d\n", &p.X, &p.Y)
	return p, err == nil
}
