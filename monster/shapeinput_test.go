package monster_test

import (
	"fmt"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

func TestShapesGoalsAndFleeingThatMakeNoSense(t *testing.T) {
	const breath, goal, flee = `"move": 1, "attack": {}, "shape": `, `"targets": "goal", "move": 1, `, `"flee": 5, "move": 1, `
	for tactic, detail := range map[string]string{
		breath + `["cone 0"]`:                  `the shape "cone 0"`,
		breath + `["cone"]`:                    `the shape "cone"`,
		breath + `["line -2"]`:                 `the shape "line -2"`,
		breath + `["burst 1.5"]`:               `the shape "burst 1.5"`,
		breath + `["cone 15 ft"]`:              `the shape "cone 15 ft"`,
		breath + `["cone 3", "xx"]`:            "a single row",
		breath + `["cube 3"]`:                  `"line 6", "cone 3" or "burst 2"`,
		`"attack": {}, "shape": ["burst 2"]`:   `needs a "within"`,
		`"flee": 5`:                            `has "flee", so it needs a "move"`,
		`"flee": 5, "moveTiles": 1`:            `has "flee", so it needs a "move"`,
		`"flee": -1, "move": 1`:                "flee -1",
		flee + `"attack": {}`:                  `has "flee", so it takes no "attack"`,
		flee + `"prefer": ["closest"]`:         `has "flee", so it takes no`,
		flee + `"keep": 2`:                     `has "flee", so it takes no`,
		flee + `"flank": true`:                 `has "flee", so it takes no`,
		flee + `"shape": ["cone 2"]`:           `has "flee", so it takes no`,
		goal + `"attack": {}`:                  `heads for a goal, so it takes no "attack"`,
		goal + `"flee": 3`:                     "heads for a goal, so it takes no",
		`"targets": "goal"`:                    `heads for a goal, so it needs a "move"`,
		`"targets": "goal", "moveTiles": 1`:    `heads for a goal, so it needs a "move"`,
		`"then": [{` + breath + `["cone 0"]}]`: `part 1 of`,
	} {
		Refused(t, Err(monster.ParseBestiary(ogre(tactic))), monster.ErrInvalidKind, `tactic 2 of kind "ogre"`, detail)
	}
	for _, length := range []string{"1001", "99999999999999999999"} {
		Refused(t, Err(monster.ParseBestiary(ogre(breath+`["cone `+length+`"]`))), monster.ErrTooLarge, "a shape of length", "to 1000")
	}
}

func TestTheLimitsOfASize(t *testing.T) {
	sized := func(size int) error {
		return Err(monster.ParseBestiary(fmt.Appendf(nil, `[{"id": "ogre", "ac": 9, "hp": 9, "size": %d}]`, size)))
	}
	OK(t, sized(8))
	Refused(t, sized(9), monster.ErrInvalidKind, `"ogre"`, "size 9", "to 8")
	Refused(t, sized(9), monster.ErrTooLarge)
	Refused(t, sized(-1), monster.ErrInvalidKind, `"ogre"`, "size -1")
}

func TestANamedShapeIgnoresCaseAndSpareSpaces(t *testing.T) {
	for want, spellings := range map[string][]string{
		"[(1,1) (2,1) (3,1)]":                         {"line 3", "LINE 3", " Line   3 ", "line\t3"},
		"[(2,0) (3,0) (1,1) (2,1) (3,1) (2,2) (3,2)]": {"cone 3", "Cone 3", "  CONE  3", "cone 3\r", "cone\u00a03", "cone3"},
		"[(2,0) (3,0) (2,1) (3,1) (2,2) (3,2)]":       {"burst 1", "bUrSt 1", "burst  1  "},
	} {
		for _, name := range spellings {
			w := world("..../X..Q/....", monster.Tactic{Within: monster.Squares(3), Shape: []string{name}, Attack: strike(0)})
			Equal(t, name+fmt.Sprint(Must(monster.PlanMonsterTurn(Reload(w), "X")).Squares), name+want)
		}
	}
}
