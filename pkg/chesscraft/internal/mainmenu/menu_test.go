package mainmenu_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// A button whose command does not exist is left out, so the tests name every button.

func TestANewcomersMenu(t *testing.T) {
	c := newClub(t)
	writes := c.Writes()
	c.wantAll(c.offered(c.ann), "Play anybody | Challenge a player | Play the computer | Offer a game | Watch or join a game | Review a game | "+
		"Solve a puzzle | Puzzle of the day | Tournaments | Ratings and records | Help")
	c.wantAll(c.offered(c.ann, "Ratings"), "Your rating and record | Your puzzle rating | The best players | Seasons | Back")
	c.wantAll(c.offered(c.ann, "Review"), "Everybody's games | You have not finished a game yet | Back")
	c.wantAll(c.offered(c.ann, "Watch"), "Nobody else is at a board just now | Back")
	c.wantAll(c.offered(c.ann, "Tournaments"), "Coming and past tournaments | No tournament is open just now | Back")
	c.want(c.click(c.ann, "Ratings", "Your rating"), "You have not finished a game")
	c.want(c.click(c.ann, "Help"), "To move, click", "Page 1 of")
	c.wantAll(fmt.Sprint(c.Writes()-writes, " writes"), "0 writes")
	listed, _ := c.Console("chess")
	c.want(listed, "/chess board create")
}

func TestAChallengeOnChosenTerms(t *testing.T) {
	c := newClub(t)
	c.want(c.click(c.ann, "Challenge", "Bob", "Side", "Side", "Clock", "No clock", "Rated", "Send"),
		"You have challenged Bob", "You play Black. There is no clock. The game is not rated.")
	c.want(c.click(c.cat, "Challenge", "Bob", "Send"), "The game is rated.")
	c.wantAll(c.offered(c.bob, "2 players challenge you"), "Ann challenges you | Cat challenges you | Back")
	c.want(c.click(c.bob, "2 players", "Cat", "Decline"), "You have declined")
	c.want(c.click(c.cat, "Challenge", "Ann", "Send")+c.click(c.cat, "Withdraw"), "You have withdrawn")
	c.ann.Run("chess")
	c.want(c.click(c.bob, "Ann challenges you", "Accept"), "The game has started")
	c.want(dump(c.ann), "of 0 rows")
	c.wantAll(c.offered(c.cat, "Challenge"), "Nobody else is free just now | Back")
}

func TestWaitingJoiningAndWatching(t *testing.T) {
	c := newClub(t)
	c.click(c.ann, "Offer a game", "Rated", "Clock", "No clock", "Take a seat")
	c.want(c.offered(c.ann), "Invite everybody | Back to the board | Give up your seat | Challenge a player")
	c.want(c.click(c.bob, "Watch or join", "Ann wants an opponent"), "The game has started")
	c.want(c.click(c.cat, "Play anybody"), "number 1 in the queue")
	c.want(c.click(c.cat, "Leave the queue"), "You have left the queue")
	c.want(c.click(c.cat, "Watch", "Ann against Bob"), "You are watching")
	c.want(c.click(c.cat, "Change your view"), "from up here")
	c.want(c.click(c.cat, "Stop watching"), "You have stopped watching")
	c.want(c.click(c.ann, "Abort the game"), "aborted")
}

func TestDuringAGame(t *testing.T) {
	c := newClub(t)
	c.start(opening)
	c.wantAll(c.offered(c.ann), "Back to the board | Change your view | Take back your move | Offer a draw | Adjourn | Resign | Ratings and records | Help")
	c.ann.Location.X += 500
	if c.click(c.ann, "Back to the board"); c.ann.Location.X > 200 {
		t.Errorf("Ann is at %v", c.ann.Location)
	}
	c.click(c.ann, "Offer a draw")
	c.want(c.click(c.bob, "Decline the draw"), "the game goes on")
	c.wantNo(c.offered(c.ann), "draw")
	c.click(c.bob, "Take back")
	c.want(c.click(c.ann, "Allow the takeback"), "takes back Nc6")
	c.bob.Run("chess move d6")
	c.click(c.ann, "Adjourn")
	c.want(c.click(c.bob, "Agree to adjourn"), "adjourned")
	c.click(c.bob, "Resume against Ann")
	c.click(c.ann, "Bob asks to resume", "Accept")
	c.wantAll(c.click(c.ann, "Resign", "Play on"), "")
	c.want(c.click(c.ann, "Resign", "Resign"), "0-1")
	c.want(c.click(c.ann, "Ratings", "Your games"), "Ann - Bob 0-1")
	c.click(c.ann, "Rematch against Bob")
	c.want(c.click(c.bob, "Ann asks for a rematch", "Accept"), "The game has started")
}

