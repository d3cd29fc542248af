package release_test

import (
	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
)

func (s *session) randomShip(name string) combat.Ship {
	if s.oneIn(3) {
		return combat.Ship{}
	}
	ship := combat.Ship{Name: name}
	for _, part := range []string{combat.Weapons, "Hull", combat.Bridge, combat.Engines} {
		c := combat.Component{Name: part, MaxHP: s.between(1, 3)}
		if part != combat.Bridge && s.oneIn(4) {
			c.Damage = s.between(1, c.MaxHP)
		}
		if part == combat.Bridge || !s.oneIn(5) {
			ship.Components = append(ship.Components, c)
		}
	}
	return ship
}

func (s *session) randomRules() combat.Rules {
	return combat.Rules{
		MaxTurns: s.between(0, 9), HitThreshold: s.between(0, 6),
		Flee: pick(s, "", combat.FleeCrippled, combat.FleeDisarmed, combat.FleeNever),
	}
}

func (s *session) randomFight() *combat.CombatEngine {
	return Must(combat.NewCombatEngine(combat.Config{
		PlayerShip: s.randomShip("Kestrel"), EnemyShip: s.randomShip("Corvette"), Rules: s.randomRules(),
		Advantage: combat.GetApproachAdvantage(combat.East, combat.Direction(s.between(0, 5))),
	}))
}

func wholeFight(s *session) { s.finishFight(s.randomFight()) }

func (s *session) finishFight(e *combat.CombatEngine) {
	for !e.CombatOver() {
		o, err := e.Odds()
		s.say("odds", o.PlayerWin, o.PlayerLose, o.PlayerDestroyed, o.EnemyFled, o.Target, cause(err))
		s.attack(e)
	}
	s.say(e.Result(), e.Result().Message(), e.CurrentTurn(), len(e.TurnLog()))
	s.say(JSON(e))
	s.sayDice()
}

func (s *session) attack(e *combat.CombatEngine) {
	var r combat.AttackResult
	var err error
	if e.IsPlayerTurn() {
		r, err = e.ExecutePlayerAttack(s.dice, pick(s, e.EnemyShip().Components...).Name)
	} else {
		r, err = e.ExecuteEnemyAttack(s.dice)
	}
	s.say("attack", r.Turn, r.Attacker, r.TargetComponent, r.Roll, r.IsHit, r.Destroyed, r.Bonus, r.AutoMiss, r.CombatOver, r.Result, cause(err))
}

func (s *session) randomBoard() *board.Board {
	b := Must(board.Generate(s.dice, board.GenerateConfig{Cols: s.between(3, 5), Rows: s.between(3, 4), Difficulty: s.between(1, 10)}))
	for _, e := range b.Layout().Enemies {
		e.Ship = s.randomShip("Corvette")
		b = Must(b.WithEnemy(e))
	}
	return b
}

func (s *session) randomFlight() *board.Game {
	return Must(board.NewGame(s.randomBoard(), board.Config{PlayerShip: s.randomShip("Kestrel"), Rules: s.randomRules(), PersistentDamage: s.oneIn(2)}))
}

func wholeFlight(s *session) { s.finishFlight(s.randomFlight()) }

func (s *session) finishFlight(g *board.Game) {
	s.say("zones", g.Board().EnemyZoneMap())
	for s.fly(g) {
	}
	s.say(JSON(g))
	s.sayDice()
}

// fly makes the call that the game waits for, and reports whether there was one.
func (s *session) fly(g *board.Game) bool {
	s.say(g.Phase(), g.Position(), g.MovementPool(), g.DiceValue(), g.Directions(), g.LoseReason())
	switch g.Phase() {
	case board.PhaseRolling:
		Must(g.RollDice(s.dice))
	case board.PhaseSelectingDirection:
		move := Must(g.ExecuteMove(pick(s, g.Directions()...)))
		s.say("move", move.Path, move.StoppedByObstacle, move.ReachedTarget, move.HitBlackhole)
		if e := move.EngageEnemy; e != nil {
			s.say("meets", e.EnemyID, e.VertexIndex)
		}
	case board.PhaseCombat:
		if fight, _ := g.CombatState(); fight.Engine.CombatOver() {
			s.say("resolve", cause(g.ResolveCombat(fight.Engine.Result())))
		} else {
			s.attack(fight.Engine)
		}
	default:
		return false
	}
	return true
}
