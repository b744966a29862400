package chesscraft

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/boards"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/club"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/confirm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/history"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/play"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/tables"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// commands holds what carries out each command of the table.
type commands struct {
	play    *play.Commands
	club    *club.Commands
	boards  *boards.Commands
	tables  *tables.Commands
	confirm *confirm.Runner
}

func (c *commands) all() []game.Command {
	return slices.Concat(c.startingCommands(), c.playingCommands(), c.reportCommands(), c.boardCommands(), c.designCommands(), c.tableCommands())
}

func (c *commands) startingCommands() []game.Command {
	return []game.Command{{
		Name: "chess play", Usage: "[board] [white|black]", Help: "Take a seat",
		Permission: perm.Play, PlayersOnly: true, Run: play.Sit, Complete: play.CompletePlay,
	}, {
		Name: "chess challenge", Usage: "<player> [white|black] [clock] [board]", Help: "Ask a player for a game",
		Permission: perm.Challenge, PlayersOnly: true, Run: c.club.Challenge, Complete: first(play.CompletePlayer, c.play.CompleteTerms),
	}, {
		Name: "chess withdraw", Help: "Take your challenge back",
		Permission: perm.Challenge, PlayersOnly: true, Run: c.club.Withdraw,
	}, {
		Name: "chess accept", Usage: "[player|draw|takeback]", Help: "Accept a challenge or an offer",
		Permission: perm.Accept, PlayersOnly: true, Run: c.club.Accept, Complete: first(c.club.CompleteAnswer, nil),
	}, {
		Name: "chess decline", Aliases: []string{"chess deny"}, Usage: "[player|draw|takeback]", Help: "Decline a challenge or an offer",
		Permission: perm.Decline, PlayersOnly: true, Run: c.club.Decline, Complete: first(c.club.CompleteAnswer, nil),
	}, {
		Name: "chess invite", Usage: "[white|black] [clock] [board]", Help: "Ask everybody for a game",
		Permission: perm.Invite, PlayersOnly: true, Run: play.Invite, Complete: c.play.CompleteTerms,
	}, {
		Name: "chess ai", Usage: "[level] [white|black] [clock] [board]", Help: "Play the computer",
		Permission: perm.PlayComputer, PlayersOnly: true, Run: c.play.PlayComputer, Complete: first(c.play.CompleteLevel, c.play.CompleteTerms),
	}, {
		Name: "chess clock", Usage: "[clock]", Help: "Set the next game's clock, such as 10, 5+3 or none",
		Permission: perm.SetClock, PlayersOnly: true, Run: play.SetClock, Complete: first(c.play.CompleteClock, nil),
	}, {
		Name: "chess setup", Usage: "<fen...>", Help: "Set the position that the next game starts from",
		Permission: perm.SetUp, PlayersOnly: true, Run: play.SetUp,
	}}
}

func (c *commands) playingCommands() []game.Command {
	return []game.Command{{
		Name: "chess move", Usage: "<move>", Help: "Type a move, such as e4, Nf3 or e2e4",
		Permission: perm.Move, PlayersOnly: true, Run: play.Move, Complete: first(play.CompleteMove, nil),
	}, {
		Name: "chess draw", Help: "Offer a draw, or claim one",
		Permission: perm.Draw, PlayersOnly: true, Run: play.InOwnMatch((*match.Match).Draw),
	}, {
		Name: "chess takeback", Aliases: []string{"chess undo"}, Help: "Ask to take your last move back",
		Permission: perm.TakeBack, PlayersOnly: true, Run: play.InOwnMatch((*match.Match).Takeback),
	}, {
		Name: "chess resign", Usage: "[confirm]", Help: "Give up your game",
		Permission: perm.Resign, PlayersOnly: true, Run: play.Resign, Complete: first(completeResign, nil),
	}, {
		Name: "chess watch", Aliases: []string{"chess spectate"}, Usage: "[board|player]", Help: "Watch a game",
		Permission: perm.Watch, PlayersOnly: true, Run: play.Watch, Complete: first(play.CompleteGame, nil),
	}, {
		Name: "chess view", Help: "See your board from above, or come back down",
		Permission: perm.View, PlayersOnly: true, Run: play.View,
	}, {
		Name: "chess leave", Help: "Give up a seat before the game starts, stop watching, or step off a board",
		Permission: perm.Leave, PlayersOnly: true, Run: play.Leave,
	}, {
		Name: "chess abort", Usage: "<board>", Help: "Call off a game, with no result",
		Permission: perm.Abort, Run: play.Abort, Complete: first(venue.Names, nil),
	}}
}

func (c *commands) reportCommands() []game.Command {
	return []game.Command{{
		Name: "chess list", Help: "See who is playing, and who wants an opponent",
		Permission: perm.List, Run: play.List,
	}, {
		Name: "chess fen", Usage: "[board]", Help: "Show a position as FEN",
		Permission: perm.FEN, Run: play.FEN, Complete: first(venue.Names, nil),
	}, {
		Name: "chess games", Usage: "[player]", Help: "List the latest finished games",
		Permission: perm.Games, Run: history.ListGames, Complete: first(play.CompletePlayer, nil),
	}, {
		Name: "chess pgn", Usage: "[number|board|player]", Help: "Export a game as PGN",
		Permission: perm.PGN, Run: c.play.PGN, Complete: first(play.CompleteGame, nil),
	}, {
		Name: "chess archive", Help: "Export every finished game to one PGN file",
		Permission: perm.Archive, Run: c.play.Archive,
	}, {
		Name: "chess top", Help: "Show the best ratings",
		Permission: perm.Top, Run: history.Top,
	}, {
		Name: "chess stats", Usage: "[player]", Help: "Show a rating and a record",
		Permission: perm.Stats, Run: history.Stats, Complete: first(play.CompletePlayer, nil),
	}, {
		Name: "chess help", Help: "List these commands",
		Permission: perm.Help, Run: play.Help,
	}}
}

// first completes a command's first argument, and the others with rest if that is set.
func first(options, rest func(game.Call) []string) func(game.Call) []string {
	return func(call game.Call) []string {
		switch {
		case len(call.Args()) == 1:
			return options(call)
		case rest != nil:
			return rest(call)
		}
		return nil
	}
}

func completeResign(game.Call) []string { return []string{"confirm"} }
