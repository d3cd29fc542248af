package main

import (
	"slices"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// A stop is a square on which a hero may end a turn.
type stop struct {
	monster.Route
	attackers []string // in a level, the monsters that could attack the hero there
}

// stops returns the hero's own square, and then any that are a move away.
func (d *delve) stops(hero *monster.Hero) ([]stop, error) {
	w, speed := d.Game.World(), heroSpeed
	if d.Moved {
		speed = 0
	}
	routes, err := w.Routes(hero.ID, speed)
	stops, squares := []stop{{Route: monster.Route{To: hero.Position}}}, []monster.Position{hero.Position}
	for _, r := range routes {
		stops, squares = append(stops, stop{Route: r}), append(squares, r.To)
	}
	if err != nil || d.Level == nil {
		return stops, err
	}

	// A sleeper is a danger too, on the squares from which the hero would wake it.
	awake := w.Clone()
	for _, m := range awake.Monsters {
		m.Inactive = false
	}
	threats, err := awake.Threats(hero.ID, squares)
	for i, threat := range threats {
		stops[i].attackers = slices.DeleteFunc(threat.MonsterIDs, func(id string) bool {
			m := w.Monster(id)
			return m.Inactive && !slices.Contains(w.Dungeon.Visible(threat.Position, wakeRange), m.Position)
		})
	}
	return stops, err
}

// intent returns what a monster would do now. If its target is a tie, it takes the
// first, and returns them all.
func intent(g *villain.Game, id string) (action monster.Action, tied []monster.Choice, err error) {
	var answers []monster.Choice
	for {
		action, err = monster.PlanMonsterTurn(g.World(), id, answers...)
		if err != nil || action.Decision == nil {
			return action, tied, err
		}
		if len(answers) == 0 && !isAboutSquares(*action.Decision) && action.Decision.Type != monster.ChooseExtraTarget {
			tied = action.Decision.Options
		}
		answer, _ := g.Straightest(*action.Decision)
		answers = append(answers, answer)
	}
}
