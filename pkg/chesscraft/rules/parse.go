package rules

import (
	"errors"
	"slices"
	"strings"

	"github.com/parlormc/parlor/pkg/phrase"
)

// Parse finds the legal move that a player means by text, or says why there is
// none. It reads algebraic notation (Nf3, exd5, O-O, e8=Q), coordinates (e2e4,
// e2 e4, e7e8q), figurines and the names of pieces, with or without the move's
// number and annotations. A capture need not be marked, but an x must capture
// something, and an e.p. must do so en passant.
//
// Case matters only for a leading b. Bxc3 is always a bishop's move, and bxc3 is
// one only if no pawn stands where it could try that capture. Which is meant never
// depends on which is legal, so an illegal move is never played as another.
//
// A pawn's move to the last rank that names no piece is returned with no
// Promotion, so that the caller can ask for one.
func (g *Game) Parse(text string) (Move, error) {
	p := g.position()
	if err := p.overRefusal(); err != nil {
		return Move{}, err
	}
	typed := tidy(text)
	if wing, ok := readCastling(typed); ok {
		return p.parseCastling(castlings(p.turn)[wing])
	}
	readings := readMove(typed)
	if len(readings) == 0 {
		return Move{}, phrase.New("can't read <0> as a move: type one like e4, Nf3, exd5, O-O, e8=Q or e2e4", quote(text))
	}

	meant := p.meant(readings, caseless(typed))
	var moves []Move
	for _, r := range meant {
		matches := p.matches(r)
		if len(matches) == 0 {
			return Move{}, p.withAlternative(p.readingRefusal(r), r, typed)
		}
		moves = append(moves, matches...)
	}
	if len(moves) > 1 {
		return Move{}, p.ambiguity(moves)
	}
	m := moves[0]
	switch r := meant[0]; {
	case r.enPassant && !p.enPassant(m):
		return Move{}, phrase.New("that move is not a capture en passant: leave out the e.p. to play it")
	case r.capture && !p.captures(m):
		return Move{}, phrase.New("there is nothing to capture on <0>: leave out the x to move there", m.To)
	}
	if err := p.refusal(m); err != nil && !errors.Is(err, ErrPromotionNeeded) {
		return Move{}, err
	}
	return m, nil
}

// meant returns the first reading that some piece is placed to try, or every such
// reading if they are equally likely. It returns at least one.
func (p *position) meant(readings []reading, equallyLikely bool) []reading {
	tried := slices.DeleteFunc(slices.Clone(readings), func(r reading) bool { return len(p.attempts(r)) == 0 })
	switch {
	case len(tried) == 0:
		return readings[:1]
	case equallyLikely:
		return tried
	}
	return tried[:1]
}

// withAlternative adds to the refusal of a bishop's move the b-pawn's that is
// spelt like it, or the reverse, if that one is legal.
func (p *position) withAlternative(refusal error, refused reading, typed string) error {
	for _, r := range readMove(strings.ToLower(typed)) {
		if moves := p.matches(r); r.kind != refused.kind && len(moves) > 0 {
			return phrase.New("<0>; if you mean the <1>, type <2>", refusal, p.board[moves[0].From].Kind, p.choices(moves))
		}
	}
	return refusal
}

func (p *position) parseCastling(c castling) (Move, error) {
	// A rook or queen on the king's home square can make the same two-square move.
	if p.board[c.king.From].Kind != King || !p.connects(c.king.From, c.king.To) {
		return Move{}, p.castlingRefusal(c)
	}
	return c.king, nil
}

func (p *position) matches(r reading) []Move {
	return slices.DeleteFunc(p.attempts(r), func(m Move) bool { return !p.connects(m.From, m.To) })
}

// attempts returns the moves, legal or not, that r could describe.
func (p *position) attempts(r reading) []Move {
	var moves []Move
	for from := range squareCount {
		piece, m := p.board[from], Move{From: from, To: r.to, Promotion: r.promotion}
		if !strings.Contains(from.String(), r.origin) {
			continue
		}
		if from.String() == r.origin && (r.kind == noKind || r.kind == piece.Kind || piece.Kind == noKind) {
			return []Move{m}
		}
		if piece != (Piece{Colour: p.turn, Kind: r.kind}) || !piece.movesAlong(m) {
			continue
		}
		// A bare d5 is an advance, and must never be played as exd5.
		if r.kind == Pawn && r.origin == "" && r.capture == (from.File() == r.to.File()) {
			continue
		}
		moves = append(moves, m)
	}
	return moves
}

// readingRefusal explains the attempt that came nearest to being legal.
func (p *position) readingRefusal(r reading) error {
	attempts := p.attempts(r)
	if len(attempts) == 0 {
		return p.unreachable(r)
	}
	unobstructed := slices.IndexFunc(attempts, func(m Move) bool { return p.obstacle(m) == nil })
	return p.routeRefusal(attempts[max(unobstructed, 0)])
}

// unreachable explains a reading that describes no move at all.
func (p *position) unreachable(r reading) error {
	if from := squareNamed(r.origin); from != offBoard {
		return phrase.New("the piece on <0> is a <1>, not a <2>", from, p.board[from].Kind, r.kind)
	}
	if !slices.Contains(p.board[:], Piece{Colour: p.turn, Kind: r.kind}) {
		return phrase.New("you have no <0> left", r.kind)
	}
	if r.kind == Pawn && r.origin == "" && !r.capture {
		if captures := p.matches(reading{kind: Pawn, capture: true, to: r.to}); len(captures) > 0 {
			return phrase.New("no pawn of yours can advance to <0>: to capture there, type <1>", r.to, p.choices(captures))
		}
	}
	switch {
	case strings.ContainsAny(r.origin, "abcdefgh"):
		return phrase.New("no <0> of yours on the <1>-file can reach <2>", r.kind, r.origin, r.to)
	case r.origin != "":
		return phrase.New("no <0> of yours on rank <1> can reach <2>", r.kind, r.origin, r.to)
	}
	return phrase.New("no <0> of yours can reach <1>", r.kind, r.to)
}

func (p *position) ambiguity(moves []Move) error {
	return phrase.New("more than one piece can make that move: type <0>", p.choices(moves))
}

// choices lists moves in forms that Parse reads without doubt.
func (p *position) choices(moves []Move) *phrase.Phrase {
	names := make([]string, len(moves))
	for i, m := range moves {
		// A promotion still to be chosen has no algebraic form.
		names[i] = m.Coordinates()
		if slices.Contains(p.legal, m) {
			names[i] = p.san(m)
		}
	}
	return phrase.Join(names, "<0> or <1>", "<0> or <1>")
}
