package chesscraft

import (
	"slices"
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
	// Somebody without a game simply has no moves.
	_ = c.atOwnMatch(call, func(m *match, _ game.Tx) error {
		moves = m.legalMoves(call.Sender().ID)
		return nil
	})
	return moves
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

func (c *chess) completeTerms(call game.Call) []string {
	return slices.Concat([]string{"white", "black"}, c.house.clockMenu, call.Rooms(c.boards.Name))
}

func (c *chess) completeClock(game.Call) []string { return slices.Clone(c.house.clockMenu) }

func (c *chess) completeLevel(game.Call) (levels []string) {
	for _, level := range c.house.computer.Levels() {
		levels = append(levels, string(level))
	}
	return levels
}

func completePlayer(call game.Call) (names []string) {
	for _, player := range call.Online() {
		names = append(names, player.Name)
	}
	return names
}

func (c *chess) completeGame(call game.Call) []string {
	return append(completePlayer(call), call.Rooms(c.boards.Name)...)
}

func (c *chess) completeAnswer(call game.Call) (options []string) {
	// A room that can't be reached has nothing to answer.
	if c.isPlaying(call, call.Sender().ID) {
		_ = c.atOwnMatch(call, func(m *match, _ game.Tx) error {
			if m.Offer != nil {
				options = []string{string(m.Offer.Kind)}
			}
			return nil
		})
		return options
	}
	_ = c.inClub(call, func(cl *club, _ game.Tx) error {
		options = cl.challengers(call.Sender().ID)
		return nil
	})
	return options
}

func completeResign(game.Call) []string { return []string{"confirm"} }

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
