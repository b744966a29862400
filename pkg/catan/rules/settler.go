package rules

import (
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/phrase"
)

// HandSize is how many items a settler can carry. None of them stack.
const HandSize = 32

// ErrHandsFull refuses an action whose gain the settler could not carry.
var ErrHandsFull = phrase.New("your hands are full: craft something, drop something, or store it in a chest")

// Settler is a person or a bot in a match.
type Settler struct {
	ID    string `json:"id"`
	Team  Colour `json:"team"`
	Bot   bool   `json:"bot,omitempty"`
	Perks Perks  `json:"perks,omitzero"`
	Hands Items  `json:"hands"`
	// NextAttempt is the earliest that they may try to harvest again.
	NextAttempt time.Duration `json:"next_attempt,omitempty"`
	// Progress is how far they are towards the next raw resource of each kind, in percent.
	Progress [Resources]int `json:"progress,omitzero"`
	// NextOffer is the earliest that they may put another offer to everybody.
	NextOffer time.Duration `json:"next_offer,omitempty"`
}

// Perks are favours that the server grants to a settler.
type Perks struct {
	// StoneTools lets a settler find stone tools when harvesting. Without it they find none.
	StoneTools bool `json:"stone_tools"`
}

// Room returns how many more items the settler can carry.
func (s *Settler) Room() int { return HandSize - s.Hands.Total() }

// Settler returns the settler with this id, or nil.
func (m *Match) Settler(id string) *Settler {
	for _, s := range m.Settlers {
		if s.ID == id {
			return s
		}
	}
	return nil
}

// Join puts a person on a team, at any time. A team's first settler finds the
// opening pieces in its wreck. Someone who is on that team already keeps all they
// have; someone on another leaves it as with [Match.Leave], but keeps their perks.
func (m *Match) Join(id string, team Colour) error {
	return m.join(&Settler{ID: id, Team: team})
}

// JoinBot is Join for a bot, which has every perk.
func (m *Match) JoinBot(id string, team Colour) error {
	return m.join(&Settler{ID: id, Team: team, Bot: true, Perks: Perks{StoneTools: true}})
}

func (m *Match) join(s *Settler) error {
	if m.Result != nil {
		return ErrOver
	}
	if !within(s.Team, Colours) {
		return phrase.New("there is no such team: choose blue, red, brown or white")
	}
	if old := m.Settler(s.ID); old != nil {
		if old.Team == s.Team {
			return nil
		}
		s.Perks = old.Perks
		m.remove(old)
	}
	if m.Config.revised() {
		// Starting halfway rounds what a settler has earned to the nearest, and not down.
		s.Progress = [Resources]int{50, 50, 50, 50, 50}
	}
	m.Settlers = append(m.Settlers, s)
	if team := &m.Teams[s.Team]; !team.Playing {
		team.Playing = true
		team.Wreck.add(Items{Settlement: OpeningPieces, Road: OpeningPieces})
		for r := range Resource(Resources) {
			team.Wreck[r.Refined()] += m.Config.StartingResources
		}
	}
	return nil
}

// Leave takes a settler out of the match for good, even after its end. Their trade
// is cancelled, and what they carried goes to their team's wreck.
func (m *Match) Leave(id string) error {
	s := m.Settler(id)
	if s == nil {
		return ErrNotPlaying
	}
	m.remove(s)
	return nil
}

func (m *Match) remove(s *Settler) {
	m.cancelTrade(s.ID)
	m.WithdrawOffer(s.ID)
	m.Teams[s.Team].Wreck.add(s.Hands)
	m.Settlers = slices.DeleteFunc(m.Settlers, func(other *Settler) bool { return other == s })
}

// SetPerks replaces a settler's perks.
func (m *Match) SetPerks(id string, perks Perks) error {
	s, err := m.actor(id)
	if err == nil {
		s.Perks = perks
	}
	return err
}

// actor returns a settler who may still act.
func (m *Match) actor(id string) (*Settler, error) {
	s := m.Settler(id)
	switch {
	case s == nil:
		return nil, ErrNotPlaying
	case m.Result != nil:
		return nil, ErrOver
	}
	return s, nil
}

// holder returns a settler who may still act, and who carries n of an item.
func (m *Match) holder(id string, item Item, n int) (*Settler, error) {
	s, err := m.actor(id)
	if err != nil {
		return nil, err
	}
	if err := checkAmount(item, n); err != nil {
		return nil, err
	}
	if s.Hands[item] < n {
		return nil, phrase.New("you need <0> in your hands, and have <1>", item.Count(n), s.Hands[item])
	}
	return s, nil
}

func checkAmount(item Item, n int) error {
	if item == NoItem || !within(item, ItemKinds) || n < 1 {
		return phrase.New("choose at least one item")
	}
	return nil
}

// give fills a settler's hands, and returns how many went to the team's wreck instead.
func (m *Match) give(s *Settler, item Item, n int) (overflow int) {
	overflow = max(0, n-s.Room())
	s.Hands[item] += n - overflow
	m.Teams[s.Team].Wreck[item] += overflow
	return overflow
}
