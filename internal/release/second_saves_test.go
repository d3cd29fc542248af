package release_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// checkSecondSave opens testdata/second/saves/NAME.json, saves it again, and plays
// on from it with a few seeds. When recording, it takes the first seed for which find
// returns a value that is not saved as version 1.
func checkSecondSave[V any](t *testing.T, name string, find func(second) *V, playOn func(second, *V)) {
	t.Run(name, func(t *testing.T) {
		path := "testdata/second/saves/" + name + ".json"
		if *record {
			var v *V
			for seed := 0; v == nil || strings.HasPrefix(JSON(v), `{"version":1,`); seed++ {
				v = find(second{newSession(seed)})
			}
			OK(t, os.WriteFile(path, []byte(JSON(v)+"\n"), 0o644))
		}
		saved := File(path)
		NoDiff(t, cmp.Diff(saved, JSON(Load[V](saved))+"\n"))
		checkSecond(t, "saves/"+name, 10, func(s second) { playOn(s, Load[V](saved)) })
	})
}

// saves reports whether the saved form of v holds each of some texts.
func saves[V any](v V, texts ...string) bool {
	saved := JSON(v)
	return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(saved, text) })
}

func TestSecondSavedFights(t *testing.T) {
	for name, wanted := range map[string]func(*combat.CombatEngine) bool{
		"new":       func(e *combat.CombatEngine) bool { return true },
		"bonus":     (*combat.CombatEngine).IsBonusAttack,
		"halfway":   func(e *combat.CombatEngine) bool { return e.CurrentTurn() == 3 && !e.CombatOver() },
		"destroyed": func(e *combat.CombatEngine) bool { return e.Result() == combat.PlayerDestroyed },
	} {
		checkSecondSave(t, "fight-"+name, func(s second) *combat.CombatEngine {
			e := s.randomFight()
			for ; !wanted(e) || !saves(e, "vulnerable", "rollBonus", "power"); s.attack(e) {
				if e.CombatOver() {
					return nil
				}
			}
			return e
		}, second.finishFight)
	}
}

func TestSecondSavedFlights(t *testing.T) {
	checkSecondSave(t, "board", func(s second) *board.Board {
		if b := s.randomFlight().Board(); saves(b, "role", "power") {
			return b
		}
		return nil
	}, func(s second, b *board.Board) { s.finishFlight(Must(board.NewGame(b, s.randomFlightConfig()))) })

	for _, phase := range []board.Phase{board.PhaseRolling, board.PhaseSelectingDirection, board.PhaseCombat, board.PhaseWon, board.PhaseLost} {
		checkSecondSave(t, "flight-"+strings.ToLower(string(phase)), func(s second) *board.Game {
			g, fought := s.randomFlight(), false
			for harsh := saves(g, "vulnerable", "lineOfFire", "advance"); harsh && s.fly(g); {
				fight, fighting := g.CombatState()
				if fought = fought || fighting && fight.Engine.CurrentTurn() > 1; fought && g.Phase() == phase {
					return g
				}
			}
			return nil
		}, func(s second, g *board.Game) {
			s.finishFlight(g.Clone())
			g.Reset()
			s.fly(g)
			s.sayBoard(g.Board())
		})
	}
}

func (s second) smallWorld() *monster.World { return s.populate(s.randomDungeon(7, 5), 3, 4) }

func TestSecondSavedWorlds(t *testing.T) {
	playIn := func(s second, w *monster.World) {
		s.sayFigures(w)
		s.measure(w.Dungeon)
		s.query(w)
		s.playRounds(w)
	}
	for _, grid := range []monster.Grid{monster.GridSquare, monster.GridOddQ, monster.GridEvenQ, monster.GridOddR, monster.GridEvenR} {
		checkSecondSave(t, "world-"+string(grid), func(s second) *monster.World {
			if w := s.smallWorld(); w.Dungeon.Config().Grid == grid && saves(w, "thinWalls", "terrain", "faction", "movement") {
				return w
			}
			return nil
		}, playIn)
	}

	// These dice are a mistake in a file that is written by hand, but a save may hold them.
	checkSecondSave(t, "world-negative-dice", func(s second) *monster.World {
		w, bite := s.smallWorld(), &monster.Attack{Bonus: 9, Damage: 7, Dice: Must(rng.ParseFormula("1-6"))}
		w.Bestiary = Must(monster.NewBestiary(monster.Kind{ID: "rat", AC: 9, HP: 9, Tactics: []monster.Tactic{{Move: 9, Attack: bite}}}))
		for _, m := range w.Monsters {
			m.Kind = "rat"
		}
		return w
	}, playIn)

	checkSecondSave(t, "dungeon", func(s second) *monster.Dungeon {
		if d := s.randomDungeon(12, 8); saves(d, "origin", "thinWalls", "any-point", "cost", "damage", "obstacle", "opaque", `"wall"`, "landing") {
			return d
		}
		return nil
	}, second.measure)

	checkSecondSave(t, "bestiary", func(s second) *monster.Bestiary {
		var kinds []monster.Kind
		for _, id := range strings.Fields("ant bat cat dog eel fox gnu hog") {
			kinds = append(kinds, s.randomKind(id))
		}
		if !saves(kinds, `"if"`, "hpAtMost", "foes", "allies", "sight", "prefer", "moveTiles", "flank", "keep", "area", "extraTargets", "shape", "event", "dice", "noRoll", "fly", "jump", "faction") {
			return nil
		}
		return Must(monster.NewBestiary(kinds...))
	}, func(s second, b *monster.Bestiary) {
		w := s.populate(s.randomDungeon(9, 7), 4, 16)
		w.Bestiary = b
		for i, m := range w.Monsters {
			m.Kind = b.Kinds()[i%8].ID
		}
		s.playRounds(w)
	})

	checkSecondSave(t, "formula", func(second) *rng.Formula {
		f := Must(rng.ParseFormula("2d6 - D4 + 3"))
		return &f
	}, func(s second, f *rng.Formula) { s.roll(*f) })
}

