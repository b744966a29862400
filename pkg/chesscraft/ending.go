package chesscraft

import (
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	// lingerTime lets the players look at the final position before they are sent back.
	lingerTime  = 10 * time.Second
	lingerTimer = "linger"
)

// resign gives up a game, once that is confirmed, or else a seat.
func (m *match) resign(tx game.Tx, player game.PlayerID, confirmed bool) error {
	side, seated := m.sideOf(player)
	switch {
	case !seated:
		return errNotSeated()
	case !m.isOn():
		return m.stand(tx, player)
	case !confirmed:
		tx.Tell(player, game.T("<yellow>Give up the game against <0>? Type /chess resign confirm. <1>",
			m.Seats[side.Other()], button(game.T("Yes, resign"), "resign confirm")))
		return nil
	}
	return m.endBy(tx, m.Game.Resign(side))
}

// endBy concludes a game that the rules have just been asked to end, unless they refused.
func (m *match) endBy(tx game.Tx, refusal error) error {
	if refusal != nil {
		return refusal
	}
	outcome, _ := m.Game.Outcome()
	title, verdict := m.verdict(outcome)
	for _, player := range m.audience() {
		tx.Emit(game.Say{Player: player, Place: game.Title, Text: title})
		tx.Tell(player, verdict)
		if !outcome.Drawn() && player == m.Seats[outcome.Winner].ID {
			sound(tx, winSound, player)
		} else {
			sound(tx, endSound, player)
		}
	}
	for side, s := range m.seated() {
		tx.Tell(s.ID, game.T("<0> <1> <2> <3>", m.rematchButton(tx, side),
			button(game.T("Your record"), "stats"), button(game.T("PGN"), "pgn"), button(game.T("Leave"), "leave")))
	}
	if err := m.report(tx, outcome); err != nil {
		return err
	}
	m.vacate(tx)
	return nil
}

func (m *match) verdict(outcome rules.Outcome) (title, verdict game.Text) {
	if outcome.Drawn() {
		return game.T("<gold>Draw"), game.T("<gold>The game is drawn by <0>, 1/2-1/2.", outcome.Ending)
	}
	side, score := outcome.Winner, outcome.Result()
	winner, loser := m.Seats[side], m.Seats[side.Other()]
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
func (m *match) rematchButton(tx game.Tx, side rules.Colour) game.Text {
	label, board := game.T("Play again"), tx.Room().Name
	if other := m.Seats[side.Other()]; other.isComputer() {
		return button(label, "ai", string(other.Level), word(side.Other()), m.Clock.Control.String(), board)
	}
	return button(label, "play", board, word(side.Other()))
}

// callOff frees both seats and records nothing.
func (m *match) callOff(tx game.Tx, reason game.Text) {
	m.announce(tx, reason)
	m.vacate(tx)
	m.lay(rules.Game{}, m.Clock.Control)
}

func (m *match) vacate(tx game.Tx) {
	for side, s := range m.seated() {
		tx.Release(s.ID)
		tx.Cancel(graceTimerOf(side))
		m.Lingering = append(m.Lingering, s.visitor)
	}
	m.Seats = [2]*seat{}
	m.beginTurn(tx)
	tx.After(lingerTimer, lingerTime)
}

// sendHome ends the visits that the last game left. Spectators stay for a game that has followed it.
func (m *match) sendHome(tx game.Tx) {
	m.Lingering = nil
	if m.isOn() {
		return
	}
	for _, v := range m.Spectators {
		tx.Release(v.ID)
	}
	m.Spectators = nil
}
