package catalogue

import (
	"os"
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

func TestAnEditFollowsItsMessageIntoNewWords(t *testing.T) {
	file := ""
	for old := range reworded {
		file += "stock: " + old + "\ntext: Mine\n"
	}
	c := Load(write(t, t.TempDir(), file), shippedTemplates(), English)
	if len(c.Problems) > 0 {
		t.Fatal(c.Problems)
	}
	for _, successors := range reworded {
		for _, next := range successors {
			want := "Mine"
			if next.gained != "" {
				want += " button"
			}
			shown := text{Markup: next.stock, Args: []text{{Plain: "button"}, {Plain: "button"}}}
			if got := c.For("de_de").texts.translate(shown, "").words(); got != want {
				t.Errorf("%q is shown as %q", next.stock, got)
			}
		}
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
