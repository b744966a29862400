package rules

import (
	"cmp"
	"slices"

	"github.com/parlormc/parlor/pkg/phrase"
)

// board is where the pieces stand. Its geometry finds checks and explains
// refusals, on which the library is silent; it never makes a move legal.
type board [squareCount]Piece

func (b *board) at(s Square) (Piece, bool) {
	if !s.onBoard() {
		return Piece{}, false
	}
	return b[s], b[s].Kind != noKind
}

// describe names the piece on s, such as "knight on f3".
func (b *board) describe(s Square) *phrase.Phrase {
	return phrase.New("<0> on <1>", b[s].Kind, s)
}

// blocker returns the first occupied square strictly between the ends of m. A
// move along no rank, file or diagonal has none.
func (b *board) blocker(m Move) (Square, bool) {
	files, ranks := m.offset()
	if files != 0 && ranks != 0 && abs(files) != abs(ranks) {
		return offBoard, false
	}
	step := Square(cmp.Compare(ranks, 0)*8 + cmp.Compare(files, 0))
	for s := m.From + step; s != m.To; s += step {
		if b[s].Kind != noKind {
			return s, true
		}
	}
	return offBoard, false
}

// attacker returns the square of one of side's pieces that attacks target.
func (b *board) attacker(target Square, side Colour) (Square, bool) {
	for s := range squareCount {
		piece, m := b[s], Move{From: s, To: target}
		if piece.Colour != side || !piece.attacksAlong(m) {
			continue
		}
		if _, blocked := b.blocker(m); !blocked {
			return s, true
		}
	}
	return offBoard, false
}

// checker returns the square of a piece that gives check to side's king.
func (b *board) checker(side Colour) (Square, bool) {
	king := Square(slices.Index(b[:], Piece{Colour: side, Kind: King}))
	return b.attacker(king, side.Other())
}

// attacksAlong reports whether m has the shape of a capture by p.
func (p Piece) attacksAlong(m Move) bool {
	if m.From == m.To {
		return false
	}
	files, ranks := m.offset()
	straight, diagonal := files == 0 || ranks == 0, abs(files) == abs(ranks)
	switch p.Kind {
	case Pawn:
		return diagonal && ranks == p.Colour.forward()
	case Knight:
		return abs(files*ranks) == 2
	case Bishop:
		return diagonal
	case Rook:
		return straight
	case Queen:
		return straight || diagonal
	case King:
		return max(abs(files), abs(ranks)) == 1
	default:
		return false
	}
}

// movesAlong reports whether m has the shape of any move by p but castling.
func (p Piece) movesAlong(m Move) bool {
	if files, ranks := m.offset(); p.Kind == Pawn && files == 0 {
		forward := p.Colour.forward()
		unmoved := m.From.Rank() == p.Colour.homeRank()+forward
		return ranks == forward || unmoved && ranks == 2*forward
	}
	return p.attacksAlong(m)
}

func abs(n int) int { return max(n, -n) }
