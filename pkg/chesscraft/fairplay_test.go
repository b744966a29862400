package chesscraft_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func (p *park) wantNoRecord() {
	p.t.Helper()
	wantRefusal(p.t, p.Console, "chess games", "No game")
}

func (p *park) rewards() (commands []string) {
	for _, errand := range p.RunErrands() {
		if errand.Command != "" {
			commands = append(commands, errand.Command)
		}
	}
	return commands
}

func TestAGameInItsOpeningMovesIsAborted(t *testing.T) {
	for name, end := range map[string]func(*park){
		"resigning":          func(p *park) { p.given("resign") },
		"leaving":            func(p *park) { p.bob.Run("chess leave") },
		"logging out":        func(p *park) { p.bob.Quit(); p.Advance(2 * time.Minute) },
		"a flag":             func(p *park) { p.Advance(3 * time.Minute) },
		"deleting its board": func(p *park) { p.console("chess board delete park"); p.console("chess board confirm") },
	} {
		t.Run(name, func(t *testing.T) {
			p := parkWith(t, nil).given("clock 3").start("e4 e5 Nf3")
			wantRefusal(t, p.ann.Try, "chess draw", "move twice first")
			wantRefusal(t, p.ann.Try, "chess adjourn", "move twice first")
			end(p)
			wantWords(t, p.ann.Heard(), "The game is aborted")
			p.wantNoRecord()
			wantEqual(t, "errands", len(p.RunErrands()), 0)
			wantRefusal(t, p.ann.Try, "chess resume", "no adjourned game")
		})
	}
}

func TestNoClockRunsBeforeAFirstMoveWhichHasItsOwnLimit(t *testing.T) {
	p := parkWith(t, nil).given("clock 5s").start("")
	p.Advance(59 * time.Second)
	wantWords(t, p.ann.Heard(), "Make it within 0:30, or the game is aborted.")
	p.moves(0, "e4").Advance(59 * time.Second)
	p.wantClocks("0:05", "0:05")
	p.Advance(time.Second)
	wantWords(t, p.ann.Heard(), "Black has not moved for too long. The game is aborted")
	p.wantNoRecord()
}

func TestRewardsAndRatingAreCappedForAPairEachDay(t *testing.T) {
	p := parkWith(t, map[string]any{"victory_commands": []string{"pay {player}"}})
	p.start(foolsMate)
	wantWords(t, p.bob.Heard(), "You beat Ann by checkmate. Your rating is now 1016 (+16). [Review]\nA game needs ten moves a side to earn a reward.")
	wantWords(t, p.ann.Heard(), "You lost to Bob by checkmate. Your rating is now 984 (-16).")
	p.start(strings.TrimSuffix(tenMoves, " b5")).given("resign confirm")
	wantEqual(t, "rewards for short games", len(p.rewards()), 0)

	p.Advance(25 * time.Hour)
	for range 7 {
		p.start(tenMoves).given("resign confirm")
		p.Crash(0)
	}
	wantEqual(t, "rewards", fmt.Sprint(p.rewards()), "[pay Bob pay Bob pay Bob]")
	wantEqual(t, "a rating changes", strings.Contains(p.bob.Heard(), "Your rating"), false)
	p.given("challenge Bob")
	wantWords(t, p.bob.Heard(), "The game is not rated. The two of you have had all your rated games")
	p.given("withdraw", "challenge "+p.Join("Cat").Name, "withdraw")
	wantWords(t, p.ann.Heard(), "The game is rated.")

	p.Advance(25 * time.Hour)
	p.given("rematch")
	wantWords(t, p.bob.Heard(), "The game is rated.")
	p.given("withdraw").start(tenMoves).given("resign confirm")
	wantWords(t, p.bob.Heard(), "Your rating is now")
	wantEqual(t, "the next day's rewards", len(p.rewards()), 1)
}

func TestAnIdlerIsWarnedAndThenAtTheOthersMercy(t *testing.T) {
	for name, test := range map[string]struct {
		then  func(*park)
		words string
	}{
		"claiming":    {func(p *park) { follow(p.bob, "Claim the win") }, "Ann has abandoned the game. Bob wins"},
		"adjourning":  {func(p *park) { follow(p.bob, "Adjourn") }, "You have not moved for too long. The game is adjourned."},
		"logging out": {func(p *park) { p.bob.Quit() }, "You have not moved for too long. The game is adjourned."},
		"waiting":     {func(p *park) { p.Advance(5 * time.Minute) }, "You have not moved for too long. The game is adjourned."},
	} {
		t.Run(name, func(t *testing.T) {
			p := parkWith(t, nil).start(developed)
			p.Advance(4 * time.Minute)
			wantWords(t, p.ann.Heard(), "Make it within 1:00, or your opponent may claim the win.")
			wantRefusal(t, p.bob.Try, "chess claim", "only once your opponent has not moved for 5:00")
			p.given("draw", "play").Crash(time.Hour)
			p.Advance(time.Minute)
			wantRefusal(t, p.ann.Try, "chess claim", "only once")
			test.then(p)
			wantWords(t, p.ann.Heard(), test.words)
		})
	}
}

func TestAMoveEndsTheRightToClaim(t *testing.T) {
	p := parkWith(t, nil).start(developed)
	p.Advance(6 * time.Minute)
	p.moves(4, "Bc4 Bc5")
	wantRefusal(t, p.bob.Try, "chess claim", "only once")
}

