package rules_test

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

const blackToMove = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 40"

func from(t *testing.T, fen, moves string) *rules.Game {
	t.Helper()
	g, err := rules.FromFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	play(t, &g, moves)
	return &g
}

func TestFENsAsPeoplePasteThem(t *testing.T) {
	const pieces = "r3k2r/8/8/3pP3/8/8/8/R3K2R "
	for typed, want := range map[string]string{
		pieces + "w KQkq d6 0 12":       "w KQkq d6 0 12",
		pieces + "w KQkq d6":            "w KQkq d6 0 1",
		pieces + "b":                    "b - - 0 1",
		pieces + "w Kq - 7 0":           "w Kq - 7 1",
		pieces + "w - - 99 9999":        "w - - 99 9999",
		` "` + pieces + " W\tqK D6\"\n": "w Kq d6 0 1",
	} {
		if got := from(t, typed, "").FEN(); got != pieces+want {
			t.Errorf("%q is read as %s", typed, got)
		}
	}
}

func TestAFENIsFoundInWhatSurroundsIt(t *testing.T) {
	const fen = "r3k2r/8/8/8/4P3/8/8/R3K2R b Kq - 3 12"
	underscored := strings.ReplaceAll(fen, " ", "_")
	for _, pasted := range []string{
		underscored, "FEN: " + fen, "position fen " + fen, "`" + fen + "`", "«" + fen + "».",
		`[FEN "` + fen + `"]`, "[FEN “" + fen + "”]", "[fen '" + fen + "']",
		"\u200br3k2r/8/8/8/4P3/8/8/R3K2R\u00a0black Kq – ３ １２",
		"https://lichess.org/analysis/" + underscored,
		"https://lichess.org/analysis/fromPosition/" + underscored + "?color=white#0",
		"<lichess.org/editor/" + strings.ReplaceAll(fen, " ", "%20") + ">",
		"https://lichess.org/editor?fen=" + underscored,
		"https://www.chess.com/analysis?fen=" + url.QueryEscape(fen) + "&flip=true",
	} {
		if g, err := rules.FromFEN(pasted); err != nil || g.FEN() != fen {
			t.Errorf("%q is read as %s, %v", pasted, g.FEN(), err)
		}
	}
}

func TestFENGrantsNoImpossibleRight(t *testing.T) {
	for _, c := range []struct{ name, fen, move, reason string }{
		{"castling with no rook", "4k3/p7/8/8/8/8/8/4K3 w K - 0 1", "O-O", "set up without that right"},
		{"castling with the enemy's piece", "4k3/p7/8/8/8/8/8/4K2n w K - 0 1", "e1g1", "set up without that right"},
		{"castling with a king elsewhere", "4k3/8/8/8/8/8/8/3K3R w K - 0 1", "O-O", "can't castle"},
		{"en passant with no pawn", "4k3/8/8/3P4/8/8/8/4K3 w - e6 0 1", "dxe6", "needs something to capture"},
		{"en passant with no room to have stepped", "4k3/4p3/8/3Pp3/8/8/8/4K3 w - e6 0 1", "dxe6", "needs something to capture"},
		{"en passant on one's own side", "4k3/8/8/8/4P3/8/3P4/4K3 w - e3 0 1", "dxe3", "needs something to capture"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := from(t, c.fen, "")
			_, err := g.Parse(c.move)
			wantReason(t, err, c.reason)
			if !strings.HasSuffix(g.FEN(), " w - - 0 1") {
				t.Errorf("the FEN is %s", g.FEN())
			}
		})
	}
}

