package main

import (
	"strings"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

func inTheLair(t *testing.T, picture string, edit func(*monster.World)) string {
	return redrawn(t, "lair", picture, edit)
}

// redrawn returns a built-in level's cards on another map, with each figure awake on the first letter
// of its name. A guard's goal is G.
func redrawn(t *testing.T, name, picture string, edit func(*monster.World)) string {
	lair := Must(monster.ParseWorld([]byte(File("levels/" + name + ".json"))))
	dungeon, marks, err := monster.ParseDungeon(picture, lair.Dungeon.Config())
	w := &monster.World{Dungeon: Must(dungeon, err), Bestiary: lair.Bestiary, Effects: lair.Effects}
	for _, h := range lair.Heroes {
		for _, h.Position = range marks[h.Name[:1]] {
			w.Heroes = append(w.Heroes, h)
		}
	}
	for _, k := range lair.Bestiary.Kinds() {
		kind := k.ID
		for _, p := range marks[kind[:1]] {
			m := Must(w.Bestiary.NewMonster(kind, p.String(), p))
			if w.Monsters = append(w.Monsters, m); marks["G"] != nil {
				m.Goal = &marks["G"][0]
			}
		}
	}
	if edit != nil {
		edit(w)
	}
	return consoletest.Write(t, JSON(w))
}

func TestTheLair(t *testing.T) {
	hurt := func(w *monster.World) { w.Monsters[0].HP = 2 }
	clear := func(w *monster.World) { delete(w.Effects, "fog") }
	asleep := func(w *monster.World) { w.Monsters[0].Inactive = true }
	sturdy := func(w *monster.World) { w.Heroes[0].HP, w.Heroes[0].MaxHP = 99, 99 }
	sniper := func(w *monster.World) {
		dart := monster.Tactic{Within: monster.Squares(9), Attack: &monster.Attack{Name: "Dart", NoRoll: true}}
		w.Bestiary = Must(monster.NewBestiary(monster.Kind{ID: "kobold", Name: "Kobold", HP: 3, Tactics: []monster.Tactic{dart}}))
	}
	weak := func(w *monster.World) { w.Heroes[0].Saves = map[string]int{"str": -20} }
	for _, c := range []struct {
		name, picture, input, shows, lacks string
		edit                               func(*monster.World)
	}{
		{"a guard patrols", "Q.........G...g", "e e e e", "HP patrols|Guard moves to (11,0)|Guard moves to (10,0)|Guard moves to (13,0)|Guard moves to (14,0)", "", clear},
		{"a wolf knocks a hero prone", "Qw\n.#\n.#\n.#\n.#", "e 0,4 e", "Quinn is prone|Q prone (|within 3 moves|no longer prone", "", weak},
		{"a hero reacts", "Qw", "e", "In answer to a hit: Quinn aids itself and is shielded", "", nil},
		{"rubble is cover", "Q=k", "1,0 e", "rubble (+3 AC)|vs AC 19", "", nil},
		{"a coward flees", "..Q.c.......", "e", "HP flees|Coward flees to (7,0)", "", hurt},
		{"the dragon breathes", "Qk.d.\n##...\nV....", "e e", "Breath → V Q|Dragon attacks Vistra|d spent", "", nil},
		{"and bites and claws until its breath is back", "Q.d.\n....", strings.Repeat("e ", 9), "Bite+ → Q|Dragon ends the turn and is no longer spent", "", sturdy},
		{"a shove into the fire", "Qk.^.", "p", "p) Shove (1,0) k -2.2 HP 75% to fall|Kobold is forced to (3,0) and takes 4 damage, and falls|You win", "", nil},
		{"a flask is aimed", "T..kk\nQ....", "e p9,9 p4,1", "p) Flask (3,0) k1 |no power to aim at (9,9)|Tarak attacks Kobold 1|Tarak attacks Kobold 2", "", nil},
		{"and burns friends", "T..Qk", "e p3,0", "Tarak attacks Quinn", "Quinn HP: 14/14  Tarak HP: 12/12\n\n", nil},
		{"and is spent", "T....d.\n.......", "p5,0 p5,0", "T d spent|no power to aim at (5,0)", "", asleep},

		{"the fog hides a monster and the map", "Q.......^..w", "e e", "Foes: 0 in sight|0  Q' .' .' .' .' .' .\n|' none seen", "Wolf|safe|^*", nil},
		{"and one that moves in it", "Q.........G...g", "e e e", "Turn 4", "Guard|villain phase", nil},
		{"and where one goes", "Q.....g....G", "e", "HP patrols|Guard goes out of sight", "(9,0)", nil},
		{"and one that could strike", "Q#k\n...", "", "End the turn '", "Kobold|Q!|.!", nil},
		{"and its ties", "Q#####k#####T\n" + strings.Repeat(".#####.#####.\n", 2) + ".............", "e e", "Turn 2", "Choice|Kobold",
			func(w *monster.World) { w.Heroes[1].Initiative = w.Heroes[0].Initiative }},
		{"and one that shoots from afar", "Q.......k", "e", "Something attacks Quinn", "Kobold|3 HP", sniper},
		{"and one that a flask kills", "T....\n####k", "p3,0", "You win", "Kobold", func(w *monster.World) { w.Monsters[0].HP = 1 }},
		{"and how many there are", "k........Q..k", "", "k  Kobold", "k2|Kobold 2", nil},
		{"a move that shows more of the map is not undone", "Q.......w", "1,0 u", `"u" is not in the menu`, "", nil},
		{"one that does not is", "..Q..k", "1,0 u", "u) Undo", "Try again", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			checkText(t, app.Play(t, c.input, "-seed", "1", "-level", inTheLair(t, c.picture, c.edit)), c.shows, c.lacks)
		})
	}
}

