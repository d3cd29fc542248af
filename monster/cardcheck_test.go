package monster_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// fileParts are keys to add to a small world's hero "ash", its kind "imp", its legend and its effects.
type fileParts struct{ hero, kind, terrain, effects string }

func (p fileParts) bestiary() string {
	return `[{` + andMore(p.kind) + `"id": "imp", "ac": 9, "hp": 3}]`
}

func (p fileParts) world() string {
	return fmt.Sprintf(`{"dungeon": {"terrain": {%s "~": {}}, "rows": ["...."]}, "effects": {%s}, "bestiary": %s,
		"heroes": [{%s "id": "ash", "hp": 8, "maxHp": 8, "ac": 9, "position": {"x": 0, "y": 0}}],
		"monsters": [{"id": "m", "kind": "imp", "hp": 3, "position": {"x": 1, "y": 0}}]}`, andMore(p.terrain), p.effects, p.bestiary(), andMore(p.hero))
}

func (p fileParts) parse() (*monster.World, error) { return monster.ParseWorld([]byte(p.world())) }

func andMore(keys string) string {
	if keys == "" {
		return ""
	}
	return keys + ","
}

// checkCardIsRefused gives some keys to a kind, and then to a hero.
func checkCardIsRefused(t *testing.T, keys, place, reason string) {
	t.Helper()
	Refused(t, Err(fileParts{kind: keys}.parse()), monster.ErrInvalidKind, place+` of kind "imp"`, reason)
	err := Err(fileParts{hero: keys}.parse())
	Refused(t, err, monster.ErrInvalidWorld, place+` of hero "ash"`, reason)
	Equal(t, strings.Contains(err.Error(), "invalid kind"), false)
}

func TestSenselessTacticsAreRefused(t *testing.T) {
	const near, hits, heals = `"reach": 1, `, `"attack": {"damage": 1}`, `"aid": {"heal": "1"}`
	for keys, reason := range map[string]string{
		near + hits + `, "flank": true`:        `"flank", which does nothing without a "move"`,
		near + hits + `, "keep": 2`:            `"keep", which does nothing without`,
		near + hits + `, "friendlyFire": true`: `"friendlyFire", which does nothing without`,
		`"move": 1, "patient": true`:           `"patient", which is only for one with "flank"`,
		near + hits + `, "on": "hit"`:          `"on", which is only for`,

		near + `"attack": {"collide": 1}`:                                        `"collide", so it needs a "push" above 0`,
		near + `"attack": {"collide": 1, "push": -1}`:                            `"collide", so it needs a "push" above 0`,
		near + `"attack": {"collide": -1, "push": 1}`:                            `collide -1, less than 0`,
		near + `"attack": {"collide": 1000001, "push": 1}`:                       `collide 1000001, outside`,
		near + `"attack": {"plus": [{"dice": "1"}, {"type": "x"}]}`:              `no "dice" in portion 2 of "plus"`,
		near + `"attack": {"save": "dex", "dc": 9, "plus": [{"critDice": "1"}]}`: `takes no "bonus", "noRoll", "fumble" or "critDice"`,

		near + hits + "," + heals:                          `both "aid" and "attack"`,
		near + `"aid": {}`:                                 `"aid" that does nothing`,
		near + `"aid": {"heal": "d4-4"}`:                   `"heal" "1d4-4", which is never above 0`,
		near + `"aid": {"revive": true, "cure": ["x"]}`:    `"revive", so its aid needs a "heal"`,
		near + `"aid": {"cure": [""]}`:                     `in "cure" the condition ""`,
		heals:                                              `acts without moving, so it needs a "within"`,
		near + hits + `, "targets": "self"`:                `"self", which is only for an "aid"`,
		near + heals + `, "targets": "self", "area": true`: `"self", so it takes no "area"`,
		heals + `, "move": 1, "flee": 3`:                   `flees or heads for a goal, so it takes no "aid"`,
		`"opens": true, "move": 1, "targets": "goal"`:      `flees or heads for a goal`,

		`"atMost": 2`:                               `"atMost" but no "summon"`,
		`"atMost": -1, "summon": "imp"`:             `atMost -1, less than 0`,
		`"summon": "orc"`:                           `"summon" "orc", which is not a kind of the bestiary`,
		near + `"lay": "~"`:                         `"lay", so it needs a "shape" or an "area"`,
		`"lay": "~", "shape": ["burst 1"]`:          `acts without moving`,
		`"lay": "f", "shape": ["line 2"]`:           `"lay" "f", which is not "." or a key`,
		`"lay": "#", "shape": ["line 2"]`:           `"lay" "#", which is not "." or a key`,
		`"opens": true`:                             `"opens", so it needs a "move"`,
		`"opens": true, "move": 1, ` + hits:         `"opens", so it takes no "attack"`,
		`"opens": true, "move": 1, "summon": "imp"`: `"opens", so it takes no`,
	} {
		t.Run(keys, func(t *testing.T) {
			checkCardIsRefused(t, `"tactics": [{}, {`+keys+`}]`, "tactic 2", reason)
			checkCardIsRefused(t, `"tactics": [{"then": [{`+keys+`}]}]`, "part 1 of tactic 1", reason)
		})
	}
	checkCardIsRefused(t, `"tactics": [{`+near+heals+`, "then": [{"ifHit": true, `+hits+`}]}]`, "part 1 of tactic 1", `just before it has no "attack"`)
	checkCardIsRefused(t, `"tactics": [{`+near+hits+`, "then": [{"ifHit": true, "summon": "imp", `+hits+`}]}]`, "part 1 of tactic 1", "takes no other key")
}

