package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

func TestTheMenu(t *testing.T) {
	const killer = `{"move": 2, "attack": {"name": "Maul", "bonus": 0, "damage": 9}}`
	for _, c := range []scene{
		{"a move says that one can attack from it", "Q....m", "", "", "Q' .' .' .' >' i|m) (4,0) to attack '", ""},
		{"terrain shows beside that mark", "Q.^m", "", "", ".'>^* i", ""},
		{"an attack has its odds", "Qm", "", "f", "f) Mace i -2.0 HP |f) Mace i -1.0 HP 100% to fall", ""},
		{"a move has its odds", "Q....m", killer, "", "Q' .' .† .† >† i|m) (4,0) to attack † -5.0 HP 55% to fall|e) End the turn '\n", ""},
		{"a hazard is in the odds", "Q^.m", `{"move": 2, "attack": {"noRoll": true, "damage": 7}}`, "", "m) (2,0) to attack * -9.0 HP 100% to fall", ""},
		{"a safe square is on offer", "..Q.m", killer, "s", "s) (0,0) for safety '|Q moves to (0,0)", ""},
		{"one that is only safer says so", "Q.m.m", biter, "2,0", "End the turn !", "for safety"},
		{"and has its risk", ".Qm\n..m\n#.m", `{"move": 1, "attack": {"noRoll": true, "damage": 1}}`, "", " for less risk ! -", "for safety"},
		{"a slight chance is not none", "Q.m", `{"move": 2, "attack": {"bonus": -20, "dice": "3d3"}}`, "", " 1% to fall", ""},
		{"the marks are of the whole phase", "Q.Vmm", `{"move": 5, "attack": {"noRoll": true, "damage": 9}}`, "", "0  Q† .' V|100% to fall", ""},
		{"a crowd's danger is unknown", "Q..." + strings.Repeat("m", crowd+1), biter, "", "0  Q? .? .? >? i1", "for safety"},
		{"after an undo the hero moves again", "Q......m", "", "5,0 u 4,0", "Q moves to (5,0)|u) Undo|Q moves to (4,0)", "Try again"},
		{"a roll is not undone", "Q.m", "", "m f u", `Q attacks Imp|"u" is not in the menu`, ""},
		{"the key to move never attacks", "Q.m", "", "m m", `"m" is not in the menu`, "Q attacks"},
		{"the key to fight never moves", "Q.m", "", "f", `"f" is not in the menu`, "Q moves"},
		{"a hero's letter does not quit", "Q.m", "", "Q m", `"q" is not in the menu|Q moves`, ""},
		{"a square has two whole numbers", "Q..m", "", "1,0,0 1x,0 1 ", `"1,0,0" is not|"1x,0" is not`, "moves to (1,0)"},
	} {
		c.check(t)
	}
}

func TestUndoPutsAllBack(t *testing.T) {
	got := app.Play(t, "3,0 o u", "-level", consoletest.Write(t, levelText("Q^..+...z", "")))
	Mentions(t, got, "Q takes 2 damage", "becomes floor", "Imp wakes")
	screens := regexp.MustCompile(`(?s)Turn 1.*?Q> `).FindAllString(got, -1)
	Equal(t, screens[3], screens[0])
}

func TestAMoveIsUndoneAfterLoading(t *testing.T) {
	path, start := consoletest.Write(t, ""), consoletest.Write(t, "")
	app.Play(t, "", "-level", "crypt", "-seed", "1", "-save", start)
	app.Play(t, "1,5 o", "-load", start, "-save", path)
	Mentions(t, File(path), `"turnStart"`)
	app.Play(t, "u", "-load", path, "-save", path)
	Equal(t, File(path), File(start))
}

func TestNobodyIsHurtOnASafeSquare(t *testing.T) {
	safe, unsafe, dice := 0, 0, rng.New(1)
	for _, name := range []string{"crypt", "caverns", "keep"} {
		d := Must((&delve{Level: &level{}}).readLevel(name))
		w, tarak := d.world(), d.world().Hero("tarak")
		for range 4 {
			for _, h := range w.Heroes {
				squares := Must(w.Reachable(h.ID, 6))
				h.Position, h.HP = squares[dice.IntN(len(squares))], 1+dice.IntN(4)
			}
			for _, s := range Must(d.stops(tarak))[1:] {
				if !strings.HasSuffix(s.mark().Text, "'") {
					unsafe++
					continue
				}
				safe++
				g := d.Game.Clone()
				OK(t, g.Move(tarak.ID, s.Position, speed))
				Must(g.Run(dice))
				OK(t, g.StartVillainPhase())
				Must(g.RunWith(dice, g.Straightest))
				Equal(t, g.World().Hero(tarak.ID).HP, tarak.HP)
			}
		}
	}
	Equal(t, min(safe, unsafe) > 30, true)
}
