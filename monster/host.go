package monster

import (
	"iter"
	"slices"
	"sort"
	"sync"

	"github.com/skirmish/skirmish/internal/route"
	"github.com/skirmish/skirmish/internal/rules"
)

// A host keeps the rules' working copy in step with a [World]. It is their [rules.Host].
type host struct {
	rules.World
	world *World
	err   error // why the world was invalid when it was last read

	edition edition // of the world, when it was last read
	reread  bool    // since the last Refresh

	heroes   []heroEntry
	monsters []monsterEntry // in the world's order
	ownsList bool           // whether the world's slice of those was made in this call
	store    []rules.Figure
	moved    []*rules.Figure // see catchUp

	dice    rules.Dice
	playing rules.Play
}

type heroEntry struct {
	rules.Figure
	hero    *Hero
	kind    rules.Kind
	card    card // that the kind was made from
	checked *texts
}

type monsterEntry struct {
	*rules.Figure
	monster *Monster
	bare    bareMonster
	checked *texts
}

// A bareMonster is a copy of one with no lists or goal, or else zero. It is quick to compare.
type bareMonster struct {
	id, controller string
	kind           *rules.Kind
	x, y, hp       int32
	inactive       bool
}

// An edition tells dungeons and bestiaries apart, also by what they hold, as a user may assign
// one over another.
type edition struct {
	dungeon  *Dungeon
	bestiary *Bestiary
	squares  *route.Map
	kinds    *Kind
}

func (w *World) edition() edition {
	e := edition{dungeon: w.Dungeon, bestiary: w.Bestiary}
	if w.Dungeon != nil {
		e.squares = w.Dungeon.squares
	}
	if kinds := w.Bestiary.orDefault().kinds; len(kinds) > 0 {
		e.kinds = &kinds[0]
	}
	return e
}

// hosts holds those that have been released. Each still has its last world's figures, which
// saves most of the work if it is next given that world again, or a clone.
var hosts = sync.Pool{New: func() any { return new(host) }}

// borrow checks a world, and returns a host for it, which the caller releases.
func borrow(w *World) (*host, error) {
	h := hosts.Get().(*host)
	if _, err := h.sync(w); err != nil {
		h.Release()
		return nil, err
	}
	h.reread = false
	return h, nil
}

// about answers a question about one of a world's figures.
func about[T any](w *World, id string, answer func(*host, *rules.Figure) (T, error)) (none T, err error) {
	return planning(w, func(p *Planner) (T, error) {
		h, f, err := p.find(id)
		if err != nil {
			return none, err
		}
		return answer(h, f)
	})
}

// planning makes one call with a planner for a world.
func planning[T any](w *World, call func(*Planner) (T, error)) (none T, err error) {
	h, err := borrow(w)
	if err != nil {
		return none, err
	}
	defer h.Release()
	return call((*Planner)(&h.World))
}

func (h *host) Release() {
	h.Undo()
	h.Rest()
	h.dice.Source = nil
	hosts.Put(h)
}

func (h *host) Effect(condition string) rules.Effect { return rules.Effect(h.world.Effects[condition]) }

func (h *host) Effects() iter.Seq[rules.Effect] {
	return func(yield func(rules.Effect) bool) {
		for _, e := range h.world.Effects {
			if !yield(rules.Effect(e)) {
				return
			}
		}
	}
}

func (h *host) Kind(id string) *rules.Kind { return h.world.Bestiary.find(id) }

// hero returns a figure as the world has it, or nil if it is no hero.
func (h *host) hero(f *rules.Figure) *Hero {
	if f == nil || !f.InParty {
		return nil
	}
	return h.heroes[f.Number-1].hero
}

// indexOf returns the place of a monster among the world's, and whether it has one.
func (h *host) indexOf(f *rules.Figure) (int, bool) {
	return sort.Find(len(h.monsters), func(i int) int { return int(f.Number - h.monsters[i].Number) })
}

// dungeonOf returns the world's dungeon with the map that the rules have.
func (h *host) dungeonOf(squares *route.Map) *Dungeon {
	if d := h.world.Dungeon; d.squares != squares {
		return &Dungeon{d.cfg, d.legend, squares}
	}
	return h.world.Dungeon
}

func (h *host) StoreMap(squares *route.Map) {
	h.world.Dungeon = h.dungeonOf(squares)
	h.edition = h.world.edition()
}

func (h *host) Store(f *rules.Figure) {
	s := f.Status()
	if hero := h.hero(f); hero != nil {
		hero.Position = Position(s.At)
		hero.HP = s.HP
		hero.Conditions = s.Conditions
		hero.Elapsed = s.Elapsed
		return
	}
	i, listed := h.indexOf(f)
	if !listed {
		m := &Monster{ID: f.ID, Kind: f.Kind.ID, ControllerID: f.Controller}
		h.monsters = append(h.monsters, monsterEntry{Figure: f, monster: m})
		h.world.Monsters = append(h.world.Monsters, m)
	}
	m := h.monsters[i].monster
	m.Position = Position(s.At)
	m.HP = s.HP
	m.Conditions = s.Conditions
	m.Elapsed = s.Elapsed
	h.monsters[i].note(m)
}

// Remove gives the world a new slice, once in a call, as the user may be ranging over the old one.
func (h *host) Remove(gone []*rules.Figure) {
	places := make([]int, len(gone)+1)
	for i, f := range gone {
		places[i], _ = h.indexOf(f)
	}
	places[len(gone)] = len(h.monsters)
	if !h.ownsList {
		h.world.Monsters = slices.Clone(h.world.Monsters)
		h.ownsList = true
	}
	entries := h.monsters[:places[0]]
	left := h.world.Monsters[:places[0]]
	for i, place := range places[:len(gone)] {
		entries = append(entries, h.monsters[place+1:places[i+1]]...)
		left = append(left, h.world.Monsters[place+1:places[i+1]]...)
	}
	h.monsters, h.world.Monsters = entries, left
}
