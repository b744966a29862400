// Listmessages writes messages.list, the stock messages of the game in the
// working folder, for the game to embed as [game.Game.Messages]. The list includes
// the texts of the shared packages that the game imports, such as lobby and menu:
//
//	//go:generate go run github.com/parlormc/parlor/pkg/game/listmessages
package main

import (
	"log"
	"os"

	"github.com/parlormc/parlor/pkg/game/internal/extract"
)

func main() {
	source, err := extract.Load()
	if err == nil {
		err = os.WriteFile(extract.ListFile, []byte(source.List()), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