func TestAnIdlerDoesNotWinWhenTheOtherLogsOutJustTooEarly(t *testing.T) {
	p := parkWith(t, nil).start(developed)
	p.Advance(4 * time.Minute)
	p.bob.Quit()
	p.Advance(2 * time.Minute)
	wantWords(t, p.ann.Heard(), "The game is adjourned.")
}

func TestALongThinkCanBeAdjournedButNotClaimed(t *testing.T) {
	p := parkWith(t, nil).given("clock 90").start(developed)
	p.Advance(29 * time.Minute)
	wantRefusal(t, p.bob.Try, "chess leave", "still on")
	p.Advance(30 * time.Minute)
	wantWords(t, p.bob.Heard(), "You may adjourn the game, or wait for their clock.")
	wantRefusal(t, p.bob.Try, "chess claim", "This game has a clock")
	p.Join("Cat").Run("chess play")
	p.Advance(time.Minute)
	wantWords(t, p.bob.Heard(), "The game is adjourned.")
}

func TestAnOfflineWinnerIsToldAndRewardedAtLogin(t *testing.T) {
	p := parkWith(t, map[string]any{"victory_commands": []string{"pay {player}"}}).start(tenMoves)
	p.bob.Quit()
	p.given("resign confirm").Crash(time.Hour)
	wantEqual(t, "rewards while offline", len(p.rewards()), 0)
	wantWords(t, p.Join("Bob").Heard(), "You beat Ann by resignation. Your rating is now 1016 (+16).")
	wantEqual(t, "rewards", fmt.Sprint(p.rewards()), "[pay Bob]")
}

func TestUnusualTermsAreShownFirst(t *testing.T) {
	for _, terms := range []string{"clock 5s", "play unrated", "setup 4k3/8/8/8/8/8/4P3/4K3"} {
		p := parkWith(t, nil).given(terms)
		p.bob.Run("chess play")
		p.bob.Run("chess play park")
		p.press(p.bob, "Play Black")
		wantWords(t, p.bob.Heard(), "Ann is waiting at park, on these terms:")
		wantEqual(t, terms+": Bob is seated", isVisiting(p.bob), false)
		follow(p.bob, "Accept")
		wantWords(t, p.bob.Heard(), "The game has started")
	}
}

func TestTermsCannotBeSwitchedAfterTheyAreShown(t *testing.T) {
	p := parkWith(t, nil).given("invite 10")
	invitation := p.bob.Link("Play")
	p.bob.Run("chess play")
	p.given("clock 5s")
	wantRefusal(t, p.bob.Try, "chess accept", "No challenge")
	p.bob.Run(invitation)
	wantWords(t, p.bob.Heard(), "Each side has 0:05")
	p.bob.Run("chess decline")
	wantRefusal(t, p.bob.Try, "chess accept", "No challenge")

	p.given("clock 10").bob.Run(invitation)
	p.wantClocks("10:00", "10:00")
}

func TestARematchHoldsTheBoardAndSwapsColours(t *testing.T) {
	for _, answer := range []string{"chess rematch", "chess accept"} {
		p := parkWith(t, nil).given("play 7 unrated").start(foolsMate)
		cat := p.Join("Cat")
		follow(p.ann, "Play again")
		wantRefusal(t, cat.Try, "chess play park", "held for a rematch between Ann and Bob")
		cat.Run("chess play")
		p.Advance(30 * time.Second)
		wantWords(t, p.bob.Heard(), "Ann asks for a rematch. You play White.")
		p.bob.Run(answer)
		wantWords(t, p.ann.Heard(), "You are Black against Bob, and White moves first.\nEach side has 7:00. The game is not rated.")

		p.given("resign").Advance(11 * time.Second)
		wantEqual(t, "the next player", p.sign("Play White")+" "+p.sign("Clock"), "Cat none")
	}
}

func TestAHeldBoardIsFreedWhenTheRematchFallsThrough(t *testing.T) {
	for name, end := range map[string]func(*park){
		"declined":  func(p *park) { p.bob.Run("chess decline") },
		"withdrawn": func(p *park) { p.given("withdraw") },
		"ignored":   func(p *park) { p.Advance(time.Minute) },
	} {
		p := parkWith(t, nil)
		wantRefusal(t, p.ann.Try, "chess rematch", "not finished a game")
		end(p.start(foolsMate).given("rematch"))
		wantEqual(t, name, p.console("chess list"), "The board park is free. [Take a seat]")
	}
}

func TestABoardsOwnOptions(t *testing.T) {
	p := parkWith(t, nil)
	wantRefusal(t, p.ann.Try, "chess board private park on", "chess.board.options")
	p.console("chess board clock park 3 + 2")
	p.console("chess board computer park off")
	p.Crash(0)
	wantRefusal(t, p.ann.Try, "chess ai 1 park", "kept for games between people")
	wantRefusal(t, p.ann.Try, "chess ai 1", "kept for games between people")
	wantRefusal(t, p.ann.Try, "chess ai", "kept for games between people")
	p.given("play").bob.Run("chess play")
	p.wantClocks("3:00", "3:00")

	p.given("leave").Advance(time.Minute)
	p.console("chess board clock park default")
	p.console("chess board private park on")
	p.console("chess board create yard 300 63 300 south")
	p.given("play park").bob.Run("chess play")
	wantEqual(t, "the list", p.console("chess list"), "yard: Bob wants an opponent. There is no clock. The game is rated. [Play]\nNo board is free. /chess play finds you an opponent, or queues for the next board.")
	p.bob.Run("chess play park")
	p.wantClocks("-:--", "-:--")
	p.moves(0, "e4")
}
