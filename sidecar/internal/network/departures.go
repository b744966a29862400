package network

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/lobby"
	"github.com/parlormc/parlor/pkg/game/menu"
)

const (
	playCommand  = "parlor play"
	partyCommand = "parlor party"
	maxPartySize = 10

	// A proxy never says whether it has moved a player, so it is asked again while they are still here.
	connectGap  = 5 * time.Second
	connectTime = 15 * time.Second
	// connectTimer is followed by a player's ID.
	connectTimer = "connect/"
	// absence is how long a party keeps a member who has gone to a game.
	absence = 3 * time.Hour
)

// departures is a lobby's room: its parties, its signs, and the players who are about to leave.
type departures struct {
	lobby.PartyState
	Signs lobby.JoinSigns `json:"signs,omitempty"`
	// Answers are what the signs show, by the names of their games.
	Answers map[string]Answer           `json:"answers,omitempty"`
	Leaving map[game.PlayerID]departure `json:"leaving,omitempty"`

	network *Network
}

type departure struct {
	// To is the proxy's name for the server.
	To string `json:"to"`
	// Since is a time of day, because a player can go and come back while the room's clock stands still.
	Since time.Time `json:"since"`
}

func (d *departures) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.LoggedIn:
		delete(d.Leaving, event.Player.ID)
	case game.Timer:
		for _, player := range slices.Sorted(maps.Keys(d.Leaving)) {
			if event.Name == connectTimer+string(player) {
				d.connect(tx, player)
			}
		}
	}
	d.handleSigns(tx, event)
	d.parties().Handle(tx, event)
	return nil
}

func (d *departures) connect(tx game.Tx, player game.PlayerID) {
	leaving := d.Leaving[player]
	switch waited := tx.Now().Sub(leaving.Since); {
	case !tx.Online(player):
		d.Excuse(player, absence)
	case waited < connectTime:
		tx.Emit(game.Connect{Player: player, Server: leaving.To})
		tx.After(connectTimer+string(player), connectGap)
		return
	case waited < connectTime+connectGap:
		tx.Tell(player, game.T("<red>You could not be sent to the server <0>. It may be full. Try again, and tell an operator if it keeps happening.", leaving.To))
	}
	delete(d.Leaving, player)
}

func (d *departures) parties() lobby.Parties {
	return lobby.Parties{PartyState: &d.PartyState, Command: partyCommand, MaxSize: maxPartySize}
}

func (n *Network) partyCommands() lobby.PartyCommands {
	return lobby.PartyCommands{
		Command: partyCommand, Permission: mayPlay,
		Update: func(call game.Call, change func(lobby.Parties, game.Tx) error) error {
			if len(n.Settings.destinations) == 0 {
				return errNoGames()
			}
			return n.departures.Update(call, roomName, func(d *departures, tx game.Tx) error { return change(d.parties(), tx) })
		},
		Read: func(call game.Call, look func(lobby.Parties, game.RoomView) error) error {
			return n.departures.Read(call, roomName, func(d *departures, view game.RoomView) error { return look(d.parties(), view) })
		},
	}
}

func (n *Network) destinationArg() game.Arg[destination] {
	return game.Arg[destination]{
		Name:    "game",
		Suggest: func(game.Call) []string { return n.Settings.names() },
		Parse:   func(_ game.Call, word string) (destination, error) { return n.Settings.destination(word) },
	}
}

// play books places for the sender and any party that they lead, and has the proxy take them there.
func (n *Network) play(call game.Call) error {
	to, named := n.destinationArg().Lookup(call)
	if !named {
		return n.openMenu(call)
	}
	party, err := n.travellers(call)
	if err != nil {
		return err
	}
	answer := n.book(context.Background(), to, party)
	switch {
	case answer.Status == Offline:
		return game.T("The server for <0> is offline. Try again later.", to.name)
	case answer.Status == Full && len(party) > 1:
		return game.T("The server for <0> has no room for your whole party. Try again later.", to.name)
	case answer.Status == Full:
		return game.T("The server for <0> is full. Try again later.", to.name)
	case answer.Status == Present:
		return game.T("The server for <0> still counts you or somebody of your party as online. Try again in a moment.", to.name)
	case answer.Status != Open:
		return game.T("The server for <0> does not offer that game now. Please tell an operator.", to.name)
	}
	return n.departures.Update(call, roomName, func(d *departures, tx game.Tx) error {
		if d.Leaving == nil {
			d.Leaving = map[game.PlayerID]departure{}
		}
		for i, player := range party {
			if i == 0 {
				tx.Tell(player.ID, game.T("<green>Sending you to <0>.", to.name))
			} else {
				tx.Tell(player.ID, game.T("<green><0> is taking your party to <1>.", party[0].Name, to.name))
			}
			d.Leaving[player.ID] = departure{To: answer.ProxyName, Since: tx.Now()}
			d.connect(tx, player.ID)
		}
		return nil
	})
}

// travellers returns the sender and their followers, if all of them are free to go.
func (n *Network) travellers(call game.Call) (party []game.Player, err error) {
	sender := call.Sender()
	if err := sender.Hindrance.Refusal(); err != nil {
		return nil, err
	}
	err = n.departures.Read(call, roomName, func(d *departures, view game.RoomView) error {
		if leaving, found := d.Leaving[sender.ID]; found && view.Now().Sub(leaving.Since) < connectGap {
			return game.T("You are already on your way.")
		}
		if own := d.PartyOf(sender.ID); own != nil && own.Leader(view).ID != sender.ID {
			return game.T("<0> leads your party, and queues for all of you. <1>", own.Leader(view).Name, d.parties().Link(game.T("Leave the party"), "leave"))
		}
		party = append([]game.Player{sender.Player}, d.parties().Followers(view, sender.ID)...)
		return nil
	})
	for _, player := range party {
		if room, claimed := call.RoomOf(player.ID); claimed {
			return nil, game.T("<0> is in a game at <1>, and must finish or leave it first.", player.Name, room.Name)
		}
	}
	return party, err
}

func (n *Network) openMenu(call game.Call) error {
	if len(n.Settings.destinations) == 0 {
		return errNoGames()
	}
	party := menu.Item{Icon: "minecraft:cake", Name: game.T("Your party"), Next: func(call game.Call) error {
		page := n.partyCommands().Page(call)
		page.Back = n.openMenu
		return page.Open(call)
	}}
	var games []menu.Item
	for _, name := range n.Settings.names() {
		games = append(games, menu.Item{Icon: "minecraft:ender_pearl", Name: game.Plain(name), Command: playCommand + " " + name})
	}
	return menu.Page{Title: game.T("Choose a game"), Rows: [][]menu.Item{games, {party}}}.Open(call)
}
