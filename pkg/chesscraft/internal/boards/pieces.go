package boards

import (
	"fmt"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/internal/venue"
	"github.com/parlormc/parlor/pkg/chesscraft/table"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// aimRange is how many blocks beside a board of mobs its players can click them from.
const aimRange = 8

// describeMobs shows the pieces of a set of mobs.
func (r *room) describeMobs(scene game.Scene, b *board.Board) {
	t := table.OfMobs(r.World, b)
	for i, p := range t.Arrange(&r.Match.Game) {
		if part, needed := t.Adopted(p); needed {
			part.Revision = r.Admin.Redraws
			scene.Put(fmt.Sprint("mob/", i), part)
		}
	}
	if !r.Match.IsBusy() {
		return
	}
	// A target sees only blocks, so the players' own lines of sight are followed while they are near.
	near := game.Region{World: r.World, Box: b.Bounds().Grow(voxel.Pos{X: aimRange, Y: venue.Airspace, Z: aimRange})}
	for side, s := range r.Match.Seated() {
		scene.Put("near/"+string(s.ID), game.Zone{Region: near})
		if r.Strayed[side] != s.ID {
			scene.Put("aim/"+string(s.ID), game.Aim{Player: s.ID, Revision: r.Match.Revision})
		}
	}
}

// aimed makes a line of sight a click on the square of the first mob on it, or else on the panel or the floor.
func (r *room) aimed(tx game.Tx, aim game.Aimed) error {
	b := r.Board.Get(tx)
	t := table.OfMobs(r.World, b)
	if square, seen := t.SquareSeen(aim.Sight, t.Arrange(&r.Match.Game)); seen {
		return r.Handle(tx, game.Click{Sender: aim.Sender, Pos: b.Square(square).Min})
	}
	for _, box := range []voxel.Box{b.Panel().Wall(), b.Inside().Layers(b.Origin.Y, b.Origin.Y)} {
		const within = 1e-3
		if distance, hit := aim.Sight.Enters(box.Extent()); hit {
			return r.Handle(tx, game.Click{Sender: aim.Sender, Pos: aim.Sight.At(distance + within).Block()})
		}
	}
	return nil
}

// moved gives a player who walks away from a board of mobs their own clicks back.
func (r *room) moved(event game.Moved) {
	if side, seated := r.Match.SideOf(event.Sender.ID); seated {
		if r.Strayed[side] = ""; len(event.Zones) == 0 && r.Match.IsBusy() {
			r.Strayed[side] = event.Sender.ID
		}
	}
}
