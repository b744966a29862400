package game

// Zone is a place that a room wants to know its players are in. It hears by [Moved].
type Zone struct {
	Region
	// Polygon, if set, cuts the region down to a shape as seen from above, by its corners' x and z.
	Polygon [][2]float64 `json:"polygon,omitempty"`
}

// PartKind implements [Part].
func (Zone) PartKind() string { return "zone" }
