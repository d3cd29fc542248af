package villain_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// A host has house rules. It saves and loads its game round every reaction.
type host struct {
	*villain.Game
	t *testing.T

	react func(a *monster.Action) // to each held action, before it is resolved
	after func(s villain.Step)    // each step that Resolve gives
}

func newHost(t *testing.T, hold villain.Hold, w *monster.World) *host {
	return &host{Game: Must(villain.NewGame(w, villain.Config{Hold: hold})), t: t, react: func(*monster.Action) {}, after: func(villain.Step) {}}
}

// plays finishes a villain phase with exactly the given rolls, and compares its log.
func (h *host) plays(want string, faces ...int) {
	h.t.Helper()
	if h.Phase() != villain.PhaseVillain {
		OK(h.t, h.StartVillainPhase())
	}
	var log []string
	dice := rng.NewScript(faces...)
	for h.Phase() == villain.PhaseVillain {
		h.Game = Reload(h.Game)
		steps := Must(h.RunWith(dice, h.Straightest))
		h.Game = Reload(h.Game)
		if id, a, ok := h.HeldAction(); ok {
			h.react(&a)
			h.Game = Reload(h.Game)
			for _, s := range Must(h.Resolve(id, a)) {
				steps = append(steps, s)
				h.after(s)
			}
		}
		for _, s := range steps {
			if s.Type != villain.MonsterActivation && s.Type != villain.PhaseComplete {
				log = append(log, s.String())
			}
		}
	}
	NoDiff(h.t, cmp.Diff(strings.TrimSpace(strings.ReplaceAll(want, "\t", "")), strings.Join(log, "\n")))
	Equal(h.t, dice.Remaining(), 0)
}

// shows compares the squares and HP of all figures.
func (h *host) shows(want string) {
	h.t.Helper()
	var figures []string
	for _, hero := range h.World().Heroes {
		figures = append(figures, fmt.Sprint(hero.ID, hero.Position, hero.HP))
	}
	for _, m := range h.World().Monsters {
		figures = append(figures, fmt.Sprint(m.ID, m.Position, m.HP))
	}
	Equal(h.t, strings.Join(figures, ", "), want)
}

func TestCancellingAHitAndACritical(t *testing.T) {
	h := newHost(t, villain.HoldAttacks, world("KQL"))
	h.react = func(a *monster.Action) { a.Attacks[0].IsHit, a.Attacks[0].Damage = false, 0 }
	h.plays(`Kobold attacks Quinn! Roll: 15 + 5 = 20 vs AC 17. MISS!
		Kobold attacks Quinn! Roll: 20 + 5 = 25 vs AC 17. MISS!`, 15, 20)
	h.shows("quinn(1,0) 8, K(0,0) 1, L(2,0) 1")
}

func TestTakingAHitForAnAlly(t *testing.T) {
	h := newHost(t, villain.HoldAttacks, world("KHV"))
	h.react = func(a *monster.Action) { a.Attacks[0].TargetID = "vistra" }
	h.plays("Kobold attacks Vistra! Roll: 10 + 5 = 15 vs AC 14. HIT! Vistra takes 1 damage", 10)
	h.shows("haskan(1,0) 6, vistra(2,0) 9, K(0,0) 1")
}

func TestRaisingACAfterSeeingTheRoll(t *testing.T) {
	h := newHost(t, villain.HoldAttacks, world("KQL"))
	h.react = func(a *monster.Action) {
		r := &a.Attacks[0]
		if r.TargetAC += 4; r.Total < r.TargetAC && !r.IsCritical {
			r.IsHit, r.Damage = false, 0
		}
	}
	h.plays(`Kobold attacks Quinn! Roll: 15 + 5 = 20 vs AC 21. MISS!
		Kobold attacks Quinn! Roll: 16 + 5 = 21 vs AC 21. HIT! Quinn takes 1 damage`, 15, 16)
	h.shows("quinn(1,0) 7, K(0,0) 1, L(2,0) 1")
}

func TestDodgingAwaySparesTheAllyToo(t *testing.T) {
	h := newHost(t, villain.HoldAttacks, world("V..K.Q.."))
	h.react = func(a *monster.Action) { h.World().Hero("quinn").Position, a.Attacks = at(7, 0), nil }
	h.plays("Kobold moves toward Quinn", 20)
	h.shows("quinn(7,0) 8, vistra(0,0) 10, K(4,0) 1")
}

