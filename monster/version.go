package monster

import (
	"slices"
	"strings"
)

// saveVersion returns the lowest version of the save format that holds all of a world.
func (w *World) saveVersion() int {
	kinds := w.Bestiary.orDefault().kinds
	switch {
	case len(w.Effects) > 0 || w.Dungeon.legend.hasConditions || slices.ContainsFunc(w.Heroes, heroNeedsVersion3) ||
		slices.ContainsFunc(w.Monsters, monsterNeedsVersion3) || slices.ContainsFunc(kinds, kindNeedsVersion3):
		return 3
	case !w.Dungeon.cfg.isBasic() || w.Dungeon.squares.CountThinWalls() > 0 ||
		slices.ContainsFunc(w.Heroes, heroNeedsVersion2) || slices.ContainsFunc(kinds, kindNeedsVersion2):
		return 2
	}
	return 1
}

func heroNeedsVersion3(h *Hero) bool { return len(h.Saves) > 0 || len(h.Elapsed) > 0 || h.Absent }

func monsterNeedsVersion3(m *Monster) bool { return len(m.Elapsed) > 0 || m.Goal != nil }

func kindNeedsVersion3(k Kind) bool {
	return len(k.Saves) > 0 || k.Size != 0 || slices.ContainsFunc(k.Tactics, tacticNeedsVersion3)
}

func tacticNeedsVersion3(t Tactic) bool {
	return t.Unless != "" || t.Gain != "" || len(t.Then) > 0 || t.FriendlyFire || t.Flee != 0 ||
		t.Targets == TargetParty || t.Targets == TargetGoal || namedLength(t.Shape) > 0 || t.Attack != nil && attackNeedsVersion3(t.Attack)
}

func attackNeedsVersion3(a *Attack) bool {
	keepsDice := strings.Contains(a.Dice.String(), "k")
	return keepsDice || a.Advantage != 0 || a.Fumble || !a.CritDice.IsZero() || a.Save != "" || a.Half || a.Push != 0
}

func heroNeedsVersion2(h *Hero) bool {
	return h.Movement != "" && h.Movement != Walk || h.Initiative != 0
}

func kindNeedsVersion2(k Kind) bool {
	return k.Movement != "" && k.Movement != Walk || k.Faction != "" || slices.ContainsFunc(k.Tactics, tacticNeedsVersion2)
}

func tacticNeedsVersion2(t Tactic) bool {
	return t.If != "" || t.HPAtMost != 0 || t.Targets == TargetFoes || t.Targets == TargetAllies || t.Sight || len(t.Prefer) > 0 ||
		t.MoveTiles != 0 || t.Flank || t.Keep != 0 || t.hitsMany() || t.Event != "" ||
		t.Attack != nil && (t.Attack.NoRoll || !t.Attack.Dice.IsZero())
}

// makeVersion1 leaves out a Movement that only spells out the default, as version 1
// has no such key. The file's kinds must be its own.
func (f *worldFile) makeVersion1() {
	f.Heroes = slices.Clone(f.Heroes)
	for i, h := range f.Heroes {
		if h.Movement != "" {
			walker := *h
			walker.Movement, f.Heroes[i] = "", &walker
		}
	}
	for i := range *f.Bestiary {
		(*f.Bestiary)[i].Movement = ""
	}
}
