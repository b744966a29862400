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
	// claimTime is how long an idle player's opponent has to decide, before the game is adjourned for them.
	claimTime = 5 * time.Minute
)

// Wait is a match's wait for a person to act. It keeps an idle player from holding a board, or an opponent, for ever.
type Wait struct {
	Limit time.Duration `json:"limit"`
	// Warned is set shortly before the limit, and Overdue at it.
	Warned  bool `json:"warned,omitempty"`
	Overdue bool `json:"overdue,omitempty"`
	// Yielding is set once somebody who is alone at the board has been denied more time, since others queue for one.
	Yielding bool `json:"yielding,omitempty"`
}

// notice is how long before the limit the player is warned.
func (w *Wait) notice() time.Duration { return min(w.Limit/2, time.Minute) }

// mustYield reports whether one player has a public board to themselves, while others queue for one.
func (m *Match) mustYield(tx game.Tx) bool {
	return !m.IsOn() && !m.IsEmpty() && m.isWanted(tx.HasRoom(m.config.Queue))
}

// restartWait follows anything that shows that the match is in use.
func (m *Match) restartWait(tx game.Tx) {
	m.watchQueue(tx)
	if m.Wait != nil && m.mustYield(tx) {
		m.Wait.Yielding = true
		return
	}
	m.Wait = nil
	tx.Cancel(idleTimer)
	clockDecides := m.Origin.Tournament != "" && m.isClockRunning()
	if !m.IsEmpty() && !m.isComputersTurn() && !clockDecides {
		m.Wait = &Wait{Limit: m.idleLimit()}
		tx.After(idleTimer, m.Wait.Limit-m.Wait.notice())
	}
}

func (m *Match) isFirstMove() bool { return m.Game.Plies() < 2 && !m.Rewound }

func (m *Match) isClockRunning() bool { return m.FlagAt != 0 }

// idleLimit is how long the person who is waited for may take.
func (m *Match) idleLimit() time.Duration {
	idle := time.Duration(m.config.IdleTime) * time.Second
	switch {
	case !m.IsOn():
		return m.loneLimit()
	case !m.Clock.Control.Timed() || m.isPaused():
		return idle
	case m.isFirstMove():
		return time.Duration(m.config.FirstMoveTime) * time.Second
	case m.hasComputer():
		return idle
	}
	return longThink * idle
}

func (m *Match) handleIdle(tx game.Tx) error {
	w := m.Wait
	switch {
	case w == nil || m.IsEmpty():
	case !w.Warned:
		w.Warned = true
		m.warnIdler(tx, w.notice())
		tx.After(idleTimer, w.notice())
	case m.IsOn():
		m.handleIdleGame(tx)
	case w.Yielding:
		tx.Tell(m.Host().ID, game.T("<yellow>Your time at this board is up, since others were waiting for one."))
		return m.Leave(tx, m.Host().ID)
	default:
		tx.Tell(m.Host().ID, game.T("<yellow>Nothing has happened here for <0>, so the board is free for others.", chat.Countdown(w.Limit)))
		return m.Leave(tx, m.Host().ID)
	}
	return nil
}

// handleIdleGame follows a wait's limit. A game that is paused, or that its clock will decide, keeps its board
// unless others want it.
func (m *Match) handleIdleGame(tx game.Tx) {
	side, wanted := m.Game.Turn(), m.isWanted(tx.HasRoom(m.config.Queue)) || m.Origin.Tournament != ""
	switch {
	case m.isPaused() && wanted:
		m.interruptForAbsence(tx)
	case m.isPaused(), m.Wait.Overdue && m.isClockRunning() && !wanted:
		tx.After(idleTimer, m.Wait.notice())
	case m.isFirstMove() || m.hasComputer() || m.Wait.Overdue:
		m.interrupt(tx, idling(side))
	default:
		m.Wait.Overdue = true
		tx.After(idleTimer, claimTime)
		m.offerToEnd(tx, m.Seats[side], m.Seats[side.Other()])
	}
}

func (m *Match) offerToEnd(tx game.Tx, idler, other *Seat) {
	waited, adjourn := chat.Countdown(m.Wait.Limit), chat.Button(game.T("Adjourn"), "adjourn")
	chat.Sound(tx, chat.AskSound, idler.ID, other.ID)
	if m.isClockRunning() {
		tx.Tell(other.ID, game.T("<yellow><0> has not moved for <1>. You may adjourn the game, or wait for their clock. <2>", idler, waited, adjourn))
		return
	}
	tx.Tell(idler.ID, game.T("<red>You have not moved for <0>. Until you do, <1> may claim the win.", waited, other))
	tx.Tell(other.ID, game.T("<yellow><0> has not moved for <1>. You may end the game, or keep waiting. <2> <3>",
		idler, waited, chat.Button(game.T("Claim the win"), "claim"), adjourn))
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
	case m.mustYield(tx):
		tx.Tell(idler, yieldWarning(within))
	case !m.IsOn():
		tx.Tell(idler, game.T("<yellow>Unless something happens here within <0>, you give up the board.", within))
	case m.isFirstMove() && m.Origin.Tournament != "":
		tx.Tell(idler, game.T("<red>Make your first move within <0>, or you forfeit the game.", within))
	case m.isFirstMove() || m.hasComputer() && m.isOpening():
		tx.Tell(idler, game.T("<yellow>It is your move. Make it within <0>, or the game is aborted.", within))
	case m.hasComputer():
		tx.Tell(idler, game.T("<yellow>It is your move. Make it within <0>, or the game is adjourned.", within))
	case m.isClockRunning():
		tx.Tell(idler, game.T("<yellow>It is your move. Make it within <0>, or the game may be adjourned.", within))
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
	case m.isClockRunning():
		return game.T("This game has a clock, so you win when your opponent's runs out.")
	case !m.isKeptWaiting(side):
		return game.T("You can claim the win only once your opponent has not moved for <0>.", chat.Countdown(m.idleLimit()))
	}
	return m.forfeit(tx, idling(side.Other()), m.Game.Abandon)
}
