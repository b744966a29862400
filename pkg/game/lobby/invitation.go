package lobby

import (
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	// invitationTime is how long an invitation is open, during which it can't be sent again.
	invitationTime = 5 * time.Minute
	// declinedTime is how long a player who has declined is left in peace.
	declinedTime = 15 * time.Minute
	// maxInvitations keeps the room's record small.
	maxInvitations = 1000
)

// Invitation asks a player into a party.
type Invitation struct {
	From game.Player `json:"from"`
	To   game.Player `json:"to"`
	// Until is when it is forgotten, by the room's clock.
	Until    time.Duration `json:"until"`
	Declined bool          `json:"declined,omitempty"`
}

// Inviters returns the players who wait for somebody's answer.
func (s *PartyState) Inviters(view game.RoomView, to game.PlayerID) (players []game.Player) {
	for _, i := range s.Invitations {
		if i.To.ID == to && !i.Declined && i.Until > view.Clock() {
			players = append(players, i.From)
		}
	}
	return players
}

// Invite asks a player to join the party that another leads, or to start one with them.
func (p Parties) Invite(tx game.Tx, from, to game.Player) error {
	p.dropExpired(tx)
	party, earlier, sent := p.PartyOf(from.ID), p.invitation(from.ID, to.ID), 0
	for _, i := range p.Invitations {
		if i.From.ID == from.ID {
			sent++
		}
	}
	switch {
	case from.ID == to.ID:
		return game.T("You can't invite yourself.")
	case party.Has(to.ID):
		return game.T("<0> is already in your party.", to.Name)
	case party != nil && party.Leader(tx).ID != from.ID:
		return game.T("Only <0>, who leads your party, can invite.", party.Leader(tx).Name)
	case len(party) >= p.MaxSize:
		return game.TN(len(party), "Your party is full, with <0> player.", "Your party is full, with <0> players.", len(party))
	case earlier >= 0 && p.Invitations[earlier].Declined:
		return game.T("<0> has declined, so you can't ask again for a while. They can invite you.", to.Name)
	case earlier >= 0:
		return game.T("Your invitation to <0> is still open.", to.Name)
	case sent >= p.MaxSize || len(p.Invitations) >= maxInvitations:
		return game.T("Too many invitations have been sent. Try again in a few minutes.")
	}
	p.Invitations = append(p.Invitations, Invitation{From: from, To: to, Until: tx.Clock() + invitationTime})
	p.watch(tx)
	tx.Tell(from.ID, game.T("<green>You have invited <0> to your party.", to.Name))
	tx.Tell(to.ID, game.T("<gold><0> invites you to a party, to queue together and share a team.</gold> <1> <2>",
		from.Name, p.Link(game.T("Accept"), "accept "+from.Name), p.Link(game.T("Decline"), "decline "+from.Name)))
	return nil
}

// Accept puts a player into the party of the inviter of a name, or with "" of the only one. They leave any other party.
func (p Parties) Accept(tx game.Tx, player game.Player, inviter string) error {
	from, err := p.inviter(tx, player.ID, inviter)
	if err != nil {
		return err
	}
	switch party := p.PartyOf(from.ID); {
	case party.Has(player.ID):
		return game.T("You are already in a party with <0>.", from.Name)
	case !tx.Online(from.ID):
		return game.T("<0> is no longer online.", from.Name)
	case party != nil && party.Leader(tx).ID != from.ID:
		return game.T("<0> does not lead their party now, so the invitation no longer holds.", from.Name)
	case len(party) >= p.MaxSize:
		return game.TN(len(party), "That party is full, with <0> player.", "That party is full, with <0> players.", len(party))
	}
	p.Invitations = slices.DeleteFunc(p.Invitations, func(i Invitation) bool {
		return i.From.ID == from.ID && i.To.ID == player.ID || i.From.ID == player.ID && i.To.ID == from.ID
	})
	p.remove(tx, player, game.T("<yellow><0> has left your party.", player.Name))
	if p.PartyOf(from.ID) == nil {
		p.Parties = append(p.Parties, Party{{Player: from}})
	}
	party := &p.Parties[p.PartyIndex(from.ID)]
	party.tell(tx, game.T("<green><0> has joined your party.", player.Name))
	*party = append(*party, Member{Player: player})
	tx.Tell(player.ID, game.T("<green>You have joined the party. When <0> queues for a match, so do you.</green> <1>",
		from.Name, p.Link(game.T("Leave the party"), "leave")))
	if p.Joined != nil {
		p.Joined(tx, player)
	}
	return nil
}

// Decline refuses the invitation that [Parties.Accept] would take, and any more from that player for a while.
func (p Parties) Decline(tx game.Tx, player game.Player, inviter string) error {
	from, err := p.inviter(tx, player.ID, inviter)
	if err != nil {
		return err
	}
	invitation := &p.Invitations[p.invitation(from.ID, player.ID)]
	invitation.Declined, invitation.Until = true, tx.Clock()+declinedTime
	tx.Tell(from.ID, game.T("<yellow><0> declines your invitation.", player.Name))
	tx.Tell(player.ID, game.T("You have declined the invitation from <0>.", from.Name))
	return nil
}

func (p Parties) inviter(view game.RoomView, to game.PlayerID, name string) (game.Player, error) {
	inviters := p.Inviters(view, to)
	for _, from := range inviters {
		if strings.EqualFold(from.Name, name) || name == "" && len(inviters) == 1 {
			return from, nil
		}
	}
	if len(inviters) == 0 {
		return game.Player{}, game.T("No invitation is waiting for your answer.")
	}
	return game.Player{}, game.T("Add the name of somebody who has invited you: <0>.", strings.Join(namesOf(inviters), ", "))
}

func (p Parties) invitation(from, to game.PlayerID) int {
	return slices.IndexFunc(p.Invitations, func(i Invitation) bool { return i.From.ID == from && i.To.ID == to })
}

func (p Parties) dropExpired(tx game.Tx) {
	p.Invitations = slices.DeleteFunc(p.Invitations, func(i Invitation) bool { return i.Until <= tx.Clock() })
}

func namesOf(players []game.Player) (names []string) {
	for _, player := range players {
		names = append(names, player.Name)
	}
	return names
}
