package tournaments_test

import (
	"slices"
	"testing"
	"time"
)

func TestTwoFriendsCannotFarmAnArenaOrItsPrizes(t *testing.T) {
	c := newClub(t, 1, "Ann Bob", map[string]any{"tournament_prizes": []string{"1 give {player} diamond"}})
	c.begin("arena blitz 5 unrated 10+0")
	c.play(c.next(), "e4 e5 d4 d5")
	c.play(c.next(), "e4 e5 d4 d5")
	c.wantHeard("Ann", "The game is not rated.", "scores only once against each opponent", "After a break of 10 seconds")
	c.wantBanner("Ann", "blitz: Waiting for an opponent, with 5 minutes left.")
	drawn := c.next()
	c.move(drawn, "e4 e5 d4 d5")
	c.run("Ann", "draw")
	c.run("Bob", "accept")
	c.wantHeard("Bob", "A draw in under ten moves scores nothing.")
	c.wantStandings("1. Ann, 2 points (won 2, drew 1, lost 0)", "2. Bob, 0 points")
	c.play(c.next(), tenMoves)

	late := c.next()
	c.move(late, "e4 e5 d4 d5")
	c.Advance(5 * time.Minute)
	c.wantHeard("Ann", "no longer counts", "with 4 points! There are no prizes, since fewer than 4 players")
	if commands, events := c.paid(); len(commands) > 0 || len(events) != 1 || events[0]["contested"] != "false" {
		t.Errorf("paid %v, and fired %v", commands, events)
	}

	// The game that outlasted it is not taken for one of the next tournament.
	c.begin("arena blitz")
	c.play(late, "")
	c.wantStandings("Ann, 0 points")
}

func TestAnArenaPairsTheLongestWaitingAndComingBackCostsAMinute(t *testing.T) {
	t.Run("by leaving", func(t *testing.T) {
		comeBack(t, "You keep your points, and can be paired again in one minute.", func(c *club) {
			c.run("Bob", "tournament leave")
			c.run("Bob", "tournament join")
		})
	})
	t.Run("by logging out", func(t *testing.T) {
		comeBack(t, "You can be paired in one minute.", func(c *club) {
			c.players["Bob"].Quit()
			c.login("Bob")
		})
	})
}

func comeBack(t *testing.T, told string, goAndReturn func(*club)) {
	c := newClub(t, 1, "Ann Bob Cat", nil)
	c.begin("arena blitz")
	c.play(c.next(), "e4 e5 d4 d5")
	goAndReturn(c)

	second := c.next()
	if !slices.Contains(second[:], "Cat") || !slices.Contains(second[:], "Ann") {
		t.Fatalf("the second game is %v", second)
	}
	c.play(second, "e4 e5 d4 d5")
	c.Advance(40 * time.Second)
	if c.listen(); len(c.started) > 0 {
		t.Fatalf("%v began within the minute", c.started)
	}
	if third := c.next(); !slices.Contains(third[:], "Bob") {
		t.Errorf("the third game is %v", third)
	}
	c.wantHeard("Bob", told)
}

func TestACancelledTournamentLeavesNothing(t *testing.T) {
	c := newClub(t, 1, "Ann Bob Cat Dan", nil)
	rooms := c.SavedRooms()
	c.begin("arena blitz")
	first := c.next()

	c.console("chess tournament cancel")
	c.play(first, "")
	c.Advance(time.Minute)

	c.wantHeard("Dan", "The chess tournament blitz is called off.", "will not be played")
	wantRefusal(t, c.Console, "standings", "No tournament has been played yet.")
	if commands, events := c.paid(); len(c.started)+len(commands)+len(events) > 0 || c.SavedRooms() != rooms {
		t.Errorf("began %v, paid %v, fired %v, and has %d rooms for %d", c.started, commands, events, c.SavedRooms(), rooms)
	}
}
