// Package chesscraft is chess on boards built from ChessCraft's style files: its
// commands, its rooms and what players are told.
//
// The laws of the game are in package rules and the blocks in package board. It
// must not import the sidecar, NATS or another game.
package chesscraft

import (
	"os"
	"path/filepath"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/stylecfg"
)

// chess is what the commands and rooms of one sidecar share. It does not change after start.
type chess struct {
	creaturesSpawn bool
	styles         *stylecfg.Library
	boards         game.Kind[*boardRoom]
	drafts         game.Kind[*draft]
}

// New returns the game.
func New() game.Game {
	c := &chess{}
	c.boards = game.Kind[*boardRoom]{Name: "chess-board", Version: 1, New: func() *boardRoom { return &boardRoom{chess: c} }}
	c.drafts = game.Kind[*draft]{Name: "chess-draft", Version: 1, New: func() *draft { return new(draft) }}
	return game.Game{
		Name:        "chess",
		Rooms:       []game.AnyKind{c.boards, c.drafts},
		Commands:    c.commands(),
		Permissions: permissions(),
		Settings: []game.Setting{{
			Key:   "creatures_spawn",
			Doc:   "Whether animals and monsters may spawn on boards. They can still wander onto an open one.",
			Value: &c.creaturesSpawn,
		}},
		Start: c.start,
	}
}

// start shows an owner where styles go, and tells them of any that won't load.
func (c *chess) start(env game.Env) error {
	for _, folder := range []string{"board_styles", "piece_styles"} {
		if err := os.MkdirAll(filepath.Join(env.Dir, folder), 0o750); err != nil {
			return err
		}
	}
	c.styles = stylecfg.NewLibrary(env.Dir)
	for _, name := range c.styles.Boards() {
		if _, err := c.styles.Load(name); err != nil {
			env.Log.Warn("The style " + name + " can't be used:\n" + err.Error())
		}
	}
	return nil
}
