package rules

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/parlormc/parlor/pkg/phrase"
)

const (
	startFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	// maxCounter is beyond the length of any legal game.
	maxCounter = 9999
)

// FromFEN returns a game that starts from a position in Forsyth-Edwards
// notation, or says what is wrong with it.
//
// It may be in quotes, in a PGN tag or in the address of an analysis board, and
// have underscores for spaces. Fields after the pieces may be left off, and then
// White is to move. A right to castle or to take en passant that the pieces do not
// bear out is dropped. A position that no game could hold is refused, and so is one
// in which the game is already over.
func FromFEN(fen string) (Game, error) {
	p, err := readFEN(fen)
	if err != nil {
		return Game{}, phrase.New("can't start from that FEN: <0>", err)
	}
	return Game{now: p}, nil
}

// setUp returns the FEN from which the game began, or "" for the usual start.
func (p *position) setUp() string {
	if fen := p.start.fen(); fen != startFEN {
		return fen
	}
	return ""
}

func readFEN(fen string) (*position, error) {
	fields, err := fenFields(fen)
	if err != nil {
		return nil, err
	}
	if len(fields) == 0 || len(fields) > 6 {
		return nil, phrase.New("it needs the pieces, the side to move and up to four more fields, as in " + startFEN)
	}
	fields = append(fields, []string{"", "w", "-", "-", "0", "1"}[len(fields):]...)

	b, err := readPlacement(fields[0])
	if err != nil {
		return nil, err
	}
	side := strings.ToLower(fields[1])
	turn, ok := map[string]Colour{"w": White, "white": White, "b": Black, "black": Black}[side]
	if !ok {
		return nil, phrase.New("the side to move must be w or b, not <0>", quote(fields[1]))
	}
	rights, rightsErr := b.readRights(fields[2])
	passant, passantErr := b.readPassant(fields[3], turn)
	quiet, quietErr := readCounter("halfmove clock", fields[4])
	number, numberErr := readCounter("move number", fields[5])
	if err := cmp.Or(b.implausibility(turn), rightsErr, passantErr, quietErr, numberErr); err != nil {
		return nil, err
	}
	number = max(number, 1)
	p, err := setPosition(fmt.Sprintf("%s %s %s %s %d %d", fields[0], side[:1], rights, passant, quiet, number), number)
	if err != nil {
		return nil, err
	}
	return p, p.overRefusal()
}

func readPlacement(text string) (*board, error) {
	ranks := strings.Split(text, "/")
	if len(ranks) != 8 {
		return nil, phrase.New("it needs 8 ranks with / between them, not <0>", len(ranks))
	}
	var b board
	for i, row := range ranks {
		rank, file := 7-i, 0
		for _, letter := range row {
			if letter >= '1' && letter <= '8' {
				file += int(letter - '0')
				continue
			}
			piece := Piece{Colour: White, Kind: kindOf(string(letter))}
			if piece.Kind == noKind {
				return nil, phrase.New("<0> on rank <1> is neither a piece (PNBRQK, or pnbrqk for Black) nor a gap (1 to 8)",
					quote(string(letter)), rank+1)
			}
			if letter >= 'a' {
				piece.Colour = Black
			}
			if s := SquareAt(file, rank); s != offBoard {
				b[s] = piece
			}
			file++
		}
		if file != 8 {
			return nil, phrase.NewN(file, "rank <0>, <1>, covers one square and needs 8", "rank <0>, <1>, covers <2> squares and needs 8", rank+1, quote(row), file)
		}
	}
	return &b, nil
}

// implausibility finds what no game could reach and what would trip the
// library or an engine. It does not prove that a position can be reached.
func (b *board) implausibility(turn Colour) error {
	var counts [2][King + 1]int
	for s := range squareCount {
		if b[s].Kind == Pawn && (s.Rank() == 0 || s.Rank() == 7) {
			return phrase.New("the <0> can't be there: pawns stand on ranks 2 to 7", b.describe(s))
		}
		counts[b[s].Colour][b[s].Kind]++
	}
	for side, n := range counts {
		promoted := max(n[Knight]-2, 0) + max(n[Bishop]-2, 0) + max(n[Rook]-2, 0) + max(n[Queen]-1, 0)
		switch {
		case n[King] != 1:
			return phrase.New("<0> needs exactly one king, and has <1>", Colour(side), n[King])
		case n[Pawn]+promoted > 8:
			return phrase.New("<0> has too many men: pawns and promoted pieces come to <1>, and 8 is the most", Colour(side), n[Pawn]+promoted)
		}
	}
	if s, checked := b.checker(turn.Other()); checked {
		return phrase.New("it is <0>'s move, but <1> is in check from the <2>", turn, turn.Other(), b.describe(s))
	}
	return nil
}

// readRights keeps the rights whose king and rook are at home.
func (b *board) readRights(text string) (string, error) {
	if strings.Trim(text, "KQkq-") != "" {
		return "", phrase.New("the castling rights must be - or some of KQkq, not <0>", quote(text))
	}
	var kept string
	for i, letter := range "KQkq" {
		side := Colour(i / 2)
		c := castlings(side)[i%2]
		if strings.ContainsRune(text, letter) &&
			b[c.king.From] == (Piece{Colour: side, Kind: King}) && b[c.rook.From] == (Piece{Colour: side, Kind: Rook}) {
			kept += string(letter)
		}
	}
	return cmp.Or(kept, "-"), nil
}

// readPassant keeps the square if a pawn can just have stepped over it.
func (b *board) readPassant(text string, turn Colour) (string, error) {
	if text == "-" {
		return text, nil
	}
	s := squareNamed(strings.ToLower(text))
	if s == offBoard {
		return "", phrase.New("the en passant field must be - or a square such as e3, not <0>", quote(text))
	}
	mover := turn.Other()
	step := Square(8 * mover.forward())
	if s.Rank() != mover.homeRank()+2*mover.forward() ||
		b[s+step] != (Piece{Colour: mover, Kind: Pawn}) || b[s].Kind != noKind || b[s-step].Kind != noKind {
		return "-", nil
	}
	return s.String(), nil
}

func readCounter(name phrase.Word, text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > maxCounter {
		return 0, phrase.New("the <0> must be a number from 0 to <1>, not <2>", name, maxCounter, quote(text))
	}
	return n, nil
}
