package villain_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// pausedStory returns the game at one of the pauses that version 4 adds.
func pausedStory(t *testing.T, name string) *teller {
	passing := story{rows: "a.....B/##A####", script: "hp B 5; start; next", effects: reactionEffects, cards: cardsOf{
		"a": follows(`"move": 5, "prefer": ["weakest"], "attack": {"bonus": 5, "dice": "d4"}, "then": [{"event": "howls"}]`),
		"A": reacts(`"on": "move", "event": "a warning"`, `"on": "leave", "unless": "reacted", "gain": "reacted", "attack": {"bonus": 5, "dice": "d4"}`),
	}}
	resolves := func(p *teller, holds int) *teller {
		for range holds {
			p.note(Must(p.Resolve(held(p.Game))))
			p.do("next")
		}
		return p
	}
	var p *teller
	switch name {
	case "cut-move":
		p = resolves(passing.begin(t, villain.HoldAll), 2)
	case "held-reaction":
		passing.rolls = []int{12, 3}
		p = resolves(passing.begin(t, villain.HoldAll), 3)
	case "line-of-falls":
		p = story{rows: "AabaB", script: "give b mighty; damage a 1; next", effects: reactionEffects, cards: cardsOf{"a": explodes, "c": `"count": 2`,
			"b": both(`"hp": 1`, reacts(`"on": "fall", "summon": "c"`, `"on": "fall", "area": true, "friendlyFire": true, `+adjacent+hitsFor(1)))}}.begin(t, villain.HoldAll)
		resolves(p, 2)
	case "fall-waiting":
		p = story{rows: "AaB", script: "damage a 1; damage B 10", cards: cardsOf{"a": explodes, "B": reacts(`"on": "fall", "event": "last words"`)}}.begin(t, "")
	case "summons-tie":
		p = story{rows: "..a..A", script: "start; next", cards: cardsOf{"a": follows(`"summon": "b", "atMost": 3`), "b": both(`"count": 2`, goesForTheWeakest)}}.begin(t, "")
	case "laid-terrain":
		p = story{rows: "a~Ab", script: "phase", cards: cardsOf{"a": laysOnce("%"), "b": laysOnce("*")}}.begin(t, "")
	case "deed-move":
		p = story{rows: "aA.^.", script: "move A 1,0", cards: cardsOf{"a": onLeave(`"damage": 1`)}}.begin(t, "")
		OK(t, p.Move("A", at(4, 0), storySpeed))
	case "deed-use":
		p = story{rows: "A..aa", script: "move A 1,0", cards: cardsOf{"A": follows(`"name": "Bolt", "shape": ["line 3"], "gain": "spent", ` + hitsWith(`"dice": "d6", "rollOnce": true`))}}.begin(t, "")
		power, aim := p.aim("A", "4,0")
		OK(t, p.Use("A", power, aim))
	case "round":
		p = story{rows: "AaBbC", script: "round A a B C a; phase; round C b", cards: cardsOf{"a": goesForTheWeakest, "b": goesForTheWeakest}}.begin(t, "")
	case "turn-starting":
		p = story{rows: "AaB", script: "start; next", cards: cardsOf{"B": both(traitsOf(`"hurt": 10, "atStart": true`), reacts(`"on": "fall", "event": "last words"`))}}.begin(t, villain.HoldEvents)
	}
	return p
}

var pausedStories = []string{"cut-move", "held-reaction", "line-of-falls", "fall-waiting", "summons-tie", "laid-terrain", "deed-move", "deed-use", "round", "turn-starting"}

// A host may edit the world at any pause.
func TestNoEditAtAPauseLocksTheGame(t *testing.T) {
	for edit, change := range map[string]func(*teller){
		"no monsters":    func(p *teller) { p.World().Monsters = nil },
		"no first hero":  func(p *teller) { p.World().Heroes[0].ID = "Z" },
		"an absent hero": func(p *teller) { p.do("leave A") },
		"a downed hero":  func(p *teller) { p.do("damage A 10") },
		"no reactions":   func(p *teller) { p.World().Hero("A").Reactions = nil },
		"another reaction": func(p *teller) {
			p.World().Hero("A").Reactions = slices.Repeat([]monster.Tactic{{On: monster.OnFall, Event: "cries"}}, 2)
		},
		"a question undone": func(p *teller) { _ = p.CancelMonsterDecision() },
		"another round":     func(p *teller) { p.do("round A") },
		"blank cards": func(p *teller) {
			kinds := p.World().Bestiary.Kinds()
			for i := range kinds {
				kinds[i].Tactics, kinds[i].Reactions = nil, nil
			}
			p.World().Bestiary = Must(monster.NewBestiary(kinds...))
		},
		"other kinds": func(p *teller) { p.World().Monsters, p.World().Bestiary = nil, nil },
		"a bare map": func(p *teller) {
			p.World().Dungeon = Must(monster.NewDungeon(p.World().Dungeon.Floor(), monster.DungeonConfig{Terrain: map[string]monster.Terrain{"%": {}, "*": {}}}))
		},
	} {
		for _, name := range pausedStories {
			t.Run(edit+" at "+name, func(t *testing.T) {
				p := pausedStory(t, name)
				change(p)
				loaded := Reload(p.Game)
				Equal(t, playsOnAtAll(p.Game), playsOnAtAll(loaded))
			})
		}
	}
}

