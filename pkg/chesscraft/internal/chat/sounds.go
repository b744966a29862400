package chat

import "github.com/parlormc/parlor/pkg/game"

// The sounds of a game.
const (
	StartSound   = "minecraft:block.bell.use"
	MoveSound    = "minecraft:block.wood.place"
	CaptureSound = "minecraft:entity.player.attack.crit"
	CheckSound   = "minecraft:block.note_block.bell"
	AskSound     = "minecraft:block.note_block.pling"
	WinSound     = "minecraft:entity.player.levelup"
	EndSound     = "minecraft:block.beacon.deactivate"
	ButtonSound  = "minecraft:ui.button.click"
)

// Sound plays a sound to each of some players.
func Sound(tx game.Tx, key string, players ...game.PlayerID) {
	for _, player := range players {
		tx.Emit(game.Sound{Player: player, Key: key})
	}
}
