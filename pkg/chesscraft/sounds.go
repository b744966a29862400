package chesscraft

import "github.com/parlormc/parlor/pkg/game"

const (
	startSound   = "minecraft:block.bell.use"
	moveSound    = "minecraft:block.wood.place"
	captureSound = "minecraft:entity.player.attack.crit"
	checkSound   = "minecraft:block.note_block.bell"
	askSound     = "minecraft:block.note_block.pling"
	winSound     = "minecraft:entity.player.levelup"
	endSound     = "minecraft:block.beacon.deactivate"
	buttonSound  = "minecraft:ui.button.click"
)

func sound(tx game.Tx, key string, players ...game.PlayerID) {
	for _, player := range players {
		tx.Emit(game.Sound{Player: player, Key: key})
	}
}
