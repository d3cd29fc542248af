package combat

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/duel"
	"github.com/skirmish/skirmish/internal/strict"
)

// saveVersion is the newest format of this save.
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
	s := savedFight{0, e.Rules(), e.Advantage(), e.PlayerShip(), e.EnemyShip(), make([]savedAttack, len(e.log))}
	for n, a := range e.log {
		r, defender := e.report(n), s.EnemyShip
		if s.Attacks[n] = (savedAttack{r.Attacker, r.TargetComponent, r.Roll}); r.Attacker == Enemy {
			defender = s.PlayerShip
		}
		defender.Components[a.target].Damage -= int(a.dealt) // back to what it was at the start
	}
	s.Version = s.lowestVersion()
	return json.Marshal(s)
}

// lowestVersion returns the first format that holds the fight.
func (s *savedFight) lowestVersion() int {
	if s.Rules.Vulnerable || s.Advantage.RollBonus != 0 || needsVersion2(s.PlayerShip) || needsVersion2(s.EnemyShip) {
		return 2
	}
	return 1
}

// needsVersion2 reports whether a component has more than version 1 saves of it.
func needsVersion2(s Ship) bool {
	return slices.ContainsFunc(s.Components, func(c Component) bool {
		return c != Component{Name: c.Name, MaxHP: c.MaxHP, Damage: c.Damage}
	})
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
	// A save spells out every default, so a zero in it is refused, not filled in.
	e := new(CombatEngine)
	if err := e.start(&Config{PlayerShip: s.PlayerShip, EnemyShip: s.EnemyShip, Rules: s.Rules, Advantage: s.Advantage}); err != nil {
		return nil, err
	}
	if needed := s.lowestVersion(); s.Version < needed {
		return nil, fmt.Errorf("the save is of version %d, but its ships or rules need version %d", s.Version, needed)
	}
	for n, a := range s.Attacks {
		if err := e.replay(a); err != nil {
			return nil, fmt.Errorf("attack %d: %w", n+1, err)
		}
	}
	return e, nil
}

func (e *CombatEngine) replay(a savedAttack) error {
	if err := a.Attacker.check(); err != nil {
		return err
	}
	if err := e.checkTurn(a.Attacker); err != nil {
		return err
	}
	own, other := e.sides(a.Attacker)
	g := e.fight.GunOf(own, own.Working)
	if g == (duel.Gun{}) {
		if a != (savedAttack{Attacker: a.Attacker}) {
			return errors.New("a ship with no working Weapons has no target and a roll of 0")
		}
		e.record(attack{})
		return nil
	}
	i, err := e.findTarget(a.Attacker, a.Target)
	if err != nil {
		return err
	}
	if a.Roll < 1 || a.Roll > dieSides {
		return fmt.Errorf("roll %d is not on a d%d", a.Roll, dieSides)
	}
	e.strike(g, other, i, a.Roll)
	return nil
}
