package pages

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/web"
)

// scoresheet is a game, on or finished, as both its pages and their JSON have it.
type scoresheet struct {
	// Number is 0 until its result is stored.
	Number      int               `json:"number,omitempty"`
	White       player            `json:"white"`
	Black       player            `json:"black"`
	TimeControl rules.TimeControl `json:"time_control"`
	Rated       bool              `json:"rated"`
	Void        bool              `json:"void,omitempty"`
	Tournament  string            `json:"tournament,omitempty"`
	Started     time.Time         `json:"started"`
	Ended       time.Time         `json:"ended,omitzero"`
	// Result is "*" while the game is on.
	Result string       `json:"result"`
	Ending rules.Ending `json:"ending,omitempty"`
	FEN    string       `json:"fen"`
	Moves  []string     `json:"moves"`

	// Verdict says how it ended, if it has.
	Verdict *game.Text `json:"-"`

	entrants [2]history.Entrant
	played   rules.Game
}

type player struct {
	web.Person
	// Level is set for the computer.
	Level computer.Level `json:"level,omitempty"`
	// Rating is the one that they began with.
	Rating       int    `json:"rating,omitempty"`
	RatingChange *int   `json:"rating_change,omitempty"`
	Clock        *clock `json:"clock,omitempty"`

	Side rules.Colour `json:"-"`
	// Score is "1", "½" or "0" once the game is over.
	Score string `json:"-"`
}

// Change writes the change of rating with its sign.
func (p player) Change() string { return fmt.Sprintf("%+d", *p.RatingChange) }

type clock struct {
	Millis  int64 `json:"ms"`
	Running bool  `json:"running"`
}

func (c clock) String() string { return chat.Countdown(time.Duration(c.Millis) * time.Millisecond) }

// newScoresheet takes a game's moves from played, and not from its result.
func newScoresheet(r web.Request, g history.Game, played rules.Game) *scoresheet {
	result := g.Result
	outcome, over := played.Outcome()
	if g.Number != 0 {
		outcome, over = result.Outcome, true
	}
	s := &scoresheet{
		Number: g.Number, TimeControl: result.Control, Rated: result.IsRated() && !g.Void, Void: g.Void, Tournament: result.Tournament,
		Started: result.Started, Ended: result.Ended, Result: outcome.Result(), Ending: outcome.Ending,
		FEN: played.FEN(), Moves: append([]string{}, played.SAN()...), entrants: playersOf(g), played: played,
	}
	if over {
		s.Verdict = new(describeOutcome(s.entrants, outcome))
	}
	for side, p := range s.players() {
		e, entry := s.entrants[side], g.Entries[s.entrants[side].ID]
		*p = player{Person: r.Person(game.Player{ID: e.ID, Name: r.Say(e)}), Level: e.Level, Rating: entry.Before, Side: rules.Colour(side)}
		if s.Rated && g.Number != 0 {
			p.RatingChange = new(entry.After - entry.Before)
		}
		switch {
		case !over:
		case outcome.Drawn():
			p.Score = "½"
		case outcome.Winner == p.Side:
			p.Score = "1"
		default:
			p.Score = "0"
		}
	}
	return s
}

func finishedScoresheet(r web.Request, g history.Game) (*scoresheet, error) {
	var played rules.Game
	if err := json.Unmarshal(g.Result.Game, &played); err != nil {
		return nil, errors.Join(game.T("The moves of game <0> can't be read.", g.Number), err)
	}
	return newScoresheet(r, g, played), nil
}

func (s *scoresheet) players() [2]*player { return [2]*player{&s.White, &s.Black} }

// moveRow is a line of the list of moves. Its plies count from 1, and are 0 where there is no move.
type moveRow struct {
	Number int
	Plies  [2]int
}

// Rows pairs the moves, of which the first may be Black's.
func (s *scoresheet) Rows() []moveRow {
	start := s.played.Start()
	var rows []moveRow
	for i := range s.Moves {
		half := i + int(start.Turn())
		if half/2 == len(rows) {
			rows = append(rows, moveRow{Number: start.MoveNumber() + half/2})
		}
		rows[half/2].Plies[half%2] = i + 1
	}
	return rows
}

// stage is what the template of that name shows: a position, between its players if it has any.
type stage struct {
	Diagram     diagram
	Text        positionText
	Top, Bottom *player
}

func newStage(r web.Request, s *scoresheet, position *rules.Game) stage {
	st := stage{Diagram: newDiagram(position, isFlipped(r)), Text: newPositionText(r, position)}
	if s != nil {
		st.Top, st.Bottom = &s.Black, &s.White
	}
	if st.Diagram.Flipped {
		st.Top, st.Bottom = st.Bottom, st.Top
	}
	return st
}
