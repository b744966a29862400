package game

import (
	"encoding/json"

	"github.com/parlormc/parlor/pkg/voxel"
)

// Event is something that happened to a room. There will be more kinds, so a
// room should pass over those it does not know.
type Event interface{ event() }

// Click is a press of either mouse button on a block of a [Target].
type Click struct {
	Player Player
	// Key is the target's key in the scene.
	Key string
	Pos voxel.Pos
}

// Choice is a click on a button of a [Menu].
type Choice struct {
	Player Player
	Key    string
	Slot   int
}

// Dismissed says that a player closed a [Menu]. The room should stop describing it.
type Dismissed struct {
	Player Player
	Key    string
}

// Joined says that a claimed player is online. It is sent when they log in, and
// again after every outage.
type Joined struct {
	Player Player
}

// Quit says that a claimed player is offline. It is sent when they log out, and
// again after every outage.
type Quit struct {
	Player PlayerID
}

// Timer says that the delay given to [Tx.After] has passed.
type Timer struct {
	Name string
}

// Message is what another room gave to [Tx.Send], with its body as JSON.
type Message struct {
	From  RoomID
	Topic string
	Body  json.RawMessage
}

func (Click) event()     {}
func (Choice) event()    {}
func (Dismissed) event() {}
func (Joined) event()    {}
func (Quit) event()      {}
func (Timer) event()     {}
func (Message) event()   {}
