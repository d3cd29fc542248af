package duel

import (
	"math"
	"slices"
)

// Chances are those of each result of a fight.
type Chances struct{ Win, Lose, Destroyed, Fled float64 }

// Odds returns the chances under best play of a fight that is not over after some
// attacks, and the enemy's part to attack now, or -1 on the enemy's turn. The only
// error is a fight with more than maxStates.
func (f *Fight) Odds(made, maxStates int) (c Chances, target int, err error) {
	s := solvers.Get().(*solver)
	defer s.release()
	if err := s.prepare(f, made, maxStates, false); err != nil {
		return Chances{}, -1, err
	}
	s.solve()
	if !f.Slot(made).Player {
		return s.enemyAttack(0, 0), -1, nil
	}
	c, track := s.playerAttack(0, 0)
	return c, s.enemy.tracks[track].part, nil
}

// OddsFor is Odds for a player whose turn it is, and who attacks a working part now.
func (f *Fight) OddsFor(made, maxStates, target int) (Chances, error) {
	s := solvers.Get().(*solver)
	defer s.release()
	if err := s.prepare(f, made, maxStates, false); err != nil {
		return Chances{}, err
	}
	s.solve()
	player, after := s.player.states[0], 0
	if player.needs == 0 {
		return *s.at(0, 0), nil
	}
	if track := slices.IndexFunc(s.enemy.tracks, func(t track) bool { return t.part == target }); track >= 0 {
		after = int(s.enemy.afterHit(0, player.power)[track])
	}
	return dieFor(player.needs).roll(s.at(after, 0), s.at(0, 0)), nil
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
func isBetter(win, destroyed, otherWin, otherDestroyed float64) bool {
	const equal = 1e-12
	if math.Abs(win-otherWin) > equal {
		return win > otherWin
	}
	return destroyed < otherDestroyed-equal
}
