package club

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

// Commands carries out the commands for challenges.
type Commands struct {
	clubs  game.Kind[*Room]
	venues *venue.Config
}

// NewCommands returns the commands for a configuration.
func NewCommands(config *Config, venues *venue.Config) *Commands {
	return &Commands{Kind(config), venues}
}

// OpponentArg is whoever is challenged.
func OpponentArg() game.Arg[[]game.Player] { return game.PlayersArg("player") }

// Challenge asks another player for a game.
func (c *Commands) Challenge(call game.Call) error {
	named := OpponentArg().Get(call)
	ch := challenge{Challenge: lobby.Challenge{From: call.Sender().Player, To: named[0]}, Terms: c.venues.Terms(call)}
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
	if err := venue.CheckAvailable(call, ch.From, ch.To); err != nil {
		return err
	}
	venue.ReadOwn(call, func(m *match.Match) { addTerms(m, &ch) })
	if ch.Terms.Control == nil {
		ch.Terms.Control = new(match.MustParseControl(c.venues.Match.Clock))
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

// AnswerArg is what is accepted or declined: a challenger's name, or the kind of an offer.
func (c *Commands) AnswerArg() game.Arg[string] {
	return game.WordArg("player|draw|takeback", func(call game.Call) (options []string) {
		if !venue.IsPlaying(call, call.Sender().ID) {
			// If the club can't be read, there is nothing to suggest.
			open, _ := c.challenges(call)
			return open.Challengers(call.Sender().ID)
		}
		venue.ReadOwn(call, func(m *match.Match) {
			if m.Offer != nil {
				options = []string{string(m.Offer.Kind)}
			}
		})
		return options
	})
}

// Accept accepts a challenge, or during a game the opponent's offer.
func (c *Commands) Accept(call game.Call) error {
	if venue.IsPlaying(call, call.Sender().ID) {
		return c.answerOffer(call, true)
	}
	open, err := c.challenges(call)
	if err != nil {
		return err
	}
	ch, err := open.Find(call.Sender().ID, c.AnswerArg().Get(call))
	if err != nil {
		return err
	}
	// The challenge stays open if this fails, since a board may come free in time.
	err = venue.UpdateFree(call, ch.Terms.Board, []game.Player{ch.From, ch.To}, func(m *match.Match, tx game.Tx) error {
		return m.Pair(tx, ch.From, ch.To, ch.Terms, ch.Start)
	})
	if err != nil {
		return err
	}
	return c.update(call, func(cl *Room, tx game.Tx) error {
		cl.Challenges.Accepted(tx, ch)
		return nil
	})
}

// Decline declines a challenge, or during a game the opponent's offer.
func (c *Commands) Decline(call game.Call) error {
	if venue.IsPlaying(call, call.Sender().ID) {
		return c.answerOffer(call, false)
	}
	return c.update(call, func(cl *Room, tx game.Tx) error {
		return cl.Challenges.Decline(tx, call.Sender().ID, c.AnswerArg().Get(call))
	})
}

func (c *Commands) answerOffer(call game.Call, accepted bool) error {
	kind := match.OfferKind(strings.ToLower(c.AnswerArg().Get(call)))
	return venue.UpdateOwn(call, func(m *match.Match, tx game.Tx) error { return m.Answer(tx, call.Sender().ID, kind, accepted) })
}

// Withdraw takes the sender's challenge back.
func (c *Commands) Withdraw(call game.Call) error {
	return c.update(call, func(cl *Room, tx game.Tx) error { return cl.Challenges.Withdraw(tx, call.Sender().ID) })
}

func (c *Commands) update(call game.Call, change func(*Room, game.Tx) error) error {
	return c.clubs.Ensure(call, clubName, change)
}

// challenges returns a copy of those that are open. The club's room exists only once it has been needed.
func (c *Commands) challenges(call game.Call) (open lobby.Challenges[challenge], err error) {
	err = c.clubs.Read(call, clubName, func(cl *Room, _ game.RoomView) error {
		open = slices.Clone(cl.Challenges)
		return nil
	})
	if errors.Is(err, game.ErrNoRoom) {
		return nil, nil
	}
	return open, err
}
