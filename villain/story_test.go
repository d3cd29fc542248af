package villain_test

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// A story is a short game that turns on one rule. The letters A to C are heroes, and a to e are
// monsters of a kind of that name; the second a has the ID a2. All have 10 HP and AC 11.
type story struct {
	rows    string // a '/' ends one
	cards   cardsOf
	effects string
	isSafe  bool // whether its legend has only what is drawn, as any hazard would make the odds follow paths
	rule    func(monster.Situation, *monster.Attack)
	script  string // see teller.do; the default is one villain phase
	rolls   []int
	want    string // a '|' ends a villain phase, and a '-' is one in which nothing happens
}

// cardsOf holds further keys of heroes and kinds, by letter.
type cardsOf map[string]string

var storyLegend = map[string]monster.Terrain{
	"^": {Name: "spikes", Damage: 2},
	"&": {Name: "lava", Damage: 4, Type: "fire"},
	"!": {Name: "trap", Damage: 3, Becomes: "."},
	"~": {Name: "water", Cost: 2},
	"0": {Name: "pit", Obstacle: true},
	"+": {Name: "shut door", Wall: true, Becomes: "'"},
	"'": {Name: "open door"},
	"*": {Name: "flames", Damage: 1, Turns: 2},
	"%": {Name: "fog", Turns: 4},
	"=": {Name: "ice", Wall: true, Turns: 1},
	"?": {Name: "shadow", Condition: "marked", Turns: 2},
	"$": {Name: "snare", Damage: 1, Becomes: "^", Turns: 1},
	"<": {Damage: 1, Becomes: ">"},
	">": {Damage: 2, Becomes: "."},
}

// These write the keys of cards.
func follows(tactics ...string) string { return `"tactics": [{` + strings.Join(tactics, "}, {") + `}]` }
func reacts(tactics ...string) string {
	return `"reactions": [{` + strings.Join(tactics, "}, {") + `}]`
}
func hitsFor(damage int) string   { return hitsWith(fmt.Sprint(`"damage": `, damage)) }
func hitsWith(keys string) string { return `"attack": {"noRoll": true, ` + keys + `}` }
func surely(keys string) string   { return follows(adjacent + hitsWith(keys)) }
func rollsFor(keys string) string { return follows(adjacent + `"attack": {` + keys + `}`) }
func traitsOf(keys string) string { return `"traits": {` + keys + `}` }
func both(keys ...string) string  { return strings.Join(keys, ", ") }

const adjacent = `"within": "1 square", `

// merged reads the keys of a card over their defaults.
func merged(defaults, keys string) string {
	all := *Load[map[string]any]("{" + defaults + "}")
	for key, value := range *Load[map[string]any]("{" + keys + "}") {
		all[key] = value
	}
	return JSON(all)
}

func (s story) world() *monster.World {
	legend := maps.Clone(storyLegend)
	if !strings.ContainsAny(fmt.Sprint(s.rows, s.cards), "!$<>") { // a trap in the legend would turn off the shortcuts of the odds
		maps.DeleteFunc(legend, func(_ string, t monster.Terrain) bool { return t.Damage > 0 && t.Becomes != "" })
	}
	if s.isSafe {
		maps.DeleteFunc(legend, func(symbol string, _ monster.Terrain) bool { return !strings.Contains(s.rows, symbol) })
	}
	d, marks, err := monster.ParseDungeon(strings.ReplaceAll(s.rows, "/", "\n"), monster.DungeonConfig{Terrain: legend})
	w := &monster.World{Dungeon: Must(d, err), Effects: *Load[map[string]monster.Effect]("{" + s.effects + "}"), HouseRule: s.rule}
	for _, id := range []string{"A", "B", "C"} {
		for _, p := range marks[id] {
			h := Load[monster.Hero](merged(`"hp": 10, "maxHp": 10, "ac": 11`, s.cards[id]))
			h.ID, h.Position = id, p
			w.Heroes = append(w.Heroes, h)
		}
	}
	var kinds []string
	letters := []string{"a", "b", "c", "d", "e"}
	for _, id := range letters {
		if marks[id] != nil || s.cards[id] != "" {
			kinds = append(kinds, merged(`"hp": 10, "ac": 11, "id": "`+id+`"`, s.cards[id]))
		}
	}
	if kinds != nil {
		w.Bestiary = Must(monster.ParseBestiary([]byte("[" + strings.Join(kinds, ",") + "]")))
	}
	for _, kind := range letters {
		for i, p := range marks[kind] {
			id := kind
			if i > 0 {
				id += fmt.Sprint(i + 1)
			}
			w.Monsters = append(w.Monsters, Must(w.Bestiary.NewMonster(kind, id, p)))
		}
	}
	return w
}

