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
}

// Summary is what one result counts as.
type Summary struct {
	// Entrants are the people who played. Leave out bots and the computer.
	Entrants []Entrant
	// Rated moves the Elo ratings, if there are exactly two entrants.
	Rated bool
	// Practice is counted apart and in no ranking, as for a game against the computer.
	Practice bool
	// Venue is where it was played, such as a board's name, for [Filter].
	Venue string
}

// Entrant is a person, and how a game ended for them.
type Entrant struct {
	game.Player
	Outcome Outcome
}

// Outcome is how a game ended for one player.
type Outcome int

// The outcomes.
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
	return Scoring{t.Name, t.Version, func(data []byte) (Summary, error) {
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
