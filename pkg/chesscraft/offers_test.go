package chesscraft_test

import (
	"strings"
	"testing"
	"time"
)

func TestADrawByAgreement(t *testing.T) {
	for name, agree := range map[string]func(*park){
		"the button": func(p *park) { follow(p.bob, "Accept") },
		"accept":     func(p *park) { p.bob.Run("chess accept") },
		"draw":       func(p *park) { p.bob.Run("chess draw") },
	} {
		t.Run(name, func(t *testing.T) {
			p := parkWith(t, nil).start(developed).given("draw", "move Bc4")
			wantWords(t, p.bob.Heard(), "Ann offers a draw.")
			wantRefusal(t, p.ann.Try, "chess accept", "No such offer")
			wantRefusal(t, p.ann.Try, "chess draw", "Bob has not answered")
			wantEqual(t, "Bob's answers", strings.Join(p.bob.Complete("chess accept "), " "), "draw")
			p.Crash(0)

			agree(p)

			wantWords(t, p.ann.Heard(), "drawn by agreement, 1/2-1/2")
			p.start("")
			wantRefusal(t, p.bob.Try, "chess accept", "No such offer")
		})
	}
}

func TestOffersLapseAndCannotBeRepeated(t *testing.T) {
	p := parkWith(t, nil).start(developed + " Bc4").given("draw")
	acceptDraw := p.bob.Link("Accept")
	p.moves(1, "Bc5")
	wantRefusal(t, p.bob.Try, acceptDraw, "No such offer")

	p.given("takeback")
	wantRefusal(t, p.bob.Try, acceptDraw, "No such offer")
	wantRefusal(t, p.bob.Try, "chess takeback", "Answer Ann first")
	follow(p.bob, "Decline")
	wantRefusal(t, p.ann.Try, "chess takeback", "Bob has declined that")

	p.moves(2, "c3").given("takeback").moves(3, "Nf6")
	wantRefusal(t, p.bob.Try, "chess accept", "No such offer")
}

func TestATakebackUndoesTheReplyAndTheTime(t *testing.T) {
	p := parkWith(t, nil).given("clock 5+3").start("")
	wantRefusal(t, p.ann.Try, "chess takeback", "no move to take back")
	for ply, move := range []string{"e4", "d5", "exd5", "Qxd5"} {
		p.Advance(10 * time.Second)
		p.moves(ply, move)
	}
	p.given("undo")
	wantWords(t, p.bob.Heard(), "Ann asks to take back exd5.")

	p.bob.Run("chess accept")

	p.wantPosition("rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR")
	p.Advance(time.Second)
	p.wantClocks("5:02", "5:03")
}

func TestDrawsByTheRules(t *testing.T) {
	const shuffle = "Nf3 Nf6 Ng1 Ng8 "
	for _, test := range []struct {
		ending, setup, moves string
		claimed              bool
	}{
		{"threefold repetition", "play", strings.Repeat(shuffle, 2), true},
		{"fivefold repetition", "play", strings.Repeat(shuffle, 4), false},
		{"the 50-move rule", "setup 4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "Ra2", true},
		{"the 75-move rule", "setup 4k3/8/8/8/8/8/8/R3K3 w - - 149 80", "Ra2", false},
		{"insufficient material", "setup 4k3/8/8/8/8/8/4p3/4K3 w", "Kxe2", false},
	} {
		t.Run(test.ending, func(t *testing.T) {
			p := parkWith(t, nil).given(test.setup).start(test.moves)
			if test.claimed {
				wantWords(t, p.ann.Heard(), "Either player may claim a draw by "+test.ending)
				wantEqual(t, "the sign", p.sign("Draw"), "Claim it now")
				follow(p.bob, "Claim")
			}
			wantWords(t, p.ann.Heard(), "The game is drawn by "+test.ending)
		})
	}
}

func TestResigningNeedsConfirming(t *testing.T) {
	p := parkWith(t, nil).start(developed+" Bc4").given("resign", "resign")
	wantRefusal(t, p.ann.Try, "chess resign maybe", "Usage")
	p.moves(1, "Bc5")

	follow(p.ann, "Yes, resign")

	wantWords(t, p.bob.Heard(), "Ann resigns. Bob wins as Black, 0-1.")
}
