package main

import (
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// yard is a server with one grid, put up from the spawn.
type yard struct {
	*gametest.Server
	players [2]*gametest.Player
	moves   int
}

func newYard(t *testing.T) *yard {
	y := &yard{Server: gametest.New(t, newGame())}
	if _, err := y.Console("four create yard"); err != nil {
		t.Fatal(err)
	}
	y.players = [2]*gametest.Player{y.Join("Ann"), y.Join("Bob")}
	return y
}

func cell(column, row int) voxel.Pos { return voxel.Pos{X: column - 3, Y: 64 + row, Z: -6} }

// play has Ann and Bob take turns to click columns, which are counted from 0.
func (y *yard) play(columns string) {
	for _, digit := range columns {
		y.players[y.moves%2].Click(cell(int(digit-'0'), 0))
		y.moves++
	}
}

func TestGamesEndAndClear(t *testing.T) {
	for moves, verdict := range map[string]string{
		"0101010":     "Ann wins",
		"60616253":    "Bob wins",
		"01122323363": "Ann wins",
		"65544343303": "Ann wins",
		"010101101010232323323232454545545454666666": "a draw",
	} {
		y := newYard(t)
		y.play(moves)
		if heard := y.players[1].Heard(); !strings.Contains(heard, verdict) {
			t.Errorf("after %s, Bob heard %q", moves, heard)
		}
		y.Advance(clearTime)
		if got := y.Block(cell(int(moves[0]-'0'), 0)).Name(); got != "blue_stained_glass" {
			t.Errorf("after %s, the first disc is still %s", moves, got)
		}
	}
}

func TestAGameOutlastsACrash(t *testing.T) {
	y := newYard(t)
	y.play("010101")
	y.Crash(time.Hour)
	y.play("0")

	if got := y.Block(cell(0, 3)).Name(); got != "red_concrete" || !strings.Contains(y.players[0].Heard(), "Ann wins") {
		t.Errorf("the fourth disc is %s, and nobody won", got)
	}
}

func TestARefusedClickSaysWhyAndChangesNothing(t *testing.T) {
	for moves, reason := range map[string]string{"0": "yellow's turn", "011": "yellow's turn", "000000": "is full", "0101010": "is over"} {
		y := newYard(t)
		y.play(moves)
		writes := y.Writes()
		y.players[0].Click(cell(0, 0))
		if heard := y.players[0].Heard(); !strings.Contains(heard, reason) || y.Writes() != writes {
			t.Errorf("after %s, Ann heard %q", moves, heard)
		}
	}
}

func TestAGridIsGuardedUntilItIsTakenDown(t *testing.T) {
	y := newYard(t)
	if _, err := y.Console("four create twin"); err == nil || !y.Denies(game.Break, cell(6, 5)) {
		t.Error("the grid can be built over or broken")
	}
	if _, err := y.Console("four remove yard"); err != nil {
		t.Fatal(err)
	}
	y.SaveWorld()
	if _, err := y.Console("four create yard"); err != nil {
		t.Errorf("the name and the place are not free: %v", err)
	}
}
