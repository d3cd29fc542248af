package combat_test

import (
	"strings"
	"testing"

	"github.com/skirmish/skirmish/combat"
	. "github.com/skirmish/skirmish/internal/testkit"
)

func TestErrorsCutLongText(t *testing.T) {
	long := strings.Repeat("x", 10<<20)
	starting := func(cfg combat.Config) error { return Err(combat.NewCombatEngine(cfg)) }
	e := fight(combat.Config{EnemyShip: combat.NewEnemyShip(append(ship(0, 0, 1).Components, combat.Component{Name: long, MaxHP: 1, Damage: 1})...)})
	for i, err := range []error{
		starting(combat.Config{PlayerShip: combat.Ship{Name: long + "\xff"}}),
		starting(combat.Config{PlayerShip: combat.NewPlayerShip(combat.Component{Name: long})}),
		starting(combat.Config{Rules: combat.Rules{Flee: combat.FleeRule(long)}}),
		starting(combat.Config{Advantage: from(combat.Approach(long))}),
		e.SetFirstAttacker(combat.Attacker(long)),
		Err(e.ExecutePlayerAttack(nil, long)),
		Err(e.ExecutePlayerAttack(nil, long+"y")),
		Err(new(combat.Ship).TakeDamage(long, 1)),
		new(combat.Direction).UnmarshalText([]byte(long)),
	} {
		if text := err.Error(); len(text) > 300 || !strings.Contains(text, "xxx…") {
			t.Errorf("error %d has %d bytes: %.300s", i, len(text), text)
		}
	}
}
