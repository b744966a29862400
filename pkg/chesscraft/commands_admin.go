package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/boards"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/confirm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/tables"
	"github.com/parlormc/parlor/pkg/game"
)

func (c *commands) boardCommands() []game.Command {
	return []game.Command{c.confirm.Wrap(c.boards.Create, game.Command{
		Name: "chess board create", Usage: "<name> [style] [<x> <y> <z> <north|east|south|west>]",
		Help:       "Build a board with a1 at your feet or at a position",
		Permission: perm.CreateBoard, Complete: c.boards.CompleteCreate,
	}), {
		Name: "chess board list", Usage: "[page]", Help: "List the boards",
		Permission: perm.ListBoards, Run: c.boards.List,
	}, {
		Name: "chess board styles", Help: "List the board styles and sets",
		Permission: perm.ListBoards, Run: c.boards.ListStyles,
	}, {
		Name: "chess board tp", Usage: "<board>", Help: "Go to a board",
		Permission: perm.Teleport, PlayersOnly: true, Run: c.boards.Teleport, Complete: boards.CompleteBoard,
	}, c.confirm.Wrap(c.boards.Restyle, game.Command{
		Name: "chess board restyle", Usage: "<board> <style> [set]", Help: "Give a board another style or set",
		Permission: perm.Restyle, Complete: c.boards.CompleteRestyle,
	}), c.confirm.Wrap(c.boards.Redraw, game.Command{
		Name: "chess board redraw", Usage: "<board>", Help: "Mend a board's blocks",
		Permission: perm.Redraw, Complete: boards.CompleteBoard,
	}), c.confirm.Wrap(c.boards.Delete, game.Command{
		Name: "chess board delete", Usage: "<board>", Help: "Delete a board, and put back what stood there",
		Permission: perm.DeleteBoard, Complete: boards.CompleteBoard,
	}), {
		Name: "chess board confirm", Help: "Go ahead with what you were asked about",
		Permission: perm.Confirm, Run: c.confirm.Confirm,
	}, {
		Name: "chess board cancel", Help: "Drop what you were asked about",
		Permission: perm.Confirm, Run: confirm.Cancel,
	}, {
		Name: "chess reload", Help: "Read the styles again, and update the boards",
		Permission: perm.Reload, Run: c.boards.Reload,
	}}
}

func (c *commands) designCommands() []game.Command {
	return []game.Command{{
		Name: "chess design start", Usage: "<board> [current|empty]", Help: "Build pieces of your own on a board",
		Permission: perm.Design, Run: c.boards.StartDesign, Complete: boards.CompleteDesign,
	}, c.confirm.Wrap(c.boards.SaveDesign, game.Command{
		Name: "chess design save", Usage: "<board> <set>", Help: "Save those pieces as a set",
		Permission: perm.Design, Complete: boards.CompleteBoard,
	}), c.confirm.Wrap(c.boards.StopDesign, game.Command{
		Name: "chess design stop", Usage: "<board>", Help: "Clear those pieces, and open the board for play",
		Permission: perm.Design, Complete: boards.CompleteBoard,
	})}
}

func (c *commands) tableCommands() []game.Command {
	pieces := []string{"king", "queen", "rook", "bishop", "knight", "pawn"}
	return []game.Command{{
		Name: "chess table adopt", Usage: "<name> <x1> <y1> <z1> <x2> <y2> <z2>", Help: "Make a table of the plate between two corners",
		Permission: perm.AdoptTable, Run: c.tables.Adopt,
	}, {
		Name: "chess table label", Usage: "<name> <white|black> <piece> [<x> <y> <z>]", Help: "Name the block model that you look at",
		Permission: perm.LabelTable, Run: c.tables.Label, Complete: tables.CompleteTable([]string{"white", "black"}, pieces),
	}, {
		Name: "chess table chair", Usage: "<name> <1|2> [<x> <y> <z>]", Help: "Make a chair of the block that you look at",
		Permission: perm.SetChair, Run: c.tables.SetChair, Complete: tables.CompleteTable([]string{"1", "2"}),
	}, {
		Name: "chess table check", Usage: "<name>", Help: "Try a pending table again",
		Permission: perm.CheckTable, Run: c.tables.Check, Complete: tables.CompleteTable(),
	}, {
		Name: "chess table list", Help: "List the tables",
		Permission: perm.ListTables, Run: c.tables.List,
	}, {
		Name: "chess table remove", Usage: "<name>", Help: "Leave a table as it was built, and unprotected",
		Permission: perm.RemoveTable, Run: c.tables.Remove, Complete: tables.CompleteTable(),
	}}
}

func (c *commands) marks() []game.Mark {
	return []game.Mark{
		{Sign: "[ChessTable]", Tag: "ChessTable", Permission: perm.AdoptTable, Run: c.tables.AdoptByMark},
		{Sign: "[ChessLeaderboard]", Permission: perm.Leaderboard, Run: c.tables.AddLeaderboard},
	}
}
