package chesscraft_test

import (
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game/gametest"
)

func TestPeopleGetTheNextFreeBoardInOrder(t *testing.T) {
	p := parkWith(t, nil).given("ai 1").playComputer("a3 h3")
	cat, dan, eve := p.Join("Cat"), p.Join("Dan"), p.Join("Eve")
	p.bob.Run("chess play")
	cat.Run("chess ai 2")
	dan.Run("chess play")
	p.bob.Run("chess play")
	wantWords(t, cat.Heard(), "You are number 2 in the queue")
	wantEqual(t, "Bob keeps his place", strings.Count(p.bob.Heard(), "You are number 1 in the queue"), 2)
	p.bob.Run("chess watch")
	p.Crash(time.Minute)

	p.Advance(5*time.Minute + 5*time.Second)
	wantWords(t, p.ann.Heard(), "The game is adjourned.")
	wantRefusal(t, eve.Try, "chess play park", "Others are waiting")
	p.press(eve, "Play White")
	wantWords(t, eve.Heard(), "Others are waiting")
	p.Advance(10 * time.Second)
	wantWords(t, p.console("chess list"), "park: Bob against Dan")

	dan.Run("chess leave")
	p.Advance(11 * time.Second)
	wantWords(t, p.console("chess list"), "park: Cat against Computer (novice)")
}

func TestTheQueueForgetsThoseWhoGo(t *testing.T) {
	for name, leave := range map[string]func(*park, *gametest.Player){
		"leaving":     func(_ *park, cat *gametest.Player) { cat.Run("chess leave") },
		"logging out": func(_ *park, cat *gametest.Player) { cat.Quit() },
	} {
		p := parkWith(t, nil).start("")
		cat, dan, rooms := p.Join("Cat"), p.Join("Dan"), p.SavedRooms()
		cat.Run("chess challenge Dan")
		dan.Run("chess accept")
		leave(p, cat)
		p.Advance(time.Second)
		wantWords(t, dan.Heard(), "Cat has left the queue")
		wantEqual(t, name+": rooms, with the club's", p.SavedRooms(), rooms+1)
	}
}

func TestAnIdleSeatIsGivenUp(t *testing.T) {
	p := parkWith(t, nil).given("clock 5s")
	p.bob.Run("chess play 10")
	p.Advance(10*time.Minute + time.Second)
	wantWords(t, p.ann.Heard(), "Nothing has happened here for 10:00")
	wantWords(t, p.console("chess list"), "park: Bob wants an opponent. Each side has 10:00.")
}
