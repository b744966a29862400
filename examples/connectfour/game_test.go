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
	settings := map[string]any{"victory_commands": []string{"pay {player}"}}
	y := &yard{Server: gametest.Config{Settings: settings}.New(t, newGame())}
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

func TestAClickAimedAtAnEarlierPositionIsRefused(t *testing.T) {
	y := newYard(t)
	ann := y.players[0]
	deliver := ann.Lag(func() { ann.Click(cell(6, 0)) })
	y.play("01")
	deliver()

	if got := y.Block(cell(6, 0)).Name(); got != "blue_stained_glass" || !strings.Contains(ann.Heard(), "too late") {
		t.Errorf("the late click left %s", got)
	}
}

func TestAChallengeBringsBothAndItsWinnerIsRankedAndPaid(t *testing.T) {
	y := newYard(t)
	ann, bob := y.players[0], y.players[1]
	bob.Location.X = 500
	ann.Run("four challenge Bob")
	bob.Run(bob.Link("Accept"))
	if _, err := y.Join("Cat").Try("four ai"); err == nil || bob.Location.X > 1 {
		t.Errorf("the grid is free (%v), or Bob is at %v", err, bob.Location)
	}

	y.play("0101010")

	if top := ann.Run("four top"); top != "1. Ann 1016\n2. Bob 984" {
		t.Errorf("the ranking is %q", top)
	}
	if paid := y.RunErrands(); len(paid) != 1 || paid[0].Command != "pay Ann" {
		t.Errorf("the rewards are %v", paid)
	}
	y.Advance(clearTime)
	if bob.Location.X != 500 {
		t.Errorf("Bob was left at %v", bob.Location)
	}
	bob.Run("four ai")
}

func TestARewardOutlastsItsGridAndHoldsNoGround(t *testing.T) {
	y := newYard(t)
	y.play("0101010")
	y.players[0].Quit()
	if _, err := y.Console("four remove yard"); err != nil {
		t.Fatal(err)
	}
	y.SaveWorld()
	if _, err := y.Console("four create lawn"); err != nil {
		t.Errorf("the place is not free: %v", err)
	}

	y.Crash(24 * time.Hour)
	ann, rooms := y.Join("Ann"), y.SavedRooms()

	if paid := y.RunErrands(); len(paid) != 1 || paid[0].Player != ann.ID || y.SavedRooms() != rooms-1 {
		t.Errorf("the rewards are %v, and %d of %d rooms are left", paid, y.SavedRooms(), rooms)
	}
}

func TestTheComputerBlocksAndWinsWithNoRatingOrReward(t *testing.T) {
	y := newYard(t)
	ann := y.players[0]
	ann.Run("four ai")
	for range 3 {
		ann.Click(cell(0, 0))
	}
	if got := y.Block(cell(0, 3)).Name(); got != "yellow_concrete" {
		t.Errorf("above Ann's three is %s", got)
	}

	y.Crash(time.Hour)
	for _, column := range []int{6, 6, 0, 6} {
		ann.Click(cell(column, 0))
	}

	heard, top := ann.Heard(), ann.Run("four top")
	if !strings.Contains(heard, "Computer wins") || !strings.Contains(top, "Nobody") || len(y.RunErrands()) > 0 {
		t.Errorf("Ann heard %q, and the ranking is %q", heard, top)
	}
}

func TestResultsAreOnTheWebsite(t *testing.T) {
	y := newYard(t)
	y.play("0101010")
	for path, want := range map[string]string{"/four/leaderboard": "1 Ann 1016", "/four/games/1": "Ann won", "/players/Bob": "Rating 984"} {
		if page := y.Get(path).Text(); !strings.Contains(page, want) {
			t.Errorf("%s shows %q", path, page)
		}
	}
}
