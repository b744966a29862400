package rules

import (
	"math/rand/v2"
	"time"
)

// Ways returns in how many of 36 rolls a hex's number comes up, on average.
func (m *Match) Ways(h Hex) float64 {
	switch number := m.Layout.Tiles[h].Number; {
	case number == 0:
		return 0
	case !m.Config.TileNumbers:
		return 36.0 / 11
	default:
		return float64(6 - max(number-7, 7-number))
	}
}

// Roll throws the dice and sets [Match.NextRoll]. The hexes of that number, but for
// the robber's, pay into the chests beside them: one refined resource for a
// settlement and two for a city. The news is [Rolled], or [RolledSeven]. Once the
// match is over it does nothing.
func (m *Match) Roll(now time.Duration, random *rand.Rand) {
	if m.Result != nil {
		return
	}
	if m.Config.TileNumbers {
		m.LastRoll = 2 + random.IntN(6) + random.IntN(6)
	} else {
		m.LastRoll = 2 + random.IntN(11)
	}
	m.NextRoll = now + seconds(m.Config.ResourceTimer)
	if m.LastRoll == 7 {
		m.seven(random)
	} else {
		m.pay()
	}
	// A team that has been left empty since the last roll may have been the only contender.
	m.judgeStalemate()
}

func (m *Match) pay() {
	rolled := Rolled{Total: m.LastRoll}
	for h, tile := range &m.Layout.Tiles {
		if tile.Number != m.LastRoll {
			continue
		}
		if Hex(h) == m.Robber {
			rolled.Blocked = true
			continue
		}
		r, _ := tile.Terrain.Yields()
		for _, c := range Hex(h).Corners() {
			if b := m.Buildings[c]; b != nil {
				n := 1
				if b.City {
					n = 2
				}
				b.Chest[r.Refined()] += n
				rolled.Paid[b.Team][r.Refined()] += n
			}
		}
	}
	m.tell(rolled)
}

func (m *Match) seven(random *rand.Rand) {
	var seven RolledSeven
	for team := range Colour(Colours) {
		for _, chest := range m.ChestsOf(team) {
			for item := Plank; item <= SpunWool; item++ {
				lost := roundedUp(chest[item], m.Config.SevenLossShare)
				chest[item] -= lost
				seven.Chests[team][item] += lost
			}
		}
	}
	for _, s := range m.Settlers {
		lost := s.Hands.share(Plank, m.Config.SevenLossShare, roundedDown)
		if s.Hands.Refined() > m.Config.MaxResourcesHeld && lost.Refined() > 0 {
			s.Hands.remove(lost)
			seven.Hands = append(seven.Hands, Loss{By: s.by(), Items: lost})
		}
	}
	m.Robber = (m.Robber + 1 + Hex(random.IntN(Hexes-1))) % Hexes
	seven.Robber = m.Robber
	m.tell(seven)
}
