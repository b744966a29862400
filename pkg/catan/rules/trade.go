package rules

import (
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/phrase"
)

// TradePause is how long after one side changes its offer the other can't accept,
// so that a click meant for the old offer doesn't land on the new one.
const TradePause = time.Second

// ErrNotTrading refuses a move in a trade from somebody who is in none.
var ErrNotTrading = phrase.New("you are not trading with anybody: propose a trade first")

// ErrJustChanged refuses a click that may have been meant for an earlier offer.
var ErrJustChanged = phrase.New("their offer has just changed: look at it again before you accept")

// Trade is an open exchange between two settlers, of any teams. A settler is in at most one.
//
// What is offered stays in its owner's hands until the swap. If some of it is spent
// or lost meanwhile, the offer stands as written but can't be accepted until its
// owner changes it or makes it good. Hands.Lacks(Offer) is what is gone.
type Trade struct {
	// Sides begin with the proposer's.
	Sides [2]Side `json:"sides"`
}

// Side is one settler's half of a trade.
type Side struct {
	Settler  string `json:"settler"`
	Offer    Items  `json:"offer"`
	Accepted bool   `json:"accepted"`
	// Want is what they ask of the other side, who need not heed it.
	Want Items `json:"want,omitzero"`
	// Firm is the time from which the other side may accept this offer.
	Firm time.Duration `json:"firm"`
}

// TradeOf returns a settler's side of their trade and the other side, or two nils.
func (m *Match) TradeOf(id string) (own, other *Side) {
	for _, t := range m.Trades {
		for i := range t.Sides {
			if t.Sides[i].Settler == id {
				return &t.Sides[i], &t.Sides[1-i]
			}
		}
	}
	return nil, nil
}

// Propose opens a trade with nothing on either side. If the two are already trading with each other, it does nothing.
func (m *Match) Propose(id, partner string) error {
	s, err := m.actor(id)
	if err != nil {
		return err
	}
	_, current := m.TradeOf(id)
	_, theirs := m.TradeOf(partner)
	switch {
	case id == partner:
		return phrase.New("you can't trade with yourself: choose another settler")
	case m.Settler(partner) == nil:
		return phrase.New("they are not playing in this match: choose a settler who is")
	case current != nil && current.Settler == partner:
		return nil
	case current != nil:
		return phrase.New("you are already trading with somebody: finish or cancel that first")
	case theirs != nil:
		return phrase.New("they are trading with somebody else: try again shortly")
	}
	m.Trades = append(m.Trades, &Trade{Sides: [2]Side{{Settler: id}, {Settler: partner}}})
	m.tell(TradeProposed{By: s.by(), Partner: partner})
	return nil
}

// Offer replaces a settler's side of their trade. Any change withdraws both consents.
// Items that were offered before, and are no longer carried, drop out of it.
func (m *Match) Offer(id string, offer Items, now time.Duration) error {
	s, own, other, err := m.trader(id)
	if err != nil {
		return err
	}
	for item, n := range offer.All() {
		if n < 0 || n > own.Offer[item] {
			if _, err := m.holder(id, item, n); err != nil {
				return err
			}
		}
		if err := m.CanPartWith(s.Team, item); err != nil {
			return err
		}
		offer[item] = min(n, s.Hands[item])
	}
	if offer != own.Offer {
		own.Offer, own.Firm = offer, now+TradePause
		own.Accepted, other.Accepted = false, false
	}
	return nil
}

// Ask replaces what a settler asks of the other side of their trade. It changes neither offer.
func (m *Match) Ask(id string, want Items) error {
	_, own, _, err := m.trader(id)
	if err == nil {
		err = CheckWant(&want)
	}
	if err == nil {
		own.Want = want
	}
	return err
}

// CheckWant returns why some items may not be asked for, or nil.
func CheckWant(want *Items) error {
	for item, n := range want.All() {
		if err := checkAmount(item, n); err != nil {
			return err
		}
	}
	if slices.Max(want[:]) > HandSize || want.Total() > HandSize {
		return phrase.NewN(HandSize, "nobody can carry more than <0> thing: ask for less",
			"nobody can carry more than <0> things: ask for less", HandSize)
	}
	return nil
}

// Accept gives a settler's consent. With both consents the offers change hands at
// once, the trade closes, and the news is [Traded].
func (m *Match) Accept(id string, now time.Duration) error {
	s, own, other, err := m.trader(id)
	if err != nil {
		return err
	}
	partner, gain := m.Settler(other.Settler), other.Offer.Total()-own.Offer.Total()
	switch ownGone, otherGone := s.Hands.Lacks(own.Offer), partner.Hands.Lacks(other.Offer); {
	case now < other.Firm:
		return ErrJustChanged
	case own.Offer.Total()+other.Offer.Total() == 0:
		return phrase.New("nothing is on offer yet: add something first")
	case ownGone.Total() > 0:
		return phrase.New("you no longer have <0> of what you offered: change your offer", ownGone)
	case otherGone.Total() > 0:
		return phrase.New("they no longer have <0> of what they offered: wait for them to change it", otherGone)
	case gain > s.Room():
		return ErrHandsFull
	case -gain > partner.Room():
		return phrase.New("their hands are too full for that: offer less, or wait until they make room")
	}
	if own.Accepted = true; !other.Accepted {
		return nil
	}
	m.swap(s, own.Offer, partner, other.Offer)
	m.closeTrade(id)
	return nil
}

func (m *Match) swap(a *Settler, fromA Items, b *Settler, fromB Items) {
	a.Hands.remove(fromA)
	b.Hands.remove(fromB)
	a.Hands.add(fromB)
	b.Hands.add(fromA)
	m.tell(Traded{Settlers: [2]By{a.by(), b.by()}, Gave: [2]Items{fromA, fromB}})
}

// Cancel closes a settler's trade, and nothing changes hands.
func (m *Match) Cancel(id string) error {
	_, _, _, err := m.trader(id)
	if err == nil {
		m.cancelTrade(id)
	}
	return err
}

func (m *Match) trader(id string) (s *Settler, own, other *Side, err error) {
	if s, err = m.actor(id); err != nil {
		return nil, nil, nil, err
	}
	if own, other = m.TradeOf(id); own == nil {
		return nil, nil, nil, ErrNotTrading
	}
	return s, own, other, nil
}

func (m *Match) cancelTrade(id string) {
	if _, other := m.TradeOf(id); other != nil {
		m.tell(TradeCancelled{By: m.Settler(id).by(), Partner: other.Settler})
		m.closeTrade(id)
	}
}

func (m *Match) closeTrade(id string) {
	m.Trades = slices.DeleteFunc(m.Trades, func(t *Trade) bool { return t.Sides[0].Settler == id || t.Sides[1].Settler == id })
}
