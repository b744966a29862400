package tournaments_test

import (
	"slices"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// swapMap restarts the server with another map, in which a hut stands on each of some boards' places.
func (c *club) swapMap(boards ...int) {
	c.ReplaceWorld(func() {
		for _, board := range boards {
			c.SetBlock(voxel.Pos{X: 100*board + 20, Y: 64, Z: 85}, "minecraft:oak_planks")
		}
	})
	for _, name := range c.names {
		c.login(name)
	}
}

func TestAGameOnASuspendedBoardGoesToAnother(t *testing.T) {
	for _, format := range []string{"swiss", "arena"} {
		t.Run(format, func(t *testing.T) {
			c := newClub(t, 2, "Ann Bob", nil)
			c.begin(format + " cup")
			c.move(c.next(), "e4 e5 d4 d5")
			c.swapMap(1)
			c.Advance(time.Minute)
			c.Crash(0)

			again := c.next()

			c.wantHeard("Ann", "This board is suspended. The game is adjourned.")
			c.wantStandings("[Playing on b2]")
			c.play(again, tenMoves)
			c.wantStandings("1. Ann", "won 1, drew 0, lost 0")
		})
	}
}

func TestAGameOutlastsShortSuspensions(t *testing.T) {
	c := newClub(t, 2, "Ann Bob", nil)
	c.begin("swiss cup 30+0")
	pair := c.next()
	c.move(pair, "e4 e5 d4 d5")
	for range 3 {
		c.swapMap(1)
		c.Advance(time.Minute)
		c.swapMap()
		c.Advance(time.Minute)
	}
	c.move(pair, "exd5")
	c.wantStandings("[Playing on b1]")
}

func TestARematchDoesNotHoldUpARound(t *testing.T) {
	c := newClub(t, 1, "Ann Bob Cat Dan", nil)
	c.begin("swiss cup")
	first := c.next()
	c.play(first, "e4 e5 d4 d5")
	c.run(first[0], "rematch")
	c.run(first[1], "rematch")
	if second := c.next(); slices.Contains(first[:], second[0]) {
		t.Errorf("%v was followed by %v", first, second)
	}
}

func TestAGameOnABoardThatIsSetAsideIsPlayedAgain(t *testing.T) {
	t.Parallel()
	c := &club{Server: gametest.Config{AllowFaults: true}.New(t, chesscraft.New()), t: t, players: map[string]*gametest.Player{}, chats: map[string]string{}}
	c.console("chess board create b1 100 63 100 north")
	c.login("Ann")
	c.login("Bob")
	c.begin("swiss cup")
	c.move(c.next(), "e4 e5 d4 d5")
	c.console("chess table create inn pocket 20 64 20 north")
	older := chesscraft.New()
	for i, kind := range older.Rooms {
		if earlier := kind.Untyped(); earlier.Name == "chess-board" {
			earlier.Version = 0
			older.Rooms[i] = earlier
		}
	}
	c.Crash(0, older)

	c.next()

	c.wantStandings("[Playing on inn]")
}
