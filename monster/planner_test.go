package monster_test

import (
	"testing"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
)

func TestADecisionOutlastsTheNextQuestion(t *testing.T) {
	p := Must(monster.NewPlanner(world("HKQLV")))
	first := Must(p.PlanMonsterTurn("K"))
	before := summary(first)
	Equal(t, Must(p.PlanMonsterTurn("L")).Type, monster.ActionNeedsChoice)
	Equal(t, summary(first), before)
}

func TestAnAnswerMayBeTakenBack(t *testing.T) {
	p := Must(monster.NewPlanner(world("Q..K..V\n.......")))
	Equal(t, summary(Must(p.PlanMonsterTurn("K", target("quinn")))), "choose-move-destination movement [(1,0) (1,1)]")
	Equal(t, summary(Must(p.PlanMonsterTurn("K", target("vistra")))), "choose-move-destination movement [(5,0) (5,1)]")
}

func TestANewcomerTakesASquareThatWasOnOffer(t *testing.T) {
	p := Must(monster.NewPlanner(world("...\nK.Q\n...")))
	Equal(t, summary(Must(p.PlanMonsterTurn("K"))), "choose-move-destination movement [(1,0) (1,1) (1,2)]")
	OK(t, p.Add(&monster.Monster{ID: "L", Kind: "kobold", HP: 1, Position: at(1, 1)}))
	Refused(t, Err(p.PlanMonsterTurn("K", square(1, 1))), monster.ErrInvalidChoice)
}

func TestAPlannerNoticesANewDungeon(t *testing.T) {
	w := world("K...Q")
	p, open := Must(monster.NewPlanner(w)), w.Dungeon
	charge := Must(p.ExecuteMonsterTurn(always(1), "K"))
	w.Dungeon = Must(open.WithTerrain("#", at(3, 0)))
	Refused(t, p.Apply(charge), monster.ErrStaleAction, "cannot step")
	Equal(t, Must(p.PlanMonsterTurn("K")).Type, monster.ActionNone)
	Equal(t, Must(p.Refresh()), true)
	Equal(t, Must(p.Refresh()), false)

	w.Dungeon = Must(open.WithTerrain("#", at(0, 0)))
	Refused(t, Err(p.SpawnPositions(at(1, 0))), monster.ErrInvalidWorld, "K is on (0,0)")
	w.Dungeon = open
	OK(t, p.Apply(charge))
}

func TestAPlannerNoticesANewBestiary(t *testing.T) {
	w := world("K...Q")
	p := Must(monster.NewPlanner(w))
	w.Bestiary = Must(monster.NewBestiary(monster.Kind{ID: "kobold", HP: 1}))
	Equal(t, Must(p.PlanMonsterTurn("K")).Type, monster.ActionNone)
}

func TestACallNoticesADungeonOrBestiaryAssignedInPlace(t *testing.T) {
	w := world("K...Q")
	w.Bestiary = Must(monster.NewBestiary(monster.DefaultBestiary().Kinds()...))
	OK(t, w.Validate())
	*w.Bestiary = *Must(monster.NewBestiary(monster.Kind{ID: "kobold", HP: 1}))
	Equal(t, Must(monster.PlanMonsterTurn(w, "K")).Type, monster.ActionNone)
	*w.Dungeon = *Must(w.Dungeon.WithTerrain("#", at(0, 0)))
	Refused(t, w.Validate(), monster.ErrInvalidWorld, "K is on (0,0)")
}
