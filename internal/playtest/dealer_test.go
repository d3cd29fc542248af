package playtest_test

import (
	"fmt"
	"strings"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// A dealer makes small random worlds that between them use every rule. Each bonus is a multiple of
// 10 and each AC or DC ends in 1, which lets an odometer take many faces of a d20 as one.
type dealer struct {
	*rng.Rand
	plain  bool // whether its cards keep to what the shortcuts of the odds know, on a long map
	reacts bool
	rule   houseRule // or nil
}

type houseRule = func(monster.Situation, *monster.Attack)

// houseRules read each sort of thing that a rule can.
var houseRules = []houseRule{
	func(s monster.Situation, a *monster.Attack) { // a bystander, however far off
		for f := range s.Figures() {
			if f.ID != s.Attacker.ID && f.Faction == s.Attacker.Faction && f.Distance(s.Target)%2 == 1 && !f.Has("spent") {
				a.Damage++
			}
		}
	},
	func(s monster.Situation, a *monster.Attack) {
		if s.Target.HPAtMost(s.Target.MaxHP - 2) {
			a.Bonus, a.Damage = a.Bonus+10, a.Damage+1
		} else if s.Attacker.HPAtMost(2) {
			a.Damage--
		}
	},
	func(s monster.Situation, a *monster.Attack) {
		if _, ground := s.Dungeon.TerrainAt(s.Target.Position); ground.Damage == 0 {
			a.Damage += min(len(s.Path), 3)
		}
	},
}

func newDealer(seed uint64) *dealer {
	d := &dealer{Rand: rng.New(seed)}
	if d.plain = d.oneIn(3); !d.plain {
		d.reacts = !d.oneIn(4)
	}
	d.rule = seldom(d, 2, houseRules...)
	return d
}

func drawDealer(t *rapid.T) *dealer { return newDealer(rapid.Uint64().Draw(t, "seed")) }

func (d *dealer) oneIn(n int) bool { return d.IntN(n) == 0 }

func anyOf[V any](d *dealer, all ...V) V { return pickWith(d, all) }

// seldom returns one of some values one time in n, and otherwise the zero value.
func seldom[V any](d *dealer, n int, all ...V) (v V) {
	if d.oneIn(n) {
		v = anyOf(d, all...)
	}
	return v
}

func (d *dealer) terrain() map[string]monster.Terrain {
	trap := monster.Terrain{Damage: 2, Becomes: anyOf(d, ".", "^", ",", "%"), Turns: seldom(d, 3, 1)}
	if d.plain && !d.oneIn(4) {
		trap.Becomes = ""
	}
	return map[string]monster.Terrain{
		"^": {Name: "fire", Damage: 1 + d.IntN(2), Type: d.damageType(), Turns: d.IntN(3)},
		",": {Condition: d.condition(), Turns: d.IntN(3), Opaque: d.oneIn(4)},
		"~": {Cost: 2, Landing: d.oneIn(2)},
		"%": {Obstacle: true, Turns: d.IntN(2)},
		"+": {Wall: true, Becomes: anyOf(d, ".", ".", "!"), Turns: d.IntN(2)},
		"!": trap,
	}
}

func (d *dealer) dungeon() *monster.Dungeon {
	width, height, door := 4+d.IntN(3), 2+d.IntN(3), seldom(d, 4, 2)
	if d.plain {
		width = anyOf(d, 6, 24, 24)
	}
	var rows strings.Builder
	for i := range width * height {
		switch x := i % width; {
		case x == 0:
			rows.WriteString("\n.")
		case x == door:
			rows.WriteString("+")
		default:
			rows.WriteByte(pickWith(d, []byte("..............^^,,~%!!#")))
		}
	}
	dungeon, _, err := monster.ParseDungeon(rows.String(), monster.DungeonConfig{
		Grid: seldom(d, 3, monster.GridOddQ, monster.GridEvenR), TileSize: 2 + d.IntN(2), Terrain: d.terrain(),
	})
	return Must(dungeon, err)
}

var dealtKinds = []string{"imp", "ogre", "wolf"}

func (d *dealer) kind(id string) monster.Kind {
	return monster.Kind{
		ID: id, AC: 11, HP: 2 + d.IntN(4), Count: seldom(d, 4, 2), Size: seldom(d, 7, 2), Movement: seldom(d, 5, monster.Fly, monster.Jump),
		Faction: seldom(d, 4, "heroes", "orcs"), Saves: d.saves(), Traits: seldom(d, 4, d.traits()), Tactics: d.tactics(), Reactions: d.reactions(),
	}
}

func (d *dealer) saves() map[string]int {
	return seldom(d, 3, map[string]int{"dex": anyOf(d, -10, 10)})
}

func (d *dealer) square(w *monster.World) monster.Position { return pickWith(d, w.Dungeon.Floor()) }

func (d *dealer) world() *monster.World {
	w := &monster.World{Dungeon: d.dungeon(), Effects: map[string]monster.Effect{}, HouseRule: d.rule}
	kinds := []monster.Kind{{ID: "hag", HP: 1}} // who never appears, but lets a terrain's condition have any effect
	for _, c := range dealtConditions {
		w.Effects[c] = d.effect()
		kinds[0].Tactics = append(kinds[0].Tactics, monster.Tactic{Gain: c})
	}
	for _, id := range dealtKinds {
		kinds = append(kinds, d.kind(id))
	}
	w.Bestiary = Must(monster.NewBestiary(kinds...))
	for i := range 2 + seldom(d, 3, 1) {
		h := &monster.Hero{
			ID: heroIDs[i], HP: anyOf(d, 0, 1, 2, 3, 4, 4, 6, 6, 6, 6), MaxHP: 6, AC: 11, Position: d.square(w), Absent: d.oneIn(20), Initiative: d.IntN(2),
			Movement: seldom(d, 8, monster.Fly, monster.Jump), Conditions: seldom(d, 3, []string{d.condition()}),
			Saves: d.saves(), Traits: seldom(d, 4, d.traits()), Tactics: d.tactics(), Reactions: d.reactions(),
		}
		if w.FigureAt(h.Position) == "" {
			w.Heroes = append(w.Heroes, h)
		}
	}
	for i := range 4 + d.IntN(2) + len(w.Dungeon.Floor())/24 {
		kind, goal := pickWith(d, dealtKinds), d.square(w)
		m := Must(w.Bestiary.NewMonster(kind, fmt.Sprint(kind, "-", i+1), d.square(w)))
		m.HP, m.Goal, m.Inactive = max(m.HP-seldom(d, 2, 1, 2), 1), &goal, d.oneIn(20)
		m.Conditions, m.ControllerID = seldom(d, 3, []string{d.condition()}), seldom(d, 6, heroIDs[:2]...)
		if w.Monsters = append(w.Monsters, m); w.Validate() != nil { // it has no room
			w.Monsters = w.Monsters[:len(w.Monsters)-1]
		}
	}
	return w
}

func figureIDs(w *monster.World) (ids []string) {
	for _, h := range w.Heroes {
		ids = append(ids, h.ID)
	}
	for _, m := range w.Monsters {
		ids = append(ids, m.ID)
	}
	return ids
}

// round lists some figures, in any order and perhaps twice.
func (d *dealer) round(w *monster.World) (round []string) {
	ids := figureIDs(w)
	for range d.IntN(len(ids) + 2) {
		round = append(round, pickWith(d, ids))
	}
	return round
}

func (d *dealer) newGame(hold villain.Hold) *villain.Game {
	g := Must(villain.NewGame(d.world(), villain.Config{Hold: hold, ActivateSameKind: d.oneIn(4)}))
	if d.oneIn(3) {
		Must(g, g.SetRound(d.round(g.World())))
	}
	return g
}

// power returns a hero, one of its tactics or any other, and an aim for that if it has any.
func (d *dealer) power(g *villain.Game) (id string, t monster.Tactic, aim monster.Aim) {
	h := pickWith(d, g.World().Heroes)
	t = anyOf(d, append([]monster.Tactic{d.card()}, h.Tactics...)...)
	if aims := Must(g.World().Aims(h.ID, t)); len(aims) > 0 {
		aim = pickWith(d, aims)
	}
	return h.ID, t, aim
}

// deed returns a hero's, which the game may refuse.
func (d *dealer) deed(g *villain.Game) func(*villain.Game) error {
	id, t, aim := d.power(g)
	to, speed := d.square(g.World()), 2+d.IntN(4)
	return anyOf(d,
		func(g *villain.Game) error { return g.Move(id, to, speed) },
		func(g *villain.Game) error { return g.Use(id, t, aim) },
		func(g *villain.Game) error { return g.Auto(id) })
}

// meddle does something that a host may do at any time. The game may refuse it.
func (d *dealer) meddle(g *villain.Game) func(*villain.Game) error {
	w := g.World()
	id, damage, kind, at, controller := pickWith(d, figureIDs(w)), 1+d.IntN(6), pickWith(d, dealtKinds), d.square(w), seldom(d, 2, w.Heroes[0].ID)
	round, order := d.round(w), g.Order()
	if len(order) > 0 {
		order = append(order[1:], order[0], pickWith(d, order))
	}
	hurt := func(g *villain.Game) error { return g.Damage(id, damage) }
	return anyOf(d, hurt, hurt,
		func(g *villain.Game) error { return g.Spawn(kind, at, controller) },
		func(g *villain.Game) error { return g.SetRound(round) },
		func(g *villain.Game) error { return g.SetOrder(order) },
		func(g *villain.Game) error { return g.SetActiveHero(id) })
}

// game returns one that holds all actions, at any moment of its first few phases.
func (d *dealer) game() *villain.Game {
	g := d.newGame(villain.HoldAll)
	for range anyOf(d, 0, 0, 1, 1, 2, 3, 5, 8, 12, 30) {
		switch {
		case d.oneIn(5):
			_ = d.meddle(g)(g)
		case g.Phase() != villain.PhaseVillain && d.oneIn(2):
			_ = d.deed(g)(g)
		default:
			Must(advanceVillains(g, d))
		}
	}
	return g
}
