// Package cli is the command line of a sidecar, for the stock binary and for
// your own. It must not import any game.
package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar"
)

// exitSetup is EX_CONFIG of sysexits.h. It tells a supervisor that a restart won't help.
const exitSetup = 78

// Main is all that the main function of a sidecar with these games has to do.
// The bridge can start such a binary in place of the stock one.
func Main(games ...game.Game) { Execute(Root(games...)) }

// Root returns the commands of a sidecar with these games, to which more can be added.
func Root(games ...game.Game) *cobra.Command {
	root := &cobra.Command{
		Use:           "parlor",
		Short:         "Board games for Minecraft servers",
		Version:       sidecar.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.AddCommand(serveCommand(games), rconCommand(), doctorCommand(games))
	root.AddCommand(backupCommand(games), restoreCommand(games))
	return root
}

// Execute runs the command that the process was given, and exits if it fails.
func Execute(root *cobra.Command) {
	if err := root.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		if errors.As(err, new(*sidecar.SetupError)) {
			os.Exit(exitSetup)
		}
		os.Exit(1)
	}
}
