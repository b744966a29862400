package boards

import (
	"errors"
	"strings"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/terrain"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// Commands carries out the operators' commands for boards.
type Commands struct {
	config *venue.Config
	boards game.Kind[*room]
}

// NewCommands returns the commands for a configuration.
func NewCommands(config *venue.Config) *Commands { return &Commands{config, kind(config)} }

func (c *Commands) update(call game.Call, name string, change func(*room, game.Tx) error) error {
	return explainMissing(call, name, c.boards.Update(call, strings.ToLower(name), change))
}

// explainMissing puts the error for a board that is not there into an operator's words.
func explainMissing(call game.Call, name string, err error) error {
	if errors.Is(err, game.ErrNoRoom) && venue.IsTable(call, name) {
		return game.T("<0> is a builder's table, and that is only for boards. /chess table lists what you can do.", name)
	}
	if errors.Is(err, game.ErrNoRoom) {
		return venue.ErrUnknown(call, name)
	}
	return err
}

// snapshot is a copy of what a command needs to know of a board, for use outside its room.
type snapshot struct {
	id   game.RoomID
	name string
	site game.Region
	// board is the command's own, since a board keeps what it draws.
	board *board.Board
	// versions are such copies of the board as it is, and then as it was.
	versions []*board.Board
	admin    adminState
	// suspended is why the board is out of the world, or nil.
	suspended error
	// players are the names of those seated, and gameIsOn says whether they have begun.
	players  []game.Text
	gameIsOn bool
	started  time.Time
}

func (c *Commands) read(call game.Call, name string) (s snapshot, err error) {
	err = c.boards.Read(call, strings.ToLower(name), func(r *room, view game.RoomView) error {
		s = r.snapshot(view)
		return nil
	})
	return s, explainMissing(call, name, err)
}

func (r *room) snapshot(view game.RoomView) snapshot {
	b := r.Board.Get(view)
	s := snapshot{
		id:        view.Room(),
		name:      view.Room().Name,
		site:      game.Region{World: r.World, Box: b.Bounds()},
		admin:     r.Admin,
		suspended: view.Suspended(),
		gameIsOn:  r.Match.IsOn(),
		started:   r.Match.Started,
	}
	for _, each := range terrain.LoadBoards(view, r.versions()) {
		s.versions = append(s.versions, &board.Board{Style: each.Style, Origin: each.Origin, Facing: each.Facing})
	}
	s.board = s.versions[0]
	for _, seat := range r.Match.Seats {
		if seat != nil {
			s.players = append(s.players, game.T("<0>", seat))
		}
	}
	return s
}

func errSuspended(name string, reason error) error {
	return game.T("The board <0> is suspended. <1> An operator can use /chess board redraw <0> or /chess board delete <0>.", name, reason)
}

// refuseSuspended is for the commands that take a board's ground to be its own.
func (s snapshot) refuseSuspended() error {
	if s.suspended != nil {
		return errSuspended(s.name, s.suspended)
	}
	return nil
}

// refuseDesign keeps a command from destroying a designer's work.
func (s snapshot) refuseDesign() error {
	if s.admin.Design != nil {
		return game.T("Pieces are being designed on <0>. To end that, use /chess design stop <0>.", s.name)
	}
	return nil
}

// updateAndRestore changes a board and, if that succeeds, puts back its terrain outside kept.
func (c *Commands) updateAndRestore(call game.Call, old snapshot, kept *voxel.Box, change func(*room, game.Tx) error) error {
	if err := terrain.LoadChunks(call, old.site); err != nil {
		return err
	}
	var ground terrain.Placed
	err := c.boards.Read(call, old.name, func(r *room, view game.RoomView) error {
		ground = terrain.Placed{Origin: old.site.Box.Min, Volume: r.Terrain.Get(view)}
		return r.snapshot(view).refuseSuspended()
	})
	if err != nil {
		return explainMissing(call, old.name, err)
	}
	if kept != nil && kept.Contains(ground.Box().Min) && kept.Contains(ground.Box().Max) {
		return c.update(call, old.name, change)
	}
	fill := func(r *terrain.Restoration, tx game.Tx) {
		r.FillFromBoard(tx, old.site.World, old.versions, ground, kept)
	}
	return terrain.Restore(call, fill, func(begin func(game.Tx)) error {
		return c.update(call, old.name, func(r *room, tx game.Tx) error {
			begin(tx)
			return change(r, tx)
		})
	})
}