// Each pair of maps differs only round a corner, in what the heroes have not seen.
func TestWhatIsInTheFogChangesNoScreen(t *testing.T) {
	play := func(picture, mapped string) string {
		d := Must((&delve{Turns: 9, Level: &level{}}).readLevel(inTheLair(t, picture, nil)))
		d.Level.Mapped = Load[monster.Dungeon](`{"rows": ` + mapped + `}`)
		save := `{"program": "dungeon", "version": 4, "dice": ` + JSON(rng.New(1)) + `, "state": ` + JSON(d) + `}`
		return app.Play(t, "", "-load", consoletest.Write(t, save))
	}
	const all, ends = `["....", "....", "...."]`, `["....", "####", "...."]`
	Equal(t, play("Q...\n###k\n....", all), play("Q...\n###.\nk...", all))
	Equal(t, play("Q...\n###^\nk...", ends), play("Q...\n###.\nk...", ends))
	Mentions(t, play("Q...\n###^\nk...", all), ".* .*")
}

func TestNoKeyFindsAFoeInTheFog(t *testing.T) {
	play := func(picture, input string) string {
		return app.Play(t, input, "-seed", "1", "-level", inTheLair(t, picture, nil))
	}
	for _, key := range []string{"a", "m"} {
		Equal(t, play("k.............Q..............", key), play("..............Q.............k", key))
	}
	Mentions(t, play("Q.............k", "m"), "m) (5,0) to explore", "Quinn moves to (5,0)")
}

func TestFogAtTheLastCoordinate(t *testing.T) {
	path := inTheLair(t, "k.Q", func(w *monster.World) {
		w.Dungeon = Load[monster.Dungeon](`{"origin": {"x": 999998, "y": 0}, "rows": ["..."]}`)
		w.Monsters[0].Position.X, w.Heroes[0].Position.X = 999998, monster.MaxCoordinate
	})
	Mentions(t, app.Play(t, "", "-level", path), "0  k  >! Q!")
}
