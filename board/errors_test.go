package board_test

import (
	"strings"
	"testing"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
)

func TestErrorsCutLongText(t *testing.T) {
	long := strings.Repeat("x", 10<<20)
	placing := func(enemies ...board.Enemy) error { return Err(board.New(layout([]string{"..."}, enemies...))) }
	swapped := start(lane("S..T", picket(long, 2, 0, 0)))
	OK(t, swapped.StartCombat(long, combat.Advantage{}, nil, 0))
	*engine(swapped) = *Must(combat.NewCombatEngine(combat.Config{Rules: combat.Rules{MaxTurns: 9}}))

	// Files get a shorter text, to keep the test quick.
	saved, quoted := JSON(start(lane("S..T", picket("e", 2, 0, 0)))), `"`+long[:5000]+`"`
	saved = Replace(saved, `"enemiesNow":`+JSON([]board.Enemy{picket("e", 2, 0, 0)}), `"enemiesLeft":[{"id":"e"}]`)
	loading := func(text string) error { return new(board.Game).UnmarshalJSON([]byte(text)) }
	for i, err := range []error{
		placing(picket(long, 0, 0, 0), picket(long, 1, 0, 0)),
		placing(picket(long, 9, 0, 0)),
		placing(picket(long+"\xff", 0, 0, 0)),
		placing(picket(long, 0, 6, 0)),
		placing(picket(long, 0, 0, -1)),
		placing(picket(long, 0, 0, board.MaxZoneSize+1)),
		placing(board.Enemy{ID: long, Ship: combat.Ship{Name: "\xff"}}),
		Err(lane("..").WithoutEnemy(long)),
		new(board.Vertex).UnmarshalText([]byte(long)),
		swapped.ResolveCombat(combat.Result(long)),
		swapped.ResolveCombat(combat.PlayerWin),
		loading(Replace(saved, `"e"`, quoted)),
		loading(Replace(saved, `"rolling"`, quoted)),
		loading(Replace(saved, `"rolling"`, `"lost","loseReason":`+quoted)),
		loading(Replace(Replace(saved, `"e"`, quoted+`,"damagedShip":{}`), `"e"`, quoted)),
	} {
		if text := err.Error(); len(text) > 300 || !strings.Contains(text, "xxx…") {
			t.Errorf("error %d has %d bytes: %.300s", i, len(text), text)
		}
	}
}
