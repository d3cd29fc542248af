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

// editWorld changes a world as a host might, and leaves it valid.
func (d *dealer) editWorld(w *monster.World) {
	before, h, at := w.Clone(), pickWith(d, w.Heroes), d.square(w)
	switch n := d.IntN(11); {
	case n == 0:
		h.HP = d.IntN(2) * h.MaxHP
	case n == 1:
		h.Position = at
	case n == 2:
		h.Absent = !h.Absent
	case n == 3:
		h.Tactics, h.Reactions, h.Conditions = d.tactics(), d.reactions(), with(h.Conditions, d.condition())
	case n == 4 && len(w.Heroes) > 1:
		w.Heroes = slices.DeleteFunc(w.Heroes, func(other *monster.Hero) bool { return other == h })
	case n == 5:
		w.Dungeon = Must(w.Dungeon.WithTerrain(anyOf(d, "#", ".", "+", "%", "!"), at))
	case n == 6:
		w.Bestiary = Must(monster.NewBestiary(d.kind(dealtKinds[0]), d.kind(dealtKinds[1]), d.kind(dealtKinds[2])))
	case len(w.Monsters) == 0:
		w.Effects[d.condition()] = d.effect()
	case n == 7:
		w.Monsters = w.Monsters[1:]
	case n == 8:
		pickWith(d, w.Monsters).Position = at
	default:
		m := pickWith(d, w.Monsters)
		m.Inactive, m.Conditions = d.oneIn(3), with(m.Conditions, d.condition())
	}
	if w.Validate() != nil {
		w.Dungeon, w.Bestiary, w.Heroes, w.Monsters = before.Dungeon, before.Bestiary, before.Heroes, before.Monsters
	}
}

func (d *dealer) drawCall(t *rapid.T, g *villain.Game) dungeonCall {
	host := *d
	host.Rand = rng.New(rapid.Uint64().Draw(t, "call"))
	id, action, _ := g.HeldAction()
	action = tamper(action, g.World(), host)
	if host.oneIn(6) {
		return func(g *villain.Game, _ rng.Source) (steps, error) { return g.Resolve(id, action) }
	}
	hostEdits := func(g *villain.Game) error {
		editor := host
		editor.Rand = host.Clone()
		editor.editWorld(g.World())
		return nil
	}
	c := anyOf(&host, host.deed(g), host.deed(g), host.meddle(g), host.meddle(g), hostEdits, hostEdits,
		(*villain.Game).StartVillainPhase, (*villain.Game).CancelMonsterDecision)
	return func(g *villain.Game, _ rng.Source) (steps, error) { return nil, c(g) }
}

// reload saves a game and loads it, as a host does who has the dealer's house rule.
func (d *dealer) reload(g *villain.Game) *villain.Game {
	g = Reload(g)
	g.World().HouseRule = d.rule
	return g
}

// checkScreen plays the steps on a copy of the world as it was, as a screen would.
func checkScreen(t T, before, after *monster.World, told steps) {
	w := before.Clone()
	hurt := func(s villain.Step, id string, damage int) {
		_, hp := placeOf(w, id)
		*hp = max(*hp-damage, 0)
		holds(t, s.TargetHP == *hp, "%v leaves %d HP, but says %d", s, *hp, s.TargetHP)
	}
	for _, s := range told {
		switch s.Type {
		case villain.MonsterSpawn:
			kind, _, _ := strings.Cut(s.MonsterID, "-")
			w.Monsters = append(w.Monsters, Must(w.Bestiary.NewMonster(kind, s.MonsterID, *s.Destination)))
		case villain.MonsterMove:
			at, _ := placeOf(w, s.MonsterID)
			*at = *s.Destination
		case villain.MonsterHurt:
			hurt(s, s.MonsterID, s.Damage)
		case villain.MonsterAttack:
			hurt(s, s.TargetID, max(s.Result.Damage, 0))
		case villain.FigurePushed:
			at, _ := placeOf(w, s.TargetID)
			*at = *s.Destination
			hurt(s, s.TargetID, s.Damage)
		case villain.TurnEnded, villain.TurnStarted, villain.FigureCollided, villain.FigureAided:
			hurt(s, s.TargetID, s.Damage)
		case villain.TerrainChanged:
			w.Dungeon = Must(w.Dungeon.WithTerrain(s.Terrain, s.Squares...))
		}
	}
	Equal(t, standing(w)+JSON(w.Dungeon), standing(after)+JSON(after.Dungeon))
}

func TestDealtGames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawDealer(t)
		first, games := d.newGame(oneOf(t, "hold", allHolds...)), dungeonGames(nil, villain.Config{})
		games.start, games.drawCall = first.Clone, d.drawCall
		games.restore = func(g *villain.Game) { g.World().HouseRule = d.rule }
		games.check = func(t *rapid.T, before, g *villain.Game, told steps) {
			if len(told) > 0 {
				checkScreen(t, before.World(), g.World(), told)
			}
			if rapid.IntRange(0, 3).Draw(t, "fog") == 3 {
				seen := g.AsSeen(rapid.IntRange(0, 3).Draw(t, "radius"))
				same(t, games.finish(d.reload(seen), rng.New(1)), games.finish(seen, rng.New(1)))
			}
		}
		games.play(t)
	})
}

func TestHoldsAndSavesChangeNoGame(t *testing.T) {
	play := func(t T, seed uint64, hold villain.Hold) string {
		d, dice := newDealer(seed), rng.New(seed)
		g := d.newGame(hold)
		var all steps
		run := func() {
			for calls := 0; calls == 0 || g.Paused() || g.Phase() == villain.PhaseVillain; calls++ {
				holds(t, calls < mostCalls, "play does not end: %s", JSON(all))
				if hold != "" {
					g = d.reload(g)
				}
				if tie, asking := g.PendingDecision(); asking {
					OK(t, g.Select(tie.ID, pickWith(d, tie.Options)))
				} else if id, a, held := g.HeldAction(); held {
					told, err := g.Resolve(id, a)
					holds(t, err == nil, "%v: %s", err, JSON(g))
					all = append(all, told...)
				}
				all = append(all, Must(g.Run(dice))...)
			}
		}
		for range 3 {
			_ = d.meddle(g)(g)
			for range 2 {
				if before := JSON(g); d.deed(g)(g) != nil {
					Equal(t, JSON(g), before)
				}
				run()
			}
			OK(t, g.StartVillainPhase())
			run()
		}
		var log strings.Builder
		for _, s := range all {
			fmt.Fprintln(&log, JSON(s))
		}
		return log.String() + JSON(g.World()) + JSON(dice)
	}
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		same(t, play(t, seed, villain.HoldAll), play(t, seed, ""))
	})
}
