// Package standings keeps ratings, totals and ranks for a game's results, and
// reads them by query, at a cost that does not grow with the number of results.
//
// A game declares a [Topic], lists it in [game.Game.Topics], records results with
// [Topic.Record] and reads through [Topic.In]. It must not import the engine or any game.
package standings

import (
	"encoding/json"

	"github.com/parlormc/parlor/pkg/game"
)

// Topic is a game's results, each of the type R, which must survive encoding/json.
type Topic[R any] struct {
	// Name must pass [game.IsRoomName], and never change.
	Name string
	// Version counts changes to Summarize. When it changes, the standings are worked out again from the results.
	Version int
	// Summarize says what a result counts as. It must depend on the result alone, so
	// that every server of a network arrives at the same ratings.
	Summarize func(R) Summary
	// Ranking is the order of its leaderboard, unless somebody asks for another.
	Ranking Ranking
}

// Summary is what one result counts as.
type Summary struct {
	// Entrants are the people who played. Leave out bots and the computer.
	Entrants []Entrant `json:"entrants"`
	// Rated moves the Elo ratings, if there are exactly two entrants.
	Rated bool `json:"rated,omitempty"`
	// Practice is counted apart and in no ranking, as for a game against the computer.
	Practice bool `json:"practice,omitempty"`
	// Venue is where it was played, such as a board's name, for [Filter].
	Venue string `json:"venue,omitempty"`
}

// Summaries returns a topic for a game that records no more of a result than its [Summary].
func Summaries(name string) Topic[Summary] {
	return Topic[Summary]{Name: name, Version: 1, Summarize: func(s Summary) Summary { return s }}
}

// Duel returns the summary of a game for two that the first has won, unless it is drawn.
// It is rated, or else practice if either has no ID, and so is the computer.
func Duel(winner, loser game.Player, drawn bool) (s Summary) {
	for i, player := range []game.Player{winner, loser} {
		if player.ID != "" {
			s.Entrants = append(s.Entrants, Entrant{player, OutcomeOf(i == 0, drawn)})
		}
	}
	s.Rated = len(s.Entrants) == 2
	s.Practice = !s.Rated
	return s
}

// Entrant is a person, and how a game ended for them.
type Entrant struct {
	game.Player
	Outcome Outcome `json:"outcome"`
}

// Outcome is how a game ended for one player.
type Outcome int

// The outcomes. Their numbers are stored in the results of [Summaries].
const (
	Lost Outcome = iota
	Drawn
	Won
)

// OutcomeOf returns the outcome for a player who has or has not won a game that may have been drawn.
func OutcomeOf(won, drawn bool) Outcome {
	switch {
	case drawn:
		return Drawn
	case won:
		return Won
	}
	return Lost
}

// Record adds a result, exactly once and for good. It is counted before any
// message that the room sends afterwards arrives.
func (t Topic[R]) Record(tx game.Tx, result R) { tx.Record(t.Name, result) }

// TopicName implements [game.Topic].
func (t Topic[R]) TopicName() string { return t.Name }

// Untyped returns t as the sidecar holds it.
func (t Topic[R]) Untyped() Scoring {
	return Scoring{t.Name, t.Version, t.Ranking, func(data []byte) (Summary, error) {
		var result R
		if err := json.Unmarshal(data, &result); err != nil {
			return Summary{}, err
		}
		return t.Summarize(result), nil
	}}
}

// Scoring is a [Topic] of any type of result.
type Scoring struct {
	Topic     string
	Version   int
	Ranking   Ranking
	Summarize func(result []byte) (Summary, error)
}

// ScoringsOf returns the topics that some games have declared.
func ScoringsOf(games []game.Game) (scorings []Scoring) {
	for _, g := range games {
		for _, topic := range g.Topics {
			scorings = append(scorings, topic.(interface{ Untyped() Scoring }).Untyped())
		}
	}
	return scorings
}
