package chesscraft

import (
	"slices"

	"github.com/parlormc/parlor/pkg/game"
)

const (
	mayPlay         = "chess.play"
	mayChallenge    = "chess.challenge"
	mayInvite       = "chess.invite"
	mayPlayComputer = "chess.ai"
	maySetClock     = "chess.clock"
	maySetUp        = "chess.setup"
	mayAccept       = "chess.accept"
	mayDecline      = "chess.decline"
	mayMove         = "chess.move"
	mayDraw         = "chess.draw"
	mayTakeBack     = "chess.takeback"
	mayResign       = "chess.resign"
	mayWatch        = "chess.watch"
	mayView         = "chess.view"
	mayLeave        = "chess.leave"
	maySeeBoards    = "chess.list"
	maySeeFEN       = "chess.fen"
	maySeeGames     = "chess.games"
	mayExport       = "chess.pgn"
	maySeeTop       = "chess.top"
	maySeeStats     = "chess.stats"
	mayAsk          = "chess.help"
	mayAbort        = "chess.abort"
	mayArchive      = "chess.archive"
)

func permissions() []game.Permission {
	return []game.Permission{
		{Node: mayPlay, Grant: game.Everyone, Description: "Take a seat at a chess board"},
		{Node: mayChallenge, Grant: game.Everyone, Description: "Challenge a player to chess"},
		{Node: mayInvite, Grant: game.Everyone, Description: "Invite everybody on the server to a game"},
		{Node: mayPlayComputer, Grant: game.Everyone, Description: "Play against the computer"},
		{Node: maySetClock, Grant: game.Everyone, Description: "Set the clock of the next game"},
		{Node: maySetUp, Grant: game.Everyone, Description: "Start a game from a set position"},
		{Node: mayAccept, Grant: game.Everyone, Description: "Accept a challenge or an offer"},
		{Node: mayDecline, Grant: game.Everyone, Description: "Decline a challenge or an offer"},
		{Node: mayMove, Grant: game.Everyone, Description: "Type a move"},
		{Node: mayDraw, Grant: game.Everyone, Description: "Offer or claim a draw"},
		{Node: mayTakeBack, Grant: game.Everyone, Description: "Ask to take a move back"},
		{Node: mayResign, Grant: game.Everyone, Description: "Resign a game"},
		{Node: mayWatch, Grant: game.Everyone, Description: "Watch a game"},
		{Node: mayView, Grant: game.Everyone, Description: "See a board from above"},
		{Node: mayLeave, Grant: game.Everyone, Description: "Give up a seat, stop watching or step off a board"},
		{Node: maySeeBoards, Grant: game.Everyone, Description: "See who is playing"},
		{Node: maySeeFEN, Grant: game.Everyone, Description: "See a board's position as FEN"},
		{Node: maySeeGames, Grant: game.Everyone, Description: "List finished games"},
		{Node: mayExport, Grant: game.Everyone, Description: "Export a game as PGN"},
		{Node: maySeeTop, Grant: game.Everyone, Description: "See the best ratings"},
		{Node: maySeeStats, Grant: game.Everyone, Description: "See a player's rating and record"},
		{Node: mayAsk, Grant: game.Everyone, Description: "List the chess commands"},
		{Node: mayAbort, Grant: game.Operators, Description: "Call off anybody's game"},
		{Node: mayArchive, Grant: game.Operators, Description: "Export every finished game"},
	}
}

func (c *chess) commands() []game.Command {
	return slices.Concat(c.startingCommands(), c.playingCommands(), c.askingCommands())
}

