package combat

import (
	"cmp"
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
	start Config // with the defaults filled in; clones share its ships
	fight duel.Fight
	log   []AttackResult
}

// NewCombatEngine starts a fight between copies of the configured ships.
//
// It returns [ErrInvalidConfig] if the player is already destroyed, the enemy has
// no working bridge, a ship has two bridges, a rule is out of range, or a
// component has no name, a repeated name, an unknown role or a number out of
// range. So is a component with no Role whose name looks like a misspelling of
// [Weapons], [Engines] or [Bridge]: see [Component].
func NewCombatEngine(cfg Config) (*CombatEngine, error) {
	cfg.PlayerShip = cfg.PlayerShip.or(defaultPlayer)
	cfg.EnemyShip = cfg.EnemyShip.or(defaultEnemy)
	r := &cfg.Rules
	r.MaxTurns = cmp.Or(r.MaxTurns, 5)
	r.HitThreshold = cmp.Or(r.HitThreshold, 4)
	r.Flee = cmp.Or(r.Flee, FleeCrippled)
	cfg.Advantage.fillDefaults()
	return newEngine(cfg)
}

// newEngine fills in no default, and keeps the config's ships.
func newEngine(cfg Config) (*CombatEngine, error) {
	r, a := cfg.Rules, cfg.Advantage
	e := &CombatEngine{start: cfg, fight: duel.Fight{
		MaxTurns: r.MaxTurns, HitThreshold: r.HitThreshold, Flee: string(r.Flee), Vulnerable: r.Vulnerable,
		EnemyFirst: a.FirstAttacker == Enemy, BonusAttacks: a.BonusAttacks, RollBonus: a.RollBonus,
	}}
	f := &e.fight
	if err := cmp.Or(cfg.PlayerShip.copyTo(&f.Player, Player), cfg.EnemyShip.copyTo(&f.Enemy, Enemy), checkShips(f), r.check(), a.check()); err != nil {
		return nil, err
	}
	return e, nil
}

func checkShips(f *duel.Fight) error {
	switch {
	case f.Player.Working == 0:
		return fmt.Errorf("%w: the player ship is already destroyed", ErrInvalidConfig)
	case f.Vulnerable && f.Player.Bridge&f.Player.Working == 0:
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
	clone.fight.Player.Parts = slices.Clone(e.fight.Player.Parts)
	clone.fight.Enemy.Parts = slices.Clone(e.fight.Enemy.Parts)
	clone.log = slices.Clone(e.log)
	return &clone
}

func (e *CombatEngine) built() bool { return e != nil && e.fight.MaxTurns > 0 }

// next returns the slot of the coming attack, or the zero slot if none is coming.
func (e *CombatEngine) next() duel.Slot {
	if !e.built() || e.CombatOver() {
		return duel.Slot{}
	}
	return e.fight.Slot(len(e.log))
}

// checkLive refuses to go on with a fight that is over or was never started.
func (e *CombatEngine) checkLive() error {
	switch {
	case !e.built():
		return errNotBuilt
	case e.CombatOver():
		return fmt.Errorf("%w: it ended in %s", ErrCombatOver, e.Result())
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
	e.start.Advantage.FirstAttacker = a
	e.fight.EnemyFirst = a == Enemy
	return nil
}

// CurrentTurn returns the turn, counted from 1. Once the fight is over it is the
// turn in which it ended.
func (e *CombatEngine) CurrentTurn() int {
	if e.CombatOver() {
		return e.log[len(e.log)-1].Turn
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
func (e *CombatEngine) Result() Result {
	if e == nil || len(e.log) == 0 {
		return ""
	}
	return e.log[len(e.log)-1].Result
}

// PlayerShip returns a copy of the player's ship as it stands.
func (e *CombatEngine) PlayerShip() Ship {
	return shipFrom(e.orZero().start.PlayerShip.Name, e.orZero().fight.Player)
}

// EnemyShip returns a copy of the enemy's ship as it stands.
func (e *CombatEngine) EnemyShip() Ship {
	return shipFrom(e.orZero().start.EnemyShip.Name, e.orZero().fight.Enemy)
}

// Rules returns the fight's rules, with the defaults filled in.
func (e *CombatEngine) Rules() Rules { return e.orZero().start.Rules }

// Advantage returns how the fight opens, with the defaults filled in.
func (e *CombatEngine) Advantage() Advantage { return e.orZero().start.Advantage }

// orZero lets a nil engine be read like a zero one.
func (e *CombatEngine) orZero() *CombatEngine {
	return cmp.Or(e, &zeroEngine)
}

var zeroEngine CombatEngine
