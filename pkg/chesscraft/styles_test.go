package chesscraft_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

func framedIn(material string) string {
	return strings.Replace(plainStyle(5, 3, 6), "oak_planks", material, 1)
}

func (y *yard) frame() string { return y.Block(voxel.Pos{X: -4, Y: 63}).Name() }

func TestBoardsTakeUpAReloadedStyleWhereThatIsSafe(t *testing.T) {
	y := newYard(t, gametest.Config{})
	y.build("medium")
	_, bob := y.startGame()
	y.Crash(0)
	writes := y.Writes()
	wantEqual(t, "an unchanged board is named", strings.Contains(y.op.Run("chess reload"), "yard"), false)
	wantEqual(t, "writes", y.Writes(), writes)

	y.write("board_styles/medium.yml", framedIn("gold_block"))
	wantWords(t, y.op.Run("chess reload"), "The board yard has taken up the changes")
	wantEqual(t, "frame", y.frame(), "gold_block")

	y.write("board_styles/medium.yml", framedIn("sandston"))
	answer := y.op.Run("chess reload")
	wantWords(t, answer, "board_styles/medium.yml:6: frame:")
	wantWords(t, answer, "stay as they last worked: medium.")
	wantWords(t, y.console("chess board create other medium 200 63 0 north"), "Created")
	wantEqual(t, "a new board's frame", y.Block(voxel.Pos{X: 196, Y: 63}), "minecraft:gold_block")

	y.write("board_styles/medium.yml", plainStyle(6, 3, 6))
	wantWords(t, y.op.Run("chess reload"), "yard keeps its looks: its style has changed size. To rebuild it, use /chess board restyle yard medium.")

	if err := os.Remove(filepath.Join(y.dir, "board_styles/medium.yml")); err != nil {
		t.Fatal(err)
	}
	wantWords(t, y.op.Run("chess reload"), "yard keeps its looks: there is no board style")
	wantEqual(t, "frame", y.frame(), "gold_block")
	bob.Run("chess move e5")
}

func TestAChosenSetOutlastsAReload(t *testing.T) {
	y := newYard(t, gametest.Config{})
	y.build("medium")
	y.write("piece_styles/towers.yml", towers("stone", 2))
	y.op.Run("chess board restyle yard medium towers")
	y.write("piece_styles/towers.yml", towers("gold_block", 2))
	y.op.Run("chess reload")
	wantEqual(t, "White's rook", y.Block(voxel.Pos{Y: 64}), "minecraft:gold_block")
}

func TestStylesComeFromMoreFolders(t *testing.T) {
	elsewhere := t.TempDir()
	writeFile(t, filepath.Join(elsewhere, "board_styles/standard.yml"), framedIn("iron_block"))
	for name, test := range map[string]struct {
		settings     map[string]any
		style, frame string
	}{
		"ChessCraft's wins over stock":  {nil, "standard", "gold_block"},
		"the data folder wins over all": {nil, "medium", "oak_planks"},
		"the first named wins":          {map[string]any{"style_dirs": []string{"missing", elsewhere, "../ChessCraft"}}, "standard", "iron_block"},
	} {
		y := newYard(t, gametest.Config{Settings: test.settings})
		y.write("../ChessCraft/board_styles/Standard.yml", framedIn("gold_block"))
		y.write("../ChessCraft/board_styles/medium.yml", framedIn("gold_block"))
		y.build(test.style)
		wantEqual(t, name, y.frame(), test.frame)
	}
}
