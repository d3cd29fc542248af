package villain_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

func TestSummons(t *testing.T) {
	acts := follows(`"event": "acts"`)
	summoner := func(keys string) string { return follows(`"summon": "b"`+keys, `"event": "idles"`) }
	tellStories(t, map[string]story{
		"it acts from the next phase": {rows: "a.#A", cards: cardsOf{"a": summoner(""), "b": acts}, script: "phase; phase", want: "b-1 on (1,0) | a idles; b-1 acts"},
		"of the same round":           {rows: "a.#AB", cards: cardsOf{"a": summoner(""), "b": acts}, script: "phase; phase", want: "b-1 on (1,0) | b-1 acts"},
		"with its summoner's controller": {rows: "a.#AB", cards: cardsOf{"a": summoner(""), "b": acts}, script: "control a A; phase; phase; phase",
			want: "b-1 on (1,0) | - | a idles; b-1 acts"},
		"or a hero as its own": {rows: "AB.", cards: cardsOf{"B": summoner(""), "b": both(acts, `"faction": "heroes"`)}, script: "use B 1,0; phase; phase", want: "b-1 on (2,0) | b-1 acts"},
		"the kind's count":     {rows: "a....#A", cards: cardsOf{"a": summoner(""), "b": `"count": 3`}, want: "b-1 on (1,0); b-2 on (2,0); b-3 on (3,0)"},
		"as many as atMost allows": {rows: "a....b#A", cards: cardsOf{"a": summoner(`, "atMost": 3`), "b": `"count": 3`}, script: "phase; phase; damage b 10; phase",
			want: "b-1 on (1,0); b-2 on (2,0) | a idles | b-3 on (3,0)"},
		"the others are nearest the first": {rows: ".ca..#A", cards: cardsOf{"a": summoner(""), "b": `"count": 2`}, want: "b-1 on (3,0); b-2 on (4,0)"},
		"no room":                          {rows: "a#A", cards: cardsOf{"a": summoner(""), "b": acts}, want: "a idles"},
		"no room for its size":             {rows: "a..#A", cards: cardsOf{"a": summoner(""), "b": `"size": 2`}, want: "a idles"},
		"a gain comes with it":             {rows: "a..#A", cards: cardsOf{"a": summoner(`, "unless": "spent", "gain": "spent"`), "b": `"ac": 1`}, script: "phase; phase", want: "b-1 on (1,0) | a idles"},
		"before reactions and parts": {rows: ".aA", cards: cardsOf{"b": acts, "A": reacts(`"on": "hit", "event": "shouts"`),
			"a": follows(adjacent + hitsFor(1) + `, "summon": "b", "then": [{"event": "laughs"}]`)}, want: "a hits A 1; b-1 on (0,0); hit: A shouts; a laughs"},
		"where its move ends":        {rows: "a..A", cards: cardsOf{"a": follows(`"move": 3, "summon": "b", ` + hitsFor(1)), "b": acts}, want: "a to (2,0); a hits A 1; b-1 on (1,0)"},
		"it blocks the next monster": {rows: "ca.A", cards: cardsOf{"a": summoner(""), "b": acts, "c": follows(`"move": 3, ` + hitsFor(1))}, want: "b-1 on (2,0)"},
	})
}

func TestASummonsAsksItsControllerAboutATie(t *testing.T) {
	p := story{rows: ".a.#AB", cards: cardsOf{"a": follows(`"summon": "b"`), "b": `"ac": 1`}, script: "control a B; start"}.begin(t, "")
	OK(t, p.SetOrder([]string{"a"}))
	g := Reload(p.do("next").Game)
	d := pending(g)
	Equal(t, fmt.Sprintln(d.Type, d.ControllerID, d.MonsterID, d.Options), "choose-spawn-position B b-1 [(0,0) (2,0)]\n")
	place(t, g, 2, 0)
	Equal(t, run(t, g), "b-1 on (2,0); end")
	Equal(t, g.World().Monster("b-1").ControllerID, "B")
}

func TestASummonerOfItsOwnKindStopsAtTheLimitOfFigures(t *testing.T) {
	const width = 400
	w := story{rows: "aA", cards: cardsOf{"a": both(`"count": 3`, follows(`"summon": "a"`, `"event": "idles"`))}}.world()
	w.Dungeon, _, _ = monster.ParseDungeon(strings.Repeat(strings.Repeat(".", width)+"\n", monster.MaxFigures/width+2), monster.DungeonConfig{})
	for i := len(w.Monsters); i < monster.MaxFigures-2; i++ {
		w.Monsters = append(w.Monsters, &monster.Monster{ID: fmt.Sprint("sleeper ", i), Kind: "a", HP: 1, Position: at(i%width, 2+i/width), Inactive: true})
	}
	g := Must(villain.NewGame(w, villain.Config{}))
	playsAPhase(g, nil)
	Equal(t, len(g.World().Monsters), monster.MaxFigures-1)
	Equal(t, brief(playsAPhase(g, nil)), "a; idles; a-1; idles; end")
}