var badFENs = map[string]string{
	"":                                   "it needs the pieces, the side to move",
	"https://lichess.org/q7ZvsdUF/black": "that address has no position in it",
	"chess.com/game/live/12345678":       "that address has no position in it",
	"lichess.org/editor/4k3/8/8/8/8/8/8/4P3/4K3_w": "8 ranks with / between them, not 9",
	"position fen " + blackToMove + " moves e8d8":  "up to four more fields",
	blackToMove + " 1":                    "up to four more fields",
	"4k3/8/8/8/8/4P3/4K3 w":               "8 ranks with / between them, not 7",
	"4k3/8/8/8/8/8/4P4/4K3 w":             `rank 2, "4P4", covers 9 squares`,
	"4k3/8/8//8/8/4P3/4K3 w":              `rank 5, "", covers 0 squares`,
	"4k3/8/8/9/8/8/4P3/4K3 w":             `"9" on rank 5 is neither a piece`,
	"4♚3/8/8/8/8/8/4P3/4K3 w":             `"♚" on rank 8 is neither a piece`,
	"4k3/8/8/8/8/8/4P3/4K3 x":             `must be w or b, not "x"`,
	"4k3/8/8/8/8/8/4P3/4K3 w AH":          `castling rights must be - or some of KQkq, not "AH"`,
	"4k3/8/8/8/8/8/4P3/4K3 w - e9":        `en passant field must be - or a square such as e3, not "e9"`,
	"4k3/8/8/8/8/8/4P3/4K3 w - - -1":      "halfmove clock must be a number from 0 to 9999",
	"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1e9":   "move number must be a number",
	"8/8/8/8/8/8/8/8 w - - 0 1":           "White needs exactly one king, and has 0",
	"k3k3/8/8/8/8/8/4P3/4K3 w":            "Black needs exactly one king, and has 2",
	"P3k3/8/8/8/8/8/8/4K3 w":              "the pawn on a8 can't be there",
	"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w":      "White has too many men",
	"4k3/8/8/8/8/8/4R3/4K3 w - - 0 1":     "Black is in check from the rook on e2",
	"8/8/8/8/8/8/P3k3/4K3 w":              "Black is in check from the king on e1",
	"R5k1/5ppp/8/8/8/8/8/4K3 b":           "White won by checkmate",
	"7k/5K2/6Q1/8/8/8/8/8 b":              "drawn by stalemate",
	"4k3/8/8/8/8/8/8/4K3 w":               "drawn by insufficient material",
	"4k3/8/8/8/8/8/4P3/4K3 w - - 150 100": "drawn by the 75-move rule",
	"4k3/8/8/8/8/8/4P3/4K3 w - - 256 200": "drawn by the 75-move rule",
}

func TestBadFENs(t *testing.T) {
	for fen, reason := range badFENs {
		_, err := rules.FromFEN(fen)
		wantReason(t, err, reason)
	}
	wantReason(t, json.Unmarshal([]byte(`{"fen":"8/8/8/8/8/8/8/8 w","moves":[]}`), new(rules.Game)), "exactly one king")
}

func TestSetPositionCountsOn(t *testing.T) {
	g := from(t, "4k3/8/8/8/8/8/4P3/4K3 b - - 6 300", "Kd7 Kd1")
	if start := g.Start(); g.FEN() != "8/3k4/8/8/8/8/4P3/3K4 b - - 8 301" || g.MoveNumber() != 301 || start.HalfmoveClock() != 6 {
		t.Errorf("it is move %d in %s, from %s", g.MoveNumber(), g.FEN(), start.FEN())
	}
}

// reloaded checks that saving loses nothing.
func reloaded(t *testing.T, g *rules.Game) *rules.Game {
	t.Helper()
	loaded := new(rules.Game)
	if err := json.Unmarshal([]byte(save(t, g)), loaded); err != nil {
		t.Fatalf("%s: %v", save(t, g), err)
	}
	if loaded.PGN(rules.Tags{}) != g.PGN(rules.Tags{}) || loaded.FEN() != g.FEN() || !slices.Equal(loaded.Legal(), g.Legal()) {
		t.Fatalf("%s loads as %s", save(t, g), save(t, loaded))
	}
	return loaded
}
