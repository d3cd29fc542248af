// Read this file first: it is the game's loop. Then hero.go is a hero's menu, which attack.go
// and move.go obey and advance.go fills with moves; preview.go finds danger and intents; and
// pause.go puts ties and reactions to the player. The other files are named for their jobs.

package main

import (
	"cmp"
	"slices"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

const crowd = 20 // monsters, past which there are no exact odds and only attacks get a picture

func (d *delve) Play(c *console.Console, dice *rng.Rand) (err error) {
	d.screen, d.dice = c, dice
	for g := d.Game; err == nil; {
		d.look()
		tie, isTie := g.PendingDecision()
		switch w := d.world(); {
		case !slices.ContainsFunc(w.Heroes, isStanding):
			return d.end(console.Red, "You lose: every hero is down.")
		case len(d.Lairs) == 0 && g.Phase() == villain.PhaseVillain && len(foes(w)) == 0: // by now every spawn is placed
			return d.end(console.Green, "You win: the dungeon is clear.")
		case g.Turn() > d.Turns:
			return d.end(console.Red, "You lose: the torches have burnt out.")
		case isTie:
			err = d.decide(tie)
		case g.Paused():
			err = d.react()
		case g.Phase() == villain.PhaseHero:
			err = d.heroPhase()
		default:
			err = d.playFigure()
		}
	}
	return err
}

func (d *delve) end(style console.Style, text string) error {
	if d.Game.Turn() <= d.Turns { // or it would show a turn that is not played
		d.screen.Show(d.draw(nil, ""))
	}
	d.say(style, "%s", text)
	return nil
}

// playFigure places one monster or plays its turn.
func (d *delve) playFigure() error {
	saw := d.sight()
	steps, err := d.Game.Next(d.dice)
	if err == nil && len(steps) == 0 && !d.Game.Paused() { // exploring is done
		return d.Game.StartVillainPhase()
	}
	return cmp.Or(err, d.show(steps, saw))
}

// show logs what a figure has done, carries out what follows, and draws a monster's result.
func (d *delve) show(steps []villain.Step, saw sight) (err error) {
	w, actor, attacked := d.world(), "", []string(nil)
	attacks := slices.ContainsFunc(steps, func(s villain.Step) bool { return s.Result != nil })
	for _, s := range steps {
		isDull := s.Type == villain.MonsterActivation || s.Type == villain.PhaseComplete || s.Type == villain.MonsterMove && attacks
		if (d.Level == nil || !isDull) && d.log(s, saw) {
			if actor = cmp.Or(s.MonsterID, actor); s.Result != nil {
				attacked = append(attacked, s.TargetID)
			}
		}
		err = cmp.Or(err, d.follow(s))
	}
	if actor != "" && w.Hero(actor) == nil && !d.Game.Paused() && (attacks || len(w.Monsters) <= crowd) {
		d.screen.Show(d.draw(d.markTargets(attacked), actor))
		d.screen.Pause(1)
	}
	return err
}
