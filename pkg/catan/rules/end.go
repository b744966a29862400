package rules

import "slices"

// MaxPoints is the most that a team can ever score.
const MaxPoints = MaxSettlements + 2*MaxCities + pointCards + 2*AwardPoints

// Result is how a match ended.
type Result struct {
	// Winner is nil after a draw.
	Winner *Colour `json:"winner"`
	// Stalemate means that no team could still reach the points to win, so the leader won.
	Stalemate bool `json:"stalemate"`
}

// judge ends the match if it is decided. Cutting a road can give the points to a
// third team, so every team is looked at, beginning with the one that acted.
func (m *Match) judge(acted Colour) {
	for i := range Colour(Colours) {
		if team := (acted + i) % Colours; m.Points(team) >= m.Config.PointsToWin {
			m.end(Result{Winner: new(team)})
			return
		}
	}
	m.judgeStalemate()
}

func (m *Match) judgeStalemate() {
	// A match that everybody has left is abandoned, not won.
	if len(m.Settlers) == 0 {
		return
	}
	if ceilings := m.Ceilings(); slices.Max(ceilings[:]) < m.Config.PointsToWin {
		_, leader := leading(m.Points)
		m.end(Result{Winner: leader, Stalemate: true})
	}
}

func (m *Match) end(result Result) {
	m.Result, m.Trades, m.OpenOffers = &result, nil, nil
	m.tell(Ended{result})
}

// Ceilings returns, for each team, a score that it can never exceed unless somebody
// joins an empty team. It supposes endless resources and obliging rivals, who would
// even hand over their cards. Once nothing is left to build or play, it is the score.
func (m *Match) Ceilings() (ceilings [Colours]int) {
	var prospects [Colours]prospect
	knightsLeft, pointsLeft := knightCards, pointCards
	for team := range Colour(Colours) {
		prospects[team] = m.prospect(team)
		knightsLeft -= m.Teams[team].Knights
		pointsLeft -= m.Teams[team].PointCards
	}
	for team := range Colour(Colours) {
		p, knights := &prospects[team], m.Teams[team].Knights
		ceilings[team] = p.buildingPoints + m.Teams[team].PointCards
		if p.manned {
			ceilings[team] += pointsLeft
			knights += knightsLeft
		}
		army, road := knights >= MinLargestArmy, p.roadLength >= MinLongestRoad
		for rival := range Colour(Colours) {
			if rival != team {
				army = army && knights > m.Teams[rival].Knights
				road = road && (p.roadLength > m.Teams[rival].RoadLength || mayBeCut(rival, &prospects))
			}
		}
		if army || is(m.LargestArmy, team) {
			ceilings[team] += AwardPoints
		}
		if road || is(m.LongestRoad, team) {
			ceilings[team] += AwardPoints
		}
	}
	return ceilings
}

// prospect is the most that a team could make of the board.
type prospect struct {
	manned         bool
	buildingPoints int
	roadLength     int
	// cuts is whose roads the team could still settle across.
	cuts [Colours]bool
}

func mayBeCut(team Colour, prospects *[Colours]prospect) bool {
	for rival := range Colour(Colours) {
		if rival != team && prospects[rival].cuts[team] {
			return true
		}
	}
	return false
}

func (m *Match) prospect(team Colour) prospect {
	pieces := m.Pieces(team)
	p := prospect{
		manned:         slices.ContainsFunc(m.Settlers, func(s *Settler) bool { return s.Team == team }),
		buildingPoints: pieces.Settlements + 2*pieces.Cities,
		roadLength:     m.Teams[team].RoadLength,
	}
	if !p.manned {
		return p
	}
	const most = MaxSettlements + MaxCities
	built := pieces.Settlements + pieces.Cities
	buildings, roadsLeft, routes := built, MaxRoads-pieces.Roads, m.Routes(team)
	for c := range Corner(Corners) {
		distance := routes[c].Roads
		open := m.IsOpen(c)
		if open && m.Teams[team].Founded < OpeningPieces {
			distance = 0
		}
		if distance < roadsLeft && slices.ContainsFunc(c.Edges(), func(e Edge) bool { return m.Roads[e] == nil }) {
			p.roadLength = MaxRoads
		}
		if open && distance <= roadsLeft && built < most {
			buildings++
			for rival := range Colour(Colours) {
				p.cuts[rival] = p.cuts[rival] || m.roadsAt(rival, c) > 1
			}
		}
	}
	p.buildingPoints = min(buildings, most) + min(buildings, MaxCities)
	return p
}
