package board

import (
	"encoding/json"

	"github.com/skirmish/skirmish/combat"
)

// saveVersion is the format that is written. Version 1 only lacks some of its keys.
const saveVersion = 2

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
	Enemies      []savedEnemy `json:"enemiesLeft,omitempty"` // only read: those of the first board that are left
	EnemiesNow   []Enemy      `json:"enemiesNow,omitzero"`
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
	ByMove       bool                 `json:"byMove,omitempty"`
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
		Position: g.position, MovementPool: g.pool, Roll: g.roll, PlayerShip: g.ship, Board: g.first,
		// No enemies are written as an empty list, so that a lost key is not taken for that.
		EnemiesNow: append([]Enemy{}, g.board.layout.Enemies...),
	}
	if f := g.fight; g.phase == PhaseCombat {
		if err := g.checkEngine(ErrInvalidSave); err != nil {
			return nil, err
		}
		s.Fight = &savedFight{f.enemyID, f.path, f.trigger, f.byMove, f.engine}
	}
	return json.Marshal(s)
}
