package main

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/parlormc/parlor/pkg/chesscraft/board"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
	"github.com/parlormc/parlor/pkg/stylecfg"
	"github.com/parlormc/parlor/pkg/voxel"
	"github.com/parlormc/parlor/sidecar/internal/wire"
)

const boardStyle = "standard"

func boardOrigin(n int) voxel.Pos { return voxel.Pos{X: n % 32 * 64, Y: 63, Z: n / 32 * 64} }

// createBoards builds the boards numbered from one up to another.
func (b *bridge) createBoards(from, to int) error {
	for n := from; n < to; n++ {
		at := boardOrigin(n)
		if err := b.console(fmt.Sprintf("chess board create b%d %s %d %d %d north", n, boardStyle, at.X, at.Y, at.Z)); err != nil {
			return err
		}
	}
	return nil
}

// chessGame is two players who make each move by two clicks, on the clock.
type chessGame struct {
	layout  board.Board
	target  string
	players [2]*player
	moves   []rules.Move
	clicks  int
}

// startChess seats two new players at a board, for a game of so many plies.
func (b *bridge) startChess(n, plies int) (*chessGame, error) {
	style, err := stylecfg.NewLibrary().Load(boardStyle)
	if err != nil {
		return nil, err
	}
	g := &chessGame{
		layout:  board.Board{Style: style, Origin: boardOrigin(n), Facing: voxel.North},
		target:  fmt.Sprintf("chess-board/b%d/target", n),
		players: [2]*player{b.join(), b.join()},
		moves:   randomMoves(rand.New(rand.NewPCG(uint64(n%10), 0)), plies),
	}
	return g, errors.Join(
		b.run(g.players[rules.White].Sender, fmt.Sprintf("chess play b%d white", n)),
		b.run(g.players[rules.Black].Sender, fmt.Sprintf("chess play b%d black", n)))
}

func (g *chessGame) act() error {
	ply := g.clicks / 2
	move, mover := g.moves[ply], g.players[ply%2]
	square, answer := move.From, "on "+move.From.String()+" go?"
	if g.clicks++; g.clicks%2 == 0 {
		square, answer = move.To, move.From.String()+" to "+move.To.String()
	}
	click := wire.Click{Press: mover.server.press(mover.Sender, g.target), Pos: g.layout.Square(square).Min}
	return mover.ask("click", click, answer)
}

// randomMoves returns a game that does not end, and has no promotion, which would open a menu.
func randomMoves(random *rand.Rand, plies int) []rules.Move {
	var g rules.Game
	var moves []rules.Move
	for len(moves) < plies {
		legal := g.Legal()
		move := legal[random.IntN(len(legal))]
		_, err := g.Play(rules.Move{From: move.From, To: move.To})
		moves = append(moves, move)
		if _, over := g.Outcome(); over || err != nil {
			g, moves = rules.Game{}, nil
		}
	}
	return moves
}
