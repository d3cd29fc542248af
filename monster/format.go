package monster

import (
	"fmt"
	"reflect"
	"strconv"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/rng"
)

// fileFormat returns the rules for a dungeon, a tactic, a bestiary or a world in JSON.
func fileFormat(version int, checkDice func(typed string) error) strict.Format {
	typos := map[string]func(string) error{"dice": checkDice, "critDice": checkDice, "endRoll": checkDice, "heal": checkDice}
	return strict.Format{Version: version, Limits: listLimits, TooLarge: ErrTooLarge, Hints: hints, Typos: typos, Plain: reflect.TypeFor[Tactic]()}
}

var hints = map[string]string{
	".attack.damage": `a formula such as "2d6" belongs in "dice"`,
	".then":          `parts are a list, as in "then": [{"attack": {"damage": 1}}]`,
	".advantage":     `write 1 for the better of two d20s, or -1 for the worse`,
	".flee":          `give the distance that it wants, as in "flee": 8`,
	".attack":        `a tactic has one attack; put further ones in "then"`,
	".half":          `write "half": true`,
	".within":        `a range needs its unit, as in "6 squares"`,
	".heal":          `a formula goes in quotes, as in "heal": "2"`,
	".summon":        `give the ID of a kind, whose "count" says how many appear`,
	".takes":         `give a percentage for each type, as in "takes": {"fire": 50}`,
	".immune":        `list conditions, as in "immune": ["prone"]; a type of damage belongs in "takes"`,
	".plus":          `portions are a list, as in "plus": [{"dice": "1d6", "type": "fire"}]`,
}

var listLimits = map[string]int{
	"rows": MaxCoordinate, "terrain": MaxTerrains, "thinWalls": MaxThinWalls,
	"heroes": MaxFigures, "monsters": MaxFigures,
	"": MaxKinds, "bestiary": MaxKinds, "tactics": MaxTactics, "prefer": MaxPreferences, "shape": MaxShapeSquares,
	"then": MaxParts, "effects": MaxEffects, "elapsed": MaxEffects, "saves": MaxSaves,
	"reactions": MaxTactics, "plus": MaxPlus, "takes": MaxTypes, "immune": MaxTypes, "cure": MaxTypes,
}

// refuseNegativeDice catches a span such as "1-6", which as a formula is the number -5.
func refuseNegativeDice(typed string) error {
	f, _ := rng.ParseFormula(typed)
	if n, _ := strconv.Atoi(f.String()); n < 0 {
		return fmt.Errorf(`%s rolls no dice, and is always %d; for 1 to 6, write "1d6"`, strict.Quote(typed), n)
	}
	return nil
}

// refuseTypedNegativeDice lets through the bare number that a saved bestiary may hold.
func refuseTypedNegativeDice(typed string) error {
	if _, err := strconv.Atoi(typed); err == nil {
		return nil
	}
	return refuseNegativeDice(typed)
}
