package catan_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
)

func formParty(leader *gametest.Player, members ...*gametest.Player) {
	for _, p := range members {
		leader.Run("set.party invite " + p.Name)
		p.Run(strings.TrimPrefix(p.Link("Accept"), "/"))
	}
}

func teamOfPlayer(p *gametest.Player) string {
	visit, _ := p.Visit()
	return visit.Team
}

func TestAPartyQueuesAsOneAndSharesTheTeamThatItAsksFor(t *testing.T) {
	tb := newTable(t, game.Server{}, settings{"players_to_start": 5})
	cy, di, ed := tb.Join("Cy"), tb.Join("Di"), tb.Join("Ed")
	formParty(tb.ann, tb.bob, cy)
	tb.says("the list", cy.Run("set.party list"), "Ann (leader)", "Bob (member)", "Cy (member)")
	tb.refused(tb.bob, "set.q", "Ann leads your party")

	tb.ann.Run("set.q red")
	tb.hears(tb.bob, "Ann has queued your party for classic", "A party of 3 joined the queue (3/5)")
	tb.Crash(time.Minute)
	di.Run("set.q red")
	ed.Run("set.q white")

	if got := fmt.Sprint(teamOfPlayer(tb.ann), teamOfPlayer(tb.bob), teamOfPlayer(cy), teamOfPlayer(ed)); got != "redredredwhite" {
		t.Errorf("the teams are %s", got)
	}
	if team := teamOfPlayer(di); team != "blue" && team != "brown" {
		t.Errorf("Di is on %q", team)
	}
	tb.hears(di, "You could not have team red")
}

func TestAPartyThatFillsAQueueWithoutBotsWaitsForARival(t *testing.T) {
	tb := newTable(t, game.Server{}, nil)
	cy, di := tb.Join("Cy"), tb.Join("Di")
	formParty(tb.ann, tb.bob, cy)
	tb.ann.Run("set.q")
	tb.says("the sidebar", tb.sidebar(cy), "Queue: 3/2", "Your place: 3", "Waiting for a rival")

	di.Run("set.q")

	if team := teamOfPlayer(tb.ann); team == "" || teamOfPlayer(tb.bob) != team || teamOfPlayer(cy) != team || teamOfPlayer(di) == team {
		t.Errorf("the match is %s", tb.console("set.status"))
	}
}

func TestNobodyHasToFollowTheirLeaderIntoAMatch(t *testing.T) {
	for line, queue := range map[string]string{
		"Bob set.dq":             "2/9 Ann, Cy",
		"Bob set.party leave":    "2/9 Ann, Cy",
		"Ann set.party kick bob": "2/9 Ann, Cy",
		"Ann set.party leave":    "2/9 Bob, Cy",
		"Ann set.dq":             "Queue: 0/9",
		"Ann set.q quick":        "Queue for quick: 3/9 Ann, Bob, Cy",
	} {
		t.Run(line, func(t *testing.T) {
			tb := newTable(t, game.Server{}, settings{"players_to_start": 9})
			formParty(tb.ann, tb.bob, tb.Join("Cy"))
			tb.ann.Run("set.q")
			who, command, _ := strings.Cut(line, " ")
			map[string]*gametest.Player{"Ann": tb.ann, "Bob": tb.bob}[who].Run(command)
			tb.says("the status", tb.console("set.status"), queue)
		})
	}
}

func TestJoiningAPartyThatIsQueuedOnlyOffersItsQueue(t *testing.T) {
	tb := newTable(t, game.Server{}, settings{"players_to_start": 9})
	tb.ann.Run("set.q quick")
	tb.bob.Run("set.q")
	formParty(tb.ann, tb.bob)
	tb.says("the status", tb.console("set.status"), "Queue: 0/9", "quick: 1/9 Ann")
	tb.bob.Run(strings.TrimPrefix(tb.bob.Link("Join them"), "/"))
	tb.says("the status", tb.console("set.status"), "quick: 2/9 Ann, Bob")
}

