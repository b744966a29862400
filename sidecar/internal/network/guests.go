package network

import (
	"maps"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	backCommand = "parlor back"

	// looking names both the search for idle guests and the timer that starts it. Games let their players go in
	// many ways, so the room looks, which costs nothing while it has no guests.
	looking = "look"
	lookGap = 2 * time.Second
	// returnGap is the time between tries to send a guest back.
	returnGap   = 10 * time.Second
	returnTries = 6
)

// guest is a player whom a lobby has sent.
type guest struct {
	Home string `json:"home"`
	// Idle says that the last look found them in no game. That alone may be the moment between a queue and its match.
	Idle bool `json:"idle,omitempty"`
	// Due is when they are next sent back, by the room's clock, or 0.
	Due   time.Duration `json:"due,omitempty"`
	Tries int           `json:"tries,omitempty"`
}

// look finds out which of the guests a game has, or has waiting.
func (a *arrivals) look(tx game.Tx) {
	if len(a.Guests) == 0 {
		return
	}
	tx.After(looking, lookGap)
	busy, games := map[game.PlayerID]bool{}, a.network.Games
	for player := range a.Guests {
		busy[player] = a.tripOf(player) != nil
	}
	tx.GoCall(looking, func(call game.Call) any {
		for _, g := range games {
			if g.Waiting != nil {
				for _, player := range g.Waiting(call) {
					busy[player] = true
				}
			}
		}
		for player := range busy {
			if _, claimed := call.RoomOf(player); claimed {
				busy[player] = true
			}
		}
		return busy
	})
}

func (a *arrivals) sendIdleHome(tx game.Tx, busy map[game.PlayerID]bool) {
	for _, player := range slices.Sorted(maps.Keys(busy)) {
		switch g := a.Guests[player]; {
		case g == nil:
		case busy[player] || a.tripOf(player) != nil:
			*g = guest{Home: g.Home}
		case !tx.Online(player):
			delete(a.Guests, player)
		case !g.Idle:
			g.Idle = true
		case g.Due == 0:
			seconds := a.network.Settings.returnAfter
			g.Due = tx.Clock() + time.Duration(seconds)*time.Second
			tx.Tell(player, game.TN(seconds, "<gold>You go back to <0> in a second, unless you join a game.</gold> <2>",
				"<gold>You go back to <0> in <1> seconds, unless you join a game.</gold> <2>", g.Home, seconds, button(game.T("Go now"), backCommand)))
		case tx.Clock() < g.Due || g.Tries > returnTries:
		case g.Tries < returnTries:
			g.send(tx, player)
		default:
			g.Tries++
			tx.Tell(player, game.T("<red>You could not be sent back to <0>.</red> <1>", g.Home, button(game.T("Try again"), backCommand)))
		}
	}
}

func (g *guest) send(tx game.Tx, player game.PlayerID) {
	g.Idle, g.Due, g.Tries = true, tx.Clock()+returnGap, g.Tries+1
	tx.Emit(game.Connect{Player: player, Server: g.Home})
}

// back sends a guest home at once.
func (n *Network) back(call game.Call) error {
	sender := call.Sender()
	if room, claimed := call.RoomOf(sender.ID); claimed {
		return game.T("You are in a game at <0>, and must finish or leave it first.", room.Name)
	}
	if isInDanger(sender) {
		return sender.Hindrance.Refusal()
	}
	return n.arrivals.Update(call, roomName, func(a *arrivals, tx game.Tx) error {
		g := a.Guests[sender.ID]
		if g == nil {
			return game.T("No lobby has sent you here, so there is none to go back to.")
		}
		a.drop(tx, sender.ID)
		tx.Tell(sender.ID, game.T("<green>Sending you to <0>.", g.Home))
		g.Tries = 0
		g.send(tx, sender.ID)
		return nil
	})
}