func TestSenselessReactionsAreRefused(t *testing.T) {
	const hits = `"attack": {"damage": 1}`
	for keys, reason := range map[string]string{
		hits:                                   `no "on"`,
		`"on": "hit"`:                          `does nothing`,
		`"on": "hit", "move": 1, ` + hits:      `cannot move`,
		`"on": "hit", "moveTiles": 1, ` + hits: `cannot move`,
		`"on": "hit", "prefer": ["weakest"], ` + hits: `no "prefer" or "extraTargets"`,
		`"on": "hit", "extraTargets": 1, ` + hits:     `no "prefer" or "extraTargets"`,
		`"on": "hit", "then": [{}], ` + hits:          `no "then" or "ifHit"`,
		`"on": "hit", "ifHit": true, ` + hits:         `no "then" or "ifHit"`,
		`"on": "hit", "targets": "allies", ` + hits:   `only a foe can set it off`,
		`"on": "hit", "aid": {"heal": "1"}`:           `"aid" needs "targets": "self" or an "area"`,
		`"on": "hit", "attack": {"collide": 1}`:       `needs a "push"`,
		`"on": "fall", ` + hits:                       `needs an "area"`,
		`"on": "fall", "lay": "~", "shape": ["x"]`:    `needs an "area"`,
		`"on": "fall", "summon": "imp", "reach": 2`:   `needs an "area"`,
		`"on": "fall", "summon": "orc"`:               `"orc", which is not a kind`,
		`"on": "fall", "area": true, "lay": "f"`:      `"f", which is not "." or a key`,
	} {
		t.Run(keys, func(t *testing.T) { checkCardIsRefused(t, `"reactions": [{`+keys+`}]`, "reaction 1", reason) })
	}
	const rises = `"reactions": [{"on": "fall", "targets": "self", "aid": {"heal": "1", "revive": true}}]`
	OK(t, Err(fileParts{hero: rises}.parse()))
	Refused(t, Err(fileParts{hero: Replace(rises, "true", "false")}.parse()), monster.ErrInvalidWorld, `needs "revive"`)
	Refused(t, Err(fileParts{kind: rises}.parse()), monster.ErrInvalidKind, "has left the world")
	Refused(t, Err(fileParts{kind: `"reactions": [{"on": "fall", "gain": "x"}]`}.parse()), monster.ErrInvalidKind, "has left the world")
}

