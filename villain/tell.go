package villain

import (
	"cmp"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/monster"
)

// tell makes a step of an event of the rules.
func (r *run) tell(e *rules.Event) {
	s := r.addStep(StepType(e.Type), e.By)
	s.Damage = e.Damage.Shown()
	s.Ended = e.Ended
	s.On = monster.Trigger(e.On)
	s.Resisted = e.Resisted
	s.Condition = e.Condition
	s.Ignored = e.Ignored
	s.Terrain = e.Terrain
	s.Squares = appendPositions(nil, e.Squares)
	if e.To != nil {
		s.TargetID, s.TargetName, s.TargetHP = e.To.ID, e.To.Name(), e.To.Status().HP
	}
	if n := len(e.Path); n > 0 {
		both := appendPositions(make([]monster.Position, 0, n+1), e.Path)
		both = append(both, both[n-1])
		s.Path, s.Destination = both[:n:n], &both[n]
	}
	switch s.Type {
	case MonsterMove:
		s.TargetHP, s.Away = 0, r.play.LeadsAway(e)
	case MonsterHurt:
		s.TargetHP = e.By.Status().HP
	case MonsterAttack:
		result := monster.AttackResult(*e.Result)
		s.Result, s.Damage = &result, 0
		if t := e.Tactic; t != nil && t.Attack != nil {
			s.AttackName = cmp.Or(t.Attack.Name, t.Name)
		}
	case FigureAided:
		if e.Tactic != nil {
			s.AttackName = e.Tactic.Name
		}
	case TerrainChanged:
		s.TerrainName = r.play.TerrainName(e.Terrain)
	case MonsterEvent:
		s.TargetHP, s.Event = 0, e.Action.Event
	case MonsterSpawn:
		at := monster.Position(e.By.At)
		s.Destination = &at
		r.noteSerial(e.By)
	case MonsterSpawnFailed:
		s.MonsterName = r.world.Bestiary.KindName(e.Kind)
	case TurnEnded, TurnStarted:
		if !e.To.InParty {
			s.MonsterID, s.MonsterName = s.TargetID, s.TargetName
		}
	}
}

// mark adds a step that is the game's own, unless play is only being forecast.
func (r *run) mark(t StepType, by *rules.Figure) {
	if r.play.Tell != nil {
		r.addStep(t, by)
	}
}

func (r *run) addStep(t StepType, by *rules.Figure) *Step {
	if len(r.steps) == cap(r.steps) { // append would copy far more often
		r.steps = slices.Grow(r.steps, len(r.steps))
	}
	r.steps = append(r.steps, Step{})
	s := &r.steps[len(r.steps)-1]
	s.Type = t
	if by != nil {
		s.MonsterID, s.MonsterName = by.ID, by.Name()
	}
	return s
}

func appendPositions(list []monster.Position, points []grid.Point) []monster.Position {
	for _, p := range points {
		list = append(list, monster.Position(p))
	}
	return list
}
