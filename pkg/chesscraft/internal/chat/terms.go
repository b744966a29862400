package chat

import (
	"fmt"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/game"
)

// Countdown writes a time as a countdown shows it, rounded up: 4:07.
func Countdown(d time.Duration) string {
	s := (d + time.Second - 1) / time.Second
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

// DescribeClock explains a time control in words.
func DescribeClock(control rules.TimeControl) game.Text {
	switch {
	case !control.Timed():
		return game.T("There is no clock.")
	case control.PerMove > 0:
		return game.T("Each move may take <0>.", Countdown(control.PerMove))
	}
	switch first := control.Phases[0]; {
	case first.Moves > 0:
		return game.TN(first.Moves, "The clock is <0>, which starts with <1> each for the first move.",
			"The clock is <0>, which starts with <1> each for <2> moves.", control, Countdown(first.Time), first.Moves)
	case first.Increment > 0:
		return game.T("Each side has <0>, and gains <1> a move.", Countdown(first.Time), Countdown(first.Increment))
	default:
		return game.T("Each side has <0>.", Countdown(first.Time))
	}
}

// DescribeTerms explains a game's clock, or the times that are left of an adjourned one, and says whether it is rated.
func DescribeTerms(g *rules.Game, clock rules.Clock, rated bool) game.Text {
	times := DescribeClock(clock.Control)
	if clock.Control.Timed() && len(clock.Took) > 0 {
		times = game.T("White has <0> left, and Black <1>.", Countdown(clock.Remaining(rules.White, 0)), Countdown(clock.Remaining(rules.Black, 0)))
	}
	switch {
	case !StartsAsUsual(g):
		return game.T("<0> The game starts from a set position, and is not rated.", times)
	case rated:
		return game.T("<0> The game is rated.", times)
	}
	return game.T("<0> The game is not rated.", times)
}

// StartsAsUsual reports whether a game began from the usual starting position.
func StartsAsUsual(g *rules.Game) bool {
	start := g.Start()
	return start.FEN() == new(rules.Game).FEN()
}

// NoRatedGamesLeft says why a game that was meant to be rated is not.
func NoRatedGamesLeft() game.Text {
	return game.T("<yellow>The two of you have had all your rated games with each other for today.")
}

// Withheld says why the computer gives no opinion of a position.
func Withheld() game.Text {
	return game.T("<yellow>No evaluation: this is too like a game in progress.")
}
