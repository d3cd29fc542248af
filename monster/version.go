package monster

import "slices"

// saveVersion returns the lowest version of the save format that holds all of a world.
func (w *World) saveVersion() int {
	if !w.Dungeon.cfg.isBasic() || w.Dungeon.squares.CountThinWalls() > 0 ||
		slices.ContainsFunc(w.Heroes, heroNeedsVersion2) || slices.ContainsFunc(w.Bestiary.orDefault().kinds, kindNeedsVersion2) {
		return 2
	}
	return 1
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
