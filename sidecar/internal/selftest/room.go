package selftest

import (
	"strings"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	kindName  = "parlor-selftest"
	roomName  = "run"
	scriptJob = "script"
)

// progress is all that the script needs to end properly after a crash or a restart.
type progress struct {
	// Operator has no ID for the console.
	Operator game.Sender `json:"operator"`
	// Since is when it began, in Unix milliseconds.
	Since   int64             `json:"since"`
	Begun   bool              `json:"begun,omitempty"`
	Results map[string]result `json:"results,omitempty"`
	// HasWorlds says that the scratch worlds' names were free, and have been used.
	HasWorlds bool  `json:"hasWorlds,omitempty"`
	Trip      *trip `json:"trip,omitempty"`
	// AwaitsRestart is when the bridge had started, while the operator is asked to restart it.
	AwaitsRestart int64    `json:"awaitsRestart,omitempty"`
	Problems      []string `json:"problems,omitempty"`
}

type room struct {
	progress
	// Revision has the room described again when only its parts have changed.
	Revision int `json:"revision"`

	parts  parts
	tester *Tester
}

type parts = map[string]game.Part

func (t *Tester) kind() game.Kind[*room] {
	return game.Kind[*room]{Name: kindName, New: func() *room { return &room{tester: t} }}
}

// isOurs reports whether a key on the wire is of either kind of room.
func isOurs(key string) bool { return strings.HasPrefix(key, kindName) }

func (r *room) Handle(tx game.Tx, event game.Event) error {
	switch event.(type) {
	case game.Resumed:
		// A slow tick also ends in this event, and the script outlives that.
		if r.tester.live() == nil {
			tx.GoCall(scriptJob, r.tester.run)
		}
	case game.Finished:
		dismissGuest(tx)
		tx.Close()
	default:
		r.tester.tell(event)
	}
	return nil
}

func (r *room) Describe(scene game.Scene) {
	for key, part := range r.parts {
		scene.Put(key, part)
	}
}

// guest draws in a world that is not its own, as a chess board does, and so has its ground stamped.
type guest struct{}

func guestKind() game.Kind[*guest] {
	return game.Kind[*guest]{Name: kindName + "-guest", New: func() *guest { return new(guest) }}
}

func dismissGuest(tx game.Tx) {
	if id := guestKind().ID(roomName); tx.HasRoom(id) {
		tx.Send(id, "close", nil)
	}
}

func (*guest) Handle(tx game.Tx, event game.Event) error {
	if _, ok := event.(game.Message); ok {
		tx.Close()
	}
	return nil
}

func (*guest) Describe(scene game.Scene) { scene.Put("block", block(guestSpot, gold)) }
