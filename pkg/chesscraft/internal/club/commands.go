package club

import (
	"cmp"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// Commands carries out the commands for challenges.
type Commands struct {
	clubs game.Kind[*Room]
	match *match.Config
}

// NewCommands returns the commands for a configuration.
func NewCommands(config *Config, matches *match.Config) *Commands {
	return &Commands{Kind(config), matches}
}

// Challenge asks another player for a game.
func (c *Commands) Challenge(call game.Call) error {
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
	case len(venue.Names(call)) == 0:
		return venue.ErrNoneFree(call)
	}
	if ch.Terms, err = match.ReadTerms(call.Args()[1:], venue.Names(call)); err != nil {
		return err
	}
	if err := venue.CheckAvailable(call, ch.From, ch.To); err != nil {
		return err
	}
	// A challenger with no seat has no terms to add.
	_ = venue.UpdateOwn(call, func(m *match.Match, _ game.Tx) error {
		addTerms(m, &ch)
		return nil
	})
	if ch.Terms.Control == nil {
		ch.Terms.Control = new(match.MustParseControl(c.match.Clock))
	}
	return c.update(call, func(cl *Room, tx game.Tx) error { return cl.add(tx, ch) })
}

// addTerms fills in what a challenge leaves open from the seat in which its challenger waits.
func addTerms(m *match.Match, ch *challenge) {
	side, seated := m.SideOf(ch.From.ID)
	if !seated || m.IsOn() {
		return
	}
	ch.Start = m.Game
	ch.Terms.Side = cmp.Or(ch.Terms.Side, &side)
	ch.Terms.Control = cmp.Or(ch.Terms.Control, new(m.Clock.Control))
}

// Accept accepts a challenge, or during a game the opponent's offer.
func (c *Commands) Accept(call game.Call) error {
	if venue.IsPlaying(call, call.Sender().ID) {
		return answerOffer(call, true)
	}
	var ch challenge
	err := c.update(call, func(cl *Room, _ game.Tx) (err error) {
		ch, err = cl.find(call.Sender().ID, strings.Join(call.Args(), ""))
		return err
	})
	if err != nil {
		return err
	}
	// The challenge stays open if this fails, since a board may come free in time.
	err = venue.UpdateFree(call, ch.Terms.Board, []game.Player{ch.From, ch.To}, func(m *match.Match, tx game.Tx) error { return m.Pair(tx, ch.From, ch.To, ch.Terms, ch.Start) })
	if err != nil {
		return err
	}
	return c.update(call, func(cl *Room, tx game.Tx) error {
		cl.remove(tx, ch.From.ID)
		cl.remove(tx, ch.To.ID)
		return nil
	})
}

// Decline declines a challenge, or during a game the opponent's offer.
func (c *Commands) Decline(call game.Call) error {
	if venue.IsPlaying(call, call.Sender().ID) {
		return answerOffer(call, false)
	}
	return c.update(call, func(cl *Room, tx game.Tx) error {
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

func answerOffer(call game.Call, accepted bool) error {
	kind := match.OfferKind(strings.ToLower(strings.Join(call.Args(), "")))
	return venue.UpdateOwn(call, func(m *match.Match, tx game.Tx) error { return m.Answer(tx, call.Sender().ID, kind, accepted) })
}

// Withdraw takes the sender's challenge back.
func (c *Commands) Withdraw(call game.Call) error {
	return c.update(call, func(cl *Room, tx game.Tx) error {
		ch, found := cl.remove(tx, call.Sender().ID)
		if !found {
			return game.T("You have no open challenge.")
		}
		tx.Tell(ch.From.ID, game.T("You have withdrawn your challenge to <0>.", ch.To.Name))
		tx.Tell(ch.To.ID, game.T("<gray><0> has withdrawn the challenge.", ch.From.Name))
		return nil
	})
}

func (c *Commands) update(call game.Call, change func(*Room, game.Tx) error) error {
	return c.clubs.Ensure(call, clubName, change)
}

// CompleteAnswer offers what waits for the sender's answer.
func (c *Commands) CompleteAnswer(call game.Call) (options []string) {
	// A room that can't be reached has nothing to answer.
	if venue.IsPlaying(call, call.Sender().ID) {
		_ = venue.UpdateOwn(call, func(m *match.Match, _ game.Tx) error {
			if m.Offer != nil {
				options = []string{string(m.Offer.Kind)}
			}
			return nil
		})
		return options
	}
	_ = c.update(call, func(cl *Room, _ game.Tx) error {
		options = cl.challengers(call.Sender().ID)
		return nil
	})
	return options
}
