package docs_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

var (
	sword    = monster.Tactic{Within: monster.Squares(1), Attack: &monster.Attack{Bonus: 6, Damage: 2, Push: 1}}
	bow      = monster.Tactic{Within: monster.Squares(8), Sight: true, Attack: &monster.Attack{Bonus: 5, Damage: 1}}
	fireball = monster.Tactic{
		Within: monster.Squares(6), Sight: true, Shape: []string{"burst 1"}, FriendlyFire: true,
		Attack: &monster.Attack{Save: "dex", DC: 13, Damage: 4, Half: true},
	}
)

func heroTurn(game *villain.Game, dice rng.Source, weapon monster.Tactic, ui player) {
	world, id := game.World(), game.ActiveHeroID()
	effect, err := world.EffectOn(id)
	check(err)

	if hero := world.Hero(id); hero.HP > 0 && !hero.Absent && !effect.Stunned {
		routes, err := world.Routes(id, max(5+effect.Move, 0))
		check(err)
		if route, ok := ui.PickRoute(routes); ok {
			path, err := world.Path(id, route.To)
			check(err)
			check(world.Apply(monster.Action{MonsterID: id, Path: path})) // with its hazards
		}
	}

	aims, err := world.Aims(id, weapon) // none, if a trap has just downed the hero
	check(err)
	oddsOn := func(targetID string) monster.AttackOdds {
		odds, err := world.AttackOdds(id, *weapon.Attack, targetID)
		check(err)
		return odds
	}
	if aim, ok := ui.PickAim(aims, oddsOn); ok {
		action, err := world.RollAttack(dice, id, *weapon.Attack, aim.TargetIDs...)
		check(err)
		ui.ShowRolls(action.Attacks)
		check(world.Apply(action))
	}

	check(game.StartVillainPhase()) // the next Run ends the hero's turn
}

func look(world *monster.World, from monster.Position, explored map[monster.Position]bool) (inView []string) {
	for _, wall := range world.Dungeon.VisibleWalls(from, 8) {
		explored[wall] = true
	}
	for _, square := range world.Dungeon.Visible(from, 8) {
		explored[square] = true
		if id := world.FigureAt(square); id != "" && !slices.Contains(inView, id) { // a big one is on several
			inView = append(inView, id)
		}
	}
	return inView
}

func botTurn(world *monster.World, dice rng.Source, id string, tactic monster.Tactic) {
	var answers []monster.Choice
	plan, err := monster.PlanTactic(world, id, tactic)
	for plan.Decision != nil {
		answers = append(answers, plan.Decision.Options[0])
		plan, err = monster.PlanTactic(world, id, tactic, answers...)
	}
	check(err)

	if len(plan.Path) > 0 {
		check(world.Apply(monster.Action{MonsterID: id, Path: plan.Path}))
	}
	var targetIDs []string
	for _, attack := range plan.Attacks {
		targetIDs = append(targetIDs, attack.TargetID)
	}
	if len(targetIDs) > 0 {
		action, err := world.RollAttack(dice, id, *tactic.Attack, targetIDs...)
		check(err)
		check(world.Apply(action))
	}
}

func TestTheCodeOfAHerosTurnIsThisFiles(t *testing.T) {
	blocks := fenced.FindAllStringSubmatch(File("heroes.md"), -1)
	for _, block := range blocks {
		Mentions(t, File("heroes_test.go"), block[2])
	}
	Equal(t, len(blocks), 4)
}

// A player picks at random, among aims that hit someone, and keeps count of what it is shown.
type player struct {
	random *rand.Rand
	tally  map[string]float64
}

func (p player) PickRoute(routes []monster.Route) (monster.Route, bool) {
	if len(routes) == 0 {
		return monster.Route{}, false
	}
	route := routes[p.random.IntN(len(routes))]
	p.tally["hazards"] += float64(route.Damage)
	return route, true
}

func (p player) PickAim(aims []monster.Aim, oddsOn func(string) monster.AttackOdds) (monster.Aim, bool) {
	if aims = slices.DeleteFunc(aims, func(a monster.Aim) bool { return len(a.TargetIDs) == 0 }); len(aims) == 0 {
		return monster.Aim{}, false
	}
	aim := aims[p.random.IntN(len(aims))]
	for _, id := range aim.TargetIDs {
		hit := oddsOn(id).Hit
		p.tally["hits foretold"] += hit
		p.tally["variance"] += hit * (1 - hit)
	}
	return aim, true
}

func (p player) ShowRolls(attacks []monster.AttackResult) {
	for _, r := range attacks {
		if r.IsHit {
			p.tally["hits"]++
		}
	}
}

