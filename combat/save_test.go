package combat_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

// playOut returns the rest of a fight, an attack a line.
func playOut(e *combat.CombatEngine, dice rng.Source) string {
	var log strings.Builder
	for !e.CombatOver() {
		log.WriteString(JSON(attack(e, dice, combat.Bridge)) + "\n")
	}
	return log.String()
}

type session struct {
	Dice  rng.Rand            `json:"dice"`
	Fight combat.CombatEngine `json:"fight"`
}

// The golden files are a promise to every saved game. They are never rewritten.
func TestGoldenSave(t *testing.T) {
	for _, name := range []string{"testdata/save-v1", "testdata/save-v2"} {
		saved := File(name + ".json")
		s := Load[session](saved)
		Equal(t, JSON(s), strings.Replace(Compact(saved), `"version":1`, `"version":2`, 1))
		NoDiff(t, cmp.Diff(File(name+".txt"), playOut(&s.Fight, &s.Dice)))
	}
}

func TestEveryRuleIsSavedInTheNewestVersion(t *testing.T) {
	bridge := combat.Component{Name: combat.Bridge, MaxHP: 1}
	for _, cfg := range []combat.Config{
		{},
		{Rules: combat.Rules{Vulnerable: true}},
		{Advantage: combat.Advantage{RollBonus: -1}},
		{PlayerShip: combat.NewPlayerShip(combat.Component{Name: "Sail", MaxHP: 1, Role: combat.Engines})},
		{PlayerShip: combat.NewPlayerShip(combat.Component{Name: combat.Weapons, MaxHP: 1, Power: 1})},
		{EnemyShip: combat.NewEnemyShip(bridge, combat.Component{Name: combat.Weapons, MaxHP: 1, HitThreshold: 4})},
	} {
		e := fight(cfg)
		saved := JSON(e)
		Equal(t, JSON(Reload(e)), saved)
		Mentions(t, saved, `"version":2`)
	}
}

func TestSaveAfterSeveralRollsContinuesTheDice(t *testing.T) {
	s := session{*rng.New(3), *fight(combat.Config{EnemyShip: ship(1, 1, 9)})}
	for range 4 {
		attack(&s.Fight, &s.Dice, combat.Bridge)
	}
	loaded, restarted := Load[session](JSON(s)), playOut(s.Fight.Clone(), rng.New(3))
	want := playOut(&s.Fight, &s.Dice)
	Equal(t, playOut(&loaded.Fight, &loaded.Dice), want)
	Equal(t, restarted == want, false)
}

func TestSaveBeforeTheBonusAttack(t *testing.T) {
	e := fight(combat.Config{Advantage: from(combat.Rear)})
	hit(e, combat.Weapons)
	e = Reload(e)
	Equal(t, e.IsBonusAttack(), true)
	Equal(t, miss(e).Bonus, true)
	Equal(t, miss(Reload(e)).AutoMiss, true)
}

func TestLoadIntoAFightInUse(t *testing.T) {
	used := fight(combat.Config{PlayerShip: ship(9, 9, 9), Rules: combat.Rules{Flee: combat.FleeNever}, Advantage: from(combat.Rear)})
	playOut(used, rng.New(1))
	fresh := fight(combat.Config{EnemyShip: ship(0, 0, 2)})
	OK(t, json.Unmarshal([]byte(JSON(fresh)), used))
	Equal(t, JSON(used), JSON(fresh))
	Equal(t, playOut(used, rng.New(2)), playOut(fresh, rng.New(2)))
}

func TestBadSavesAreRefused(t *testing.T) {
	e := fight(combat.Config{})
	hit(e, combat.Weapons)
	miss(e)
	good := JSON(e)
	const first, second = `{"attacker":"player","target":"Weapons","roll":6}`, `{"attacker":"enemy","roll":0}`
	for detail, bad := range map[string]string{
		"version 3":           Replace(good, `"version":2`, `"version":3,"shields":3`),
		`missing "version"`:   Replace(good, `"version":2,`, ``),
		"1000000000":          Replace(good, `"maxTurns":5`, `"maxTurns":1000000000`),
		"MaxTurns is 0":       Replace(good, `"maxTurns":5`, `"maxTurns":0`),
		`"pirate"`:            Replace(good, `"attacker":"player"`, `"attacker":"pirate"`),
		"roll 7":              Replace(good, `"roll":6`, `"roll":7`),
		"roll 0":              Replace(good, `"roll":6`, `"roll":0`),
		"Galley":              Replace(good, `"target":"Weapons"`, `"target":"Galley"`),
		"attack 2: combat: w": Replace(good, second, first),
		"no working Weapons":  Replace(good, second, `{"attacker":"enemy","target":"Bridge","roll":6}`),
		"fight is over":       Replace(good, `"Weapons","roll"`, `"Bridge","roll"`+`:6},{"attacker":"enemy","target":"Bridge","roll"`),
		"null":                "null",
	} {
		RefusedAtOnce(t, func() error { return e.UnmarshalJSON([]byte(bad)) }, combat.ErrInvalidSave, detail)
		Equal(t, JSON(e), good)
	}
}

