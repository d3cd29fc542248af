package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
)

func TestTheKeep(t *testing.T) {
	for _, c := range []struct{ name, picture, input, shows, lacks string }{
		{"a step away provokes", "..Qg", "0,0 u", `g Pike on leave|0  .× .× Q! g|In answer to a step away: Guard attacks Quinn|"u" is not`, ""},
		{"a guard opens the door", "Q..+.g", "e", "HP Open|(3,0) becomes floor", ""},
		{"the priest heals", "Vg.p", "f e f e", "HP Heal g|is aided by Priest", ""},
		{"the necromancer summons", "Q.......n.", "e", "HP Raise|Skeleton appears", ""},
		{"the imp ignores fire", "T..i", "p3,0", "i takes 0% fire|resisted)", "Imp takes 1"},
		{"barrels go off in a chain, and need not", "T..bbi...b\n#####p####", "p2,0", "Barrel 1 attacks Barrel 2|Barrel 2 attacks Priest|Foes: 2", ""},
		{"a rock is announced", "..Q....o", "e e", "become rockfall|Q! _! |Quinn ends the turn and takes 4 damage", ""},
		{"and can be dodged", "..Q....o", "e 0,0 e", "become rockfall", "ends the turn and takes"},
	} {
		t.Run(c.name, func(t *testing.T) {
			checkText(t, app.Play(t, c.input, "-seed", "1", "-level", redrawn(t, "keep", c.picture, nil)), c.shows, c.lacks)
		})
	}
}

// The mace deals 3, and hits an ogre 4 times in 5.
func TestTheHouseRuleOutlivesASave(t *testing.T) {
	level, path := redrawn(t, "keep", "Q...o", nil), consoletest.Write(t, "")
	Mentions(t, app.Play(t, "3,0", "-level", level, "-save", path), "Mace o -3.2 HP")
	Mentions(t, app.Play(t, "u 3,0", "-load", path), "Mace o -3.2 HP", "m) (3,0)")
	Mentions(t, app.Play(t, "3,0", "-level", redrawn(t, "keep", ".Q..o", nil)), "Mace o -2.4 HP")
}

func TestAScreenFromMidFight(t *testing.T) {
	screens := strings.Split(app.Play(t, "", "-level", "keep", "-seed", "1", "-auto", "-turns", "3"), "\n\nTurn")
	i := slices.IndexFunc(screens, func(s string) bool { return strings.Contains(s, "f) ") && strings.Contains(s, ".×") })
	screen, _, _ := strings.Cut(screens[i], "provokes\n")
	consoletest.Transcript(t, "keep-fight", "Turn"+screen+"provokes\n")
}
