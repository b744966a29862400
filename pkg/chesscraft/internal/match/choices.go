package match

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// Choices says what a player can usefully do in their game just now, apart from moving and resigning.
type Choices struct {
	// Offer is what waits for their answer, or "".
	Offer OfferKind
	// Abort says that leaving would call the game off.
	Abort bool

	OfferDraw, ClaimDraw, Takeback, Adjourn, Hint, ClaimWin bool
}

// ChoicesOf returns the choices of a side in a game that is on.
func (m *Match) ChoicesOf(side rules.Colour) (c Choices) {
	casual, computer := m.Origin.Tournament == "", m.hasComputer()
	mayAsk := func(kind OfferKind) bool { return m.Offer == nil && !slices.Contains(m.Refused, Offer{kind, side}) }
	if m.Offer != nil && m.Offer.By != side {
		c.Offer = m.Offer.Kind
	}
	_, c.ClaimDraw = m.Game.Claimable()
	c.Abort = casual && m.isOpening()
	c.OfferDraw = !c.ClaimDraw && !computer && !m.isOpening() && mayAsk(DrawOffer)
	c.Takeback = casual && pliesBackTo(&m.Game, side) <= m.Game.Plies() && mayAsk(TakebackOffer)
	c.Hint = computer && side == m.Game.Turn()
	c.ClaimWin = m.isKeptWaiting(side)
	c.Adjourn = !m.isOpening() && (casual && mayAsk(AdjournOffer) || c.ClaimWin || m.isLeftAlone(side))
	return c
}