// A teller plays a story, and notes what happens.
type teller struct {
	*villain.Game
	t     *testing.T
	dice  *rng.Script
	steps []villain.Step
	lines []string

	edit    func(*monster.Action) // each held action, before it is resolved
	reloads bool                  // whether it saves and loads after every call
	checks  bool                  // whether it compares the odds of each phase and power with play
}

// begin starts a story's game, and plays its script.
func (s story) begin(t *testing.T, hold villain.Hold) *teller {
	t.Helper()
	return s.teller(t, hold).do(s.script)
}

func (s story) teller(t *testing.T, hold villain.Hold) *teller {
	return &teller{Game: Must(villain.NewGame(s.world(), villain.Config{Hold: hold})), t: t, dice: rng.NewScript(s.rolls...), edit: func(*monster.Action) {}}
}

// tellStories plays each story with its odds checked, and again with every action held and a save at every pause.
func tellStories(t *testing.T, stories map[string]story) {
	for name, s := range stories {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if cause := recover(); cause != nil {
					t.Fatal(cause)
				}
			}()
			for _, hold := range []villain.Hold{"", villain.HoldAll} {
				p := s.teller(t, hold)
				p.checks, p.reloads = hold == "", hold != ""
				if got := p.do(cmp.Or(s.script, "phase")).told(); got != s.want {
					t.Fatalf("with the hold %q\n got %s\nwant %s", hold, got, s.want)
				}
				Equal(t, p.dice.Remaining(), 0)
			}
		})
	}
}

// told returns what has happened since it was last called.
func (p *teller) told() string {
	phases := strings.Split(strings.TrimSuffix(strings.Join(p.lines, "; "), "|"), "|")
	for i, phase := range phases {
		phases[i] = cmp.Or(strings.Trim(phase, "; "), "-")
	}
	p.lines = nil
	return strings.Join(phases, " | ")
}

func squareOf(text string) (p monster.Position) {
	Must(fmt.Sscanf(text, "%d,%d", &p.X, &p.Y))
	return p
}

// stateOf points at a figure's HP, square and conditions. One that has left the world has 0 HP.
func stateOf(w *monster.World, id string) (*int, *monster.Position, *[]string) {
	if h := w.Hero(id); h != nil {
		return &h.HP, &h.Position, &h.Conditions
	}
	m := cmp.Or(w.Monster(id), new(monster.Monster))
	return &m.HP, &m.Position, &m.Conditions
}

// storySpeed is the speed of every hero.
const storySpeed = 5

// do plays commands such as "give a prone; move A 2,0; phase".
func (p *teller) do(script string) *teller {
	p.t.Helper()
	for command := range strings.SplitSeq(script, ";") {
		if words := strings.Fields(command); len(words) > 0 {
			p.command(words[0], words[1:])
			p.reload()
		}
	}
	return p
}

