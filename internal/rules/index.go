package rules

// An index finds figures by ID. A turn asks for the same few again and again, so it tries the last
// one with the same first and last byte before it hashes the whole ID.
type index struct {
	all  map[string]*Figure
	last [64]*Figure
}

func (x *index) slot(id string) **Figure {
	return &x.last[(11*id[0]+id[len(id)-1])%byte(len(x.last))]
}

// get returns the figure with an ID, or nil.
func (x *index) get(id string) *Figure {
	if id == "" {
		return nil
	}
	last := x.slot(id)
	if *last == nil || (*last).ID != id {
		*last = x.all[id]
	}
	return *last
}

func (x *index) add(f *Figure) {
	x.all[f.ID] = f
	*x.slot(f.ID) = f
}

func (x *index) remove(id string) {
	delete(x.all, id)
	*x.slot(id) = nil
}

func (x *index) clear() {
	clear(x.all)
	clear(x.last[:])
}
