package monster_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// lair uses every key that version 3 adds.
const lair = "testdata/lair.json"

func TestAttacksAndPartsThatMakeNoSense(t *testing.T) {
	const tactic, part = `tactic 2 of kind "ogre" `, `part 2 of tactic 2 of kind "ogre" `
	for attack, cause := range map[string]string{
		`"save": "dex"`:                             `has a "save" but no "dc"`,
		`"dc": 9`:                                   `has a "dc" but no "save"`,
		`"save": "dex", "dc": -9`:                   `has DC -9`,
		`"save": "dex", "dc": 9, "bonus": 1`:        `has a "save", which the target rolls`,
		`"save": "dex", "dc": 9, "noRoll": true`:    `has a "save", which the target rolls`,
		`"save": "dex", "dc": 9, "fumble": true`:    `has a "save", which the target rolls`,
		`"save": "dex", "dc": 9, "critDice": "1d6"`: `has a "save", which the target rolls`,
		`"half": true, "missDamage": 1`:             `has both "half" and "missDamage"`,
		`"save": "dex", "dc": 1000001`:              `has DC 1000001`,
		`"push": -1000001`:                          `has push -1000001`,
		`"advantage": 1000001`:                      `has advantage 1000001`,
	} {
		attack = `"attack": {` + attack + `}`
		Refused(t, Err(monster.ParseBestiary(ogre(`"move": 1, `+attack))), monster.ErrInvalidKind, tactic+cause)
		Refused(t, Err(monster.ParseBestiary(ogre(`"move": 1, "then": [{}, {"ifHit": true, `+attack+`}]`))), monster.ErrInvalidKind, part+cause)
	}
	for keys, cause := range map[string]string{
		`"ifHit": true, "attack": {}`:                                   tactic + `has "ifHit", which is only for a part`,
		`"then": [{}, {"then": [{}]}]`:                                  part + `has a "then" of its own`,
		`"then": [{}, {"ifHit": true, "event": "howl"}]`:                part + `has "ifHit", so it needs an "attack"`,
		`"event": "howl", "then": [{}, {"attack": {}}]`:                 part + `attacks without moving, so it needs a "within"`,
		`"shape": ["@x"], "attack": {}, "then": [{}, {"attack": {}}]`:   part + `attacks without moving, so it needs a "within"`,
		`"move": 1, "then": [{}, {"area": true, "attack": {}}]`:         part + `attacks without moving, so it needs a "within"`,
		`"move": 1, "then": [{}, {"move": 1, "moveTiles": 1}]`:          part + `has "moveTiles"`,
		`"then": {"move": 1}`:                                           `parts are a list`,
		`"then": [{"atack": {}}]`:                                       `tactics[1].then[0]: unknown key "atack"`,
		`"move": 1, "attack": {"half": 3}`:                              `write "half": true`,
		`"move": 1, "attack": {"critDice": "1-6"}`:                      `write "1d6"`,
		`"move": 1, "then": [{"attack": {"damage": "1d6"}}]`:            `belongs in "dice"`,
		`"move": 1, "attack": {"dice": "9 (2d6)"}`:                      `line 2`,
		`"move": 1, "then": [{"attack": {"critDice": "2d6kh3"}}]`:       `then[0].attack.critDice`,
		`"move": 1, "attack": {"save": {"ability": "dex", "dc": "12"}}`: `attack.save: want text`,
	} {
		Refused(t, Err(monster.ParseBestiary(ogre(keys))), monster.ErrInvalidKind, cause)
	}
	for _, key := range []string{`"move": 1`, `"within": "1 square"`, `"targets": "foes"`, `"sight": true`, `"hpAtMost": 1`, `"prefer": ["weakest"]`, `"area": true`, `"shape": ["x"]`} {
		Refused(t, Err(monster.ParseBestiary(ogre(`"then": [{}, {"ifHit": true, "attack": {}, `+key+`}]`))), monster.ErrInvalidKind, part+`has "ifHit"`, "no other key")
	}
}

func TestNamesOfConditionsAndSavesMustBeUTF8(t *testing.T) {
	const bad = "\xff"
	for _, k := range []monster.Kind{
		{Saves: map[string]int{bad: 1}}, {Tactics: []monster.Tactic{{Unless: bad}}}, {Tactics: []monster.Tactic{{Then: []monster.Tactic{{Gain: bad}}}}},
		{Tactics: []monster.Tactic{{Move: 1, Attack: &monster.Attack{Save: bad, DC: 1}}}},
	} {
		k.ID, k.HP = "ogre", 1
		Refused(t, Err(monster.NewBestiary(k)), monster.ErrInvalidKind, `"ogre"`, `"\xff"`, "UTF-8")
	}
	_, _, err := monster.ParseDungeon(".", monster.DungeonConfig{Terrain: map[string]monster.Terrain{"=": {Condition: bad}}})
	Refused(t, err, monster.ErrInvalidMap, `terrain "="`, "UTF-8")
}

