package docs_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

const (
	mapsPerCard = 200
	turnsPerMap = 40
)

// cardsOn returns the kinds in all the bestiaries on a page.
func cardsOn(page string) (kinds []monster.Kind) {
	for _, block := range fenced.FindAllStringSubmatch(File(page), -1) {
		if block[1] == "json bestiary" {
			kinds = append(kinds, Must(monster.ParseBestiary([]byte(block[2]))).Kinds()...)
		}
	}
	return kinds
}

// A bout is a card's monster, M, on a random map with three figures that stand still.
type bout struct {
	random *rand.Rand
	card   monster.Kind
	world  *monster.World
	m      *monster.Monster
	prey   map[string]monster.Position
	drawn  string
}

func newBout(card monster.Kind, seed uint64) *bout {
	const width, height = 14, 10
	const squares = "..............###~~^%*L"
	legend := map[string]monster.Terrain{
		"~": {Cost: 2}, "^": {Damage: 1}, "%": {Obstacle: true}, "*": {Opaque: true}, "L": {Landing: true},
	}
	grids := []monster.Grid{
		monster.GridSquare, monster.GridOddQ, monster.GridSquare, monster.GridEvenQ,
		monster.GridSquare, monster.GridOddR, monster.GridSquare, monster.GridEvenR,
	}
	b := &bout{random: rand.New(rand.NewPCG(seed, 0)), card: card, prey: map[string]monster.Position{}}
	text := make([]byte, width*height)
	for i := range text {
		text[i] = squares[b.random.IntN(len(squares))]
	}
	for i, square := range b.random.Perm(len(text))[:4] {
		text[square] = "M789"[i]
	}
	for row := range slices.Chunk(text, width) {
		b.drawn += string(row) + "\n"
	}
	d, marks, err := monster.ParseDungeon(b.drawn, monster.DungeonConfig{Grid: grids[seed%8], Terrain: legend})
	cards := Must(monster.NewBestiary(card, monster.Kind{ID: "dummy", HP: 9, Faction: "dummies"}))
	b.m = Must(cards.NewMonster(card.ID, "M", marks["M"][0]))
	b.world = &monster.World{Dungeon: Must(d, err), Bestiary: cards, Monsters: []*monster.Monster{b.m}}
	for hp := 7; hp <= 9; hp++ {
		id := fmt.Sprint(hp)
		b.prey[id] = marks[id][0]
		if card.Faction == monster.FactionHeroes {
			b.world.Monsters = append(b.world.Monsters, &monster.Monster{ID: id, Kind: "dummy", HP: hp, Position: b.prey[id]})
		} else {
			b.world.Heroes = append(b.world.Heroes, &monster.Hero{ID: id, HP: hp, MaxHP: 9, Position: b.prey[id]})
		}
	}
	// Meet the If and HPAtMost of one tactic, but for the coward's: to run is to spare its prey.
	tactic := card.Tactics[b.random.IntN(len(card.Tactics))]
	if tactic.If != "" {
		b.m.Conditions = []string{tactic.If}
	}
	if tactic.HPAtMost > 0 && card.ID != "coward" {
		b.m.HP = tactic.HPAtMost
	}
	return b
}

// turn breaks M's ties at random, and moves it. Nobody is hurt.
func (b *bout) turn() monster.Action {
	var answers []monster.Choice
	for {
		a := Must(monster.PlanMonsterTurn(b.world, "M", answers...))
		if a.Decision == nil {
			if len(a.Path) > 0 {
				b.m.Position = a.Path[len(a.Path)-1]
			}
			return a
		}
		answers = append(answers, a.Decision.Options[b.random.IntN(len(a.Decision.Options))])
	}
}

func (b *bout) isBesidePrey(square monster.Position) bool {
	for _, p := range b.prey {
		if b.world.Dungeon.Adjacent(square, p) {
			return true
		}
	}
	return false
}

func (b *bout) canReachAllPrey() bool {
	squares := Must(b.world.Reachable("M", monster.MaxSteps))
	for _, p := range b.prey {
		if !slices.ContainsFunc(squares, func(s monster.Position) bool { return b.world.Dungeon.Adjacent(s, p) }) {
			return false
		}
	}
	return true
}

// isInside reports whether the tactic's Within, taken from a square, holds the target.
func (b *bout) isInside(tactic monster.Tactic, from, target monster.Position) bool {
	if tactic.Within == (monster.Range{}) {
		return true
	}
	d := b.world.Dungeon
	distance, _ := d.Distance(from, target)
	if tactic.Within.Unit == monster.UnitTiles {
		distance, _ = d.TileDistance(from, target)
		if d.Adjacent(from, target) {
			distance = min(distance, 1)
		}
	}
	return distance <= tactic.Within.N && (!tactic.Sight || d.Sees(from, target))
}

// play returns the first thing that M does which a reader of its card would not expect.
// One that may waver is let off pacing, and giving up an attack for other prey.
func (b *bout) play(mayWaver bool) (surprise string) {
	canReachPrey := b.canReachAllPrey()
	// A card that has a tactic for any distance has no cause to wait.
	hunts := slices.ContainsFunc(b.card.Tactics, func(t monster.Tactic) bool {
		return t.Within == (monster.Range{}) && (t.If == "" || slices.Contains(b.m.Conditions, t.If))
	})
	d, hasActed := b.world.Dungeon, false
	for range turnsPerMap {
		from := b.m.Position
		a := b.turn()
		acts := len(a.Attacks) > 0 || a.Event != ""
		target, hasTarget := b.prey[a.TargetID]
		switch {
		case hasTarget && !b.isInside(b.card.Tactics[a.Tactic], from, target):
			return "goes for prey outside its within"
		case hasTarget && len(a.Attacks) > 0 && !d.Sees(b.m.Position, target) && !d.Adjacent(b.m.Position, target):
			return "shoots what it cannot see"
		case !acts && b.isBesidePrey(from) && hunts:
			return "spares the prey beside it"
		case !acts && hasActed && !mayWaver:
			return "breaks off its attack"
		case len(a.Path) == 0 && !acts && canReachPrey && (hunts || a.Tactic >= 0):
			return "idles"
		case len(a.Path) == 0:
			return "" // every later turn is the same
		}
		hasActed = acts
	}
	if !hasActed && canReachPrey && !mayWaver {
		return "paces"
	}
	return ""
}

func TestNoCardIdlesOrSurprisesOnRandomMaps(t *testing.T) {
	for _, page := range pages {
		for _, card := range cardsOn(page) {
			t.Run(filepath.Base(page)+"/"+card.ID, func(t *testing.T) {
				mayWaver := page == filepath.Join("..", "README.md") && card.ID == "archer" // as its sentence says
				for seed := range uint64(mapsPerCard) {
					b := newBout(card, seed)
					if surprise := b.play(mayWaver); surprise != "" {
						t.Fatalf("on this %s map, seed %d, it %s at %v:\n%s", b.world.Dungeon.Config().Grid, seed, surprise, b.m.Position, b.drawn)
					}
				}
			})
		}
	}
}
