package duel

import (
	"slices"

	"github.com/skirmish/skirmish/internal/strict"
)

// The roles, as package combat names them. None is that of a component that only
// soaks up hits, whatever its name.
const (
	Weapons = "Weapons"
	Engines = "Engines"
	Bridge  = "Bridge"
	None    = "None"
)

// LikelyRole returns the role of which a name looks like a misspelling, or "".
func LikelyRole(name string) string {
	roles := []string{Weapons, Engines, Bridge}
	if slices.Contains(roles, name) {
		return ""
	}
	for _, role := range roles {
		if typed, meant := strict.Fold(name), strict.Fold(role); typed == meant || strict.OneEdit(typed, meant) {
			return role
		}
	}
	return ""
}

// SavedRole returns the role to load a saved component with. A misspelt name in a save
// has always meant no role, and no save holds a role in another letter case.
func SavedRole(name, role string) string {
	if likely := LikelyRole(name); role == "" && likely != "" && strict.Fold(name) != strict.Fold(likely) {
		return None
	}
	return role
}
