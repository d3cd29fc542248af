package main

import (
	"strings"

	"github.com/skirmish/skirmish/monster"
)

// The letters of a map file, which are also those on the screen.
const lairLetter = "X"

var (
	heroLetters = map[string]string{"Q": "quinn", "V": "vistra", "T": "tarak", "H": "haskan"}
	kindLetters = map[string]string{
		"kobold": "k", "snake": "s", "cultist": "c", "cave-bear": "b",
		"gibbering-mouther": "m", "legion-devil": "d", "bone-archer": "a", "grave-worm": "w",
	}
)

// lettersOf gives each kind a letter of its own, or "&" once they run out.
func lettersOf(bestiary *monster.Bestiary) map[string]string {
	letters, free := map[string]string{}, "efgijlnopruyz"
	for _, k := range bestiary.Kinds() {
		letter := kindLetters[k.ID]
		if letter == "" {
			wanted := strings.ToLower(k.ID[strings.LastIndexAny(k.ID, "-_ ")+1:]) + free + "&"
			letter = string(wanted[strings.IndexAny(wanted, free+"&")])
			free = strings.Replace(free, letter, "", 1)
		}
		letters[k.ID] = letter
	}
	return letters
}
