package playtest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

type (
	steps       = []villain.Step
	dungeonCall = call[villain.Game, steps]
)

func advanceVillains(g *villain.Game, dice rng.Source) (steps, error) {
	if d, paused := g.PendingDecision(); paused {
		return nil, g.Select(d.ID, pickWith(dice, d.Options))
	}
	if id, a, held := g.HeldAction(); held {
		if told, err := g.Resolve(id, a); err == nil {
			return told, nil
		}
		return g.Resolve(id, monster.Action{})
	}
	if g.Phase() != villain.PhaseVillain && g.StartVillainPhase() == nil { // or else a deed waits
		return nil, nil
	}
	return g.Next(dice)
}

func drawDungeonCall(t *rapid.T, g *villain.Game) dungeonCall {
	seed := rapid.Uint64().Draw(t, "edit")
	p := monster.Position{X: rapid.IntRange(-2, 4).Draw(t, "x"), Y: rapid.IntRange(-1, 2).Draw(t, "y")}
	kind, hero := oneOf(t, "kind", "legion-devil", "kobold", "cannibal", "dragon"), oneOf(t, "hero", "", "quinn", "vistra")
	d, _ := g.PendingDecision()
	id := oneOf(t, "id", d.ID, d.ID, "decision-1")
	heldID, action, _ := g.HeldAction()
	heldID, action = oneOf(t, "held", heldID, heldID, heldID, "action-1"), tamper(action, g.World(), rng.New(seed))
	ids := []string{"kobold-1"}
	for _, m := range g.World().Monsters {
		ids = append(ids, m.ID, m.ID, m.ID)
	}
	order := rapid.SliceOfN(rapid.SampledFrom(ids), 0, 4).Draw(t, "order")
	resolve := func(g *villain.Game, _ rng.Source) (steps, error) {
		told, err := g.Resolve(heldID, action)
		if err == nil {
			saved := JSON(g)
			Refused(t, Err(g.Resolve(heldID, action)), villain.ErrStaleDecision)
			Equal(t, JSON(g), saved)
		}
		return told, err
	}
	simple := func(f func(g *villain.Game) error) dungeonCall {
		return func(g *villain.Game, _ rng.Source) (steps, error) { return nil, f(g) }
	}
	hostEdits := simple(func(g *villain.Game) error {
		edit(g.World(), rng.New(seed))
		return nil
	})
	c := oneOf(t, "call",
		simple(func(g *villain.Game) error { return g.Spawn(kind, p, hero) }),
		resolve,
		resolve,
		simple(func(g *villain.Game) error { return g.SetOrder(order) }),
		(*villain.Game).Run,
		simple((*villain.Game).CancelMonsterDecision),
		simple((*villain.Game).StartExplorationPhase),
		simple((*villain.Game).StartVillainPhase),
		simple(func(g *villain.Game) error { return g.SelectMonsterTarget(id, hero) }),
		simple(func(g *villain.Game) error { return g.SelectMonsterPosition(id, p) }),
		func(g *villain.Game, dice rng.Source) (steps, error) { return g.RunWith(dice, g.Straightest) })
	inABrokenWorld := func(g *villain.Game, dice rng.Source) (steps, error) {
		h := g.World().Heroes[0]
		defer func(was monster.Hero) { *h = was }(*h)
		h.Position.X, h.Absent = 500, false
		told, err := c(g, dice)
		holds(t, err != nil, "a call was accepted while %s stood in a wall", h.ID)
		return told, err
	}
	return oneOf(t, "how", c, hostEdits, c, hostEdits, inABrokenWorld)
}

// A history is what the invariants of a dungeon game need to remember.
type history struct {
	figures, pauses map[string]bool
	turns           turnLog
}

func (h *history) check(t *rapid.T, before, g *villain.Game, told steps) {
	for _, m := range before.World().Monsters {
		h.figures[m.ID] = true
	}
	for _, s := range told {
		if s.Type == villain.MonsterSpawn {
			holds(t, !h.figures[s.MonsterID], "the ID %s is used again", s.MonsterID)
			h.figures[s.MonsterID] = true
		}
	}
	h.turns.check(t, before, g, told)
	checkFigures(t, g.World())
	checkOrder(t, before, g, told)
	checkStepsTellAll(t, before.World(), g.World(), told)
	h.checkHold(t, before, g, told)

	d, asking := g.PendingDecision()
	if was, _ := before.PendingDecision(); asking && d.ID != was.ID {
		holds(t, !h.pauses[d.ID], "%s is raised again", d.ID)
		holds(t, len(d.Options) >= 2 && g.World().Hero(d.ControllerID) != nil, "the decision is %+v", d)
		h.pauses[d.ID] = true
		for _, option := range d.Options {
			trial := g.Clone()
			OK(t, trial.Select(d.ID, option))
			wentOn := len(Must(trial.Next(rng.New(1)))) > 0 || lastPart(trial) != lastPart(g)
			next, _ := trial.PendingDecision()
			holds(t, wentOn || next.Type != d.Type || d.Type == monster.ChooseExtraTarget && !slices.Contains(next.Options, option), "%+v is asked again", d)
		}
	}
}

