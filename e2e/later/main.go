// Command later is a sidecar from the future: it saves boards and matches in a
// version that the present one can't open, and so sets aside.
package main

import (
	"github.com/parlormc/parlor/pkg/catan"
	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/sidecar/cli"
)

func main() {
	games := []game.Game{chesscraft.New(), catan.New()}
	for _, g := range games {
		for i, each := range g.Rooms {
			if kind := each.Untyped(); kind.Name == "chess-board" || kind.Name == "settlers-match" {
				kind.Version++
				g.Rooms[i] = kind
			}
		}
	}
	cli.Main(games...)
}
