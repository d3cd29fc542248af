package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// decide puts a tie to the player, unless it is dull or would give away what is in the fog.
func (d *delve) decide(tie monster.Decision) error {
	g, w, sees := d.Game, d.world(), d.sight()
	isSecret := func(o monster.Choice) bool {
		return !sees(cmp.Or(o.TargetID, tie.MonsterID)) || !sees(tie.MonsterID) || !d.isMapped(o.Position)
	}
	if d.Level != nil && !d.Level.AskSquares && tie.Options[0].TargetID == "" || slices.ContainsFunc(tie.Options, isSecret) {
		answer, _ := g.Straightest(tie)
		return g.Select(tie.ID, answer)
	}
	about, prompt := nameOf(w, tie.MonsterID), tie.Prompt()
	if tie.TargetID != "" && sees(tie.TargetID) {
		about += ", hunting " + nameOf(w, tie.TargetID)
	}
	if d.Level == nil {
		about += ". " + nameOf(w, tie.ControllerID) + " decides"
	} else if tie.Type == monster.ChooseMonsterTarget { // where heroes may be among the options
		prompt = "Select whom the monster should target"
	}
	marked, entries, sturdiest, most := marks{}, []console.Line(nil), 1, 0
	for _, p := range w.Body(tie.MonsterID) {
		marked[p] = console.Marked.Span("?")
	}
	for i, o := range tie.Options {
		entries = append(entries, console.Plain.Line("%d) %s", i+1, cmp.Or(nameOf(w, o.TargetID), o.Position.String())))
		if w.Monster(o.TargetID) == nil && i < 99 { // a monster has a number already
			marked[o.Position] = console.Marked.Span("%d", i+1)
		}
		if hero := w.Hero(o.TargetID); hero != nil && hero.HP > most { // the bot's answer
			sturdiest, most = i+1, hero.HP
		}
	}
	title := console.Line{console.Marked.Span("Monster Decision Required"), console.Plain.Span(" for %s.", about)}
	menu, canGoBack := append([]console.Line{title, console.Bold.Line("%s", prompt)}, console.Pack(entries)...), followsAnAnswer(g, tie)
	if canGoBack {
		menu = append(menu, console.Plain.Line("  b) Go back on this monster's answers"))
	}
	d.screen.Show(d.draw(marked, tie.MonsterID), menu...)
	return d.screen.Ask("Choice", func() string { return strconv.Itoa(sturdiest) }, func(answer string) error {
		if n, _ := strconv.Atoi(answer); n >= 1 && n <= len(tie.Options) {
			return g.Select(tie.ID, tie.Options[n-1])
		} else if !canGoBack || answer != "b" && answer != "back" {
			return fmt.Errorf("%.20q is not a number from 1 to %d", answer, len(tie.Options))
		}
		d.say(console.Plain, "The answers for this monster are taken back")
		return g.CancelMonsterDecision()
	})
}

// followsAnAnswer reports whether going back would lead to another question than
// the tie. Trying it on a clone gives the truth for a loaded game too.
func followsAnAnswer(g *villain.Game, tie monster.Decision) bool {
	trial := g.Clone()
	cancelErr := trial.CancelMonsterDecision()
	_, err := trial.Next(rng.New(0))
	first, _ := trial.PendingDecision()
	return cmp.Or(cancelErr, err) == nil && (first.Type != tie.Type || !slices.Equal(first.Options, tie.Options))
}

// A reaction answers a hit that has been rolled, before it lands.
type reaction string

const (
	shield  reaction = "shield"  // stops a hit on the hero or a neighbour
	riposte reaction = "riposte" // strikes first at a neighbour that hits the hero
	jinx    reaction = "jinx"    // has a hit on any hero rolled again
)

var riposteAttack = monster.Attack{Name: "Riposte", Damage: 2, NoRoll: true}

// readyReaction returns the hero's reaction, or "" if it cannot be used.
func (d *delve) readyReaction(hero *monster.Hero) reaction {
	if d.Level == nil || !isStanding(hero) || slices.Contains(d.Level.Spent, hero.ID) {
		return ""
	}
	return d.roleOf(hero).reaction
}

// react lets one hero edit the action that is held, and then resolves it.
func (d *delve) react() error {
	id, action, _ := d.Game.HeldAction()
	moved := d.clone() // in which the monster stands where it will strike from
	if attacker := moved.world().Monster(action.MonsterID); attacker == nil {
		return d.playFigure() // which drops the hold
	} else if len(action.Path) > 0 {
		attacker.Position = action.Path[len(action.Path)-1]
	}
	if offers, menu := d.offers(moved, &action); len(offers) > 0 {
		w, sees, hit, hits := d.world(), moved.sight(), []string(nil), []string(nil)
		for _, a := range action.Attacks {
			if a.IsHit && sees(a.TargetID) {
				hit, hits = append(hit, a.TargetID), append(hits, nameOf(w, a.TargetID)+describeHarm(a))
			}
		}
		title := console.Line{
			console.Marked.Span("%s's %s", nameIf(sees, w, action.MonsterID), attackName(w, action)),
			console.Bold.Span(" is about to hit %s", strings.Join(hits, ", ")),
		}
		d.screen.Show(moved.draw(moved.markTargets(hit), action.MonsterID), append([]console.Line{title}, menu...)...)
		err := d.screen.Ask("React", func() string { return "1" }, func(answer string) error {
			if n, _ := strconv.Atoi(answer); n >= 1 && n <= len(offers) {
				return offers[n-1]()
			} else if answer != "n" && answer != "no" {
				return fmt.Errorf("%.20q is not in the menu", answer)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	saw := d.sight()
	steps, err := d.Game.Resolve(id, action)
	return cmp.Or(err, d.show(steps, saw))
}

// offers returns each way to spend a reaction on an action, and their menu.
func (d *delve) offers(moved *delve, action *monster.Action) (offers []func() error, menu []console.Line) {
	w, attackerID := d.world(), action.MonsterID
	for _, hero := range w.Heroes {
		r := d.readyReaction(hero)
		offer := func(text string, edit func() error) {
			offers = append(offers, func() error {
				d.Level.Spent = append(d.Level.Spent, hero.ID)
				d.say(console.Green, "%s uses the %s", hero.Name, r)
				return edit()
			})
			menu = append(menu, console.Plain.Line("%d) %s's %s: %s", len(offers), hero.Name, r, text))
		}
		for i, hit := range action.Attacks {
			switch victim := w.Hero(hit.TargetID); {
			case victim == nil || !hit.IsHit:
			case r == shield && (victim == hero || w.Dungeon.Adjacent(hero.Position, victim.Position)):
				offer("stop hit on "+victim.Name, func() error { action.Attacks = slices.Delete(action.Attacks, i, i+1); return nil })
			case r == jinx && hit.Roll != 0 && tacticOf(w, *action).Attack != nil:
				offer("reroll hit on "+victim.Name, func() error {
					again, err := moved.world().RollAttack(d.dice, attackerID, *tacticOf(w, *action).Attack, victim.ID)
					copy(action.Attacks[i:], again.Attacks)
					return err
				})
			case r == riposte && victim == hero && isOnAny(moved.world(), attackerID, w.Dungeon.Neighbors(hero.Position)):
				offer(fmt.Sprintf("deal %d first", riposteAttack.Damage), func() error {
					err := d.strike(hero.ID, riposteAttack, moved.sight(), attackerID)
					if w.Monster(attackerID) == nil {
						*action = monster.Action{}
					}
					return err
				})
			}
		}
	}
	return offers, console.Pack(append(menu, console.Plain.Line("n) No reaction")))
}
