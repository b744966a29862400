package club

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/queue"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

// Commands carries out the commands for challenges, rematches and adjourned games.
type Commands struct {
	config    *Config
	clubs     game.Kind[*Room]
	adjourned game.Kind[*Adjourned]
	venues    *venue.Config
}

// NewCommands returns the commands for a configuration.
func NewCommands(config *Config, venues *venue.Config) *Commands {
	return &Commands{config, Kind(config), AdjournedKind(config), venues}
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
	venue.ReadOpen(call, ch.Terms.Board, func(m *match.Match) { ch.Terms.Control = cmp.Or(ch.Terms.Control, m.Options.Clock) })
	ch.Terms.Control = cmp.Or(ch.Terms.Control, new(match.MustParseControl(c.venues.Match.Clock)))
	return c.update(call, func(cl *Room, tx game.Tx) error { return cl.add(tx, ch, ch.pairing()) })
}

// addTerms fills in what a challenge leaves open from the seat in which its challenger waits.
func addTerms(m *match.Match, ch *challenge) {
	side, seated := m.SideOf(ch.From.ID)
	if !seated || m.IsBusy() {
		return
	}
	ch.Start, ch.Terms.Unrated = m.Game, ch.Terms.Unrated || m.Unrated
	ch.Terms.Side = cmp.Or(ch.Terms.Side, &side)
	ch.Terms.Control = cmp.Or(ch.Terms.Control, new(m.Clock.Control))
}

// AnswerArg is what is accepted or declined: a challenger's name, or the kind of an offer.
func (c *Commands) AnswerArg() game.Arg[string] {
	return game.WordArg("player|draw|takeback|adjourn", func(call game.Call) (options []string) {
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

// Accept accepts a challenge or a waiting player's terms, or during a game the opponent's offer.
func (c *Commands) Accept(call game.Call) error {
	if venue.IsPlaying(call, call.Sender().ID) {
		return c.answerOffer(call, true)
	}
	ch, err := c.challengeMeant(call)
	if err == nil {
		return c.accept(call, ch)
	}
	board, shown := c.termsMeant(call)
	if !shown {
		return err
	}
	if !call.Sender().Has(perm.Play) {
		return game.T("You need the permission <0> to do that.", perm.Play)
	}
	if err := venue.LeaveOthers(call, board, call.Sender().Player); err != nil {
		return err
	}
	return venue.UpdateOpen(call, board, func(m *match.Match, tx game.Tx) error { return m.AcceptTerms(tx, call.Sender().Player) })
}

func (c *Commands) challengeMeant(call game.Call) (challenge, error) {
	open, err := c.challenges(call)
	if err != nil {
		return challenge{}, err
	}
	return open.Find(call.Sender().ID, c.AnswerArg().Get(call))
}

// challengeFrom returns a player's open challenge to the sender.
func (c *Commands) challengeFrom(call game.Call, player game.PlayerID) (challenge, bool) {
	// If the club can't be read, it has none.
	open, _ := c.challenges(call)
	ch, found := open.From(player)
	return ch, found && ch.To.ID == call.Sender().ID
}

// termsMeant finds the venue that has shown the sender the terms of the player whom they name, or of anybody.
func (c *Commands) termsMeant(call game.Call) (board string, found bool) {
	host := c.AnswerArg().Get(call)
	for _, name := range venue.Names(call) {
		if venue.Has(call, name, func(m *match.Match) bool {
			return m.HasShown(call.Sender().ID) && (host == "" || strings.EqualFold(host, m.Host().Name))
		}) {
			return name, true
		}
	}
	return "", false
}

func (c *Commands) accept(call game.Call, ch challenge) error {
	if ch.Adjourned != 0 {
		return c.acceptResumption(call, ch)
	}
	if ch.Rematch && !holdsBoard(call, ch) {
		ch.Terms.Board = ""
	}
	// The challenge stays open if this fails, since its players or its board may come free in time.
	if err := queue.Seat(call, queue.Booking{Pairing: ch.pairing(), Player: ch.From, Terms: ch.Terms}); err != nil {
		return err
	}
	return c.closeChallenge(call, ch)
}

func (c *Commands) closeChallenge(call game.Call, ch challenge) error {
	return c.update(call, func(cl *Room, tx game.Tx) error {
		cl.Challenges.Accepted(tx, ch)
		return nil
	})
}

// Decline declines a challenge or a waiting player's terms, or during a game the opponent's offer.
func (c *Commands) Decline(call game.Call) error {
	player := call.Sender().ID
	if venue.IsPlaying(call, player) {
		return c.answerOffer(call, false)
	}
	ch, err := c.challengeMeant(call)
	if err != nil {
		if board, shown := c.termsMeant(call); shown {
			return venue.Update(call, board, func(m *match.Match, tx game.Tx) error {
				m.DeclineTerms(tx, player)
				return nil
			})
		}
		return err
	}
	err = c.update(call, func(cl *Room, tx game.Tx) error {
		ch.refused(tx)
		return cl.Challenges.Decline(tx, player, ch.From.Name)
	})
	if err != nil {
		return err
	}
	return releaseBoard(call, ch)
}

func (c *Commands) answerOffer(call game.Call, accepted bool) error {
	kind := match.OfferKind(strings.ToLower(c.AnswerArg().Get(call)))
	return venue.UpdateOwn(call, func(m *match.Match, tx game.Tx) error { return m.Answer(tx, call.Sender().ID, kind, accepted) })
}

// Withdraw takes the sender's challenge back.
func (c *Commands) Withdraw(call game.Call) error {
	var ch challenge
	err := c.update(call, func(cl *Room, tx game.Tx) error {
		ch, _ = cl.Challenges.From(call.Sender().ID)
		return cl.Challenges.Withdraw(tx, call.Sender().ID)
	})
	if err != nil {
		return err
	}
	return releaseBoard(call, ch)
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
