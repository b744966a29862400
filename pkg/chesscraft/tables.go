package chesscraft

import (
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	mayAdopt       = "chess.table.adopt"
	mayLabel       = "chess.table.label"
	maySetChair    = "chess.table.chair"
	mayCheck       = "chess.table.check"
	mayListTables  = "chess.table.list"
	mayRemoveTable = "chess.table.remove"
	mayRank        = "chess.leaderboard"
)

// joinery is what builders' own tables need.
type joinery struct {
	tables game.Kind[*tableRoom]
	halls  game.Kind[*hall]
	log    *slog.Logger
	// greeting keeps the hint about tables to once a start.
	greeting sync.Once
}

// addTables gives the game its commands, marks and rooms for builders' tables.
func (c *chess) addTables(g *game.Game) {
	c.tables = game.Kind[*tableRoom]{Name: "chess-table", Version: 1, New: func() *tableRoom {
		return &tableRoom{Match: match{house: c.house, atTable: true}, chess: c}
	}}
	c.halls = game.Kind[*hall]{Name: hallKind, Version: 1, New: func() *hall { return &hall{Markers: map[string]string{}, chess: c} }}
	g.Rooms = append(g.Rooms, c.tables, c.halls)
	g.Standing = append(g.Standing, c.halls.ID(hallName))
	g.Commands = append(g.Commands, c.tableCommands()...)
	g.Marks = []game.Mark{
		{Sign: "[ChessTable]", Tag: "ChessTable", Permission: mayAdopt, Run: c.adoptByMark},
		{Sign: "[ChessLeaderboard]", Permission: mayRank, Run: c.addLeaderboard},
	}
	g.Permissions = append(g.Permissions, []game.Permission{
		{Node: mayAdopt, Grant: game.Operators, Description: "Make a chess table of a build, by command or by sign"},
		{Node: mayLabel, Grant: game.Operators, Description: "Name the block models on a chess table"},
		{Node: maySetChair, Grant: game.Operators, Description: "Choose a chess table's chairs"},
		{Node: mayCheck, Grant: game.Operators, Description: "Calibrate a pending chess table again"},
		{Node: mayListTables, Grant: game.Operators, Description: "List the chess tables"},
		{Node: mayRemoveTable, Grant: game.Operators, Description: "Give a chess table back to its builder"},
		{Node: mayRank, Grant: game.Operators, Description: "Put up and take down chess leaderboards"},
	}...)
}

func (c *chess) tableCommands() []game.Command {
	pieces := []string{"king", "queen", "rook", "bishop", "knight", "pawn"}
	return []game.Command{{
		Name: "chess table adopt", Usage: "<name> <x1> <y1> <z1> <x2> <y2> <z2>", Help: "Make a table of the plate between two corners",
		Permission: mayAdopt, Run: c.adoptByCorners,
	}, {
		Name: "chess table label", Usage: "<name> <white|black> <piece> [<x> <y> <z>]", Help: "Name the block model that you look at",
		Permission: mayLabel, Run: c.label, Complete: c.completeTable([]string{"white", "black"}, pieces),
	}, {
		Name: "chess table chair", Usage: "<name> <1|2> [<x> <y> <z>]", Help: "Make a chair of the block that you look at",
		Permission: maySetChair, Run: c.setChair, Complete: c.completeTable([]string{"1", "2"}),
	}, {
		Name: "chess table check", Usage: "<name>", Help: "Try a pending table again",
		Permission: mayCheck, Run: c.checkTable, Complete: c.completeTable(),
	}, {
		Name: "chess table list", Help: "List the tables",
		Permission: mayListTables, Run: c.listTables,
	}, {
		Name: "chess table remove", Usage: "<name>", Help: "Leave a table as it was built, and unprotected",
		Permission: mayRemoveTable, Run: c.removeTable, Complete: c.completeTable(),
	}}
}

// completeTable offers the tables' names, and then a list of words for each further argument.
func (c *chess) completeTable(further ...[]string) func(game.Call) []string {
	return func(call game.Call) []string {
		options := append([][]string{call.Rooms(c.tables.Name)}, further...)
		if n := len(call.Args()); n <= len(options) {
			return slices.Clone(options[n-1])
		}
		return nil
	}
}

func (c *chess) listTables(call game.Call) error {
	names := call.Rooms(c.tables.Name)
	if !listSetAside(call, c.tables.Name) && len(names) == 0 {
		call.Reply(howToAdopt())
	}
	for _, name := range names {
		var r tableRoom
		if err := c.readTable(call, name, &r); err != nil {
			return err
		}
		if trouble := c.tableTrouble(call, name); trouble != nil {
			call.Reply(game.T("<red><0>", trouble))
		} else if at := r.Plan.Near.Block(); r.isReady() {
			call.Reply(game.T("<gold><0></gold>: ready, at <1> in <2>.", name, at, r.Plan.World))
		} else {
			call.Reply(game.T("<gold><0></gold>: pending, at <1> in <2>. <3>", name, at, r.Plan.World, button(game.T("Check"), "table check", name)))
		}
	}
	return nil
}

func howToAdopt() game.Text {
	return game.T("There are no chess tables. To make one, set pieces on a chequered plate and put up a sign beside it " +
		"that reads [ChessTable], with a name on the second line.")
}

func (c *chess) isTable(call game.Call, name string) bool {
	return slices.Contains(call.Rooms(c.tables.Name), strings.ToLower(name))
}

func (c *chess) atTable(call game.Call, name string, change func(*tableRoom, game.Tx) error) error {
	err := c.tables.Update(call, strings.ToLower(name), change)
	if errors.Is(err, game.ErrNoRoom) {
		return game.T("There is no table named <0>. /chess table list shows those there are.", name)
	}
	return err
}

// readTable copies what a builder has said about a table. Only a command that holds c.busy changes that.
func (c *chess) readTable(call game.Call, name string, into *tableRoom) error {
	return c.atTable(call, name, func(r *tableRoom, _ game.Tx) error {
		*into = tableRoom{Plan: r.Plan, Marker: r.Marker, Labels: r.Labels, Table: r.Table}
		return nil
	})
}

// atTableMatch is atMatch for a table.
func (c *chess) atTableMatch(call game.Call, name string, change func(*match, game.Tx) error) error {
	return c.atTable(call, name, func(r *tableRoom, tx game.Tx) error {
		if !r.isReady() {
			return game.T("The table <0> is not ready. An operator can see why with /chess table check <0>.", name)
		}
		return r.play(tx, change)
	})
}
