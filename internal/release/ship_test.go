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
	if s.oneIn(2) {
		laser := combat.Component{Name: "Laser", MaxHP: 1, Role: combat.Weapons, HitThreshold: s.between(0, 6), Power: s.between(0, 3)}
		ship.Components = append([]combat.Component{laser}, ship.Components...)
	}
	if s.oneIn(4) {
		ship.Components = append(ship.Components, combat.Component{Name: "Sail", MaxHP: 1, Role: combat.Engines})
	}
	return ship
}

func (s *session) randomRules() combat.Rules {
	return combat.Rules{
		MaxTurns: s.between(0, 9), HitThreshold: s.between(0, 6),
		Flee: pick(s, "", combat.FleeCrippled, combat.FleeDisarmed, combat.FleeNever), Vulnerable: s.oneIn(2),
	}
}

func (s *session) randomFight() *combat.CombatEngine {
	advantage := combat.GetApproachAdvantage(combat.East, combat.Direction(s.between(0, 5)))
	advantage.RollBonus = s.between(-1, 2)
	return Must(combat.NewCombatEngine(combat.Config{
		PlayerShip: s.randomShip("Kestrel"), EnemyShip: s.randomShip("Corvette"), Rules: s.randomRules(), Advantage: advantage,
	}))
}

func (s *session) wholeFight() { s.finishFight(s.randomFight()) }

func (s *session) finishFight(e *combat.CombatEngine) {
	sayOdds := func(o combat.Odds, err error) {
		s.say("odds", o.PlayerWin, o.PlayerLose, o.PlayerDestroyed, o.EnemyFled, o.Target, cause(err))
	}
	for ; !e.CombatOver(); s.attack(e) {
		sayOdds(e.Odds())
		if e.IsPlayerTurn() {
			sayOdds(e.OddsFor(pick(s, e.EnemyShip().Components...).Name))
		}
		if s.oneIn(8) {
			e = Reload(e)
		}
	}
	s.say(e.Result(), e.CurrentTurn(), len(e.TurnLog()))
	s.sayShip(e.PlayerShip())
	s.sayShip(e.EnemyShip())
	s.sayDice()
}

func (s *session) sayShip(ship combat.Ship) {
	s.say("ship", ship.Name, ship.CanAttack(), ship.CanFlee(), ship.IsBridgeDestroyed())
	for _, c := range ship.Components {
		s.say("  component", c.Name, c.MaxHP, c.Damage, c.Role, c.HitThreshold, c.Power)
	}
}

func (s *session) sayBoard(b *board.Board) {
	l := b.Layout()
	s.say("board", len(l.Vertices), l.Start, l.Target, l.MovementPool, l.Obstacles, l.Blackholes)
	for _, e := range l.Enemies {
		s.say("enemy", e.ID, e.Vertex, e.Facing, e.Range, e.Radius)
		s.sayShip(e.Ship)
	}
}

func (s *session) randomFlightConfig() board.Config {
	return board.Config{Rules: s.randomRules(), PersistentDamage: s.oneIn(3), LineOfFire: s.oneIn(2), Advance: s.oneIn(2)}
}

// randomFlight has one or two enemies, so that its odds are quick.
func (s *session) randomFlight() *board.Game {
	l := Must(board.Generate(s.dice, board.GenerateConfig{Cols: s.between(3, 4), Rows: 3, Difficulty: s.between(4, 10)})).Layout()
	l.Enemies, l.MovementPool = l.Enemies[:min(len(l.Enemies), s.between(1, 2))], s.between(12, 24)
	cfg := s.randomFlightConfig()
	if !cfg.PersistentDamage {
		cfg.PlayerShip = s.randomShip("Kestrel")
	}
	if len(l.Enemies) == 1 {
		l.Enemies[0].Ship = s.randomShip("Corvette")
	}
	return Must(board.NewGame(Must(board.New(l)), cfg))
}

func (s *session) wholeFlight() { s.finishFlight(s.randomFlight()) }

// finishFlight keeps one Solver while enemies turn and the game is saved and loaded.
func (s *session) finishFlight(g *board.Game) {
	var solver board.Solver
	o, err := g.Odds()
	s.say("odds", o.Win, cause(err))
	for s.fly(g) {
		o, err := solver.Odds(g)
		s.say("odds", o.Win, cause(err))
		if g.Phase() == board.PhaseSelectingDirection {
			d := pick(s, g.Directions()...)
			s.say("best", o.Direction, "or", d, Must(solver.OddsFor(g, d)).Win, Must(g.PreviewMove(d)).Path)
		}
		if enemies := g.Board().Layout().Enemies; s.oneIn(40) && len(enemies) > 0 {
			enemies[0].Facing = combat.Direction(s.between(0, 5))
			s.say("turn an enemy", cause(g.SetEnemy(enemies[0])))
		} else if s.oneIn(40) {
			g = Reload(g)
		}
	}
	s.sayBoard(g.Board())
	s.sayShip(g.PlayerShip())
	s.sayDice()
}

func (s *session) boardWithOdds() {
	gen := board.GenerateConfig{Cols: s.between(3, 4), Rows: 3, Difficulty: s.between(2, 6)}
	cfg := s.randomFlightConfig()
	b := Must(board.GenerateWithOdds(s.dice, gen, cfg, pick(s, 0.4, 0.6, 0.8)))
	s.sayBoard(b)
	s.say("odds", Must(Must(board.NewGame(b, cfg)).Odds()).Win)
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
