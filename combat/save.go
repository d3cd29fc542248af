package combat

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/skirmish/skirmish/internal/duel"
	"github.com/skirmish/skirmish/internal/strict"
)

// saveVersion is the format that is written. Version 1 only lacks some of its keys.
const saveVersion = 2

var saveFormat = strict.Format{
	Version:  saveVersion,
	Limits:   map[string]int{"components": MaxComponents, "attacks": 2*MaxTurns + MaxBonusAttacks},
	TooLarge: ErrTooLarge,
}

// A savedFight is the fight's opening and the attacks made since. Loading plays
// them again, so a save can describe only a fight that the rules allow.
type savedFight struct {
	Version    int           `json:"version"`
	Rules      Rules         `json:"rules"`
	Advantage  Advantage     `json:"advantage"`
	PlayerShip Ship          `json:"playerShipAtStart"`
	EnemyShip  Ship          `json:"enemyShipAtStart"`
	Attacks    []savedAttack `json:"attacks"`
}

type savedAttack struct {
	Attacker Attacker `json:"attacker"`
	Target   string   `json:"target,omitempty"`
	Roll     int      `json:"roll"`
}

// MarshalJSON saves the fight, at any moment, with its rules. The dice are not
// part of it: save them beside it.
func (e CombatEngine) MarshalJSON() ([]byte, error) {
	if !e.built() {
		return nil, errNotBuilt
	}
	s := savedFight{saveVersion, e.start.Rules, e.start.Advantage, e.start.PlayerShip, e.start.EnemyShip, []savedAttack{}}
	for _, r := range e.log {
		s.Attacks = append(s.Attacks, savedAttack{r.Attacker, r.TargetComponent, r.Roll})
	}
	return json.Marshal(s)
}

// UnmarshalJSON replaces e with a saved fight. A save of a later version, one
// that breaks the rules, or null is [ErrInvalidSave] and leaves e as it was.
//
// Malformed JSON, such as a truncated file, is ErrInvalidSave only if you call
// this method yourself: [json.Unmarshal] returns its own syntax error first. It
// also sets a *CombatEngine to nil for null, without calling this method.
func (e *CombatEngine) UnmarshalJSON(data []byte) error {
	if e == nil {
		return fmt.Errorf("%w: cannot load into a nil *CombatEngine", ErrInvalidSave)
	}
	loaded, err := load(data)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrInvalidSave, err)
	}
	*e = *loaded
	return nil
}

func load(data []byte) (*CombatEngine, error) {
	s, err := strict.Decode[savedFight](data, saveFormat)
	if err != nil {
		return nil, err
	}
	for _, ship := range []Ship{s.PlayerShip, s.EnemyShip} {
		for i, c := range ship.Components {
			ship.Components[i].Role = duel.SavedRole(c.Name, c.Role)
		}
	}
	// A save spells out every default, so a zero in it is refused, not filled in.
	e, err := newEngine(Config{PlayerShip: s.PlayerShip, EnemyShip: s.EnemyShip, Rules: s.Rules, Advantage: s.Advantage})
	if err != nil {
		return nil, err
	}
	for n, a := range s.Attacks {
		if err := e.replay(a); err != nil {
			return nil, fmt.Errorf("attack %d: %w", n+1, err)
		}
	}
	return e, nil
}

func (e *CombatEngine) replay(a savedAttack) error {
	if err := cmp.Or(a.Attacker.check(), e.checkTurn(a.Attacker)); err != nil {
		return err
	}
	if !e.isArmed(a.Attacker) {
		if a != (savedAttack{Attacker: a.Attacker}) {
			return errors.New("a ship with no working Weapons has no target and a roll of 0")
		}
		e.strike(a.Attacker, 0, 0)
		return nil
	}
	i, err := e.findTarget(a.Attacker, a.Target)
	if err != nil {
		return err
	}
	if a.Roll < 1 || a.Roll > dieSides {
		return fmt.Errorf("roll %d is not on a d%d", a.Roll, dieSides)
	}
	e.strike(a.Attacker, i, a.Roll)
	return nil
}
