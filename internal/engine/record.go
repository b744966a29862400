package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// recordFormat counts changes to the saved form of a record.
const recordFormat = 1

// DamageMark starts what a store gives for a record that it knows to be damaged.
const DamageMark = "!damaged"

// record is all that is saved of a room.
type record struct {
	Format int `json:"format"`
	// Incarnation is a random number that tells the room from earlier ones of the same name.
	Incarnation uint64 `json:"birth"`
	// Version is that of the room's kind, and gives the form of State.
	Version int             `json:"version"`
	State   json.RawMessage `json:"state,omitempty"`
	Closed  bool            `json:"closed,omitempty"`

	// Clock is the room's clock when the record was saved. Timers are due by it.
	Clock  time.Duration            `json:"clock"`
	Timers map[string]time.Duration `json:"timers,omitempty"`
	Random []byte                   `json:"random"`

	Players []game.PlayerID `json:"players,omitempty"`
	Regions []game.Region   `json:"regions,omitempty"`
	Blobs   []string        `json:"blobs,omitempty"`

	// Worlds has the id of each world that the room is in, by name.
	Worlds map[string]string `json:"worlds,omitempty"`
	// Terrain is what stood on the room's ground when it was taken, by stamp.
	Terrain map[string]game.Blob[voxel.Volume] `json:"terrain,omitempty"`
	// Suspended is why nothing of the room is shown.
	Suspended *game.Text `json:"suspended,omitempty"`

	Outbox []outboxMessage `json:"outbox,omitempty"`
	Sent   uint64          `json:"sent,omitempty"`
	// Received has the keys of the messages that this room has handled and that their senders may still
	// repeat.
	Received []dedupKey `json:"heard,omitempty"`
}

const statePrefix = `{"state":`

// encode returns the record as JSON. It splices in the state as it is, since that is most of a record
// and already encoded.
func (r record) encode() ([]byte, error) {
	state := r.State
	r.State = nil
	rest, err := json.Marshal(r)
	if err != nil {
		return nil, err
	}
	return slices.Concat([]byte(statePrefix), state, []byte(","), rest[1:]), nil
}

func (r record) clone() record {
	r.Timers = maps.Clone(r.Timers)
	r.Players = slices.Clone(r.Players)
	r.Regions = slices.Clone(r.Regions)
	r.Blobs = slices.Clone(r.Blobs)
	r.Outbox = slices.Clone(r.Outbox)
	r.Received = slices.Clone(r.Received)
	return r
}

var errLater = errors.New("it was saved by a later version; upgrade the sidecar")

// UnmarshalJSON tells a later format, whose fields may have other types, from damage.
func (r *record) UnmarshalJSON(data []byte) error {
	type fields record
	err := json.Unmarshal(data, (*fields)(r))
	switch {
	case r.Format > recordFormat && err != nil:
		return errLater
	case r.Format > recordFormat || err != nil:
		return err
	case r.Format < 1 || r.State == nil:
		return errors.New("it is damaged: its format or its state is missing")
	}
	return nil
}

// upgrade brings a record that has been read to the version of its kind.
func (r *record) upgrade(kind game.Kind[game.Room]) (err error) {
	if r.Format > recordFormat || r.Version > kind.Version {
		return errLater
	}
	for ; r.Version < kind.Version; r.Version++ {
		if kind.Migrate == nil {
			return fmt.Errorf("the game has no migration from version %d", r.Version)
		}
		if r.State, err = kind.Migrate(r.Version, r.State); err != nil {
			return fmt.Errorf("migrating from version %d: %w", r.Version, err)
		}
	}
	return nil
}
