package standings

import (
	"math"

	"github.com/parlormc/parlor/pkg/game"
)

// InitialRating is the Elo rating of somebody who has not played.
const InitialRating = 1000

// eloK is the most that one game can move a rating.
const eloK = 32

// Record is how one person has done in a topic. Their name is the latest that they are known by.
type Record struct {
	game.Player
	Rating int `json:"rating"`
	// Rated counts their rated games.
	Rated int `json:"rated"`
	// Tally counts all games but those in Practice.
	Tally
	Practice Tally `json:"practice"`
}

// Tally counts outcomes.
type Tally struct {
	Won   int `json:"won"`
	Drawn int `json:"drawn"`
	Lost  int `json:"lost"`
}

// Played returns the number of games.
func (t Tally) Played() int { return t.Won + t.Drawn + t.Lost }

func (t *Tally) count(outcome Outcome) {
	switch outcome {
	case Won:
		t.Won++
	case Drawn:
		t.Drawn++
	default:
		t.Lost++
	}
}

// Apply counts a result in its entrants' records, which come in the same order.
func (s Summary) Apply(records []*Record) {
	for i, r := range records {
		if s.Practice {
			r.Practice.count(s.Entrants[i].Outcome)
		} else {
			r.count(s.Entrants[i].Outcome)
		}
	}
	if s.Rated && len(records) == 2 {
		first, second := records[0], records[1]
		expected := 1 / (1 + math.Pow(10, float64(second.Rating-first.Rating)/400))
		gain := int(math.Round(eloK * (float64(s.Entrants[0].Outcome)/2 - expected)))
		first.Rating, second.Rating = first.Rating+gain, second.Rating-gain
		first.Rated, second.Rated = first.Rated+1, second.Rated+1
	}
}

// Ranking is an order of players. Any who are level in it come by name.
type Ranking int

// The rankings.
const (
	// ByRating has those with a rated game. More rated games break a tie.
	ByRating Ranking = iota
	// ByWins has those with any game but practice. Fewer games break a tie.
	ByWins
	// ByDraws has those with a draw.
	ByDraws
	// ByLosses has those with a loss.
	ByLosses
	// Rankings is their number.
	Rankings
)

// Score returns what a ranking sorts a record by, highest first, and whether it is in the ranking at all.
func (by Ranking) Score(r Record) (score, tieBreak int, ranked bool) {
	switch by {
	case ByRating:
		return r.Rating, r.Rated, r.Rated > 0
	case ByWins:
		return r.Won, -r.Played(), r.Played() > 0
	case ByDraws:
		return r.Drawn, 0, r.Drawn > 0
	default:
		return r.Lost, 0, r.Lost > 0
	}
}
