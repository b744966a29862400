package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

// afterwards is long enough for an idle guest to be sent back.
const afterwards = 25 * time.Second

func TestAPlayerGoesFromTheLobbyToAGameAndBack(t *testing.T) {
	n := newProxied(t, "")
	ann, bob := n.join("Ann"), n.join("Bob")
	ann.Run("parlor play CHESS")
	bob.Run("parlor play")
	bob.Choose("chess")
	n.move("games", ann, bob)
	n.says(n.console("chess list"), "Ann", "against", "Bob")
	n.refuses(ann, "parlor back", "must finish or leave it first")
	n.games.Crash(time.Hour)
	n.advance(afterwards)
	n.stays(ann, bob)

	n.console("chess abort park")
	n.advance(4 * time.Second)
	n.says(ann.Heard(), "You go back to lobby in 16 seconds")
	ann.Run(ann.Link("Go now"))
	n.move("lobby", ann)
	n.stays(bob)
	n.advance(afterwards)
	n.move("lobby", bob)

	n.advance(time.Minute)
	writes := n.games.Writes() + n.lobby.Writes()
	n.advance(time.Minute)
	if more := n.games.Writes() + n.lobby.Writes() - writes; more > 0 {
		t.Errorf("with nobody travelling, there were %d writes", more)
	}
	ann.Player = n.games.Join("Ann")
	n.refuses(ann, "parlor back", "No lobby has sent you here")
	n.refuses(ann, "parlor arrive", "No game is waiting for you")
}

func TestAGuestStaysWhileWaitingForABoardOrATournament(t *testing.T) {
	n := newProxied(t, "")
	ann := n.join("Ann")
	n.games.Join("Local").Run("chess ai 1")
	ann.Run("parlor play chess")
	n.move("games", ann)
	n.says(ann.Heard(), "You are number 1 in the queue")
	n.advance(afterwards)
	n.stays(ann)

	ann.Run("chess leave")
	n.advance(10 * time.Second)
	n.console("chess tournament create arena evening +30")
	ann.Run("chess tournament join")
	n.advance(afterwards)
	n.stays(ann)

	ann.Run("chess tournament leave")
	n.advance(afterwards)
	n.move("lobby", ann)
}

func TestAPartyOfTwoPlaysEachOtherThoughAStrangerWaits(t *testing.T) {
	n := newProxied(t, "")
	two := n.party("Ann", "Bob")
	n.console("chess board create yard 400 63 100 north")
	n.games.Join("Local").Run("chess play park 5+3")
	n.refuses(two[1], "parlor play chess", "Ann leads your party")

	two[0].Run("parlor play chess")
	n.move("games", two...)

	n.says(n.console("chess list"), "park: Local wants an opponent")
	n.says(two[0].Heard(), "You are ", "5:00")
	if visit, _ := two[1].Visit(); visit.Site.Min.X < 300 {
		t.Errorf("Bob is at %v", visit.Site)
	}
}

func TestAPartyThatArrivesOneByOneSharesATeamAndOutlastsItsMatch(t *testing.T) {
	n := newProxied(t, "")
	three := n.party("Ann", "Bob", "Cy")
	ann, bob, cy := three[0], three[1], three[2]
	ann.Run("parlor play settlers")
	n.move("games", ann)
	n.says(ann.Heard(), "Waiting for the rest of your party: Bob, Cy.")
	n.advance(6 * time.Second)
	n.move("games", cy)
	n.games.Crash(time.Minute)
	n.lobby.Crash(0)
	n.says(n.console("set.status"), "Queue for quick: 0/")
	n.move("games", bob)
	n.says(cy.Heard(), "A party of 3 joined the queue")

	n.console("set.start quick")
	n.advance(time.Minute)
	n.lobby.Advance(time.Hour)
	leaders, _ := ann.Visit()
	for _, p := range three {
		if visit, _ := p.Visit(); visit.Team == "" || visit.Team != leaders.Team {
			t.Errorf("%s is on %q, and Ann on %q", p.Name, visit.Team, leaders.Team)
		}
	}
	n.stays(three...)

	n.console("set.stop")
	n.advance(time.Minute)
	n.move("lobby", three...)
	n.says(cy.Run("parlor party list"), "Ann (leader)", "Bob (member)")

	// The party that the game server remembers gives way to the lobby's.
	cy.Run("parlor party leave")
	ann.Run("parlor play settlers")
	cy.Run("parlor play settlers")
	n.move("games", cy, ann, bob)
	n.says(cy.Heard(), "You joined the queue (1/", "A party of 2 joined the queue (3/")
}

func TestAPartyGoesAheadWithoutOneWhoDoesNotArrive(t *testing.T) {
	n := newProxied(t, "")
	three := n.party("Ann", "Bob", "Cy")
	ann, bob, cy := three[0], three[1], three[2]
	ann.Run("parlor play settlers")
	n.move("games", bob, cy)
	n.advance(22 * time.Second)

	n.says(ann.Heard(), "You could not be sent to the server games")
	n.says(bob.Heard(), "Ann has not arrived", "A party of 2 joined the queue")

	n.move("games", ann)
	n.says(ann.Heard(), "You joined the queue (3/")
	ann.Run("set.dq")
	n.advance(afterwards)
	n.move("lobby", ann)
}

func TestAPlayerWhoNeverArrivesIsForgotten(t *testing.T) {
	n := newProxied(t, " {max_players: 1}")
	ann, bob := n.join("Ann"), n.join("Bob")
	ann.Run("parlor play chess")
	ann.Connects()
	n.refuses(ann, "parlor play chess", "already on your way")
	n.refuses(bob, "parlor play chess", "The server for chess is full")
	n.advance(70 * time.Second)
	if tries := ann.Connects(); len(tries) != 2 {
		t.Errorf("the proxy was asked again for %v", tries)
	}

	bob.Run("parlor play chess")
	ann.Player = n.games.Join("Ann")
	n.advance(afterwards)

	n.stays(ann)
	if _, seated := ann.Visit(); seated {
		t.Error("Ann's old booking has seated her")
	}
}

