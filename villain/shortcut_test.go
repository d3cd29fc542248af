package villain_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// In each of these, a attacks no hero, and yet its turn decides what befalls one.
func TestOddsKeepATurnThatMattersFromAfar(t *testing.T) {
	walks := func(keys string) string { return follows(`"move": ` + keys) }
	flanker := follows(`"targets": "party", "move": 1, "flank": true, "prefer": ["weakest"], ` + hitsFor(2))
	const onAlly = adjacent + `"targets": "allies", `
	shove := hitsWith(`"push": 1, "collide": 2`)
	tellStories(t, map[string]story{
		"it takes the only post": {rows: "ba..A", cards: cardsOf{"a": walks("2"), "b": follows(`"move": 3, ` + hitsFor(2))}, want: "a to (3,0); b to (2,0)"},
		"or a flanker's, far off": {rows: "Ab........B/########.##/########a##", cards: cardsOf{"a": walks(`3, "prefer": ["weakest"]`), "b": flanker},
			script: "hp B 5; phase", want: "a to (9,0); b hits A 2"},
		"it bars a flanker's way": {rows: "Ab..........B/######...####/#######a#####", cards: cardsOf{"a": both(`"faction": "heroes"`, walks("2")), "b": flanker},
			script: "hp B 5; phase", want: "a to (5,0); b hits A 2"},
		"it takes a refuge": {rows: "a......b?...../#######A######", want: "a to (1,0); b to (8,0); b hits A 2", cards: cardsOf{
			"a": walks("1"), "b": follows(`"move": 1, "flee": 6, "then": [{"if": "marked", "within": "2 squares", ` + hitsFor(2) + `}]`)}},
		"it stops the push of a big body": {rows: "#bd..a/#c..../A.####", want: "a to (4,0); b hits d; c hits d 2", cards: cardsOf{
			"a": walks("1"), "b": surely(`"push": 1`), "c": follows(adjacent + `"prefer": ["weakest"], ` + hitsFor(2)), "d": `"size": 2, "faction": "heroes", "hp": 4`}},
		"it springs a trap": {rows: "Ab...a!..B", script: "hp B 5; hp b 2; phase", want: "a to (6,0); a hurt 3; [(6,0)] become .; b to (2,0)", cards: cardsOf{
			"a": walks(`1, "prefer": ["weakest"]`), "b": walks(`1, "prefer": ["weakest"], ` + hitsFor(2))}},
		"it pushes an ally into a hero": {rows: "abA", cards: cardsOf{"a": follows(onAlly + shove)}, want: "a hits b; b collides 2; A collides 2"},
		"in a later part":               {rows: "abA", cards: cardsOf{"a": follows(`"event": "roars", "then": [{` + onAlly + shove + `}]`)}, want: "a roars; a hits b; b collides 2; A collides 2"},
		"it sets off a barrel":          {rows: "abA", cards: cardsOf{"a": follows(onAlly + hitsFor(1)), "b": explodes}, want: "a hits b 1; fall: b hits A 2; fall: b hits a 2"},
		"it fells one whom a house rule counts": {rows: "Ac#...ab", cards: cardsOf{"a": follows(onAlly + hitsFor(10)), "c": surely(`"damage": 1`)}, want: "a hits b 14; c hits A 4",
			rule: func(s situation, a *monster.Attack) {
				for range s.Figures() {
					a.Damage++
				}
			}},
	})
}

func TestOddsKeepWhatIsNotPlainToSee(t *testing.T) {
	tellStories(t, map[string]story{
		"a move that traits lengthen": {rows: "a...A", cards: cardsOf{"a": both(traitsOf(`"move": 2`), follows(`"move": 1, `+hitsFor(2)))}, want: "a to (3,0); a hits A 2"},
		"a spawn that has reactions": {rows: "A.#B", cards: cardsOf{"a": both(`"hp": 1`, traitsOf(`"hurt": 1`), reacts(`"on": "fall", "area": true, `+adjacent+hitsFor(2)))},
			script: "spawn a 1,0; phase", want: "a-1 on (1,0); a-1 ends 1; fall: a-1 hits A 2"},
		"a reaction to a miss alone": {rows: "aA", rolls: []int{1}, want: "a misses A; miss: A hits a 2; a hits A 1", cards: cardsOf{
			"a": follows(adjacent + `"attack": {"damage": 1}, "then": [{"hpAtMost": 9, ` + hitsFor(1) + `}]`), "A": reacts(`"on": "miss", ` + hitsFor(2))}},
		"terrain that is laid now, and so has not ended": {rows: "aA", cards: cardsOf{"a": laysOnce("?")}, effects: `"marked": {"hurt": 5, "atStart": true}`,
			script: "sleep a; phase; phase; wake a; phase", want: "- | - | [(1,0)] become ?; A starts 5"},
		"branches that differ only in their maps": {rows: "abA", effects: `"marked": {"hurt": 5, "atStart": true}`, rolls: []int{1}, want: "a misses b", cards: cardsOf{
			"a": follows(adjacent + `"targets": "allies", "attack": {"damage": 1}`), "b": follows(`"hpAtMost": 9, "within": "2 squares", "shape": ["x"], "lay": "?"`)}},
		"and not even in what is to end": {rows: "abc.A", rolls: []int{1}, want: "a misses b; c to (3,0); c hits A 1", cards: cardsOf{"c": follows(`"move": 1, ` + hitsFor(1)),
			"a": follows(adjacent + `"targets": "allies", "attack": {"damage": 1}`), "b": follows(`"hpAtMost": 9, "shape": ["line 3"], "lay": "0"`)}},
	})
}