func TestSenselessEffectsAndTraitsAreRefused(t *testing.T) {
	for keys, reason := range map[string]string{
		`"takes": {"fire": -1}`:      `for "fire" in "takes" a percentage of -1, less than 0`,
		`"takes": {"fire": 1000001}`: `a percentage of 1000001, outside`,
		`"takes": {"": 50}`:          `the name "" is empty`,
		`"immune": [""]`:             `in "immune" the condition ""`,
		`"saveBonus": 1000001`:       `saveBonus 1000001, outside`,
		`"ac": 2, "atStart": true`:   `"atStart", which does nothing without`,
		`"type": "fire"`:             `a "type" but no "hurt"`,
	} {
		Refused(t, Err(fileParts{effects: `"odd": {` + keys + `}`}.parse()), monster.ErrInvalidWorld, `the effect "odd"`, reason)
		Refused(t, Err(fileParts{kind: `"traits": {` + keys + `}`}.parse()), monster.ErrInvalidKind, `"traits" of kind "imp"`, reason)
	}
	for _, keys := range []string{`"turns": 1`, `"endRoll": "d6", "endsOn": 3`, `"endSave": "con"`} {
		checkCardIsRefused(t, `"traits": {`+keys+`}`, `"traits"`, "never end")
	}
	Refused(t, Err(fileParts{effects: `"odd": {"endSave": "con"}`}.parse()), monster.ErrInvalidWorld, `"endSave" but no "endRoll"`)
}

func TestAnEndRollMustBeAbleToEnd(t *testing.T) {
	for _, text := range []string{"d20", "2d6+1", "d20-d4", "3-2d4kh1", "4d6kl2-d8+d2-9", "7"} {
		lowest, chances := formula(text).Chances()
		w, greatest := Must(fileParts{}.parse()), lowest+len(chances)-1
		w.Effects = map[string]monster.Effect{"odd": {EndRoll: formula(text), EndsOn: greatest}}
		OK(t, w.Validate())
		w.Effects["odd"] = monster.Effect{EndRoll: formula(text), EndsOn: greatest + 1}
		Refused(t, w.Validate(), monster.ErrInvalidWorld, fmt.Sprintf(`"odd" has "endsOn" %d`, greatest+1), "never reaches")
		w.Effects["odd"] = monster.Effect{EndRoll: formula(text), EndsOn: greatest + 1, EndSave: "con"}
		OK(t, w.Validate())
	}
}

func TestSenselessTerrainIsRefused(t *testing.T) {
	const others = `"D": {"wall": true}, "b": {"damage": 1, "becomes": "a"}, `
	for keys, reason := range map[string]string{
		`"becomes": "."`:               `only for a trap, with "damage", or a door`,
		`"damage": 1, "becomes": "#"`:  `"#", which is a wall`,
		`"wall": true, "becomes": "D"`: `"D", which is a wall`,
		`"damage": 1, "becomes": "z"`:  `"z", which is not "." or a key`,
		`"damage": 1, "becomes": "a"`:  `in a loop`,
		`"damage": 1, "becomes": "b"`:  `in a loop`,
		`"type": "fire"`:               `a "type" but no "damage"`,
		`"turns": -1`:                  `turns -1, less than 0`,
		`"turns": 1000001`:             `turns 1000001, outside`,
	} {
		Refused(t, Err(fileParts{terrain: others + `"a": {` + keys + `}`}.parse()), monster.ErrInvalidMap, `terrain "a"`, reason)
	}
	OK(t, Err(fileParts{terrain: others + `"a": {"damage": 2, "becomes": "~"}, "E": {"wall": true, "becomes": "b"}`}.parse()))
}