func TestSecondSavedVillainGames(t *testing.T) {
	in := func(phase villain.Phase) func(*villain.Game) bool {
		return func(g *villain.Game) bool { return g.Phase() == phase && !g.Paused() && g.Turn() > 1 }
	}
	asks := func(sort monster.DecisionType) func(*villain.Game) bool {
		return func(g *villain.Game) bool { d, _ := g.PendingDecision(); return d.Type == sort }
	}
	holds := func(wanted func(*villain.Game, monster.Action) bool) func(*villain.Game) bool {
		return func(g *villain.Game) bool { _, a, held := g.HeldAction(); return held && wanted(g, a) }
	}
	for name, wanted := range map[string]func(*villain.Game) bool{
		"hero-phase":        in(villain.PhaseHero),
		"exploration-phase": in(villain.PhaseExploration),
		"villain-phase":     in(villain.PhaseVillain),
		"hero-target":       asks(monster.ChooseHeroTarget),
		"adjacent-target":   asks(monster.ChooseAdjacentTarget),
		"monster-target":    asks(monster.ChooseMonsterTarget),
		"extra-target":      asks(monster.ChooseExtraTarget),
		"destination":       asks(monster.ChooseMoveDestination),
		"spawn-position":    asks(monster.ChooseSpawnPosition),
		"spawn-begun":       func(g *villain.Game) bool { return saves(g, `"begun":true`) },
		"answered":          func(g *villain.Game) bool { return !g.Paused() && saves(g, `"answers"`) },
		"second-question":   func(g *villain.Game) bool { return saves(g, `"answers"`, `"pendingDecision"`) },
		"acts-twice": func(g *villain.Game) bool {
			return len(slices.Compact(slices.Sorted(slices.Values(g.Order())))) < len(g.Order())
		},
		"held-nothing": holds(func(_ *villain.Game, a monster.Action) bool { return a.Type == monster.ActionNone && a.Event == "" }),
		"held-event":   holds(func(g *villain.Game, _ monster.Action) bool { return saves(g, `"hold":"events"`) }),
		"held-area":    holds(func(_ *villain.Game, a monster.Action) bool { return a.Type == monster.ActionAreaAttack }),
		"held-spawn":   holds(func(g *villain.Game, _ monster.Action) bool { return saves(g, `"spawns"`) }),
		"held-hazard": holds(func(g *villain.Game, a monster.Action) bool {
			return len(a.Attacks) > 0 && g.World().Dungeon.PathDamage(monster.Jump, a.Path) > 0
		}),
		"held-shape": holds(func(g *villain.Game, a monster.Action) bool {
			m := g.World().Monster(a.MonsterID)
			if m == nil || len(a.Attacks) < 2 {
				return false
			}
			kind, _ := g.World().Bestiary.Kind(m.Kind)
			return len(kind.Tactics[a.Tactic].Shape) > 0
		}),
		"held-monster-gone": holds(func(g *villain.Game, a monster.Action) bool { return g.World().Monster(a.MonsterID) == nil }),
	} {
		checkSecondSave(t, "villain-"+name, func(s second) *villain.Game {
			g := s.randomGame(s.smallWorld())
			for range 50 {
				if g = s.call(g); wanted(g) && len(JSON(g)) < 2500 {
					return g
				}
			}
			return nil
		}, func(s second, g *villain.Game) { s.play(g, 20) })
	}
}

// A host may store an action, or send steps, routes and threats to a client, as JSON.
func TestSecondSavedResults(t *testing.T) {
	checkSecondSave(t, "action", func(s second) *monster.Action {
		w := s.smallWorld()
		if a := Must(monster.ExecuteMonsterTurn(s.dice, w, w.Monsters[0].ID)); len(a.Attacks) > 1 && saves(a, "event", "path") {
			return &a
		}
		return nil
	}, func(s second, a *monster.Action) { s.sayAction(*a, nil) })

	checkSecondSave(t, "steps", func(s second) *[]villain.Step {
		g := Must(villain.NewGame(s.smallWorld(), villain.Config{}))
		Must(g, g.StartVillainPhase())
		if steps := Must(g.RunWith(s.dice, g.Straightest)); saves(steps, "monster-hurt", "monster-event", "attackName", "away") {
			return &steps
		}
		return nil
	}, func(s second, steps *[]villain.Step) { s.saySteps(*steps, nil) })

	checkSecondSave(t, "route", func(second) *monster.Route {
		return &monster.Route{To: monster.Position{X: 3, Y: -1}, Moves: 4, Damage: 2}
	}, func(s second, r *monster.Route) { s.say(r.To, r.Moves, r.Damage) })

	checkSecondSave(t, "threat", func(second) *monster.Threat {
		return &monster.Threat{Position: monster.Position{X: 3, Y: -1}, MonsterIDs: []string{"rat-1", "rat-2"}, Damage: 1.25}
	}, func(s second, t *monster.Threat) { s.say(t.Position, t.MonsterIDs, t.Damage) })
}
