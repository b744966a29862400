package catalogue

import (
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/phrase"
)

// notices are the stock texts of the bridge's Notice, whose test finds them in the template.
var notices = []phrase.Word{
	"<red>Parlor's games are not available right now. Try again in a moment.",
	"<yellow>Parlor's commands will be there once its sidecar has started.",
	"<red>Parlor was interrupted. Check whether your command took effect.",
	"<red>That command is too long.",
	"<red>That was too much at once, so some of it was ignored.",
	"<yellow>Your game is paused while Parlor reconnects. Nothing is lost.",
	"<green>Parlor is back. Play on.",
	"<yellow>A crash left <0> in doubt. Check whether it ran.",
	"<yellow>You will be taken to your game as soon as you are out of danger.",
	"<yellow>Games can't be joined from this world. You will be taken to yours once you leave it.",
	"<yellow>Something on this server stopped your teleport to the game. Parlor will keep trying.",
	"<yellow>Something on this server stopped your teleport back. Parlor will keep trying.",
	"<yellow>The server can't save your inventory right now. Parlor will move you only once it can.",
	"<gray>You left the game's area, so you are back where you came from.",
	"<red>You can't do that during a game.",
	"<red>You can't use that command during a match.",
	"<red>Only a match's players and spectators can enter its world.",
	"<gray>What you were given is kept for you until after the match.",
	"<green>Items that were kept for you are now in your inventory.",
	"<yellow>Some items are being kept for you. Make room in your inventory to get them.",
	"<red>Some of your things can't be read on this server. They are kept, so please tell an operator.",
}

// Notices returns what the bridge says for itself, by stock markup.
func Notices() map[string]game.Text {
	texts := map[string]game.Text{}
	for _, stock := range notices {
		// Its placeholders stay, for the bridge to fill. This JSON is always a text's.
		var notice game.Text
		_ = notice.UnmarshalJSON(encode(text{Markup: string(stock)}))
		texts[string(stock)] = notice
	}
	return texts
}
