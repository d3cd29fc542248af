package duel

// An Ending is one way in which a fight can end with the player alive.
type Ending struct {
	Chance float64
	Result Result
	// The Damage of each component at the end. That of a destroyed enemy is nil.
	Player, Enemy []int
}

// Endings returns the endings of a fight that is not over after some attacks, for a
// player who attacks as [Fight.Odds] advises, and how many states it took to find
// them. Their order depends on the fight alone. Without withPlayer it leaves out the
// player's damage, which takes fewer states.
func (f *Fight) Endings(made, maxStates int, withPlayer bool) (list []Ending, states int, err error) {
	var s solver
	if err := s.prepare(f, made, maxStates, withPlayer); err != nil {
		return nil, 0, err
	}
	chance := s.playForward()
	for i := range s.enemy.states {
		first := len(list)
		for j := range s.player.states {
			switch p, r := chance[i*len(s.player.states)+j], s.resultAt(i, j); {
			case p == 0, r == PlayerDestroyed:
			case !withPlayer && len(list) > first:
				list[first].Chance += p
			default:
				end := Ending{Chance: p, Result: r}
				if r != PlayerWin {
					end.Enemy = s.enemy.damage(i)
				}
				if withPlayer {
					end.Player = s.player.damage(j)
				}
				list = append(list, end)
			}
		}
	}
	return list, s.work, nil
}

// playForward returns the chance that the fight ends in each pair of states,
// indexed as s.later is.
func (s *solver) playForward() []float64 {
	f := s.fight
	s.advice = make([][]uint8, f.Length()-s.made)
	s.solve()
	if f.Slot(s.made).Player {
		_, track := s.playerAttack(0, 0)
		s.advice[0] = []uint8{uint8(track)}
	}
	now := make([]float64, len(s.later))
	next := make([]float64, len(s.later))
	now[0] = 1
	for _, advice := range s.advice {
		for k, p := range now {
			if p > 0 {
				s.applyAttack(next, k, p, advice)
			}
		}
		clear(now)
		now, next = next, now
	}
	return now
}

// applyAttack shares the chance of state k among the states that one attack leads to.
// The attack is the enemy's if there is no advice.
func (s *solver) applyAttack(into []float64, k int, chance float64, advice []uint8) {
	width := len(s.player.states)
	i, j := k/width, k%width
	enemy, player := &s.enemy.states[i], &s.player.states[j]
	attacker := player
	if advice == nil {
		attacker = enemy
	}
	if enemy.result != 0 || player.result != 0 || attacker.needs == 0 || advice == nil && len(s.player.tracks) == 0 {
		into[k] += chance
		return
	}
	d := dieFor(attacker.needs)
	hit := float64(chance * d.hit) // for the conversions, see die.weigh
	into[k] += float64(chance * d.miss)
	if advice != nil {
		into[int(s.enemy.afterHit(i, attacker.power)[advice[k]])*width+j] += hit
		return
	}
	hits, targets := s.player.afterHit(j, attacker.power), 0.0
	for _, next := range hits {
		if next != noTarget {
			targets++
		}
	}
	for _, next := range hits {
		if next != noTarget {
			into[i*width+int(next)] += hit / targets
		}
	}
}
