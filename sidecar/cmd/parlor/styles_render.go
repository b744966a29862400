package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/parlormc/parlor/internal/isometric"
	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/voxel"
)

const narrowestPicture, widestPicture = 64, 8192

func renderCommand() *cobra.Command {
	var facing, output string
	var width int
	cmd := &cobra.Command{
		Use:   "render FILE",
		Short: "Draw a board or a set",
		Long: "Draw a board in the start position, from the south-east and without its roof and nearer walls,\n" +
			"or the twelve pieces of a set in a line.",
		Example: "  parlor styles render board_styles/garden.yml -o garden.png",
		Args:    withUsage(cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			if width < narrowestPicture || width > widestPicture {
				return fmt.Errorf("--width is %d: choose from %d to %d", width, narrowestPicture, widestPicture)
			}
			b, err := openBoard(cmd, args[0], facing)
			if err != nil {
				return err
			}
			if isSet := b.Style.Board.Name == ""; isSet {
				return savePNG(lineUp(b).Render(isometric.Camera{Width: width, Yaw: 45, Pitch: 18}), output)
			}
			return savePNG(cutAway(b).Render(isometric.Camera{Width: width, Yaw: 56, Pitch: 32}), output)
		},
	}
	addFacingFlag(cmd, &facing)
	cmd.Flags().IntVar(&width, "width", 1200, "the picture's width in pixels")
	cmd.Flags().StringVarP(&output, "output", "o", "style.png", "the PNG file to write")
	return cmd
}

// cutAway opens the enclosure toward the camera, and keeps any struts.
func cutAway(b *board.Board) *isometric.Scene {
	bounds, style := b.Bounds(), b.Style.Board
	kept := []voxel.Box{
		{Min: bounds.Min, Max: bounds.Max.Sub(voxel.Pos{X: 1, Y: 1, Z: 1})},
		bounds.Layers(bounds.Min.Y, bounds.Min.Y), b.Panel().Wall(),
	}
	if style.Struts != style.Enclosure {
		kept = append(kept, b.Struts()...)
	}
	scene := isometric.NewScene(bounds)
	for p, state := range startPosition(b).Volume().All() {
		p = bounds.Min.Add(p)
		if slices.ContainsFunc(kept, func(box voxel.Box) bool { return box.Contains(p) }) {
			scene.Fill(voxel.Span(p, p), state)
		}
	}
	return scene
}

// lineUp stands the pieces on squares along a diagonal, which the camera sees as
// a row: White's facing south and Black's east, so that both show their fronts.
func lineUp(b *board.Board) *isometric.Scene {
	style := b.Style.Board
	kinds := []rules.Kind{rules.Pawn, rules.Rook, rules.Knight, rules.Bishop, rules.Queen, rules.King}
	step := voxel.Pos{X: 1, Z: -1}.Scale(style.SquareSize)
	white := &board.Board{Style: b.Style, Facing: voxel.South}
	black := &board.Board{Style: b.Style, Facing: voxel.West}
	floor := white.Square(rules.SquareAt(0, 0))
	scene := isometric.NewScene(voxel.Span(voxel.Pos{}, step.Scale(2*len(kinds))).Grow(floor.Size()).Layers(0, style.Height))
	put := func(place int, on *board.Board, piece rules.Piece) {
		drawing := on.Piece(piece, rules.SquareAt(0, 0))
		scene.Fill(floor.Move(step.Scale(place)), []voxel.State{style.BlackSquare, style.WhiteSquare}[piece.Colour])
		scene.Paste(drawing.Origin.Add(step.Scale(place)), drawing.Volume)
	}
	for i, kind := range kinds {
		put(i, white, rules.Piece{Colour: rules.White, Kind: kind})
		put(2*len(kinds)-1-i, black, rules.Piece{Colour: rules.Black, Kind: kind})
	}
	return scene
}
