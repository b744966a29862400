package chesscraft_test

import (
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestAPremoveIsPlayedAtOnceAndShownToItsPlayerAlone(t *testing.T) {
	p := parkWith(t, nil).given("clock 1").start("e4 d5 Nc3 Nf6")
	p.click(p.bob, "f6d5")
	outlines := gametest.Parts[game.Outline](p.Server)
	wantEqual(t, "outlines for Bob", len(outlines) == 2 && outlines[0].Player == p.bob.ID && outlines[1].Player == p.bob.ID, true)
	wantEqual(t, "marks", p.marked("lime_concrete"), "")
	p.Crash(0)

	p.moves(4, "exd5")

	wantWords(t, p.sign("Last move"), "3... Nxd5")
	wantEqual(t, "outlines afterwards", len(gametest.Parts[game.Outline](p.Server)), 0)
}

func TestAPremoveThatIsNotPlayed(t *testing.T) {
	for name, then := range map[string]func(*park){
		"illegal":    func(p *park) { p.moves(4, "a3") },
		"cancelled":  func(p *park) { p.bob.Click(p.floor("a4")); p.moves(4, "exd5") },
		"taken back": func(p *park) { p.given("takeback").bob.Run("chess accept"); p.moves(2, "exd5") },
	} {
		p := parkWith(t, nil).start("e4 d5 Nc3 Nf6")
		p.click(p.bob, "d8d5")
		then(p)
		wantEqual(t, name, p.sign("Chess"), "park / Black to move")
	}
}

func TestAPieceThatWasPickedAheadIsSelectedAndAPremovedPawnQueens(t *testing.T) {
	p := parkWith(t, nil).given("setup 4k3/8/8/8/8/p7/7P/4K3 w").start("")
	p.bob.Click(p.floor("a3"))
	p.moves(0, "h3").bob.Click(p.floor("a2"))
	p.click(p.bob, "a2a1")
	p.moves(2, "h4")
	wantWords(t, p.sign("Last move"), "a1=Q+")
}

func TestHintsAreOnlyAgainstTheComputer(t *testing.T) {
	p := parkWith(t, map[string]any{"think_time": 0.05}).start("")
	wantRefusal(t, p.ann.Try, "chess hint", "only for puzzles, and for games against the computer")
	p.given("leave", "setup 6k1/5ppp/8/8/8/8/8/R5K1 w", "ai 1", "hint")
	wantWords(t, p.ann.Heard(), "earns no reward.\nLooking for a good move...\nTry Ra8#: the rook from a1 to a8.")
	follow(p.ann, "Play it")
	wantWords(t, p.ann.Heard(), "Checkmate!")
}
