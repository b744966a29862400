package rules_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// wantOutcome holds for the game and for its saved form.
func wantOutcome(t *testing.T, g *rules.Game, result string, ending rules.Ending) {
	t.Helper()
	for _, g := range []*rules.Game{g, reloaded(t, g)} {
		if got, _ := g.Outcome(); got.Result() != result || got.Ending != ending {
			t.Errorf("got %s by %s, want %s by %s", got.Result(), got.Ending, result, ending)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestNothingFollowsAnEnding(t *testing.T) {
	mate := func(g *rules.Game) error { _, err := g.Play(move("d8h4")); return err }
	endings := []struct {
		end    func(*rules.Game) error
		result string
		ending rules.Ending
	}{
		{mate, "0-1", rules.Checkmate},
		{func(g *rules.Game) error { return g.Resign(rules.Black) }, "1-0", rules.Resignation},
		{func(g *rules.Game) error { return g.Resign(rules.White) }, "0-1", rules.Resignation},
		{func(g *rules.Game) error { return g.Abandon(rules.White) }, "0-1", rules.Abandonment},
		{func(g *rules.Game) error { return g.Flag(rules.Black) }, "1-0", rules.FlagFall},
		{(*rules.Game).AgreeDraw, "1/2-1/2", rules.Agreement},
		{(*rules.Game).Lapse, "1/2-1/2", rules.Lapsed},
		{(*rules.Game).ClaimDraw, "1/2-1/2", rules.ThreefoldRepetition},
	}
	for _, c := range endings {
		t.Run(c.ending.String(), func(t *testing.T) {
			g := after(t, "f3 e5 g4"+strings.Repeat(" Nc6 Nc3 Nb8 Nb1", 2))
			before := *g
			must(t, c.end(g))
			for _, again := range endings {
				wantReason(t, again.end(g), "the game is over")
			}
			wantReason(t, g.Undo(1), "the game is over")
			if _, claimable := g.Claimable(); claimable || len(g.Legal()) > 0 {
				t.Error("there is still something to do")
			}
			wantOutcome(t, g, c.result, c.ending)
			wantOutcome(t, &before, "*", 0)
		})
	}
}

func TestClaimsComeWithTheLastMove(t *testing.T) {
	const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"
	for _, c := range []struct {
		name, fen, moves, last string
		want                   rules.Ending
	}{
		{"move counters hide no repetition", start, knightsOutAndBack + " Nf3 Nf6 Ng1", "Ng8", rules.ThreefoldRepetition},
		{"nor does a pinned en passant", "6k1/1p2p1rp/rP1pR3/2pP1pP1/p1P2P1P/R5K1/8/8 b - - 0 1", "h5 Rh6 Rh7 Re6 Rg7 Rh6 Rh7 Re6", "Rg7", rules.ThreefoldRepetition},
		{"the side to move matters", "7k/p7/8/8/8/8/8/K7 w", "Kb1 Kg8 Kb2 Kh8 Ka1 Kg8 Kb1 Kh8 Ka1 Kg8 Kb1 Kh8", "Ka1", rules.ThreefoldRepetition},
		{"fifty moves are a hundred plies", "4k3/8/8/8/8/8/8/R3K3 w - - 98 80", "Ra2", "Kd8", rules.FiftyMoves},
		{"castling does not start the count again", "r3k3/8/8/8/8/8/8/4K2R w Kq - 98 80", "O-O", "Ra7", rules.FiftyMoves},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := from(t, c.fen, c.moves)
			wantReason(t, g.ClaimDraw(), "there is no draw to claim")
			play(t, g, c.last)
			if got, ok := g.Claimable(); got != c.want || !ok {
				t.Errorf("the claim is %s", got)
			}
			wantOutcome(t, g, "*", 0)
			must(t, g.ClaimDraw())
			wantOutcome(t, g, "1/2-1/2", c.want)
		})
	}
}

func TestClaimsLapse(t *testing.T) {
	const fifty = "4k3/n7/8/8/8/8/7P/R3K3 w - - 100 80"
	wantReason(t, from(t, fifty, "Rxa7").ClaimDraw(), "0 of 50 moves")
	wantReason(t, from(t, fifty, "h3 Kd8 Kd1").ClaimDraw(), "1 of 50 moves")
	wantReason(t, after(t, strings.Repeat(knightsOutAndBack, 2)+" Nc3").ClaimDraw(), "1 of the 3 occurrences")
}

func TestWhiteRunsOutOfTime(t *testing.T) {
	for _, c := range []struct {
		name, pieces string
		lost         bool
	}{
		{"against a lone king", "4k3/8/8/8/8/8/8/3QK3", false},
		{"against a pawn", "4k3/p7/8/8/8/8/8/3QK3", true},
		{"with a lone king against a rook", "r3k3/8/8/8/8/8/8/4K3", true},
		{"with a lone king against two knights", "nn2k3/8/8/8/8/8/8/4K3", true},
		{"with a queen against a knight", "n3k3/8/8/8/8/8/8/3QK3", false},
		{"with a rook against a knight", "n3k3/8/8/8/8/8/8/3RK3", true},
		{"with a rook against a bishop", "b3k3/8/8/8/8/8/8/3RK3", false},
		{"with a pawn against a bishop", "b3k3/8/8/8/8/8/P7/4K3", true},
		{"with a bishop against one of the other shade", "b3k3/8/8/8/8/8/8/B3K3", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := from(t, c.pieces+" w", "")
			must(t, g.Flag(rules.White))
			if c.lost {
				wantOutcome(t, g, "0-1", rules.FlagFall)
			} else {
				wantOutcome(t, g, "1/2-1/2", rules.FlagFallDraw)
			}
		})
	}
}

