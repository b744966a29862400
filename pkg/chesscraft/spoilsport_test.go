package chesscraft_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

// openCup starts a Swiss of one round between two players.
func (p *park) openCup(one, other *gametest.Player) {
	p.console("chess tournament create swiss cup 5+0 1")
	one.Run("chess tournament join")
	other.Run("chess tournament join")
	p.console("chess tournament start")
	p.Advance(2 * time.Second)
}

func TestTheFirstBackFromARestartCannotTakeATournamentGame(t *testing.T) {
	p := parkWith(t, nil)
	p.openCup(p.ann, p.bob)
	p.CrashServer(time.Minute)
	wantWords(t, p.Join("Ann").Heard(), "They have up to 5:00 to come back.")
	wantRefusal(t, p.ann.Try, "chess adjourn", "can't be adjourned")
	wantRefusal(t, p.ann.Try, "chess leave", "still on")
	p.Advance(5 * time.Minute)
	wantWords(t, p.ann.Heard(), "You win by forfeit against Bob.")
}

func TestATournamentKeepsOffAPrivateBoard(t *testing.T) {
	p := parkWith(t, nil)
	p.console("chess table create inn pocket 20 64 20 north")
	p.console("chess board private park on")
	p.given("play park").openCup(p.ann, p.bob)
	wantWords(t, p.console("chess tournament standings"), "Playing on inn")
}

func TestNobodyForfeitsATournamentGameThatHasNoBoard(t *testing.T) {
	p := parkWith(t, nil)
	p.Join("Cat").Run("chess puzzle")
	p.openCup(p.ann, p.bob)
	p.bob.Quit()
	p.Advance(70 * time.Second)
	wantWords(t, p.Join("Bob").Run("chess tournament standings"), "waiting for a board")
}

func TestOnePlayerCannotKeepABoardFromTheQueue(t *testing.T) {
	for _, busywork := range []string{"puzzle", "clock 5s"} {
		p := parkWith(t, map[string]any{"idle_time": 10}).given(busywork)
		p.bob.Run("chess ai 1")
		for range 3 {
			p.Advance(6 * time.Second)
			p.given(busywork)
		}
		wantWords(t, p.ann.Heard(), "Others are waiting for a board, so you give this one up in 0:10.")
		p.Advance(4 * time.Second)
		wantWords(t, p.ann.Heard(), "Your time at this board is up")
		wantWords(t, p.console("chess list"), "park: Bob against Computer")
	}
}

func TestAnOutsiderCannotStallTheQueue(t *testing.T) {
	p := parkWith(t, nil).given("puzzle")
	p.bob.Run("chess play")
	p.given("leave")
	for range 4 {
		wantRefusal(t, p.ann.Try, "chess leave", "no seat")
		p.Advance(500 * time.Millisecond)
	}
	wantWords(t, p.console("chess list"), "park: Bob wants an opponent")
}

func TestAPlayerWhoIsInAGameIsNotAskedToResume(t *testing.T) {
	p := adjourned(t)
	for range 3 {
		p.bob.Run("chess ai 1")
		wantRefusal(t, p.ann.Try, "chess resume", "Bob is in a game at park")
		p.Advance(day + time.Hour)
	}
	p.wantNoRecord()
}

func TestAnAskerCannotRunOutTheDaysByStayingInAGame(t *testing.T) {
	p := adjourned(t).given("resume", "withdraw", "ai 1")
	wantRefusal(t, p.bob.Try, "chess resume", "Ann is in a game at park")
	p.Advance(15 * day)
	p.wantNoRecord()
}

func TestARestartInTheQueueIsNoRefusalToResume(t *testing.T) {
	p := adjourned(t)
	p.Join("Cat").Run("chess puzzle")
	p.given("resume").bob.Run("chess accept")
	p.CrashServer(time.Minute)
	p.Advance(15 * day)
	p.wantNoRecord()
}

func TestAForfeitIsRecordedUnderAPlayersNewName(t *testing.T) {
	p := adjourned(t)
	p.ann.Quit()
	p.bob.Quit()
	p.ann.Name = "Anna"
	p.Join("Anna").Run("chess resume")
	p.Advance(15 * day)
	wantWords(t, p.console("chess games"), "Anna - Bob 1-0")
}

func TestARematchWithTheComputerAvoidsABoardThatNowForbidsIt(t *testing.T) {
	p := parkWith(t, nil).given("ai 1").playComputer("a3 h3").given("resign confirm")
	p.console("chess table create inn pocket 20 64 20 north")
	p.console("chess board computer park off")
	wantWords(t, p.given("rematch").console("chess list"), "inn: Computer (beginner) against Ann")
}

func TestAPlayerAtASuspendedBoardIsStillInTheirGame(t *testing.T) {
	p := emptyPark(t).start(developed).swapMap()
	p.console("chess table create inn pocket 20 64 20 north")
	p.openCup(p.ann, p.Join("Cat"))
	wantWords(t, p.ann.Heard(), "Your tournament game is ready.")
	p.given("leave").Advance(2 * time.Second)
	wantWords(t, p.console("chess tournament standings"), "Playing on inn")
}

