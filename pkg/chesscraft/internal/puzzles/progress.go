package puzzles

import (
	"fmt"
	"math"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
)

const (
	// A puzzle moves a rating by at most firstK. That falls by stepK with each one, down to settledK, so that a
	// newcomer soon finds their level.
	firstK, stepK, settledK = 160, 8, 24
	lowestRating            = 400
)

// Attempt is a player's first try at a puzzle, up to the solution or the first slip.
type Attempt struct {
	Player game.Player `json:"player"`
	Puzzle puzzle.ID   `json:"puzzle"`
	// Rating is the puzzle's.
	Rating int  `json:"rating"`
	Solved bool `json:"solved,omitempty"`
	// Day is set for a puzzle of the day.
	Day Day `json:"day,omitempty"`
}

// Day is a date, as in 2026-12-31, so that a later one is greater.
type Day string

func dayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

func (d Day) previous() Day {
	t, _ := time.Parse(time.DateOnly, string(d))
	return dayOf(t.AddDate(0, 0, -1))
}

// Progress is how a player has done at puzzles.
type Progress struct {
	Rating int `json:"rating"`
	// Dealt counts their attempts, apart from those at a puzzle of the day. Rated leaves out repeats too.
	Dealt  int `json:"dealt"`
	Rated  int `json:"rated"`
	Solved int `json:"solved"`
	// Streak counts the rated puzzles solved since the last miss.
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
	// LastDay is that of the latest puzzle of the day that they tried, and Days how many in a row they had then solved.
	LastDay Day `json:"last_day,omitempty"`
	Days    int `json:"days,omitempty"`
}

// after returns the progress once an attempt has been counted. A repeat earns nothing and costs nothing.
func (p Progress) after(a Attempt, repeat bool) Progress {
	if a.Day != "" {
		return p.afterDaily(a)
	}
	if p.Dealt++; repeat {
		return p
	}
	score := 0.0
	if a.Solved {
		score, p.Solved, p.Streak = 1, p.Solved+1, p.Streak+1
	} else {
		p.Streak = 0
	}
	expected := 1 / (1 + math.Pow(10, float64(a.Rating-p.Rating)/400))
	k := max(firstK-stepK*p.Rated, settledK)
	p.Rating = max(p.Rating+int(math.Round(float64(k)*(score-expected))), lowestRating)
	p.Rated, p.BestStreak = p.Rated+1, max(p.BestStreak, p.Streak)
	return p
}

// afterDaily moves no rating, since everybody gets the same puzzle and can watch others solve it.
func (p Progress) afterDaily(a Attempt) Progress {
	switch {
	case a.Day <= p.LastDay:
	case a.Solved:
		p.LastDay, p.Days = a.Day, p.daysOn(a.Day)+1
	default:
		p.LastDay, p.Days = a.Day, 0
	}
	return p
}

// daysOn returns the run of puzzles of the day, which a day without one ends.
func (p Progress) daysOn(today Day) int {
	if p.LastDay < today.previous() {
		return 0
	}
	return p.Days
}

// Result is an attempt as it is stored for good. It carries the progress that it left, so a
// player's latest result is all that has to be read.
type Result struct {
	Attempt
	Progress Progress `json:"progress"`
}

// Topic returns the topic under which attempts are kept.
func Topic() standings.Topic[Result] {
	return standings.Topic[Result]{Name: "chess-puzzles", Version: 1, Summarize: func(r Result) standings.Summary {
		return standings.Summary{
			Entrants: []standings.Entrant{{Player: r.Player, Outcome: standings.OutcomeOf(r.Solved, false)}},
			Practice: true,
			Venue:    attemptKey(r.Player.ID, r.Puzzle),
		}
	}}
}

// attemptKey stands in a result's summary for its venue, by which results are indexed.
func attemptKey(player game.PlayerID, id puzzle.ID) string { return fmt.Sprintf("%s/%x", player, id) }