func TestBadEffectsSavesAndCountsInAFile(t *testing.T) {
	for _, c := range [][4]string{
		{`"endRoll": "d20", `, ``, `the effect "poisoned"`, `"endsOn" but no "endRoll"`},
		{`, "endsOn": 5`, ``, `the effect "spent"`, `"endRoll" but no "endsOn"`},
		{`"turns": 1`, `"turns": -1`, `the effect "dazed"`, "turns -1"},
		{`"hurt": -1`, `"hurt": -1000001`, `the effect "mending"`, "too large"},
		{`"hurt": 1`, `"hurt": "1d4"`, `effects.poisoned.hurt`, "line 19"},
		{`"endRoll": "d6"`, `"endRoll": "1-6"`, `write "1d6"`, "line 20"},
		{`"endRoll": "d6"`, `"endRoll": "5+"`, `effects.spent.endRoll`, "line 20"},
		{`{"ac": 2}`, `{"armor": 2}`, `effects.cover: unknown key "armor"`, "line 14"},
		{`"dazed":`, `"cover":`, `"cover" is given twice`, "line 17"},
		{`"dazed":`, `"":`, `among the effects`, "empty"},
		{`"str": 2`, `"str": 1000001`, `ash has for the save "str"`, "too large"},
		{`"str": 2`, `"dex": 2`, `"dex" is given twice`, "line 24"},
		{`"saves": {"dex": 2}`, `"saves": ["dex"]`, `bestiary["wolf"].saves`, "line 34"},
		{`"saves": {"dex": 2}`, `"saves": {"dex": -1000001}`, `kind "wolf" has for the save "dex"`, "too large"},
		{`{"prone": 1}`, `{"prone": -1}`, `drake-1 has for "prone"`, "less than 0"},
		{`, "absent": true`, ``, "moss is on (-1,-1)", "wall"},
	} {
		w := typedWorld()
		Refused(t, w.UnmarshalJSON([]byte(Replace(File(lair), c[0], c[1]))), monster.ErrInvalidWorld, c[2], c[3])
		Equal(t, JSON(w), JSON(typedWorld()))
	}
}

func TestTheKeysOfVersion3AsPeopleTypeThem(t *testing.T) {
	typed := retype(File(lair), "endRoll", "endroll", `"dc"`, `"DC"`, "ifHit", "IfHit", `"then"`, `"Then"`, `"effects"`, `"Effects"`,
		`"d20"`, `" 1D20"`, "2d4kh1", "2D4 KH1", "7 (2d6)", "2d6", `"turns": 2`, `"turns": 2.0`, `"str": 2`, `"str": 2.0`, `"absent": true`, `"absent": true, "saves": null`)
	want := Load[monster.World](File(lair))
	checkSameWorld(t, want, Must(monster.ParseWorld([]byte(typed))))
	checkSameWorld(t, want, Reload(want))
	Equal(t, version(want), 4)
}

func TestTheNamesOfEffectsAndSavesAreKeptAsTyped(t *testing.T) {
	w := world("QK")
	w.Effects, w.Heroes[0].Saves = map[string]monster.Effect{}, map[string]int{}
	for i, name := range []string{"prone", "Prone", " prone", "!asleep", "épuisé", "a.b", "version", "then", "dice", "endRoll"} {
		w.Effects[name], w.Heroes[0].Saves[name] = monster.Effect{AC: i + 1}, i+1
	}
	checkSameWorld(t, w, Reload(w))
}

func TestEveryNumberOfAnEffectIsLimited(t *testing.T) {
	for _, key := range strings.Fields("ac soak exposed bonus damage advantage move hurt turns endsOn") {
		for n, ok := range map[int]bool{monster.MaxStat: true, monster.MaxStat + 1: false, -monster.MaxStat: key != "turns", -monster.MaxStat - 1: false} {
			w := world("QK")
			w.Effects = *Load[map[string]monster.Effect](fmt.Sprintf(`{"odd": {"endRoll": "d6", "endSave": "con", "endsOn": 1, %q: %d}}`, key, n))
			if err := w.Validate(); ok {
				OK(t, err)
			} else {
				Refused(t, err, monster.ErrInvalidWorld, `the effect "odd"`, fmt.Sprint(n))
			}
		}
	}
}

func TestABadPushOrGainChangesNothing(t *testing.T) {
	w := stage("X.Q.", "", "")
	saved := JSON(w)
	for detail, spoil := range map[string]func(*monster.Action){
		"a push has a length of 1000001": func(a *monster.Action) { a.Attacks[1].Push = monster.MaxStat + 1 },
		"a push has a length of -":       func(a *monster.Action) { a.Attacks[1].Push = math.MinInt },
		"not UTF-8":                      func(a *monster.Action) { a.Gain = "\xff" },
	} {
		a := shoveBy(1, "quinn", "quinn")
		a.Path, a.Gain = []monster.Position{at(1, 0)}, "wet"
		spoil(&a)
		Refused(t, w.Apply(a), monster.ErrStaleAction, detail)
		Equal(t, JSON(w), saved)
	}
}

// numbered returns a map with n keys.
func numbered[V any](n int, value V) map[string]V {
	m := make(map[string]V, n)
	for i := range n {
		m[fmt.Sprint("n", i)] = value
	}
	return m
}

