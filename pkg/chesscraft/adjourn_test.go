package chesscraft_test

import (
	"testing"
	"time"
)

const (
	day = 24 * time.Hour
	// afterDeveloping is the position after the moves of developed.
	afterDeveloping = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R"
)

// adjourned is a park whose timed game has been adjourned by consent, a minute into White's third move.
func adjourned(t *testing.T) *park {
	p := parkWith(t, nil).given("clock 5").start(developed)
	p.Advance(time.Minute)
	p.given("adjourn")
	wantWords(t, p.bob.Heard(), "Ann asks to adjourn the game")
	follow(p.bob, "Accept")
	wantWords(t, p.console("chess list"), "park is free")
	return p
}

func TestAnAdjournedGameGoesOnAtAnyBoardWithItsClocks(t *testing.T) {
	for _, answer := range []string{"chess accept", "chess resume"} {
		p := adjourned(t)
		p.console("chess board delete park")
		p.console("chess board confirm")
		p.console("chess board create yard 100 63 100 north")
		p.CrashServer(30 * day)
		wantWords(t, p.Join("Ann").Heard(), "You have an adjourned game of chess against Bob.")
		p.Join("Bob").Run("chess resume")
		wantWords(t, p.ann.Heard(), "Bob asks to resume your adjourned game. You play White. White has 4:00 left, and Black 5:00.")
		p.ann.Run(answer)

		wantWords(t, p.bob.Heard(), "The game goes on. You are Black against Ann, and it is White's move.")
		wantEqual(t, "the position", p.seen(), afterDeveloping)
		p.wantClocks("4:00", "5:00")
		p.moves(4, "Bc4").given("resign confirm")
		wantWords(t, p.console("chess pgn 1"), "1. e4 e5 2. Nf3 Nc6 3. Bc4 0-1")
		wantWords(t, p.bob.Heard(), "Your rating is now 1016")
		wantRefusal(t, p.ann.Try, "chess resume", "no adjourned game")
	}
}

func TestAdjourningNeedsConsent(t *testing.T) {
	p := parkWith(t, nil).start(developed).given("adjourn")
	wantRefusal(t, p.ann.Try, "chess adjourn", "has not answered")
	p.bob.Run("chess decline")
	wantWords(t, p.ann.Heard(), "Bob would rather play on.")
	wantRefusal(t, p.ann.Try, "chess leave", "still on")
}

func TestAGameThatBothLeaveIsAdjournedWhoeverComesBackFirst(t *testing.T) {
	for _, early := range []bool{false, true} {
		p := parkWith(t, nil).given("clock 1").start(developed)
		p.ann.Quit()
		p.Advance(10 * time.Second)
		p.bob.Quit()
		if p.Advance(time.Minute); early {
			p.Join("Ann")
		}
		p.Advance(time.Minute)
		p.wantNoRecord()
		wantWords(t, p.console("chess list"), "park is free")
		wantWords(t, p.Join("Bob").Heard(), "Your game against Ann was adjourned.")
		p.Join("Ann").Run("chess resume bob")
		p.bob.Run("chess accept")
		p.wantClocks("0:50", "1:00")
	}
}

func TestDeletingABoardAdjournsItsGame(t *testing.T) {
	p := parkWith(t, nil).start(developed)
	p.console("chess board delete park")
	p.console("chess board confirm")
	p.console("chess board create park 100 63 100 north")
	p.given("resume").bob.Run("chess accept")
	p.wantPosition(afterDeveloping)
}

func TestWhoeverKeepsAvoidingAnAdjournedGameForfeitsIt(t *testing.T) {
	for name, avoid := range map[string]func(*park){
		"declining on three days": func(p *park) {
			for range 3 {
				p.wantNoRecord()
				p.Advance(day)
				for range 3 {
					if _, err := p.ann.Try("chess resume"); err == nil {
						p.bob.Run("chess decline")
					}
				}
			}
		},
		"ignoring it, and asking while the other is away": func(p *park) {
			for range 3 {
				p.wantNoRecord()
				p.ann.Quit()
				p.bob.Run("chess resume")
				p.Advance(day)
				p.Join("Ann").Run("chess resume")
				p.Advance(time.Minute)
			}
		},
		"accepting, and leaving the queue": func(p *park) {
			for range 3 {
				p.wantNoRecord()
				p.Advance(day)
				p.Join("Cat").Run("chess play")
				p.given("resume").bob.Run("chess accept")
				p.bob.Run("chess leave")
			}
		},
		"asking once, and then staying away": func(p *park) {
			p.bob.Run("chess resume")
			p.bob.Run("chess withdraw")
			p.bob.Quit()
			for range 2 {
				p.wantNoRecord()
				p.given("resume").Advance(14*day + time.Hour)
			}
			p.Join("Bob")
		},
		"staying offline": func(p *park) {
			p.bob.Quit()
			wantWords(t, p.ann.Run("chess resume"), "Bob is offline")
			p.Advance(4 * day)
			wantWords(t, p.Join("Bob").Heard(), "Answer within 10 days, or you forfeit it.")
			p.bob.Quit()
			p.Crash(100 * day)
			p.Advance(9 * day)
			p.wantNoRecord()
			p.Advance(day + time.Hour)
			p.Join("Bob")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := adjourned(t)
			avoid(p)
			wantWords(t, p.bob.Heard(), "You lost to Ann by abandonment. Your rating is now 984")
			wantRefusal(t, p.ann.Try, "chess resume", "no adjourned game")
		})
	}
}

func TestAnAskerWhoIsNotThereCannotHaveARefusalCounted(t *testing.T) {
	p := adjourned(t)
	for range 3 {
		p.given("resume", "ai 1")
		wantRefusal(t, p.bob.Try, "chess accept", "Ann is in a game")
		p.Advance(day)
	}
	p.Advance(20 * day)
	p.wantNoRecord()
}

func TestAGameThatNobodyResumesIsKeptAsAnUnratedDraw(t *testing.T) {
	p := adjourned(t)
	p.Advance(91 * day)
	wantWords(t, p.console("chess games"), "Ann - Bob 1/2-1/2 (adjudication")
	wantWords(t, p.console("chess top"), "No rated game")
}

func TestAGameAgainstTheComputerIsAdjournedAndResumedAlone(t *testing.T) {
	for name, stop := range map[string]func(*park){
		"asking":      func(p *park) { p.given("adjourn") },
		"idling":      func(p *park) { p.Advance(5 * time.Minute) },
		"logging out": func(p *park) { p.ann.Quit(); p.Advance(2 * time.Minute); p.Join("Ann") },
	} {
		p := parkWith(t, nil).given("ai 1 180").playComputer("a3 h3")
		position := p.position()
		stop(p)
		wantEqual(t, name, p.console("chess list"), "The board park is free. [Take a seat]")
		p.given("resume").wantPosition(position)
	}
}

func TestOneAdjournedGameTooManyCostsAnOldOneAgainstTheComputer(t *testing.T) {
	p := adjourned(t)
	for range 10 {
		p.wantNoRecord()
		p.given("ai 1").playComputer("a3 h3").given("adjourn")
	}
	wantWords(t, p.console("chess games"), "1. Ann - Computer (beginner) 0-1")
	wantWords(t, p.ann.Run("chess resume"), "You have an adjourned game against Bob. [Resume]")
}
