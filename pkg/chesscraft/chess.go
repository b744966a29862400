// Package chesscraft is chess on boards built from ChessCraft's style files: its
// commands, its rooms and what players are told.
//
// The laws of the game are in package rules and the blocks in package board. It
// must not import the sidecar, NATS or another game.
package chesscraft

import "github.com/parlormc/parlor/pkg/game"

// chess is what the commands and rooms of one sidecar share. It does not change after start.
type chess struct {
	workshop
	boards game.Kind[*boardRoom]
}

// New returns the game.
func New() game.Game {
	c := &chess{}
	c.boards = game.Kind[*boardRoom]{Name: "chess-board", Version: 1, New: func() *boardRoom { return &boardRoom{chess: c} }}
	g := game.Game{
		Name:        "chess",
		Rooms:       []game.AnyKind{c.boards},
		Commands:    c.commands(),
		Permissions: permissions(),
		Start:       c.openWorkshop,
	}
	c.addWorkshop(&g)
	return g
}