func (c *chess) startingCommands() []game.Command {
	return []game.Command{{
		Name: "chess play", Usage: "[board] [white|black]", Help: "Take a seat",
		Permission: mayPlay, PlayersOnly: true, Run: c.play, Complete: c.completePlay,
	}, {
		Name: "chess challenge", Usage: "<player> [white|black] [clock] [board]", Help: "Ask a player for a game",
		Permission: mayChallenge, PlayersOnly: true, Run: c.challenge, Complete: first(completePlayer, c.completeTerms),
	}, {
		Name: "chess withdraw", Help: "Take your challenge back",
		Permission: mayChallenge, PlayersOnly: true, Run: c.withdraw,
	}, {
		Name: "chess accept", Usage: "[player|draw|takeback]", Help: "Accept a challenge or an offer",
		Permission: mayAccept, PlayersOnly: true, Run: c.accept, Complete: first(c.completeAnswer, nil),
	}, {
		Name: "chess decline", Aliases: []string{"chess deny"}, Usage: "[player|draw|takeback]", Help: "Decline a challenge or an offer",
		Permission: mayDecline, PlayersOnly: true, Run: c.decline, Complete: first(c.completeAnswer, nil),
	}, {
		Name: "chess invite", Usage: "[white|black] [clock] [board]", Help: "Ask everybody for a game",
		Permission: mayInvite, PlayersOnly: true, Run: c.invite, Complete: c.completeTerms,
	}, {
		Name: "chess ai", Usage: "[level] [white|black] [clock] [board]", Help: "Play the computer",
		Permission: mayPlayComputer, PlayersOnly: true, Run: c.playComputer, Complete: first(c.completeLevel, c.completeTerms),
	}, {
		Name: "chess clock", Usage: "[clock]", Help: "Set the next game's clock, such as 10, 5+3 or none",
		Permission: maySetClock, PlayersOnly: true, Run: c.setClock, Complete: first(c.completeClock, nil),
	}, {
		Name: "chess setup", Usage: "<fen...>", Help: "Set the position that the next game starts from",
		Permission: maySetUp, PlayersOnly: true, Run: c.setUp,
	}}
}

func (c *chess) playingCommands() []game.Command {
	return []game.Command{{
		Name: "chess move", Usage: "<move>", Help: "Type a move, such as e4, Nf3 or e2e4",
		Permission: mayMove, PlayersOnly: true, Run: c.move, Complete: first(c.completeMove, nil),
	}, {
		Name: "chess draw", Help: "Offer a draw, or claim one",
		Permission: mayDraw, PlayersOnly: true, Run: c.ownMatch((*match).draw),
	}, {
		Name: "chess takeback", Aliases: []string{"chess undo"}, Help: "Ask to take your last move back",
		Permission: mayTakeBack, PlayersOnly: true, Run: c.ownMatch((*match).takeback),
	}, {
		Name: "chess resign", Usage: "[confirm]", Help: "Give up your game",
		Permission: mayResign, PlayersOnly: true, Run: c.resign, Complete: first(completeResign, nil),
	}, {
		Name: "chess watch", Aliases: []string{"chess spectate"}, Usage: "[board|player]", Help: "Watch a game",
		Permission: mayWatch, PlayersOnly: true, Run: c.watch, Complete: first(c.completeGame, nil),
	}, {
		Name: "chess view", Help: "See your board from above, or come back down",
		Permission: mayView, PlayersOnly: true, Run: c.view,
	}, {
		Name: "chess leave", Help: "Give up a seat before the game starts, stop watching, or step off a board",
		Permission: mayLeave, PlayersOnly: true, Run: c.leave,
	}, {
		Name: "chess abort", Usage: "<board>", Help: "Call off a game, with no result",
		Permission: mayAbort, Run: c.abort, Complete: c.completeBoard,
	}}
}

func (c *chess) askingCommands() []game.Command {
	return []game.Command{{
		Name: "chess list", Help: "See who is playing, and who wants an opponent",
		Permission: maySeeBoards, Run: c.list,
	}, {
		Name: "chess fen", Usage: "[board]", Help: "Show a position as FEN",
		Permission: maySeeFEN, Run: c.fen, Complete: c.completeBoard,
	}, {
		Name: "chess games", Usage: "[player]", Help: "List the latest finished games",
		Permission: maySeeGames, Run: listGames, Complete: first(completePlayer, nil),
	}, {
		Name: "chess pgn", Usage: "[number|board|player]", Help: "Export a game as PGN",
		Permission: mayExport, Run: c.pgn, Complete: first(c.completeGame, nil),
	}, {
		Name: "chess archive", Help: "Export every finished game to one PGN file",
		Permission: mayArchive, Run: c.archive,
	}, {
		Name: "chess top", Help: "Show the best ratings",
		Permission: maySeeTop, Run: top,
	}, {
		Name: "chess stats", Usage: "[player]", Help: "Show a rating and a record",
		Permission: maySeeStats, Run: stats, Complete: first(completePlayer, nil),
	}, {
		Name: "chess help", Help: "List these commands",
		Permission: mayAsk, Run: help,
	}}
}

func help(call game.Call) error {
	call.Reply(howToMove())
	call.Help()
	return nil
}

func howToMove() game.Text {
	return game.T("To move, click one of your pieces and then a square, from as far away as you like. To castle, move the king two squares.")
}
