package rules_test

import (
	"testing"

	"github.com/parlormc/parlor/pkg/chesscraft/rules"
)

func TestRate(t *testing.T) {
	whiteWins := rules.Outcome{Ending: rules.Checkmate, Winner: rules.White}
	blackWins := rules.Outcome{Ending: rules.FlagFall, Winner: rules.Black}
	drawn := rules.Outcome{Ending: rules.FlagFallDraw}
	for _, c := range []struct {
		name         string
		white, black int
		outcome      rules.Outcome
		want         [2]int
	}{
		{"newcomers", rules.InitialRating, rules.InitialRating, whiteWins, [2]int{1016, 984}},
		{"equals draw", 1000, 1000, drawn, [2]int{1000, 1000}},
		{"the favourite wins", 1400, 1000, whiteWins, [2]int{1403, 997}},
		{"the favourite draws", 1400, 1000, drawn, [2]int{1387, 1013}},
		{"an upset", 1400, 1000, blackWins, [2]int{1371, 1029}},
		{"nothing is gained from a far weaker player", 500, 2000, blackWins, [2]int{500, 2000}},
		{"an unfinished game", 1400, 1000, rules.Outcome{}, [2]int{1400, 1000}},
	} {
		if white, black := rules.Rate(c.white, c.black, c.outcome); [2]int{white, black} != c.want {
			t.Errorf("%s: got %d and %d, want %v", c.name, white, black, c.want)
		}
	}
}
