package rng_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/skirmish/skirmish/rng"
)

func ExampleNew() {
	dice := rng.New(42)
	fmt.Println(rng.Roll(dice, 6), rng.Roll(dice, 6), rng.Roll(dice, 20))
	// Output: 3 1 7
}

func ExampleRoll() {
	roll := rng.Roll(nil, 6) // unseeded
	fmt.Println(1 <= roll && roll <= 6)
	// Output: true
}

// Saved dice go on from where they were.
func ExampleRand_MarshalText() {
	dice := rng.New(42)
	rng.Roll(dice, 20)

	saved, err := json.Marshal(dice)
	if err != nil {
		log.Fatal(err)
	}
	var loaded rng.Rand
	if err := json.Unmarshal(saved, &loaded); err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(saved))
	fmt.Println(rng.Roll(dice, 20), rng.Roll(&loaded, 20))
	// Output:
	// "pcg:3545059e3195261225b841c1e423591e"
	// 3 3
}

func ExampleNewScript() {
	dice := rng.NewScript(6, 20)
	fmt.Println(rng.Roll(dice, 6), dice.Remaining())
	fmt.Println(rng.Roll(dice, 20), dice.Remaining())
	// Output:
	// 6 1
	// 20 0
}

func ExampleFunc() {
	dice := rng.Func(func() float64 { return 0.5 })
	fmt.Println(rng.Roll(dice, 6), rng.Roll(dice, 20))
	// Output: 4 11
}

func ExampleParseFormula() {
	damage, err := rng.ParseFormula("2d6 - d4 + 1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(damage, "averages", damage.Mean())
	fmt.Println(damage.Roll(rng.NewScript(5, 4, 3)))

	_, err = rng.ParseFormula("2d6 fire")
	fmt.Println(err)
	// Output:
	// 2d6-1d4+1 averages 5.5
	// 7
	// rng: invalid formula: "2d6 fire": want + or - before "fire"
}

// A formula may keep or drop dice, and may be pasted from a stat block.
func ExampleParseFormula_keepAndDrop() {
	for _, text := range []string{"2d20kh", "2d20kl", "4d6dl1", "d%", "8 (2d6 + 1)", "2d6kh3", "9 (2d6)"} {
		f, err := rng.ParseFormula(text)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Printf("%v averages %.3f\n", f, f.Mean())
	}
	// Output:
	// 2d20kh1 averages 13.825
	// 2d20kl1 averages 7.175
	// 4d6kh3 averages 12.245
	// 1d100 averages 50.500
	// 2d6+1 averages 8.000
	// rng: invalid formula: "2d6kh3": it keeps more dice than the 2 rolled
	// rng: invalid formula: "9 (2d6)": the mean of 2d6, rounded down, is 7, not 9
}

func ExampleFormula_Chances() {
	damage, err := rng.ParseFormula("2d3+1")
	if err != nil {
		log.Fatal(err)
	}
	lowest, chances := damage.Chances()
	for i, chance := range chances {
		fmt.Printf("%d: %.0f%%\n", lowest+i, 100*chance)
	}
	// Output:
	// 3: 11%
	// 4: 22%
	// 5: 33%
	// 6: 22%
	// 7: 11%
}

func ExampleFormula_UnmarshalText() {
	var weapon struct{ Damage rng.Formula }
	if err := json.Unmarshal([]byte(`{"damage": "1d8+2"}`), &weapon); err != nil {
		log.Fatal(err)
	}
	fmt.Println(weapon.Damage.Roll(rng.NewScript(5)))
	// Output: 7
}
