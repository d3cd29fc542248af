package route

import (
	"maps"
	"slices"

	"github.com/skirmish/skirmish/internal/grid"
)

// regions tell which squares a route joins. Edited maps share the labels, and note
// beside them which have become one.
type regions struct {
	labels []int32         // by cell; its own number for one that had no exit, and otherwise negative
	merged map[int32]int32 // from each label that has been merged to the one that stands for them all
}

const (
	mostMerged = 512 // labels; each edit copies them
	mostDetour = 512 // squares that an edit searches for a way round what it has shut
)

func (r *regions) of(c grid.Cell) int32 {
	if r.merged == nil {
		return r.labels[c]
	}
	if label, ok := r.merged[r.labels[c]]; ok {
		return label
	}
	return r.labels[c]
}

func (m *Map) labelRegions() {
	m.index.regionsOnce.Do(func() {
		if m.index.regions.Load() != nil {
			return
		}
		labels := make([]int32, len(m.Exits))
		var b bfs
		for c := range labels {
			if m.Exits[c] == 0 {
				labels[c] = int32(c)
			} else if labels[c] == 0 {
				b.start(m, grid.Cell(c), labels, ^int32(c), 0)
				b.finish()
			}
		}
		m.index.regions.Store(&regions{labels: labels})
	})
}

// Region returns a number that two floor squares share if a route joins them.
func (m *Map) Region(p grid.Point) int {
	m.labelRegions()
	return m.index.regions.Load().number(m, m.Cell(p))
}

func (r *regions) number(m *Map, c grid.Cell) int {
	if m.Exits[c] == 0 {
		return len(m.Exits) + int(c)
	}
	return int(r.of(c))
}

// knownApart reports whether the index shows that no route joins two cells. One with no exit
// is a region of its own, whatever its label.
func (m *Map) knownApart(a, b grid.Cell) bool {
	r := m.index.regions.Load()
	return r != nil && a != b && (m.Exits[a] == 0 || m.Exits[b] == 0 || r.labels[a] != r.labels[b] && r.of(a) != r.of(b))
}

// inheritRegions takes over the regions of a map in which some cells had other exits. If those
// cells are all joined to each other, the edit has cut nothing off, and their regions are one.
// Otherwise it leaves the regions to be labelled when searches have paid for that.
func (m *Map) inheritRegions(old *Map, changed []grid.Cell) {
	r := old.index.regions.Load()
	if r == nil {
		m.index.regionWork.Store(old.index.regionWork.Load())
		return
	}
	changed = slices.DeleteFunc(slices.Clone(changed), func(c grid.Cell) bool { return m.Exits[c] == 0 })
	if !m.areJoinedNearby(changed) {
		return
	}
	met := map[int32]bool{}
	for _, c := range changed {
		if _, merged := r.merged[int32(c)]; old.Exits[c] != 0 || r.labels[c] == int32(c) && !merged {
			met[r.of(c)] = true
		}
	}
	// A square that was once floor keeps its label, which may be that of a region elsewhere.
	if slices.ContainsFunc(changed, func(c grid.Cell) bool { return !met[r.of(c)] }) || len(met) > 1 && len(r.merged)+len(met) > mostMerged {
		return
	}
	if len(met) > 1 {
		r = r.merging(met, r.of(changed[0]))
	}
	m.index.regions.Store(r)
}

// merging returns a copy in which one of some regions stands for them all.
func (r *regions) merging(some map[int32]bool, one int32) *regions {
	merged := maps.Collect(maps.All(r.merged))
	for label, region := range r.merged {
		if some[region] {
			merged[label] = one
		}
	}
	for region := range some {
		merged[region] = one
	}
	return &regions{r.labels, merged}
}

// areJoinedNearby reports whether a short search from the first of some cells, which are
// sorted, finds all the rest.
func (m *Map) areJoinedNearby(cells []grid.Cell) bool {
	if len(cells) == 0 {
		return true
	}
	if m.OpenSteps(m.Point(cells[0]), m.Point(cells[len(cells)-1])) > 2*len(cells) {
		return false // the edit is in two places
	}
	f := NewFinder(m)
	defer f.Release()
	f.flood.start(m.moveCosts(Mover{}), m.Point(cells[0]))
	for range mostDetour + 4*len(cells) {
		if _, cost := f.flood.next(); cost == Never {
			break
		}
		for len(cells) > 0 && f.flood.costs.Get(cells[0]) != 0 {
			cells = cells[1:]
		}
		if len(cells) == 0 {
			return true
		}
	}
	return false
}
