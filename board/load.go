package board

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/internal/duel"
	"github.com/skirmish/skirmish/internal/strict"
)

// UnmarshalJSON replaces g with a saved game. A save of a later version, one that
// breaks the rules, or null is [ErrInvalidSave] and leaves g as it was.
//
// Malformed JSON, such as a truncated file, is ErrInvalidSave only if you call
// this method yourself: [json.Unmarshal] returns its own syntax error first. It
// also sets a *Game to nil for null, without calling this method.
func (g *Game) UnmarshalJSON(data []byte) error {
	if g == nil {
		return fmt.Errorf("%w: cannot load into a nil *Game", ErrInvalidSave)
	}
	loaded, err := load(data)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrInvalidSave, err)
	}
	*g = *loaded
	return nil
}

func load(data []byte) (*Game, error) {
	s, err := strict.Decode[savedGame](data, fileFormat(saveVersion))
	if err != nil {
		return nil, err
	}
	if r := s.Config.Rules; r.MaxTurns == 0 || r.HitThreshold == 0 || r.Flee == "" || len(s.Config.PlayerShip.Components) == 0 {
		return nil, errors.New("the config leaves a rule or the ship to its default, which no save does")
	}
	keepRoles(s.Config.PlayerShip)
	keepRoles(s.PlayerShip)
	g, err := NewGame(s.Board, s.Config)
	if err != nil {
		return nil, err
	}
	for _, restore := range []func(*savedGame) error{g.restoreEnemies, g.restorePlayer, g.restorePhase} {
		if err := restore(&s); err != nil {
			return nil, err
		}
	}
	return g, nil
}

func (g *Game) restoreEnemies(s *savedGame) (err error) {
	enemies := s.EnemiesNow
	if enemies == nil && s.Enemies == nil || len(enemies) > 0 && len(s.Enemies) > 0 {
		return errors.New(`a save lists "enemiesLeft" or "enemiesNow", and not both`)
	}
	for _, e := range enemies {
		keepRoles(e.Ship)
	}
	first := g.first.layout.Enemies
	for _, left := range s.Enemies {
		i := slices.IndexFunc(first, func(e Enemy) bool { return e.ID == left.ID })
		if i < 0 {
			return fmt.Errorf("enemy %s is unknown, repeated or out of order", strict.Quote(left.ID))
		}
		e := first[i]
		if left.Ship != nil {
			keepRoles(*left.Ship)
			if !isDamagedFrom(left.Ship.Components, e.components()) {
				return fmt.Errorf("enemy %s has another ship than it started with", strict.Quote(e.ID))
			}
			e.Ship = *left.Ship
		}
		enemies, first = append(enemies, e), first[i+1:]
	}
	g.board, err = g.first.withEnemies(enemies)
	return err
}

func (g *Game) restorePlayer(s *savedGame) error {
	switch ship := s.PlayerShip.Components; {
	case !g.board.at(s.Position).holds.isOpen():
		return fmt.Errorf("the player is on %v, which is blocked or off the board", s.Position)
	case s.MovementPool < 0 || s.MovementPool > g.pool:
		return fmt.Errorf("the movement pool is %d, outside 0 to %d", s.MovementPool, g.pool)
	case s.Roll < 0 || s.Roll > stepsFor(dieSides, s.MovementPool, g.cfg.isSlow(s.PlayerShip)):
		return fmt.Errorf("a roll of %d is impossible for this ship with a pool of %d", s.Roll, s.MovementPool)
	case !isDamagedFrom(ship, g.ship.Components), !g.cfg.PersistentDamage && !slices.Equal(ship, g.ship.Components):
		return errors.New("the player has another ship than the config allows")
	case s.LoseReason != LostToEnemy && (s.PlayerShip.IsDestroyed() || g.cfg.Rules.Vulnerable && s.PlayerShip.IsBridgeDestroyed()):
		return errors.New("the player's ship is destroyed, but the game is not lost to an enemy")
	}
	g.position = s.Position
	g.pool = s.MovementPool
	g.ship = s.PlayerShip
	return nil
}

// restorePhase takes the game from the start of a turn to the saved phase, by
// the steps that play would take.
func (g *Game) restorePhase(s *savedGame) error {
	g.loseReason = ""
	g.endTurn()
	switch {
	case g.phase != PhaseRolling && g.loseReason != LostTrapped: // the vertex or the pool has ended the game
	case s.LoseReason == LostToEnemy, s.LoseReason == LostTrapped && s.Version > 1:
		g.lose(s.LoseReason) // SetEnemy may have opened or closed the way since
	case g.phase == PhaseRolling && s.Roll > 0:
		g.phase, g.roll = PhaseSelectingDirection, s.Roll
	}
	if s.Fight != nil {
		if err := g.restoreFight(s.Fight); err != nil {
			return err
		}
	}
	if g.phase != s.Phase || g.loseReason != s.LoseReason || g.roll != s.Roll {
		return fmt.Errorf("phase %s, lose reason %s and roll %d do not fit the rest of the save, which gives %q",
			strict.Quote(s.Phase), strict.Quote(s.LoseReason), s.Roll, cmp.Or(string(g.loseReason), string(g.phase)))
	}
	return nil
}

func (g *Game) restoreFight(f *savedFight) error {
	if f.ByMove && !slices.ContainsFunc(g.Directions(), func(d combat.Direction) bool {
		r, _ := g.PreviewMove(d)
		return g.cfg.Advance && slices.Equal(r.Path, f.Path) && r.EngageEnemy != nil && *r.EngageEnemy == Engagement{f.TriggerIndex, f.EnemyID}
	}) {
		return fmt.Errorf("no move of the roll flies the fight's path to enemy %s, under the Advance rule", strict.Quote(f.EnemyID))
	}
	if err := g.StartCombat(f.EnemyID, f.Engine.Advantage(), f.Path, f.TriggerIndex); err != nil {
		return err
	}
	g.fight.engine, g.fight.byMove = f.Engine, f.ByMove
	return g.checkEngine(combat.ErrInvalidSave)
}

// keepRoles lets a saved ship have names that a new one may not.
func keepRoles(ship combat.Ship) {
	for i, c := range ship.Components {
		ship.Components[i].Role = duel.SavedRole(c.Name, c.Role)
	}
}
