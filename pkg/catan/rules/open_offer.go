package rules

import (
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/phrase"
)

const (
	// OfferLife is how long an open offer stands. It lapses at the first roll after that.
	OfferLife = 2 * time.Minute
	// offerInterval keeps a settler from flooding everybody's chat with offers.
	offerInterval = 10 * time.Second
)

var errOfferGone = phrase.New("that offer is no longer open")

// OpenOffer is a trade put to everybody, which the first to take it gets. As in a [Trade],
// what is offered stays in its owner's hands until the swap.
type OpenOffer struct {
	// ID is never used again within a match, so the terms of an id never change.
	ID      int           `json:"id"`
	Settler string        `json:"settler"`
	Give    Items         `json:"give"`
	Want    Items         `json:"want"`
	Posted  time.Duration `json:"posted"`
}

// OfferOf returns a settler's open offer, or nil.
func (m *Match) OfferOf(id string) *OpenOffer {
	for _, o := range m.OpenOffers {
		if o.Settler == id {
			return o
		}
	}
	return nil
}

// PostOffer puts an offer to everybody, in place of the settler's last.
func (m *Match) PostOffer(id string, give, want Items, now time.Duration) error {
	s, err := m.actor(id)
	if err != nil {
		return err
	}
	if err := m.canGive(s, &give); err != nil {
		return err
	}
	switch err := CheckWant(&want); {
	case err != nil:
		return err
	case give.Total() == 0 || want.Total() == 0:
		return phrase.New("an offer needs something that you give, and something that you ask for")
	case want.Total()-give.Total() > s.Room():
		return ErrHandsFull
	case now < s.NextOffer:
		return phrase.New("you have just made an offer: wait <0> s", int((s.NextOffer-now+time.Second-1)/time.Second))
	}
	m.WithdrawOffer(id)
	m.LastOffer++
	offer := OpenOffer{ID: m.LastOffer, Settler: id, Give: give, Want: want, Posted: now}
	m.OpenOffers, s.NextOffer = append(m.OpenOffers, &offer), now+offerInterval
	m.tell(OfferPosted{By: s.by(), Offer: offer})
	return nil
}

// WithdrawOffer takes back a settler's open offer, if they have one.
func (m *Match) WithdrawOffer(id string) {
	m.dropOffers(func(o *OpenOffer) bool { return o.Settler == id })
}

// Stands reports whether an offer's owner still carries what it promises.
func (m *Match) Stands(o *OpenOffer) bool {
	gone := m.Settler(o.Settler).Hands.Lacks(o.Give)
	return gone.Total() == 0
}

// TakeOffer swaps what an open offer asks for what it gives. The news is [Traded].
func (m *Match) TakeOffer(id string, offerID int) error {
	s, err := m.actor(id)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(m.OpenOffers, func(o *OpenOffer) bool { return o.ID == offerID })
	if i < 0 || !m.Stands(m.OpenOffers[i]) {
		return errOfferGone
	}
	o := m.OpenOffers[i]
	owner, gain := m.Settler(o.Settler), o.Give.Total()-o.Want.Total()
	switch err := m.canGive(s, &o.Want); {
	case owner == s:
		return phrase.New("that is your own offer: wait for somebody to take it")
	case err != nil:
		return err
	case gain > s.Room():
		return ErrHandsFull
	case -gain > owner.Room():
		return phrase.New("their hands are too full for that: wait until they make room")
	}
	m.swap(s, o.Want, owner, o.Give)
	m.WithdrawOffer(owner.ID)
	return nil
}

func (m *Match) canGive(s *Settler, items *Items) error {
	for item, n := range items.All() {
		if _, err := m.holder(s.ID, item, n); err != nil {
			return err
		}
		if err := m.CanPartWith(s.Team, item); err != nil {
			return err
		}
	}
	return nil
}

func (m *Match) dropLapsedOffers(now time.Duration) {
	m.dropOffers(func(o *OpenOffer) bool { return now >= o.Posted+OfferLife || !m.Stands(o) })
}

func (m *Match) dropOffers(drop func(*OpenOffer) bool) {
	if m.OpenOffers = slices.DeleteFunc(m.OpenOffers, drop); len(m.OpenOffers) == 0 {
		m.OpenOffers = nil
	}
}