func TestOddsShareNoPlanThatDiffers(t *testing.T) {
	tellStories(t, map[string]story{
		"its prey is hidden in one branch": {rows: "aAb", effects: reactionEffects, rolls: []int{1}, want: "a misses A; b hits A 2", cards: cardsOf{
			"a": rollsFor(`"condition": "unseen"`), "b": surely(`"damage": 2`)}},
		"its way is barred in one": {rows: "abc.A", rolls: []int{20}, want: "a hits b 1; b roars; c to (3,0); c hits A 1", cards: cardsOf{"c": follows(`"move": 1, ` + hitsFor(1)),
			"a": follows(adjacent + `"targets": "allies", "attack": {"damage": 1}`), "b": follows(`"hpAtMost": 9, "event": "roars"`, `"shape": ["line 3"], "lay": "0"`)}},
	})
}

func TestOddsKeepWhatTheLastTurnDependsOn(t *testing.T) {
	tellStories(t, map[string]story{
		"the terrain of its post": {rows: "..?./a..A/....", isSafe: true, effects: `"marked": {"damage": 3}`, cards: cardsOf{"a": follows(`"move": 2, ` + hitsFor(1))},
			want: "a to (2,1); a hits A 1"},
		"whom a later part reaches": {rows: "...B/..../a..A", isSafe: true, script: "hp A 5; phase", want: "a to (2,2); a hits A 1; a hits A 2", cards: cardsOf{
			"a": follows(`"move": 2, "prefer": ["weakest"], ` + hitsFor(1) + `, "then": [{"area": true, ` + adjacent + hitsFor(2) + `}]`)}},
		"a fall that makes room for a push": {rows: "aA^#d", script: "put d 2,0; hp d 1; phase", want: "a hits d 1; a hits A 1; A pushed to (2,0) 2", cards: cardsOf{
			"a": follows(`"shape": ["line 2"], "prefer": ["weakest"], ` + hitsWith(`"damage": 1, "push": 1`)), "d": `"faction": "heroes"`}},
	})
}

// From (0,1) b cannot matter, so a's turn is the last, and any post will do. From (1,1) it must leave b's free.
func TestDangerPlansAgainATurnThatIsNoLongerTheLast(t *testing.T) {
	p := story{rows: "#####b/A...../###B.a", isSafe: true, script: "hp A 5", cards: cardsOf{
		"a": follows(`"move": 5, ` + hitsFor(1)), "b": follows(`"move": 1, "reach": 3, "prefer": ["weakest"], ` + hitsFor(2))}}.begin(t, "")
	Equal(t, fmt.Sprint(Must(p.Danger("A", 1))), "[{(0,1) 0 0 0 false} {(1,1) 1 0 2 false}]")
}

func TestOddsTakeAnAnswerOnlyOnce(t *testing.T) {
	g := story{rows: "AaB", cards: cardsOf{"a": surely(`"damage": 1`)}}.begin(t, "").Game
	Must(g, g.StartVillainPhase())
	Must(g, g.SetOrder([]string{"a", "a", "a"}))
	Must(g.Run(rng.New(1)))
	d, _ := g.PendingDecision()
	Must(g, g.SelectMonsterTarget(d.ID, "B"))
	Equal(t, fmt.Sprint(Must(g.Odds()).Heroes), "[{A 1 0 2} {B 1 0 1}]")
}

func TestDangerStartsATurnBeforeItsMove(t *testing.T) {
	p := story{rows: "A#?B", isSafe: true, effects: `"marked": {"hurt": 2, "atStart": true}`, script: "put B 2,0; active B"}.begin(t, "")
	Equal(t, fmt.Sprint(Must(p.Danger("B", 1))), "[{(2,0) 0 0 4 false} {(3,0) 0 0 2 false}]")
}

func TestOneRollForAllFellsAllOrNone(t *testing.T) {
	g := story{rows: "AaB", cards: cardsOf{"a": follows(adjacent + `"area": true, ` + hitsWith(`"dice": "d2", "rollOnce": true`))}, script: "hp A 2; hp B 2"}.begin(t, "")
	Equal(t, Must(g.Odds()).AnyDowned, 0.5)
}

