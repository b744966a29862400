// Parlor is the sidecar with its stock games.
package main

import (
	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/sidecar/cli"
)

func main() {
	root := cli.Root(chesscraft.New(), catan.New())
	root.AddCommand(settlersCommand(), stylesCommand())
	cli.Execute(root)
}
