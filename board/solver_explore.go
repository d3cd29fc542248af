package board

import (
	"container/heap"
	"slices"
)

// solve finds all the states that can follow those that are needed, and unless
// they are too many, works out their chances.
func (s *search) solve() {
	var explored []*world
	for len(s.unexplored) > 0 && !s.isFull() {
		w := heap.Pop(&s.unexplored).(*world)
		s.explore(w)
		w.isQueued, explored = false, append(explored, w)
	}
	if !s.isFull() {
		for _, w := range slices.Backward(explored) {
			s.fill(w)
		}
	}
}

// need makes room for the state that a term leads to from a pool, and reports
// whether there was none before.
func (s *search) need(t term, pool int) (isNew bool) {
	w, steps := t.world, s.routes.places[t.place].steps
	pool -= int(t.cost)
	if t.place == 0 || pool < steps || s.isFull() {
		return false
	}
	if missing := int(t.place) + 1 - len(w.rows); missing > 0 {
		w.rows = append(w.rows, make([]row, missing)...)
		s.countBytes(24 * missing)
	}
	r := &w.rows[t.place]
	if pool <= int(r.mostPool) {
		return false
	}
	s.states += pool - max(int(r.mostPool), steps-1)
	r.mostPool = int32(pool)
	if !w.isQueued {
		w.isQueued = true
		heap.Push(&s.unexplored, w)
	}
	return true
}

// explore finds what can follow the new states of a world. It takes the rows with
// the most pool first, so that it need not come back to one.
func (s *search) explore(w *world) {
	byPool := map[int32][]int32{} // places, by their mostPool
	enqueue := func(place int32) {
		pool := w.rows[place].mostPool
		byPool[pool] = append(byPool[pool], place)
	}
	most := int32(0)
	for place, r := range w.rows {
		if r.mostPool > r.explored {
			enqueue(int32(place))
			most = max(most, r.mostPool)
		}
	}
	terms := 0
	for ; len(byPool) > 0; most-- {
		for _, place := range byPool[most] {
			r := &w.rows[place]
			if r.explored == r.mostPool || s.isFull() {
				continue
			}
			r.explored = r.mostPool
			for _, t := range s.termsAt(w, int(place)) {
				if s.need(t, int(most)) && t.world == w {
					enqueue(t.place)
				}
			}
			// Terms take time in every world, and memory in the largest, when it is filled.
			terms += len(s.terms)
			s.states += len(s.terms) / 8
			if more := terms - s.table.mostTerms; more > 0 {
				s.countBytes(bytesPerTerm * more)
				s.table.mostTerms = terms
			}
		}
		delete(byPool, most)
	}
}

// A worldQueue is a heap that gives the world with the most HP first, and so each
// world before any that it leads to.
type worldQueue []*world

func (q worldQueue) Len() int           { return len(q) }
func (q worldQueue) Less(i, j int) bool { return q[i].hp > q[j].hp }
func (q worldQueue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *worldQueue) Push(w any)        { *q = append(*q, w.(*world)) }

func (q *worldQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
