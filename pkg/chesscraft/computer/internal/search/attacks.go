package search

type step struct{ files, ranks int }

var (
	knightAttacks = reach(1, step{1, 2}, step{2, 1}, step{2, -1}, step{1, -2}, step{-1, -2}, step{-2, -1}, step{-2, 1}, step{-1, 2})
	kingAttacks   = reach(1, step{0, 1}, step{1, 1}, step{1, 0}, step{1, -1}, step{0, -1}, step{-1, -1}, step{-1, 0}, step{-1, 1})
	diagonals     = reach(7, step{1, 1}, step{-1, -1})
	antidiagonals = reach(7, step{-1, 1}, step{1, -1})
	straights     = reach(7, step{0, 1}, step{1, 0}, step{0, -1}, step{-1, 0})

	// These are kindergarten bitboards: one multiplication gathers the six inner
	// squares of a line into an index. acrossFiles repeats its answer on every
	// rank, so that it serves ranks and diagonals alike.
	acrossFiles, alongFileA = func() (across, along [8][64]bitboard) {
		for from := range 8 {
			for inner := range 64 {
				var row, column, blockers bitboard
				for _, way := range []int{-1, 1} {
					for to := from + way; to >= 0 && to < 8; to += way {
						row, column = row|bit(to), column|bit(8*to)
						if bitboard(inner << 1).has(to) {
							break
						}
					}
				}
				for b := bitboard(inner << 1); b != 0; {
					blockers |= bit(8 * b.pop())
				}
				across[from][inner], along[from][fileIndex(blockers)] = row*fileA, column
			}
		}
		return across, along
	}()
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

// fileIndex multiplies by the diagonal from c2 to h7.
func fileIndex(onFileA bitboard) bitboard { return onFileA * 0x0080402010080400 >> 58 }

// slide is for a line that has at most one square on each file.
func slide(line bitboard, square int, occupied bitboard) bitboard {
	return line & acrossFiles[square&7][(line&occupied)*(fileA<<1)>>58]
}

func bishopAttacks(square int, occupied bitboard) bitboard {
	return slide(diagonals[square&63], square, occupied) | slide(antidiagonals[square&63], square, occupied)
}

func rookAttacks(square int, occupied bitboard) bitboard {
	return slide(rank1<<(square&56), square, occupied) | alongFileA[square>>3&7][fileIndex(occupied>>(square&7)&fileA)]<<(square&7)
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
