package main

import (
	"strings"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/console"
)

func legendOf(cfg board.Config) []console.Line {
	legend := []console.Line{
		{player, console.Plain.Span("  you")},
		{target, console.Plain.Span("  target")},
		{obstacle, console.Plain.Span("  obstacle")},
		{blackhole, console.Plain.Span("  black hole")},
		{console.Marked.Span("1"), console.Plain.Span("  where move 1 ends")},
		{zone, console.Plain.Span("  enemy's zone")},
	}
	if cfg.LineOfFire {
		legend = append(legend, console.Line{lineOfFire, console.Plain.Span("  line of fire")})
	}
	return legend
}

// mostListed is how many enemies the legend names beside a board of few rows.
const mostListed = 4

// listEnemies names the enemies in some rows, or if they are too many, explains them.
func listEnemies(enemies []board.Enemy, letters map[string]string, rows int) (list []console.Line) {
	if len(enemies) > rows {
		return []console.Line{{console.Red.Span("A→"), console.Plain.Span(" enemy and facing")}}
	}
	for _, e := range enemies {
		hp, _ := totalHP(shipOf(e))
		list = append(list, console.Line{console.Red.Span("%s%c", letters[e.ID], arrows[e.Facing]), console.Plain.Span(" %.11s %d HP", e.ID, hp)})
	}
	return list
}

// lettersOf gives each enemy a letter for the whole game: the first of its ID if
// that is free and the ID was not generated, and otherwise the next free one.
func lettersOf(g *board.Game) map[string]string {
	first := g.Clone()
	first.Reset()
	letters, free := map[string]string{}, "ABCDEFGHIJKLMNPQRSUVWXYZ" // O and T are taken
	for _, e := range first.Board().Layout().Enemies {
		if free == "" {
			letters[e.ID] = "&"
			continue
		}
		letter := strings.ToUpper(e.ID[:1])
		if strings.HasPrefix(e.ID, "enemy-") || !strings.Contains(free, letter) {
			letter = free[:1]
		}
		letters[e.ID], free = letter, strings.Replace(free, letter, "", 1)
	}
	return letters
}

func shipOf(e board.Enemy) combat.Ship { return combat.NewEnemyShip(e.Ship.Components...) }

func totalHP(ship combat.Ship) (hp, most int) {
	for _, c := range ship.Components {
		hp, most = hp+c.HP(), most+c.MaxHP
	}
	return hp, most
}
