package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const graceTimer = "grace"

// absence is why a player whose game is on is offline.
type absence string

const (
	present absence = ""
	// One who logged out loses the game by staying away.
	loggedOut absence = "logged_out"
	// One whom an outage sent away, or who left the game that it adjourned, loses neither time nor the game.
	excused absence = "excused"
)

func graceTimerOf(side rules.Colour) string { return graceTimer + "/" + word(side) }

func (m *match) isAdjourned() bool {
	return m.Seats[rules.White].Absence == excused || m.Seats[rules.Black].Absence == excused
}

func (m *match) resumed(tx game.Tx) {
	if !m.isOn() {
		return
	}
	// Many servers send everybody away just before they stop, which looks like logging out.
	deserted := true
	for _, s := range m.seated() {
		deserted = deserted && !tx.Online(s.ID)
	}
	for side, s := range m.seated() {
		if !tx.Online(s.ID) && (s.Absence == present || s.Absence == loggedOut && deserted) {
			m.excuse(tx, side)
		}
	}
	m.runClock(tx)
	m.think(tx)
}

func (m *match) excuse(tx game.Tx, side rules.Colour) {
	m.Seats[side].Absence = excused
	tx.After(graceTimerOf(side), seconds(m.house.restartGrace))
}

func (m *match) joined(tx game.Tx, player game.PlayerID) {
	side, seated := m.sideOf(player)
	if !seated {
		return
	}
	if s := m.Seats[side]; s.Absence != present {
		s.Absence = present
		tx.Cancel(graceTimerOf(side))
		m.announce(tx, game.T("<green><0> is back.", s.Name))
		m.runClock(tx)
	}
	m.remind(tx, side)
	if other := m.Seats[side.Other()]; other != nil && other.Absence == excused {
		tx.Tell(player, game.T("<yellow><0> has not been back since the restart, so the clocks are stopped. Wait, or leave with no result. <1>",
			other.Name, button(game.T("Leave"), "leave")))
	}
}

// quit keeps the seat of a player whose game is on, and ends anybody else's visit.
func (m *match) quit(tx game.Tx, player game.PlayerID) error {
	side, seated := m.sideOf(player)
	if !seated || !m.isOn() {
		return m.stand(tx, player)
	}
	m.Seats[side].Menu = noMenu
	switch s := m.Seats[side]; {
	case s.Absence != present:
	case m.isAdjourned() || tx.Suspended() != nil:
		m.excuse(tx, side)
	default:
		s.Absence = loggedOut
		grace := seconds(m.house.disconnectGrace)
		tx.After(graceTimerOf(side), grace)
		m.announce(tx, game.T("<yellow><0> is offline, and loses the game unless back within <1>.", s.Name, onClock(grace)))
	}
	return nil
}

func (m *match) graceEnded(tx game.Tx, side rules.Colour) error {
	if m.Seats[side].Absence == loggedOut && m.Seats[side.Other()].Absence == present {
		return m.endBy(tx, m.Game.Abandon(side))
	}
	m.callOffWithout(tx, side)
	return nil
}

func (m *match) callOffWithout(tx game.Tx, absent rules.Colour) {
	m.callOff(tx, game.T("<gold><0> has not come back, so the game is called off with no result.", m.Seats[absent]))
}
