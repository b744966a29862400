package catan_test

import (
	"testing"
	"time"
)

func TestLatecomersTakeABotsTeamAndThenTheSmallest(t *testing.T) {
	tb := newMatch(t, settings{"bots": true})
	cy, di, ed := tb.Join("Cy"), tb.Join("Di"), tb.Join("Ed")
	tb.emptyChest(tb.ann)
	tb.settle(tb.ann, middle)
	cy.Run("set.q")
	tb.refused(cy, "set.join nowhere", "No match is running in nowhere")
	tb.hears(cy, "/set.join settlers_1")
	cy.Run("set.join SETTLERS_1")
	di.Run("set.join")
	ed.Run("set.join")

	tb.hears(tb.ann, "Cy takes over team Brown from its bot.", "Di takes over team White from its bot.", "Ed joins team Red.")
	tb.says("the status", tb.console("set.status"), "Queue: 0/9", "(Ann)", "(Bob, Ed)", "(Cy)", "(Di)")
	tb.emptyChest(cy)
	tb.has(cy, "settlement", 2)
	tb.refused(cy, "set.join", "already in a match")

	tb.Advance(300 * time.Second)
	flo := tb.Join("Flo")
	flo.Run("set.q")
	tb.refused(flo, "set.join settlers_1", "gone too far")
	tb.refused(flo, "set.join", "You keep your place")
	tb.says("the status", tb.console("set.status"), "Queue: 1/9 Flo")
}

func TestALatecomerRelievesAStandInBeforeJoiningASmallerTeam(t *testing.T) {
	tb := newMatch(t, settings{"bots": true, "stand_in_after": 1})
	cy := tb.teammate("Cy")
	tb.Join("Di").Run("set.join")
	tb.Join("Ed").Run("set.join")
	tb.ann.Quit()
	cy.Quit()
	tb.Advance(time.Second)
	tb.Join("Flo").Run("set.join")
	tb.hears(tb.bob, "Flo takes over team Blue from its bot.")
}

func TestALeaderWhoJoinsLateLeavesThePartyItsPlaceInTheQueue(t *testing.T) {
	tb := newMatch(t, nil)
	cy, di := tb.Join("Cy"), tb.Join("Di")
	formParty(cy, di)
	cy.Run("set.q")
	cy.Run("set.join")
	tb.says("the status", tb.console("set.status"), "Queue: 1/9 Di", "(Cy)")
}

func TestNobodyJoinsWithWhatTheySawOrToTakeAWin(t *testing.T) {
	tb := newMatch(t, settings{"points_to_win": 3})
	cy, di := tb.Join("Cy"), tb.Join("Di")
	cy.Run("set.spectate")
	cy.Run("set.leave")
	tb.bob.Run("set.leave")
	tb.Crash(time.Minute)
	tb.refused(cy, "set.join settlers_1", "You have watched that match")
	tb.refused(tb.bob, "set.join settlers_1", "You left that match for good")
	tb.refused(tb.bob, "set.join", "No match can take you")

	tb.ann.Quit()
	tb.refused(di, "set.join settlers_1", "waiting for its players")
	tb.emptyChest(tb.Join("Ann"))
	tb.settle(tb.ann, north)
	tb.settle(tb.ann, south)
	tb.refused(di, "set.join settlers_1", "gone too far")
}
