package chesscraft_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/game"
	"github.com/parlormc/parlor/pkg/game/gametest"
	"github.com/parlormc/parlor/pkg/voxel"
)

func TestTakingSeats(t *testing.T) {
	p := emptyPark(t)
	cat := p.Join("Cat")
	cat.Click(p.floor("e2"))
	wantWords(t, cat.Heard(), "type /chess play park")
	wantRefusal(t, cat.Try, "chess play prak", "or a board's name. The boards are: park.")
	wantRefusal(t, cat.Try, "chess play park green", "Write white or black")

	p.ann.Run("chess play park white")
	p.ann.Run("chess play PARK Black")
	wantWords(t, p.ann.Heard(), "You are Black, and waiting")
	wantRefusal(t, p.ann.Try, "chess move e5", "The game starts when somebody takes White.")
	wantRefusal(t, p.bob.Try, "chess play park black", "Ann has taken Black. White is free.")

	p.bob.Run("chess play park")
	wantWords(t, p.ann.Heard(), "The game has started. You are Black against Bob")
	wantRefusal(t, cat.Try, "chess play park", "Bob and Ann are playing")
	if _, err := p.Console("chess board create yard 300 63 300 south"); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, p.ann.Try, "chess play yard", "You are already in a game at park")
	wantEqual(t, "boards", strings.Join(slices.Concat(cat.Complete("chess play p"), cat.Complete("chess play y")), " "), "park yard")
	wantRefusal(t, cat.Try, "chess fen", "Say which board")
}

func TestPlayersAreBroughtBehindTheirPiecesAndCanFly(t *testing.T) {
	p := emptyPark(t).start("")

	wantEqual(t, "Ann's place", p.ann.Location, game.StandingIn(gametest.World, voxel.Pos{X: 118, Y: 64, Z: 103}, voxel.North))
	wantEqual(t, "Bob's place", p.bob.Location, game.StandingIn(gametest.World, voxel.Pos{X: 118, Y: 64, Z: 62}, voxel.South))
	visit, _ := p.bob.Visit()
	wantEqual(t, "flight and safety", visit.Fly && visit.Shield, true)
}

func TestEndings(t *testing.T) {
	for _, test := range []struct{ name, moves, command, result string }{
		{"mate", "f3 e5 g4", "move Qh4", "Checkmate! Bob wins as Black, 0-1."},
		{"resignation", developed + " Bc4", "resign confirm", "Bob resigns. Ann wins as White, 1-0."},
		{"stalemate", "e3 a5 Qh5 Ra6 Qxa5 h5 h4 Rah6 Qxc7 f6 Qxd7 Kf7 Qxb7 Qd3 Qxb8 Qh7 Qxc8 Kg6", "move Qe6", "drawn by stalemate"},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := emptyPark(t)
			home := p.ann.Location
			p.start(test.moves).mover(len(strings.Fields(test.moves))).Run("chess " + test.command)
			final := p.position()

			wantWords(t, p.ann.Heard(), test.result)
			wantWords(t, p.bob.Heard(), test.result)
			wantRefusal(t, p.ann.Try, "chess move a3", "You are not playing")
			p.Advance(9 * time.Second)
			wantEqual(t, "Ann went home early", p.ann.Location == home, false)
			p.Advance(time.Second)
			wantEqual(t, "Ann's place", p.ann.Location, home)
			p.wantPosition(final)

			p.start("").wantPosition(opening)
		})
	}
}

func TestARematchIsNotCutShortByTheLastGamesEnd(t *testing.T) {
	p := emptyPark(t).start("f3 e5 g4 Qh4")
	p.Advance(time.Second)
	p.start("e4")

	p.Advance(time.Minute)

	_, visiting := p.ann.Visit()
	wantEqual(t, "Ann is at the board", visiting, true)
	p.bob.Run("chess move e5")
}

func TestAWaitingPlayerGivesUpTheSeat(t *testing.T) {
	for name, leave := range map[string]func(*park){
		"leave":   func(p *park) { p.ann.Run("chess leave") },
		"resign":  func(p *park) { p.ann.Run("chess resign") },
		"log out": func(p *park) { p.ann.Quit(); p.Join("Ann") },
	} {
		p := emptyPark(t)
		home := p.ann.Location
		p.ann.Run("chess play park white")

		leave(p)

		wantEqual(t, name, p.ann.Location, home)
		p.bob.Run("chess play park white")
	}
}

func TestAGameWaitsForAnAbsentPlayer(t *testing.T) {
	p := emptyPark(t).start(developed + " Bc4")
	wantRefusal(t, p.bob.Try, "chess leave", "Give it up with /chess resign")

	p.bob.Quit()
	wantWords(t, p.ann.Heard(), "Bob is offline")
	p.Advance(119 * time.Second)

	wantWords(t, p.Join("Bob").Heard(), "It is Black's move")
	p.Advance(5 * time.Minute)
	p.bob.Run("chess move Bc5")
}

func TestLeaveTakesAnybodyOffABoard(t *testing.T) {
	for name, height := range map[string]int{"shut in": 1, "on the roof": 8} {
		t.Run(name, func(t *testing.T) {
			p := emptyPark(t)
			wantRefusal(t, p.ann.Try, "chess leave", "are not on a board")
			p.ann.Location = game.StandingIn(gametest.World, p.floor("e4").Up(height), voxel.North)

			p.ann.Run("chess leave")

			wantEqual(t, "Ann's feet", p.ann.Location.Block(), voxel.Pos{X: 118, Y: 64, Z: 107})
			wantWords(t, p.ann.Heard(), "stepped off")
		})
	}
}
