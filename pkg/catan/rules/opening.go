package rules

import (
	"time"

	"github.com/parlormc/parlor/pkg/phrase"
)

// OpeningTime returns how long placing the opening pieces may fairly take: a minute to
// look about, and the time to run across the island twice.
func (s Scale) OpeningTime() time.Duration {
	const hexesAcross = 5
	return time.Minute + time.Duration(2*hexesAcross*s.Pitch()/SprintSpeed*float64(time.Second))
}

// CanPartWith returns why a team's settlers may not trade or drop an item, or nil. A team
// keeps all its settlements, and all its roads, until it has placed the opening two.
func (m *Match) CanPartWith(team Colour, item Item) error {
	if m.isOpeningPiece(team, item) {
		return phrase.New("your team needs its opening pieces: place them, or leave them in a chest for a teammate")
	}
	return nil
}

func (m *Match) isOpeningPiece(team Colour, item Item) bool {
	return m.Config.revised() &&
		(item == Settlement && m.Teams[team].Founded < OpeningPieces || item == Road && m.Pieces(team).Roads < OpeningPieces)
}

// RecallOpeningPieces moves the opening pieces that a settler's teammates carry into one of
// the team's chests, so that nobody can hold the team up by keeping them. It does so only
// after the [Scale.OpeningTime], and again as long after that. It returns who lost what.
func (m *Match) RecallOpeningPieces(id string, chest Chest, now time.Duration) (recalled []Loss) {
	s, contents, err := m.open(id, chest)
	if err != nil || now < m.Teams[s.Team].LastRecall+m.Config.Scale().OpeningTime() {
		return nil
	}
	for _, mate := range m.Settlers {
		if mate == s || mate.Team != s.Team {
			continue
		}
		var pieces Items
		for _, piece := range []Item{Road, Settlement} {
			if m.isOpeningPiece(s.Team, piece) {
				pieces[piece] = mate.Hands[piece]
			}
		}
		if pieces.Total() > 0 {
			mate.Hands.remove(pieces)
			contents.add(pieces)
			m.Teams[s.Team].LastRecall = now
			recalled = append(recalled, Loss{By: mate.by(), Items: pieces})
		}
	}
	return recalled
}
