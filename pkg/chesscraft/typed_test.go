package chesscraft_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// typedRow is a line of testdata/typed-chess.tsv.
type typedRow struct{ kind, position, typed, result string }

func TestChessAsPeopleTypeIt(t *testing.T) {
	data, err := os.ReadFile("testdata/typed-chess.tsv")
	if err != nil {
		t.Fatal(err)
	}
	checks := map[string]func(*testing.T, typedRow){
		"move": checkTypedMove, "fen": checkTypedFEN, "clock": checkTypedClock,
		"command": checkTypedCommand, "pgn": checkTypedPGN, "flag": checkFlag,
	}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		row := typedRow{fields[0], fields[1], fields[2], fields[3]}
		row.result, _, _ = strings.Cut(row.result, ";")
		t.Run(row.kind+" "+row.typed, func(t *testing.T) {
			t.Parallel()
			checks[row.kind](t, row)
		})
	}
}

// meaning returns what the table's words for a result come to.
func meaning[T any](t *testing.T, row typedRow, known map[string]T) T {
	t.Helper()
	want, found := known[row.result]
	if !found {
		t.Fatalf("no check is known for %q", row.result)
	}
	return want
}

// startFrom starts a game in which Ann has White.
func startFrom(t *testing.T, position, clock string) *park {
	p := emptyPark(t)
	if position != "start" {
		p.ann.Run("chess setup " + position)
	}
	p.ann.Run("chess challenge Bob white " + clock)
	p.bob.Run("chess accept")
	p.bob.Heard()
	return p
}

func checkTypedMove(t *testing.T, row typedRow) {
	p := startFrom(t, row.position, "none")
	if strings.HasPrefix(row.result, "refused") {
		wantRefusal(t, p.ann.Try, "chess move "+row.typed, "blocked by the pawn on e2; if you mean the pawn, type bxc4.")
		wantEqual(t, "FEN", p.ann.Run("chess fen park"), row.position)
		return
	}
	p.ann.Run("chess move " + row.typed)
	wantWords(t, p.bob.Heard(), ". "+row.result+" (Ann")
}

func checkTypedFEN(t *testing.T, row typedRow) {
	const ending = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
	want := meaning(t, row, map[string]string{
		"the position after e4, also inside a lichess address": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
		"that position, in any kind of quotes":                 ending,
		"that position, with White to move":                    ending,
	})
	pastes := []string{row.typed, "https://lichess.org/analysis/" + row.typed}
	if strings.Contains(row.typed, `"`) {
		pastes = []string{row.typed, "[FEN “" + ending + "”]", "[FEN '" + ending + "']", "„" + ending + "“"}
	}
	p := emptyPark(t)
	for _, pasted := range pastes {
		p.ann.Run("chess setup " + opening)
		p.ann.Run("chess setup " + pasted)
		wantEqual(t, pasted, p.ann.Run("chess fen park"), want)
	}
}

func clockWords(t *testing.T, row typedRow) string {
	const blitz = "Each side has 5:00, and gains 0:03 a move."
	return meaning(t, row, map[string]string{
		"30 seconds each":   "Each side has 0:30.",
		"five minutes each": "Each side has 5:00.",
		"five seconds to start with, and five a move": "Each side has 0:05, and gains 0:05 a move.",
		"5+3": blitz,
		"5+3, or a refusal that names both clocks": blitz,
	})
}

func checkTypedClock(t *testing.T, row typedRow) {
	p := emptyPark(t)
	for _, line := range []string{"clock _", "challenge Bob _ white", "invite black _ park", "ai beginner _ white"} {
		p.ann.Run("chess clock none")
		line = "chess " + strings.Replace(line, "_", row.typed, 1)
		wantWords(t, p.ann.Run(line)+p.ann.Heard()+p.bob.Heard(), clockWords(t, row))
	}
}

func checkTypedCommand(t *testing.T, row typedRow) {
	p := emptyPark(t)
	p.ann.Run(strings.TrimPrefix(row.typed, "/"))
	wantWords(t, p.bob.Heard(), clockWords(t, row))
}

func checkTypedPGN(t *testing.T, row typedRow) {
	g, err := rules.ReadPGN(row.typed)
	wantEqual(t, "error", err, nil)
	wantEqual(t, "plies", g.Plies(), meaning(t, row, map[string]int{"five plies": 5, "two plies": 2}))
}

func checkFlag(t *testing.T, row typedRow) {
	p := startFrom(t, row.position, "10s")
	for ply, move := range []string{"Kd1", "Kd8", "Ke1", "Ke8"} {
		p.mover(ply).Run("chess move " + move)
	}
	p.Advance(10 * time.Second)
	wantWords(t, p.bob.Heard(), meaning(t, row, map[string]string{
		"a draw, since no series of moves mates": "The game is drawn by flag fall with no mate possible, 1/2-1/2.",
	}))
}

func TestARefusalShowsWhatWasTyped(t *testing.T) {
	p := emptyPark(t)
	for line, words := range map[string]string{
		"clock ½ + x":           `Can't read "½ + x" as a time control`,
		"challenge Bob ½x":      `Can't read "½x" as a time control`,
		"invite 5 + 3 white 10": "You gave both 5 + 3 and 10.",
		"invite 5+3 10":         "You gave both 5+3 and 10.",
		"invite 5 + 3 gärden":   "gärden is not a side",
	} {
		wantRefusal(t, p.ann.Try, "chess "+line, words)
	}
	wantRefusal(t, startFrom(t, "start", "none").ann.Try, "chess move ♘ f9", `Can't read "♘ f9" as a move`)
}

func TestABoardsNameIsNoPartOfAClock(t *testing.T) {
	p := emptyPark(t)
	p.console("chess board create 10 300 63 300 south")

	p.ann.Run("chess invite 5 10")

	wantWords(t, p.bob.Run("chess list"), "10: Ann wants an opponent. Each side has 5:00.")
}
