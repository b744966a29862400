// Package network lets players on a lobby server queue for a game on another server, and brings them back.
//
// The lobby's sidecar books places with the other's over NATS, and has the proxy move the players. There each
// gives the command that the lobby's owner configured, with that server's permissions. Nothing that a bridge
// or a player wrote is in a booking but who is coming. The package must not import the engine or any game.
package network

import (
	"context"
	"slices"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	mayPlay      = "parlor.play"
	mayPutUpSign = "parlor.signs"

	roomName = "main"
)

// Config is what a [Network] is made from.
type Config struct {
	Settings Settings
	// Games are those that run on this server.
	Games []game.Game
	// Ask sends a booking to the sidecar of a server, and waits for its answer.
	Ask func(ctx context.Context, server string, booking Booking) (Answer, error)
}

// Network is one server's part, which may be a lobby's, a game server's or both.
type Network struct {
	Config
	departures game.Kind[*departures]
	arrivals   game.Kind[*arrivals]
}

// New starts nothing.
func (c Config) New() *Network {
	n := &Network{Config: c}
	n.departures = game.Kind[*departures]{Name: "network-departures", Version: 1, New: func() *departures { return &departures{network: n} }}
	n.arrivals = game.Kind[*arrivals]{Name: "network-arrivals", Version: 1, New: func() *arrivals { return &arrivals{network: n} }}
	return n
}

// AddTo returns the sidecar's own game with the network's rooms and commands, so that its permissions are in that game's groups.
func (n *Network) AddTo(g game.Game) game.Game {
	g.Rooms = append(g.Rooms, n.departures, n.arrivals)
	g.Standing = append(g.Standing, n.departures.ID(roomName), n.arrivals.ID(roomName))
	g.Permissions = append(g.Permissions,
		game.Permission{Node: mayPlay, Grant: game.Everyone, Description: "Go to a game on another server, and form parties for that"},
		game.Permission{Node: mayPutUpSign, Grant: game.Operators, Description: "Put up and take down signs for games on other servers"})
	g.Marks = append(g.Marks, game.Mark{Sign: "[Parlor]", Permission: mayPutUpSign, Run: n.addSign})
	g.Commands = slices.Concat(g.Commands, []game.Command{
		game.Command{Name: playCommand, Help: "Queue for a game on another server", Permission: mayPlay, PlayersOnly: true, Run: n.play}.
			With(n.destinationArg().Optional()),
		{Name: backCommand, Help: "Go back to the server that sent you here", PlayersOnly: true, Run: n.back},
		{Name: arriveCommand, Help: "Join the game that you were sent here for", PlayersOnly: true, Run: n.arrive},
	}, n.partyCommands().Commands())
	return g
}

func button(label game.Text, command string) game.Text {
	return game.Link(game.T("<aqua>[<0>]", label), command)
}

func indexOf(players []game.Player, id game.PlayerID) int {
	return slices.IndexFunc(players, func(p game.Player) bool { return p.ID == id })
}
