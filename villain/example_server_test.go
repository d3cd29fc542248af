package villain_test

import (
	"encoding/json"
	"fmt"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
	"github.com/skirmish/skirmish/villain"
)

type storedGame struct {
	Game *villain.Game `json:"game"`
	Dice *rng.Rand     `json:"dice"`
}

// serve answers a decision in a stored game, and plays on to the next pause.
func serve(stored []byte, decisionID string, choice monster.Choice) (updated []byte, steps []villain.Step, err error) {
	var t storedGame
	if err := json.Unmarshal(stored, &t); err != nil {
		return nil, nil, err
	}
	if err := t.Game.Select(decisionID, choice); err != nil {
		return nil, nil, err
	}
	if steps, err = t.Game.Run(t.Dice); err != nil {
		return nil, nil, err
	}
	updated, err = json.Marshal(t)
	return updated, steps, err
}

// A server keeps nothing in memory between requests. It refuses one that is repeated.
func Example_server() {
	game := corridor()
	check(game.StartVillainPhase())
	must(game.Run(nil))
	stored := must(json.Marshal(storedGame{game, rng.New(1)}))

	for range 2 {
		updated, steps, err := serve(stored, "decision-1", monster.Choice{TargetID: "haskan"})
		if err != nil {
			fmt.Println(err)
			continue
		}
		stored = updated
		show(steps, nil)
	}
	// Output:
	// Kobold moves toward Haskan
	// Kobold attacks Haskan! Roll: 14 + 5 = 19 vs AC 14. HIT! Haskan takes 1 damage
	// villain: stale decision: "decision-1" was answered, but no decision is pending
}
