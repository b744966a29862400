package bots

import "github.com/parlormc/parlor/pkg/catan/rules"

// roadRace returns how many roads would win the longest road, and the worth of building them.
func (t *botStep) roadRace(pieces rules.Pieces) (roads int, points float64) {
	beat := rules.MinLongestRoad - 1
	for rival := range rules.Colour(rules.Colours) {
		if rival != t.me.Team {
			beat = max(beat, t.m.Teams[rival].RoadLength)
		}
	}
	roads = beat + 1 - t.m.Teams[t.me.Team].RoadLength
	switch {
	case holds(t.m.LongestRoad, t.me.Team) || roads > rules.MaxRoads-pieces.Roads:
		return 1, 0.001
	case t.m.Points(t.me.Team)+rules.AwardPoints >= t.m.Config.PointsToWin:
		return roads, rules.AwardPoints
	default:
		// Early on, the award is likely to be lost again.
		return roads, 0.4 * rules.AwardPoints
	}
}

// nextRoad returns where the goal's next road goes.
func (t *botStep) nextRoad() (rules.Edge, bool) {
	e := t.Goal.Edge
	if t.Goal.Aim == aimSettlement {
		e = t.routes[t.Goal.Corner].First
	}
	if t.m.CanBuildRoad(t.me.Team, e) == nil {
		return e, true
	}
	// An opening road may not continue another, so it must go somewhere else first.
	e, _, ok := t.bestRoad()
	return e, ok
}

// bestRoad returns the place for a road that does most for the team's longest, and
// then leads to the most open sites. It reports whether that lengthens the longest.
func (t *botStep) bestRoad() (best rules.Edge, longer, ok bool) {
	most := 0.0
	for e := range rules.Edge(rules.Edges) {
		if t.m.CanBuildRoad(t.me.Team, e) != nil {
			continue
		}
		gain := t.m.RoadLengthWith(t.me.Team, e) - t.m.Teams[t.me.Team].RoadLength
		worth := 1.0
		for _, end := range e.Ends() {
			for i, next := range end.Neighbours() {
				if t.routes[end].Roads == 1 && t.m.Roads[end.Edges()[i]] == nil {
					worth++
					if t.m.IsOpen(next) {
						worth += t.income(next)
					}
				}
			}
		}
		if worth = 100*float64(gain) + t.estimate(worth); worth > most {
			best, most, longer, ok = e, worth, gain > 0, true
		}
	}
	return best, longer, ok
}
