package catan

import (
	"github.com/parlormc/parlor/pkg/catan/match"
	"github.com/parlormc/parlor/pkg/catan/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

// request asks for a place in a queue.
type request struct {
	player game.Player
	// own is whether the player asked, and not an operator or a command block.
	own bool
	// mode is nil for the queue that they or their party's leader are in, or else the default.
	mode *mode
	// wish is nil to leave any earlier one as it is.
	wish *wish
}

// wish is the colour that a player asks for, which is nil for any.
type wish struct{ colour *rules.Colour }

const anyColour = "any"

// String returns the wish as it is typed.
func (w wish) String() string {
	if w.colour == nil {
		return anyColour
	}
	return w.colour.String()
}

func (w wish) name() game.Text {
	if w.colour == nil {
		return game.TC("a team's colour", "any")
	}
	return game.T("<0>", *w.colour)
}

// addTo returns a command line that asks for the colour too.
func (w wish) addTo(line string) string {
	if w.colour == nil {
		return line
	}
	return line + " " + w.String()
}

func (s *settlers) enqueue(call game.Call) error {
	return forPlayers(call, mayQueue, func(player game.Player) error {
		r := request{player: player, own: player.ID == call.Sender().ID, mode: s.modeArg().Get(call), wish: wishArg().Get(call)}
		err := s.inLobby(call, func(l *lobbyRoom, tx game.Tx) error { return l.join(tx, r) })
		return confirm(call, player, err, game.T("Added <0> to the queue.", player.Name))
	})
}

// join queues a player with any party that they lead, moves them to another mode's queue, or changes their colour.
func (l *lobbyRoom) join(tx game.Tx, r request) error {
	leader := r.player
	if party := l.PartyOf(r.player.ID); party != nil {
		leader = party.Leader(tx)
	}
	present, queued := l.queuedFor(r.player.ID)
	leaders, leaderQueued := l.queuedFor(leader.ID)
	m := l.defaultMode()
	switch {
	case r.mode != nil:
		m = *r.mode
	case queued:
		m = present
	case leaderQueued:
		m = leaders
	}
	switch {
	case queued && present.Name == m.Name:
		return l.joinAgain(tx, r, leader.ID != r.player.ID)
	case r.own && leader.ID != r.player.ID && (!leaderQueued || leaders.Name != m.Name):
		return game.T("<0> leads your party, and queues for all of you. <1>", leader.Name, l.parties().Link(game.T("Leave the party"), "leave"))
	}
	entrants, err := l.gather(tx, r, m)
	if err != nil {
		return err
	}
	q := l.queue(m)
	if !m.isDefault() {
		if l.Queues == nil {
			l.Queues = map[string]*queueState{}
		}
		l.Queues[m.Name] = q.QueueState
	}
	if err := q.Join(tx, entrants[0], entrants[1:]...); err != nil {
		return err
	}
	if q.Index(r.player.ID) >= 0 {
		l.offerMatches(tx, m, entrants[0])
	}
	if r.own && q.Phase == lobby.Waiting && len(q.Entrants) == 1 {
		tx.Tell(r.player.ID, game.T("<gray>Bots fill in if nobody else comes.</gray> <0>", button(game.T("Play them now"), "set.solo "+m.Name)))
	}
	return nil
}

// joinAgain answers somebody who is already in the queue that they ask for.
func (l *lobbyRoom) joinAgain(tx game.Tx, r request, follows bool) error {
	switch {
	case r.wish != nil && r.wish.colour != nil:
		tx.Tell(r.player.ID, game.T("You have asked for team <0>, and get it if the teams stay even.", *r.wish.colour))
	case r.wish != nil:
		tx.Tell(r.player.ID, game.T("You will play on any team."))
	case r.own:
		return game.T("You are already in the queue. <0>", button(game.T("Leave it"), "set.dq"))
	case follows:
		// A selector has named them after the leader who brought them.
		return nil
	default:
		return game.T("<0> is already in the queue.", r.player.Name)
	}
	l.entrant(r.player.ID).Wish = r.wish.colour
	return nil
}

// gather claims the player and those who follow them into a mode's queue, and takes them out of any other.
func (l *lobbyRoom) gather(tx game.Tx, r request, m mode) (entrants []match.Entrant, err error) {
	for _, player := range append([]game.Player{r.player}, l.parties().Followers(tx, r.player.ID)...) {
		if l.queue(m).Index(player.ID) >= 0 {
			continue
		}
		entrant, err := l.takeOut(tx, player, r)
		if err != nil {
			return nil, err
		}
		if player.ID != r.player.ID {
			tx.Tell(player.ID, game.T("<gold><0> has queued your party for <1>.</gold> <2>", r.player.Name, m.Name, button(game.T("Sit this one out"), "set.dq")))
		}
		entrants = append(entrants, entrant)
	}
	return entrants, nil
}

// takeOut returns a player's entry, with what they had asked for in any queue that they now leave. It refuses one who is in a game.
func (l *lobbyRoom) takeOut(tx game.Tx, player game.Player, r request) (match.Entrant, error) {
	entrant := match.Entrant{Entrant: lobby.Entrant{Player: player}}
	if earlier := l.entrant(player.ID); earlier != nil {
		entrant = *earlier
		l.leaveQueue(tx, player.ID)
	}
	if player.ID == r.player.ID && r.wish != nil {
		entrant.Wish = r.wish.colour
	}
	return entrant, lobby.Claim(tx, player.ID, func(room string) error {
		switch {
		case !r.own:
			return game.T("<0> is in a game at <1>, and must finish or leave it first.", player.Name, room)
		case player.ID == r.player.ID:
			return game.T("You are in a game at <0>, and must finish or leave it first.", room)
		}
		return game.T("<0> of your party is in a game at <1>, and must finish or leave it first. <2>",
			player.Name, room, l.parties().Link(game.T("Remove them from the party"), "kick "+player.Name))
	})
}

// leaveQueue takes one player out, and reports whether they were in a queue.
func (l *lobbyRoom) leaveQueue(tx game.Tx, player game.PlayerID) bool {
	m, queued := l.queuedFor(player)
	return queued && l.queue(m).Leave(tx, player)
}

func (s *settlers) dequeue(call game.Call) error {
	return forPlayers(call, mayQueue, func(player game.Player) error {
		return confirm(call, player, s.unqueue(call, player), game.T("Took <0> out of the queue.", player.Name))
	})
}

// unqueue takes a player out of the queue. A leader who asks for that themselves takes their party along.
func (s *settlers) unqueue(call game.Call, player game.Player) error {
	own := player.ID == call.Sender().ID
	return s.inLobby(call, func(l *lobbyRoom, tx game.Tx) error {
		switch left := l.leaveQueue(tx, player.ID); {
		case !left && own:
			return game.T("You are not in the queue.")
		case !left:
			return game.T("<0> is not in the queue.", player.Name)
		case own:
			for _, follower := range l.parties().Followers(tx, player.ID) {
				l.leaveQueue(tx, follower.ID)
			}
		}
		return nil
	})
}

func (s *settlers) isQueued(call game.Call, player game.PlayerID) bool {
	id, claimed := call.RoomOf(player)
	return claimed && id.Kind == s.lobbies.Name
}

// button is a link in chat that gives a command.
func button(label game.Text, command string) game.Text {
	return game.Link(game.T("<aqua>[<0>]", label), command)
}
