package monster

import (
	"encoding/json"
	"fmt"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/rng"
)

// newestVersion is the newest format of this save.
const newestVersion = 4

// A worldFile is a world in JSON. One with no version was written by hand.
type worldFile struct {
	Schema    string            `json:"$schema,omitempty"` // for an editor
	Version   int               `json:"version,omitempty"`
	Dungeon   dungeonFile       `json:"dungeon"`
	Heroes    []*Hero           `json:"heroes,omitempty"`
	Monsters  []*Monster        `json:"monsters,omitempty"`
	Bestiary  *[]Kind           `json:"bestiary,omitempty"`
	Effects   map[string]Effect `json:"effects,omitempty"`
	HouseRule bool              `json:"houseRule,omitempty"` // whether it had one
}

// ParseWorld reads a valid world from JSON, saved or written by hand:
//
//	{
//	  "dungeon": {"rows": ["....", ".##."]},
//	  "heroes": [{"id": "ash", "hp": 8, "maxHp": 8, "ac": 15, "position": {"x": 0, "y": 0}}],
//	  "monsters": [{"id": "guard", "kind": "kobold", "hp": 1, "position": {"x": 3, "y": 1}}]
//	}
//
// A "bestiary", as [ParseBestiary] reads it, replaces the default one, and "effects" holds an
// [Effect] for each condition. An unknown, repeated or missing key is a [ParseError], as is bad
// JSON. A byte-order mark, line endings and the letter case of keys, kinds and controllers make no
// difference.
//
// In a file with no "version" each controller must be one of the heroes, and a likely slip in the
// name of a condition, a faction, a save or a type of damage is refused. A saved world has a version
// and may hold either; a key of its cards that does nothing is dropped. A "$schema" is for your editor.
func ParseWorld(data []byte) (*World, error) {
	f, err := strict.Decode[worldFile](data, fileFormat(newestVersion, refuseNegativeDice))
	if err != nil {
		return nil, parseError(ErrInvalidWorld, err)
	}
	saved := f.Version != 0
	for condition, e := range f.Effects {
		if saved && e.rollsInVain() {
			e.EndRoll, e.EndsOn = rng.Formula{}, 0
			f.Effects[condition] = e
		}
	}
	w := &World{Heroes: f.Heroes, Monsters: f.Monsters, Effects: f.Effects, needsRule: f.HouseRule}
	w.Dungeon, err = f.Dungeon.build()
	if err == nil && f.Bestiary != nil {
		w.Bestiary, err = readKinds(*f.Bestiary, saved)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %s%.0w", ErrInvalidWorld, withoutSentinel(err), err)
	}
	if err := w.respell(!saved); err != nil {
		return nil, err
	}
	if err := w.Validate(); err != nil {
		return nil, err
	}
	slip := w.slip()
	if slip != "" && !saved {
		return nil, slipError(ErrInvalidWorld, slip)
	}
	w.savedWithSlip = slip != ""
	return w, nil
}

// respell makes each kind that a figure names, and perhaps each controller, the ID that was meant.
func (w *World) respell(controllersToo bool) error {
	kinds := spellingsOf(w.Bestiary.orDefault().kinds)
	heroes := strict.NewSpellings()
	for _, h := range w.Heroes {
		heroes.Add(h.ID)
		for t := range h.card().parts() {
			t.respell(kinds)
		}
	}
	for _, m := range w.Monsters {
		m.Kind, _ = kinds.Meant(m.Kind)
		if controllersToo && m.ControllerID != "" {
			var ok bool
			m.ControllerID, ok = heroes.Meant(m.ControllerID)
			if !ok {
				return fmt.Errorf("%w: the controller of %s: %w: %s is not one of the heroes",
					ErrInvalidWorld, strict.Cut(m.ID), ErrUnknownFigure, strict.Quote(m.ControllerID))
			}
		}
	}
	return nil
}

// MarshalJSON saves a valid world. It writes out the bestiary even if that is the
// default, so that the save plays the same in every release.
func (w World) MarshalJSON() ([]byte, error) {
	if err := w.Validate(); err != nil {
		return nil, err
	}
	kinds := w.Bestiary.Kinds()
	return json.Marshal(worldFile{"", newestVersion, w.Dungeon.file(), w.Heroes, w.Monsters, &kinds, w.Effects, w.HouseRule != nil || w.needsRule})
}

// UnmarshalJSON replaces w with what [ParseWorld] reads. After an error w is as
// it was.
func (w *World) UnmarshalJSON(data []byte) error {
	if w == nil {
		return fmt.Errorf("%w: cannot load into a nil *World", ErrInvalidWorld)
	}
	loaded, err := ParseWorld(data)
	if err != nil {
		return err
	}
	*w = *loaded
	return nil
}
