package rules

import (
	"cmp"

	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/tactics"
)

// A Tactic mirrors monster.Tactic.
type Tactic struct {
	If, Unless        string
	HPAtMost          int
	Targets           string
	Within            Range
	Sight             bool
	Prefer            []string
	Move, MoveTiles   int
	Flank, Patient    bool
	Reach, Keep, Flee int
	Attack            *Attack
	Area              bool
	ExtraTargets      int
	Shape             []string
	FriendlyFire      bool
	Event, Gain       string
	Then              []Tactic
	IfHit             bool
	Aid               *Aid
	Summon            string
	AtMost            int
	Lay               string
	Opens             bool
	On                Trigger
	Name              string

	plan        tactics.Tactic // the plain numbers that it is planned by
	needsTarget bool           // of a reaction
	plain       bool           // see isPlain
}

// A Range mirrors monster.Range.
type Range struct {
	N    int
	Unit string
}

func (t *Tactic) moves() bool { return t.Move != 0 || t.MoveTiles != 0 }

// reach returns how near a figure must be to be attacked without a shape.
func (t *Tactic) reach() Range {
	switch {
	case t.moves():
		return Range{cmp.Or(t.Reach, t.Keep, 1), "squares"}
	case t.Reach == 0 || t.Within.Unit == "squares" && t.Within.N < t.Reach:
		return t.Within
	}
	return Range{t.Reach, "squares"}
}

// Part returns one of Then, with what it takes from the tactic.
func (t *Tactic) Part(i int) Tactic {
	part := t.Then[i]
	if part.IfHit {
		return part
	}
	if t.Targets != "goal" && (t.Aid == nil) == (part.Aid == nil) { // friends are no targets for an attack
		part.Targets = cmp.Or(part.Targets, t.Targets)
	}
	if (part.Attack != nil || part.Aid != nil && part.Targets != "self") && !part.moves() && part.Within == (Range{}) && !part.Area && len(part.Shape) == 0 {
		part.Sight = part.Sight || t.Sight
		if part.Reach == 0 && t.moves() {
			part.Within = t.reach()
		} else if part.Reach == 0 {
			part.Within, part.Reach = t.Within, t.Reach
		}
	}
	return part
}

// Compile makes a checked tactic and its parts ready for play.
func (t *Tactic) Compile() {
	for i := range t.Then {
		t.Then[i] = t.Part(i)
		t.Then[i].Compile()
	}
	if t.Attack != nil {
		t.Attack.plain = t.Attack.isPlain()
		t.Attack.isRider = t.IfHit
	}
	t.plain = t.isPlain()
	hasRange := t.Within != (Range{}) || t.Reach != 0 || len(t.Shape) > 0
	t.needsTarget = t.On != OnFall && (hasRange || t.Attack != nil || t.Lay != "" || t.On == OnLeave || t.On == OnMove)
	if t.On != "" && t.Within == (Range{}) && t.Reach == 0 {
		t.Within = Range{1, "squares"}
	}

	shape, _ := ReadShape(t.Shape)
	t.plan = tactics.Tactic{
		Targets: targetsByName[t.Targets], Within: t.Within.Compile(),
		Move: t.Move, MoveTiles: t.MoveTiles, Flank: t.Flank, Patient: t.Patient, Keep: t.Keep, Flee: t.Flee,
		Attacks: t.Attack != nil || t.Aid != nil || t.Lay != "", Lays: t.Lay != "", Area: t.Area, FriendlyFire: t.FriendlyFire && (t.Area || shape != nil),
		ExtraTargets: t.ExtraTargets, Event: t.Event != "", Gain: t.Gain != "" || t.Summon != "",
		Aim: &tactics.Aim{Reach: t.reach().Compile(), Sight: t.Sight, Shape: shape, ShapeOnly: shape != nil && t.ExtraTargets == 0},
	}
	if !t.moves() { // its two ranges are one
		if t.Reach != 0 && t.Within.Unit == "tiles" {
			t.plan.Aim.AlsoWithin = t.plan.Within
		}
		t.plan.Within = t.plan.Aim.Reach
	}
	for i := range t.Then {
		t.plan.Then = append(t.plan.Then, &t.Then[i].plan)
	}
	for i, part := range t.plan.Then {
		part.Then = t.plan.Then[i+1:]
	}
	for _, p := range t.Prefer {
		t.plan.Prefer = append(t.plan.Prefer, preferencesByName[p])
	}
	if t.Aid != nil {
		t.plan.Targets = cmp.Or(t.plan.Targets, tactics.OwnSide)
		if t.Aid.Revive {
			t.plan.Targets |= tactics.AndDowned
		}
		if len(t.Prefer) == 0 && !t.Aid.Heal.IsZero() && !t.Area {
			t.plan.Prefer = []tactics.Preference{tactics.Wounded, tactics.BestRoute, tactics.Closest}
		}
	}
}

// Compile returns a range as searches take it.
func (r Range) Compile() route.Range { return route.Range{N: r.N, Unit: unitsByName[r.Unit]} }

var (
	unitsByName   = map[string]route.Unit{"squares": route.Squares, "tiles": route.Tiles}
	targetsByName = map[string]tactics.Targets{
		"heroes": tactics.PartySide, "monsters": tactics.NotParty, "foes": tactics.Foes, "allies": tactics.Allies,
		"party": tactics.Party, "goal": tactics.Goal, "self": tactics.Self,
	}
	preferencesByName = map[string]tactics.Preference{
		"closest": tactics.Closest, "farthest": tactics.Farthest, "easiest": tactics.Easiest,
		"weakest": tactics.Weakest, "strongest": tactics.Strongest, "initiative": tactics.Initiative, "wounded": tactics.Wounded,
	}
)

// part returns the tactic itself for 0, and otherwise one of Then, as Action.Part counts.
func (t *Tactic) part(n int) *Tactic {
	if n == 0 {
		return t
	}
	return &t.Then[n-1]
}

// tacticOf returns one of a figure's tactics or, for -1, that of its deed. It may be nil.
func (p *Play) tacticOf(f *Figure, tactic int) *Tactic {
	switch {
	case tactic == -1 && p.Deed != nil && p.Deed.ID == f.ID:
		return p.Deed.Tactic
	case tactic < 0 || tactic >= len(f.Kind.Tactics):
		return nil
	}
	return &f.Kind.Tactics[tactic]
}

// PartOf returns a part of such a tactic, or nil if there is none such.
func (p *Play) PartOf(f *Figure, tactic, part int) *Tactic {
	if t := p.tacticOf(f, tactic); t != nil && 0 <= part && part <= len(t.Then) {
		return t.part(part)
	}
	return nil
}

// partOf returns the part or the reaction that an action follows, or nil.
func (p *Play) partOf(f *Figure, a *Action) *Tactic {
	switch {
	case a.On == "":
		return p.PartOf(f, a.Tactic, a.Part)
	case a.Tactic < 0 || a.Tactic >= len(f.Kind.Reactions):
		return nil
	}
	return &f.Kind.Reactions[a.Tactic]
}

// parts yields a tactic, and then each of its Then.
func (t *Tactic) parts(yield func(*Tactic) bool) {
	for n := 0; n <= len(t.Then) && yield(t.part(n)); n++ {
	}
}
