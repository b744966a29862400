package catan_test

import (
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestThoseWhoMissTheEndAreToldAndTheirRewardHoldsNoIsland(t *testing.T) {
	tb := newMatch(t, settings{"points_to_win": 2, "absence_grace": 0, "victory_commands": []string{"pay {player}"}})
	cat := tb.Join("Cat")
	tb.console("set.toteam Cat blue")
	tb.emptyChest(cat)
	tb.settle(cat, north)
	cat.Quit()
	tb.bob.Quit()
	cat.Heard()
	tb.emptyChest(tb.ann)
	tb.settle(tb.ann, middle)
	tb.Advance(5 * time.Second)
	tb.Crash(24 * time.Hour)

	tb.says("the status", tb.console("set.status"), "Matches: 0/3")
	errands := gametest.Parts[game.Errand](tb.Server)
	if last := errands[len(errands)-1]; last.Command != "pay Cat" || last.Player != cat.ID || len(tb.worlds()) > 0 {
		t.Errorf("the errands are %v, and the worlds %v", errands, tb.worlds())
	}
	tb.hears(tb.Join("Cat"), "While you were away:\nYour team, Blue, won its match of Settlers with 2 points.")
	tb.hears(tb.Join("Bob"), "While you were away:\nTeam Blue won your match of Settlers with 2 points. Your team had 0 points.")

	tb.says("the list", tb.console("set.games"), "1. Ann, Cat of team Blue beat Bob (2030-01-01)")
	tb.says("the record", cat.Run("set.stats"), "Your matches: 1 won, 0 drawn, 0 lost, in place 2 of 3")
	tb.console("set.reset Cat confirm")
	tb.console("set.season start confirm")
	tb.says("the last season", tb.console("set.top 1"), "1. Ann: 1 won of 1\n2. Bob: 0 won of 1")
	tb.console("set.void 1 confirm")
	tb.says("the last season", tb.console("set.top 1"), "Nobody was ranked")
}

func TestThoseWhoAreAwayHearOfAMatchThatEndedWithNoResult(t *testing.T) {
	tb := newMatch(t, settings{"abandon_after": 600})
	tb.bob.Quit()
	tb.console("set.stop")
	tb.hears(tb.Join("Bob"), "While you were away:\nConsole stopped your match of Settlers.")

	tb.startMatch()
	tb.ann.Quit()
	tb.bob.Quit()
	tb.Advance(600 * time.Second)
	tb.hears(tb.Join("Ann"), "While you were away:\nNobody came back to your match of Settlers, so it was abandoned.")
}
