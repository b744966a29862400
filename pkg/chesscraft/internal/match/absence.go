package match

import (
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const graceTimer = "grace"

// Absence says why a player whose game is on is offline.
type Absence string

// The absences, as they are saved.
const (
	Present Absence = ""
	// One who logged out loses the game by staying away.
	LoggedOut Absence = "logged_out"
	// One whom an outage sent away, or who left the game that it adjourned, loses neither time nor the game.
	Excused Absence = "excused"
)

func graceTimerOf(side rules.Colour) string { return graceTimer + "/" + chat.SideWord(side) }

func (r *Roster) isAdjourned() bool {
	return r.Seats[rules.White].Absence == Excused || r.Seats[rules.Black].Absence == Excused
}

func (m *Match) resumed(tx game.Tx) {
	if !m.IsOn() {
		return
	}
	// Many servers send everybody away just before they stop, which looks like logging out.
	deserted := true
	for _, s := range m.Seated() {
		deserted = deserted && !tx.Online(s.ID)
	}
	for side, s := range m.Seated() {
		if !tx.Online(s.ID) && (s.Absence == Present || s.Absence == LoggedOut && deserted) {
			m.excuse(tx, side)
		}
	}
	m.runClock(tx)
	m.think(tx)
}

func (m *Match) excuse(tx game.Tx, side rules.Colour) {
	m.Seats[side].Absence = Excused
	tx.After(graceTimerOf(side), time.Duration(m.config.RestartGrace)*time.Second)
}

func (m *Match) joined(tx game.Tx, player game.PlayerID) {
	side, seated := m.SideOf(player)
	if !seated {
		return
	}
	if s := m.Seats[side]; s.Absence != Present {
		s.Absence = Present
		tx.Cancel(graceTimerOf(side))
		m.Announce(tx, game.T("<green><0> is back.", s.Name))
		m.runClock(tx)
	}
	m.remind(tx, side)
	if other := m.Seats[side.Other()]; other != nil && other.Absence == Excused {
		tx.Tell(player, game.T("<yellow><0> has not been back since the restart, so the clocks are stopped. Wait, or leave with no result. <1>",
			other.Name, chat.Button(game.T("Leave"), "leave")))
	}
}

// quit keeps the seat of a player whose game is on, and ends anybody else's visit.
func (m *Match) quit(tx game.Tx, player game.PlayerID) error {
	side, seated := m.SideOf(player)
	if !seated || !m.IsOn() {
		return m.Leave(tx, player)
	}
	m.Seats[side].Menu = NoMenu
	switch s := m.Seats[side]; {
	case s.Absence != Present:
	case m.isAdjourned() || tx.Suspended() != nil:
		m.excuse(tx, side)
	default:
		s.Absence = LoggedOut
		grace := time.Duration(m.config.DisconnectGrace) * time.Second
		tx.After(graceTimerOf(side), grace)
		m.Announce(tx, game.T("<yellow><0> is offline, and loses the game unless back within <1>.", s.Name, chat.Countdown(grace)))
	}
	return nil
}

func (m *Match) graceEnded(tx game.Tx, side rules.Colour) error {
	if m.Seats[side].Absence == LoggedOut && m.Seats[side.Other()].Absence == Present {
		return m.endBy(tx, m.Game.Abandon(side))
	}
	m.callOffWithout(tx, side)
	return nil
}

func (m *Match) callOffWithout(tx game.Tx, absent rules.Colour) {
	m.CallOff(tx, game.T("<gold><0> has not come back, so the game is called off with no result.", m.Seats[absent]))
}
