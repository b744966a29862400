package chesscraft

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// formerLooks is how many of a board's earlier styles it still knows, in a world that a crash has set back.
const formerLooks = 8

// looks returns the board as it is, and then as it was.
func (r *boardRoom) looks() []game.Blob[board.Board] {
	return append([]game.Blob[board.Board]{r.Board}, r.Upkeep.Former...)
}

func (r *boardRoom) changeTo(tx game.Tx, b *board.Board) {
	former, next := r.looks(), game.Keep(tx, b)
	former = slices.DeleteFunc(former, func(each game.Blob[board.Board]) bool { return each == next })
	r.Board, r.Upkeep.Former = next, former[:min(len(former), formerLooks)]
}

// Recognize implements [game.Recognizer].
func (r *boardRoom) Recognize(tx game.Tx, _ game.Region, _ game.Inspection) (func(voxel.Pos, voxel.State) bool, error) {
	terrain, drawn := placed{r.Board.Get(tx).Bounds().Min, r.Terrain.Get(tx)}, drawnBy(load(tx, r.looks()))
	return func(p voxel.Pos, block voxel.State) bool { return block.IsSameBlock(terrain.at(p)) || drawn(p, block) }, nil
}

func load(view game.View, looks []game.Blob[board.Board]) (boards []*board.Board) {
	for _, look := range looks {
		boards = append(boards, look.Get(view))
	}
	return boards
}

func drawnBy(looks []*board.Board) func(voxel.Pos, voxel.State) bool {
	return func(p voxel.Pos, block voxel.State) bool {
		return slices.ContainsFunc(looks, func(b *board.Board) bool { return b.MayDraw(p, block) })
	}
}

// loadGround has a region's chunks loaded, so that a room there is suspended by now if any lacks its stamp.
func loadGround(call game.Call, region game.Region) error {
	region.Box.Max.Y = region.Box.Min.Y
	_, err := call.Survey(region)
	return err
}

func errSuspended(name string, reason error) error {
	return game.T("The board <0> is suspended. <1> An operator can use /chess board redraw <0> or /chess board delete <0>.", name, reason)
}

// refuseSuspended is for the commands that take a board's ground to be its own.
func (s standing) refuseSuspended() error {
	if s.suspended != nil {
		return errSuspended(s.name, s.suspended)
	}
	return nil
}

func (c *chess) redraw(o order) error {
	s, err := c.lookAt(o, o.Args()[0])
	if err != nil {
		return err
	}
	if s.suspended != nil {
		return c.retake(o, s)
	}
	err = c.atBoard(o, s.name, func(r *boardRoom, _ game.Tx) error {
		r.Upkeep.Redraws++
		return nil
	})
	if err == nil {
		o.Reply(game.T("<green>The board <0> is being redrawn.", s.name))
	}
	return err
}

// retake builds a suspended board on whatever is there now, as creating it would.
func (c *chess) retake(o order, s standing) error {
	isOwn := drawnBy(s.looks)
	found, err := inspectSite(o, s.site, s.id, isOwn)
	if err != nil {
		return err
	}
	// Where the board still stands, its own blocks are no terrain, and hide what it first replaced.
	gained := found.within(s.site.Box)
	if slices.ContainsFunc(s.looks, func(b *board.Board) bool { return b.IsOn(s.site.Box, found.at) }) {
		for p := range s.site.Box.All() {
			if block := found.at(p); block.IsAir() || isOwn(p, block) {
				gained.Set(p, voxel.None)
			}
		}
	}
	replaced := gained.Volume()
	if asked, err := c.askToReplace(o, s.site, replaced); asked {
		return err
	}
	err = c.atBoard(o, s.name, func(r *boardRoom, tx game.Tx) error {
		terrain := placed{s.site.Box.Min, r.Terrain.Get(tx)}.within(s.site.Box)
		terrain.Paste(s.site.Box.Min, replaced)
		r.Terrain, r.Upkeep.Studio = game.Keep(tx, terrain.Volume()), nil
		tx.TakeGround()
		return nil
	})
	if err == nil {
		o.Reply(game.T("<green>The board <0> has taken its ground, and is being redrawn.", s.name))
	}
	return err
}