func TestKillingTheAttackerFirst(t *testing.T) {
	h := newHost(t, villain.HoldAttacks, world("K.QL"))
	h.react = func(a *monster.Action) {
		if a.MonsterID == "K" {
			OK(t, h.World().Damage("K", 1))
			*a = monster.Action{}
		}
	}
	h.plays("Kobold attacks Quinn! Roll: 2 + 5 = 7 vs AC 17. MISS!", 20, 2)
	h.shows("quinn(2,0) 8, L(3,0) 1")
}

func TestHaltingACharge(t *testing.T) {
	h := newHost(t, villain.HoldAttacks, world("K...H"))
	h.react = func(a *monster.Action) { a.Path, a.Attacks = a.Path[:2], nil }
	h.plays("Kobold moves toward Haskan", 20)
	h.shows("haskan(4,0) 6, K(2,0) 1")
}

func TestAShorterPathKeepsOnlyAttacksThatStillReach(t *testing.T) {
	archer := monster.Tactic{Move: 3, Reach: 3, Keep: 3, Attack: &monster.Attack{NoRoll: true, Damage: 1}}
	h := newHost(t, villain.HoldAttacks, world("..XH", archer))
	h.react = func(a *monster.Action) { a.Path = a.Path[:1] }
	h.plays(`own moves away from Haskan
		own attacks Haskan! HIT! Haskan takes 1 damage`)
	h.shows("haskan(3,0) 5, X(1,0) 3")

	g := holding(villain.HoldAttacks, world("K...H"))
	run(t, g)
	id, a := held(g)
	a.Path = a.Path[:1]
	before := JSON(g)
	Refused(t, Err(g.Resolve(id, a)), monster.ErrStaleAction, "haskan is out of the reach of K")
	Equal(t, JSON(g), before)
}

func TestATurnThatTheHostPlans(t *testing.T) {
	h := newHost(t, villain.HoldEvents, world("Q.X...V", monster.Tactic{Event: "scheme"}))
	h.react = func(a *monster.Action) {
		stab := monster.ResolveAttack(rng.NewScript(17), monster.Attack{Bonus: 2, Damage: 3}, 18)
		stab.TargetID = "vistra"
		*a = monster.Action{MonsterID: "X", Tactic: -1, Path: Must(h.World().Path("X", at(5, 0))), Attacks: []monster.AttackResult{stab}}
	}
	h.plays(`own moves to (5,0)
		own attacks Vistra! Roll: 17 + 2 = 19 vs AC 18. HIT! Vistra takes 3 damage`)
	h.shows("quinn(0,0) 8, vistra(6,0) 7, X(5,0) 3")
}

func TestAHealer(t *testing.T) {
	w := world("Q#B..X.K", monster.Tactic{Targets: monster.TargetAllies, Prefer: []monster.Preference{monster.PreferFarthest}, Move: 2, Event: "heal"})
	w.Monster("B").HP = 1
	h := newHost(t, villain.HoldEvents, w)
	h.react = func(a *monster.Action) { h.World().Monster(a.TargetID).HP++ }
	h.plays(`own moves toward Cave Bear
		own uses heal on Cave Bear`)
	h.shows("quinn(0,0) 8, B(2,0) 2, K(7,0) 1, X(3,0) 3")
}

func TestASummoner(t *testing.T) {
	h := newHost(t, villain.HoldEvents, world("X..Q", monster.Tactic{Event: "summon"}))
	h.react = func(a *monster.Action) { OK(t, h.Spawn("snake", h.World().Monster(a.MonsterID).Position, "")) }
	h.plays(`own uses summon
		Snake appears at (1,0)
		Snake moves toward Quinn
		Snake attacks Quinn! Roll: 3 + 4 = 7 vs AC 17. MISS!`, 3)
}

