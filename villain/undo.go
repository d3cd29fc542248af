package villain

import (
	"slices"

	"github.com/skirmish/skirmish/monster"
	"github.com/skirmish/skirmish/rng"
)

// A backup is a game as a call found it. A call that is cut short, by a panic or a house rule that
// makes no sense, goes back to it.
type backup struct {
	game Game
	dice rng.Rand
}

// A worldBackup is a world as a call found it, once the call has written to it.
type worldBackup struct {
	isTaken  bool
	world    monster.World
	heroes   []monster.Hero
	monsters []monster.Monster
}

func (r *run) backUp(b *backup) {
	b.game = *r.Game
	r.tasks = append(r.tasks[:0], r.play.Tasks...)
	r.serials.share()
	if dice, ok := r.dice.Source.(*rng.Rand); ok && dice != nil {
		b.dice = *dice
	}
}

// showWorld writes what has been played so far to the world, for a chooser to look at.
func (r *run) showWorld() {
	if b := &r.before; !b.isTaken {
		b.isTaken = true
		b.world = *r.world
		b.heroes = appendValues(b.heroes[:0], r.world.Heroes)
		b.monsters = appendValues(b.monsters[:0], r.world.Monsters)
	}
	r.play.Commit()
}

func appendValues[F monster.Hero | monster.Monster](values []F, figures []*F) []F {
	for _, f := range figures {
		values = append(values, *f)
	}
	return values
}

func (r *run) goBack(b *backup) {
	r.release()
	b.game.isShared, b.game.claimed = r.isShared, r.claimed
	*r.Game = b.game
	r.play.Tasks = slices.Clone(r.tasks)
	r.play.World, r.steps = nil, nil
	if dice, ok := r.dice.Source.(*rng.Rand); ok && dice != nil {
		*dice = b.dice
	}
	if r.before.isTaken {
		r.before.restore(r.world)
	}
}

func (b *worldBackup) restore(w *monster.World) {
	w.Dungeon, w.Monsters = b.world.Dungeon, b.world.Monsters
	for i, h := range b.heroes {
		*w.Heroes[i] = h
	}
	for i, m := range b.monsters {
		*w.Monsters[i] = m
	}
}
