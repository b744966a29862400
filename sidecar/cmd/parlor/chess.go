package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/parlormc/parlor/pkg/chesscraft/puzzle"
	"github.com/parlormc/parlor/sidecar/internal/setup"
)

const (
	// explainedLines bad lines are named with the reason, and the next up to namedLines by number alone.
	explainedLines, namedLines = 100, 1000
	progressLines              = 250_000
)

func chessCommand() *cobra.Command {
	puzzles := groupCommand("puzzles", "Add to the puzzles that players get", importCommand())
	return groupCommand("chess", "Look after chess", puzzles)
}

// groupCommand returns a command that only holds others.
func groupCommand(name, short string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() }}
	cmd.AddCommand(commands...)
	return cmd
}

func importCommand() *cobra.Command {
	var library puzzle.Library
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Add the puzzles in a CSV file of lichess's format",
		Long: "Add the puzzles in a CSV file of lichess's format: plain, compressed with zstd, or saved by a spreadsheet.\n" +
			"With - it reads standard input. The server may be running.",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("name one file, as in: %s lichess_db_puzzle.csv.zst", cmd.CommandPath())
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if args[0] == "-" {
				return importPuzzles(cmd, library, "standard input", cmd.InOrStdin())
			}
			file, err := os.Open(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			return importPuzzles(cmd, library, args[0], file)
		},
	}
	cmd.Flags().StringVar(&library.Dir, "data", "data", "the sidecar's data folder")
	return cmd
}

func importPuzzles(cmd *cobra.Command, library puzzle.Library, name string, file io.Reader) error {
	if err := os.MkdirAll(library.Dir, 0o750); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second signal ends a process that is waiting for its input.
	context.AfterFunc(ctx, stop)

	refused := 0
	var unexplained []int
	tally, err := library.Import(ctx, file, func(row puzzle.Row) {
		if row.Number%progressLines == 0 {
			cmd.PrintErrf("Read %d lines so far.\n", row.Number)
		}
		if row.Err == nil {
			return
		}
		if refused++; refused <= explainedLines {
			cmd.PrintErrf("%s, line %d: %v\n", name, row.Number, row.Err)
		} else if refused <= namedLines {
			unexplained = append(unexplained, row.Number)
		}
	})
	if len(unexplained) > 0 {
		cmd.PrintErrf("More lines that could not be read: %v\n", unexplained)
	}
	if refused > namedLines {
		cmd.PrintErrf("Only the first %d such lines are named.\n", namedLines)
	}
	switch {
	case errors.Is(err, context.Canceled):
		return errors.New("interrupted, so nothing was imported")
	case err != nil:
		return fmt.Errorf("nothing was imported from %s: %w", name, err)
	case tally.Taken+tally.Known == 0:
		return fmt.Errorf("nothing was imported from %s: no line of it has a puzzle that can be read", name)
	}
	fmt.Fprintln(cmd.OutOrStdout(), summary(tally, library))
	if _, err := os.Stat(filepath.Join(library.Dir, setup.ConfigFile)); err != nil {
		cmd.PrintErrf("No sidecar has run in %s yet. If yours uses another folder, such as plugins/Parlor, import again with that as --data.\n", library.Dir)
	}
	return nil
}

func summary(tally puzzle.Tally, library puzzle.Library) string {
	text := fmt.Sprintf("Imported %s.", counted(tally.Taken, "puzzle"))
	if tally.Known > 0 {
		text += fmt.Sprintf(" Passed over %s.", counted(tally.Known, "duplicate"))
	}
	if tally.Refused > 0 {
		text += fmt.Sprintf(" Could not read %s.", counted(tally.Refused, "line"))
	}
	return fmt.Sprintf("%s %s now has %s.", text, library.Path(), counted(tally.Total, "puzzle"))
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
