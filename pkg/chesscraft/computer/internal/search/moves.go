package search

import (
	"slices"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// move packs its origin, its destination and any promotion. Zero is no move.
type move uint16

func newMove(from, to, promotion int) move { return move(from | to<<6 | promotion<<12) }

func (m move) from() int      { return int(m & 63) }
func (m move) to() int        { return int(m >> 6 & 63) }
func (m move) promotion() int { return int(m >> 12) }

func (m move) public() rules.Move {
	return rules.Move{From: rules.Square(m.from()), To: rules.Square(m.to()), Promotion: rules.Kind(m.promotion())}
}

// candidate is a move with its place in the order of trial, highest first.
type candidate struct {
	move  move
	order int32
}

// generate appends the moves of the side to move, including those that leave it
// in check.
func (p *position) generate(list []candidate) []candidate {
	return p.generateQuiet(p.generateTactical(list))
}

// generateTactical appends the captures and promotions.
func (p *position) generateTactical(list []candidate) []candidate {
	us := p.turn
	pawns, prey := p.pieces(us, pawn), p.sides[us^1]|p.passant
	for movers := pawns & (prey.pawnAttacks(us^1) | (rank1 | rank8).forward(us^1)); movers != 0; {
		from := movers.pop()
		for reached := bit(from).pawnAttacks(us)&prey | bit(from).forward(us)&(rank1|rank8)&^p.occupied(); reached != 0; {
			to := reached.pop()
			if !(rank1 | rank8).has(to) {
				list = append(list, candidate{move: newMove(from, to, none)})
				continue
			}
			for kind := queen; kind >= knight; kind-- {
				list = append(list, candidate{move: newMove(from, to, kind)})
			}
		}
	}
	return p.generatePieces(list, p.sides[us^1])
}

// generateQuiet appends all the other moves.
func (p *position) generateQuiet(list []candidate) []candidate {
	us, empty, stride := p.turn, ^p.occupied(), 8-16*p.turn
	single := p.pieces(us, pawn).forward(us) & empty &^ (rank1 | rank8)
	for double := single.forward(us) & empty & (rank1 << (24 + 8*us)); double != 0; {
		to := double.pop()
		list = append(list, candidate{move: newMove(to-2*stride, to, none)})
	}
	for single != 0 {
		to := single.pop()
		list = append(list, candidate{move: newMove(to-stride, to, none)})
	}
	return p.generatePieces(p.generateCastling(list), empty)
}

func (p *position) generatePieces(list []candidate, targets bitboard) []candidate {
	occupied := p.occupied()
	for kind := knight; kind <= king; kind++ {
		for pieces := p.pieces(p.turn, kind); pieces != 0; {
			from := pieces.pop()
			for reached := attacks(kind, from, occupied) & targets; reached != 0; {
				list = append(list, candidate{move: newMove(from, reached.pop(), none)})
			}
		}
	}
	return list
}

// possible reports whether generate would give m, which may come from another position.
func (p *position) possible(m move) bool {
	us, from, to, kind := p.turn, m.from(), m.to(), p.kindAt(m.from())
	switch {
	case !p.sides[us].has(from) || p.sides[us].has(to) || (m.promotion() != none) != (kind == pawn && (rank1|rank8).has(to)):
		return false
	case kind == pawn:
		reached := bit(from).forward(us) &^ p.occupied()
		if relativeRank(us, from) == 1 {
			reached |= reached.forward(us) &^ p.occupied()
		}
		return (reached | bit(from).pawnAttacks(us)&(p.sides[us^1]|p.passant)).has(to)
	case kind == king && abs(to-from) == 2:
		var castlings [2]candidate
		return slices.Contains(p.generateCastling(castlings[:0]), candidate{move: m})
	}
	return attacks(kind, from, p.occupied()).has(to)
}

func (p *position) generateCastling(list []candidate) []candidate {
	for rooks := p.castling & p.sides[p.turn]; rooks != 0; {
		corner, from, way := rooks.pop(), p.king(p.turn), 1
		if corner < from {
			way = -1
		}
		if rookAttacks(from, p.occupied()).has(corner) && !p.check && !p.attacked(from+way, p.turn^1) {
			list = append(list, candidate{move: newMove(from, from+2*way, none)})
		}
	}
	return list
}

// legal allocates, so it is for the root and for rare cases.
func (p *position) legal() []candidate {
	return slices.DeleteFunc(p.generate(nil), func(c candidate) bool {
		next := *p
		return !next.play(c.move)
	})
}

// victim returns the kind that m captures, if any.
func (p *position) victim(m move) int {
	if p.passant.has(m.to()) && p.kindAt(m.from()) == pawn {
		return pawn
	}
	return p.kindAt(m.to())
}

// tactical reports whether m captures or promotes.
func (p *position) tactical(m move) bool { return p.victim(m) != none || m.promotion() != none }

// checks reports whether the piece that m moves would attack the other king.
func (p *position) checks(m move) bool {
	reached := bit(m.to()).pawnAttacks(p.turn)
	if kind := p.kindAt(m.from()); kind != pawn {
		reached = attacks(kind, m.to(), p.occupied())
	}
	return reached&p.pieces(p.turn^1, king) != 0
}

// relativeRank counts from 0 at side's home.
func relativeRank(side, square int) int { return square>>3 ^ 7*side }
