package chesscraft

import (
	"errors"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// venues returns the names of all that chess is played on: the boards, and then the tables.
func (c *chess) venues(call game.Call) []string {
	return append(call.Rooms(c.boards.Name), call.Rooms(c.tables.Name)...)
}

func (c *chess) isVenue(id game.RoomID) bool {
	return id.Kind == c.boards.Name || id.Kind == c.tables.Name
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
	names := c.venues(call)
	return strings.Join(names, ""), len(names) == 1
}

func (c *chess) ownBoard(call game.Call) (string, bool) { return c.boardOf(call, call.Sender().ID) }

// boardOf returns the board that a player has a seat at, or watches.
func (c *chess) boardOf(call game.Call, player game.PlayerID) (string, bool) {
	id, claimed := call.RoomOf(player)
	return id.Name, claimed && c.isVenue(id)
}

func (c *chess) boardUnder(call game.Call) (string, bool) {
	at := call.Sender().Location
	column := game.Region{World: at.World, Box: voxel.Span(at.Block(), at.Block().Up(-airspace))}
	for _, id := range call.RoomsIn(column) {
		if c.isVenue(id) && call.Sender().IsPlayer() {
			return id.Name, true
		}
	}
	return "", false
}

func (c *chess) atBoard(call game.Call, name string, change func(*boardRoom, game.Tx) error) error {
	err := c.boards.Update(call, strings.ToLower(name), change)
	if errors.Is(err, game.ErrNoRoom) && c.isTable(call, name) {
		return game.T("<0> is a builder's table, and that is only for boards. /chess table lists what you can do.", name)
	}
	if errors.Is(err, game.ErrNoRoom) {
		return game.T("There is no board named <0>. <1>", name, c.listBoards(call))
	}
	return err
}

func (c *chess) listBoards(call game.Call) game.Text {
	const most = 20
	names := c.venues(call)
	switch {
	case len(names) == 0 && len(call.SetAside(c.boards.Name)) > 0:
		return game.T("Those that were built can't be opened; an operator can use /parlor rooms.")
	case len(names) == 0:
		return game.T("None has been built yet; an operator can use /chess board create.")
	case len(names) > most:
		return game.T("The boards include <0>.", strings.Join(names[:most], ", "))
	}
	return game.T("The boards are: <0>.", strings.Join(names, ", "))
}

// atMatch is how the commands of play reach a match, whatever it is played on.
func (c *chess) atMatch(call game.Call, name string, change func(*match, game.Tx) error) error {
	if c.isTable(call, name) {
		return c.atTableMatch(call, name, change)
	}
	return c.atBoard(call, name, func(r *boardRoom, tx game.Tx) error { return change(&r.Match, tx) })
}

// atOpenMatch is atMatch for whatever may take a seat.
func (c *chess) atOpenMatch(call game.Call, name string, change func(*match, game.Tx) error) error {
	change = unlessSuspended(change)
	if c.isTable(call, name) {
		return c.atTableMatch(call, name, change)
	}
	return c.atBoard(call, name, func(r *boardRoom, tx game.Tx) error {
		if err := r.Upkeep.isClosed(); err != nil {
			return err
		}
		return change(&r.Match, tx)
	})
}

func (c *chess) atOwnMatch(call game.Call, change func(*match, game.Tx) error) error {
	name, found := c.ownBoard(call)
	if !found {
		return errNotSeated()
	}
	return c.atMatch(call, name, unlessSuspended(change))
}

// unlessSuspended does not tell players why, since that would give away what others have built, and where.
func unlessSuspended(change func(*match, game.Tx) error) func(*match, game.Tx) error {
	return func(m *match, tx game.Tx) error {
		if tx.Suspended() == nil {
			return change(m, tx)
		}
		return game.T("<0> is suspended until an operator has seen to it. If you have a seat there, /chess leave frees it.", tx.Room().Name)
	}
}

// findMatch returns the first board whose match is wanted, among those that
// these players are at, the one under the sender, and then all.
func (c *chess) findMatch(call game.Call, players []game.Player, wanted func(*match) bool) (string, bool) {
	var names []string
	for _, player := range players {
		if name, found := c.boardOf(call, player.ID); found {
			names = append(names, name)
		}
	}
	if name, found := c.boardUnder(call); found {
		names = append(names, name)
	}
	for _, name := range slices.Concat(names, c.venues(call)) {
		if c.isMatch(call, name, wanted) {
			return name, true
		}
	}
	return "", false
}

// isMatch reports whether there is an open board of a name, with a match that is wanted.
func (c *chess) isMatch(call game.Call, name string, wanted func(*match) bool) (is bool) {
	err := c.atOpenMatch(call, name, func(m *match, _ game.Tx) error {
		is = wanted(m)
		return nil
	})
	return is && err == nil
}

// atFreeMatch brings players to the board of a name, or with "" to any that nobody else has a seat at.
func (c *chess) atFreeMatch(call game.Call, name string, players []game.Player, change func(*match, game.Tx) error) error {
	if err := c.checkAvailable(call, players...); err != nil {
		return err
	}
	isFree := func(m *match) bool { return m.isFreeFor(players...) }
	if name == "" {
		var found bool
		if name, found = c.findMatch(call, players, isFree); !found {
			return c.errNoFreeBoard(call)
		}
	}
	if c.isMatch(call, name, isFree) {
		if err := c.leaveOthers(call, name, players...); err != nil {
			return err
		}
	}
	return c.atOpenMatch(call, name, func(m *match, tx game.Tx) error {
		if !isFree(m) {
			return game.T("The board <0> is in use. Try again later, or on another board.", name)
		}
		return change(m, tx)
	})
}

func (c *chess) errNoFreeBoard(call game.Call) error {
	if len(c.venues(call)) == 0 {
		return game.T("There is no board to play on. <0>", c.listBoards(call))
	}
	if _, open := c.findMatch(call, nil, func(*match) bool { return true }); !open {
		return game.T("No board is open for play just now. Please tell an operator.")
	}
	return game.T("Every board is in use. /chess list shows who is playing, and who wants an opponent.")
}

// leaveOthers has players who wait or watch at any other board leave it.
func (c *chess) leaveOthers(call game.Call, name string, players ...game.Player) error {
	for _, player := range players {
		other, found := c.boardOf(call, player.ID)
		if !found || other == strings.ToLower(name) {
			continue
		}
		err := c.atMatch(call, other, func(m *match, tx game.Tx) error {
			if m.isPlaying(player.ID) {
				return errBusy(call, player, other)
			}
			return m.stand(tx, player.ID)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// checkAvailable says which of some players is in a game, of chess or anything else.
func (c *chess) checkAvailable(call game.Call, players ...game.Player) error {
	for _, player := range players {
		if id, claimed := call.RoomOf(player.ID); claimed && (!c.isVenue(id) || c.isPlaying(call, player.ID)) {
			return errBusy(call, player, id.Name)
		}
	}
	return nil
}

func errBusy(call game.Call, player game.Player, where string) error {
	if player.ID == call.Sender().ID {
		return errElsewhere(where)
	}
	return game.T("<0> is in a game at <1>. Try again when it is over.", player.Name, where)
}

func (c *chess) isPlaying(call game.Call, player game.PlayerID) bool {
	name, found := c.boardOf(call, player)
	return found && c.isMatch(call, name, func(m *match) bool { return m.isPlaying(player) })
}
