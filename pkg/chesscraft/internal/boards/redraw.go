package boards

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/confirm"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/terrain"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// maxVersions is how many of a board's earlier styles it still knows, in a world that a crash has set back.
const maxVersions = 8

// versions returns the board as it is, and then as it was before each change of style.
func (r *room) versions() []game.Blob[board.Board] {
	return append([]game.Blob[board.Board]{r.Board}, r.Admin.Previous...)
}

func (r *room) changeTo(tx game.Tx, b *board.Board) {
	former, next := r.versions(), game.Keep(tx, b)
	former = slices.DeleteFunc(former, func(each game.Blob[board.Board]) bool { return each == next })
	r.Board, r.Admin.Previous = next, former[:min(len(former), maxVersions)]
}

// Recognize implements [game.Recognizer].
func (r *room) Recognize(tx game.Tx, _ game.Region, _ game.Inspection) (func(voxel.Pos, voxel.State) bool, error) {
	ground := terrain.Placed{Origin: r.Board.Get(tx).Bounds().Min, Volume: r.Terrain.Get(tx)}
	drawn := terrain.DrawnBy(terrain.LoadBoards(tx, r.versions()))
	return func(p voxel.Pos, block voxel.State) bool { return block.IsSameBlock(ground.At(p)) || drawn(p, block) }, nil
}

// Redraw draws a board's blocks again. A suspended board is built anew on what is there now.
func (c *Commands) Redraw(req confirm.Request) error {
	s, err := c.read(req, NameArg().Get(req))
	if err != nil {
		return err
	}
	if s.suspended != nil {
		return c.rebuild(req, s)
	}
	err = c.update(req, s.name, func(r *room, _ game.Tx) error {
		r.Admin.Redraws++
		return nil
	})
	if err == nil {
		req.Reply(game.T("<green>The board <0> is being redrawn.", s.name))
	}
	return err
}

// rebuild builds a suspended board on whatever is there now, as creating it would.
func (c *Commands) rebuild(req confirm.Request, s snapshot) error {
	isOwn := terrain.DrawnBy(s.versions)
	found, err := inspectSite(req, s.site, s.id, isOwn)
	if err != nil {
		return err
	}
	// Where the board still stands, its own blocks are no terrain, and hide what it first replaced.
	gained := found.Within(s.site.Box)
	if slices.ContainsFunc(s.versions, func(b *board.Board) bool { return b.IsOn(s.site.Box, found.At) }) {
		for p := range s.site.Box.All() {
			if block := found.At(p); block.IsAir() || isOwn(p, block) {
				gained.Set(p, voxel.None)
			}
		}
	}
	replaced := gained.Volume()
	if asked, err := askToReplace(req, s.site, replaced); asked {
		return err
	}
	err = c.update(req, s.name, func(r *room, tx game.Tx) error {
		ground := terrain.Placed{Origin: s.site.Box.Min, Volume: r.Terrain.Get(tx)}.Within(s.site.Box)
		ground.Paste(s.site.Box.Min, replaced)
		r.Terrain, r.Admin.Design = game.Keep(tx, ground.Volume()), nil
		tx.TakeGround()
		return nil
	})
	if err == nil {
		req.Reply(game.T("<green>The board <0> has taken its ground, and is being redrawn.", s.name))
	}
	return err
}
