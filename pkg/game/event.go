package game

import (
	"encoding/json"

	"github.com/parlormc/parlor/pkg/voxel"
)

// Event is something that happened to a room. There will be more kinds, so a
// room should pass over those it does not know.
type Event interface{ event() }

// Click is a left-click on a block of a [Target], or a right-click on one within reach.
type Click struct {
	// Sender is the player, with the permissions that they held.
	Sender
	// Key is the target's key in the scene.
	Key string
	Pos voxel.Pos
}

// Choice is a click on a button of a [Menu].
type Choice struct {
	// Sender is the player, with the permissions that they held.
	Sender
	Key  string
	Slot int
}

// Dismissed says that a player closed a [Menu]. The room should stop describing it.
type Dismissed struct {
	Player Player
	Key    string
}

// Attempt is something that a player tried and a [Guard] relayed. It has not happened.
type Attempt struct {
	Sender Sender
	// Key is the guard's key in the scene.
	Key    string
	Action Action
	// Pos is the block, or nil for a [Drop] or a [Use] of thin air.
	Pos *voxel.Pos
	// Token is the key of the token that was held or dropped, or empty.
	Token string
}

// Touched is a click on an [Entity] that doesn't hunt.
type Touched struct {
	Sender Sender
	Key    string
	Token  string
}

// Aimed is a click by the player of an [Aim].
type Aimed struct {
	Sender Sender
	Key    string
	// Sight starts at the player's eyes.
	Sight voxel.Ray
	// Bedrock says that they play through Geyser. See [Aimed.SeatedSight].
	Bedrock bool
}

// Stood says that a player left a [Seat]. The room should stop describing it.
type Stood struct {
	Player Player
	Key    string
}

// Slain says that an [Entity] was killed. It stays dead while it is described as it was.
type Slain struct {
	Key string
}

// Finished brings the result of [Tx.Go], which is nil if the work panicked.
type Finished struct {
	Name   string
	Result any
}

// Done says that an [Errand] has had its one chance, or that a [Restore] or a [Released] entity is saved.
type Done struct {
	Key string
}

// Moved says which of the room's zones a claimed player is in. It is sent when
// that changes, and again after every outage.
type Moved struct {
	Sender Sender
	Zones  []string
}

// Died says that a claimed player died.
type Died struct {
	Player Player
	At     Location
}

// Arrived tells a standing room that a player whom no room has claimed logged in.
type Arrived struct {
	Player Player
}

// LoggedIn tells a standing room of every login, whether or not a room has
// claimed the player. A login during an outage is not reported, so look again on [Resumed].
type LoggedIn struct {
	Player Player
}

// Resumed says that the room's clock is running again, after the start or an outage.
type Resumed struct{}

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

// Returned is a message of this room's that its receiver refused, or failed on.
type Returned struct {
	To    RoomID
	Topic string
	Body  json.RawMessage
}

func (Click) event()     {}
func (Choice) event()    {}
func (Dismissed) event() {}
func (Attempt) event()   {}
func (Touched) event()   {}
func (Aimed) event()     {}
func (Stood) event()     {}
func (Slain) event()     {}
func (Finished) event()  {}
func (Done) event()      {}
func (Moved) event()     {}
func (Died) event()      {}
func (Arrived) event()   {}
func (LoggedIn) event()  {}
func (Resumed) event()   {}
func (Joined) event()    {}
func (Quit) event()      {}
func (Timer) event()     {}
func (Message) event()   {}
func (Returned) event()  {}
