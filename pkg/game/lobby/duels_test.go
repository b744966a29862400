package lobby_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/game/lobby"
)

// club is a server on which Ann has challenged Bob.
type club struct {
	*gametest.Server
	ann, bob *gametest.Player
	full     bool
}

func newClub(t *testing.T) *club {
	c := new(club)
	duels := lobby.Duels{Game: "nim", Wait: time.Minute, Start: func(call game.Call, players ...game.Player) error {
		if c.full {
			return lobby.ErrNoFreeRoom
		}
		call.Reply(game.T("<0> plays <1>", players[0].Name, players[1].Name))
		return nil
	}}
	c.Server = gametest.New(t, game.Game{Name: "nim", Rooms: []game.AnyKind{duels.Kind()}, Commands: duels.Commands()})
	c.ann, c.bob = c.Join("Ann"), c.Join("Bob")
	c.ann.Run("nim challenge Bob")
	return c
}

func TestAChallengeStaysOpenUntilItsGameStarts(t *testing.T) {
	c := newClub(t)
	c.bob.Run("nim challenge Ann")
	c.full = true
	wantRefusal(t, c.bob, "nim accept", "nowhere free")
	c.full = false
	c.Crash(time.Hour)

	if got := c.bob.Run(c.bob.Link("Accept")); got != "Ann plays Bob" {
		t.Errorf("got %q", got)
	}
	wantRefusal(t, c.bob, "nim accept", "No challenge")
	wantRefusal(t, c.ann, "nim accept", "No challenge")
}

func TestAChallengeEndsWithoutAGame(t *testing.T) {
	for words, end := range map[string]func(*club){
		"Bob declines your challenge": func(c *club) { c.bob.Run(c.bob.Link("Decline")) },
		"Bob did not answer":          func(c *club) { c.Advance(time.Minute) },
		"You have withdrawn":          func(c *club) { c.ann.Run(c.ann.Link("Withdraw")) },
	} {
		c := newClub(t)
		wantRefusal(t, c.ann, "nim challenge Bob", "is still open")
		end(c)
		if heard := c.ann.Heard(); !strings.Contains(heard, words) {
			t.Errorf("Ann heard %q, want %q", heard, words)
		}
		wantRefusal(t, c.bob, "nim accept", "No challenge")
		wantRefusal(t, c.ann, "nim withdraw", "no open challenge")
	}
}

func TestSomebodyWithTwoChallengesMustChoose(t *testing.T) {
	c := newClub(t)
	cat := c.Join("Cat")
	wantRefusal(t, cat, "nim challenge Cat", "yourself")
	cat.Run("nim challenge Bob")
	c.ann.Quit()

	wantRefusal(t, c.bob, "nim accept", "challenged you: Ann, Cat.")
	wantRefusal(t, c.bob, "nim accept Ann", "Ann is no longer online")
	if got := strings.Join(c.bob.Complete("nim accept "), " ") + ", " + c.bob.Run("nim accept cat"); got != "Ann Cat, Cat plays Bob" {
		t.Errorf("got %q", got)
	}
}
