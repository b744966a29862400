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
		return float64(waysToRoll(number))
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
	m.LastRoll = m.throw(random)
	m.Rolls++
	m.dropLapsedOffers(now)
	m.NextRoll = now + seconds(m.Config.ResourceTimer)
	if m.LastRoll == 7 {
		m.seven(random)
	} else {
		m.pay()
	}
	// A team that has been left empty since the last roll may have been the only contender.
	m.judgeStalemate()
}

// reshuffleBelow keeps the last rolls of a deck from being foreseen.
const reshuffleBelow = 13

// throw returns the next total. Plain dice are a deck that is made whole before every roll.
func (m *Match) throw(random *rand.Rand) int {
	deck := m.DiceDeck
	if sum(deck[:]) < reshuffleBelow {
		for total := 2; total < len(deck); total++ {
			if deck[total] = 3; m.Config.TileNumbers {
				deck[total] = waysToRoll(total)
			}
		}
	}
	allowed := deck
	if m.Rolls < m.Config.RollsWithoutSeven {
		allowed[7] = 0
	}
	total := pick(allowed[:], random.IntN(sum(allowed[:])))
	if deck[total]--; m.Config.BalancedDice {
		m.DiceDeck = deck
	}
	return total
}

func waysToRoll(total int) int { return 6 - max(total-7, 7-total) }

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
		seven.Chests[team] = m.raidChests(team)
	}
	for _, s := range m.Settlers {
		lost := s.Hands.share(Plank, m.Config.SevenLossShare, roundedDown)
		if s.Hands.Refined() > m.Config.MaxResourcesHeld && lost.Refined() > 0 {
			s.Hands.remove(lost)
			seven.Hands = append(seven.Hands, Loss{By: s.by(), Items: lost})
		}
	}
	m.moveRobber((m.Robber + 1 + Hex(random.IntN(Hexes-1))) % Hexes)
	seven.Robber = m.Robber
	m.tell(seven)
}

// raidChests takes a 7's share of all that a team's chests hold, spread evenly over the
// kinds and the chests, and returns it.
func (m *Match) raidChests(team Colour) (lost Items) {
	share, seen := m.Config.SevenLossShare, 0
	for item := Plank; item <= SpunWool; item++ {
		for _, chest := range m.ChestsOf(team) {
			n := roundedDown(seen+chest[item], share) - roundedDown(seen, share)
			if !m.Config.revised() {
				n = roundedUp(chest[item], share)
			}
			seen += chest[item]
			chest[item] -= n
			lost[item] += n
		}
	}
	return lost
}
