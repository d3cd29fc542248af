package villain_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/villain"
)

func TestALogExplainsWhatHappens(t *testing.T) {
	proof := traitsOf(`"takes": {"fire": 0}, "immune": ["prone"]`)
	for name, s := range map[string]story{
		"a 0": {rows: "aA&", cards: cardsOf{"a": surely(`"type": "fire", "damage": 3, "condition": "prone", "push": 1`), "A": proof}, effects: `"burning": {"hurt": 2, "type": "fire"}`,
			script: "give A burning; phase", want: `
			A ends the turn and takes 0 damage (2 resisted)
			a attacks A! HIT! A takes 0 damage (3 resisted) and cannot be prone
			A is forced to (2,0) and takes 0 damage (4 resisted)`},
		"a hazard": {rows: "A&.", cards: cardsOf{"A": proof}, script: "move A 2,0", want: `
			A moves to (2,0)
			A takes 0 damage (4 resisted) on the way`},
		"a weakness": {rows: "aAB", cards: cardsOf{"a": surely(`"damage": 1, "push": 1, "collide": 2`), "A": traitsOf(`"takes": {"any": 200}`), "B": traitsOf(`"takes": {"any": 0}`)}, script: "phase", want: `
			a attacks A! HIT! A takes 2 damage (1 from a weakness)
			A collides and takes 4 damage (2 from a weakness)
			B collides and takes 0 damage (2 resisted)`},
		"aids": {rows: "AB", cards: cardsOf{"A": follows(adjacent + `"area": true, "aid": {"heal": "3", "cure": ["dazed"], "condition": "prone"}`), "B": proof},
			script: "hp A 9; hp B 1; give B dazed; auto A", want: `
			A aids itself, regains 1 HP and is prone
			B is aided by A, regains 3 HP, is no longer dazed and cannot be prone`},
		"the map": {rows: "a+.A", cards: cardsOf{"a": follows(`"opens": true, "move": 1, "then": [{"shape": ["line 3"], "lay": "="}]`)}, script: "phase", want: `
			(1,0) becomes open door
			2 squares become ice
			(1,0) becomes open door
			(2,0) becomes floor`},
		"a turn's start": {rows: "a#A", cards: cardsOf{"a": traitsOf(`"hurt": -2, "atStart": true`)}, effects: reactionEffects, script: "hp a 1; give a reacted; phase", want: `
			a starts the turn, regains 2 HP and is no longer reacted`},
		"each reaction": {rows: "a.....B/##A####", script: "hp B 5; phase", cards: cardsOf{
			"a": both(goesForTheWeakest, reacts(`"on": "fall", "summon": "b"`)), "b": `"name": "Maggot"`,
			"A": reacts(`"on": "move", "event": "a warning"`, `"on": "leave", `+hitsFor(2)), "B": reacts(`"on": "attacked", "event": "a curse"`, `"on": "hit", `+hitsFor(8)),
		}, want: `
			a moves toward B
			In answer to a move: A uses a warning on a
			a moves toward B
			In answer to a step away: A attacks a! HIT! a takes 2 damage
			a moves toward B
			a attacks B! HIT! B takes 1 damage
			In answer to an attack: B uses a curse on a
			In answer to a hit: B attacks a! HIT! a takes 8 damage
			Maggot appears at (5,0)`},
	} {
		t.Run(name, func(t *testing.T) {
			log, steps := "", s.begin(t, "").steps
			NoDiff(t, cmp.Diff(steps, *Reload(&steps)))
			for _, step := range steps {
				if step.Type != villain.MonsterActivation && step.Type != villain.PhaseComplete {
					log += "\n" + step.String()
				}
			}
			NoDiff(t, cmp.Diff(strings.ReplaceAll(s.want, "\t", ""), log))
		})
	}
}

func TestTheJSONOfSteps(t *testing.T) {
	const byAOnB = `"monsterId":"A","monsterName":"A","targetId":"B","targetName":"B"`
	half := traitsOf(`"takes": {"any": 50}, "immune": ["prone"]`)
	for want, s := range map[string]story{
		`{"type":"figure-aided",` + byAOnB + `,"targetHp":4,"attackName":"Mend","damage":-3,"ended":["dazed"],"ignored":"prone"}`: {rows: "AB", script: "hp B 1; give B dazed; use A 1,0",
			cards: cardsOf{"A": follows(adjacent + `"name": "Mend", "aid": {"heal": "3", "cure": ["dazed"], "condition": "prone"}`), "B": half}},
		`{"type":"figure-collided",` + byAOnB + `,"targetHp":9,"damage":1,"resisted":2}`: {rows: "AB", script: "use A 1,0",
			cards: cardsOf{"A": follows(adjacent + `"targets": "allies", ` + hitsWith(`"push": 1, "collide": 3`)), "B": half}},
		`{"type":"turn-started","targetId":"B","targetName":"B","targetHp":8,"damage":2}`:                                                         {rows: "AB", script: "active B; run", cards: cardsOf{"B": traitsOf(`"hurt": 2, "atStart": true`)}},
		`{"type":"terrain-changed","monsterId":"A","monsterName":"A","targetHp":0,"squares":[{"x":1,"y":0}],"terrain":"~","terrainName":"water"}`: {rows: "A.", script: "use A 1,0", cards: cardsOf{"A": laysOnce("~")}},
		`{"type":"monster-attack","monsterId":"a","monsterName":"a","targetId":"A","targetName":"A","result":{"targetId":"A","roll":0,"attackBonus":0,"total":0,"targetAc":11,` +
			`"isHit":true,"damage":1,"resisted":2,"ignored":"prone"},"targetHp":9,"on":"leave"}`: {rows: "aA.", script: "hp a 1; auto A", cards: cardsOf{
			"A": both(half, follows(`"move": 1, "flee": 5`)), "a": reacts(`"on": "leave", ` + hitsWith(`"damage": 3, "condition": "prone"`))}},
	} {
		Mentions(t, JSON(s.begin(t, "").steps), want)
	}
}