// playHeroes sets three heroes against each of the manual's cards in turn, on random terrain, and
// returns how many of the monsters they kill. One hero is sometimes absent or stunned.
func playHeroes(t *testing.T, turn func(*villain.Game, rng.Source)) (kills int) {
	cards := slices.Concat(cardsOn("monsters.md"), cardsOn("attacks.md"))
	for seed := range uint64(3 * len(cards)) {
		b := newBout(cards[int(seed)%len(cards)], seed)
		if len(b.world.Heroes) == 0 {
			continue
		}
		game, dice := b.game(), rng.New(seed)
		world := game.World()
		world.Effects["stunned"] = monster.Effect{Stunned: true, Turns: 2}
		if world.Heroes[0].Absent = seed%5 == 0; seed%5 == 1 {
			world.Heroes[0].Conditions = []string{"stunned"}
		}
		for range turnsPerMap {
			hero := world.Hero(game.ActiveHeroID())
			isOut, before := hero.HP == 0 || hero.Absent || slices.Contains(hero.Conditions, "stunned"), JSON(world.Heroes)+JSON(world.Monsters)
			if turn(game, dice); isOut {
				Equal(t, JSON(world.Heroes)+JSON(world.Monsters), before)
			}
			Must(game.RunWith(dice, game.Straightest))
			Equal(t, game.Phase(), villain.PhaseHero)
		}
		kills += 1 - len(world.Monsters)
	}
	return kills
}

func TestAHerosTurnOnRandomMaps(t *testing.T) {
	for _, weapon := range []monster.Tactic{sword, bow, fireball} {
		ui := player{rand.New(rand.NewPCG(1, 0)), map[string]float64{}}
		kills := playHeroes(t, func(game *villain.Game, dice rng.Source) { heroTurn(game, dice, weapon, ui) })
		if n := ui.tally; kills == 0 || n["hazards"] == 0 || math.Abs(n["hits"]-n["hits foretold"]) > 3*math.Sqrt(n["variance"]) {
			t.Errorf("with %s there are %d kills, and %v", JSON(weapon), kills, n)
		}
	}
}

func TestABotOnRandomMaps(t *testing.T) {
	kills := playHeroes(t, func(game *villain.Game, dice rng.Source) {
		world, id, rolls := game.World(), game.ActiveHeroID(), rng.NewScript(1+dice.IntN(20), 20)
		canShoot := len(Must(world.Aims(id, bow))) > 0
		botTurn(world, rolls, id, monster.Tactic{Move: 5, Reach: 8, Sight: true, Attack: bow.Attack})
		if canShoot && rolls.Remaining() == 2 {
			t.Fatalf("%s holds its fire in %s", id, JSON(world))
		}
		check(game.StartVillainPhase())
	})
	if kills == 0 {
		t.Error("the bots kill nothing")
	}
}

func TestTheGameEndsAHerosTurnOnce(t *testing.T) {
	dungeon, marks, err := monster.ParseDungeon("Q", monster.DungeonConfig{})
	quinn := Must(monster.NewHero("quinn", marks["Q"][0]))
	quinn.Conditions = []string{"poisoned"}
	game := Must(villain.NewGame(&monster.World{
		Dungeon: Must(dungeon, err), Heroes: []*monster.Hero{quinn}, Effects: map[string]monster.Effect{"poisoned": {Hurt: 1}},
	}, villain.Config{}))
	heroTurn(game, nil, sword, player{})
	Equal(t, fmt.Sprint(Must(game.Run(nil))), "[Quinn ends the turn and takes 1 damage Villain phase complete]")
	Equal(t, game.World().Hero("quinn").HP, 7)
}

func TestFogOfWar(t *testing.T) {
	world := scene{kind: "ogre", rows: "9.M.#O/....#.", other: "bat"}.world(Must(monster.NewBestiary(cardsOn("monsters.md")...)))
	world.Effects, world.Monsters[0].Conditions = map[string]monster.Effect{"hidden": {Hidden: true}}, []string{"hidden"}
	explored := map[monster.Position]bool{}
	Equal(t, fmt.Sprint(look(world, world.Heroes[0].Position, explored)), "[9 M]")
	room := map[monster.Position]bool{} // with its walls
	for i := range 6 * 4 {
		room[monster.Position{X: i%6 - 1, Y: i/6 - 1}] = true
	}
	Equal(t, maps.Equal(explored, room), true)

	// The hidden ogre is no prey, but a fireball lists it.
	Equal(t, len(Must(world.Aims("9", bow))), 0)
	Mentions(t, JSON(Must(world.Aims("9", fireball))), `"M"`)
}

func TestAStunnedHeroIsStoppedOnlyByAimsAndPlans(t *testing.T) {
	world := scene{kind: "kobold", rows: ".9M"}.world(monster.DefaultBestiary())
	world.Effects, world.Heroes[0].Conditions = map[string]monster.Effect{"stunned": {Stunned: true}}, []string{"stunned"}
	Equal(t, len(Must(world.Aims("9", sword))), 0)
	Equal(t, Must(monster.PlanTactic(world, "9", sword)).Type, monster.ActionNone)
	OK(t, Err(world.AttackOdds("9", *sword.Attack, "M")))
	OK(t, Err(world.PreviewPush("9", "M", 1)))
	action := Must(world.RollAttack(rng.New(1), "9", *sword.Attack, "M"))
	action.Path = []monster.Position{{}}
	OK(t, world.Apply(action))
}
