package chesscraft

import (
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/game"
)

// standing is what a command knows of a board outside its room.
type standing struct {
	id   game.RoomID
	name string
	site game.Region
	// board is the command's own, since a board keeps what it draws.
	board *board.Board
	// looks are such copies of the board as it is, and then as it was.
	looks  []*board.Board
	upkeep upkeep
	// suspended is why the board is out of the world, or nil.
	suspended error
	// players are the names of those seated, and gameIsOn says whether they have begun.
	players  []game.Text
	gameIsOn bool
	started  time.Time
}

func (c *chess) lookAt(call game.Call, name string) (s standing, err error) {
	err = c.atBoard(call, name, func(r *boardRoom, tx game.Tx) error {
		s = r.standing(tx)
		return nil
	})
	return s, err
}

func (r *boardRoom) standing(tx game.Tx) standing {
	b := r.Board.Get(tx)
	s := standing{
		id:        tx.Room(),
		name:      tx.Room().Name,
		site:      game.Region{World: r.World, Box: b.Bounds()},
		upkeep:    r.Upkeep,
		suspended: tx.Suspended(),
		gameIsOn:  r.Match.isOn(),
		started:   r.Match.Started,
	}
	for _, each := range load(tx, r.looks()) {
		s.looks = append(s.looks, &board.Board{Style: each.Style, Origin: each.Origin, Facing: each.Facing})
	}
	s.board = s.looks[0]
	for _, seat := range r.Match.Seats {
		if seat != nil {
			s.players = append(s.players, game.T("<0>", seat))
		}
	}
	return s
}
