package match

import (
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/game"
)

const (
	idleTimer = "idle"
	// longThink is how many times the idle time a player may spend on a move, when a clock limits them anyway.
	longThink = 6
)

// Wait is the time for which a match has been waiting for a person. It keeps an idle player from
// holding a board, or an opponent, for ever.
type Wait struct {
	// Since is by the room's clock.
	Since time.Duration `json:"since"`
}

// restartWait follows anything that shows that the match is in use.
func (m *Match) restartWait(tx game.Tx) {
	m.Wait = nil
	tx.Cancel(idleTimer)
	if !m.IsEmpty() && !m.isComputersTurn() {
		m.Wait = &Wait{Since: tx.Clock()}
		tx.After(idleTimer, m.warningTime())
	}
}

func (m *Match) isFirstMove() bool { return m.Game.Plies() < 2 }

// idleLimit is how long the person who is waited for may take.
func (m *Match) idleLimit() time.Duration {
	idle := time.Duration(m.config.IdleTime) * time.Second
	switch {
	case !m.IsOn():
		return 2 * idle
	case !m.Clock.Control.Timed() || m.isPaused():
		return idle
	case m.isFirstMove():
		return time.Duration(m.config.FirstMoveTime) * time.Second
	case m.hasComputer():
		return idle
	}
	return longThink * idle
}

func (m *Match) warningTime() time.Duration { return m.idleLimit() - min(m.idleLimit()/2, time.Minute) }

// isOverdue reports whether the player to move has used up their idle time.
func (m *Match) isOverdue(tx game.Tx) bool {
	return m.Wait != nil && !m.isPaused() && tx.Clock()-m.Wait.Since >= m.idleLimit()
}

func (m *Match) handleIdle(tx game.Tx) error {
	if m.Wait == nil || m.IsEmpty() {
		return nil
	}
	waited, limit := tx.Clock()-m.Wait.Since, m.idleLimit()
	if waited < limit {
		m.warnIdler(tx, limit-waited)
		tx.After(idleTimer, limit-waited)
		return nil
	}
	if !m.IsOn() {
		tx.Tell(m.Host().ID, game.T("<yellow>Nothing has happened here for <0>, so the board is free for others.", chat.Countdown(limit)))
		return m.Leave(tx, m.Host().ID)
	}
	side := m.Game.Turn()
	idler, other := m.Seats[side], m.Seats[side.Other()]
	switch {
	case m.isPaused() && m.Origin.Tournament == "" && !tx.HasRoom(m.config.Queue):
		m.restartWait(tx)
	case m.isPaused():
		m.interruptForAbsence(tx)
	case m.isFirstMove() || m.hasComputer() || waited >= 2*limit:
		m.interrupt(tx, game.T("<0> has not moved for <1>.", side, chat.Countdown(waited)), only(side))
	default:
		tx.Tell(idler.ID, game.T("<red>You have not moved for <0>. Until you do, <1> may claim the win.", chat.Countdown(limit), other))
		tx.Tell(other.ID, game.T("<yellow><0> has not moved for <1>. You may end the game, or keep waiting. <2> <3>", idler, chat.Countdown(limit),
			chat.Button(game.T("Claim the win"), "claim"), chat.Button(game.T("Adjourn"), "adjourn")))
		chat.Sound(tx, chat.AskSound, idler.ID, other.ID)
		tx.After(idleTimer, 2*limit-waited)
	}
	return nil
}

func (m *Match) warnIdler(tx game.Tx, left time.Duration) {
	if m.IsOn() && m.isPaused() {
		return
	}
	idler, within := m.Host().ID, chat.Countdown(left)
	if m.IsOn() {
		idler = m.Seats[m.Game.Turn()].ID
	}
	switch {
	case !m.IsOn():
		tx.Tell(idler, game.T("<yellow>Unless something happens here within <0>, you give up the board.", within))
	case m.isFirstMove() && m.Origin.Tournament != "":
		tx.Tell(idler, game.T("<red>Make your first move within <0>, or you forfeit the game.", within))
	case m.isFirstMove() || m.hasComputer() && m.isOpening():
		tx.Tell(idler, game.T("<yellow>It is your move. Make it within <0>, or the game is aborted.", within))
	case m.hasComputer():
		tx.Tell(idler, game.T("<yellow>It is your move. Make it within <0>, or the game is adjourned.", within))
	default:
		tx.Tell(idler, game.T("<yellow>It is your move. Make it within <0>, or your opponent may claim the win.", within))
	}
	chat.Sound(tx, chat.AskSound, idler)
}

// ClaimWin ends a game whose other player has used up their idle time.
func (m *Match) ClaimWin(tx game.Tx, player game.PlayerID) error {
	side, err := m.playing(player)
	switch {
	case err != nil:
		return err
	case !m.isKeptWaiting(tx, side):
		return game.T("You can claim the win only once your opponent has not moved for <0>.", chat.Countdown(m.idleLimit()))
	}
	return m.forfeit(tx, side.Other(), game.T("<0> has stopped playing.", side.Other()), m.Game.Abandon)
}
