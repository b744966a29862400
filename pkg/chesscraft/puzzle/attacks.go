package puzzle

import "github.com/parlormc/parlor/pkg/chesscraft/rules"

// attacks reports whether the piece on m.From could capture on m.To, were an
// enemy there and its own king safe.
func attacks(position rules.Game, m rules.Move) bool {
	piece, _ := position.At(m.From)
	files, ranks := m.To.File()-m.From.File(), m.To.Rank()-m.From.Rank()
	straight, diagonal := (files == 0) != (ranks == 0), files != 0 && files*files == ranks*ranks
	switch piece.Kind {
	case rules.Pawn:
		return diagonal && ranks == forward(piece.Colour)
	case rules.Knight:
		return files*files+ranks*ranks == 5
	case rules.King:
		return (straight || diagonal) && files*files+ranks*ranks <= 2
	case rules.Bishop, rules.Rook, rules.Queen:
		if straight && piece.Kind != rules.Bishop || diagonal && piece.Kind != rules.Rook {
			first, blocked := firstPiece(position, m.From, m)
			return !blocked || distance(m.From, first) >= distance(m.From, m.To)
		}
	}
	return false
}

// attackers returns the squares of side's pieces that attack a square.
func attackers(position rules.Game, side rules.Colour, square rules.Square) (from []rules.Square) {
	for s := range rules.Square(64) {
		if piece, ok := position.At(s); ok && piece.Colour == side && attacks(position, rules.Move{From: s, To: square}) {
			from = append(from, s)
		}
	}
	return from
}

// firstPiece returns the nearest occupied square beyond start, in the direction of a move along a line.
func firstPiece(position rules.Game, start rules.Square, along rules.Move) (rules.Square, bool) {
	files, ranks := sign(along.To.File()-along.From.File()), sign(along.To.Rank()-along.From.Rank())
	for s := start; s >= 0; {
		s = rules.SquareAt(s.File()+files, s.Rank()+ranks)
		if _, occupied := position.At(s); occupied {
			return s, true
		}
	}
	return 0, false
}

// distance counts a king's moves between two squares.
func distance(a, b rules.Square) int {
	return max(a.File()-b.File(), b.File()-a.File(), a.Rank()-b.Rank(), b.Rank()-a.Rank())
}

func forward(side rules.Colour) int {
	if side == rules.White {
		return 1
	}
	return -1
}

func sign(n int) int { return min(max(n, -1), 1) }

func kindAt(position rules.Game, square rules.Square) rules.Kind {
	piece, _ := position.At(square)
	return piece.Kind
}

func kingOf(position rules.Game, side rules.Colour) (square rules.Square) {
	for s := range rules.Square(64) {
		if piece, _ := position.At(s); piece == (rules.Piece{Colour: side, Kind: rules.King}) {
			square = s
		}
	}
	return square
}
