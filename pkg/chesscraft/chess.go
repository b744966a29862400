// Package chesscraft is chess on boards built from ChessCraft's style files and on builders' own tables.
// This package has only the settings and the command table, and puts the others together. Each of
// those imports only the ones below it:
//
//	internal/mainmenu, pages              the menu that /chess opens, and chess's part of the website
//	internal/play, club                   the commands of players; challenges and adjourned games
//	internal/tournaments, review, puzzles what else a club offers
//	internal/boards, tables               the two kinds of room that a match is played in, and their commands
//	internal/queue                        getting a board, or waiting for one
//	internal/venue                        finding a board or a table, and reaching its match
//	internal/match                        two seats and a clock, wherever they are
//	internal/history                      finished games, ratings and PGN
//	internal/confirm, terrain, chat, perm
//	puzzle                                what a puzzle is, and the files that hold them
//	rules, computer                       the laws of chess, and the computer player
//	board, table                          the geometry of a board and of a table
//
// None of them may import the sidecar, NATS or another game.
package chesscraft

import (
	"embed"
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/boards"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/club"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/confirm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/play"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/queue"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/tables"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/terrain"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

//go:generate go run github.com/parlormc/parlor/pkg/game/listmessages
//go:embed locales
var locales embed.FS

// New returns the game.
func New() game.Game {
	s := defaultSettings()
	s.venue.Match.Report, s.venue.Match.Adjourn, s.venue.Match.Queue = report, club.Adjourn, queue.ID()
	c := &commands{
		venues:  s.venue,
		play:    play.NewCommands(s.venue),
		club:    club.NewCommands(&s.club, s.venue),
		boards:  boards.NewCommands(s.venue),
		tables:  tables.NewCommands(&s.tables),
		confirm: confirm.NewRunner(&s.venue.Building),
	}
	chess := game.Game{
		Name: "chess", Title: game.T("Chess"),
		Rooms: []game.AnyKind{
			boards.Kind(s.venue), tables.Kind(&s.tables), tables.RegistryKind(&s.tables), confirm.Kind(), terrain.Kind(),
			club.Kind(&s.club), club.AdjournedKind(&s.club), queue.Kind(), chat.Inbox().Kind(),
		},
		Standing: []game.RoomID{tables.RegistryID(), club.AdjournedID(), chat.Inbox().ID()},
		Topics:   []game.Topic{history.Topic()},
		Queues: func(call game.Call) map[string][]game.PlayerID {
			return map[string][]game.PlayerID{"": queue.Waiting(call)}
		},
		Commands:    c.all(),
		Marks:       c.marks(),
		Permissions: slices.Concat(playerPermissions(), boardPermissions(), tablePermissions()),
		Locales:     locales,
		Settings:    s.table(),
		Waiting:     queue.Waiting,
		Start:       s.start,
		Stop:        func() { s.venue.Match.Computer.Close() },
		Check:       s.check,
	}
	for _, feature := range []func(*venue.Config) game.Game{menuFeature, ratingsFeature, tournamentsFeature, reviewFeature, puzzlesFeature} {
		addFeature(&chess, feature(s.venue))
	}
	return chess
}

// addFeature gives the game a feature's rooms, topics, commands, permissions, settings and pages.
func addFeature(chess *game.Game, feature game.Game) {
	chess.Rooms = append(chess.Rooms, feature.Rooms...)
	chess.Standing = append(chess.Standing, feature.Standing...)
	chess.Topics = append(chess.Topics, feature.Topics...)
	chess.Commands = append(chess.Commands, feature.Commands...)
	chess.Permissions = append(chess.Permissions, feature.Permissions...)
	chess.Settings = append(chess.Settings, feature.Settings...)
	if waiting := chess.Waiting; feature.Waiting != nil {
		chess.Waiting = func(call game.Call) []game.PlayerID { return append(waiting(call), feature.Waiting(call)...) }
	}
	if feature.Pages != nil {
		chess.Pages = feature.Pages
	}
	if start := chess.Start; feature.Start != nil {
		chess.Start = func(env game.Env) error {
			if err := start(env); err != nil {
				return err
			}
			return feature.Start(env)
		}
	}
	if stop := chess.Stop; feature.Stop != nil {
		chess.Stop = func() {
			feature.Stop()
			stop()
		}
	}
}

// report stores a finished game, and tells the rooms that give rewards and show rankings.
func report(tx game.Tx, r history.Result, plies int) {
	history.Topic().Record(tx, r)
	club.SendResult(tx, r, plies)
	tables.UpdateLeaderboards(tx)
}
