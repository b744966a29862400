package match

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// OfferKind says what is offered. It is saved, and is the word after /chess accept.
type OfferKind string

// The kinds of offer.
const (
	DrawOffer     OfferKind = "draw"
	TakebackOffer OfferKind = "takeback"
	AdjournOffer  OfferKind = "adjourn"
)

// Offer is something that needs the opponent's consent.
type Offer struct {
	Kind OfferKind    `json:"kind"`
	By   rules.Colour `json:"by"`
}

// Draw claims a draw that the rules give, or agrees to the opponent's offer, or makes one.
func (m *Match) Draw(tx game.Tx, player game.PlayerID) error {
	side, err := m.playing(player)
	if err != nil {
		return err
	}
	_, claimable := m.Game.Claimable()
	switch {
	case claimable:
		return m.endBy(tx, m.Game.ClaimDraw())
	case m.Offer != nil && *m.Offer == Offer{DrawOffer, side.Other()}:
		return m.endBy(tx, m.Game.AgreeDraw())
	case m.Seats[side.Other()].IsComputer():
		return game.T("The computer plays on. It agrees to a draw only when the rules give one.")
	case m.isOpening():
		return errTooEarly()
	}
	return m.propose(tx, Offer{DrawOffer, side}, game.T("<yellow><0> offers a draw.", m.Seats[side]), game.T("<yellow>You have offered a draw."))
}

// Takeback asks to undo a player's last move, with any reply to it. The computer always agrees.
func (m *Match) Takeback(tx game.Tx, player game.PlayerID) error {
	side, err := m.playing(player)
	switch {
	case err != nil:
		return err
	case m.Origin.Tournament != "":
		return game.T("There are no takebacks in a tournament.")
	case pliesBackTo(&m.Game, side) > m.Game.Plies():
		return game.T("You have made no move to take back.")
	case m.Seats[side.Other()].IsComputer():
		return m.undo(tx, side)
	}
	san := lastMoveOf(&m.Game, side)
	return m.propose(tx, Offer{TakebackOffer, side},
		game.T("<yellow><0> asks to take back <1>.", m.Seats[side], san), game.T("<yellow>You have asked to take back <0>.", san))
}

func pliesBackTo(g *rules.Game, side rules.Colour) int {
	if g.Turn() == side {
		return 2
	}
	return 1
}

func lastMoveOf(g *rules.Game, side rules.Colour) string {
	return g.SAN()[g.Plies()-pliesBackTo(g, side)]
}

func (m *Match) undo(tx game.Tx, side rules.Colour) error {
	plies, san := pliesBackTo(&m.Game, side), lastMoveOf(&m.Game, side)
	m.Rewound = !m.isOpening()
	if err := m.Game.Undo(plies); err != nil {
		return err
	}
	m.Clock.Undo(plies, tx.Clock())
	m.Takebacks++
	m.Offer = nil
	m.AnnounceExcept(tx, m.Seats[side].ID, game.T("<yellow><0> takes back <1>. It is <2>'s move.", m.Seats[side], san, side))
	tx.Tell(m.Seats[side].ID, game.T("<yellow>You take back <0>. It is your move.", san))
	chat.Sound(tx, chat.MoveSound, m.Audience()...)
	m.beginTurn(tx)
	return nil
}

// propose makes an offer, with words for the others and for whoever makes it.
func (m *Match) propose(tx game.Tx, o Offer, words, ownWords game.Text) error {
	other := m.Seats[o.By.Other()]
	switch {
	case m.Offer != nil && m.Offer.By == o.By:
		return game.T("<0> has not answered your last offer yet.", other)
	case m.Offer != nil:
		return game.T("Answer <0> first. <1>", other, chat.AnswerButtons(string(m.Offer.Kind)))
	case slices.Contains(m.Refused, o):
		return game.T("<0> has declined that. You can ask again after the next move.", other)
	}
	m.Offer = &o
	m.Spectators.Tell(tx, words)
	tx.Tell(m.Seats[o.By].ID, ownWords)
	tx.Tell(other.ID, game.T("<0> <1>", words, chat.AnswerButtons(string(o.Kind))))
	chat.Sound(tx, chat.AskSound, other.ID)
	return nil
}

// Answer accepts or declines the opponent's offer, which must be of the kind if one is given.
func (m *Match) Answer(tx game.Tx, player game.PlayerID, kind OfferKind, accepted bool) error {
	side, err := m.playing(player)
	switch {
	case err != nil:
		return err
	case m.Offer == nil || m.Offer.By == side || kind != "" && kind != m.Offer.Kind:
		return game.T("No such offer is waiting for your answer.")
	case accepted && m.Offer.Kind == DrawOffer:
		return m.endBy(tx, m.Game.AgreeDraw())
	case accepted && m.Offer.Kind == AdjournOffer:
		return m.Adjourn(tx, player)
	case accepted:
		return m.undo(tx, m.Offer.By)
	case m.Offer.Kind == DrawOffer:
		m.AnnounceExcept(tx, player, game.T("<yellow><0> declines the draw.", m.Seats[side]))
	case m.Offer.Kind == AdjournOffer:
		m.AnnounceExcept(tx, player, game.T("<yellow><0> would rather play on.", m.Seats[side]))
	default:
		m.AnnounceExcept(tx, player, game.T("<yellow><0> declines the takeback.", m.Seats[side]))
	}
	tx.Tell(player, game.T("You have declined, and the game goes on."))
	m.Refused, m.Offer = append(m.Refused, *m.Offer), nil
	return nil
}

// outlastsMove reports whether an offer still stands. All but a takeback do, until the opponent moves instead of answering.
func (o Offer) outlastsMove(mover rules.Colour) bool { return o.Kind != TakebackOffer && o.By == mover }
