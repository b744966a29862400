package chesscraft

import (
	"os"
	"path/filepath"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/stylecfg"
)

const mayCreate = "chess.board.create"

// workshop is what the building and upkeep of boards needs.
type workshop struct {
	creaturesSpawn bool
	styles         *stylecfg.Library
	drafts         game.Kind[*draft]
}

// addWorkshop gives the game its commands, rooms and settings for building boards.
func (c *chess) addWorkshop(g *game.Game) {
	c.drafts = game.Kind[*draft]{Name: "chess-draft", Version: 1, New: func() *draft { return new(draft) }}
	g.Rooms = append(g.Rooms, c.drafts)
	g.Permissions = append(g.Permissions, []game.Permission{
		{Node: mayCreate, Grant: game.Operators, Description: "Build a chess board"},
	}...)
	g.Commands = append(g.Commands, []game.Command{{
		Name: "chess board create", Usage: "<name> [style] [<x> <y> <z> <north|east|south|west>]",
		Help:       "Build a board with a1 at your feet or at a position",
		Permission: mayCreate, Run: c.create, Complete: c.completeCreate,
	}, {
		Name: "chess board confirm", Help: "Build the board whose outline you see",
		Permission: mayCreate, PlayersOnly: true, Run: c.confirm,
	}, {
		Name: "chess board cancel", Help: "Drop that outline",
		Permission: mayCreate, PlayersOnly: true, Run: c.cancel,
	}}...)
	g.Settings = append(g.Settings, game.Setting{
		Key:   "creatures_spawn",
		Doc:   "Whether animals and monsters may spawn on boards. They can still wander onto an open one.",
		Value: &c.creaturesSpawn,
	})
}

// openWorkshop shows an owner where styles go, and tells them of any that won't load.
func (c *chess) openWorkshop(env game.Env) error {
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
