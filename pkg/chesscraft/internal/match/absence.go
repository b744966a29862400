package match

import (
	"slices"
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
	// One whom an outage sent away, or whose opponent is away too, loses neither time nor the game.
	Excused Absence = "excused"
)

func graceTimerOf(side rules.Colour) string { return graceTimer + "/" + chat.SideWord(side) }

// isPaused reports whether the game that is on waits for a player, with its clocks stopped.
func (r *Roster) isPaused() bool {
	return r.Seats[rules.White].Absence == Excused || r.Seats[rules.Black].Absence == Excused
}

func (m *Match) resumed(tx game.Tx) {
	if m.Wait == nil || m.Wait.Limit != m.idleLimit() {
		m.restartWait(tx)
	}
	if !m.IsOn() {
		return
	}
	// Many servers send everybody away just before they stop, which looks like logging out.
	deserted := true
	for _, s := range m.Seated() {
		deserted = deserted && !tx.Online(s.ID)
	}
	for side, s := range m.Seated() {
		if !tx.Online(s.ID) && (s.Absence == Present || deserted) {
			m.excuse(tx, side, m.config.RestartGrace)
		}
	}
	m.runClock(tx)
	m.think(tx)
}

// excuse pauses the game for a side, and adjourns it unless they are back within some seconds.
func (m *Match) excuse(tx game.Tx, side rules.Colour, seconds int) {
	m.Seats[side].Absence = Excused
	tx.After(graceTimerOf(side), time.Duration(seconds)*time.Second)
	m.runClock(tx)
	m.restartWait(tx)
}

func (m *Match) joined(tx game.Tx, player game.PlayerID) {
	side, seated := m.SideOf(player)
	if !seated || m.IsStudied() {
		return
	}
	if s := m.Seats[side]; s.Absence != Present {
		wasPaused := m.isPaused()
		s.Absence = Present
		tx.Cancel(graceTimerOf(side))
		m.AnnounceExcept(tx, player, game.T("<green><0> is back.", s.Name))
		if m.runClock(tx); wasPaused {
			m.restartWait(tx)
		}
	}
	m.remind(tx, side)
	switch other := m.Seats[side.Other()]; {
	case other == nil || other.Absence != Excused:
	case m.isLeftAlone(side):
		tx.Tell(player, game.T("<yellow><0> is offline, so the clocks are stopped. Wait, or finish another time. <1>",
			other.Name, chat.Button(game.T("Adjourn"), "adjourn")))
	default:
		tx.Tell(player, game.T("<yellow><0> is offline, so the clocks are stopped. They have up to <1> to come back.",
			other.Name, chat.Countdown(m.idleLimit())))
	}
}

// quit keeps the seat of a player whose game is on, and ends anybody else's visit.
func (m *Match) quit(tx game.Tx, player game.PlayerID) error {
	side, seated := m.SideOf(player)
	if !seated || !m.IsOn() {
		return m.Leave(tx, player)
	}
	m.Seats[side].Menu = NoMenu
	switch s, other := m.Seats[side], m.Seats[side.Other()]; {
	case s.Absence != Present:
	case m.isPaused() || tx.Suspended() != nil:
		m.excuse(tx, side, m.config.RestartGrace)
	case m.isKeptWaiting(side):
		m.walkAway(tx, side)
	case other.IsComputer():
		m.excuse(tx, side, m.config.DisconnectGrace)
	case other.Absence == LoggedOut:
		m.excuse(tx, side, m.config.DisconnectGrace)
		m.excuse(tx, side.Other(), m.config.DisconnectGrace)
	default:
		s.Absence = LoggedOut
		grace := time.Duration(m.config.DisconnectGrace) * time.Second
		tx.After(graceTimerOf(side), grace)
		if m.isOpening() {
			m.Announce(tx, game.T("<yellow><0> is offline, and the game is aborted unless they are back within <1>.", s.Name, chat.Countdown(grace)))
		} else {
			m.Announce(tx, game.T("<yellow><0> is offline, and loses the game unless back within <1>.", s.Name, chat.Countdown(grace)))
		}
	}
	return nil
}

func (m *Match) graceEnded(tx game.Tx, side rules.Colour) error {
	switch other := m.Seats[side.Other()]; {
	case m.isKeptWaiting(side):
		m.walkAway(tx, side)
	case m.Seats[side].Absence == LoggedOut && other.Absence == Present && !other.IsComputer():
		return m.forfeit(tx, cause{blamed: m.absentees(), words: game.T("<0> has not come back.", m.Seats[side])}, m.Game.Abandon)
	default:
		m.interruptForAbsence(tx)
	}
	return nil
}

func (r *Roster) absentees() (absent [2]bool) {
	for side, s := range r.Seated() {
		absent[side] = s.Absence != Present
	}
	return absent
}

func (m *Match) interruptForAbsence(tx game.Tx) {
	why := cause{blamed: m.absentees(), words: game.T("Both players are offline.")}
	if why.blamed[rules.White] != why.blamed[rules.Black] {
		why.words = game.T("<0> has not come back.", m.Seats[slices.Index(why.blamed[:], true)])
	}
	m.interrupt(tx, why)
}
