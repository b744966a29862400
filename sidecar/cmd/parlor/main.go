// Parlor is the sidecar with its stock games.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/parlormc/parlor/sidecar"
)

// exitSetup is EX_CONFIG of sysexits.h. It tells a supervisor that a restart won't help.
const exitSetup = 78

func main() {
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
	root.AddCommand(serveCommand(), settlersCommand(), stylesCommand())
	if err := root.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		if errors.As(err, new(*sidecar.SetupError)) {
			os.Exit(exitSetup)
		}
		os.Exit(1)
	}
}
