package villain

import (
	"fmt"
	"slices"

	"github.com/skirmish/skirmish/monster"
)

// A round is the order that [Game.SetRound] has given. The zero round is the default order.
type round struct {
	list    []seat   // for each round from the next on; nil for the default
	seats   []seat   // of this round: its list, and the heroes who are not in that
	first   int      // the first seat of the present hero phase
	next    int      // and of the next one
	current []string // the heroes of this hero phase, or of the last
}

// A seat is a place in a round. It stays when its figure has gone.
type seat struct {
	ID     string `json:"id"`
	IsHero bool   `json:"hero,omitempty"`
}

// SetRound replaces the default order, of each hero and then its monsters, with a list of figures.
// Those who are not listed come after it, heroes first, in the world's order. Heroes that are next
// to each other share a hero phase, and the monsters up to the next hero are its villain phase. So a
// list of the heroes is a party's turn, and a sorted list of everyone is initiative:
//
//	g.SetRound([]string{"quinn", "kobold-1", "dragon", "vistra", "tarak", "dragon"})
//
// A figure acts as often as it is listed, whoever controls it, and keeps its place when it has gone.
// A round that opens with a monster has a hero phase with no hero. The turn number rises when the list ends.
//
// In a round's first hero phase it applies at once, and otherwise from the next round. Nil restores
// the default. An unknown ID is [monster.ErrUnknownFigure].
func (g *Game) SetRound(ids []string) error {
	if len(ids) > MaxOrder-monster.MaxFigures {
		return fmt.Errorf("%w: a round of %d is longer than %d", monster.ErrTooLarge, len(ids), MaxOrder-monster.MaxFigures)
	}
	if err := g.refresh(); err != nil {
		return err
	}
	var list []seat
	if ids != nil {
		list = make([]seat, len(ids))
	}
	for i, id := range ids {
		f, err := g.play.Find(id)
		if err != nil {
			return err
		}
		list[i] = seat{id, f.InParty}
	}
	g.noteIDs(g.currentSerials())
	g.list = list
	if g.phase == PhaseHero && g.first == 0 && len(g.ended) == 0 && (list != nil || g.seats != nil) {
		g.beginRound()
	}
	return nil
}

// party returns the heroes whose turn it is, which the caller must not change.
func (s *schedule) party() []string {
	if s.seats == nil && s.active != "" {
		return []string{s.active}
	}
	return s.current
}

// beginRound gives the turn to whoever is first.
func (g *Game) beginRound() {
	g.round = round{list: g.list}
	if g.list == nil {
		g.setActive(0)
		return
	}
	listed := idsOf(g.list)
	g.seats, g.active, g.played = slices.Clip(g.list), "", nil
	for _, h := range g.world.Heroes {
		if !listed[h.ID] {
			g.seats = append(g.seats, seat{h.ID, true})
		}
	}
	g.seatParty(0)
}

func idsOf(seats []seat) map[string]bool {
	ids := make(map[string]bool, len(seats))
	for _, s := range seats {
		ids[s.ID] = true
	}
	return ids
}

// seatParty gives the turn to the heroes from some seat on.
func (r *round) seatParty(first int) {
	r.first, r.next, r.current = first, first, nil
	for ; r.next < len(r.seats) && r.seats[r.next].IsHero; r.next++ {
		if id := r.seats[r.next].ID; !slices.Contains(r.current, id) {
			r.current = append(r.current, id)
		}
	}
	for r.next < len(r.seats) && !r.seats[r.next].IsHero {
		r.next++
	}
}

// seatedOrder returns the monsters of the villain phase that starts now.
func (g *Game) seatedOrder() (order []string) {
	for _, s := range g.seats[g.first:g.next] {
		if !s.IsHero && s.ID != "" {
			order = append(order, s.ID)
		}
	}
	if g.next == len(g.seats) {
		listed, acted := idsOf(g.seats), setOf(g.acted)
		for m := range g.play.Figures {
			if !m.InParty && !listed[m.ID] && !acted[m.ID] {
				order = append(order, m.ID)
			}
		}
	}
	return order
}
