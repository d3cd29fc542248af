package villain

import (
	"slices"

	"github.com/skirmish/skirmish/internal/private"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain/internal/hp"
)

type losses = private.Losses

// playPartEveryWay is playPart for the entered branch.
func (f *forecast) playPartEveryWay(b *branch) error {
	f.store()
	actor := f.current.monsterID
	f.cache.private.Watch(true)
	action, acts, err := f.planPart()
	if err != nil {
		return err
	}
	if f.able(actor) != nil {
		f.hp.Spend(planWork + 8*f.cache.private.Effort(actor))
		if id, line, doubts := f.cache.private.Doubt(actor, action, func(id string) (int, int) { return f.hpRange(b.mix, id) }); doubts {
			return f.playEachSide(b, id, line)
		}
	}
	if !acts {
		f.leave(b)
		return nil
	}
	f.store()
	ways, pushes := f.waysToRoll(b, &action)
	for i, w := range ways {
		if err := f.carryOutWay(b, action, w, i == len(ways)-1 && !pushes); err != nil {
			return err
		}
	}
	return nil
}

// playEachSide plays a stored branch's part again, apart for where a figure has more than
// some HP and where it has not.
func (f *forecast) playEachSide(b *branch, id string, line int) error {
	atMost, more := f.hp.Cut(b.mix, f.figures[id], line)
	for _, mix := range [...]hp.Mix{atMost, more} {
		if !f.hp.Spend(0) {
			break
		}
		side := f.fork(b, mix)
		f.enter(side)
		if err := f.playPartEveryWay(side); err != nil {
			return err
		}
	}
	return nil
}

// A way is some falls of an action's dice that differ only in HP. Its mix has had the damage
// already, so each of its results deals either none or enough to fell anyone.
type way struct {
	results []monster.AttackResult
	mix     hp.Mix
}

// waysToRoll tells a hit from a miss only where that does more than damage.
func (f *forecast) waysToRoll(b *branch, a *monster.Action) (ways []way, pushes bool) {
	ways = []way{{mix: b.mix}}
	ifHit := a.More && f.cache.private.Part(a.MonsterID, a.Tactic, a.Part+1).IfHit
	for i, planned := range a.Attacks {
		id, o := planned.TargetID, f.cache.private.Outcomes(*a, i)
		figure, hpAfter := f.number(id), f.cache.private.HPAfter(id)
		var next []way
		add := func(losses *losses, result monster.AttackResult) {
			for _, w := range ways {
				fell, stands := f.hp.Hurt(w.mix, figure, losses, hpAfter)
				for _, then := range [...]way{{[]monster.AttackResult{{TargetID: id, Damage: monster.MaxStat}}, fell}, {[]monster.AttackResult{result}, stands}} {
					if then.mix != nil && f.hp.Spend(int64(2*figureWork*(i+1))) {
						next = append(next, way{slices.Concat(w.results, then.results), then.mix})
					}
				}
			}
		}
		if ifHit || o.Push != 0 || o.Condition != "" && f.matters(id, o.Condition) {
			add(&o.Miss, planned)
			add(&o.Hit, monster.AttackResult{TargetID: id, IsHit: true, Condition: o.Condition, Push: o.Push})
		} else {
			add(&o.Either, planned)
		}
		ways, pushes = next, pushes || o.Push != 0
	}
	return ways, pushes
}

// carryOutWay applies an action as it was rolled one way, on a stored branch or else on a copy.
func (f *forecast) carryOutWay(b *branch, a monster.Action, w way, inPlace bool) error {
	if !f.hp.Spend(0) {
		return nil
	}
	played := b
	if a.Attacks = w.results; !inPlace {
		played = f.fork(b, nil)
	}
	played.mix = w.mix
	f.enter(played)
	actorHP, hpAfter := *f.ownHP(a.MonsterID), f.cache.private.HPAfter(a.MonsterID) // for damage, anyone's is the same
	if err := f.carryOut(a); err != nil {
		return err
	}
	for _, s := range f.steps {
		id := s.TargetID
		if s.Type == MonsterHurt {
			id = s.MonsterID
		} else if s.Type != FigurePushed || s.Damage == 0 {
			continue
		}
		figure := f.numberFrom(id, actorHP) // a target has its number already
		fell, stands := f.hp.Hurt(played.mix, figure, f.fixedLoss(s.Damage), hpAfter)
		if fell != nil && stands != nil { // with more HP it would have been pushed farther
			atMost, more := f.hp.Cut(w.mix, figure, s.Damage)
			if err := f.carryOutWay(b, a, way{w.results, atMost}, false); err != nil {
				return err
			}
			return f.carryOutWay(b, a, way{w.results, more}, false)
		}
		played.mix = append(fell, stands...)
	}
	f.leave(played)
	return nil
}

// endTurnEveryWay ends the turn that is due in the entered branch.
func (f *forecast) endTurnEveryWay(b *branch) {
	id, isThere := f.takeEnding()
	if !isThere {
		f.leave(b)
		return
	}
	f.store()
	damage, rolls := f.cache.private.Ending(id)
	type ending struct {
		mix   hp.Mix
		falls bool
		ended []string
	}
	endings := []ending{{mix: b.mix}}
	if damage != 0 {
		fell, stands := f.hp.Hurt(b.mix, f.number(id), f.fixedLoss(damage), f.cache.private.HPAfter(id))
		endings = slices.DeleteFunc([]ending{{mix: fell, falls: true}, {mix: stands}}, func(e ending) bool { return e.mix == nil })
	}
	for _, roll := range rolls {
		if !f.matters(id, roll.Condition) {
			continue
		}
		var next []ending
		for _, e := range endings {
			if roll.Stays > 0 && f.hp.Spend(int64(planWork+len(e.mix))) {
				next = append(next, ending{e.mix.Times(roll.Stays), e.falls, e.ended})
			}
			if roll.Ends > 0 && f.hp.Spend(int64(planWork+len(e.mix))) {
				next = append(next, ending{e.mix.Times(roll.Ends), e.falls, append(slices.Clip(e.ended), roll.Condition)})
			}
		}
		endings = next
	}
	for i := 0; i < len(endings) && f.hp.Spend(0); i++ {
		e, played := endings[i], b
		if i < len(endings)-1 {
			played = f.fork(b, nil)
		}
		played.mix = e.mix
		if f.enter(played); damage > 0 && !e.falls {
			*f.ownHP(id) += damage // as the mix has had it already
			f.refresh()
		}
		f.cache.private.EndTurnAs(id, e.ended)
		f.leave(played)
	}
}

// number returns the counter's number for a figure in the world.
func (f *forecast) number(id string) int { return f.numberFrom(id, *f.ownHP(id)) }

// numberFrom takes the HP that the figure has had so far, if it has no number yet.
func (f *forecast) numberFrom(id string, hp int) int {
	if _, known := f.figures[id]; !known {
		f.figures[id], f.ids = f.hp.Add(hp), append(f.ids, id)
	}
	return f.figures[id]
}

func (f *forecast) hpRange(mix hp.Mix, id string) (least, most int) {
	if n, inQuestion := f.figures[id]; inQuestion {
		return f.hp.Range(mix, n)
	}
	return *f.ownHP(id), *f.ownHP(id)
}

// fixedLoss returns the losses of damage that is sure, the same for the same.
func (f *forecast) fixedLoss(damage int) *losses {
	if f.fixed[damage] == nil {
		f.fixed[damage] = &losses{{Damage: damage, Chance: 1}}
	}
	return f.fixed[damage]
}
