package network

import (
	"slices"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	arriveCommand = "parlor arrive"

	// partyTime is how long a party waits for its last member, which outlasts the lobby's tries to send them.
	partyTime = connectTime + connectGap
	// loneTime is how long one player is expected, such as after their party has gone ahead.
	loneTime = time.Minute
	// A player is asked for their command every turnGap, and passed over after turnTime.
	turnGap  = 3 * time.Second
	turnTime = 20 * time.Second
)

// arrivals is a game server's room: the bookings that are under way, and the players who have a lobby to go back to.
// It claims nobody, since their games do.
type arrivals struct {
	Trips  []*trip                  `json:"trips,omitempty"`
	Guests map[game.PlayerID]*guest `json:"guests,omitempty"`

	network *Network
}

// trip is a booking whose players have yet to give their command. They do so one by one, the leader last.
type trip struct {
	Party   []game.Player `json:"party"`
	Command string        `json:"command"`
	// Turns counts those at the front of Party who have not given it. It is 0 until they have gathered.
	Turns int `json:"turns,omitempty"`
	// Due is when the gathering or the turn ends, and Again when the turn's player is next asked, by the room's clock.
	Due   time.Duration `json:"due"`
	Again time.Duration `json:"again,omitempty"`
}

func (a *arrivals) Describe(game.Scene) {}

func (a *arrivals) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.LoggedIn:
		a.advance(tx)
		a.welcome(tx, event.Player.ID)
	case game.Timer, game.Resumed:
		a.advance(tx)
		a.look(tx)
	case game.Finished:
		busy, _ := event.Result.(map[game.PlayerID]bool)
		a.sendIdleHome(tx, busy)
	}
	return nil
}

func (a *arrivals) tripOf(player game.PlayerID) *trip {
	for _, t := range a.Trips {
		if indexOf(t.Party, player) >= 0 {
			return t
		}
	}
	return nil
}

// expectedBesides counts the players who are on their way, apart from some.
func (a *arrivals) expectedBesides(view game.RoomView, these []game.Player) (count int) {
	for _, t := range a.Trips {
		for _, player := range t.Party {
			if !view.Online(player.ID) && indexOf(these, player.ID) < 0 {
				count++
			}
		}
	}
	return count
}

// expect takes a booking, in place of any earlier ones of its players.
func (a *arrivals) expect(tx game.Tx, b Booking) {
	if len(b.Party) == 0 {
		return
	}
	if len(a.Guests) == 0 {
		a.Guests = map[game.PlayerID]*guest{}
		tx.After(looking, lookGap)
	}
	for _, player := range b.Party {
		a.drop(tx, player.ID)
		a.Guests[player.ID] = &guest{Home: b.Home}
	}
	a.addTrip(tx, b.Command, b.Party...)
}

func (a *arrivals) addTrip(tx game.Tx, command string, party ...game.Player) {
	wait := partyTime
	if len(party) == 1 {
		wait = loneTime
	}
	a.Trips = append(a.Trips, &trip{Party: slices.Clone(party), Command: command, Due: tx.Clock() + wait})
}

// welcome tells a player who has come ahead of their party whom they wait for.
func (a *arrivals) welcome(tx game.Tx, player game.PlayerID) {
	t := a.tripOf(player)
	if t == nil || t.Turns > 0 {
		return
	}
	var names []string
	for _, member := range t.Party {
		if !tx.Online(member.ID) {
			names = append(names, member.Name)
		}
	}
	tx.Tell(player, game.T("<gray>Waiting for the rest of your party: <0>.", strings.Join(names, ", ")))
}

func (a *arrivals) advance(tx game.Tx) {
	for _, t := range slices.Clone(a.Trips) {
		if t.Turns == 0 {
			a.gather(tx, t)
			continue
		}
		if player := t.Party[t.Turns-1].ID; !tx.Online(player) || tx.Clock() >= t.Due {
			a.drop(tx, player)
		} else if tx.Clock() >= t.Again {
			t.ask(tx)
		}
	}
}