// Each square has the chances that the active hero is attacked and downed there, and the mean damage.
func TestDangerLeavesOutNoPhaseThatMatters(t *testing.T) {
	stab := surely(`"damage": 2`)
	const effects = `"marked": {"hurt": 5, "atStart": true}, "hasted": {"move": 1}, "mending": {"hurt": -5, "atStart": true, "turns": 1}, "dazed": {"stunned": true, "turns": 1}`
	for name, s := range map[string]story{
		"a third hero's monster":     {rows: "aA#BC", cards: cardsOf{"a": stab}, script: "control a C", want: "(1,0) 1 0 2"},
		"this phase's, and the next": {rows: "aAb#B", cards: cardsOf{"a": stab, "b": stab}, script: "control b B", want: "(1,0) 1 0 4"},
		"a condition for a later turn": {rows: "abA#B", script: "control b B", want: "(2,0) 0 0 0", cards: cardsOf{
			"a": follows(adjacent + `"targets": "allies", ` + hitsWith(`"condition": "dazed"`)), "b": stab}},
		"terrain that ends in between": {rows: "aB#AC", cards: cardsOf{"a": laysOnce("?")}, script: "control a B; phase; phase; phase; phase; damage a 10", want: "(0,0) 0 0 0, (1,0) 0 0 0"},
		"a spawn that has room only if the hero moves": {rows: "A.#B/..##/.###", cards: cardsOf{"a": both(`"size": 2`, stab)},
			want: "(0,0) 0 0 0, (1,0) 0 0 0, (0,1) 0 0 0, (1,1) 0 0 0, (0,2) 1 0 2"},
		"a spawn for the next hero": {rows: "A.#BC", cards: cardsOf{"a": stab}, want: "(0,0) 1 0 2, (1,0) 1 0 2"},
		"a summons that has reactions": {rows: "A.ab#B", script: "control b B", want: "(0,0) 1 0 2, (1,0) 1 0 2", cards: cardsOf{
			"a": follows(`"summon": "c"`), "b": follows(`"within": "3 squares", "targets": "allies", "prefer": ["weakest"], ` + hitsFor(1)), "c": explodes}},
		"the moves that effects add":      {rows: "A~~~~", script: "give A hasted", want: "(0,0) 0 0 0, (1,0) 0 0 0, (2,0) 0 0 0, (3,0) 0 0 0"},
		"its turn starts before its move": {rows: "B#A^", script: "phase; hp A 2; give A mending; active A", want: "(2,0) 0 0 -5, (3,0) 0 0 -3"},
	} {
		t.Run(name, func(t *testing.T) {
			s.effects = effects
			p := s.begin(t, "")
			if strings.HasPrefix(name, "a spawn") {
				OK(t, p.Spawn("a", at(0, 0), "B"))
			}
			var squares []string
			for _, d := range Must(p.Danger(p.ActiveHeroID(), storySpeed)) {
				squares = append(squares, fmt.Sprint(d.Position, d.Attacked, d.Downed, d.MeanDamage))
			}
			Equal(t, strings.Join(squares, ", "), s.want)
		})
	}
}

func TestOddsFinishWhatIsUnderWayBeforeTheyLeaveOutATurn(t *testing.T) {
	const bitten, shove = "{[{A 1 0 2}] 0}", `"attack": {"noRoll": true, "push": 1}`
	bite := surely(`"damage": 2`)

	p := story{rows: "ab.A", cards: cardsOf{"a": follows(adjacent + `"targets": "allies", ` + shove), "b": bite}, script: "start; next"}.begin(t, villain.HoldAttacks)
	Equal(t, fmt.Sprint(Must(p.Odds())), bitten)

	p = story{rows: "a#bc.A", script: "start", cards: cardsOf{"a": follows(`"event": "acts"`), "c": bite,
		"b": reacts(`"on": "fall", "area": true, "targets": "allies", ` + adjacent + shove)}}.begin(t, "")
	Must(p.Next(nil))
	Equal(t, fmt.Sprint(Must(p.do("damage b 10").Odds())), bitten)
}

func TestOddsPlaceASpawnWithTheDeedThatComesFirst(t *testing.T) {
	// So it is there to be caught by A's fall.
	p := story{rows: "A...B", script: "hp A 1; spawn a 2,0", cards: cardsOf{
		"A": both(traitsOf(`"hurt": 1`), reacts(`"on": "fall", "area": true, `+adjacent+hitsFor(10))), "a": follows(`"within": "2 squares", ` + hitsFor(2))}}.begin(t, "")
	OK(t, p.Move("A", at(1, 0), storySpeed))
	Equal(t, Must(p.Odds()).Heroes[1].Attacked, 0)
	Equal(t, p.do("run; phase").told(), "A to (1,0); a-1 on (2,0); A ends 1; fall: A hits a-1 10")
}
