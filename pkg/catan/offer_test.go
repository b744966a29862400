package catan_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

// withSoloMatch has Ann just landed in a classic match against bots.
func withSoloMatch(t *testing.T, worlds int) *table {
	tb := newTable(t, game.Server{}, settings{"bots": true, "players_to_start": 9, "queue_wait": 2, "game_start_countdown": 10, "max_worlds": worlds})
	tb.ann.Run("set.solo")
	return tb
}

func (tb *table) offers(p *gametest.Player, want int) {
	tb.t.Helper()
	if heard := p.Heard(); strings.Count(heard, "has room for you") != want {
		tb.t.Errorf("%s heard %q, want %d offers", p.Name, heard, want)
	}
}

func TestALonePlayerIsOfferedAMatchUnderWayBeforeAnIsland(t *testing.T) {
	tb := withSoloMatch(t, 4)
	cy := tb.Join("Cy")
	cy.Run("set.q pvp")
	tb.offers(cy, 0)
	cy.Run("set.dq")

	tb.says("the answer", tb.bob.Run("set.solo easy red"), "has room for you: /set.join settlers_1")
	if line, _ := tb.bob.AnswerLink("Play alone anyway"); !strings.HasSuffix(line, "set.solo classic easy red anyway") || len(tb.worlds()) != 1 {
		t.Errorf("the link gives %q, and the worlds are %v", line, tb.worlds())
	}
	tb.bob.Run("set.q")
	tb.offers(tb.bob, 1)
	tb.Advance(2 * time.Second)
	tb.offers(tb.bob, 1)
	tb.bob.Run(strings.TrimPrefix(tb.bob.Link("Join it now"), "/"))
	cy.Run("set.menu")
	cy.Choose("Join a match of classic")

	tb.says("the status", tb.console("set.status"), "Queue: 0/9", "Matches: 1/4", "(Bob)", "(Cy)")
}

func TestWhoeverWaitsForAnIslandIsOfferedAMatchUnlessInAParty(t *testing.T) {
	tb := withSoloMatch(t, 1)
	cy, di := tb.Join("Cy"), tb.Join("Di")
	formParty(cy, di)
	cy.Run("set.q")
	tb.bob.Run("set.q")
	tb.offers(tb.bob, 0)

	tb.Advance(2 * time.Second)

	tb.offers(tb.bob, 1)
	tb.offers(cy, 0)
}
