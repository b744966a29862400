package boards

import (
	"strconv"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

const boardsPerPage = 15

// List tells an operator where each board is, and how it looks.
func (c *Commands) List(call game.Call) error {
	names := call.Rooms(venue.BoardKind)
	if !venue.ListSetAside(call, venue.BoardKind) && len(names) == 0 {
		call.Reply(venue.Hint(call))
	}
	if len(names) == 0 {
		return nil
	}
	page, pages := 1, (len(names)+boardsPerPage-1)/boardsPerPage
	if word, given := PageArg().Lookup(call); given {
		if page, _ = strconv.Atoi(word); page < 1 || page > pages {
			return game.T("There is no page <0>. Choose one from 1 to <1>.", word, pages)
		}
	}
	for _, name := range names[(page-1)*boardsPerPage : min(page*boardsPerPage, len(names))] {
		s, err := c.read(call, name)
		if err != nil {
			call.Reply(game.T("<gold><0><red>: <1>", name, err))
			continue
		}
		b := s.board
		call.Reply(game.T("<gold><0><gray>: style <1>, set <2>, a1 at <3> in <4>, White advancing <5>. <white><6>",
			name, b.Style.Board.Name, b.Style.Set.Name, b.Origin, s.site.World, b.Facing, s.status()))
	}
	if page < pages {
		call.Reply(game.T("<gray>This is page <0> of <1>. The next is /chess board list <2>.", page, pages, page+1))
	}
	return nil
}

func (s snapshot) status() game.Text {
	switch {
	case s.suspended != nil:
		return game.T("<red>It is suspended. <0>", s.suspended)
	case s.admin.Design != nil:
		return game.T("It is in design mode.")
	case s.gameIsOn:
		return game.T("<0> is playing <1>.", s.players[0], s.players[1])
	case len(s.players) > 0:
		return game.T("<0> is waiting.", s.players[0])
	}
	return game.T("It is free.")
}

// Teleport takes the sender onto a board.
func (c *Commands) Teleport(call game.Call) error {
	return c.update(call, NameArg().Get(call), func(r *room, tx game.Tx) error {
		if reason := tx.Suspended(); reason != nil {
			return errSuspended(tx.Room().Name, reason)
		}
		bringTo(tx, call.Sender().ID, r.World, r.Board.Get(tx))
		tx.Tell(call.Sender().ID, game.T("You are on the board <0>. /chess leave takes you off it.", tx.Room().Name))
		return nil
	})
}

func bringTo(tx game.Tx, player game.PlayerID, world string, b *board.Board) {
	tx.Emit(game.Teleport{Player: player, To: game.StandingIn(world, b.Behind(rules.White, 1), b.Facing)})
}
