package villain_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

func TestDanger(t *testing.T) {
	stab, burns := rollsFor(`"damage": 2`), traitsOf(`"hurt": 1, "atStart": true`)
	// Each square has the chances of being attacked and downed, and the mean damage.
	for name, s := range map[string]story{
		"by Y and then X":        {rows: ".A.a/#.###", cards: cardsOf{"a": stab}, want: "(0,0) 0 0 0, (1,0) 0 0 0, (2,0) 1 0 1, (1,1) 0 0 0"},
		"the move's hazards":     {rows: "A^.", script: "hp A 2", want: "(0,0) 0 0 0, (1,0) 0 1 2, (2,0) 0 1 2"},
		"and its reactions":      {rows: "aA.", cards: cardsOf{"a": reacts(`"on": "leave", "attack": {"damage": 2}`)}, script: "hp A 2", want: "(1,0) 0 0 0, (2,0) 1 0.5 1"},
		"with what moves remain": {rows: "A.....", script: "move A 4,0", want: "(3,0) 0 0 0, (4,0) 0 0 0, (5,0) 0 0 0"},
		"another hero's monster": {rows: "aA.#B", cards: cardsOf{"a": stab}, script: "control a B", want: "(1,0) 1 0 1, (2,0) 0 0 0"},
		"each monster once":      {rows: "aA#BC", cards: cardsOf{"a": stab}, want: "(1,0) 1 0 1"},
		"into the next round":    {rows: "aB#A", cards: cardsOf{"a": stab}, script: "phase", rolls: []int{1}, want: "(1,0) 1 0 1"},
		"a boss listed twice":    {rows: "aA#B", cards: cardsOf{"a": stab}, script: "round A a B a; hp A 4", want: "(1,0) 1 0.25 2"},
		"the next turn's start":  {rows: "A#B", cards: cardsOf{"A": burns}, want: "(0,0) 0 0 1"},
		"a hero yet to play":     {rows: "aB#Ab", cards: cardsOf{"a": stab}, script: "control a B", want: "(1,0) 0 0 0"},
		"one who cannot move":    {rows: "aA.", cards: cardsOf{"a": stab}, script: "give A dazed", want: "(1,0) 1 0 1"},
		"a door opens meanwhile": {rows: "ba+A#B", cards: cardsOf{"a": follows(`"opens": true, "move": 1`), "b": follows(`"move": 2, ` + hitsFor(3))}, script: "control b B", want: "(3,0) 1 0 3"},
		"a summons acts later":   {rows: "a.A#B", cards: cardsOf{"a": follows(`"summon": "b"`), "b": stab}, want: "(1,0) 1 0 1, (2,0) 1 0 1"},
	} {
		t.Run(name, func(t *testing.T) {
			s.effects = reactionEffects
			p, hero := s.begin(t, villain.HoldAll), "A"
			if strings.HasPrefix(s.rows, "aB") {
				hero = "B"
			}
			saved := JSON(p.Game)
			var squares []string
			for _, d := range Must(p.Danger(hero, storySpeed)) {
				Equal(t, d.Sampled, false)
				squares = append(squares, fmt.Sprint(d.Position, d.Attacked, d.Downed, d.MeanDamage))
			}
			Equal(t, strings.Join(squares, ", "), s.want)
			Equal(t, JSON(p.Game), saved)
		})
	}
}

func TestDangerRefuses(t *testing.T) {
	p := story{rows: "A.a"}.begin(t, "")
	Refused(t, Err(p.Danger("a", 1)), monster.ErrUnknownFigure)
	Refused(t, Err(p.Danger("A", -1)), monster.ErrNoPath)
	Refused(t, Err(p.do("start").Danger("A", 1)), villain.ErrWrongPhase)
	Refused(t, Err(new(villain.Game).Danger("A", 1)), monster.ErrInvalidWorld)
}

func TestDangerIsExactForEightPlainMonsters(t *testing.T) {
	p := story{rows: "a..a..a/......./a.ABC.a/......./a..a..a", cards: cardsOf{
		"a": follows(`"move": 5, "attack": {"bonus": 4, "dice": "d6+2", "critDice": "d6"}`), "A": `"hp": 20, "maxHp": 20`, "B": `"hp": 15, "maxHp": 20`,
	}}.begin(t, "")
	dangers := Must(p.Danger("A", 5))
	Equal(t, len(dangers), 25)
	for _, d := range dangers {
		Equal(t, d.Sampled, false)
	}
}

