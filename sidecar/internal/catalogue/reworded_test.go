package catalogue

import (
	"os"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/game"
)

func shippedTemplates() *Stock {
	var games []game.Game
	for _, folder := range []string{"../..", "../../../pkg/chesscraft", "../../../pkg/catan"} {
		games = append(games, game.Game{Locales: os.DirFS(folder)})
	}
	return NewStock(games)
}

// firstRelease is an entry, unedited, that only a file of 0.1.0 has.
const firstRelease = "stock: No board is free.\ntext: No board is free.\n"

func TestAnEditFollowsItsMessageIntoNewWords(t *testing.T) {
	file, stock := "", shippedTemplates()
	for old := range reworded {
		file += "stock: " + old + "\ntext: Mine\n"
	}
	c := Load(write(t, t.TempDir(), file), stock, English)
	if len(c.Problems) > 0 {
		t.Fatal(c.Problems)
	}
	said := map[string][]text{}
	for _, m := range stock.messages {
		for _, markup := range wordingsOf(m) {
			said[lineOf(markup)] = append(said[lineOf(markup)], text{Markup: markup, Context: m.Context, Args: []text{{Plain: "a"}, {Plain: "b"}}})
		}
	}
	for _, successors := range reworded {
		for _, next := range successors {
			// The templates lack commands' arguments, which the test of the whole program covers.
			if isUsage := strings.ContainsAny(next.stock[:1], `[\`); said[next.stock] == nil && !isUsage {
				t.Errorf("%q is no message", next.stock)
			}
			for _, shown := range said[next.stock] {
				want := text{Markup: "Mine" + next.gained, Args: shown.Args}.words()
				if got := c.For("de_de").texts.translate(shown, "").words(); strings.TrimSpace(got) != want {
					t.Errorf("%q is shown as %q", next.stock, got)
				}
			}
		}
	}
}

func TestACarriedEditHasItsArgumentsInPlace(t *testing.T) {
	const (
		chair  = "stock: <yellow>Right-click your chair to play on. <0>\ntext: "
		toMove = "stock: <0> to move\ntext: "
		starts = "stock: <gold>The match starts in <0> seconds.\ntext: Noch <0> s\n"
		won    = "stock: <0> won\ntext: Sieg: <0>\n"
	)
	stood := game.T("<yellow>Right-click your chair within <0> to play on, or you give up the game. <1>", "0:30", "[Sit down]")
	whiteToMove, whiteWon := game.TC("sign", "White to move"), game.TC("sign", "White won")
	plank := game.TN(1, "1 plank", "<0> planks", 1)
	lastSecond := game.TN(1, "<gold>The match starts in a second.", "<gold>The match starts in <0> seconds.", 1)
	stock := shippedTemplates()
	for _, test := range []struct {
		file string
		said game.Text
		want string
	}{
		{chair + `<0> Setz dich! \<0>`, stood, "[Sit down] Setz dich! <0> (0:30)"},
		{chair + "<silent>", stood, ""},
		{"stock: <0> free board(s), such as <1>. <2>\ntext: <2> <1> (<0> frei)", game.T("The board <0> is free. <1>", "park", "[Sit]"), "[Sit] park (1 frei)"},
		{toMove + "Am Zug: <0>", game.TC("sign", "Black to move"), "Am Zug: Black"},
		{toMove + "Am Zug: <0>\nstock: White\ntext: Weiß", whiteToMove, "Am Zug: Weiß"},
		{toMove + "<0> to move\nstock: White\ntext: Gold", whiteToMove, "Gold to move"},
		{toMove + "Am Zug: <0>\nstock: White to move\ntext: Los!", whiteToMove, "Los!"},
		{"stock: 1 <0>\ntext: 1 <0>\nstock: plank\ntext: Brett", plank, "1 Brett"},
		{"stock: 1 <0>\ntext: <0> x1", plank, "plank x1"},
		{firstRelease + starts, lastSecond, "Noch 1 s"},
		{firstRelease + won, whiteWon, "Sieg: White"},
		// These files are of a later release.
		{starts, lastSecond, "The match starts in a second."},
		{won, whiteWon, "White won"},
	} {
		c := Load(write(t, t.TempDir(), test.file), stock, English)
		if got := c.Words(test.said); got != test.want || len(c.Problems) > 0 {
			t.Errorf("got %q %v, want %q, from:\n%s", got, c.Problems, test.want, test.file)
		}
	}
}

func TestEntriesThatWereNotEditedLeaveTheTranslationsAlone(t *testing.T) {
	file := ""
	for old := range reworded {
		file += "stock: " + old + "\ntext: " + old + "\n"
	}
	c := Load(write(t, t.TempDir(), file), shippedTemplates(), English)
	if got := c.For("de_de").Words(game.TC("sign", "White to move")); got != "Weiß am Zug" || len(c.Server().texts) > 0 {
		t.Errorf("got %q, and %d layers in English", got, len(c.Server().texts))
	}
}

func TestAnEditOfTheNewWordsOutranksOneOfTheOld(t *testing.T) {
	const old, current = "stock: Wait <0> more seconds before using that again.\ntext: Old <0>\n", "stock: Wait <0> s before using that again.\ntext: New <0>\n"
	stock := shippedTemplates()
	for _, file := range []string{old + current, current + old} {
		if got := Load(write(t, t.TempDir(), file), stock, English).Words(game.T("Wait <0> s before using that again.", 3)); got != "New 3" {
			t.Errorf("got %q from:\n%s", got, file)
		}
	}
}
