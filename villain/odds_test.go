package villain_test

import (
	"fmt"
	"math"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// scene reads a world with one kind, "orc", from its rows and tactics. Digits are heroes with
// that many HP, and each m is an orc.
func scene(rows, tactics string) *villain.Game {
	d, marks, err := monster.ParseDungeon(rows, monster.DungeonConfig{Terrain: map[string]monster.Terrain{"^": {Damage: 2}}})
	w := &monster.World{Dungeon: Must(d, err), Bestiary: Must(monster.ParseBestiary([]byte(`[{"id": "orc", "ac": 11, "hp": 4, "tactics": [` + tactics + `]}]`)))}
	for hp := range 10 {
		for _, p := range marks[fmt.Sprint(hp)] {
			w.Heroes = append(w.Heroes, &monster.Hero{ID: fmt.Sprint("hero", len(w.Heroes)), HP: hp, MaxHP: 9, AC: 11, Position: p})
		}
	}
	for i, p := range marks["m"] {
		w.Monsters = append(w.Monsters, Must(w.Bestiary.NewMonster("orc", fmt.Sprint("m", i), p)))
	}
	return Must(villain.NewGame(w, villain.Config{}))
}

func TestOdds(t *testing.T) {
	const sure = `{"move": 4, "attack": {"noRoll": true, "damage": 2}}`
	for _, c := range []struct{ name, rows, tactics, want string }{
		{"only one fits in a corridor", "9.mmm", sure, "{[{hero0 1 0 2}] 0}"},
		{"safe until a friend falls", "m2m.9", `{"move": 4, "attack": {"damage": 2}}`, "{[{hero0 1 0.75 1.5} {hero1 0.5 0 0.5}] 0.75}"},
		{"one who is down already", "0m9", sure, "{[{hero0 0 1 0} {hero1 1 0 2}] 0}"},
		{"no more is lost than there is", "1m", sure, "{[{hero0 1 1 1}] 1}"},
		{"a push goes as far as HP last", "m4^^.", `{"move": 1, "attack": {"noRoll": true, "dice": "d2-1", "push": 1}}`, "{[{hero0 1 0 2.5}] 0}"},
		{"nobody near", "9#m", sure, "{[{hero0 0 0 0}] 0}"},
		{"no heroes", "mm", sure, "{[] 0}"},
	} {
		t.Run(c.name, func(t *testing.T) { Equal(t, fmt.Sprint(Must(scene(c.rows, c.tactics).Odds())), c.want) })
	}
}

func TestOddsHaveTheSameDigitsEverywhere(t *testing.T) {
	g := scene("m..9..m\n.8..^..\nm..7..m", `{"move": 3, "prefer": ["weakest"], "attack": {"bonus": 3, "dice": "2d4kh1", "advantage": 1, "critDice": "d6", "push": 1},
		"then": [{"ifHit": true, "attack": {"save": "con", "dc": 13, "dice": "d3", "half": true, "condition": "prone"}}]}`)
	g.World().Effects = map[string]monster.Effect{"prone": {Exposed: -2, Soak: 1}, "poisoned": {Hurt: 1, AC: -1, EndRoll: diceOf("2d6"), EndsOn: 8}}
	g.World().Heroes[0].Conditions = []string{"poisoned"}
	Equal(t, fmt.Sprint(Must(g.Odds())), "{[{hero0 1 0.9698270013264 6.9523142141042} {hero1 0.75662667050058 0.24429186238516 4.0810227856466} "+
		"{hero2 0.044160200362654 0.0018657684653221 0.1908884460947}] 0.9698270013264}")
}

func TestOddsRefuse(t *testing.T) {
	Refused(t, Err(new(villain.Game).Odds()), monster.ErrInvalidWorld)
	g := scene("9m", `{"move": 1, "attack": {"damage": 1}}`)
	g.World().Heroes[0].HP = -1
	Refused(t, Err(g.Odds()), monster.ErrInvalidWorld, "HP -1")

	g = holding(villain.HoldAll, world("K..Q"))
	Must(g.Run(misses))
	g.World().Hero("quinn").Position = at(2, 0)
	Refused(t, Err(g.Odds()), monster.ErrStaleAction, "in the way")
}

// Who falls by the last attack of a phase needs no branches, so its billion ways are counted.
func TestOddsOfALastBlastOnThirty(t *testing.T) {
	odds := Must(scene("111111111111111m111111111111111", `{"within": "99 squares", "area": true, "attack": {"damage": 1}}`).Odds())
	Equal(t, odds.Heroes[29], villain.HeroOdds{ID: "hero29", Attacked: 1, Downed: 0.5, MeanDamage: 0.5})
	Equal(t, math.Abs(odds.AnyDowned-(1-math.Pow(0.5, 30))) < 1e-13, true)
}

func TestOddsPastTheLimit(t *testing.T) {
	g := scene("111111111111111mm111111111111111", `{"within": "99 squares", "area": true, "attack": {"damage": 1}}`)
	var err error
	if used := BytesAllocated(func() { err = Err(g.Odds()) }); used > 256<<20 {
		t.Errorf("%d bytes were allocated", used)
	}
	Refused(t, err, monster.ErrTooLarge, "sample")
}

// Each of them would double the branches, were it counted.
func TestMonstersFarFromTheFightAreLeftOut(t *testing.T) {
	rows := "9m"
	for range 40 {
		rows += "......m"
	}
	g := scene(rows, `{"move": 1, "attack": {"damage": 2, "push": 1}}`)
	g.World().Effects = map[string]monster.Effect{"shielded": {AC: 2, EndRoll: diceOf("d6"), EndsOn: 4}}
	for _, m := range g.World().Monsters {
		m.Conditions = []string{"shielded"}
	}
	Equal(t, fmt.Sprint(Must(g.Odds())), "{[{hero0 1 0 1}] 0}")
}

func TestAGameOfMonstersAlone(t *testing.T) {
	g := scene("m...m...m", `{"targets": "monsters", "move": 1}`)
	g.World().Effects, g.World().Monsters[0].ControllerID = map[string]monster.Effect{"slowed": {Move: -1}}, "gone"
	for turn := 1; turn <= 2; turn++ {
		Equal(t, fmt.Sprint(g.Turn(), g.Phase(), g.ActiveHeroID()), fmt.Sprint(turn, villain.PhaseHero, ""))
		OK(t, g.StartVillainPhase())
		Equal(t, fmt.Sprint(g.Order()), "[m0 m1 m2]")
		for g.Phase() == villain.PhaseVillain {
			Must(g.Next(nil))
			if g = Reload(g); g.Paused() {
				Equal(t, pending(g).ControllerID, "")
				OK(t, g.Select(pending(g).ID, pending(g).Options[0]))
			}
		}
	}
	Mentions(t, JSON(scene("m", "")), `{"version":4,`)

	g.World().Heroes = []*monster.Hero{Must(monster.NewHero("quinn", at(0, 0)))}
	g = Reload(g)
	OK(t, g.StartVillainPhase())
	Must(g.RunWith(nil, villain.FirstOption))
	Equal(t, fmt.Sprint(g.Turn(), " ", g.ActiveHeroID()), "4 quinn")
	g.World().Heroes = nil
	Refused(t, g.StartVillainPhase(), monster.ErrInvalidWorld, "at least one hero")
}

func TestSetActiveHero(t *testing.T) {
	g := game("HQV#K")
	g.World().Effects = map[string]monster.Effect{"poisoned": {Hurt: 1}}
	g.World().Hero("haskan").Conditions = []string{"poisoned"}
	Refused(t, g.SetActiveHero("K"), monster.ErrUnknownFigure, `"K"`)
	OK(t, g.SetActiveHero("quinn"))
	g = Reload(g)
	OK(t, g.StartVillainPhase())
	Refused(t, g.SetActiveHero("haskan"), villain.ErrWrongPhase)
	Must(g.Run(rng.New(1)))
	Equal(t, fmt.Sprint(g.Turn(), " ", g.ActiveHeroID(), " ", g.World().Hero("haskan").HP), "1 vistra 6")
	Refused(t, new(villain.Game).SetActiveHero("quinn"), monster.ErrInvalidWorld)
}

func diceOf(text string) rng.Formula { return Must(rng.ParseFormula(text)) }