// playsOnAtAll previews a game, plays it and saves it, and panics on an error.
func playsOnAtAll(g *villain.Game) string {
	if _, err := g.Odds(); !errors.Is(err, monster.ErrStaleAction) {
		Must(g, err)
	}
	Reload(g.AsSeen(2))
	dice := rng.New(1)
	return brief(Must(g.Run(dice))) + playOn(g, dice, 3) + JSON(Reload(g))
}

func TestBadSavesOfVersion4AreRefused(t *testing.T) {
	for _, c := range []struct{ pause, old, bad, want string }{
		{"cut-move", `"do":"walk"`, `"do":"act"`, "wrong keys"},
		{"cut-move", `"spent":1`, `"spent":-1`, "out of range"},
		{"held-reaction", `"on":"leave"`, `"on":"sneeze"`, "sneeze"},
		{"held-reaction", `"on":"leave"`, `"on":"fall"`, "wrong keys"},
		{"line-of-falls", `"conditions":["mighty"]`, `"conditions":[""]`, "empty condition"},
		{"fall-waiting", `"falls":[`, `"falls":[{"do":"act","id":"A"},`, "among the falls"},
		{"summons-tie", `"figuresLeft":2`, `"figuresLeft":0`, "0 figures"},
		{"deed-move", `"deed":{"id":"A"},`, ``, "without the deed"},
		{"deed-use", `"shape":["line 3"]`, `"shape":["line 3"],"move":-1`, "move -1"},
		{"deed-use", `"moves":1`, `"moves":-1`, "out of range"},
		{"round", `"roundAt":2`, `"roundAt":9`, "the round is at 9"},
		{"round", `"roundNext":5`, `"roundNext":6`, "5 places"},
		{"round", `"phase":"hero"`, `"phase":"hero","phaseClosing":true`, "closing"},
	} {
		g := pausedStory(t, c.pause).Game
		good := JSON(g)
		Refused(t, g.UnmarshalJSON([]byte(Replace(good, c.old, c.bad))), villain.ErrInvalidSave, c.want)
		Equal(t, JSON(g), good)
	}
}

// spoil yields decoded JSON with each of its values in turn changed, dropped or repeated.
func spoil(path string, value any, yield func(path string, spoiled any)) {
	var others []any
	switch v := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			if key == "world" { // which package monster checks
				continue
			}
			edited := maps.Clone(v)
			delete(edited, key)
			yield(path+" without "+key, edited)
			spoil(path+"."+key, v[key], func(path string, spoiled any) {
				edited[key] = spoiled
				yield(path, edited)
			})
		}
	case []any:
		for i := range v {
			yield(fmt.Sprint(path, " without ", i), slices.Delete(slices.Clone(v), i, i+1))
			yield(fmt.Sprint(path, " with another ", i), append(slices.Clone(v), v[i]))
			edited := slices.Clone(v)
			spoil(fmt.Sprint(path, ".", i), v[i], func(path string, spoiled any) {
				edited[i] = spoiled
				yield(path, edited)
			})
		}
	case string:
		others = []any{"", "nobody", "A", "a", "#"}
	case float64:
		others = []any{-1, v + 1, 63, 1<<31 - 1}
	case bool:
		others = []any{!v}
	}
	for _, other := range others {
		yield(fmt.Sprintf("%s as %#v", path, other), other)
	}
}

func TestASpoiledSaveIsRefusedOrPlaysOn(t *testing.T) {
	for _, name := range pausedStories {
		spoil(name, *Load[any](JSON(pausedStory(t, name).Game)), func(path string, spoiled any) {
			defer func() {
				if cause := recover(); cause != nil {
					t.Errorf("%s: %v", path, cause)
				}
			}()
			g := new(villain.Game)
			if err := json.Unmarshal([]byte(JSON(spoiled)), g); err != nil {
				Refused(t, err, villain.ErrInvalidSave)
				return
			}
			playsOnAtAll(g)
		})
	}
}
