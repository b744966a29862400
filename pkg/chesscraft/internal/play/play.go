// Package play carries out the commands with which players start, play and watch games, at any venue.
// It imports neither boards nor tables.
package play

import (
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/chat"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// Commands has the commands that depend on the owner's settings. The others are functions.
type Commands struct {
	config *venue.Config
}

// NewCommands returns the commands for a configuration.
func NewCommands(config *venue.Config) *Commands { return &Commands{config} }

// Sit gives the sender a seat, at the board that they name or at the best one.
func Sit(call game.Call) error {
	player, args := call.Sender().Player, call.Args()
	var side *rules.Colour
	if len(args) > 1 {
		if side = new(rules.Colour); side.UnmarshalText([]byte(args[1])) != nil {
			return game.T("<0> is not a side. Choose white or black.", args[1])
		}
	}
	name, err := boardToPlayOn(call)
	if err != nil {
		return err
	}
	if venue.Has(call, name, func(m *match.Match) bool { return !m.IsOn() }) {
		if err := venue.LeaveOthers(call, name, player); err != nil {
			return err
		}
	}
	return venue.UpdateOpen(call, name, func(m *match.Match, tx game.Tx) error { return m.Sit(tx, player, side) })
}

// boardToPlayOn is the one named, or else the sender's own, or one where somebody waits, or an empty one.
func boardToPlayOn(call game.Call) (string, error) {
	if args := call.Args(); len(args) > 0 {
		return args[0], nil
	}
	player := call.Sender().Player
	name, found := venue.Find(call, []game.Player{player}, func(m *match.Match) bool {
		return m.IsPlaying(player.ID) || !m.IsOn() && !m.IsEmpty()
	})
	if !found {
		name, found = venue.Find(call, nil, (*match.Match).IsEmpty)
	}
	if !found {
		return "", venue.ErrNoneFree(call)
	}
	return name, nil
}

// withTerms runs a command by which its sender, alone at a board, decides on the next game.
func withTerms(call game.Call, args []string, change func(*match.Match, game.Tx, match.Terms) error) error {
	t, err := match.ReadTerms(args, venue.Names(call))
	if err != nil {
		return err
	}
	return venue.UpdateFree(call, t.Board, []game.Player{call.Sender().Player}, func(m *match.Match, tx game.Tx) error { return change(m, tx, t) })
}

// Invite seats the sender, and asks everybody on the server to play them.
func Invite(call game.Call) error {
	return withTerms(call, call.Args(), func(m *match.Match, tx game.Tx, t match.Terms) error { return m.Invite(tx, call.Sender(), t) })
}

// PlayComputer starts a game against the computer, or with no level asks for one.
func (c *Commands) PlayComputer(call game.Call) error {
	player, args := call.Sender().Player, call.Args()
	if len(args) == 0 {
		return withTerms(call, nil, func(m *match.Match, tx game.Tx, _ match.Terms) error {
			return m.OpenTermsMenu(tx, player, match.ComputerMenu)
		})
	}
	level, err := c.config.Match.Computer.ParseLevel(args[0])
	if err != nil {
		return err
	}
	return withTerms(call, args[1:], func(m *match.Match, tx game.Tx, t match.Terms) error { return m.PlayComputer(tx, player, level, t) })
}

// SetClock sets the next game's clock, or with no argument offers a menu of them.
func SetClock(call game.Call) error {
	player, args := call.Sender().Player, call.Args()
	if len(args) == 0 {
		return withTerms(call, nil, func(m *match.Match, tx game.Tx, _ match.Terms) error {
			return m.OpenTermsMenu(tx, player, match.ClockMenu)
		})
	}
	control, err := rules.ParseTimeControl(args[0])
	if err != nil {
		return err
	}
	return withTerms(call, nil, func(m *match.Match, tx game.Tx, _ match.Terms) error { return m.SetClock(tx, player, control) })
}

// SetUp sets the position that the next game starts from.
func SetUp(call game.Call) error {
	start, err := rules.FromFEN(strings.Join(call.Args(), " "))
	if err != nil {
		return err
	}
	return withTerms(call, nil, func(m *match.Match, tx game.Tx, _ match.Terms) error { return m.SetUp(tx, call.Sender().Player, start) })
}

// InOwnMatch makes a command of something that its sender does in their own match.
func InOwnMatch(do func(*match.Match, game.Tx, game.PlayerID) error) func(game.Call) error {
	return func(call game.Call) error {
		return venue.UpdateOwn(call, func(m *match.Match, tx game.Tx) error { return do(m, tx, call.Sender().ID) })
	}
}

// Move makes a typed move.
func Move(call game.Call) error {
	return venue.UpdateOwn(call, func(m *match.Match, tx game.Tx) error { return m.TypeMove(tx, call.Sender().ID, call.Args()[0]) })
}

// Resign gives up the sender's game, once they have confirmed it.
func Resign(call game.Call) error {
	confirmed := len(call.Args()) > 0
	if confirmed && !strings.EqualFold(call.Args()[0], "confirm") {
		return game.ErrUsage
	}
	return venue.UpdateOwn(call, func(m *match.Match, tx game.Tx) error { return m.Resign(tx, call.Sender().ID, confirmed) })
}

// Abort calls off the game at a board, with no result.
func Abort(call game.Call) error {
	return venue.Update(call, call.Args()[0], func(m *match.Match, tx game.Tx) error {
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
