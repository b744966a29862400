package review_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/voxel"
)

// above returns the block that stands on a square of the inn.
func above(square string) voxel.Pos {
	return voxel.Pos{X: int(square[0] - 'a'), Y: 64, Z: 7 - int(square[1]-'1')}
}

// newInn is a club whose only place to play is a builder's table, with entities for pieces.
func newInn(t *testing.T) *club {
	c := emptyClub(t, chesscraft.New())
	summon := func(name string, feet voxel.Point, width, height float64, tags ...string) {
		body := voxel.Extent{Min: feet, Max: feet.Add(voxel.Point{Y: height})}.Grow(voxel.Point{X: width / 2, Z: width / 2})
		at := game.Location{X: feet.X, Y: feet.Y, Z: feet.Z}
		c.Summon(game.Specimen{Original: game.Original{At: at}, Type: "minecraft:block_display", Name: name, Tags: tags, Body: body})
	}
	summon("Plate", voxel.Point{X: 4, Y: 63.9, Z: 4}, 8, 0.1)
	for file, officer := range strings.Fields("rook knight bishop queen king bishop knight rook") {
		for rank, piece := range map[string][2]string{"1": {"white", officer}, "2": {"white", "pawn"}, "7": {"black", "pawn"}, "8": {"black", officer}} {
			summon(piece[1], above(string(rune('a'+file))+rank).Corner().Add(voxel.Point{X: 0.5, Z: 0.5}), 0.5, 1, piece[:]...)
		}
	}
	summon("Chair1", voxel.Point{X: 4, Y: 64, Z: -2}, 0.5, 0.5)
	summon("Chair2", voxel.Point{X: 4, Y: 64, Z: 9}, 0.5, 0.5)
	summon("Park", voxel.Point{X: -1, Y: 64, Z: 9}, 0, 0, "ChessTable")
	return c
}

func (c *club) wantPiece(square string, tags ...string) {
	c.t.Helper()
	var got []string
	for _, e := range c.Entities() {
		if e.Body.Centre().Block() == above(square) {
			got = append(got, e.Tags...)
		}
	}
	if !slices.Equal(got, tags) {
		c.t.Errorf("%s has %v, want %v", square, got, tags)
	}
}

func TestAReviewMovesATablesOwnPieces(t *testing.T) {
	c := newInn(t)
	want(t, c.analysed(scholars), "blunders 1.")
	c.ann.Run("chess review end")
	// The table resets itself a few seconds after the game that was played on it.
	c.Advance(4 * analysisTime)
	c.wantPiece("f7", "white", "queen")
	if menu, open := c.ann.Menu(); open {
		t.Errorf("the menu %v is in the way", menu.Title)
	}
	do(c.ann, "chess review back", "chess review try", "chess move g6")
	c.wantPiece("f7", "black", "pawn")
	c.wantPiece("g6", "black", "pawn")
	c.wantPiece("f6")
	c.ann.Run("chess leave")
	c.wantPiece("g7", "black", "pawn")
	c.wantPiece("d1", "white", "queen")
}
