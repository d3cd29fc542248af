package monster

import (
	"maps"
	"slices"

	"github.com/skirmish/skirmish/internal/private"
	"github.com/skirmish/skirmish/rng"
)

// A TurnEnd is what became of a figure as its turn ended.
type TurnEnd struct {
	Damage int      `json:"damage,omitempty"` // however few HP were left; or, if negative, the HP healed
	Ended  []string `json:"ended,omitempty"`  // conditions, in the figure's order
}

// EndTurn ends the turn of a hero or monster. It deals the sum of the Hurt of its effects,
// but not to a downed hero; a monster that this kills leaves the world. Then each of the
// figure's own conditions in turn ends if its Turns are reached, or else if its EndRoll says so.
//
// A villain.Game calls this for each monster and for the active hero, so do not call it again.
func (w *World) EndTurn(dice rng.Source, id string) (TurnEnd, error) {
	p, err := NewPlanner(w)
	if err != nil {
		return TurnEnd{}, err
	}
	defer p.release()
	return p.EndTurn(dice, id)
}

// EndTurn is [World.EndTurn].
func (p *Planner) EndTurn(dice rng.Source, id string) (TurnEnd, error) {
	f, err := p.find(id)
	if err != nil {
		return TurnEnd{}, err
	}
	return p.endTurn(f, rollToEnd(dice)), nil
}

func rollToEnd(dice rng.Source) func(string, Effect) bool {
	return func(_ string, e Effect) bool { return e.isEndedBy(e.EndRoll.Roll(dice)) }
}

func (e *Effect) isEndedBy(roll int) bool { return roll >= e.EndsOn }

// hurtAtEnd returns what the end of a figure's turn deals it.
func (r *roster) hurtAtEnd(f *figure) int {
	if !f.Stands() {
		return 0
	}
	return r.effectAt(f, f.At).Hurt
}

// endTurn takes a function that tells whether a condition's EndRoll ends it.
func (p *Planner) endTurn(f *figure, rollEnds func(string, Effect) bool) (end TurnEnd) {
	p.changes = p.changes[:0]
	before, hurt := f.HP, p.roster.hurtAtEnd(f)
	p.hurt(f, hurt, change{Cause: private.TurnEnded})
	if end.Damage = hurt; hurt < 0 {
		end.Damage = before - f.HP
	}
	if f.Stands() || f.hero != nil {
		end.Ended = p.endConditions(f, rollEnds)
		p.changes[0].Ended = end.Ended
	}
	p.removeFallen()
	return end
}

// endConditions gives the figure a new slice and a new map, as the host may share the old.
func (p *Planner) endConditions(f *figure, rollEnds func(string, Effect) bool) (ended []string) {
	own := f.own()
	var kept []string
	var elapsed map[string]int
	for _, c := range *own.conditions {
		e, turns := p.roster.effects[c], (*own.elapsed)[c]+1
		if e.Turns > 0 && turns >= e.Turns || !e.EndRoll.IsZero() && rollEnds(c, e) {
			ended = append(ended, c)
			continue
		}
		if kept = append(kept, c); e.Turns > 0 {
			if elapsed == nil {
				elapsed = map[string]int{}
			}
			elapsed[c] = turns
		}
	}
	if *own.elapsed = elapsed; ended != nil {
		*own.conditions = kept
		p.roster.readEffects(f)
	}
	return ended
}

// gain gives a figure a condition, or starts its count afresh.
func (p *Planner) gain(f *figure, condition string) {
	if condition == "" {
		return
	}
	own := f.own()
	if !slices.Contains(*own.conditions, condition) {
		*own.conditions = append(slices.Clip(*own.conditions), condition) // the host may share the array
		p.roster.readEffects(f)
	}
	if _, counted := (*own.elapsed)[condition]; counted {
		*own.elapsed = maps.Clone(*own.elapsed)
		if delete(*own.elapsed, condition); len(*own.elapsed) == 0 {
			*own.elapsed = nil
		}
	}
}
