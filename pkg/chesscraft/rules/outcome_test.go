package rules_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

const knightsOutAndBack = " Nf3 Nf6 Ng1 Ng8"

// Games in which nearly everything is captured.
const (
	bishopAgainstKnight = `a3 Nf6 c4 g5 h4 gxh4 Rxh4 Nc6 Rxh7 Rxh7 Qb3 Ng4 Qxb7 Nxf2 Qxa7 Nxa7 Kxf2 d5
		cxd5 Qxd5 g4 Qxd2 Bxd2 Bxg4 Be1 Bxe2 Kxe2 Rh1 Bb4 Rxg1 Bxe7 Kxe7 Nd2 Rxf1 Nxf1 Rb8 b4 Rxb4
		axb4 Kf6 Rxa7 Bxb4 Rxc7 Bf8 Rxf7 Kxf7 Ke1 Bb4 Ke2 Kg6 Nd2`
	loneKnight = `f4 f5 a3 a5 h3 Nc6 e4 fxe4 c4 d5 cxd5 Bxh3 dxc6 Qxd2 Bxd2 Bxg2 Rxh7 bxc6 Rxg7 Bxg7
		Bxa5 Bxb2 Bxc7 Rxa3 Rxa3 Bxa3 Bxg2 Rh2 Bxe4 Rh6 Bxc6 Rxc6 Nxa3 Rxc7 Kf1 Rc6 Qd5 Rg6 Qxg8 Rxg8
		Nc4 Rxg1 Kxg1 Kd8 Kh2 e5 fxe5 Kd7 Ne3 Ke6 Nd5 Kxe5`
	bareKings = `b4 Nf6 Nc3 e6 d3 Bxb4 g4 Nxg4 Nh3 Nxh2 Rxh2 Bxc3 Bd2 Bxa1 Qxa1 Qh4 Qxg7 Qxf2 Kxf2 Ke7
		Qxh7 Rxh7 Bg2 Rxh3 Bxh3 a5 Bxa5 Rxa5 Bxe6 Rxa2 Bxd7 Rxc2 Bxc8 Rxe2 Kxe2 Kd8 Bxb7 Nc6 Bxc6 f6
		Ba4 Ke7 Rh4 Kf7 Rh7 Ke6 Rxc7 f5 Bc6 Kd6 Rd7 Kxc6 Rf7 Kd5 Rxf5 Kc6 Rb5 Kxb5 Ke3 Kb4 Kf2 Kb3
		Kf1 Kc2 Kf2 Kxd3`
	likeBishops = `d4 Nf6 d5 Nxd5 Qxd5 c5 Qxb7 Bxb7 Nh3 Bxg2 Bxg2 c4 Bxa8 Qb6 b4 Qxf2 Nxf2 Na6 Bc6 Nxb4
		Bxd7 Kxd7 Ng4 Nxa2 Rxa2 Ke6 Rxa7 Kf5 Rxe7 Bxe7 Kd1 Kxg4 e4 Bd8 Ke1 f5 exf5 Kxf5 Rg1 Be7 Rxg7
		Bd8 Rxh7 Rxh7 Kd2 Rxh2 Kc3 Rxc2 Kxc2 Bb6 Ba3 Kg6 Nd2 Kh7 Nxc4 Bc7 Nd2 Bf4 Kc1 Bxd2`
	oppositeBishops = `b4 d6 Nh3 Bxh3 gxh3 a6 c4 b6 d4 d5 cxd5 Qxd5 Bd2 Qxa2 Rxa2 b5 Rxa6 Nxa6 Bc3 Nxb4
		Bxb4 Kd7 Bxe7 Kxe7 Qb3 b4 Qxf7 Kxf7 Nc3 bxc3 h4 g5 hxg5 Ba3 Rg1 h5 gxh6 Nxh6 e4 Rhg8 Rxg8 Kxg8
		Bd3 Bd6 h4 Ra4 e5 Rxd4 exd6 Rxh4 dxc7 Kf8 c8=B Rh3 Bxh3 Ng8 f4 Kg7 Bg4 Kh8 Bh5 Nf6 Bde2 Nxh5
		Bxh5 c2 Kf1 Kg8 Kg2 c1=B Kg1 Bxf4`
)

