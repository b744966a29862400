package chesscraft_test

import (
	"strings"
	"testing"
	"time"
)

func TestAPlayerWhoStaysAwayLoses(t *testing.T) {
	p := parkWith(t, map[string]any{"disconnect_grace": 30}).given("clock 5").start(developed + " Bc4")
	p.bob.Quit()
	wantWords(t, p.ann.Heard(), "Bob is offline, and loses the game unless back within 0:30.")
	wantEqual(t, "Black", p.sign("Play Black"), "Bob / offline")
	p.Advance(20 * time.Second)
	p.Crash(time.Hour)
	p.Advance(9 * time.Second)
	p.wantClocks("5:00", "4:31")

	p.Advance(time.Second)

	wantWords(t, p.ann.Heard(), "Bob has abandoned the game. Ann wins as White, 1-0.")
	wantWords(t, p.console("chess stats Bob"), "Bob is rated 984")
}

// restarted is a timed game after a restart of the server, which has logged both players out.
func restarted(t *testing.T) *park {
	p := parkWith(t, nil).given("clock 5").start(developed)
	p.Advance(time.Minute)
	p.CrashServer(time.Minute)
	p.Advance(30 * time.Minute)
	p.Join("Bob")
	wantWords(t, p.bob.Heard(), "Ann is offline, so the clocks are stopped")
	return p
}

func TestAfterARestartTheClocksWaitForBothPlayers(t *testing.T) {
	p := restarted(t)
	p.Advance(29 * time.Minute)
	p.wantClocks("4:00", "5:00")

	wantEqual(t, "Ann is told of her own return", strings.Contains(p.Join("Ann").Heard(), "Ann is back"), false)
	wantWords(t, p.bob.Heard(), "Ann is back.")
	p.Advance(2 * time.Minute)

	p.wantClocks("2:00", "5:00")
	p.moves(4, "Bc4")
}

func TestPlayersWhoAreKickedBeforeARestartAreWaitedForToo(t *testing.T) {
	p := parkWith(t, nil).given("clock 5").start(developed)
	p.ann.Quit()
	p.bob.Quit()
	p.CrashServer(time.Minute)
	p.Join("Bob").Quit()
	p.Advance(30 * time.Minute)

	p.Join("Ann")
	p.Join("Bob")

	p.wantClocks("5:00", "5:00")
	p.moves(4, "Bc4")
}

func TestARestartCostsNobodyAGame(t *testing.T) {
	for name, end := range map[string]func(*park){
		"waiting":    func(p *park) { p.Advance(30 * time.Minute) },
		"leaving":    func(p *park) { p.bob.Run("chess leave") },
		"the button": func(p *park) { follow(p.bob, "Adjourn") },
	} {
		t.Run(name, func(t *testing.T) {
			p := restarted(t)
			end(p)
			wantWords(t, p.bob.Heard(), "Ann has not come back. The game is adjourned.")
			wantRefusal(t, p.Console, "chess games", "No game")
			p.Join("Ann")
			p.start("").wantPosition(opening)
			p.given("leave", "resume").bob.Run("chess accept")
			p.wantClocks("4:00", "5:00")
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
