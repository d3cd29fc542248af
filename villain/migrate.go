package villain

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/internal/mirror"
	"github.com/skirmish/skirmish/internal/rules"
	"github.com/skirmish/skirmish/internal/strict"
	"github.com/skirmish/skirmish/monster"
)

// A savedPart is the part of a turn that was played last, as version 3 has it.
type savedPart struct {
	Tactic   int      `json:"tactic"`
	Part     int      `json:"part,omitempty"`
	TargetID string   `json:"targetId,omitempty"`
	Hit      []string `json:"hit,omitempty"`
}

// migrate brings a save of an earlier version up to date.
func (s *savedGame) migrate() error {
	if s.Version < 4 { // no monster has acted, and the active hero's turn has started
		s.Ended = s.Played
		if s.Active != "" && s.Phase == PhaseVillain {
			s.Ended = append(slices.Clip(s.Played), s.Active)
		} else if s.Active != "" {
			s.Started = []string{s.Active}
		}
	}
	switch last := s.LastPart; {
	case (s.Ending || last != nil) && s.Acting == "":
		return errors.New("a monster's turn is due to go on, but none is acting")
	case !s.HeroEnding && s.Acting == "":
		return nil
	case s.Version >= 4 || s.Tasks != nil:
		return errors.New(`it has both "tasks" or version 4, and the keys that those replace`)
	case s.HeroEnding && s.Acting != "":
		return errors.New("the hero's turn is due to end, but this is not the start of a villain phase")
	case s.Ending && last != nil:
		return fmt.Errorf("the turn of %s is due both to end and to go on", strict.Quote(s.Acting))
	case last != nil:
		s.Tasks = []savedTask{{Do: rules.GoOn, ID: s.Acting, Tactic: last.Tactic, Part: last.Part, TargetID: last.TargetID, Hit: last.Hit}}
	case !s.Ending && !s.HeroEnding:
		s.Tasks = []savedTask{{Do: rules.Act, ID: s.Acting}}
	}
	s.Tasks = append(s.Tasks, savedTask{Do: rules.EndTurn, ID: cmp.Or(s.Acting, s.Active)})

	if s.Held != nil && s.Version < 3 { // it has no squares
		planner, err := monster.NewPlanner(s.World)
		if err != nil {
			return err
		}
		play := rules.Play{World: (*rules.World)(planner), Chance: rules.Dice{}}
		s.Held.Squares = appendPositions(nil, play.SquaresOf(mirror.To[*rules.Action](s.Held)))
	}
	return nil
}
