package tactics

import "slices"

// A contest is one narrowing of prey by HP.
type contest struct {
	winner *Figure
	rivals []*Figure
	way    Preference
}

// Watch starts or stops noting, for [Turn.Doubt], how each plan depends on HP.
func (t *Turn) Watch(on bool) { t.watching, t.contests = on, nil }

func (t *Turn) noteContest(p Preference, best, all []*Figure) {
	if t.watching && (p == Weakest || p == Strongest) && len(best) > 0 {
		t.contests = append(t.contests, contest{best[0], slices.Clone(all), p})
	}
}

// Doubt reports whether the plans since Watch would prefer the same prey if each figure had any
// HP from its own up to some most. If they might not, it returns a figure that must be told
// apart by whether it has more than some HP.
func (t *Turn) Doubt(most func(*Figure) int) (f *Figure, hp int) {
	for _, c := range t.contests {
		for _, rival := range c.rivals {
			low, high := c.winner, rival
			if c.way == Strongest {
				low, high = rival, c.winner
			}
			// A rival that was better than the winner is no prey.
			if rival == c.winner || low.HP > high.HP || most(low) < high.HP {
				continue
			}
			switch {
			case c.way == Weakest && low.HP < high.HP:
				return low, high.HP - 1
			case c.way == Strongest && most(low) > most(high):
				return low, most(high)
			case c.way == Strongest && most(low) < most(high):
				return high, most(low)
			}
			// They could tie at the winning end, so take that end off either.
			for _, f := range [...]*Figure{low, high} {
				if f.HP < most(f) && c.way == Weakest {
					return f, f.HP
				} else if f.HP < most(f) {
					return f, most(f) - 1
				}
			}
		}
	}
	return nil, 0
}
