package playtest_test

import (
	"fmt"
	"maps"
	"slices"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

var (
	heroIDs = []string{"quinn", "vistra", "haskan", "tarak"}
	kinds   = append(slices.Delete(monster.DefaultBestiary().Kinds(), 1, 3), monster.Kind{ID: "cannibal", AC: 10, HP: 2, Tactics: []monster.Tactic{
		{Within: monster.Squares(3), Targets: monster.TargetMonsters, Move: 2, Attack: &monster.Attack{Bonus: 9, Damage: 1}},
		{Within: monster.Tiles(1), Attack: &monster.Attack{Damage: 2, MissDamage: 1}},
	}})
	bestiary = Must(monster.NewBestiary(kinds...))
)

// randomWorld has plain floor and simple kinds, all that a version 1 save holds.
func randomWorld(dice rng.Source) *monster.World {
	var floor []monster.Position
	width, walls := 3+dice.IntN(6), dice.IntN(30)
	for i := range width * (1 + dice.IntN(5)) {
		if i < 3 || dice.IntN(100) >= walls {
			floor = slices.Insert(floor, dice.IntN(len(floor)+1), monster.Position{X: i%width - 2, Y: i/width - 1})
		}
	}
	w := &monster.World{Dungeon: Must(monster.NewDungeon(floor, monster.DungeonConfig{TileSize: 2 + dice.IntN(3)})), Bestiary: bestiary}
	heroes := 1 + dice.IntN(3)
	for i, p := range floor[:min(len(floor), heroes+dice.IntN(6))] {
		if i < heroes {
			w.Heroes = append(w.Heroes, Must(monster.NewHero(heroIDs[i], p)))
			continue
		}
		kind := pickWith(dice, kinds).ID
		m := Must(bestiary.NewMonster(kind, fmt.Sprint(kind, "-", i), p))
		m.ControllerID = pickWith(dice, []string{"", "", "quinn", "vistra"})
		w.Monsters = append(w.Monsters, m)
	}
	return w
}

var (
	legend = map[string]monster.Terrain{
		"~": {Cost: 2}, "^": {Damage: 1}, "!": {Damage: 3, Cost: 2}, "%": {Obstacle: true},
		"*": {Opaque: true}, "o": {Landing: true}, "+": {Wall: true},
	}
	symbols = slices.Sorted(maps.Keys(legend))
	grids   = []monster.Grid{monster.GridSquare, monster.GridSquare, monster.GridOddQ, monster.GridEvenQ, monster.GridOddR, monster.GridEvenR}

	sting = &monster.Attack{Name: "Sting", Bonus: 8, Dice: Must(rng.ParseFormula("d4-1")), Condition: "scared"}
	curse = &monster.Attack{Name: "Curse", NoRoll: true, Damage: 1}
	cards = []monster.Tactic{
		{Move: 3, Attack: sting},
		{Move: 4, Flank: true, Attack: sting, Event: "roar"},
		{Move: 2, Keep: 2, Reach: 3, Sight: true, Attack: sting},
		{Move: 2, Reach: 4, ExtraTargets: 1, Attack: curse},
		{Within: monster.Squares(5), ExtraTargets: 2, Attack: sting},
		{Move: 2, Shape: []string{"@xx"}, Attack: sting},
		{Within: monster.Squares(3), Shape: []string{"xx", "x."}, Sight: true, Attack: curse},
		{Within: monster.Tiles(1), Area: true, Sight: true, Attack: sting, Event: "quake"},
		{MoveTiles: 1, Attack: sting},
		{If: "scared", Move: 3, Keep: 9, ExtraTargets: 9},
		{HPAtMost: 1, Event: "hide"},
		{Targets: monster.TargetAllies, Move: 2, Event: "heal"},
	}
	preferences = []monster.Preference{
		monster.PreferClosest, monster.PreferFarthest, monster.PreferEasiest, monster.PreferWeakest, monster.PreferStrongest, monster.PreferInitiative,
	}
	movements = []monster.Movement{monster.Walk, monster.Walk, monster.Fly, monster.Jump}
)

// richWorld is a randomWorld with any sort of map, and kinds dealt from the cards.
func richWorld(dice rng.Source) *monster.World {
	w := randomWorld(dice)
	cfg := w.Dungeon.Config()
	cfg.Grid, cfg.Terrain, cfg.Sight = pickWith(dice, grids), legend, pickWith(dice, []monster.Sight{monster.SightCenters, monster.SightAnyPoint})
	w.Dungeon = Must(monster.NewDungeon(w.Dungeon.Floor(), cfg))
	for _, p := range w.Dungeon.Floor() {
		if isFree := slices.Contains(Must(w.SpawnPositions(p)), p); isFree && dice.IntN(2) == 0 {
			w.Dungeon = Must(w.Dungeon.WithTerrain(pickWith(dice, symbols), p))
		}
		if below := (monster.Position{X: p.X, Y: p.Y + 1}); w.Dungeon.IsFloor(p) && w.Dungeon.IsFloor(below) && dice.IntN(8) == 0 {
			w.Dungeon = Must(w.Dungeon.WithThinWalls(monster.Edge{p, below}))
		}
	}
	dealt := slices.Clone(kinds)
	for i := range dealt {
		k := &dealt[i]
		k.Movement, k.Faction = pickWith(dice, movements), pickWith(dice, []string{"", "", "wild", monster.FactionHeroes})
		k.Tactics = []monster.Tactic{pickWith(dice, cards), pickWith(dice, cards)}
		if first := &k.Tactics[0]; !first.Area && dice.IntN(3) == 0 {
			first.Prefer = []monster.Preference{pickWith(dice, preferences)}
		}
		if last := &k.Tactics[1]; last.Targets == "" {
			last.Targets = monster.TargetFoes
		}
	}
	w.Bestiary = Must(monster.NewBestiary(dealt...))
	for _, h := range w.Heroes {
		h.Movement, h.Initiative = pickWith(dice, movements), dice.IntN(3)
	}
	return w
}

func doors(d *monster.Dungeon) (shut []monster.Position) {
	for i := range 10 * 7 { // all of a randomWorld, and a square round it
		p := monster.Position{X: i%10 - 3, Y: i/10 - 2}
		if symbol, _ := d.TerrainAt(p); symbol == "+" {
			shut = append(shut, p)
		}
	}
	return shut
}

// edit changes a world as a host might, and leaves it valid.
func edit(w *monster.World, dice rng.Source) {
	if len(w.Effects) > 0 && dice.IntN(3) == 0 {
		editEffects(w, dice)
		return
	}
	h := pickWith(dice, w.Heroes)
	free := Must(w.SpawnPositions(pickWith(dice, w.Dungeon.Floor())))
	hasTerrain := len(w.Dungeon.Config().Terrain) > 0
	switch n := dice.IntN(13); {
	case n == 0:
		h.HP = dice.IntN(2) * h.MaxHP
	case n == 1 && len(free) > 0:
		h.Position = free[0]
	case n == 2 && len(w.Heroes) > 1:
		w.Heroes = slices.DeleteFunc(w.Heroes, func(other *monster.Hero) bool { return other == h })
	case n == 3 && len(free) > 0 && w.Hero("tarak") == nil:
		w.Heroes = slices.Insert(w.Heroes, dice.IntN(len(w.Heroes)+1), Must(monster.NewHero("tarak", free[0])))
	case n == 4:
		w.Dungeon = Must(w.Dungeon.WithTerrain(".", monster.Position{X: h.Position.X - 1, Y: h.Position.Y - 1}))
		w.Dungeon = Must(w.Dungeon.WithTerrain("#", free[:min(len(free), 1)]...))
	case n == 9 && hasTerrain:
		w.Dungeon = Must(w.Dungeon.WithoutThinWalls(w.Dungeon.ThinWalls()...))
		w.Dungeon = Must(w.Dungeon.WithTerrain(".", doors(w.Dungeon)...))
	case n == 10 && hasTerrain:
		w.Dungeon = Must(w.Dungeon.WithTerrain(pickWith(dice, symbols), free...))
	case len(w.Monsters) == 0:
	case n == 5:
		Must(w, w.Damage(pickWith(dice, w.Monsters).ID, 2))
	case n == 6:
		m := pickWith(dice, w.Monsters)
		m.Inactive = !m.Inactive
	case n == 7 && len(free) > 0:
		pickWith(dice, w.Monsters).Position = free[0]
	case n == 11:
		m := pickWith(dice, w.Monsters)
		m.Conditions = with(m.Conditions, "scared")
	default:
		slices.Reverse(w.Monsters)
	}
}

// tamper changes a held action as a host might. It may no longer fit.
func tamper(a monster.Action, w *monster.World, dice rng.Source) monster.Action {
	switch dice.IntN(11) {
	case 0:
		return monster.Action{}
	case 1:
		a.Path = a.Path[:dice.IntN(len(a.Path)+1)]
	case 2:
		a.Attacks = append(a.Attacks, a.Attacks...)
	case 3:
		a.Attacks = append(a.Attacks, monster.AttackResult{TargetID: pickWith(dice, append(heroIDs, a.MonsterID)), Damage: dice.IntN(4) - 1})
	case 4:
		a.Path, _ = w.Path(a.MonsterID, pickWith(dice, w.Dungeon.Floor()))
	case 5:
		a.Path = append(a.Path, pickWith(dice, w.Dungeon.Floor()))
	case 6:
		a.MonsterID = "kobold-1"
	case 7:
		a.More = !a.More
	case 8:
		for i := range a.Attacks {
			a.Attacks[i].IsHit, a.Attacks[i].Push = dice.IntN(3) > 0, dice.IntN(5)-2
		}
	case 9:
		a.Tactic, a.Gain = dice.IntN(4)-1, pickWith(dice, conditions)
	}
	return a
}