func TestTheLimitsOfEffectsSavesAndParts(t *testing.T) {
	for name, c := range map[string]struct {
		most  int
		build func(n int) (check func() error)
	}{
		"effects": {monster.MaxEffects, func(n int) func() error {
			w := world("QK")
			w.Effects = numbered(n, monster.Effect{})
			return w.Validate
		}},
		"elapsed counts": {monster.MaxEffects, func(n int) func() error {
			w := world("QK")
			w.Monsters[0].Elapsed = numbered(n, 1)
			return w.Validate
		}},
		"quinn has a number of saves": {monster.MaxSaves, func(n int) func() error {
			w := world("QK")
			w.Heroes[0].Saves = numbered(n, 1)
			return w.Validate
		}},
		`"ogre" has a number of saves`: {monster.MaxSaves, func(n int) func() error {
			k := monster.Kind{ID: "ogre", HP: 1, Saves: numbered(n, 1)}
			return func() error { return Err(monster.NewBestiary(k)) }
		}},
		"parts": {monster.MaxParts, func(n int) func() error {
			k := monster.Kind{ID: "ogre", HP: 1, Tactics: []monster.Tactic{{Then: make([]monster.Tactic, n)}}}
			return func() error { return Err(monster.NewBestiary(k)) }
		}},
	} {
		OK(t, c.build(c.most)())
		RefusedAtOnce(t, c.build(c.most+1), monster.ErrTooLarge, name, fmt.Sprint(c.most+1))
		RefusedAtOnce(t, c.build(20_000), monster.ErrTooLarge, name)
	}

	loop := make([]monster.Tactic, 1)
	loop[0].Then = loop
	Refused(t, Err(monster.NewBestiary(monster.Kind{ID: "ogre", HP: 1, Tactics: loop})), monster.ErrInvalidKind, `"then" of its own`)
}

// The entries are of the wrong sort, so the error shows that none of them was read.
func TestAFileIsCountedBeforeItIsBuilt(t *testing.T) {
	for start, entries := range map[string]string{
		`"effects": {`: JSON(numbered(monster.MaxEffects, "x")), `"elapsed": {`: JSON(numbered(monster.MaxEffects, "x")),
		`"saves": {`: JSON(numbered(monster.MaxSaves, "x")), `"then": [`: JSON(make([]int, monster.MaxParts)),
	} {
		long := Replace(File(lair), start, start+entries[1:len(entries)-1]+",")
		Refused(t, Err(monster.ParseWorld([]byte(long))), monster.ErrTooLarge, strings.Split(start, `"`)[1], "line")
	}
}

func TestPartsWithinPartsAreRefusedHoweverDeep(t *testing.T) {
	const depth = 4000
	file := ogre(strings.Repeat(`"then": [{`, depth) + strings.Repeat(`}]`, depth))
	var err error
	used := BytesAllocated(func() { _, err = monster.ParseBestiary(file) })
	Refused(t, err, monster.ErrInvalidKind, "then")
	if most := uint64(300 * len(file)); used > most {
		t.Fatalf("%d bytes were allocated for a file of %d", used, len(file))
	}
}

// Run this with GOARCH=386 as well.
func TestTheGreatestSumsDoNotOverflow(t *testing.T) {
	const most, sum = monster.MaxStat, monster.MaxStat * monster.MaxEffects
	for _, sign := range []int{1, -1} {
		n := sign * most
		attack := &monster.Attack{Bonus: n, Advantage: n, Damage: most, Dice: formula("d2+999998"), CritDice: formula("d2+999998"), Push: n}
		w := world("X..Q#", monster.Tactic{Move: monster.MaxSteps, Reach: monster.MaxSteps, Attack: attack, Then: slices.Repeat([]monster.Tactic{
			{Move: monster.MaxSteps, Reach: monster.MaxSteps, Attack: attack}, {MoveTiles: monster.MaxSteps, Reach: monster.MaxSteps, Attack: attack},
		}, monster.MaxParts/2)})
		w.Effects = numbered(monster.MaxEffects, monster.Effect{AC: -n, Soak: -n, Exposed: n, Bonus: n, Damage: n, Advantage: n, Move: n, Hurt: n})
		quinn, x := w.Heroes[0], w.Monsters[0]
		for name := range w.Effects {
			quinn.Conditions, x.Conditions = append(quinn.Conditions, name), append(x.Conditions, name)
		}
		quinn.HP, quinn.MaxHP, quinn.AC = 1, most, -n
		Equal(t, Must(w.EffectOn("X")).Move, sign*sum)

		want := map[int]string{1: "20+1001000000=1001000020 vs -1001000000: critical 1000000", -1: "2-1001000000=-1000999998 vs 1001000000: miss 0"}[sign]
		Equal(t, rollLine(nextPart(rng.NewScript(2, 20, 2, 2), w, nil).Attacks[0]), want)
		closeTo(t, "the threat", threatToQuinn(w), float64(max(n, 0))*(monster.MaxParts+1))
		Equal(t, fmt.Sprint(Must(w.EndTurn(nil, "quinn")).Damage, quinn.HP), map[int]string{1: "1000000000 0", -1: "-999999 1000000"}[sign])
	}
}
