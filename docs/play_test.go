package docs_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

const (
	mapsPerCard = 200
	turnsPerMap = 40
)

var withDummy = Must(monster.NewBestiary(append(slices.Clip(manualCards), monster.Kind{ID: "dummy", HP: 9, Faction: "dummies"})...))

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
	for random := rand.New(rand.NewPCG(seed, 0)); ; {
		if b := dealBout(card, seed, random); b.world.Validate() == nil { // a big one may not fit
			return b
		}
	}
}

func dealBout(card monster.Kind, seed uint64, random *rand.Rand) *bout {
	const width, height = 14, 10
	const squares = "...............###~~^%:L+"
	grids := []monster.Grid{
		monster.GridSquare, monster.GridOddQ, monster.GridSquare, monster.GridEvenQ,
		monster.GridSquare, monster.GridOddR, monster.GridSquare, monster.GridEvenR,
	}
	b := &bout{random: random, card: card, prey: map[string]monster.Position{}}
	text := make([]byte, width*height)
	for i := range text {
		text[i] = squares[b.random.IntN(len(squares))]
	}
	for i, square := range b.random.Perm(len(text))[:5] {
		text[square] = "M789G"[i]
	}
	for row := range slices.Chunk(text, width) {
		b.drawn += string(row) + "\n"
	}
	d, marks, err := monster.ParseDungeon(b.drawn, monster.DungeonConfig{Grid: grids[seed%8], Terrain: legend()})
	cards := withDummy
	b.m = Must(cards.NewMonster(card.ID, "M", marks["M"][0]))
	b.m.Goal = &marks["G"][0]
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
	if len(card.Tactics) == 0 {
		return b
	}
	// Meet the If and HPAtMost of one tactic.
	tactic := card.Tactics[b.random.IntN(len(card.Tactics))]
	if tactic.If != "" {
		b.m.Conditions = []string{tactic.If}
	}
	if tactic.HPAtMost > 0 {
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

// anySquare reports whether a test holds between some square of M and another.
func (b *bout) anySquare(holds func(a, b monster.Position) bool, other monster.Position) bool {
	return slices.ContainsFunc(b.world.Body("M"), func(p monster.Position) bool { return holds(p, other) })
}

// safety returns M's distance from the nearest prey.
func (b *bout) safety() int {
	nearest := monster.MaxSteps
	for _, square := range b.world.Body("M") {
		for _, p := range b.prey {
			if distance, ok := b.world.Dungeon.Distance(square, p); ok {
				nearest = min(nearest, distance)
			}
		}
	}
	return nearest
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
func (b *bout) play() (surprise string) {
	canReachPrey := b.canReachAllPrey()
	// A card that has a tactic for any distance has no cause to wait.
	hunts := slices.ContainsFunc(b.card.Tactics, func(t monster.Tactic) bool {
		return t.Move+t.MoveTiles > 0 && t.Within == (monster.Range{}) && t.Targets != monster.TargetGoal && (t.If == "" || slices.Contains(b.m.Conditions, t.If))
	})
	d, hasActed := b.world.Dungeon, false
	for range turnsPerMap {
		from, safety := b.m.Position, b.safety()
		a := b.turn()
		if a.Tactic >= 0 && b.card.Tactics[a.Tactic].Flee > 0 {
			return b.runAway(safety)
		}
		acts := len(a.Attacks) > 0 || a.Event != "" || a.Gain != ""
		target, hasTarget := b.prey[a.TargetID]
		switch {
		case hasTarget && !b.isInside(b.card.Tactics[a.Tactic], from, target):
			return "goes for prey outside its within"
		case hasTarget && len(a.Attacks) > 0 && !b.anySquare(d.Sees, target) && !b.anySquare(d.Adjacent, target):
			return "shoots what it cannot see"
		case !acts && safety == 1 && hunts:
			return "spares the prey beside it"
		case !acts && hasActed:
			return "breaks off its attack"
		case len(a.Path) == 0 && !acts && canReachPrey && (hunts || a.Tactic >= 0):
			return "idles"
		case len(a.Path) == 0:
			return "" // every later turn is the same
		}
		hasActed = acts
	}
	if !hasActed && canReachPrey {
		return "paces"
	}
	return ""
}

// runAway plays on for a monster that has begun to flee from some distance.
func (b *bout) runAway(safety int) (surprise string) {
	for range turnsPerMap {
		a := b.turn()
		if len(a.Path) > 0 {
			continue
		}
		switch fights := len(Must(monster.ContinueMonsterTurn(rng.New(1), b.world, a)).Attacks) > 0; {
		case b.safety() < safety:
			return "ends nearer than it began"
		case b.safety() == 1 && !fights:
			return "spares the prey that corners it"
		}
		return ""
	}
	return "paces"
}

func TestNoCardIdlesOrSurprisesOnRandomMaps(t *testing.T) {
	for _, page := range []string{"monsters.md", "attacks.md"} {
		for _, card := range cardsOn(page) {
			t.Run(card.ID, func(t *testing.T) {
				for seed := range uint64(mapsPerCard) {
					b := newBout(card, seed)
					if surprise := b.play(); surprise != "" {
						t.Fatalf("on this %s map, seed %d, it %s at %v:\n%s", b.world.Dungeon.Config().Grid, seed, surprise, b.m.Position, b.drawn)
					}
				}
			})
		}
	}
}

// Here the dice are rolled, the effects count, and the heroes attack M or run from it, and may fall.
// A twin of each game is saved and loaded at every pause, and must go the same way.
func TestEveryLineOfEveryCardIsPlayedOnRandomMaps(t *testing.T) {
	type line struct {
		isReaction   bool
		tactic, part int
	}
	for _, card := range manualCards {
		t.Run(card.ID, func(t *testing.T) {
			unplayed := map[line]bool{}
			for i, tactic := range card.Tactics {
				for part := range 1 + len(tactic.Then) {
					unplayed[line{false, i, part}] = true
				}
			}
			for i := range card.Reactions {
				unplayed[line{true, i, 0}] = true
			}
			for seed := uint64(0); seed < 2 || seed < 30 && len(unplayed) > 0; seed++ {
				plain, twin := brawl(t, card, seed, false), brawl(t, card, seed, true)
				Equal(t, JSON(twin.game), JSON(plain.game))
				Equal(t, fmt.Sprint(twin.steps), fmt.Sprint(plain.steps))
				for _, a := range plain.actions {
					if a.MonsterID == "M" && (len(a.Path)+len(a.Attacks)+len(a.Aids) > 0 || a.Gain+a.Summon != "" || a.Opens != nil) {
						delete(unplayed, line{a.On != "", a.Tactic, a.Part})
					}
				}
			}
			if len(unplayed) > 0 {
				t.Errorf("these lines never do anything: %+v", slices.Collect(maps.Keys(unplayed)))
			}
		})
	}
}

// brawl plays twelve rounds of a bout, in which M has an ally and the heroes are bots.
func brawl(t *testing.T, card monster.Kind, seed uint64, reloads bool) *fight {
	w := newBout(card, seed).world
	w.Effects = manualEffects
	for _, p := range Must(w.SpawnPositions(w.Monsters[0].Position)) {
		w.Monsters = append(w.Monsters, Must(w.Bestiary.NewMonster("patrol", "ally", p)))
		break
	}
	for _, h := range w.Heroes {
		h.Tactics = []monster.Tactic{{Move: 3, Attack: &monster.Attack{Bonus: 3, Damage: 1}, Then: []monster.Tactic{{Move: 2, Flee: 1 + 2*int(seed%2)}}}}
	}
	f := &fight{t: t, game: Must(villain.NewGame(w, villain.Config{Hold: villain.HoldAll})), dice: rng.New(seed), reloads: reloads}
	for f.game.Turn() <= 12 {
		if hero := f.world().Hero(f.game.ActiveHeroID()); hero != nil && hero.HP > 0 {
			f.run(f.game.Auto(hero.ID))
		}
		f.run(f.game.StartVillainPhase())
	}
	return f
}

// playPhase plays a villain phase of a game that holds all actions, and returns them. It adds
// the steps to a log, if there is one.
func playPhase(game *villain.Game, dice rng.Source, log *[]villain.Step) (actions []monster.Action) {
	Must(0, game.StartVillainPhase())
	for game.Phase() == villain.PhaseVillain {
		steps := Must(game.RunWith(dice, game.Straightest))
		if id, action, held := game.HeldAction(); held {
			actions, steps = append(actions, action), append(steps, Must(game.Resolve(id, action))...)
		}
		if log != nil {
			*log = append(*log, steps...)
		}
	}
	return actions
}
