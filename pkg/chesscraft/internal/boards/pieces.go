package boards

import (
	"fmt"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/table"
	"github.com/parlormc/parlor/pkg/game"
)

// describeMobs shows the pieces of a set of mobs.
func (r *room) describeMobs(scene game.Scene, b *board.Board) {
	t := table.OfMobs(r.World, b)
	for i, p := range t.Arrange(&r.Match.Game) {
		if part, needed := t.Adopted(p); needed {
			part.Revision = r.Admin.Redraws
			scene.Put(fmt.Sprint("mob/", i), part)
		}
	}
}

// touched takes a click on an entity of the board.
func (*room) touched(game.Tx, game.Touched) error { return nil }
