package playtest_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/skirmish/skirmish/internal/rules"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// checkWalks runs a test that reports whether its game was small enough to walk. Most must be.
func checkWalks(t *testing.T, games int, test func(*rapid.T, *dealer) (walked bool)) {
	walked, tried := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		for i := range uint64(games) {
			if tried++; test(t, newDealer(seed+i<<32)) {
				walked++
			}
		}
	})
	t.Logf("%d of %d games were small enough to walk", walked, tried)
	holds(t, t.Failed() || walked >= tried/2, "that is too few")
}

func agree[V any](t T, walked, predicted V, g *villain.Game) {
	t.Helper()
	if diff := cmp.Diff(walked, predicted, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
		t.Fatalf("-walked +predicted:\n%s\n%s", diff, JSON(g))
	}
}

func TestOddsAreThoseOfEveryRoll(t *testing.T) {
	checkWalks(t, 3, func(t *rapid.T, d *dealer) bool {
		g := d.game()
		before := JSON(g)
		got, err := g.Odds()
		if errors.Is(err, monster.ErrStaleAction) || errors.Is(err, monster.ErrTooLarge) { // Damage may have felled a held action's target
			return false
		}
		OK(t, err)
		Equal(t, JSON(g), before)
		ends, ok := walk(g, afterThePhase)
		if !ok {
			return false
		}
		var want villain.Odds
		for _, h := range g.World().Heroes {
			odds, _ := oddsOf(h.ID, g, ends)
			want.Heroes = append(want.Heroes, odds)
		}
		for _, w := range ends {
			if slices.ContainsFunc(g.World().Heroes, func(h *monster.Hero) bool { return h.HP > 0 && hpOf(w.World(), h.ID) == 0 }) {
				want.AnyDowned += w.chance
			}
		}
		agree(t, want, got, g)
		return true
	})
}

func TestPlainWorldsTakeTheShortcuts(t *testing.T) {
	trimmed := 0
	for seed := range uint64(300) {
		d := newDealer(seed)
		if w := d.world(); d.plain && d.rule == nil {
			play := rules.Play{World: (*rules.World)(Must(monster.NewPlanner(w)))}
			shortcut, monsters := play.Shortcut(), figureIDs(w)[len(w.Heroes):]
			holds(t, shortcut != nil, "world %d has no shortcut", seed)
			if kept, ok := shortcut.TurnsThatMatter(monsters, slices.Collect(play.Figures)[:len(w.Heroes)]); ok && len(kept) < len(monsters) {
				trimmed++
			}
		}
	}
	holds(t, trimmed >= 10, "only %d worlds have a bystander to leave out", trimmed)
}

// A house rule turns the shortcuts off, so they can be tried in games that are too large to walk.
func TestShortcutsChangeNoPreview(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		for i := range uint64(4) {
			d := &dealer{Rand: rng.New(seed + i<<32), plain: true}
			quick := d.newGame("")
			full, h := quick.Clone(), pickWith(d, quick.World().Heroes)
			full.World().HouseRule = func(monster.Situation, *monster.Attack) {}
			squares := quick.World().Dungeon.Floor()[:8]
			agree(t, Must(full.World().Threats(h.ID, squares)), Must(quick.World().Threats(h.ID, squares)), quick)
			if want := Must(full.Danger(h.ID, 0)); !want[0].Sampled {
				agree(t, want, Must(quick.Danger(h.ID, 0)), quick)
				agree(t, Must(full.Odds()), Must(quick.Odds()), quick)
			}
		}
	})
}

// idleGame returns one in a hero phase, with nothing under way.
func (d *dealer) idleGame() *villain.Game {
	g := d.game()
	for g.Phase() == villain.PhaseVillain || g.Paused() || newWay(g).isBusy {
		Must(advanceVillains(g, d))
	}
	return g
}

func TestUseOddsAreThoseOfEveryRoll(t *testing.T) {
	checkWalks(t, 3, func(t *rapid.T, d *dealer) bool {
		g := d.idleGame()
		for range 8 {
			id, tactic, aim := d.power(g)
			used, before := g.Clone(), JSON(g)
			got, err := g.UseOdds(id, tactic, aim)
			Equal(t, JSON(g), before)
			if refusal := used.Use(id, tactic, aim); refusal != nil {
				Equal(t, err.Error(), refusal.Error())
				continue
			}
			ends, ok := walk(used, afterTheDeed)
			if !ok {
				return false
			}
			OK(t, err)
			var want []villain.HeroOdds
			for _, id := range figureIDs(g.World()) {
				if odds, touched := oddsOf(id, g, ends); touched {
					want = append(want, odds)
				}
			}
			agree(t, want, got, used)
			return true
		}
		return false
	})
}

// moveTo returns a clone in which a hero has been told to go to a square, unless it is there.
func moveTo(t T, g *villain.Game, id string, to monster.Position, speed int) *villain.Game {
	moved := g.Clone()
	if to != g.World().Hero(id).Position {
		OK(t, moved.Move(id, to, speed))
	}
	return moved
}

