package monster

import (
	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/tactics"
)

// A compiledTactic is a checked tactic, with the plain numbers that package tactics plans by.
type compiledTactic struct {
	*Tactic
	rules tactics.Tactic
	parts []compiledTactic
}

// part returns the tactic itself for 0, and otherwise one of its parts, as Action.Part counts.
func (t *compiledTactic) part(n int) *compiledTactic {
	if n == 0 {
		return t
	}
	return &t.parts[n-1]
}

func (t *Tactic) compileWithParts() compiledTactic {
	compiled := t.compile()
	for i := range t.Then {
		compiled.parts = append(compiled.parts, t.part(i).compile())
	}
	return compiled
}

func (t *Tactic) compile() compiledTactic {
	shape, _ := readShape(t.Shape)
	rules := tactics.Tactic{
		Targets: compiledTargets[t.Targets], Within: t.Within.compile(),
		Move: t.Move, MoveTiles: t.MoveTiles, Flank: t.Flank, Keep: t.Keep, Flee: t.Flee,
		Attacks: t.Attack != nil, Area: t.Area, FriendlyFire: t.FriendlyFire && (t.Area || shape != nil),
		ExtraTargets: t.ExtraTargets, Event: t.Event != "", Gain: t.Gain != "",
		Aim: &tactics.Aim{Reach: t.reach().compile(), Sight: t.Sight, Shape: shape, ShapeOnly: shape != nil && t.ExtraTargets == 0},
	}
	for _, p := range t.Prefer {
		rules.Prefer = append(rules.Prefer, compiledPreferences[p])
	}
	return compiledTactic{Tactic: t, rules: rules}
}

func (r Range) compile() route.Range { return route.Range{N: r.N, Unit: compiledUnits[r.Unit]} }

var (
	compiledUnits   = map[Unit]route.Unit{UnitSquares: route.Squares, UnitTiles: route.Tiles}
	compiledTargets = map[Targets]tactics.Targets{
		TargetHeroes: tactics.PartySide, TargetMonsters: tactics.NotParty, TargetFoes: tactics.Foes, TargetAllies: tactics.Allies,
		TargetParty: tactics.Party, TargetGoal: tactics.Goal,
	}
	compiledPreferences = map[Preference]tactics.Preference{
		PreferClosest: tactics.Closest, PreferFarthest: tactics.Farthest, PreferEasiest: tactics.Easiest,
		PreferWeakest: tactics.Weakest, PreferStrongest: tactics.Strongest, PreferInitiative: tactics.Initiative,
	}
)
