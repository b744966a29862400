package rules

import "slices"

// squareSet has a bit for each square.
type squareSet uint64

func only(s Square) squareSet { return 1 << s }

func (set squareSet) has(s Square) bool { return set&only(s) != 0 }

// steps returns the squares that p attacks from any of set, going no further than
// a king or a knight does. A longer move is a series of such steps.
func (p Piece) steps(set squareSet) (reached squareSet) {
	limit := 1
	if p.Kind == Knight {
		limit = 2
	}
	for from := range squareCount {
		for files := -limit; files <= limit && set.has(from); files++ {
			for ranks := -limit; ranks <= limit; ranks++ {
				to := SquareAt(from.File()+files, from.Rank()+ranks)
				if to != offBoard && p.attacksAlong(Move{From: from, To: to}) {
					reached |= only(to)
				}
			}
		}
	}
	return reached
}

// roam returns the squares that p can get to from a square without crossing barred ones.
func (p Piece) roam(from Square, barred squareSet) (reached squareSet) {
	for fresh := only(from); fresh != 0; fresh = p.steps(fresh) &^ barred &^ reached {
		reached |= fresh
	}
	return reached
}

// territory is every square that one side's men might ever stand on or attack,
// for as long as no pawn captures or is captured. It errs towards too many.
type territory struct {
	king, pieces, pawns                    squareSet
	kingAttacks, pieceAttacks, pawnAttacks squareSet
	// rammed are the pawns that can't advance, and guarded the squares that those attack.
	rammed, guarded squareSet
}

// lockedAgainst reports whether the pawns bar each other for good, and leave side
// no square on which to mate.
func (p *position) lockedAgainst(side Colour) bool {
	sides, blocked := p.board.territories()
	if !blocked || slices.ContainsFunc(p.legal, p.enPassant) {
		return false
	}
	own, other := sides[side], sides[side.Other()]
	if own.breaches(other) || other.breaches(own) {
		return false
	}
	checks := own.pieceAttacks | own.pawnAttacks
	closed := checks | own.kingAttacks | other.pieces | other.pawns
	for s := range squareCount {
		if (other.king & checks).has(s) && (Piece{Kind: King}).steps(only(s))&^closed == 0 {
			return false
		}
	}
	return true
}

// breaches reports whether t's side might take a pawn, or capture with one.
func (t territory) breaches(enemy territory) bool {
	return (t.pieceAttacks|t.kingAttacks&^enemy.guarded)&enemy.pawns != 0 || t.pawnAttacks&(enemy.pieces|enemy.pawns) != 0
}

// territories reports false if some pawn has no enemy pawn in its way.
func (b *board) territories() (sides [2]territory, blocked bool) {
	for s := range squareCount {
		if b[s].Kind != Pawn {
			continue
		}
		path, stopped := b.pawnPath(s)
		if !stopped {
			return sides, false
		}
		t := &sides[b[s].Colour]
		t.pawns |= path
		t.pawnAttacks |= b[s].steps(path)
		if path == only(s) {
			t.rammed |= path
			t.guarded |= b[s].steps(path)
		}
	}
	wall := sides[White].rammed | sides[Black].rammed
	for s := range squareCount {
		switch piece, t := b[s], &sides[b[s].Colour]; piece.Kind {
		case noKind, Pawn:
		case King:
			t.king = piece.roam(s, wall|sides[piece.Colour.Other()].guarded)
			t.kingAttacks = piece.steps(t.king)
		default:
			reached := piece.roam(s, wall)
			t.pieces |= reached
			t.pieceAttacks |= piece.steps(reached)
		}
	}
	return sides, true
}

// pawnPath returns the squares on which the pawn on from can stand before it, or
// one of its own ahead of it, meets an enemy pawn. It reports false if none does.
func (b *board) pawnPath(from Square) (path squareSet, stopped bool) {
	pawn := b[from]
	step := Square(8 * pawn.Colour.forward())
	path, last := only(from), from
	for s := from + step; s.onBoard(); s += step {
		switch {
		case b[s] == pawn:
		case b[s].Kind == Pawn:
			return path, true
		default:
			last += step
			path |= only(last)
		}
	}
	return path, false
}
