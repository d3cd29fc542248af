package main

import (
	"strings"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	"github.com/skirmish/skirmish/examples/internal/console"
)

// sideWidth is the columns that the status and the legend need beside the map.
const sideWidth = 27

func statusOf(g *board.Game, l board.Layout) []console.Line {
	turn := console.Bold.Line("Pool: %d/%d", g.MovementPool(), l.MovementPool)
	if g.DiceValue() > 0 {
		turn = append(turn, console.Bold.Span("   Roll: %d", g.DiceValue()))
	}
	ship := g.PlayerShip()
	hp, most := totalHP(ship)
	health := console.Plain.Line("HP: %d/%d", hp, most)
	if g.Config().Rules.Vulnerable && !ship.CanAttack() {
		health = append(health, console.Yellow.Span(", unarmed"))
	}
	if g.Config().Rules.Vulnerable && !ship.CanFlee() {
		health = append(health, console.Yellow.Span(", slow"))
	}
	return []console.Line{
		turn, health,
		{player, console.Plain.Span("  you, at %v", g.Position())},
		{target, console.Plain.Span("  target, at %v", *l.Target)},
	}
}

func legendOf(cfg board.Config) []console.Line {
	line := "zone ahead of A"
	if cfg.LineOfFire {
		line = "A's line of fire"
	}
	return []console.Line{
		{console.Faint.Span(`\4`), console.Plain.Span(" and row 9 meet at 4,9")},
		{obstacle, console.Plain.Span("  obstacle "), blackhole, console.Plain.Span(" black hole")},
		{console.Marked.Span("1"), console.Plain.Span("  where move 1 ends")},
		{zone, console.Plain.Span("  zone round an enemy")},
		{lineOf("A"), console.Plain.Span("  %s", line)},
	}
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

// sharedLetter stands for the enemies that come after the alphabet has run out.
const sharedLetter = "&"

// lettersOf gives each enemy a letter for the whole game: the first of its ID if
// that is free and the ID was not generated, and otherwise the next free one.
func lettersOf(g *board.Game) map[string]string {
	first := g.Clone()
	first.Reset()
	letters, free := map[string]string{}, "ABCDEFGHIJKLMNPQRSUVWXYZ" // O and T are taken
	for _, e := range first.Board().Layout().Enemies {
		if free == "" {
			letters[e.ID] = sharedLetter
			continue
		}
		letter := strings.ToUpper(e.ID[:1])
		if strings.HasPrefix(e.ID, "enemy-") || !strings.Contains(free, letter) {
			letter = free[:1]
		}
		letters[e.ID] = letter
		free = strings.Replace(free, letter, "", 1)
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
