package search

import "math/bits"

// bitboard is a set of squares, numbered as the rules number them.
type bitboard uint64

const (
	fileA       bitboard = 0x0101010101010101
	fileH                = fileA << 7
	rank1       bitboard = 0xff
	rank8                = rank1 << 56
	darkSquares bitboard = 0xaa55aa55aa55aa55
)

func bit(square int) bitboard { return 1 << (square & 63) }

func (b bitboard) has(square int) bool { return b&bit(square) != 0 }
func (b bitboard) count() int          { return bits.OnesCount64(uint64(b)) }
func (b bitboard) first() int          { return bits.TrailingZeros64(uint64(b)) }
func (b bitboard) last() int           { return bits.Len64(uint64(b)) - 1 }

// pop removes the first square and returns it.
func (b *bitboard) pop() int {
	square := b.first()
	*b &= *b - 1
	return square
}

// forward moves every square one rank away from side's home.
func (b bitboard) forward(side int) bitboard {
	if side == white {
		return b << 8
	}
	return b >> 8
}

// ahead returns all the squares in front of b's, as side sees it.
func (b bitboard) ahead(side int) bitboard {
	if b = b.forward(side); side == white {
		b |= b << 8
		b |= b << 16
		return b | b<<32
	}
	b |= b >> 8
	b |= b >> 16
	return b | b>>32
}

func (b bitboard) beside() bitboard { return b&^fileA>>1 | b&^fileH<<1 }

func (b bitboard) pawnAttacks(side int) bitboard { return b.forward(side).beside() }

type step struct{ files, ranks int }

var (
	knightAttacks = reach(1, step{1, 2}, step{2, 1}, step{2, -1}, step{1, -2}, step{-1, -2}, step{-2, -1}, step{-2, 1}, step{-1, 2})
	kingAttacks   = reach(1, step{0, 1}, step{1, 1}, step{1, 0}, step{1, -1}, step{0, -1}, step{-1, -1}, step{-1, 0}, step{-1, 1})

	files, ranks             = newLine(step{0, 1}), newLine(step{1, 0})
	diagonals, antidiagonals = newLine(step{1, 1}), newLine(step{-1, 1})
)

// reach returns, for each square, where up to so many of any one step lead.
func reach(most int, steps ...step) (table [64]bitboard) {
	for square := range table {
		for _, s := range steps {
			for n := 1; n <= most; n++ {
				if file, rank := square%8+n*s.files, square/8+n*s.ranks; file >= 0 && file < 8 && rank >= 0 && rank < 8 {
					table[square] |= bit(rank*8 + file)
				}
			}
		}
	}
	return table
}

// line holds the two rays from each square: to higher squares, and to lower.
type line struct{ up, down [64]bitboard }

func newLine(up step) line {
	return line{up: reach(7, up), down: reach(7, step{-up.files, -up.ranks})}
}

// attacks stops each ray at its first piece. The corner squares stand in when
// there is none, as no ray goes on from them.
func (l *line) attacks(square int, occupied bitboard) bitboard {
	up, down := l.up[square&63], l.down[square&63]
	return up&^l.up[(up&occupied|1<<63).first()&63] | down&^l.down[(down&occupied|1).last()&63]
}

func bishopAttacks(square int, occupied bitboard) bitboard {
	return diagonals.attacks(square, occupied) | antidiagonals.attacks(square, occupied)
}

func rookAttacks(square int, occupied bitboard) bitboard {
	return files.attacks(square, occupied) | ranks.attacks(square, occupied)
}

// attacks is for any kind but a pawn.
func attacks(kind, square int, occupied bitboard) bitboard {
	switch kind {
	case knight:
		return knightAttacks[square]
	case bishop:
		return bishopAttacks(square, occupied)
	case rook:
		return rookAttacks(square, occupied)
	case queen:
		return bishopAttacks(square, occupied) | rookAttacks(square, occupied)
	}
	return kingAttacks[square]
}

// distance counts a king's moves.
func distance(a, b int) int { return max(abs(a%8-b%8), abs(a/8-b/8)) }

func abs(n int) int { return max(n, -n) }