// kindWithList returns a kind that has a list of n under a key.
func kindWithList(key string, n int) monster.Kind {
	k := monster.Kind{ID: "imp", HP: 1, Tactics: []monster.Tactic{{Move: 1, Attack: &monster.Attack{}}, {Move: 1, Aid: &monster.Aid{Condition: "x"}}}}
	k.Traits.Takes = map[string]int{}
	for i := range n {
		switch name := fmt.Sprint(i); key {
		case "reactions":
			k.Reactions = append(k.Reactions, monster.Tactic{On: monster.OnHit, Gain: "x"})
		case "plus":
			k.Tactics[0].Attack.Plus = append(k.Tactics[0].Attack.Plus, monster.Damage{Dice: formula("1")})
		case "cure":
			k.Tactics[1].Aid.Cure = append(k.Tactics[1].Aid.Cure, name)
		case "takes":
			k.Traits.Takes[name] = 50
		case "immune":
			k.Traits.Immune = append(k.Traits.Immune, name)
		}
	}
	return k
}

func TestTheListsOfACardAreLimited(t *testing.T) {
	for key, most := range map[string]int{
		"reactions": monster.MaxTactics, "plus": monster.MaxPlus, "cure": monster.MaxTypes, "takes": monster.MaxTypes, "immune": monster.MaxTypes,
	} {
		OK(t, Err(monster.ParseBestiary([]byte(JSON(Must(monster.NewBestiary(kindWithList(key, most))))))))
		Refused(t, Err(monster.NewBestiary(kindWithList(key, most+1))), monster.ErrTooLarge, key, `kind "imp"`, fmt.Sprint(most+1))
		file := []byte(JSON([]monster.Kind{kindWithList(key, 5000)}))
		RefusedAtOnce(t, func() error { return Err(monster.ParseBestiary(file)) }, monster.ErrTooLarge, `"`+key+`" has 5000 entries`)
	}
}

func TestEveryTextOfACardMustBeUTF8(t *testing.T) {
	const bad = "\xff"
	one := formula("1")
	for _, tactic := range []monster.Tactic{
		{Name: bad}, {Summon: bad}, {Lay: bad, Area: true}, {Aid: &monster.Aid{Condition: bad}}, {Aid: &monster.Aid{Cure: []string{bad}}},
		{Attack: &monster.Attack{Type: bad}}, {Attack: &monster.Attack{Plus: []monster.Damage{{Dice: one, Type: bad}}}},
	} {
		Refused(t, Err(monster.NewBestiary(monster.Kind{ID: "imp", HP: 1, Tactics: []monster.Tactic{tactic}})), monster.ErrInvalidKind, `"\xff"`, "UTF-8")
	}
	w := Must(fileParts{}.parse())
	for _, e := range []monster.Effect{{Type: bad, Hurt: 1}, {EndSave: bad, EndRoll: one, EndsOn: 1}, {Immune: []string{bad}}, {Takes: map[string]int{bad: 0}}} {
		w.Effects = map[string]monster.Effect{"odd": e}
		Refused(t, w.Validate(), monster.ErrInvalidWorld, `"\xff"`, "UTF-8")
	}
	cfg := monster.DungeonConfig{Terrain: map[string]monster.Terrain{"^": {Damage: 1, Type: bad}}}
	Refused(t, Err(monster.NewDungeon([]monster.Position{{}}, cfg)), monster.ErrInvalidMap, `"type" "\xff"`, "UTF-8")
	w.Effects, w.Heroes[0].Reactions = nil, []monster.Tactic{{On: "Hit", Gain: "x"}}
	Refused(t, w.Validate(), monster.ErrInvalidWorld, `trigger "Hit" is not "attacked"`)
}

