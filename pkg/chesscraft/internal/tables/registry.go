package tables

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/menu"
)

const (
	registryKind = "chess-hall"
	registryName = "main"

	// The body of these two is the table's marker, or "".
	tableAdded   = "added"
	tableRemoved = "removed"
)

// RegistryKind returns the kind of the one room that lists tables and leaderboards.
func RegistryKind(config *Config) game.AnyKind { return newRegistryKind(config) }

func newRegistryKind(config *Config) game.Kind[*registry] {
	return game.Kind[*registry]{Name: registryKind, Version: 1, New: func() *registry {
		return &registry{Markers: map[string]string{}, config: config}
	}}
}

// RegistryID names that room, which exists from the first start.
func RegistryID() game.RoomID { return game.RoomID{Kind: registryKind, Name: registryName} }

func tableID(name string) game.RoomID { return game.RoomID{Kind: venue.TableKind, Name: name} }

// registry is the one room that lists what builders have marked: tables and leaderboards.
type registry struct {
	Tables []string `json:"tables,omitempty"`
	// Markers has the table of each tagged entity. It is "" once that is removed,
	// so that the tag doesn't bring it back at the next start.
	Markers      map[string]string `json:"markers"`
	Leaderboards []leaderboard     `json:"leaderboards,omitempty"`

	config *Config
}

// Handle implements [game.Room].
func (r *registry) Handle(tx game.Tx, event game.Event) error {
	switch event := event.(type) {
	case game.Resumed:
		r.rank(tx)
		// A table that is missing was lost, not removed, so its tag may make it again.
		isLost := func(name string) bool {
			return name != "" && !tx.HasRoom(tableID(name)) && !tx.IsSetAside(tableID(name))
		}
		r.Tables = slices.DeleteFunc(r.Tables, isLost)
		maps.DeleteFunc(r.Markers, func(_, name string) bool { return isLost(name) })
		if len(r.Tables) == 0 {
			r.config.greeting.Do(func() { r.config.Log.Info(howToAdopt().String()) })
		}
	case game.Attempt:
		return menu.Needs(perm.Leaderboard, func(tx game.Tx, sender game.Sender) error {
			r.takeDown(tx, sender, event.Key)
			return nil
		})(tx, event.Sender)
	case game.Message:
		if event.Topic == history.TopicName {
			r.rank(tx)
			return nil
		}
		return r.recordTable(event)
	}
	return nil
}

func (r *registry) recordTable(message game.Message) error {
	var marker string
	if err := json.Unmarshal(message.Body, &marker); err != nil {
		return err
	}
	name := message.From.Name
	r.Tables = slices.DeleteFunc(r.Tables, func(each string) bool { return each == name })
	if message.Topic == tableAdded {
		r.Tables = append(r.Tables, name)
	} else {
		name = ""
	}
	if marker != "" {
		r.Markers[marker] = name
	}
	return nil
}
