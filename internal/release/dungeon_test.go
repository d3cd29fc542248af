package release_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

func checkWorld(t *testing.T, name string) {
	opens[monster.World](t, name)
	// A new game refuses slips in names, which a save may hold.
	if !strings.HasSuffix(name, "-slips") {
		checkPlay(t, name, playOn(Must(villain.NewGame(Load[monster.World](saved(name)), villain.Config{}))))
	}
}

// checkGame asks the game for what its save held, as a later version may write it otherwise.
func checkGame(t *testing.T, name string) {
	g, old := Load[villain.Game](saved(name)), *Load[map[string]any](saved(name))
	if old["version"] == 4.0 { // which is still how a game is saved
		opens[villain.Game](t, name)
	}
	decision, asks := g.PendingDecision()
	_, action, holds := g.HeldAction()
	Equal(t, asks, old["pendingDecision"] != nil)
	Equal(t, holds, old["heldAction"] != nil)
	if order, ok := old["monstersToAct"].([]any); ok {
		old["monstersToAct"] = slices.DeleteFunc(order, func(id any) bool { return g.World().Monster(id.(string)) == nil })
	}
	for key, now := range map[string]any{
		"world": g.World(), "turn": g.Turn(), "phase": g.Phase(), "activeHeroes": g.ActiveHeroIDs(), "activeHero": g.ActiveHeroID(), "monstersToAct": append([]string{}, g.Order()...),
		"pendingDecision": decision, "heldAction": action, "config": (*Load[map[string]any](JSON(g)))["config"],
	} {
		if old[key] != nil && (key != "activeHero" || old["round"] == nil) {
			checkKept(t, key, old[key], now)
		}
	}
	again := Reload(g)
	Equal(t, JSON(again), JSON(g))
	if strings.HasSuffix(name, "-house-rule") {
		Refused(t, Err(g.Run(rng.New(1))), monster.ErrInvalidWorld, "HouseRule")
		g.World().HouseRule, again.World().HouseRule = charge, charge
	}
	played := playOn(g)
	NoDiff(t, cmp.Diff(played, playOn(again)))
	checkPlay(t, name, played)
}

func charge(s monster.Situation, a *monster.Attack) { a.Damage += len(s.Path) }

// playOn plays to the end of the second villain phase from now, and tells what happened.
func playOn(g *villain.Game) string {
	var log strings.Builder
	dice := rng.New(1)
	tell := func(steps []villain.Step, err error) {
		for _, step := range Must(steps, err) {
			fmt.Fprintln(&log, step)
		}
	}
	for phases := 0; phases < 2; {
		playing := g.Phase() == villain.PhaseVillain
		if id, action, holds := g.HeldAction(); holds {
			steps, err := g.Resolve(id, action)
			if errors.Is(err, monster.ErrStaleAction) { // its host had edited the world
				fmt.Fprintln(&log, "the held action no longer fits")
				steps, err = g.Resolve(id, monster.Action{})
			}
			tell(steps, err)
		} else if d, asks := g.PendingDecision(); asks {
			fmt.Fprintln(&log, d.ID, d.Type, d.MonsterID, d.Options)
			Must(g, g.Select(d.ID, d.Options[0]))
		} else if !playing {
			if err := g.StartVillainPhase(); !errors.Is(err, villain.ErrPaused) { // or else a deed comes first
				fmt.Fprintln(&log, "-- turn", Must(g, err).Turn(), g.ActiveHeroID())
				playing = true
			}
		}
		tell(g.Run(dice))
		if playing && g.Phase() != villain.PhaseVillain {
			phases++
		}
	}
	for _, h := range g.World().Heroes {
		fmt.Fprintln(&log, h.ID, h.HP, h.Position, h.Conditions)
	}
	for _, m := range g.World().Monsters {
		fmt.Fprintln(&log, m.ID, m.HP, m.Position, m.Conditions)
	}
	return log.String()
}

func checkPlay(t *testing.T, name, played string) {
	path := "testdata/" + name + ".played.txt"
	if *update {
		OK(t, os.WriteFile(path, []byte(played), 0o644))
	}
	NoDiff(t, cmp.Diff(File(path), played))
}
