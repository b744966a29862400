package cli

import (
	"fmt"
	"io"
	"os"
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
			data, contents, err := sidecar.Backup(cmd.Context(), config, games...)
			if err != nil {
				return err
			}
			if file == standardStream {
				_, err = cmd.OutOrStdout().Write(data)
			} else if err = private.Write(file, data); err != nil {
				err = fmt.Errorf("writing %s: %w; choose a folder that this user can write to", file, err)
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
			var data []byte
			if args[0] == standardStream {
				data, err = io.ReadAll(cmd.InOrStdin())
			} else {
				data, err = os.ReadFile(args[0])
			}
			if err != nil {
				return err
			}
			done, err := sidecar.Restore(cmd.Context(), config, data, how, games...)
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

func oneFile(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("name one file, as in: %s parlor.zip", cmd.CommandPath())
	}
	return nil
}

func describe(c sidecar.Contents) string {
	return fmt.Sprintf("%d room(s), %d result(s) and %d file(s)", c.Rooms, c.Results, c.Files)
}
