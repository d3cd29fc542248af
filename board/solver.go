package board

import (
	"fmt"
	"math"
	"slices"

	"github.com/skirmish/skirmish/combat"
)

// Odds are the chance to win a flight under best play.
type Odds struct {
	Win float64 `json:"win"` // from 0 to 1
	// Direction is the one to fly. It means nothing outside PhaseSelectingDirection.
	// If Win is 0, no direction can win, and this is only the one that gets nearest.
	Direction combat.Direction `json:"direction"`
}

// Odds returns the exact chance to reach the target, in any phase, and the best
// direction while one is to be selected. It does not sample, and gives the same
// digits on every platform. It starts afresh on each call: to ask at every turn,
// keep a [Solver].
//
// The player is taken to fly the best direction at each roll, and to play each
// fight to its end as [combat.CombatEngine.Odds] advises. Enemies are taken to stay
// where they are. Of directions whose chances are within 1e-12, the best is the
// one whose path ends the fewest steps from the target, going round obstacles and
// black holes, and then the lowest.
//
// A state is a vertex, a pool and the damage to every ship, so each enemy that can
// be met at least doubles their number. With more than [MaxOddsStates], in which
// the working out of fights also counts, the error is [ErrTooLarge]. They are
// counted before any is solved. Under the default config, generated boards up to
// 9×8 are within the limit, and take less than 256 MB.
func (g *Game) Odds() (Odds, error) { return new(Solver).Odds(g) }

// OddsFor is [Game.Odds] for a player who flies in direction d now and plays best
// afterwards. It refuses whatever [Game.ExecuteMove] would.
func (g *Game) OddsFor(d combat.Direction) (Odds, error) { return new(Solver).OddsFor(g, d) }

// A Solver gives the same odds as [Game.Odds], and keeps its work, so that after
// the first answer the rest of a game costs next to nothing. It may be asked about
// any game: it starts afresh for another board or config, or when an enemy has
// moved or been added. It never changes a game.
//
// The zero Solver is ready to use. It is not safe for concurrent use.
type Solver struct {
	// MaxStates, if above 0, lowers the limit of MaxOddsStates, and with it the time
	// and memory that an answer or a refusal can take.
	MaxStates int

	search *search
}

// Odds is [Game.Odds] of g.
func (s *Solver) Odds(g *Game) (Odds, error) {
	switch {
	case !g.built():
		return Odds{}, errNoGame
	case g.phase == PhaseWon:
		return Odds{Win: 1}, nil
	case g.phase == PhaseLost:
		return Odds{}, nil
	case g.phase == PhaseCombat:
		if err := g.checkEngine(ErrInvalidResult); err != nil {
			return Odds{}, err
		}
	}
	t, err := s.solved(g)
	switch {
	case err != nil:
		return Odds{}, err
	case g.phase == PhaseSelectingDirection:
		return t.bestDirection(g), nil
	}
	return Odds{Win: t.chanceOf(t.terms, g.pool)}, nil
}

// OddsFor is [Game.OddsFor] of g.
func (s *Solver) OddsFor(g *Game, d combat.Direction) (Odds, error) {
	if _, err := g.plan(d); err != nil {
		return Odds{}, err
	}
	t, err := s.solved(g)
	if err != nil {
		return Odds{}, err
	}
	win, _ := t.tryDirection(g, d)
	return Odds{win, d}, nil
}

// solved returns a search that has solved all that can follow in the game. Its
// terms are those of the game as it stands, before any roll.
func (s *Solver) solved(g *Game) (*search, error) {
	if s == nil {
		s = new(Solver)
	}
	limit := MaxOddsStates
	if s.MaxStates > 0 {
		limit = min(limit, s.MaxStates)
	}
	// A search that runs into the limit may be full of what earlier games needed.
	if t := s.search; t != nil && t.limit == limit && t.findWorld(g) && t.solveGame(g) == nil {
		return t, nil
	}
	s.search = nil // so that its memory can be reused
	t := &search{limit: limit}
	t.start(g)
	if err := t.solveGame(g); err != nil {
		return nil, err
	}
	s.search = t
	return t, nil
}

// solveGame solves the game that findWorld last found.
func (s *search) solveGame(g *Game) error {
	s.terms = s.terms[:0]
	if g.phase == PhaseCombat {
		e, _ := g.board.Enemy(g.fight.enemyID)
		enemy := int(s.board.at(e.Vertex).occupant)
		for _, o := range s.outcomesOf(s.here, enemy, s.endingsOf(g.fight.engine)) {
			cost, advance := s.cfg.costOfFight(o.result, g.roll, g.fight.flown())
			s.addTerm(o.chance, o.world, g.fight.positionAfter(g.position, advance), cost)
		}
	} else {
		s.addTerm(1, s.here, g.position, 0)
	}
	for _, t := range s.terms {
		s.need(t, g.pool)
	}
	terms := slices.Clone(s.terms)
	s.solve()
	s.terms = terms
	if s.isFull() {
		return fmt.Errorf("%w: the odds need more than %d states; fewer enemies or a smaller pool need fewer", ErrTooLarge, s.limit)
	}
	return nil
}

// tryDirection returns the chance to win by a direction, and how many steps from
// the target its path ends. The chance is -1 if the direction is not open.
func (s *search) tryDirection(g *Game, d combat.Direction) (win float64, stepsLeft int) {
	w := s.here
	m := s.board.fly(g.position, d, g.roll, w.status, s.cfg.LineOfFire)
	if m.steps == 0 {
		return -1, 0
	}
	stepsLeft = s.routes.stepsFrom(m.vertex(m.steps))
	if s.routes.stepsFrom(g.position) > g.pool {
		return 0, stepsLeft // and nothing from here has been solved
	}
	s.terms = s.terms[:0]
	s.addMove(w, &m, g.roll)
	return s.chanceOf(s.terms, g.pool), stepsLeft
}

func (s *search) bestDirection(g *Game) (best Odds) {
	const equal = 1e-12
	var wins [directions]float64
	var stepsLeft [directions]int
	most := 0.0
	for d := range directions {
		wins[d], stepsLeft[d] = s.tryDirection(g, d)
		most = max(most, wins[d])
	}
	fewest := math.MaxInt
	for d := directions - 1; d >= 0; d-- {
		if wins[d] >= most-equal && stepsLeft[d] <= fewest {
			best, fewest = Odds{wins[d], d}, stepsLeft[d]
		}
	}
	return best
}