func (h *history) checkHold(t *rapid.T, before, g *villain.Game, told steps) {
	id, a, held := g.HeldAction()
	_, asking := g.PendingDecision()
	holds(t, g.Paused() == (held || asking) && !(held && asking), "paused %v, held %v, asking %v", g.Paused(), held, asking)
	if !held {
		return
	}
	if wasID, was, _ := before.HeldAction(); id == wasID {
		Equal(t, fmt.Sprint(JSON(a), len(told)), fmt.Sprint(JSON(was), 0))
	} else {
		holds(t, !h.pauses[id], "%s is held again", id)
		h.pauses[id] = true
	}
	if m := g.World().Monster(a.MonsterID); m != nil && !m.Inactive {
		trial := g.Clone()
		Must(trial.Run(rng.Func(func() float64 { panic("a roll is made during a hold") })))
		stillID, _, _ := trial.HeldAction()
		Equal(t, stillID, id)
	}
}

// lastPart tells how far the turn of the monster that is acting has gone.
func lastPart(g *villain.Game) string {
	return JSON(Load[struct{ LastPart *struct{ Part int } }](JSON(g)))
}

// checkOrder makes sure that monsters act as Order said they would, spawns last, and
// that a phase starts with none of them listed twice.
func checkOrder(t T, before, g *villain.Game, told steps) {
	due := before.Order()
	for _, s := range told {
		switch s.Type {
		case villain.MonsterSpawn:
			due = append(due, s.MonsterID)
		case villain.MonsterActivation:
			i := slices.Index(due, s.MonsterID)
			holds(t, i >= 0, "%s acts out of turn; %v were due", s.MonsterID, due)
			for _, id := range due[:i] {
				m := g.World().Monster(id)
				holds(t, m == nil || m.Inactive || !slices.Contains(before.Order(), id), "%s is passed over", id)
			}
			due = due[i+1:]
		}
	}
	if order := g.Order(); before.Phase() != villain.PhaseVillain {
		Equal(t, len(slices.Compact(slices.Sorted(slices.Values(order)))), len(order))
	}
}

// checkStepsTellAll plays the steps on a copy of the world as it was, as a screen would.
func checkStepsTellAll(t T, before, after *monster.World, told steps) {
	if len(told) == 0 {
		return
	}
	w, hazards := before.Clone(), 0
	hurt := func(s villain.Step, damage int) {
		_, hp := placeOf(w, s.TargetID)
		*hp = max(*hp-damage, 0)
		Equal(t, s.TargetHP, *hp)
	}
	for _, s := range told {
		m := w.Monster(s.MonsterID)
		holds(t, hazards == 0 || s.Type == villain.MonsterHurt, "%v comes before %d damage is told", s, hazards)
		switch s.Type {
		case villain.MonsterSpawn:
			m = Must(w.Bestiary.NewMonster(s.MonsterID[:strings.LastIndex(s.MonsterID, "-")], s.MonsterID, *s.Destination))
			w.Monsters = append(w.Monsters, m)
			checkStop(t, w, m, []monster.Position{m.Position})
		case villain.MonsterMove:
			m.Position, hazards = *s.Destination, checkStop(t, w, m, s.Path)
		case villain.MonsterHurt:
			m.HP = max(m.HP-s.Damage, 0)
			Equal(t, fmt.Sprint(s.Damage, s.TargetHP), fmt.Sprint(hazards, m.HP))
			hazards = 0
		case villain.MonsterAttack:
			hurt(s, max(s.Result.Damage, 0))
		case villain.FigurePushed:
			Equal(t, s.Damage, checkPush(t, w, s.TargetID, s.Path))
			at, _ := placeOf(w, s.TargetID)
			*at = *s.Destination
			hurt(s, s.Damage)
		case villain.TurnEnded:
			hurt(s, s.Damage)
		}
	}
	Equal(t, hazards, 0)
	Equal(t, standing(w), standing(after))
}

// checkStop lets only a flyer end on an obstacle, and returns the hazards of a path.
func checkStop(t T, w *monster.World, m *monster.Monster, path []monster.Position) (hazards int) {
	kind, _ := w.Bestiary.Kind(m.Kind)
	for i, p := range path {
		_, terrain := w.Dungeon.TerrainAt(p)
		if touches := kind.Movement != monster.Fly && (kind.Movement != monster.Jump || i == len(path)-1); touches {
			holds(t, !terrain.Obstacle, "%s is on the obstacle on %v", m.ID, p)
			hazards += terrain.Damage
		}
	}
	return hazards
}

func standing(w *monster.World) (text string) {
	for _, h := range w.Heroes {
		text += fmt.Sprintln(h.ID, h.Position, h.HP)
	}
	for _, m := range w.Monsters {
		if m.HP > 0 {
			text += fmt.Sprintln(m.ID, m.Position, m.HP)
		}
	}
	return text
}