func TestABoardThatNobodyInTheQueueCanUseIsOpenToOthers(t *testing.T) {
	p := parkWith(t, nil)
	p.console("chess table create inn pocket 20 64 20 north")
	p.console("chess board computer park off")
	p.Join("Cat").Run("chess ai 1")
	wantWords(t, p.bob.Run("chess ai 1")+p.bob.Heard(), "You are number 1 in the queue")
	p.Advance(time.Second)
	p.given("puzzle")

	p.Join("Dan").Run("chess play")
	p.Advance(time.Second)
	wantRefusal(t, p.given("leave").ann.Try, "chess play park", "Others are waiting")
}

func TestOnlyOneRematchGoesAheadOfTheQueue(t *testing.T) {
	for name, end := range map[string]func(*park){
		"finished": func(p *park) {
			for ply, move := range strings.Fields(foolsMate) {
				p.mover(ply + 1).Run("chess move " + move)
			}
		},
		"aborted": func(p *park) { p.given("resign") },
	} {
		t.Run(name, func(t *testing.T) {
			p := parkWith(t, nil).start(developed)
			cat, dan := p.Join("Cat"), p.Join("Dan")
			cat.Run("chess challenge Dan black")
			dan.Run("chess accept")
			p.given("resign confirm", "rematch").bob.Run("chess rematch")
			wantWords(t, p.console("chess list"), "park: Bob against Ann")

			end(p)
			p.Crash(0)
			p.given("rematch").bob.Run("chess rematch")
			wantWords(t, p.bob.Heard(), "You are number 2 in the queue")
			p.Advance(11 * time.Second)
			wantWords(t, p.console("chess list"), "park: Dan against Cat")

			for ply, move := range strings.Fields(foolsMate) {
				[]*gametest.Player{dan, cat}[ply%2].Run("chess move " + move)
			}
			cat.Run("chess rematch")
			wantWords(t, p.console("chess list"), "held for a rematch between Cat and Dan")
		})
	}
}

// faceBareKing starts a game in which no reply can stop Ann's a-pawn in five moves, and plays its opening.
func faceBareKing(t *testing.T) *park {
	return parkWith(t, map[string]any{"think_time": 0.05}).given("setup 7k/8/8/8/8/8/P7/K7 w", "ai 1").pushPawn().pushPawn()
}

func (p *park) pushPawn() *park { return p.playComputer(slices.Min(p.ann.Complete("chess move a"))) }

func TestTakebacksDoNotLetAGameAgainstTheComputerBeAborted(t *testing.T) {
	p := parkWith(t, map[string]any{"think_time": 0.05}).given("ai 1").playComputer("Nf3 Ng1").given("takeback", "takeback")
	p.wantPosition(opening)
	p.Crash(0)
	wantRefusal(t, p.ann.Try, "chess leave", "still on")
	p.Advance(5 * time.Minute)
	wantWords(t, p.ann.Heard(), "or the game is adjourned.\nYou have not moved for too long. The game is adjourned.")
	p.given("resume computer")
	wantWords(t, p.ann.Heard(), "The game goes on.")
	p.given("resign confirm")
	wantWords(t, p.ann.Run("chess stats"), "Against the computer: 0 won, 0 drawn, 1 lost.")

	p.given("ai 1").playComputer("e4").given("takeback", "leave")
	wantWords(t, p.ann.Heard(), "The game is aborted")
}

func TestTakebacksDoNotLetAGameBetweenPeopleBeAbortedNorStopItsClock(t *testing.T) {
	p := parkWith(t, nil).given("clock 3").start("f3 e5 g4 d6")
	for range 2 {
		p.given("takeback").bob.Run("chess accept")
	}
	wantRefusal(t, p.ann.Try, "chess leave", "still on")
	p.Advance(3 * time.Minute)
	wantWords(t, p.bob.Heard(), "Your rating is now 1016")
	wantWords(t, p.ann.Run("chess pgn"), "0-1")
}

func TestSlowMovesAgainstTheComputerCannotKeepABoardFromTheQueue(t *testing.T) {
	for name, stall := range map[string]func(*park){
		"moving":      func(p *park) { p.pushPawn() },
		"taking back": func(p *park) { p.pushPawn().given("takeback") },
		"logging in":  func(p *park) { p.ann.Quit(); p.Join("Ann"); p.Advance(time.Second) },
	} {
		t.Run(name, func(t *testing.T) {
			p := faceBareKing(t)
			p.bob.Run("chess play")
			for range 3 {
				stall(p)
				p.Advance(3 * time.Minute)
			}
			wantWords(t, p.ann.Heard(), "Others are waiting for a board, so you give this one up in 1:00.")
			p.Advance(75 * time.Second)
			wantWords(t, p.ann.Heard(), "Others are waiting for a board. The game is adjourned.")
			wantWords(t, p.console("chess list"), "Bob")
			p.bob.Run("chess leave")
			wantWords(t, p.given("resume").ann.Heard(), "The game goes on.")
		})
	}
}

func TestAGameAgainstTheComputerKeepsItsBoardOnceNobodyQueues(t *testing.T) {
	p := faceBareKing(t)
	for _, command := range []string{"play", "leave", "list", "play"} {
		p.bob.Run("chess " + command)
		p.pushPawn().given("takeback").Advance(4 * time.Minute)
	}
	wantWords(t, p.console("chess list"), "park: Ann against Computer")
}
