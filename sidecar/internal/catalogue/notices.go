package catalogue

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"github.com/parlormc/parlor/pkg/phrase"
)

// noticesFile is where the bridge finds the owner's wording of what it says for
// itself, which it must have while the sidecar is away.
const noticesFile = "notices.json"

// notices are the stock texts of the bridge's Notice, whose test finds them in messages.list.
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
	"<gray>You left the game's area, so you are back where you came from.",
	"<red>You can't do that during a game.",
	"<red>You can't use that command during a match.",
	"<red>Only a match's players and spectators can enter its world.",
	"<gray>What you were given is kept for you until after the match.",
	"<green>Items that were kept for you are now in your inventory.",
	"<yellow>Some items are being kept for you. Make room in your inventory to get them.",
	"<red>Some of your things can't be read on this server. They are kept, so please tell an operator.",
}

func (c Catalogue) writeNotices(dir string) error {
	edited := map[phrase.Word]json.RawMessage{}
	for _, stock := range notices {
		if own, ok := c.wording[string(encode(stock))]; ok {
			edited[stock] = own
		}
	}
	path, data := filepath.Join(dir, noticesFile), encode(map[string]any{"wording": edited})
	if present, err := os.ReadFile(path); err == nil && bytes.Equal(present, data) {
		return nil
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}
