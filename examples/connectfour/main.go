// Connectfour is a sidecar that hosts Connect Four beside Parlor's own games.
package main

import (
	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/sidecar/cli"
)

func main() { cli.Main(newGame(), chesscraft.New(), catan.New()) }
