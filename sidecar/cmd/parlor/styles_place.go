package main

import (
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/rcon"
)

const (
	overworldBottom, overworldTop = -64, 319
	worldBorder                   = 29_999_000
	barWidth                      = 30
)

var negative = regexp.MustCompile(`^-\d`)

func placeCommand() *cobra.Command {
	var options rcon.Options
	var facing, dimension string
	cmd := &cobra.Command{
		Use:   "place FILE X Y Z",
		Short: "Build a board over RCON, on a server that needs no plugin",
		Long: "Build a board in the start position over RCON, on a server that needs no plugin.\n\n" +
			"X Y Z is the centre of a1's floor. What stood there is replaced for good, and the board\n" +
			"is only blocks: nothing guards it, and no game can be played on it.",
		Example:            "  parlor styles place board_styles/club.yml 100 64 -200 --facing east",
		DisableFlagParsing: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			args, err := parseAmongNegatives(cmd, args)
			if help, _ := cmd.Flags().GetBool("help"); help {
				return cmd.Help()
			}
			if err != nil {
				return err
			}
			b, err := openBoard(cmd, args[0], facing)
			if err != nil {
				return err
			}
			if b.Origin, err = parsePosition(args[1:]); err != nil {
				return err
			}
			if box := b.Bounds(); dimension == "" && (box.Min.Y < overworldBottom || box.Max.Y > overworldTop) {
				return fmt.Errorf("the board would reach from y %d to %d, and the world from %d to %d; change Y, or name a taller world with --dimension",
					box.Min.Y, box.Max.Y, overworldBottom, overworldTop)
			}
			client, err := options.Client()
			if err != nil {
				return err
			}
			defer client.Close()
			return place(cmd, rcon.Site{Client: client, Dimension: dimension}, b)
		},
	}
	addFacingFlag(cmd, &facing)
	cmd.Flags().StringVar(&dimension, "dimension", "", "the world's `key`, such as minecraft:the_end (default: the main world)")
	options.AddFlags(cmd.Flags())
	return cmd
}

// parseAmongNegatives reads the flags, and returns the four arguments. Cobra would take -200 for a flag.
func parseAmongNegatives(cmd *cobra.Command, args []string) ([]string, error) {
	args = slices.Clone(args)
	for i, arg := range args {
		if negative.MatchString(arg) {
			args[i] = " " + arg
		}
	}
	if err := cmd.Flags().Parse(args); err != nil {
		return nil, cmd.FlagErrorFunc()(cmd, err)
	}
	return cmd.Flags().Args(), withUsage(cobra.ExactArgs(4))(cmd, cmd.Flags().Args())
}

func parsePosition(words []string) (p voxel.Pos, err error) {
	for i, axis := range []*int{&p.X, &p.Y, &p.Z} {
		word := strings.TrimSpace(words[i])
		if *axis, err = strconv.Atoi(word); err != nil || *axis < -worldBorder || *axis > worldBorder {
			return p, fmt.Errorf("%c is %q; write a whole number within the world's border, as F3 shows it", "XYZ"[i], word)
		}
	}
	return p, nil
}

func place(cmd *cobra.Command, site rcon.Site, b *board.Board) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := site.Client.Connect(ctx); err != nil {
		return err
	}
	fills := boardFills(b)
	bar := progressBar{out: cmd.ErrOrStderr(), total: len(fills)}
	site.Progress = bar.show
	err := site.Build(ctx, fills)
	bar.end()
	if err != nil {
		return fmt.Errorf("%w\n%d of %d fills were made; the same command can safely be given again", err, bar.done, bar.total)
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "Placed %s from %v to %v with %d fills.\n", b.Style.Board.Name, b.Bounds().Min, b.Bounds().Max, len(fills))
	return err
}

// boardFills clears the inside in one go, and only then adds the lights and
// pieces, around which the air would fall into many small boxes.
func boardFills(b *board.Board) []rcon.Fill {
	bounds := b.Bounds()
	hull, contents := voxel.NewBuilder(bounds), voxel.NewBuilder(bounds)
	shell := b.Shell()
	hull.Paste(shell.Origin, shell.Volume)
	for p, state := range shell.Volume.All() {
		if state.Name() == "light" {
			hull.Set(shell.Origin.Add(p), voxel.Air)
			contents.Set(shell.Origin.Add(p), state)
		}
	}
	for _, piece := range startPieces(b) {
		contents.Paste(piece.Origin, piece.Volume)
	}
	return append(rcon.Fills(bounds.Min, hull.Volume()), rcon.Fills(bounds.Min, contents.Volume())...)
}

// progressBar redraws one line on a terminal, and elsewhere prints one for each tenth.
type progressBar struct {
	out         io.Writer
	done, total int
}

func (p *progressBar) show(done int) {
	p.done = done
	full := barWidth * done / p.total
	line := fmt.Sprintf("[%-*s] %3d%% %d/%d", barWidth, strings.Repeat("#", full), 100*done/p.total, done, p.total)
	if p.isLive() {
		fmt.Fprint(p.out, "\r", line)
	} else if 10*done/p.total > 10*(done-1)/p.total {
		fmt.Fprintln(p.out, line)
	}
}

func (p *progressBar) end() {
	if p.isLive() && p.done > 0 {
		fmt.Fprintln(p.out)
	}
}

func (p *progressBar) isLive() bool {
	file, ok := p.out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
