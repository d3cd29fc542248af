package board_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

// A reference finds the odds of one game the obvious way: it plays every roll,
// direction and attack on clones, and remembers what it has seen.
type reference struct {
	chances map[string]float64
	endings map[string][]ending
}

// An ending is a fight that is over, and the chance of it.
type ending struct {
	fight  *combat.CombatEngine
	chance float64
}

func newReference() reference { return reference{map[string]float64{}, map[string][]ending{}} }

func appendDamage(key []byte, s combat.Ship) []byte {
	for _, c := range s.Components {
		key = append(key, byte(c.Damage))
	}
	return append(key, ';')
}

func (r reference) chance(g *board.Game) (win float64) {
	switch g.Phase() {
	case board.PhaseWon:
		return 1
	case board.PhaseSelectingDirection:
		for _, d := range g.Directions() {
			win = max(win, r.chanceFor(g, d))
		}
	case board.PhaseCombat:
		state, _ := g.CombatState()
		for _, end := range r.endingsOf(state) {
			next := g.Clone()
			*engine(next) = *end.fight
			Must(next, next.ResolveCombat(end.fight.Result()))
			win += end.chance * r.chance(next)
		}
	case board.PhaseRolling:
		key := appendDamage([]byte{byte(g.Position().Q), byte(g.Position().R), byte(g.MovementPool())}, g.PlayerShip())
		for _, e := range g.Board().Layout().Enemies {
			key = appendDamage(append(key, e.ID...), e.Ship)
		}
		if win, ok := r.chances[string(key)]; ok {
			return win
		}
		for face := 1; face <= 6; face++ {
			next := g.Clone()
			Must(next.RollDice(rng.NewScript(face)))
			win += r.chance(next) / 6
		}
		r.chances[string(key)] = win
	}
	return win
}

func (r reference) chanceFor(g *board.Game, d combat.Direction) float64 {
	next := g.Clone()
	Must(next.ExecuteMove(d))
	return r.chance(next)
}

// endingsOf plays a fight in every way, as its Odds advise.
func (r reference) endingsOf(state board.CombatState) (over []ending) {
	damage := func(e *combat.CombatEngine) string {
		return string(appendDamage(appendDamage(nil, e.PlayerShip()), e.EnemyShip()))
	}
	key := fmt.Sprint(state.EnemyID, state.Advantage, len(state.Engine.TurnLog()), state.Engine.Result(), damage(state.Engine))
	if over, ok := r.endings[key]; ok {
		return over
	}
	for now := []ending{{state.Engine, 1}}; len(now) > 0; {
		var next []ending
		index := map[string]int{}
		for _, from := range now {
			if from.fight.CombatOver() {
				over = append(over, ending{from.fight.Clone(), from.chance})
				continue
			}
			after := everyAttack(from.fight)
			for _, e := range after {
				i, ok := index[damage(e)]
				if !ok {
					i, index[damage(e)], next = len(next), len(next), append(next, ending{fight: e})
				}
				next[i].chance += from.chance / float64(len(after))
			}
		}
		now = next
	}
	r.endings[key] = over
	return over
}

// everyAttack returns the fight after each of its equally likely next attacks.
func everyAttack(e *combat.CombatEngine) (after []*combat.CombatEngine) {
	target := Must(e.Odds()).Target
	for roll := 1; roll <= 6; roll++ {
		if e.IsPlayerTurn() {
			after = append(after, e.Clone())
			Must(after[len(after)-1].ExecutePlayerAttack(rng.NewScript(roll), target))
			continue
		}
		for i := range e.PlayerShip().ActiveComponents() {
			after = append(after, e.Clone())
			Must(after[len(after)-1].ExecuteEnemyAttack(rng.NewScript(i+1, roll)))
		}
	}
	return after
}

// variant returns one of the 16 mixes of the optional rules.
func variant(mix int) board.Config {
	return board.Config{LineOfFire: mix&1 != 0, Advance: mix&2 != 0, PersistentDamage: mix&4 != 0, Rules: combat.Rules{Vulnerable: mix&8 != 0}}
}

