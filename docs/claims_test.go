package docs_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

// rounds is how often a claim is tested again in the same fight.
const rounds = 10

func TestTheWardenNeedsNothingButItsCard(t *testing.T) {
	f := newFight(t, "..A~+m", "warden")
	f.world().Bestiary, f.world().Effects = Must(monster.NewBestiary(cardsOn("../README.md")...)), nil
	f.want(f.round(), "(4,0) becomes floor")
	f.want(f.round(), "m to (3,0); m hits A for 4")
	f.want(f.strike(1, monster.Attack{NoRoll: true, Damage: 4, Type: "fire"}), "A hits m for 2")
	f.want(f.move(0), "m hits A for 2; A to (0,0)")
}

func TestTheSalamanderCrossesLava(t *testing.T) {
	f := newFight(t, "A.&~m/###.n", "salamander", "skeleton")
	f.want(f.round(), "m to (1,0); salamander takes 0 damage (9 resisted) on the way; m hits A for 2")
	for range rounds { // the skeleton never follows
		f.want(f.round(), "m hits A for 2")
	}
	Equal(t, f.world().Monster("m").HP, 7)
}

func TestTheSkeletonIsWeakToClubsAndImmuneToPoison(t *testing.T) {
	f := newFight(t, "A~m", "skeleton")
	for range rounds {
		f.want(f.strike(2, monster.Attack{NoRoll: true, Damage: 1, Type: "club"}), "A hits m for 2")
		f.want(f.strike(2, monster.Attack{NoRoll: true, Damage: 1, Condition: "poisoned"}), "A hits m for 1")
		Equal(t, len(f.world().Monster("m").Conditions), 0)
		f.world().Monster("m").HP = 5
		f.round()
	}
}

func TestTheTrollHealsAsItsTurnStarts(t *testing.T) {
	f := newFight(t, "A~m", "troll")
	f.want(f.round(), "m to (1,0); m hits A for 6")
	for range rounds {
		f.strike(1, monster.Attack{NoRoll: true, Damage: 2})
		f.want(f.round(), "troll starts the turn and regains 2 HP; m hits A for 6")
	}
}

func TestTheDuelistDodgesUntilItsNextTurn(t *testing.T) {
	f, jab := newFight(t, "A~m", "duelist"), monster.Attack{Bonus: 2}
	for range rounds {
		f.want(f.strike(2, jab), "A hits m for 0")
		f.round()
		f.want(f.strike(2, jab), "A misses m for 0")
		f.world().Hero("A").Absent = true // so that it has nobody to attack
		f.round()
		f.world().Hero("A").Absent = false
	}
}

func TestTheRamShovesIntoAWallAndIntoAFriend(t *testing.T) {
	f := newFight(t, "mA~#", "ram")
	f.want(f.round(), "m hits A for 1; A is forced to (2,0); A collides and takes 2 damage")
	f.round()
	g := newFight(t, "~mAB", "ram")
	for range rounds {
		f.want(f.round(), "m hits A for 1; A collides and takes 2 damage")
		g.want(g.round(), "m hits A for 1; A collides and takes 2 damage; B collides and takes 2 damage")
	}
}

func TestTheHealerTendsTheMostWoundedAndOtherwiseFights(t *testing.T) {
	f := newFight(t, "#n~/Amo", "healer", "barrel", "bramble")
	for range rounds {
		f.want(f.round(), "m hits A for 1")
		f.world().Monster("m").HP, f.world().Monster("o").HP = 2, 6
		f.want(f.round(), "bramble is aided by healer and regains 3 HP")
		f.want(f.round(), "healer aids itself and regains 2 HP")
	}
}

func TestTheBardBlessesThoseWhoLackIt(t *testing.T) {
	f := newFight(t, "nm~o%A", "bard", "barrel", "bramble")
	for range rounds {
		f.want(f.round(), "barrel is aided by bard and is blessed")
		f.want(f.round(), "bramble is aided by bard and is blessed")
		f.want(f.round(), "")
	}
}

func TestTheNecromancerKeepsThreeSkeletons(t *testing.T) {
	f := newFight(t, "m.~../...%A", "necromancer")
	for round := range rounds {
		f.round()
		Equal(t, len(f.world().Monsters)-1, min(round+1, 3))
	}
	f.run(f.game.Damage("skeleton-2", 5))
	f.round()
	Equal(t, f.world().Monsters[3].ID, "skeleton-4")
}

func TestTheWallOfFireBurnsOutAfterTwoTurns(t *testing.T) {
	f := newFight(t, "m.~A..", "pyromancer")
	for range rounds {
		f.want(f.round(), "4 squares become fire")
		Mentions(t, JSON(f.world().Dungeon), `".****."`)
		f.want(f.move(4), "A to (4,0); A takes 2 damage on the way")
		f.round()
		Mentions(t, JSON(f.world().Dungeon), `"..~..."`)
		f.move(3)
	}
}

func TestTheGiantAnnouncesItsBlow(t *testing.T) {
	f := newFight(t, "m~.A..", "giant")
	for range rounds {
		hp := f.world().Hero("A").HP
		f.want(f.round(), "3 squares become shadow")
		f.round() // A stays
		Equal(t, f.world().Hero("A").HP, hp-4)

		f.want(f.round(), "3 squares become shadow")
		f.move(5)
		f.round()
		Equal(t, f.world().Hero("A").HP, hp-4)
		f.move(3)
	}
}

func TestTheJailerOpensADoorOnlyWhenThatIsTheWay(t *testing.T) {
	shut, beside := newFight(t, "A.+~m", "jailer"), newFight(t, "A.+.m/#...#", "jailer")
	shut.want(shut.round(), "m to (3,0); (2,0) becomes floor")
	shut.want(shut.round(), "m to (1,0); m hits A for 2")
	for range rounds {
		shut.want(shut.round(), "m hits A for 2")
		Mentions(t, fmt.Sprint(beside.round()), "attacks A")
	}
	Mentions(t, JSON(beside.world().Dungeon), `"..+.."`)
}

