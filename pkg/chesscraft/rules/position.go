package rules

import (
	"slices"
	"strings"
	"sync"

	"github.com/corentings/chess/v2"
)

// position is one moment of a game, and the only user of the library. It never
// changes once built, so copies of a Game can share it.
//
// The library's own Game is not used: it misses repetitions that begin with a
// pinned en passant capture, and accepts moves after the end.
type position struct {
	source  *chess.Position
	board   board
	turn    Colour
	legal   []Move    // in the order of source's valid moves
	start   *position // the game's first, which may be this one
	history []ply
	// identities holds this position's identity, last, after those of the
	// earlier positions that can still recur.
	identities []string
	quietPlies int // since the last capture or pawn move
	moveNumber int
	outcome    Outcome
}

// ply is a move that has been played.
type ply struct {
	Move
	san string
}

// startPosition is shared, because every question to a zero Game needs it.
var startPosition = sync.OnceValue(func() *position {
	return firstPosition(chess.StartingPosition(), 1)
})

// setPosition requires a FEN that is complete and has been checked.
func setPosition(fen string, moveNumber int) (*position, error) {
	var source chess.Position
	if err := source.UnmarshalText([]byte(fen)); err != nil {
		return nil, err
	}
	return firstPosition(&source, moveNumber), nil
}

func firstPosition(source *chess.Position, moveNumber int) *position {
	p := newPosition(source, nil)
	p.start, p.moveNumber = p, moveNumber
	return p
}

func newPosition(source *chess.Position, earlier []string) *position {
	p := &position{
		source:     source,
		turn:       colourFrom(source.Turn()),
		quietPlies: source.HalfMoveClock(),
	}
	for s := range squareCount {
		if piece := source.Board().Piece(chess.Square(s)); piece != chess.NoPiece {
			p.board[s] = Piece{Colour: colourFrom(piece.Color()), Kind: kindFrom(piece.Type())}
		}
	}
	// The library fills its cache of moves on first use. Using it here leaves
	// later calls nothing to write.
	for _, m := range source.ValidMovesUnsafe() {
		p.legal = append(p.legal, Move{From: Square(m.S1()), To: Square(m.S2()), Promotion: kindFrom(m.Promo())})
	}
	if p.quietPlies == 0 {
		earlier = nil
	}
	p.identities = append(slices.Clip(earlier), p.identity())
	p.outcome = p.judge()
	return p
}

// after requires a legal move.
func (p *position) after(m Move) *position {
	next := newPosition(p.source.Update(p.sourceMove(m)), p.identities)
	next.start, next.moveNumber = p.start, p.moveNumber
	next.history = append(slices.Clip(p.history), ply{Move: m, san: p.san(m)})
	if p.turn == Black {
		next.moveNumber++
	}
	return next
}

// san requires a legal move.
func (p *position) san(m Move) string {
	return chess.AlgebraicNotation{}.Encode(p.source, p.sourceMove(m))
}

func (p *position) fen() string { return p.source.String() }

// mayCastle reports whether the right remains, whether or not it could be used
// now.
func (p *position) mayCastle(c castling) bool {
	side, wing := chess.White, chess.KingSide
	if c.king.From.Rank() == Black.homeRank() {
		side = chess.Black
	}
	if c.king.To < c.king.From {
		wing = chess.QueenSide
	}
	return p.source.CastleRights().CanCastle(side, wing)
}

func (p *position) inCheck() bool {
	_, checked := p.board.checker(p.turn)
	return checked
}

// enPassant reports whether m takes a pawn onto the square that an enemy pawn
// has just stepped over.
func (p *position) enPassant(m Move) bool {
	return p.board[m.From].Kind == Pawn && m.To == Square(p.source.EnPassantSquare())
}

// identity is equal for positions that count as a repetition. The move counters
// are no part of it, and an en passant square is only if the capture is legal.
func (p *position) identity() string {
	fields := strings.Fields(p.fen())[:4]
	if !slices.ContainsFunc(p.legal, p.enPassant) {
		fields = fields[:3]
	}
	return strings.Join(fields, " ")
}

func (p *position) sourceMove(m Move) *chess.Move {
	found := p.source.ValidMovesUnsafe()[slices.Index(p.legal, m)]
	return &found
}

func colourFrom(c chess.Color) Colour {
	if c == chess.Black {
		return Black
	}
	return White
}

func kindFrom(t chess.PieceType) Kind { return kindOf(t.String()) }
