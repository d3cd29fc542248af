package route

import "slices"

// AppendCheapest appends the items that cost as little as the cheapest one that counts.
// Costing an item, or asking if it counts, may take a search. So it starts from a low
// limit and doubles that, and makes sure only that one of the items it keeps counts.
//
// near returns the items that may cost at most a limit, and perhaps others, with the least
// that any which it leaves out can cost.
func AppendCheapest[T comparable](best []T, limit Cost, near func(limit Cost) ([]T, Cost), cost func(item T, limit Cost) Cost, counts func(T) bool) []T {
	var likeliest T
	items, leftOut := near(limit)
	for start := len(best); ; {
		beyond := leftOut // the least cost that is over the limit
		if len(items) == 1 && beyond == Never {
			limit = Any
		}
		if i := slices.Index(items, likeliest); i > 0 { // its cost will spare searches for the rest
			items[0], items[i] = items[i], items[0]
		}
		for _, item := range items {
			switch c := cost(item, limit); {
			case c > limit:
				if c < beyond {
					beyond, likeliest = c, item
				}
			case c == limit && len(best) > start:
				best = append(best, item)
			case counts(item):
				limit, best = c, append(best[:start], item)
			}
		}
		if len(best) > start || beyond >= Never {
			return best
		}
		limit = beyond.withMoves(2*beyond.Moves() + 2)
		if leftOut < Never {
			items, leftOut = near(limit)
		}
	}
}
