package rules

import (
	"reflect"
	"slices"

	"github.com/skirmish/skirmish/internal/tactics"
	"github.com/skirmish/skirmish/rng"
)

// This file lets the odds leave out what cannot matter. It lists the fields that it knows to be
// harmless, so a rule that it has not heard of turns the shortcuts off, and is counted in full.

func isZero[T Attack | Tactic | Effect | Terrain](v *T) bool {
	return reflect.ValueOf(v).Elem().IsZero()
}

// isPlain reports whether an attack does no more than hurt, mark and push its target, and does
// the same on a 20 as on any hit but for its CritDice.
func (a Attack) isPlain() bool {
	a.Name = ""
	a.Bonus = 0
	a.Advantage = 0
	a.Fumble = false
	a.NoRoll = false
	a.Save = ""
	a.DC = 0
	a.Damage = 0
	a.MissDamage = 0
	a.Half = false
	a.Dice = rng.Formula{}
	a.CritDice = rng.Formula{}
	a.Type, a.Plus, a.RollOnce = "", nil, false
	a.Condition = ""
	a.Push = 0
	a.plain = false
	a.isRider = false
	return isZero(&a)
}

// onlyHurts reports whether a hit of one of some strikes differs from a miss in nothing but its damage.
func (s *Strike) onlyHurts(target *Figure, strikes int) bool {
	return s.plain && s.Condition == "" && s.Push == 0 && !(s.RollOnce && strikes > 1) && target.Kind.ignoresVerdicts()
}

// ignoresVerdicts reports whether a kind reacts alike to a hit and a miss.
func (k *Kind) ignoresVerdicts() bool {
	for i := range k.Reactions {
		if on := k.Reactions[i].On; on != OnAttacked && on != OnLeave && on != OnMove && on != OnFall {
			return false
		}
	}
	return true
}

// isPlain reports whether a tactic and its parts do no more than move and make plain attacks.
func (t Tactic) isPlain() bool {
	if t.Attack != nil && !t.Attack.plain || slices.ContainsFunc(t.Then, func(part Tactic) bool { return !part.plain }) {
		return false
	}
	t.If = ""
	t.Unless = ""
	t.HPAtMost = 0
	t.Targets = ""
	t.Within = Range{}
	t.Sight = false
	t.Prefer = nil
	t.Move = 0
	t.MoveTiles = 0
	t.Flank = false
	t.Patient = false
	t.Reach = 0
	t.Keep = 0
	t.Flee = 0
	t.Attack = nil
	t.Area = false
	t.ExtraTargets = 0
	t.Shape = nil
	t.FriendlyFire = false
	t.Event, t.Gain, t.Then, t.IfHit = "", "", nil, false
	t.Name = ""
	return isZero(&t)
}

// isForOwnTurn reports whether an effect does nothing outside its figure's own turn.
func (e Effect) isForOwnTurn() bool {
	e.Bonus = 0
	e.Damage = 0
	e.Advantage = 0
	e.Move = 0
	e.Stunned = false
	e.Hurt = 0
	e.Type = ""
	e.Turns = 0
	e.EndRoll = rng.Formula{}
	e.EndsOn = 0
	e.EndSave = ""
	return isZero(&e)
}

// isPlain reports whether an effect concerns only its own figure.
func (e Effect) isPlain() bool {
	e.AC = 0
	e.Soak = 0
	e.Exposed = 0
	e.Hidden = false
	e.SaveBonus = 0
	e.Takes = nil
	e.Immune = nil
	e.AtStart = false
	return e.isForOwnTurn()
}

// isPlain reports whether a terrain does no more than concern whoever is on it, and change once.
func (t Terrain) isPlain() bool {
	t.Name = ""
	t.Cost = 0
	t.Damage = 0
	t.Condition = ""
	t.Type = ""
	t.Becomes = ""
	t.Turns = 0
	t.Obstacle = false
	t.Opaque = false
	t.Wall = false
	t.Landing = false
	return isZero(&t)
}

func (k *Kind) isPlain() bool {
	for i := range k.Tactics {
		if !k.Tactics[i].plain {
			return false
		}
	}
	return true
}

// A Shortcut is what the odds know of a world with no reactions or house rule, in which all
// effects and terrain are plain.
type Shortcut struct {
	*Play
	hasTraps   bool
	haste      int // the most that effects can add to a move
	anyEffect  bool
	startsHurt bool // whether the start of a turn may change anyone's HP

	bounds map[*Kind]*tactics.Bounds
	turns  []tactics.Activation
	needed []bool
	last   Strike
}

// Shortcut returns nil for any other world.
func (p *Play) Shortcut() *Shortcut {
	if p.host.HasHouseRule() {
		return nil
	}
	s := &Shortcut{Play: p, hasTraps: slices.ContainsFunc(p.legend.Terrains, func(t Terrain) bool { return !t.Wall && t.Becomes != "" })}
	s.bounds = map[*Kind]*tactics.Bounds{}
	for _, f := range p.figures { // those of other branches too
		if f != nil && (len(f.Kind.Reactions) > 0 || f.Kind.hasTraits && !s.allow(f.Kind.Traits)) {
			return nil
		}
	}
	for e := range p.host.Effects() {
		s.haste += max(e.Move, 0)
		if !s.allow(e) {
			return nil
		}
	}
	if slices.ContainsFunc(p.legend.Terrains, func(t Terrain) bool { return !t.isPlain() }) {
		return nil
	}
	return s
}

