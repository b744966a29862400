package tournaments_test

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

func TestASwissRunsItselfOnOneBoardThroughCrashesAndPaysItsPrizes(t *testing.T) {
	c := newClub(t, 1, "Ann Bob Cat Dan Eve", map[string]any{
		"tournament_prizes": []string{"1 give {player} diamond {players}", "1-2 say {player} {place}"},
	})
	organiser := c.Join("Olga")
	organiser.Operator = true
	organiser.Run("chess tournament create swiss Cup 10+0 2 +2")
	organiser.Quit()
	for _, name := range c.names {
		c.run(name, "tournament join")
	}
	c.wantBanner("Ann", "cup: It starts within 2 minutes.")

	first := c.next()
	c.wantBanner("Ann", "")
	c.wantBanner("Bob", "cup: You play Dan once a board is free.")
	c.wantBanner("Eve", "cup: Round 1 of 2 has 2 games to go.")
	c.wantHeard("Eve", "A Swiss of up to 2 rounds, with rated 10+0 games. It starts in 2 minutes, at 12:02 UTC.", "You have a bye in round 1")
	c.wantStandings("1. Eve, 1 point", "[Playing on b1]", "waiting for a board")
	c.Crash(time.Minute)
	c.play(first, tenMoves)
	c.Crash(0)
	c.play(c.next(), tenMoves)
	c.wantHeard("Ann", "You have 1 point in cup", "Round 1 of 2 has one game to go.", "Round 1 is over, and the next is paired in 10 seconds.")
	second := c.next()
	wantRefusal(t, organiser.Try, "join", "too late")
	c.play(second, "e4 e5 d4 d5")
	c.players["Ann"].Quit()
	c.play(c.next(), "e4 e5 d4 d5")

	c.Crash(0)
	c.login("Ann")
	c.wantHeard("Ann", "You won the chess tournament cup, with 2 points! That earns a prize.")
	wantWords(t, c.players["Ann"].Run(c.players["Ann"].Link("Standings")), "Tournament 1, cup, ended on 2030-01-01.", "1. Ann, 2 points (won 2, drew 0, lost 0; Buchholz")
	commands, events := c.paid()
	slices.Sort(commands)
	if got := fmt.Sprintf("%q", commands); got != `["give Ann diamond 5" "say Ann 1" "say Bob 2"]` || len(events) != 1 || events[0]["first"] != "Ann" {
		t.Errorf("paid %s, and fired %v", got, events)
	}
	c.Crash(0)
	if commands, events := c.paid(); len(commands)+len(events) > 0 {
		t.Errorf("paid %v again, and fired %v", commands, events)
	}
	c.wantBanner("Bob", "")
}

func TestAnAbsenteeForfeitsOnceAndALatecomerTakesTheirPlace(t *testing.T) {
	c := newClub(t, 1, "Ann Bob", nil)
	c.begin("swiss cup 2")
	c.players["Bob"].Quit()
	c.login("Cat")
	c.run("Cat", "tournament join")
	c.wantHeard("Cat", "The chess tournament cup is open.", "You will be paired from round 2.")

	if pair := c.next(); min(pair[0], pair[1])+max(pair[0], pair[1]) != "AnnCat" {
		t.Errorf("round 2 is %v", pair)
	}

	c.wantHeard("Ann", "You win by forfeit against Bob.")
	c.wantStandings("1. Ann, 1 point", "lost 1; Buchholz 0) withdrawn")
	c.login("Bob")
	c.wantHeard("Bob", "You forfeited your game against Ann")
}

func TestLeavingDoesNotUndoAPairingAndAnEmptySwissEnds(t *testing.T) {
	c := newClub(t, 1, "Ann Bob", nil)
	c.begin("swiss cup")
	c.run("Bob", "tournament leave")
	c.wantHeard("Bob", "after your game against Ann")
	c.play(c.next(), "")

	c.Advance(6 * time.Minute)

	c.wantHeard("Ann", "You win by forfeit", "The tournament ends in 5 minutes, unless", "Fewer than two players are left.", "You won the chess tournament")
}

func TestNobodyForfeitsWhileComingBackFromARestart(t *testing.T) {
	c := newClub(t, 1, "Ann Bob", nil)
	c.begin("swiss cup")
	c.CrashServer(time.Hour)
	c.login("Ann")
	c.Advance(3 * time.Minute)
	c.login("Bob")

	c.play(c.next(), "e4 e5 d4 d5")

	c.wantHeard("Bob", "You are in the chess tournament cup. You play Ann once a board is free.", "Everybody who is here has played everybody else.")
	c.wantStandings("ended on", "1. Ann, 1 point")
}

func TestTheNextRoundWaitsForEverybodyAfterARestartButNotForEver(t *testing.T) {
	c := newClub(t, 1, "Ann Bob Cat", nil)
	c.begin("swiss cup")
	c.play(c.next(), "e4 e5 d4 d5")
	c.CrashServer(time.Hour)
	c.login("Ann")
	c.login("Cat")
	c.Advance(4 * time.Minute)
	c.wantBanner("Ann", "cup: Round 2 is waiting for players to log back in.")

	c.next()

	c.login("Bob")
	c.wantHeard("Bob", "You were offline for round 2", "You are in the chess tournament cup. Round 2 of 5 has one game to go.")
}

func TestAnAbortedSwissGameIsPlayedAgainAndASwissWithNoBoardEnds(t *testing.T) {
	c := newClub(t, 1, "Ann Bob", nil)
	c.begin("swiss cup")
	first := c.next()
	c.console("chess abort b1")
	if again := c.next(); again != first {
		t.Errorf("%v was replayed as %v", first, again)
	}
	c.console("chess abort b1")
	c.console("chess board delete b1")
	c.console("chess board confirm")

	c.Advance(61 * time.Minute)

	c.wantHeard("Ann", "will be played again", "No board has been free for an hour.", "is called off. No game was finished.")
}
