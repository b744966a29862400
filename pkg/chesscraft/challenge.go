package chesscraft

import (
	"cmp"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

func (c *chess) challenge(call game.Call) error {
	named, err := call.Players(call.Args()[0])
	if err != nil {
		return err
	}
	ch := challenge{From: call.Sender().Player, To: named[0]}
	switch {
	case call.Sender().Hindrance == game.WrongWorld:
		return game.WrongWorld.Refusal()
	case len(named) > 1:
		return game.T("Challenge one player, or use /chess invite to ask everybody.")
	case ch.To.ID == ch.From.ID:
		return game.T("You can't challenge yourself. To play alone, use /chess ai.")
	case len(c.venues(call)) == 0:
		return c.errNoFreeBoard(call)
	}
	if ch.Terms, err = readTerms(call.Args()[1:], c.venues(call)); err != nil {
		return err
	}
	if err := c.checkAvailable(call, ch.From, ch.To); err != nil {
		return err
	}
	// A challenger with no seat has no terms to add.
	_ = c.atOwnMatch(call, func(m *match, _ game.Tx) error {
		m.addTerms(&ch)
		return nil
	})
	if ch.Terms.Control == nil {
		ch.Terms.Control = new(checkedControl(c.house.clock))
	}
	return c.inClub(call, func(cl *club, tx game.Tx) error { return cl.add(tx, ch) })
}

// addTerms fills in what a challenge leaves open from the seat in which its challenger waits.
func (m *match) addTerms(ch *challenge) {
	side, seated := m.sideOf(ch.From.ID)
	if !seated || m.isOn() {
		return
	}
	ch.Start = m.Game
	ch.Terms.Side = cmp.Or(ch.Terms.Side, &side)
	ch.Terms.Control = cmp.Or(ch.Terms.Control, new(m.Clock.Control))
}

// pair starts the game of a challenge that was accepted.
func (m *match) pair(tx game.Tx, ch challenge) error {
	if !tx.Online(ch.From.ID) {
		return game.T("<0> is no longer online.", ch.From.Name)
	}
	side := cmp.Or(ch.Terms.Side, new(rules.Colour(tx.Rand().IntN(2))))
	m.forget(ch.To.ID)
	if _, err := m.take(tx, ch.From, side); err != nil {
		return err
	}
	if _, err := m.take(tx, ch.To, nil); err != nil {
		return err
	}
	m.lay(ch.Start, *ch.Terms.Control)
	m.start(tx)
	return nil
}

func (c *chess) accept(call game.Call) error {
	if c.isPlaying(call, call.Sender().ID) {
		return c.answerOffer(call, true)
	}
	var ch challenge
	err := c.inClub(call, func(cl *club, _ game.Tx) (err error) {
		ch, err = cl.find(call.Sender().ID, strings.Join(call.Args(), ""))
		return err
	})
	if err != nil {
		return err
	}
	// The challenge stays open if this fails, since a board may come free in time.
	err = c.atFreeMatch(call, ch.Terms.Board, []game.Player{ch.From, ch.To}, func(m *match, tx game.Tx) error { return m.pair(tx, ch) })
	if err != nil {
		return err
	}
	return c.inClub(call, func(cl *club, tx game.Tx) error {
		cl.remove(tx, ch.From.ID)
		cl.remove(tx, ch.To.ID)
		return nil
	})
}

func (c *chess) decline(call game.Call) error {
	if c.isPlaying(call, call.Sender().ID) {
		return c.answerOffer(call, false)
	}
	return c.inClub(call, func(cl *club, tx game.Tx) error {
		ch, err := cl.find(call.Sender().ID, strings.Join(call.Args(), ""))
		if err != nil {
			return err
		}
		cl.remove(tx, ch.From.ID)
		tx.Tell(ch.From.ID, game.T("<yellow><0> declines your challenge.", ch.To.Name))
		tx.Tell(ch.To.ID, game.T("You have declined the challenge from <0>.", ch.From.Name))
		return nil
	})
}

func (c *chess) answerOffer(call game.Call, accepted bool) error {
	kind := offerKind(strings.ToLower(strings.Join(call.Args(), "")))
	return c.atOwnMatch(call, func(m *match, tx game.Tx) error { return m.answer(tx, call.Sender().ID, kind, accepted) })
}

func (c *chess) withdraw(call game.Call) error {
	return c.inClub(call, func(cl *club, tx game.Tx) error {
		ch, found := cl.remove(tx, call.Sender().ID)
		if !found {
			return game.T("You have no open challenge.")
		}
		tx.Tell(ch.From.ID, game.T("You have withdrawn your challenge to <0>.", ch.To.Name))
		tx.Tell(ch.To.ID, game.T("<gray><0> has withdrawn the challenge.", ch.From.Name))
		return nil
	})
}

func (c *chess) inClub(call game.Call, change func(*club, game.Tx) error) error {
	return c.clubs.Ensure(call, clubName, change)
}
