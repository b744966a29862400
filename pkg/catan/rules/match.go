package rules

import (
	"iter"
	"time"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Match is the whole state of a match. It survives encoding/json, and doesn't grow
// as the match goes on. Its fields are for reading: only its methods change them.
type Match struct {
	Config Config        `json:"config"`
	Layout Layout        `json:"layout"`
	Teams  [Colours]Team `json:"teams"`
	// Settlers are in the order in which they joined.
	Settlers []*Settler `json:"settlers"`
	// Buildings and Roads are nil where nothing is built.
	Buildings [Corners]*Building `json:"buildings"`
	Roads     [Edges]*Colour     `json:"roads"`
	Robber    Hex                `json:"robber"`
	// Unguarded is whether the robber's mobs have been lured away from the hex that he is on.
	Unguarded bool `json:"unguarded,omitempty"`
	// Deck is the cards that nobody has drawn.
	Deck Items `json:"deck"`
	// LongestRoad and LargestArmy are nil while nobody holds them.
	LongestRoad *Colour `json:"longest_road"`
	LargestArmy *Colour `json:"largest_army"`
	// LastRoll is 0 until the first. NextRoll is when [Match.Roll] should be called.
	LastRoll int           `json:"last_roll"`
	NextRoll time.Duration `json:"next_roll"`
	// Rolls counts the rolls. DiceDeck is how many of each total are left to deal, with balanced dice.
	Rolls    int     `json:"rolls,omitempty"`
	DiceDeck [13]int `json:"dice_deck,omitzero"`
	// Piles lie on the ground, the oldest first. LastPile is the latest id given to one.
	Piles    []*Pile  `json:"piles"`
	LastPile int      `json:"last_pile"`
	Trades   []*Trade `json:"trades"`
	// OpenOffers are put to everybody, at most one by each settler. LastOffer is the latest id given to one.
	OpenOffers []*OpenOffer `json:"open_offers,omitempty"`
	LastOffer  int          `json:"last_offer,omitempty"`
	// Result is nil until the match is over.
	Result *Result `json:"result"`

	news []News
}

// Team is what one colour owns apart from its pieces on the board.
type Team struct {
	// Playing is whether anybody has ever joined the team.
	Playing bool `json:"playing"`
	// Wreck is the chest in the team's ship. It holds the opening pieces, and takes all overflow.
	Wreck Items `json:"wreck"`
	// Founded counts every settlement that the team has placed, those that are now cities included.
	Founded int `json:"founded"`
	// RoadLength is the length of the team's longest road.
	RoadLength int `json:"road_length"`
	// Knights and PointCards count the cards played.
	Knights    int `json:"knights"`
	PointCards int `json:"point_cards"`
	// NextCard is when the team's cooldown ends.
	NextCard time.Duration `json:"next_card"`
	// LastRecall is when [Match.RecallOpeningPieces] last moved anything.
	LastRecall time.Duration `json:"last_recall,omitempty"`
}

// Refusals that any action may give.
var (
	ErrOver       = phrase.New("the match is over")
	ErrNotPlaying = phrase.New("you are not playing in this match")
)

var errNowhere = phrase.New("there is no such place on the island")

// NewMatch returns a match on an island from [Deal], with nobody in it.
func NewMatch(config Config, layout Layout) *Match {
	return &Match{
		Config:   config,
		Layout:   layout,
		Robber:   layout.Desert(),
		Deck:     Items{Knight: knightCards, RoadBuilding: 2, YearOfPlenty: 2, Monopoly: 2, VictoryPoint: pointCards},
		NextRoll: seconds(config.ResourceTimer),
	}
}

// BuildingsOf yields a team's settlements and cities, in the order of their corners.
func (m *Match) BuildingsOf(team Colour) iter.Seq2[Corner, *Building] {
	return func(yield func(Corner, *Building) bool) {
		for c, b := range &m.Buildings {
			if b != nil && b.Team == team && !yield(Corner(c), b) {
				return
			}
		}
	}
}

// Pieces is how many of each piece a team has on the board.
type Pieces struct{ Roads, Settlements, Cities int }

// Pieces counts a team's pieces on the board.
func (m *Match) Pieces(team Colour) Pieces {
	var p Pieces
	for _, b := range m.BuildingsOf(team) {
		if b.City {
			p.Cities++
		} else {
			p.Settlements++
		}
	}
	for _, owner := range &m.Roads {
		if is(owner, team) {
			p.Roads++
		}
	}
	return p
}

// Points returns a team's score. Cards count only once they are played.
func (m *Match) Points(team Colour) int {
	pieces := m.Pieces(team)
	points := pieces.Settlements + 2*pieces.Cities + m.Teams[team].PointCards
	for _, holder := range []*Colour{m.LongestRoad, m.LargestArmy} {
		if is(holder, team) {
			points += AwardPoints
		}
	}
	return points
}

// is reports whether something that may have no owner is this team's.
func is(owner *Colour, team Colour) bool { return owner != nil && *owner == team }
