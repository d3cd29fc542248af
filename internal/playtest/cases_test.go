package playtest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

// These are cases that a dealer comes on too seldom.

var (
	stab  = &monster.Attack{NoRoll: true, Damage: 1}
	blast = []monster.Tactic{{On: monster.OnFall, Area: true, Within: monster.Squares(1), Attack: stab}}
)

// corridor returns a game with the heroes Q and V, and a monster for each letter that is a kind's ID.
// A '!' is a trap.
func corridor(row string, kinds ...monster.Kind) *villain.Game {
	var cfg monster.DungeonConfig
	if strings.Contains(row, "!") { // a trap in the legend turns the shortcuts off
		cfg.Terrain = map[string]monster.Terrain{"!": {Damage: 2, Becomes: "."}}
	}
	d, marks, err := monster.ParseDungeon(row, cfg)
	w := &monster.World{Dungeon: Must(d, err), Bestiary: Must(monster.NewBestiary(kinds...))}
	for _, id := range []string{"Q", "V"} {
		for _, at := range marks[id] {
			w.Heroes = append(w.Heroes, &monster.Hero{ID: id, HP: 5, MaxHP: 5, Position: at})
		}
	}
	for _, k := range kinds {
		for i, at := range marks[k.ID] {
			w.Monsters = append(w.Monsters, Must(w.Bestiary.NewMonster(k.ID, k.ID+strings.Repeat("'", i), at)))
		}
	}
	return Must(villain.NewGame(w, villain.Config{}))
}

func TestAHeroReactsToEachFallUnlessAbsent(t *testing.T) {
	g := corridor("Qa", monster.Kind{ID: "a", HP: 9})
	h := g.World().Hero("Q")
	for _, absent := range []bool{false, false, true} {
		h.HP, h.Reactions, h.Absent = 1, blast, absent
		OK(t, g.Damage("Q", 1))
		Must(g.Run(rng.New(1)))
	}
	Equal(t, g.World().Monster("a").HP, 7)
}

func TestOddsCountTheReactionsOfANewcomer(t *testing.T) {
	g := corridor("Q....a", monster.Kind{ID: "a", HP: 1, Tactics: []monster.Tactic{{Targets: monster.TargetMonsters, Reach: 1, Attack: stab}}},
		monster.Kind{ID: "b", HP: 1, Reactions: []monster.Tactic{{On: monster.OnFall, Area: true, Within: monster.Squares(4), Attack: stab}}})
	OK(t, g.Spawn("b", monster.Position{X: 4}, ""))
	Equal(t, Must(g.Odds()).Heroes[0].MeanDamage, 1)
}

func TestOddsPlaceSpawnsWithADeed(t *testing.T) {
	g := corridor("Q..", monster.Kind{ID: "a", HP: 1, Reactions: blast})
	h := g.World().Hero("Q")
	h.HP, h.Traits.Hurt, h.Reactions = 1, 1, append(blast[:1:1], monster.Tactic{On: monster.OnFall, Targets: monster.TargetSelf, Aid: &monster.Aid{Heal: Must(rng.ParseFormula("3")), Revive: true}})
	OK(t, g.Spawn("a", monster.Position{X: 2}, ""))
	OK(t, g.Move("Q", monster.Position{X: 1}, 1))
	Equal(t, Must(g.Odds()).Heroes[0].Attacked, 1) // its blast sets off the spawn's, once it has risen
}

func TestThreatsCountEachAttackOnce(t *testing.T) {
	sweep := &monster.Attack{Save: "dex", DC: 11, Damage: 1}
	g := corridor("QaV", monster.Kind{ID: "a", HP: 1, Tactics: []monster.Tactic{{Area: true, Within: monster.Squares(1), Attack: sweep, Then: []monster.Tactic{{Gain: "spent"}}}}})
	g.World().Hero("Q").Saves = map[string]int{"dex": -20} // so only the second save is open
	Equal(t, Must(g.World().Threats("Q", []monster.Position{{}}))[0].Damage, 1)
}

func TestThreatsCountAFallAtTheEndOfTheTurn(t *testing.T) {
	g := corridor("Qa", monster.Kind{ID: "a", HP: 1, Traits: monster.Effect{Hurt: 1}, Reactions: blast})
	Equal(t, Must(g.World().Threats("Q", []monster.Position{{}}))[0].Damage, 1)
}

func TestAnAnswerOutlastsTheEndOfAHerosTurn(t *testing.T) {
	g := corridor(".Q.", monster.Kind{ID: "a", HP: 1})
	OK(t, g.Spawn("a", monster.Position{X: 1}, ""))
	Must(g.Run(rng.New(1)))
	tie, _ := g.PendingDecision()
	OK(t, g.Select(tie.ID, tie.Options[1]))
	OK(t, g.StartVillainPhase())
	g = Reload(g)
	Must(g.Run(rng.New(1)))
	Equal(t, standing(g.World()), "Q (1,0) 5\na-1 (2,0) 1\n")
}

