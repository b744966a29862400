package chesscraft_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

func designing(t *testing.T, from string) *yard {
	y := newYard(t, gametest.Config{})
	y.build("medium")
	y.op.Run("chess design start yard " + from)
	return y
}

// over returns a block above the middle of a square of the medium board.
func over(square string, height int) voxel.Pos {
	return voxel.Pos{X: 5 * int(square[0]-'a'), Y: 63 + height, Z: -5 * int(square[1]-'1')}
}

func (y *yard) piece(square string) *voxel.Volume {
	return y.Blocks(game.Region{World: gametest.World, Box: voxel.Span(over(square, 1), over(square, 6)).Grow(voxel.Pos{X: 2, Z: 2})})
}

func (y *yard) read(path string) string {
	data, _ := os.ReadFile(filepath.Join(y.dir, path))
	return string(data)
}

func TestADesignedSetIsPlayedWith(t *testing.T) {
	y := designing(t, "")
	wantEqual(t, "the designer is on the board", siteOf(5, 3, 6).Contains(y.op.Location.Block()), true)
	wantEqual(t, "h2", y.Block(over("h2", 1)), voxel.Air)
	y.SetBlock(over("a2", 1), "minecraft:gold_block")
	y.SetBlock(over("a7", 6).Add(voxel.Pos{X: 2}), "minecraft:birch_log[axis=x]")
	white, black, king := y.piece("a2"), y.piece("a7"), y.piece("e8")

	y.Crash(0)
	y.SaveWorld()
	wantEqual(t, "restores once saved", len(gametest.Parts[game.Restore](y.Server)), 0)
	y.Crash(0)
	y.op.Run("chess board redraw yard")
	wantWords(t, y.op.Run("chess design save yard Mine"), "Saved the set mine as piece_styles/mine.yml.")
	wantWords(t, y.op.Run("chess design stop yard"), "open for play again")
	wantEqual(t, "the work is cleared", reflect.DeepEqual(y.piece("a2"), white), false)

	y.op.Run("chess board restyle yard medium mine")
	y.startGame()
	for square, want := range map[string]*voxel.Volume{"e4": white, "h7": black, "e8": king} {
		wantEqual(t, square, reflect.DeepEqual(y.piece(square), want), true)
	}
	y.delete()
	y.wantTerrain(voxel.Box{})
}

func TestOnlyDesignersBuildAndOnlyOnTheStands(t *testing.T) {
	y := designing(t, "current")
	ann := y.Join("Ann")
	for _, action := range []game.Action{game.Build, game.Break} {
		for at, open := range map[voxel.Pos]bool{
			over("a1", 1): true, over("e8", 6): true, over("a7", 1): true,
			over("a1", 0): false, over("a1", 7): false, over("f1", 1): false, over("b2", 1): false,
		} {
			wantEqual(t, "the operator at "+at.String(), y.op.IsDenied(action, at), !open)
			wantEqual(t, "Ann at "+at.String(), ann.IsDenied(action, at), true)
		}
	}
	wantEqual(t, "sand stays", y.Denies(game.Change, over("a1", 1)), true)
	wantEqual(t, "targets", len(gametest.Parts[game.Target](y.Server)), 0)
	wantRefusal(t, ann.Try, "chess play yard", "designing pieces")
	for _, line := range []string{"start yard", "save yard mine", "stop yard"} {
		wantRefusal(t, ann.Try, "chess design "+line, "You need the permission chess.design")
	}
	for _, line := range []string{"board delete yard", "board restyle yard big", "design start yard empty"} {
		wantRefusal(t, y.op.Try, "chess "+line, "/chess design stop yard")
	}
	y.write("board_styles/medium.yml", framedIn("gold_block"))
	wantWords(t, y.op.Run("chess reload"), "yard keeps its looks: pieces are being designed")

	wantWords(t, y.op.Run("chess design stop yard"), "would be lost")
	y.op.Run("chess board confirm")
	wantEqual(t, "the operator afterwards", y.op.IsDenied(game.Build, over("a1", 1)), true)
	wantRefusal(t, y.op.Try, "chess design save yard mine", "not in design mode")
	ann.Run("chess play yard")
	wantRefusal(t, y.op.Try, "chess design start yard", "Ann has a seat")
}

func TestASetThatCannotBeSavedIsRefused(t *testing.T) {
	y := designing(t, "empty")
	for _, square := range []string{"a1", "b1", "c1", "d1", "e1", "a2", "a8", "b8", "c8", "d8"} {
		y.SetBlock(over(square, 1), "minecraft:stone")
	}
	wantRefusal(t, y.op.Try, "chess design save yard mine", "Nothing stands on a7, e8.")
	y.SetBlock(over("a7", 1), "minecraft:stone")
	y.SetBlock(over("e8", 1), "minecraft:block_of_the_future")
	wantRefusal(t, y.op.Try, "chess design save yard mine", "block_of_the_future")
	y.SetBlock(over("e8", 1), "minecraft:stone")
	for _, name := range []string{"../config", "/mine", `..\mine`, "custom/mine", ".mine", "mine.yml"} {
		wantRefusal(t, y.op.Try, "chess design save yard "+name, "can't be a set's name")
	}
	files, err := os.ReadDir(filepath.Join(y.dir, "piece_styles"))
	wantEqual(t, "no file is written", len(files) == 0 && err == nil, true)
}

func TestASetIsReplacedOnlyWhenConfirmed(t *testing.T) {
	y := designing(t, "")
	for name, file := range map[string]string{"old": "piece_styles/Old.YAML", "own": "piece_styles/custom/own.yml"} {
		y.write(file, "# precious")
		wantWords(t, y.op.Run("chess design save yard "+name), "already a set named "+name+", in "+file)
		wantEqual(t, file, y.read(file), "# precious")
		wantWords(t, y.op.Run("chess board confirm"), "as "+file)
		wantWords(t, y.read(file), "pieces:")
	}
	y.write("../ChessCraft/piece_styles/theirs.yml", "# precious")
	wantWords(t, y.op.Run("chess design save yard theirs"), "already a set")
	wantWords(t, y.op.Run("chess board confirm"), "as piece_styles/theirs.yml")
	wantEqual(t, "ChessCraft's file", y.read("../ChessCraft/piece_styles/theirs.yml"), "# precious")

	y.SetBlock(over("a2", 6), "minecraft:stone")
	wantWords(t, y.op.Run("chess design stop yard"), "have not been saved as they now stand")
}
