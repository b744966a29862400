package rules

import (
	"iter"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Chest names the chest of a building or of a wreck. Chests hold any number of
// items, and open only to their team.
type Chest int

// Chest returns the chest of the building at a corner.
func (c Corner) Chest() Chest { return Chest(c) }

// Chest returns the chest in a team's wreck.
func (c Colour) Chest() Chest { return Corners + Chest(c) }

// Corner returns where a chest's building stands, unless it is a wreck's.
func (c Chest) Corner() (Corner, bool) { return Corner(c), within(c, Corners) }

// ChestsOf yields a team's chests, the wreck's first, with contents that must not be changed.
func (m *Match) ChestsOf(team Colour) iter.Seq2[Chest, *Items] {
	return func(yield func(Chest, *Items) bool) {
		if !yield(team.Chest(), &m.Teams[team].Wreck) {
			return
		}
		for c, b := range m.BuildingsOf(team) {
			if !yield(c.Chest(), &b.Chest) {
				return
			}
		}
	}
}

// Open returns what a settler sees in a chest, and changes nothing.
func (m *Match) Open(id string, chest Chest) (Items, error) {
	_, contents, err := m.open(id, chest)
	if err != nil {
		return Items{}, err
	}
	return *contents, nil
}

// Take moves exactly n of an item from a chest to a settler's hands.
func (m *Match) Take(id string, chest Chest, item Item, n int) error {
	s, contents, err := m.open(id, chest)
	if err != nil {
		return err
	}
	if err := checkAmount(item, n); err != nil {
		return err
	}
	if contents[item] < n {
		return phrase.New("the chest holds only <0>", item.Count(contents[item]))
	}
	if s.Room() < n {
		return ErrHandsFull
	}
	contents[item] -= n
	s.Hands[item] += n
	return nil
}

// Store moves exactly n of an item from a settler's hands to a chest.
func (m *Match) Store(id string, chest Chest, item Item, n int) error {
	s, contents, err := m.open(id, chest)
	if err != nil {
		return err
	}
	if _, err := m.holder(id, item, n); err != nil {
		return err
	}
	s.Hands[item] -= n
	contents[item] += n
	return nil
}

func (m *Match) open(id string, chest Chest) (*Settler, *Items, error) {
	s, err := m.actor(id)
	if err != nil {
		return nil, nil, err
	}
	var owner Colour
	var contents *Items
	if c, indoors := chest.Corner(); indoors && m.Buildings[c] != nil {
		owner, contents = m.Buildings[c].Team, &m.Buildings[c].Chest
	} else if owner = Colour(chest - Corners); within(owner, Colours) {
		contents = &m.Teams[owner].Wreck
	} else {
		return nil, nil, phrase.New("there is no chest there")
	}
	if owner != s.Team {
		return nil, nil, phrase.New("that chest opens only to <0>: use one of your own team's", owner)
	}
	return s, contents, nil
}
