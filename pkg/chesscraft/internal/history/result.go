// Package history is the finished games of chess: how they are stored, the ratings that follow from them,
// and their export as PGN. It knows no match, board or table.
package history

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/phrase"
)

// TopicName names the stored results, and the messages that tell other rooms of one.
const TopicName = "chess"

// Result is a finished game as it is stored for good.
type Result struct {
	Board   string    `json:"board"`
	Started time.Time `json:"started"`
	Ended   time.Time `json:"ended"`
	// Players is indexed by side.
	Players [2]Entrant        `json:"players"`
	Control rules.TimeControl `json:"control"`
	Outcome rules.Outcome     `json:"outcome"`
	// Contested games began from the usual position, and were really played.
	Contested bool `json:"contested"`
	// Unrated is by the players' choice.
	Unrated bool `json:"unrated,omitempty"`
	// OverLimit leaves a game unrated, since its players had used up their rated games for the day.
	OverLimit bool `json:"over_limit,omitempty"`
	Takebacks int  `json:"takebacks,omitempty"`
	Hints     int  `json:"hints,omitempty"`
	// Tournament is the name of the tournament that the game was part of, if any.
	Tournament string `json:"tournament,omitempty"`
	// Private keeps it off the website, since it was played on a private board.
	Private bool `json:"private,omitempty"`
	// Server is the id of the one that has the board. Results of 0.1.0 have none.
	Server string `json:"server,omitempty"`
	// Game is a [rules.Game], which is replayed only when its moves are wanted.
	Game json.RawMessage `json:"game,omitempty"`
}

// Entrant is a side of a recorded game: a person, or the computer at a level.
type Entrant struct {
	game.Player
	Level computer.Level `json:"level,omitempty"`
}

// Phrase implements [phrase.Phraser].
func (e Entrant) Phrase() *phrase.Phrase { return chat.PlayerName(e.Name, e.Level) }

// Label names a player or the computer in a reward's command or an event.
func (e Entrant) Label() string {
	if e.Level != "" {
		return "computer:" + string(e.Level)
	}
	return e.SafeName()
}

func (r Result) isBetweenPeople() bool {
	return r.Players[rules.White].Level == "" && r.Players[rules.Black].Level == ""
}

// IsRated reports whether the game counts towards ratings.
func (r Result) IsRated() bool {
	return r.Contested && !r.Unrated && !r.OverLimit && r.isBetweenPeople()
}

// Game is a result with its number, or 0 for a game that is still on.
type Game = standings.Game[Result]

// Topic returns the topic under which chess keeps its results.
func Topic() standings.Topic[Result] {
	return standings.Topic[Result]{Name: TopicName, Version: 1, Summarize: Result.Summary}
}

// Summary returns what the standings need to know of the game.
func (r Result) Summary() standings.Summary {
	s := standings.Summary{Rated: r.IsRated(), Practice: !r.isBetweenPeople(), Venue: r.Board}
	for side, e := range r.Players {
		if e.Level == "" {
			outcome := standings.OutcomeOf(r.Outcome.Winner == rules.Colour(side), r.Outcome.Drawn())
			s.Entrants = append(s.Entrants, standings.Entrant{Player: e.Player, Outcome: outcome})
		}
	}
	return s
}

// PlayerOf returns who had a side, under their latest name.
func PlayerOf(p Game, side rules.Colour) Entrant {
	e := p.Result.Players[side]
	e.Name = cmp.Or(p.Entries[e.ID].Name, e.Name)
	return e
}
