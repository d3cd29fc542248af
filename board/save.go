package board

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/internal/strict"
)

// saveVersion is the newest format of this save.
const saveVersion = 1

// A savedGame is the first board and what has happened to it since.
type savedGame struct {
	Version      int          `json:"version"`
	Config       Config       `json:"config"`
	Phase        Phase        `json:"phase"`
	LoseReason   LoseReason   `json:"loseReason,omitempty"`
	Position     Vertex       `json:"position"`
	MovementPool int          `json:"movementPool"`
	Roll         int          `json:"roll"`
	PlayerShip   combat.Ship  `json:"playerShip"`
	Enemies      []savedEnemy `json:"enemiesLeft"`
	Fight        *savedFight  `json:"fight,omitempty"`
	Board        *Board       `json:"boardAtStart"`
}

type savedEnemy struct {
	ID   string       `json:"id"`
	Ship *combat.Ship `json:"damagedShip,omitempty"`
}

type savedFight struct {
	EnemyID      string               `json:"enemyId"`
	Path         []Vertex             `json:"path,omitempty"`
	TriggerIndex int                  `json:"triggerIndex"`
	Engine       *combat.CombatEngine `json:"engine"`
}

// MarshalJSON saves the game, at any moment, with its board, rules and fight.
// The dice are not part of it: save them beside it.
func (g Game) MarshalJSON() ([]byte, error) {
	if !g.built() {
		return nil, errNoGame
	}
	s := savedGame{
		Version: saveVersion, Config: g.cfg, Phase: g.phase, LoseReason: g.loseReason,
		Position: g.position, MovementPool: g.pool, Roll: g.roll, PlayerShip: g.ship,
		Enemies: []savedEnemy{}, Board: g.first,
	}
	first := g.first.layout.Enemies
	for _, e := range g.board.layout.Enemies {
		first = skipTo(first, e.ID)
		left := savedEnemy{ID: e.ID}
		if !slices.Equal(e.Ship.Components, first[0].Ship.Components) {
			left.Ship = &e.Ship
		}
		s.Enemies = append(s.Enemies, left)
	}
	if f := g.fight; g.phase == PhaseCombat {
		if err := g.checkEngine(ErrInvalidSave); err != nil {
			return nil, err
		}
		s.Fight = &savedFight{f.enemyID, f.path, f.trigger, f.engine}
	}
	return json.Marshal(s)
}

// skipTo returns the enemies from the one with an ID onward. Play never changes
// their order, so one pass pairs those that are left with the first ones.
func skipTo(enemies []Enemy, id string) []Enemy {
	for len(enemies) > 0 && enemies[0].ID != id {
		enemies = enemies[1:]
	}
	return enemies
}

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
	var enemies []Enemy
	first := g.first.layout.Enemies
	for _, left := range s.Enemies {
		if first = skipTo(first, left.ID); len(first) == 0 {
			return fmt.Errorf("enemy %s is unknown, repeated or out of order", strict.Quote(left.ID))
		}
		e := first[0]
		if left.Ship != nil {
			if !isWornFrom(left.Ship.Components, e.components()) {
				return fmt.Errorf("enemy %s has another ship than it started with", strict.Quote(e.ID))
			}
			e.Ship = *left.Ship
		}
		enemies, first = append(enemies, e), first[1:]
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
	case s.Roll < 0 || s.Roll > min(dieSides, s.MovementPool):
		return fmt.Errorf("a roll of %d is impossible with a pool of %d", s.Roll, s.MovementPool)
	case !isWornFrom(ship, g.ship.Components), !g.cfg.PersistentDamage && !slices.Equal(ship, g.ship.Components):
		return errors.New("the player has another ship than the config allows")
	case s.PlayerShip.IsDestroyed() && s.LoseReason != LostToEnemy:
		return errors.New("the player's ship is destroyed, but the game is not lost to an enemy")
	}
	g.position, g.pool, g.ship = s.Position, s.MovementPool, s.PlayerShip
	return nil
}

// restorePhase takes the game from the start of a turn to the saved phase, by
// the steps that play would take.
func (g *Game) restorePhase(s *savedGame) error {
	g.loseReason = ""
	g.endTurn()
	switch {
	case g.phase != PhaseRolling:
	case s.LoseReason == LostToEnemy:
		g.lose(LostToEnemy)
	case s.Roll > 0:
		g.phase, g.roll = PhaseSelectingDirection, s.Roll
	}
	if f := s.Fight; f != nil {
		if err := g.StartCombat(f.EnemyID, f.Engine.Advantage(), f.Path, f.TriggerIndex); err != nil {
			return err
		}
		g.fight.engine = f.Engine
		if err := g.checkEngine(combat.ErrInvalidSave); err != nil {
			return err
		}
	}
	if g.phase != s.Phase || g.loseReason != s.LoseReason || g.roll != s.Roll {
		return fmt.Errorf("phase %s, lose reason %s and roll %d do not fit the rest of the save, which gives %q",
			strict.Quote(s.Phase), strict.Quote(s.LoseReason), s.Roll, cmp.Or(string(g.loseReason), string(g.phase)))
	}
	return nil
}
