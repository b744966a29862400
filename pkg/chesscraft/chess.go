// Package chesscraft is chess on boards built from ChessCraft's style files and on builders' own tables.
// This package has only the settings and the command table, and puts the others together. Each of
// those imports only the ones below it:
//
//	internal/play, club      the commands of players, and challenges
//	internal/boards, tables  the two kinds of room that a match is played in, and their commands
//	internal/venue           finding a board or a table, and reaching its match
//	internal/match           two seats and a clock, wherever they are
//	internal/history         finished games, ratings and PGN
//	internal/confirm, terrain, chat, perm
//	rules, computer          the laws of chess, and the computer player
//	board, table             the geometry of a board and of a table
//
// None of them may import the sidecar, NATS or another game.
package chesscraft

import (
	_ "embed" // for the messages
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/boards"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/club"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/confirm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/play"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/tables"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/terrain"
	"github.com/parlormc/parlor/pkg/game"
)

//go:generate go run github.com/parlormc/parlor/pkg/game/listmessages
//go:embed messages.list
var messages string

// New returns the game.
func New() game.Game {
	s := defaultSettings()
	s.venue.Match.Report = report
	c := &commands{
		venues:  s.venue,
		play:    play.NewCommands(s.venue),
		club:    club.NewCommands(&s.club, s.venue),
		boards:  boards.NewCommands(s.venue),
		tables:  tables.NewCommands(&s.tables),
		confirm: confirm.NewRunner(&s.venue.Building),
	}
	return game.Game{
		Name: "chess",
		Rooms: []game.AnyKind{
			boards.Kind(s.venue), club.Kind(&s.club), confirm.Kind(), terrain.Kind(), tables.Kind(&s.tables), tables.RegistryKind(&s.tables),
		},
		Standing:    []game.RoomID{tables.RegistryID()},
		Topics:      []game.Topic{history.Topic()},
		Commands:    c.all(),
		Marks:       c.marks(),
		Permissions: slices.Concat(playerPermissions(), boardPermissions(), tablePermissions()),
		Messages:    messages,
		Settings:    s.table(),
		Start:       s.start,
		Stop:        func() { s.venue.Match.Computer.Close() },
		Check:       s.check,
	}
}

// report stores a finished game, and tells the rooms that give rewards and show rankings.
func report(tx game.Tx, r history.Result) {
	history.Topic().Record(tx, r)
	club.SendResult(tx, r)
	tables.UpdateLeaderboards(tx)
}