func TestASentryWhoExplores(t *testing.T) {
	h := newHost(t, villain.HoldEvents, world("Q...X",
		monster.Tactic{Within: monster.Squares(1), Attack: &monster.Attack{Damage: 1}}, monster.Tactic{Event: "explore"}))
	h.react = func(*monster.Action) {
		h.World().Dungeon = Must(h.World().Dungeon.WithTerrain(".", at(5, 0), at(6, 0)))
		OK(t, h.Spawn("kobold", at(6, 0), ""))
	}
	h.plays(`own uses explore
		Kobold appears at (6,0)
		Kobold moves toward Quinn`)
	h.shows("quinn(0,0) 8, X(4,0) 3, kobold-1(2,0) 1")
}

func TestAPushAfterAHit(t *testing.T) {
	w := world("XQ.....K", monster.Tactic{Move: 1, Attack: &monster.Attack{Name: "Ram", Damage: 1}})
	slices.Reverse(w.Monsters)
	h := newHost(t, villain.HoldAttacks, w)
	h.after = func(s villain.Step) {
		if s.AttackName == "Ram" && s.Result.IsHit {
			h.World().Hero(s.TargetID).Position.X++ // into the kobold's range
		}
	}
	h.plays(`own attacks Quinn! Roll: 17 + 0 = 17 vs AC 17. HIT! Quinn takes 1 damage
		Kobold moves toward Quinn
		Kobold attacks Quinn! Roll: 1 + 5 = 6 vs AC 17. MISS!`, 17, 1)
	h.shows("quinn(2,0) 7, X(0,0) 3, K(3,0) 1")
}

func TestAConditionThatEndsWhenANamedHerosTurnStarts(t *testing.T) {
	h := newHost(t, "", world("XH.QV",
		monster.Tactic{If: "scared", Event: "cower"}, monster.Tactic{Move: 1, Attack: &monster.Attack{NoRoll: true, Damage: 1}}))
	h.World().Monster("X").Conditions = []string{"scared"}
	for _, want := range []string{"own uses cower", "own uses cower", "own attacks Haskan! HIT! Haskan takes 1 damage"} {
		if h.ActiveHeroID() == "vistra" {
			h.World().Monster("X").Conditions = nil
		}
		OK(t, h.StartVillainPhase())
		OK(t, h.SetOrder([]string{"X"}))
		h.plays(want)
	}
}

func TestAnInitiativeOrderAndABossWhoActsTwice(t *testing.T) {
	h := newHost(t, villain.HoldAll, world("KS\nXQ", monster.Tactic{Move: 1, Attack: &monster.Attack{Damage: 2}}))
	OK(t, h.StartVillainPhase())
	OK(t, h.SetOrder([]string{"X", "S", "K", "X"}))
	h.plays(`own attacks Quinn! Roll: 1 + 0 = 1 vs AC 17. MISS!
		Snake attacks Quinn! Roll: 2 + 4 = 6 vs AC 17. MISS!
		Kobold attacks Quinn! Roll: 3 + 5 = 8 vs AC 17. MISS!
		own attacks Quinn! Roll: 18 + 0 = 18 vs AC 17. HIT! Quinn takes 2 damage`, 1, 2, 3, 18)
}

func TestPreviewsForetellThePhase(t *testing.T) {
	h := newHost(t, villain.HoldAll, world("K...Q......S"))
	previews := func(w *monster.World) (text string) {
		for _, m := range w.Monsters {
			a := Must(monster.PlanMonsterTurn(w, m.ID))
			text += fmt.Sprintln(m.ID, a.Type, a.Path)
		}
		for _, threat := range Must(w.Threats("quinn", []monster.Position{at(4, 0), at(6, 0)})) {
			text += fmt.Sprintf("%v %v %.2f\n", threat.Position, threat.MonsterIDs, threat.Damage)
		}
		return text
	}
	const want = "K move-and-attack [(1,0) (2,0) (3,0)]\nS move [(10,0) (9,0) (8,0) (7,0)]\n(4,0) [K] 0.45\n(6,0) [S] 0.40\n"
	Equal(t, previews(h.World()), want)
	h.react = func(a *monster.Action) { Mentions(t, want, fmt.Sprintln(a.MonsterID, a.Type, a.Path)) }
	h.plays(`Kobold moves toward Quinn
		Kobold attacks Quinn! Roll: 1 + 5 = 6 vs AC 17. MISS!
		Snake moves toward Quinn`, 1)
}
