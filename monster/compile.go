package monster

import (
	"cmp"

	"github.com/skirmish/skirmish/monster/internal/route"
	"github.com/skirmish/skirmish/monster/internal/tactics"
)

// A compiledTactic is a checked tactic, with the plain numbers that package tactics plans by.
type compiledTactic struct {
	*Tactic
	rules tactics.Tactic
}

func (t *Tactic) compile() compiledTactic {
	shape, _ := readShape(t.Shape)
	rules := tactics.Tactic{
		Targets: compiledTargets[t.Targets], Within: t.Within.compile(),
		Move: t.Move, MoveTiles: t.MoveTiles, Flank: t.Flank, Keep: t.Keep,
		Attacks: t.Attack != nil, Area: t.Area, ExtraTargets: t.ExtraTargets, Event: t.Event != "",
		Aim: &tactics.Aim{Reach: t.reach().compile(), Sight: t.Sight, Shape: shape, ShapeOnly: shape != nil && t.ExtraTargets == 0},
	}
	for _, p := range t.Prefer {
		rules.Prefer = append(rules.Prefer, compiledPreferences[p])
	}
	return compiledTactic{t, rules}
}

// reach returns how near a figure must be to be attacked without a shape.
func (t *Tactic) reach() Range {
	if t.Move == 0 && t.MoveTiles == 0 {
		return t.Within
	}
	return Squares(cmp.Or(t.Reach, t.Keep, 1))
}

func (r Range) compile() route.Range { return route.Range{N: r.N, Unit: compiledUnits[r.Unit]} }

var (
	compiledUnits   = map[Unit]route.Unit{UnitSquares: route.Squares, UnitTiles: route.Tiles}
	compiledTargets = map[Targets]tactics.Targets{
		TargetHeroes: tactics.PartySide, TargetMonsters: tactics.NotParty, TargetFoes: tactics.Foes, TargetAllies: tactics.Allies,
	}
	compiledPreferences = map[Preference]tactics.Preference{
		PreferClosest: tactics.Closest, PreferFarthest: tactics.Farthest, PreferEasiest: tactics.Easiest,
		PreferWeakest: tactics.Weakest, PreferStrongest: tactics.Strongest, PreferInitiative: tactics.Initiative,
	}
)
