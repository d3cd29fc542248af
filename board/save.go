package board

import (
	"encoding/json"
	"slices"

	"github.com/skirmish/skirmish/combat"
)

// saveVersion is the newest format of this save.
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
	Enemies      []savedEnemy `json:"enemiesLeft"`
	EnemiesNow   []Enemy      `json:"enemiesNow,omitempty"` // in place of Enemies, if SetEnemy has made more than fights could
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
		Config: g.cfg, Phase: g.phase, LoseReason: g.loseReason,
		Position: g.position, MovementPool: g.pool, Roll: g.roll, PlayerShip: g.ship, Board: g.first,
	}
	s.Enemies, s.EnemiesNow = g.saveEnemies()
	if f := g.fight; g.phase == PhaseCombat {
		if err := g.checkEngine(ErrInvalidSave); err != nil {
			return nil, err
		}
		s.Fight = &savedFight{f.enemyID, f.path, f.trigger, f.byMove, f.engine}
	}
	s.Version = g.versionOf(&s)
	return json.Marshal(s)
}

// saveEnemies returns those of the first board's enemies that are left or, if
// fights alone cannot have led from them to the present ones, all of these.
func (g *Game) saveEnemies() (left []savedEnemy, now []Enemy) {
	first := g.first.layout.Enemies
	left = []savedEnemy{}
	for _, e := range g.board.layout.Enemies {
		if first = skipTo(first, e.ID); len(first) == 0 || e.zone() != first[0].zone() {
			return left[:0], g.board.layout.Enemies
		}
		saved := savedEnemy{ID: e.ID}
		if was := first[0]; e.Ship.Name != was.Ship.Name || !slices.Equal(e.Ship.Components, was.Ship.Components) {
			if !isDamagedFrom(e.Ship.Components, was.components()) {
				return left[:0], g.board.layout.Enemies
			}
			saved.Ship = &e.Ship
		}
		left = append(left, saved)
	}
	return left, nil
}

// versionOf returns the lowest format that holds a save of the game.
func (g *Game) versionOf(s *savedGame) int {
	c := &g.cfg
	switch {
	case c.LineOfFire, c.Advance, c.Rules.Vulnerable, needsVersion2(c.PlayerShip),
		slices.ContainsFunc(g.first.layout.Enemies, func(e Enemy) bool { return needsVersion2(e.Ship) }),
		len(s.EnemiesNow) > 0,
		s.Fight != nil && s.Fight.Engine.Advantage().RollBonus != 0,
		// SetEnemy has opened or closed the way since the game was lost.
		g.loseReason == LostTrapped && len(g.Directions()) > 0, g.loseReason == LostToEnemy && len(g.Directions()) == 0:
		return 2
	}
	return 1
}

// needsVersion2 reports whether a component has more than version 1 saves of it.
func needsVersion2(s combat.Ship) bool {
	return slices.ContainsFunc(s.Components, func(c combat.Component) bool {
		return c != combat.Component{Name: c.Name, MaxHP: c.MaxHP, Damage: c.Damage}
	})
}

// skipTo returns the enemies from the one with an ID onward. Fights never change
// their order, so one pass pairs those that are left with the first ones.
func skipTo(enemies []Enemy, id string) []Enemy {
	for len(enemies) > 0 && enemies[0].ID != id {
		enemies = enemies[1:]
	}
	return enemies
}