// gather starts the turns once all are here. When the time is up, those who are not may still follow alone.
func (a *arrivals) gather(tx game.Tx, t *trip) {
	late := slices.DeleteFunc(slices.Clone(t.Party), func(p game.Player) bool { return tx.Online(p.ID) })
	if len(late) > 0 && tx.Clock() < t.Due {
		return
	}
	together := len(t.Party) > 1
	for _, player := range late {
		a.drop(tx, player.ID)
		if together {
			a.addTrip(tx, t.Command, player)
		}
	}
	for _, member := range t.Party {
		for _, player := range late {
			tx.Tell(member.ID, game.T("<yellow><0> has not arrived, so you go ahead without them.", player.Name))
		}
	}
	a.giveTurn(tx, t, len(t.Party))
}

// giveTurn goes on with so many turns left, and with none ends the trip.
func (a *arrivals) giveTurn(tx game.Tx, t *trip, turns int) {
	if t.Turns = turns; turns == 0 {
		a.Trips = slices.DeleteFunc(a.Trips, func(each *trip) bool { return each == t })
		return
	}
	t.Due = tx.Clock() + turnTime
	t.ask(tx)
}

// ask goes by way of the server, which alone knows the player's permissions.
func (t *trip) ask(tx game.Tx) {
	t.Again = tx.Clock() + turnGap
	tx.Emit(game.Perform{Player: t.Party[t.Turns-1].ID, Line: arriveCommand})
}

// drop takes a player out of any trip. If they led it, the rest begin again under their next leader.
func (a *arrivals) drop(tx game.Tx, player game.PlayerID) {
	t := a.tripOf(player)
	if t == nil {
		return
	}
	i := indexOf(t.Party, player)
	t.Party = slices.Delete(t.Party, i, i+1)
	switch {
	case len(t.Party) == 0, i == 0 && t.Turns > 0:
		a.giveTurn(tx, t, len(t.Party))
	case i < t.Turns:
		a.giveTurn(tx, t, t.Turns-1)
	}
}

// turnOf returns a player's trip, if it is their turn.
func (a *arrivals) turnOf(player game.PlayerID) *trip {
	if t := a.tripOf(player); t != nil && indexOf(t.Party, player) == t.Turns-1 {
		return t
	}
	return nil
}

// arrive gives the sender's command, if it is their turn.
func (n *Network) arrive(call game.Call) error {
	sender := call.Sender()
	var own trip
	err := n.arrivals.Read(call, roomName, func(a *arrivals, _ game.RoomView) error {
		t := a.turnOf(sender.ID)
		if t == nil {
			return game.T("No game is waiting for you to join it just now.")
		}
		own = trip{Party: slices.Clone(t.Party), Command: t.Command}
		return nil
	})
	// Somebody who has logged in mid-air is asked again when they have landed.
	if err != nil || isInDanger(sender) {
		return err
	}
	// One who has left a game here goes back into that.
	_, playing := call.RoomOf(sender.ID)
	var refusal error
	if !playing {
		refusal = n.join(call, own)
	}
	err = n.arrivals.Update(call, roomName, func(a *arrivals, tx game.Tx) error {
		if t := a.turnOf(sender.ID); t != nil && (playing || refusal != nil) {
			a.drop(tx, sender.ID)
		} else if t != nil {
			a.giveTurn(tx, t, t.Turns-1)
		}
		return nil
	})
	if refusal != nil {
		return refusal
	}
	return err
}

func (n *Network) join(call game.Call, t trip) error {
	if c, args, _ := n.command(t.Command); c.Party != nil && call.MayRun(t.Command) {
		return c.Party(call, t.Party, args)
	}
	return call.Run(t.Command)
}

func isInDanger(sender game.Sender) bool {
	return sender.Hindrance != "" && sender.Hindrance != game.WrongWorld
}
