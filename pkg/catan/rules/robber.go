package rules

import (
	"slices"

	"github.com/parlormc/parlor/pkg/phrase"
)

func (m *Match) moveRobber(to Hex) { m.Robber, m.Unguarded = to, false }

// RivalsAt returns the rivals of a team who have a building at a hex, the one with most points first.
func (m *Match) RivalsAt(team Colour, h Hex) (rivals []Colour) {
	for _, c := range h.Corners() {
		if m.blocks(team, c) && !slices.Contains(rivals, m.Buildings[c].Team) {
			rivals = append(rivals, m.Buildings[c].Team)
		}
	}
	slices.SortStableFunc(rivals, func(a, b Colour) int { return m.Points(b) - m.Points(a) })
	return rivals
}

// Victims returns those of [Match.RivalsAt] from whom a knight could steal: they have a refined resource somewhere.
func (m *Match) Victims(thief Colour, h Hex) []Colour {
	return slices.DeleteFunc(m.RivalsAt(thief, h), func(team Colour) bool {
		stock := m.Stock(team)
		return !m.Config.revised() || stock.Refined() == 0
	})
}

// Stock returns all that a team has in its chests and its settlers' hands.
func (m *Match) Stock(team Colour) (stock Items) {
	for _, place := range m.holdings(team) {
		stock.add(*place)
	}
	return stock
}

// holdings returns a team's chests, and then its settlers' hands.
func (m *Match) holdings(team Colour) (places []*Items) {
	for _, chest := range m.ChestsOf(team) {
		places = append(places, chest)
	}
	for _, s := range m.Settlers {
		if s.Team == team {
			places = append(places, &s.Hands)
		}
	}
	return places
}

// steal takes one refined resource from a team that has any, each being as likely as the next.
func (m *Match) steal(victim Colour, luck uint32) Item {
	stock := m.Stock(victim)
	item := Plank + Item(pick(stock[Plank:], int(luck%uint32(stock.Refined()))))
	places := m.holdings(victim)
	places[slices.IndexFunc(places, func(place *Items) bool { return place[item] > 0 })][item]--
	return item
}

// Wield uses up a novelty weapon on the robber, from the hex where a settler stands. A wet
// fish slaps the price of a resource out of him, a soup bone lures his mobs away until he
// moves, and a shepherd's crook hauls him off to the desert.
func (m *Match) Wield(id string, weapon Item, at Hex) error {
	s, err := m.holder(id, weapon, 1)
	switch {
	case err != nil:
		return err
	case !weapon.IsNovelty() || !m.Config.revised():
		return phrase.New("the robber is not afraid of that")
	case at != m.Robber:
		return phrase.New("that is for the robber: use it on the hex where he stands")
	case weapon == SoupBone && m.Unguarded:
		return phrase.New("his husks are already away: keep it until he moves")
	case weapon == ShepherdsCrook && at == m.Layout.Desert():
		return phrase.New("the robber is already in the desert: keep it until he moves")
	}
	s.Hands[weapon]--
	wielded := Wielded{By: s.by(), Weapon: weapon}
	switch weapon {
	case WetFish:
		wielded.Rupees, wielded.Overflow = RupeePrice, m.give(s, Rupee, RupeePrice)
	case SoupBone:
		m.Unguarded = true
	default:
		m.moveRobber(m.Layout.Desert())
	}
	m.tell(wielded)
	return nil
}
