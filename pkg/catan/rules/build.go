package rules

import (
	"slices"

	"github.com/parlormc/parlor/pkg/phrase"
)

// The pieces of one team.
const (
	MaxRoads       = 15
	MaxSettlements = 5
	MaxCities      = 4
	// OpeningPieces is how many settlements, and how many roads, a team starts with.
	OpeningPieces = 2
)

// Building is a settlement or a city.
type Building struct {
	Team  Colour `json:"team"`
	City  bool   `json:"city,omitempty"`
	Chest Items  `json:"chest"`
}

var (
	errCornerTaken     = phrase.New("there is already a building here: choose another corner")
	errTooClose        = phrase.New("that is next to another building: leave one corner free between them")
	errNoRoadHere      = phrase.New("a settlement must stand on one of your roads: build a road to this corner first")
	errSettlementLimit = phrase.New("your team has all 5 of its settlements: upgrading one to a city frees it")
	errEdgeTaken       = phrase.New("there is already a road here: choose another edge")
	errOpeningRoad     = phrase.New("your first two roads must each touch one of your settlements")
	errUnconnected     = phrase.New("a road must join one of your roads or buildings")
	errThroughRival    = phrase.New("a road can't go on through a rival's building: find a way round")
	errRoadLimit       = phrase.New("your team has built all 15 of its roads")
	errNotYourHut      = phrase.New("a city replaces one of your own settlements: place it on the workbench there")
	errAlreadyCity     = phrase.New("this is already a city: choose one of your settlements")
	errCityLimit       = phrase.New("your team has built all 4 of its cities")
)

// IsOpen reports whether a corner and all its neighbours are free of buildings.
func (m *Match) IsOpen(c Corner) bool {
	for _, next := range c.Neighbours() {
		if m.Buildings[next] != nil {
			return false
		}
	}
	return m.Buildings[c] == nil
}

// HasRoad reports whether a team has a road along an edge.
func (m *Match) HasRoad(team Colour, e Edge) bool { return is(m.Roads[e], team) }

// CanSettle returns why a team may not place a settlement at a corner, or nil. It
// doesn't ask whether anybody holds one.
func (m *Match) CanSettle(team Colour, c Corner) error {
	switch {
	case !within(c, Corners):
		return errNowhere
	case m.Buildings[c] != nil:
		return errCornerTaken
	case !m.IsOpen(c):
		return errTooClose
	case m.Teams[team].Founded < OpeningPieces:
		return nil
	case m.roadsAt(team, c) == 0:
		return errNoRoadHere
	case m.Pieces(team).Settlements >= MaxSettlements:
		return errSettlementLimit
	}
	return nil
}

// CanBuildRoad is [Match.CanSettle] for a road.
func (m *Match) CanBuildRoad(team Colour, e Edge) error {
	if !within(e, Edges) {
		return errNowhere
	}
	if m.Roads[e] != nil {
		return errEdgeTaken
	}
	a, b := e.Ends()[0], e.Ends()[1]
	if !m.leadsOn(team, a) && !m.leadsOn(team, b) {
		if m.roadsAt(team, a)+m.roadsAt(team, b) > 0 {
			return errThroughRival
		}
		return errUnconnected
	}
	switch roads := m.Pieces(team).Roads; {
	case roads >= MaxRoads:
		return errRoadLimit
	case roads < OpeningPieces && !m.hasBuilding(team, a) && !m.hasBuilding(team, b) && m.hasFreeDoorstep(team):
		return errOpeningRoad
	}
	return nil
}

// CanUpgrade is [Match.CanSettle] for a city.
func (m *Match) CanUpgrade(team Colour, c Corner) error {
	switch {
	case !within(c, Corners):
		return errNowhere
	case !m.hasBuilding(team, c):
		return errNotYourHut
	case m.Buildings[c].City:
		return errAlreadyCity
	case m.Pieces(team).Cities >= MaxCities:
		return errCityLimit
	}
	return nil
}

// Settle places a settlement from a settler's hands. Its chest starts with a wooden tool for each hex beside it.
func (m *Match) Settle(id string, c Corner) error {
	s, err := m.holder(id, Settlement, 1)
	if err != nil {
		return err
	}
	if err := m.CanSettle(s.Team, c); err != nil {
		return err
	}
	s.Hands[Settlement]--
	m.Buildings[c] = &Building{Team: s.Team}
	m.Teams[s.Team].Founded++
	m.stock(c, Wooden)
	m.tell(Built{By: s.by(), Piece: Settlement, Corner: c})
	for rival := range Colour(Colours) {
		if rival != s.Team && m.roadsAt(rival, c) > 1 {
			m.measureRoad(rival)
		}
	}
	m.judge(s.Team)
	return nil
}

// BuildRoad places a road from a settler's hands.
func (m *Match) BuildRoad(id string, e Edge) error {
	s, err := m.holder(id, Road, 1)
	if err != nil {
		return err
	}
	if err := m.CanBuildRoad(s.Team, e); err != nil {
		return err
	}
	s.Hands[Road]--
	m.Roads[e] = new(s.Team)
	m.tell(Built{By: s.by(), Piece: Road, Edge: e})
	m.measureRoad(s.Team)
	m.judge(s.Team)
	return nil
}

// Upgrade places a city from a settler's hands on one of their team's settlements.
// Its chest gains a wooden sword, and an iron tool for each hex beside it.
func (m *Match) Upgrade(id string, c Corner) error {
	s, err := m.holder(id, City, 1)
	if err != nil {
		return err
	}
	if err := m.CanUpgrade(s.Team, c); err != nil {
		return err
	}
	s.Hands[City]--
	m.Buildings[c].City = true
	m.Buildings[c].Chest[WoodenSword]++
	m.stock(c, Iron)
	m.tell(Built{By: s.by(), Piece: City, Corner: c})
	m.judge(s.Team)
	return nil
}

func (m *Match) stock(c Corner, tier Tier) {
	for _, h := range c.Hexes() {
		m.Buildings[c].Chest[m.Layout.Tiles[h].Terrain.Tool(tier)]++
	}
}

func (m *Match) hasBuilding(team Colour, c Corner) bool {
	return m.Buildings[c] != nil && m.Buildings[c].Team == team
}

// blocks reports whether a rival's building stands at a corner.
func (m *Match) blocks(team Colour, c Corner) bool {
	return m.Buildings[c] != nil && m.Buildings[c].Team != team
}

// leadsOn reports whether a team's new road may start at a corner.
func (m *Match) leadsOn(team Colour, c Corner) bool {
	return m.hasBuilding(team, c) || m.Buildings[c] == nil && m.roadsAt(team, c) > 0
}

func (m *Match) roadsAt(team Colour, c Corner) int {
	n := 0
	for _, e := range c.Edges() {
		if m.HasRoad(team, e) {
			n++
		}
	}
	return n
}

// hasFreeDoorstep reports whether any edge at a team's buildings is free. If rivals
// have taken them all, the rule for opening roads would stop the team for ever.
func (m *Match) hasFreeDoorstep(team Colour) bool {
	for c := range m.BuildingsOf(team) {
		if slices.ContainsFunc(c.Edges(), func(e Edge) bool { return m.Roads[e] == nil }) {
			return true
		}
	}
	return false
}
