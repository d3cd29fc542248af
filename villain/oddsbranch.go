package villain

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/villain/internal/hp"
)

// A branch is some ways for the phase to have gone so far, which differ only in HP. In its world
// each figure has the least HP that it may have, and none may be both standing and fallen.
type branch struct {
	game     Game
	world    monster.World
	mix      hp.Mix
	attacked []string // heroes, sorted; it is replaced and never changed
	trimmed  bool     // whether its bystanders have been dropped
	key      string
}

// What a forecast counts as the work of each plan, and of each figure that it copies or reads.
const (
	planWork   = 200
	figureWork = 16
)

// enter makes a branch the one that is played. All share one planner, and so its searches.
func (f *forecast) enter(b *branch) {
	if f.entered != b {
		cache, world := f.cache, f.world
		*f.Game, *world, f.entered = b.game, b.world, b
		f.cache, f.world, f.kinds = cache, world, nil
		f.refresh()
		f.hp.Spend(int64(figureWork * (len(world.Heroes) + len(world.Monsters))))
	}
	f.steps = f.steps[:0]
	stale := false
	for n, id := range f.ids {
		if own := f.ownHP(id); own != nil {
			least, _ := f.hp.Range(b.mix, n)
			least = max(least, min(*own, 1)) // it is for the rules to fell it
			*own, stale = least, stale || *own != least
		}
	}
	if stale {
		f.refresh()
	}
}

// refresh takes in a forecast's own edits, which leave the world valid.
func (f *forecast) refresh() { _, _ = f.cache.planner.Refresh() }

func (f *forecast) ownHP(id string) *int {
	if h := f.cache.planner.Hero(id); h != nil {
		return &h.HP
	}
	if m := f.cache.planner.Monster(id); m != nil {
		return &m.HP
	}
	return nil
}

// store writes the game that is being played back into its branch.
func (f *forecast) store() { f.entered.game, f.entered.world = *f.Game, *f.world }

// fork returns a copy of a branch that has been stored, with another mix.
func (f *forecast) fork(b *branch, mix hp.Mix) *branch {
	game, world := b.game, b.world
	game.world, world.Effects = &world, nil // no branch changes those
	clone := game.Clone()
	clone.world.Effects = b.world.Effects
	f.hp.Spend(int64(planWork + figureWork*(len(world.Heroes)+len(world.Monsters))))
	return &branch{game: *clone, world: *clone.world, mix: mix, attacked: b.attacked, trimmed: b.trimmed}
}

// leave notes whom the entered branch has attacked, and puts it among the open ones.
func (f *forecast) leave(b *branch) {
	for _, s := range f.steps {
		if i, known := slices.BinarySearch(b.attacked, s.TargetID); s.Type == MonsterAttack && !known && f.cache.planner.Hero(s.TargetID) != nil {
			b.attacked = slices.Insert(slices.Clip(b.attacked), i, s.TargetID)
		}
	}
	f.store()
	f.key = f.appendKey(f.key[:0], b)
	f.hp.Spend(int64(len(f.key) / 4))
	if same := f.byKey[string(f.key)]; same != nil {
		same.mix = append(slices.Clip(same.mix), b.mix...)
		f.hp.Spend(int64(len(same.mix)))
		return
	}
	b.key = string(f.key)
	f.open, f.byKey[b.key] = append(f.open, b), b
}

// takeEarliest removes the open branches that have the most still to play. Taking those first
// gives the others that they lead to the best chance of being joined.
func (f *forecast) takeEarliest() (earliest []*branch) {
	first := slices.MinFunc(f.open, compareProgress)
	f.hp.Spend(int64(len(f.open)))
	f.open = slices.DeleteFunc(f.open, func(b *branch) bool {
		if compareProgress(b, first) > 0 {
			return false
		}
		earliest = append(earliest, b)
		delete(f.byKey, b.key)
		return true
	})
	return earliest
}

func compareProgress(a, b *branch) int {
	return cmp.Or(len(b.game.queue)-len(a.game.queue), a.game.current.progress()-b.game.current.progress())
}

// progress rises as a monster's turn goes on.
func (a *activation) progress() int {
	switch {
	case a.monsterID == "":
		return monster.MaxParts + 2
	case a.ending:
		return monster.MaxParts + 1
	case a.last != nil:
		return a.last.Part + 1
	}
	return 0
}

// appendKey appends all of the entered branch that the rest of the phase depends on, but HP.
func (f *forecast) appendKey(key []byte, b *branch) []byte {
	number := func(n int) { key = binary.AppendVarint(key, int64(n)) }
	texts := func(list ...string) {
		number(len(list))
		for _, text := range list {
			number(len(text))
			key = append(key, text...)
		}
	}
	figure := func(id string, at monster.Position, conditions []string, elapsed map[string]int) {
		number(at.X)
		number(at.Y)
		for _, c := range conditions {
			if f.matters(id, c) {
				texts(c)
				number(elapsed[c])
			}
		}
		texts()
	}

	texts(b.attacked...)
	texts(f.queue...)
	texts(f.current.monsterID)
	number(f.current.progress())
	number(len(f.spawns))
	if last := f.current.last; last != nil {
		number(last.Tactic)
		texts(last.TargetID)
		texts(partOf(last).Hit...)
	}
	for _, h := range f.world.Heroes {
		if number(min(h.HP, 1)); h.HP > 0 {
			figure(h.ID, h.Position, h.Conditions, nil)
		} else {
			figure(h.ID, h.Position, nil, nil)
		}
	}
	for _, m := range f.world.Monsters {
		texts(m.ID)
		figure(m.ID, m.Position, m.Conditions, m.Elapsed)
	}
	return key
}

// matters reports whether the rest of the phase could depend on a figure having a condition.
// Once it has no turn left, only those do that protect or expose it.
func (f *forecast) matters(id, condition string) bool {
	e := f.world.Effects[condition]
	if e.AC != 0 || e.Soak != 0 || e.Exposed != 0 || e.Hidden {
		return true
	}
	f.hp.Spend(int64(len(f.queue) / 8))
	return id == f.current.monsterID || slices.Contains(f.queue, id)
}