func TestWhatIsSummonedOrLaidMustStillExist(t *testing.T) {
	const card = `{"lay": "~", "shape": ["line 2"], "then": [{"summon": "imp"}]}`
	tactic, dice := *Load[monster.Tactic](card), rng.New(1)
	bare := Must(monster.NewDungeon(Must(fileParts{}.parse()).Dungeon.Floor(), monster.DungeonConfig{}))
	for reason, swap := range map[string]func(*monster.World){
		`"lay" "~"`:      func(w *monster.World) { w.Dungeon = bare },
		`"summon" "imp"`: func(w *monster.World) { w.Bestiary, w.Monsters = nil, nil },
	} {
		w := Must(fileParts{hero: `"tactics": [` + card + `]`}.parse())
		planner := Must(monster.NewPlanner(w))
		swap(w)
		Refused(t, Err(planner.PlanMonsterTurn("m")), monster.ErrInvalidWorld, `tactic 1 of hero "ash"`, reason)

		g := Must(villain.NewGame(Must(fileParts{}.parse()), villain.Config{}))
		aim, before := Must(g.World().Aims("ash", tactic))[0], *g.World()
		OK(t, g.Use("ash", tactic, aim))
		swap(g.World())
		Refused(t, Err(g.World().Aims("ash", tactic)), monster.ErrInvalidKind, reason)
		g = Reload(g)
		Refused(t, Err(g.Run(dice)), monster.ErrInvalidWorld, "the tactic in use", reason)
		g.World().Dungeon, g.World().Bestiary = before.Dungeon, before.Bestiary
		OK(t, Err(g.Run(dice)))
		symbol, _ := g.World().Dungeon.TerrainAt(aim.Squares[0])
		Equal(t, symbol, "~")
	}
	w := Must(fileParts{kind: `"tactics": [` + card + `]`}.parse())
	w.Dungeon = bare
	Refused(t, w.Validate(), monster.ErrInvalidWorld, `tactic 1 of kind "imp" has "lay" "~"`)
	w.Bestiary, w.Monsters = nil, nil
	Refused(t, Err(monster.PlanTactic(w, "ash", monster.Tactic{Summon: "imp"})), monster.ErrUnknownKind, `"summon" "imp"`)
}

func TestAFileMayTypeASummonedKindInAnyCase(t *testing.T) {
	const summons = `"tactics": [{"summon": "IMP"}]`
	w := Must(fileParts{hero: summons, kind: summons}.parse())
	Equal(t, w.Heroes[0].Tactics[0].Summon+" "+w.Bestiary.Kinds()[0].Tactics[0].Summon, "imp imp")
}

func TestCheckingAnEffectAllocatesNothing(t *testing.T) {
	w := Must(fileParts{effects: `"odd": {"takes": {"fire": 50}, "immune": ["prone"], "endRoll": "d20", "endsOn": 9}`}.parse())
	planner := Must(monster.NewPlanner(w))
	Equal(t, testing.AllocsPerRun(10, func() { Must(planner.Refresh()) }), 0)
}

func TestATacticByItselfIsReadStrictly(t *testing.T) {
	for text, reason := range map[string]string{
		`{"attack": {"dmg": 3}}`:            `attack: unknown key "dmg"`,
		`{"then": [{"mov": 3}]}`:            `then[0]: unknown key "mov"`,
		`{"move": 1, "move": 2}`:            `"move" is given twice`,
		`{"aid": {"heal": "1-6"}}`:          `rolls no dice`,
		`{"aid": {"heal": 2}}`:              `as in "heal": "2"`,
		`{"flank": true}`:                   `the tactic has "flank"`,
		`{"on": "hit", "move": 1}`:          `the reaction cannot move`,
		`{"then": [{"attack": {"dc": 3}}]}`: `part 1 of the tactic has a "dc"`,
		`null`:                              `got null`,
	} {
		tactic := monster.Tactic{Name: "kept"}
		Refused(t, json.Unmarshal([]byte(text), &tactic), monster.ErrInvalidKind, reason)
		Equal(t, JSON(tactic), `{"name":"kept"}`)
	}
	for _, text := range []string{`{"attack":{"damage":3}}`, `{"attack":{},"ifHit":true}`, `{"summon":"orc","on":"fall"}`} {
		Equal(t, JSON(Load[monster.Tactic](text)), text)
	}
	Equal(t, Load[monster.Tactic](`{"Move": 3.0}`).Move, 3)

	_, err := monster.ParseBestiary([]byte(fileParts{kind: "\n" + `"tactics": [{"attack": {"dmg": 3}}]`}.bestiary()))
	var placed *monster.ParseError
	Equal(t, errors.As(err, &placed), true)
	Equal(t, [2]int{placed.Line, placed.Column}, [2]int{2, 25})
	Mentions(t, err.Error(), `["imp"].tactics[0].attack: unknown key`)
}
