package villain

import (
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/monster"
)

// AsSeen returns a [Game.Clone] without the foes that the heroes cannot know of: those that are
// hidden, and those of which no standing hero has a square in [monster.Dungeon.Visible] at some
// radius. They go from the order, the round, the spawns and any pause too, so no preview of the
// clone, and no save of it, betrays them. The map is not hidden, and decisions are numbered afresh.
//
// Plan on the clone, and tell the real game. A [Game.Move] that meets an unseen figure there goes
// round it if it has the moves, and is otherwise refused, with nothing changed or spent.
func (g *Game) AsSeen(radius int) *Game {
	seen := g.Clone()
	if !seen.built() {
		return seen
	}
	w := seen.world
	view := map[monster.Position]bool{}
	for _, h := range w.Heroes {
		if h != nil && h.HP > 0 && !h.Absent {
			for _, p := range w.Dungeon.Visible(h.Position, radius) {
				view[p] = true
			}
		}
	}
	known, isValid := map[string]bool{}, seen.refresh() == nil // or else nobody is known
	isKnown := func(f *rules.Figure) bool {
		return f != nil && (f.Side == 0 || !f.Hidden && seen.play.Squares().Any(f.Body, func(p grid.Point) bool { return view[monster.Position(p)] }))
	}
	if isValid {
		for f := range seen.play.Figures {
			known[f.ID] = isKnown(f)
		}
	}
	isUnseenFall := func(t rules.Task) bool { return t.Fallen != nil && !(isValid && isKnown(seen.play.ActorOf(&t))) }
	seen.play.Tasks = slices.DeleteFunc(seen.play.Tasks, isUnseenFall)
	seen.falls = slices.DeleteFunc(slices.Clone(seen.falls), isUnseenFall)
	seen.release()
	w.Monsters = slices.DeleteFunc(w.Monsters, func(m *monster.Monster) bool { return m == nil || !known[m.ID] })
	seen.round.forget(known, seen.phase == PhaseHero)
	seen.forget(func(id string) bool { return !known[id] }, func(kind string, at grid.Point) bool {
		k, _ := w.Bestiary.Kind(kind)
		return k.Faction != monster.FactionHeroes && (k.Traits.Hidden || !view[monster.Position(at)])
	})
	return seen
}

// forget takes out of the state of play all mention of some figures, and of spawns on some squares.
func (g *Game) forget(isUnknown func(id string) bool, isUnseen func(kind string, at grid.Point) bool) {
	ids := func(list []string) []string { return slices.DeleteFunc(slices.Clone(list), isUnknown) }
	isUnseenSpawn := func(s rules.Spawn) bool { return isUnseen(s.Kind, s.Near) }
	spawns := slices.DeleteFunc(slices.Clone(g.allSpawns()), isUnseenSpawn)

	g.queue, g.acted, g.spawns, g.placing = ids(g.queue), ids(g.acted), spawns, rules.Spawn{}
	g.play.Tasks = rules.Forget(g.play.Tasks, isUnknown, isUnseen)
	g.play.Steps = slices.DeleteFunc(slices.Clone(g.play.Steps), func(s rules.Steps) bool { return isUnknown(s.ID) })
	g.serials = new(serials).withIDsFrom(g.validFigures())
	g.newIDs = false

	// A question is asked again by the next Run, as its options may tell of those who have gone.
	old := g.pause
	g.pause, g.answers = pause{}, nil
	if old.held == nil || !g.play.Busy() || g.play.Tasks[0].ID != old.held.MonsterID || g.play.Tasks[0].On != rules.Trigger(old.held.On) {
		return
	}
	held := mirror.To[*rules.Action](old.held)
	if isUnknown(held.TargetID) {
		held.TargetID = ""
	}
	held.Attacks = slices.DeleteFunc(held.Attacks, func(r rules.Result) bool { return isUnknown(r.TargetID) })
	held.Aids = slices.DeleteFunc(held.Aids, func(r rules.AidResult) bool { return isUnknown(r.TargetID) })
	held.Type = rules.TypeOf(held, old.held.Type == monster.ActionAreaAttack)
	if g.cfg.Hold.holds(held) {
		g.held, g.decisions = mirror.To[*monster.Action](held), 1
	}
}

// validFigures returns the world without any hero that is nil.
func (g *Game) validFigures() *monster.World {
	w := *g.world
	w.Heroes = slices.DeleteFunc(slices.Clone(w.Heroes), func(h *monster.Hero) bool { return h == nil })
	return &w
}

// forget takes the seats of unseen monsters out of a round, given whether each figure in the world is
// known. The seat of one that has gone still parts the heroes round it, so it stays without its ID.
func (r *round) forget(known map[string]bool, regroup bool) {
	kept := func(seats []seat) []seat {
		left := seats[:0:0]
		for _, s := range seats {
			if isKnown, isThere := known[s.ID]; isKnown || s.IsHero {
				left = append(left, s)
			} else if !isThere {
				left = append(left, seat{})
			}
		}
		return left
	}
	r.first = len(kept(r.seats[:r.first]))
	r.next = len(kept(r.seats[:r.next]))
	r.list = kept(r.list)
	r.seats = kept(r.seats)
	if regroup && r.seats != nil {
		r.seatParty(r.first)
	}
}
