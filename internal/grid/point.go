package grid

import "fmt"

// String returns the point as "(3,4)".
func (p Point) String() string { return fmt.Sprintf("(%d,%d)", p.X, p.Y) }
