package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

// withLobby restarts the sidecar with a standing pad.
func (tb *table) withLobby(kind game.Kind[*pad]) {
	g := tb.game(kind)
	g.Standing = []game.RoomID{kind.ID("lobby")}
	tb.Crash(0, g)
}

func TestAStandingRoomIsMadeOnceAndThenKept(t *testing.T) {
	tb := newTable(t, gametest.Config{AllowFaults: true})
	tb.withLobby(tb.pads)
	tb.wantRooms("lobby")
	tb.write("lobby", "precious")
	writes := tb.Writes()

	unmigrated := tb.pads
	unmigrated.Version++
	tb.withLobby(unmigrated)
	tb.wantListed()
	tb.withLobby(tb.pads)

	tb.wantNotes("lobby", "precious")
	if tb.Writes() != writes {
		t.Errorf("starting wrote %d times", tb.Writes()-writes)
	}
}

func TestOnlyAnUnclaimedPlayerArrives(t *testing.T) {
	tb := newTable(t, gametest.Config{})
	tb.withLobby(tb.pads)
	tb.do("match", func(_ *pad, tx game.Tx) { succeed(t, tx.Claim(tb.ann.ID)) })
	var arrivals []string
	tb.react = func(tx game.Tx, event game.Event) error {
		if arrived, ok := event.(game.Arrived); ok {
			arrivals = append(arrivals, fmt.Sprint(arrived.Player.Name, " in ", tx.Room().Name))
		}
		return nil
	}

	tb.ann.Quit()
	tb.Join("Ann")
	tb.Join("Bob")
	tb.Crash(0)

	if got := strings.Join(arrivals, ", "); got != "Bob in lobby" {
		t.Errorf("the arrivals were %q", got)
	}
}

func TestEveryRoomResumesKnowingTheServer(t *testing.T) {
	tb := newTable(t, gametest.Config{Server: game.Server{MainWorld: "hub"}})
	tb.write("a", "")
	tb.write("b", "")
	var resumed []string
	tb.react = func(tx game.Tx, event game.Event) error {
		if event == (game.Resumed{}) {
			resumed = append(resumed, tx.Room().Name+" on "+tx.Server().MainWorld)
		}
		return nil
	}

	tb.Crash(0)

	if got := strings.Join(resumed, ", "); got != "a on hub, b on hub" {
		t.Errorf("what resumed was %q", got)
	}
}
