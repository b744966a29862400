package chesscraft

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// offerKind is what is saved, and what follows /chess accept.
type offerKind string

const (
	drawOffer     offerKind = "draw"
	takebackOffer offerKind = "takeback"
)

// offer is something that needs the opponent's consent.
type offer struct {
	Kind offerKind    `json:"kind"`
	By   rules.Colour `json:"by"`
}

// draw claims a draw that the rules give, or agrees to the opponent's offer, or makes one.
func (m *match) draw(tx game.Tx, player game.PlayerID) error {
	side, err := m.playing(player)
	if err != nil {
		return err
	}
	_, claimable := m.Game.Claimable()
	switch {
	case claimable:
		return m.endBy(tx, m.Game.ClaimDraw())
	case m.Offer != nil && *m.Offer == offer{drawOffer, side.Other()}:
		return m.endBy(tx, m.Game.AgreeDraw())
	case m.Seats[side.Other()].isComputer():
		return game.T("The computer plays on. It agrees to a draw only when the rules give one.")
	}
	return m.propose(tx, offer{drawOffer, side}, game.T("<yellow><0> offers a draw.", m.Seats[side]))
}

// takeback asks to undo a player's last move, with any reply to it. The computer always agrees.
func (m *match) takeback(tx game.Tx, player game.PlayerID) error {
	side, err := m.playing(player)
	switch {
	case err != nil:
		return err
	case m.pliesBackTo(side) > m.Game.Plies():
		return game.T("You have made no move to take back.")
	case m.Seats[side.Other()].isComputer():
		return m.undo(tx, side)
	}
	return m.propose(tx, offer{takebackOffer, side}, game.T("<yellow><0> asks to take back <1>.", m.Seats[side], m.lastMoveOf(side)))
}

func (m *match) pliesBackTo(side rules.Colour) int {
	if m.Game.Turn() == side {
		return 2
	}
	return 1
}

func (m *match) lastMoveOf(side rules.Colour) string {
	return m.Game.SAN()[m.Game.Plies()-m.pliesBackTo(side)]
}

func (m *match) undo(tx game.Tx, side rules.Colour) error {
	plies, san := m.pliesBackTo(side), m.lastMoveOf(side)
	if err := m.Game.Undo(plies); err != nil {
		return err
	}
	m.Clock.Undo(plies, tx.Clock())
	m.Takebacks++
	m.Offer = nil
	m.announce(tx, game.T("<yellow><0> takes back <1>. It is <2>'s move.", m.Seats[side], san, side))
	sound(tx, moveSound, m.audience()...)
	m.beginTurn(tx)
	return nil
}

func (m *match) propose(tx game.Tx, o offer, words game.Text) error {
	other := m.Seats[o.By.Other()]
	switch {
	case m.Offer != nil && m.Offer.By == o.By:
		return game.T("<0> has not answered your last offer yet.", other)
	case m.Offer != nil:
		return game.T("Answer <0> first. <1>", other, answerButtons(string(m.Offer.Kind)))
	case slices.Contains(m.Refused, o):
		return game.T("<0> has declined that. You can ask again after the next move.", other)
	}
	m.Offer = &o
	for _, player := range m.audience() {
		if player != other.ID {
			tx.Tell(player, words)
		}
	}
	tx.Tell(other.ID, game.T("<0> <1>", words, answerButtons(string(o.Kind))))
	sound(tx, askSound, other.ID)
	return nil
}

// answerButtons name what they answer, so that an old line of chat can't accept something else.
func answerButtons(what string) game.Text {
	return game.T("<0> <1>", button(game.T("Accept"), "accept", what), button(game.T("Decline"), "decline", what))
}

// answer accepts or declines the opponent's offer, which must be of the kind if one is given.
func (m *match) answer(tx game.Tx, player game.PlayerID, kind offerKind, accepted bool) error {
	side, err := m.playing(player)
	switch {
	case err != nil:
		return err
	case m.Offer == nil || m.Offer.By == side || kind != "" && kind != m.Offer.Kind:
		return game.T("No such offer is waiting for your answer.")
	case accepted && m.Offer.Kind == drawOffer:
		return m.endBy(tx, m.Game.AgreeDraw())
	case accepted:
		return m.undo(tx, m.Offer.By)
	case m.Offer.Kind == drawOffer:
		m.announce(tx, game.T("<yellow><0> declines the draw.", m.Seats[side]))
	default:
		m.announce(tx, game.T("<yellow><0> declines the takeback.", m.Seats[side]))
	}
	m.Refused, m.Offer = append(m.Refused, *m.Offer), nil
	return nil
}

// outlastsMove reports whether an offer still stands: a draw does until the opponent moves instead of answering.
func (o offer) outlastsMove(mover rules.Colour) bool { return o == offer{drawOffer, mover} }