func (p *teller) command(verb string, words []string) {
	p.t.Helper()
	t, w, padded := p.t, p.World(), append(slices.Clip(words), "", "")
	id, arg := padded[0], padded[1]
	hp, square, conditions := stateOf(w, id)
	switch verb {
	case "hp":
		*hp = Must(strconv.Atoi(arg))
	case "put":
		*square = squareOf(arg)
	case "give":
		*conditions = append(*conditions, arg)
	case "sleep", "wake":
		w.Monster(id).Inactive = verb == "sleep"
	case "leave", "return":
		w.Hero(id).Absent = verb == "leave"
	case "control":
		w.Monster(id).ControllerID = arg
	case "spawn":
		OK(t, p.Spawn(id, squareOf(arg), ""))
	case "damage":
		OK(t, p.Damage(id, Must(strconv.Atoi(arg))))
	case "active":
		OK(t, p.SetActiveHero(id))
	case "round":
		OK(t, p.SetRound(append([]string(nil), words...)))
	case "start":
		OK(t, p.StartVillainPhase())
	case "next": // as far as the first pause
		p.note(Must(p.Run(p.dice)))
	case "run":
		p.finish()
	case "phase":
		if p.checks {
			checkPhaseOdds(t, p.Game)
		}
		p.do("start; run")
	case "order":
		p.do("start")
		OK(t, p.SetOrder(words))
		p.finish()
	case "move":
		OK(t, p.Move(id, squareOf(arg), storySpeed))
		p.finish()
	case "auto":
		OK(t, p.Auto(id))
		p.finish()
	case "use":
		power, aim := p.aim(id, arg)
		if p.checks {
			checkUseOdds(t, p.Game, id, power, aim)
		}
		OK(t, p.Use(id, power, aim))
		p.finish()
	case "show":
		p.lines = append(p.lines, strings.TrimSuffix(fmt.Sprintf("%s has %d at %v %v", id, *hp, *square, *conditions), " []"))
	case "turn":
		p.lines = append(p.lines, fmt.Sprint("turn ", p.Turn(), " ", p.ActiveHeroIDs()))
	case "moves":
		p.lines = append(p.lines, fmt.Sprint(p.MovesLeft(id, storySpeed), " moves"))
	default:
		t.Fatalf("no command is called %q", verb)
	}
}

// aim returns a hero's first tactic, and its aim at a square.
func (p *teller) aim(id, square string) (monster.Tactic, monster.Aim) {
	power := p.World().Hero(id).Tactics[0]
	aims := Must(p.World().Aims(id, power))
	i := slices.IndexFunc(aims, func(a monster.Aim) bool { return a.At == squareOf(square) })
	if i < 0 {
		p.t.Fatalf("%s is not among the aims %v", square, aims)
	}
	return power, aims[i]
}

func (p *teller) reload() {
	if p.reloads {
		rule := p.World().HouseRule
		p.Game = Reload(p.Game)
		p.World().HouseRule = rule
	}
}

// finish plays all that is due.
func (p *teller) finish() {
	for {
		p.reload()
		p.note(Must(p.RunWith(p.dice, p.Straightest)))
		p.reload()
		id, a, isHeld := p.HeldAction()
		if !isHeld {
			return
		}
		p.edit(&a)
		p.note(Must(p.Resolve(id, a)))
	}
}

func (p *teller) note(steps []villain.Step) {
	for _, s := range steps {
		if p.steps = append(p.steps, s); s.Type != villain.MonsterActivation {
			p.lines = append(p.lines, storyLine(s))
		}
	}
}

// storyLine ends with any damage, "-" and what has ended, and "+" and what is gained.
func storyLine(s villain.Step) string {
	line := map[villain.StepType]string{
		villain.MonsterMove:        fmt.Sprint(s.MonsterID, " to ", s.Destination),
		villain.MonsterHurt:        s.MonsterID + " hurt",
		villain.MonsterAttack:      s.MonsterID + " misses " + s.TargetID,
		villain.MonsterEvent:       s.MonsterID + " " + s.Event,
		villain.MonsterSpawn:       fmt.Sprint(s.MonsterID, " on ", s.Destination),
		villain.MonsterSpawnFailed: "no room for " + s.MonsterName,
		villain.FigurePushed:       fmt.Sprint(s.TargetID, " pushed to ", s.Destination),
		villain.FigureCollided:     s.TargetID + " collides",
		villain.FigureAided:        s.MonsterID + " aids " + s.TargetID,
		villain.TerrainChanged:     fmt.Sprint(s.Squares, " become ", s.Terrain),
		villain.TurnStarted:        s.TargetID + " starts",
		villain.TurnEnded:          s.TargetID + " ends",
		villain.PhaseComplete:      "|",
	}[s.Type]
	if r := s.Result; r != nil {
		if s.Damage, s.Condition = r.Damage, r.Condition; r.IsHit {
			line = s.MonsterID + " hits " + s.TargetID
		}
	}
	if s.On != "" {
		line = string(s.On) + ": " + line
	}
	if s.Damage != 0 {
		line += fmt.Sprint(" ", s.Damage)
	}
	for _, c := range s.Ended {
		line += " -" + c
	}
	if s.Condition != "" {
		line += " +" + s.Condition
	}
	return line
}

func nearly(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(1, math.Abs(b)) }
