package chesscraft_test

import (
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestTimeControls(t *testing.T) {
	for control, want := range map[string][2]string{
		"none":      {"-:--", "-:--"},
		"5":         {"4:50", "4:55"},
		"5+3":       {"4:56", "4:58"},
		"M/30":      {"0:30", "0:25"},
		"2/1;G/10":  {"10:50", "0:55"},
		"1/1+2;G/5": {"5:52", "5:57"},
	} {
		t.Run(control, func(t *testing.T) {
			p := parkWith(t, nil).given("clock " + control).start("")
			for ply, move := range []string{"e4", "e5", "Nf3"} {
				p.Advance(10 * time.Second)
				p.moves(ply, move)
			}
			p.Advance(5 * time.Second)
			p.wantClocks(want[0], want[1])
			wantEqual(t, "a sidebar", len(gametest.Parts[game.Sidebar](p.Server)) == 1, control != "none")
		})
	}
}

func TestAFlagFalls(t *testing.T) {
	for _, test := range []struct{ name, setup, moves, result string }{
		{"a loss", "clock 1", developed, "Ann has run out of time. Bob wins as Black, 0-1."},
		{"against a lone king", "setup 4k3/8/8/8/8/8/8/3QK3 w - - 0 1", "Qd2 Ke7 Qd1 Ke8", "drawn by flag fall against insufficient material"},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := parkWith(t, map[string]any{"clock": "1"}).given(test.setup).start(test.moves)
			p.Advance(59 * time.Second)
			p.wantClocks("0:01", "1:00")

			p.Advance(time.Second)

			wantWords(t, p.bob.Heard(), test.result)
			p.Advance(time.Hour)
			p.wantClocks("0:00", "1:00")
		})
	}
}

func TestACrashStopsTheClockAndGivesBackAtMostFiveSeconds(t *testing.T) {
	p := parkWith(t, nil).given("clock 5").start(developed + " Bc4")
	p.Advance(time.Minute + 4*time.Second)

	p.Crash(time.Hour)

	p.wantClocks("5:00", "4:00")
	p.Advance(4*time.Minute - time.Second)
	p.wantClocks("5:00", "0:01")
	p.Advance(time.Second)
	wantWords(t, p.ann.Heard(), "Bob has run out of time")
}

func TestAnUntimedGameWritesNothingUntilItsPlayerIsWarned(t *testing.T) {
	p := parkWith(t, nil).start("e4")
	writes := p.Writes()
	p.Advance(4*time.Minute - time.Second)
	wantEqual(t, "writes", p.Writes(), writes)
}

func TestBadTermsAreRefusedBeforeASeatIsTaken(t *testing.T) {
	p := parkWith(t, nil)
	for line, words := range map[string]string{
		"clock soon": "soon", "invite 5+": "5+", "invite prak": "prak is not a side, a clock or a board",
		"ai genius": "beginner", "setup 8/8/8/8/8/8/8/8 w - - 0 1": "king",
	} {
		wantRefusal(t, p.ann.Try, "chess "+line, words)
	}
	wantEqual(t, "Ann is at the board", isVisiting(p.ann), false)
}

func TestASetPositionLastsOneGame(t *testing.T) {
	p := parkWith(t, nil).given("setup 4k3/8/8/8/8/8/4P3/4K3 b - - 0 40", "clock 1")
	p.wantPosition("4k3/8/8/8/8/8/4P3/4K3")
	p.start("")
	wantWords(t, p.bob.Heard(), "Black moves first.\nEach side has 1:00. The game starts from a set position, and is not rated.")
	p.moves(1, "Kd7")
	wantWords(t, p.ann.Heard(), "40... Kd7 (Bob, e8 to d7)")
	p.moves(0, "e4").Advance(time.Second)
	p.wantClocks("1:00", "0:59")

	p.given("resign confirm").start("").wantPosition(opening)
	p.given("resign confirm", "setup 4k3/8/8/8/8/8/4P3/4K3 b", "leave").wantPosition(opening)
}

func TestAPhaseOfOneMoveIsDescribedInTheSingular(t *testing.T) {
	wantWords(t, parkWith(t, nil).given("clock 1/3;G/5").ann.Heard(), "starts with 3:00 each for the first move.")
}
