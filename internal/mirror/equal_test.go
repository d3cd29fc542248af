package mirror_test

import (
	"testing"

	"github.com/skirmish/skirmish/internal/mirror"
	. "github.com/skirmish/skirmish/internal/testkit"
	"github.com/skirmish/skirmish/rng"
)

func TestEqualTellsEveryDifference(t *testing.T) {
	a, b := sample(), sample()
	Equal(t, mirror.Equal(&a, &b), true)
	for name, change := range map[string]func(*public){
		"a string":           func(p *public) { p.Name = "nip" },
		"a bool":             func(p *public) { p.Area = false },
		"a private field":    func(p *public) { p.Dice = Must(rng.ParseFormula("d4")) },
		"a map's value":      func(p *public) { p.Takes["fire"]++ },
		"a map's key":        func(p *public) { p.Takes = map[string]int{"cold": 50} },
		"a map's length":     func(p *public) { p.Takes["cold"] = 50 },
		"a slice's item":     func(p *public) { p.Then[0].Area = true },
		"a slice's length":   func(p *public) { p.Then = append(p.Then, public{}) },
		"what is pointed to": func(p *public) { p.Next.Name = "tail" },
		"a nil pointer":      func(p *public) { p.Next = nil },
	} {
		b = sample()
		change(&b)
		if mirror.Equal(&a, &b) || mirror.Equal(&b, &a) {
			t.Errorf("it misses %s", name)
		}
	}
	Equal(t, mirror.Equal(&[2]uint8{1, 2}, &[2]uint8{1, 3}), false)
	Equal(t, mirror.Equal(&public{}, &public{Then: []public{}}), true)
}
