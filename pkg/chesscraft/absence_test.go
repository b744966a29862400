package chesscraft_test

import (
	"testing"
	"time"
)

func TestAPlayerWhoStaysAwayLoses(t *testing.T) {
	p := parkWith(t, map[string]any{"disconnect_grace": 30}).given("clock 5").start("e4 e5 Nf3")
	p.bob.Quit()
	wantWords(t, p.ann.Heard(), "Bob is offline, and loses the game unless back within 0:30.")
	wantEqual(t, "Black", p.sign("Play Black"), "Bob / offline")
	p.Advance(20 * time.Second)
	p.Crash(time.Hour)
	p.Advance(9 * time.Second)
	p.wantClocks("5:00", "4:31")

	p.Advance(time.Second)

	wantWords(t, p.ann.Heard(), "Bob has not come back. Ann wins as White, 1-0.")
	wantWords(t, p.console("chess stats Bob"), "Bob is rated 984")
}

func TestAGameThatBothLeaveHasNoResult(t *testing.T) {
	p := parkWith(t, nil).start("e4 e5")
	p.ann.Quit()
	p.bob.Quit()
	p.Advance(2 * time.Minute)
	wantRefusal(t, p.Console, "chess games", "No game")
	wantWords(t, p.console("chess list"), "1 free")
}

// restarted is a timed game after a restart of the server, which has logged both players out.
func restarted(t *testing.T) *park {
	p := parkWith(t, nil).given("clock 5").start("e4 e5")
	p.Advance(time.Minute)
	p.CrashServer(time.Minute)
	p.Advance(30 * time.Minute)
	p.Join("Bob")
	wantWords(t, p.bob.Heard(), "Ann has not been back since the restart")
	return p
}

func TestAfterARestartTheClocksWaitForBothPlayers(t *testing.T) {
	p := restarted(t)
	p.Advance(29 * time.Minute)
	p.wantClocks("4:00", "5:00")

	p.Join("Ann")
	p.Advance(2 * time.Minute)

	p.wantClocks("2:00", "5:00")
	p.moves(2, "Nf3")
}

func TestPlayersWhoAreKickedBeforeARestartAreWaitedForToo(t *testing.T) {
	p := parkWith(t, nil).given("clock 5").start("e4 e5")
	p.ann.Quit()
	p.bob.Quit()
	p.CrashServer(time.Minute)
	p.Join("Bob").Quit()
	p.Advance(30 * time.Minute)

	p.Join("Ann")
	p.Join("Bob")

	p.wantClocks("5:00", "5:00")
	p.moves(2, "Nf3")
}

func TestARestartCostsNobodyAGame(t *testing.T) {
	for name, end := range map[string]func(*park){
		"waiting": func(p *park) { p.Advance(30 * time.Minute) },
		"leaving": func(p *park) { follow(p.bob, "Leave") },
	} {
		t.Run(name, func(t *testing.T) {
			p := restarted(t)
			end(p)
			wantWords(t, p.bob.Heard(), "Ann has not come back, so the game is called off with no result.")
			wantRefusal(t, p.Console, "chess games", "No game")
			p.Join("Ann")
			p.start("").wantPosition(opening)
		})
	}
}

func TestAnOperatorCallsAGameOff(t *testing.T) {
	p := parkWith(t, nil).given("clock 1").start("e4")
	p.bob.Quit()

	p.console("chess abort park")

	wantWords(t, p.ann.Heard(), "called the game off")
	p.Advance(time.Hour)
	wantEqual(t, "Ann is at the board", isVisiting(p.ann), false)
	wantRefusal(t, p.Console, "chess games", "No game")
	wantRefusal(t, p.Console, "chess abort park", "Nobody has a seat")
}
