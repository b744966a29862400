package chesscraft

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/boards"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/club"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/confirm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/perm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/play"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/tables"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// commands holds what carries out each command of the table.
type commands struct {
	venues  *venue.Config
	play    *play.Commands
	club    *club.Commands
	boards  *boards.Commands
	tables  *tables.Commands
	confirm *confirm.Runner
}

func (c *commands) all() []game.Command {
	return slices.Concat(c.startingCommands(), c.playingCommands(), c.reportCommands(),
		c.boardCommands(), c.optionCommands(), c.designCommands(), c.tableCommands())
}

func (c *commands) startingCommands() []game.Command {
	return []game.Command{
		game.Command{
			Name: "chess play", Help: "Take a seat",
			Permission: perm.Play, PlayersOnly: true, Run: c.play.Sit, Party: play.SitTogether,
		}.With(c.venues.TermsArgs()),
		game.Command{
			Name: "chess challenge", Help: "Ask a player for a game",
			Permission: perm.Challenge, PlayersOnly: true, Run: c.club.Challenge,
		}.With(club.OpponentArg(), c.venues.TermsArgs()),
		{
			Name: "chess rematch", Help: "Play your last opponent again, with the other pieces",
			Permission: perm.Rematch, PlayersOnly: true, Run: c.club.Rematch,
		},
		game.Command{
			Name: "chess resume", Help: "Go on with an adjourned game",
			Permission: perm.Resume, PlayersOnly: true, Run: c.club.Resume,
		}.With(c.club.ResumeArg().Optional()),
		{
			Name: "chess withdraw", Help: "Take your challenge back",
			Permission: perm.Challenge, PlayersOnly: true, Run: c.club.Withdraw,
		},
		game.Command{
			Name: "chess accept", Help: "Accept a challenge or an offer",
			Permission: perm.Accept, PlayersOnly: true, Run: c.club.Accept,
		}.With(c.club.AnswerArg().Optional()),
		game.Command{
			Name: "chess decline", Aliases: []string{"chess deny"}, Help: "Decline a challenge or an offer",
			Permission: perm.Decline, PlayersOnly: true, Run: c.club.Decline,
		}.With(c.club.AnswerArg().Optional()),
		game.Command{
			Name: "chess invite", Help: "Ask everybody for a game",
			Permission: perm.Invite, PlayersOnly: true, Run: c.play.Invite,
		}.With(c.venues.TermsArgs()),
		game.Command{
			Name: "chess ai", Help: "Play the computer",
			Permission: perm.PlayComputer, PlayersOnly: true, Run: c.play.PlayComputer,
		}.With(c.play.LevelArg().Optional(), c.venues.TermsArgs()),
		game.Command{
			Name: "chess clock", Help: "Set the next game's clock, such as 10, 5+3 or none",
			Permission: perm.SetClock, PlayersOnly: true, Run: c.play.SetClock,
		}.With(c.venues.ClockArg().Optional()),
		game.Command{
			Name: "chess setup", Help: "Set the position that the next game starts from",
			Permission: perm.SetUp, PlayersOnly: true, Run: play.SetUp,
		}.With(play.FENArg()),
	}
}

func (c *commands) playingCommands() []game.Command {
	return []game.Command{
		game.Command{
			Name: "chess move", Help: "Type a move, such as e4, Nf3 or e2e4",
			Permission: perm.Move, PlayersOnly: true, Run: play.Move,
		}.With(play.MoveArg()),
		{
			Name: "chess draw", Help: "Offer a draw, or claim one",
			Permission: perm.Draw, PlayersOnly: true, Run: play.InOwnMatch((*match.Match).Draw),
		},
		{
			Name: "chess takeback", Aliases: []string{"chess undo"}, Help: "Ask to take your last move back",
			Permission: perm.TakeBack, PlayersOnly: true, Run: play.InOwnMatch((*match.Match).Takeback),
		},
		{
			Name: "chess hint", Help: "Get help in a puzzle, or against the computer",
			Permission: perm.Hint, PlayersOnly: true, Run: play.InOwnMatch((*match.Match).Hint),
		},
		{
			Name: "chess adjourn", Help: "Put your game off, to finish it another time",
			Permission: perm.Adjourn, PlayersOnly: true, Run: play.InOwnMatch((*match.Match).Adjourn),
		},
		{
			Name: "chess claim", Help: "Claim the win from an opponent who has stopped playing",
			Permission: perm.Claim, PlayersOnly: true, Run: play.InOwnMatch((*match.Match).ClaimWin),
		},
		game.Command{
			Name: "chess resign", Help: "Give up your game",
			Permission: perm.Resign, PlayersOnly: true, Run: play.Resign,
		}.With(play.ConfirmArg().Optional()),
		game.Command{
			Name: "chess watch", Aliases: []string{"chess spectate"}, Help: "Watch a game",
			Permission: perm.Watch, PlayersOnly: true, Run: play.Watch,
		}.With(play.WatchedArg().Optional()),
		{
			Name: "chess view", Help: "See your board from above, or come back down",
			Permission: perm.View, PlayersOnly: true, Run: play.View,
		},
		{
			Name: "chess leave", Help: "Give up a seat before the game starts, stop watching, or step off a board",
			Permission: perm.Leave, PlayersOnly: true, Run: play.Leave,
		},
		game.Command{
			Name: "chess abort", Help: "Call off a game, with no result",
			Permission: perm.Abort, Run: play.Abort,
		}.With(venue.NameArg()),
	}
}

func (c *commands) reportCommands() []game.Command {
	return []game.Command{
		{
			Name: "chess list", Help: "See who is playing, and who wants an opponent",
			Permission: perm.List, Run: play.List,
		},
		game.Command{
			Name: "chess fen", Help: "Show a position as FEN",
			Permission: perm.FEN, Run: play.FEN,
		}.With(venue.NameArg().Optional()),
		game.Command{
			Name: "chess pgn", Help: "Export a game as PGN",
			Permission: perm.PGN, Run: c.play.PGN,
		}.With(play.GameArg().Optional()),
		{
			Name: "chess archive", Help: "Export every finished game to one PGN file",
			Permission: perm.Archive, Run: c.play.Archive,
		},
		{
			Name: "chess help", Help: "List these commands",
			Permission: perm.Help, Run: play.Help,
		},
	}
}

func (c *commands) optionCommands() []game.Command {
	return []game.Command{
		game.Command{
			Name: "chess board clock", Help: "Give a board or a table a usual clock of its own",
			Permission: perm.BoardOptions, Run: c.play.SetBoardClock,
		}.With(venue.NameArg(), c.play.BoardClockArg()),
		game.Command{
			Name: "chess board computer", Help: "Allow or forbid the computer at a board or a table",
			Permission: perm.BoardOptions, Run: play.SetBoardComputer,
		}.With(venue.NameArg(), play.SwitchArg()),
		game.Command{
			Name: "chess board private", Help: "Keep strangers from being sent to a board or a table",
			Permission: perm.BoardOptions, Run: play.SetBoardPrivate,
		}.With(venue.NameArg(), play.SwitchArg()),
	}
}
