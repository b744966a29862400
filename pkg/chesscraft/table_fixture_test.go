package chesscraft_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// inn is a server with a builder's table of one block a square, whose a1 is at 0 63 7. White advances north.
type inn struct {
	*gametest.Server
	t                 *testing.T
	builder, ann, bob *gametest.Player
}

var pieceNames = map[rune]string{'k': "king", 'q': "queen", 'r': "rook", 'b': "bishop", 'n': "knight", 'p': "pawn"}

func newInn(t *testing.T) *inn {
	n := &inn{Server: gametest.New(t, chesscraft.New()), t: t}
	n.builder, n.ann, n.bob = n.Join("Bea"), n.Join("Ann"), n.Join("Bob")
	n.builder.Operator = true
	return n
}

// above returns the block that stands on a square.
func above(square string) voxel.Pos {
	return voxel.Pos{X: int(square[0] - 'a'), Y: 64, Z: 7 - int(square[1]-'1')}
}

func topOf(square string) voxel.Point { return above(square).Corner().Add(voxel.Point{X: 0.5, Z: 0.5}) }

func chairOf(side string) voxel.Pos {
	return map[string]voxel.Pos{"white": {X: 4, Y: 64, Z: 9}, "black": {X: 4, Y: 64, Z: -2}}[side]
}

// eachPiece yields the start position, with letters as in FEN.
func eachPiece(yield func(square string, letter rune) bool) {
	for rank, row := range map[int]string{1: "RNBQKBNR", 2: "PPPPPPPP", 7: "pppppppp", 8: "rnbqkbnr"} {
		for file, letter := range row {
			yield(fmt.Sprintf("%c%d", 'a'+file, rank), letter)
		}
	}
}

func wordsFor(letter rune) (side, kind string) {
	if kind, black := pieceNames[letter]; black {
		return "black", kind
	}
	return "white", pieceNames[letter-'A'+'a']
}

// buildBlocks makes pieces that are all heads, and differ only in their faces.
func (n *inn) buildBlocks() *inn {
	for p := range voxel.Span(above("a1"), above("h8")).Layers(63, 63).All() {
		n.SetBlock(p, []voxel.State{"minecraft:birch_planks", "minecraft:spruce_planks"}[(p.X+p.Z)%2])
	}
	for square, letter := range eachPiece {
		n.SetBlock(above(square), "minecraft:player_head[rotation=0]")
		n.SetContents(above(square), string(letter))
	}
	n.SetBlock(chairOf("white"), "minecraft:oak_stairs[facing=south,half=bottom]")
	n.SetBlock(chairOf("black"), "minecraft:oak_stairs[facing=north,half=bottom]")
	return n
}

func (n *inn) labelAll() {
	for square, letter := range eachPiece {
		if side, kind := wordsFor(letter); square[0] <= 'e' {
			n.builder.Run(fmt.Sprint("chess table label inn ", side, " ", kind, " ", above(square)))
		}
	}
}

func (n *inn) summon(name string, feet voxel.Point, width, height float64, tags ...string) {
	body := voxel.Extent{Min: feet, Max: feet.Add(voxel.Point{Y: height})}.Grow(voxel.Point{X: width / 2, Z: width / 2})
	at := game.Location{X: feet.X, Y: feet.Y, Z: feet.Z}
	n.Summon(game.Specimen{Original: game.Original{At: at}, Type: "minecraft:block_display", Name: name, Tags: tags, Body: body})
}

func (n *inn) buildEntities() *inn {
	n.summon("Plate", voxel.Point{X: 4, Y: 63.9, Z: 4}, 8, 0.1)
	for square, letter := range eachPiece {
		side, kind := wordsFor(letter)
		n.summon(kind, topOf(square), 0.5, 1, side, string(letter))
	}
	n.summon("Chair1", chairOf("black").Corner(), 0.5, 0.5)
	n.summon("Chair2", chairOf("white").Corner(), 0.5, 0.5)
	return n
}

func readyInns(t *testing.T, test func(*testing.T, *inn)) {
	t.Run("blocks", func(t *testing.T) {
		n := newInn(t).buildBlocks()
		_, _ = n.builder.WriteSign(voxel.Pos{X: -1, Y: 64, Z: 9}, "[ChessTable]", "Inn")
		n.labelAll()
		n.builder.Run("chess table check inn")
		test(t, n)
	})
	t.Run("entities", func(t *testing.T) {
		n := newInn(t).buildEntities()
		n.summon("Inn", voxel.Point{X: -1, Y: 64, Z: 9}, 0, 0, "ChessTable")
		test(t, n)
	})
}

func (n *inn) sit(who *gametest.Player, side string) { who.Use(chairOf(side), "") }

func (n *inn) begin(moves string) {
	n.t.Helper()
	n.sit(n.ann, "white")
	n.sit(n.bob, "black")
	for i, move := range strings.Fields(moves) {
		[]*gametest.Player{n.ann, n.bob}[i%2].Run("chess move " + move)
	}
}

// letterAt returns the piece that is seen in a block, or "".
func (n *inn) letterAt(p voxel.Pos) string {
	letters := n.Contents(p)
	for _, e := range n.Entities() {
		if len(e.Tags) == 2 && e.Body.Centre().Block() == p {
			letters += e.Tags[1]
		}
	}
	return letters
}

func (n *inn) expectSeen(want string) {
	n.t.Helper()
	var ranks []string
	for _, rank := range "87654321" {
		row := ""
		for _, file := range "abcdefgh" {
			row += fmt.Sprintf("%1s", n.letterAt(above(string(file)+string(rank))))
		}
		for gap := 8; gap > 0; gap-- {
			row = strings.ReplaceAll(row, strings.Repeat(" ", gap), fmt.Sprint(gap))
		}
		ranks = append(ranks, row)
	}
	if seen := strings.Join(ranks, "/"); seen != want {
		n.t.Errorf("the table shows %s, want %s", seen, want)
	}
}

// build returns everything that is seen on and around the table.
func (n *inn) build() string {
	around := game.Region{World: gametest.World, Box: voxel.Span(voxel.Pos{X: -6, Y: 63, Z: -6}, voxel.Pos{X: 13, Y: 66, Z: 13})}
	var seen strings.Builder
	for p, state := range n.Blocks(around).All() {
		if seen.WriteString(string(state)); state.Name() == "player_head" {
			seen.WriteString(n.Contents(p.Add(around.Box.Min)))
		}
	}
	return fmt.Sprint(seen.String(), n.Entities())
}

func (n *inn) glassOn(square string) (glass string) {
	for _, pane := range gametest.Parts[game.Entity](n.Server) {
		if pane.Block != "" && pane.At.Point().Add(voxel.Point{X: 0.5, Y: 0.5, Z: 0.5}).Block() == above(square) {
			glass += strings.TrimSuffix(pane.Block.Name(), "_stained_glass")
		}
	}
	return glass
}

func mentions(t *testing.T, got any, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(fmt.Sprint(got), want) {
			t.Errorf("no %q in %q", want, got)
		}
	}
}
