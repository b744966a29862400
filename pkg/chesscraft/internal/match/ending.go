package match

import (
	"encoding/json"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	// lingerTime lets the players look at the final position before they are sent back.
	lingerTime  = 10 * time.Second
	lingerTimer = "linger"
)

// Resign gives up a game, once that is confirmed, or else a seat.
func (m *Match) Resign(tx game.Tx, player game.PlayerID, confirmed bool) error {
	side, seated := m.SideOf(player)
	switch {
	case !seated:
		return ErrNotSeated()
	case !m.IsOn():
		return m.Leave(tx, player)
	case !confirmed:
		tx.Tell(player, game.T("<yellow>Give up the game against <0>? Type /chess resign confirm. <1>",
			m.Seats[side.Other()], chat.Button(game.T("Yes, resign"), "resign confirm")))
		return nil
	}
	return m.endBy(tx, m.Game.Resign(side))
}

// endBy concludes a game that the rules have just been asked to end, unless they refused.
func (m *Match) endBy(tx game.Tx, refusal error) error {
	if refusal != nil {
		return refusal
	}
	outcome, _ := m.Game.Outcome()
	title, verdict := m.verdict(outcome)
	for _, player := range m.audience() {
		tx.Emit(game.Say{Player: player, Place: game.Title, Text: title})
		tx.Tell(player, verdict)
		if !outcome.Drawn() && player == m.Seats[outcome.Winner].ID {
			chat.Sound(tx, chat.WinSound, player)
		} else {
			chat.Sound(tx, chat.EndSound, player)
		}
	}
	for side, s := range m.Seated() {
		tx.Tell(s.ID, game.T("<0> <1> <2> <3>", rematchButton(m, tx, side),
			chat.Button(game.T("Your record"), "stats"), chat.Button(game.T("PGN"), "pgn"), chat.Button(game.T("Leave"), "leave")))
	}
	if err := m.report(tx, outcome); err != nil {
		return err
	}
	m.vacate(tx)
	return nil
}

func (r *Roster) verdict(outcome rules.Outcome) (title, verdict game.Text) {
	if outcome.Drawn() {
		return game.T("<gold>Draw"), game.T("<gold>The game is drawn by <0>, 1/2-1/2.", outcome.Ending)
	}
	side, score := outcome.Winner, outcome.Result()
	winner, loser := r.Seats[side], r.Seats[side.Other()]
	title = game.T("<gold><0> wins", side)
	switch outcome.Ending {
	case rules.Checkmate:
		return game.T("<gold>Checkmate"), game.T("<gold>Checkmate! <0> wins as <1>, <2>.", winner, side, score)
	case rules.FlagFall:
		return title, game.T("<gold><0> has run out of time. <1> wins as <2>, <3>.", loser, winner, side, score)
	case rules.Abandonment:
		return title, game.T("<gold><0> has not come back. <1> wins as <2>, <3>.", loser, winner, side, score)
	default:
		return title, game.T("<gold><0> resigns. <1> wins as <2>, <3>.", loser, winner, side, score)
	}
}

// rematchButton offers the same opponent and clock with the other pieces.
func rematchButton(m *Match, tx game.Tx, side rules.Colour) game.Text {
	label, board := game.T("Play again"), tx.Room().Name
	if other := m.Seats[side.Other()]; other.IsComputer() {
		return chat.Button(label, "ai", string(other.Level), chat.SideWord(side.Other()), m.Clock.Control.String(), board)
	}
	return chat.Button(label, "play", board, chat.SideWord(side.Other()))
}

// CallOff ends the game with no result, and frees both seats.
func (m *Match) CallOff(tx game.Tx, reason game.Text) {
	m.Announce(tx, reason)
	m.vacate(tx)
	m.Prepare(rules.Game{}, m.Clock.Control)
}

func (m *Match) vacate(tx game.Tx) {
	for side, s := range m.Seated() {
		tx.Release(s.ID)
		tx.Cancel(graceTimerOf(side))
		m.Lingering.Add(s.Visitor)
	}
	m.Seats = [2]*Seat{}
	m.beginTurn(tx)
	tx.After(lingerTimer, lingerTime)
}

// SendHome ends the visits of the last game's players. Spectators stay only if another game has begun.
func (m *Match) SendHome(tx game.Tx) {
	m.Lingering = nil
	if m.IsOn() {
		return
	}
	for _, v := range m.Spectators {
		tx.Release(v.ID)
	}
	m.Spectators = nil
}

// Result describes the game that is on, with no outcome yet.
func (m *Match) Result(view game.View) (history.Result, error) {
	r := history.Result{Board: view.Room().Name, Started: m.Started, Control: m.Clock.Control, Takebacks: m.Takebacks}
	for side, s := range m.Seats {
		r.Players[side] = history.Entrant{Player: s.Player, Level: s.Level}
	}
	var err error
	r.Game, err = json.Marshal(m.Game)
	return r, err
}

// report hands on a finished game.
func (m *Match) report(tx game.Tx, outcome rules.Outcome) error {
	r, err := m.Result(tx)
	if err != nil {
		return err
	}
	walkover := m.Game.Plies() < 2 && (outcome.Ending == rules.FlagFall || outcome.Ending == rules.Abandonment)
	r.Ended, r.Outcome, r.Contested = tx.Now(), outcome, chat.StartsAsUsual(&m.Game) && !walkover
	m.config.Report(tx, r)
	return nil
}
