package chesscraft_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// beforePromotion leaves White's pawn on b7, with the rook on a8 to take.
const beforePromotion = "a4 h5 a5 h4 a6 h3 axb7 hxg2"

func TestAGameByClickingInEveryDirection(t *testing.T) {
	const moves = "e2e4 a7a6 e4e5 d7d5 e5d6 a6a5 d6c7 a5a4 c7b8 a4a3 g1f3 h7h6 f1c4 h6h5 e1g1 h5h4 f3e5 h4h3 c4f7"
	for facing := range voxel.Direction(4) {
		t.Run(facing.String(), func(t *testing.T) {
			t.Parallel()
			p := newPark(t, gametest.Config{}, facing).start("")
			p.wantPosition(opening)
			for ply, move := range strings.Fields(moves) {
				p.click(p.mover(ply), move)
				if move == "c7b8" {
					p.ann.Choose("Knight")
				}
				if move == "e5d6" || move == "e1g1" {
					p.wantPosition(p.position())
				}
			}
			p.wantPosition("rNbqkbnr/1p2pBp1/8/4N3/8/p6p/PPPP1PPP/RNBQ1RK1")
			wantWords(t, p.bob.Heard(), "Checkmate! Ann wins as White, 1-0.")
		})
	}
}

func TestTypedMoves(t *testing.T) {
	p := emptyPark(t).start("e4 e7e5 Nf3 f6 Nxe5 fxe5 Qh5")

	wantEqual(t, "Bob heard", p.bob.Heard(), "4. Qh5+ (Ann, d1 to h5)\nYou are in check.")
	wantEqual(t, "FEN", p.bob.Run("chess fen"), "rnbqkbnr/pppp2pp/8/4p2Q/4P3/8/PPPP1PPP/RNB1KB1R b KQkq - 1 4")
	wantEqual(t, "Bob's moves", strings.Join(p.bob.Complete("chess move "), " "), "Ke7 g6")
	wantEqual(t, "Ann's moves", len(p.ann.Complete("chess move ")), 0)
}

func TestASelectionShowsItsSquaresAndTheLastMove(t *testing.T) {
	p := emptyPark(t).start("e4 d5")
	wantEqual(t, "last move", p.marked("glowstone"), "d5 d7")

	p.ann.Click(p.floor("g1"))
	wantEqual(t, "the knight's squares", p.marked("lime_concrete"), "e2 f3 h3")

	p.ann.Click(p.floor("e4").Up(2))
	wantEqual(t, "selected", p.marked("yellow_wool"), "e4")
	wantEqual(t, "free", p.marked("lime_concrete"), "e5")
	wantEqual(t, "captures", p.marked("red_concrete"), "d5")

	p.ann.Click(p.floor("a1").Add(voxel.Pos{X: -3}))
	wantEqual(t, "after a click on the frame", p.marked("yellow_wool")+p.marked("lime_concrete"), "")
}

func TestABadMoveGetsItsReasonAndChangesNothing(t *testing.T) {
	p := emptyPark(t).start("")
	cat, writes := p.Join("Cat"), p.Writes()

	wantRefusal(t, p.bob.Try, "chess move e5", "It is not your turn: White is to move.")
	wantRefusal(t, p.ann.Try, "chess move f1c4", "blocked by the pawn on e2")
	wantRefusal(t, p.ann.Try, "chess move <red>x", "<red>x")
	wantRefusal(t, p.ann.Try, "chess move", "Usage: /chess move <move>")
	wantRefusal(t, cat.Try, "chess move e4", "You are not playing")
	wantRefusal(t, p.Console, "chess move e4", "Only a player")
	p.bob.Click(p.floor("e5"))
	wantWords(t, p.bob.Heard(), "It is not your turn")
	p.ann.Click(p.floor("e7"))
	wantWords(t, p.ann.Heard(), "Click one of your own pieces first")
	p.click(cat, "e2e4")
	wantEqual(t, "writes", p.Writes(), writes)

	p.click(p.ann, "g1g3")
	wantWords(t, p.ann.Heard(), "doesn't move that way")
	wantEqual(t, "selected", p.marked("yellow_wool"), "g1")
	p.wantPosition(opening)
}

