package main

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// A delve is what is saved: the library's game, and the state of our own rules.
type delve struct {
	Turns  int                `json:"turnLimit"`
	Lairs  []monster.Position `json:"lairsLeft"`
	Opened int                `json:"lairsOpened"`
	Moved  bool               `json:"heroHasMoved"`
	Game   *villain.Game      `json:"game"`
}

func (d *delve) Version() int { return 1 }

var nullLairs = regexp.MustCompile(`(?i)("lairsLeft"\s*:\s*)null`)

// UnmarshalJSON lets lairsLeft be null, as it is for a map that never had a lair.
// The strict reader would take that for a missing key.
func (d *delve) UnmarshalJSON(data []byte) error {
	type plain delve
	listed := nullLairs.ReplaceAll(data, []byte("${1}[  ]")) // as long, so that columns stay true
	saved, err := strict.Decode[plain](listed, strict.Format{
		Limits: map[string]int{"lairsLeft": monster.MaxSquares}, TooLarge: monster.ErrTooLarge,
	})
	if !bytes.Equal(listed, data) {
		saved.Lairs = nil
	}
	*d = delve(saved)
	return err
}

func (d *delve) Check() error {
	switch {
	case len(d.Game.World().Bestiary.Kinds()) == 0:
		return errors.New("the save has no kinds of monster")
	case d.Turns < 1 || d.Opened < 0 || d.Opened > monster.MaxSquares:
		return fmt.Errorf("the save has a limit of %d turns, and %d lairs opened", d.Turns, d.Opened)
	}
	for _, p := range d.Lairs {
		if !d.Game.World().Dungeon.IsFloor(p) {
			return fmt.Errorf("the save has a lair on %v, which is a wall", p)
		}
	}
	return nil
}

func (d *delve) Play(c *console.Console, dice *rng.Rand) (err error) {
	for g := d.Game; err == nil; {
		switch end := d.ending(); {
		case end != notOver:
			if end != torchesOut { // which would show a turn that is not played
				c.Show(d.draw(nil, ""))
			}
			c.Say(describeEnd(end))
			return nil
		case g.Paused():
			err = d.decide(c)
		case g.Phase() == villain.PhaseHero:
			err = d.heroPhase(c, dice)
		default:
			err = d.playFigure(c, dice)
		}
	}
	return err
}

type ending int

const (
	notOver ending = iota
	cleared
	partyDown
	torchesOut
)

func (d *delve) ending() ending {
	w := d.Game.World()
	switch {
	case !slices.ContainsFunc(w.Heroes, func(h *monster.Hero) bool { return h.HP > 0 }):
		return partyDown
	case len(w.Monsters)+len(d.Lairs) == 0 && d.Game.Phase() == villain.PhaseVillain: // by now every spawn is placed
		return cleared
	case d.Game.Turn() > d.Turns:
		return torchesOut
	}
	return notOver
}

// explore opens a lair within a tile of the hero, who then controls its monsters.
func (d *delve) explore(c *console.Console, hero *monster.Hero) error {
	w := d.Game.World()
	i := slices.IndexFunc(d.Lairs, func(lair monster.Position) bool {
		tiles, ok := w.Dungeon.TileDistance(hero.Position, lair)
		return ok && tiles <= 1 || w.Dungeon.Adjacent(hero.Position, lair)
	})
	if err := d.Game.StartExplorationPhase(); err != nil || i < 0 {
		return err
	}
	lair, kinds := d.Lairs[i], w.Bestiary.Kinds()
	kind := kinds[d.Opened%len(kinds)]
	d.Lairs, d.Opened = slices.Delete(d.Lairs, i, i+1), d.Opened+1
	c.Say(describeLair(hero, lair))
	return d.Game.Spawn(kind.ID, lair, hero.ID)
}

// playFigure shows one monster being placed or taking its turn.
func (d *delve) playFigure(c *console.Console, dice rng.Source) error {
	g := d.Game
	steps, err := g.Next(dice)
	if err != nil {
		return err
	}
	if len(steps) == 0 && !g.Paused() { // exploring is done
		return g.StartVillainPhase()
	}
	actor := ""
	for _, step := range steps {
		c.Say(describeStep(step))
		actor = step.MonsterID
	}
	if !g.Paused() && g.Phase() != villain.PhaseHero {
		c.Show(d.draw(markVictims(g.World(), steps), actor))
		c.Pause(1)
	}
	return nil
}

// decide puts a tie to the player.
func (d *delve) decide(c *console.Console) error {
	g := d.Game
	tie, _ := g.PendingDecision()
	canGoBack := followsAnAnswer(g, tie)
	c.Show(d.draw(markOptions(g.World(), tie), tie.MonsterID), drawDecision(g.World(), tie, canGoBack)...)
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
