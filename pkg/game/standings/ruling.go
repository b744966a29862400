package standings

import (
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

// RulingsTopic is where each [Ruling] is recorded, for all topics. It is apart
// from their games, so that those keep their numbers.
const RulingsTopic = "parlor-rulings"

// Ruling is an operator's change to the standings. It is recorded as a result
// is, for good, and counts from its place among the results. It has one of Void,
// Reset and Season, and does nothing if that is out of date when its turn comes.
type Ruling struct {
	// Void is the number of a game that is to count no more. Its players get back the
	// rating that it moved, in the season that it was played in. Later games stay as they were rated.
	Void int `json:"void,omitempty"`
	// Reset is a player who starts the current season again as a newcomer. Their opponents' records don't change.
	Reset game.PlayerID `json:"reset,omitempty"`
	// Season is the number of the next season, in which everybody starts as a
	// newcomer. If it is the current season's number, that only takes the Name.
	Season int    `json:"season,omitempty"`
	Name   string `json:"name,omitempty"`

	// By is the name of whoever made the ruling.
	By string `json:"by"`
	// Topic and At are filled in by [Topic.Rule].
	Topic string    `json:"topic"`
	At    time.Time `json:"at"`
}

// Rule records a ruling, exactly once. It counts before any message that the room sends afterwards arrives.
func (t Topic[R]) Rule(tx game.Tx, ruling Ruling) {
	ruling.Topic, ruling.At = t.Name, tx.Now().UTC()
	tx.Record(RulingsTopic, ruling)
}

// Season is a run of games with ratings and rankings of its own. Every topic has at least one.
type Season struct {
	// Number counts the topic's seasons from 1.
	Number int
	// Name may be empty.
	Name string
	// Started is zero for the first season, and Ended for the current one.
	Started, Ended time.Time
	// Games counts those recorded in it, with any that are void.
	Games int
}
