package chesscraft_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

func TestAChallengeFindsAFreeBoardAndBringsBothThereAndBack(t *testing.T) {
	p := parkWith(t, nil).start("")
	cat, dan := p.Join("Cat"), p.Join("Dan")
	home := cat.Location
	cat.Run("chess challenge dan 3+2 black")
	wantWords(t, dan.Heard(), "Cat challenges you to chess. You play White. Each side has 3:00, and gains 0:02 a move. The game is rated.")
	follow(dan, "Accept")
	wantWords(t, cat.Heard(), "You are number 1 in the queue")
	wantEqual(t, "Cat's place", cat.Location, home)
	p.console("chess board create yard 300 63 300 south")
	p.Crash(time.Hour)

	p.Advance(time.Second)

	wantWords(t, dan.Heard(), "You are White against Cat, and White moves first.\nEach side has 3:00")
	wantEqual(t, "both are at the yard", cat.Location.X > 200 && dan.Location.X > 200, true)
	dan.Run("chess resign confirm")
	p.Advance(time.Minute)
	wantEqual(t, "they are back", cat.Location == home && dan.Location == home, true)
	wantEqual(t, "it expired after all", strings.Contains(cat.Heard(), "did not answer"), false)
}

func TestAChallengeEndsWithoutAGame(t *testing.T) {
	for words, end := range map[string]func(*park){
		"Bob declines your challenge": func(p *park) { follow(p.bob, "Decline") },
		"Bob did not answer":          func(p *park) { p.Advance(time.Minute) },
		"You have withdrawn":          func(p *park) { follow(p.ann, "Withdraw") },
	} {
		p := parkWith(t, nil).given("challenge Bob")
		wantRefusal(t, p.ann.Try, "chess challenge Bob", "is still open")
		end(p)
		wantWords(t, p.ann.Heard(), words)
		wantRefusal(t, p.bob.Try, "chess accept", "No challenge")
		p.given("challenge Bob")
	}
}

func TestChallengesThatAreRefused(t *testing.T) {
	p := parkWith(t, nil)
	cat, dan := p.Join("Cat"), p.Join("Dan")
	wantRefusal(t, cat.Try, "chess challenge Cat", "yourself")
	wantRefusal(t, cat.Try, "chess challenge Eve", "Nobody named Eve")
	wantRefusal(t, cat.Try, "chess withdraw", "no open challenge")
	p.given("challenge Cat")
	dan.Run("chess challenge Cat")
	wantRefusal(t, cat.Try, "chess accept", "challenged you: Ann, Dan.")
	wantEqual(t, "challengers", strings.Join(cat.Complete("chess accept "), " "), "Ann Dan")
	dan.Quit()
	wantRefusal(t, cat.Try, "chess accept Dan", "Dan is no longer online")

	p.start("")
	wantRefusal(t, cat.Try, "chess accept Ann", "Ann is in a game at park")
	wantRefusal(t, cat.Try, "chess challenge Bob", "Bob is in a game at park")
	wantRefusal(t, p.bob.Try, "chess challenge Cat", "You are already in a game at park")

	bare := gametest.New(t, chesscraft.New())
	bare.Join("Bob")
	wantRefusal(t, bare.Join("Ann").Try, "chess challenge Bob", "There is no board to play on")
}

func TestAChallengeDrawsLotsForSides(t *testing.T) {
	p, whites := parkWith(t, nil), map[string]int{}
	for range 12 {
		p.given("challenge Bob").bob.Run("chess accept")
		whites[p.sign("Play White")]++
		p.given("resign confirm")
	}
	wantEqual(t, "both have had White", whites["Ann"] > 0 && whites["Bob"] > 0, true)
}

func TestAWaitingChallengerBringsTheirTerms(t *testing.T) {
	p := parkWith(t, nil)
	p.console("chess board create yard 300 63 300 south")
	p.bob.Run("chess play yard")
	p.given("play park black", "clock 2", "setup 4k3/8/8/8/8/8/4P3/4K3 w", "challenge Bob", "clock 1s")

	p.bob.Run("chess accept")

	wantWords(t, p.bob.Heard(), "You are White against Ann, and White moves first.\nEach side has 2:00.")
	p.wantPosition("4k3/8/8/8/8/8/4P3/4K3")
	wantWords(t, p.console("chess list"), "The board yard is free")
}

func TestAnOpenInvitation(t *testing.T) {
	p := parkWith(t, nil)
	p.console("chess board create attic 300 63 300 south")
	p.given("invite park black 10")
	wantRefusal(t, p.ann.Try, "chess invite", "Try again in 0:30")
	wantWords(t, p.console("chess list"), "park: Ann wants an opponent. Each side has 10:00.")
	wantEqual(t, "Bob's button", p.bob.Link("Play"), "chess play park 10+0")

	p.bob.Run("chess play")
	wantWords(t, p.bob.Heard(), "Ann is waiting at park, on these terms: Each side has 10:00.")
	follow(p.bob, "Accept")

	wantWords(t, p.bob.Heard(), "You are White against Ann")
}

func TestSpectators(t *testing.T) {
	p := parkWith(t, nil)
	cat := p.Join("Cat")
	home := cat.Location
	wantRefusal(t, cat.Try, "chess watch", "Nobody is playing")
	wantRefusal(t, cat.Try, "chess watch Ann", "Ann is not playing")
	p.start("f3")
	wantRefusal(t, p.ann.Try, "chess watch park", "You have a seat")

	cat.Run("chess watch bob")

	visit, _ := cat.Visit()
	wantEqual(t, "flight and safety", visit.Fly && visit.Shield, true)
	wantEqual(t, "Cat's feet", cat.Location.Block(), p.floor("h5").Up(1).Add(voxel.Pos{X: 3, Z: 2}))
	for _, line := range []string{"move e5", "resign confirm", "draw", "takeback"} {
		wantRefusal(t, cat.Try, "chess "+line, "You are not playing")
	}
	p.moves(1, "e5 g4 Qh4")
	wantWords(t, cat.Heard(), "2... Qh4# (Bob, d8 to h4)\nCheckmate\nCheckmate! Bob wins")

	p.start("").Advance(time.Minute)
	wantEqual(t, "Cat stays for the rematch", isVisiting(cat), true)
	p.given("resign confirm").Advance(10 * time.Second)
	wantEqual(t, "Cat's place", cat.Location, home)
}

func TestASpectatorIsFreeToGo(t *testing.T) {
	for name, leave := range map[string]func(*park, *gametest.Player){
		"leave":   func(_ *park, cat *gametest.Player) { cat.Run("chess leave") },
		"log out": func(p *park, cat *gametest.Player) { cat.Quit(); p.Join("Cat") },
		"play":    func(_ *park, cat *gametest.Player) { cat.Run("chess play yard"); cat.Run("chess leave") },
	} {
		p := parkWith(t, nil).start("")
		cat := p.Join("Cat")
		home := cat.Location
		p.press(cat, "Watch")
		p.console("chess board create yard 300 63 300 south")

		leave(p, cat)

		cat.Heard()
		p.moves(0, "e4")
		wantEqual(t, name, cat.Location, home)
		wantEqual(t, name, cat.Heard(), "")
	}
}
