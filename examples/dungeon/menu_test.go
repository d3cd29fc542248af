package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

func TestTheMenu(t *testing.T) {
	const killer = `{"move": 2, "attack": {"name": "Maul", "bonus": 0, "damage": 9}}`
	for _, c := range []scene{
		{"a move says that one can shoot from it", "QVT.......m", "", "e e", "T' .' .' >' >' >' .  .  i|m) (5,0) to attack i >'", ""},
		{"and does not if one cannot", "QVT..........m", "", "e e", "m) (7,0) toward i ' 0% down", ">'"},
		{"terrain shows beside that mark", "Q.^m", "", "", ".'>^* i", ""},
		{"an attack has its odds", "QVm", "", "e", "f) Axe Imp: 100% hit, 100% kill", ""},
		{"a move has its odds", "Q....m", killer, "", "Q' .' .† .† >† i|m) (4,0) to attack i >† 55% down|e) End the turn ' 0% down", ""},
		{"a hazard is in the odds", "Q^.m", `{"move": 2, "attack": {"noRoll": true, "damage": 7}}`, "", "m) (2,0) to attack i >* 100% down", ""},
		{"a safer square is on offer", "..Q.m", killer, "s", "s) (0,0) for safety ' 0% down|End the turn † 55% down|Q moves to (0,0)", ""},
		{"a slight chance is not none", "Q.m", `{"move": 2, "attack": {"bonus": -20, "dice": "3d3"}}`, "", "End the turn † 1% down", ""},
		{"after an undo the hero moves again", "Q......m", "", "m u 1,0", "Q moves to (5,0)|u) Undo|Q moves to (1,0)", "Try again"},
		{"a roll is not undone", "Q.m", "", "m f u", `Q's Mace hits|"u" is not in the menu`, ""},
		{"no number opens a door", "Q.+.m", "", "1 1 2", `Q moves to (1,0)|o) Open the door at (2,0)|"1" is not in the menu|"2" is not in the menu`, "Q opens"},
		{"the key to move never attacks", "Q.m", "", "m m", `"m" is not in the menu`, "Q's Mace"},
		{"the key to fight never moves", "Q.m", "", "f", `"f" is not in the menu`, "Q moves"},
		{"a square has two whole numbers", "Q..m", "", "1,0,0 1x,0 1 ", `"1,0,0" is not|"1x,0" is not`, "moves to (1,0)"},
		{"a hero's condition is explained", "Qm", `{"move": 1, "attack": {"noRoll": true, "condition": "dazed"}}`, "e n", "Q dazed: moves or attacks, not both", ""},
	} {
		c.check(t)
	}
}

func TestUndoPutsAllBack(t *testing.T) {
	got := app.Play(t, "3,0 o undo", "-level", consoletest.Write(t, levelText("Q^..+...z", "")))
	Mentions(t, got, "Q takes 2 damage", "Q opens the door", "Q wakes Imp", "Q starts the turn again")
	screens := regexp.MustCompile(`(?s)Turn 1.*?Q> `).FindAllString(got, -1)
	Equal(t, screens[3], screens[0])
}

func TestSmokingIsExplained(t *testing.T) {
	awake := Replace(File("levels/caverns.json"), `"inactive": true, `, "")
	Mentions(t, app.Play(t, "", "-level", consoletest.Write(t, awake)), "d smoking: Fire is ready")
}

func TestTheListAgreesWithThePromptAndTheLog(t *testing.T) {
	got := app.Play(t, "1 1 1 1 1 e n", "-level", "crypt", "-seed", "418423")
	prompt, after, _ := strings.Cut(got, "Ghoul 1's Claw is about to hit Vistra")
	Mentions(t, prompt[strings.LastIndex(prompt, "Turn 1"):], "g1 Ghoul     5 HP Claw → V\n")
	after, _, _ = strings.Cut(after, "Turn 2")
	Mentions(t, after, "Ghoul 1's Claw hits Vistra", "g1 Ghoul     5 HP\n")
}

// The first imp fells V, so the second turns on Q, whom neither would attack alone.
func TestTheMarksAreOfTheWholePhase(t *testing.T) {
	level := consoletest.Write(t, levelText("Q.Vmm", `{"move": 5, "attack": {"noRoll": true, "damage": 9}}`))
	Mentions(t, app.Play(t, "", "-level", level), "0  Q† .' V", "' safe", "End the turn † 100% down")

	withOddsTime(t, 0)
	got := app.Play(t, "", "-level", level)
	Mentions(t, got, "0  Q' .' V", "' no direct threat")
	Equal(t, regexp.MustCompile(`safe|% down`).FindString(got), "")
}

func TestACrowdIsJudgedOneByOne(t *testing.T) {
	got := app.Play(t, "", "-level", consoletest.Write(t, levelText("Q..."+strings.Repeat("m", crowd+1), biter)))
	Mentions(t, got, "0  Q' .! .! >! i1", "' no direct threat")
}

func TestNobodyIsAttackedOnASafeSquare(t *testing.T) {
	safe, unsafe, dice := 0, 0, rng.New(1)
	for _, name := range []string{"crypt", "caverns"} {
		d := Must((&delve{Level: &level{}}).readLevel(name))
		w, tarak := d.world(), d.world().Hero("tarak")
		OK(t, d.Game.SetActiveHero(tarak.ID))
		for range 6 {
			for _, h := range w.Heroes {
				squares := Must(w.Reachable(h.ID, 6))
				h.Position, h.HP = squares[dice.IntN(len(squares))], 1+dice.IntN(4)
			}
			for _, s := range d.stops() {
				if !strings.HasSuffix(s.mark().Text, "'") {
					unsafe++
					continue
				}
				trial := d.clone()
				trial.walk(s.path)
				trial.wake(trial.hero())
				if safe++; isAttacked(t, trial.Game, dice, tarak.ID) {
					t.Fatalf("in the %s, %v is not safe in %s", name, s.to, JSON(w))
				}
			}
		}
	}
	Equal(t, min(safe, unsafe) > 30, true)
}

// isAttacked plays a villain phase in which each tie goes against a hero if it can.
func isAttacked(t *testing.T, g *villain.Game, dice rng.Source, id string) (attacked bool) {
	OK(t, g.StartVillainPhase())
	for g.Phase() == villain.PhaseVillain {
		Must(g.RunWith(dice, func(tie monster.Decision) (monster.Choice, bool) {
			if i := slices.IndexFunc(tie.Options, func(o monster.Choice) bool { return o.TargetID == id }); i >= 0 {
				return tie.Options[i], true
			}
			return g.Straightest(tie)
		}))
		if held, action, ok := g.HeldAction(); ok {
			attacked = attacked || slices.ContainsFunc(action.Attacks, func(r monster.AttackResult) bool { return r.TargetID == id })
			Must(g.Resolve(held, action))
		}
	}
	return attacked
}

func TestAMoveIsUndoneAfterLoading(t *testing.T) {
	path, start := consoletest.Write(t, ""), consoletest.Write(t, "")
	app.Play(t, "", "-level", "crypt", "-seed", "1", "-save", start)
	app.Play(t, "m o", "-load", start, "-save", path)
	Mentions(t, File(path), `"undo"`)
	app.Play(t, "u", "-load", path, "-save", path)
	Equal(t, File(path), File(start))
}
