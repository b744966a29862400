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

// rearmost returns the rank, as side counts them, of the square nearest to its
// home. It is 0 for an empty set.
func (b bitboard) rearmost(side int) int {
	if side == black {
		b = bitboard(bits.ReverseBytes64(uint64(b)))
	}
	return b.first() >> 3 & 7
}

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

// distance counts a king's moves.
func distance(a, b int) int { return int(distances[a&63][b&63]) }

var distances = func() (table [64][64]uint8) {
	for a := range table {
		for b := range table[a] {
			table[a][b] = uint8(max(abs(a%8-b%8), abs(a/8-b/8)))
		}
	}
	return table
}()

func abs(n int) int { return max(n, -n) }