func TestPromotion(t *testing.T) {
	for name, letter := range map[string]string{"Queen": "Q", "Rook": "R", "Bishop": "B", "Knight": "N"} {
		p := emptyPark(t).start(beforePromotion)
		p.click(p.ann, "b7a8")
		_, open := p.bob.Menu()
		wantEqual(t, "Bob has a menu", open, false)

		p.ann.Choose(name)

		wantEqual(t, name, p.pieceOn("a8"), letter)
		_, open = p.ann.Menu()
		wantEqual(t, "Ann still has a menu", open, false)
	}
	wantEqual(t, "typed in full", emptyPark(t).start(beforePromotion+" bxa8=R").pieceOn("a8"), "R")
}

func TestClosingThePromotionMenuMakesNoMove(t *testing.T) {
	p := emptyPark(t).start(beforePromotion + " bxa8")
	_, open := p.ann.Menu()
	wantEqual(t, "a menu opened", open, true)

	p.ann.Dismiss()

	_, open = p.ann.Menu()
	wantEqual(t, "it is still open", open, false)
	wantEqual(t, "b7 and a8", p.pieceOn("b7")+p.pieceOn("a8"), "Pr")
	p.ann.Run("chess move e4")
}

func TestAGameGoesOnAfterACrash(t *testing.T) {
	p := emptyPark(t).start(beforePromotion)
	p.click(p.ann, "b7a8")
	position, where := p.position(), p.ann.Location

	p.Crash(time.Hour)

	p.wantPosition(position)
	wantWords(t, p.bob.Heard(), "You are Black against Ann on park. It is White's move.")
	wantEqual(t, "Ann's place", p.ann.Location, where)
	p.ann.Choose("Queen")
	p.bob.Run("chess move gxh1=N")
	p.wantPosition("Qnbqkbnr/p1ppppp1/8/8/8/8/1PPPPP1P/RNBQKBNn")
}

func TestAMoveThatCannotBeSavedIsNotMade(t *testing.T) {
	p := newPark(t, gametest.Config{AllowFaults: true}, voxel.North).start("")
	p.FailWritesAfter(0)
	wantRefusal(t, p.ann.Try, "chess move e4", "could not be saved")
	p.wantPosition(opening)

	p.FailWritesAfter(-1)
	p.ann.Run("chess move d4")
	p.wantPosition("rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR")
}

// ChessCraft's files are not ours to ship, so they are cut from its manual where there is a copy.
func TestChessCraftsStandardOverridesStock(t *testing.T) {
	manual, err := os.ReadFile("../../../shared/specs/chess-styles.txt")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("no copy of ChessCraft's manual")
	}
	dir, printed := t.TempDir(), strings.Split(string(manual), "Standard.yml:\n")
	for i, folder := range []string{"board_styles", "piece_styles"} {
		file, _, _ := strings.Cut(printed[i+1], "\nThe ")
		err := errors.Join(os.Mkdir(filepath.Join(dir, folder), 0o750),
			os.WriteFile(filepath.Join(dir, folder, "Standard.yml"), []byte(file), 0o600))
		if err != nil {
			t.Fatal(err)
		}
	}

	p := newPark(t, gametest.Config{Dir: dir}, voxel.East).start("e4")

	const position = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR"
	p.wantPosition(position)
	wantEqual(t, "the knight's nose", p.Block(p.floor("g1").Add(voxel.Pos{X: 1, Y: 4})), "minecraft:iron_block")
	wantEqual(t, "the pawn's waist, which stock has not", p.Block(p.floor("e4").Add(voxel.Pos{X: 1, Y: 2})), "minecraft:iron_block")

	if err := os.RemoveAll(filepath.Join(dir, "piece_styles")); err != nil {
		t.Fatal(err)
	}
	p.Crash(0)
	p.wantPosition(position)
}
