package table

import (
	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

// OfMobs returns a board whose set is mobs as a table with no chairs or sidelines, so that its pieces are
// followed through a game and aimed at in the same way.
func OfMobs(world string, b *board.Board) *Table {
	const statue = "NoAI:1b,NoGravity:1b,Invulnerable:1b,Silent:1b,PersistenceRequired:1b,CanPickUpLoot:0b"
	t := &Table{Site: region(world, b.Bounds()), Plate: Plate{Extent: b.Squares().Extent()}, Orientation: Orientation{Facing: b.Facing}, Copies: true}
	sides := [2]map[string]stylecfg.Mob{rules.White: b.Style.Set.WhiteMobs, rules.Black: b.Style.Set.BlackMobs}
	for s := range rules.Square(squares) {
		piece, occupied := startPosition()[s]
		if !occupied {
			continue
		}
		mob, feet := sides[piece.Colour][piece.Kind.Letter()], t.ground(s).Centre()
		at := game.StandingIn(world, feet.Block(), b.Heading(piece.Colour))
		at.X, at.Z = feet.X, feet.Z
		t.Figures = append(t.Figures, Figure{
			Piece: piece, Home: s,
			Body:    voxel.Extent{Min: feet, Max: feet.Add(voxel.Point{Y: mob.Height})}.Grow(level(mob.Width / 2)),
			Members: []game.Original{game.NewOriginal(s.String(), mob.Type, at, append([]string{statue}, mob.Data...)...)},
		})
	}
	return t
}
