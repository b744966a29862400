package lobby

import (
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	// partyTimer looks for members who are offline, since a room hears only the logouts of those whom it has claimed.
	partyTimer  = "parties"
	partyPeriod = time.Minute
	// maxMissed is how many looks in a row a member may be offline for, so that a party outlasts a restart.
	maxMissed = 5
)

// Member is somebody in a [Party].
type Member struct {
	game.Player
	// Missed counts the minutes for which they have been offline, less any that are excused.
	Missed int `json:"missed,omitempty"`
}

// Party is two or more players who queue as one, in the order in which they joined.
type Party []Member

// Present returns the members who are online. The first of them leads, so a party is never
// without a leader, and one who logs in again leads again.
func (p Party) Present(view game.RoomView) (players []game.Player) {
	for _, m := range p {
		if view.Online(m.ID) {
			players = append(players, m.Player)
		}
	}
	return players
}

// Leader returns the member who may invite, remove and queue the others.
func (p Party) Leader(view game.RoomView) game.Player {
	if present := p.Present(view); len(present) > 0 {
		return present[0]
	}
	return p[0].Player
}

// Has reports whether a player is a member.
func (p Party) Has(player game.PlayerID) bool {
	return slices.ContainsFunc(p, func(m Member) bool { return m.ID == player })
}

func (p Party) tell(tx game.Tx, text game.Text) {
	for _, m := range p {
		tx.Tell(m.ID, text)
	}
}

// PartyState is the part of [Parties] that their room saves.
type PartyState struct {
	Parties     []Party      `json:"parties,omitempty"`
	Invitations []Invitation `json:"invitations,omitempty"`
	// Watching is whether the timer is running.
	Watching bool `json:"watching,omitempty"`
}

// PartyIndex returns the place in Parties of a player's party, or -1.
func (s *PartyState) PartyIndex(player game.PlayerID) int {
	return slices.IndexFunc(s.Parties, func(p Party) bool { return p.Has(player) })
}

// PartyOf returns a player's party, or nil.
func (s *PartyState) PartyOf(player game.PlayerID) Party {
	if i := s.PartyIndex(player); i >= 0 {
		return s.Parties[i]
	}
	return nil
}

// Excuse has any party of a player who is offline keep them for longer, as while they play on another server.
func (s *PartyState) Excuse(player game.PlayerID, absence time.Duration) {
	party := s.PartyOf(player)
	for i := range party {
		if party[i].ID == player {
			party[i].Missed = -int(absence / partyPeriod)
		}
	}
}

// Parties lets players band together. The room that has the game's queues saves the state, builds
// Parties around it when it needs them, and passes its events to [Parties.Handle]. They claim
// nobody, and use the timer "parties". [PartyCommands] are the commands.
type Parties struct {
	*PartyState
	// Command is what the party commands start with, such as "set.party".
	Command string
	// MaxSize is the most members that a party can have.
	MaxSize int
	// Joined and Left, if set, are told of a player who has just done so, to keep the queues in step.
	Joined, Left func(game.Tx, game.Player)
}

// Handle drops the members who stay offline and the invitations that have run out, and ignores other events.
func (p Parties) Handle(tx game.Tx, event game.Event) {
	if timer, _ := event.(game.Timer); timer.Name != partyTimer {
		return
	}
	var gone []game.Player
	for _, party := range p.Parties {
		for i := range party {
			if m := &party[i]; tx.Online(m.ID) {
				m.Missed = 0
			} else if m.Missed++; m.Missed > maxMissed {
				gone = append(gone, m.Player)
			}
		}
	}
	for _, player := range gone {
		p.remove(tx, player, game.T("<yellow><0> has been offline for a while, and is no longer in your party.", player.Name))
	}
	p.dropExpired(tx)
	p.Watching = false
	p.watch(tx)
}

func (p Parties) watch(tx game.Tx) {
	if !p.Watching && len(p.Parties)+len(p.Invitations) > 0 {
		p.Watching = true
		tx.After(partyTimer, partyPeriod)
	}
}

// Regroup makes a party of exactly these players, who have agreed to that elsewhere, or leaves one player in none.
// Only those whom they leave behind are told.
func (p Parties) Regroup(tx game.Tx, players []game.Player) {
	var fresh Party
	for _, player := range players {
		fresh = append(fresh, Member{Player: player})
	}
	p.Parties = slices.DeleteFunc(p.Parties, func(old Party) bool {
		return !slices.ContainsFunc(old, func(m Member) bool { return !fresh.Has(m.ID) && tx.Online(m.ID) }) &&
			slices.ContainsFunc(old, func(m Member) bool { return fresh.Has(m.ID) })
	})
	for _, player := range players {
		p.remove(tx, player, game.T("<yellow><0> has left your party.", player.Name))
	}
	if len(fresh) > 1 {
		p.Parties = append(p.Parties, fresh)
		p.watch(tx)
	}
}

// Leave takes a player out of their party.
func (p Parties) Leave(tx game.Tx, player game.Player) error {
	if p.PartyOf(player.ID) == nil {
		return p.noParty()
	}
	tx.Tell(player.ID, game.T("You have left the party."))
	p.remove(tx, player, game.T("<yellow><0> has left your party.", player.Name))
	return nil
}

// Kick has a party's leader take out the member of a name.
func (p Parties) Kick(tx game.Tx, leader game.Player, name string) error {
	party := p.PartyOf(leader.ID)
	i := slices.IndexFunc(party, func(m Member) bool { return strings.EqualFold(m.Name, name) })
	switch {
	case party == nil:
		return p.noParty()
	case i < 0:
		return game.T("Nobody named <0> is in your party.", name)
	case party[i].ID == leader.ID:
		return p.Leave(tx, leader)
	case party.Leader(tx).ID != leader.ID:
		return game.T("Only <0>, who leads your party, can remove a member.", party.Leader(tx).Name)
	}
	tx.Tell(party[i].ID, game.T("<yellow><0> has removed you from the party.", leader.Name))
	p.remove(tx, party[i].Player, game.T("<yellow><0> is no longer in your party.", party[i].Name))
	return nil
}

// remove takes a player out of any party, and gives the news to the rest. One member alone is no party.
func (p Parties) remove(tx game.Tx, player game.Player, news game.Text) {
	i := p.PartyIndex(player.ID)
	if i < 0 {
		return
	}
	led := p.Parties[i][0].ID == player.ID || p.Parties[i].Leader(tx).ID == player.ID
	rest := slices.DeleteFunc(p.Parties[i], func(m Member) bool { return m.ID == player.ID })
	p.Parties[i] = rest
	rest.tell(tx, news)
	if len(rest) == 1 {
		rest.tell(tx, game.T("<yellow>Nobody else is left, so the party is over."))
		p.Parties = slices.Delete(p.Parties, i, i+1)
	} else if led {
		tx.Tell(rest.Leader(tx).ID, game.T("<gold>You lead the party now."))
	}
	if p.Left != nil {
		p.Left(tx, player)
	}
}

// Followers returns the others whom a player takes along into a queue: nobody, unless they lead a party.
func (p Parties) Followers(view game.RoomView, player game.PlayerID) []game.Player {
	if present := p.PartyOf(player).Present(view); len(present) > 0 && present[0].ID == player {
		return present[1:]
	}
	return nil
}

// Link returns a button for chat that gives one of the party commands, such as "leave".
func (p Parties) Link(label game.Text, words string) game.Text {
	return game.Link(game.T("<aqua>[<0>]", label), p.Command+" "+words)
}

func (p Parties) noParty() error {
	return game.T("You are not in a party. Start one with /<0> invite \\<player>.", p.Command)
}