// smallShip has a Bridge, and mostly a weapon and an engine.
func smallShip(dice *rng.Rand) (s combat.Ship) {
	gun := combat.Component{Name: combat.Weapons, MaxHP: 1}
	if dice.IntN(3) == 0 {
		gun = combat.Component{Name: "Gun", MaxHP: 1, Role: combat.Weapons, HitThreshold: dice.IntN(7), Power: dice.IntN(3)}
	}
	for _, c := range []combat.Component{gun, {Name: combat.Engines, MaxHP: 1}} {
		if dice.IntN(5) > 0 {
			s.Components = append(s.Components, c)
		}
	}
	s.Components = append(s.Components, combat.Component{Name: combat.Bridge, MaxHP: 1 + dice.IntN(2)})
	return s
}

// smallGame returns a game on eight vertices, so crowded that zones overlap.
func smallGame(dice *rng.Rand, cfg board.Config) *board.Game {
	l := layout([]string{"S...", "...T"})
	l.MovementPool = 4 + dice.IntN(3)
	if dice.IntN(4) == 0 { // long enough for every roll to differ
		l = layout([]string{"S......T"})
	}
	free := l.Vertices[1:7:7]
	take := func() board.Vertex {
		i := dice.IntN(len(free))
		at := free[i]
		free = append(free[:i:i], free[i+1:]...)
		return at
	}
	for _, id := range []string{"a", "b"} {
		l.Enemies = append(l.Enemies, board.Enemy{
			ID: id, Vertex: take(), Facing: combat.Direction(dice.IntN(6)), Range: dice.IntN(4), Radius: dice.IntN(2), Ship: smallShip(dice),
		})
	}
	switch dice.IntN(6) {
	case 0:
		l.Obstacles = append(l.Obstacles, take())
	case 1:
		l.Blackholes = append(l.Blackholes, take())
	case 2:
		l.Enemies[0].Ship = combat.Ship{}
	}
	cfg.PlayerShip, cfg.Rules.MaxTurns = smallShip(dice), 1+dice.IntN(2)
	cfg.Rules.Flee = []combat.FleeRule{combat.FleeCrippled, combat.FleeDisarmed, combat.FleeNever}[dice.IntN(3)]
	return Must(board.NewGame(Must(board.New(l)), cfg))
}

func near(t T, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-11) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

// stumble makes one call of a game, with no regard for the odds. It also aims at
// any component, and now and then starts or settles a fight as a host may.
func stumble(g *board.Game, dice *rng.Rand) {
	switch e, enemies := engine(g), g.Board().Layout().Enemies; {
	case e == nil && len(enemies) > 0 && dice.IntN(8) == 0:
		Must(g, g.StartCombat(enemies[dice.IntN(len(enemies))].ID, combat.Advantage{RollBonus: dice.IntN(3) - 1}, []board.Vertex{g.Position()}, 0))
	case e != nil && !e.CombatOver() && dice.IntN(8) == 0:
		Must(g, g.ResolveCombat(combat.PlayerLose))
	case e.IsPlayerTurn():
		targets := e.EnemyShip().ActiveComponents()
		Must(e.ExecutePlayerAttack(dice, targets[dice.IntN(len(targets))].Name))
	default:
		advance(g, dice)
	}
}

func TestOddsMatchAPlayOfClones(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		dice := rng.New(rapid.Uint64().Draw(t, "seed"))
		for mix := dice.IntN(8); mix < 16; mix += 8 {
			checkEveryMoment(t, smallGame(dice, variant(mix)), dice)
		}
	})
}

// checkEveryMoment plays a game to its end, and holds the odds to the reference.
func checkEveryMoment(t T, g *board.Game, dice *rng.Rand) {
	var kept board.Solver
	for want := newReference(); ; stumble(g, dice) {
		odds := Must(g.Odds())
		near(t, odds.Win, want.chance(g))
		Equal(t, Must(kept.Odds(g)), odds)
		if g.Phase() == board.PhaseSelectingDirection {
			near(t, want.chanceFor(g, odds.Direction), odds.Win)
			for _, d := range g.Directions() {
				near(t, Must(kept.OddsFor(g, d)).Win, want.chanceFor(g, d))
			}
		}
		if isOver(g) {
			return
		}
	}
}
