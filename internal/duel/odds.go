package duel

import (
	"math"
	"slices"
)

// Chances are those of each result of a fight.
type Chances struct{ Win, Lose, Destroyed, Fled float64 }

// Best is the target of a player who attacks as best play would.
const Best = -1

// Odds returns the chances of a fight that is not over after some attacks. If it is the
// player's turn, they attack a working part or else the Best, whose name it returns, and
// play best afterwards. The only error is a fight with more than maxStates.
func (f *Fight) Odds(made, maxStates, target int) (c Chances, name string, err error) {
	var s solver
	if err := s.prepare(f, made, maxStates, false); err != nil {
		return c, "", err
	}
	s.solve()
	switch {
	case !f.Slot(made).Player:
		return s.enemyAttack(0, 0), "", nil
	case target == Best:
		c, track := s.playerAttack(0, 0)
		return c, f.Enemy.Parts[s.enemy.tracks[track].part].Name, nil
	}
	c, gun := *s.at(0, 0), s.player.states[0]
	if gun.needs > 0 {
		hit := c // on a part that has no role
		if track := slices.IndexFunc(s.enemy.tracks, func(t track) bool { return t.part == target }); track >= 0 {
			hit = *s.at(int(s.enemy.afterHit(0, gun.power)[track]), 0)
		}
		c = dieFor(gun.needs).roll(&hit, &c)
	}
	return c, f.Enemy.Parts[target].Name, nil
}

// Certain returns the chances of a fight that has ended in r.
func Certain(r Result) Chances {
	switch r {
	case PlayerWin:
		return Chances{Win: 1}
	case PlayerDestroyed:
		return Chances{Destroyed: 1}
	case EnemyFled:
		return Chances{Fled: 1}
	}
	return Chances{Lose: 1}
}

// isBetter compares two attacks by their chances to win and to be destroyed.
func (c Chances) isBetter(other Chances) bool {
	const equal = 1e-12
	if math.Abs(c.Win-other.Win) > equal {
		return c.Win > other.Win
	}
	return c.Destroyed < other.Destroyed-equal
}
