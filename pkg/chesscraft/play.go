package chesscraft

import (
	"errors"
	"strings"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

func (c *chess) play(call game.Call) error {
	sides := []rules.Colour{rules.White, rules.Black}
	if args := call.Args(); len(args) > 1 {
		if sides[0].UnmarshalText([]byte(args[1])) != nil {
			return game.T("<0> is not a side. Choose white or black.", args[1])
		}
		sides = sides[:1]
	}
	return c.atBoard(call, call.Args()[0], func(b *boardRoom, tx game.Tx) error {
		if err := b.Upkeep.isClosed(); err != nil {
			return err
		}
		return b.Match.sit(tx, call.Sender().Player, sides)
	})
}

func (c *chess) move(call game.Call) error {
	return c.atOwnBoard(call, func(b *boardRoom, tx game.Tx) error {
		return b.Match.typed(tx, call.Sender().ID, call.Args()[0])
	})
}

func (c *chess) resign(call game.Call) error {
	return c.atOwnBoard(call, func(b *boardRoom, tx game.Tx) error {
		b.Match.resign(tx, call.Sender().ID)
		return nil
	})
}

func (c *chess) fen(call game.Call) error {
	name, found := c.boardMeant(call)
	if !found {
		return game.T("Say which board: /chess fen \\<board>. <0>", c.listBoards(call))
	}
	return c.atBoard(call, name, func(b *boardRoom, _ game.Tx) error {
		call.Reply(game.Plain(b.Match.Game.FEN()))
		return nil
	})
}

// boardMeant is the board that a command names, or else the one that its sender
// sits at, or stands on, or the only one that there is.
func (c *chess) boardMeant(call game.Call) (string, bool) {
	if args := call.Args(); len(args) > 0 {
		return args[0], true
	}
	if name, found := c.ownBoard(call); found {
		return name, true
	}
	if name, found := c.boardUnder(call); found {
		return name, true
	}
	names := call.Rooms(c.boards.Name)
	return strings.Join(names, ""), len(names) == 1
}

func (c *chess) ownBoard(call game.Call) (string, bool) {
	id, claimed := call.RoomOf(call.Sender().ID)
	return id.Name, claimed && id.Kind == c.boards.Name
}

func (c *chess) boardUnder(call game.Call) (string, bool) {
	at := call.Sender().Location
	column := game.Region{World: at.World, Box: voxel.Span(at.Block(), at.Block().Up(-airspace))}
	for _, id := range call.RoomsIn(column) {
		if id.Kind == c.boards.Name && call.Sender().IsPlayer() {
			return id.Name, true
		}
	}
	return "", false
}

func (c *chess) atBoard(call game.Call, name string, change func(*boardRoom, game.Tx) error) error {
	err := c.boards.Update(call, strings.ToLower(name), change)
	if errors.Is(err, game.ErrNoRoom) {
		return game.T("There is no board named <0>. <1>", name, c.listBoards(call))
	}
	return err
}

func (c *chess) atOwnBoard(call game.Call, change func(*boardRoom, game.Tx) error) error {
	name, found := c.ownBoard(call)
	if !found {
		return errNotSeated()
	}
	return c.atBoard(call, name, change)
}

func (c *chess) listBoards(call game.Call) game.Text {
	const most = 20
	names := call.Rooms(c.boards.Name)
	switch {
	case len(names) == 0:
		return game.T("None has been built yet; an operator can use /chess board create.")
	case len(names) > most:
		return game.T("The boards include <0>.", strings.Join(names[:most], ", "))
	}
	return game.T("The boards are: <0>.", strings.Join(names, ", "))
}
