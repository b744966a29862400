package tables

import (
	"errors"
	"maps"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// Commands carries out the operators' commands and signs for tables.
type Commands struct {
	config     *Config
	tables     game.Kind[*room]
	registries game.Kind[*registry]
}

// NewCommands returns the commands for a configuration.
func NewCommands(config *Config) *Commands {
	return &Commands{config, kind(config), newRegistryKind(config)}
}

// List replies with each table and its state.
func (c *Commands) List(call game.Call) error {
	names := call.Rooms(venue.TableKind)
	if !venue.ListSetAside(call, venue.TableKind) && len(names) == 0 {
		call.Reply(howToAdopt())
	}
	for _, name := range names {
		var r room
		if err := c.readTable(call, name, &r); err != nil {
			return err
		}
		if trouble := c.checkReady(call, name); trouble != nil {
			call.Reply(game.T("<red><0>", trouble))
		} else if at := r.Plan.Near.Block(); r.isReady() {
			call.Reply(game.T("<gold><0></gold>: ready, at <1> in <2>.", name, at, r.Plan.World))
		} else {
			call.Reply(game.T("<gold><0></gold>: pending, at <1> in <2>. <3>", name, at, r.Plan.World, chat.Button(game.TC("to check a table", "Check"), "table check", name)))
		}
	}
	return nil
}

func howToAdopt() game.Text {
	return game.T("There are no chess tables. Put one down with /chess table create \\<name>. Or set pieces of your own on a chequered plate, " +
		"and put up a sign beside it that reads [ChessTable], with a name on the second line.")
}

func (c *Commands) update(call game.Call, name string, change func(*room, game.Tx) error) error {
	return explainMissing(name, c.tables.Update(call, name, change))
}

func (c *Commands) read(call game.Call, name string, look func(*room, game.RoomView) error) error {
	return explainMissing(name, c.tables.Read(call, name, look))
}

// explainMissing puts the error for a table that is not there into an operator's words.
func explainMissing(name string, err error) error {
	if errors.Is(err, game.ErrNoRoom) {
		return game.T("There is no table named <0>. /chess table list shows those there are.", name)
	}
	return err
}

// readTable copies what a builder has said about a table. Only a command that holds the Building lock changes that.
func (c *Commands) readTable(call game.Call, name string, into *room) error {
	return c.read(call, name, func(r *room, _ game.RoomView) error {
		*into = room{Plan: r.Plan, Marker: r.Marker, Labels: maps.Clone(r.Labels), Table: r.Table, Created: r.Created}
		return nil
	})
}
