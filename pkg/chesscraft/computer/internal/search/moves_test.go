package search

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

const (
	startFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
)

func setUp(t testing.TB, fen, moves string) rules.Game {
	t.Helper()
	game, err := rules.FromFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	for text := range strings.FieldsSeq(moves) {
		m, err := game.Parse(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		play(t, &game, m)
	}
	return game
}

func play(t testing.TB, game *rules.Game, m rules.Move) (san string) {
	t.Helper()
	san, err := game.Play(m)
	if err != nil {
		t.Fatalf("%s in %s: %v", m.Coordinates(), game.FEN(), err)
	}
	return san
}

func perft(p *position, depth int) (leaves int) {
	if depth == 0 {
		return 1
	}
	var list [64]candidate
	for _, c := range p.generate(list[:0]) {
		if next := *p; next.play(c.move) {
			leaves += perft(&next, depth-1)
		}
	}
	return leaves
}

// These are the positions and counts by which move generators are usually checked.
func TestPerft(t *testing.T) {
	for _, c := range []struct {
		fen           string
		depth, leaves int
	}{
		{startFEN, 4, 197281},
		{kiwipete, 4, 4085603},
		{"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674624},
		{"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422333},
		{"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62379},
		{"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 3, 89890},
		{"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", 1, 218},
	} {
		p, _ := replay(setUp(t, c.fen, ""))
		if got := perft(&p, c.depth); got != c.leaves {
			t.Errorf("%s: %d leaves at depth %d, want %d", c.fen, got, c.depth, c.leaves)
		}
	}
}

func TestBoardAgreesWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	fresh, used := newEvaluator(1), newEvaluator(4)
	for i := range 12 {
		game := setUp(t, []string{startFEN, kiwipete}[i%2], "")
		for legal := game.Legal(); len(legal) > 0 && game.Plies() < 120; legal = game.Legal() {
			p, _ := replay(game)
			ours := p.legal()
			if len(ours) != len(legal) || slices.ContainsFunc(ours, func(c candidate) bool { return !slices.Contains(legal, c.move.public()) }) {
				t.Fatalf("the moves in %s differ", game.FEN())
			}
			generated := map[move]bool{}
			for _, c := range p.generate(nil) {
				generated[c.move] = true
			}
			for squares := range move(64 * 64) {
				for _, m := range []move{squares, squares | newMove(0, 0, queen)} {
					if p.possible(m) != generated[m] {
						t.Fatalf("%s in %s: possible says %t", m.public().Coordinates(), game.FEN(), p.possible(m))
					}
				}
			}
			if p.quiet != game.HalfmoveClock() {
				t.Fatalf("%d quiet plies in %s", p.quiet, game.FEN())
			}
			if direct, _ := replay(setUp(t, game.FEN(), "")); direct != p {
				t.Fatalf("%s differs when it is set up and when it is played", game.FEN())
			}
			if flipped := mirror(p); fresh.evaluate(&flipped) != used.evaluate(&p) {
				t.Fatalf("%s scores %d, but %d with colours swapped", game.FEN(), used.evaluate(&p), fresh.evaluate(&flipped))
			}
			play(t, &game, legal[random.IntN(len(legal))])
		}
	}
}

func mirror(p position) position {
	flipped := position{turn: p.turn ^ 1, quiet: p.quiet, castling: p.castling>>56 | p.castling<<56}
	for side, pieces := range p.sides {
		for pieces != 0 {
			square := pieces.pop()
			flipped.put(side^1, p.kindAt(square), square^56)
		}
	}
	return flipped
}

func TestKeyTellsRightsApart(t *testing.T) {
	seen := map[uint64]string{}
	for _, rest := range []string{"w KQkq -", "b KQkq -", "w Qkq -", "w Kkq -", "w KQq -", "w KQk -", "w - -", "w KQkq d6"} {
		p, _ := replay(setUp(t, "r3k2r/8/8/3pP3/8/8/8/R3K2R "+rest, ""))
		if other, clash := seen[p.key()]; clash {
			t.Errorf("%s and %s have one key", rest, other)
		}
		seen[p.key()] = rest
	}
}

func TestExchanges(t *testing.T) {
	for _, c := range []struct {
		name, fen, move string
		gain            int
	}{
		{"a free pawn", "4k3/8/8/3p4/8/8/3R4/4K3 w", "Rxd5", 100},
		{"a defended pawn", "4k3/8/4p3/3p4/8/8/3R4/4K3 w", "Rxd5", -400},
		{"a rook behind a rook", "3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100},
		{"a king that may not take back", "8/8/4k3/3p4/8/8/3R4/3RK3 w", "Rxd5", 100},
		{"a step into a pawn's attack", "4k3/8/4p3/8/4P3/2N5/8/4K3 w", "Nd5", -220},
	} {
		game := setUp(t, c.fen, c.move)
		played, _ := game.Last()
		p, _ := replay(game.Start())
		if m := newMove(int(played.From), int(played.To), none); !p.gains(m, c.gain) || p.gains(m, c.gain+1) {
			t.Errorf("%s does not gain exactly %d", c.name, c.gain)
		}
	}
}
