package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
)

func stylesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "styles",
		Short: "Try chess styles without the plugin",
		Long: "Try chess styles without the plugin.\n\n" +
			"A board finds its set in the piece_styles folder beside its own, then among the stock sets.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(checkCommand(), renderCommand(), blocksCommand(), placeCommand())
	return cmd
}

func checkCommand() *cobra.Command {
	var strict bool
	cmd := &cobra.Command{
		Use:     "check PATH...",
		Short:   "List the mistakes in style files, or in folders of them",
		Example: "  parlor styles check plugins/ChessCraft",
		Args:    withUsage(cobra.MinimumNArgs(1)),
		RunE: func(cmd *cobra.Command, paths []string) error {
			var files []string
			var all stylecfg.Problems
			out, failed := cmd.OutOrStdout(), 0
			for _, path := range paths {
				found, err := stylecfg.FindFiles(path)
				if err != nil {
					fmt.Fprintln(out, err)
					failed++
				}
				files = append(files, found...)
			}
			slices.Sort(files)
			files = slices.Compact(files)
			total := len(files) + failed
			for _, file := range files {
				_, found := stylecfg.ReadFile(file, strict)
				if all = all.With(found); found.Failed() {
					failed++
				}
			}
			for _, problem := range all {
				fmt.Fprintln(out, problem)
			}
			if failed > 0 {
				return fmt.Errorf("%d of %d file(s) can't be used", failed, total)
			}
			_, err := fmt.Fprintf(out, "%d file(s) can be used\n", total)
			return err
		},
	}
	cmd.Flags().BoolVar(&strict, "strict", false, "refuse a piece that is exactly as wide as a square")
	return cmd
}

func blocksCommand() *cobra.Command {
	var facing string
	cmd := &cobra.Command{
		Use:   "blocks FILE",
		Short: "Print the blocks of a board in the start position",
		Long: "Print \"x y z state\" for every block but air and light of a board in the start position,\n" +
			"sorted by x, then y, then z. The centre of a1's floor is at 0 0 0.\n" +
			"A set is shown on the smallest odd squares that pass check --strict.",
		Args: withUsage(cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			b, err := openBoard(cmd, args[0], facing)
			if err != nil {
				return err
			}
			bounds := b.Bounds()
			blocks, out := startPosition(b).Volume(), bufio.NewWriter(cmd.OutOrStdout())
			for x := range bounds.Size().X {
				for y := range bounds.Size().Y {
					for z := range bounds.Size().Z {
						if p := (voxel.Pos{X: x, Y: y, Z: z}); blocks.At(p) != voxel.None {
							fmt.Fprintln(out, bounds.Min.Add(p), blocks.At(p))
						}
					}
				}
			}
			return out.Flush()
		},
	}
	addFacingFlag(cmd, &facing)
	return cmd
}

func addFacingFlag(cmd *cobra.Command, facing *string) {
	cmd.Flags().StringVar(facing, "facing", "north", "the way that White advances: north, east, south or west")
}

func withUsage(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if err := check(cmd, args); err != nil {
			return fmt.Errorf("%w; usage: %s", err, cmd.UseLine())
		}
		return nil
	}
}

// openBoard returns a file's board with a1 at the origin, and prints its warnings.
func openBoard(cmd *cobra.Command, path, facing string) (*board.Board, error) {
	direction, err := voxel.ParseDirection(facing)
	if err != nil {
		return nil, fmt.Errorf("--facing: %w", err)
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder: name one style file", path)
	}
	style, found := stylecfg.ReadFile(path, false)
	if found.Failed() {
		return nil, found
	}
	for _, warning := range found {
		fmt.Fprintln(cmd.ErrOrStderr(), warning)
	}
	return &board.Board{Style: style, Facing: direction}, nil
}

// startPosition draws what there is to see of a board before the first move,
// but for the panel's signs, which come and go with the game.
func startPosition(b *board.Board) *voxel.Builder {
	blocks := voxel.NewBuilder(b.Bounds())
	paste := func(d board.Drawing) {
		for p, state := range d.Volume.All() {
			if state != voxel.Air && state.Name() != "light" {
				blocks.Set(d.Origin.Add(p), state)
			}
		}
	}
	paste(b.Shell())
	for _, piece := range startPieces(b) {
		paste(piece)
	}
	return blocks
}

func startPieces(b *board.Board) (pieces []board.Drawing) {
	var game rules.Game
	for s := range rules.Square(64) {
		if piece, occupied := game.At(s); occupied {
			pieces = append(pieces, b.Piece(piece, s))
		}
	}
	return pieces
}
