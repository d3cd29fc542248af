package villain

import (
	"slices"

	"github.com/skirmish/skirmish/internal/rules"
)

// skim is advance that leaves out what cannot matter.
func (f *forecast) skim() {
	c := &f.counted
	if !c.trimmed && f.phase == PhaseVillain && !f.play.Busy() && len(f.falls) == 0 && !f.isSpawning() && !f.closing {
		f.trim() // only now, as newcomers count too
	}
	f.play.IsLast = f.isLastTurn()
	f.advance()
	if c.allPlain {
		if !slices.ContainsFunc(f.figures, (*rules.Figure).Stands) {
			f.queue = nil
		}
		f.play.DropConditions(func(id string) bool { return slices.Contains(f.queue, id) })
		if (f.isLastTurn() || !f.shortcut.HasEffects()) && f.play.HasOnlyEnds() {
			f.play.Tasks = f.play.Tasks[:0]
			c.isOver = f.isLastTurn()
		}
	}
}

func (f *forecast) findShortcut() {
	f.shortcut = f.play.Shortcut()
	f.numbered = f.play.Numbered()
	f.play.Brief = f.shortcut != nil
}

// isQuiet reports whether only the plain turns that are left of this phase can change a hero's HP.
func (f *forecast) isQuiet() bool { return f.counted.allPlain && !f.shortcut.StartsHurt() }

// isLastTurn reports whether nothing that matters follows the turn that is being played.
func (f *forecast) isLastTurn() bool { return len(f.queue) == 0 && f.isQuiet() }

// mayStand reports whether a figure's fall could change nothing else that is wanted.
func (f *forecast) mayStand(figure *rules.Figure) bool {
	return f.isQuiet() && figure.Stands() && (len(f.figures) == 1 && figure == f.figures[0] || f.play.IsLastBlow())
}

// trim drops the turns that cannot matter, and plays the others as if this were the last phase.
func (f *forecast) trim() {
	f.counted.trimmed = true
	if f.numbered != f.play.Numbered() {
		f.findShortcut()
	}
	if f.shortcut == nil {
		return
	}
	if last, ok := f.lastPhase(); ok {
		last.queue, ok = f.shortcut.TurnsThatMatter(f.queue, f.figures)
		if ok {
			last.counted = counted{phases: f.counted.phases, trimmed: true, allPlain: true}
			f.schedule = last
		}
	}
}
