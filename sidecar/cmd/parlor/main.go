// Parlor is the sidecar with its stock games.
package main

import (
	"github.com/spf13/cobra"

	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/cli"
)

func main() { cli.Execute(rootCommand()) }

func stockGames() []game.Game { return []game.Game{chesscraft.New(), catan.New()} }

func rootCommand() *cobra.Command {
	root := cli.Root(stockGames()...)
	root.AddCommand(chessCommand(), settlersCommand(), stylesCommand())
	return root
}
