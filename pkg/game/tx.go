package game

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"time"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Tx is a room's hold on everything outside itself, for one transaction. What
// is asked of it happens only if the transaction succeeds and is saved.
type Tx interface {
	RoomView
	Archive

	// Rand returns the room's own generator, whose state is saved with it.
	Rand() *rand.Rand

	// After has a [Timer] sent when the room's clock has run for delay. It
	// replaces any timer of the same name.
	After(name string, delay time.Duration)
	// Cancel stops a timer, if there is one.
	Cancel(name string)

	// Go runs slow work outside the room, in place of any of the same name, and
	// sends what it returns as [Finished]. With nil work it only cancels. The work
	// must not touch the room. It is not saved: an outage cancels it, so start it
	// again on [Resumed].
	Go(name string, work func(context.Context) any)
	// GoCall is Go for work that must read or enter rooms, as a command does. Its sender is
	// the console with no permissions, and its replies go nowhere. Once begun, it runs to its end.
	GoCall(name string, work func(Call) any)

	// Claim makes a player this room's, so that no other room can have them and
	// this one hears when they come and go. It fails with a [*TakenError].
	Claim(player PlayerID) error
	// Release gives up the claim on a player, if the room has one.
	Release(player PlayerID)
	// ClaimRegion makes a region this room's until it closes. It fails with a [*TakenError].
	ClaimRegion(region Region) error
	// ReleaseRegion gives up the claim on exactly this region, if the room has one.
	ReleaseRegion(region Region)

	// TakeGround ends a suspension by drawing over whatever stands there. Look, and ask, first.
	TakeGround()
	// HasRoom reports whether a room is open, or will be made by a message that this one has sent.
	HasRoom(id RoomID) bool
	// IsSetAside reports whether a room is saved but can't be opened. It may come back.
	IsSetAside(id RoomID) bool

	// Tell sends a player a line of chat.
	Tell(player PlayerID, text Text)
	// Emit has something happen once. A crash may lose it, but never repeats it.
	Emit(effect Effect)
	// CloseWindow closes any window that [Call.Open] has shown a player, such as when their game starts.
	CloseWindow(player PlayerID)
	// DeferSave says that the transaction only opens or closes a [Menu], which then needs no disk. The change
	// is written with the room's next, and a crash before that undoes it. It is saved at once all the same if it
	// changes any other part, has an effect other than a [Sound], or uses a timer, claim, message or the generator.
	DeferSave()
	// Send delivers a [Message] exactly once and in order, across crashes too. A
	// room that does not exist is created for it, unless it refuses the message.
	// A refused message comes back as [Returned], as does one for a room that is
	// set aside once 64 KiB are waiting.
	Send(to RoomID, topic string, body any)
	// Record adds a finished game's result to a topic, exactly once and for good.
	// The topic must pass [IsRoomName].
	Record(topic string, result any)
	// KeepBlob stores a value for [Keep].
	KeepBlob(value any) string

	// Close ends the room, with its claims, timers, blobs and scene. Blocks that
	// it described stay as they stand.
	Close()
}

// RoomView is the read-only part of a [Tx]. It is all that [Call.Read] gives.
type RoomView interface {
	View

	// Now returns the time of day, which stands still during the transaction.
	Now() time.Time
	// Clock returns how long the room has been playable. It does not run while
	// the server or the sidecar is down.
	Clock() time.Duration
	// Server returns what is known of the Minecraft server.
	Server() Server
	// Online reports whether a player is on the server.
	Online(player PlayerID) bool
	// Suspended says why the room can't be shown, or is nil. While its world is missing or
	// its ground is not its own, nothing of its scene exists, its clock stands
	// still and Claim fails. Commands can still enter it.
	Suspended() error
}

// View is what both a [Tx] and a [Scene] can look at.
type View interface {
	// Room returns the id of the room at hand.
	Room() RoomID
	// LoadBlob finds a value for [Blob.Get], decoding it into fresh if it is not at hand.
	LoadBlob(id string, fresh any) any
}

// Topic is a topic of results as package standings declares it.
type Topic interface {
	// TopicName returns the name that its results are recorded under.
	TopicName() string
}

// Archive is the results of finished games.
type Archive interface {
	// Results returns all that [Tx.Record] has added to a topic, oldest first. A
	// result is there before any message that its room sent after recording it.
	// The cost grows with their number, so prefer package standings.
	Results(topic string) ([]json.RawMessage, error)
	// Standings is for that package, which knows its type. A game calls standings.Topic.In.
	Standings(topic string) any
	// PageURL returns the address of a path of the website, for a [WebLink]. It is empty unless the
	// owner has set web.url, and if any of the players whom the page is about keeps off the site.
	PageURL(path string, about ...PlayerID) string
	// ServerID tells this server from the others of a network, whose results it has too.
	ServerID() string
}

// TakenError refuses a claim on something that another room has.
type TakenError struct {
	By RoomID
}

func (e *TakenError) Error() string { return e.Phrase().String() }

// Phrase implements [phrase.Phraser].
func (e *TakenError) Phrase() *phrase.Phrase { return phrase.New("that is in use by <0>", e.By.Name) }
