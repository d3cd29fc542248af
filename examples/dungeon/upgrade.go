package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain"
)

// upgradeSave gives a game from before version 4 the library's keys. Its heroes have no tactics.
func (d *delve) upgradeSave() error {
	if slices.ContainsFunc(d.world().Heroes, func(h *monster.Hero) bool { return h.Tactics != nil }) {
		return nil
	}
	change := arm
	if d.Level != nil {
		spent := d.Level.OldSpent
		change = func(w *monster.World) { upgrade(w, spent) }
		d.Level.OldSpent = nil
	}
	change(d.world())
	if d.OldUndo != nil {
		change(d.OldUndo)
		d.Undo = d.Game.Clone()
		*d.Undo.World(), d.OldUndo = *d.OldUndo, nil
	}
	return d.world().Validate()
}

// resolveHeld carries out an action that is held, as only those of an upgraded save are.
func resolveHeld(g *villain.Game) ([]villain.Step, error) {
	id, action, isHeld := g.HeldAction()
	if !isHeld {
		return nil, nil
	}
	action.More = action.More || action.Event != "" // which is now a further part
	return g.Resolve(id, action)
}

// upgrade rewrites a level that has this example's old conventions. It returns what a file
// should say in place of each.
func upgrade(w *monster.World, reacted []string) (advice []string) {
	advise := func(format, name string) { advice = append(advice, fmt.Sprintf(format, strict.Quote(name))) }
	data, _ := levels.ReadFile("levels/crypt.json")
	crypt, _ := monster.ParseWorld(data) // whose heroes have the three old roles

	kinds := w.Bestiary.Kinds()
	for _, kind := range kinds {
		for i, tactic := range kind.Tactics {
			for _, t := range withParts(tactic) {
				if parts := partsFor(t.Event); parts != nil {
					advise(`for the event %s write "summon": KIND, "gain": CONDITION, or an "aid" with a "cure"`, t.Event)
					kind.Tactics[i].Then = append(kind.Tactics[i].Then, parts...)
				}
			}
		}
	}
	data, _ = json.Marshal(kinds) // and back, which takes whatever a save may hold
	w.Bestiary = nil
	_ = json.Unmarshal(data, &w.Bestiary)
	for _, name := range addEffects(w) {
		advise(`give the condition %s an entry in "effects", such as {"turns": 1}`, name)
	}
	for i, h := range w.Heroes {
		if role := crypt.Heroes[i%len(crypt.Heroes)]; h.Tactics == nil {
			advise(`give the hero %s "tactics", such as [{"move": 5, "attack": {"bonus": 7, "damage": 2}}], and move there those of any kind "hero:ID"`, h.ID)
			powers, _ := w.Bestiary.Kind("hero:" + h.ID)
			h.Tactics = slices.Concat(role.Tactics, powers.Tactics)
			h.Reactions = role.Reactions
		}
		if slices.Contains(reacted, h.ID) {
			h.Conditions = append(h.Conditions, "reacted")
		}
	}
	maps.Copy(crypt.Effects, w.Effects)
	w.Effects = crypt.Effects

	// A dungeon's legend is fixed, so it is changed by way of JSON, none of which can fail.
	data, _ = json.Marshal(w.Dungeon)
	for _, t := range w.Dungeon.Config().Terrain {
		words := strings.Fields(strings.ToLower(t.Name))
		if t.Becomes == "" && (t.Wall && slices.Contains(words, "door") || t.Damage > 0 && slices.Contains(words, "trap")) {
			advise(`give the terrain %s "becomes": ".", or another name if it is to stay`, t.Name)
			old, _ := json.Marshal(t)
			data = bytes.ReplaceAll(data, old, append([]byte(`{"becomes":".",`), old[1:]...))
		}
	}
	w.Dungeon = nil
	_ = json.Unmarshal(data, &w.Dungeon)
	return advice
}

// partsFor returns the parts that do what an event such as "summon skeleton, lose bones" did.
func partsFor(event string) (parts []monster.Tactic) {
	for command := range strings.SplitSeq(event, ",") {
		verb, object, _ := strings.Cut(strings.TrimSpace(command), " ")
		object = strings.TrimSpace(object)
		switch strings.ToLower(verb) {
		case "summon":
			parts = append(parts, monster.Tactic{Summon: object, AtMost: 100})
		case "gain":
			parts = append(parts, monster.Tactic{Gain: object})
		case "lose":
			parts = append(parts, monster.Tactic{Targets: monster.TargetSelf, Aid: &monster.Aid{Cure: []string{object}}})
		}
	}
	return parts
}
