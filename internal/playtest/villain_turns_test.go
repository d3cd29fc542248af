package playtest_test

import (
	"slices"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// A turnLog follows the turns of a game, to see that each is told in order and ends once.
type turnLog struct {
	begun     map[string]int // turns, by figure; a hero's counts from the start of its villain phase
	whose     string         // the last to begin, until it is known to have ended
	partsLeft int
	last      villain.Step
}

// stepsOfAPart are in the order in which they are told. A push counts as its attack.
var stepsOfAPart = []villain.StepType{villain.MonsterActivation, villain.MonsterMove, villain.MonsterHurt, villain.MonsterAttack, villain.MonsterEvent}

func (l *turnLog) check(t T, before, g *villain.Game, told steps) {
	if before.Phase() != villain.PhaseVillain && g.Phase() == villain.PhaseVillain {
		l.whose = g.ActiveHeroID()
		l.begun[l.whose]++
	}
	for _, s := range told {
		l.checkStep(t, g.World(), s)
	}
	w := g.World()
	if len(w.Effects) == 0 {
		return
	}
	checkClock := func(id string, conditions []string, elapsed map[string]int) {
		open := l.begun[id] - elapsed[clock]
		holds(t, !slices.Contains(conditions, clock) || open == 0 || open == 1 && id == l.whose, "%s has begun %d turns, and ended %d", id, l.begun[id], elapsed[clock])
	}
	for _, h := range w.Heroes {
		checkClock(h.ID, h.Conditions, h.Elapsed)
	}
	for _, m := range w.Monsters {
		checkClock(m.ID, m.Conditions, m.Elapsed)
	}
}

func (l *turnLog) checkStep(t T, w *monster.World, s villain.Step) {
	switch s.Type {
	case villain.MonsterActivation:
		l.whose, l.partsLeft = s.MonsterID, mostParts(w, s.MonsterName)
		l.begun[l.whose]++
	case villain.TurnEnded:
		holds(t, s.TargetID == l.whose && (s.Damage != 0 || len(s.Ended) > 0), "%v follows %v", s, l.last)
		l.whose = ""
	case villain.MonsterSpawn, villain.MonsterSpawnFailed, villain.PhaseComplete:
		l.whose = ""
	case villain.FigurePushed:
		r := l.last.Result
		holds(t, r != nil && r.TargetID == s.TargetID && r.IsHit && l.last.TargetHP > 0 && len(s.Path) <= max(r.Push, -r.Push), "%v follows %v", s, l.last)
		s.Type = villain.MonsterAttack
	default:
		now, then := slices.Index(stepsOfAPart, s.Type), slices.Index(stepsOfAPart, l.last.Type)
		if now < then || now == then && s.Type != villain.MonsterAttack {
			l.partsLeft--
		}
		holds(t, s.MonsterID == l.whose && l.partsLeft >= 0, "%v follows %v", s, l.last)
	}
	l.last = s
}

// mostParts returns the length of the longest Then of the kind with a name.
func mostParts(w *monster.World, name string) (most int) {
	for _, k := range w.Bestiary.Kinds() {
		for _, t := range k.Tactics {
			if w.Bestiary.KindName(k.ID) == name {
				most = max(most, len(t.Then))
			}
		}
	}
	return most
}

// checkPush lets a figure be pushed only over free squares, and returns the hazards on them.
func checkPush(t T, w *monster.World, id string, path []monster.Position) (hazards int) {
	from, hp := placeOf(w, id)
	flies := movementOf(w, id) == monster.Fly
	for i, p := range path {
		last := *from
		if i > 0 {
			last = path[i-1]
		}
		_, terrain := w.Dungeon.TerrainAt(p)
		steps, _ := w.Dungeon.Distance(last, p)
		isTaken := slices.ContainsFunc(w.Heroes, func(h *monster.Hero) bool { return h.Position == p && !h.Absent }) ||
			slices.ContainsFunc(w.Monsters, func(m *monster.Monster) bool { return m.Position == p && m.HP > 0 })
		holds(t, steps == 1 && !isTaken && (flies || !terrain.Obstacle) && hazards < *hp, "%s is pushed along %v", id, path)
		if !flies {
			hazards += terrain.Damage
		}
	}
	return hazards
}

func placeOf(w *monster.World, id string) (at *monster.Position, hp *int) {
	if h := w.Hero(id); h != nil {
		return &h.Position, &h.HP
	}
	m := w.Monster(id)
	return &m.Position, &m.HP
}

func movementOf(w *monster.World, id string) monster.Movement {
	if h := w.Hero(id); h != nil {
		return h.Movement
	}
	kind, _ := w.Bestiary.Kind(w.Monster(id).Kind)
	return kind.Movement
}