func TestTheLobbySaysWhyNobodyIsSent(t *testing.T) {
	n := newProxied(t, " {max_players: 1}")
	ann := n.party("Ann", "Bob")[0]
	n.refuses(ann, "parlor play chess", "has no room for your whole party")
	ann.Run("parlor party leave")
	n.refuses(ann, "parlor play checkers", "Choose from: chess, settlers")
	n.refuses(ann, "parlor play chess park", "Usage")
	n.refuses(ann, "parlor play go", "does not offer that game")
	ann.Operator = true
	n.refuses(ann, "parlor play admin", "does not offer that game")
	ann.Hindrance = game.Fighting
	n.refuses(ann, "parlor play chess", "within 10 seconds of taking or dealing damage")
	ann.Hindrance, n.down = "", true
	n.refuses(ann, "parlor play chess", "The server for chess is offline")
}

func TestALobbyHasNoSayOverAPlayerWhoIsOnTheOtherServer(t *testing.T) {
	n := newProxied(t, "")
	forged := n.join("Ann")
	herself := n.games.Join("Ann")

	n.refuses(forged, "parlor play chess", "still counts you")
	n.advance(time.Minute)

	if _, seated := herself.Visit(); seated || len(herself.Connects()) > 0 {
		t.Errorf("Ann was moved, and heard %s", herself.Heard())
	}
}

func TestPermissionsAreThoseOfTheGameServer(t *testing.T) {
	n := newProxied(t, "", "settlers.queue_self", "chess.play")
	four := n.party("Ann", "Bob", "Cy", "Di")
	ann, bob, cy, di := four[0], four[1], four[2], four[3]
	ann.Operator = true
	for _, name := range []string{"Bob", "Di"} {
		allowed := n.games.Join(name)
		allowed.Granted = []string{"settlers.queue_self"}
		allowed.Quit()
	}

	ann.Run("parlor play settlers")
	n.move("games", four...)
	n.advance(afterwards)

	n.says(ann.Heard(), "You need the permission settlers.queue_self")
	n.says(cy.Heard(), "You need the permission settlers.queue_self")
	n.says(di.Heard(), "Bob has queued your party", "A party of 2 joined")
	n.stays(bob, di)
	n.move("lobby", ann, cy)

	ann.Run("parlor play chess")
	n.move("games", ann, cy)
	n.says(cy.Heard(), "You need the permission chess.play")
	n.says(ann.Heard(), "You need the permission chess.play")
}

func TestAPlayerWhoLogsInFallingJoinsOnLanding(t *testing.T) {
	n := newProxied(t, "")
	ann := n.join("Ann")
	there := n.games.Join("Ann")
	there.Hindrance = game.Falling
	there.Quit()
	ann.Run("parlor play solo")
	n.move("games", ann)
	n.advance(6 * time.Second)

	there.Hindrance = ""
	n.advance(6 * time.Second)

	if visit, _ := ann.Visit(); !visit.Stash {
		t.Errorf("Ann is in no match, and heard %s", ann.Heard())
	}

	// She slips off to the lobby, whose sign takes her back into her match.
	ann.Quit()
	ann.Player = n.lobby.Join("Ann")
	ann.Run("parlor play settlers")
	n.move("games", ann)
	n.advance(afterwards)
	if heard := ann.Heard(); strings.Contains(heard, "must finish") {
		t.Errorf("Ann heard %s", heard)
	}
	n.stays(ann)
}

func TestAGuestIsToldIfTheLobbyIsOutOfReach(t *testing.T) {
	n := newProxied(t, "")
	ann := n.join("Ann")
	ann.Run("parlor play chess")
	n.move("games", ann)
	ann.Run("chess leave")

	n.advance(10 * time.Minute)

	if tries, told := len(ann.Connects()), strings.Count(ann.Heard(), "could not be sent back"); tries != 6 || told != 1 {
		t.Errorf("there were %d tries, and Ann was told %d times", tries, told)
	}
	ann.Run(ann.Link("Try again"))
	n.move("lobby", ann)
}

func TestASignShowsTheOtherServerAndSendsPlayersThere(t *testing.T) {
	n := newProxied(t, " {max_players: 1}")
	ann, bob, pos := n.join("Ann"), n.join("Bob"), voxel.Pos{Y: 64}
	reads := func(want string) {
		t.Helper()
		n.advance(5 * time.Second)
		var lines []string
		for _, line := range gametest.Parts[game.Sign](n.lobby)[0].Lines {
			lines = append(lines, line.Text.String())
		}
		n.says(strings.Join(lines, "|"), want)
	}
	_, err := bob.WriteSign(pos, "[Parlor]", "chess")
	n.says(fmt.Sprint(err), "You need the permission parlor.signs")
	ann.Operator = true
	_, err = ann.WriteSign(pos, "[Parlor]", "checkers")
	n.says(fmt.Sprint(err), "There is no game named checkers")
	if _, err = ann.WriteSign(pos, "[parlor]", " Chess "); err != nil {
		t.Fatal(err)
	}
	reads("Play|chess|Players: 0|Click to join")

	bob.Use(pos, "")
	n.move("games", bob)
	n.lobby.Crash(time.Minute)
	reads("Players: 1|Full")
	n.down = true
	reads("Play|chess|Offline")
	ann.Use(pos, "")
	n.says(ann.Heard(), "The server for chess is offline")
}
