package monster

import (
	"fmt"

	"github.com/skirmish/skirmish/internal/strict"
)

// DefaultBestiary returns the built-in kinds: "kobold", "snake", "cultist", "cave-bear",
// "gibbering-mouther" and "legion-devil". [Bestiary.Kinds] gives their stats.
func DefaultBestiary() *Bestiary { return builtinBestiary }

var builtinBestiary = indexKinds([]Kind{
	{ID: "kobold", Name: "Kobold", AC: 16, HP: 1, Tactics: []Tactic{
		{Move: 4, Attack: &Attack{Name: "Spear", Bonus: 5, Damage: 1}},
	}},
	{ID: "snake", Name: "Snake", AC: 13, HP: 1, Tactics: []Tactic{
		{Move: 4, Attack: &Attack{Name: "Bite", Bonus: 4, Damage: 1}},
	}},
	{ID: "cultist", Name: "Cultist", AC: 14, HP: 1, Tactics: []Tactic{
		{Move: 4, Attack: &Attack{Name: "Dagger", Bonus: 5, Damage: 1}},
	}},
	{ID: "cave-bear", Name: "Cave Bear", AC: 14, HP: 2, Tactics: []Tactic{
		{Within: Tiles(0), Area: true, Attack: &Attack{Name: "Claws", Bonus: 6, Damage: 2}},
		{Within: Tiles(1), Move: 8, Attack: &Attack{Name: "Leap", Bonus: 8, Damage: 2, Condition: "dazed"}},
		{Move: 4},
	}},
	{ID: "gibbering-mouther", Name: "Gibbering Mouther", AC: 14, HP: 2, Tactics: []Tactic{
		{Within: Tiles(1), Area: true, Attack: &Attack{Name: "Gibbering", Bonus: 8, Damage: 1, Condition: "dazed"}},
		{Move: 4},
	}},
	{ID: "legion-devil", Name: "Legion Devil", AC: 16, HP: 1, Count: 3, Tactics: []Tactic{
		{Within: Tiles(1), Move: 8, Attack: &Attack{Name: "Sword", Bonus: 11, Damage: 1}},
		{Move: 4},
	}},
})

// NewHero returns an unhurt built-in hero, for you to add to a world: "quinn", "tarak",
// "vistra", "keyleth" or "haskan". For any other, write a [Hero] literal.
func NewHero(id string, at Position) (*Hero, error) {
	for _, h := range builtinHeroes {
		if h.ID == id {
			h.HP, h.Position = h.MaxHP, at
			return &h, nil
		}
	}
	return nil, fmt.Errorf("%w: %s is not quinn, tarak, vistra, keyleth or haskan", ErrUnknownFigure, strict.Quote(id))
}

var builtinHeroes = []Hero{
	{ID: "quinn", Name: "Quinn", MaxHP: 8, AC: 17},
	{ID: "tarak", Name: "Tarak", MaxHP: 8, AC: 17},
	{ID: "vistra", Name: "Vistra", MaxHP: 10, AC: 18},
	{ID: "keyleth", Name: "Keyleth", MaxHP: 10, AC: 18},
	{ID: "haskan", Name: "Haskan", MaxHP: 6, AC: 14},
}
