package rules

// EndTurn ends a figure's turn: its effects hurt it, and its conditions wear off.
func (p *Play) EndTurn(f *Figure) (damage int, ended []string) {
	if before := f.now.HP; before > 0 {
		damage = p.EffectOn(f).Hurt
		p.hurt(f, Sure(damage))
		if damage < 0 {
			damage = before - f.now.HP
		}
	}
	if f.isThere(f.now) && len(f.now.Conditions)+len(f.now.Elapsed) > 0 {
		ended = p.wearOff(f)
	}
	if damage != 0 || ended != nil {
		p.tell(Event{Type: TurnEnded, To: f, Damage: Sure(damage), Ended: ended})
	}
	return damage, ended
}

// wearOff ends each of a figure's own conditions if its turns are up, or else if its roll says so.
func (p *Play) wearOff(f *Figure) (ended []string) {
	s := *f.now
	s.Conditions, s.Elapsed = nil, nil
	for _, c := range f.now.Conditions {
		e, turns := p.host.Effect(c), f.now.Elapsed[c]+1
		if e.Turns > 0 && turns >= e.Turns || !e.EndRoll.IsZero() && p.rollsToEnd(&e) {
			ended = append(ended, c)
			continue
		}
		s.Conditions = append(s.Conditions, c)
		if e.Turns > 0 {
			if s.Elapsed == nil {
				s.Elapsed = map[string]int{}
			}
			s.Elapsed[c] = turns
		}
	}
	p.set(f, s)
	return ended
}

func (p *Play) rollsToEnd(e *Effect) bool {
	return p.Settle(p.Chance.Roll(e.EndRoll).Map(func(roll int) int { return min(max(roll-e.EndsOn, -1), 0) })) == 0
}