func checkFigures(t T, w *monster.World) {
	taken := map[monster.Position]bool{}
	stand := func(id string, p monster.Position, inRange bool) {
		holds(t, w.Dungeon.IsFloor(p) && !taken[p], "%s is on %v", id, p)
		holds(t, inRange, "the HP of %s is out of range", id)
		taken[p] = true
	}
	for _, h := range w.Heroes {
		if !h.Absent {
			stand(h.ID, h.Position, h.HP >= 0 && h.HP <= h.MaxHP)
		}
	}
	for _, m := range w.Monsters {
		kind, _ := w.Bestiary.Kind(m.Kind)
		stand(m.ID, m.Position, m.HP > 0 && m.HP <= kind.HP)
	}
}

// A dungeon game has no end, so it counts as over when a villain phase is.
func dungeonGames(w *monster.World, cfg villain.Config) subject[villain.Game, steps] {
	h := history{figures: map[string]bool{}, pauses: map[string]bool{}, turns: turnLog{begun: map[string]int{}}}
	return subject[villain.Game, steps]{
		start:   func() *villain.Game { return Must(villain.NewGame(Reload(w), cfg)) }, // as a save, whose terrain may stun
		clone:   (*villain.Game).Clone,
		advance: advanceVillains,
		isOver: func(_ *villain.Game, told steps) bool {
			return len(told) > 0 && told[len(told)-1].Type == villain.PhaseComplete
		},
		drawCall: drawDungeonCall,
		check:    h.check,
		sentinels: []error{
			villain.ErrWrongPhase, villain.ErrPaused, villain.ErrStaleDecision, monster.ErrInvalidChoice,
			monster.ErrInvalidWorld, monster.ErrUnknownKind, monster.ErrUnknownFigure, monster.ErrNoPath, monster.ErrStaleAction,
		},
	}
}

var allHolds = []villain.Hold{villain.HoldAll, villain.HoldAttacks, villain.HoldEvents, ""}

func TestDungeonGames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := oneOf(t, "sort", twistedWorld, richWorld, randomWorld, twistedWorld)(rng.New(rapid.Uint64().Draw(t, "world")))
		dungeonGames(w, villain.Config{ActivateSameKind: rapid.Bool().Draw(t, "sameKind"), Hold: oneOf(t, "hold", allHolds...)}).play(t)
	})
}

func TestResolvingUnchangedIsAGameWithNoHold(t *testing.T) {
	seen := map[string]bool{}
	play := func(seed uint64, hold villain.Hold) string {
		dice, host := rng.New(seed), rng.New(seed)
		g := Must(villain.NewGame(Reload(pickWith(host, []func(rng.Source) *monster.World{richWorld, twistedWorld})(host)), villain.Config{Hold: hold}))
		turns := turnLog{begun: map[string]int{}}
		choose := func(d monster.Decision) (monster.Choice, bool) {
			seen[string(d.Type)] = true
			return pickWith(host, d.Options), true
		}
		var all steps
		for range 4 {
			edit(g.World(), host)
			OK(t, g.Spawn(pickWith(host, kinds).ID, pickWith(host, g.World().Dungeon.Floor()), ""))
			before, first := g.Clone(), len(all)
			OK(t, g.StartVillainPhase())
			turns.check(t, before, g, nil)
			for g.Phase() == villain.PhaseVillain {
				all = append(all, Must(g.RunWith(dice, choose))...)
				if id, a, held := g.HeldAction(); held {
					seen["held by "+string(hold)], seen[fmt.Sprint("part ", a.Part)], seen["gain "+a.Gain] = true, true, true
					all = append(all, Must(g.Resolve(id, a))...)
				}
			}
			checkStepsTellAll(t, before.World(), g.World(), all[first:])
			turns.check(t, g, g, all[first:])
		}
		for _, s := range all {
			seen[string(s.Type)] = true
			seen["away"] = seen["away"] || s.Away
			seen["save"] = seen["save"] || s.Result != nil && s.Result.Save != ""
			seen["healing"] = seen["healing"] || s.Damage < 0
			seen["felled by "+string(s.Type)] = seen["felled by "+string(s.Type)] || s.Damage > 0 && s.TargetHP == 0
		}
		return JSON(all) + JSON(g.World()) + JSON(dice)
	}
	for seed := range uint64(200) {
		want := play(seed, "")
		for _, hold := range allHolds[:3] {
			Equal(t, play(seed, hold), want)
		}
	}
	for _, feature := range []string{
		"held by all", "held by attacks", "held by events", "monster-hurt", "away", "monster-event", "monster-spawn-failed",
		"choose-extra-target", "choose-monster-target", "choose-move-destination",
		"part 3", "gain stunned", "save", "healing", "felled by figure-pushed", "felled by turn-ended",
	} {
		holds(t, seen[feature], "no game had %q", feature)
	}
	holds(t, !seen["felled by monster-hurt"], "a monster walked to its death")
}