func TestDangerIsThatOfAMoveAndEveryRoll(t *testing.T) {
	checkWalks(t, 1, func(t *rapid.T, d *dealer) bool {
		g := d.idleGame()
		h, speed, before := pickWith(d, g.World().Heroes), 1+d.IntN(2), JSON(g)
		dangers := Must(g.Danger(h.ID, speed))
		Equal(t, JSON(g), before)
		for _, to := range g.World().Dungeon.Floor() {
			isListed := slices.ContainsFunc(dangers, func(d villain.Danger) bool { return d.Position == to })
			Equal(t, isListed, to == h.Position || g.Clone().Move(h.ID, to, speed) == nil)
		}
		for i := range 2 {
			got := pickWith(d, dangers)
			moved := moveTo(t, g, h.ID, got.Position, speed)
			ends, ok := walk(moved, atNextTurnOf(h.ID))
			if !ok || got.Sampled {
				return i > 0
			}
			odds, _ := oddsOf(h.ID, g, ends)
			agree(t, villain.Danger{Position: got.Position, Attacked: odds.Attacked, Downed: odds.Downed, MeanDamage: odds.MeanDamage}, got, moved)
		}
		return true
	})
}

func TestNoHeroIsAttackedOnASafeSquare(t *testing.T) {
	safe := 0
	for seed := range uint64(200) {
		d := newDealer(seed)
		d.plain, d.reacts, d.rule = false, true, pickWith(d, houseRules)
		g := d.idleGame()
		id := pickWith(d, g.World().Heroes).ID
		for _, danger := range Must(g.Danger(id, 2)) {
			for trial := 0; trial < 3 && danger.Attacked == 0 && !danger.Sampled; trial++ {
				w := newWay(moveTo(t, g, id, danger.Position, 2))
				for !atNextTurnOf(id)(w) {
					w.step(d)
				}
				safe++
				holds(t, !w.attacked[id], "in fight %d, %s is attacked on %v", seed, id, danger.Position)
			}
		}
	}
	holds(t, safe >= 500, "only %d safe squares were tried", safe)
}

func TestAttackOddsAreThoseOfEveryRoll(t *testing.T) {
	checkWalks(t, 3, func(t *rapid.T, d *dealer) bool {
		d.reacts = false // Apply would refuse them
		g := d.idleGame()
		w, a := g.World(), *d.attack()
		attacker, target := pickWith(d, figureIDs(w)), pickWith(d, figureIDs(w))
		var want monster.AttackOdds
		for dice := range everyRoll {
			then := w.Clone()
			action, err := then.RollAttack(dice, attacker, a, target)
			if errors.Is(err, monster.ErrStaleAction) { // one of them is down
				return false
			}
			OK(t, then.Apply(action))
			if want.MeanDamage += dice.chance * float64(action.Attacks[0].Damage); action.Attacks[0].IsHit {
				want.Hit += dice.chance
			}
			if hpOf(then, target) == 0 {
				want.Fall += dice.chance
			}
		}
		agree(t, want, Must(w.AttackOdds(attacker, a, target)), g)
		return true
	})
}

// worstOf plays the rest of a phase, and breaks a monster's ties so that it deals a hero the most.
func worstOf(g *villain.Game, monsterID, heroID string, stepsLeft *int) (attacked bool, damage float64) {
	if *stepsLeft--; g.Phase() != villain.PhaseVillain || *stepsLeft < 0 {
		return false, 0
	}
	if tie, asking := g.PendingDecision(); asking {
		if straightest, _ := g.Straightest(tie); tie.MonsterID != monsterID {
			tie.Options = []monster.Choice{straightest}
		}
		for _, option := range tie.Options {
			then := g.Clone()
			Must(then, then.Select(tie.ID, option))
			attacks, deals := worstOf(then, monsterID, heroID, stepsLeft)
			attacked, damage = attacked || attacks, max(damage, deals)
		}
		return attacked, damage
	}
	for dice := range everyRoll {
		then := g.Clone()
		told := Must(then.Run(dice))
		if id, a, held := then.HeldAction(); held {
			told = append(told, Must(then.Resolve(id, a))...)
		}
		attacks, deals := worstOf(then, monsterID, heroID, stepsLeft)
		for _, s := range told {
			if s.Type == villain.MonsterAttack && s.MonsterID == monsterID && s.TargetID == heroID {
				attacks, deals = true, deals+float64(s.Result.Damage)
			}
		}
		if attacked, damage = attacked || attacks, damage+dice.chance*deals; *stepsLeft < 0 {
			break
		}
	}
	return attacked, damage
}

func TestThreatsAreTheWorstOfEveryTieAndRoll(t *testing.T) {
	checkWalks(t, 3, func(t *rapid.T, d *dealer) bool {
		w := d.world()
		if len(w.Monsters) == 0 {
			return false
		}
		h, m := w.Heroes[0], w.Monsters[0]
		h.HP, h.MaxHP, m.ControllerID, w.Monsters = 500, 500, "", w.Monsters[:1]
		// The turns that end and start round the monster's are those of heroes who are not there.
		w.Heroes = append([]*monster.Hero{{ID: "before", MaxHP: 1, Absent: true}, {ID: "after", MaxHP: 1, Absent: true}}, w.Heroes...)
		squares := []monster.Position{d.square(w), d.square(w), d.square(w)}
		for _, got := range Must(w.Threats(h.ID, squares)) {
			if other := w.FigureAt(got.Position); other != "" && other != h.ID {
				continue
			}
			h.Position = got.Position
			g, stepsLeft := Must(villain.NewGame(w, villain.Config{Hold: villain.HoldAll})), 2*mostSteps
			OK(t, g.StartVillainPhase())
			attacked, damage := worstOf(g, m.ID, h.ID, &stepsLeft)
			if stepsLeft < 0 {
				return false
			}
			want := monster.Threat{Position: got.Position, Damage: damage}
			if attacked {
				want.MonsterIDs = []string{m.ID}
			}
			agree(t, want, got, g)
		}
		return true
	})
}
