package rules

import "slices"

// Premoves returns the squares to which the piece on from, whose side is
// waiting for the other to move, might go next, in ascending order. Any reply
// can clear a path or offer a capture, so the other pieces are disregarded, and
// [Game.Play] decides when the time comes.
//
// There are none for a piece of the side to move, or when the game is over.
func (g *Game) Premoves(from Square) []Square {
	p := g.position()
	piece, occupied := p.board.at(from)
	if !occupied || piece.Colour == p.turn || p.over() {
		return nil
	}
	wings := castlings(piece.Colour)
	var squares []Square
	for to := range squareCount {
		m := Move{From: from, To: to}
		castles := slices.ContainsFunc(wings[:], func(c castling) bool { return c.king == m && p.mayCastle(c) })
		if castles || piece.movesAlong(m) {
			squares = append(squares, to)
		}
	}
	return squares
}