func TestBlackRunsOutOfTimeAgainstALoneKing(t *testing.T) {
	g := from(t, "3qk3/8/8/8/8/8/8/4K3 b", "")
	must(t, g.Flag(rules.Black))
	wantOutcome(t, g, "1/2-1/2", rules.FlagFallDraw)
}

func TestSavedOutcomeMustFitThePosition(t *testing.T) {
	for ending, reason := range map[string]string{
		"checkmate":         "cannot give 1-0 by checkmate",
		"flag_fall_draw":    "cannot give 1/2-1/2",
		"flag_fall_no_mate": "cannot give 1/2-1/2",
		"fifty_moves":       "no draw to claim",
		"boredom":           "not a way to end a game",
	} {
		saved := `{"moves":["e2e4"],"outcome":{"ending":"` + ending + `","winner":"white"}}`
		wantReason(t, json.Unmarshal([]byte(saved), new(rules.Game)), reason)
	}
}

func TestTakebacks(t *testing.T) {
	for _, c := range []struct {
		name         string
		game         *rules.Game
		thenTakeBack string
	}{
		{"to the start", after(t, ""), "e4 e5"},
		{"castling", after(t, mayCastleShort), "O-O O-O"},
		{"en passant", after(t, mayPassant), "exd6"},
		{"a promotion that captures", after(t, mayPromote), "bxa8=Q Qxa8"},
		{"a repetition", after(t, knightsOutAndBack), knightsOutAndBack},
		{"to a set position", from(t, blackToMove, ""), "Kd7 e4"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := *c.game
			play(t, &g, c.thenTakeBack)
			must(t, g.Undo(len(strings.Fields(c.thenTakeBack))))
			if _, claimable := g.Claimable(); claimable || g.FEN() != c.game.FEN() ||
				save(t, g) != save(t, c.game) || !slices.Equal(g.Legal(), c.game.Legal()) {
				t.Errorf("got %s, want %s", g.FEN(), c.game.FEN())
			}
		})
	}
	g := after(t, "e4")
	for _, plies := range []int{-1, 0, 2} {
		wantReason(t, g.Undo(plies), "of the 1 moves played")
	}
}
