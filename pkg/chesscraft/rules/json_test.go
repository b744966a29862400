package rules_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

func save(t *testing.T, v any) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSavedForm(t *testing.T) {
	type table struct {
		Game     rules.Game   `json:"game"`
		Seat     rules.Colour `json:"seat"`
		Selected rules.Square `json:"selected"`
	}
	const want = `{"game":{"moves":["e2e4"]},"seat":"black","selected":"g8"}`
	if got := save(t, table{*after(t, "e4"), rules.Black, square("g8")}); got != want {
		t.Errorf("saved as %s", got)
	}
	var loaded table
	err := json.Unmarshal([]byte(`{"game":{"moves":["e2e4"]},"seat":"BLACK","selected":"G8"}`), &loaded)
	if got := save(t, loaded); got != want || err != nil {
		t.Errorf("loaded as %s, %v", got, err)
	}
	if got := save(t, rules.Game{}); got != `{"moves":[]}` {
		t.Errorf("a new game is saved as %s", got)
	}
	wantReason(t, json.Unmarshal([]byte(`{"seat":"red"}`), &loaded), "choose white or black")
	wantReason(t, json.Unmarshal([]byte(`{"selected":"i1"}`), &loaded), "is not a square")
}

func TestGameGoesOnAfterLoading(t *testing.T) {
	for _, c := range []struct{ name, before, next string }{
		{"a new game", "", "e4"},
		{"castling", mayCastleShort + " O-O", "O-O"},
		{"en passant", mayPassant, "exd6"},
		{"under-promotion", mayPromote + " bxa8=N e6", "Nxc7"},
		{"repetition", strings.Repeat(knightsOutAndBack, 3), knightsOutAndBack},
		{"mate", foolsMate, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			original, loaded := after(t, c.before), after(t, "h4")
			if err := json.Unmarshal([]byte(save(t, original)), loaded); err != nil {
				t.Fatal(err)
			}
			play(t, original, c.next)
			play(t, loaded, c.next)
			want, _ := original.Outcome()
			got, _ := loaded.Outcome()
			if got != want || loaded.FEN() != original.FEN() || save(t, loaded) != save(t, original) {
				t.Errorf("got %v in %s, want %v in %s", got, loaded.FEN(), want, original.FEN())
			}
		})
	}
}

func TestBadHistories(t *testing.T) {
	for _, c := range []struct{ saved, reason string }{
		{`{"moves":["e2e4","e2e4"]}`, "ply 2, e2e4: there is no piece on e2"},
		{`{"moves":["f2f3","e7e5","g2g4","d8h4","a2a3"]}`, "the game is over"},
		{`{"moves":["e4"]}`, "not in the form e2e4"},
		{`{"moves":["e2e9"]}`, "not in the form e2e4"},
		{`{"moves":["e2e4z"]}`, "not in the form e2e4"},
		{`{"moves":7}`, "saved chess game"},
	} {
		g := after(t, "d4")
		wantReason(t, json.Unmarshal([]byte(c.saved), g), c.reason)
		if got := save(t, g); got != `{"moves":["d2d4"]}` {
			t.Errorf("%s left the game as %s", c.saved, got)
		}
	}
}
