package catan_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

// teammate puts a new player on Ann's team.
func (tb *table) teammate(name string) *gametest.Player {
	tb.t.Helper()
	p := tb.Join(name)
	tb.console("set.toteam " + name + " blue")
	return p
}

func (tb *table) botPlaysRed(want bool) {
	tb.t.Helper()
	if status := tb.console("set.status"); strings.Contains(status, "red_bot") != want {
		tb.t.Errorf("the status is %q, and red_bot should be there: %t", status, want)
	}
}

func TestWhatAPlayerWhoIsAwayCarriesGoesBackToTheirTeam(t *testing.T) {
	tb := newMatch(t, nil)
	cy := tb.teammate("Cy")
	tb.emptyChest(cy)
	tb.emptyChest(tb.bob)
	cy.Quit()
	tb.bob.Quit()
	tb.hears(tb.ann, "Cy has gone offline.")
	tb.Advance(59 * time.Second)
	tb.Join("Cy")
	tb.hears(tb.ann, "Cy is back.")
	tb.has(cy, "settlement", 2)

	cy.SetIdle(true)
	tb.hears(cy, "You seem to be away")
	tb.Advance(30 * time.Second)
	cy.Quit()
	tb.Advance(30 * time.Second)
	tb.hears(tb.ann, "Cy is idle.", "Cy is away, so what they carried is in your wreck's chest: 2 roads and 2 settlements.")
	tb.emptyChest(tb.ann)
	tb.has(tb.ann, "settlement", 2)
	tb.hears(tb.Join("Cy"), "what you carried went to your wreck's chest")
	tb.has(cy, "settlement", 0)

	// Without bots, nobody else could have used what Bob carries.
	tb.Advance(time.Hour)
	tb.botPlaysRed(false)
	tb.has(tb.Join("Bob"), "settlement", 2)
}

func TestABotStandsInUntilSomebodyIsBack(t *testing.T) {
	tb := newMatch(t, settings{"bots": true})
	tb.emptyChest(tb.bob)
	tb.bob.Quit()
	tb.Advance(119 * time.Second)
	tb.botPlaysRed(false)
	tb.Advance(time.Second)
	tb.hears(tb.ann, "A bot stands in for team Red")
	tb.Advance(2 * time.Minute)
	tb.hears(tb.ann, "red_bot built a settlement")

	tb.hears(tb.Join("Bob"), "The bot that stood in for your team has gone")
	tb.botPlaysRed(false)
}

func TestARestartCostsNobodyAnything(t *testing.T) {
	tb := newMatch(t, settings{"bots": true})
	cy := tb.teammate("Cy")
	tb.emptyChest(cy)
	// A server that stops throws its players out one by one.
	cy.Quit()
	tb.Advance(time.Second)
	tb.CrashServer(time.Hour)
	tb.Advance(9 * time.Minute)
	tb.Join("Ann")
	tb.Advance(5 * time.Minute)

	tb.botPlaysRed(false)
	tb.has(tb.Join("Cy"), "settlement", 2)
	tb.Advance(2 * time.Minute)
	tb.botPlaysRed(true)
}

func TestAStandInOutlastsAnOutageJustAfterItCame(t *testing.T) {
	tb := newMatch(t, settings{"bots": true, "stand_in_after": 5})
	tb.bob.Quit()
	tb.Advance(6 * time.Second)
	tb.botPlaysRed(true)

	tb.Crash(time.Second)
	tb.Advance(time.Second)
	tb.botPlaysRed(true)
}

func TestAMatchOfIdlersFreesItsIsland(t *testing.T) {
	tb := newMatch(t, settings{"abandon_after": 1})
	tb.ann.SetIdle(true)
	tb.bob.SetIdle(true)
	tb.Advance(599 * time.Second)
	tb.bob.SetIdle(false)
	tb.bob.SetIdle(true)
	tb.Crash(time.Hour)
	tb.Advance(599 * time.Second)
	tb.says("the status", tb.console("set.status"), "Matches: 1/3")

	tb.Advance(time.Second)
	tb.says("the status", tb.console("set.status"), "Matches: 0/3")
	tb.hears(tb.ann, "Nobody is playing, so the match is abandoned.")
	tb.says("the list", tb.console("set.games"), "Ann, Bob left a match that was never finished")
}