func TestAsSeenKeepsTheGroupsRoundAMonsterThatHasGone(t *testing.T) {
	g := corridor("QaV", monster.Kind{ID: "a", HP: 1})
	OK(t, g.SetRound([]string{"Q", "a", "V"}))
	OK(t, g.Damage("a", 1))
	seen := g.AsSeen(9)
	Equal(t, fmt.Sprint(seen.ActiveHeroIDs()), "[Q]")
	OK(t, seen.StartVillainPhase())
	Must(Reload(seen).Run(rng.New(1)))
}

func TestAsSeenEndsTheDeedOfAHeroWhoHasLeft(t *testing.T) {
	g := corridor("Q.V", monster.Kind{ID: "a", HP: 1})
	OK(t, g.Move("V", monster.Position{X: 1}, 1))
	g.World().Heroes = slices.Clip(g.World().Heroes[:1])
	seen := Reload(g.AsSeen(9))
	Must(seen.Run(rng.New(1)))
	OK(t, seen.StartVillainPhase())
}

func TestASampledSquareSpoilsNoOther(t *testing.T) {
	volley := &monster.Attack{NoRoll: true, Dice: Must(rng.ParseFormula("30d100"))}
	g := corridor("..Q..aa", monster.Kind{ID: "a", HP: 1, Tactics: []monster.Tactic{{Reach: 9, Attack: volley}}})
	h := g.World().Hero("Q")
	h.HP, h.MaxHP = 9000, 9000
	dangers := Must(g.Danger("Q", 2))
	for _, d := range dangers {
		holds(t, d.Sampled && 2950 < d.MeanDamage && d.MeanDamage < 3110, "%+v is not an estimate of 3030", d)
	}
	Equal(t, JSON(Must(Reload(g).Danger("Q", 2))), JSON(dangers))
}

func TestOddsLeaveOutNobodyBeforeAFallIsPlayed(t *testing.T) {
	shove := []monster.Tactic{{On: monster.OnFall, Area: true, Within: monster.Squares(1), Targets: monster.TargetMonsters, Attack: &monster.Attack{NoRoll: true, Push: 9}}}
	g := corridor("Q.......ab", monster.Kind{ID: "a", HP: 1, Tactics: []monster.Tactic{{Reach: 1, Attack: stab}}}, monster.Kind{ID: "b", HP: 1, Reactions: shove})
	OK(t, g.StartVillainPhase())
	g = Load[villain.Game](Replace(JSON(g), `"tasks":[{"do":"end-turn","id":"Q"}],`, ""))
	OK(t, g.Damage("b", 1))
	Equal(t, Must(Reload(g).Odds()).Heroes[0].MeanDamage, 1)
}

func TestAPowerThatHitsNobodyIsStillSpent(t *testing.T) {
	g := corridor("Q...a", monster.Kind{ID: "a", HP: 1})
	flask := monster.Tactic{Gain: "spent", Reach: 2, Shape: []string{"burst 1"}, Attack: stab}
	OK(t, g.Use("Q", flask, Must(g.World().Aims("Q", flask))[2]))
	Must(g.Run(rng.New(1)))
	Equal(t, fmt.Sprint(g.World().Hero("Q").Conditions, g.World().Monster("a").HP), "[spent] 1")
}

func TestOddsKeepApartBranchesWhoseMapsDiffer(t *testing.T) {
	there := monster.Tactic{Reach: 1, Attack: &monster.Attack{Save: "dex", DC: 11, Push: 1}}
	there.Then = []monster.Tactic{{IfHit: true, Attack: &monster.Attack{NoRoll: true, Push: -1}}}
	again := monster.Tactic{Reach: 2, Attack: &monster.Attack{NoRoll: true, Push: 1}}
	g := corridor("baQ!", monster.Kind{ID: "a", HP: 1, Tactics: []monster.Tactic{there}}, monster.Kind{ID: "b", HP: 1, Tactics: []monster.Tactic{again}})
	Equal(t, Must(g.Odds()).Heroes[0].MeanDamage, 2) // the first push springs the trap, or else the last
}

func TestDangerCountsAMonsterThatNeedsTwoTurnsToArrive(t *testing.T) {
	g := corridor("VQ.......a", monster.Kind{ID: "a", HP: 1, Tactics: []monster.Tactic{{Move: 4, Attack: stab}}})
	OK(t, g.SetRound([]string{"Q", "a", "V", "a"}))
	Equal(t, Must(g.Danger("Q", 0))[0].MeanDamage, 1)
}

func TestOddsMoveABystanderThatAHouseRuleReads(t *testing.T) {
	charge := []monster.Tactic{{Move: 2, Attack: stab}}
	g := corridor("bQ..........a", monster.Kind{ID: "a", HP: 1, Tactics: charge}, monster.Kind{ID: "b", HP: 1, Tactics: charge})
	g.World().HouseRule = func(s monster.Situation, a *monster.Attack) {
		for f := range s.Figures() {
			if f.ID == "a" && f.Distance(s.Target) < 11 {
				a.Damage++
			}
		}
	}
	Equal(t, Must(g.Odds()).Heroes[0].MeanDamage, 2)
}
