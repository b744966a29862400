package rules_test

import (
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/internal/programtest"
	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

func TestPGNFromASetPosition(t *testing.T) {
	g := from(t, blackToMove, "Kd7 e4 Ke6")
	must(t, g.Flag(rules.Black))
	got := g.PGN(rules.Tags{
		Site: "spawn", Date: time.Date(2026, 3, 4, 0, 0, 0, 0, time.UTC), White: "Ann", Black: "B\"o\\b\n",
		WhiteElo: 1016, Control: control(t, "40/90+30;G/30"),
	})
	const want = `[Event "?"]
[Site "spawn"]
[Date "2026.03.04"]
[Round "?"]
[White "Ann"]
[Black "B\"o\\b"]
[Result "1-0"]
[WhiteElo "1016"]
[TimeControl "40/5400+30:1800"]
[Termination "time forfeit"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 40"]

40... Kd7 41. e4 Ke6 1-0

`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

// exports returns games of every shape, between players with awkward names.
func exports(t *testing.T) (games []*rules.Game, pgns []string) {
	t.Helper()
	games = []*rules.Game{
		after(t, ""), after(t, foolsMate), after(t, bareKings), after(t, mayCastleLong+" O-O-O O-O-O"),
		after(t, mayPassant+" exd6"), after(t, mayPromote+" bxa8=N"),
		from(t, blackToMove, ""), from(t, blackToMove, "Kd7 e4"),
		from(t, "4k3/8/8/8/8/Q7/8/Q1Q1K3 w - - 0 300", "Qa1b2"),
		from(t, "4k2r/8/8/8/8/8/4P1P1/4RKR1 b k", "O-O"),
	}
	random := rand.New(rand.NewPCG(5, 5))
	for _, end := range []func(*rules.Game, rules.Colour) error{(*rules.Game).Resign, (*rules.Game).Flag, (*rules.Game).Abandon} {
		g := after(t, "")
		for legal := g.Legal(); len(legal) > 0 && g.Plies() < 150; legal = g.Legal() {
			play(t, g, legal[random.IntN(len(legal))].Coordinates())
		}
		if len(g.Legal()) > 0 {
			must(t, end(g, g.Turn()))
		}
		games = append(games, g)
	}
	names := []string{
		"", `"] 1. d4 *`, `ends in \`, "two\n\n[FEN \"8/8/8/8/8/8/8/8 w\"]\r\n", "{ ; % (", "\x00\x1a\xff\u2028",
		"Åsa 棋", strings.Repeat(`"`, 999), strings.Repeat("棋", 999),
	}
	for i, g := range games {
		name, clock := names[i%len(names)], []string{"none", "5+3", "M/30", "40/90;G/30"}[i%4]
		pgns = append(pgns, g.PGN(rules.Tags{Event: name, White: name, Black: name, Control: control(t, clock)}))
	}
	return games, pgns
}

func TestExportsReadBack(t *testing.T) {
	games, pgns := exports(t)
	for i, pgn := range pgns {
		read, err := rules.ReadPGN(pgn)
		if err != nil || read.FEN() != games[i].FEN() || !slices.Equal(read.Moves(), games[i].Moves()) {
			t.Errorf("got %s, %v from\n%s", read.FEN(), err, pgn)
		}
		for line := range strings.Lines(pgn) {
			if len(line) > 255 || len(line) > 80 && line[0] != '[' {
				t.Errorf("this line is too long: %s", line)
			}
		}
	}
}

func TestPGNExtractAcceptsExports(t *testing.T) {
	games, pgns := exports(t)
	// It exits with 0 whatever it finds, so its complaints and its output are checked.
	cmd := exec.CommandContext(t.Context(), programtest.Find(t, "pgn-extract"), "-s", "--notags", "--nomovenumbers", "-w9999")
	var complaints strings.Builder
	cmd.Stdin, cmd.Stderr = strings.NewReader(strings.Join(pgns, "")), &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%v: %s", err, &complaints)
	}
	var want []string
	for _, g := range games {
		outcome, _ := g.Outcome()
		want = append(append(want, g.SAN()...), outcome.Result())
	}
	if got := strings.Fields(string(out)); !slices.Equal(got, want) {
		t.Errorf("it read\n%s\nwant\n%s", got, want)
	}
}

func TestReadPGN(t *testing.T) {
	for pgn, want := range map[string]string{
		"1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 0-0 1-0":  mayCastleShort + " O-O O-O",
		"1 e4 a6 2 e5 d5 3 exd6 e.p. ± ½–½":              mayPassant + " exd6",
		"1.\u00a0♘f3! +- 1… ♞f6 =/∞ 1–0 {won}":           "Nf3 Nf6",
		"% exported\r; a note\r1. e4. e5, 2. d4":         "e4 e5 d4",
		"[fen “8/4P2k/7p/8/8/8/8/4K3 w”] 1. e8(Q) h5":    "e8=Q h5",
		`[Variant "From Position"] [White "“A” ＂B＂"] e4`: "e4",
		"1. g1f3":                              "Nf3",
		"{A leading comment} 1.e4 1...e5":      "e4 e5",
		"; 1. d4\n1. e4 ; e6\r\ne5":            "e4 e5",
		"1. e4! $1 (1. d4 {)} (1. c4)) e5 *":   "e4 e5",
		"\uFEFF[White \"A\"]\n1. e4 * 1. d4":   "e4",
		"1. e4\n\n[Event \"Next\"]\n1. d4":     "e4",
		`[FEN "` + blackToMove + `"] 40...Kd7`: "Kd7",
	} {
		g, err := rules.ReadPGN(pgn)
		if got := strings.Join(g.SAN(), " "); got != want || err != nil {
			t.Errorf("%q: got %q, %v", pgn, got, err)
		}
	}
	for pgn, reason := range map[string]string{
		"1. e4 e5 2. Ke3":           "at White's move 2: no king of yours can reach e3",
		"1. e4 resigns.":            `can't read "resigns."`,
		"1. e4 -- 2. d4":            `can't read "--"`,
		"1. N f3":                   `can't read "N"`,
		"1. e4 $ e5":                `can't read "$"`,
		"1. e4 % e5":                `can't read "%"`,
		"1. e4 e.p. e5":             "follows no capture en passant",
		"1. e4 1-0 e5 2. d4":        `"e5" follows "1-0", which ends the game`,
		`1. e4 [Round "2"] 1... e5`: `"e5" follows`,
		`[Variant "Atomic"] 1. e4`:  "has other rules",
		"1. e4 (1. d4 {oops) e5":    "a comment is not closed",
		"1. e4 {oops":               "a comment is not closed",
		"1. e4 (1. d4":              "a variation is not closed",
		`[FEN "8/8/8/8/8/8/8/8 w"]`: "exactly one king",
	} {
		_, err := rules.ReadPGN(pgn)
		wantReason(t, err, reason)
	}
}

// If each of these were searched to the end of the text, the test would not end.
func TestReadPGNPassesOnceOverWhatIsNeverClosed(t *testing.T) {
	for opening, reason := range map[string]string{"{": "a comment is not closed", "[a'": `can't read "[a'`} {
		_, err := rules.ReadPGN(strings.Repeat(opening, 400_000/len(opening)))
		wantReason(t, err, reason)
	}
}
