package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar"
	"github.com/parlormc/parlor/sidecar/internal/private"
)

// standardStream, in place of a file, is standard input or output.
const standardStream = "-"

func backupCommand(games []game.Game) *cobra.Command {
	var config sidecar.Config
	var force bool
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Write saved games, results, settings and styles to one file",
		Long: "Write saved games, results, settings and styles to one zip file, or with - to standard output.\n" +
			"The sidecar may be running. Worlds and players are the Minecraft server's, and are left out.",
		Args: oneFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			file := args[0]
			if _, err := os.Stat(file); err == nil && !force {
				return fmt.Errorf("%s is already there; choose another name, or add --force", file)
			}
			var contents sidecar.Contents
			write := func(out io.Writer) (err error) {
				contents, err = sidecar.WriteBackup(cmd.Context(), config, out, games...)
				return err
			}
			var err error
			if file == standardStream {
				err = write(cmd.OutOrStdout())
			} else {
				err = private.Replace(file, func(out *os.File) error { return write(out) })
			}
			if failure, ok := errors.AsType[*fs.PathError](err); ok && strings.HasPrefix(filepath.Clean(failure.Path), filepath.Clean(file)) {
				err = fmt.Errorf("writing %s: %w; choose a folder that this user can write to, on a disk that is not full", file, failure.Err)
			}
			if err == nil {
				cmd.PrintErrf("Backed up %s.\n", describe(contents))
			}
			return err
		},
	}
	cmd.Flags().StringVar(&config.Dir, "data", "data", "the sidecar's data folder")
	cmd.Flags().BoolVar(&force, "force", false, "replace FILE if it is there")
	return cmd
}

func restoreCommand(games []game.Game) *cobra.Command {
	var config sidecar.Config
	var how sidecar.Restoration
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Put back what backup wrote",
		Long:  "Put back what backup wrote, from a file or with - from standard input.\nStop the Minecraft server and the sidecar first.",
		Args:  oneFile,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var file *os.File
			if args[0] == standardStream {
				if file, err = spool(cmd.InOrStdin(), config.Dir); file != nil {
					defer os.Remove(file.Name())
				}
			} else {
				file, err = os.Open(args[0])
			}
			defer file.Close()
			if err != nil {
				return err
			}
			size, err := file.Seek(0, io.SeekEnd)
			if err != nil {
				return fmt.Errorf("%w; name a file, or give - and send it to standard input", err)
			}
			done, err := sidecar.RestoreFrom(cmd.Context(), config, file, size, how, games...)
			if err == nil {
				cmd.PrintErrf("Restored %s, as of %s.\n", describe(done.Contents), done.Made.Local().Format(time.DateTime+" MST"))
			}
			if done.Aside != "" {
				cmd.PrintErrf("What was replaced is in %s.\n", done.Aside)
			}
			return err
		},
	}
	cmd.Flags().StringVar(&config.Dir, "data", "data", "the sidecar's data folder")
	cmd.Flags().BoolVar(&how.Force, "force", false, "replace saved games and files, keeping a copy of them")
	cmd.Flags().BoolVar(&how.KeepConfig, "keep-config", false, "leave config.yml as it is, and put the games in the NATS that it names")
	return cmd
}

// spool copies a stream to a file, since a zip file is read from its end. The system's temporary folder may be in memory.
func spool(in io.Reader, dir string) (*os.File, error) {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return nil, err
	}
	file, err := os.CreateTemp(dir, ".restoring-*.zip")
	if err == nil {
		_, err = io.Copy(file, in)
	}
	return file, err
}

func oneFile(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("name one file, as in: %s parlor.zip", cmd.CommandPath())
	}
	return nil
}

func describe(c sidecar.Contents) string {
	return fmt.Sprintf("%d room(s), %d result(s) and %d file(s)", c.Rooms, c.Results, c.Files)
}
