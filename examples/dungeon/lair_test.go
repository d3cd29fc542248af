package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/examples/internal/consoletest"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// inTheLair returns a level with the lair's cards on another map. Q and T are Quinn and Tarak,
// and g, w, c, k and d are monsters, all awake. A guard's goal is G.
func inTheLair(t *testing.T, picture string, edit func(*monster.World)) string {
	lair := Must(monster.ParseWorld([]byte(File("levels/lair.json"))))
	dungeon, marks, err := monster.ParseDungeon(picture, lair.Dungeon.Config())
	w := &monster.World{Dungeon: Must(dungeon, err), Bestiary: lair.Bestiary, Effects: lair.Effects}
	for _, h := range lair.Heroes {
		for _, h.Position = range marks[h.Name[:1]] {
			w.Heroes = append(w.Heroes, h)
		}
	}
	for _, kind := range []string{"guard", "wolf", "coward", "kobold", "dragon"} {
		for _, p := range marks[kind[:1]] {
			m := Must(w.Bestiary.NewMonster(kind, p.String(), p))
			if w.Monsters = append(w.Monsters, m); kind == "guard" {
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
		{"a wolf knocks a hero prone", "Qw\n.#\n.#\n.#\n.#", "e n n 0,4 e", "Wolf's Trip hits Quinn, prone (str|Q prone: easy to hit, -2 moves|within 3 moves|no longer prone", "", weak},
		{"a shield stops the trip with the bite", "Qw", "e 1", "Quinn uses the shield|Turn 2", "Trip", weak},
		{"rubble is cover", "Q=k", "1,0 e n", "rubble (cover: +3 AC)|vs AC 19", "", nil},
		{"a coward flees", "..Q.c.......", "e", "HP flees|Coward flees to (7,0)", "", hurt},
		{"and fights in a corner", "Qc", "e n", "Coward's Knife", "", hurt},
		{"the dragon burns its kobold", "Qk.d.\n##...", "e n", "Q! k  .  d  d|Breath → Q k|Breath hits Kobold|d spent: no Breath till 1d6 is 5+", "", nil},
		{"and bites and claws until its breath is back", "Q.d.\n....", strings.Repeat("e n n n ", 9), "Bite+ → Q|Dragon's Bite|Dragon's Claw|Dragon ends the turn and is no longer spent", "", sturdy},
		{"a move into the fog is not preferred", "Q..d.\n##...", "", "m) (2,0) to attack d", "", nil},
		{"a shove into the fire", "Qk.^.", "p", "p) Shove k to (3,0): 75% hit, 75% kill|Kobold is forced to (3,0) and takes 4 damage, and falls|You win", "", nil},
		{"a shove from the wrong side", ".kQ^.", "p", "p) Shove k to (0,0): 75% hit, 0% kill|k prone", "falls", nil},
		{"a flask is aimed", "T..kk\nQ....", "e p9,9 p4,1", "p) Flask (3,0) hit/kill: k1 65%/49%, k2 65%/49%|no power to aim at (9,9)|Flask misses Kobold 1 but deals 2|Flask hits Kobold 2", "", nil},
		{"and burns friends", "T..Qk", "e p3,0", "Q 60%/0%, k 65%/49%|Quinn HP: 12/14", "", nil},
		{"and is spent", "T.......k", "p1,0 p1,0 p1,0 p1,0", "T spent: no Flask|no power to aim at (1,0)", "", asleep},

		{"the fog hides a monster and the map", "Q.......^..w", "e e", "Foes: 0 in sight|0  Q' .' .' .' .' .' .\n|toward the fog|' none seen", "Wolf|safe|^*", nil},
		{"and one that moves in it", "Q.........G...g", "e e e", "Turn 4", "Guard|Villain Phase", nil},
		{"and where one goes", "Q.....g....G", "e", "HP patrols|Guard goes out of sight", "(9,0)", nil},
		{"and one that could strike", "Q#k\n...", "", "End the turn ' 0% down", "Kobold|Q!|.!", nil},
		{"and its ties", "Q#####k#####T\n" + strings.Repeat(".#####.#####.\n", 2) + ".............", "e e", "Turn 2", "Decision|Kobold",
			func(w *monster.World) { w.Heroes[1].Initiative = w.Heroes[0].Initiative }},
		{"and one that shoots from afar", "Q.......k", "e n", "Something's Dart is about to hit Quinn|Something's Dart hits Quinn", "Kobold|3 HP", sniper},
		{"and one that a flask kills", "T....\n####k", "p3,0", "You win", "Kobold", func(w *monster.World) { w.Monsters[0].HP = 1 }},
		{"a move that shows more of the map is not undone", "Q.......w", "1,0 u", `"u" is not in the menu`, "", nil},
		{"one that does not is", "..Q..k", "1,0 u", "starts the turn again", "", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			checkText(t, app.Play(t, c.input, "-seed", "1", "-level", inTheLair(t, c.picture, c.edit)), c.shows, c.lacks)
		})
	}
}

func TestAMonsterInFogThatIsMapped(t *testing.T) {
	play := func(picture, input string) string {
		d := Must((&delve{Turns: 9, Level: &level{}}).readLevel(inTheLair(t, picture, nil)))
		d.Level.Mapped = Load[monster.Dungeon](`{"origin": {"x": -1, "y": -1}, "rows": ["......", "......", "......", "......", "......"]}`)
		save := `{"program": "dungeon", "version": 3, "dice": ` + JSON(rng.New(1)) + `, "state": ` + JSON(d) + `}`
		return app.Play(t, input, "-load", consoletest.Write(t, save))
	}
	const corner, farther = "Q...\n###k\n....", "Q...\n###.\nk..."
	picture := func(text string) string { before, _, _ := strings.Cut(text, "  m) "); return before }
	Equal(t, picture(play(corner, "")), picture(play(farther, "")))
	checkText(t, play(corner, "2,2 u"), `toward a noise|Quinn moves to (2,0)|Mace Kobold|"u" is not in the menu`, "")
}

// The screen in the README is from this game.
func TestTheDragonWakes(t *testing.T) {
	game := app.Play(t, "", "-level", "lair", "-seed", "2", "-auto", "-turns", "5")
	screens := strings.Split(game, "\n\n")
	i := slices.IndexFunc(screens, func(s string) bool { return strings.Contains(s, "Breath →") && strings.Contains(s, "x,y)") })
	consoletest.Transcript(t, "dragon", screens[i]+"\n")
}

func TestTheReadmeShowsTheDragonOfTheLair(t *testing.T) {
	_, block, _ := strings.Cut(File("../../README.md"), "```json bestiary\n")
	block, _, _ = strings.Cut(block, "```")
	dragon, _ := Must(monster.ParseWorld([]byte(File("levels/lair.json")))).Bestiary.Kind("dragon")
	Equal(t, JSON(Must(monster.ParseBestiary([]byte(block))).Kinds()[0]), JSON(dragon))
}

// The save is never regenerated. Tarak has moved, and may take it back.
func TestGoldenSaveOfTheLair(t *testing.T) {
	checkText(t, app.Play(t, "u e", "-load", "testdata/save-v3.json"), "in sight|u) Undo|Tarak starts the turn again|Guard moves", "Dragon")
	app.KeepsSave(t, "testdata/save-v3.json")
}

func TestFogAtTheLastCoordinate(t *testing.T) {
	path := inTheLair(t, "k.Q", func(w *monster.World) {
		w.Dungeon = Load[monster.Dungeon](`{"origin": {"x": 999998, "y": 0}, "rows": ["..."]}`)
		w.Monsters[0].Position.X, w.Heroes[0].Position.X = 999998, monster.MaxCoordinate
	})
	Mentions(t, app.Play(t, "", "-level", path), "0  k  >! Q!")
}