func TestLongListsAreRefusedBeforeTheyAreBuilt(t *testing.T) {
	good := JSON(fight(combat.Config{}))
	for list, entry := range map[string]string{"components": `{"name":"a","maxHp":1},`, "attacks": `{"attacker":"enemy","roll":0},`} {
		open := `"` + list + `":[`
		data := []byte(strings.Replace(Replace(good, open, open+strings.Repeat(entry, 50_000)), ",]", "]", 1))
		var err error
		used := BytesAllocated(func() { err = new(combat.CombatEngine).UnmarshalJSON(data) })
		Refused(t, err, combat.ErrTooLarge, list)
		Equal(t, used < 10*uint64(len(data)), true)
	}
}

func TestTruncatedJSONAndNull(t *testing.T) {
	e := fight(combat.Config{})
	truncated := []byte(JSON(e)[:50])
	Refused(t, e.UnmarshalJSON(truncated), combat.ErrInvalidSave)
	Equal(t, errors.Is(json.Unmarshal(truncated, e), combat.ErrInvalidSave), false)
	Refused(t, json.Unmarshal([]byte("null"), e), combat.ErrInvalidSave)
	OK(t, json.Unmarshal([]byte("null"), &e))
	Equal(t, e, nil)
}

func TestDataTypesRoundTrip(t *testing.T) {
	e := fight(combat.Config{Advantage: from(combat.Rear)})
	type all struct {
		Zero, Full combat.Config
		Odds       combat.Odds
		Log        []combat.AttackResult
	}
	want := all{Odds: Must(e.Odds())}
	want.Log = []combat.AttackResult{{}, hit(e, combat.Weapons), miss(e), miss(e), hit(e, combat.Engines)}
	want.Full = combat.Config{PlayerShip: e.PlayerShip(), EnemyShip: e.EnemyShip(), Rules: e.Rules(), Advantage: e.Advantage()}
	NoDiff(t, cmp.Diff(&want, Reload(&want)))
}

func FuzzEngineUnmarshalJSON(f *testing.F) {
	for _, seed := range []string{
		JSON(Load[session](File("testdata/save-v1.json")).Fight),
		JSON(Load[session](File("testdata/save-v2.json")).Fight),
		JSON(fight(combat.Config{})),
	} {
		OK(f, new(combat.CombatEngine).UnmarshalJSON([]byte(seed)))
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var e combat.CombatEngine
		if err := e.UnmarshalJSON(data); err != nil {
			Refused(t, err, combat.ErrInvalidSave)
			return
		}
		Equal(t, playOut(Reload(&e), rng.New(1)), playOut(&e, rng.New(1)))
		Equal(t, Reload(&e).Result(), e.Result())
	})
}

func TestAMisspeltRoleIsRefusedButInASave(t *testing.T) {
	with := func(name, role string) combat.Config {
		return combat.Config{EnemyShip: combat.NewEnemyShip(part(combat.Bridge, "", 1), part(name, role, 1))}
	}
	saved := JSON(fight(with("Hull", "")))
	for name, likely := range map[string]string{"Weapon": "Weapons", "wepaons": "Weapons", "Enginess": "Engines", " Fridge": "Bridge"} {
		Refused(t, Err(combat.NewCombatEngine(with(name, ""))), combat.ErrInvalidConfig, `spelt "`+likely, `"None"`)
		Equal(t, JSON(Load[combat.CombatEngine](Replace(saved, "Hull", name))), JSON(fight(with(name, "None"))))
		Equal(t, fight(with(name, "None")).EnemyShip().CanAttack(), false)
	}
	for _, name := range []string{"Wepon", "Engine room", "Shields"} {
		OK(t, Err(combat.NewCombatEngine(with(name, ""))))
	}
}
