package main

import (
	"strconv"

	"github.com/skirmish/skirmish/monster"
)

// botOrder takes the top of the menu: an attack if there is one, then a door,
// or else a move toward the nearest monster or lair.
func botOrder(orders []order) string {
	if len(orders) == 0 {
		return "e"
	}
	return "1"
}

// botChoice sends a monster at the hero with the most HP.
func botChoice(w *monster.World, tie monster.Decision) string {
	best, most := 0, 0
	for i, option := range tie.Options {
		if hero := w.Hero(option.TargetID); hero != nil && hero.HP > most {
			best, most = i, hero.HP
		}
	}
	return strconv.Itoa(best + 1)
}

// botReaction takes the first reaction on offer.
func botReaction() string { return "1" }
