package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/skirmish/skirmish/examples/internal/console"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// oddsTime is how long a prompt waits for exact odds. The bot never looks at them, so a
// seed plays the same on a slow machine.
var oddsTime = time.Second

// A stop is a square on which the active hero may end the turn.
type stop struct {
	to      monster.Position
	path    []monster.Position
	damage  int               // from hazards
	targets []string          // the foes that can be attacked from it
	threat  monster.Threat    // of each monster, judged alone
	odds    *villain.HeroOdds // of them all in turn; nil if that took too long
	why     string            // the menu offers it
}

// stops returns the hero's own square, and then any that are a move away. It tries each on
// a clone. The world is valid and the squares can be reached, so only the odds can fail.
func (d *delve) stops() (stops []stop) {
	w, hero, start := d.world(), d.hero(), time.Now()
	routes, _ := w.Routes(hero.ID, d.speed())
	routes = slices.DeleteFunc(routes, func(r monster.Route) bool { return !d.isMapped(r.To) })
	isQuick := len(w.Monsters) <= crowd && oddsTime > 0
	for i, r := range append([]monster.Route{{To: hero.Position}}, routes...) {
		path, _ := w.SafestPath(hero.ID, r.To, d.speed())
		s, trial := stop{to: r.To, path: path, damage: w.Dungeon.PathDamage(hero.Movement, path)}, d.clone()
		if i > 0 {
			trial.walk(path)
		}
		for _, h := range trial.world().Heroes[slices.Index(w.Heroes, hero):] {
			trial.wake(h)
		}
		threats, _ := trial.world().Threats(hero.ID, []monster.Position{r.To})
		s.threat = append(threats, monster.Threat{})[0]
		for _, shot := range trial.shots() {
			s.targets = append(s.targets, slices.DeleteFunc(shot.TargetIDs, func(id string) bool { return !isFoe(w, id) })...)
		}
		if isQuick {
			s.odds = trial.odds()
			isQuick = s.odds != nil && time.Since(start) < oddsTime
		}
		stops = append(stops, s)
	}
	for i := 0; i < len(stops) && !isQuick; i++ {
		stops[i].odds = nil
	}
	return stops
}

// odds ends the hero's turn in a clone, and returns the hero's odds in the phase that
// follows. In a level that is every monster's turn, whichever hero it waits for.
func (d *delve) odds() *villain.HeroOdds {
	g, w := d.Game, d.world()
	me, order := slices.Index(w.Heroes, d.hero()), []string(nil)
	for _, h := range slices.Concat(w.Heroes[me:], w.Heroes[:me]) {
		for _, m := range w.Monsters {
			if m.ControllerID == h.ID {
				order = append(order, m.ID)
			}
		}
	}
	w.Heroes = slices.Concat(w.Heroes[me:me+1], w.Heroes[:me], w.Heroes[me+1:]) // Odds gives a tie to the first
	err := d.endTurn()
	if d.Level != nil {
		err = cmp.Or(err, g.StartVillainPhase(), g.SetOrder(order))
	}
	if odds, tooLarge := g.Odds(); cmp.Or(err, tooLarge) == nil {
		return &odds.Heroes[0]
	}
	return nil
}

func safer(a, b stop) int {
	if a.odds == nil {
		return cmp.Or(a.damage-b.damage, cmp.Compare(a.threat.Damage, b.threat.Damage))
	}
	harm := func(s stop) int { return int(1e6*s.odds.Downed + 100*(float64(s.damage)+s.odds.MeanDamage)) }
	return harm(a) - harm(b)
}

// mark is two characters if the hero can move there and attack.
func (s stop) mark() console.Span {
	canAttack := when(len(s.targets) > 0 && len(s.path) > 0, ">")
	switch {
	case s.damage > 0:
		return console.Marked.Span("%s*", canAttack)
	case s.odds != nil && s.odds.Downed > 0:
		return console.Red.Span("%s†", canAttack)
	case s.odds != nil && s.odds.Attacked > 0, s.odds == nil && len(s.threat.MonsterIDs) > 0:
		return console.Yellow.Span("%s!", canAttack)
	}
	return console.Cyan.Span("%s'", canAttack)
}

func (s stop) risk() string {
	if s.odds == nil {
		return " " + s.mark().Text
	}
	return fmt.Sprintf(" %s %s down", s.mark().Text, percent(s.odds.Downed))
}

