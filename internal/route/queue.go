package route

import "github.com/skirmish/skirmish/internal/grid"

// A queue gives back cells in order of cost, and the latest first among equals.
// Most costs are only a little above the least, so those are kept in plain stacks
// and only the rest in a heap.
type queue struct {
	floor Cost           // no cell comes out for less; one that is put in for less counts as this
	near  [4][]grid.Cell // by cost modulo 4, for the four costs from floor up
	count int            // in near
	far   []entry        // a binary heap
}

type entry struct {
	cost Cost
	cell grid.Cell
}

func (q *queue) reset(floor Cost) {
	for i := range q.near {
		q.near[i] = q.near[i][:0]
	}
	q.floor, q.count, q.far = floor, 0, q.far[:0]
}

func (q *queue) push(cost Cost, c grid.Cell) {
	if cost-q.floor < Cost(len(q.near)) {
		stack := &q.near[max(cost, q.floor)&3]
		*stack = append(*stack, c)
		q.count++
		return
	}
	q.far = append(q.far, entry{cost, c})
	for i := len(q.far) - 1; i > 0 && q.far[(i-1)/2].cost > cost; i = (i - 1) / 2 {
		q.far[i], q.far[(i-1)/2] = q.far[(i-1)/2], q.far[i]
	}
}

// least returns the cost of the next cell, or Never if there is none.
func (q *queue) least() Cost {
	for len(q.near[q.floor&3]) == 0 {
		switch {
		case len(q.far) > 0 && (q.count == 0 || q.far[0].cost == q.floor):
			q.floor = q.far[0].cost
			q.push(q.floor, q.popFar())
		case q.count == 0:
			return Never
		default:
			q.floor++
		}
	}
	return q.floor
}

// pop removes the cell whose cost least has just returned.
func (q *queue) pop() grid.Cell {
	stack := &q.near[q.floor&3]
	c := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	q.count--
	return c
}

func (q *queue) popFar() grid.Cell {
	top, last := q.far[0], len(q.far)-1
	q.far[0], q.far = q.far[last], q.far[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && q.far[child+1].cost < q.far[child].cost {
			child++
		}
		if q.far[i].cost <= q.far[child].cost {
			break
		}
		q.far[i], q.far[child] = q.far[child], q.far[i]
	}
	return top.cell
}
