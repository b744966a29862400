package chesscraft

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/game"
)

func playerPermissions() []game.Permission {
	return []game.Permission{
		{Node: perm.Play, Grant: game.Everyone, Description: "Take a seat at a chess board"},
		{Node: perm.Challenge, Grant: game.Everyone, Description: "Challenge a player to chess"},
		{Node: perm.Invite, Grant: game.Everyone, Description: "Invite everybody on the server to a game"},
		{Node: perm.PlayComputer, Grant: game.Everyone, Description: "Play against the computer"},
		{Node: perm.SetClock, Grant: game.Everyone, Description: "Set the clock of the next game"},
		{Node: perm.SetUp, Grant: game.Everyone, Description: "Start a game from a set position"},
		{Node: perm.Accept, Grant: game.Everyone, Description: "Accept a challenge or an offer"},
		{Node: perm.Decline, Grant: game.Everyone, Description: "Decline a challenge or an offer"},
		{Node: perm.Move, Grant: game.Everyone, Description: "Type a move"},
		{Node: perm.Draw, Grant: game.Everyone, Description: "Offer or claim a draw"},
		{Node: perm.TakeBack, Grant: game.Everyone, Description: "Ask to take a move back"},
		{Node: perm.Hint, Grant: game.Everyone, Description: "Get a hint in a puzzle, or against the computer"},
		{Node: perm.Adjourn, Grant: game.Everyone, Description: "Put a game off"},
		{Node: perm.Resume, Grant: game.Everyone, Description: "Go on with an adjourned game"},
		{Node: perm.Rematch, Grant: game.Everyone, Description: "Ask for a rematch"},
		{Node: perm.Claim, Grant: game.Everyone, Description: "Claim the win from an idle opponent"},
		{Node: perm.Resign, Grant: game.Everyone, Description: "Resign a game"},
		{Node: perm.Watch, Grant: game.Everyone, Description: "Watch a game"},
		{Node: perm.View, Grant: game.Everyone, Description: "See a board from above"},
		{Node: perm.Leave, Grant: game.Everyone, Description: "Give up a seat, stop watching or step off a board"},
		{Node: perm.List, Grant: game.Everyone, Description: "See who is playing"},
		{Node: perm.FEN, Grant: game.Everyone, Description: "See a board's position as FEN"},
		{Node: perm.PGN, Grant: game.Everyone, Description: "Export a game as PGN"},
		{Node: perm.Help, Grant: game.Everyone, Description: "List the chess commands"},
		{Node: perm.Abort, Grant: game.Operators, Moderator: true, Description: "Call off anybody's game"},
		{Node: perm.Archive, Grant: game.Operators, Description: "Export every finished game"},
	}
}

func boardPermissions() []game.Permission {
	confirming := []string{perm.Confirm}
	return []game.Permission{
		{Node: perm.CreateBoard, Grant: game.Operators, Description: "Build a chess board", Children: confirming},
		{Node: perm.ListBoards, Grant: game.Operators, Moderator: true, Description: "List chess boards and styles"},
		{Node: perm.Teleport, Grant: game.Operators, Moderator: true, Description: "Go to a chess board"},
		{Node: perm.Restyle, Grant: game.Operators, Description: "Change a chess board's style", Children: confirming},
		{Node: perm.BoardOptions, Grant: game.Operators, Description: "Give a board its own clock, forbid the computer there, or make it private"},
		{Node: perm.Redraw, Grant: game.Operators, Description: "Mend a chess board's blocks", Children: confirming},
		{Node: perm.DeleteBoard, Grant: game.Operators, Description: "Delete a chess board", Children: confirming},
		{Node: perm.Confirm, Grant: game.Operators, Description: "Answer what a board command asks"},
		{Node: perm.Reload, Grant: game.Operators, Description: "Read the chess styles again"},
		{Node: perm.Design, Grant: game.Operators, Description: "Build chess pieces and save them as a set", Children: confirming},
	}
}

func tablePermissions() []game.Permission {
	confirming := []string{perm.Confirm}
	return []game.Permission{
		{Node: perm.CreateTable, Grant: game.Operators, Description: "Put down a chess table", Children: confirming},
		{Node: perm.AdoptTable, Grant: game.Operators, Description: "Make a chess table of a build, by command or by sign"},
		{Node: perm.LabelTable, Grant: game.Operators, Description: "Name the block models on a chess table"},
		{Node: perm.SetChair, Grant: game.Operators, Description: "Choose a chess table's chairs"},
		{Node: perm.CheckTable, Grant: game.Operators, Description: "Calibrate a pending chess table again"},
		{Node: perm.ListTables, Grant: game.Operators, Moderator: true, Description: "List the chess tables"},
		{Node: perm.RemoveTable, Grant: game.Operators, Description: "Take a chess table away, or give it to its builder", Children: confirming},
		{Node: perm.Leaderboard, Grant: game.Operators, Description: "Put up and take down chess leaderboards"},
	}
}
