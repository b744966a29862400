package search

import (
	"math/rand/v2"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

const (
	white = int(rules.White)
	black = int(rules.Black)

	none   = 0
	pawn   = int(rules.Pawn)
	knight = int(rules.Knight)
	bishop = int(rules.Bishop)
	rook   = int(rules.Rook)
	queen  = int(rules.Queen)
	king   = int(rules.King)
)

// position is small enough that a move is made on a copy and never unmade.
type position struct {
	kinds    [8]bitboard // a power of two, so that a mask spares the bounds check
	sides    [2]bitboard
	board    [64]uint8 // kinds
	castling bitboard  // the rooks that still may
	passant  bitboard  // the square stepped over, if a pawn attacks it
	pieceKey uint64
	turn     int
	quiet    int  // plies since the last capture or pawn move
	check    bool // whether the side to move is in it
}

var pieceKeys = func() (keys [2][8][64]uint64) {
	random := rand.NewPCG(1, 2)
	for side := range keys {
		for kind := range keys[side] {
			for square := range keys[side][kind] {
				keys[side][kind][square] = random.Uint64()
			}
		}
	}
	return keys
}()

// replay returns the game's position, and the keys of all those before it.
func replay(game rules.Game) (p position, earlier []uint64) {
	start := game.Start()
	p = readFEN(start.FEN())
	for _, m := range game.Moves() {
		earlier = append(earlier, p.key())
		p.play(newMove(int(m.From), int(m.To), int(m.Promotion)))
	}
	return p, earlier
}

// key is equal for positions that count as a repetition.
func (p *position) key() uint64 { return p.pieceKey ^ stateKey(p.castling|p.passant, p.turn) }

// likelyKey is the key after m, unless m promotes or bears on castling or en passant.
func (p *position) likelyKey(m move) uint64 {
	mover, victim := &pieceKeys[p.turn&1][p.kindAt(m.from())&7], &pieceKeys[p.turn&1^1][p.kindAt(m.to())&7]
	key := p.pieceKey ^ mover[m.from()] ^ mover[m.to()] ^ stateKey(p.castling, p.turn^1)
	if p.kindAt(m.to()) != none {
		key ^= victim[m.to()]
	}
	return key
}

func stateKey(rights bitboard, turn int) uint64 {
	// Castling, en passant and the turn (on a4) use different bits. The odd
	// factors and the shift spread them over the whole key.
	rest := uint64(rights|bitboard(turn)<<24) * 0x9e3779b97f4a7c15
	return (rest ^ rest>>32) * 0xd6e8feb86659fd93
}

func (p *position) occupied() bitboard             { return p.sides[white] | p.sides[black] }
func (p *position) pieces(side, kind int) bitboard { return p.sides[side&1] & p.kinds[kind&7] }
func (p *position) kindAt(square int) int          { return int(p.board[square&63]) }
func (p *position) king(side int) int              { return p.pieces(side, king).first() & 63 }

// officers returns side's pieces other than pawns and the king.
func (p *position) officers(side int) bitboard {
	return p.sides[side] &^ (p.kinds[pawn] | p.kinds[king])
}

func (p *position) put(side, kind, square int) {
	p.kinds[kind&7] |= bit(square)
	p.sides[side&1] |= bit(square)
	p.board[square&63] = uint8(kind)
	p.pieceKey ^= pieceKeys[side&1][kind&7][square&63]
}

func (p *position) lift(side, square int) (kind int) {
	kind = p.kindAt(square)
	p.kinds[kind&7] &^= bit(square)
	p.sides[side&1] &^= bit(square)
	p.board[square&63] = none
	p.pieceKey ^= pieceKeys[side&1][kind&7][square&63]
	return kind
}

// attackers returns the pieces of both sides that attack a square, if only
// those in occupied were on the board.
func (p *position) attackers(square int, occupied bitboard) bitboard {
	return occupied & (bit(square).pawnAttacks(white)&p.pieces(black, pawn) |
		bit(square).pawnAttacks(black)&p.pieces(white, pawn) |
		knightAttacks[square]&p.kinds[knight] |
		kingAttacks[square]&p.kinds[king] |
		bishopAttacks(square, occupied)&(p.kinds[bishop]|p.kinds[queen]) |
		rookAttacks(square, occupied)&(p.kinds[rook]|p.kinds[queen]))
}

func (p *position) attacked(square, by int) bool {
	square &= 63
	theirs := p.sides[by&1]
	if theirs&(bit(square).pawnAttacks(by^1)&p.kinds[pawn]|knightAttacks[square]&p.kinds[knight]|kingAttacks[square]&p.kinds[king]) != 0 {
		return true
	}
	bishops := theirs & (p.kinds[bishop] | p.kinds[queen]) & (diagonals[square] | antidiagonals[square])
	rooks := theirs & (p.kinds[rook] | p.kinds[queen]) & straights[square]
	return bishops != 0 && bishopAttacks(square, p.occupied())&bishops != 0 || rooks != 0 && rookAttacks(square, p.occupied())&rooks != 0
}

// play makes a move that generate gave. If that leaves the mover in check, it
// reports false and the position is of no further use.
func (p *position) play(m move) bool {
	us, them, from, to := p.turn, p.turn^1, m.from(), m.to()
	passant := p.passant
	p.pass()
	if p.board[to] != none {
		p.lift(them, to)
		p.quiet = 0
	}
	kind := p.lift(us, from)
	switch kind {
	case pawn:
		p.quiet = 0
		switch {
		case passant.has(to):
			p.lift(them, from&^7|to&7)
		case abs(to-from) == 16:
			p.offerPassant((from + to) / 2)
		case m.promotion() != none:
			kind = m.promotion()
		}
	case king:
		p.castling &^= rank1 << (56 * us)
		switch to - from {
		case 2:
			p.put(us, p.lift(us, from+3), from+1)
		case -2:
			p.put(us, p.lift(us, from-4), from-1)
		}
	}
	p.put(us, kind, to)
	p.castling &^= bit(from) | bit(to)
	if p.attacked(p.king(us), them) {
		return false
	}
	p.check = p.attacked(p.king(them), us)
	return true
}

// pass gives the turn away without a move.
func (p *position) pass() {
	p.turn ^= 1
	p.passant = 0
	p.quiet++
}

func (p *position) offerPassant(square int) {
	p.passant = bit(square) & p.pieces(p.turn, pawn).pawnAttacks(p.turn)
}