func TestAMemberWhoIsInAGameKeepsThePartyOutOfTheQueue(t *testing.T) {
	tb := newMatch(t, nil)
	cy, di := tb.Join("Cy"), tb.Join("Di")
	formParty(cy, di, tb.bob)
	tb.refused(cy, "set.q", "Bob of your party is in a game at settlers_1")
	tb.says("the status", tb.console("set.status"), "Queue: 0/9")

	cy.Run("set.party kick Bob")
	cy.Run("set.q")
	tb.says("the status", tb.console("set.status"), "Queue: 2/9 Cy, Di")
}

func TestTheNextMemberLeadsWhileTheLeaderIsAway(t *testing.T) {
	tb := newTable(t, game.Server{}, settings{"players_to_start": 9})
	cy := tb.Join("Cy")
	formParty(tb.ann, tb.bob, cy)
	tb.refused(tb.bob, "set.party kick Cy", "Only Ann")
	tb.ann.Quit()
	tb.bob.Run("set.q")
	tb.says("the status", tb.console("set.status"), "Queue: 2/9 Bob, Cy")

	tb.Advance(4 * time.Minute)
	tb.says("the list", cy.Run("set.party list"), "Ann (offline)", "Bob (leader)")
	tb.Advance(3 * time.Minute)
	tb.hears(tb.bob, "Ann has been offline for a while", "You lead the party now")

	cy.Run("set.party leave")
	tb.hears(tb.bob, "the party is over")
	tb.Advance(time.Minute)
	writes := tb.Writes()
	if tb.Advance(time.Hour); tb.Writes() != writes {
		t.Error("the lobby is still written to, with no party left")
	}
}

func TestInvitationsCannotPester(t *testing.T) {
	tb := newTable(t, game.Server{}, nil)
	tb.refused(tb.ann, "set.party invite Ann", "yourself")
	tb.refused(tb.bob, "set.party accept", "No invitation")
	tb.ann.Run("set.party invite Bob")
	tb.refused(tb.ann, "set.party invite Bob", "still open")
	tb.Advance(5 * time.Minute)
	tb.refused(tb.bob, "set.party accept", "No invitation")

	tb.ann.Run("set.party invite Bob")
	tb.bob.Run("set.party decline")
	tb.refused(tb.bob, "set.party accept", "No invitation")
	tb.Advance(14 * time.Minute)
	tb.refused(tb.ann, "set.party invite Bob", "has declined")

	for i := range 9 {
		tb.ann.Run("set.party invite " + tb.Join(fmt.Sprint("P", i)).Name)
	}
	tb.refused(tb.ann, "set.party invite "+tb.Join("Zed").Name, "Too many invitations")
}

func TestAnInvitationHoldsOnlyWhileItsPartyCanTakeThePlayer(t *testing.T) {
	tb := newTable(t, game.Server{}, nil)
	cy := tb.Join("Cy")
	tb.ann.Run("set.party invite Cy")
	tb.bob.Run("set.party invite Cy")
	tb.refused(cy, "set.party accept", "Ann, Bob")
	formParty(tb.ann, tb.bob)
	tb.refused(cy, "set.party accept Bob", "does not lead")
	cy.Hindrance = game.WrongWorld
	tb.refused(cy, "set.party accept Ann", "from this world")
	cy.Hindrance = ""
	for i := range 8 {
		formParty(tb.ann, tb.Join(fmt.Sprint("P", i)))
	}
	tb.refused(cy, "set.party accept Ann", "full, with 10 players")
}

func TestAnOperatorsTeamForOneMemberTakesThePartyAlong(t *testing.T) {
	tb := newTable(t, game.Server{}, settings{"players_to_start": 9})
	cy := tb.Join("Cy")
	formParty(tb.ann, tb.bob, cy)
	for _, line := range []string{"set.q Ann", "set.q Bob", "set.toteam Bob brown", "set.toteam Cy white", "set.start"} {
		tb.console(line)
	}
	if got := fmt.Sprint(teamOfPlayer(tb.ann), teamOfPlayer(tb.bob), teamOfPlayer(cy)); got != "brownbrownwhite" {
		t.Errorf("the teams are %s", got)
	}
}
