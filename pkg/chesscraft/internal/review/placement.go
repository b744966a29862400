package review

import (
	"iter"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// placement has the kind of piece on each square, negated for Black. It leaves out whose move it is, and the rights
// to castle, so that changing those does not make a position seem new.
type placement [64]int8

func placementOf(g *rules.Game) (p placement) {
	for s := range p {
		piece, _ := g.At(rules.Square(s))
		if p[s] = int8(piece.Kind); piece.Colour == rules.Black {
			p[s] = -p[s]
		}
	}
	return p
}

// placements yields each of a game's positions, by ply. It is far quicker than replaying the game by its rules.
func placements(g *rules.Game) iter.Seq2[int, placement] {
	return func(yield func(int, placement) bool) {
		start, moves := g.Start(), g.Moves()
		p := placementOf(&start)
		for ply := 0; yield(ply, p) && ply < len(moves); ply++ {
			p.play(moves[ply])
		}
	}
}

// play requires a legal move.
func (p *placement) play(move rules.Move) {
	piece, sideways := p[move.From], move.To.File()-move.From.File()
	kind := max(piece, -piece)
	beside := func(file int) *int8 { return &p[rules.SquareAt(file, move.From.Rank())] }
	switch {
	case move.Promotion != 0:
		piece = piece / kind * int8(move.Promotion)
	case kind == int8(rules.Pawn) && sideways != 0 && p[move.To] == 0:
		*beside(move.To.File()) = 0
	case kind == int8(rules.King) && sideways == 2:
		*beside(5), *beside(7) = *beside(7), 0
	case kind == int8(rules.King) && sideways == -2:
		*beside(3), *beside(0) = *beside(0), 0
	}
	p[move.From], p[move.To] = 0, piece
}

// distance counts the squares on which two placements differ.
func (p *placement) distance(other *placement) (squares int) {
	for s := range p {
		if p[s] != other[s] {
			squares++
		}
	}
	return squares
}

// reflections returns the placement, its mirror image, and both with the sides exchanged. All are the same problem.
func (p *placement) reflections() []placement {
	const files, ranks = 0o07, 0o70
	all := make([]placement, 4)
	for s, piece := range p {
		all[0][s], all[1][s^files], all[2][s^ranks], all[3][s^files^ranks] = piece, piece, -piece, -piece
	}
	return all
}