func TestClaimingTheWin(t *testing.T) {
	c := newClub(t)
	c.start(opening)
	c.wantNo(c.offered(c.bob), "Claim")
	c.Advance(5 * time.Minute)
	c.wantNo(c.offered(c.ann), "Claim")
	c.want(c.click(c.bob, "Claim the win"), "0-1")
}

func TestAgainstTheComputer(t *testing.T) {
	c := newClub(t)
	c.want(c.click(c.ann, "Play the computer", "Level 2", "Side", "Start"), "Computer (novice)")
	c.wantAll(c.offered(c.ann), "Back to the board | Change your view | Hint | Abort the game | Ratings and records | Help")
}

func TestReviewingAndPuzzles(t *testing.T) {
	c := newClub(t)
	c.start("f3 e5 g4 Qh4#")
	c.want(c.click(c.cat, "Review", "Everybody", "Game 1: Ann - Bob"), "You are reviewing game 1")
	c.wantAll(c.offered(c.cat, "Step through"),
		"The start | A move back | Play or pause | A move on | The end | The next mistake | Try a better move | Return to the game | Summary | Back")
	c.want(c.click(c.cat, "Solve a puzzle"), "uzzle")
	c.want(c.offered(c.cat), "Hint | Show the solution | Change your view | Leave the board")
}

func TestTournaments(t *testing.T) {
	c := newClub(t)
	c.console("chess tournament create arena friday")
	c.console("chess tournament create swiss sunday")
	c.want(c.click(c.ann, "Tournaments", "friday", "Join"), "You have joined")
	c.wantAll(c.offered(c.ann, "Tournaments", "sunday"), "Standings | Back")
	c.want(c.click(c.bob, "Tournaments", "friday", "Standings"), "Ann")
	c.want(c.click(c.ann, "Tournaments", "you are in it", "Leave"), "left")
}

func TestAVanishedPlayerNeverShows(t *testing.T) {
	c := newClub(t)
	c.start(opening)
	c.ann.Run("chess resign confirm")
	c.bob.Run("chess challenge Ann")
	c.bob.Run("chess play park")
	everywhere := func() string { return c.offered(c.ann) + c.offered(c.ann, "Challenge a") + c.offered(c.ann, "Watch") }
	c.wantAll(fmt.Sprint(strings.Count(everywhere(), "Bob")), "4")
	c.bob.Vanished = true
	c.wantNo(everywhere(), "Bob")
}

func TestTheMenuLeavesAPromotionAlone(t *testing.T) {
	c := newClub(t)
	c.ann.Run("chess setup 7k/P7/8/8/8/8/8/K7 w - - 0 1")
	c.bob.Run("chess play park")
	c.bob.Run("chess accept")
	c.ann.Run("chess")
	c.ann.Click(c.square(0, 6))
	c.ann.Click(c.square(0, 7))
	if _, err := c.ann.Try("chess"); err == nil {
		t.Error("the menu opened over the promotion")
	}
	c.ann.Choose("Rook")
	c.want(c.ann.Run("chess fen"), "R6k/")
}

func TestTypos(t *testing.T) {
	c := newClub(t)
	c.ann.Operator = true
	for typed, meant := range map[string]string{
		"chalenge Bob": "challenge Bob", "board craete inn": "board create inn", "bob 5+3": "challenge bob 5+3", "tourn join": "tournament join",
		"e4": "move e4", "a4": "move a4", "Nf3": "move Nf3", "e2 e4": "move e2 e4", "exd8=Q+": "move exd8=Q+", "O-O": "move O-O",
		"puzzle dialy": "puzzle daily", "standings": "tournament standings", "remat": "rematch",
	} {
		_, err := c.ann.Try("chess " + typed)
		if got := fmt.Sprint(err); !strings.HasSuffix(got, ". Did you mean /chess "+meant+"?") || strings.Contains(got, "\n") {
			t.Errorf("/chess %s: got %s", typed, got)
		}
	}
}
