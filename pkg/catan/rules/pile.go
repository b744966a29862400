package rules

import (
	"slices"

	"github.com/parlormc/parlor/pkg/phrase"
)

// MaxPiles bounds the piles on the ground. One more sends the oldest to the wreck of the team that dropped it.
const MaxPiles = 48

// Pile is items on the ground, which anybody may pick up.
type Pile struct {
	// ID is never used again within a match.
	ID     int     `json:"id"`
	At     Point   `json:"at"`
	Height float64 `json:"height"`
	// Team is who dropped it.
	Team  Colour `json:"team"`
	Items Items  `json:"items"`
}

// Drop puts n of an item on the ground, as a new pile, unless it is an opening piece.
func (m *Match) Drop(id string, item Item, n int, at Point, height float64) error {
	s, err := m.holder(id, item, n)
	if err == nil {
		err = m.CanPartWith(s.Team, item)
	}
	if err == nil {
		m.drop(s, only(item, n), at, height)
	}
	return err
}

// Die drops the configured share of a settler's raw resources, rounded up, and
// returns what fell. They keep everything else.
func (m *Match) Die(id string, at Point, height float64) (Items, error) {
	s, err := m.actor(id)
	if err != nil {
		return Items{}, err
	}
	dropped := s.Hands.share(Log, m.Config.DeathDropShare, roundedUp)
	if dropped.Total() > 0 {
		m.drop(s, dropped, at, height)
	}
	return dropped, nil
}

// PickUp takes as much of a pile as the settler can carry, and returns that. The rest stays.
func (m *Match) PickUp(id string, pileID int) (Items, error) {
	s, err := m.actor(id)
	if err != nil {
		return Items{}, err
	}
	i := slices.IndexFunc(m.Piles, func(p *Pile) bool { return p.ID == pileID })
	if i < 0 {
		return Items{}, phrase.New("that is no longer there")
	}
	if s.Room() == 0 {
		return Items{}, ErrHandsFull
	}
	pile := m.Piles[i]
	var taken Items
	for item, n := range pile.Items.All() {
		taken[item] = min(n, s.Room()-taken.Total())
	}
	s.Hands.add(taken)
	if pile.Items.remove(taken); pile.Items.Total() == 0 {
		m.Piles = slices.Delete(m.Piles, i, i+1)
	}
	return taken, nil
}

func (m *Match) drop(s *Settler, items Items, at Point, height float64) {
	if len(m.Piles) == MaxPiles {
		m.Teams[m.Piles[0].Team].Wreck.add(m.Piles[0].Items)
		m.Piles = slices.Delete(m.Piles, 0, 1)
	}
	s.Hands.remove(items)
	m.LastPile++
	m.Piles = append(m.Piles, &Pile{ID: m.LastPile, At: at, Height: height, Team: s.Team, Items: items})
}
