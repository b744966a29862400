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
// in check. Without all, it gives only captures and promotions.
func (p *position) generate(list []candidate, all bool) []candidate {
	us, occupied := p.turn, p.occupied()
	targets := p.sides[us^1]
	if all {
		targets = ^p.sides[us]
		list = p.generateCastling(list)
	}
	for pieces := p.sides[us] &^ p.kinds[pawn]; pieces != 0; {
		from := pieces.pop()
		for reached := attacks(p.kindAt(from), from, occupied) & targets; reached != 0; {
			list = append(list, candidate{move: newMove(from, reached.pop(), none)})
		}
	}
	for pawns := p.pieces(us, pawn); pawns != 0; {
		from := pawns.pop()
		reached := bit(from).forward(us) &^ occupied
		if !all {
			reached &= rank1 | rank8
		} else if relativeRank(us, from) == 1 {
			reached |= reached.forward(us) &^ occupied
		}
		for reached |= bit(from).pawnAttacks(us) & (p.sides[us^1] | p.passant); reached != 0; {
			to := reached.pop()
			if relativeRank(us, to) < 7 {
				list = append(list, candidate{move: newMove(from, to, none)})
				continue
			}
			for kind := queen; kind >= knight; kind-- {
				list = append(list, candidate{move: newMove(from, to, kind)})
			}
		}
	}
	return list
}

func (p *position) generateCastling(list []candidate) []candidate {
	for rooks := p.castling & p.sides[p.turn]; rooks != 0; {
		corner, from, way := rooks.pop(), p.king(p.turn), 1
		if corner < from {
			way = -1
		}
		if ranks.attacks(from, p.occupied()).has(corner) && !p.inCheck() && !p.attacked(from+way, p.turn^1) {
			list = append(list, candidate{move: newMove(from, from+2*way, none)})
		}
	}
	return list
}

// legal allocates, so it is for the root and for rare cases.
func (p *position) legal() []candidate {
	return slices.DeleteFunc(p.generate(nil, true), func(c candidate) bool {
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

// relativeRank counts from 0 at side's home.
func relativeRank(side, square int) int { return square>>3 ^ 7*side }
