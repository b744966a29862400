package rules

// Unreachable is the [Route.Roads] of a corner to which a team can build no road.
const Unreachable = Edges

// Route is a team's shortest way to a corner, along free edges and past no rival's building.
type Route struct {
	// Roads is how many it must build, which may be more than it has left.
	Roads int
	// First is where the first of them goes, if there are any.
	First Edge
}

// Routes returns a team's route to every corner.
func (m *Match) Routes(team Colour) (routes [Corners]Route) {
	queue := make([]Corner, 0, Corners)
	for c := range Corner(Corners) {
		if m.leadsOn(team, c) {
			queue = append(queue, c)
		} else {
			routes[c].Roads = Unreachable
		}
	}
	for next := 0; next < len(queue); next++ {
		from := queue[next]
		for i, e := range from.Edges() {
			to := from.Neighbours()[i]
			if routes[to].Roads != Unreachable || m.Roads[e] != nil || m.blocks(team, to) {
				continue
			}
			routes[to] = Route{Roads: routes[from].Roads + 1, First: routes[from].First}
			if routes[from].Roads == 0 {
				routes[to].First = e
			}
			queue = append(queue, to)
		}
	}
	return routes
}