// percent rounds no chance to 0% or 100% unless it is sure.
func percent(chance float64) string {
	if chance > 0 && chance < 1-1e-9 {
		chance = min(max(chance, 0.01), 0.99)
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

const monstersListed = 10

// tacticOf returns the tactic, or the part of one, that an action follows.
func tacticOf(w *monster.World, a monster.Action) (none monster.Tactic) {
	if tactics := kindOf(w, a.MonsterID).Tactics; a.Tactic >= 0 && a.Tactic < len(tactics) && a.Part <= len(tactics[a.Tactic].Then) {
		return partsOf(monster.Kind{Tactics: tactics[a.Tactic:]})[a.Part]
	}
	return none
}

func attackName(w *monster.World, a monster.Action) string {
	return cmp.Or(cmp.Or(tacticOf(w, a).Attack, &monster.Attack{}).Name, "attack")
}

// intent says what a monster is doing or would do now. It moves the monster, so that the
// next one plans as it will in the phase: call it on a clone.
func (d *delve) intent(m *monster.Monster, tags map[string]string) console.Span {
	g, w := d.Game, d.world()
	switch _, held, _ := g.HeldAction(); {
	case m.Inactive:
		return console.Faint.Span("asleep")
	case held.MonsterID == m.ID:
		return describeIntent(w, held, "", tags)
	case g.Phase() == villain.PhaseVillain && !slices.Contains(g.Order(), m.ID):
		return console.Span{} // it has begun its turn, and a fresh plan would belie the log
	}
	answers, tied := []monster.Choice(nil), []string(nil)
	action, _ := monster.PlanMonsterTurn(w, m.ID)
	for tie := action.Decision; tie != nil; tie = action.Decision {
		for _, o := range tie.Options {
			if o.TargetID != "" && tie.Type != monster.ChooseExtraTarget {
				tied = append(tied, tags[o.TargetID])
			}
		}
		answer, _ := g.Straightest(*tie)
		answers = append(answers, answer)
		action, _ = monster.PlanMonsterTurn(w, m.ID, answers...)
	}
	_ = w.Apply(monster.Action{MonsterID: m.ID, Path: action.Path}) // a path just planned fits
	return describeIntent(w, action, strings.Join(tied, "/"), tags)
}

// describeIntent sums up an action in a few letters, such as "Fire → Q V" for two attacks,
// or "hunts Q/V" for a tie.
func describeIntent(w *monster.World, a monster.Action, tied string, tags map[string]string) console.Span {
	var victims []string
	for _, attack := range a.Attacks {
		victims = append(victims, tags[attack.TargetID])
	}
	whom := cmp.Or(when(len(victims) < 2, tied), strings.Join(strings.Fields(strings.Join(victims, " ")), " "), tags[a.TargetID])
	switch t := tacticOf(w, a); {
	case len(a.Attacks) > 0:
		return console.Red.Span("%s%s → %s", attackName(w, a), when(a.More, "+"), whom)
	case len(a.Path) == 0 && describeEvent(a.Event) != "":
		return console.Magenta.Span("%s", describeEvent(a.Event))
	case t.Flee > 0 || len(a.Path) > 0 && t.Keep > 1 && t.Attack == nil:
		return console.Plain.Span("flees")
	case len(a.Path) == 0:
		return console.Faint.Span("waits")
	case t.Targets == monster.TargetGoal:
		return console.Plain.Span("patrols")
	}
	return console.Plain.Span("hunts %s", whom)
}

// drawIntents lists the monsters, with what each intends: those that are awake in turn, and
// then the sleepers, or all of a crowd, by how near they are to a square.
func (d *delve) drawIntents(tags map[string]string, near monster.Position) (lines []console.Line) {
	w, width, all := d.world(), 0, slices.Clone(d.world().Monsters)
	rank := func(m *monster.Monster) int {
		if len(all) > monstersListed || m.Inactive {
			return 1 + max(m.Position.X-near.X, near.X-m.Position.X, m.Position.Y-near.Y, near.Y-m.Position.Y)
		}
		return 0
	}
	slices.SortStableFunc(all, func(a, b *monster.Monster) int { return rank(a) - rank(b) })
	listed := all[:min(len(all), monstersListed)]
	for _, m := range listed {
		width = max(width, console.Width(w.Bestiary.KindName(m.Kind)))
	}
	for _, m := range listed {
		name := w.Bestiary.KindName(m.Kind)
		lines = append(lines, console.Line{styleOfMonster(w, m).Span("%-2s", tags[m.ID]),
			console.Plain.Span(" %s%*s %2d HP ", name, width-console.Width(name), "", m.HP), d.intent(m, tags)})
	}
	if len(all) > len(listed) {
		lines[len(lines)-1] = console.Faint.Line("and %d more", len(all)-len(listed)+1)
	}
	return lines
}
