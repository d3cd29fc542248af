package board

import "fmt"

// Grid returns the corners and centres of cols×rows flat-topped hexes, sorted
// by R and then Q, with nothing on them. Odd columns lie half a hex lower.
//
// The start is the vertex farthest from (0,0) as drawn, the target is the one
// farthest from the start, and the movement pool is 5·(cols + rows).
func Grid(cols, rows int) (Layout, error) {
	b, err := gridBox(cols, rows)
	if err != nil {
		return Layout{}, err
	}
	used := make([]bool, b.width*b.height)
	for col := range cols {
		for row := range rows {
			centre := hexCentre(col, row)
			used[b.index(centre)] = true
			for d := range directions {
				used[b.index(centre.Step(d))] = true
			}
		}
	}
	vertices := make([]Vertex, 0, 3*cols*rows+2*(cols+rows))
	for i, isUsed := range used {
		if isUsed {
			vertices = append(vertices, b.vertex(i))
		}
	}
	start := farthest(vertices, Vertex{})
	target := farthest(vertices, start)
	return Layout{Vertices: vertices, Start: &start, Target: &target, MovementPool: 5 * (cols + rows)}, nil
}

func hexCentre(col, row int) Vertex {
	r := 2*row + col%2
	return Vertex{(3*col - r) / 2, r}
}

func gridBox(cols, rows int) (box, error) {
	switch {
	case cols < 1 || rows < 1:
		return box{}, fmt.Errorf("%w: a grid of %d×%d has no hexes", ErrInvalidLayout, cols, rows)
	case cols > MaxCoordinate || rows > MaxCoordinate:
		return box{}, fmt.Errorf("%w: a grid of %d×%d reaches beyond ±%d", ErrTooLarge, cols, rows, MaxCoordinate)
	}
	least := Vertex{hexCentre(0, rows-1).Q - 1, -1}
	most := Vertex{hexCentre(cols-1, 0).Q + 1, hexCentre(min(cols-1, 1), rows-1).R + 1}
	b, err := boxBetween(least, most)
	if err != nil {
		return box{}, fmt.Errorf("%w, in a grid of %d×%d", err, cols, rows)
	}
	return b, nil
}

// farthest returns the first of the vertices that lie farthest from a point as
// drawn. It compares squared distances, which are whole numbers.
func farthest(vertices []Vertex, from Vertex) (found Vertex) {
	var most int64
	for _, v := range vertices {
		q, r := int64(v.Q-from.Q), int64(v.R-from.R)
		if d := q*q + q*r + r*r; d > most {
			found, most = v, d
		}
	}
	return found
}