func TestATrapSpringsOnce(t *testing.T) {
	f := newFight(t, "A^~")
	f.want(f.move(2), "A to (2,0); A takes 2 damage on the way; (1,0) becomes floor")
	for round := range rounds {
		f.round()
		f.want(f.move(round%2*2), fmt.Sprintf("A to (%d,0)", round%2*2))
	}

	f = newFight(t, "m.....A/..^....", "ogre") // it passes under the ogre's lower half
	f.want(f.round(), "m to (4,0); ogre takes 2 damage on the way; (2,1) becomes floor; m hits A for 6")
	for round := range rounds {
		f.world().Hero("A").Position.X = round % 2 * 6
		f.round()
	}
	Equal(t, f.world().Monster("m").HP, 7)
}

func TestThePikemanStrikesOnceARound(t *testing.T) {
	f := newFight(t, "A.~../m####", "pikeman")
	for range rounds {
		f.want(f.move(3), "A to (1,0); m hits A for 2; A to (3,0)")
		f.want(f.move(0), "A to (0,0)")
		f.want(f.move(3), "A to (3,0)")
		f.move(0)
		f.round()
	}
}

func TestTheSniperShootsOnceARoundAtWhatItSeesMove(t *testing.T) {
	f := newFight(t, "A.:.~.m", "sniper")
	for range rounds {
		f.want(f.move(1), "A to (1,0)") // behind smoke
		f.want(f.move(4), "A to (2,0); m hits A for 2; A to (4,0)")
		f.want(f.move(0), "A to (0,0)")
		f.round()
	}
}

func TestTheSentinelStopsWhoeverStepsBesideIt(t *testing.T) {
	f := newFight(t, "A~..../###m##", "sentinel")
	for range rounds {
		f.want(f.move(5), "A to (2,0); m hits A for 0")
		Equal(t, f.game.MovesLeft("A", 20), 0)
		f.round()
		f.want(f.move(0), "A to (0,0)")
	}
}

func TestTheArcherWillNotStepAwayFromAGuard(t *testing.T) {
	f := newFight(t, "Am.~...", "archer")
	f.world().Hero("A").Reactions = cardsOn("reactions.md")[0].Reactions
	for range rounds {
		f.want(f.round(), "m hits A for 1")
	}
	f.world().Hero("A").Reactions = nil
	f.want(f.round(), "m to (3,0); m hits A for 1")
}

func TestTheFencerRipostesAndTheBrambleHasThorns(t *testing.T) {
	fencer, bramble := newFight(t, "Am~", "fencer"), newFight(t, "Am~", "bramble")
	hit, miss := monster.Attack{Bonus: 9}, monster.Attack{Bonus: -9}
	for range rounds {
		fencer.want(fencer.strike(1, miss), "A misses m for 0; m hits A for 1")
		fencer.want(fencer.strike(1, hit), "A hits m for 0")
		bramble.want(bramble.strike(1, miss), "A misses m for 0")
		bramble.want(bramble.strike(1, hit), "A hits m for 0; m hits A for 1")
		fencer.round()
		bramble.round()
	}
}

func TestBarrelsExplodeOneAfterAnother(t *testing.T) {
	f := newFight(t, "A~mnoB.p", "barrel", "barrel", "barrel", "barrel")
	f.want(f.strike(2, monster.Attack{NoRoll: true, Damage: 1}), "A hits m for 1; m hits n for 3; n hits o for 3; o hits B for 3")
	for range rounds {
		f.want(f.round(), "")
	}
	Equal(t, len(f.world().Monsters), 1)
}

func TestTheOozeSplitsAsItFalls(t *testing.T) {
	f := newFight(t, "Am./~##", "ooze")
	f.want(f.strike(1, monster.Attack{NoRoll: true, Damage: 5}), "A hits m for 5")
	Equal(t, strings.Count(fmt.Sprint(f.strike(1, monster.Attack{NoRoll: true, Damage: 1})), "droplet appears"), 2)
	for range rounds {
		Mentions(t, fmt.Sprint(f.round()), "droplet attacks A")
		Equal(t, len(f.world().Monsters), 2)
	}
}

func TestEachWayToResolveAHeldAction(t *testing.T) {
	for want, edit := range map[string]func(*monster.Action){
		"m to (2,0); m hits B for 7; m hits A for 3": func(a *monster.Action) { a.Attacks[0].TargetID = "B" },
		"m to (1,0)":                 func(a *monster.Action) { a.Path, a.Attacks = a.Path[:1], nil },
		"m to (2,0); m hits A for 7": func(a *monster.Action) { a.More = false },
	} {
		f := newFight(t, "m..AB", "bear")
		OK(t, f.game.StartVillainPhase())
		Must(f.game.Run(f.dice))
		id, action, _ := f.game.HeldAction()
		edit(&action)
		steps := Must(f.game.Resolve(id, action))
		f.want(append(steps, f.run(nil)...), want)
	}

	f := newFight(t, "mA..", "pikeman")
	OK(t, f.game.Move("A", monster.Position{X: 3}, 9))
	for f.world().Hero("A").Position.X != 3 {
		Must(f.game.Run(f.dice))
		id, action, _ := f.game.HeldAction()
		if action.On != "" {
			action = monster.Action{}
		}
		Must(f.game.Resolve(id, action))
	}
	f.run(nil)
	f.want(f.move(1), "A to (1,0)")
	Equal(t, f.world().Hero("A").HP, 99)
	f.want(f.move(3), "m hits A for 2; A to (3,0)")
}
