package rules_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// randomGame plays on from an opening, and shows visit each position.
func randomGame(t *testing.T, random *rand.Rand, opening string, plies int, visit func(*rules.Game)) *rules.Game {
	t.Helper()
	g := after(t, opening)
	for legal := g.Legal(); len(legal) > 0 && g.Plies() < plies; legal = g.Legal() {
		visit(g)
		play(t, g, legal[random.IntN(len(legal))].Coordinates())
	}
	return g
}

// Each of the mover's men is sent to each square that it could reach on an empty
// board, in each notation. Whatever is played must be what the text says.
func TestAnIllegalMoveNeverBecomesAnother(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 1))
	var played, refused int
	for _, opening := range []string{"b3 b6 h3 c5 h4 c4", "b4 b5 a4 c5 Bb2 Bb7", pinnedPassant, mayPromote} {
		var before rules.Game
		randomGame(t, random, opening, 24, func(g *rules.Game) {
			for from := range rules.Square(64) {
				piece, _ := g.At(from)
				// Only b is both a piece and a file, so other men are sampled.
				if piece.Colour != g.Turn() || piece.Kind != rules.Bishop && from.File() != 1 && random.IntN(4) > 0 {
					continue
				}
				for _, to := range before.Premoves(from) {
					for _, text := range spellings(piece.Kind, from, to) {
						m, err := g.Parse(text)
						if err != nil {
							refused++
							continue
						}
						played++
						mover, _ := g.At(m.From)
						if mover != piece || m.To != to || piece.Kind == rules.Pawn && m.From.File() != from.File() {
							t.Fatalf("%s for %s%s is read as %s in %s", text, from, to, m.Coordinates(), g.FEN())
						}
					}
				}
			}
			before = *g
		})
	}
	if played < 500 || refused < 500 {
		t.Errorf("only %d were played and %d refused", played, refused)
	}
}

func spellings(kind rules.Kind, from, to rules.Square) []string {
	texts := []string{fmt.Sprint(from, to), fmt.Sprintf("%s%s-%s", kind.Letter(), from, to)}
	switch {
	case kind == rules.Pawn && from.File() == to.File():
		texts = append(texts, to.String(), fmt.Sprint(from.Rank()+1, to))
	case kind == rules.Pawn:
		file := from.String()[:1]
		texts = append(texts, file+"x"+to.String(), file+to.String())
	case kind != 0:
		texts = append(texts, kind.Letter()+to.String(), kind.Letter()+"x"+to.String(), string([]rune("♙♘♗♖♕♔")[kind-rules.Pawn])+to.String())
	}
	for _, text := range texts {
		texts = append(texts, strings.ToUpper(text))
	}
	return texts
}

// A game is written with signs stuck to its moves and words strewn between them.
// Either every move is read, or there is an error.
func TestNothingInAPGNIsSkippedSilently(t *testing.T) {
	harmless := []string{"", "", "", ".", "...", "!?", " +/=", " =", "±", " $14", "$2", " {1-0 e4}", " (1. a3 *)", " ; a3\n", "\u00a0", "\u200b", ","}
	harmful := []string{" etc.", " Zf3.", " --", " $x", " 1-0", " *", ` [Round "1"]`, " )", " }", " ]", " N", " %", " e9", " 12345"}
	random := rand.New(rand.NewPCG(15, 2))
	for range 8 {
		g := randomGame(t, random, mayPassant+" exd6", 16, func(*rules.Game) {})
		var words []string
		for ply, san := range g.SAN() {
			number := []string{fmt.Sprint(ply/2+1, "."), fmt.Sprint(ply/2+1, "... ")}[ply%2]
			words = append(words, []string{number, ""}[random.IntN(2)]+san+harmless[random.IntN(len(harmless))])
		}
		pgn := strings.Join(words, " ")
		if read, err := rules.ReadPGN(pgn); err != nil || !slices.Equal(read.Moves(), g.Moves()) {
			t.Fatalf("got %v, %v from %q", read.SAN(), err, pgn)
		}
		for _, word := range harmful {
			pgn := strings.Join(slices.Insert(slices.Clone(words), 1+random.IntN(len(words)-1), word), " ")
			if read, err := rules.ReadPGN(pgn); err == nil {
				t.Fatalf("got %v and no error from %q", read.SAN(), pgn)
			}
		}
	}
}
