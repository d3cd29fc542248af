package release_test

import (
	"fmt"
	"strings"

	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

func (s *session) everyRoll() {
	var text strings.Builder
	for i := range s.between(1, 4) {
		if i > 0 || s.oneIn(5) {
			text.WriteString(pick(s, "+", "-", " + ", " - "))
		}
		sides := pick(s, 1, 2, 4, 6, 20, 100)
		text.WriteString(pick(s, fmt.Sprint(s.between(0, 9)), fmt.Sprint("D", sides), fmt.Sprintf("4d%d%s", sides, pick(s, "kh3", "kl1", "dl1", "dh2")), fmt.Sprintf("%dd%d", s.between(1, 8), sides)))
	}
	s.roll(Must(rng.ParseFormula(text.String())))
	s.sayDice()
}

func (s *session) roll(f rng.Formula) {
	lowest, chances := f.Chances()
	s.say("formula", f.String(), f.IsZero(), f.Mean(), lowest, chances, "rolls", f.Roll(s.dice), f.Roll(s.dice))
}
