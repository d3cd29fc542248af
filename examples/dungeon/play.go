package main

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

const crowd = 20 // monsters, past which only their attacks get a picture

func (d *delve) Play(c *console.Console, dice *rng.Rand) (err error) {
	for g := d.Game; err == nil; {
		tie, isTie := g.PendingDecision()
		switch end := d.ending(); {
		case end != notOver:
			if end != torchesOut { // which would show a turn that is not played
				c.Show(d.draw(nil, ""))
			}
			c.Say(describeEnd(end))
			return nil
		case isTie && d.Level != nil && !d.Level.AskSquares && isAboutSquares(tie):
			square, _ := g.Straightest(tie)
			err = g.Select(tie.ID, square)
		case isTie:
			err = d.decide(c, tie)
		case g.Paused():
			err = d.react(c, dice)
		case g.Phase() == villain.PhaseHero:
			err = d.heroPhase(c, dice)
		default:
			err = d.playFigure(c, dice)
		}
	}
	return err
}

func isAboutSquares(tie monster.Decision) bool { return tie.Options[0].TargetID == "" }

type ending int

const (
	notOver ending = iota
	cleared
	partyDown
	torchesOut
)

func (d *delve) ending() ending {
	w := d.Game.World()
	foeIsLeft := slices.ContainsFunc(w.Monsters, func(m *monster.Monster) bool { return isFoe(w, m) })
	switch {
	case !slices.ContainsFunc(w.Heroes, isStanding):
		return partyDown
	case len(d.Lairs) == 0 && d.Game.Phase() == villain.PhaseVillain && !foeIsLeft: // by now every spawn is placed
		return cleared
	case d.Game.Turn() > d.Turns:
		return torchesOut
	}
	return notOver
}

func isStanding(h *monster.Hero) bool { return h.HP > 0 }

func kindOf(w *monster.World, m *monster.Monster) monster.Kind {
	kind, _ := w.Bestiary.Kind(m.Kind)
	return kind
}

// isFoe reports whether a monster is not on the heroes' side.
func isFoe(w *monster.World, m *monster.Monster) bool {
	return kindOf(w, m).Faction != monster.FactionHeroes
}

func foes(w *monster.World) []*monster.Monster {
	return slices.DeleteFunc(slices.Clone(w.Monsters), func(m *monster.Monster) bool { return !isFoe(w, m) })
}

// playFigure places one monster or plays its turn.
func (d *delve) playFigure(c *console.Console, dice rng.Source) error {
	steps, err := d.Game.Next(dice)
	if err != nil {
		return err
	}
	if len(steps) == 0 && !d.Game.Paused() { // exploring is done
		return d.Game.StartVillainPhase()
	}
	return d.show(c, steps)
}

// show logs what one monster has done, carries out what follows, and draws the result.
func (d *delve) show(c *console.Console, steps []villain.Step) error {
	g, actor := d.Game, ""
	var attacks []monster.AttackResult
	for _, step := range steps {
		if step.Type == villain.MonsterAttack {
			attacks = append(attacks, *step.Result)
		}
	}
	for _, step := range steps {
		isDull := step.Type == villain.MonsterActivation || step.Type == villain.PhaseComplete ||
			step.Type == villain.MonsterEvent || step.Type == villain.MonsterMove && len(attacks) > 0
		if d.Level == nil || !isDull {
			c.Say(describeStep(g.World(), step))
			actor = step.MonsterID
		}
		if d.Level != nil {
			if err := d.follow(c, step); err != nil {
				return err
			}
		}
	}
	if actor != "" && !g.Paused() && (len(attacks) > 0 || len(g.World().Monsters) <= crowd) {
		c.Show(d.draw(markTargets(g.World(), attacks), actor))
		c.Pause(1)
	}
	return nil
}

// decide puts a tie to the player.
func (d *delve) decide(c *console.Console, tie monster.Decision) error {
	g := d.Game
	canGoBack := followsAnAnswer(g, tie)
	c.Show(d.draw(markOptions(g.World(), tie), tie.MonsterID), d.drawDecision(tie, canGoBack)...)
	return c.Ask("Choice", func() string { return botChoice(g.World(), tie) }, func(answer string) error {
		if canGoBack && (answer == "b" || answer == "back") {
			c.Say(console.Plain.Span("The answers for this monster are taken back"))
			return g.CancelMonsterDecision()
		}
		n, err := strconv.Atoi(answer)
		if err != nil || n < 1 || n > len(tie.Options) {
			return fmt.Errorf("%.20q is not a number from 1 to %d", answer, len(tie.Options))
		}
		return g.Select(tie.ID, tie.Options[n-1])
	})
}

// followsAnAnswer reports whether going back would lead to another question than
// the tie. Trying it on a clone gives the truth for a loaded game too.
func followsAnAnswer(g *villain.Game, tie monster.Decision) bool {
	trial := g.Clone()
	if trial.CancelMonsterDecision() != nil {
		return false
	}
	_, err := trial.Next(rng.New(0))
	first, _ := trial.PendingDecision()
	return err == nil && (first.Type != tie.Type || !slices.Equal(first.Options, tie.Options))
}
