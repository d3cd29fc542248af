package monster_test

import (
	"encoding/json"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

func attackingWith(keys string) string { return `"tactics": [{"move": 1, "attack": {` + keys + `}}]` }

func TestSlipsInNamesAreRefused(t *testing.T) {
	const poisoned, hasDex, resistsFire = `"poisoned": {"hurt": 1}`, `"saves": {"dex": 1}`, `"traits": {"takes": {"fire": 50}}`
	for _, c := range []struct {
		fileParts
		want string
	}{
		{fileParts{kind: attackingWith(`"condition": "poisened"`), effects: poisoned},
			`kind "imp" has the condition "poisened", which has no effect and is never tested; did you mean "poisoned"? If not, give it an entry in "effects"`},
		{fileParts{hero: `"conditions": ["posioned"]`, effects: poisoned}, `hero "ash" has the condition "posioned"`},
		{fileParts{terrain: `"p": {"condition": "poisoned-badly"}`, effects: poisoned}, `terrain "p" has the condition "poisoned-badly"`},
		{fileParts{kind: `"tactics": [{"if": "poisond"}]`, effects: poisoned}, `"poisond", which is never given; did you mean "poisoned"`},
		{fileParts{kind: `"tactics": [{"then": [{"unless": "poisond"}]}]`, effects: poisoned}, `"poisond", which is never given`},
		{fileParts{kind: `"reactions": [{"on": "hit", "gain": "poisonned"}]`, effects: poisoned}, `"poisonned", which has no effect`},
		{fileParts{hero: `"tactics": [{"move": 1, "aid": {"cure": ["poisond"]}}]`, effects: poisoned}, `"poisond", which is never given`},
		{fileParts{hero: `"tactics": [{"move": 1, "aid": {"condition": "poisond"}}]`, effects: poisoned}, `"poisond", which has no effect`},
		{fileParts{effects: poisoned + `, "hardy": {"immune": ["poisond"]}`}, `the effect "hardy" has the condition "poisond"`},
		{fileParts{kind: attackingWith(`"condition": "Poisoned"`), effects: poisoned}, `"Poisoned", and the effect "poisoned" has the condition "poisoned"; they differ only in letter case`},

		{fileParts{terrain: `"w": {"condition": "webbed"}`, effects: `"webbed": {"move": -2}`},
			`terrain "w" has the condition "webbed", whose "move" and "stunned" do nothing, as only terrain gives it; remove them, and use "cost"`},
		{fileParts{terrain: `"v": {"condition": "webbed"}, "w": {"condition": "webbed"}`, kind: `"tactics": [{"if": "webbed"}]`, effects: `"webbed": {"stunned": true}`}, `use "cost"`},

		{fileParts{kind: attackingWith(`"save": "Dexterity", "dc": 9`), hero: hasDex}, `the save "Dexterity", which nobody has; did you mean "dex"`},
		{fileParts{effects: `"held": {"endRoll": "d20", "endsOn": 9, "endSave": "dez"}`, kind: hasDex}, `the save "dez", which nobody has`},
		{fileParts{hero: `"saves": {"dex": 1, "DEX": 2}`}, `hero "ash" lists one save twice, as "DEX" and "dex"`},

		{fileParts{kind: attackingWith(`"type": "frie"`), hero: resistsFire}, `the damage type "frie", which nobody resists; did you mean "fire"`},
		{fileParts{kind: attackingWith(`"plus": [{"dice": "1", "type": "Fire"}]`), hero: resistsFire}, `only in letter case`},
		{fileParts{terrain: `"^": {"damage": 1, "type": "fire"}`, hero: resistsFire, kind: `"traits": {"takes": {"fir": 0}}`}, `"fir", which is never dealt`},
		{fileParts{effects: `"lit": {"hurt": 1, "type": "fires"}`, hero: resistsFire}, `the effect "lit" has the damage type "fires"`},
		{fileParts{kind: attackingWith(`"type": "ｆｉｒｅ"`), hero: resistsFire}, `only in letter case, width or outer spaces`},
		{fileParts{hero: `"traits": {"takes": {"Any": 50}}`}, `"Any"; did you mean "any"`},

		{fileParts{kind: `"faction": "Hero"`}, `the faction "Hero"; did you mean "heroes"`},
		{fileParts{kind: `"faction": "heros"`}, `the faction "heros"; did you mean "heroes"`},
	} {
		Refused(t, Err(c.parse()), monster.ErrInvalidWorld, c.want)

		// A save with the slip loads and starts a game, as does a save of that game.
		loaded := Load[monster.World](`{"version": 3, ` + c.world()[1:])
		g := Reload(Must(villain.NewGame(loaded, villain.Config{})))
		OK(t, Err(villain.NewGame(Reload(g.World()), villain.Config{})))

		built := &monster.World{Dungeon: loaded.Dungeon, Bestiary: loaded.Bestiary, Heroes: loaded.Heroes, Effects: loaded.Effects}
		OK(t, built.Validate())
		Refused(t, Err(villain.NewGame(built, villain.Config{})), monster.ErrInvalidWorld, c.want)
	}
}

func TestASlipMadeAfterLoadingIsRefused(t *testing.T) {
	w := Reload(Must(fileParts{effects: `"prone": {}`}.parse()))
	w.Monsters[0].Conditions = []string{"proen"}
	Refused(t, Err(villain.NewGame(w, villain.Config{})), monster.ErrInvalidWorld, `monster "m" has the condition "proen"`)
}

func TestLookAlikesThatAreMeantAreAccepted(t *testing.T) {
	for _, p := range []fileParts{
		{kind: attackingWith(`"condition": "slowed"`), effects: `"slow": {"move": -1}, "slowed": {}`},
		{kind: `"tactics": [{"unless": "slow", "gain": "slow"}, {"unless": "slowed", "gain": "slowed"}]`},
		{kind: attackingWith(`"condition": "marked"`), effects: `"prone": {}`},
		{effects: `"Prone": {}, "prone": {}`},
		{kind: attackingWith(`"save": "cha", "dc": 9`), hero: `"saves": {"con": 1}`},
		{kind: attackingWith(`"save": "DEX", "dc": 9`), hero: `"saves": {"dex": 1, "def": 2}`},
		{kind: attackingWith(`"type": "cold", "plus": [{"dice": "1", "type": "gold"}]`), hero: `"traits": {"takes": {"cold": 0, "gold": 100, "any": 50}}`},
		{kind: attackingWith(`"type": "fire", "condition": "fired"`)},
		{terrain: `"w": {"condition": "webbed"}`, effects: `"webbed": {"ac": -2}, "slowed": {"move": -2}`},
		{terrain: `"w": {"condition": "webbed"}`, effects: `"webbed": {"move": -2}`, kind: attackingWith(`"condition": "webbed"`)},
		{terrain: `"w": {"condition": "webbed"}`, effects: `"webbed": {"move": -2}`, hero: `"tactics": [{"gain": "webbed"}]`},
		{terrain: `"w": {"condition": "webbed"}`, effects: `"webbed": {"stunned": true}`, hero: `"conditions": ["webbed"]`},
		{kind: `"faction": "Heroes"`},
		{kind: `"faction": "heroic"`},
	} {
		OK(t, Err(villain.NewGame(Must(p.parse()), villain.Config{})))
	}
}

func TestABestiaryAloneShowsOnlySomeSlips(t *testing.T) {
	const other = `, {"id": "orc", "ac": 1, "hp": 1, "faction": "orcs", "tactics": [{"gain": "angry"}]}]`
	for keys, want := range map[string]string{
		`"faction": "Orcs"`:                `"Orcs", and kind "orc" has the faction "orcs"`,
		`"tactics": [{"if": "Angry"}]`:     `only in letter case`,
		`"saves": {"dex": 1, "Dex": 1}`:    `lists one save twice`,
		`"faction": "orc"`:                 ``,
		`"tactics": [{"if": "angry-ish"}]`: ``, // a world may give it an effect
	} {
		file := []byte(strings.TrimSuffix(fileParts{kind: keys}.bestiary(), "]") + other)
		if _, err := monster.ParseBestiary(file); want == "" {
			OK(t, err)
		} else {
			Refused(t, err, monster.ErrInvalidKind, want)
		}
		OK(t, json.Unmarshal(file, new(monster.Bestiary)))
	}
}

func TestASaveDropsKeysThatDidNothing(t *testing.T) {
	const idle, kept = `"flank": true, "keep": 2, "friendlyFire": true, "reach": 1`, `[{"reach":1,"then":[{"reach":1}]}]`
	p := fileParts{kind: `"tactics": [{` + idle + `, "then": [{` + idle + `}]}]`, effects: `"cursed": {"ac": 1, "endRoll": "d6", "endsOn": 7}`}
	w := Load[monster.World](`{"version": 3, ` + p.world()[1:])
	Equal(t, JSON(w.Bestiary.Kinds()[0].Tactics), kept)
	Equal(t, JSON(w.Effects), `{"cursed":{"ac":1}}`)
	Equal(t, JSON(Load[monster.Bestiary](p.bestiary()).Kinds()[0].Tactics), kept)
}
