package docs_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

func Example_fight() {
	dice := rng.New(3)
	fight, _ := combat.NewCombatEngine(combat.Config{
		Advantage: combat.GetApproachAdvantage(combat.East, combat.East), // from the rear
	})
	odds, _ := fight.Odds()
	fmt.Printf("%.1f%% to win, by shooting the %s\n", 100*odds.PlayerWin, odds.Target)

	for !fight.CombatOver() {
		if fight.IsPlayerTurn() {
			fight.ExecutePlayerAttack(dice, combat.Bridge)
		} else {
			fight.ExecuteEnemyAttack(dice)
		}
	}
	fmt.Println(fight.Result().Message())
	// Output:
	// 98.4% to win, by shooting the Bridge
	// Victory!
}

func TestTheFirstFightPlaysAsPrinted(t *testing.T) {
	const page, typed = "first-fight.md", "go 2 0 end hit"
	dir := t.TempDir()
	source, program := filepath.Join(dir, "main.go"), filepath.Join(dir, "fight.exe")
	OK(t, os.WriteFile(source, []byte(blocksOn(page, "go program")[0]), 0o600))
	OK(t, os.WriteFile(filepath.Join(dir, "fight.json"), []byte(blocksOn(page, "json world")[0]), 0o600))
	if output, err := exec.Command("go", "build", "-o", program, source).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	play := exec.Command(program)
	play.Dir, play.Stdin = dir, strings.NewReader(typed)
	output, err := play.CombinedOutput()
	Equal(t, string(output), blocksOn(page, "text session")[0])
	OK(t, err)
	Mentions(t, File(page), "`"+typed+"`")
}
