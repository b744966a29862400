package chesscraft

import (
	"sync"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/stylecfg"
)

const (
	mayCreate   = "chess.board.create"
	mayList     = "chess.board.list"
	mayTeleport = "chess.board.tp"
	mayRestyle  = "chess.board.restyle"
	mayRedraw   = "chess.board.redraw"
	mayDelete   = "chess.board.delete"
	mayConfirm  = "chess.board.confirm"
	mayReload   = "chess.reload"
	mayDesign   = "chess.design"
)

// workshop is what the building and upkeep of boards needs.
type workshop struct {
	creaturesSpawn bool
	styleDirs      []string
	dataDir        string
	styles         *stylecfg.Library
	drafts         game.Kind[*draft]
	restorations   game.Kind[*restoration]
	jobs           map[string]job
	// busy lets one operator at a time change boards, so that what a command has
	// found out about a site still holds when it acts.
	busy sync.Mutex
}

// addWorkshop gives the game its commands, rooms and settings for building boards.
func (c *chess) addWorkshop(g *game.Game) {
	c.drafts = game.Kind[*draft]{Name: "chess-draft", Version: 1, New: func() *draft { return new(draft) }}
	c.restorations = game.Kind[*restoration]{Name: "chess-restoration", Version: 1, New: func() *restoration { return new(restoration) }}
	c.styleDirs, c.jobs = []string{chessCraftDir}, map[string]job{}
	g.Rooms = append(g.Rooms, c.drafts, c.restorations)
	g.Permissions = append(g.Permissions, workshopPermissions()...)
	g.Commands = append(g.Commands, c.workshopCommands()...)
	g.Commands = append(g.Commands, c.designCommands()...)
	g.Settings = append(g.Settings, game.Setting{
		Key:   "creatures_spawn",
		Doc:   "Whether animals and monsters may spawn on boards. They can still wander onto an open one.",
		Value: &c.creaturesSpawn,
	}, game.Setting{
		Key: "style_dirs",
		Doc: "More folders that hold board_styles and piece_styles, counted from this one. " +
			"This folder wins over them, and an earlier one over a later.",
		Value: &c.styleDirs,
	})
}

func workshopPermissions() []game.Permission {
	confirming := []string{mayConfirm}
	return []game.Permission{
		{Node: mayCreate, Grant: game.Operators, Description: "Build a chess board", Children: confirming},
		{Node: mayList, Grant: game.Operators, Description: "List chess boards and styles"},
		{Node: mayTeleport, Grant: game.Operators, Description: "Go to a chess board"},
		{Node: mayRestyle, Grant: game.Operators, Description: "Change a chess board's style", Children: confirming},
		{Node: mayRedraw, Grant: game.Operators, Description: "Mend a chess board's blocks", Children: confirming},
		{Node: mayDelete, Grant: game.Operators, Description: "Delete a chess board", Children: confirming},
		{Node: mayConfirm, Grant: game.Operators, Description: "Answer what a board command asks"},
		{Node: mayReload, Grant: game.Operators, Description: "Read the chess styles again"},
		{Node: mayDesign, Grant: game.Operators, Description: "Build chess pieces and save them as a set", Children: confirming},
	}
}

func (c *chess) workshopCommands() []game.Command {
	return []game.Command{c.asking(c.create, game.Command{
		Name: "chess board create", Usage: "<name> [style] [<x> <y> <z> <north|east|south|west>]",
		Help:       "Build a board with a1 at your feet or at a position",
		Permission: mayCreate, Complete: c.completeCreate,
	}), {
		Name: "chess board list", Usage: "[page]", Help: "List the boards",
		Permission: mayList, Run: c.surveyBoards,
	}, {
		Name: "chess board styles", Help: "List the board styles and sets",
		Permission: mayList, Run: c.listStyles,
	}, {
		Name: "chess board tp", Usage: "<board>", Help: "Go to a board",
		Permission: mayTeleport, PlayersOnly: true, Run: c.goToBoard, Complete: c.completeBoard,
	}, c.asking(c.restyle, game.Command{
		Name: "chess board restyle", Usage: "<board> <style> [set]", Help: "Give a board another style or set",
		Permission: mayRestyle, Complete: c.completeRestyle,
	}), c.asking(c.redraw, game.Command{
		Name: "chess board redraw", Usage: "<board>", Help: "Mend a board's blocks",
		Permission: mayRedraw, Complete: c.completeBoard,
	}), c.asking(c.deleteBoard, game.Command{
		Name: "chess board delete", Usage: "<board>", Help: "Delete a board, and put back what stood there",
		Permission: mayDelete, Complete: c.completeBoard,
	}), {
		Name: "chess board confirm", Help: "Go ahead with what you were asked about",
		Permission: mayConfirm, Run: c.confirm,
	}, {
		Name: "chess board cancel", Help: "Drop what you were asked about",
		Permission: mayConfirm, Run: c.cancel,
	}, {
		Name: "chess reload", Help: "Read the styles again, and update the boards",
		Permission: mayReload, Run: c.reload,
	}}
}
