package villain

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
)

// Each of these mirrors the type of package rules that has the rest of its name.
type (
	savedTask struct {
		Do       rules.Verb      `json:"do"`
		ID       string          `json:"id"`
		Tactic   int             `json:"tactic,omitempty"`
		Part     int             `json:"part,omitempty"`
		TargetID string          `json:"targetId,omitempty"`
		Hit      []string        `json:"hit,omitempty"`
		On       monster.Trigger `json:"on,omitempty"`
		IsCut    bool            `json:"cut,omitempty"`
		Walk     *savedWalk      `json:"walk,omitempty"`
		Fallen   *savedFallen    `json:"fallen,omitempty"`
		Spawn    *savedSpawn     `json:"spawn,omitempty"`
	}
	savedWalk struct {
		From    monster.Position   `json:"from"`
		Path    []monster.Position `json:"path,omitempty"`
		Spent   int                `json:"spent,omitempty"`
		Used    []savedUsed        `json:"used,omitempty"`
		More    bool               `json:"more,omitempty"`
		IsDeed  bool               `json:"deed,omitempty"`
		Speed   int                `json:"speed,omitempty"`
		Acts    bool               `json:"acts,omitempty"`
		Victims []monster.Choice   `json:"victims,omitempty"`
		Squares []monster.Position `json:"squares,omitempty"`
		Opens   *monster.Position  `json:"opens,omitempty"`
	}
	savedUsed struct {
		ID       string `json:"id"`
		Reaction int    `json:"reaction,omitempty"`
	}
	savedFallen struct {
		Kind       string           `json:"kind,omitempty"`
		Controller string           `json:"controllerId,omitempty"`
		At         monster.Position `json:"position"`
		Conditions []string         `json:"conditions,omitempty"`
	}
	savedSpawn struct {
		Kind       string           `json:"kind"`
		Controller string           `json:"controllerId,omitempty"`
		Near       monster.Position `json:"near"`
		Left       int              `json:"figuresLeft"`
		Begun      bool             `json:"begun,omitempty"`
		AtMost     int              `json:"atMost,omitempty"`
	}
	savedDeed struct {
		ID      string             `json:"id"`
		Tactic  *monster.Tactic    `json:"tactic,omitempty"`
		At      monster.Position   `json:"at,omitzero"`
		Squares []monster.Position `json:"squares,omitempty"`
	}
	savedSteps struct {
		ID    string             `json:"id"`
		Path  []monster.Position `json:"path,omitempty"`
		Moves int                `json:"moves"`
	}
	savedLaid struct {
		At    monster.Position `json:"position"`
		Is    string           `json:"is"`
		Was   string           `json:"was"`
		Until int              `json:"until"`
	}
)

// checkTasks refuses what could not be played. Whether a figure or a square is still there is found as it is.
func (s *savedGame) checkTasks() error {
	endsDeed := false
	for _, t := range slices.Concat(s.Tasks, s.Falls) {
		if err := t.check(); err != nil {
			return fmt.Errorf("the task %s of %s %w", strict.Quote(t.Do), strict.Quote(t.ID), err)
		}
		if t.Do == rules.EndTurn && s.Phase != PhaseVillain {
			return fmt.Errorf("%s is to end its turn in the %s phase", strict.Quote(t.ID), strict.Cut(s.Phase))
		}
		endsDeed = endsDeed || t.Do == rules.EndDeed
	}
	switch {
	case endsDeed != (s.Deed != nil):
		return errors.New("it has a deed without the task that ends that, or the task without the deed")
	case slices.ContainsFunc(s.Falls, func(t savedTask) bool { return t.Fallen == nil }):
		return errors.New("among the falls is a task that is none")
	case slices.ContainsFunc(s.Steps, func(t savedSteps) bool { return t.Moves < 0 || t.Moves > 1<<30 }):
		return errors.New("a figure's steps have taken moves that are out of range")
	case s.Deed != nil && s.Deed.Tactic != nil:
		return checkSavedTactic(*s.Deed.Tactic)
	}
	return nil
}

// checkSavedTactic leaves out whether what the tactic summons or lays exists. The host may have swapped
// the bestiary or the dungeon just before saving, and Run says so.
func checkSavedTactic(t monster.Tactic) error {
	kinds := map[string]monster.Kind{}
	for _, part := range append(slices.Clip(t.Then), t) {
		kinds[part.Summon] = monster.Kind{ID: part.Summon, HP: 1}
	}
	delete(kinds, "")
	kinds["deed"] = monster.Kind{ID: "deed", HP: 1, Tactics: []monster.Tactic{t}}
	_, err := monster.NewBestiary(slices.Collect(maps.Values(kinds))...)
	return err
}

func (t *savedTask) check() error {
	verbs := []rules.Verb{rules.StartTurn, rules.Act, rules.WalkOn, rules.GoOn, rules.React, rules.Summon, rules.EndDeed, rules.EndTurn}
	switch {
	case t.ID == "" || !slices.Contains(verbs, t.Do):
		return errors.New("is no such task as the rules have")
	case (t.Do == rules.WalkOn) != (t.Walk != nil), (t.Do == rules.Summon) != (t.Spawn != nil),
		(t.Do == rules.React && t.On == monster.OnFall) != (t.Fallen != nil), t.Do == rules.React && (t.On == "" || t.Tactic < 0):
		return errors.New("has the wrong keys")
	case t.Tactic < -1 || t.Tactic >= monster.MaxTactics || t.Part < 0 || t.Part > monster.MaxParts:
		return fmt.Errorf("is at part %d of tactic %d, which no kind has", t.Part, t.Tactic)
	case t.Walk != nil && (min(t.Walk.Spent, t.Walk.Speed) < 0 || t.Walk.Spent > 1<<30 || t.Walk.Speed > monster.MaxSteps):
		return errors.New("has moves that are out of range")
	case t.Fallen != nil && slices.Contains(t.Fallen.Conditions, ""):
		return errors.New("has an empty condition")
	case t.Spawn != nil:
		return t.Spawn.check()
	}
	return nil
}

func (s *savedSpawn) check() error {
	if s.Kind == "" || s.Left < 1 || s.Left > monster.MaxCount {
		return fmt.Errorf("has %d figures of kind %s left; want a kind and 1 to %d", s.Left, strict.Quote(s.Kind), monster.MaxCount)
	}
	return nil
}
