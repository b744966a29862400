package network

import (
	"context"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
)

// Booking asks a server to expect some players. With none, it only asks whether there is room for one.
type Booking struct {
	// Party has its leader first.
	Party   []game.Player `json:"party,omitempty"`
	Command string        `json:"command"`
	// Home is the proxy's name for the server that they go back to.
	Home string `json:"home"`
}

// Status says whether a server takes a booking. The zero value is a server that does not answer.
type Status string

// The statuses.
const (
	Offline Status = ""
	// Closed is a server on which no game has the command.
	Closed Status = "closed"
	// Present is a server on which some of the party are online.
	Present Status = "present"
	Full    Status = "full"
	Open    Status = "open"
)

// Answer is what a server says to a [Booking].
type Answer struct {
	Status    Status `json:"status"`
	ProxyName string `json:"proxy_name,omitempty"`
	Players   int    `json:"players,omitempty"`
}

// book tries a destination's servers in order. If none takes the party, a full one says the most.
func (n *Network) book(ctx context.Context, d destination, party []game.Player) (best Answer) {
	for _, server := range d.servers {
		answer, err := n.Ask(ctx, server, Booking{Party: party, Command: d.command, Home: n.Settings.proxyName})
		switch {
		case err != nil:
		case answer.Status == Open:
			return answer
		case answer.Status == Full || best.Status == Offline:
			best = answer
		}
	}
	return best
}

// Answer takes a booking for this server, or refuses it.
func (n *Network) Answer(call game.Call, b Booking) Answer {
	if _, _, open := n.command(b.Command); !open {
		return Answer{Status: Closed}
	}
	answer := Answer{Status: Full, ProxyName: n.Settings.proxyName, Players: len(call.Online())}
	err := n.arrivals.Update(call, roomName, func(a *arrivals, tx game.Tx) error {
		// Whoever is here can't be on the lobby too, so it has no say over them.
		if slices.ContainsFunc(b.Party, func(p game.Player) bool { return tx.Online(p.ID) }) {
			answer.Status = Present
		} else if answer.Players+a.expectedBesides(tx, b.Party)+max(len(b.Party), 1) <= n.Settings.maxPlayers {
			answer.Status = Open
			a.expect(tx, b)
		}
		return nil
	})
	if err != nil {
		return Answer{}
	}
	return answer
}

// command finds the game's command that a line gives, and its arguments. Only one that everybody may use by default
// is open to a lobby, even if an operator is coming.
func (n *Network) command(line string) (found game.Command, args string, open bool) {
	words, longest := strings.Fields(line), 0
	for _, g := range n.Games {
		for _, c := range g.Commands {
			for _, name := range append([]string{c.Name}, c.Aliases...) {
				head := strings.Fields(name)
				if len(head) > longest && len(head) <= len(words) && slices.EqualFunc(head, words[:len(head)], strings.EqualFold) {
					found, args, longest = c, strings.Join(words[len(head):], " "), len(head)
					open = !slices.ContainsFunc(g.Permissions, func(p game.Permission) bool { return p.Node == c.Permission && p.Grant != game.Everyone })
				}
			}
		}
	}
	return found, args, open
}
