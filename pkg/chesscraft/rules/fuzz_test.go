package rules_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

// refused reports whether there is an error, and wants it to be one short line that chat can show.
func refused(t *testing.T, err error) bool {
	t.Helper()
	if err == nil {
		return false
	}
	unfit := func(r rune) bool { return r == '§' || unicode.In(r, unicode.Cc, unicode.Cf) }
	if text := err.Error(); text == "" || !utf8.ValidString(text) || strings.ContainsFunc(text, unfit) || utf8.RuneCountInString(text) > 400 {
		t.Fatalf("the refusal is %q", text)
	}
	return true
}

// A move that is accepted is legal, in any language, and is read again from how that language writes it.
func FuzzMove(f *testing.F) {
	languages := []string{"en", "de", "es", "ru", "zh_cn"}
	var games []rules.Game
	for _, moves := range []string{"", mayCastleShort, mayCastleLong, mayPassant, pinnedPassant, mayPromote, foolsMate} {
		g, err := rules.ReadPGN(moves)
		if err != nil {
			f.Fatal(err)
		}
		games = append(games, g)
	}
	for _, fen := range []string{"r3k2r/8/2n5/1B1B4/1P1p4/1b3N1N/1P4p1/R3K2R b KQkq", "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w"} {
		g, err := rules.FromFEN(fen)
		if err != nil {
			f.Fatal(err)
		}
		games = append(games, g)
	}
	for i, text := range []string{
		"1. e4!?", "O-O+", "castle long", "exd6 e.p.", "e5 takes d6", "bxa8=Q", "♘f3", "gxh1(D)", "Qe5-d5#",
		"Sf3", "Rf1", "Крd1", "e5xd6", "马c3", "b7a8", "“Ｂｂ５”", "BXC3", "queen to b2",
	} {
		f.Add(uint8(i), uint8(i), text)
	}
	f.Fuzz(func(t *testing.T, position, language uint8, text string) {
		g, letters := games[int(position)%len(games)], rules.LettersOf(languages[int(language)%len(languages)])
		m, err := letters.Parse(&g, text)
		if refused(t, err) {
			return
		}
		next := g
		san, err := next.Play(m)
		if errors.Is(err, rules.ErrPromotionNeeded) {
			return
		} else if err != nil {
			t.Fatalf("it was read as %s: %v", m.Coordinates(), err)
		}
		// A letter that means two pieces may be refused, but never taken for the other.
		if again, err := letters.Parse(&g, letters.Write(san)); again != m && (err == nil || !strings.Contains(err.Error(), "can mean")) {
			t.Fatalf("%s was read back as %v, %v", letters.Write(san), again, err)
		}
	})
}

// A position that is accepted can be played, exported, saved and loaded.
func FuzzFromFEN(f *testing.F) {
	for fen := range badFENs {
		f.Add(fen)
	}
	f.Add(blackToMove)
	f.Add("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 12")
	f.Add("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w")
	f.Add("https://lichess.org/analysis/4k3/44/8/8/8/8/4P3/4K3_b_-_-_0_9999")
	f.Add(`[FEN "chess.com/analysis?fen=4k3/8/8/8/3pP3/8/8/4K3+b+-+e3"]`)
	f.Fuzz(func(t *testing.T, fen string) {
		g, err := rules.FromFEN(fen)
		if refused(t, err) {
			return
		}
		if again := from(t, g.FEN(), ""); again.FEN() != g.FEN() {
			t.Fatalf("%s was read back as %s", g.FEN(), again.FEN())
		}
		checkLegalMovesParse(t, &g, g.Legal())
		for g.Plies() < 2 && len(g.Legal()) > 0 {
			_, err := g.Play(g.Legal()[0])
			must(t, err)
		}
		checkExport(t, reloaded(t, &g), rules.Tags{})
	})
}

func checkExport(t *testing.T, g *rules.Game, tags rules.Tags) {
	t.Helper()
	pgn := g.PGN(tags)
	if read, err := rules.ReadPGN(pgn); err != nil || read.FEN() != g.FEN() || !slices.Equal(read.Moves(), g.Moves()) {
		t.Fatalf("got %s, %v from\n%s", read.FEN(), err, pgn)
	}
}

// A game that is accepted is read again from its export, whatever its players are called.
func FuzzPGN(f *testing.F) {
	for _, text := range []string{
		"[Event \"A \\\"B\\\"\"]\n[Variant \"Standard\"]\n\n1. e4! $1 (1. d4 {)} (1. c4)) e5 ; note\n% more\n2. Nf3 1-0 1. d4",
		"1 e4 a6 2 e5 d5 3 exd6 e.p. ± ½–½",
		"[fen “8/4P2k/7p/8/8/8/8/4K3 w”] 1. e8(Q) h5 *",
		`[FEN "` + blackToMove + `"] 40...Kd7`,
		foolsMate + "# 0-1",
		"1. e4 {oops",
	} {
		f.Add(text, `"] 1. d4 * \`)
	}
	f.Add("e4", "a＂] d4 [b ＂＼")
	f.Fuzz(func(t *testing.T, text, name string) {
		if g, err := rules.ReadPGN(text); !refused(t, err) {
			checkExport(t, &g, rules.Tags{White: name, Black: name})
		}
	})
}

// A control that is accepted gives time for a move, and is read again from how it is shown and saved.
func FuzzTimeControl(f *testing.F) {
	for _, text := range []string{
		"none", "10", "5 | 3", "M/30", "40/90+30;G/30+30", "1 1/2 min + 2 sec a move", "1:30:00", "½+0", "0+5", "1/2m",
		`5'+3"`, "40/2h, SD/30 inc 30", "30 seconds per move", "1h30+.5s", "２４ hours each",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		tc, err := rules.ParseTimeControl(text)
		if refused(t, err) {
			return
		}
		var loaded rules.TimeControl
		must(t, loaded.UnmarshalText([]byte(tc.String())))
		if again := control(t, tc.String()); !reflect.DeepEqual(again, tc) || !reflect.DeepEqual(loaded, tc) {
			t.Fatalf("%#v is shown as %s, which is read as %#v and loaded as %#v", tc, tc, again, loaded)
		}
		clock := rules.NewClock(tc, rules.White)
		if left := clock.Remaining(rules.White, 0); tc.Timed() && (left < time.Second || left > 24*time.Hour) {
			t.Fatalf("%s starts with %v", tc, left)
		}
	})
}
