package docs_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/skirmish/skirmish/board"
	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

func TestTruncatedSavesAndNullFailAsDocumented(t *testing.T) {
	truncated := []byte(`{"version": 1`)
	for v, invalid := range map[json.Unmarshaler]error{
		new(combat.CombatEngine): combat.ErrInvalidSave,
		new(board.Game):          board.ErrInvalidSave,
		new(board.Board):         board.ErrInvalidLayout,
		new(board.Layout):        board.ErrInvalidLayout,
		new(villain.Game):        villain.ErrInvalidSave,
		new(monster.World):       monster.ErrInvalidWorld,
		new(monster.Dungeon):     monster.ErrInvalidMap,
		new(monster.Bestiary):    monster.ErrInvalidKind,
	} {
		Equal(t, errors.As(json.Unmarshal(truncated, v), new(*json.SyntaxError)), true)
		Refused(t, v.UnmarshalJSON(truncated), invalid, "ends before")
		Refused(t, json.Unmarshal([]byte("null"), v), invalid, "got null")
	}
}
