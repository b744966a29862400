package main

import (
	"fmt"
	"image"
	"image/draw"
	"slices"

	"github.com/spf13/cobra"

	"github.com/parlormc/parlor/internal/isometric"
	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/stylecfg"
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
			"or a set in two rows.",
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
				return savePNG(drawSet(b.Style, width), output)
			}
			return savePNG(cutAway(b).Render(isometric.Camera{Width: width, Yaw: 56, Pitch: 32}), output)
		},
	}
	addFacingFlag(cmd, &facing)
	cmd.Flags().IntVar(&width, "width", 1200, "the picture's width in pixels")
	cmd.Flags().StringVarP(&output, "output", "o", "style.png", "the PNG file to write")
	return cmd
}

// cutAway opens the enclosure toward the camera.
func cutAway(b *board.Board) *isometric.Scene {
	low, high := b.Bounds().Min, b.Bounds().Max
	kept := []voxel.Box{
		b.Inside(), b.Panel().Wall(), b.Bounds().Layers(low.Y, low.Y),
		voxel.Span(low, voxel.Pos{X: low.X, Y: high.Y, Z: high.Z}), voxel.Span(low, voxel.Pos{X: high.X, Y: high.Y, Z: low.Z}),
	}
	scene := isometric.NewScene(b.Bounds())
	for p, state := range startPosition(b).Volume().All() {
		p = low.Add(p)
		if slices.ContainsFunc(kept, func(box voxel.Box) bool { return box.Contains(p) }) {
			scene.Fill(voxel.Span(p, p), state)
		}
	}
	scene.Fill(b.Panel().Signs(), b.Panel().Sign())
	return scene
}

// drawSet shows White's pieces from their front left, above Black's from their front right.
func drawSet(style stylecfg.Style, width int) image.Image {
	camera := isometric.Camera{Width: width, Yaw: 45, Pitch: 18, Fill: 1}
	white := lineUp(&board.Board{Style: style, Facing: voxel.South}, rules.White, style.Board.BlackSquare).Render(camera)
	black := lineUp(&board.Board{Style: style, Facing: voxel.West}, rules.Black, style.Board.WhiteSquare).Render(camera)
	both := image.NewRGBA(image.Rect(0, 0, width, white.Rect.Dy()+black.Rect.Dy()))
	draw.Draw(both, white.Rect, white, image.Point{}, draw.Src)
	draw.Draw(both, black.Rect.Add(image.Pt(0, white.Rect.Dy())), black, image.Point{}, draw.Src)
	return both
}

// lineUp stands one side's pieces on squares along a diagonal, which the camera
// sees as a row. The scene's lowest layer is empty, for the camera to crop away.
func lineUp(b *board.Board, side rules.Colour, floor voxel.State) *isometric.Scene {
	kinds := []rules.Kind{rules.Pawn, rules.Rook, rules.Knight, rules.Bishop, rules.Queen, rules.King}
	a1, step := rules.SquareAt(0, 0), voxel.Pos{X: 1, Z: -1}.Scale(b.Style.Board.SquareSize)
	square := b.Square(a1)
	scene := isometric.NewScene(voxel.Span(voxel.Pos{}, step.Scale(len(kinds))).Grow(square.Size()).Layers(-1, b.Style.Board.Height))
	for i, kind := range kinds {
		piece := b.Piece(rules.Piece{Colour: side, Kind: kind}, a1)
		scene.Fill(square.Move(step.Scale(i)), floor)
		scene.Paste(piece.Origin.Add(step.Scale(i)), piece.Volume)
	}
	return scene
}
