package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/boards"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/confirm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/tables"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

func (c *commands) boardCommands() []game.Command {
	return []game.Command{
		c.confirm.Wrap(c.boards.Create, game.Command{
			Name: "chess board create", Usage: "<name> [style] [<x> <y> <z> <north|east|south|west>]",
			Help:       "Build a board with a1 at your feet or at a position",
			Permission: perm.CreateBoard, Complete: c.boards.CompleteCreate,
		}),
		game.Command{
			Name: "chess board list", Help: "List the boards",
			Permission: perm.ListBoards, Run: c.boards.List,
		}.With(boards.PageArg().Optional()),
		{
			Name: "chess board styles", Help: "List the board styles and sets",
			Permission: perm.ListBoards, Run: c.boards.ListStyles,
		},
		game.Command{
			Name: "chess board tp", Help: "Go to a board",
			Permission: perm.Teleport, PlayersOnly: true, Run: c.boards.Teleport,
		}.With(boards.NameArg()),
		c.confirm.Wrap(c.boards.Restyle, game.Command{
			Name: "chess board restyle", Help: "Give a board another style or set",
			Permission: perm.Restyle,
		}, boards.NameArg(), c.boards.StyleArg(), c.boards.SetArg().Optional()),
		c.confirm.Wrap(c.boards.Redraw, game.Command{
			Name: "chess board redraw", Help: "Mend a board's blocks",
			Permission: perm.Redraw,
		}, boards.NameArg()),
		c.confirm.Wrap(c.boards.Delete, game.Command{
			Name: "chess board delete", Help: "Delete a board, and put back what stood there",
			Permission: perm.DeleteBoard,
		}, boards.NameArg()),
		{
			Name: "chess board confirm", Help: "Go ahead with what you were asked about",
			Permission: perm.Confirm, Run: c.confirm.Confirm,
		},
		{
			Name: "chess board cancel", Help: "Drop what you were asked about",
			Permission: perm.Confirm, Run: confirm.Cancel,
		},
		{
			Name: "chess reload", Help: "Read the styles again, and update the boards",
			Permission: perm.Reload, Run: c.boards.Reload,
		},
	}
}

func (c *commands) designCommands() []game.Command {
	return []game.Command{
		game.Command{
			Name: "chess design start", Help: "Build pieces of your own on a board",
			Permission: perm.Design, Run: c.boards.StartDesign,
		}.With(boards.NameArg(), boards.StandsArg().Optional()),
		c.confirm.Wrap(c.boards.SaveDesign, game.Command{
			Name: "chess design save", Help: "Save those pieces as a set",
			Permission: perm.Design,
		}, boards.NameArg(), boards.NewSetArg()),
		c.confirm.Wrap(c.boards.StopDesign, game.Command{
			Name: "chess design stop", Help: "Clear those pieces, and open the board for play",
			Permission: perm.Design,
		}, boards.NameArg()),
	}
}

func (c *commands) tableCommands() []game.Command {
	return []game.Command{
		c.confirm.Wrap(c.tables.Create, game.Command{
			Name: "chess table create", Usage: "<name> [set] [<x> <y> <z> <north|east|south|west>]",
			Help:       "Put down a table with its chairs, in front of you or at a position",
			Permission: perm.CreateTable, Complete: c.tables.CompleteCreate,
		}),
		game.Command{
			Name: "chess table adopt", Help: "Make a table of the plate between two corners",
			Permission: perm.AdoptTable, Run: c.tables.Adopt,
		}.With(tables.AdoptArgs()...),
		game.Command{
			Name: "chess table label", Help: "Name the block model that you look at",
			Permission: perm.LabelTable, Run: c.tables.Label,
		}.With(tables.NameArg(), venue.SideArg(), tables.PieceArg(), tables.BlockArg().Optional()),
		game.Command{
			Name: "chess table chair", Help: "Make a chair of the block that you look at",
			Permission: perm.SetChair, Run: c.tables.SetChair,
		}.With(tables.NameArg(), tables.ChairArg(), tables.BlockArg().Optional()),
		game.Command{
			Name: "chess table check", Help: "Try a pending table again",
			Permission: perm.CheckTable, Run: c.tables.Check,
		}.With(tables.NameArg()),
		{
			Name: "chess table list", Help: "List the tables",
			Permission: perm.ListTables, Run: c.tables.List,
		},
		c.confirm.Wrap(c.tables.Remove, game.Command{
			Name: "chess table remove", Help: "Take a created table away, or give an adopted one back to its builder",
			Permission: perm.RemoveTable,
		}, tables.NameArg()),
		c.confirm.Wrap(c.tables.Keep, game.Command{
			Name: "chess table keep", Help: "Leave a table standing and unprotected, to be altered and adopted again",
			Permission: perm.RemoveTable,
		}, tables.NameArg()),
	}
}

func (c *commands) marks() []game.Mark {
	return []game.Mark{
		{Sign: "[ChessTable]", Tag: "ChessTable", Permission: perm.AdoptTable, Run: c.tables.AdoptByMark},
		{Sign: "[ChessLeaderboard]", Permission: perm.Leaderboard, Run: c.tables.AddLeaderboard},
	}
}
