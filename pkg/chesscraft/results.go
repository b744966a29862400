package chesscraft

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/computer"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/standings"
	"github.com/parlormc/parlor/pkg/phrase"
)

const resultsTopic = "chess"

// result is a finished game, as it is kept for good.
type result struct {
	Board   string    `json:"board"`
	Started time.Time `json:"started"`
	Ended   time.Time `json:"ended"`
	// Players is indexed by side.
	Players [2]entrant        `json:"players"`
	Control rules.TimeControl `json:"control"`
	Outcome rules.Outcome     `json:"outcome"`
	// Contested games began from the usual position, and were not lost on time or by absence before both sides had moved.
	Contested bool `json:"contested"`
	Takebacks int  `json:"takebacks,omitempty"`
	// Game is a [rules.Game], which is replayed only when its moves are wanted.
	Game json.RawMessage `json:"game,omitempty"`
}

type entrant struct {
	game.Player
	Level computer.Level `json:"level,omitempty"`
}

// Phrase implements [phrase.Phraser].
func (e entrant) Phrase() *phrase.Phrase { return shownName(e.Name, e.Level) }

func (r result) isBetweenPeople() bool {
	return r.Players[rules.White].Level == "" && r.Players[rules.Black].Level == ""
}

func (r result) isRated() bool { return r.Contested && r.isBetweenPeople() }

// result describes the game that is on, with no end yet.
func (m *match) result(tx game.Tx) (result, error) {
	r := result{Board: tx.Room().Name, Started: m.Started, Control: m.Clock.Control, Takebacks: m.Takebacks}
	for side, s := range m.Seats {
		r.Players[side] = entrant{s.Player, s.Level}
	}
	var err error
	r.Game, err = json.Marshal(m.Game)
	return r, err
}

// report keeps a finished game, and has the club pass it on. Neither depends on what the board does next.
func (m *match) report(tx game.Tx, outcome rules.Outcome) error {
	r, err := m.result(tx)
	if err != nil {
		return err
	}
	walkover := m.Game.Plies() < 2 && (outcome.Ending == rules.FlagFall || outcome.Ending == rules.Abandonment)
	r.Ended, r.Outcome, r.Contested = tx.Now(), outcome, startsAsUsual(&m.Game) && !walkover
	pastGames().Record(tx, r)
	r.Game = nil
	tx.Send(game.RoomID{Kind: clubKind, Name: clubName}, resultsTopic, r)
	tx.Send(game.RoomID{Kind: hallKind, Name: hallName}, resultsTopic, nil)
	return nil
}

// pastGame is a result with its number, or 0 for a game that is still on.
type pastGame = standings.Game[result]

func pastGames() standings.Topic[result] {
	return standings.Topic[result]{Name: resultsTopic, Version: 1, Summarize: result.summary}
}

func (r result) summary() standings.Summary {
	s := standings.Summary{Rated: r.isRated(), Practice: !r.isBetweenPeople(), Venue: r.Board}
	for side, e := range r.Players {
		if e.Level == "" {
			outcome := standings.OutcomeOf(r.Outcome.Winner == rules.Colour(side), r.Outcome.Drawn())
			s.Entrants = append(s.Entrants, standings.Entrant{Player: e.Player, Outcome: outcome})
		}
	}
	return s
}

// playerOf returns who had a side, under their latest name.
func playerOf(p pastGame, side rules.Colour) entrant {
	e := p.Result.Players[side]
	e.Name = cmp.Or(p.Entries[e.ID].Name, e.Name)
	return e
}
