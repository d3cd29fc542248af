package release_test

import (
	"os"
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

// checkSave opens testdata/saves/NAME.json, saves it again, and plays on as in
// NAME.txt. When recording, it takes the first seed for which find returns a value.
func checkSave[V any](t *testing.T, name string, find func(*session) *V, playOn func(*session, *V)) {
	t.Run(name, func(t *testing.T) {
		path := "testdata/saves/" + name
		if *record {
			var v *V
			for seed := 0; v == nil; seed++ {
				v = find(newSession(seed))
			}
			OK(t, os.WriteFile(path+".json", []byte(JSON(v)+"\n"), 0o644))
		}
		saved := File(path + ".json")
		v, s := Load[V](saved), newSession(1)
		NoDiff(t, cmp.Diff(saved, JSON(v)+"\n"))
		playOn(s, v)
		if *record {
			OK(t, os.WriteFile(path+".txt", []byte(s.text.String()), 0o644))
		}
		NoDiff(t, cmp.Diff(File(path+".txt"), s.text.String()))
	})
}

func TestSavedDice(t *testing.T) {
	checkSave(t, "dice", func(s *session) *rng.Rand { return s.dice }, func(s *session, dice *rng.Rand) {
		for _, sides := range []int{1, 2, 6, 20, 100, 1 << 30} {
			s.say(sides, rng.Roll(dice, sides), rng.Roll(dice, sides), rng.Roll(dice, sides))
		}
	})
}

func TestSavedFights(t *testing.T) {
	for name, wanted := range map[string]func(*combat.CombatEngine) bool{
		"new":     func(e *combat.CombatEngine) bool { return true },
		"bonus":   (*combat.CombatEngine).IsBonusAttack,
		"halfway": func(e *combat.CombatEngine) bool { return e.CurrentTurn() == 3 && !e.CombatOver() },
		"fled":    func(e *combat.CombatEngine) bool { return e.Result() == combat.EnemyFled },
	} {
		checkSave(t, "fight-"+name, func(s *session) *combat.CombatEngine {
			e := s.randomFight()
			for ; !wanted(e); s.attack(e) {
				if e.CombatOver() {
					return nil
				}
			}
			return e
		}, (*session).finishFight)
	}
}

func TestSavedFlights(t *testing.T) {
	checkSave(t, "board", (*session).randomBoard, func(s *session, b *board.Board) {
		s.finishFlight(Must(board.NewGame(b, board.Config{})))
	})
	for _, phase := range []board.Phase{board.PhaseRolling, board.PhaseSelectingDirection, board.PhaseCombat, board.PhaseWon, board.PhaseLost} {
		checkSave(t, "flight-"+strings.ToLower(string(phase)), func(s *session) *board.Game {
			g := s.randomFlight()
			for enemies := len(g.Board().Layout().Enemies); s.fly(g); {
				fight, fighting := g.CombatState()
				if g.Phase() == phase && len(g.Board().Layout().Enemies) < enemies && (!fighting || fight.Engine.CurrentTurn() > 1) {
					return g
				}
			}
			return nil
		}, func(s *session, g *board.Game) {
			s.finishFlight(g)
			g.Reset()
			s.say(JSON(g))
		})
	}
}

// smallWorld has few enough squares and figures for its transcript to be read.
func smallWorld(w *monster.World) bool {
	return len(w.Dungeon.Floor()) < 60 && len(w.Heroes) > 1 && len(w.Heroes) < 5 && len(w.Monsters) > 2 && len(w.Monsters) < 8
}

func TestSavedWorlds(t *testing.T) {
	checkSave(t, "dungeon", func(s *session) *monster.Dungeon {
		d := s.randomDungeon()
		if low, _ := d.Bounds(); low.X >= 0 || d.Config().Diagonals != monster.DiagonalsNoCorners {
			return nil
		}
		return d
	}, (*session).measure)

	checkSave(t, "bestiary", func(s *session) *monster.Bestiary {
		k := s.randomKind("beast")
		for range 12 {
			k.Tactics = append(k.Tactics, s.randomTactic())
		}
		return Must(monster.NewBestiary(append(monster.DefaultBestiary().Kinds(), k)...))
	}, func(s *session, b *monster.Bestiary) {
		d, marks, _ := monster.ParseDungeon("Q..#.....\n.....#..M", monster.DungeonConfig{})
		for _, k := range b.Kinds() {
			s.playRounds(&monster.World{
				Dungeon: d, Bestiary: b,
				Heroes:   []*monster.Hero{Must(monster.NewHero("quinn", marks["Q"][0]))},
				Monsters: []*monster.Monster{Must(b.NewMonster(k.ID, k.ID, marks["M"][0]))},
			})
		}
	})

	for name, builtIn := range map[string]bool{"world-built-in": true, "world-own-kinds": false} {
		checkSave(t, name, func(s *session) *monster.World {
			if w := s.randomWorld(); smallWorld(w) && (w.Bestiary == nil) == builtIn {
				return w
			}
			return nil
		}, func(s *session, w *monster.World) {
			s.query(w)
			s.playRounds(w)
		})
	}
}

func TestSavedVillainGames(t *testing.T) {
	in := func(phase villain.Phase) func(*villain.Game) bool {
		return func(g *villain.Game) bool { return g.Phase() == phase && !g.Paused() && g.Turn() > 1 }
	}
	asks := func(sort monster.DecisionType) func(*villain.Game) bool {
		return func(g *villain.Game) bool { d, _ := g.PendingDecision(); return d.Type == sort }
	}
	saves := func(g *villain.Game, text string) bool { return strings.Contains(JSON(g), text) }
	for name, wanted := range map[string]func(*villain.Game) bool{
		"hero-phase":        in(villain.PhaseHero),
		"exploration-phase": in(villain.PhaseExploration),
		"villain-phase":     in(villain.PhaseVillain),
		"hero-target":       asks(monster.ChooseHeroTarget),
		"adjacent-target":   asks(monster.ChooseAdjacentTarget),
		"monster-target":    asks(monster.ChooseMonsterTarget),
		"destination":       asks(monster.ChooseMoveDestination),
		"spawn-position":    asks(monster.ChooseSpawnPosition),
		"spawn-begun":       func(g *villain.Game) bool { return saves(g, `"begun":true`) },
		"answered":          func(g *villain.Game) bool { return !g.Paused() && saves(g, `"answers":[{`) },
		"second-question":   func(g *villain.Game) bool { return g.Paused() && saves(g, `"answers":[{`) },
		"same-kind":         func(g *villain.Game) bool { return g.Paused() && saves(g, `"activateSameKind":true`) },
		"hero-gone":         func(g *villain.Game) bool { return g.Paused() && g.World().Hero(g.ActiveHeroID()) == nil },
	} {
		checkSave(t, "villain-"+name, func(s *session) *villain.Game {
			t := s.randomTable()
			for calls := 0; calls < 40 && smallWorld(t.game.World()); calls++ {
				if t.call(); wanted(t.game) {
					return t.game
				}
			}
			return nil
		}, func(s *session, g *villain.Game) {
			t := table{s, g, saves(g, `"activateSameKind":true`)}
			t.saySteps(g.Run(s.dice))
			t.play(20)
		})
	}
}

// A host may store an action, or send steps to a client, as JSON.
func TestSavedActionsAndSteps(t *testing.T) {
	checkSave(t, "actions", func(s *session) *[]monster.Action {
		var actions []monster.Action
		for seen := map[monster.ActionType]bool{}; len(seen) < 6; {
			w := s.randomWorld()
			if a := Must(monster.ExecuteMonsterTurn(s.dice, w, w.Monsters[0].ID)); !seen[a.Type] {
				seen[a.Type], actions = true, append(actions, a)
			}
		}
		return &actions
	}, func(s *session, actions *[]monster.Action) {
		for _, a := range *actions {
			s.sayAction(a, nil)
		}
	})
	checkSave(t, "steps", func(s *session) *[]villain.Step {
		var steps []villain.Step
		for seen := map[villain.StepType]bool{}; len(seen) < 6; {
			t := s.randomTable()
			t.spawn()
			Must(t, t.game.StartVillainPhase())
			for _, step := range Must(t.game.RunWith(s.dice, villain.FirstOption)) {
				if !seen[step.Type] {
					seen[step.Type], steps = true, append(steps, step)
				}
			}
		}
		return &steps
	}, func(s *session, steps *[]villain.Step) { s.saySteps(*steps, nil) })
}
