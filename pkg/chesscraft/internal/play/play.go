// Package play carries out the commands with which players start, play and watch games, at any venue.
// It imports neither boards nor tables.
package play

import (
	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/queue"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
)

// Commands has the commands that depend on the owner's settings. The others are functions.
type Commands struct {
	config *venue.Config
}

// NewCommands returns the commands for a configuration.
func NewCommands(config *venue.Config) *Commands { return &Commands{config} }

// Sit gives the sender a seat, at the venue that they name or else at the best one, or a place in the queue.
func (c *Commands) Sit(call game.Call) error {
	return queue.Seat(call, queue.Booking{Player: call.Sender().Player, Terms: c.config.Terms(call)})
}

// SitTogether has two players whom a lobby server has sent play each other. Any other number of them take
// seats one by one, as do two who can't challenge each other.
func SitTogether(call game.Call, party []game.Player, args string) error {
	if len(party) == 2 {
		line := "chess challenge " + party[0].Name + " " + args
		if call.Sender().ID == party[0].ID {
			line = "chess accept " + party[1].Name
		}
		if call.Run(line) == nil {
			return nil
		}
	}
	return call.Run("chess play " + args)
}

// alone changes a match at which nobody but the sender has a seat, so that they can decide on its next game.
func alone(call game.Call, change venue.Change) error {
	return venue.UpdateFree(call, venue.NameArg().Get(call), []game.Player{call.Sender().Player}, change)
}

// Invite seats the sender, and asks everybody on the server to play them.
func (c *Commands) Invite(call game.Call) error {
	return alone(call, func(m *match.Match, tx game.Tx) error { return m.Invite(tx, call.Sender(), c.config.Terms(call)) })
}

// PlayComputer starts a game against the computer, or with no level offers a menu of them.
func (c *Commands) PlayComputer(call game.Call) error {
	player := call.Sender().Player
	if level, given := c.LevelArg().Lookup(call); given {
		return queue.Seat(call, queue.Booking{Player: player, Terms: c.config.Terms(call), Level: level})
	}
	board, allowed := venue.Find(call, func(m *match.Match) bool { return m.IsFreeFor(player) && !m.Options.NoComputer })
	if _, seated := venue.Own(call); seated || !allowed {
		board = ""
	}
	return venue.UpdateFree(call, board, []game.Player{player}, func(m *match.Match, tx game.Tx) error {
		return m.OpenTermsMenu(tx, player, match.ComputerMenu)
	})
}

// SetClock sets the next game's clock, or with no argument offers a menu of them.
func (c *Commands) SetClock(call game.Call) error {
	return alone(call, func(m *match.Match, tx game.Tx) error {
		if control, given := c.config.ClockArg().Lookup(call); given {
			return m.SetClock(tx, call.Sender().Player, control)
		}
		return m.OpenTermsMenu(tx, call.Sender().Player, match.ClockMenu)
	})
}

// SetUp sets the position that the next game starts from.
func SetUp(call game.Call) error {
	return alone(call, func(m *match.Match, tx game.Tx) error { return m.SetUp(tx, call.Sender().Player, FENArg().Get(call)) })
}

// InOwnMatch makes a command of something that its sender does in their own match.
func InOwnMatch(do func(*match.Match, game.Tx, game.PlayerID) error) func(game.Call) error {
	return func(call game.Call) error {
		return venue.UpdateOwn(call, func(m *match.Match, tx game.Tx) error { return do(m, tx, call.Sender().ID) })
	}
}

// Move makes a typed move.
func Move(call game.Call) error {
	return venue.UpdateOwn(call, func(m *match.Match, tx game.Tx) error { return m.TypeMove(tx, call.Sender(), MoveArg().Get(call)) })
}

// Resign gives up the sender's game, once they have confirmed it.
func Resign(call game.Call) error {
	_, confirmed := ConfirmArg().Lookup(call)
	return venue.UpdateOwn(call, func(m *match.Match, tx game.Tx) error { return m.Resign(tx, call.Sender().ID, confirmed) })
}

// Abort calls off the game at a board, with no result.
func Abort(call game.Call) error {
	return venue.Update(call, venue.NameArg().Get(call), func(m *match.Match, tx game.Tx) error {
		if m.IsEmpty() {
			return game.T("Nobody has a seat at <0>.", tx.Room().Name)
		}
		m.CallOff(tx, game.T("<gold>An operator has called the game off, with no result."))
		call.Reply(game.T("The board <0> is free.", tx.Room().Name))
		return nil
	})
}

// Help replies with how to move, and with the commands that the sender may use.
func Help(call game.Call) error {
	call.Reply(chat.HowToMove())
	call.Help()
	return nil
}
