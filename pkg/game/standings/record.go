package standings

import (
	"math"

	"github.com/parlormc/parlor/pkg/game"
)

// InitialRating is the Elo rating of somebody who has not played.
const InitialRating = 1000

// eloK is the most that one game can move a rating.
const eloK = 32

// Record is how one person has done in a season of a topic. Their name is the latest that they are known by.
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

// count adds n games of an entrant of a result to their record.
func (s Summary) count(entrant int, r *Record, n int) {
	tally := &r.Tally
	if s.Practice {
		tally = &r.Practice
	}
	switch s.Entrants[entrant].Outcome {
	case Won:
		tally.Won += n
	case Drawn:
		tally.Drawn += n
	default:
		tally.Lost += n
	}
	if s.movesRatings() {
		r.Rated += n
	}
}

func (s Summary) movesRatings() bool { return s.Rated && len(s.Entrants) == 2 }

// Apply counts a result in its entrants' records, which come in the same order.
func (s Summary) Apply(records []*Record) {
	for i, r := range records {
		s.count(i, r, 1)
	}
	if s.movesRatings() {
		first, second := records[0], records[1]
		expected := 1 / (1 + math.Pow(10, float64(second.Rating-first.Rating)/400))
		gain := int(math.Round(eloK * (float64(s.Entrants[0].Outcome)/2 - expected)))
		first.Rating, second.Rating = first.Rating+gain, second.Rating-gain
	}
}

// Undo returns the record of the entrant at an index without this result, in which their rating rose by gain.
func (s Summary) Undo(entrant int, r Record, gain int) Record {
	s.count(entrant, &r, -1)
	r.Rating -= gain
	return r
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
	// ByWinRate has those with any game but practice, by the share that they won, with a draw as half a win.
	// Everybody starts with four losses in it, so one lucky game does not top a long good record.
	ByWinRate
	// Rankings is their number.
	Rankings
)

// Name returns the word by which commands and placeholders know the ranking.
func (by Ranking) Name() string {
	return [Rankings]string{"rating", "wins", "draws", "losses", "winrate"}[by]
}

// Value returns the number that stands beside a player in the ranking. A win rate is the plain
// percentage of games won, and so is not quite what [ByWinRate] sorts by.
func (by Ranking) Value(r Record) int {
	if by == ByWinRate {
		return 100 * r.Won / max(r.Played(), 1)
	}
	score, _, _ := by.Score(r)
	return score
}

// Score returns what a ranking sorts a record by, highest first, and whether it is in the ranking at all.
func (by Ranking) Score(r Record) (score, tieBreak int, ranked bool) {
	switch by {
	case ByRating:
		return r.Rating, r.Rated, r.Rated > 0
	case ByWins:
		return r.Won, -r.Played(), r.Played() > 0
	case ByWinRate:
		const startingLosses = 4
		return (1000*r.Won + 500*r.Drawn) / (r.Played() + startingLosses), r.Won - r.Lost, r.Played() > 0
	case ByDraws:
		return r.Drawn, 0, r.Drawn > 0
	default:
		return r.Lost, 0, r.Lost > 0
	}
}
