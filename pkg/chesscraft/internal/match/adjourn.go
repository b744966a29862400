package match

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// openingPlies are two moves a side. Until they have been played, a game can be aborted.
const openingPlies = 4

func (m *Match) isOpening() bool { return m.Game.Plies() < openingPlies && !m.Rewound }

// isKeptWaiting reports whether a side's opponent has used up their idle time.
func (m *Match) isKeptWaiting(side rules.Colour) bool {
	return side != m.Game.Turn() && m.Wait != nil && m.Wait.Overdue
}

// mayWalkAway reports whether a side needs no consent to put the game off.
func (m *Match) mayWalkAway(tx game.Tx, side rules.Colour) bool {
	return tx.Suspended() != nil || m.isLeftAlone(side) || m.isKeptWaiting(side)
}

// isLeftAlone reports whether a side need not wait for an opponent who is excused. In a tournament they must, since
// the first to be back from a restart would otherwise win by forfeit.
func (m *Match) isLeftAlone(side rules.Colour) bool {
	return m.Seats[side.Other()].Absence == Excused && m.Origin.Tournament == ""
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
		m.InterruptSuspended(tx)
	case m.isPaused():
		m.interruptForAbsence(tx)
	default:
		m.interrupt(tx, idling(side.Other()))
	}
}

// Interrupt frees the board and its players, for a reason that is nobody's fault. It adjourns a game that is on,
// or aborts it if it is still in its opening moves. The reason is a sentence.
func (m *Match) Interrupt(tx game.Tx, reason game.Text) {
	if m.IsOn() {
		m.interrupt(tx, cause{words: reason})
		return
	}
	m.CallOff(tx, game.T("<gold><0>", reason))
}

// InterruptSuspended is Interrupt for a board that is suspended, where no timer would end the visits.
func (m *Match) InterruptSuspended(tx game.Tx) {
	m.Interrupt(tx, game.T("This board is suspended."))
	m.SendHome(tx)
}

// cause is why a game stops early.
type cause struct {
	// blamed is indexed by side. A tournament is told of it.
	blamed [2]bool
	// words are a sentence for all but those who are blamed, who get ownWords.
	words, ownWords game.Text
}

func blame(side rules.Colour, words, ownWords game.Text) cause {
	return cause{[2]bool{side == rules.White, side == rules.Black}, words, ownWords}
}

func idling(side rules.Colour) cause {
	return blame(side, game.T("<0> has not moved for too long.", side), game.T("You have not moved for too long."))
}

// interrupt adjourns the game, or aborts it in its opening moves.
func (m *Match) interrupt(tx game.Tx, why cause) {
	outcome := game.T("The game is aborted, and is not rated or kept.")
	if !m.isOpening() {
		outcome = game.T("The game is adjourned.")
		m.Clock.Stop(tx.Clock())
		kept := m.Pairing(tx)
		kept.Origin = Origin{}
		m.config.Adjourn(tx, kept)
	}
	m.Spectators.Tell(tx, game.T("<gold><0> <1>", why.words, outcome))
	for side, s := range m.Seated() {
		switch other := m.Seats[side.Other()]; {
		case !tx.Online(s.ID) && m.isOpening():
			chat.Notify(tx, s.ID, game.T("Your game against <0> was aborted.", other))
		case !tx.Online(s.ID):
			chat.Notify(tx, s.ID, game.T("Your game against <0> was adjourned.", other))
		case why.blamed[side]:
			tx.Tell(s.ID, game.T("<gold><0> <1>", why.ownWords, outcome))
		default:
			tx.Tell(s.ID, game.T("<gold><0> <1>", why.words, outcome))
		}
	}
	m.clear(tx, why.blamed)
}