func TestASampledSquareSaysSo(t *testing.T) {
	// Shared rolls tie the HP of all together. Nobody is in range of the end of the corridor.
	p := story{rows: "aaaaaa########/BbbbCA......../aaaaaa########", cards: cardsOf{
		"a": follows(`"within": "6 squares", "area": true, "attack": {"save": "dex", "dc": 12, "half": true, "dice": "2d12", "rollOnce": true}`),
		"A": `"hp": 200, "maxHp": 200`, "B": `"hp": 150, "maxHp": 200`, "C": `"hp": 100, "maxHp": 200`, "b": `"hp": 120, "faction": "heroes"`,
	}}.begin(t, "")
	dangers := Must(p.Danger("A", 0))
	// Twelve attacks, each of which deals 13 on a failed save, and 6.25 on the other 45 in 100.
	if d := dangers[0]; !d.Sampled || d.Attacked != 1 || d.MeanDamage < 114 || d.MeanDamage > 125 {
		t.Fatalf("got %+v, want a sample of about 119.55", d)
	}
	Equal(t, slices.Equal(Must(Reload(p.Game).Danger("A", 0)), dangers), true)
	dangers = Must(p.Danger("A", 8))
	Equal(t, dangers[8], villain.Danger{Position: at(13, 1)})
}

func TestSampleEstimatesTheOdds(t *testing.T) {
	p := story{rows: "aA.b#B", script: "hp A 3", cards: cardsOf{"a": reacts(`"on": "leave", "attack": {"damage": 2}`), "b": rollsFor(`"damage": 2`)}}.begin(t, villain.HoldAll)
	OK(t, p.Move("A", at(2, 0), 1)) // which both count
	saved := JSON(p.Game)
	Equal(t, fmt.Sprint(Must(p.Odds())), "{[{A 1 0.25 1.75} {B 0 0 0}] 0.25}")
	got := Must(p.Sample(rng.New(1), 2000))
	if a := got.Heroes[0]; a.Attacked != 1 || a.Downed < 0.22 || a.Downed > 0.28 || a.MeanDamage < 1.65 || a.MeanDamage > 1.85 || got.AnyDowned != a.Downed {
		t.Fatalf("the sample is %v", got)
	}
	Equal(t, fmt.Sprint(Must(p.Sample(rng.NewScript(11, 11, 1, 1), 2))), "{[{A 1 0.5 1.5} {B 0 0 0}] 0.5}")
	Equal(t, JSON(p.Game), saved)
	for _, trials := range []int{0, -1, villain.MaxTrials + 1} {
		Refused(t, Err(p.Sample(nil, trials)), villain.ErrInvalidConfig, "trials")
	}
}

func TestUseOddsListsAllWhomADeedTouches(t *testing.T) {
	p := story{rows: "BAab.c", script: "hp B 4; hp a 2", cards: cardsOf{
		"A": follows(adjacent + `"attack": {"damage": 1, "push": 1, "collide": 1}, "then": [{"targets": "allies", ` + adjacent + `"aid": {"heal": "d2"}}]`),
		"a": reacts(`"on": "miss", ` + hitsFor(3)), "c": goesForTheWeakest,
	}}.begin(t, "")
	power, aim := p.aim("A", "2,0")
	saved := JSON(p.Game)
	Equal(t, fmt.Sprint(Must(p.UseOdds("A", power, aim))), "[{A 0.5 0 1.5} {B 0 0 -1.5} {a 1 0.5 1} {b 0 0 0.5}]")
	Equal(t, JSON(p.Game), saved)
}

func TestAnAidIsNoThreat(t *testing.T) {
	w := story{rows: "aA", cards: cardsOf{"a": follows(adjacent + `"targets": "heroes", "aid": {"condition": "blessed"}`)}}.world()
	threat := Must(w.Threats("A", []monster.Position{at(1, 0)}))[0]
	Equal(t, fmt.Sprint(threat.MonsterIDs, threat.Damage), "[] 0")
}