// allow takes note of an effect, and reports whether it is plain.
func (s *Shortcut) allow(e Effect) bool {
	s.anyEffect = true
	s.startsHurt = s.startsHurt || e.AtStart && e.Hurt != 0
	return e.isPlain()
}

// MayHop reports whether all that counts of a move is where it ends.
func (p *Play) MayHop() bool { return p.Brief && !p.reacts && !p.squares.Hazardous }

// detail returns how much of the plan that is being made anything could depend on.
func (q *planner) detail() tactics.Detail {
	switch {
	case !q.Brief || q.reacts || !q.following.plain:
		return tactics.Full
	case !q.MayHop() || q.actor.InParty:
		return tactics.NoSquares
	case !q.IsLast || len(q.following.plan.Then) > 0 || q.legend.HasConditions:
		return tactics.EndOnly
	}
	return tactics.AnyPost
}

// boundsOf returns the most that a turn of a figure can do.
func (s *Shortcut) boundsOf(f *Figure) *tactics.Bounds {
	bounds, hasty := new(tactics.Bounds), f.Figure
	hasty.ExtraMove = s.haste + f.Kind.Traits.Move
	for i := range f.Kind.Tactics {
		var parts []tactics.Part
		for t := range f.Kind.Tactics[i].parts {
			part := tactics.Part{Tactic: &t.plan, IfHit: t.IfHit}
			if t.Attack != nil {
				part.Push = max(t.Attack.Push, -t.Attack.Push)
			}
			parts = append(parts, part)
		}
		bounds.Allow(s.squares, &hasty, parts)
	}
	return bounds
}

// TurnsThatMatter leaves out, of the last turns to be counted, those that cannot change what
// happens to some figures. It is not ok unless all of them are plain, and no trap can be sprung.
func (s *Shortcut) TurnsThatMatter(ids []string, to []*Figure) (kept []string, ok bool) {
	if s.hasTraps {
		return ids, false
	}
	turns := s.turns[:0]
	bounds := s.bounds
	for _, id := range ids {
		f := s.standing(id)
		if f == nil || f.Inactive {
			continue
		}
		if bounds[f.Kind] == nil {
			if !f.Kind.isPlain() {
				return ids, false
			}
			bounds[f.Kind] = s.boundsOf(f)
		}
		turns = append(turns, tactics.Activation{Actor: &f.Figure, Bounds: bounds[f.Kind]})
	}
	needed := append(s.needed[:0], make([]bool, len(s.figures))...)
	s.turns, s.needed = turns, needed
	for _, f := range to {
		needed[f.Number] = true
	}
	s.roster.MarkThoseThatMatter(turns, needed)
	if len(turns) == len(ids) && !slices.ContainsFunc(turns, func(t tactics.Activation) bool { return !t.Matters }) {
		return ids, true
	}
	kept = make([]string, 0, len(turns))
	for _, t := range turns {
		if t.Matters {
			kept = append(kept, s.of(t.Actor).ID)
		}
	}
	return kept, true
}

// StartsHurt reports whether the start of a turn may change anyone's HP.
func (s *Shortcut) StartsHurt() bool { return s.startsHurt }

// IsLastBlow reports whether the next step lands an attack of a plain turn's last action, and who
// falls by it makes no difference to the others.
func (p *Play) IsLastBlow() bool {
	d := &p.doing
	return p.IsLast && d.strikes != nil && !d.action.More && d.strikes[0].Push == 0
}

// HasEffects reports whether the end of a turn could do anything.
func (s *Shortcut) HasEffects() bool { return s.anyEffect }

// HasOnlyEnds reports whether all that is left to be played is the ends of turns.
func (a *Agenda) HasOnlyEnds() bool {
	return !a.Acting() && !slices.ContainsFunc(a.Tasks, func(t Task) bool { return t.Do != EndTurn })
}

// DropConditions takes from figures the conditions that only a turn of their own could show, if
// they have none left. It is for after TurnsThatMatter has been ok.
func (p *Play) DropConditions(hasTurn func(id string) bool) {
	if !p.hasConditions {
		return
	}
	isHarmless := func(condition string) bool { return p.host.Effect(condition).isForOwnTurn() }
	for _, f := range p.changed {
		if len(f.now.Conditions) == 0 || p.doing.action != nil && p.doing.action.MonsterID == f.ID ||
			slices.ContainsFunc(p.Tasks, func(t Task) bool { return t.ID == f.ID }) || hasTurn(f.ID) {
			continue
		}
		if now := *f.now; now.Elapsed != nil || slices.ContainsFunc(now.Conditions, isHarmless) {
			now.Conditions = append([]string(nil), slices.DeleteFunc(slices.Clone(now.Conditions), isHarmless)...)
			now.Elapsed = nil
			p.set(f, now)
		}
	}
}
