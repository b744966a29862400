package review

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/match"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// gameOf plays moves from the usual start, or from a FEN that comes before a colon.
func gameOf(t *testing.T, text string) *rules.Game {
	t.Helper()
	var g rules.Game
	var err error
	if fen, moves, set := strings.Cut(text, ":"); set {
		if g, err = rules.FromFEN(fen); err != nil {
			t.Fatal(err)
		}
		text = moves
	}
	for word := range strings.FieldsSeq(text) {
		move, err := g.Parse(word)
		if err == nil {
			_, err = g.Play(move)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return &g
}

func TestWhichPositionsAreWithheld(t *testing.T) {
	const (
		opening    = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 "
		middlegame = opening + "O-O O-O Re1 a6 Nbd2 Ba7 Bb3 h6 Nf1 Be6 Bxe6 fxe6 "
		other      = opening + "b4 Bb6 a4 a5 b5 Ne7 Bg5 Ng6 Nh4 Nxh4 Bxh4 g5 Bg3 h5"
		ending     = "8/8/4k3/8/8/3PK3/8/8 w - - 0 1:"
	)
	for _, c := range []struct {
		name, live, reviewed string
		first, last          int
	}{
		{"a game that has not begun", "", middlegame, 0, -1},
		{"the first move of each side", "e4 e5", middlegame, 0, -1},
		{"another opening", "d4 d5 c4 e6 Nc3 Nf6", middlegame, 0, -1},
		{"a short trap", "f3 e5 g4", "f3 e5 g4 Qh4#", 2, 4},
		{"the same opening, just now", "e4 e5 Nf3 Nc6", middlegame, 3, 6},
		{"the same opening, some time ago", other, middlegame, 0, -1},
		{"a copy", middlegame, middlegame, 11, 22},
		{"a set position with the other side to move", ending, "8/8/4k3/8/8/3PK3/8/8 b - - 9 40:", 0, 0},
		{"a set position with a piece moved", ending, "8/4k3/8/8/8/3PK3/8/8 w - - 0 1:", 0, 0},
		{"a mirror image", ending, "8/8/3k4/8/8/3KP3/8/8 w - - 0 1:", 0, 0},
		{"the colours exchanged", ending, "8/8/3pk3/8/8/4K3/8/8 b - - 0 1:", 0, 0},
		{"what follows", ending, ending + "Ke4 Kd6 Kd4 Kc6 Kc4 Kb6 Kb4 Ka6 Ka4 Kb6", 0, 8},
		{"another ending", ending, "k7/8/8/8/8/8/6P1/7K w - - 0 1:", 0, -1},
	} {
		var want []int
		for ply := c.first; ply <= c.last; ply++ {
			want = append(want, ply)
		}
		if got := (liveGames{newLiveGame(gameOf(t, c.live))}).helpedBy(gameOf(t, c.reviewed)); !slices.Equal(got, want) {
			t.Errorf("%s: the plies %v are withheld, want %v", c.name, got, want)
		}
	}
}

func randomGame(seed uint64, plies int) *rules.Game {
	var g rules.Game
	random := rand.New(rand.NewPCG(seed, 0))
	for legal := g.Legal(); len(legal) > 0 && g.Plies() < plies; legal = g.Legal() {
		_, _ = g.Play(legal[random.IntN(len(legal))])
	}
	return &g
}

func TestPlacementsFollowTheRules(t *testing.T) {
	games := []*rules.Game{
		gameOf(t, "r3k2r/1P6/8/8/3p4/8/4P1p1/R3K2R w KQkq - 0 1: e4 dxe3 O-O-O O-O bxa8=N gxh1=R"),
		gameOf(t, "r3k2r/3p4/8/4P3/8/8/8/R3K2R b KQkq - 0 1: d5 exd6 O-O-O O-O"),
	}
	for seed := range uint64(5) {
		games = append(games, randomGame(seed, 200))
	}
	for _, g := range games {
		position, moves, count := g.Start(), g.Moves(), 0
		for ply, p := range placements(g) {
			if count++; p != placementOf(&position) {
				t.Fatalf("ply %d of %v is not %s", ply, g.SAN(), position.FEN())
			}
			if ply < len(moves) {
				_, _ = position.Play(moves[ply])
			}
		}
		if count != len(moves)+1 {
			t.Errorf("%d placements for %d plies", count, len(moves))
		}
	}
}

// BenchmarkCheck is one look at 200 adjourned games, for a review of 40 moves.
func BenchmarkCheck(b *testing.B) {
	var saved []json.RawMessage
	for seed := range uint64(200) {
		data, err := json.Marshal(match.Pairing{Game: *randomGame(seed, 60)})
		if err != nil {
			b.Fatal(err)
		}
		saved = append(saved, data)
	}
	var cache replayCache
	cache.update(saved)
	reviewed := randomGame(1000, 80)
	for b.Loop() {
		cache.update(saved).helpedBy(reviewed)
	}
}
