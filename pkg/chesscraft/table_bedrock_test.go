package chesscraft_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// nameTags returns what Geyser shows of a table, by square, and checks that a Java client sees none of it.
func (n *inn) nameTags() map[string]game.Text {
	tags := map[string]game.Text{}
	for _, e := range gametest.Parts[game.Entity](n.Server) {
		if e.Type == "minecraft:text_display" {
			wantEqual(n.t, "a name tag's size", *e.Size, voxel.Point{})
			tags[string([]rune{'a' + rune(e.At.Block().X), '8' - rune(e.At.Block().Z)})] = e.Name
		}
	}
	return tags
}

func TestABedrockPlayerSeesEveryMarkAndEveryDisplayPiece(t *testing.T) {
	readyInns(t, func(t *testing.T, n *inn) {
		wantEqual(t, "name tags at an empty table", len(n.nameTags()), 0)
		n.begin("e4 d5")
		n.ann.ClickAt(topOf("e4").Add(voxel.Point{Y: 0.6}))

		tags := n.nameTags()
		for square, colour := range map[string]string{"e4": "yellow", "e5": "green", "d5": "red", "d7": "aqua"} {
			markup, _ := json.Marshal(tags[square])
			mentions(t, string(markup), colour)
		}
		if strings.HasSuffix(t.Name(), "blocks") {
			wantEqual(t, "name tags", len(tags), 4)
		} else {
			var seen string
			for _, rank := range "87654321" {
				for _, file := range "abcdefgh" {
					seen += tags[string(file)+string(rank)].String()
				}
				seen += " "
			}
			wantEqual(t, "the board", seen, "♜♞♝♛♚♝♞♜ ♟♟♟[·]♟♟♟♟ ········ ···[♟][·]··· ····[♙]··· ········ ♙♙♙♙·♙♙♙ ♖♘♗♕♔♗♘♖ ")
		}

		n.builder.Run("chess abort inn")
		n.Advance(time.Minute)
		wantEqual(t, "name tags after the game", len(n.nameTags()), 0)
	})
}

func TestABedrockPlayerAimsFromWhereGeyserSeatsThem(t *testing.T) {
	n := newInn(t)
	n.builder.Run(createInn)
	n.ann.Bedrock = true
	n.ann.Run("chess play inn white")
	n.bob.Run("chess play inn")
	// The plate's squares are a quarter of a block, and a1 is in its south-west corner.
	middle := func(file, rank float64) voxel.Point {
		return voxel.Point{X: -0.5 + (file+0.5)/4, Y: 65.08, Z: 1.5 - (rank+0.5)/4}
	}

	n.ann.ClickAt(middle(0, 1).Add(voxel.Point{Y: 0.05}))
	n.ann.ClickAt(middle(0, 3))

	mentions(t, n.ann.Heard(), "1. a4")
}