// No move can follow an ending, so each row also shows that it came no earlier.
func TestEndings(t *testing.T) {
	var goesOn rules.Outcome
	dead := rules.Outcome{Ending: rules.DeadMaterial}
	fivefold := rules.Outcome{Ending: rules.FivefoldRepetition}
	for _, c := range []struct {
		name, moves string
		want        rules.Outcome
	}{
		{"White mates", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7", rules.Outcome{Ending: rules.Checkmate, Winner: rules.White}},
		{"Black mates", foolsMate, rules.Outcome{Ending: rules.Checkmate, Winner: rules.Black}},
		{"stalemate", "e3 a5 Qh5 Ra6 Qxa5 h5 h4 Rah6 Qxc7 f6 Qxd7 Kf7 Qxb7 Qd3 Qxb8 Qh7 Qxc8 Kg6 Qe6", rules.Outcome{Ending: rules.Stalemate}},
		{"bare kings", bareKings, dead},
		{"a lone knight", loneKnight, dead},
		{"a lone bishop", bishopAgainstKnight + " Bxd2", dead},
		{"bishops of one shade", likeBishops, dead},
		{"opposite bishops can still mate", oppositeBishops, goesOn},
		{"so can bishop against knight", bishopAgainstKnight, goesOn},
		{"the start position five times", strings.Repeat(knightsOutAndBack, 4), fivefold},
		{"an en passant square with no taker hides no repetition", "e4 e5" + strings.Repeat(knightsOutAndBack, 4), fivefold},
		{"nor does one whose taker is pinned", pinnedPassant + strings.Repeat(" Ng1 Nf6 Nf3 Ng8", 4), fivefold},
		{"a legal en passant makes a different position", mayPassant + strings.Repeat(knightsOutAndBack, 4), goesOn},
		{"so does a right to castle", "Nf3 Nf6" + strings.Repeat(" Rg1 Rg8 Rh1 Rh8", 4), goesOn},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, over := after(t, c.moves).Outcome()
			if got != c.want || over != (c.want != goesOn) {
				t.Errorf("got %v, %t; want %v", got, over, c.want)
			}
			if got.Drawn() != (over && c.want.Ending != rules.Checkmate) {
				t.Errorf("Drawn is %t", got.Drawn())
			}
		})
	}
}

func TestSeventyFifthQuietMove(t *testing.T) {
	g := after(t, "f3 e6 g4 e5")
	wander(t, g, 149)
	for _, c := range []struct{ name, move, want string }{
		{"draws", "Qe7", "the 75-move rule"},
		{"unless it mates", "Qh4", "checkmate"},
		{"and a pawn move starts the count again", "a6", "none"},
	} {
		branch := *g
		play(t, &branch, c.move)
		if got, _ := branch.Outcome(); got.Ending.String() != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got.Ending, c.want)
		}
	}
}

// wander plays knight moves that neither capture nor check.
func wander(t *testing.T, g *rules.Game, plies int) {
	t.Helper()
	// With this seed the knights end up where they cannot stop Qh4 from mating.
	random := rand.New(rand.NewPCG(2, 75))
	for target := g.Plies() + plies; g.Plies() < target; {
		moves := legalMoves(g)
		if len(moves) == 0 {
			t.Fatalf("the game ended early, in %s", g.FEN())
		}
		next := *g
		san, err := next.Play(moves[random.IntN(len(moves))])
		if _, over := next.Outcome(); over && strings.HasPrefix(san, "N") && !next.InCheck() {
			t.Fatalf("drawn early, in %s", next.FEN())
		}
		if err == nil && strings.HasPrefix(san, "N") && !strings.ContainsAny(san, "x+#") {
			*g = next
		}
	}
}
