// Package chesscraft is chess on boards built from ChessCraft's style files and on
// builders' own tables: its commands, its rooms and what players are told.
//
// The laws of the game are in package rules, a board's blocks in package board
// and a table's geometry in package table. It must not import the sidecar, NATS or another game.
package chesscraft

import (
	_ "embed" // for the messages

	"github.com/parlormc/parlor/pkg/game"
)

//go:generate go run github.com/parlormc/parlor/pkg/game/listmessages
//go:embed messages.list
var messages string

// chess is what the commands and rooms of one sidecar share. It does not change after start.
type chess struct {
	workshop
	joinery
	house  *house
	boards game.Kind[*boardRoom]
	clubs  game.Kind[*club]
}

// New returns the game.
func New() game.Game {
	c := &chess{house: defaultHouse()}
	c.boards = game.Kind[*boardRoom]{Name: "chess-board", Version: 1, New: func() *boardRoom {
		return &boardRoom{Match: match{house: c.house}, chess: c}
	}}
	c.clubs = game.Kind[*club]{Name: clubKind, Version: 1, New: func() *club { return &club{house: c.house} }}
	g := game.Game{
		Name:        "chess",
		Rooms:       []game.AnyKind{c.boards, c.clubs},
		Topics:      []game.Topic{pastGames()},
		Commands:    c.commands(),
		Permissions: permissions(),
		Messages:    messages,
		Settings:    c.house.settings(),
		Start: func(env game.Env) error {
			c.log = env.Log
			if err := c.openWorkshop(env); err != nil {
				return err
			}
			return c.house.open(env)
		},
		Stop:  func() { c.house.computer.Close() },
		Check: c.check,
	}
	c.addWorkshop(&g)
	c.addTables(&g)
	return g
}
