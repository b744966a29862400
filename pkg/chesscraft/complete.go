package chesscraft

import (
	"strconv"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

func (c *chess) completeBoard(call game.Call) []string {
	if len(call.Args()) == 1 {
		return call.Rooms(c.boards.Name)
	}
	return nil
}

func (c *chess) completePlay(call game.Call) []string {
	if len(call.Args()) == 2 {
		return []string{"white", "black"}
	}
	return c.completeBoard(call)
}

func (c *chess) completeMove(call game.Call) (moves []string) {
	if len(call.Args()) == 1 {
		// Somebody without a game simply has no moves.
		_ = c.atOwnBoard(call, func(b *boardRoom, _ game.Tx) error {
			moves = b.Match.legalMoves(call.Sender().ID)
			return nil
		})
	}
	return moves
}

func (c *chess) completeCreate(call game.Call) []string {
	rest := call.Args()[1:]
	if len(rest) == 1 {
		return c.styles.Boards()
	}
	if len(rest) > 0 && !isCoordinate(rest[0]) {
		rest = rest[1:]
	}
	floor := floorUnder(call.Sender().Location)
	switch len(rest) {
	case 1, 2, 3:
		return []string{strconv.Itoa([]int{floor.X, floor.Y, floor.Z}[len(rest)-1])}
	case 4:
		return voxel.DirectionNames()
	}
	return nil
}
