package rules

// TakeTurn adds the tasks of a monster's turn.
func (p *Play) TakeTurn(f *Figure) {
	p.StartTurn(f)
	p.add(Act, f)
	p.add(EndTurn, f)
}

func (a *Agenda) add(do Verb, f *Figure) {
	a.Tasks = append(a.Tasks, Task{})
	t := &a.Tasks[len(a.Tasks)-1]
	t.Do, t.ID = do, f.ID
}

// StartTurn adds the task of starting a figure's turn, unless that is sure to do nothing.
func (p *Play) StartTurn(f *Figure) {
	needed := p.Busy() // which may give it a condition first
	p.eachEffect(f, func(e Effect) { needed = needed || e.AtStart })
	if needed {
		p.add(StartTurn, f)
	}
}

// Tick starts or ends a figure's turn: those of its effects hurt it, and those conditions wear off.
func (p *Play) Tick(f *Figure, atStart bool) (damage int, ended []string) {
	if !f.Kind.hasTraits && !p.hasEffects && f.now.Elapsed == nil {
		return 0, nil
	}
	resisted := 0
	if before := f.now.HP; before > 0 {
		damage, resisted = p.hurtOfEffects(f, atStart)
		p.hurt(f, Sure(damage))
		if damage < 0 {
			damage = before - f.now.HP
		}
	}
	if f.isThere(f.now) && len(f.now.Conditions)+len(f.now.Elapsed) > 0 {
		ended = p.wearOff(f, atStart)
	}
	if damage != 0 || resisted != 0 || ended != nil {
		e := Event{Type: TurnEnded, To: f, Damage: Sure(damage), Resisted: resisted, Ended: ended}
		if atStart {
			e.Type = TurnStarted
		}
		p.tell(&e)
	}
	p.setOff()
	return damage, ended
}

func (w *World) hurtOfEffects(f *Figure, atStart bool) (damage, resisted int) {
	w.eachEffect(f, func(e Effect) {
		if hurt := e.Hurt; e.AtStart == atStart {
			if hurt > 0 {
				hurt = w.scaleOf(f, e.Type).of(hurt)
			}
			damage, resisted = damage+hurt, resisted+e.Hurt-hurt
		}
	})
	return damage, resisted
}

// wearOff ends each of a figure's own conditions if its turns are up, or else if its roll says so.
func (p *Play) wearOff(f *Figure, atStart bool) (ended []string) {
	s := *f.now
	s.Conditions, s.Elapsed = nil, nil
	for _, c := range f.now.Conditions {
		e, turns := p.host.Effect(c), f.now.Elapsed[c]
		if e.AtStart == atStart {
			turns++
			if e.Turns > 0 && turns >= e.Turns || !e.EndRoll.IsZero() && p.rollsToEnd(f, &e) {
				ended = append(ended, c)
				continue
			}
		}
		s.Conditions = append(s.Conditions, c)
		if e.Turns > 0 && turns > 0 {
			if s.Elapsed == nil {
				s.Elapsed = map[string]int{}
			}
			s.Elapsed[c] = turns
		}
	}
	p.set(f, s)
	return ended
}

func (p *Play) rollsToEnd(f *Figure, e *Effect) bool {
	needed := e.EndsOn
	if e.EndSave != "" {
		needed -= f.saveBonus(e.EndSave) + p.EffectOn(f).SaveBonus
	}
	return p.Settle(p.Chance.Roll(e.EndRoll).Map(func(roll int) int { return min(max(roll-needed, -1), 0) })) == 0
}
