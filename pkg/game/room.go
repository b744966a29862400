package game

import (
	"encoding/json"
	"regexp"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Room is one board, table, match or lobby: a pointer to a struct whose whole
// state survives encoding/json. Parlor runs one thing at a time on each room, so
// a room needs no locks, and must not be kept beyond the call it was handed to.
type Room interface {
	// Handle applies an event. An error or a panic undoes all that it did, and
	// an error is shown to the player who caused the event.
	Handle(tx Tx, event Event) error
	// Describe puts into the scene everything that should exist for the room in
	// its present state. It runs after every change, and must change nothing.
	Describe(scene Scene)
}

// Spectated is a [Room] that claims some players only to let them watch. Placeholders
// count everybody else whom a room has claimed as playing.
type Spectated interface {
	IsSpectator(player PlayerID) bool
}

// RoomID names a room. Both of its parts must pass [IsRoomName].
type RoomID struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

func (id RoomID) String() string { return id.Kind + "/" + id.Name }

// A name is a token of a NATS subject and a segment of a part's key.
var roomName = regexp.MustCompile(`^[a-z0-9_-]{1,40}$`)

// IsRoomName reports whether name is 1 to 40 lower-case letters, digits, '-' or '_'.
func IsRoomName(name string) bool { return roomName.MatchString(name) }

// The ways in which entering a room fails before the room is reached.
var (
	ErrNoRoom     error = phrase.New("there is nothing of that name")
	ErrRoomExists error = phrase.New("that name is taken")
	ErrRoomName   error = phrase.New("a name must be 1 to 40 letters, digits, '-' or '_'")
)

// Kind is a sort of room, and a command's way into one.
type Kind[R Room] struct {
	// Name is part of where rooms are stored, so it must never change, and must
	// differ from the kinds of other games: "chess-board".
	Name string
	// New returns an empty room, with whatever it needs that is not saved.
	New func() R
	// Version counts changes to the saved form. State of a later version is left untouched.
	Version int
	// Migrate turns the state of version from into that of version from+1.
	Migrate func(from int, state json.RawMessage) (json.RawMessage, error)
}

// AnyKind is a [Kind] of any type of room.
type AnyKind interface {
	Untyped() Kind[Room]
}

// Untyped returns k as the sidecar holds it.
func (k Kind[R]) Untyped() Kind[Room] {
	return Kind[Room]{k.Name, func() Room { return k.New() }, k.Version, k.Migrate}
}

// ID returns the id of the room of this kind and name.
func (k Kind[R]) ID(name string) RoomID { return RoomID{k.Name, name} }

// IDs returns the ids of the rooms of this kind, sorted by name.
func (k Kind[R]) IDs(call Call) (ids []RoomID) {
	for _, name := range k.Names(call) {
		ids = append(ids, k.ID(name))
	}
	return ids
}

// Names returns the sorted names of the rooms of this kind. It can serve as [Arg.Suggest].
func (k Kind[R]) Names(call Call) []string { return call.Rooms(k.Name) }

// Read shows look an existing room without a transaction, and waits for it. look
// must change nothing, and must copy any map or slice that it wants to keep.
func (k Kind[R]) Read(call Call, name string, look func(R, RoomView) error) error {
	return call.Read(k.ID(name), func(room Room, view RoomView) error { return look(room.(R), view) })
}

// Create runs change as the first transaction of a new room, and waits for it.
// If change fails, the room does not come to exist.
func (k Kind[R]) Create(call Call, name string, change func(R, Tx) error) error {
	return k.enter(call, name, MustBeNew, change)
}

// Update runs change as a transaction of an existing room, and waits for it.
func (k Kind[R]) Update(call Call, name string, change func(R, Tx) error) error {
	return k.enter(call, name, MustExist, change)
}

// Ensure is Update, on a new room if there is none.
func (k Kind[R]) Ensure(call Call, name string, change func(R, Tx) error) error {
	return k.enter(call, name, MayBeNew, change)
}

func (k Kind[R]) enter(call Call, name string, entry Entry, change func(R, Tx) error) error {
	return call.Enter(k.ID(name), entry, func(room Room, tx Tx) error { return change(room.(R), tx) })
}

// Entry says whether a room must already exist.
type Entry int

// The entries.
const (
	MustExist Entry = iota
	MustBeNew
	MayBeNew
)
