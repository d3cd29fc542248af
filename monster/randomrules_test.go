package monster_test

import (
	"fmt"
	"maps"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// The dealer's plain worlds use only what version 2 can save, for which the library has paths
// of its own. The rich ones here use every rule.

var (
	richEffects = map[string]monster.Effect{
		"slowed": {Move: -2}, "rooted": {Move: -999}, "quick": {Move: 1}, "stunned": {Stunned: true},
		"hidden": {Hidden: true}, "cover": {AC: 2, Soak: 1}, "prone": {Exposed: 1}, "mighty": {Bonus: 2, Damage: 1},
	}
	richConditions = []string{"angry", "slowed", "rooted", "quick", "stunned", "hidden", "cover", "prone", "mighty"}
)

// scene returns a world that is usually rich. Its distances are multiplied by up to scale.
func (d dealer) scene(dungeon *monster.Dungeon, scale, figures int) *monster.World {
	if d.oneIn(3) {
		return d.world(dungeon, d.bestiary(scale), figures)
	}
	w := d.world(d.withConditions(dungeon), d.richBestiary(scale), figures)
	if !d.oneIn(5) {
		w.Effects = richEffects
	}
	for _, h := range w.Heroes {
		h.Absent, h.Conditions = d.oneIn(10), sometimes(d, 2, []string{"hidden"}, []string{oneOf(d, richConditions...)})
	}
	for _, m := range w.Monsters {
		m.Goal = d.goal(w)
		m.Conditions = append(m.Conditions, sometimes(d, 3, []string{oneOf(d, richConditions[1:]...)})...)
	}
	return w
}

func (d dealer) smallScene() *monster.World { return d.scene(d.dungeon(14), 1, 2+d.IntN(14)) }

// goal is usually floor, but may be a wall or nil.
func (d dealer) goal(w *monster.World) *position {
	p := plus(oneOf(d, w.Dungeon.Floor()...), sometimes(d, 10, at(1, 1)))
	return oneOf(d, &p, &p, &p, &p, nil)
}

// withConditions returns a dungeon in which some terrains give a condition.
func (d dealer) withConditions(plain *monster.Dungeon) *monster.Dungeon {
	cfg, drawn := plain.Config(), map[string][]position{}
	cfg.Terrain = maps.Clone(cfg.Terrain)
	for _, symbol := range symbols {
		if t := cfg.Terrain[symbol]; !t.Wall {
			t.Condition = sometimes(d, 2, "angry", "hidden", oneOf(d, richConditions...))
			cfg.Terrain[symbol] = t
		}
	}
	for _, p := range plain.Floor() {
		symbol, _ := plain.TerrainAt(p)
		drawn[symbol] = append(drawn[symbol], p)
	}
	rich := Must(monster.NewDungeon(plain.Floor(), cfg))
	for _, symbol := range symbols {
		rich = Must(rich.WithTerrain(symbol, drawn[symbol]...))
	}
	return Must(rich.WithThinWalls(keep(plain.ThinWalls(), func(e monster.Edge) bool { return rich.IsFloor(e[0]) && rich.IsFloor(e[1]) })...))
}

func (d dealer) size() int { return sometimes(d, 2, 1, 2, 2, 2, 2, 3, 3, 4, 1+d.IntN(monster.MaxSize)) }

func (d dealer) richBestiary(scale int) *monster.Bestiary {
	kinds := d.bestiary(scale).Kinds()
	for i := range kinds[1:] {
		k := &kinds[i+1]
		k.Size = d.size()
		for n := range k.Tactics {
			k.Tactics[n] = d.richTactic(scale)
			for range sometimes(d, 2, 1, 1, 2, 3) {
				k.Tactics[n].Then = append(k.Tactics[n].Then, d.part(k.Tactics[n], scale))
			}
		}
	}
	return Must(monster.NewBestiary(kinds...))
}

func (d dealer) richAttack() *monster.Attack {
	return &monster.Attack{
		Bonus: 8, Damage: d.IntN(3), Dice: sometimes(d, 4, formula("d4-2")),
		Condition: sometimes(d, 3, richConditions...), Push: sometimes(d, 3, 1, 2, 5, -1, -4),
	}
}

// richTactic returns a valid tactic with no parts.
func (d dealer) richTactic(scale int) monster.Tactic {
	t, move := d.tactic(scale), oneOf(d, 1, 2, 1+d.IntN(6*scale))
	if d.oneIn(6) {
		t.Targets = monster.TargetParty
	}
	if t.Attack != nil && d.oneIn(2) {
		t.Attack = d.richAttack()
	}
	switch n := d.IntN(12); {
	case n == 0:
		t = monster.Tactic{Targets: monster.TargetGoal, Move: move, Flank: t.Flank, Patient: t.Patient, Sight: t.Sight, Reach: t.Reach, Event: t.Event}
	case n == 1:
		t = monster.Tactic{Targets: t.Targets, Within: t.Within, Sight: t.Sight, Move: move, Flee: oneOf(d, 1+d.IntN(8*scale), 999), Event: t.Event}
	case t.Area:
	case n == 2:
		t.Shape = d.shape()
	case n < 7:
		form := oneOf(d, "line", "cone", "burst")
		t.Shape = []string{fmt.Sprint(form, " ", 1+d.IntN(oneOf(d, 2, 6)))}
		if form != "burst" && t.ExtraTargets == 0 && d.oneIn(2) {
			t.Within = monster.Range{}
		}
	}
	t.FriendlyFire = (t.Area || t.Shape != nil) && d.oneIn(2)
	t.Unless, t.Gain = sometimes(d, 8, "angry", "slowed"), sometimes(d, 6, richConditions...)
	return t
}

// part returns a valid part for a tactic.
func (d dealer) part(whole monster.Tactic, scale int) monster.Tactic {
	switch n := d.IntN(8); {
	case n < 2:
		return monster.Tactic{IfHit: true, Attack: d.richAttack(), Unless: sometimes(d, 8, "angry"), Gain: sometimes(d, 8, "mighty")}
	case n < 4 && reachOf(whole).Unit != "":
		return monster.Tactic{Attack: d.richAttack(), Reach: sometimes(d, 2, 1, 1, 3), ExtraTargets: sometimes(d, 4, 1), Sight: d.oneIn(8)}
	case n == 4 && d.oneIn(3):
		return monster.Tactic{Gain: oneOf(d, richConditions...)}
	}
	return d.richTactic(scale)
}

// richEdit changes a world, perhaps in a way that only a rich one can be, and leaves it valid.
func (d dealer) richEdit(w *monster.World) {
	edit := func(d dealer, w *monster.World) {
		switch hero, n := oneOf(d, w.Heroes...), d.IntN(12); {
		case w.Effects == nil || len(w.Monsters) == 0 || n > 4:
			d.edit(w)
		case n == 0:
			hero.Absent = !hero.Absent
		case n == 1:
			hero.Conditions = sometimes(d, 2, []string{"hidden"})
		case n == 2:
			oneOf(d, w.Monsters...).Conditions = []string{oneOf(d, richConditions...)}
		case n == 3:
			oneOf(d, w.Monsters...).Goal = d.goal(w)
		default:
			kinds := w.Bestiary.Kinds()
			kinds[1+d.IntN(len(kinds)-1)].Size = d.size()
			w.Bestiary = Must(monster.NewBestiary(kinds...))
		}
	}
	trial, again := w.Clone(), dealer{d.Clone()}
	if edit(d, trial); trial.Validate() == nil {
		edit(again, w)
	}
}

// crush returns a crowded world in which each monster follows a tactic with a shape. Many of
// the heroes are hidden, and many ranges go by tiles.
func (d dealer) crush() *monster.World {
	kinds := d.richBestiary(1).Kinds()
	for i := range kinds {
		t := d.richTactic(1)
		for t.Shape == nil || t.Attack == nil {
			t = d.richTactic(1)
		}
		t.If, t.HPAtMost, t.ExtraTargets, t.Sight = "", 0, sometimes(d, 2, 1, 2), d.oneIn(2)
		if t.Within = (monster.Range{}); t.Move == 0 || d.oneIn(4) {
			t.Flank, t.Patient = false, false
			t.Move, t.MoveTiles, t.Within = 0, 0, oneOf(d, monster.Squares(1+d.IntN(4)), monster.Tiles(d.IntN(3)))
		}
		kinds[i].Tactics = []monster.Tactic{t}
	}
	w := d.world(d.cave(5+d.IntN(4)), Must(monster.NewBestiary(kinds...)), 8+d.IntN(6))
	w.Effects = richEffects
	for _, h := range w.Heroes {
		h.HP, h.Conditions = h.MaxHP, sometimes(d, 3, []string{"hidden"})
	}
	return w
}

// rout returns a world of cowards that get in each other's way, on slow ground, with few heroes.
func (d dealer) rout() *monster.World {
	kinds := make([]monster.Kind, 3)
	for i := range kinds {
		flee := monster.Tactic{Move: 1 + d.IntN(5), Flee: 1 + d.IntN(6)}
		kinds[i] = monster.Kind{ID: fmt.Sprint("kind-", i), HP: 6, Size: i, Movement: d.movement(), Tactics: []monster.Tactic{flee}}
	}
	dungeon := oneOf(d, d.cave, d.maze)(10 + d.IntN(8))
	dungeon = Must(dungeon.WithTerrain(oneOf(d, "~", "m", "%"), keep(dungeon.Floor(), func(position) bool { return d.oneIn(3) })...))
	w := d.world(dungeon, Must(monster.NewBestiary(kinds...)), 50)
	w.Heroes = w.Heroes[:min(len(w.Heroes), 2+d.IntN(4))]
	return w
}
