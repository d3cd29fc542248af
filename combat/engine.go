package combat

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/duel"
)

// Config describes a fight. The zero Config is the default fight, from the side.
type Config struct {
	_ [0]func()

	// A ship with no components is the default one: see NewPlayerShip and
	// NewEnemyShip. Ships may start damaged.
	PlayerShip Ship      `json:"playerShip"`
	EnemyShip  Ship      `json:"enemyShip"`
	Rules      Rules     `json:"rules"`
	Advantage  Advantage `json:"advantage"`
}

// A CombatEngine is one fight. Make one with [NewCombatEngine] or load one with
// encoding/json; any other refuses to play. It is not safe for concurrent use:
// give each goroutine a [CombatEngine.Clone].
type CombatEngine struct {
	fight    duel.Fight
	approach Approach
	log      []attack
	result   Result
}

// NewCombatEngine starts a fight between copies of the configured ships.
//
// It returns [ErrInvalidConfig] if the player is already destroyed, the enemy has
// no working bridge, a ship has two bridges, a rule is out of range, or a
// component has no name, a repeated name, an unknown role or a number out of
// range. So is a component with no role whose name differs from [Weapons],
// [Engines] or [Bridge] only in letter case or outer spaces.
func NewCombatEngine(cfg Config) (*CombatEngine, error) {
	// This is short enough to inline, so an engine can live on its caller's stack.
	return new(CombatEngine).configure(&cfg)
}

func (e *CombatEngine) configure(cfg *Config) (*CombatEngine, error) {
	cfg.PlayerShip.fillDefaults(&defaultPlayer)
	cfg.EnemyShip.fillDefaults(&defaultEnemy)
	cfg.Rules.fillDefaults()
	cfg.Advantage.fillDefaults()
	if err := e.start(cfg); err != nil {
		return nil, err
	}
	return e, nil
}

// start readies a zero engine, and fills in no default.
func (e *CombatEngine) start(cfg *Config) error {
	f := &e.fight
	f.Rules, f.Opening, e.approach = cfg.Rules.forDuel(), cfg.Advantage.forDuel(), cfg.Advantage.Approach
	n := min(len(cfg.PlayerShip.Components), MaxComponents)
	both := make([]duel.Part, n+min(len(cfg.EnemyShip.Components), MaxComponents))
	f.Player.Parts, f.Enemy.Parts = both[:0], both[n:n]
	if err := cfg.PlayerShip.copyTo(&f.Player, Player); err != nil {
		return err
	}
	if err := cfg.EnemyShip.copyTo(&f.Enemy, Enemy); err != nil {
		return err
	}
	if err := checkShips(f); err != nil {
		return err
	}
	if err := cfg.Rules.check(); err != nil {
		return err
	}
	if err := cfg.Advantage.check(); err != nil {
		return err
	}
	e.log = make([]attack, 0, f.Length())
	return nil
}

func checkShips(f *duel.Fight) error {
	switch {
	case f.Player.Working == 0:
		return fmt.Errorf("%w: the player ship is already destroyed", ErrInvalidConfig)
	case f.Rules.Vulnerable && f.Player.Bridge&f.Player.Working == 0:
		return fmt.Errorf("%w: the player ship has no working %s, which the Vulnerable rule needs", ErrInvalidConfig, Bridge)
	case f.Enemy.Bridge&f.Enemy.Working == 0:
		return fmt.Errorf("%w: the enemy ship has no working %s", ErrInvalidConfig, Bridge)
	}
	return nil
}

// Clone returns a copy of the fight that can be played without touching e.
func (e *CombatEngine) Clone() *CombatEngine {
	if e == nil {
		return nil
	}
	clone := *e
	both, n := slices.Concat(e.fight.Player.Parts, e.fight.Enemy.Parts), len(e.fight.Player.Parts)
	clone.fight.Player.Parts, clone.fight.Enemy.Parts = both[:n], both[n:]
	clone.log = slices.Clone(e.log)
	return &clone
}

func (e *CombatEngine) built() bool { return e != nil && e.fight.Rules.MaxTurns > 0 }

// next returns the slot of the coming attack, or the zero slot if none is coming.
func (e *CombatEngine) next() duel.Slot {
	if !e.built() || e.result != "" {
		return duel.Slot{}
	}
	return e.fight.Slot(len(e.log))
}

// checkLive refuses to go on with a fight that is over or was never started.
func (e *CombatEngine) checkLive() error {
	switch {
	case !e.built():
		return errNotBuilt
	case e.result != "":
		return fmt.Errorf("%w: it ended in %s", ErrCombatOver, e.result)
	}
	return nil
}

// SetFirstAttacker overrides who opens the fight, and leaves the bonus attacks
// as they are. After the first attack it is [ErrWrongTurn].
func (e *CombatEngine) SetFirstAttacker(a Attacker) error {
	if err := e.checkLive(); err != nil {
		return err
	}
	if len(e.log) > 0 {
		return fmt.Errorf("%w: the first attack has been made", ErrWrongTurn)
	}
	if err := a.check(); err != nil {
		return err
	}
	e.fight.Opening.EnemyFirst = a == Enemy
	return nil
}

// CurrentTurn returns the turn, counted from 1. Once the fight is over it is the
// turn in which it ended.
func (e *CombatEngine) CurrentTurn() int {
	if e.CombatOver() {
		return e.fight.Slot(len(e.log) - 1).Turn
	}
	return e.next().Turn
}

// IsPlayerTurn reports whether the next attack is the player's. Once the fight
// is over it is nobody's turn.
func (e *CombatEngine) IsPlayerTurn() bool { return e.next().Player }

// IsBonusAttack reports whether the next attack is one of the player's bonus
// attacks.
func (e *CombatEngine) IsBonusAttack() bool { return e.next().Bonus }

// CombatOver reports whether the fight has a result.
func (e *CombatEngine) CombatOver() bool { return e.Result() != "" }

// Result returns how the fight ended, or "" while it goes on.
func (e *CombatEngine) Result() Result { return e.orZero().result }

// PlayerShip returns a copy of the player's ship as it stands.
func (e *CombatEngine) PlayerShip() Ship { return shipFrom(&e.orZero().fight.Player) }

// EnemyShip returns a copy of the enemy's ship as it stands.
func (e *CombatEngine) EnemyShip() Ship { return shipFrom(&e.orZero().fight.Enemy) }

// Rules returns the fight's rules, with the defaults filled in.
func (e *CombatEngine) Rules() Rules { return rulesFrom(e.orZero().fight.Rules) }

// Advantage returns how the fight opens, with the defaults filled in.
func (e *CombatEngine) Advantage() Advantage {
	if !e.built() {
		return Advantage{}
	}
	return advantageFrom(e.approach, e.fight.Opening)
}

// orZero lets a nil engine be read like a zero one.
func (e *CombatEngine) orZero() *CombatEngine {
	if e == nil {
		return &zeroEngine
	}
	return e
}

var zeroEngine CombatEngine
