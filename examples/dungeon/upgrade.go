package main

import (
	"cmp"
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
	w := d.world()
	if slices.ContainsFunc(w.Heroes, func(h *monster.Hero) bool { return h.Tactics != nil }) {
		return nil
	}
	games := []*villain.Game{d.Game}
	if old := d.OldUndo; old != nil {
		d.Undo, d.OldUndo = d.Game.Clone(), nil
		*d.Undo.World(), games = *old, append(games, d.Undo)
	}
	for _, g := range games {
		if d.Level == nil {
			arm(g.World())
			continue
		}
		upgrade(g.World())
		for _, h := range g.World().Heroes {
			if slices.Contains(d.Level.OldSpent, h.ID) {
				h.Conditions = append(h.Conditions, "reacted")
			}
		}
	}
	if d.Level != nil {
		d.Level.OldSpent = nil
	}
	return w.Validate()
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
func upgrade(w *monster.World) (advice []string) {
	advise := func(format, name string) { advice = append(advice, fmt.Sprintf(format, strict.Quote(name))) }
	data, _ := levels.ReadFile("levels/crypt.json")
	crypt, _ := monster.ParseWorld(data) // whose heroes have the three old roles

	kinds := w.Bestiary.Kinds()
	for _, kind := range kinds {
		if strings.HasPrefix(kind.ID, "hero:") {
			advise(`move the tactics of the kind %s to that hero's "tactics"`, kind.ID)
		}
		for i, tactic := range kind.Tactics {
			for _, t := range withParts(tactic) {
				if parts := partsFor(t.Event); parts != nil {
					advise(`for the event %s write "summon": KIND, "gain": CONDITION, or an "aid" with a "cure"`, t.Event)
					kind.Tactics[i].Then = append(kind.Tactics[i].Then, parts...)
				}
			}
		}
	}
	bestiary, _ := monster.NewBestiary(kinds...)
	w.Bestiary = cmp.Or(bestiary, w.Bestiary)
	for _, name := range addEffects(w) {
		advise(`give the condition %s an entry in "effects", such as {"turns": 1}`, name)
	}
	for i, h := range w.Heroes {
		if role := crypt.Heroes[i%len(crypt.Heroes)]; h.Tactics == nil {
			advise(`give the hero %s "tactics", such as [{"move": 5, "attack": {"bonus": 7, "damage": 2}}]`, h.ID)
			powers, _ := w.Bestiary.Kind("hero:" + h.ID)
			h.Tactics, h.Reactions = slices.Concat(role.Tactics, powers.Tactics), role.Reactions
		}
	}
	maps.Copy(crypt.Effects, w.Effects)
	w.Effects = crypt.Effects

	legend := w.Dungeon.Config().Terrain
	for _, symbol := range slices.Sorted(maps.Keys(legend)) {
		t := legend[symbol]
		words := strings.Fields(strings.ToLower(t.Name))
		if t.Becomes == "" && (t.Wall && slices.Contains(words, "door") || t.Damage > 0 && slices.Contains(words, "trap")) {
			advise(`give the terrain %s "becomes": ".", or another name if it is to stay`, t.Name)
			t.Becomes = "."
			legend[symbol] = t
		}
	}
	w.Dungeon = withLegend(w.Dungeon, legend)
	return advice
}

// partsFor returns the parts that do what an event such as "summon skeleton, lose bones" did.
func partsFor(event string) (parts []monster.Tactic) {
	for command := range strings.SplitSeq(event, ",") {
		verb, object, _ := strings.Cut(strings.TrimSpace(command), " ")
		switch object = strings.TrimSpace(object); strings.ToLower(verb) {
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

// withLegend goes by way of JSON, as a dungeon's legend is fixed. None of it can fail.
func withLegend(d *monster.Dungeon, legend map[string]monster.Terrain) (changed *monster.Dungeon) {
	var keys map[string]any
	data, _ := json.Marshal(d)
	_ = json.Unmarshal(data, &keys)
	keys["terrain"] = legend
	data, _ = json.Marshal(keys)
	_ = json.Unmarshal(data, &changed)
	return changed
}
