package chesscraft

import (
	"github.com/parlormc/parlor/pkg/game"
)

const (
	mayPlay   = "chess.play"
	mayMove   = "chess.move"
	mayResign = "chess.resign"
	mayLeave  = "chess.leave"
	maySeeFEN = "chess.fen"
	mayAsk    = "chess.help"
)

func permissions() []game.Permission {
	return []game.Permission{
		{Node: mayPlay, Grant: game.Everyone, Description: "Take a seat at a chess board"},
		{Node: mayMove, Grant: game.Everyone, Description: "Type a move"},
		{Node: mayResign, Grant: game.Everyone, Description: "Resign a game"},
		{Node: mayLeave, Grant: game.Everyone, Description: "Give up a seat or step off a board"},
		{Node: maySeeFEN, Grant: game.Everyone, Description: "See a board's position as FEN"},
		{Node: mayAsk, Grant: game.Everyone, Description: "List the chess commands"},
	}
}

func (c *chess) commands() []game.Command {
	return []game.Command{{
		Name: "chess play", Usage: "<board> [white|black]", Help: "Take a seat",
		Permission: mayPlay, PlayersOnly: true, Run: c.play, Complete: c.completePlay,
	}, {
		Name: "chess move", Usage: "<move>", Help: "Type a move, such as e4, Nf3 or e2e4",
		Permission: mayMove, PlayersOnly: true, Run: c.move, Complete: c.completeMove,
	}, {
		Name: "chess resign", Help: "Give up your game",
		Permission: mayResign, PlayersOnly: true, Run: c.resign,
	}, {
		Name: "chess leave", Help: "Give up a seat before the game starts, or step off a board",
		Permission: mayLeave, PlayersOnly: true, Run: c.leave,
	}, {
		Name: "chess fen", Usage: "[board]", Help: "Show a position as FEN",
		Permission: maySeeFEN, Run: c.fen, Complete: c.completeBoard,
	}, {
		Name: "chess help", Help: "List these commands",
		Permission: mayAsk, Run: help,
	}}
}

func help(call game.Call) error {
	call.Reply(game.T("To move, click one of your pieces and then a square, from as far away as you like."))
	call.Help()
	return nil
}
