package match

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// openingPlies are two moves a side. Until they have been played, a game can be aborted.
const openingPlies = 4

func (m *Match) isOpening() bool { return m.Game.Plies() < openingPlies }

// isKeptWaiting reports whether a side's opponent has used up their idle time.
func (m *Match) isKeptWaiting(tx game.Tx, side rules.Colour) bool {
	return side != m.Game.Turn() && m.isOverdue(tx)
}

// mayWalkAway reports whether a side needs no consent to put the game off.
func (m *Match) mayWalkAway(tx game.Tx, side rules.Colour) bool {
	return tx.Suspended() != nil || m.Seats[side.Other()].Absence == Excused || m.isKeptWaiting(tx, side)
}

// Adjourn asks to put a game off, or agrees to. Against the computer, or an opponent who is idle or away, it needs
// no consent.
func (m *Match) Adjourn(tx game.Tx, player game.PlayerID) error {
	side, err := m.playing(player)
	switch {
	case err != nil:
		return err
	case m.mayWalkAway(tx, side):
		m.walkAway(tx, side)
	case m.Origin.Tournament != "":
		return game.T("A tournament game can't be adjourned.")
	case m.isOpening():
		return errTooEarly()
	case m.hasComputer() || m.Offer != nil && *m.Offer == Offer{AdjournOffer, side.Other()}:
		m.Interrupt(tx, game.T("Play will go on another time."))
	default:
		return m.propose(tx, Offer{AdjournOffer, side}, game.T("<yellow><0> asks to adjourn the game, and finish it another time.", m.Seats[side]),
			game.T("<yellow>You have asked to adjourn the game."))
	}
	return nil
}

func errTooEarly() error {
	return game.T("Each side must move twice first. Until then, leaving aborts the game. <0>", chat.Button(game.T("Leave"), "leave"))
}

// walkAway puts a game off at the wish of a side that needs no consent.
func (m *Match) walkAway(tx game.Tx, side rules.Colour) {
	switch {
	case tx.Suspended() != nil:
		m.Interrupt(tx, game.T("This board is suspended."))
	case m.isPaused():
		m.interruptForAbsence(tx)
	default:
		m.interrupt(tx, game.T("<0> has stopped playing.", side.Other()), only(side.Other()))
	}
}

// Interrupt frees the board and its players, for a reason that is nobody's fault. It adjourns a game that is on,
// or aborts it if it is still in its opening moves. The reason is a sentence.
func (m *Match) Interrupt(tx game.Tx, reason game.Text) {
	if m.IsOn() {
		m.interrupt(tx, reason, [2]bool{})
		return
	}
	m.CallOff(tx, game.T("<gold><0>", reason))
}

// interrupt adjourns or aborts the game. A tournament is told who is to blame.
func (m *Match) interrupt(tx game.Tx, reason game.Text, blamed [2]bool) {
	if m.isOpening() {
		m.callOff(tx, game.T("<gold><0> The game is aborted, and is not rated or kept.", reason), blamed)
		return
	}
	m.Clock.Stop(tx.Clock())
	kept := m.Pairing(tx)
	kept.Origin = Origin{}
	m.config.Adjourn(tx, kept)
	m.callOff(tx, game.T("<gold><0> The game is adjourned.", reason), blamed)
}

// only marks one side.
func only(side rules.Colour) (sides [2]bool) {
	sides[side] = true
	return sides
}
