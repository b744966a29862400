package rules

import (
	"encoding/json"
	"fmt"
)

// savedGame holds the moves and not the position, because repetition depends on
// the past and a replay proves that what was saved is legal.
type savedGame struct {
	FEN     string   `json:"fen,omitempty"` // of a set position
	Moves   []string `json:"moves"`
	Outcome Outcome  `json:"outcome,omitzero"` // unless the moves bring it about
}

// MarshalJSON writes the moves in coordinates, as in {"moves":["e2e4"]}. Equal
// games give equal bytes. The receiver is a value so that a Game held by value
// in another struct is written too.
func (g Game) MarshalJSON() ([]byte, error) {
	p := g.position()
	saved := savedGame{FEN: p.setUp(), Moves: []string{}}
	if p.outcome != p.judge() {
		saved.Outcome = p.outcome
	}
	for _, m := range p.history {
		saved.Moves = append(saved.Moves, m.Coordinates())
	}
	return json.Marshal(saved)
}

// UnmarshalJSON replaces the game by replaying saved moves. If one of them is
// not legal, it says which and leaves the game unchanged.
func (g *Game) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	var saved savedGame
	if err := json.Unmarshal(data, &saved); err != nil {
		return fmt.Errorf("saved chess game: %w", err)
	}
	var replay Game
	if saved.FEN != "" {
		var err error
		if replay, err = FromFEN(saved.FEN); err != nil {
			return fmt.Errorf("saved chess game: %w", err)
		}
	}
	for i, text := range saved.Moves {
		m, ok := fromCoordinates(text)
		if !ok {
			return fmt.Errorf("saved chess game, ply %d: %s is not in the form e2e4", i+1, quote(text))
		}
		if _, err := replay.Play(m); err != nil {
			return fmt.Errorf("saved chess game, ply %d, %s: %w", i+1, text, err)
		}
	}
	if saved.Outcome.Ending != noEnding {
		if err := replay.endAgain(saved.Outcome); err != nil {
			return fmt.Errorf("saved chess game, outcome: %w", err)
		}
	}
	*g = replay
	return nil
}
