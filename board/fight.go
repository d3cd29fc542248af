package board

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/internal/strict"
)

// CombatState is the fight that a [Game] is in.
type CombatState struct {
	// Engine is live: play the fight on it, then call Game.ResolveCombat.
	Engine             *combat.CombatEngine `json:"engine"`
	EnemyID            string               `json:"enemyId"`
	Advantage          combat.Advantage     `json:"advantage"`
	PreCombatPlayerPos Vertex               `json:"preCombatPlayerPos"`
	PreCombatPath      []Vertex             `json:"preCombatPath"`      // the move that met the enemy
	TriggerVertexIndex int                  `json:"triggerVertexIndex"` // where in it; 0 with no path
}

type fight struct {
	engine  *combat.CombatEngine
	enemyID string
	path    []Vertex // shared by clones
	trigger int
	byMove  bool // the path was flown, under Config.Advance; otherwise it is only for display
}

// flown returns the steps that the ship flew to the fight, as Config.Advance counts them.
func (f *fight) flown() int {
	if !f.byMove {
		return 0
	}
	return len(f.path)
}

// positionAfter returns where a ship is that set out from a vertex, once it has
// completed some of those steps.
func (f *fight) positionAfter(from Vertex, steps int) Vertex {
	if steps == 0 {
		return from
	}
	return f.path[steps-1]
}

// StartCombat starts a fight that no move has caused, such as an ambush, while
// the game waits for a roll or a direction. The path is for your display and
// may be empty. It lies on the board, and triggerIndex points into it or is 0.
func (g *Game) StartCombat(enemyID string, a combat.Advantage, path []Vertex, triggerIndex int) error {
	if err := g.checkPhase("start a fight", PhaseRolling, PhaseSelectingDirection); err != nil {
		return err
	}
	engine, err := g.newEngine(enemyID, a)
	if err != nil {
		return err
	}
	if triggerIndex < 0 || triggerIndex >= max(len(path), 1) {
		return fmt.Errorf("%w: trigger index %d is outside a path of %d vertices", ErrInvalidMove, triggerIndex, len(path))
	}
	for _, v := range path {
		if !g.board.Contains(v) {
			return fmt.Errorf("%w: the path leaves the board at %v", ErrInvalidMove, v)
		}
	}
	g.phase = PhaseCombat
	g.fight = fight{engine: engine, enemyID: enemyID, path: append([]Vertex(nil), path...), trigger: triggerIndex}
	return nil
}

func (g *Game) newEngine(enemyID string, a combat.Advantage) (*combat.CombatEngine, error) {
	i, err := g.board.findEnemy(enemyID)
	if err != nil {
		return nil, err
	}
	enemy := g.board.layout.Enemies[i].Ship
	return combat.NewCombatEngine(combat.Config{PlayerShip: g.ship, EnemyShip: enemy, Rules: g.cfg.Rules, Advantage: a})
}

// CombatState returns the present fight, and whether there is one.
func (g *Game) CombatState() (CombatState, bool) {
	if g.Phase() != PhaseCombat {
		return CombatState{}, false
	}
	f := g.fight
	return CombatState{f.engine, f.enemyID, f.engine.Advantage(), g.position, slices.Clone(f.path), f.trigger}, true
}

var results = []combat.Result{combat.PlayerWin, combat.PlayerDestroyed, combat.EnemyFled, combat.PlayerLose}

// ResolveCombat ends the fight. If its engine has finished, r must be the
// engine's result; before that you may settle the fight with any of the four.
//
//   - PlayerWin removes the enemy and its zone, and costs no movement.
//   - PlayerLose and EnemyFled cost the whole roll. The enemy stays, and keeps
//     its damage for the next fight.
//   - PlayerDestroyed loses the game.
//
// In each case the player is where the move began.
//
// Under Config.Advance, each result but PlayerDestroyed costs the steps flown to
// the fight instead. After PlayerWin or EnemyFled the player is on the vertex where
// it began, and has won if that is the target. To let the player retreat, pass
// PlayerLose early. A fight from [Game.StartCombat] has no steps flown.
func (g *Game) ResolveCombat(r combat.Result) error {
	if err := g.checkPhase("resolve a fight", PhaseCombat); err != nil {
		return err
	}
	engine := g.fight.engine
	if !slices.Contains(results, r) {
		return fmt.Errorf("%w: %s is not one of the four results", ErrInvalidResult, strict.Quote(r))
	}
	if engine.CombatOver() && r != engine.Result() {
		return fmt.Errorf("%w: the fight ended in %s, not %s", ErrInvalidResult, engine.Result(), r)
	}
	if err := g.checkEngine(ErrInvalidResult); err != nil {
		return err
	}
	after, err := g.boardAfter(r)
	if err != nil {
		return err
	}

	g.board = after
	if g.cfg.PersistentDamage {
		g.ship = engine.PlayerShip()
	}
	cost, advance := g.cfg.costOfFight(r, g.roll, g.fight.flown())
	g.position = g.fight.positionAfter(g.position, advance)
	g.pool = g.pool - cost
	g.endTurn()
	if r == combat.PlayerDestroyed {
		g.lose(LostToEnemy)
	}
	return nil
}

// boardAfter returns the board that the fight leaves behind.
func (g *Game) boardAfter(r combat.Result) (*Board, error) {
	if r == combat.PlayerWin {
		return g.board.WithoutEnemy(g.fight.enemyID)
	}
	e, _ := g.board.Enemy(g.fight.enemyID)
	ship := g.fight.engine.EnemyShip()
	if slices.Equal(ship.Components, e.components()) {
		return g.board, nil
	}
	e.Ship = ship
	return g.board.WithEnemy(e)
}

// components returns those that the enemy fights with.
func (e Enemy) components() []combat.Component {
	return combat.NewEnemyShip(e.Ship.Components...).Components
}

// checkEngine refuses an engine that is not playing this game's fight. The host
// holds the engine, and a save holds a copy, so either may have swapped it.
func (g *Game) checkEngine(sentinel error) error {
	e, _ := g.board.Enemy(g.fight.enemyID)
	engine := g.fight.engine
	if !reflect.DeepEqual(engine.Rules(), g.cfg.Rules) ||
		!isDamagedFrom(engine.PlayerShip().Components, g.ship.Components) ||
		!isDamagedFrom(engine.EnemyShip().Components, e.components()) {
		return fmt.Errorf("%w: the engine has other ships or rules than the fight with %s", sentinel, strict.Quote(e.ID))
	}
	return nil
}

// isDamagedFrom reports whether damage alone can have turned before into now.
func isDamagedFrom(now, before []combat.Component) bool {
	return slices.EqualFunc(now, before, func(n, b combat.Component) bool {
		isDamaged := b.Damage <= n.Damage && n.Damage <= n.MaxHP
		b.Damage = n.Damage
		return isDamaged && n == b
	})
}
