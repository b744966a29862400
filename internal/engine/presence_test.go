package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

// withLobby restarts the sidecar with a standing pad.
func (fx *fixture) withLobby(kind game.Kind[*pad]) {
	g := fx.game(kind)
	g.Standing = []game.RoomID{kind.ID("lobby")}
	fx.Crash(0, g)
}

func TestAStandingRoomIsMadeOnceAndThenKept(t *testing.T) {
	fx := newFixture(t, gametest.Config{AllowFaults: true})
	fx.withLobby(fx.pads)
	fx.wantRooms("lobby")
	fx.write("lobby", "precious")
	writes := fx.Writes()

	unmigrated := fx.pads
	unmigrated.Version++
	fx.withLobby(unmigrated)
	fx.wantListed()
	fx.withLobby(fx.pads)

	fx.wantNotes("lobby", "precious")
	if fx.Writes() != writes {
		t.Errorf("starting wrote %d times", fx.Writes()-writes)
	}
}

func TestOnlyAnUnclaimedPlayerArrives(t *testing.T) {
	fx := newFixture(t, gametest.Config{})
	fx.withLobby(fx.pads)
	fx.do("match", func(_ *pad, tx game.Tx) { succeed(t, tx.Claim(fx.ann.ID)) })
	var arrivals []string
	fx.react = func(tx game.Tx, event game.Event) error {
		if arrived, ok := event.(game.Arrived); ok {
			arrivals = append(arrivals, fmt.Sprint(arrived.Player.Name, " in ", tx.Room().Name))
		}
		return nil
	}

	fx.ann.Quit()
	fx.Join("Ann")
	fx.Join("Bob")
	fx.Crash(0)

	if got := strings.Join(arrivals, ", "); got != "Bob in lobby" {
		t.Errorf("the arrivals were %q", got)
	}
}

func TestEveryRoomResumesKnowingTheServer(t *testing.T) {
	fx := newFixture(t, gametest.Config{Server: game.Server{MainWorld: "hub"}})
	fx.write("a", "")
	fx.write("b", "")
	var resumed []string
	fx.react = func(tx game.Tx, event game.Event) error {
		if event == (game.Resumed{}) {
			resumed = append(resumed, tx.Room().Name+" on "+tx.Server().MainWorld)
		}
		return nil
	}

	fx.Crash(0)

	if got := strings.Join(resumed, ", "); got != "a on hub, b on hub" {
		t.Errorf("what resumed was %q", got)
	}
}
